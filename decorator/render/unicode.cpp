#include "render/unicode.hpp"

#include <array>
#include <bit>

namespace furnish {
namespace {

constexpr char32_t kReplacement = 0xfffd;
/// By the number of bytes that follow the first.
constexpr std::array<char32_t, 4> kLeastCodePoint{0, 0x80, 0x800, 0x10000};

}  // namespace

std::u32string code_points_of(std::string_view utf8) {
  std::u32string points;
  for (std::size_t i = 0; i < utf8.size();) {
    const auto lead = static_cast<unsigned char>(utf8[i++]);
    const int ones = std::countl_one(lead);
    if (ones < 2 || ones > 4) {
      points += ones == 0 ? char32_t{lead} : kReplacement;
      continue;
    }
    char32_t point = lead & (0x7fU >> ones);
    int missing = ones - 1;
    for (; missing > 0 && i < utf8.size() && (utf8[i] & 0xc0) == 0x80; --missing)
      point = point << 6 | (utf8[i++] & 0x3f);
    const bool valid = missing == 0 && point >= kLeastCodePoint[ones - 1] && point <= 0x10ffff && (point >> 11) != 0x1b;
    points += valid ? point : kReplacement;
  }
  return points;
}

std::string utf8_of(std::u32string_view code_points) {
  constexpr std::array<unsigned, 4> kLead{0, 0xc0, 0xe0, 0xf0};
  std::string text;
  for (const char32_t point : code_points) {
    int following = 3;
    while (point < kLeastCodePoint[following]) --following;
    text += static_cast<char>(kLead[following] | point >> (6 * following));
    while (following-- > 0) text += static_cast<char>(0x80 | (point >> (6 * following) & 0x3f));
  }
  return text;
}

std::u32string label_text(std::string_view utf8) {
  std::u32string points = code_points_of(utf8);
  for (char32_t& point : points) {
    if (point < 0x20 || (point >= 0x7f && point < 0xa0) || point == 0xfffe || point == 0xffff) point = kReplacement;
  }
  return points;
}

}  // namespace furnish
