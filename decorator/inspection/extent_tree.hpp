#pragma once

#include <vector>

#include "geometry/polygon.hpp"
#include "inspection/effort.hpp"

namespace furnish::inspection {

/// Finds which of a fixed set of rectangles touch another, whatever their sizes and however they cluster.
class ExtentTree {
 public:
  ExtentTree() = default;
  ExtentTree(const std::vector<Extent>& extents, Effort& effort);

  /// Whether `test(index)` holds for one of the extents that touch `wanted`.
  template <class Test>
  bool any(const Extent& wanted, Test test) const {
    std::size_t steps = 0;
    bool found = false;
    for (std::size_t at = 0; at < nodes_.size() && !found; ++steps) {
      const Node& node = nodes_[at];
      if (!node.extent.touches(wanted)) {
        at = node.after;
        continue;
      }
      for (std::size_t i = node.first; i < node.last && !found; ++i, ++steps)
        found = items_[i].extent.touches(wanted) && test(items_[i].index);
      ++at;
    }
    if (steps > 0) effort_->spend(steps);
    return found;
  }

  template <class Visit>
  void each(const Extent& wanted, Visit visit) const {
    any(wanted, [&](std::size_t index) {
      visit(index);
      return false;
    });
  }

 private:
  struct Item {
    Extent extent;
    std::size_t index = 0;
  };
  /// In depth-first order. Only a leaf has items.
  struct Node {
    Extent extent;
    std::size_t first = 0, last = 0, after = 0;
  };
  void split(std::size_t first, std::size_t last);

  std::vector<Item> items_;
  std::vector<Node> nodes_;
  Effort* effort_ = nullptr;
};

inline Extent extent_at(Vec2 p) { return {p, p}; }

inline void include(Extent& extent, const Extent& other) {
  extent.include(other.min);
  extent.include(other.max);
}

}  // namespace furnish::inspection
