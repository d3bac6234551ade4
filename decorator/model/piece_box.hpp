#pragma once

// A shell piece's transform, as the box in the world that its bounds are stretched to.

#include "model/scene.hpp"

namespace furnish {

struct PieceBox {
  Vec3 centre;
  Quat turn;  ///< from upright, where the front is +Z
  Vec3 size;  ///< width, height and depth
};

/// Of `box`, which is in the mesh space of the piece's `part`.
PieceBox world_box_of(const LaidPiece& laid, const ScenePart& part, const Box& box);

/// Sets the position, rotation and scale. Along an axis on which `bounds` are flat, it takes `flat_scale`.
void stretch_to(const PieceBox& box, const Box& bounds, Front front, Up up, LaidPiece& laid, double flat_scale = 1);

}  // namespace furnish
