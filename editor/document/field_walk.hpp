#pragma once

// Finds texts in a snapshot by what model/fields declares of them, so that an edit need not know their keys.

#include <functional>

#include "document/snapshot.hpp"
#include "model/fields/field_spec.hpp"
#include "model/tags.hpp"

namespace furnish::editor {

/// Gives what a text of that field should become.
using TextChange = std::function<std::string(const FieldSpec& field, const std::string& text)>;

/// The root of a database's file or of a layout, with each text of a declared field passed through `change`.
Value with_texts(const Value& root, bool is_layout, const TextChange& change);
/// The same, in every file.
void change_texts(Snapshot& snapshot, const TextChange& change);

/// Every tag that anything carries, asks for, requires or draws, and the ids of the room types.
Tags known_tags(const Snapshot& snapshot);

/// Of a part's or a variant's field, by its key; fields::kUndeclared when the format has none.
const FieldSpec& part_field_spec(const PathStep& key);
/// What a part's field is where no file has a default for it; absent when no value can say that.
Value plain_value_of(const PathStep& key);
bool is_list_of_records(const PathStep& key);
/// Whether a path from a part leads to the field that says which kind of rule a rule is.
bool is_kind_of_rule(const Path& key);
/// The keys that a variant may hold.
std::vector<std::string> variant_keys();
/// Whether a variant that lacks this key takes its part's.
bool is_inherited_by_variants(const PathStep& key);

}  // namespace furnish::editor
