#include "geometry/spatial_index.hpp"

namespace furnish {

void SpatialIndex::reset(const Extent& area) {
  area_ = area;
  middle_ = area.centre();
  steps_per_metre_ = 2 * Sieve::kFarthestStep / std::max({area.size().x, area.size().z, 1e-3});
  visits_ = 0;
  items_.clear();
  heads_.clear();
  entries_.clear();
}

void SpatialIndex::add(const Extent& extent) {
  const std::size_t item = items_.size();
  items_.push_back(extent);
  if (!heads_.empty()) {
    enter(item);
  } else if (item == kMostScanned) {
    build_grid();
  } else {
    Sieve::Block& block = blocks_[item / kBlock];
    if (item % kBlock == 0) block[0].fill(Sieve::kNowhere);
    const Sieve::Steps steps = steps_of(extent);
    for (std::size_t side = 0; side < block.size(); ++side) block[side][item % kBlock] = steps[side];
  }
}

void SpatialIndex::truncate(std::size_t count) {
  for (; !entries_.empty() && entries_.back().item >= count; entries_.pop_back()) {
    heads_[entries_.back().cell] = entries_.back().next;
  }
  for (std::size_t item = count; item < std::min(items_.size(), kMostScanned); ++item)
    blocks_[item / kBlock][0][item % kBlock] = Sieve::kNowhere;
  items_.resize(count);
}

void SpatialIndex::build_grid() {
  constexpr double kCell = 2, kFewestCells = 4, kMostCells = 512;
  const Vec2 size = area_.max - area_.min;
  const double longest = std::max({size.x, size.z, 1e-3});
  cells_per_metre_ = std::clamp(longest / kCell, kFewestCells, kMostCells) / longest;
  columns_ = static_cast<int>(size.x * cells_per_metre_) + 1;
  rows_ = static_cast<int>(size.z * cells_per_metre_) + 1;
  heads_.assign(cell_at(0, rows_), -1);
  for (std::size_t item = 0; item < items_.size(); ++item) enter(item);
}

void SpatialIndex::enter(std::size_t item) {
  const Cells cells = cells_of(items_[item]);
  for (int row = cells.first_row; row <= cells.last_row; ++row) {
    for (int column = cells.first_column; column <= cells.last_column; ++column) {
      const std::size_t cell = cell_at(column, row);
      entries_.push_back({static_cast<std::uint32_t>(item), static_cast<std::uint32_t>(cell), heads_[cell],
                          column == cells.first_column, row == cells.first_row});
      heads_[cell] = static_cast<int>(entries_.size() - 1);
    }
  }
}

}  // namespace furnish
