#include "ring.hpp"

#include <algorithm>

namespace furnish::godot {

Ring::Ring(const furnish_polygon& polygon) {
  for (const furnish_vec2 point : std::span(polygon.points, polygon.point_count)) points_.push_back(flat(point));
  const std::size_t count = points_.size();
  double area = 0;
  for (std::size_t i = 0; i < count; ++i) area += cross(points_[i], points_[(i + 1) % count]).y;
  if (area < 0) std::reverse(points_.begin(), points_.end());
  distances_.push_back(0);
  for (std::size_t i = 0; i < count; ++i)
    distances_.push_back(distances_.back() + length(points_[(i + 1) % count] - points_[i]));
}

double Ring::wrapped(double distance) const { return distance - std::floor(distance / perimeter()) * perimeter(); }

Point Ring::at(double distance) const {
  distance = wrapped(distance);
  const auto end = std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance);
  const auto i = static_cast<std::size_t>(end - distances_.begin()) - 1;
  return blend(points_[i], points_[(i + 1) % points_.size()], (distance - distances_[i]) / (*end - distances_[i]));
}

double Ring::distance_of(Point point) const {
  std::pair nearest{HUGE_VAL, 0.0};
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const Point along = unit(points_[(i + 1) % points_.size()] - points_[i]);
    const double foot = std::clamp(dot(point - points_[i], along), 0.0, distances_[i + 1] - distances_[i]);
    nearest = std::min(nearest, {length(points_[i] + along * foot - point), distances_[i] + foot});
  }
  return nearest.second;
}

std::vector<Convex> trapezoids_of(std::span<const Ring> rings) {
  std::vector<double> levels;
  for (const Ring& ring : rings) {
    for (const Point point : ring.points()) levels.push_back(point.z);
  }
  std::sort(levels.begin(), levels.end());

  struct Crossing {
    Point low, high;
    int gain;  ///< toward +X: 1 into the outline or out of a hole, else -1
  };
  std::vector<Convex> pieces;
  for (std::size_t band = 1; band < levels.size(); ++band) {
    const double low = levels[band - 1], high = levels[band], middle = (low + high) / 2;
    if (high - low < 1e-7) continue;
    std::vector<Crossing> crossings;
    for (const Ring& ring : rings) {
      const std::span points = ring.points();
      for (std::size_t i = 0; i < points.size(); ++i) {
        const Point a = points[i], b = points[(i + 1) % points.size()];
        if ((a.z < middle) == (b.z < middle)) continue;
        const auto at = [&](double z) { return blend(a, b, (z - a.z) / (b.z - a.z)); };
        crossings.push_back({at(low), at(high), (inside_of(a, b).x > 0) == (&ring == rings.data()) ? 1 : -1});
      }
    }
    std::sort(crossings.begin(), crossings.end(),
              [](const Crossing& a, const Crossing& b) { return a.low.x + a.high.x < b.low.x + b.high.x; });
    int depth = 0;
    for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
      const Crossing &left = crossings[i], &right = crossings[i + 1];
      depth += left.gain;
      if (depth > 0) pieces.push_back({left.low, left.high, right.high, right.low});
    }
  }
  return pieces;
}

Convex clipped(Convex polygon, const Convex& piece) {
  for (std::size_t side = 0; side < piece.size(); ++side) {
    const Point inward = inside_of(piece[side], piece[(side + 1) % piece.size()]);
    if (length(inward) < 1e-9) continue;
    Convex kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point from = polygon[i], to = polygon[(i + 1) % polygon.size()];
      const double here = dot(from - piece[side], inward), there = dot(to - piece[side], inward);
      if (here >= 0) kept.push_back(from);
      if ((here >= 0) != (there >= 0)) kept.push_back(blend(from, to, here / (here - there)));
    }
    polygon = std::move(kept);
  }
  return polygon;
}

}  // namespace furnish::godot
