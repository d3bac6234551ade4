#include "model/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace furnish {
namespace {

bool continues_a_character(char byte) { return (byte & 0xc0) == 0x80; }

/// From its first byte that is not ASCII, which most text has none of.
std::string_view past_ascii(std::string_view text) {
  std::size_t plain = 0;
  while (plain < text.size() && (text[plain] & 0x80) == 0) ++plain;
  return text.substr(plain);
}

}  // namespace

Utf8Character take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  const std::size_t promised = ones >= 2 && ones <= 4 ? ones : 1;
  char32_t code = lead & (0x7fU >> ones);
  std::size_t size = 1;
  for (; size < std::min(promised, text.size()) && continues_a_character(text[size]); ++size) {
    code = code << 6 | (static_cast<unsigned char>(text[size]) & 0x3fU);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  const bool valid =
      ones == 0 || (size > 1 && size == promised && code >= kLeast[size] && code <= 0x10ffff && !surrogate);
  const std::string_view bytes = text.substr(0, size);
  text.remove_prefix(size);
  return {bytes, valid ? code : kReplacementCharacter, valid};
}

bool is_utf8(std::string_view text) {
  text = past_ascii(text);
  while (!text.empty()) {
    if (!take_character(text).valid) return false;
  }
  return true;
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::u32string label_text(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const Utf8Character character = take_character(text);
    const bool unfit = character.is_control() || character.code == 0xfffe || character.code == 0xffff;
    codes += unfit ? kReplacementCharacter : character.code;
  }
  return codes;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) append_utf8(valid, take_character(text).code);
  return valid;
}

std::string_view utf8_prefix(std::string_view text, std::size_t most_bytes) {
  while (most_bytes > 0 && most_bytes < text.size() && continues_a_character(text[most_bytes])) --most_bytes;
  return text.substr(0, most_bytes);
}

bool is_decomposed(std::string_view text) {
  for (text = past_ascii(text); text.size() > 1; text.remove_prefix(1)) {
    const std::string_view two = text.substr(0, 2), three = text.substr(0, 3);
    if ((two >= "\u0300" && two <= "\u036f") || (three >= "\u1161" && three <= "\u11c2") || three == "\u3099" ||
        three == "\u309a") {
      return true;
    }
  }
  return false;
}

void append_utf8(std::string& text, char32_t character) {
  const unsigned following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  constexpr std::array<unsigned, 4> kLead{0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLead[following] | character >> (6 * following));
  for (unsigned i = following; i > 0; --i) text += static_cast<char>(0x80 | (character >> (6 * (i - 1)) & 0x3f));
}

}  // namespace furnish
