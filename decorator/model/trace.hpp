#pragma once

// Why a room looks as it does: what placement reports to anyone who asks.

#include <map>

#include "model/room_query.hpp"
#include "model/scene.hpp"

namespace furnish {

/// Why a candidate, or one pose of it, came to nothing.
enum class RejectReason : std::uint8_t {
  kContext,  ///< the room's kind, context or progress does not suit it
  kRoll,     ///< its frequency
  kLimit,    ///< a limit, or the room's share of one
  kFull,     ///< the room's fill or density was met first
  kNoPlace,  ///< the room has no such place: no wall long enough, no height to hang at
  kRule,     ///< an arranging rule, or the lack of its target
  kSize,     ///< too large for its location
  kSupport,  ///< off its parent, or on ground too uneven
  kWall,     ///< through a wall, a column, the floor or the ceiling
  kDoorway,  ///< in a door's zone
  kKeepOut,  ///< in a keep-out area or the clear centre
  kWindow,   ///< in front of a window
  kOverlap,  ///< in another part, or within a margin
  kAccess,   ///< its own access is blocked, or it blocks another's
  kWalkway,  ///< it would cut the walker off
  kVeto,     ///< the host said no
  kZone,     ///< out of its zone
  kRoute,    ///< on a way between doors or zones
  kView,     ///< in the view that a `seen` part keeps open
  kMember,   ///< a required child found no place
};

constexpr Names<20> names_of(RejectReason /*unused*/) {
  return {"context",  "roll",   "limit",   "full",   "no place", "rule", "size", "support", "wall", "doorway",
          "keep-out", "window", "overlap", "access", "walkway",  "veto", "zone", "route",   "view", "member"};
}

struct CandidateTrace {
  std::string part;
  int placed = 0;
  std::array<int, names_of(RejectReason{}).size()> rejections{};  ///< by RejectReason
  std::map<std::string, int> failed_members;  ///< how often each required location stopped it: "location 2 (seat)"
};

struct QueryTrace {
  std::string asker;  ///< empty for the room; else "zone 1", "table, location 2" or "the room, location 0"
  Tags tags;
  std::vector<CandidateTrace> candidates;
  enum Source : std::uint8_t { kRoom, kZone, kLocation } source = kRoom;
};

struct RejectedPose {
  std::uint32_t part = 0;  ///< into the scene's parts
  Transform transform;
  RejectReason reason = RejectReason::kOverlap;
};

struct RoomTrace {
  std::vector<RoomQuery> asked;  ///< by the room, then by each zone; a type's `focus` is among the `queries`
  std::vector<QueryTrace> queries;
  std::vector<RejectedPose> rejected;
  std::vector<std::string> reasons;  ///< a phrase for each entity of the room: why it is there
  std::string type_reason;           ///< a sentence on why the room has its type, or has none
};

/// A lock, and the key that the plan has for it.
struct KeyTrace {
  std::string lock;
  std::size_t door_room = 0, door = 0;  ///< where a player first meets it, by the layout's indices
  bool is_met = true;                   ///< false where only a secret door leads there, or nothing does
  std::string part;                     ///< empty when it has no key
  std::size_t key_room = 0;
  enum Source : std::uint8_t { kPlaced, kPinned, kNoted } source = kPlaced;
};

}  // namespace furnish
