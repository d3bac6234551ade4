#pragma once

// The pieces that a scene's room is built of, as they are drawn, and what they leave to be generated.

#include "model/scene.hpp"
#include "render/masonry/wall_runs.hpp"

namespace furnish {

/// What a room's pieces take the place of.
struct ShellCover {
  bool walls = false, floor = false, ceiling = false;
  std::vector<bool> holes;  ///< one for each of the room's, or none
  bool operator==(const ShellCover&) const = default;

  [[nodiscard]] bool has_hole(std::size_t hole) const { return hole < holes.size() && holes[hole]; }
};

ShellCover cover_of(const FurnishedRoom& furnished, const SceneParts& parts);

/// For masonry_mesh: `heights`, less what is covered. A footing is left under walls that have no floor of their own.
std::vector<double> uncovered_heights(const ShellCover& cover, std::span<const WallRun> runs,
                                      std::vector<double> heights);

/// A piece with no mesh is drawn as a box, so one that has an opening becomes one piece for each of its boxes.
std::vector<LaidPiece> drawn_pieces(const FurnishedRoom& furnished, const SceneParts& parts);

/// The same without the ceiling, and pressed down to the height of each run. What has an opening leaves plain wall.
std::vector<LaidPiece> lowered_pieces(const FurnishedRoom& furnished, const SceneParts& parts,
                                      std::span<const WallRun> runs, std::span<const double> heights);

}  // namespace furnish
