#pragma once

#include "placement/shell/site.hpp"

namespace furnish::placement {

// Both need a site that has wall modules.

/// Walls, doorways, windows and corners round the outline, and the sides of the ways through thick walls.
void build_outer_walls(ShellSite& site);
void build_walls_round(ShellSite& site, const Hole& column);

/// How far a room's own half of the way beyond a door reaches, where another door faces it; else 0.
double passage_depth(const ShellSite& site, const Door& door);

}  // namespace furnish::placement
