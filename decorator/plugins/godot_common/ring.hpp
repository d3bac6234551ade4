#pragma once

// Polygons of the plan, at height 0.

#include <span>
#include <vector>

#include "vectors.hpp"

namespace furnish::godot {

/// Wound so that `inside_of` each edge points into it.
class Ring {
 public:
  explicit Ring(const furnish_polygon& polygon);

  [[nodiscard]] std::span<const Point> points() const { return points_; }
  /// Metres round the ring to each point, and then to the first again.
  [[nodiscard]] std::span<const double> distances() const { return distances_; }
  [[nodiscard]] double perimeter() const { return distances_.back(); }
  /// From 0 up to the perimeter.
  [[nodiscard]] double wrapped(double distance) const;
  [[nodiscard]] Point at(double distance) const;
  /// How far round it the nearest place to `point` lies.
  [[nodiscard]] double distance_of(Point point) const;

 private:
  std::vector<Point> points_;
  std::vector<double> distances_;
};

inline Point inside_of(Point from, Point to) { return cross(kUp, to - from); }

using Convex = std::vector<Point>;

/// Pieces, wound as rings are, that cover the first ring less the others exactly once.
std::vector<Convex> trapezoids_of(std::span<const Ring> rings);

/// What lies of `polygon` over `piece`.
Convex clipped(Convex polygon, const Convex& piece);

}  // namespace furnish::godot
