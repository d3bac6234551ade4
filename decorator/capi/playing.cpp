// A world: its changes, and what a host asks of it.

#include "capi/asking.hpp"
#include "capi/changes_file.hpp"
#include "capi/sources.hpp"

namespace furnish::capi {
namespace {

std::size_t entity_of(const furnish_world* world, std::uint32_t entity) {
  return require_index(entity, required(world, "world").world.entity_count(), "entity");
}

std::size_t door_of(const furnish_world* world, std::uint32_t doorway) {
  return require_index(doorway, required(world, "world").world.door_count(), "doorway");
}

}  // namespace
}  // namespace furnish::capi

namespace capi = furnish::capi;

furnish_status furnish_world_create(const furnish_scene* scene, furnish_world** world, furnish_error* error) {
  return capi::make_handle(world, error,
                           [&] { return std::make_unique<furnish_world>(capi::required(scene, "scene").shared); });
}

void furnish_world_free(furnish_world* world) { delete world; }

furnish_status furnish_world_place(furnish_world* world, uint32_t entity, const furnish_transform* transform,
                                   furnish_error* error) {
  return capi::guarded(error, [&] {
    const std::size_t index = capi::entity_of(world, entity);
    world->world.place(index,
                       capi::Asking(world).back.transform(capi::from_host(capi::required(transform, "transform"))));
  });
}

furnish_status furnish_world_remove(furnish_world* world, uint32_t entity, furnish_error* error) {
  return capi::guarded(error, [&] {
    const std::size_t index = capi::entity_of(world, entity);
    world->world.place(index, std::nullopt);
  });
}

furnish_status furnish_world_transform(const furnish_world* world, uint32_t entity, furnish_transform* transform,
                                       furnish_error* error) {
  return capi::guarded(error, [&] {
    const std::size_t index = capi::entity_of(world, entity);
    furnish_transform& out = capi::required(transform, "transform");
    const std::optional<furnish::Transform> now = world->world.transform_of(index);
    if (!now) throw capi::Refusal(FURNISH_NOT_FOUND, "the entity has been removed");
    out = capi::to_host(capi::Asking(world).forth.transform(*now));
  });
}

furnish_status furnish_world_block(furnish_world* world, const char* id, const furnish_box* box,
                                   const furnish_transform* transform, furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(world);
    std::optional<furnish::AddedBox> added;
    if (box != nullptr) {
      added = {ask.back.box({capi::from_host(box->min), capi::from_host(box->max)})};
      if (transform != nullptr) added->transform = ask.back.transform(capi::from_host(*transform));
    }
    world->world.block(&capi::required(id, "id"), added);
  });
}

furnish_status furnish_world_set_door(furnish_world* world, uint32_t doorway, uint32_t open, furnish_error* error) {
  return capi::guarded(error, [&] {
    const std::size_t index = capi::door_of(world, doorway);
    world->world.set_open(index, open != 0);
  });
}

furnish_status furnish_world_is_open(const furnish_world* world, uint32_t doorway, uint32_t* open,
                                     furnish_error* error) {
  return capi::guarded(error, [&] {
    const std::size_t index = capi::door_of(world, doorway);
    capi::required(open, "open") = world->world.is_open(index) ? 1 : 0;
  });
}

furnish_status furnish_world_write(const furnish_world* world, furnish_write_fn write, void* user,
                                   furnish_error* error) {
  return capi::guarded(error, [&] {
    const furnish::WorldChanges changes = capi::required(world, "world").world.changes();
    capi::sink_of(write, user)(capi::changes_text(changes));
  });
}

furnish_status furnish_world_load(furnish_world* world, const furnish_source* source, furnish_error* error) {
  return capi::guarded(error, [&] {
    furnish::World& changing = capi::required(world, "world").world;
    capi::parsed(source, [&](std::string bytes, auto& path, auto& warnings, auto& /*files*/) {
      changing.restore(capi::parse_changes(std::move(bytes), path, warnings), warnings);
      return true;
    });
  });
}

furnish_status furnish_world_collide(const furnish_world* world, const furnish_collider* collider, furnish_vec2 delta,
                                     furnish_contact* contact, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(world).collide(collider, delta, contact); });
}

furnish_status furnish_world_move(const furnish_world* world, const furnish_collider* collider, furnish_vec2 delta,
                                  furnish_vec3* position, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(world).move(collider, delta, position); });
}

furnish_status furnish_world_sight(const furnish_world* world, furnish_vec3 from, furnish_vec3 to,
                                   furnish_contact* contact, furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(world).sight(from, to, contact); });
}

furnish_status furnish_world_grid(const furnish_world* world, furnish_grid* grid, uint8_t* cells, size_t capacity,
                                  furnish_error* error) {
  return capi::guarded(error, [&] { capi::Asking(world).grid(grid, cells, capacity); });
}

furnish_status furnish_world_path(const furnish_world* world, const furnish_collider* collider, furnish_vec3 to,
                                  double reach, furnish_vec3* points, size_t capacity, size_t* count,
                                  furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(world);
    ask.give(ask.queries.path(ask.collider(collider), ask.point(to), ask.back.length(reach)), points, capacity, count);
  });
}

furnish_status furnish_world_random_points(const furnish_world* world, const furnish_collider* collider, uint32_t room,
                                           uint64_t seed, double apart, furnish_vec3* points, size_t capacity,
                                           size_t* count, furnish_error* error) {
  return capi::guarded(error, [&] {
    const capi::Asking ask(world);
    capi::require_array(points, capacity, "points");
    ask.give(ask.random_points(collider, room, seed, capacity, apart), points, capacity, count);
  });
}
