#include "workflows/load.hpp"

#include <nlohmann/json.hpp>

#include "assets/load/load_mesh.hpp"
#include "assets/measure/measure.hpp"
#include "formats/database/database_reader.hpp"
#include "formats/paths.hpp"
#include "formats/scene/scene_reader.hpp"
#include "workflows/fbx_axes.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

std::string existing_mesh_root(const std::string& folder) {
  if (!is_folder(folder)) throw InputError(folder, "the mesh root is not a folder");
  return folder;
}

/// Reads it again as `furnish build` would leave it, when that would stand an FBX up.
void stand_fbx_models_up(Database& database, const std::vector<DatabaseFile>& files) {
  bool is_doubtful = false;
  for_each_model(database, [&](const Model& model) { is_doubtful = is_doubtful || may_lie_in_fbx_axes(model); });
  if (!is_doubtful) return;
  MeshCache meshes;
  std::map<std::string, std::string> turned;
  for (const DatabaseFile& file : files) {
    const JsonDocument document = parse_json(read_file(file.path), file.path);
    if (turn_fbx_entries(*document.root, file, database.mesh_root, meshes) > 0)
      turned[file.path] = document.root->dump();
  }
  if (turned.empty()) return;
  Warnings repeated;
  const std::string mesh_root = database.mesh_root;
  database =
      read_database(files.front().path, repeated,
                    {[&](const std::string& path) { return turned.contains(path) ? turned[path] : read_file(path); }});
  database.mesh_root = mesh_root;
}

}  // namespace

Database open_database(const DatabaseSource& source, Warnings& warnings) {
  std::vector<DatabaseFile> files;
  Database database =
      read_database(source.file.empty() ? stock_database_path() : source.file, warnings, {.files = &files});
  if (!source.mesh_root.empty()) database.mesh_root = existing_mesh_root(source.mesh_root);
  stand_fbx_models_up(database, files);
  if (source.files != nullptr) {
    for (const DatabaseFile& file : files) source.files->push_back(file.path);
  }
  return database;
}

Database load_database(const DatabaseSource& source, Warnings& warnings) {
  Database database = open_database(source, warnings);
  MeshCache meshes;
  measure_missing_bounds(database, meshes);
  return database;
}

Layout load_layout(const std::string& file, const MapOptions& options, Warnings& warnings, std::string* account) {
  Layout layout = layout_from_any(read_file(file), file, options, warnings, account);
  MeshCache meshes;
  load_terrain(layout, meshes);
  if (options.linked_files == nullptr) return layout;
  for (const Room& room : layout.rooms) {
    for (const Terrain& terrain : room.terrain) {
      if (!terrain.mesh.empty()) options.linked_files->push_back(mesh_file(folder_of(file), terrain.mesh));
    }
  }
  return layout;
}

Scene load_scene(const std::string& file, const std::string& mesh_root, Warnings& warnings) {
  Scene scene = read_scene(file, warnings);
  if (!mesh_root.empty()) scene.mesh_root = existing_mesh_root(mesh_root);
  return scene;
}

std::size_t room_index(const Layout& layout, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Room& room : layout.rooms) {
    if (room.id == id) return ids.size();
    ids.push_back(room.id);
  }
  std::string hint = did_you_mean(id, ids);
  if (hint.empty() && !ids.empty()) hint = "; its rooms are " + quoted_list({ids.begin(), ids.end()}, "and");
  throw InputError(layout.file, "there is no room " + in_quotes(id) + hint);
}

}  // namespace furnish
