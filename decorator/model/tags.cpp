#include "model/tags.hpp"

#include <algorithm>

namespace furnish {

std::string normal_tag(std::string_view tag) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::size_t first = tag.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  std::string text(tag.substr(first, tag.find_last_not_of(kSpaces) - first + 1));
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

bool has_tag(const Tags& tags, std::string_view tag) { return std::find(tags.begin(), tags.end(), tag) != tags.end(); }

bool has_all(const Tags& tags, const Tags& query) {
  return std::all_of(query.begin(), query.end(), [&](const std::string& tag) { return has_tag(tags, tag); });
}

bool has_any(const Tags& tags, const Tags& wanted) {
  return std::any_of(wanted.begin(), wanted.end(), [&](const std::string& tag) { return has_tag(tags, tag); });
}

}  // namespace furnish
