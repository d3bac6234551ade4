#include "inspection/audit/audit.hpp"

#include <unordered_map>
#include <unordered_set>

#include "geometry/random.hpp"
#include "inspection/audit/checks.hpp"
#include "model/checksum.hpp"
#include "model/error.hpp"

namespace furnish {
namespace inspection {

void Findings::add(Fault fault) {
  constexpr std::size_t kMostFaults = 1000;
  if (faults.size() == kMostFaults) throw GaveUp("the room has too many faults to list them all");
  fault.room = room_;
  faults.push_back(std::move(fault));
}

namespace {

void check_ids(const RoomView& view, Findings& findings) {
  // Hashes order them at a fraction of the cost of comparing ids, which begin alike.
  std::vector<std::pair<std::uint64_t, const Body*>> hashed;
  hashed.reserve(view.bodies.size());
  for (const Body& body : view.bodies) hashed.emplace_back(hash_text(body.entity->id), &body);
  std::sort(hashed.begin(), hashed.end(), [](const auto& a, const auto& b) {
    return std::tie(a.first, a.second->entity->id, a.second) < std::tie(b.first, b.second->entity->id, b.second);
  });
  for (std::size_t i = 1; i < hashed.size(); ++i) {
    const Body &first = *hashed[i - 1].second, &second = *hashed[i].second;
    if (hashed[i - 1].first == hashed[i].first && first.entity->id == second.entity->id)
      findings.add(FaultKind::kDuplicateId, second, first, "is the id of two entities");
  }
}

void check_stages(const RoomView& view, Findings& findings) {
  for (const Body& body : view.bodies) {
    const Body* parent = body.parent;
    if (parent && body.part->stage == Stage::kGameplay && parent->part->stage == Stage::kDecor && !parent->pinned())
      findings.add(FaultKind::kDecorParent, body, *parent, "is gameplay, but its parent is decor");
  }
}

void check_whole(const RoomView& view, Findings& findings) {
  std::vector<int> children(view.bodies.size());
  for (const Entity& entity : view.furnished.entities) {
    if (entity.parent != kNoParent) ++children[static_cast<std::size_t>(entity.parent)];
  }
  for (std::size_t i = 0; i < children.size(); ++i) {
    const int required = view.bodies[i].part->required;
    if (children[i] < required)
      findings.add(FaultKind::kIncomplete, view.bodies[i],
                   "has " + std::to_string(children[i]) + " of its " + std::to_string(required) + " required children");
  }
}

void compare_checksums(Checksums stored, Checksums actual, const std::string& room, std::vector<Fault>& faults) {
  const auto compare = [&](const std::string& field, std::uint64_t in_file, std::uint64_t computed) {
    if (in_file == 0 || in_file == computed) return;
    const std::string detail = field + " is " + hex_text(in_file) + ", but the contents give " + hex_text(computed);
    faults.push_back({.kind = FaultKind::kChecksum, .room = room, .detail = detail});
  };
  compare("checksum", stored.all, actual.all);
  compare("gameplay_checksum", stored.gameplay, actual.gameplay);
}

/// From the rooms' stored checksums, so that one edited room is one fault.
void check_scene_checksums(const Scene& scene, std::vector<Fault>& faults) {
  Scene total;
  FurnishedRoom sums;
  for (const FurnishedRoom& furnished : scene.rooms) {
    const bool is_blank = furnished.checksum == 0 || furnished.gameplay_checksum == 0;
    if (is_blank && (!scene.parts || malformation_of(scene, furnished))) return;
    const Checksums actual = is_blank ? checksums_of(furnished, *scene.parts) : Checksums{};
    sums.checksum = furnished.checksum != 0 ? furnished.checksum : actual.all;
    sums.gameplay_checksum = furnished.gameplay_checksum != 0 ? furnished.gameplay_checksum : actual.gameplay;
    account_for(total, sums);
  }
  compare_checksums({scene.checksum, scene.gameplay_checksum}, {total.checksum, total.gameplay_checksum}, {}, faults);
}

void check_ids_across_rooms(const Scene& scene, std::vector<Fault>& faults) {
  std::unordered_set<std::string_view> room_ids;
  std::unordered_map<std::string_view, std::pair<const Room*, bool>> owners;
  for (const FurnishedRoom& furnished : scene.rooms) {
    const Room& room = furnished.room;
    if (!room_ids.insert(room.id).second) {
      faults.push_back({.kind = FaultKind::kDuplicateId, .room = room.id, .detail = "two rooms have this id"});
      continue;
    }
    for (const Entity& entity : furnished.entities) {
      const auto [owner, pinned] = owners.try_emplace(entity.id, &room, entity.pinned).first->second;
      if (owner == &room) continue;
      const std::string detail = "is also an id in room " + in_quotes(owner->id);
      faults.push_back({FaultKind::kDuplicateId, room.id, entity.id, {}, detail, pinned || entity.pinned});
    }
  }
}

void check_promises(const RoomView& view, const AuditOptions& options, Findings& findings) {
  const TerrainIndex terrain(view);
  check_ids(view, findings);
  check_stages(view, findings);
  check_whole(view, findings);
  check_inside(view, findings);
  check_apart(view, findings);
  check_supported(view, terrain, findings);
  check_clear(view, findings);
  check_walkable(view, findings);
  check_tiles(view, findings);
  if (options.vegetation) check_plants(view, terrain, findings);
}

}  // namespace
}  // namespace inspection

std::vector<Fault> audit_room(const Scene& scene, const FurnishedRoom& furnished, const AuditOptions& options) {
  const std::string& id = furnished.room.id;
  if (const auto broken = inspection::malformation_of(scene, furnished))
    return {{FaultKind::kMalformed, id, broken->entity, {}, broken->detail}};
  inspection::Findings findings(id);
  try {
    inspection::check_promises(inspection::RoomView(scene, furnished, options.patience, options.plain_names), options,
                               findings);
  } catch (const inspection::GaveUp& cause) {
    findings.faults.push_back({.kind = FaultKind::kUnfinished, .room = id, .detail = cause.what()});
  }
  if (options.checksums && scene.parts && (furnished.checksum != 0 || furnished.gameplay_checksum != 0)) {
    inspection::compare_checksums({furnished.checksum, furnished.gameplay_checksum},
                                  checksums_of(furnished, *scene.parts), id, findings.faults);
  }
  return std::move(findings.faults);
}

std::vector<Fault> audit(const Scene& scene, const AuditOptions& options) {
  std::vector<Fault> faults;
  for (const FurnishedRoom& furnished : scene.rooms) {
    for (Fault& fault : audit_room(scene, furnished, options)) faults.push_back(std::move(fault));
  }
  inspection::check_ids_across_rooms(scene, faults);
  inspection::check_solvable(scene, faults);
  if (options.checksums) inspection::check_scene_checksums(scene, faults);
  return faults;
}

std::string describe(const Fault& fault) {
  std::string text = fault.room.empty() ? "" : "room " + in_quotes(fault.room) + ": ";
  text.append(name_of(fault.kind)).append(": ");
  if (!fault.entity.empty()) text += in_quotes(fault.entity) + " ";
  return text + fault.detail + (fault.pinned ? " (pinned)" : "");
}

}  // namespace furnish
