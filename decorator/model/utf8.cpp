#include "model/utf8.hpp"

#include <array>

namespace furnish {

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc0 || lead > 0xf4 || text.size() < size) return 0;
  char32_t character = lead & (0x7fU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xc0) != 0x80) return 0;
    character = character << 6 | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character < 0xe000;
  return character < kLeast[size] || character > 0x10ffff || surrogate ? 0 : size;
}

bool is_utf8(std::string_view text) {
  while (const std::size_t size = utf8_length(text)) text.remove_prefix(size);
  return text.empty();
}

bool is_decomposed(std::string_view text) {
  for (; text.size() > 1; text.remove_prefix(1)) {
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
