#include "assets/measure/mesh_lint.hpp"

#include <set>

#include "assets/load/load_mesh.hpp"
#include "assets/measure/boxes.hpp"
#include "assets/measure/contact.hpp"
#include "assets/measure/measure.hpp"

namespace furnish {
namespace {

class MeshLinter {
 public:
  MeshLinter(const Database& database, MeshCache& meshes) : database_(database), meshes_(meshes) {}

  std::vector<Problem> run() {
    for (const Part& part : database_.parts) {
      about_ = {.subject = Subject::kPart, .file = part.file, .id = part.id};
      if (part.variants.empty()) lint_look(part.look);
      for (const Variant& variant : part.variants) {
        about_.variant = variant.id;
        lint_look(variant.look);
      }
    }
    for (const Plant& plant : database_.vegetation) {
      about_ = {.subject = Subject::kPlant, .file = plant.file, .id = plant.id};
      lint_model(plant);
    }
    for (const ShellPiece& piece : database_.shell) {
      about_ = {.subject = Subject::kShellPiece, .file = piece.file, .id = piece.id};
      lint_model(piece);
    }
    sort_problems(problems_);
    return std::move(problems_);
  }

 private:
  Problem& report(ProblemKind kind, Severity severity, std::string field, std::string message) {
    Problem& problem = problems_.emplace_back(about_);
    problem.kind = kind;
    problem.severity = severity;
    problem.field = std::move(field);
    problem.message = std::move(message);
    return problem;
  }

  /// The mesh, when it loads and the bounds are true to it.
  std::shared_ptr<const Mesh> lint_model(const Model& model) {
    if (model.mesh.empty()) return nullptr;
    const std::string file = mesh_file(database_.mesh_root, model.mesh);
    std::shared_ptr<const Mesh> mesh;
    try {
      mesh = meshes_.get(file);
      if (!model.mesh_hash.empty() && model.mesh_hash != mesh_hash(file)) {
        report(ProblemKind::kStaleBounds, Severity::kWarning, "bounds",
               "are stale: " + in_quotes(model.mesh) + " has changed since it was measured; run `furnish build`");
        return nullptr;
      }
    } catch (const InputError& error) {
      report(ProblemKind::kMissingMesh, Severity::kError, "mesh", error.what());
      return nullptr;
    }
    if (warned_.insert(file).second) {
      for (const Diagnostic& note : mesh->warnings) report(ProblemKind::kMesh, Severity::kNote, "mesh", note.text());
    }
    if (model.bounds && !boxes_enclose({*model.bounds}, *mesh, kEnclosureTolerance / model.scale.max)) {
      report(ProblemKind::kStaleBounds, Severity::kWarning, "bounds",
             "are stale: " + in_quotes(model.mesh) + " reaches outside them; run `furnish build`");
      return nullptr;
    }
    return mesh;
  }

  void lint_look(const Look& look) {
    const auto mesh = lint_model(look);
    if (!mesh) return;
    if (!look.boxes.empty() && !boxes_enclose(look.boxes, *mesh, kEnclosureTolerance / look.scale.max)) {
      report(ProblemKind::kStaleBounds, Severity::kWarning, "boxes",
             "leave out some of " + in_quotes(look.mesh) + "; run `furnish build`");
    }
    if (!look.locations.empty()) lint_surfaces(look, Solid(*mesh));
  }

  void lint_surfaces(const Look& look, const Solid& solid) {
    const Transform scaled{.scale = look.scale.max};
    const auto height = look.up == Up::kZ ? &Vec3::z : &Vec3::y;
    for (std::size_t i = 0; i < look.locations.size(); ++i) {
      const Location& location = look.locations[i];
      if (location.mount != Mount::kSurface) continue;
      const double small_child = 0.1 / look.scale.max;
      const Vec3 size = location.size.value_or(Vec3{small_child, 0, small_child});
      const Vec3 half = (look.up == Up::kZ ? Vec3{size.x, size.z, 0} : Vec3{size.x, 0, size.z}) * 0.5;
      Vec3 spot = location.position;
      spot.*height = std::min(spot.*height, solid.tree.bounds().max.*height);  // as placement lowers it
      if (holds_up({solid, scaled}, {spot - half, spot + half}, scaled, look.up)) continue;
      report(ProblemKind::kMesh, Severity::kWarning, "position",
             "has no surface of " + in_quotes(look.mesh) + " right under it, so a child would float or sink")
          .location = i;
    }
  }

  const Database& database_;
  MeshCache& meshes_;
  Problem about_;
  std::set<std::string> warned_;
  std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> lint_meshes(const Database& database, MeshCache& meshes) {
  return MeshLinter(database, meshes).run();
}

}  // namespace furnish
