#pragma once

#include "panels/ui_state.hpp"

namespace furnish::editor {

enum class MemberChange : std::uint8_t { kNone, kPicked, kRequired, kAskedFor };

/// A member of a group: its picture, whether it is required, and whether any model of its `role` will do.
MemberChange member_row(UiState& ui, const std::string& look, const std::string& role, bool& required, bool& by_role);

}  // namespace furnish::editor
