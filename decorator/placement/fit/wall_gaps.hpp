#pragma once

// What is left free along a wall, so that no pose is spent on a place that is plainly taken. It only guides proposals:
// a pose in a gap is tested like any other.

#include "placement/fit/furnishings.hpp"

namespace furnish::placement {

/// The floor before what stands with its back to a wall; nothing for anything else.
std::optional<Rect> floor_before(const PoseProposal& entity, Position position, double depth);

class WallGaps {
 public:
  /// The room that a part needs before a wall.
  struct Need {
    const CatalogLook* look = nullptr;
    double half_width = 0, depth = 0, low = 0, high = 0;
    double elbow_room = 0;        ///< to its neighbours, past any margin
    bool keeps_off_ways = false;  ///< routes and thresholds
    double frontage = 0;          ///< how much floor it leaves free before itself, and before what is on other walls
    double view = 0;              ///< how far before it nothing as high as its middle may stand
  };

  /// `ways` must last until the next reset. `frontage` is the most that a need will ask for.
  void reset(const Walls& walls, const Furnishings& placed, std::array<std::span<const Rect>, 2> ways, double frontage);

  /// For the searches that follow.
  void set_need(const Need& need) { need_ = need; }
  /// Starts a search of one span.
  void look_along(const Walls::Span& span);
  void keep_away(const Rect& target, double distance);
  /// Where the part's middle may still be, in order.
  [[nodiscard]] std::span<const Interval> gaps() const { return gaps_; }
  /// Where in a gap a part hangs best: over the widest furniture there, or else in the middle.
  [[nodiscard]] double place_to_hang(const Interval& gap) const;

 private:
  /// A footprint in the frame of a wall: along it, and out from it.
  struct Shadow {
    double from = 0, to = 0, nearest = 0, farthest = 0;
  };
  struct Neighbour {
    Shadow shadow;
    double low, high, margin;
    std::uint64_t serial;
    std::uint32_t layer;
    bool stands;
    bool is_frontage = false;
  };
  /// What is at the foot of one run, among the first `seen` entities.
  struct Foot {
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
  std::vector<Foot> feet_;  ///< by run
  Foot* foot_ = nullptr;
  Walls::Span span_;
  Need need_;
  double frontage_ = 0;
  bool is_straight_ = true;
  std::vector<Interval> gaps_;
};

}  // namespace furnish::placement
