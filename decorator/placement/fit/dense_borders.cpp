#include "placement/fit/dense_borders.hpp"

#include <numeric>

#include "model/lists.hpp"

namespace furnish::placement {
namespace {

/// Parts each half from the other across their longer side. The order is total, so any standard library gives the same.
void order_by_halves(std::span<std::size_t> order, std::span<const Rect> borders) {
  if (order.size() < 2) return;
  Extent centres{borders[order[0]].centre, borders[order[0]].centre};
  for (const std::size_t border : order) centres.include(borders[border].centre);
  const double Vec2::* axis = centres.size().x > centres.size().z ? &Vec2::x : &Vec2::z;
  const std::size_t half = order.size() / 2;
  std::nth_element(order.data(), order.data() + half, order.data() + order.size(), [&](std::size_t a, std::size_t b) {
    const double first = borders[a].centre.*axis, second = borders[b].centre.*axis;
    return first != second ? first < second : a < b;
  });
  order_by_halves(order.first(half), borders);
  order_by_halves(order.subspan(half), borders);
}

}  // namespace

DenseBorders::DenseBorders(std::span<const Rect> borders) {
  std::vector<std::size_t> order(borders.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  order_by_halves(order, borders);
  borders_ = transformed(order, [&](std::size_t border) { return borders[border]; });
  tree_ = HalvingTree(transformed(borders_, &Rect::extent));
  clumps_ = transformed(tree_.nodes(), [&](const HalvingTree::Node& node) {
    double squared_spread = 0;
    for (std::size_t i = node.first; i < node.last; ++i)
      squared_spread = std::max(squared_spread, borders_[i].squared_distance(node.extent.centre()));
    return BorderClump{node.extent.centre(), std::sqrt(squared_spread), length(node.extent.size()) / 2};
  });
}

std::optional<Vec2> DenseBorders::BorderClump::shared_with(const Rect& obstacle, double radius) const {
  if (spread >= radius) return std::nullopt;
  const Vec2 way = obstacle.nearest_to(centre) - centre;
  const double distance = length(way);
  if (distance <= spread) return centre;
  // As far from the obstacle as the farthest border can be.
  if (distance + spread < 2 * radius) return centre + way * ((distance - spread) / (2 * distance));
  return std::nullopt;
}

}  // namespace furnish::placement
