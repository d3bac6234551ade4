#pragma once

#include "panels/ui_state.hpp"

namespace furnish::editor {

/// The bar above the preview, on as many lines as it needs. Returns their height.
float draw_toolbar(UiState& ui);

}  // namespace furnish::editor
