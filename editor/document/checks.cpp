#include "document/checks.hpp"

#include "assets/measure/mesh_lint.hpp"
#include "inspection/audit/audit.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

std::string variant_step(const Database& database, const Problem& problem) {
  const Part* part = find_item(database.parts, problem.id, &Part::id);
  const Variant* variant = part != nullptr ? find_item(part->variants, problem.variant, &Variant::id) : nullptr;
  return variant != nullptr ? "variants[" + std::to_string(variant - part->variants.data()) + "]." : "";
}

Finding finding_of(const Database& database, const Problem& problem) {
  std::string field = problem.variant.empty() ? "" : variant_step(database, problem);
  if (problem.location) field += "locations[" + std::to_string(*problem.location) + "].";
  field += problem.field;
  if (field.ends_with('.')) field.pop_back();
  const Section section = problem.subject == Subject::kPart       ? Section::kParts
                          : problem.subject == Subject::kPlant    ? Section::kPlants
                          : problem.subject == Subject::kRoomType ? Section::kRoomTypes
                                                                  : Section::kShell;
  return {problem.severity, section, problem.id, std::move(field), problem.message};
}

/// With its part's name in place of an entity's id.
std::string by_name(const Scene& scene, const FurnishedRoom& furnished, std::string text, const std::string& id) {
  const Entity* entity = find_item(furnished.entities, id, &Entity::id);
  const std::size_t at = text.find(in_quotes(id));
  if (entity == nullptr || at == std::string::npos) return text;
  return text.replace(at, in_quotes(id).size(), scene.part(entity->part).part_id());
}

}  // namespace

void add_broken_promises(const Scene& scene, const FurnishedRoom& furnished, Findings& findings) {
  for (const Fault& fault : audit_room(scene, furnished, {false, false})) {
    std::string message = (fault.entity.empty() ? "" : in_quotes(fault.entity) + " ") + fault.detail;
    for (const std::string& id : {fault.entity, fault.other}) message = by_name(scene, furnished, message, id);
    findings.push_back({Severity::kWarning, Section::kRooms, fault.room, "pinned", message, fault.entity});
  }
}

const std::vector<Problem>& Checker::mesh_problems(const std::string& id, Database alone) {
  Linted& known = linted_[id];
  if (!(known.alone == alone)) {
    known.problems = lint_meshes(alone, meshes_);
    known.alone = std::move(alone);
  }
  return known.problems;
}

Findings Checker::check(const Preview& preview, std::uint64_t mesh_revision, const std::atomic<bool>& cancelled) {
  if (mesh_revision != mesh_revision_) linted_.clear();
  const Database& database = preview.compiled->database.database();
  if (mesh_revision != mesh_revision_ || !database_ || &database_->database() != &database) {
    database_.reset();
    mesh_revision_ = mesh_revision;
    of_database_.clear();
    const auto add = [&](const std::vector<Problem>& problems) {
      for (const Problem& problem : problems) of_database_.push_back(finding_of(database, problem));
    };
    add(lint(database));
    for (const Part& part : database.parts) {
      if (cancelled) return {};
      add(mesh_problems(part.id, {.file = database.file, .mesh_root = database.mesh_root, .parts = {part}}));
    }
    for (const Plant& plant : database.vegetation) {
      add(mesh_problems(plant.id, {.file = database.file, .mesh_root = database.mesh_root, .vegetation = {plant}}));
    }
    for (const ShellPiece& piece : database.shell) {
      add(mesh_problems(piece.id, {.file = database.file, .mesh_root = database.mesh_root, .shell = {piece}}));
    }
    database_ = preview.compiled->database;
  }
  Findings findings = preview.compiled->findings;
  findings.insert(findings.end(), preview.findings.begin(), preview.findings.end());
  findings.insert(findings.end(), of_database_.begin(), of_database_.end());
  for (const FurnishedRoom& furnished : preview.scene.rooms) {
    if (preview.request.is_editable() && !furnished.room.pinned.empty())
      add_broken_promises(preview.scene, furnished, findings);
  }
  std::ranges::stable_sort(findings, {}, &Finding::severity);
  return findings;
}

}  // namespace furnish::editor
