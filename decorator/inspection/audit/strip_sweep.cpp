#include "inspection/audit/strip_sweep.hpp"

#include <limits>

namespace furnish::inspection {
namespace {

/// Sums of these tell sets of obstacles apart.
std::uint64_t key_for(std::uint64_t number) {
  for (int round = 0; round < 3; ++round) number = (number ^ (number >> 31)) * 0xd6e8feb86659fd93U + 1;
  return number;
}

GroundSpan span_of(const Polygon& cell, double z) {
  constexpr double kLevel = 1e-7;
  GroundSpan span{z, std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
  const auto take = [&](double x) { span = {z, std::min(span.left, x), std::max(span.right, x)}; };
  for (std::size_t i = 0; i < cell.size(); ++i) {
    const auto [a, b] = edge_of(cell, i);
    if (std::abs(a.z - z) < kLevel) take(a.x);
    if ((a.z < z) != (b.z < z)) take(a.x + (b.x - a.x) * ((z - a.z) / (b.z - a.z)));
  }
  return span;
}

bool lies_between(const GroundSpan& first, const GroundSpan& middle, const GroundSpan& last) {
  constexpr double kStraight = 1e-7;
  const double share = (middle.z - first.z) / (last.z - first.z);
  return std::abs(first.left + (last.left - first.left) * share - middle.left) < kStraight &&
         std::abs(first.right + (last.right - first.right) * share - middle.right) < kStraight;
}

}  // namespace

void StripSweep::run(const Extent& strip, std::vector<const Obstacle*> obstacles, std::vector<Watcher> watchers) {
  // Both lists are used up from the back.
  std::sort(obstacles.begin(), obstacles.end(), [](auto a, auto b) { return a->extent.min.z > b->extent.min.z; });
  std::sort(watchers.begin(), watchers.end(),
            [](const Watcher& a, const Watcher& b) { return a.shape->extent.min.z > b.shape->extent.min.z; });
  strip_ = strip;
  crossed_.clear();
  crossed_.reserve(obstacles.size());
  active_.clear();
  watching_.clear();
  below_.clear();
  for (z_[kHead] = strip.min.z; z_[kHead] < strip.max.z;) {
    const double z = z_[kHead];
    bool changed = std::erase_if(active_, [&](const Crossed* one) { return one->top <= z; }) > 0 || z == strip.min.z;
    for (; !obstacles.empty() && obstacles.back()->extent.min.z <= z; obstacles.pop_back()) {
      if (obstacles.back()->extent.max.z > z) cross_obstacle(*obstacles.back());
      changed = true;
    }
    if (changed) join_along_line();
    const auto start_watching = [&] {
      for (; !watchers.empty() && watchers.back().shape->extent.min.z <= z_[kHead]; watchers.pop_back())
        watching_.push_back(watchers.back());
    };
    start_watching();
    std::erase_if(watching_, [&](const Watcher& watcher) { return watcher.shape->extent.max.z < z; });
    double next = next_corner();
    if (!obstacles.empty()) next = std::min(next, obstacles.back()->extent.min.z);
    if (!watchers.empty()) next = std::min(next, watchers.back().shape->extent.min.z);
    if (active_.size() > 1 && (patches_ != nullptr || !watching_.empty())) next = std::min(next, z + tallest_slab_);
    move_to(next);
    start_watching();
    join_through_slab();
  }
}

std::size_t StripSweep::merged_region(std::size_t region) {
  while (merged_into_[region] != region) {
    merged_into_[region] = merged_into_[merged_into_[region]];
    region = merged_into_[region];
  }
  return region;
}

std::size_t StripSweep::new_region() {
  merged_into_.push_back(merged_into_.size());
  return merged_into_.back();
}

void StripSweep::cross_obstacle(const Obstacle& obstacle) {
  Crossed& one = crossed_.emplace_back();
  const auto start = [&](std::size_t first, double& x) {
    const Sweep::Knot* knot = &input_.knots_[first];
    while (knot->z <= z_[kHead]) ++knot;
    x = knot->x + (z_[kHead] - knot->z) * knot->slope;
    return knot;
  };
  one.next_left = start(obstacle.left, one.left[kHead]);
  one.next_right = start(obstacle.right, one.right[kHead]);
  one.top = obstacle.extent.max.z;
  one.key = key_for(crossed_.size());
  active_.push_back(&one);
}

double StripSweep::next_corner() {
  double next = strip_.max.z;
  for (Crossed* one : active_) {
    one->next_left += one->next_left->z <= z_[kHead] ? 1 : 0;
    one->next_right += one->next_right->z <= z_[kHead] ? 1 : 0;
    next = std::min(next, std::min(one->next_left->z, one->next_right->z));
  }
  return next;
}

void StripSweep::move_to(double z) {
  z_ = {z_[kHead], z};
  for (Crossed* one : active_) {
    one->left = {one->left[kHead], one->next_left->x + (z - one->next_left->z) * one->next_left->slope};
    one->right = {one->right[kHead], one->next_right->x + (z - one->next_right->z) * one->next_right->slope};
  }
}

void StripSweep::find_gaps(std::vector<Gap>& gaps) {
  // The order barely changes from stop to stop, which suits an insertion sort.
  for (std::size_t i = 1; i < active_.size(); ++i) {
    for (std::size_t j = i; j > 0 && active_[j]->left[kHead] < active_[j - 1]->left[kHead]; --j) {
      std::swap(active_[j], active_[j - 1]);
      input_.effort_.spend(1);
    }
  }
  input_.effort_.spend(active_.size() + 1);
  gaps.clear();
  double left = strip_.min.x;
  const Crossed* left_side = nullptr;
  std::uint64_t key = 0;
  std::size_t behind = 0;
  for (; behind < active_.size() && active_[behind]->left[kHead] < strip_.max.x; ++behind) {
    const Crossed* one = active_[behind];
    if (one->left[kHead] > left) gaps.push_back({left, one->left[kHead], behind, key, left_side, one});
    if (one->right[kHead] > left) {
      left = one->right[kHead];
      left_side = one;
    }
    key += one->key;
  }
  if (left < strip_.max.x) gaps.push_back({left, strip_.max.x, behind, key, left_side, nullptr});
}

/// Obstacles have begun or ended on the line: gaps just above it meet those just below wherever they overlap.
void StripSweep::join_along_line() {
  find_gaps(above_);
  std::size_t first = 0;
  for (Gap& gap : above_) {
    while (first < below_.size() && below_[first].right <= gap.left) ++first;
    const auto meets = [&](std::size_t i) { return i < below_.size() && below_[i].left < gap.right; };
    gap.region = meets(first) ? below_[first].region : new_region();
    for (std::size_t i = first; meets(i); ++i) {
      merge(gap.region, below_[i].region);
      if (below_[i].left == gap.left && below_[i].right == gap.right) gap.patch = below_[i].patch;
    }
  }
  below_.swap(above_);
}

void StripSweep::join_through_slab() {
  find_gaps(above_);
  std::size_t i = 0;
  for (Gap& gap : above_) {
    const auto ends_here = [&](const Gap& old) { return old.behind <= gap.behind && old.key != gap.key; };
    for (; i < below_.size() && ends_here(below_[i]); ++i) visit_cell(below_[i], kFoot);
    if (i < below_.size() && below_[i].key == gap.key) {
      gap.region = below_[i].region;
      gap.patch = below_[i++].patch;
    } else {
      gap.region = new_region();
    }
    visit_cell(gap, kHead);
  }
  for (; i < below_.size(); ++i) visit_cell(below_[i], kFoot);
  below_.swap(above_);
}

/// The cell is the slab's piece of free space that has `gap` at one `end`.
void StripSweep::visit_cell(Gap& gap, std::size_t end) {
  const double left = gap.left_side ? std::min(gap.left_side->right[kFoot], gap.left_side->right[kHead]) : gap.left;
  const double right = gap.right_side ? std::max(gap.right_side->left[kFoot], gap.right_side->left[kHead]) : gap.right;
  input_.effort_.spend(watching_.size());
  for (const auto& [shape, touches] : watching_) {
    if (shape->extent.max.x < left || shape->extent.min.x > right) continue;
    const auto is_this = [&](const auto& touch) { return merged_region(touch.region) == merged_region(gap.region); };
    input_.effort_.spend(touches->size());
    if (std::any_of(touches->rbegin(), touches->rend(), is_this)) continue;
    cell_ = shape->ring;
    clip(cell_, spare_, [&](Vec2 p) { return p.z - z_[kFoot]; });
    clip(cell_, spare_, [&](Vec2 p) { return z_[kHead] - p.z; });
    clip(cell_, spare_, [&](Vec2 p) { return p.x - std::max(left, strip_.min.x); });
    clip(cell_, spare_, [&](Vec2 p) { return std::min(right, strip_.max.x) - p.x; });
    clip_to_cell(gap, end);
    if (!cell_.empty()) touches->push_back({gap.region, cell_.front()});
  }
  if (patches_ == nullptr) return;
  if (gap.patch == kNoPatch) {
    gap.patch = patches_->size();
    patches_->push_back({gap.region, {}});
  }
  cell_ = {{strip_.min.x, z_[kFoot]}, {strip_.max.x, z_[kFoot]}, {strip_.max.x, z_[kHead]}, {strip_.min.x, z_[kHead]}};
  clip_to_cell(gap, end);
  add_cell_to((*patches_)[gap.patch].spans);
}

void StripSweep::clip_to_cell(const Gap& gap, std::size_t end) {
  constexpr std::size_t kStepsPerClip = 4;
  input_.effort_.spend(kStepsPerClip * (cell_.empty() ? 1 : active_.size()));
  const double per_metre = 1 / (z_[kHead] - z_[kFoot]);
  for (const Crossed* one : active_) {
    const bool on_left = one->left[end] < gap.right;
    const std::array<double, 2>& side = on_left ? one->right : one->left;
    const double slope = (side[kHead] - side[kFoot]) * per_metre, away = on_left ? 1 : -1;
    const auto clearance = [&](Vec2 p) { return away * (p.x - side[kFoot] - slope * (p.z - z_[kFoot])); };
    if (std::ranges::any_of(cell_, [&](Vec2 p) { return clearance(p) < 0; })) clip(cell_, spare_, clearance);
  }
}

void StripSweep::add_cell_to(std::vector<GroundSpan>& spans) {
  constexpr double kSameLevel = 1e-6;
  spare_ = cell_;
  std::sort(spare_.begin(), spare_.end(), [](Vec2 a, Vec2 b) { return a.z < b.z; });
  for (const Vec2 corner : spare_) {
    if (!spans.empty() && corner.z < spans.back().z + kSameLevel) continue;
    const GroundSpan span = span_of(cell_, corner.z);
    if (spans.size() >= 2 && lies_between(spans[spans.size() - 2], spans.back(), span)) spans.pop_back();
    spans.push_back(span);
  }
}

}  // namespace furnish::inspection
