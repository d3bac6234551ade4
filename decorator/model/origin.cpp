#include "model/origin.hpp"

#include <algorithm>

#include "model/input_limits.hpp"

namespace furnish {

std::string Origin::message(std::string_view field, std::string_view cause) const {
  std::string path(index || id.empty() ? list : "");
  if (index) path += "[" + std::to_string(*index) + "]";
  if (!path.empty() && !field.empty() && field.front() != '[') path += '.';
  path += field;

  std::string text;
  if (!file.empty()) text = plain_text(file) + ": ";
  if (!id.empty()) text += std::string(noun) + " " + in_short_quotes(id) + (index ? " at " : ": ");
  if (!path.empty()) text += plain_text(path) + ": ";
  return text += cause;
}

bool has_room_for_more(const Warnings& warnings) { return warnings.size() <= limits::kWarnings; }

void add_warning(Warnings& warnings, std::string warning) {
  if (!has_room_for_more(warnings) || std::find(warnings.begin(), warnings.end(), warning) != warnings.end()) return;
  warnings.push_back(warnings.size() == limits::kWarnings ? "further warnings are not shown" : std::move(warning));
}

std::string in_short_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  if (text.size() <= kLongest) return in_quotes(text);
  std::size_t end = kLongest;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) --end;
  return in_quotes(std::string(text.substr(0, end)) + "...");
}

std::string plain_text(std::string_view text) {
  const std::string quoted = in_quotes(text);
  return quoted.substr(1, quoted.size() - 2);
}

}  // namespace furnish
