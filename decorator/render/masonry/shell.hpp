#pragma once

// A room's shell: the floor and the masonry that a layout implies. It lies wholly outside the room's own space, so it
// covers no furniture. Each mesh's origin is shell_origin.

#include "geometry/convex_pieces.hpp"
#include "render/masonry/wall_runs.hpp"
#include "render/painted_mesh.hpp"

namespace furnish {

/// How far walls go down below the floor.
inline constexpr double kFoundationDepth = 0.4;
inline constexpr double kPitDepth = 1.4;
/// Just under the floor's plane, so that the thinnest rug wins the depth test.
inline constexpr double kStoneTop = -0.003;

inline Vec3 shell_origin(const Room& room) { return at_height(room.outline.front(), room.floor); }

/// The height of one course of masonry; a whole number of them makes the room's height.
inline double course_height(const Room& room) {
  return room.height / std::clamp(std::round(room.height / 0.4), 1.0, 40.0);
}

/// The floor that there is to walk on: the outline less the pits.
std::vector<ConvexPiece> floor_pieces(const Room& room);

PaintedMesh flagstone_mesh(const Room& room);

/// The terrain that lies over the floor and under the ceiling.
PaintedMesh terrain_mesh(const Room& room);

/// A height that leaves a run out altogether.
inline constexpr double kNotBuilt = -1;

/// The runs of one kind, each built up to its height in `heights`, which is a whole number of courses.
PaintedMesh masonry_mesh(const Room& room, std::span<const WallRun> runs, std::span<const double> heights,
                         WallKind kind);

}  // namespace furnish
