#pragma once

// The borders of a room that has hundreds of them within a walker's width of each other, as a finely drawn curve has.
//
// A fence for each such pair would take time as the square of their number, and most would add nothing. Where one point
// is within the walker's radius of an obstacle and of every border of a clump, no loop among them goes round any free
// ground, so one fence through that point stands for them all. Nothing is rounded off: the walkway stays exact.

#include <optional>

#include "geometry/halving_tree.hpp"
#include "geometry/rect.hpp"

namespace furnish::placement {

class DenseBorders {
 public:
  DenseBorders() = default;
  explicit DenseBorders(std::span<const Rect> borders);

  /// In an order of their own, which the calls below number them by.
  [[nodiscard]] const std::vector<Rect>& all() const { return borders_; }
  [[nodiscard]] std::uint64_t visits() const { return visits_; }

  template <class Test>
  bool any(const Extent& query, Test test) const {
    return tree_.any(query, [&](std::size_t border) {
      ++visits_;
      return test(border);
    });
  }

  /// Accounts for each of the first `count` borders that is within twice `radius` of `obstacle`, until a call returns
  /// true: by `clump(first, last, point that they share with it)`, or else by `single(border)`, which may be farther.
  template <class Clump, class Single>
  bool any_neighbours(const Rect& obstacle, double radius, std::size_t count, Clump clump, Single single) const {
    using enum HalvingTree::Step;
    return tree_.walk([&](std::size_t at) {
      ++visits_;
      const HalvingTree::Node& node = tree_.nodes()[at];
      const double reach = 2 * radius + clumps_[at].reach;
      if (node.first >= count || obstacle.squared_distance(clumps_[at].centre) > reach * reach) return kPass;
      if (node.is_leaf()) return single(node.first) ? kStop : kPass;
      const std::optional<Vec2> shared = node.last <= count ? clumps_[at].shared_with(obstacle, radius) : std::nullopt;
      if (!shared) return kEnter;
      return clump(node.first, node.last, *shared) ? kStop : kPass;
    });
  }

 private:
  /// The borders of one node of the tree. Each comes within `spread` of the centre, and none goes beyond `reach`.
  struct BorderClump {
    Vec2 centre;
    double spread = 0, reach = 0;

    [[nodiscard]] std::optional<Vec2> shared_with(const Rect& obstacle, double radius) const;
  };

  std::vector<Rect> borders_;
  HalvingTree tree_;
  std::vector<BorderClump> clumps_;
  mutable std::uint64_t visits_ = 0;
};

}  // namespace furnish::placement
