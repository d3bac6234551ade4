#pragma once

// A room's shell in as few faces as it takes, with UVs, for a game to put its own materials on.

#include "render/masonry/laid_shell.hpp"
#include "render/painted_mesh.hpp"

namespace furnish {

/// What one unit of UV spans.
inline constexpr double kShellUvMetres = 3;

/// A room's half of the way through a thick wall: from the feet of its door's jambs to the middle of that wall.
struct Passage {
  Vec3 left, right, far_left, far_right;
  double height = 0;
};

/// Each mesh's origin is shell_origin. Only `terrain` has colours.
struct PlainShell {
  PaintedMesh floor, terrain, walls, columns, pits, ceiling;
};

/// Less what is covered.
PlainShell plain_shell(const Room& room, std::span<const WallRun> runs, std::span<const Passage> passages,
                       const ShellCover& cover = {});

}  // namespace furnish
