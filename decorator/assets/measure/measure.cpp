#include "assets/measure/measure.hpp"

#include "assets/clip.hpp"
#include "assets/load/file_search.hpp"
#include "assets/load/load_mesh.hpp"
#include "assets/measure/openings.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "geometry/random.hpp"
#include "model/checksum.hpp"
#include "model/origin.hpp"

namespace furnish {
namespace {

constexpr double kBoundsSteps = 1e4;

/// Models hold floats, in which 0.8 is 0.80000001: that much is noise, and must not round to 0.8001.
double rounded_up(double value) {
  const double noise = std::min(1e-6 + 2e-7 * std::abs(value), 1e-5);
  return std::ceil((value - noise) * kBoundsSteps) / kBoundsSteps + 0.0;
}

/// The .bin files that a .gltf keeps its geometry in.
std::vector<std::string> buffers_of(std::string_view gltf, const std::string& file) {
  std::vector<std::string> buffers;
  for (std::size_t end = 0; (end = gltf.find(".bin\"", end)) != std::string_view::npos; end += 4) {
    const std::size_t start = gltf.rfind('"', end) + 1;
    std::string found = find_companion(file, gltf.substr(start, end + 4 - start));
    if (!found.empty()) buffers.push_back(std::move(found));
  }
  return buffers;
}

void measure_model(Model& model, const std::string& mesh_root, MeshCache& meshes, const Origin& origin) {
  if (model.bounds || model.mesh.empty()) return;
  try {
    model.bounds = rounded_outward(meshes.get(mesh_file(mesh_root, model.mesh))->bounds);
  } catch (const InputError& error) {
    throw InputError(origin.diagnostic("mesh", error.what()));
  }
}

}  // namespace

Box rounded_outward(const Box& box) {
  Box rounded;
  for (const auto axis : kAxes) {
    rounded.min.*axis = 0.0 - rounded_up(-(box.min.*axis));
    rounded.max.*axis = rounded_up(box.max.*axis);
  }
  return rounded;
}

std::string mesh_hash(const std::string& file) {
  std::string bytes = read_file(file);
  // Version control tells text from binary by the same test before it changes line endings.
  if (bytes.find('\0') == std::string::npos) std::erase(bytes, '\r');
  std::uint64_t hash = hash_text(bytes);
  if (model_format(file) == "gltf") {
    for (const std::string& buffer : buffers_of(bytes, file)) hash = mix(hash, read_file(buffer));
  }
  return hex_text(hash);
}

void measure_missing_bounds(Database& database, MeshCache& meshes) {
  for (Part& part : database.parts) {
    for_each_look(part, [&](const std::string& name, Look& look) {
      measure_model(look, database.mesh_root, meshes, {part.file, "part", name});
    });
  }
  for (Plant& plant : database.vegetation) {
    measure_model(plant, database.mesh_root, meshes, {plant.file, "plant", plant.id});
  }
  for (ShellPiece& piece : database.shell) {
    if (piece.bounds) continue;
    measure_model(piece, database.mesh_root, meshes, {piece.file, "shell piece", piece.id});
    if (!piece.opening) piece.opening = measured_opening(*meshes.get(mesh_file(database.mesh_root, piece.mesh)), piece);
  }
}

void try_to_measure(Model& model, const std::string& mesh_root, MeshCache& meshes) {
  try {
    measure_model(model, mesh_root, meshes, {});
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): lint_meshes reports it
  }
}

void load_terrain(Layout& layout, MeshCache& meshes) {
  std::map<std::string, std::shared_ptr<const TerrainMesh>> shapes;
  for (Room& room : layout.rooms) {
    for (Terrain& terrain : room.terrain) {
      if (terrain.shape || terrain.mesh.empty()) continue;
      std::shared_ptr<const TerrainMesh>& shape = shapes[terrain.mesh];
      try {
        if (!shape) {
          const auto mesh = meshes.get(mesh_file(folder_of(layout.file), terrain.mesh));
          shape = std::make_shared<TerrainMesh>(TerrainMesh{mesh->positions, mesh->triangles});
        }
      } catch (const InputError& error) {
        throw InputError(Diagnostic{layout.file, {"room", room.id}, "terrain", error.what()});
      }
      terrain.shape = shape;
    }
  }
}

}  // namespace furnish
