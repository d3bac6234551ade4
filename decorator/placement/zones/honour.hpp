#pragma once

#include "placement/fit/empty_room.hpp"

namespace furnish::placement {

/// The area past which a room is composed as a hall, along its length.
inline constexpr double kGreatHall = 130;

/// Whether columns screen a spot of a wall from the middle of the room.
bool is_behind_a_column(const EmptyRoom& room, WallSpot spot);

/// The middles of the walls where a room's focus would stand well, the best first: the wall that the entrance looks
/// at, and then the others by their width; in a great hall, by how much of it lies before them. None is behind a
/// column, or on the entrance's wall.
std::vector<WallSpot> places_of_honour(const EmptyRoom& room);

}  // namespace furnish::placement
