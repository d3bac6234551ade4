#pragma once

#include "document/snapshot.hpp"
#include "inspection/lint/lint.hpp"
#include "model/error.hpp"

namespace furnish::editor {

/// A row of the problems panel: what is wrong, and whom a click on it selects.
struct Finding {
  Severity severity = Severity::kError;
  std::optional<Section> section;  ///< none for the settings, or a whole file
  std::string key;
  Path field;  ///< from the entry
  std::string message;
  std::string entity;  ///< of the room, where one is at fault
  bool is_broken_promise = false;
};

using Findings = std::vector<Finding>;

/// The steps of a diagnostic's `field`, such as `variants[1].tags`.
Path path_of(std::string_view field);

/// The row for what was said while the entry `key` was read or furnished.
Finding finding_from(Severity severity, Section section, const std::string& key, const Diagnostic& diagnostic);

/// For a person: `variants[1].locations[0].at_least` gives "Variant 2, location 1, at least", before the message.
std::string sentence_of(const Finding& finding);

}  // namespace furnish::editor
