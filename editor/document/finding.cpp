#include "document/finding.hpp"

#include <cstdlib>

namespace furnish::editor {

Finding finding_from(Severity severity, Section section, const Entry& entry, const std::string& message) {
  Finding finding{severity, section, entry.key, {}, message};
  if (message.starts_with(entry.address.file + ": ")) finding.message.erase(0, entry.address.file.size() + 2);
  const std::size_t cause = finding.message.find(": ");
  if (cause == std::string::npos || !finding.message.starts_with(noun_of(section))) return finding;
  const std::string origin = finding.message.substr(0, cause);
  const std::size_t at = origin.rfind(" at ");
  if (at != std::string::npos) finding.field = origin.substr(at + 4);
  if (finding.field.starts_with(name_of(section))) {
    const std::size_t dot = finding.field.find('.');
    finding.field.erase(0, dot == std::string::npos ? dot : dot + 1);
  }
  finding.message.erase(0, cause + 2);
  return finding;
}

std::optional<std::size_t> index_in(const std::string& field, const std::string& list) {
  const std::size_t at = field.find(list + "[");
  if (at == std::string::npos) return std::nullopt;
  return std::strtoull(field.c_str() + at + list.size() + 1, nullptr, 10);
}

}  // namespace furnish::editor
