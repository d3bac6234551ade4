#include "workflows/build.hpp"

#include <nlohmann/json.hpp>

#include "assets/load/load_mesh.hpp"
#include "assets/measure/boxes.hpp"
#include "assets/measure/measure.hpp"
#include "assets/measure/mesh_lint.hpp"
#include "assets/measure/openings.hpp"
#include "formats/json/json_edits.hpp"
#include "formats/json/json_patch.hpp"
#include "workflows/fbx_axes.hpp"

namespace furnish {
namespace {

/// Measures the entries of one file.
class EntryMeasurer {
 public:
  EntryMeasurer(const DatabaseFile& file, const std::string& mesh_root, MeshCache& meshes, BuildReport& report)
      : file_(file), mesh_root_(mesh_root), meshes_(meshes), report_(report) {}

  void measure_part(Json& entry, const Json* defaults) {
    const Part part = read_part(entry, defaults, file_, repeated_);
    measure_look(entry, part.look, {"part", part.id});
    const std::vector<Json*> variants = entries_in(entry, "variants");
    for (std::size_t i = 0; i < std::min(variants.size(), part.variants.size()); ++i) {
      const Variant& variant = part.variants[i];
      if (find_field(*variants[i], "mesh") == nullptr) continue;
      measure_look(*variants[i], variant.look, {"part", look_name(part.id, variant.id)});
    }
  }

  void measure_plant(Json& entry) {
    const Plant plant = read_plant(entry, file_, repeated_);
    measure(entry, plant, {"plant", plant.id}, [](const Mesh& /*mesh*/, const std::string& /*hash*/) {});
  }

  /// An `opening` that is there may be the user's own: it stays until the mesh changes.
  void measure_piece(Json& entry) {
    const ShellPiece piece = read_shell_piece(entry, file_, repeated_);
    measure(entry, piece, {"shell piece", piece.id}, [&](const Mesh& mesh, const std::string& hash) {
      if (piece.opening && (piece.mesh_hash.empty() || piece.mesh_hash == hash)) return;
      if (const std::optional<Box> opening = measured_opening(mesh, piece)) {
        set_field(entry, "opening", box_json(*opening));
      } else {
        erase_field(entry, "opening");
      }
    });
  }

 private:
  void measure_look(Json& entry, const Look& look, const EntryName& subject) {
    measure(entry, look, subject,
            [&](const Mesh& mesh, const std::string& hash) { store_boxes(entry, look, mesh, hash); });
  }

  void measure(Json& entry, const Model& model, const EntryName& subject,
               const std::function<void(const Mesh&, const std::string& hash)>& store_the_rest) {
    if (model.mesh.empty()) return;
    const std::string file = mesh_file(mesh_root_, model.mesh);
    try {
      const auto mesh = meshes_.get(file);
      const std::string hash = mesh_hash(file);
      const Json before = entry;
      set_field(entry, "bounds", box_json(rounded_outward(mesh->bounds)));
      store_the_rest(*mesh, hash);
      set_field(entry, "mesh_hash", hash);
      ++report_.measured;
      if (entry != before) ++report_.changed;
    } catch (const InputError& error) {
      report_.failures.push_back({file_.path, subject, "mesh", error.what()});
    }
  }

  /// Boxes that are there, or an empty list, may be the user's own: they stay until the mesh changes or outgrows them.
  static void store_boxes(Json& entry, const Look& look, const Mesh& mesh, const std::string& hash) {
    const bool has_own = find_field(entry, "boxes") != nullptr;
    if (has_own && look.boxes.empty()) return;
    const bool same_mesh = look.mesh_hash.empty() || look.mesh_hash == hash;
    if (has_own && same_mesh && boxes_enclose(look.boxes, mesh, kEnclosureTolerance / look.scale.max)) return;

    Json boxes = Json::array();
    for (const Box& box : fit_boxes(mesh, look.scale.max, look.up)) boxes.push_back(box_json(box));
    if (boxes.empty()) {
      erase_field(entry, "boxes");
    } else {
      set_field(entry, "boxes", std::move(boxes));
    }
  }

  const DatabaseFile& file_;
  const std::string& mesh_root_;
  MeshCache& meshes_;
  BuildReport& report_;
  Warnings repeated_;  // whoever read the whole database has had these
};

}  // namespace

bool measure_entries(Json& root, const DatabaseFile& file, const std::string& mesh_root, MeshCache& meshes,
                     BuildReport& report) {
  const std::size_t changed_before = report.changed;
  const bool turned = turn_fbx_entries(root, file, mesh_root, meshes) > 0;
  EntryMeasurer measurer(file, mesh_root, meshes, report);
  for (Json* entry : entries_in(root, "parts")) measurer.measure_part(*entry, find_field(root, "defaults"));
  for (Json* entry : entries_in(root, "vegetation")) measurer.measure_plant(*entry);
  for (Json* entry : entries_in(root, "shell")) measurer.measure_piece(*entry);
  return turned || report.changed > changed_before;
}

std::string updated_text(const std::string& file, const std::string& bytes, const Json& wanted, Warnings& warnings) {
  std::string text = patched_json(bytes, wanted);
  if (drops_comments(bytes, text))
    warnings.push_back({.file = file, .cause = "a comment goes with a value that is replaced"});
  return text;
}

BuildPlan plan_build(const DatabaseSource& source, MeshCache& meshes) {
  BuildPlan plan;
  std::vector<DatabaseFile> files;
  const Database database = read_database(source.file, plan.report.warnings, {.files = &files});
  const std::string& mesh_root = source.mesh_root.empty() ? database.mesh_root : source.mesh_root;
  for (const DatabaseFile& file : files) {
    const std::string bytes = read_file(file.path);
    const JsonDocument document = parse_json(bytes, file.path);
    if (!measure_entries(*document.root, file, mesh_root, meshes, plan.report)) continue;
    plan.changes.push_back({file.path, updated_text(file.path, bytes, *document.root, plan.report.warnings)});
  }
  return plan;
}

void write_changes(const std::vector<FileChange>& changes) {
  for (const FileChange& change : changes) write_file(change.path, change.text, Durability::kSynced);
}

}  // namespace furnish
