#pragma once

// Where the walker must be able to stand: at doors and `reach` points, and by the parts that it has to get at.

#include "placement/fit/empty_room.hpp"
#include "placement/fit/walkway.hpp"

namespace furnish::placement {

/// A waypoint at one of a room's doors or, counting on from those, its `reach` points.
struct WayEnd {
  std::size_t number = 0;
  std::size_t region = 0;  ///< of the walkway
};

/// Puts a waypoint at each door and `reach` point, one for each separate piece of ground that touches it.
/// The walkway must hold the walls and the pins. `hollow` lists pins that it holds as outlines only.
std::vector<WayEnd> keep_ways_in(const EmptyRoom& empty_room, bool has_pins, const std::vector<Polygon>& hollow,
                                 Walkway& walkway);

/// Secures a waypoint from which the walker touches an access strip. The far edge comes first when chairs are to
/// follow.
bool reach_strip(const Rect& strip, bool far_edge_first, Walkway& walkway);

/// Secures a waypoint within arm's reach of a footprint.
bool reach_part(const Rect& footprint, Walkway& walkway);

/// Secures a waypoint within `distance` of a convex shape, if there is one: slower, but a pin has no other pose to try.
void reach_if_possible(std::span<const Vec2> corners, double distance, Walkway& walkway);

}  // namespace furnish::placement
