#include "placement/arrange/rows.hpp"

#include "placement/room/assembly.hpp"

namespace furnish::placement {
namespace {

constexpr double kWidestBlock = 5, kDeepestBlock = 9, kTouchingGap = 0.3;

/// Cells of one size, from `start` on toward `end`, with a cross aisle after each `block` metres.
struct RowAxis {
  double start, end, size, gap, block;
  int count = 0;

  [[nodiscard]] double centre(int index) const {
    constexpr double kCrossAisle = 1.2;
    const int blocks_before = index / std::max(static_cast<int>(block / (size + gap)), 1);
    return start + size / 2 + index * (size + gap) + blocks_before * std::max(kCrossAisle - gap, 0.0);
  }
  void fit() {
    constexpr int kMost = 2000;
    while (count < kMost && centre(count) + size / 2 <= end) ++count;
  }
  /// Shares out the floor that is left over, unless the cells are meant to touch.
  void spread() {
    if (count == 0 || gap < kTouchingGap) return;
    const double share = std::min((end - centre(count - 1) - size / 2) / count, (kWidestStretch - 1) * gap);
    block *= 1 + share / (size + gap);
    gap += share;
    start += share / 2;
  }
};

struct RowKind {
  DrawnPart drawn;
  RowAxis across;  ///< one side of the aisle
};

/// An avenue is of one kind.
std::vector<RowKind> row_kinds(const Turn& turn, const CatalogRule& grid, double half_width, bool is_avenue) {
  std::vector<RowKind> kinds;
  for (const DrawnPart& drawn : is_avenue ? std::vector{turn.draw()} : turn.draw_kinds()) {
    RowAxis across{grid.aisle / 2, half_width - grid.distance - 10 * kSpare, 2 * drawn.half_width(),
                   std::max(grid.gap.x, turn.look.source->margin) + kSpare, kWidestBlock};
    across.fit();
    // What lines the walls keeps the floor before it.
    across.end = std::max(across.end - kFrontage, across.centre(across.count - 1) + across.size / 2);
    if (!is_avenue) across.spread();
    if (across.count > 0) kinds.push_back({drawn, across});
  }
  return kinds;
}

int cells_in(std::vector<RowAxis>& stretches) {
  int cells = 0;
  for (RowAxis& stretch : stretches) {
    stretch.fit();
    cells += stretch.count;
  }
  return cells;
}

/// The stretches of the aisle that are left when each door at the side has its way to it, if that is a long one and
/// costs few rows.
std::vector<RowAxis> between_side_doors(const EmptyRoom& room, const Rect& target, RowAxis rest) {
  constexpr double kHalfWay = 0.6, kFarthestAisle = 7;
  std::vector<RowAxis> unbroken{rest};
  std::vector<double> ways;
  for (const Rect& door : room.doors()) {
    if (std::abs(dot(door.facing, target.facing)) < 0.2 &&
        dot(target.centre - door.centre, door.facing) > kFarthestAisle)
      ways.push_back(dot(door.centre - target.centre, target.facing));
  }
  std::sort(ways.begin(), ways.end());
  std::vector<RowAxis> stretches;
  for (const double way : ways) {
    stretches.push_back(rest);
    stretches.back().end = std::min(rest.end, way - kHalfWay);
    rest.start = std::max(rest.start, way + kHalfWay);
  }
  stretches.push_back(rest);
  return 4 * cells_in(stretches) >= 3 * cells_in(unbroken) ? stretches : unbroken;
}

/// How far from the target each row is. Rows that are cut short by what is `allowed` stay together, and leave the floor
/// behind them to others.
std::vector<double> places_of_rows(std::vector<RowAxis> stretches, double affordable, double allowed, bool is_avenue) {
  double fitting = cells_in(stretches);
  const bool spreads = is_avenue || allowed >= std::min(affordable, fitting);
  double left =
      std::min(fitting, spreads ? std::floor(std::max(std::min(affordable, allowed) + 0.5, 1.0)) : std::ceil(allowed));
  std::vector<double> places;
  for (RowAxis& stretch : stretches) {
    const double own = stretch.count;
    if (own == 0) continue;
    stretch.count = static_cast<int>(spreads ? std::ceil(own * left / fitting) : std::min(own, left));
    if (spreads && (stretch.count > 1 || stretches.size() > 1)) stretch.spread();
    for (int row = 0; row < stretch.count; ++row) places.push_back(stretch.centre(row));
    left -= stretch.count;
    fitting -= own;
  }
  return places;
}

bool bars_a_door(const EmptyRoom& room, const Rect& plan) {
  constexpr Vec2 kHalfWay{0.5, 0.65};
  return std::any_of(room.doors().begin(), room.doors().end(), [&](const Rect& door) {
    return separation(plan, Rect{door.at({0, kHalfWay.z}), door.facing, kHalfWay}) < 0;
  });
}

/// Where both sides have the floor, both or neither, so that they mirror each other. At the aisle, both must have it.
/// Returns how many stand.
int lay_pair(const Turn& turn, const CatalogRule& grid, Position position, const DrawnPart& drawn, const Rect& target,
             Vec2 offset, int most) {
  const EmptyRoom& room = turn.work.empty_room();
  turn.work.spend_effort();
  // A group has the aisle at its +X, whichever side it is on.
  const DrawnPart image = mirror_image_of(drawn);
  const bool is_mirrored = drawn.assembly && drawn.assembly->mirrored;
  const std::array sides{is_mirrored ? &image : &drawn, is_mirrored ? &drawn : &image};
  const auto pose = [&](const DrawnPart* each, double side) {
    return pose_in_open(room, *each, mount_of(position), target.at({side * offset.x, offset.z}), -target.facing);
  };
  const std::array pair{pose(sides[0], 1), pose(sides[1], -1)};
  const auto is_barred = [&](const PoseProposal& each) {
    return each.mount == Mount::kFloor && bars_a_door(room, each.body.plan);
  };
  const auto is_floor = [&](const PoseProposal& each) {
    return turn.area.holds(each.body.plan.centre) && room.holds(each.body.plan.centre) &&
           !room.border_within(each.body.plan, grid.distance, Borders::kWalls);
  };
  const auto stands = [&](std::size_t side) {
    return !is_floor(pair[side]) || (!is_barred(pair[side]) && turn.offer(*sides[side], pair[side], position));
  };
  const auto count = static_cast<int>(std::count_if(pair.begin(), pair.end(), is_floor));
  if (count == 1 && offset.x - drawn.half_width() < grid.aisle / 2 + grid.gap.x) return 0;
  return count <= most && turn.work.attempt([&] { return stands(0) && stands(1); }) ? count : 0;
}

}  // namespace

double cost_of(const DrawnPart& drawn, Mount mount) {
  return drawn.assembly && mount == Mount::kFloor ? std::max(drawn.assembly->area, 0.01)
                                                  : cost_of(*drawn.look, drawn.scale, mount);
}

int lay_rows_before(Turn turn, const CatalogRule& grid, Position position, const Rect& target) {
  turn.may_cross_routes = true;
  const Mount mount = mount_of(position);
  const Rect floor = rect_round(turn.area.frame.corners(), target.facing);
  const Vec2 middle = unturned(floor.centre - target.centre, target.facing);
  const bool is_avenue = grid.gap.x > floor.half.x;
  const std::vector<RowKind> kinds = row_kinds(turn, grid, std::abs(middle.x) + floor.half.x, is_avenue);
  if (kinds.empty()) return 0;
  double depth = 0, in_a_row = 0, cost_of_a_row = 0;
  for (const RowKind& kind : kinds) {
    const double share = 2.0 * kind.across.count / static_cast<double>(kinds.size());
    depth = std::max(depth, 2 * kind.drawn.half_depth());
    in_a_row += share;
    cost_of_a_row += share * cost_of(kind.drawn, mount);
  }
  // Whole rows only.
  const double affordable = std::max(turn.work.budget(turn.area, turn.look.layer, *surface_of(mount)) / cost_of_a_row,
                                     std::ceil(std::max(grid.count.min, turn.wanted) / in_a_row));
  const std::vector<double> rows = places_of_rows(
      between_side_doors(turn.work.empty_room(), target,
                         {target.half.z + kBeforeTarget, middle.z + floor.half.z - grid.distance - 10 * kSpare, depth,
                          std::max(grid.gap.z, turn.look.source->margin) + kSpare, kDeepestBlock}),
      affordable, grid.count.max / in_a_row, is_avenue);

  int placed = 0;
  // With too few rows to differ from each other, the kinds take turns within each, in the widest one's cells.
  const auto is_narrower = [](const RowKind& a, const RowKind& b) { return a.across.size < b.across.size; };
  const RowKind* widest = rows.size() < 3 ? &*std::max_element(kinds.begin(), kinds.end(), is_narrower) : nullptr;
  std::vector<bool> is_begun(rows.size(), grid.gap.x >= kTouchingGap);
  const auto lay_line = [&](int column, int& wanted) {
    for (std::size_t row = 0; row < rows.size() && placed < grid.count.max; ++row) {
      const auto kind_after = [&](int steps) { return &kinds[(row + static_cast<std::size_t>(steps)) % kinds.size()]; };
      const RowAxis& across = (widest != nullptr ? widest : kind_after(0))->across;
      if (column >= across.count || (column > 0 && !is_begun[row])) continue;
      wanted += 2;
      const int laid =
          lay_pair(turn, grid, position, kind_after(widest != nullptr ? column : 0)->drawn, target,
                   {across.centre(column), rows[row]}, std::min(grid.count.max - placed, turn.allowance()));
      is_begun[row] = is_begun[row] || laid > 0;
      placed += laid;
    }
  };
  // From the aisle outward, until a line would be mere stubs. Where they touch, gaps sooner look ragged.
  const double least_share = grid.gap.x < kTouchingGap ? 0.5 : 1.0 / 3;
  for (int column = 0, first_line = 0, wanted = 1; wanted > 0; ++column) {
    const int before = placed;
    wanted = 0;
    const auto is_a_line = [&] {
      lay_line(column, wanted);
      return column == 0 || placed == grid.count.max || placed - before >= least_share * std::min(wanted, first_line);
    };
    if (!turn.work.attempt(is_a_line)) placed = before;
    if (column == 0) first_line = placed;
  }
  return placed;
}

}  // namespace furnish::placement
