#pragma once

#include <cstdint>

#include "geometry/polygon.hpp"

namespace furnish::queries {

/// Finds, among many rectangles of the plan, those near a segment. The order of visits differs between standard
/// libraries, so a caller that picks one must break ties by index.
class ExtentTree {
 public:
  ExtentTree() = default;
  explicit ExtentTree(const std::vector<Extent>& extents) {
    for (std::size_t i = 0; i < extents.size(); ++i) items_.push_back({extents[i], i});
    if (!items_.empty()) split(0, items_.size());
  }

  /// Calls `visit(index)` for at least every rectangle within `reach` of `way`.
  template <class Visit>
  void along(Segment way, double reach, Visit visit) const {
    const Extent span = extent_of(way).grown(reach + kSlack);
    const Vec2 across = side_of(normalized(way.b - way.a));
    const auto close = [&](const Extent& extent) {
      if (!extent.touches(span)) return false;
      const Vec2 half = (extent.max - extent.min) * 0.5;
      const double thickness = half.x * std::abs(across.x) + half.z * std::abs(across.z);
      return std::abs(dot(extent.min + half - way.a, across)) <= thickness + reach + kSlack;
    };
    for (std::size_t at = 0; at < nodes_.size();) {
      const Node& node = nodes_[at];
      const bool enters = close(node.extent);
      for (std::size_t i = node.first; enters && i < node.last; ++i) {
        if (close(items_[i].extent)) visit(items_[i].index);
      }
      at = enters ? at + 1 : node.after;
    }
  }

  template <class Visit>
  void around(Vec2 point, double reach, Visit visit) const {
    along({point, point}, reach, visit);
  }

 private:
  static constexpr double kSlack = 1e-6;
  static constexpr std::size_t kLeafSize = 4;

  struct Item {
    Extent extent;
    std::size_t index;
  };
  /// In depth-first order. Only leaves hold items.
  struct Node {
    Extent extent;
    std::size_t first, last, after;
  };

  void split(std::size_t first, std::size_t last) {
    Extent extent = items_[first].extent;
    for (std::size_t i = first; i < last; ++i) {
      extent.include(items_[i].extent.min);
      extent.include(items_[i].extent.max);
    }
    const std::size_t node = nodes_.size();
    const bool leaf = last - first <= kLeafSize;
    nodes_.push_back({extent, first, leaf ? last : first, 0});
    if (!leaf) {
      const Vec2 size = extent.max - extent.min, axis = size.x > size.z ? Vec2{1, 0} : Vec2{0, 1};
      const std::size_t middle = (first + last) / 2;
      std::nth_element(items_.data() + first, items_.data() + middle, items_.data() + last,
                       [&](const Item& a, const Item& b) {
                         return dot(a.extent.min + a.extent.max, axis) < dot(b.extent.min + b.extent.max, axis);
                       });
      split(first, middle);
      split(middle, last);
    }
    nodes_[node].after = nodes_.size();
  }

  std::vector<Item> items_;
  std::vector<Node> nodes_;
};

}  // namespace furnish::queries
