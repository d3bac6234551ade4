#pragma once

// Where a clipping comes to rest when it is let go over the rooms: on a floor, against or on a wall, or on a top.

#include "document/clipping.hpp"
#include "document/picking.hpp"

namespace furnish::editor {

struct Landing {
  std::size_t room = 0;    ///< into the scene's
  Transform frame;         ///< of the clipping's space
  int parent = kNoParent;  ///< what it rests on
};

/// Over a point of a room's plan. With `snap`, what is near a wall backs onto it.
Landing landing_at(const Scene& scene, std::size_t room, const Clipping& clipping, Vec2 point, bool snap);

/// Where the ray meets the inner face of one of that room's walls, if it does. What hangs is centred there.
std::optional<Landing> landing_on_wall(const ViewRay& ray, const Scene& scene, std::size_t room,
                                       const Clipping& clipping);

/// Nothing when the ray meets no room. It rests only on entities that `can_bear` accepts.
std::optional<Landing> landing_under(const ViewRay& ray, const Scene& scene, MeshCache& meshes,
                                     const Clipping& clipping, const EntityFilter& can_bear, bool snap);

}  // namespace furnish::editor
