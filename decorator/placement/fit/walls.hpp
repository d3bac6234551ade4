#pragma once

// A room's walls as things to put parts against. A run is one wall from corner to corner, straight or gently curved;
// a span is a stretch of it between doors. Walls are measured toward the +X of a part that has its back to them.

#include <optional>

#include "geometry/rect.hpp"
#include "model/layout.hpp"

namespace furnish::placement {

struct WallSpot {
  int run = -1;
  double along = 0;
};

struct WallPoint {
  Vec2 at, normal;
};

class Walls {
 public:
  struct Edge {
    Vec2 from, normal;
    double start = 0, length = 0;  ///< along its run
    [[nodiscard]] Vec2 at(double offset) const { return from + side_of(normal) * offset; }
  };
  struct Run {
    std::size_t first_edge = 0, edge_count = 0;
    double length = 0;
    bool closed = false, column = false;
  };
  struct Span {
    int run = 0;
    double from = 0, to = 0;  ///< may pass the end of a closed run
    double widest = 0;        ///< of the parts that it takes
  };
  struct Corner {
    Vec2 at;
    Vec2 before, after;  ///< normals of the wall that ends here and of the one that starts
  };

  void reset(const Room& room);

  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] const Run& run(int index) const { return runs_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] std::span<const Span> spans_of(int run) const;
  [[nodiscard]] const std::vector<Corner>& corners() const { return corners_; }
  /// The stretches of the spans that lie in a rectangle.
  [[nodiscard]] std::vector<Span> spans_within(const Rect& area) const;
  /// The normal of the outline's longest wall; nothing when that is curved.
  [[nodiscard]] std::optional<Vec2> main_normal() const;

  [[nodiscard]] WallSpot door_spot(std::size_t door) const { return door_spots_[door]; }
  [[nodiscard]] WallPoint point_at(WallSpot spot) const;
  /// Where the middle of a flat back, `half_width` to each side, comes to rest against the wall.
  [[nodiscard]] WallPoint rest_at(WallSpot spot, double half_width) const;
  [[nodiscard]] WallSpot nearest(Vec2 p, bool with_columns) const;
  /// The first wall of the outline that a ray from inside meets.
  [[nodiscard]] std::optional<WallSpot> hit_by(Vec2 origin, Vec2 direction) const;
  /// The nearest spot on the same run where a part of that width lies within a span.
  [[nodiscard]] std::optional<WallSpot> fit(WallSpot spot, double half_width) const;

 private:
  void add_ring(const Polygon& ring, bool column);
  void add_spans(int index, const Room& room);
  [[nodiscard]] std::size_t edge_at(const Run& run, double& along) const;

  std::vector<Edge> edges_, ring_edges_;
  std::vector<Run> runs_;
  std::vector<Span> spans_;
  std::vector<Corner> corners_;
  std::vector<WallSpot> door_spots_;
  std::vector<Interval> openings_;
  Polygon ring_;
};

}  // namespace furnish::placement
