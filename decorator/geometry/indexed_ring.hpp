#pragma once

#include "geometry/halving_tree.hpp"

namespace furnish {

/// A ring that is asked about many times, each at the cost of the edges concerned. The ring must outlive it.
class IndexedRing {
 public:
  explicit IndexedRing(const Polygon& ring);

  [[nodiscard]] Segment edge(std::size_t number) const { return edge_of(*ring_, number); }
  [[nodiscard]] const Extent& extent() const { return edges_.nodes().front().extent; }
  /// As `contains` of the ring says.
  [[nodiscard]] bool contains(Vec2 p) const;

  /// Calls `test(number)` for each edge whose extent touches `query`, until one returns true.
  template <class Test>
  bool any_edge(const Extent& query, Test test) const {
    return edges_.any(query, test);
  }

 private:
  const Polygon* ring_;
  HalvingTree edges_;
};

}  // namespace furnish
