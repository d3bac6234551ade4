#pragma once

#include <string>
#include <string_view>

namespace furnish {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points_of(std::string_view utf8);
std::string utf8_of(std::u32string_view code_points);

/// What a label can show: control characters and what XML forbids become U+FFFD too.
std::u32string label_text(std::string_view utf8);

}  // namespace furnish
