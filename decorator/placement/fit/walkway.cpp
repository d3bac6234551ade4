#include "placement/fit/walkway.hpp"

#include <limits>

#include "geometry/intervals.hpp"
#include "geometry/random.hpp"

namespace furnish::placement {
namespace {

/// Dear, since a fence takes memory as well as time.
constexpr std::uint64_t kStepsPerFence = 100;

std::uint64_t link_key(std::size_t link) { return mix(0, link); }

}  // namespace

void Walkway::reset(const Extent& area, double walk_width, std::span<const Rect> borders) {
  // A gap of exactly the walker's width is open, whichever way its arithmetic rounds.
  width_ = walk_width * (1 - 1e-6);
  steps_ = 0;
  obstacles_.clear();
  fences_.clear();
  waypoints_.clear();
  waypoint_regions_.clear();
  links_.clear();
  biased_.clear();
  regions_.clear();
  for (SpatialIndex* index : {&obstacle_index_, &fence_index_, &waypoint_index_, &link_index_}) index->reset(area);
  dense_ = {};
  constexpr std::size_t kUsualFences = 8, kFewFences = 256;
  for (const Rect& border : borders) {
    try_block(border);
    if (fences_.size() > kUsualFences * obstacles_.size() + kFewFences) return block_dense(borders);
  }
}

void Walkway::block_dense(std::span<const Rect> borders) {
  roll_back({});
  dense_ = DenseBorders(borders);
  for (const Rect& border : dense_.all()) {
    const std::size_t own = obstacles_.size();
    obstacles_.push_back({border, static_cast<std::uint32_t>(own), 1});
    const auto fence_clump = [&](std::size_t first, std::size_t last, Vec2 shared) {
      // Where the border before this one shares the point too, its fences serve.
      const bool is_served = last < own && obstacles_[own - 1].plan.squared_distance(shared) < radius() * radius();
      return !is_served && cuts_through(shared, first);
    };
    dense_.any_neighbours(border, radius(), own, fence_clump, [&](std::size_t other) { return cuts_beside(other); });
  }
}

bool Walkway::crosses(const Fence& fence, Segment link) const {
  // A corner exactly on the link's line counts as lying to one side, the same for every fence that shares it.
  const Vec2 along = link.b - link.a;
  const auto leg_crosses = [&](Vec2 from, Vec2 to) {
    return (cross(along, from - link.a) > 0) != (cross(along, to - link.a) > 0) &&
           (cross(to - from, link.a - from) > 0) != (cross(to - from, link.b - from) > 0);
  };
  return leg_crosses(obstacles_[fence.a].plan.centre, fence.gap) !=
         leg_crosses(fence.gap, obstacles_[fence.b].plan.centre);
}

bool Walkway::join(Fence& fence, std::uint64_t sum) {
  const auto root_of = [&](std::uint32_t at) {
    for (; obstacles_[at].parent != at; at = obstacles_[at].parent) sum ^= obstacles_[at].to_parent;
    return at;
  };
  std::uint32_t small = root_of(fence.a);
  std::uint32_t large = root_of(fence.b);
  if (small == large) return sum == 0;
  // Union by size and no path compression, so that the last union can be undone.
  if (obstacles_[small].members > obstacles_[large].members) std::swap(small, large);
  obstacles_[small].parent = large;
  obstacles_[small].to_parent = sum;
  obstacles_[large].members += obstacles_[small].members;
  fence.hung = static_cast<int>(small);
  return true;
}

bool Walkway::cuts_through(Vec2 gap, std::size_t other) {
  Obstacle &own = obstacles_.back(), &neighbour = obstacles_[other];
  Fence fence{static_cast<std::uint32_t>(obstacles_.size() - 1), static_cast<std::uint32_t>(other), gap, own.last_fence,
              neighbour.last_fence};
  Extent path = extent_of(Segment{own.plan.centre, neighbour.plan.centre});
  path.include(gap);
  std::uint64_t sum = neighbour.bias;
  link_index_.each(path, [&](std::size_t link) { sum ^= crosses(fence, links_[link].line) ? link_key(link) : 0; });
  steps_ += kStepsPerFence;
  if (!join(fence, sum)) return true;
  own.last_fence = neighbour.last_fence = static_cast<int>(fences_.size());
  fences_.push_back(fence);
  fence_index_.add(path);
  return false;
}

inline bool Walkway::cuts_beside(std::size_t other) {
  const Rect &own = obstacles_.back().plan, &neighbour = obstacles_[other].plan;
  if (separation(own, neighbour) >= width_) return false;
  const Segment gap = bridge(own, neighbour);
  return dot(gap.b - gap.a, gap.b - gap.a) < width_ * width_ && cuts_through((gap.a + gap.b) * 0.5, other);
}

bool Walkway::try_block(const Rect& obstacle) {
  const Extent extent = obstacle.extent();
  const double squared_radius = radius() * radius();
  if (waypoint_index_.any(extent.grown(radius()),
                          [&](std::size_t i) { return obstacle.squared_distance(waypoints_[i]) < squared_radius; })) {
    return false;
  }
  const Mark before = mark();
  obstacles_.push_back({obstacle, static_cast<std::uint32_t>(obstacles_.size()), 1});
  const std::size_t dense = dense_.all().size();
  const bool cuts =
      obstacle_index_.any(extent.grown(width_), [&](std::size_t i) { return cuts_beside(dense + i); }) ||
      dense_.any_neighbours(
          obstacle, radius(), dense,
          [&](std::size_t first, std::size_t /*last*/, Vec2 shared) { return cuts_through(shared, first); },
          [&](std::size_t other) { return cuts_beside(other); });
  obstacle_index_.add(extent);
  if (cuts) roll_back(before);
  return !cuts;
}

/// Searches from both ends of a fence in step, along fences that are not owed, so that it costs no more than the
/// smaller side. Null when the searches meet.
const std::vector<std::uint32_t>* Walkway::smaller_side(const Fence& owed) {
  searches_ += 2;
  sides_[0].assign(1, owed.a);
  sides_[1].assign(1, owed.b);
  obstacles_[owed.a].seen = searches_;
  obstacles_[owed.b].seen = searches_ + 1;
  for (std::size_t next = 0;; ++next) {
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      if (next == sides_[side].size()) return &sides_[side];
      const std::uint32_t from = sides_[side][next];
      for (int at = obstacles_[from].last_fence; at >= 0; ++steps_) {
        const Fence& fence = fences_[static_cast<std::size_t>(at)];
        const std::uint32_t to = fence.a == from ? fence.b : fence.a;
        at = fence.a == from ? fence.earlier_of_a : fence.earlier_of_b;
        if (fence.owed || obstacles_[to].seen == searches_ + side) continue;
        if (obstacles_[to].seen >= searches_) return nullptr;
        obstacles_[to].seen = searches_ + side;
        sides_[side].push_back(to);
      }
    }
  }
}

