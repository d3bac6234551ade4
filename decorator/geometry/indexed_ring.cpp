#include "geometry/indexed_ring.hpp"

namespace furnish {

IndexedRing::IndexedRing(const Polygon& ring) : ring_(&ring) {
  std::vector<Extent> extents(ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i) extents[i] = extent_of(edge(i));
  edges_ = HalvingTree(extents);
}

bool IndexedRing::contains(Vec2 p) const {
  bool inside = false;
  any_edge({p, {std::max(p.x, extent().max.x), p.z}}, [&](std::size_t number) {
    const auto [a, b] = edge(number);
    if ((a.z > p.z) != (b.z > p.z) && (cross(b - a, p - a) > 0) == (b.z > a.z)) inside = !inside;
    return false;
  });
  return inside;
}

}  // namespace furnish
