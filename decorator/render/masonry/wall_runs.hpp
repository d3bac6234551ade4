#pragma once

// A room's walls as short straight runs.

#include <span>

#include "model/floor_edges.hpp"

namespace furnish {

enum class WallKind : std::uint8_t { kOuter, kColumn, kPit };
enum class Opening : std::uint8_t { kNone, kDoor, kWindow };

struct WallRun {
  Vec2 a, b;              ///< the face toward the room
  Vec2 outer_a, outer_b;  ///< the other face, mitred at corners
  Vec2 inward;
  double thickness = 0;
  double start = 0;  ///< metres round the ring
  Opening opening = Opening::kNone;
  Range<double> gap;  ///< the opening's heights above the floor
  WallKind kind = WallKind::kOuter;
  std::size_t hole = 0;                ///< which of the room's, for a column or a pit
  std::size_t previous = 0, next = 0;  ///< round the ring
  bool operator==(const WallRun&) const = default;

  [[nodiscard]] double length() const { return furnish::length(b - a); }
  [[nodiscard]] Vec2 inner_at(double along) const { return a + normalized(b - a) * along; }
  [[nodiscard]] Vec2 outer_at(double along) const;
};

/// The outline's runs, then each hole's. `rooms` are all that are shown, the room included.
std::vector<WallRun> wall_runs(const Room& room, std::span<const Room* const> rooms);

}  // namespace furnish
