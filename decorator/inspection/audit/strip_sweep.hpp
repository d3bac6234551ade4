#pragma once

// The moving line of sweep.hpp.

#include "inspection/audit/sweep.hpp"

namespace furnish::inspection {

class StripSweep {
 public:
  using Obstacle = Sweep::Obstacle;
  struct Watcher {
    const Sweep::Watched* shape = nullptr;
    std::vector<FreeSpace::Touch>* touches = nullptr;
  };

  /// `patches` may be null.
  StripSweep(const Sweep& input, std::vector<FreeSpace::Patch>* patches, double tallest_slab)
      : input_(input), patches_(patches), tallest_slab_(tallest_slab) {}

  void run(const Extent& strip, std::vector<const Obstacle*> obstacles, std::vector<Watcher> watchers);
  /// Regions are numbered across all the strips run, and merge as they turn out to meet.
  std::size_t merged_region(std::size_t region);
  void merge(std::size_t a, std::size_t b) { merged_into_[merged_region(b)] = merged_region(a); }

 private:
  static constexpr std::size_t kFoot = 0, kHead = 1, kNoPatch = ~std::size_t{0};

  /// An obstacle that the line crosses, with its sides at the slab's foot and head.
  struct Crossed {
    std::array<double, 2> left{}, right{};
    const Sweep::Knot *next_left = nullptr, *next_right = nullptr;
    double top = 0;
    std::uint64_t key = 0;
  };
  struct Gap {
    double left = 0, right = 0;
    std::size_t behind = 0;  ///< how many obstacles lie to its left
    std::uint64_t key = 0;   ///< and which
    const Crossed *left_side = nullptr, *right_side = nullptr;
    std::size_t region = 0, patch = kNoPatch;
  };

  void cross_obstacle(const Obstacle& obstacle);
  double next_corner();
  void move_to(double z);
  void find_gaps(std::vector<Gap>& gaps);
  std::size_t new_region();
  void join_through_slab();
  void join_along_line();
  void visit_cell(Gap& gap, std::size_t end);
  void clip_to_cell(const Gap& gap, std::size_t end);
  void add_cell_to(std::vector<GroundSpan>& spans);

  const Sweep& input_;
  std::vector<FreeSpace::Patch>* patches_;
  double tallest_slab_;
  Extent strip_;
  std::array<double, 2> z_{};
  std::vector<Crossed> crossed_;
  std::vector<Crossed*> active_;
  std::vector<Watcher> watching_;
  std::vector<Gap> below_, above_;
  std::vector<std::size_t> merged_into_;
  Polygon cell_, spare_;
};

}  // namespace furnish::inspection
