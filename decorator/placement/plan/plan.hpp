#pragma once

// All that ties rooms together, decided before any is furnished. It never reads a room's own seed.

#include "model/error.hpp"
#include "model/trace.hpp"
#include "placement/catalog/catalog.hpp"
#include "placement/plan/dungeon_map.hpp"

namespace furnish::placement {

/// How many of a part with a wide limit a room may hold, pins and demands included.
struct Share {
  PartIndex part = 0;
  int count = 0;
};

/// Where a part's share is, or belongs, in a list that is in the order of the parts.
auto find_share(auto& shares, PartIndex part) { return std::ranges::lower_bound(shares, part, {}, &Share::part); }

/// An entity that the plan needs from a room. The plan has tried it there, and the room repeats the try.
struct Demand {
  PartIndex part = 0;
  int wanted = 1;           ///< what a pattern that is laid only once should aim for
  std::vector<Share> left;  ///< of the wide limits of gameplay parts, which may be brought along
  std::string unlocks;
  std::optional<std::size_t> note;  ///< which of the room's it answers
};

/// A pinned key that names no lock, and the lock that the plan has found for it.
struct PinnedKey {
  std::size_t pin = 0;
  std::string unlocks;
};

enum class TypeCause : std::uint8_t { kDrawn, kNamed, kAtLeast, kWanted, kNoted };

struct RoomPlan {
  const RoomType* type = nullptr;
  TypeCause cause = TypeCause::kDrawn;
  std::optional<std::size_t> serves;        ///< a neighbour whose `near` it meets
  std::optional<std::size_t> served_by;     ///< the neighbour that meets its own
  std::vector<const RoomType*> neighbours;  ///< the type of each, or null; only where some type minds them
  bool is_behind_keyless_lock = false;
  std::vector<PinnedKey> pinned_keys;
  std::vector<Demand> demands;
  std::vector<Share> shares;
  Tags context;  ///< added to the room's own
};

struct Plan {
  std::uint64_t seed = 0;
  Settings settings;
  std::vector<RoomPlan> rooms;  ///< as in the layout
  DungeonMap map;
  std::vector<KeyTrace> keys;  ///< in the order in which a player can take them
  std::vector<Unmet> unmet;
};

inline InputError room_error(const Layout& layout, const Room& room, std::string field, std::string cause) {
  return InputError({layout.file, {"room", room.id}, std::move(field), std::move(cause)});
}

Plan draw_plan(const Catalog& catalog, const Layout& layout, std::uint64_t seed, const Settings& settings,
               const Tags& context);

/// The indices of the layout's rooms in an order that only `key` and their ids decide.
std::vector<std::size_t> seeded_order(const Layout& layout, std::uint64_t key);

}  // namespace furnish::placement
