#pragma once

#include "placement/room/pass.hpp"

namespace furnish::placement {

/// Gives the groups that stand in the open one more turn wherever a wide circle of floor is still bare, and in a thinly
/// furnished hall wherever a narrower one is. Never where there are no routes.
void draw_for_bare_floor(const Pass& whole);

}  // namespace furnish::placement
