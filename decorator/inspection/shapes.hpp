#pragma once

// The audit's own geometry. Every convex shape of the plan that it meets (a wall, a door's zone, the shadow of a tilted
// box, a polygon for the walker's disc) is a centre plus multiples, from -1 to 1, of a few vectors: its arms. Growing
// one such shape by another only joins their arms, which gives distances and inflated obstacles for next to nothing.

#include <array>
#include <span>

#include "geometry/polygon.hpp"

namespace furnish::inspection {

/// Metres of contact that count as neither gap nor overlap.
inline constexpr double kTolerance = 0.004;

/// Arms point toward +Z (or +X), and are kept in this order.
inline bool turns_before(Vec2 a, Vec2 b) { return cross(a, b) > 0; }

class Footprint {
 public:
  explicit Footprint(Vec2 centre = {}, Vec2 first = {}, Vec2 second = {}, Vec2 third = {});
  explicit Footprint(Segment segment) : Footprint((segment.a + segment.b) * 0.5, (segment.b - segment.a) * 0.5) {}

  [[nodiscard]] Vec2 centre() const { return centre_; }
  [[nodiscard]] std::span<const Vec2> arms() const { return {arms_.data(), count_}; }
  /// How far it extends from its centre along a unit vector.
  [[nodiscard]] double reach(Vec2 axis) const {
    return std::abs(dot(arms_[0], axis)) + std::abs(dot(arms_[1], axis)) + std::abs(dot(arms_[2], axis));
  }
  [[nodiscard]] Extent extent() const {
    const Vec2 half{reach({1, 0}), reach({0, 1})};
    return {centre_ - half, centre_ + half};
  }
  [[nodiscard]] Polygon corners() const;
  [[nodiscard]] bool encloses(const Footprint& other) const;

 private:
  Vec2 centre_;
  std::array<Vec2, 3> arms_{};
  std::size_t count_ = 0;
};

/// The shortest move that parts them; zero or less when they are apart.
double overlap_of(const Footprint& a, const Footprint& b);
double distance_between(const Footprint& a, const Footprint& b);

/// The arms of a regular polygon that stands in for a disc.
using Disc = std::vector<Vec2>;
/// How far such a polygon strays from its circle, for a radius of up to 50 m.
inline constexpr double kDiscError = 0.0056;
Disc disc_within(double radius);
Disc disc_around(double radius);

/// A box of mesh space, placed in the world.
struct WorldBox {
  Vec3 centre;
  std::array<Vec3, 3> axes;
  std::array<double, 3> half{};

  WorldBox() = default;
  WorldBox(const Box& box, const Transform& transform);

  [[nodiscard]] Vec3 arm(std::size_t i) const { return axes[i] * half[i]; }
  [[nodiscard]] double reach(Vec3 axis) const {
    return half[0] * std::abs(dot(axes[0], axis)) + half[1] * std::abs(dot(axes[1], axis)) +
           half[2] * std::abs(dot(axes[2], axis));
  }
  [[nodiscard]] double bottom() const { return centre.y - reach({0, 1, 0}); }
  [[nodiscard]] double top() const { return centre.y + reach({0, 1, 0}); }
  [[nodiscard]] Footprint shadow() const {
    return Footprint(plan_of(centre), plan_of(arm(0)), plan_of(arm(1)), plan_of(arm(2)));
  }
  /// The index of the axis that is nearest to vertical.
  [[nodiscard]] std::size_t upright_axis() const;
  /// The centre of the face that it stands on.
  [[nodiscard]] Vec3 foot() const;
  /// How far a point lies beyond the nearest face; negative inside.
  [[nodiscard]] double beyond(Vec3 p) const;
};

/// The shortest move that parts them, or any value up to `enough` once it is known to be no more than that.
double overlap_of(const WorldBox& a, const WorldBox& b, double enough);

/// Leaves in `ring` the part of a convex polygon where the linear function `inside` is not negative.
template <class Point, class Inside>
void clip(std::vector<Point>& ring, std::vector<Point>& spare, Inside inside) {
  if (ring.empty()) return;
  spare.clear();
  Point last = ring.back();
  double was = inside(last);
  for (const Point& p : ring) {
    const double is = inside(p);
    if ((is < 0) != (was < 0)) spare.push_back(last + (p - last) * (was / (was - is)));
    if (is >= 0) spare.push_back(p);
    last = p;
    was = is;
  }
  ring.swap(spare);
}

}  // namespace furnish::inspection
