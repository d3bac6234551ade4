#include "placement/fit/passages.hpp"

#include "placement/fit/waypoints.hpp"

namespace furnish::placement {
namespace {

/// An end where the walker stands is joined to itself. `ends` rise by their numbers.
std::size_t joined_pairs_of(const std::vector<WayEnd>& ends) {
  std::vector<std::vector<std::size_t>> members;  // of each region, so far
  std::vector<std::size_t> joined;
  std::size_t pairs = 0;
  for (auto own = ends.begin(), next = own; own != ends.end(); own = next) {
    for (; next != ends.end() && next->number == own->number; ++next) {
      members.resize(std::max(members.size(), next->region + 1));
      members[next->region].push_back(own->number);
    }
    if (next - own == 1) {
      pairs += members[own->region].size();
      continue;
    }
    // An obstacle parts the ground at this end, and another end may lie in several of its regions too.
    joined.clear();
    for (auto side = own; side != next; ++side)
      joined.insert(joined.end(), members[side->region].begin(), members[side->region].end());
    std::sort(joined.begin(), joined.end());
    pairs += static_cast<std::size_t>(std::unique(joined.begin(), joined.end()) - joined.begin());
  }
  return pairs;
}

/// Sets a walkway up, and counts the pairs of ends that it joins.
std::size_t open_ways(const EmptyRoom& empty_room, const Fixtures& fixtures, double width, Walkway& walkway) {
  walkway.reset(empty_room.extent(), width, empty_room.borders());
  for (const Rect& pin : fixtures.pins) walkway.try_block(pin);
  return joined_pairs_of(keep_ways_in(empty_room, !fixtures.pins.empty(), fixtures.hollow_pins, walkway));
}

}  // namespace

Walkway& Passages::spare_walkway() {
  if (used_ == widths_.size()) widths_.emplace_back();
  widths_[used_].marks.clear();
  return widths_[used_].walkway;
}

void Passages::reset(const EmptyRoom& empty_room, const Fixtures& fixtures, const Settings& settings, Walkway& own) {
  used_ = blocked_ = 0;
  tiles_.reset(empty_room, fixtures.pins, fixtures.hollow_pins, settings.tile);
  const std::size_t ends = empty_room.doors().size() + empty_room.room().reach.size(), all = ends * (ends + 1) / 2;
  const auto open = [&](double width, Walkway& walkway) { return open_ways(empty_room, fixtures, width, walkway); };
  const auto open_spare = [&](int centimetres) { return open(centimetres / 100.0, spare_walkway()); };

  // Keeps each width, in whole centimetres from below `width` down to `least`, at which more ends are joined.
  const auto keep_narrower = [&](double width, std::size_t joined, int least) {
    int too_wide = static_cast<int>(std::ceil(width * 100));
    const std::size_t most = joined < all && least < too_wide ? open_spare(least) : 0;
    while (joined < most && least < too_wide) {
      int fits = least;
      while (too_wide - fits > 1) {
        const int middle = (fits + too_wide) / 2;
        (open_spare(middle) > joined ? fits : too_wide) = middle;
      }
      too_wide = fits;
      const bool is_own = !own.has_waypoints();
      joined = is_own ? open(fits / 100.0, own) : open_spare(fits);
      if (!is_own) ++used_;
    }
  };

  const std::size_t joined = open(settings.walk_width, own);
  if (settings.passage_width > settings.walk_width && ends > 1 && own.has_waypoints()) {
    const std::size_t widely = open(settings.passage_width, spare_walkway());
    if (widely > 0) ++used_;
    keep_narrower(settings.passage_width, widely, static_cast<int>(settings.walk_width * 100) + 1);
  }
  keep_narrower(settings.walk_width, joined, kNarrowestWay);
}

bool Passages::try_block(const Rect& obstacle) {
  bool is_open = true;
  for (std::size_t i = 0; i < used_ && is_open; ++i) {
    widths_[i].marks.push_back(widths_[i].walkway.mark());
    is_open = widths_[i].walkway.try_block(obstacle);
  }
  if (is_open && tiles_.try_block(obstacle)) {
    ++blocked_;
    return true;
  }
  roll_back(blocked_);
  return false;
}

void Passages::roll_back(std::size_t mark) {
  for (std::size_t i = 0; i < used_; ++i) {
    if (widths_[i].marks.size() <= mark) continue;
    widths_[i].walkway.roll_back(widths_[i].marks[mark]);
    widths_[i].marks.resize(mark);
  }
  tiles_.roll_back(mark);
  blocked_ = mark;
}

std::uint64_t Passages::steps() const {
  std::uint64_t sum = tiles_.steps();
  for (std::size_t i = 0; i < used_; ++i) sum += widths_[i].walkway.steps();
  return sum;
}

}  // namespace furnish::placement
