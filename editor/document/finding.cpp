#include "document/finding.hpp"

#include <cstdlib>

namespace furnish::editor {
namespace {

/// `{"boxes", 0, "at_least"}` gives "Box 1, at least".
std::string words_for(const Path& field) {
  std::string words;
  for (const PathStep& step : field) {
    if (const auto* key = std::get_if<std::string>(&step)) {
      words += (words.empty() ? "" : ", ") + plain_text(*key);
      continue;
    }
    if (words.ends_with("ies")) words.replace(words.size() - 3, 3, "y");
    if (words.ends_with('s')) words.resize(words.size() - (words.ends_with("xes") ? 2 : 1));
    words += " " + std::to_string(std::get<std::size_t>(step) + 1);
  }
  std::ranges::replace(words, '_', ' ');
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

}  // namespace

Path path_of(std::string_view field) {
  Path path;
  while (!field.empty()) {
    const std::size_t end = std::min(field.find_first_of(".[", 1), field.size());
    const std::string step(field.substr(0, end));
    path.push_back(step[0] == '[' ? PathStep(std::size_t{std::strtoul(step.c_str() + 1, nullptr, 10)})
                                  : PathStep(step.substr(step[0] == '.' ? 1 : 0)));
    field.remove_prefix(end);
  }
  return path;
}

Finding finding_from(Severity severity, Section section, const std::string& key, const Diagnostic& diagnostic) {
  // A fault in the file's `defaults` stops the entry too, but its field is not one of the entry's.
  if (diagnostic.entry.noun.empty()) {
    const Path within = path_of(diagnostic.entry.list) / path_of(diagnostic.field);
    return {severity, section, key, {}, sentence_of({.field = within, .message = diagnostic.cause})};
  }
  return {severity, section, key, path_of(diagnostic.field), diagnostic.cause};
}

std::string sentence_of(const Finding& finding) {
  return (finding.field.empty() ? "" : words_for(finding.field) + ": ") + finding.message;
}

}  // namespace furnish::editor
