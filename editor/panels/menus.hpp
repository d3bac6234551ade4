#pragma once

#include "panels/desk.hpp"

namespace furnish::editor {

/// Also runs the commands whose keys were pressed: one table serves both, so a menu cannot show the wrong key.
void draw_menus(Desk& desk);

}  // namespace furnish::editor
