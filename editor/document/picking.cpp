#include "document/picking.hpp"

#include <limits>

#include "assets/load/load_mesh.hpp"
#include "document/preview.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

constexpr std::array kAxes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};

std::optional<Hit> hit_box(const ViewRay& ray, const Box& box) {
  Hit hit;
  double leaves = std::numeric_limits<double>::max();
  for (const Vec3 axis : kAxes) {
    const double speed = dot(ray.direction, axis);
    const double low = dot(box.min - ray.origin, axis), high = dot(box.max - ray.origin, axis);
    if (speed == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    const double enters = std::min(low / speed, high / speed);
    if (enters > hit.distance) hit = {enters, {}, speed > 0 ? -axis : axis};
    leaves = std::min(leaves, std::max(low / speed, high / speed));
  }
  hit.point = ray.origin + ray.direction * hit.distance;
  return hit.distance <= leaves ? std::optional(hit) : std::nullopt;
}

std::optional<Hit> hit_triangles(const ViewRay& ray, const Mesh& mesh) {
  std::optional<Hit> nearest;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = mesh.corners(triangle);
    const Vec3 normal = cross(b - a, c - a);
    const double speed = dot(normal, ray.direction);
    const double distance = speed == 0 ? -1 : dot(normal, a - ray.origin) / speed;
    if (distance <= 0 || (nearest && distance >= nearest->distance)) continue;
    const Vec3 p = ray.origin + ray.direction * distance;
    const double slack = -1e-9 * dot(normal, normal);
    const auto inside = [&](Vec3 from, Vec3 to) { return dot(cross(to - from, p - from), normal) >= slack; };
    if (inside(a, b) && inside(b, c) && inside(c, a)) nearest = {distance, p, normalized(speed < 0 ? normal : -normal)};
  }
  return nearest;
}

ViewRay into_model(const ViewRay& ray, const Transform& transform) {
  const Quat back = inverse(transform.rotation);
  // The direction shrinks with the origin, so that distances stay the world's.
  return {rotate(back, ray.origin - transform.position) * (1 / transform.scale),
          rotate(back, ray.direction) * (1 / transform.scale)};
}

}  // namespace

std::optional<Hit> hit_model(const ViewRay& ray, const Mesh* mesh, const Box& bounds, const Transform& transform) {
  const ViewRay local = into_model(ray, transform);
  return mesh != nullptr ? hit_triangles(local, *mesh) : hit_box(local, bounds);
}

std::optional<EntityHit> entity_hit(const ViewRay& ray, const Scene& scene, MeshCache& meshes,
                                    const EntityFilter& shown) {
  std::optional<EntityHit> found;
  const auto floor = floor_under(ray, scene);
  // A floor hides the storeys below it.
  double nearest = floor ? length(floor->point - ray.origin) + 0.05 : std::numeric_limits<double>::max();
  for (std::size_t r = 0; r < scene.rooms.size(); ++r) {
    const FurnishedRoom& furnished = scene.rooms[r];
    for (std::size_t e = 0; e < furnished.entities.size(); ++e) {
      const Entity& entity = furnished.entities[e];
      const ScenePart& part = scene.part(entity.part);
      auto hit = hit_model(ray, nullptr, part.bounds, entity.transform);
      if (!hit || part.group || hit->distance >= nearest || !shown(furnished, entity)) continue;
      const auto mesh = mesh_or_null(meshes, mesh_file(scene.mesh_root, part.mesh));
      hit = hit_model(ray, mesh.get(), part.bounds, entity.transform);
      if (!hit || hit->distance >= nearest) continue;
      nearest = hit->distance;
      found = {{r, e}, entity.transform.apply(hit->point), rotate(entity.transform.rotation, hit->normal)};
    }
  }
  return found;
}

std::optional<EntityHit> near_hit(const ViewRay& ray, const Scene& scene, const EntityFilter& shown) {
  constexpr double kLargest = 1.8;  // metres from corner to corner
  std::optional<EntityHit> found;
  const auto floor = floor_under(ray, scene);
  double nearest = floor ? length(floor->point - ray.origin) : std::numeric_limits<double>::max();
  for (std::size_t r = 0; r < scene.rooms.size(); ++r) {
    for (std::size_t e = 0; e < scene.rooms[r].entities.size(); ++e) {
      const Entity& entity = scene.rooms[r].entities[e];
      const ScenePart& part = scene.part(entity.part);
      if (part.group || length(part.bounds.size()) * entity.transform.scale > kLargest) continue;
      const auto hit = hit_model(ray, nullptr, part.bounds, entity.transform);
      if (!hit || hit->distance >= nearest || !shown(scene.rooms[r], entity)) continue;
      nearest = hit->distance;
      found = {{r, e}, entity.transform.apply(hit->point)};
    }
  }
  return found;
}

std::optional<FloorHit> floor_under(const ViewRay& ray, const Scene& scene) {
  std::optional<FloorHit> found;
  double nearest = std::numeric_limits<double>::max();
  for (std::size_t r = 0; r < scene.rooms.size(); ++r) {
    const Room& room = scene.rooms[r].room;
    const double descent = dot(room.gradient, plan_of(ray.direction)) - ray.direction.y;
    if (descent <= 0) continue;
    const double distance = (ray.origin.y - room.floor_at(plan_of(ray.origin))) / descent;
    const Vec3 point = ray.origin + ray.direction * distance;
    if (distance <= 0 || distance >= nearest || !contains(room.outline, plan_of(point))) continue;
    nearest = distance;
    found = {r, point};
  }
  return found;
}

std::optional<Ledge> ledge_at(const Mesh& mesh, Up up, Vec3 point) {
  const Quat to_mesh = inverse(upright_turn(Front::kPlusZ, up));
  const Vec3 origin = upright_point(point, Front::kPlusZ, up);
  const double size = length(mesh.bounds.size()), lift = size * 0.01, step = size / 60;
  const auto cast = [&](Vec3 from, double direction) {
    return hit_triangles({rotate(to_mesh, from + Vec3{0, lift, 0}), rotate(to_mesh, {0, direction, 0})}, mesh);
  };
  const auto level = [&](Vec3 at) {
    const auto hit = cast(at, -1);
    return hit && hit->distance < 2 * lift;
  };
  // Walks outward until the face ends or something stands on it; one miss may be the gap between two planks.
  const auto edge = [&](Vec3 along) {
    const auto wall = hit_triangles({rotate(to_mesh, origin + Vec3{0, lift, 0}), rotate(to_mesh, along)}, mesh);
    double reach = 0;
    while (reach + step < (wall ? wall->distance : size) &&
           (level(origin + along * (reach + step)) || level(origin + along * (reach + 2 * step)))) {
      reach += step;
    }
    return origin + along * reach;
  };
  if (!level(origin)) return std::nullopt;
  const auto above = cast(origin, 1);
  return Ledge{{{edge(-kAxes[0]).x, origin.y, edge(-kAxes[2]).z}, {edge(kAxes[0]).x, origin.y, edge(kAxes[2]).z}},
               above ? above->distance + lift : 0};
}

}  // namespace furnish::editor
