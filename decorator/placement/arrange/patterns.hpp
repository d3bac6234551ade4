#pragma once

#include "placement/arrange/turn.hpp"

namespace furnish::placement {

/// Places what one turn of a part yields: a pair, a row, a grid, a spaced set or a cluster, or else a single entity.
TurnResult place_pattern(const Turn& turn);

/// Rows and columns across the room. Returns how many it placed.
int place_grid(const Turn& turn, const CatalogRule& grid, Position position);
/// Evenly along the walls, the routes or the colonnades. Returns how many it placed.
int place_spaced(const Turn& turn, const CatalogRule& spaced);

/// Only where the whole width has wall behind it; a pattern must not be nudged out of step.
bool offer_at_wall(const Turn& turn, const DrawnPart& drawn, Position position, WallSpot spot);
bool offer_in_open(const Turn& turn, const DrawnPart& drawn, Position position, Vec2 centre, Vec2 facing);

}  // namespace furnish::placement
