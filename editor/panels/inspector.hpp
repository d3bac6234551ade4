#pragma once

// The panel that edits whatever is selected: entries, entities of the preview, or the database's settings.

#include "panels/ui_state.hpp"

namespace furnish::editor {

void draw_inspector(UiState& ui);

// entity_inspector.cpp
void draw_entity_inspector(UiState& ui);
/// The current room's type, and the buttons that freeze, fill and clear it.
void draw_room_actions(UiState& ui);

// group_members.cpp
/// Nothing for a part that is no group.
void draw_group_members(UiState& ui, const Entry& group);

}  // namespace furnish::editor
