#pragma once

// The room that walls have. A layout gives them no thickness, so they grow outward, never onto a floor: where another
// floor is near, the two walls share the gap.

#include <optional>
#include <span>

#include "model/layout.hpp"

namespace furnish {

/// Of a wall that has all the room it wants.
inline constexpr double kWallThickness = 0.36;
/// Metres between two doors that still face each other across a thick wall.
inline constexpr double kLongestPassage = 3;

/// The edges of floors, each directed so that the floor lies toward (-dz, dx).
using FloorEdges = std::vector<Segment>;

/// Those of the rooms on `room`'s storey that come within `reach` of it. `rooms` includes the room itself.
FloorEdges floor_edges_near(const Room& room, std::span<const Room* const> rooms, double reach);

/// The square end of an aisle that a door all but fills, directed like a floor's edge. Furniture keeps `kWallThickness`
/// from it, so that the wall of the room beyond can stand there.
std::optional<Segment> mouth_at(const Room& aisle, const Door& door);

/// How far a ray goes before it enters a floor; `limit` when it does not by then.
double distance_to_floor(const FloorEdges& edges, Vec2 from, Vec2 direction, double limit);

/// The same for a whole line that moves square to itself. A floor that it is `forgiven` metres into already counts.
double distance_to_floor(const FloorEdges& edges, Segment line, Vec2 direction, double limit, double forgiven = 0);

}  // namespace furnish
