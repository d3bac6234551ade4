#pragma once

#include "placement/arrange/turn.hpp"

namespace furnish::placement {

/// Of any grid: how many times its `gap` it may spread to, and the metres that it leaves before what it faces.
inline constexpr double kWidestStretch = 3, kBeforeTarget = 1;

/// What a part and its required members take of their budget.
double cost_of(const DrawnPart& drawn, Mount mount);

/// Rows before a target, on both sides of an aisle that leads to it. They keep their own aisles, and heed no route.
int lay_rows_before(Turn turn, const CatalogRule& grid, Position position, const Rect& target);

}  // namespace furnish::placement
