#pragma once

// Keeps a room walkable while obstacles are added, exactly and without a grid.
//
// A walker cannot pass between two obstacles that are nearer than its width; call that a fence between them. Two
// places where it can stand are cut off from each other just when some loop of fences goes round one and not the other,
// that is, crosses the straight line between them an odd number of times.
//
// So the places that must stay connected (waypoints) are tied together by straight links, each with a 64-bit key, and
// each fence carries the XOR of the keys of the links that it crosses. A union-find over the obstacles sums these along
// its trees, which gives the sum round the loop that a new fence closes. Anything but zero would cut a link's ends
// apart. The work for an obstacle depends on its neighbours only, not on the size of the room.
//
// A new link may cross fences that are already summed. XORing its key into every obstacle on one side of them (a
// `bias`) makes up for that without changing any loop's sum; if no such side exists, a loop parts the link's ends.
//
// Finely drawn walls would need a fence for each pair of their edges; dense_borders.hpp says how few will do.

#include "geometry/rect.hpp"
#include "geometry/spatial_index.hpp"
#include "placement/fit/dense_borders.hpp"

namespace furnish::placement {

class Walkway {
 public:
  struct Mark {
    std::size_t obstacles = 0, fences = 0, waypoints = 0, links = 0;
  };

  /// `borders` are the first obstacles, and no mark lies before them.
  void reset(const Extent& area, double walk_width, std::span<const Rect> borders);
  [[nodiscard]] double radius() const { return width_ / 2; }
  [[nodiscard]] bool has_waypoints() const { return !waypoints_.empty(); }

  /// Adds an obstacle unless it would cover a waypoint or part two that are linked. Before any waypoint, it always
  /// succeeds.
  bool try_block(const Rect& obstacle);
  /// Makes `p` a waypoint if the walker can get there from one of the others.
  bool try_reach(Vec2 p);
  /// Makes `p`, where the walker fits, a waypoint that stays connected to whichever others it is connected to now.
  /// Returns the number of its region: the waypoints of one are connected, and those of two never were.
  std::size_t keep(Vec2 p);

  [[nodiscard]] bool fits(Vec2 p) const;
  /// Whether the walker can get from `p` to `q`, given that it fits at both.
  bool connected(Vec2 p, Vec2 q);
  /// The stretches of a segment where the walker fits, in metres from its start.
  void free_stretches(Segment line, std::vector<Interval>& stretches) const;
  /// Whether the walker, at some waypoint, has its edge within `distance` of a rectangle.
  [[nodiscard]] bool has_waypoint_by(const Rect& rect, double distance) const;
  [[nodiscard]] bool has_waypoint_in(const Polygon& area) const;

  /// Done since `reset`, in the units of SpatialIndex::visits.
  [[nodiscard]] std::uint64_t steps() const {
    return steps_ + dense_.visits() + obstacle_index_.visits() + fence_index_.visits() + waypoint_index_.visits() +
           link_index_.visits();
  }

  [[nodiscard]] Mark mark() const { return {obstacles_.size(), fences_.size(), waypoints_.size(), links_.size()}; }
  void roll_back(const Mark& mark);

 private:
  struct Obstacle {
    Rect plan;
    std::uint32_t parent, members;
    std::uint64_t to_parent = 0, bias = 0;
    int last_fence = -1;
    std::uint64_t seen = 0;  ///< by which search
  };
  /// Runs from one obstacle's centre through the gap to the other's, all on ground where the walker does not fit.
  struct Fence {
    std::uint32_t a, b;
    Vec2 gap;
    int earlier_of_a, earlier_of_b;  ///< the rest of each obstacle's list of fences
    int hung = -1;                   ///< the root that this fence hung under another; -1 when it closed a loop
    bool owed = false;               ///< crosses the link being added, and no bias makes up for it yet
  };
  struct Link {
    Segment line;
    std::size_t first_biased;
  };

  [[nodiscard]] bool crosses(const Fence& fence, Segment link) const;
  bool join(Fence& fence, std::uint64_t sum);
  /// These fence the last obstacle to another, and return whether that would cut a link.
  bool cuts_through(Vec2 gap, std::size_t other);
  bool cuts_beside(std::size_t other);
  void block_dense(std::span<const Rect> borders);
  /// Calls `test(obstacle)` for each that touches `query`, until one returns true.
  template <class Test>
  bool any_obstacle(const Extent& query, Test test) const {
    return obstacle_index_.any(query, [&](std::size_t i) { return test(dense_.all().size() + i); }) ||
           dense_.any(query, test);
  }
  const std::vector<std::uint32_t>* smaller_side(const Fence& owed);
  bool make_up_for(const Fence& owed, std::uint64_t key);
  bool try_link(Vec2 p, Vec2 q);
  /// Returns the region that it is then linked to.
  std::optional<std::size_t> link_to_any(Vec2 p);
  void add_waypoint(Vec2 p, std::size_t region);

  double width_ = 0;
  std::uint64_t steps_ = 0;
  std::vector<Obstacle> obstacles_;
  std::vector<Fence> fences_;
  std::vector<Vec2> waypoints_;
  std::vector<std::size_t> waypoint_regions_;
  std::vector<Link> links_;
  std::vector<std::uint32_t> biased_;  ///< by each link in turn, so that it can be undone
  std::array<std::vector<std::uint32_t>, 2> sides_;
  std::vector<std::size_t> crossed_;
  std::uint64_t searches_ = 0;
  std::vector<Vec2> regions_;  ///< one waypoint of each group that was never connected to another
  DenseBorders dense_;         ///< mostly empty; else the first obstacles, which `obstacle_index_` then lacks
  SpatialIndex obstacle_index_, fence_index_, waypoint_index_, link_index_;
};

}  // namespace furnish::placement
