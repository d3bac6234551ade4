#pragma once

#include <cstdint>
#include <vector>

#include "geometry/polygon.hpp"

namespace furnish {

/// Finds the extents that touch another. Items are numbered as they are added, and leave last first.
/// A few are simply scanned; a grid takes over when there are many.
class SpatialIndex {
 public:
  /// Items may stray outside `area`; that only costs time.
  void reset(const Extent& area);
  void add(const Extent& extent);
  void truncate(std::size_t count);
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  /// Calls `test(item)` once for each item that touches `query`, in no promised order, until one returns true.
  template <class Test>
  bool any(const Extent& query, Test test) const {
    if (heads_.empty()) {
      for (std::size_t item = 0; item < items_.size(); ++item) {
        if (touches(items_[item], query) && test(item)) return true;
      }
      return false;
    }
    const Cells cells = cells_of(query);
    for (int row = cells.first_row; row <= cells.last_row; ++row) {
      for (int column = cells.first_column; column <= cells.last_column; ++column) {
        for (int at = heads_[cell_at(column, row)]; at >= 0; at = entries_[static_cast<std::size_t>(at)].next) {
          const Entry& entry = entries_[static_cast<std::size_t>(at)];
          // An item in several cells answers from the first one that it shares with the query.
          const bool first =
              (entry.first_column || column == cells.first_column) && (entry.first_row || row == cells.first_row);
          if (first && touches(items_[entry.item], query) && test(std::size_t{entry.item})) return true;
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

  /// One branch in place of four that no CPU can predict.
  static bool touches(const Extent& a, const Extent& b) {
    return std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x), std::max(a.min.z - b.max.z, b.min.z - a.max.z)) <=
           0;
  }
  [[nodiscard]] std::size_t cell_at(int column, int row) const {
    return static_cast<std::size_t>(row * columns_ + column);
  }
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
  std::vector<int> heads_;
  std::vector<Entry> entries_;
  double cells_per_metre_ = 1;
  int columns_ = 1, rows_ = 1;
};

}  // namespace furnish
