#include "render/masonry/cutaway.hpp"

#include "geometry/trig.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"
#include "render/masonry/shell.hpp"

namespace furnish {
namespace {

/// A wall may hide a strip this wide of its own floor, and one this deep, along the view, of the floor behind it.
constexpr double kOwnStrip = 0.5, kNeighbourStrip = 0.8;

/// The middles of the sides of a model's upright box that can touch the room.
struct Touches {
  Vec3 bottom, top, back;
};

Touches touches_of(const ScenePart& part, const Transform& transform) {
  const Box box = upright_box(part.bounds, part.front, part.up);
  const Transform upright{transform.position, transform.rotation * inverse(upright_turn(part.front, part.up)),
                          transform.scale};
  const Vec3 c = box.centre();
  return {upright.apply({c.x, box.min.y, c.z}), upright.apply({c.x, box.max.y, c.z}),
          upright.apply({c.x, c.y, box.min.z})};
}

double above_floor(const Room& room, Vec3 p) { return p.y - room.floor_at(plan_of(p)); }

WallHold hold_at(const Room& room, std::size_t run, Vec3 top) {
  return {run, std::min(above_floor(room, top), room.height)};
}

/// From above, walls hide no floor, but their lintels would hide the openings.
std::vector<double> without_lintels(const Room& room, std::span<const WallRun> runs) {
  const double course = course_height(room);
  return transformed(runs, [&](const WallRun& run) {
    return run.opening == Opening::kNone ? room.height
                                         : std::min(room.height, std::ceil(run.gap.min / course) * course);
  });
}

/// The last of a row that lines a lowered wall would hide what stands at the end of the nave.
bool lines_a_near_wall(std::span<const WallRun> runs, Vec2 column, Vec2 view) {
  constexpr double kAlike = 0.1, kFacesAway = 0.3;
  double to_near = std::numeric_limits<double>::infinity(), to_far = to_near;
  for (const WallRun& run : runs) {
    if (run.kind != WallKind::kOuter) continue;
    double& least = dot(run.inward, view) > kFacesAway ? to_near : to_far;
    least = std::min(least, length(column - nearest_on(Segment{run.a, run.b}, column)));
  }
  return to_near < to_far + kAlike;
}

/// A ragged edge along one wall, a lone tall piece, or a lintel without its jambs would look like a fault.
void level_out(std::span<const WallRun> runs, double height, std::vector<double>& heights) {
  for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
    double least = height;
    for (;
         end < runs.size() && dot(runs[end].inward, runs[first].inward) > 0.9999 && runs[end].kind == runs[first].kind;
         ++end) {
      least = std::min(least, heights[end]);
    }
    for (std::size_t i = first; i < end; ++i) heights[i] = heights[i] < height ? least : height;
  }
  const std::vector<double> wanted = heights;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    heights[i] = std::min(wanted[i], std::max(wanted[runs[i].previous], wanted[runs[i].next]));
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].opening == Opening::kNone) continue;
    heights[i] = std::min({heights[i], heights[runs[i].previous], heights[runs[i].next]});
  }
}

}  // namespace

NearestRun nearest_run(std::span<const WallRun> runs, Vec2 p) {
  NearestRun nearest;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const double distance = length(p - nearest_on(Segment{runs[i].a, runs[i].b}, p));
    if (runs[i].kind != WallKind::kPit && distance < nearest.distance) nearest = {i, distance};
  }
  return nearest;
}

std::vector<WallHold> entity_holds(const FurnishedRoom& furnished, const SceneParts& parts,
                                   std::span<const WallRun> runs) {
  std::vector<WallHold> holds;
  holds.reserve(furnished.entities.size());
  for (const Entity& entity : furnished.entities) {
    WallHold hold = entity.parent == kNoParent ? WallHold{} : holds[entity.parent];
    if (entity.mount == Mount::kWall || (entity.parent == kNoParent && entity.mount == Mount::kCeiling)) {
      const Touches touches = touches_of(parts[entity.part], entity.transform);
      const NearestRun nearest = nearest_run(runs, plan_of(touches.back));
      if (entity.mount == Mount::kWall || nearest.distance < 0.25)
        hold = hold_at(furnished.room, nearest.run, touches.top);
    }
    holds.push_back(hold);
  }
  return holds;
}

std::optional<WallHold> plant_hold(const Room& room, std::span<const WallRun> runs, const ScenePart& plant,
                                   const Transform& instance) {
  constexpr double kFringe = 0.8;
  const Touches touches = touches_of(plant, instance);
  const double touching = std::abs(plant.sink) + 0.02;
  if (above_floor(room, touches.bottom) < touching) return WallHold{};
  const Vec3 highest_point = touches.top.y > touches.bottom.y ? touches.top : touches.bottom;
  const NearestRun at_foot = nearest_run(runs, plan_of(touches.bottom));
  if (at_foot.distance < touching) return hold_at(room, at_foot.run, highest_point);
  const NearestRun at_back = nearest_run(runs, plan_of(touches.back));
  if (at_back.distance < touching) return hold_at(room, at_back.run, highest_point);
  if (above_floor(room, highest_point) < room.height - touching) return WallHold{};
  if (at_foot.distance < kFringe) return WallHold{at_foot.run, room.height};
  return std::nullopt;
}

std::vector<double> cut_heights(const Room& room, std::span<const WallRun> runs, std::span<const Room* const> rooms,
                                std::span<const WallHold> lamps, double yaw, double pitch) {
  const Vec2 view = -facing_of(yaw);
  const double course = course_height(room);
  const double run_per_rise = cos_degrees(pitch) / sin_degrees(std::max(pitch, 10.0));
  const double hidden = room.height * run_per_rise;
  const FloorEdges floors = floor_edges_near(room, rooms, hidden + 1);

  std::vector<double> heights(runs.size(), room.height);
  if (hidden < kOwnStrip) return without_lintels(room, runs);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const WallRun& run = runs[i];
    if (run.kind != WallKind::kOuter) {
      // A column is cut where it would hide floor, and stands whole before the far walls.
      const Polygon& hole = room.holes[run.hole].outline;
      const Vec2 middle = extent_of(hole).centre();
      if (area_of(hole) > 2.5 || contains(room.outline, middle + view * (0.75 * hidden)) ||
          lines_a_near_wall(runs, middle, view))
        heights[i] = std::min(room.height, 2 * course);
    } else if (hidden * dot(run.inward, view) > kOwnStrip) {
      heights[i] = course;
    } else if (hidden * -dot(run.inward, view) > kOwnStrip) {
      const double clear = distance_to_floor(floors, (run.a + run.b) * 0.5, view, hidden);
      const double allowed = (clear + kNeighbourStrip) / run_per_rise;
      if (allowed < 0.75 * room.height) heights[i] = std::max(1.0, std::round(allowed / course)) * course;
    }
  }
  level_out(runs, room.height, heights);
  for (const WallHold& lamp : lamps) {
    if (lamp.run == WallHold::kNone || heights[lamp.run] < 0.6 * lamp.height) continue;
    heights[lamp.run] = std::max(heights[lamp.run], std::ceil(lamp.height / course - 1e-6) * course);
  }
  return heights;
}

}  // namespace furnish
