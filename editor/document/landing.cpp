#include "document/landing.hpp"

#include "assets/measure/triangle_tree.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// Metres from a wall within which a thing's back is drawn to it.
constexpr double kWallPull = 0.35;
/// Metres between the planks of a top.
constexpr double kWidestGap = 0.03;

struct InnerWall {
  Segment edge;
  Vec2 inward;
};

InnerWall wall_of(const Room& room, std::size_t index) {
  const Segment edge = edge_of(room.outline, index);
  const Vec2 along = normalized(edge.b - edge.a);
  return {edge, signed_area(room.outline) > 0 ? -side_of(along) : side_of(along)};
}

InnerWall wall_nearest(const Room& room, Vec2 point) {
  const auto distance = [&](std::size_t i) { return length(nearest_on(edge_of(room.outline, i), point) - point); };
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < room.outline.size(); ++i) nearest = distance(i) < distance(nearest) ? i : nearest;
  return wall_of(room, nearest);
}

/// On the inner face of a wall.
std::optional<Vec3> wall_under(const ViewRay& ray, const Room& room) {
  std::optional<Vec3> found;
  for (std::size_t i = 0; i < room.outline.size(); ++i) {
    const InnerWall wall = wall_of(room, i);
    const double closing = -dot(plan_of(ray.direction), wall.inward),
                 ahead = dot(plan_of(ray.origin) - wall.edge.a, wall.inward);
    if (closing <= 0 || ahead <= 0) continue;
    const Vec3 point = ray.origin + ray.direction * (ahead / closing);
    const double height = point.y - room.floor_at(plan_of(point));
    if (height < 0 || height > room.height || length(nearest_on(wall.edge, plan_of(point)) - plan_of(point)) > 1e-6)
      continue;
    if (!found || length(point - ray.origin) < length(*found - ray.origin)) found = point;
  }
  return found;
}

std::optional<Landing> landing_on_top(const EntityHit& hit, const Scene& scene, const Clipping& clipping) {
  const FurnishedRoom& furnished = scene.rooms[hit.entity.room];
  const Entity& bearer = furnished.entities[hit.entity.entity];
  const Vec3 top = bounds_of(scene.part(bearer.part).bounds, bearer.transform).size(), own = clipping.box.size();
  const bool is_raised = hit.point.y - furnished.room.floor_at(plan_of(hit.point)) > kStepHeight;
  const bool is_group = (*clipping.parts)[clipping.entities.front().part].group;
  if (hit.normal.y < 0.9 || !is_raised || is_group || own.x * own.z > 1.05 * top.x * top.z) return std::nullopt;
  return Landing{hit.entity.room, {hit.point}, static_cast<int>(hit.entity.entity)};
}

}  // namespace

Landing landing_at(const Scene& scene, std::size_t room, const Clipping& clipping, Vec2 point, bool snap) {
  const Room& shape = scene.rooms[room].room;
  const InnerWall wall = wall_nearest(shape, point);
  const Vec2 half = plan_of(clipping.box.size()) * 0.5, beside = nearest_on(wall.edge, point);
  Transform frame;
  if (clipping.needs_wall || (snap && clipping.backs_onto_walls && length(beside - point) < half.z + kWallPull)) {
    const double span = length(wall.edge.b - wall.edge.a), end = std::min(half.x, span / 2);
    const double along = std::clamp(length(beside - wall.edge.a), end, span - end);
    point = wall.edge.a + normalized(wall.edge.b - wall.edge.a) * along + wall.inward * (half.z + 1e-4);
    frame.rotation = yaw_to(wall.inward);
  }
  const double headroom = shape.height - clipping.box.max.y;
  const double lift = clipping.mount == Mount::kCeiling ? headroom
                      : clipping.mount == Mount::kWall  ? std::min(headroom, 0.0)
                                                        : 0;
  frame.position = at_height(point, shape.floor_at(point) + lift);
  return {room, frame};
}

std::optional<Landing> landing_on_wall(const ViewRay& ray, const Scene& scene, std::size_t room,
                                       const Clipping& clipping) {
  const Room& shape = scene.rooms[room].room;
  const std::optional<Vec3> point = wall_under(ray, shape);
  if (!point) return std::nullopt;
  Clipping backed = clipping;
  backed.needs_wall = true;
  Landing landing = landing_at(scene, room, backed, plan_of(*point), true);
  if (clipping.mount != Mount::kWall) return landing;
  const double floor = shape.floor_at(plan_of(*point));
  landing.frame.position.y = std::min(std::max(point->y - clipping.box.centre().y, floor - clipping.box.min.y),
                                      floor + shape.height - clipping.box.max.y);
  return landing;
}

std::optional<Landing> landing_under(const ViewRay& ray, const Scene& scene, MeshCache& meshes,
                                     const Clipping& clipping, const EntityFilter& can_bear, bool snap) {
  if (clipping.mount == Mount::kFloor && !clipping.needs_wall) {
    // One ray may slip between two planks, or meet a plank's edge.
    std::optional<Landing> highest;
    for (const Vec2 aside : {Vec2{}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
      const auto hit =
          entity_hit({ray.origin + at_height(aside * kWidestGap, 0), ray.direction}, scene, meshes, can_bear);
      const auto on_top = hit ? landing_on_top(*hit, scene, clipping) : std::nullopt;
      if (on_top && (!highest || on_top->frame.position.y > highest->frame.position.y + kWidestGap)) highest = on_top;
    }
    if (highest) return highest;
  }
  if (const auto floor = floor_under(ray, scene))
    return landing_at(scene, floor->room, clipping, plan_of(floor->point), snap);
  std::optional<Landing> nearest;
  for (std::size_t room = 0; room < scene.rooms.size(); ++room) {
    const std::optional<Landing> own = landing_on_wall(ray, scene, room, clipping);
    if (own && (!nearest || length(own->frame.position - ray.origin) < length(nearest->frame.position - ray.origin)))
      nearest = own;
  }
  return nearest;
}

}  // namespace furnish::editor
