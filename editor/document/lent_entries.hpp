#pragma once

// A style's groups and room types are in none of the database's files. They are listed all the same, and one that is
// to be edited is first copied into the root file, where it replaces the style's.

#include "document/compiler.hpp"

namespace furnish::editor {

void add_lent_entries(Entries& entries, Section section, const Snapshot& snapshot, const Compiled& compiled);

/// Where a part or a room type can be edited. Throws InputError when the database has no such entry.
Address adopt(Snapshot& snapshot, const Compiled& compiled, Section section, const std::string& id);

/// As the root file would hold it.
Value entry_for(const Snapshot& snapshot, const Part& part);

}  // namespace furnish::editor
