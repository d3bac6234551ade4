#pragma once

// Definitions that the formats fix, so that placing, auditing and drawing mean the same by them.

#include "model/layout.hpp"

namespace furnish {

/// The outline's area less the holes'.
double floor_area(const Room& room);

bool on_floor(const Room& room, Vec2 p);

/// The centroid, or where that is cramped or outside (an L, a U), the roomiest point near it.
Vec2 middle_of(const Room& room);

/// The direction into the room at an opening: square to the chord across the middle half of its width.
Vec2 inward_at(const Room& room, Vec2 at, double width);

/// False for a pin that lies on its back or its face: its `access` has no ground to keep free.
inline bool has_ground_ahead(Vec3 front) { return std::abs(front.y) < 0.999; }

/// The turn that takes mesh space to upright space, where up is +Y and the front is +Z.
Quat upright_turn(Front front, Up up);
/// The same turn of one point, free of rounding.
Vec3 upright_point(Vec3 p, Front front, Up up);
/// And back.
Vec3 mesh_point(Vec3 upright, Front front, Up up);
Box upright_box(const Box& box, Front front, Up up);

}  // namespace furnish
