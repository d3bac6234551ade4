#include "model/fields/field_checker.hpp"
#include "model/validate.hpp"

namespace furnish {
namespace {

void check_part_index(const FieldChecker& check, std::uint32_t part, const SceneParts& parts) {
  if (part >= parts.size()) check.fail("part", "is not one of the scene's parts");
}

void check_entities(const FieldChecker& check, std::vector<Entity>& entities, const SceneParts& parts) {
  check.count("entities", entities.size(), limits::kEntitiesPerRoom);
  std::vector<int> depths(entities.size());
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const FieldChecker own = check.within("entities", i);
    Entity& entity = entities[i];
    if (entity.id.empty()) own.fail("id", "must not be empty");
    own.text("id", entity.id);
    check_part_index(own, entity.part, parts);
    own.record(entity.transform);
    own.record(entity);
    if (entity.parent == kNoParent) continue;
    const auto parent = static_cast<std::size_t>(entity.parent);
    if (parent >= i) own.fail("parent", "must be an earlier entity of the room");
    depths[i] = depths[parent] + 1;
    // A stack is a chain of children, which may start from the deepest pin.
    if (depths[i] > limits::kCount + 2 * limits::kMaxDepth) own.fail("parent", "nests entities past the limit");
  }
}

}  // namespace

void validate(ScenePart& part, Warnings& warnings, std::string_view file) {
  const Origin origin{file, "part", part.name};
  const FieldChecker check(origin, warnings);
  if (part.name.empty()) check.fail("parts", "a part's name must not be empty");
  check.text("", part.name);
  check.record(part);
}

void validate(FurnishedRoom& furnished, const SceneParts& parts, Warnings& warnings, std::string_view file,
              ListIndex index) {
  validate(furnished.room, warnings, file, index);
  const Origin origin{file, "room", furnished.room.id, "rooms", index};
  const FieldChecker check(origin, warnings);
  for (const Terrain& terrain : furnished.room.terrain) {
    if (!terrain.shape) check.fail("terrain", R"(a scene's terrain needs "vertices" and "triangles")");
  }
  check.record(furnished);  // and the room's own fields again, which costs little
  check_entities(check, furnished.entities, parts);
  for (std::size_t i = 0; i < furnished.shell.size(); ++i) {
    const FieldChecker own = check.within("shell", i);
    LaidPiece& laid = furnished.shell[i];
    check_part_index(own, laid.part, parts);
    own.record(laid);
  }
  std::size_t instances = 0;
  for (std::size_t i = 0; i < furnished.vegetation.size(); ++i) {
    const FieldChecker own = check.within("vegetation", i);
    Planting& planting = furnished.vegetation[i];
    check_part_index(own, planting.part, parts);
    check.count("vegetation", instances += planting.instances.size(), limits::kInstancesPerRoom);
    const FieldChecker instance = own.within("instances");
    for (Transform& transform : planting.instances) instance.record(transform);
  }
}

}  // namespace furnish
