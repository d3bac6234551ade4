#pragma once

// Every random stream is keyed by what it is for, so that drawing more from one never shifts another.

#include "geometry/random.hpp"
#include "model/layout.hpp"

namespace furnish::placement {

/// The numbers are part of what a seed yields.
enum class Purpose : std::uint8_t {
  kRoomType = 1,
  kRoomOrder = 2,
  kContext = 3,
  kDemand = 4,
  kPin = 5,
  kRoll = 6,
  kDraw = 7,
  kBudget = 8,
  kLocation = 9,
  kVegetation = 10,
  kZone = 11,
  kFocus = 12,
  kDisorder = 13,
  kBareFloor = 14,
  kKey = 20,
  kNote = 21,
  kShell = 30,
};

constexpr std::uint64_t key_for(std::uint64_t key, Purpose purpose) {
  return mix(key, static_cast<std::uint64_t>(purpose));
}

struct RoomKeys {
  std::uint64_t plan = 0;  ///< from the scene's seed and the room's id
  std::uint64_t own = 0;   ///< with the room's own seed too
};

inline RoomKeys keys_of(const Room& room, std::uint64_t seed) {
  const std::uint64_t plan = mix(scramble(seed), room.id);
  return {plan, room.seed == 0 ? plan : mix(plan, scramble(room.seed))};
}

/// Whether a part with this `frequency` takes part in the draw that `draw_key` names.
constexpr bool wins_roll(std::uint64_t draw_key, std::uint64_t part_key, double frequency) {
  return frequency >= 100 || unit_of(mix(draw_key, part_key)) * 100 < frequency;
}

/// Parts are drawn by a race: each waits for a time of its own, which is shorter the greater its weight, and the first
/// wins. That has the odds of a draw by weight, but a newcomer never changes the order of the others.
constexpr double waiting_time(std::uint64_t draw_key, std::uint64_t part_key, double weight) {
  return exponential_of(mix(~draw_key, part_key)) / weight;
}

/// Where a part must be placed whatever its weight, one that has none comes last.
inline constexpr double kLeastWeight = 1e-9;

/// The index of one of `items`, drawn by `weight_of`; `items.size()` when nothing has any weight.
template <class Items, class Weight>
std::size_t draw_by_weight(const Items& items, Random& random, Weight weight_of) {
  double total = 0;
  for (const auto& item : items) total += weight_of(item);
  double left = random.unit() * total;
  std::size_t drawn = items.size();
  for (std::size_t i = 0; i < items.size() && left >= 0; ++i) {
    const double weight = weight_of(items[i]);
    if (weight > 0) drawn = i;
    left -= weight;
  }
  return drawn;
}

}  // namespace furnish::placement
