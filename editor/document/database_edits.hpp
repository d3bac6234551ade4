#pragma once

// Edits that touch more than one field. Each changes a copy of the snapshot, which Document::apply makes one step.

#include "assets/load/mesh_cache.hpp"
#include "document/snapshot.hpp"
#include "model/error.hpp"
#include "model/tags.hpp"

namespace furnish::editor {

using Keys = std::vector<std::string>;

/// `wanted`, or that with a number, so that no other entry has it.
std::string unused_id(const Snapshot& snapshot, Section section, const std::string& wanted);

/// Appends `fields` to the file's list, under an unused id, which it returns.
std::string add_entry(Snapshot& snapshot, Section section, const std::string& file, const std::string& id,
                      const Value& fields);
/// Each copy follows its original. A room's copy lies beside the other rooms. Returns the copies' ids.
Keys duplicate_entries(Snapshot& snapshot, Section section, const Keys& keys);
void delete_entries(Snapshot& snapshot, Section section, const Keys& keys);
/// Rules, locations and pins follow a part's new id, and tags a room type's. Throws InputError for an id that cannot
/// be.
void rename_entry(Snapshot& snapshot, Section section, const std::string& key, const std::string& id);

/// The kinds of room that are no corridors. A corridor with no type asks for every part that does not name these.
Tags chamber_kinds();
/// A part that means in `file` what it would mean in a file with no `defaults`.
Value free_of_defaults(const Snapshot& snapshot, const std::string& file, Value part);

/// A part or a plant for each model file, named after it. Returns their ids.
Keys add_models(Snapshot& snapshot, Section section, const std::string& file, const std::vector<std::string>& models);
/// Also drops the bounds and boxes, which were the old mesh's. `model` is an absolute path, or empty.
void set_mesh(Snapshot& snapshot, const Address& holder, const std::string& model);

/// Stores the bounds, boxes and hash of these parts' or plants' meshes, as `furnish build` does.
/// Returns the meshes that did not load.
std::vector<Diagnostic> measure_meshes(Snapshot& snapshot, Section section, const Keys& keys, MeshCache& meshes);

/// Makes the root include a file, which is started empty unless it `exists`.
void add_include(Snapshot& snapshot, const std::string& path, bool exists);
void drop_include(Snapshot& snapshot, const std::string& path);
/// Moves the root file, and with it the included files below its folder, keeping every path in them true.
/// Returns the new paths.
std::vector<std::string> move_database(Snapshot& snapshot, const std::string& path);
void move_layout(Snapshot& snapshot, const std::string& path);

/// What a field of `holder` means: its own value, else its part's for a variant, else the file's default for a part.
const Value& inherited(const Snapshot& snapshot, const Address& holder, const Path& key);
/// Sets `key` of `holder`. An inherited object or list that `key` leads into is first copied, or the rest would be
/// lost.
void set_field(Snapshot& snapshot, const Address& holder, const Path& key, const Value& value);

}  // namespace furnish::editor
