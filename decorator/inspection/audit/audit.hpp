#pragma once

// Judges a scene against the promises, from the scene alone. It shares no test with placement, so that a mistake in
// one shows in the other. docs/checking.md gives each fault's exact meaning.

#include "model/scene.hpp"

namespace furnish {

enum class FaultKind : std::uint8_t {
  kMalformed,  ///< nothing more is judged in such a room
  kDuplicateId,
  kChecksum,
  kOutside,
  kOverlap,
  kMargin,
  kFloating,
  kSunken,
  kDecorParent,
  kDoorway,
  kKeepOut,
  kClearCenter,
  kCut,
  kAccessBlocked,
  kUnreachable,
  kPlantAdrift,
  kPlantBlocked,
  kPlantSpacing,
  kUnfinished,  ///< the room has too many faults, or is too intricate, to be judged to the end
  kMesh,        ///< left to callers that have the triangles
  kIncomplete,
  kCovered,
  kDoorSides,
  kNoKey,
  kOutOfReach,
};

constexpr Names<25> names_of(FaultKind /*unused*/) {
  return {"malformed",   "duplicate_id", "checksum",      "outside",       "overlap",      "margin", "floating",
          "sunken",      "decor_parent", "doorway",       "keep_out",      "clear_center", "cut",    "access_blocked",
          "unreachable", "plant_adrift", "plant_blocked", "plant_spacing", "unfinished",   "mesh",   "incomplete",
          "covered",     "door_sides",   "no_key",        "out_of_reach"};
}

struct Fault {
  FaultKind kind = FaultKind::kMalformed;
  std::string room;     ///< empty for a fault of the whole scene
  std::string entity;   ///< an entity's id or a plant's name; empty for a fault of the whole room
  std::string other;    ///< the second entity, where two are involved
  std::string detail;   ///< what is wrong, to follow the entity's name: `hangs 0.2 m below the ceiling`
  bool pinned = false;  ///< the doing of pins, which are placed as given
  bool operator==(const Fault&) const = default;
};

struct AuditOptions {
  bool checksums = true;  ///< a stored checksum of zero is a placeholder, and is never compared
  bool vegetation = true;
  /// Steps of work after which a room is given up as kUnfinished; each entity and instance adds an allowance.
  std::int64_t patience = 400'000'000;
  /// For one who sees the room and not its file, a detail says `chair` and `door 1`, not `"r1/chair/0"` and `doors[0]`.
  bool plain_names = false;
};

/// Every room's faults in the scene's order, then those of the scene as a whole. Any scene is safe to pass.
std::vector<Fault> audit(const Scene& scene, const AuditOptions& options = {});

/// Reads only the scene's settings and parts, so the room need not be stored in it. Safe on any number of threads.
std::vector<Fault> audit_room(const Scene& scene, const FurnishedRoom& furnished, const AuditOptions& options = {});

/// One line: `room "r1": overlap: "r1/bed/0" overlaps "r1/chest/0" by 0.12 m`.
std::string describe(const Fault& fault);

}  // namespace furnish
