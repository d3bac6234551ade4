#pragma once

#include <string>
#include <string_view>

namespace furnish {

/// The bytes that the first character of `text` takes; 0 when they are not UTF-8.
std::size_t utf8_length(std::string_view text);
bool is_utf8(std::string_view text);
/// Whether it spells an accent, a kana's voicing or a Hangul syllable in pieces, as macOS does in file names.
bool is_decomposed(std::string_view text);
void append_utf8(std::string& text, char32_t character);

}  // namespace furnish
