#pragma once

// What is left free along a wall, so that no pose is spent on a place that is plainly taken. It only guides proposals:
// a pose in a gap is tested like any other.

#include "placement/fit/furnishings.hpp"

namespace furnish::placement {

class WallGaps {
 public:
  /// The room that a part needs before a wall.
  struct Need {
    const CatalogLook* look = nullptr;
    double half_width = 0, depth = 0, low = 0, high = 0;
    double elbow_room = 0;        ///< to its neighbours, past any margin
    bool keeps_off_ways = false;  ///< routes and thresholds
    double view = 0;              ///< how far before it nothing as high as its middle may stand
  };

  /// `ways` must last until the next reset.
  void reset(const Walls& walls, const Furnishings& placed, std::array<std::span<const Rect>, 2> ways);

  /// Starts a search of one span.
  void look_along(const Walls::Span& span, const Need& need);
  void keep_away(const Rect& target, double distance);
  /// Ends the search: where the part's middle may be, in order. They last until the next one.
  std::span<const Interval> gaps();

 private:
  /// A footprint in the frame of a wall: along it, and out from it.
  struct Shadow {
    double from = 0, to = 0, nearest = 0, farthest = 0;
  };
  struct Neighbour {
    Shadow shadow;
    double low, high, margin;
    std::uint32_t layer;
    bool screens;
  };
  /// What is before one run, among the first `seen` entities.
  struct Frontage {
    WallPoint start;
    std::vector<Neighbour> neighbours;
    std::vector<Shadow> ways;
    int seen = -1;
    std::uint64_t last_serial = 0;
  };

  [[nodiscard]] Shadow shadow_of(const Rect& plan) const;
  void catch_up();
  void note(const Placed& entity);
  void take(const Shadow& shadow, double spare);

  const Walls* walls_ = nullptr;
  const Furnishings* placed_ = nullptr;
  std::array<std::span<const Rect>, 2> ways_;
  std::vector<Frontage> frontages_;  ///< by run
  Frontage* frontage_ = nullptr;
  Walls::Span span_;
  Need need_;
  bool is_straight_ = true;
  std::vector<Interval> stretches_;  ///< from the first place in the span
};

}  // namespace furnish::placement
