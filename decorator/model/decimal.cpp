#include "model/decimal.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace furnish {

std::optional<double> decimal_value(std::string_view text, int shift) {
  if (text.starts_with('+')) text.remove_prefix(1);
  int exponent = 0;
  if (const std::size_t mark = text.find('e'); mark != std::string_view::npos) {
    const std::string_view power = text.substr(mark + (text.substr(mark).starts_with("e+") ? 2 : 1));
    const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
    if (error != std::errc() || end != power.data() + power.size() || exponent < -999 || exponent > 999) return {};
    text = text.substr(0, mark);
  }
  constexpr std::size_t kLongestNumber = 400;
  if (text.size() > kLongestNumber) return {};
  // Without a decimal point, the locale has no say in how it is read.
  std::string digits(text);
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<int>(digits.size() - point);
  }
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  if (digits.size() == first || digits.find_first_not_of("0123456789", first) != std::string::npos) return {};
  const double value = std::strtod((digits + "e" + std::to_string(exponent + shift)).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt;
}

}  // namespace furnish
