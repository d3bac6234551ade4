#pragma once

#include <cstdint>

#include "geometry/polygon.hpp"

namespace furnish {

/// The extent of a list of things, of its two halves, of theirs, and so on down to each thing. It finds things quickly
/// where neighbours in the list are neighbours in the plan, as the edges of a ring are, however small they are.
class HalvingTree {
 public:
  struct Node {
    Extent extent;
    std::size_t first = 0, last = 0;  ///< its things, without `last`

    [[nodiscard]] bool is_leaf() const { return last - first == 1; }
  };
  enum class Step : std::uint8_t { kEnter, kPass, kStop };

  HalvingTree() = default;
  explicit HalvingTree(std::span<const Extent> things);

  /// Each comes before its halves.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

  /// Goes down from the top as `choose(node's index)` says, and returns whether that stopped it.
  template <class Choose>
  bool walk(Choose choose) const {
    for (std::size_t at = 0; at < nodes_.size();) {
      const Step step = choose(at);
      if (step == Step::kStop) return true;
      at += step == Step::kEnter ? 1 : 2 * (nodes_[at].last - nodes_[at].first) - 1;
    }
    return false;
  }

  /// Calls `test(thing)` for each that touches `query`, in the list's order, until one returns true.
  template <class Test>
  bool any(const Extent& query, Test test) const {
    return walk([&](std::size_t at) {
      if (!nodes_[at].extent.touches(query)) return Step::kPass;
      return nodes_[at].is_leaf() && test(nodes_[at].first) ? Step::kStop : Step::kEnter;
    });
  }

 private:
  Extent add(std::span<const Extent> things, std::size_t first, std::size_t last);

  std::vector<Node> nodes_;
};

}  // namespace furnish
