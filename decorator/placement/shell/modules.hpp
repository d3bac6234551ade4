#pragma once

// A database's shell entries made ready: which of them suit a room, and how one is stretched into a box.

#include <span>

#include "model/room_query.hpp"
#include "model/scene.hpp"
#include "placement/streams.hpp"

namespace furnish::placement {

/// An entry in upright space (up +Y, front +Z) and in metres, with the origin at the low corner of its bounds.
struct Module {
  const ShellPiece* source = nullptr;
  std::uint32_t scene_part = 0;
  std::uint64_t key = 0;  ///< of its id
  Vec3 size;
  Box opening;
};

Module module_of(const ShellPiece& source, std::uint32_t scene_part);

using Modules = std::vector<const Module*>;

/// Those of one kind that suit a room. Entries that carry its tags go before those with none.
Modules modules_for(std::span<const Module> all, PieceKind kind, const RoomQuery& query);

/// The members of one `set`, drawn by the weight of each set's heaviest.
Modules one_set_of(Modules modules, std::uint64_t key);
/// Those of `set`, or all when it has none of them.
Modules preferring_set(Modules modules, std::string_view set);

/// The one that sets the measure for the rest: the heaviest, and of those the widest.
const Module& leader_of(const Modules& modules);

/// By what factor two lengths differ: 1 or more.
inline double stretch_between(double a, double b) { return std::max(a, b) / std::max(std::min(a, b), 1e-9); }

/// Into how many pieces of about `usual` a length is cut with the least stretch.
int pieces_along(double length, double usual);

/// Drawn by weight among those that `stretch(module)` distorts hardly more than the least. Null when there is none.
template <class Stretch>
const Module* draw_module(const Modules& modules, std::uint64_t key, Stretch stretch) {
  constexpr double kHardlyMore = 1.2;
  double least = HUGE_VAL, soonest = HUGE_VAL;
  for (const Module* module : modules) least = std::min(least, stretch(*module));
  const Module* drawn = nullptr;
  for (const Module* module : modules) {
    const double wait = waiting_time(key, module->key, module->source->weight);
    if (stretch(*module) > least * kHardlyMore || (drawn != nullptr && wait >= soonest)) continue;
    soonest = wait;
    drawn = module;
  }
  return drawn;
}

/// Stretches a module to `size` about `centre`, turned by `turn` from upright.
LaidPiece fitted(const Module& module, Vec3 centre, Quat turn, Vec3 size);

}  // namespace furnish::placement
