#include "geometry/polygon.hpp"

#include <limits>

#include "geometry/indexed_ring.hpp"

namespace furnish {

Extent extent_of(std::span<const Vec2> points) {
  if (points.empty()) return {};
  Extent extent{points[0], points[0]};
  for (const Vec2 p : points) extent.include(p);
  return extent;
}

bool segments_meet(Segment p, Segment q) {
  if (!extent_of(p).touches(extent_of(q))) return false;
  const auto straddles = [](Segment line, Segment other) {
    const double first = cross(line.b - line.a, other.a - line.a);
    const double second = cross(line.b - line.a, other.b - line.a);
    return !(first > 0 && second > 0) && !(first < 0 && second < 0);
  };
  return straddles(p, q) && straddles(q, p);
}

double signed_area(const Polygon& ring) {
  double twice = 0;
  for (std::size_t i = 1; i + 1 < ring.size(); ++i) twice += cross(ring[i] - ring[0], ring[i + 1] - ring[0]);
  return twice / 2;
}

double perimeter_of(const Polygon& ring) {
  double total = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) total += length(edge_of(ring, i).b - ring[i]);
  return total;
}

Vec2 centroid_of(const Polygon& ring) {
  if (ring.empty()) return {};
  Vec2 sum;
  double twice = 0;
  for (std::size_t i = 1; i + 1 < ring.size(); ++i) {
    const Vec2 a = ring[i] - ring[0], b = ring[i + 1] - ring[0];
    sum = sum + (a + b) * cross(a, b);
    twice += cross(a, b);
  }
  return twice == 0 ? ring[0] : ring[0] + Vec2{sum.x / (3 * twice), sum.z / (3 * twice)};
}

bool contains(const Polygon& ring, Vec2 p) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    if ((a.z > p.z) != (b.z > p.z) && (cross(b - a, p - a) > 0) == (b.z > a.z)) inside = !inside;
  }
  return inside;
}

bool is_convex(const Polygon& ring) {
  const double winding = signed_area(ring) < 0 ? -1 : 1;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    if (cross(b - a, ring[(i + 2) % ring.size()] - b) * winding < -1e-12) return false;
  }
  return true;
}

bool is_simple(const Polygon& ring) {
  const std::size_t count = ring.size();
  if (count < 3) return false;
  const IndexedRing indexed(ring);
  for (std::size_t i = 0; i < count; ++i) {
    const Segment edge = edge_of(ring, i);
    const Vec2 next = ring[(i + 2) % count] - edge.b;
    const bool folds_back = cross(edge.b - edge.a, next) == 0 && dot(edge.b - edge.a, next) <= 0;
    const auto meets = [&](std::size_t j) {
      return j >= i + 2 && j < count - (i == 0 ? 1 : 0) && segments_meet(edge, edge_of(ring, j));
    };
    if (folds_back || indexed.any_edge(extent_of(edge), meets)) return false;
  }
  return true;
}

Polygon convex_hull(std::vector<Vec2> points) {
  std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.z < b.z; });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  Polygon hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Vec2 p : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], p - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

std::vector<Polygon> pieces_behind(const Polygon& ring, Vec2 normal, double limit) {
  // The kept corners and the crossings, in the ring's order. Crossings pair up in their order along the line.
  Polygon points;
  std::vector<std::size_t> crossings;
  std::vector<bool> leaves;
  points.reserve(ring.size() + 2);
  crossings.reserve(2);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    const double from = dot(a, normal) - limit, to = dot(b, normal) - limit;
    if (from < 0) {
      points.push_back(a);
      leaves.push_back(false);
    }
    if ((from < 0) == (to < 0)) continue;
    crossings.push_back(points.size());
    points.push_back(a + (b - a) * (from / (from - to)));
    leaves.push_back(from < 0);
  }
  std::stable_sort(crossings.begin(), crossings.end(),
                   [&](std::size_t a, std::size_t b) { return cross(normal, points[a]) < cross(normal, points[b]); });
  std::vector<std::size_t> next(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) next[i] = (i + 1) % points.size();
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    if (leaves[crossings[i]]) next[crossings[i]] = crossings[i ^ 1U];
  }
  std::vector<Polygon> pieces;
  std::vector<bool> taken(points.size());
  for (std::size_t first = 0; first < points.size(); ++first) {
    if (taken[first]) continue;
    Polygon piece;
    piece.reserve(pieces.empty() ? points.size() : 4);
    for (std::size_t at = first; !taken[at]; at = next[at]) {
      taken[at] = true;
      piece.push_back(points[at]);
    }
    if (piece.size() > 2) pieces.push_back(std::move(piece));
  }
  return pieces;
}

RingPoint nearest_on(const Polygon& ring, Vec2 p) {
  RingPoint best{p, 0, std::numeric_limits<double>::infinity()};
  double start = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = edge_of(ring, i);
    const Vec2 point = nearest_on(edge, p);
    const double distance = length(point - p);
    if (distance < best.distance) best = {point, start + length(point - edge.a), distance};
    start += length(edge.b - edge.a);
  }
  return best;
}

Vec2 point_along(const Polygon& ring, double along) {
  const double total = perimeter_of(ring);
  along -= total * std::floor(along / total);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    const double size = length(b - a);
    if (along < size) return a + (b - a) * (along / size);
    along -= size;
  }
  return ring.front();
}

}  // namespace furnish
