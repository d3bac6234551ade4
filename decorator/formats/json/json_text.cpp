#include "formats/json/json_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace furnish {
namespace {

/// Most numbers are whole hundred-thousandths. No two decimals of 15 digits are one double, so this is the shortest.
bool append_short_number(std::string& out, double value) {
  constexpr std::int64_t kOne = 100000;
  if (std::abs(value) >= 1e9) return false;
  const auto steps = static_cast<std::int64_t>(std::abs(value) * kOne + 0.25);
  if (static_cast<double>(steps) / kOne != std::abs(value)) return false;
  std::array<char, 20> text{'-'};
  char* end = std::to_chars(text.data() + (value < 0 ? 1 : 0), &text.back(), steps / kOne).ptr;
  if (steps % kOne != 0) *end++ = '.';
  for (std::int64_t rest = steps % kOne * 10; rest != 0; rest = rest % kOne * 10)
    *end++ = static_cast<char>('0' + rest / kOne);
  out.append(text.data(), static_cast<std::size_t>(end - text.data()));
  return true;
}

}  // namespace

void append_json_number(std::string& out, double value) {
  if (value == 0 || !std::isfinite(value)) {
    out += value == 0 ? "0" : "null";
    return;
  }
  if (append_short_number(out, value)) return;
  // Left to itself, to_chars would write 0.0001 as 1e-04.
  const bool everyday = std::abs(value) >= 1e-7 && std::abs(value) < 1e15;
  std::array<char, 40> buffer{};
  char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                  everyday ? std::chars_format::fixed : std::chars_format::scientific)
                        .ptr;
  out.append(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
}

}  // namespace furnish
