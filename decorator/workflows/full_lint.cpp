#include "workflows/full_lint.hpp"

#include <set>

#include "assets/load_mesh.hpp"
#include "assets/measure.hpp"
#include "assets/mesh_lint.hpp"

namespace furnish {
namespace {

Problem problem_of(MeshProblem found, const Database& database) {
  const std::size_t colon = found.name.find(':');
  const bool is_plant = std::any_of(database.vegetation.begin(), database.vegetation.end(),
                                    [&](const Plant& plant) { return plant.id == found.name; });
  const bool stale = found.kind == MeshProblem::Kind::kStale;
  const ProblemKind unusable =
      found.kind == MeshProblem::Kind::kMissing ? ProblemKind::kMissingMesh : ProblemKind::kMesh;
  return {.kind = stale ? ProblemKind::kStaleBounds : unusable,
          .severity = stale ? Severity::kWarning : Severity::kError,
          .subject = is_plant ? Subject::kPlant : Subject::kPart,
          .file = std::move(found.file),
          .id = found.name.substr(0, colon),
          .variant = colon == std::string::npos ? "" : found.name.substr(colon + 1),
          .field = stale ? "bounds" : "mesh",
          .message = std::move(found.message)};
}

}  // namespace

std::vector<Problem> lint_with_meshes(Database database, MeshCache& meshes) {
  std::vector<Problem> problems;
  std::set<std::string> at_fault;
  for (MeshProblem& found : lint_meshes(database, meshes)) {
    at_fault.insert(found.name);
    problems.push_back(problem_of(std::move(found), database));
  }
  const auto measure = [&](const std::string& name, Model& model) {
    if (model.bounds || model.mesh.empty() || at_fault.contains(name)) return;
    model.bounds = rounded_outward(meshes.get(mesh_file(database.mesh_root, model.mesh))->bounds);
  };
  for (Part& part : database.parts) for_each_look(part, measure);
  for (Plant& plant : database.vegetation) measure(plant.id, plant);
  for (Problem& problem : lint(database)) problems.push_back(std::move(problem));
  sort_problems(problems);
  return problems;
}

}  // namespace furnish
