#include "runtime/scene_queries.hpp"

#include "model/error.hpp"
#include "model/lists.hpp"
#include "runtime/regions.hpp"

namespace furnish {
namespace queries {
namespace {

template <class Test>
std::vector<EntityRef> entities_that(const Scene& scene, Test passes) {
  std::vector<EntityRef> found;
  for (std::size_t room = 0; room < scene.rooms.size(); ++room) {
    const std::vector<Entity>& entities = scene.rooms[room].entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
      if (passes(entities[i])) found.push_back({room, i});
    }
  }
  return found;
}

template <class Test>
std::vector<EntityRef> entities_whose_part(const Scene& scene, Test passes) {
  const std::vector<bool> wanted = transformed(*scene.parts, passes);
  return entities_that(scene, [&](const Entity& entity) { return wanted[entity.part]; });
}

}  // namespace
}  // namespace queries

SceneQueries::SceneQueries(const Scene& scene)
    : scene_(&scene),
      space_(std::make_shared<queries::Space>(scene)),
      regions_(std::make_shared<queries::RegionsBySize>()) {}

std::vector<EntityRef> SceneQueries::with_tag(std::string_view tag) const {
  const std::string normal = normal_tag(tag);
  return queries::entities_whose_part(*scene_, [&](const ScenePart& part) { return has_tag(part.tags, normal); });
}

std::vector<EntityRef> SceneQueries::with_component(std::string_view name) const {
  return queries::entities_that(*scene_, [&](const Entity& entity) {
    return has_tag(entity.components_or(scene_->part(entity.part).components).names, name);
  });
}

std::vector<EntityRef> SceneQueries::with_part(std::string_view name) const {
  return queries::entities_whose_part(
      *scene_, [&](const ScenePart& part) { return part.name == name || part.part_id() == name; });
}

std::vector<EntityRef> SceneQueries::with_trait(std::string_view trait) const {
  const std::string normal = normal_tag(trait);
  if (normal == "major") return queries::entities_whose_part(*scene_, &ScenePart::major);
  if (normal == "group") return queries::entities_whose_part(*scene_, &ScenePart::group);
  if (normal == "key")
    return queries::entities_that(*scene_, [](const Entity& entity) { return !entity.unlocks.empty(); });
  const std::optional<Stage> stage = named<Stage>(normal);
  if (!stage) throw InputError(in_short_quotes(trait) + " is no trait: ask for major, group, key, gameplay or decor");
  return queries::entities_whose_part(*scene_, [&](const ScenePart& part) { return part.stage == *stage; });
}

std::vector<EntityRef> SceneQueries::keys_of(std::string_view lock) const {
  const std::string normal = normal_tag(lock);
  return queries::entities_that(*scene_,
                                [&](const Entity& entity) { return !normal.empty() && entity.unlocks == normal; });
}

std::vector<EntityRef> SceneQueries::children_of(EntityRef parent) const {
  const std::vector<Entity>& entities = scene_->rooms.at(parent.room).entities;
  std::vector<EntityRef> children;
  for (std::size_t i = parent.entity + 1; i < entities.size(); ++i) {
    if (entities[i].parent == static_cast<int>(parent.entity)) children.push_back({parent.room, i});
  }
  return children;
}

std::optional<EntityRef> SceneQueries::parent_of(EntityRef child) const {
  const int parent = scene_->rooms.at(child.room).entities.at(child.entity).parent;
  if (parent == kNoParent) return std::nullopt;
  return EntityRef{child.room, static_cast<std::size_t>(parent)};
}

std::optional<EntityRef> SceneQueries::with_id(std::string_view id) const {
  const auto found = space_->by_id.find(id);
  if (found == space_->by_id.end()) return std::nullopt;
  return found->second;
}

std::optional<std::size_t> SceneQueries::room_at(Vec3 point) const {
  queries::require_coordinates(point, "the point");
  return space_->room_near(point, 0, 0);
}

}  // namespace furnish