bool Walkway::make_up_for(const Fence& owed, std::uint64_t key) {
  const std::vector<std::uint32_t>* side = smaller_side(owed);
  if (side == nullptr) return false;
  for (const std::uint32_t obstacle : *side) obstacles_[obstacle].bias ^= key;
  biased_.insert(biased_.end(), side->begin(), side->end());
  // Every fence that leaves the side was owed, and now is not.
  const std::uint64_t search = obstacles_[side->front()].seen;
  for (const std::size_t crossed : crossed_) {
    Fence& fence = fences_[crossed];
    if ((obstacles_[fence.a].seen == search) != (obstacles_[fence.b].seen == search)) fence.owed = false;
  }
  steps_ += crossed_.size();
  return true;
}

bool Walkway::try_link(Vec2 p, Vec2 q) {
  const Mark before = mark();
  const Segment line{p, q};
  links_.push_back({line, biased_.size()});
  link_index_.add(extent_of(line));
  crossed_.clear();
  fence_index_.each(extent_of(line), [&](std::size_t i) {
    fences_[i].owed = crosses(fences_[i], line);
    if (fences_[i].owed) crossed_.push_back(i);
  });
  const bool linked = std::all_of(crossed_.begin(), crossed_.end(), [&](std::size_t i) {
    return !fences_[i].owed || make_up_for(fences_[i], link_key(before.links));
  });
  for (const std::size_t crossed : crossed_) fences_[crossed].owed = false;
  if (!linked) roll_back(before);
  return linked;
}

