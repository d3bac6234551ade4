#pragma once

// The holes in a shell's modules, found by looking through them.

#include "assets/measure/triangle_tree.hpp"
#include "model/database.hpp"

namespace furnish {

/// A model stood upright, with its front toward +Z. Places on it are shares of its bounds, from 0 to 1.
class ModuleView {
 public:
  ModuleView(const Mesh& mesh, Front front, Up up);

  /// What a ray meets first, at a distance in shares. From the front, `u` is X and `v` is Y; from above, `v` is Z.
  [[nodiscard]] std::optional<TriangleTree::Hit> from_front(double u, double v) const;
  [[nodiscard]] std::optional<TriangleTree::Hit> from_above(double u, double v) const;

  /// Of a doorway, a window or an L-shaped corner, in shares; nothing when it has none, or is another kind of piece.
  [[nodiscard]] std::optional<Box> opening(PieceKind kind) const;
  [[nodiscard]] Box in_mesh_space(const Box& shares) const;

 private:
  [[nodiscard]] std::optional<Box> doorway() const;
  [[nodiscard]] std::optional<Box> window() const;
  [[nodiscard]] std::optional<Box> notch() const;

  Front front_;
  Up up_;
  TriangleTree tree_;
};

/// Calls `visit(u, v)` on an even grid over the unit square, which no round number lies on.
void for_each_sample(int side, const auto& visit) {
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) visit((column + 0.493) / side, (row + 0.507) / side);
  }
}

/// A piece's `opening` as a database stores it.
std::optional<Box> measured_opening(const Mesh& mesh, const ShellPiece& piece);

}  // namespace furnish
