#pragma once

// A model in the making: painted faces, and the ways to move, copy and join them. Metres and degrees.

#include <functional>
#include <vector>

#include "geometry/vec.hpp"
#include "maker/palette.hpp"

namespace furnish::meshes {

/// Convex, and counter-clockwise seen from outside.
struct Face {
  Paint paint = kOak;
  std::vector<Vec3> corners;
};

struct Shape {
  std::vector<Face> faces;

  [[nodiscard]] Box bounds() const;
  /// Every corner moved by `move`, which must not mirror.
  [[nodiscard]] Shape warped(const std::function<Vec3(Vec3)>& move) const;
  [[nodiscard]] Shape at(double x, double y, double z) const;
  [[nodiscard]] Shape up(double y) const { return at(0, y, 0); }
  /// About +Y: the front swings toward +X.
  [[nodiscard]] Shape turned(double degrees) const;
  /// About +X: the top tips toward the front.
  [[nodiscard]] Shape pitched(double degrees) const;
  /// About +Z: the top tips toward -X.
  [[nodiscard]] Shape rolled(double degrees) const;
  [[nodiscard]] Shape scaled(double x, double y, double z) const;
  [[nodiscard]] Shape scaled(double by) const { return scaled(by, by, by); }
  /// Raised or lowered until it rests on y = 0.
  [[nodiscard]] Shape grounded() const;
  /// Grounded, with the middle of its bounds over the origin.
  [[nodiscard]] Shape centred() const;

  /// Itself and its mirror image in X.
  [[nodiscard]] Shape left_and_right() const;
  /// Itself and its mirror image in Z.
  [[nodiscard]] Shape front_and_back() const;
  [[nodiscard]] Shape four_corners() const { return left_and_right().front_and_back(); }
  /// `count` copies, `step` apart in X and centred on the original.
  [[nodiscard]] Shape across(int count, double step) const;
  /// `count` copies, each `step` above the last.
  [[nodiscard]] Shape stacked(int count, double step) const;
  /// `count` copies, evenly turned about +Y.
  [[nodiscard]] Shape around(int count) const;
};

Shape& operator+=(Shape& whole, const Shape& piece);
Shape operator+(Shape whole, const Shape& piece);

/// `make(0)` to `make(count - 1)`, joined.
Shape repeat(int count, const std::function<Shape(int)>& make);

/// In [-1, 1). A pure function, unlike a stream, so the order in which a compiler evaluates arguments cannot matter.
double noise(int index, int salt);

}  // namespace furnish::meshes
