#include "inspection/extent_tree.hpp"

namespace furnish::inspection {

ExtentTree::ExtentTree(const std::vector<Extent>& extents) {
  items_.reserve(extents.size());
  for (const Extent& extent : extents) items_.push_back({extent, items_.size()});
  nodes_.reserve(items_.size() / 2 + 1);
  if (!items_.empty()) split(0, items_.size());
}

void ExtentTree::split(std::size_t first, std::size_t last) {
  constexpr std::size_t kLeafSize = 8;
  const auto twice_centre = [](const Item& item) { return item.extent.min + item.extent.max; };
  Extent all = items_[first].extent, centres = extent_at(twice_centre(items_[first]));
  for (std::size_t i = first; i < last; ++i) {
    include(all, items_[i].extent);
    centres.include(twice_centre(items_[i]));
  }
  const std::size_t own = nodes_.size();
  if (last - first <= kLeafSize) {
    nodes_.push_back({all, first, last, own + 1});
    return;
  }
  nodes_.push_back({all});
  const Vec2 spread = centres.max - centres.min;
  const double Vec2::* axis = spread.x > spread.z ? &Vec2::x : &Vec2::z;
  const std::size_t middle = (first + last) / 2;
  std::nth_element(items_.data() + first, items_.data() + middle, items_.data() + last,
                   [&](const Item& a, const Item& b) { return twice_centre(a).*axis < twice_centre(b).*axis; });
  split(first, middle);
  split(middle, last);
  nodes_[own].after = nodes_.size();
}

}  // namespace furnish::inspection
