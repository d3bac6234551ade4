#include "document/finding.hpp"

#include <cstdlib>

namespace furnish::editor {
namespace {

/// `doors[0]` gives "door 1".
std::string with_ordinals(std::string text) {
  for (std::size_t open = text.find('['); open != std::string::npos; open = text.find('[', open + 1)) {
    const std::size_t close = text.find_first_not_of("0123456789", open + 1);
    if (open == 0 || text[open - 1] < 'a' || text[open - 1] > 'z' || close == open + 1 || close == std::string::npos ||
        text[close] != ']')
      continue;
    const std::string number = " " + std::to_string(std::strtoull(text.c_str() + open + 1, nullptr, 10) + 1);
    const std::string_view list(text.data(), open);
    open -= list.ends_with("xes") ? 2 : list.ends_with('s') ? 1 : 0;
    text.replace(open, close + 1 - open, number);
  }
  return text;
}

}  // namespace

Finding finding_from(Severity severity, Section section, const std::string& key, const Diagnostic& diagnostic) {
  // A fault in the file's `defaults` stops the entry too, but its field is not one of the entry's.
  if (diagnostic.entry.noun.empty()) {
    return {severity, section, key, {}, Diagnostic{{}, diagnostic.entry, diagnostic.field, diagnostic.cause}.text()};
  }
  return {severity, section, key, plain_text(diagnostic.field), diagnostic.cause};
}

std::string sentence_of(const Finding& finding) {
  std::string place = finding.entity.empty() && finding.field != "pinned" ? with_ordinals(finding.field) : "";
  for (std::size_t dot = place.find('.'); dot != std::string::npos; dot = place.find('.')) place.replace(dot, 1, ", ");
  std::ranges::replace(place, '_', ' ');
  if (!place.empty() && place[0] >= 'a' && place[0] <= 'z') place[0] = static_cast<char>(place[0] - 'a' + 'A');
  return (place.empty() ? "" : place + ": ") + with_ordinals(finding.message);
}

std::optional<std::size_t> index_in(const std::string& field, const std::string& list) {
  const std::size_t at = field.find(list + "[");
  if (at == std::string::npos) return std::nullopt;
  return std::strtoull(field.c_str() + at + list.size() + 1, nullptr, 10);
}

}  // namespace furnish::editor
