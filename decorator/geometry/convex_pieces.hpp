#pragma once

// A floor of any shape as convex pieces, which makes filling it and clipping to it simple.

#include "geometry/polygon.hpp"

namespace furnish {

struct ConvexPiece {
  Polygon ring;  ///< with a positive signed_area
  Extent extent;
};

/// Pieces that cover `outline` less `holes` exactly once.
std::vector<ConvexPiece> convex_pieces(const Polygon& outline, const std::vector<Polygon>& holes = {});

}  // namespace furnish
