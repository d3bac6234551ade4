#include "inspection/audit/sweep.hpp"

#include <deque>
#include <limits>

#include "inspection/audit/strip_sweep.hpp"

namespace furnish::inspection {
namespace {

/// Corners are rounded to these steps in z, so that those meant to be level share one stop and no side is too flat.
constexpr double kStopsPerMetre = 8192;

double on_a_stop(double z) { return std::floor(z * kStopsPerMetre + 0.5) / kStopsPerMetre; }

/// The window, cut along X.
struct Strips {
  Extent window;
  std::size_t count = 1;
  double width = 0;

  explicit Strips(const Extent& whole) : window(whole) {
    constexpr double kBestWidth = 12, kMost = 1000;
    const double across = whole.max.x - whole.min.x;
    count = static_cast<std::size_t>(std::clamp(across / kBestWidth + 0.5, 1.0, kMost));
    width = across / count;
  }
  [[nodiscard]] std::size_t at(double x) const {
    return count == 1 ? 0 : static_cast<std::size_t>(std::clamp((x - window.min.x) / width, 0.0, count - 1.0));
  }
  [[nodiscard]] Extent strip(std::size_t i) const {
    return {{window.min.x + i * width, window.min.z}, {window.min.x + (i + 1) * width, window.max.z}};
  }
  template <class Item>
  void deal(std::vector<std::vector<Item>>& hands, const Item& item, const Extent& extent, Effort& effort) const {
    constexpr std::size_t kStepsPerCopy = 20;
    const std::size_t first = at(extent.min.x), last = at(extent.max.x);
    effort.spend(kStepsPerCopy * (last - first));
    for (std::size_t i = first; i <= last; ++i) hands[i].push_back(item);
  }
};

}  // namespace

/// Leaves in `ring_` the right side from the lowest corner up, then the left side on the way down.
void Sweep::trace(const Footprint& shape, const Disc& grown_by) {
  constexpr std::size_t kStepsPerArm = 20;
  arms_.resize(shape.arms().size() + grown_by.size());
  effort_.spend(kStepsPerArm * arms_.size());
  std::merge(shape.arms().begin(), shape.arms().end(), grown_by.begin(), grown_by.end(), arms_.begin(), turns_before);
  Vec2 corner = shape.centre();
  for (const Vec2 arm : arms_) corner = corner - arm;
  ring_.assign(1, corner);
  for (const double step : {2.0, -2.0}) {
    for (const Vec2 arm : arms_) ring_.push_back(corner = corner + arm * step);
  }
}

void Sweep::add_knot(std::size_t first, Vec2 corner, double outward) {
  if (knots_.size() == first || corner.z > knots_.back().z) {
    knots_.push_back({corner.z, corner.x});
  } else if ((corner.x - knots_.back().x) * outward > 0) {
    knots_.back().x = corner.x;
  }
}

void Sweep::block(const Footprint& shape, const Disc& grown_by) {
  if (!shape.extent().grown(grown_by.empty() ? 0 : grown_by.size() * length(grown_by[0])).touches(window_)) return;
  trace(shape, grown_by);
  const std::size_t half = arms_.size();
  for (Vec2& corner : ring_) corner.z = on_a_stop(corner.z);
  // Both sides must span the same stops, whatever the rounding.
  const double bottom = ring_.front().z, top = ring_[half].z;
  if (top <= bottom) return;
  for (Vec2& corner : ring_) corner.z = std::clamp(corner.z, bottom, top);
  ring_.back() = ring_.front();

  Obstacle obstacle{.right = knots_.size(), .extent = extent_of(ring_)};
  for (std::size_t i = 0; i <= half; ++i) add_knot(obstacle.right, ring_[i], 1);
  obstacle.left = knots_.size();
  for (std::size_t i = 0; i <= half; ++i) add_knot(obstacle.left, ring_[2 * half - i], -1);
  obstacle.end = knots_.size();
  for (std::size_t i = obstacle.right + 1; i < obstacle.end; ++i)
    knots_[i].slope = (knots_[i].x - knots_[i - 1].x) / (knots_[i].z - knots_[i - 1].z);
  obstacles_.push_back(obstacle);
}

std::size_t Sweep::watch(const Footprint& shape, const Disc& grown_by) {
  trace(shape, grown_by);
  watched_.push_back({ring_, extent_of(ring_)});
  return watched_.size() - 1;
}

std::vector<double> Sweep::openings_along(double x, const std::vector<const Obstacle*>& obstacles) const {
  std::vector<std::pair<double, double>> blocked{{window_.max.z, window_.max.z}};
  for (const Obstacle* obstacle : obstacles) {
    if (obstacle->extent.min.x > x || obstacle->extent.max.x < x) continue;
    double low = std::numeric_limits<double>::infinity(), high = -low;
    const auto cut = [&](std::size_t from, std::size_t to) {
      const Knot &a = knots_[from], &b = knots_[to];
      if (std::min(a.x, b.x) > x || std::max(a.x, b.x) < x || a.x == b.x) return;
      const double z = a.z + (b.z - a.z) * ((x - a.x) / (b.x - a.x));
      low = std::min(low, z);
      high = std::max(high, z);
    };
    cut(obstacle->right, obstacle->left);
    cut(obstacle->left - 1, obstacle->end - 1);
    for (std::size_t i = obstacle->right + 1; i < obstacle->end; ++i) {
      if (i != obstacle->left) cut(i - 1, i);
    }
    if (low <= high) blocked.emplace_back(low, high);
  }
  std::ranges::sort(blocked);
  constexpr double kNarrowest = 1e-4;
  std::vector<double> openings;
  double free_from = window_.min.z;
  for (const auto& [low, high] : blocked) {
    if (low > free_from + kNarrowest && low <= window_.max.z) openings.push_back((free_from + low) / 2);
    free_from = std::max(free_from, high);
  }
  return openings;
}

FreeSpace Sweep::run(bool with_patches, double least_pocket) const {
  FreeSpace space;
  space.touches.resize(watched_.size());
  const Strips strips(window_);
  std::vector<std::vector<const Obstacle*>> obstacles(strips.count);
  std::vector<std::vector<StripSweep::Watcher>> watchers(strips.count);
  for (const Obstacle& obstacle : obstacles_) strips.deal(obstacles, &obstacle, obstacle.extent, effort_);
  for (std::size_t i = 0; i < watched_.size(); ++i)
    strips.deal(watchers, {&watched_[i], &space.touches[i]}, watched_[i].extent, effort_);

  // Two strips are stitched together by a tiny watched shape in each opening of the line between them.
  std::deque<std::pair<Watched, std::vector<FreeSpace::Touch>>> stitches;
  for (std::size_t i = 1; i < strips.count; ++i) {
    constexpr double kStitch = 1e-6;
    const double x = strips.strip(i).min.x;
    for (const double z : openings_along(x, obstacles[i])) {
      auto& [shape, touches] = stitches.emplace_back();
      shape.ring = {{x - kStitch, z}, {x + kStitch, z}};
      shape.extent = extent_of(shape.ring);
      for (const std::size_t side : {i - 1, i}) watchers[side].push_back({&shape, &touches});
    }
  }

  StripSweep line(*this, with_patches ? &space.patches : nullptr, least_pocket);
  for (std::size_t i = 0; i < strips.count; ++i)
    line.run(strips.strip(i), std::move(obstacles[i]), std::move(watchers[i]));
  for (const auto& [shape, touches] : stitches) {
    for (const auto& touch : touches) line.merge(touches.front().region, touch.region);
  }

  for (auto& touches : space.touches) {
    for (auto& touch : touches) touch.region = line.merged_region(touch.region);
    std::sort(touches.begin(), touches.end(), [](const auto& a, const auto& b) { return a.region < b.region; });
    const auto same = [](const auto& a, const auto& b) { return a.region == b.region; };
    touches.erase(std::unique(touches.begin(), touches.end(), same), touches.end());
  }
  std::erase_if(space.patches, [](const FreeSpace::Patch& patch) { return patch.spans.size() < 2; });
  for (auto& patch : space.patches) patch.region = line.merged_region(patch.region);
  return space;
}

}  // namespace furnish::inspection
