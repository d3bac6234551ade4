#include "document/clipping.hpp"

#include "assets/measure/triangle_tree.hpp"
#include "document/samples.hpp"
#include "document/stance.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

/// Round all that has substance, in the space of `frame`.
std::optional<Box> box_round(const SceneParts& parts, const std::vector<Entity>& entities, const Transform& frame) {
  std::optional<Box> all;
  for (const Entity& entity : entities) {
    if (parts[entity.part].group) continue;
    const Box own = bounds_of(parts[entity.part].bounds, seen_from(frame, entity.transform));
    all = merged(all.value_or(own), own);
  }
  return all;
}

void settle_mount(Clipping& clipping) {
  const auto all_heads_are = [&](Mount mount) {
    return std::ranges::all_of(clipping.entities,
                               [&](const Entity& own) { return own.parent != kNoParent || own.mount == mount; });
  };
  clipping.mount = all_heads_are(Mount::kWall)      ? Mount::kWall
                   : all_heads_are(Mount::kCeiling) ? Mount::kCeiling
                                                    : Mount::kFloor;
  clipping.needs_wall = find_item(clipping.entities, Mount::kWall, &Entity::mount) != nullptr;
}

std::optional<Mount> hanging_mount(const Part& part) {
  const Flags<Position> positions = part.system.positions;
  if (positions.has(Position::kMounted)) return Mount::kWall;
  const bool hangs = positions.has(Position::kCeiling) || positions.has(Position::kCeilingCorner);
  return hangs ? std::optional(Mount::kCeiling) : std::nullopt;
}

}  // namespace

Indices heads_of(const Scene& scene, const FurnishedRoom& furnished, const Indices& chosen) {
  const std::vector<Entity>& entities = furnished.entities;
  std::vector<bool> is_chosen(entities.size());
  std::vector<int> children(entities.size()), chosen_children(entities.size());
  for (const std::size_t entity : chosen) is_chosen[entity] = true;
  for (std::size_t i = entities.size(); i-- > 0;) {
    if (scene.part(entities[i].part).group && children[i] > 1 && chosen_children[i] == children[i]) is_chosen[i] = true;
    if (entities[i].parent == kNoParent) continue;
    ++children[entities[i].parent];
    if (is_chosen[i]) ++chosen_children[entities[i].parent];
  }
  Indices heads;
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const bool is_carried = entities[i].parent != kNoParent && is_chosen[entities[i].parent];
    if (is_chosen[i] && !is_carried) heads.push_back(i);
    if (is_carried) is_chosen[i] = true;
  }
  return heads;
}

std::vector<bool> families_of(const FurnishedRoom& furnished, const Indices& heads) {
  std::vector<bool> within(furnished.entities.size());
  for (const std::size_t head : heads) within[head] = true;
  for (std::size_t i = 0; i < within.size(); ++i) {
    if (furnished.entities[i].parent != kNoParent && within[furnished.entities[i].parent]) within[i] = true;
  }
  return within;
}

Clipping clipping_of(const Scene& scene, const FurnishedRoom& furnished, const Indices& chosen) {
  const std::vector<bool> within = families_of(furnished, heads_of(scene, furnished, chosen));
  Clipping clipping{scene.parts};
  std::vector<int> places(within.size(), kNoParent);
  for (std::size_t i = 0; i < within.size(); ++i) {
    if (!within[i]) continue;
    places[i] = static_cast<int>(clipping.entities.size());
    Entity& entity = clipping.entities.emplace_back(furnished.entities[i]);
    if (entity.parent != kNoParent) entity.parent = places[entity.parent];
  }
  settle_mount(clipping);
  Transform& frame = clipping.origin;
  if (const Entity* hung = find_item(clipping.entities, Mount::kWall, &Entity::mount)) {
    const Quat turn = stance_of(scene.part(hung->part), hung->transform).turn;
    frame.rotation = yaw_to(normalized(plan_of(rotate(turn, {0, 0, 1}))));
  }
  const Box box = box_round(*scene.parts, clipping.entities, frame).value_or(Box{});
  const Vec2 middle = plan_of(frame.apply(box.centre()));
  const bool stands = clipping.mount == Mount::kFloor;
  frame.position = at_height(middle, stands ? box.min.y : furnished.room.floor_at(middle));
  clipping.box = box_round(*scene.parts, clipping.entities, frame).value_or(Box{});
  for (Entity& entity : clipping.entities) entity.transform = seen_from(frame, entity.transform);
  return clipping;
}

Clipping turned_clipping(Clipping clipping, double degrees) {
  if (clipping.needs_wall) return clipping;
  for (Entity& entity : clipping.entities) entity.transform = turned_about(entity.transform, {}, degrees);
  clipping.box = box_round(*clipping.parts, clipping.entities, {}).value_or(Box{});
  clipping.backs_onto_walls = false;
  return clipping;
}

Mount usual_mount(const Database& database, const Part& part) {
  if (!part.system.positions.empty()) return hanging_mount(part).value_or(Mount::kFloor);
  // A kit's model is placed by its style: through a part that has it as a variant, or as a member of a group.
  std::map<Mount, int> votes{{Mount::kFloor, 0}};
  for (const Part& other : database.parts) {
    for_each_look(other, [&](const std::string& /*name*/, const Look& look) {
      if (!other.system.positions.empty() && !look.mesh.empty() && look.mesh == part.look.mesh)
        ++votes[hanging_mount(other).value_or(Mount::kFloor)];
      for (const Location& location : look.locations) {
        if ((!location.tags.empty() || !location.part.empty()) && location.asks_for(part.id, part.tags))
          ++votes[location.mount == Mount::kWall ? Mount::kWall : Mount::kFloor];
      }
    });
  }
  return std::ranges::max_element(votes, {}, &std::pair<const Mount, int>::second)->first;
}

Clipping clipping_of(const Compiled& compiled, const std::string& name, std::uint64_t seed) {
  const Part* part = compiled.part(name);
  const Look* look = compiled.look(name);
  if (look == nullptr) throw InputError(name + " has an error; see the problems.");
  const bool any_variant = name == part->id && !part->variants.empty();
  Workspace workspace;
  Scene sample =
      sample_with_children(compiled, any_variant ? look_name(name, part->variants[0].id) : name, seed, workspace);
  FurnishedRoom& furnished = sample.rooms.at(0);
  Entity& head = furnished.entities.at(0);
  if (look->is_group() && furnished.entities.size() == 1) throw InputError("No member of " + name + " can stand.");
  if (!look->is_group()) {
    if (sample.part(head.part).required == 0) furnished.entities.resize(1);
    if (furnished.entities.size() == 1) head.mount = usual_mount(compiled.database.database(), *part);
    if (head.mount == Mount::kWall) head.transform.position.y += look->height.min;
  }
  Clipping clipping = clipping_of(sample, furnished, {0});
  clipping.backs_onto_walls = true;
  return clipping;
}

}  // namespace furnish::editor
