#include "geometry/halving_tree.hpp"

namespace furnish {

HalvingTree::HalvingTree(std::span<const Extent> things) {
  nodes_.reserve(2 * things.size());
  if (!things.empty()) add(things, 0, things.size());
}

Extent HalvingTree::add(std::span<const Extent> things, std::size_t first, std::size_t last) {
  const std::size_t own = nodes_.size(), middle = first + (last - first) / 2;
  nodes_.push_back({things[first], first, last});
  if (middle == first) return things[first];
  Extent both = add(things, first, middle);
  const Extent second = add(things, middle, last);
  both.include(second.min);
  both.include(second.max);
  nodes_[own].extent = both;
  return both;
}

}  // namespace furnish
