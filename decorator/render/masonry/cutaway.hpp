#pragma once

// Which walls are lowered so that the camera sees the floors, and what goes out of sight with them.

#include "model/scene.hpp"
#include "render/masonry/wall_runs.hpp"

namespace furnish {

/// What holds a thing up: it shows while that run of wall stands at least so high.
struct WallHold {
  static constexpr std::size_t kNone = static_cast<std::size_t>(-1);

  std::size_t run = kNone;
  double height = 0;

  [[nodiscard]] bool stands(std::span<const double> heights) const {
    return run == kNone || heights[run] >= height - 1e-6;
  }
};

struct NearestRun {
  std::size_t run = WallHold::kNone;
  double distance = 1e9;
};

/// Pits aside.
NearestRun nearest_run(std::span<const WallRun> runs, Vec2 p);

/// For each entity. Children go with their parents; what hangs from mid-ceiling is held by no wall.
std::vector<WallHold> entity_holds(const FurnishedRoom& furnished, const SceneParts& parts,
                                   std::span<const WallRun> runs);

/// Nothing for a plant in mid-ceiling: with no ceiling drawn, it would only be specks in the air.
std::optional<WallHold> plant_hold(const Room& room, std::span<const WallRun> runs, const ScenePart& plant,
                                   const Transform& instance);

/// The height of each run for a camera at these angles. A wall that stops just short of one of `lamps` is raised to
/// hold it.
std::vector<double> cut_heights(const Room& room, std::span<const WallRun> runs, std::span<const Room* const> rooms,
                                std::span<const WallHold> lamps, double yaw, double pitch);

}  // namespace furnish
