#include "assets/measure/surfaces.hpp"

namespace furnish {
namespace {

constexpr double kLevelTolerance = 0.004;  // metres, like the rest; within what counts as resting contact
constexpr double kOpenHeadroom = 1.0, kLeastHeadroom = 0.12, kUsefulHeadroom = 0.4;
constexpr double kLeastLedgeSide = 0.12, kWidestCrack = 0.04, kEdgeInset = 0.01;
constexpr std::size_t kMostLevels = 10, kMostLedgesOnALevel = 4;

bool looks_up(const Corners& triangle, double tolerance) {
  return bounds_of(triangle).size().y <= tolerance && normalized(area_normal(triangle)).y > 0.99;
}

/// The free height over each cell of a level; 0 where there is nothing to stand on.
class HeadroomMap {
 public:
  HeadroomMap(const TriangleTree& tree, double height) : height_(height) {
    std::vector<Corners> faces;
    for (const Corners& triangle : tree.triangles()) {
      const Box box = bounds_of(triangle);
      const bool on_level = box.max.y <= height && box.min.y >= height - kLevelTolerance;
      if (on_level && looks_up(triangle, kLevelTolerance)) faces.push_back(triangle);
    }
    const TriangleTree level(std::move(faces));
    area_ = level.bounds();
    for (int z = 0; z < kCells; ++z) {
      for (int x = 0; x < kCells; ++x) {
        const Box cell = box_of({x, z, x + 1, z + 1}, kOpenHeadroom);
        if (is_borne(level, cell.centre())) cells_[z][x] = headroom_in(tree, cell);
      }
    }
  }

  /// Removes the roomiest rectangle from the map.
  std::optional<Ledge> take_best() {
    Patch best;
    for (int z0 = 0; z0 < kCells; ++z0) {
      std::array<double, kCells> columns = cells_[z0];
      for (int z1 = z0 + 1; z1 <= kCells; ++z1) {
        for (int x = 0; x < kCells; ++x) columns[x] = std::min(columns[x], cells_[z1 - 1][x]);
        improve(best, columns, z0, z1);
      }
    }
    if (best.worth == 0) return std::nullopt;
    for (int z = best.z0; z < best.z1; ++z) std::fill(&cells_[z][best.x0], &cells_[z][best.x1 - 1] + 1, 0);
    const Box box = box_of(best, best.headroom);
    return Ledge{{box.centre().x, height_, box.centre().z},
                 box.size() - Vec3{2 * kEdgeInset, kLevelTolerance, 2 * kEdgeInset}};
  }

 private:
  static constexpr int kCells = 32;

  struct Patch {
    int x0 = 0, z0 = 0, x1 = 0, z1 = 0;
    double headroom = 0, worth = 0;
  };

  [[nodiscard]] Box box_of(const Patch& patch, double headroom) const {
    const Vec3 step = area_.size() * (1.0 / kCells);
    return {{area_.min.x + step.x * patch.x0, height_, area_.min.z + step.z * patch.z0},
            {area_.min.x + step.x * patch.x1, height_ + headroom, area_.min.z + step.z * patch.z1}};
  }

  /// On a face, or over a crack between two planks.
  static bool is_borne(const TriangleTree& level, Vec3 point) {
    const auto on_face = [&](Vec3 offset) { return level.cast(point + offset, {0, -1, 0}).has_value(); };
    const auto reaches = [&](Vec3 way) { return on_face(way * kWidestCrack) || on_face(way * (kWidestCrack / 2)); };
    return on_face({}) || (reaches({1, 0, 0}) && reaches({-1, 0, 0})) || (reaches({0, 0, 1}) && reaches({0, 0, -1}));
  }

  [[nodiscard]] double headroom_in(const TriangleTree& tree, Box cell) const {
    cell.min.y += 0.001;
    const auto above = tree.cast({cell.centre().x, cell.min.y, cell.centre().z}, {0, 1, 0});
    if (above && above->from_behind) return 0;  // inside something that stands on the level
    double lowest_y = cell.max.y;
    tree.for_each_near(cell, [&](const Corners& triangle) {
      lowest_y = std::min(lowest_y, Fragment(triangle).within(cell).bounds().min.y);
    });
    return lowest_y - height_;
  }

  void improve(Patch& best, const std::array<double, kCells>& columns, int z0, int z1) const {
    for (int x0 = 0; x0 < kCells; ++x0) {
      Patch patch{x0, z0, x0 + 1, z1, kOpenHeadroom};
      for (; patch.x1 <= kCells && columns[patch.x1 - 1] >= kLeastHeadroom; ++patch.x1) {
        patch.headroom = std::min(patch.headroom, columns[patch.x1 - 1]);
        const Vec3 size = box_of(patch, 0).size();
        patch.worth = size.x * size.z * std::min(patch.headroom, kUsefulHeadroom);
        if (patch.worth > best.worth && std::min(size.x, size.z) >= kLeastLedgeSide) best = patch;
      }
    }
  }

  double height_;
  Box area_;
  std::array<std::array<double, kCells>, kCells> cells_{};
};

bool can_be_reached(const TriangleTree& tree, const Ledge& ledge) {
  const Vec3 middle = ledge.centre + Vec3{0, std::min(ledge.size.y, kUsefulHeadroom) / 2, 0};
  const auto above = tree.cast(middle, {0, 1, 0});
  return !above || (!above->from_behind && !tree.cast(middle, {0, 0, 1}));
}

}  // namespace

std::vector<Level> levels_of(const std::vector<Corners>& triangles, double tolerance) {
  std::vector<Level> faces, levels;
  for (const Corners& triangle : triangles) {
    if (looks_up(triangle, tolerance)) faces.push_back({bounds_of(triangle).max.y, area_normal(triangle).y / 2});
  }
  std::ranges::stable_sort(faces, std::greater(), &Level::height);
  for (const Level face : faces) {
    if (levels.empty() || face.height < levels.back().height - tolerance) levels.push_back({face.height, 0});
    levels.back().area += face.area;
  }
  std::ranges::stable_sort(levels, std::greater(), &Level::area);
  return levels;
}

std::vector<Ledge> find_ledges(const TriangleTree& tree) {
  std::vector<Level> levels = levels_of(tree.triangles(), kLevelTolerance);
  levels.resize(std::min(levels.size(), kMostLevels));
  std::vector<Ledge> ledges;
  for (const Level level : levels) {
    // A level much smaller than the largest is a plate or a book that was modelled on it.
    if (level.area < std::max(kLeastLedgeSide * kLeastLedgeSide, levels.front().area / 6)) break;
    HeadroomMap map(tree, level.height);
    double first_area = 0;
    for (std::size_t taken = 0; taken < kMostLedgesOnALevel; ++taken) {
      const std::optional<Ledge> ledge = map.take_best();
      // What is much smaller than the first is the rim of a round top, not another compartment.
      if (!ledge || ledge->size.x * ledge->size.z < 0.45 * first_area) break;
      first_area = std::max(first_area, ledge->size.x * ledge->size.z);
      if (can_be_reached(tree, *ledge)) ledges.push_back(*ledge);
    }
  }
  std::ranges::stable_sort(ledges, {}, [](const Ledge& ledge) { return ledge.centre.y; });
  return ledges;
}

}  // namespace furnish
