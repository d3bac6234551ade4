#pragma once

// The panel that edits whatever is selected: entries, entities of the preview, or the database's settings.

#include "panels/desk.hpp"

namespace furnish::editor {

void draw_inspector(Desk& desk);

}  // namespace furnish::editor
