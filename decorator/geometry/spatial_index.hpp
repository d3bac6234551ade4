#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "geometry/polygon.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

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
      for (std::uint64_t near = sift(query); near != 0; near &= near - 1) {
        const auto item = static_cast<std::size_t>(std::countr_zero(near));
        if (items_[item].touches(query) && test(item)) return true;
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

  static constexpr std::size_t kMostScanned = 64;
  using Edges = std::array<float, kMostScanned>;

  /// A bit for each item that may touch `query`. Rounding to float keeps order, so none that does is missed; and the
  /// exact test follows, so no result depends on which branch is compiled.
  [[nodiscard]] std::uint64_t sift(const Extent& query) const {
    const auto min_x = static_cast<float>(query.min.x), min_z = static_cast<float>(query.min.z);
    const auto max_x = static_cast<float>(query.max.x), max_z = static_cast<float>(query.max.z);
    const std::size_t count = items_.size();
    std::uint64_t near = 0;
#if defined(__SSE2__) || defined(_M_X64)
    for (std::size_t i = 0; i < count; i += 4) {
      const __m128 across = _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(&min_x_[i]), _mm_set1_ps(max_x)),
                                       _mm_cmpge_ps(_mm_loadu_ps(&max_x_[i]), _mm_set1_ps(min_x)));
      const __m128 along = _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(&min_z_[i]), _mm_set1_ps(max_z)),
                                      _mm_cmpge_ps(_mm_loadu_ps(&max_z_[i]), _mm_set1_ps(min_z)));
      near |= static_cast<std::uint64_t>(_mm_movemask_ps(_mm_and_ps(across, along))) << i;
    }
    return count < kMostScanned ? near & ((std::uint64_t{1} << count) - 1) : near;
#else
    for (std::size_t i = 0; i < count; ++i) {
      const float apart =
          std::max(std::max(min_x_[i] - max_x, min_x - max_x_[i]), std::max(min_z_[i] - max_z, min_z - max_z_[i]));
      near |= std::uint64_t{!(apart > 0)} << i;
    }
    return near;
#endif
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
  Edges min_x_{}, min_z_{}, max_x_{}, max_z_{};  ///< of the items, while they are few enough to scan
  std::vector<int> heads_;
  std::vector<Entry> entries_;
  mutable std::uint64_t visits_ = 0;
  double cells_per_metre_ = 1;
  int columns_ = 1, rows_ = 1;
};

}  // namespace furnish
