#include "geometry/convex_pieces.hpp"

#include "geometry/halving_tree.hpp"

namespace furnish {
namespace {

/// An edge as it crosses a band between two values of z.
struct BandEdge {
  double x_low = 0, x_high = 0;
  std::size_t ring = 0;  ///< 0 is the outline
};

ConvexPiece piece_of(Polygon ring) {
  if (signed_area(ring) < 0) std::ranges::reverse(ring);
  const Extent extent = extent_of(ring);
  return {std::move(ring), extent};
}

/// The edges of all the rings.
class RingEdges {
 public:
  explicit RingEdges(const std::vector<const Polygon*>& rings) {
    std::vector<Extent> extents;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
      for (std::size_t i = 0; i < rings[ring]->size(); ++i) {
        edges_.emplace_back(edge_of(*rings[ring], i), ring);
        extents.push_back(extent_of(edges_.back().first));
      }
    }
    tree_ = HalvingTree(extents);
  }

  /// From left to right.
  [[nodiscard]] std::vector<BandEdge> across(double low, double high) const {
    std::vector<BandEdge> found;
    const double middle = (low + high) / 2;
    const Extent& all = tree_.nodes().front().extent;
    tree_.any({{all.min.x, middle}, {all.max.x, middle}}, [&](std::size_t edge) {
      const auto [a, b] = edges_[edge].first;
      if ((a.z < middle) == (b.z < middle)) return false;
      const double slope = (b.x - a.x) / (b.z - a.z);
      found.push_back({a.x + (low - a.z) * slope, a.x + (high - a.z) * slope, edges_[edge].second});
      return false;
    });
    std::ranges::stable_sort(found, {}, [](const BandEdge& edge) { return edge.x_low + edge.x_high; });
    return found;
  }

 private:
  std::vector<std::pair<Segment, std::size_t>> edges_;  ///< each with its ring
  HalvingTree tree_;
};

}  // namespace

std::vector<ConvexPiece> convex_pieces(const Polygon& outline, const std::vector<Polygon>& holes) {
  constexpr std::size_t kMostSides = 64;  // beyond it, bands are quicker to clip to
  if (holes.empty() && outline.size() <= kMostSides && is_convex(outline)) return {piece_of(outline)};
  std::vector<const Polygon*> rings{&outline};
  for (const Polygon& hole : holes) rings.push_back(&hole);
  std::vector<double> levels;
  for (const Polygon* ring : rings) {
    for (const Vec2 point : *ring) levels.push_back(point.z);
  }
  std::ranges::sort(levels);

  const RingEdges all_edges(rings);
  std::vector<ConvexPiece> pieces;
  for (std::size_t band = 1; band < levels.size(); ++band) {
    const double low = levels[band - 1], high = levels[band];
    if (high - low < 1e-7) continue;
    const std::vector<BandEdge> edges = all_edges.across(low, high);
    std::vector<bool> inside(rings.size());
    int rings_entered = 0;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
      const BandEdge &left = edges[i], &right = edges[i + 1];
      inside[left.ring].flip();
      rings_entered += inside[left.ring] ? 1 : -1;
      if (!inside[0] || rings_entered > 1 || right.x_low + right.x_high - left.x_low - left.x_high < 1e-7) continue;
      pieces.push_back(piece_of({{left.x_low, low}, {right.x_low, low}, {right.x_high, high}, {left.x_high, high}}));
    }
  }
  return pieces;
}

}  // namespace furnish
