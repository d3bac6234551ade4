#pragma once

// A scene's doors as places: where each side lies, and which sides face each other.

#include "model/floor_edges.hpp"
#include "model/scene.hpp"

namespace furnish::queries {

/// One room's side of a door.
struct Doorway {
  std::size_t room = 0, door = 0;
  Vec2 at, outward;
  Vec3 left, right;                  ///< the feet of its jambs, seen from inside
  std::optional<std::size_t> faces;  ///< the nearest doorway that one gets to by stepping out of it
};

/// Room by room, in the order of each room's doors.
std::vector<Doorway> doorways_of(const Scene& scene);

/// A door, once for both of its sides.
struct SceneDoor : Door {
  std::vector<std::size_t> sides;  ///< into doorways_of

  [[nodiscard]] bool starts_open() const { return lock.empty() && kind != DoorKind::kSecret; }
};

/// In the order of their first sides.
std::vector<SceneDoor> doors_of(const Scene& scene);

}  // namespace furnish::queries
