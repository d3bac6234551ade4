#pragma once

// Where an aisle ends against a room, their floors touch and leave no place for a wall. So the room's wall stands in
// the aisle's mouth, at its full thickness, and the aisle builds none there.

#include "placement/shell/site.hpp"

namespace furnish::placement {

/// Sets the site's `mouths`, and its `floors` as walls see them. It needs the site's neighbours.
void find_floors_and_mouths(ShellSite& site);

}  // namespace furnish::placement
