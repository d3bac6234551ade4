#pragma once

// What lies under the cursor.

#include <functional>

#include "assets/load/mesh_cache.hpp"
#include "render/camera.hpp"
#include "runtime/scene_queries.hpp"

namespace furnish::editor {

struct Hit {
  double distance = 0;
  Vec3 point, normal;  ///< in the model's own space; the normal faces the ray
};

/// On the triangles; on `bounds` when there is no mesh.
std::optional<Hit> hit_model(const ViewRay& ray, const Mesh* mesh, const Box& bounds, const Transform& transform);

using EntityFilter = std::function<bool(const FurnishedRoom&, const Entity&)>;

struct EntityHit {
  EntityRef entity;
  Vec3 point, normal;  ///< in the world
};

/// Groups have no substance, and are never hit.
std::optional<EntityHit> entity_hit(const ViewRay& ray, const Scene& scene, MeshCache& meshes,
                                    const EntityFilter& shown);

/// For a click that has slipped through the back of a chair: on the box of anything that is no larger than one.
std::optional<EntityHit> near_hit(const ViewRay& ray, const Scene& scene, const EntityFilter& shown);

struct FloorHit {
  std::size_t room = 0;
  Vec3 point;
};

std::optional<FloorHit> floor_under(const ViewRay& ray, const Scene& scene);

/// Of the flat face around a point of a mesh, in mesh space: a table top, or one board of a shelf.
struct Ledge {
  Box face;             ///< upright, and with no height
  double headroom = 0;  ///< to the next face above; 0 when nothing is above
};

std::optional<Ledge> ledge_at(const Mesh& mesh, Up up, Vec3 point);

}  // namespace furnish::editor
