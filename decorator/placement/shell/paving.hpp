#pragma once

#include "placement/shell/site.hpp"

namespace furnish::placement {

/// Covers the floor, or the ceiling, with `tiles`, which are all of that kind. There is at least one.
void pave(ShellSite& site, const Modules& tiles);

}  // namespace furnish::placement
