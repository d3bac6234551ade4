#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "geometry/polygon.hpp"
#include "geometry/sieve.hpp"

namespace furnish {

/// Where a cell of a grid is stored, row by row.
inline std::size_t cell_number(int column, int row, int columns) {
  return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(column);
}

/// Finds the extents that touch another. Items are numbered as they are added, and leave last first.
/// A few are simply scanned; a grid takes over when there are many. It serves one thread.
class SpatialIndex {
 public:
  /// Items may stray outside `area`; that only costs time.
  void reset(const Extent& area);
  void add(const Extent& extent);
  void truncate(std::size_t count);
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  /// How many of the grid's entries queries have looked at: a measure of work that is the same on every machine.
  [[nodiscard]] std::uint64_t visits() const { return visits_; }

  /// Calls `test(item)` once for each item that touches `query`, in no promised order, until one returns true.
  template <class Test>
  bool any(const Extent& query, Test test) const {
    if (items_.empty()) return false;
    if (heads_.empty()) {
      const Sieve sieve(steps_of({query.max, query.min}));
      for (std::size_t first = 0; first < items_.size(); first += kBlock) {
        for (unsigned near = sieve.sift(blocks_[first / kBlock]); near != 0; near &= near - 1) {
          const std::size_t item = first + static_cast<std::size_t>(std::countr_zero(near));
          if (items_[item].touches(query) && test(item)) return true;
        }
      }
      return false;
    }
    const Cells cells = cells_of(query);
    for (int row = cells.first_row; row <= cells.last_row; ++row) {
      for (int column = cells.first_column; column <= cells.last_column; ++column) {
        for (int at = heads_[cell_at(column, row)]; at >= 0; at = entries_[static_cast<std::size_t>(at)].next) {
          const Entry& entry = entries_[static_cast<std::size_t>(at)];
          ++visits_;
          // An item in several cells answers from the first one that it shares with the query.
          const bool first =
              (entry.first_column || column == cells.first_column) && (entry.first_row || row == cells.first_row);
          if (first && items_[entry.item].touches(query) && test(std::size_t{entry.item})) return true;
        }
      }
    }
    return false;
  }

  template <class Visit>
  void each(const Extent& query, Visit visit) const {
    any(query, [&](std::size_t item) {
      visit(item);
      return false;
    });
  }

 private:
  struct Cells {
    int first_column, last_column, first_row, last_row;
  };
  struct Entry {
    std::uint32_t item, cell;
    int next;
    bool first_column, first_row;
  };

  static constexpr std::size_t kBlock = Sieve::kBlock, kMostScanned = 12 * kBlock;

  [[nodiscard]] Sieve::Steps steps_of(const Extent& extent) const {
    return Sieve::steps_of((extent.min - middle_) * steps_per_metre_, (middle_ - extent.max) * steps_per_metre_);
  }
  [[nodiscard]] std::size_t cell_at(int column, int row) const { return cell_number(column, row, columns_); }
  [[nodiscard]] Cells cells_of(const Extent& extent) const {
    const auto step = [this](double offset, int count) {
      return static_cast<int>(std::clamp(offset * cells_per_metre_, 0.0, count - 1.0));
    };
    return {step(extent.min.x - area_.min.x, columns_), step(extent.max.x - area_.min.x, columns_),
            step(extent.min.z - area_.min.z, rows_), step(extent.max.z - area_.min.z, rows_)};
  }
  void build_grid();
  void enter(std::size_t item);

  Extent area_;
  std::vector<Extent> items_;
  std::array<Sieve::Block, kMostScanned / kBlock> blocks_{};  ///< of the items, while they are few enough to scan
  Vec2 middle_;
  double steps_per_metre_ = 1;
  std::vector<int> heads_;
  std::vector<Entry> entries_;
  mutable std::uint64_t visits_ = 0;
  double cells_per_metre_ = 1;
  int columns_ = 1, rows_ = 1;
};

}  // namespace furnish
