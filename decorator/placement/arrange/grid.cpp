#include "placement/arrange/patterns.hpp"
#include "placement/arrange/proposals.hpp"
#include "placement/arrange/rows.hpp"
#include "placement/arrange/targets.hpp"
#include "placement/room/assembly.hpp"

namespace furnish::placement {
namespace {

constexpr double kShareOfBudget = 2.0 / 3;

/// One direction of a grid: cells of one size in a stretch of floor, on both sides of an aisle if it has one.
struct GridAxis {
  double room, size, gap, aisle;
  int count = 1;

  void fit() {
    const auto cells_in = [&](double stretch) {
      return static_cast<int>(std::clamp((stretch + gap) / (size + gap) + 1e-9, 0.0, 2000.0));
    };
    count = aisle > 0 ? 2 * cells_in((room - aisle) / 2) : 0;
    if (count == 0) {
      aisle = 0;
      count = std::max(cells_in(room), 1);
    }
  }
  void shrink() {
    count -= aisle > 0 && count > 2 ? 2 : 1;
    if (count == 1) aisle = 0;
  }
  void spread() { gap = std::clamp((room - aisle - count * size) / count, gap, kWidestStretch * gap); }
  [[nodiscard]] double centre(int index) const {
    const double middle_gap = aisle > 0 ? std::max(aisle - gap, 0.0) / 2 : 0;
    return (index - (count - 1) / 2.0) * (size + gap) + (2 * index < count ? -middle_gap : middle_gap);
  }
};

/// Takes a strip of `depth` off the side of an area that lies toward `way`, one of its own four directions.
void cut_off(Rect& area, Vec2 way, double depth) {
  area.centre = area.at(way * (-depth / 2));
  area.half = area.half - Vec2{std::abs(way.x), std::abs(way.z)} * (depth / 2);
}

constexpr std::array<Vec2, 4> kFourWays{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};

/// A grid makes way for the groups at its edge, since it would look ragged with single places left out.
void clear_of_groups(const Turn& turn, Rect& area) {
  constexpr double kMostLost = 0.45;
  std::vector<int> groups;
  turn.work.placed().any_near(area.extent(), [&](const Placed& other) {
    if (other.look->is_group && other.parent == kNoParent && other.look->layer == turn.look.layer)
      groups.push_back(other.root);
    return false;
  });
  std::sort(groups.begin(), groups.end());
  for (const int index : groups) {
    const Placed& group = turn.work.placed()[index];
    const Rect& plan = group.body.plan;
    const double margin = std::max(group.look->source->margin, turn.look.source->margin) + 1e-3;
    if (separation(area, plan) >= margin) continue;
    const auto depth_toward = [&](Vec2 way) {
      const Vec2 out = turned(way, area.facing);
      return area.reach(out) - dot(plan.centre - area.centre, out) + plan.reach(out) + margin;
    };
    const auto share_toward = [&](Vec2 way) {
      return depth_toward(way) / std::max(2 * area.reach(turned(way, area.facing)), 1e-6);
    };
    const Vec2 best = *std::min_element(kFourWays.begin(), kFourWays.end(),
                                        [&](Vec2 a, Vec2 b) { return share_toward(a) < share_toward(b); });
    if (share_toward(best) < kMostLost) cut_off(area, best, depth_toward(best));
  }
}

/// The part of a rectangle of floor that the grid may use, facing the way its parts will.
Rect grid_area(const Turn& turn, const CatalogRule& grid, Rect area, const std::optional<Rect>& target) {
  const EmptyRoom& room = turn.work.empty_room();
  if (target) {
    const Vec2 toward = target->centre - room.middle();
    area = rect_round(area.corners(), snapped_to(area.facing, length(toward) > 0.5 ? toward : -target->facing));
  } else if (turn.look.is_group) {
    area = rect_round(area.corners(), room.axis());
  }
  const Rect whole = area;
  for (const Vec2 way : kFourWays) {
    // A side that lies along a route needs no distance from a wall.
    const Vec2 edge = whole.at({way.x * whole.half.x, way.z * whole.half.z});
    const bool is_open = room.holds(edge) && !room.border_within(Rect{edge}, 0.3, Borders::kWalls);
    cut_off(area, way, is_open ? 0.01 : grid.distance);
  }
  if (target) {
    const double front = dot(target->centre - area.centre, area.facing) - target->reach(area.facing) - kBeforeTarget;
    cut_off(area, {0, 1}, std::max(area.half.z - front, 0.0));
  }
  if (turn.positions.has(Position::kFloor) || turn.positions.has(Position::kCenter)) clear_of_groups(turn, area);
  return area;
}

/// Lays about `affordable` in one rectangle.
int lay_grid(const Turn& turn, const CatalogRule& grid, Position position, DrawnPart drawn, Rect area,
             double affordable, int most_left) {
  const CatalogRule* face = turn.rule(RuleKind::kFace);
  const bool spin_each = turn.look.source->rotation == Rotation::kFree && face == nullptr;
  const double diagonal = 2 * length(drawn.footprint().half), margin = turn.look.source->margin;
  const bool straddles_the_middle =
      std::abs(dot(turn.area.middle - area.centre, side_of(area.facing))) < area.half.x / 2;
  const auto axes_in = [&](Vec2 half) {
    std::pair axes{
        GridAxis{2 * half.x, spin_each ? diagonal : 2 * drawn.half_width(), std::max(grid.gap.x, margin) + kSpare,
                 straddles_the_middle ? grid.aisle : 0},
        GridAxis{2 * half.z, spin_each ? diagonal : 2 * drawn.half_depth(), std::max(grid.gap.z, margin) + kSpare, 0}};
    axes.first.fit();
    axes.second.fit();
    return axes;
  };
  const auto holds = [&](Vec2 half) {
    const auto [first, second] = axes_in(half);
    return first.size > first.room || second.size > second.room ? 0 : first.count * second.count;
  };
  // A group that has nothing to face lies whichever way more of it fit.
  if (turn.look.is_group && face == nullptr && holds({area.half.z, area.half.x}) > 1.3 * holds(area.half))
    area = {area.centre, side_of(area.facing), {area.half.z, area.half.x}};
  auto [across, along] = axes_in(area.half);

  const double most = std::min(std::max({std::ceil(affordable), static_cast<double>(grid.count.min), 1.0}),
                               static_cast<double>(most_left));
  const int whole = across.count * along.count;
  while (across.count * along.count > std::max(most, 1.0)) {
    GridAxis fewer_across = across, fewer_along = along;
    const bool pair_only = across.aisle > 0 && across.count == 2 && along.count > 1;
    (across.count > along.count && !pair_only ? fewer_across : along.count > 1 ? fewer_along : fewer_across).shrink();
    if (fewer_across.count * fewer_along.count < turn.wanted) break;
    across = fewer_across;
    along = fewer_along;
  }
  if (across.count * along.count < whole) {
    across.spread();
    along.spread();
  }

  int placed = 0;
  for (int row = along.count - 1; row >= 0; --row) {
    for (int column = 0; column < across.count && placed < most_left && turn.allowance() > 0; ++column) {
      if (spin_each) drawn.spin = draw_spin(Rotation::kFree, turn.random);
      const Vec2 centre = area.at({across.centre(column), along.centre(row)});
      const Vec2 facing =
          face != nullptr && face->landmark == Landmark::kMiddle ? facing_at(turn, centre, area.facing) : area.facing;
      placed +=
          turn.offer(drawn, pose_in_open(turn.work.empty_room(), drawn, mount_of(position), centre, facing), position)
              ? 1
              : 0;
    }
  }
  return placed;
}

}  // namespace

int place_grid(const Turn& turn, const CatalogRule& grid, Position position) {
  if (position == Position::kMounted) return turn.place_one() ? 1 : 0;
  const Mount mount = mount_of(position);
  // A grid faces one way as a whole, unless it is to face its own middle.
  const CatalogRule* face = turn.rule(RuleKind::kFace);
  std::optional<Rect> target;
  if (face != nullptr && face->landmark != Landmark::kMiddle)
    target = nearest_target(turn.pass, *face, turn.area.middle);

  if (target && face->target && grid.aisle > 0 && turn.work.empty_room().border_within(*target, 1, Borders::kWalls))
    return lay_rows_before(turn, grid, position, *target);
  const DrawnPart drawn = turn.draw();
  const double affordable =
      turn.wanted > 0
          ? turn.wanted
          : kShareOfBudget * turn.work.budget(turn.area, turn.look.layer, *surface_of(mount)) / cost_of(drawn, mount);

  const bool keeps_off_routes =
      mount == Mount::kFloor && turn.look.solid && position != Position::kCenter && !turn.may_cross_routes;
  const std::span<const Rect> floors =
      keeps_off_routes ? std::span<const Rect>(turn.area.pockets) : std::span(&turn.area.frame, 1);
  double total = 0;
  for (const Rect& floor : floors) total += floor.half.x * floor.half.z;
  int placed = 0;
  for (const Rect& floor : floors) {
    const int most_left = std::min(grid.count.max - placed, turn.allowance());
    if (most_left > 0)
      placed += lay_grid(turn, grid, position, drawn, grid_area(turn, grid, floor, target),
                         affordable * (floor.half.x * floor.half.z / total), most_left);
  }
  return placed;
}

}  // namespace furnish::placement
