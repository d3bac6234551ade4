#include "document/checks.hpp"

#include "assets/measure/mesh_lint.hpp"
#include "inspection/audit/audit.hpp"
#include "inspection/lint/room_tags.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

Finding finding_of(const Database& database, const Problem& problem) {
  const Part* part = problem.variant.empty() ? nullptr : find_item(database.parts, problem.id, &Part::id);
  const Variant* variant = part != nullptr ? find_item(part->variants, problem.variant, &Variant::id) : nullptr;
  Path field;
  if (variant != nullptr) field = {"variants", static_cast<std::size_t>(variant - part->variants.data())};
  if (problem.location) field = field / "locations" / *problem.location;
  const Section section = problem.subject == Subject::kPart       ? Section::kParts
                          : problem.subject == Subject::kPlant    ? Section::kPlants
                          : problem.subject == Subject::kRoomType ? Section::kRoomTypes
                                                                  : Section::kShell;
  return {problem.severity, section, problem.id, field / path_of(problem.field), problem.message};
}

}  // namespace

void add_broken_promises(const Scene& scene, const FurnishedRoom& furnished, Findings& findings) {
  const AuditOptions options{.checksums = false, .vegetation = false, .plain_names = true};
  for (const Fault& fault : audit_room(scene, furnished, options)) {
    const Entity* entity = find_item(furnished.entities, fault.entity, &Entity::id);
    const std::string subject = entity != nullptr ? scene.part(entity->part).name + " " : "";
    findings.push_back(
        {Severity::kWarning, Section::kRooms, fault.room, {}, subject + fault.detail, fault.entity, true});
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
  Warnings unknown_tags;
  warn_of_unknown_room_tags(database, preview.compiled->layout, unknown_tags);
  for (const Diagnostic& warning : unknown_tags)
    findings.push_back(finding_from(Severity::kWarning, Section::kRooms, warning.entry.id, warning));
  for (const FurnishedRoom& furnished : preview.scene.rooms) {
    if (preview.request.is_editable() && !furnished.room.pinned.empty())
      add_broken_promises(preview.scene, furnished, findings);
  }
  std::ranges::stable_sort(findings, {}, &Finding::severity);
  return findings;
}

}  // namespace furnish::editor
