#pragma once

// Release 0.1 measured an FBX in the file's own axes, and stood it up with `up`. Such entries are turned to the axes
// that engines import the model in, and then stand and face as they did.

#include "assets/load/mesh_cache.hpp"
#include "formats/database/database_reader.hpp"

namespace furnish {

/// Whether it may be such an entry that would fall over. Opens no file.
bool may_lie_in_fbx_axes(const Model& model);

/// Turns those of one file's entries that need it, and counts them. Models that do not load are passed over.
std::size_t turn_fbx_entries(Json& root, const DatabaseFile& file, const std::string& mesh_root, MeshCache& meshes);

}  // namespace furnish
