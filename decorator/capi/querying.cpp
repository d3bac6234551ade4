// What a host asks of a scene.

#include "capi/asking.hpp"

namespace furnish::capi {
namespace {

std::vector<EntityRef> entities_by(const SceneQueries& queries, furnish_key key, std::string_view value) {
  if (key == FURNISH_KEY_TAG) return queries.with_tag(value);
  if (key == FURNISH_KEY_COMPONENT) return queries.with_component(value);
  if (key == FURNISH_KEY_PART) return queries.with_part(value);
  if (key == FURNISH_KEY_TRAIT) return queries.with_trait(value);
  if (key == FURNISH_KEY_UNLOCKS) return queries.keys_of(value);
  if (key != FURNISH_KEY_ID) refuse_argument("key", "is no FURNISH_KEY_ constant");
  const std::optional<EntityRef> found = queries.with_id(value);
  return found ? std::vector{*found} : std::vector<EntityRef>{};
}

template <class Value>
const Value& component_at(const furnish_scene* scene, std::uint32_t entity, const char* path, const char* kind) {
  const furnish_contents& all = required(scene, "scene").contents.view();
  const char* json = all.components[require_index(entity, all.entity_count, "entity")];
  const Value* value = std::get_if<Value>(scene->component_values.at(json, &required(path, "path")));
  if (value != nullptr) return *value;
  throw Refusal(FURNISH_NOT_FOUND,
                in_quotes(all.entities[entity].id) + " has no " + kind + " at " + in_short_quotes(path));
}

}  // namespace
}  // namespace furnish::capi

namespace capi = furnish::capi;

furnish_status furnish_scene_find(const furnish_scene* scene, furnish_key key, const char* value, uint32_t* entities,
                                  size_t capacity, size_t* count, furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(scene);
    capi::require_array(entities, capacity, "entities");
    const std::vector<furnish::EntityRef> found = capi::entities_by(ask.queries, key, &capi::required(value, "value"));
    capi::required(count, "count") = found.size();
    for (std::size_t i = 0; i < std::min(capacity, found.size()); ++i) {
      entities[i] = scene->contents.view().rooms[found[i].room]->first_entity + static_cast<uint32_t>(found[i].entity);
    }
  });
}

furnish_status furnish_scene_number(const furnish_scene* scene, uint32_t entity, const char* path, double* number,
                                    furnish_error* error) {
  return capi::guarded(
      error, [&] { capi::required(number, "number") = capi::component_at<double>(scene, entity, path, "number"); });
}

furnish_status furnish_scene_text(const furnish_scene* scene, uint32_t entity, const char* path, const char** text,
                                  furnish_error* error) {
  return capi::guarded(error, [&] {
    capi::required(text, "text") = capi::component_at<std::string>(scene, entity, path, "text").c_str();
  });
}

furnish_status furnish_scene_room_at(const furnish_scene* scene, furnish_vec3 point, uint32_t* room,
                                     furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(scene);
    capi::required(room, "room") = static_cast<uint32_t>(ask.queries.room_at(ask.point(point)).value_or(FURNISH_NONE));
  });
}

furnish_status furnish_scene_collide(const furnish_scene* scene, const furnish_collider* collider, furnish_vec2 delta,
                                     furnish_contact* contact, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(scene).collide(collider, delta, contact); });
}

furnish_status furnish_scene_move(const furnish_scene* scene, const furnish_collider* collider, furnish_vec2 delta,
                                  furnish_vec3* position, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(scene).move(collider, delta, position); });
}

furnish_status furnish_scene_sight(const furnish_scene* scene, furnish_vec3 from, furnish_vec3 to,
                                   furnish_contact* contact, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(scene).sight(from, to, contact); });
}

furnish_status furnish_scene_random_point(const furnish_scene* scene, const furnish_collider* collider, uint32_t room,
                                          uint64_t seed, furnish_vec3* point, furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(scene);
    furnish_vec3& out = capi::required(point, "point");
    const std::vector<furnish::Vec3> found = ask.random_points(collider, room, seed, 1, 0);
    if (found.empty())
      throw capi::Refusal(FURNISH_NOT_FOUND, "there is no place that a collider of this size can reach");
    out = capi::to_host(ask.forth.point(found.front()));
  });
}

furnish_status furnish_scene_grid(const furnish_scene* scene, furnish_grid* grid, uint8_t* cells, size_t capacity,
                                  furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(scene).grid(grid, cells, capacity); });
}
