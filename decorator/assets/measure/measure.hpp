#pragma once

// From meshes to the numbers that placement needs.

#include <string>
#include <vector>

#include "assets/load/mesh_cache.hpp"
#include "model/layout.hpp"

namespace furnish {

/// Grown to whole tenths of a millimetre, as databases store boxes.
Box rounded_outward(const Box& box);

/// Sixteen hexadecimal digits for a model file's content. Line endings do not count in text formats, and the
/// buffers of a .gltf do count. Throws InputError when the file cannot be read.
std::string mesh_hash(const std::string& file);

/// Gives bounds to each look, plant and shell piece that has a mesh but none. With all bounds stored, it opens no file.
/// Throws InputError naming the database, the part and the mesh.
void measure_missing_bounds(Database& database, MeshCache& meshes);

/// The same for one of them, which stays without bounds when its mesh does not load.
void try_to_measure(Model& model, const std::string& mesh_root, MeshCache& meshes);

/// Loads each `terrain` that names a mesh, relative to the layout's file. Throws InputError naming the room.
void load_terrain(Layout& layout, MeshCache& meshes);

}  // namespace furnish
