// Doors that whole free cells of the `tile` grid joined are joined still.

#include "inspection/audit/checks.hpp"

namespace furnish::inspection {
namespace {

/// The cells of a room, and which of the free ones hang together.
class Tiles {
 public:
  /// What reaches less far than `rim` into a cell leaves it free.
  Tiles(const RoomView& view, double tile, double rim, bool only_pins) : view_(view), tile_(tile), rim_(rim) {
    const Extent extent = extent_of(view.room.outline);
    first_ = {std::floor(extent.min.x / tile) - 1, std::floor(extent.min.z / tile) - 1};
    columns_ = static_cast<std::size_t>(extent.max.x / tile - first_.x) + 2;
    const std::size_t count = columns_ * (static_cast<std::size_t>(extent.max.z / tile - first_.z) + 2);
    constexpr std::size_t kStepsPerCell = 20;
    view.effort.spend(kStepsPerCell * count);
    groups_.assign(count, kTaken);
    for (std::size_t cell = columns_; cell + columns_ < count; ++cell) {
      if (is_floor(cell) && !is_covered(cell, only_pins)) groups_[cell] = kUnseen;
    }
    for (std::size_t cell = 0; cell < count; ++cell) flood(cell);
  }

  /// The free cells that a door runs through or along.
  [[nodiscard]] std::vector<std::size_t> cells_at(const Opening& door) const {
    const Footprint sill(door.at, side_of(door.inward) * (door.width / 2 - 2 * kTolerance));
    std::vector<std::size_t> cells;
    view_.effort.spend(groups_.size());
    for (std::size_t cell = 0; cell < groups_.size(); ++cell) {
      if (groups_[cell] != kTaken && sill.extent().grown(tile_).touches(extent_at(middle_of(cell))) &&
          overlap_of(sill, square_of(cell, -rim_ / 2)) > 0)
        cells.push_back(cell);
    }
    return cells;
  }

  [[nodiscard]] bool joins(const std::vector<std::size_t>& some, const std::vector<std::size_t>& others) const {
    view_.effort.spend(some.size() * others.size());
    return std::ranges::any_of(some, [&](std::size_t a) {
      return groups_[a] != kTaken &&
             std::ranges::any_of(others, [&](std::size_t b) { return groups_[a] == groups_[b]; });
    });
  }

 private:
  static constexpr std::size_t kTaken = SIZE_MAX, kUnseen = SIZE_MAX - 1;

  [[nodiscard]] Vec2 middle_of(std::size_t cell) const {
    const std::size_t column = cell % columns_, row = cell / columns_;
    return (first_ + Vec2{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5}) * tile_;
  }
  [[nodiscard]] Footprint square_of(std::size_t cell, double inset) const {
    return Footprint(middle_of(cell), {tile_ / 2 - inset, 0}, {0, tile_ / 2 - inset});
  }

  /// On the floor, or across a door and clear of its jambs.
  [[nodiscard]] bool is_floor(std::size_t cell) const {
    const Extent square = square_of(cell, rim_).extent();
    bool has_door = false;
    std::vector<Vec2> piece, spare;
    const bool has_wall = view_.floor.any_edge(square, [&](const Area::Edge& edge) {
      piece = {edge.segment.a, edge.segment.b};
      clip(piece, spare, [&](Vec2 p) { return p.x - square.min.x; });
      clip(piece, spare, [&](Vec2 p) { return square.max.x - p.x; });
      clip(piece, spare, [&](Vec2 p) { return p.z - square.min.z; });
      clip(piece, spare, [&](Vec2 p) { return square.max.z - p.z; });
      if (piece.empty()) return false;
      has_door = true;
      return std::ranges::none_of(view_.doors, [&](const Opening& door) {
        return std::ranges::all_of(piece, [&](Vec2 p) { return length(p - door.at) <= door.width / 2; });
      });
    });
    if (has_wall) return false;
    const auto runs_through = [&](const Opening& door) {
      return overlap_of(Footprint(door.at, side_of(door.inward) * (door.width / 2)), square_of(cell, 0)) > kTolerance;
    };
    return view_.floor.holds(middle_of(cell)) || (has_door && std::ranges::any_of(view_.doors, runs_through));
  }

  [[nodiscard]] bool is_covered(std::size_t cell, bool only_pins) const {
    const Footprint square = square_of(cell, 0);
    return view_.any_body(square.extent(), [&](const Body& body) {
      return body.solid && (body.pinned() || !only_pins) && std::ranges::any_of(body.blocks, [&](const Block& block) {
               return block.bars_the_way() && overlap_of(block.shadow, square) > rim_;
             });
    });
  }

  void flood(std::size_t first) {
    if (groups_[first] != kUnseen) return;
    for (std::vector<std::size_t> left{first}; !left.empty();) {
      const std::size_t cell = left.back();
      left.pop_back();
      if (groups_[cell] != kUnseen) continue;
      groups_[cell] = first;
      left.insert(left.end(), {cell + 1, cell - 1, cell + columns_, cell - columns_});
    }
  }

  const RoomView& view_;
  double tile_, rim_;
  Vec2 first_;
  std::size_t columns_ = 0;
  std::vector<std::size_t> groups_;  ///< each free cell's is the number of its group's first
};

}  // namespace

void check_tiles(const RoomView& view, Findings& findings) {
  // As for the walker, a chain is lost only when it was clearly there and is clearly gone.
  constexpr double kStrictRim = 0.0005, kLenientRim = 0.002;
  const double tile = view.room.settings.tile.value_or(view.scene.settings.tile);
  if (!(tile > 2 * kTolerance) || view.doors.size() < 2 || view.bodies.empty()) return;
  const Tiles before(view, tile, kStrictRim, true), after(view, tile, kLenientRim, false);
  std::vector<std::vector<std::size_t>> cells;
  for (const Opening& door : view.doors) {
    cells.push_back(before.cells_at(door));
    for (std::size_t other = 0; other + 1 < cells.size(); ++other) {
      if (!before.joins(cells[other], cells.back()) || after.joins(cells[other], cells.back())) continue;
      findings.add({.kind = FaultKind::kCut,
                    .detail = "no chain of free cells of " + metres_text(tile) + " leads from " + view.end_name(other) +
                              " to " + view.end_name(cells.size() - 1) + " any more"});
      return;
    }
  }
}

}  // namespace furnish::inspection