std::optional<std::size_t> Walkway::link_to_any(Vec2 p) {
  if (waypoints_.empty()) return std::nullopt;
  // The nearest waypoint gives a short link, which seldom crosses a fence.
  std::size_t nearest = waypoints_.size();
  double least = std::numeric_limits<double>::infinity();
  for (double reach = 4; nearest == waypoints_.size(); reach *= 4) {
    waypoint_index_.each(Extent{p, p}.grown(reach), [&](std::size_t i) {
      const double squared = dot(waypoints_[i] - p, waypoints_[i] - p);
      if (squared < least || (squared == least && i < nearest)) {
        least = squared;
        nearest = i;
      }
    });
  }
  if (try_link(p, waypoints_[nearest])) return waypoint_regions_[nearest];
  for (std::size_t region = 0; region < regions_.size(); ++region) {
    if (region != waypoint_regions_[nearest] && try_link(p, regions_[region])) return region;
  }
  return std::nullopt;
}

void Walkway::add_waypoint(Vec2 p, std::size_t region) {
  waypoints_.push_back(p);
  waypoint_regions_.push_back(region);
  waypoint_index_.add({p, p});
}

bool Walkway::try_reach(Vec2 p) {
  const std::optional<std::size_t> region = fits(p) ? link_to_any(p) : std::nullopt;
  if (region) add_waypoint(p, *region);
  return region.has_value();
}

std::size_t Walkway::keep(Vec2 p) {
  const std::size_t region = link_to_any(p).value_or(regions_.size());
  if (region == regions_.size()) regions_.push_back(p);
  add_waypoint(p, region);
  return region;
}

bool Walkway::fits(Vec2 p) const {
  const double squared_radius = radius() * radius();
  return !any_obstacle(Extent{p, p}.grown(radius()),
                       [&](std::size_t i) { return obstacles_[i].plan.squared_distance(p) < squared_radius; });
}

bool Walkway::connected(Vec2 p, Vec2 q) {
  const Mark before = mark();
  const bool linked = try_link(p, q);
  roll_back(before);
  return linked;
}

void Walkway::free_stretches(Segment line, std::vector<Interval>& stretches) const {
  const double end = length(line.b - line.a);
  const Vec2 direction = normalized(line.b - line.a);
  stretches.clear();
  any_obstacle(extent_of(line).grown(radius()), [&](std::size_t i) {
    stretches.push_back(stretch_near(obstacles_[i].plan, radius(), line.a, direction));
    return false;
  });
  keep_gaps_between(stretches, end);
}

bool Walkway::has_waypoint_by(const Rect& rect, double distance) const {
  const double reach = radius() + distance;
  return waypoint_index_.any(rect.extent().grown(reach),
                             [&](std::size_t i) { return rect.squared_distance(waypoints_[i]) <= reach * reach; });
}

bool Walkway::has_waypoint_in(const Polygon& area) const {
  return waypoint_index_.any(extent_of(area), [&](std::size_t i) { return contains(area, waypoints_[i]); });
}

void Walkway::roll_back(const Mark& mark) {
  for (; links_.size() > mark.links; links_.pop_back()) {
    for (; biased_.size() > links_.back().first_biased; biased_.pop_back()) {
      obstacles_[biased_.back()].bias ^= link_key(links_.size() - 1);
    }
  }
  for (; fences_.size() > mark.fences; fences_.pop_back()) {
    const Fence& fence = fences_.back();
    obstacles_[fence.a].last_fence = fence.earlier_of_a;
    obstacles_[fence.b].last_fence = fence.earlier_of_b;
    if (fence.hung < 0) continue;
    const auto hung = static_cast<std::uint32_t>(fence.hung);
    obstacles_[obstacles_[hung].parent].members -= obstacles_[hung].members;
    obstacles_[hung].parent = hung;
  }
  obstacles_.resize(mark.obstacles);
  waypoints_.resize(mark.waypoints);
  waypoint_regions_.resize(mark.waypoints);
  link_index_.truncate(mark.links);
  fence_index_.truncate(mark.fences);
  obstacle_index_.truncate(mark.obstacles - dense_.all().size());
  waypoint_index_.truncate(mark.waypoints);
}

}  // namespace furnish::placement
