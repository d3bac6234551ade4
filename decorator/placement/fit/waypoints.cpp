#include "placement/fit/waypoints.hpp"

#include "geometry/trig.hpp"

namespace furnish::placement {
namespace {

/// The walker counts as at a door, or at a `reach` point, when its centre gets within this of where it would touch it.
constexpr double kArrival = 0.1;
constexpr int kFineLines = 128;
constexpr double kHair = 1e-3;

struct Stand {
  Vec2 at;
  std::size_t region = 0;
};

class WayIn {
 public:
  WayIn(const EmptyRoom& empty_room, bool one_region, const std::vector<Polygon>& hollow, Walkway& walkway)
      : empty_room_(empty_room), one_region_(one_region), hollow_(hollow), walkway_(walkway) {}

  void keep_door(const Rect& door) {
    kept_.clear();
    const double near = walkway_.radius() + kHair, far = walkway_.radius() + kArrival, side = door.half.x;
    best_ = door.at({0, near});
    offer(best_);
    for (const double depth : {near, far}) offer_along({door.at({-side, depth}), door.at({side, depth})});
    for (const double x : {-side, side}) offer_along({door.at({x, 0}), door.at({x, far})});
    // In a sliver of a room, all the ground where the walker fits may lie between those lines.
    for (int line = 1; kept_.empty() && line < kFineLines; ++line) {
      offer_along({door.at({-side, far * line / kFineLines}), door.at({side, far * line / kFineLines})});
    }
  }

  void keep_point(Vec2 point) {
    kept_.clear();
    best_ = point;
    offer(point);
    for (int side = 0; side < 8; ++side) {
      offer_along({point + facing_of(45.0 * side) * kArrival, point + facing_of(45.0 * (side + 1)) * kArrival});
    }
  }

  /// At the last door or point.
  [[nodiscard]] const std::vector<Stand>& kept() const { return kept_; }

 private:
  void offer_along(Segment line) {
    if (one_region_ && !kept_.empty()) return;
    const Vec2 direction = normalized(line.b - line.a);
    walkway_.free_stretches(line, stretches_);
    for (const Interval stretch : stretches_) {
      const double inset = std::min(kHair, (stretch.to - stretch.from) / 2);
      const double along = std::min(std::max(dot(best_ - line.a, direction), stretch.from + inset), stretch.to - inset);
      offer(line.a + direction * along);
    }
  }

  void offer(Vec2 p) {
    if (!walkway_.fits(p) || !empty_room_.holds(p)) return;
    if (std::any_of(hollow_.begin(), hollow_.end(), [&](const Polygon& pin) { return contains(pin, p); })) return;
    if (std::any_of(kept_.begin(), kept_.end(),
                    [&](const Stand& other) { return one_region_ || walkway_.connected(p, other.at); }))
      return;
    kept_.push_back({p, walkway_.keep(p)});
  }

  const EmptyRoom& empty_room_;
  bool one_region_;
  const std::vector<Polygon>& hollow_;
  Walkway& walkway_;
  Vec2 best_;
  std::vector<Stand> kept_;
  std::vector<Interval> stretches_;
};

}  // namespace

std::vector<WayEnd> keep_ways_in(const EmptyRoom& empty_room, bool has_pins, const std::vector<Polygon>& hollow,
                                 Walkway& walkway) {
  WayIn way_in(empty_room, empty_room.plain() && !has_pins, hollow, walkway);
  std::vector<WayEnd> ends;
  const std::size_t doors = empty_room.doors().size();
  for (std::size_t end = 0; end < doors + empty_room.room().reach.size(); ++end) {
    if (end < doors) {
      way_in.keep_door(empty_room.doors()[end]);
    } else {
      way_in.keep_point(empty_room.room().reach[end - doors]);
    }
    for (const Stand& stand : way_in.kept()) ends.push_back({end, stand.region});
  }
  return ends;
}

bool reach_strip(const Rect& strip, bool far_edge_first, Walkway& walkway) {
  if (!walkway.has_waypoints() || walkway.has_waypoint_by(strip, 0)) return true;
  const double near = -strip.half.z + walkway.radius() + kHair, far = strip.half.z + walkway.radius() - kHair;
  for (const double depth : {far_edge_first ? far : near, far_edge_first ? near : far}) {
    for (const double x : {0.0, -strip.half.x, strip.half.x}) {
      if (walkway.try_reach(strip.at({x, depth}))) return true;
    }
  }
  return false;
}

bool reach_part(const Rect& footprint, Walkway& walkway) {
  if (!walkway.has_waypoints() || walkway.has_waypoint_by(footprint, kArmsReach - kHair)) return true;
  for (const double gap : {kHair, kArmsReach - kHair}) {
    const Vec2 out{footprint.half.x + walkway.radius() + gap, footprint.half.z + walkway.radius() + gap};
    for (const Vec2 local : {Vec2{0, out.z}, {out.x, 0}, {-out.x, 0}, {0, -out.z}}) {
      if (walkway.try_reach(footprint.at(local))) return true;
    }
  }
  // In a corner or a niche, the walker fits only off the middle of a side.
  std::vector<Interval> stretches;
  const double out = walkway.radius() + kArmsReach / 2;
  for (const Vec2 way : {Vec2{0, 1}, {1, 0}, {-1, 0}, {0, -1}}) {
    const Vec2 ahead = turned(way, footprint.facing),
               middle = footprint.centre + ahead * (footprint.reach(ahead) + out);
    const double half = footprint.reach(side_of(ahead)) + std::sqrt(kArmsReach * out) * 0.99;
    walkway.free_stretches({middle - side_of(ahead) * half, middle + side_of(ahead) * half}, stretches);
    for (const Interval free : stretches) {
      if (walkway.try_reach(middle + side_of(ahead) * ((free.from + free.to) / 2 - half))) return true;
    }
  }
  return false;
}

void reach_if_possible(std::span<const Vec2> corners, double distance, Walkway& walkway) {
  constexpr int kDirections = 32;
  std::vector<Vec2> offsets;
  for (const Vec2 corner : corners) {
    for (int step = 0; step < kDirections; ++step) {
      offsets.push_back(corner + facing_of(360.0 * step / kDirections) * (walkway.radius() + distance - kHair));
    }
  }
  // Any way from a waypoint outside to the shape crosses this ring.
  const Polygon ring = convex_hull(std::move(offsets));
  if (!walkway.has_waypoints() || walkway.has_waypoint_in(ring)) return;
  std::vector<Interval> stretches;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = edge_of(ring, i);
    walkway.free_stretches(edge, stretches);
    for (const Interval free : stretches) {
      if (walkway.try_reach(edge.a + normalized(edge.b - edge.a) * ((free.from + free.to) / 2))) return;
    }
  }
}

}  // namespace furnish::placement
