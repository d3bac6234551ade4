#pragma once

// Where the centre of a disc may be in one room or one doorway, exactly and without a grid.
//
// A shortest way among obstacles consists of tangents, and of arcs round their corners. So the free arcs (bends) are
// all that a search needs, and a gap that the disc just fits is found like any other.

#include <mutex>
#include <optional>

#include "geometry/rect.hpp"
#include "inspection/extent_tree.hpp"

namespace furnish::queries {

/// A quarter turn, in the sense in which `cross` is positive.
inline Vec2 left_of(Vec2 v) { return {-v.z, v.x}; }

/// A free arc round a corner. A direction's `turn` is the tangent of half its angle from `base`, which needs no
/// trigonometry and rises with the angle.
struct Bend {
  Vec2 corner, base;
  double from = -1, to = 1;

  [[nodiscard]] double turn_of(Vec2 direction) const {
    return cross(base, direction) / std::max(1 + dot(base, direction), 1e-300);
  }
  [[nodiscard]] Vec2 direction_at(double turn) const {
    return (base * (1 - turn * turn) + left_of(base) * (2 * turn)) * (1 / (1 + turn * turn));
  }
};

/// The points of a way, both ends included.
struct Route {
  std::vector<Vec2> points;
  double length = 0;
};

/// Never changes, and serves any number of threads.
class FreeFloor {
 public:
  /// The disc's centre stays within `outline`, which it could otherwise leave only across `sills`. An obstacle of two
  /// points is a piece of wall.
  FreeFloor(double radius, Polygon outline, std::vector<Segment> sills, std::vector<Polygon> obstacles);

  [[nodiscard]] const Extent& extent() const { return extent_; }
  /// Within the outline, or on it.
  [[nodiscard]] bool holds(Vec2 p) const;
  [[nodiscard]] bool stands(Vec2 p) const;
  /// Whether the disc gets from one end to the other, given that it stands at one.
  [[nodiscard]] bool is_clear(Segment way) const;
  /// Where on a line the disc touches nothing.
  [[nodiscard]] std::vector<Segment> free_stretches(Segment line) const;
  /// Where the disc stands within `reach` of `p`, nearest first: the nearest point of each piece of the free floor's
  /// edge.
  [[nodiscard]] std::vector<Vec2> places_near(Vec2 p, double reach) const;

  /// A short way between two points where the disc stands; nothing only when there is none.
  [[nodiscard]] std::optional<Route> route(Vec2 from, Vec2 to) const;

 private:
  friend class TangentSearch;

  /// Found on first use: many rooms are crossed in a straight line.
  [[nodiscard]] const std::vector<Bend>& bends() const;
  void add_bends(Vec2 corner) const;

  double radius_;
  Polygon outline_;
  Extent extent_;
  std::vector<Segment> sills_, edges_;
  std::vector<Polygon> obstacles_;
  inspection::ExtentTree edge_tree_, obstacle_tree_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<Bend>> bends_;
};

}  // namespace furnish::queries
