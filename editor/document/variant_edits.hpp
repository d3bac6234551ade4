#pragma once

// Parts as the variants of one, and back. Pins and locations follow.

#include "document/database_edits.hpp"

namespace furnish::editor {

/// Makes a part of each variant. The first keeps the part's id. Returns their ids.
Keys split_variants(Snapshot& snapshot, const std::string& key);
/// Makes the parts variants of the first, whose tags, counts and rules they then share.
/// Throws InputError for parts of different files.
void merge_as_variants(Snapshot& snapshot, const Keys& keys);
/// Takes a field away from the variants of a part, which then all follow the part's.
void drop_from_variants(Snapshot& snapshot, const Address& part, const PathStep& key);

}  // namespace furnish::editor
