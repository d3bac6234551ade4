#pragma once

// The user's surroundings, where systems differ.

#include <string>
#include <vector>

namespace furnish::editor {

std::string home_folder();

/// Such as `C:/`. None where all folders have one root.
std::vector<std::string> drive_roots();

/// On standard output, or with `failed` standard error. A program that Windows starts has neither, and shows a box.
void tell_user(const std::string& text, bool failed);

}  // namespace furnish::editor
