#pragma once

// Searching a list of entries, and the tags that completion offers.

#include "document/snapshot.hpp"
#include "model/tags.hpp"

namespace furnish::editor {

struct LibraryFilter {
  std::string words;  ///< each must be in the id, a tag or the mesh's name
  Tags tags;          ///< each must be among the tags or the system tags
  std::string file;   ///< empty for all
  bool operator==(const LibraryFilter&) const = default;
};

/// The tags that a row shows: its own, then the fixed words.
Tags shown_tags(const Value& entry);

/// Indices into the entries, in their order, but for those whose ids match coming first.
std::vector<std::size_t> filtered(const Entries& entries, const LibraryFilter& filter);

/// The choices that hold `typed`, with those that start with it first.
Tags completions(const Tags& choices, const std::string& typed);

}  // namespace furnish::editor
