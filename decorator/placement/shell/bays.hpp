#pragma once

// Cuts a ring of wall into bays: straight lengths that each take one module. Openings and corners are set out first,
// and the stretches between them are divided evenly. On a curve a bay is a chord, moved out until it clears the floor.

#include "placement/shell/site.hpp"

namespace furnish::placement {

/// Of modules, one on another, in the height of a room.
inline constexpr double kMostRows = 8;

/// A door or a window.
struct WallOpening {
  Vec2 at;
  double width = 0;
  Range<double> gap;  ///< above the floor
  std::optional<std::size_t> door;
};

/// A doorway or a window's module, and its heights above the floor.
struct Frame {
  const Module* module = nullptr;
  Range<double> height;
};

struct Bay {
  Vec2 a, b;  ///< its face; the floor lies toward (-dz, dx)
  double thickness = 0;
  double moved = 0;  ///< out from the chord
  std::optional<WallOpening> opening;
  Frame frame;                     ///< none for an opening that is a plain gap
  const Module* corner = nullptr;  ///< stands between this bay and the next
  Vec2 corner_at;

  [[nodiscard]] Vec2 along() const { return normalized(b - a); }
  [[nodiscard]] Vec2 outward() const { return side_of(along()); }
};

/// In their order round `ring`, which has the floor toward (-dz, dx) of its edges.
std::vector<Bay> bays_of(const ShellSite& site, const Polygon& ring, const FloorEdges& floors,
                         const std::vector<WallOpening>& openings);

/// How far a corner module reaches along the walls that it joins, when they are this thick.
Vec2 legs_of(const Module& corner, double thickness);

}  // namespace furnish::placement
