// Boxes are the leaves of the cheapest tree of axis-aligned cuts. Choosing one cut at a time would not do: cutting
// the top off a table gains nothing until the legs are parted too. So each axis gets a few planes where the shape
// changes most, and every block between those planes is priced once, from the smallest up.
//
// A box costs a fixed price plus the volume that it denies to a neighbour of some width, so narrow gaps, which no
// part could use, are not worth a box.

#include "assets/boxes.hpp"

#include "assets/measure.hpp"
#include "assets/voxels.hpp"

namespace furnish {
namespace {

constexpr int kSlabs = 10;               // along each axis
constexpr double kNeighbourWidth = 0.2;  // metres
constexpr double kBoxPrice = 0.022;      // cubic metres
constexpr double kBoxPriceShare = 0.01;  // of the whole, on top of that
constexpr double kLeastSaving = 0.15;    // of the whole

using Planes = std::array<int, kSlabs + 1>;

/// The planes at which slabs, each as wide as its widest slice, hold the fewest cells.
Planes best_planes(const Voxels& voxels, std::size_t axis) {
  constexpr int kCells = Voxels::kCells;
  struct Choice {
    int cells = kCells * kCells * kCells + 1, previous = 0;
  };
  std::vector<std::array<Choice, kSlabs + 1>> best(kCells + 1);
  best[0][0].cells = 0;
  for (int start = 0; start < kCells; ++start) {
    Voxels::Slice outline{};
    for (int stop = start + 1; stop <= kCells; ++stop) {
      int area = 0;
      for (int row = 0; row < kCells; ++row) area += std::popcount(outline[row] |= voxels.slice(axis, stop - 1)[row]);
      for (int slab = 1; slab <= kSlabs; ++slab) {
        const int cells = best[start][slab - 1].cells + area * (stop - start);
        if (cells < best[stop][slab].cells) best[stop][slab] = {cells, start};
      }
    }
  }
  Planes planes{};
  planes[kSlabs] = kCells;
  for (int slab = kSlabs; slab > 0; --slab) planes[slab - 1] = best[planes[slab]][slab].previous;
  return planes;
}

/// Cells or slabs from `first` to `last` on each axis; nothing at first.
struct Block {
  std::array<std::int8_t, 3> first{127, 127, 127}, last{-1, -1, -1};

  [[nodiscard]] bool empty() const { return last[0] < 0; }
  void include(const Block& other) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      first[axis] = std::min(first[axis], other.first[axis]);
      last[axis] = std::max(last[axis], other.last[axis]);
    }
  }
};

Block block_at(Voxels::Cell cell) {
  Block block;
  for (std::size_t axis = 0; axis < 3; ++axis) block.first[axis] = static_cast<std::int8_t>(cell[axis]);
  block.last = block.first;
  return block;
}

class CutTree {
 public:
  CutTree(const Voxels& voxels, Vec3 metres, std::size_t up) : cell_(metres * (1.0 / Voxels::kCells)), up_(up) {
    std::array<std::array<int, Voxels::kCells>, 3> slab_of{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const Planes planes = best_planes(voxels, axis);
      for (int slab = 0; slab < kSlabs; ++slab) {
        std::fill(slab_of[axis].begin() + planes[slab], slab_of[axis].begin() + planes[slab + 1], slab);
      }
    }
    voxels.for_each_solid([&](Voxels::Cell cell) {
      const Block slabs = block_at({slab_of[0][cell[0]], slab_of[1][cell[1]], slab_of[2][cell[2]]});
      Node& node = node_of(slabs);
      node.cells.include(block_at(cell));
      node.slabs = slabs;
    });
  }

  /// The blocks of cells that cost least in all, when each costs `price` more than its volume.
  std::vector<Block> cheapest(double price) {
    price_ = price;
    for (Node& node : nodes_) node.cost = -1;
    std::vector<Block> leaves;
    const Block whole{{0, 0, 0}, {kSlabs - 1, kSlabs - 1, kSlabs - 1}};
    cost_of(whole);
    collect(whole, leaves);
    return leaves;
  }

