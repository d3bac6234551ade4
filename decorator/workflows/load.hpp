#pragma once

// Inputs as the command and the editor take them: by path, ready to generate from. All throw InputError.

#include "maps/recognise.hpp"
#include "model/error.hpp"
#include "model/scene.hpp"

namespace furnish {

struct DatabaseSource {
  std::string file;                           ///< empty for the stock database
  std::string mesh_root;                      ///< empty for the database's own
  std::vector<std::string>* files = nullptr;  ///< gets each of its files that is read
};

/// As its files have it, with the mesh root applied: bounds may be missing. The only meshes that it
/// opens are FBX files with `up: "z"`, for workflows/fbx_axes.hpp.
Database open_database(const DatabaseSource& source, Warnings& warnings);

/// open_database, then measures the parts and plants that have a mesh but no bounds. Loads no other mesh.
Database load_database(const DatabaseSource& source, Warnings& warnings);

/// A layout or any other tool's map, told by its content, with its terrain meshes loaded. `account` is that of
/// layout_from_any. The meshes are among `options.linked_files`.
Layout load_layout(const std::string& file, const MapOptions& options, Warnings& warnings,
                   std::string* account = nullptr);

/// A scene whose `mesh_root` is a folder that can be opened from here: `mesh_root` where that is not empty.
Scene load_scene(const std::string& file, const std::string& mesh_root, Warnings& warnings);

/// The room with this id. The error names `layout.file` and the nearest id.
std::size_t room_index(const Layout& layout, std::string_view id);

}  // namespace furnish
