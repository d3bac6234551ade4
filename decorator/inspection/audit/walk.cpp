#include "inspection/audit/walk.hpp"

namespace furnish::inspection {
namespace {

constexpr double kWalkSlack = 0.0038;
/// The walker is at a door when its centre is this near to where it would touch the threshold, or to a `reach` point.
constexpr double kAtAnEnd = 0.1;

Disc disc_for(double radius, bool larger) {
  constexpr double kThinnest = 0.001;  // walls must keep some thickness
  return larger ? disc_around(radius + kWalkSlack) : disc_within(std::max(radius - kWalkSlack, kThinnest));
}

/// Takes a run of edges that is straight to within a fraction of the slack as one, since a fine curve has thousands.
void block_ring(Sweep& sweep, const Polygon& ring, const Disc& disc) {
  constexpr double kStraightEnough = 0.0003;
  constexpr std::size_t kLongestRun = 64;
  const auto is_straight = [&](std::size_t first, std::size_t last) {
    const Segment chord{ring[first], ring[last % ring.size()]};
    return std::all_of(ring.data() + first + 1, ring.data() + last,
                       [&](Vec2 p) { return length(nearest_on(chord, p) - p) < kStraightEnough; });
  };
  for (std::size_t first = 0, last = 1; first < ring.size(); first = last++) {
    while (last < ring.size() && last - first < kLongestRun && is_straight(first, last + 1)) ++last;
    sweep.block(Footprint(Segment{ring[first], ring[last % ring.size()]}), disc);
  }
}

/// Leaves out what adds nothing: legs under a table's top, and all that stands on it.
void block_bodies(Sweep& sweep, const RoomView& view, Contents contents, const Disc& disc) {
  const auto counts = [&](const Body* body) {
    return body != nullptr && body->solid && (contents == Contents::kEverything || body->pinned());
  };
  for (const Body& body : view.bodies) {
    if (!counts(&body)) continue;
    for (const Block& block : body.blocks) {
      if (!block.bars_the_way()) continue;
      // Of two equal shadows the earlier one stays.
      const auto hides = [&](const Block& other, bool earlier) {
        return &other != &block && other.bars_the_way() && other.shadow.encloses(block.shadow) &&
               (earlier || !block.shadow.encloses(other.shadow));
      };
      const auto is_hidden_by = [&](const Body* other) {
        if (!counts(other)) return false;
        view.effort.spend(other->blocks.size());
        return std::ranges::any_of(other->blocks,
                                   [&](const Block& one) { return hides(one, other != &body || &one < &block); });
      };
      const bool hidden = is_hidden_by(&body) || (body.parent && is_hidden_by(body.root));
      if (!hidden) sweep.block(block.shadow, disc);
    }
  }
}

}  // namespace

Walk::Walk(const RoomView& view, double radius, Contents contents, Build build, std::span<const Goal> goals,
           bool with_patches)
    : view_(view), ends_(view.doors.size() + view.room.reach.size()) {
  Sweep sweep(extent_of(view.room.outline), view.effort);
  const Disc walker = disc_for(radius, build == Build::kStout);
  block_ring(sweep, view.room.outline, walker);
  for (const Hole& hole : view.room.holes) block_ring(sweep, hole.outline, walker);
  if (contents != Contents::kNothing) block_bodies(sweep, view, contents, walker);

  for (const Opening& door : view.doors) sweep.watch(door.zone(radius + kAtAnEnd), {});
  for (const Vec2 point : view.room.reach) sweep.watch(Footprint(point), disc_around(kAtAnEnd));
  for (const Goal& goal : goals) sweep.watch(goal.shape, disc_for(radius + goal.reach, build == Build::kSlim));
  const auto stands_at_every_end = [&](FreeSpace space) {
    space_ = std::move(space);
    const std::span at_ends(space_.touches.data(), ends_);
    // There is free space outside the walls too, and in the middle of a wide pit.
    for (std::vector<FreeSpace::Touch>& touches : at_ends)
      std::erase_if(touches, [&](const FreeSpace::Touch& touch) { return !view.floor.holds(touch.at); });
    return std::ranges::none_of(at_ends, [](const auto& touches) { return touches.empty(); });
  };
  // Where the true walker just fits, the slim one has a pocket no wider than twice its slack.
  if (!stands_at_every_end(sweep.run(with_patches)) && build == Build::kSlim)
    stands_at_every_end(sweep.run(with_patches, 1.5 * kWalkSlack));

  for (std::size_t end = 0; end < ends_; ++end) {
    for (const FreeSpace::Touch& touch : space_.touches[end]) entries_.emplace_back(touch.region, end);
  }
  std::ranges::sort(entries_);
}

bool Walk::has(std::size_t end, std::size_t region) const {
  constexpr std::size_t kStepsPerSearch = 4;
  view_.effort.spend(kStepsPerSearch);
  return std::binary_search(entries_.begin(), entries_.end(), std::pair{region, end});
}

bool Walk::is_entered(std::size_t region) const {
  const auto found = std::lower_bound(entries_.begin(), entries_.end(), std::pair{region, std::size_t{0}});
  return found != entries_.end() && found->first == region;
}

bool Walk::joins(std::size_t first, std::size_t second) const { return joins_all(std::array{first, second}); }

std::size_t Walk::joined_pairs() const {
  std::size_t pairs = 0;
  for (std::size_t end = 0; end < ends_; ++end) {
    if (space_.touches[end].size() == 1) {
      const std::size_t region = space_.touches[end].front().region;
      pairs += static_cast<std::size_t>(std::ranges::upper_bound(entries_, std::pair{region, end}) -
                                        std::ranges::lower_bound(entries_, std::pair{region, std::size_t{0}}));
    } else if (can_stand_at(end)) {
      for (std::size_t earlier = 0; earlier <= end; ++earlier) pairs += joins(end, earlier) ? 1 : 0;
    }
  }
  return pairs;
}

bool Walk::joins_all(std::span<const std::size_t> some) const {
  if (some.empty()) return true;
  const auto& touches = space_.touches[some.front()];
  return std::ranges::any_of(touches, [&](const FreeSpace::Touch& touch) {
    return std::ranges::all_of(some, [&](std::size_t end) { return has(end, touch.region); });
  });
}

std::vector<std::vector<std::size_t>> Walk::groups_of_ends() const {
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (i == 0 || entries_[i].first != entries_[i - 1].first) groups.emplace_back();
    groups.back().push_back(entries_[i].second);
  }
  std::ranges::sort(groups);
  return groups;
}

bool Walk::reaches(std::size_t goal) const {
  const auto& touches = space_.touches[ends_ + goal];
  return std::ranges::any_of(touches, [&](const auto& touch) { return is_entered(touch.region); });
}

std::vector<GroundPatch> Walk::ground() const {
  std::vector<GroundPatch> patches;
  for (const auto& [region, spans] : space_.patches) {
    const GroundSpan& span = spans[spans.size() / 2];
    if (view_.floor.holds({(span.left + span.right) / 2, span.z}))
      patches.push_back({ends_ == 0 || is_entered(region), spans});
  }
  return patches;
}

}  // namespace furnish::inspection
