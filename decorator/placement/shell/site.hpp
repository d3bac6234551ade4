#pragma once

// One room's shell in the making.

#include "model/floor_edges.hpp"
#include "placement/shell/modules.hpp"

namespace furnish::placement {

/// Floors end just under the floor's plane, so that the thinnest rug wins the depth test.
inline constexpr double kUnderfoot = 0.003;

/// Added to a tile or a bay, since stored bounds are rounded outward and a hairline would show between two.
inline constexpr double kHairline = 0.0004;

/// Where a door was built, for its leaf.
struct BuiltDoor {
  Vec2 middle, inward;  ///< halfway through the wall
  double height = 0;
};

inline constexpr double kThinnestWall = 0.02;

/// An end of an aisle in which a room's wall stands.
struct Mouth {
  Segment edge;
  double recess = 0;  ///< how far short of it the aisle's sides stop, within that wall
};

struct ShellSite {
  const Room& room;  ///< as used
  std::span<const Module> all;
  RoomQuery query;
  std::uint64_t key = 0;
  std::vector<const Room*> neighbours;  ///< the room itself too; known only where walls or floors are built
  FloorEdges floors;                    ///< theirs
  std::vector<Mouth> mouths;            ///< its own, or those that lead to it
  Modules walls;                        ///< of the set that the room drew
  std::vector<std::optional<BuiltDoor>> doors;
  std::vector<LaidPiece> pieces;

  [[nodiscard]] Modules modules(PieceKind kind) const { return modules_for(all, kind, query); }
  /// Those that go with its walls.
  [[nodiscard]] Modules matching(PieceKind kind) const {
    return walls.empty() ? modules(kind) : preferring_set(modules(kind), walls.front()->source->set);
  }
  [[nodiscard]] const Mouth* mouth_with(Vec2 point) const {
    const auto found = std::ranges::find_if(
        mouths, [&](const Mouth& any) { return length(nearest_on(any.edge, point) - point) < 0.05; });
    return found == mouths.end() ? nullptr : &*found;
  }
  /// Only an aisle has them.
  [[nodiscard]] const Mouth* own_mouth_with(Vec2 point) const {
    return is_aisle_or_slope(room.kind) ? mouth_with(point) : nullptr;
  }
  /// For the draw of the next piece.
  [[nodiscard]] std::uint64_t next_key() const { return mix(key, std::uint64_t{pieces.size()}); }
  /// Of its walls where they have room; of generated ones where it has none.
  [[nodiscard]] double wall_thickness() const {
    return walls.empty() ? kWallThickness : std::clamp(leader_of(walls).size.z, kThinnestWall, kWallThickness);
  }
};

}  // namespace furnish::placement
