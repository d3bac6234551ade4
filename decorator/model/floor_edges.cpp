#include "model/floor_edges.hpp"

namespace furnish {
namespace {

constexpr double kOverlapForgiven = 0.02;

}  // namespace

FloorEdges floor_edges_near(const Room& room, std::span<const Room* const> rooms, double reach) {
  const Extent around = extent_of(room.outline).grown(reach);
  FloorEdges edges;
  for (const Room* other : rooms) {
    if (other->level != room.level || !around.touches(extent_of(other->outline))) continue;
    const bool on_left = signed_area(other->outline) > 0;
    for (std::size_t i = 0; i < other->outline.size(); ++i) {
      const Segment edge = edge_of(other->outline, i);
      if (around.touches(extent_of(edge))) edges.push_back(on_left ? edge : Segment{edge.b, edge.a});
    }
  }
  return edges;
}

std::optional<Segment> mouth_at(const Room& aisle, const Door& door) {
  constexpr double kMostBesideTheDoor = 0.8, kShortestSide = 2.5 * kWallThickness;
  if (!is_aisle_or_slope(aisle.kind)) return std::nullopt;
  const Polygon& ring = aisle.outline;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = edge_of(ring, i);
    if (length(nearest_on(edge, door.at) - door.at) > kOverlapForgiven) continue;
    const bool on_left = signed_area(ring) > 0;
    const Segment mouth = on_left ? edge : Segment{edge.b, edge.a};
    const Vec2 inward = -side_of(normalized(mouth.b - mouth.a));
    const auto runs_inward = [&](Vec2 side) {
      return dot(side, inward) > std::max(0.999 * length(side), kShortestSide);
    };
    if (length(edge.b - edge.a) <= door.width + kMostBesideTheDoor &&
        runs_inward(ring[(i + ring.size() - 1) % ring.size()] - edge.a) &&
        runs_inward(ring[(i + 2) % ring.size()] - edge.b))
      return mouth;
  }
  return std::nullopt;
}

double distance_to_floor(const FloorEdges& edges, Vec2 from, Vec2 direction, double limit) {
  for (const Segment& edge : edges) {
    const Vec2 along = edge.b - edge.a;
    const double entering = cross(along, direction);
    if (entering <= 1e-9) continue;
    const double share = cross(from - edge.a, direction);
    if (share < 0 || share > entering) continue;
    const double distance = cross(from - edge.a, along) / entering;
    if (distance > -kOverlapForgiven) limit = std::min(limit, distance < 1e-6 ? 0 : distance);
  }
  return limit;
}

double distance_to_floor(const FloorEdges& edges, Segment line, Vec2 direction, double limit, double forgiven) {
  constexpr double kGraze = 1e-3;
  const Vec2 middle = (line.a + line.b) * 0.5;
  const double half = std::max(length(line.b - line.a) / 2 - kGraze, 0.0);
  for (const Segment& edge : edges) {
    // An edge that the line would enter runs toward +x in the line's own space.
    const Vec2 a = unturned(edge.a - middle, direction), b = unturned(edge.b - middle, direction);
    if (b.x - a.x <= 1e-9 || a.x > half || b.x < -half) continue;
    const auto depth_at = [&](double x) { return a.z + (b.z - a.z) * (x - a.x) / (b.x - a.x); };
    const double first = depth_at(std::max(a.x, -half)), last = depth_at(std::min(b.x, half));
    if (std::max(first, last) <= -kOverlapForgiven - forgiven) continue;
    const double distance = std::min(first, last);
    limit = std::min(limit, distance < 1e-6 ? 0 : distance);
  }
  return limit;
}

}  // namespace furnish
