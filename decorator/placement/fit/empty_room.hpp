#pragma once

// The empty room, measured once: what no part may pierce, and what must stay clear.

#include "geometry/indexed_ring.hpp"
#include "geometry/spatial_index.hpp"
#include "model/trace.hpp"
#include "placement/fit/ground.hpp"
#include "placement/fit/walls.hpp"

namespace furnish::placement {

/// Metres of overlap that still count as touching.
inline constexpr double kContact = 1e-6;

/// The space that a box takes: a rectangle of the plan round its shadow, between two heights.
struct Body {
  Rect plan;
  double low = 0, high = 0;    ///< above the floor's plane
  double bottom = 0, top = 0;  ///< in the world; on a ramp they differ by more than a constant
  double ground = 0;           ///< the terrain's rise under it

  /// On terrain a walker's feet are somewhere between the floor and the rise, so both count.
  [[nodiscard]] bool reaches_between(double from, double to) const { return high > from && low < to + ground; }
  [[nodiscard]] bool in_walkers_way() const { return reaches_between(kStepHeight, kHeadHeight); }
};

/// Which of the edges of the floor count. Each takes in those before it.
enum class Borders : std::uint8_t { kWalls, kAndColumns, kAndPits };

class EmptyRoom {
 public:
  /// Something that parts keep out of, between two heights.
  struct Clearance {
    Rect plan;
    double low, high;
    RejectReason reason;
  };

  void reset(const Room& room, const Settings& settings);

  [[nodiscard]] const Room& room() const { return *room_; }
  [[nodiscard]] const Walls& walls() const { return walls_; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] const Extent& extent() const { return extent_; }
  [[nodiscard]] double area() const { return area_; }
  [[nodiscard]] Vec2 middle() const { return middle_; }
  /// The facing of parts that stand away from walls.
  [[nodiscard]] Vec2 axis() const { return frame_.facing; }
  [[nodiscard]] const Rect& frame() const { return frame_; }
  [[nodiscard]] bool sloped() const { return sloped_; }
  [[nodiscard]] Quat tilt() const { return tilt_; }
  /// Convex and without holes.
  [[nodiscard]] bool plain() const { return plain_; }
  /// The outline's and the holes' edges, cut into short stretches.
  [[nodiscard]] const std::vector<Rect>& borders() const { return borders_; }
  /// Each as a segment that faces into the room.
  [[nodiscard]] const std::vector<Rect>& doors() const { return doors_; }
  [[nodiscard]] const std::vector<Rect>& windows() const { return windows_; }
  [[nodiscard]] std::size_t entrance() const { return entrance_; }
  /// The wall that the entrance is in; -1 when there is none.
  [[nodiscard]] int entrance_run() const { return doors_.empty() ? -1 : walls_.door_spot(entrance_).run; }

  [[nodiscard]] bool holds(Vec2 p) const;
  [[nodiscard]] bool holds(const Rect& rect) const;
  [[nodiscard]] bool border_within(const Rect& rect, double distance, Borders counted = Borders::kAndPits) const;
  [[nodiscard]] bool border_between(Vec2 a, Vec2 b, Borders counted) const;
  [[nodiscard]] bool border_within(Vec2 p, double distance) const;
  [[nodiscard]] bool in_keep_out(const Rect& rect) const;
  [[nodiscard]] std::optional<RejectReason> test(const Body& body, bool solid, bool is_marker) const;

 private:
  /// How far inside the frame's two pairs of sides a point lies.
  [[nodiscard]] Vec2 inset_of(Vec2 p) const {
    const Vec2 local = unturned(p - frame_.centre, frame_.facing);
    return {frame_.half.x - std::abs(local.x), frame_.half.z - std::abs(local.z)};
  }
  /// A quick test that errs toward no: whether a circle is all floor.
  [[nodiscard]] bool is_deep_inside(Vec2 centre, double radius) const;
  void add_borders(const Polygon& ring, Borders kind);
  void add_openings(const Settings& settings);

  const Room* room_ = nullptr;
  Walls walls_;
  Ground ground_;
  Extent extent_;
  Rect frame_;
  Vec2 middle_;
  Quat tilt_;
  double area_ = 0, clear_radius_ = 0;
  double free_radius_ = 0;  ///< from the middle to the outline
  bool sloped_ = false, plain_ = true, is_rectangle_ = false;
  bool fills_frame_ = false;  ///< a rectangle without holes, as most rooms are: no test needs its edges
  std::vector<Rect> borders_, doors_, windows_;
  std::vector<Segment> border_ends_;
  std::vector<Borders> border_kinds_;
  SpatialIndex border_index_, hole_index_, clearance_index_, keep_out_index_;
  std::vector<IndexedRing> keep_outs_;
  std::vector<Clearance> clearances_;
  std::size_t entrance_ = 0;
};

/// Calls `visit(segment)` for each edge of a ring, in stretches short enough to be found quickly.
template <class Visit>
void for_each_stretch(const Polygon& ring, Visit visit) {
  constexpr double kLongestStretch = 12;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    const int stretches = static_cast<int>(length(b - a) / kLongestStretch) + 1;
    Vec2 from = a;
    for (int stretch = 1; stretch <= stretches; ++stretch) {
      const Vec2 to = stretch == stretches ? b : a + (b - a) * (static_cast<double>(stretch) / stretches);
      visit(Segment{from, to});
      from = to;
    }
  }
}

}  // namespace furnish::placement
