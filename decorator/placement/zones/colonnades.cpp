#include "placement/zones/colonnades.hpp"

namespace furnish::placement {
namespace {

constexpr double kDeepestAisle = 5, kInLine = 0.3;

struct LinedColumn {
  Vec2 at;
  double along = 0, depth = 0;
};

/// Those in the line that is nearest to the wall, in their order along it.
std::vector<LinedColumn> columns_before(const Walls& walls, int run, const std::vector<Vec2>& columns) {
  const WallPoint start = walls.point_at({run, 0});
  std::vector<LinedColumn> line;
  double nearest = kDeepestAisle;
  for (const Vec2 column : columns) {
    Vec2 place = unturned(column - start.at, start.normal);
    if (walls.run(run).edge_count > 1) {
      const WallSpot spot = walls.nearest(column, false);
      place = {spot.along, spot.run == run ? length(column - walls.point_at(spot).at) : -1};
    }
    if (place.x < 0 || place.x > walls.run(run).length || place.z < 0) continue;
    line.push_back({column, place.x, place.z});
    nearest = std::min(nearest, place.z);
  }
  std::erase_if(line, [&](const LinedColumn& column) { return column.depth > nearest + kInLine; });
  std::stable_sort(line.begin(), line.end(), [](const auto& a, const auto& b) { return a.along < b.along; });
  return line;
}

}  // namespace

std::vector<Colonnade> colonnades_of(const EmptyRoom& room) {
  const Walls& walls = room.walls();
  std::vector<Vec2> columns;
  for (const Hole& hole : room.room().holes) {
    if (hole.kind == HoleKind::kColumn) columns.push_back(rect_round(hole.outline, room.axis()).centre);
  }
  std::vector<Colonnade> colonnades;
  for (int run = 0; run < static_cast<int>(walls.runs().size()); ++run) {
    if (walls.run(run).column || walls.run(run).length < 2) continue;
    std::vector<LinedColumn> line = columns_before(walls, run, columns);
    if (line.size() < 3) continue;
    if (walls.run(run).closed) line.push_back(line.front());
    Colonnade bays;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Vec2 step = line[i].at - line[i - 1].at, middle = line[i - 1].at + step * 0.5;
      if (length(step) < kInLine) continue;
      const Vec2 facing = -side_of(normalized(step));
      const std::optional<WallSpot> wall = walls.hit_by(middle, -facing);
      if (wall && wall->run == run) bays.push_back({middle, facing, length(step), *wall});
    }
    if (!bays.empty()) colonnades.push_back(std::move(bays));
  }
  return colonnades;
}

}  // namespace furnish::placement
