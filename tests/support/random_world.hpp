#pragma once

// Rooms and databases that nobody would design, for showing that the promises hold on any.

#include "geometry/random.hpp"
#include "support/builders.hpp"

namespace furnish::test {

enum class RoomForm : std::uint8_t { kRectangle, kL, kU, kRound, kCorridor, kBentCorridor, kStar, kColonnade };
inline constexpr int kRoomForms = 8;

/// At any angle and place, with doors, and by chance a ramp, a pit, a keep-out area, windows and `reach` points.
Room random_room(std::string id, RoomForm form, Random& random);
/// Parts of every position, mount and rule, with pivots anywhere and any front, up and scale; and some plants.
Database random_database(Random& random);
/// One room of each form.
Layout random_layout(Random& random);

/// A grid of `cells` by `cells` squares over a rectangle from the origin.
Terrain height_field(double width, double depth, int cells, double (*height)(Vec2), Tags channels = {"pawn"});

}  // namespace furnish::test