  [[nodiscard]] double volume_of(const Block& cells) const {
    double volume = 1;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      volume *= (cells.last[axis] - cells.first[axis] + 1) * cell_.*kAxes[axis] + (axis == up_ ? 0 : kNeighbourWidth);
    }
    return volume;
  }

 private:
  static constexpr int kRanges = kSlabs * (kSlabs + 1) / 2;

  struct Node {
    Block cells, slabs;  // each shrunk to what is solid
    bool measured = false;
    std::int8_t axis = -1, cut = 0;  // the last slab before the best cut; no axis for a leaf
    float cost = -1;
  };

  Node& node_of(const Block& slabs) {
    int index = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      index = index * kRanges + slabs.last[axis] * (slabs.last[axis] + 1) / 2 + slabs.first[axis];
    }
    return nodes_[index];
  }

  static std::array<Block, 2> halves(const Block& slabs, std::size_t axis, std::int8_t cut) {
    std::array<Block, 2> two{slabs, slabs};
    two[0].last[axis] = cut;
    two[1].first[axis] = static_cast<std::int8_t>(cut + 1);
    return two;
  }

  const Node& measured(const Block& slabs) {
    Node& node = node_of(slabs);
    for (std::size_t axis = 0; axis < 3 && !node.measured; ++axis) {
      if (slabs.first[axis] == slabs.last[axis]) continue;
      for (const Block& half : halves(slabs, axis, slabs.first[axis])) {
        const Node& part = measured(half);
        node.cells.include(part.cells);
        node.slabs.include(part.slabs);
      }
      node.measured = true;
    }
    return node;
  }

  float cost_of(const Block& loose) {
    const Block slabs = measured(loose).slabs;
    if (slabs.empty()) return 0;
    Node& node = node_of(slabs);
    if (node.cost >= 0) return node.cost;
    const double volume = volume_of(measured(slabs).cells);
    node.cost = static_cast<float>(volume + price_);
    node.axis = -1;
    if (volume <= price_) return node.cost;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      for (std::int8_t cut = slabs.first[axis]; cut < slabs.last[axis]; ++cut) {
        const auto two = halves(slabs, axis, cut);
        const float cost = cost_of(two[0]) + cost_of(two[1]);
        if (cost >= node.cost) continue;
        node.cost = cost;
        node.axis = static_cast<std::int8_t>(axis);
        node.cut = cut;
      }
    }
    return node.cost;
  }

  void collect(const Block& loose, std::vector<Block>& leaves) {
    const Block slabs = measured(loose).slabs;
    if (slabs.empty()) return;
    const Node& node = node_of(slabs);
    if (node.axis < 0) {
      leaves.push_back(node.cells);
      return;
    }
    for (const Block& half : halves(slabs, static_cast<std::uint8_t>(node.axis), node.cut)) collect(half, leaves);
  }

  Vec3 cell_;
  std::size_t up_;
  double price_ = 0;
  std::vector<Node> nodes_ = std::vector<Node>(kRanges * kRanges * kRanges);
};

/// The bounds of the triangles within a block of cells.
Box tightened(const Block& cells, const Voxels& voxels, const Mesh& mesh) {
  Box region;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    region.min.*kAxes[axis] = voxels.coordinate(axis, cells.first[axis]);
    region.max.*kAxes[axis] = voxels.coordinate(axis, cells.last[axis] + 1);
  }
  // A face that lies in a cutting plane belongs to one side, and rounding must not lose it.
  region = grown(region, 1e-12 * (1 + longest_side(mesh.bounds)));
  Box tight = kNoBox;
  for (const Triangle& triangle : mesh.triangles) {
    const Corners corners = mesh.corners(triangle);
    if (boxes_touch(bounds_of(corners), region)) tight = merged(tight, Fragment(corners).within(region).bounds());
  }
  return tight;
}

bool is_covered(Fragment piece, const std::vector<Box>& boxes, std::size_t first) {
  if (piece.empty()) return true;
  if (first == boxes.size()) return false;
  const Box& box = boxes[first];
  if (!boxes_touch(piece.bounds(), box)) return is_covered(piece, boxes, first + 1);
  for (const auto axis : kAxes) {
    if (!is_covered(piece.below(axis, box.min.*axis), boxes, first + 1)) return false;
    if (!is_covered(piece.above(axis, box.max.*axis), boxes, first + 1)) return false;
    piece = piece.between(axis, box.min.*axis, box.max.*axis);
  }
  return true;
}

}  // namespace

std::vector<Box> fit_boxes(const Mesh& mesh, double scale, Up up) {
  const std::size_t up_axis = up == Up::kZ ? 2 : 1;
  const Vec3 metres = mesh.bounds.size() * scale;
  double whole = 1;
  for (std::size_t axis = 0; axis < 3; ++axis) whole *= metres.*kAxes[axis] + (axis == up_axis ? 0 : kNeighbourWidth);
  if (whole < 4 * kBoxPrice) return {};

  const Voxels voxels(mesh, up_axis);
  CutTree tree(voxels, metres, up_axis);
  double price = kBoxPrice + kBoxPriceShare * whole;
  std::vector<Block> leaves = tree.cheapest(price);
  while (leaves.size() > kMostBoxes) leaves = tree.cheapest(price *= 1.3);

  double kept = 0;
  for (const Block& leaf : leaves) kept += tree.volume_of(leaf);
  if (leaves.size() < 2 || kept > (1 - kLeastSaving) * whole) return {};

  std::vector<Box> boxes;
  for (const Block& leaf : leaves) {
    const Box box = tightened(leaf, voxels, mesh);
    if (box.min.x <= box.max.x) boxes.push_back(rounded_outward(box));
  }
  return boxes;
}

bool boxes_enclose(const std::vector<Box>& boxes, const Mesh& mesh, double tolerance) {
  std::vector<Box> roomy = boxes;
  for (Box& box : roomy) box = grown(box, tolerance);
  return std::all_of(mesh.triangles.begin(), mesh.triangles.end(),
                     [&](const Triangle& triangle) { return is_covered(Fragment(mesh.corners(triangle)), roomy, 0); });
}

}  // namespace furnish
