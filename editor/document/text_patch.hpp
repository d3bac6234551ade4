#pragma once

// Saving rewrites only the text of the values that changed, so a file keeps its author's layout, spelling and
// comments, and its diff shows the edit and nothing else.

#include "document/value.hpp"

namespace furnish::editor {

/// `text`, which has LF line ends and reads as `before`, changed to read as `after`.
std::string patched(std::string_view text, const Value& before, const Value& after);

std::size_t count_comments(std::string_view text);

}  // namespace furnish::editor
