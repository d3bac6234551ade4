#include "placement/arrange/patterns.hpp"

#include "geometry/trig.hpp"
#include "placement/arrange/proposals.hpp"
#include "placement/arrange/targets.hpp"
#include "placement/room/assembly.hpp"

namespace furnish::placement {
namespace {

bool flank_one_side(const Turn& turn, const DrawnPart& drawn, Position position, const Rect& target, double offset,
                    bool opening) {
  constexpr double kFarthestWall = 1.5;
  if (!on_wall(position) && !opening) {
    // Backs in line, where the part is the deeper of the two.
    const double forward = target.half.z > 0 ? std::max(drawn.half_depth() - target.half.z, 0.0) : 0;
    return offer_in_open(turn, drawn, position, target.at({offset, forward}), target.facing);
  }
  const Walls& walls = turn.work.empty_room().walls();
  const Vec2 back = target.at({0, -target.half.z});
  WallSpot spot = walls.nearest(back, false);
  const WallPoint behind = walls.point_at(spot);
  if (length(behind.at - back) > kFarthestWall || dot(behind.normal, target.facing) < 0.9) {
    turn.work.trace().reject_part(turn.part.index, RejectReason::kNoPlace);
    return false;
  }
  spot.along += offset;
  return offer_at_wall(turn, drawn, position, spot);
}

bool flank_target(const Turn& turn, const CatalogRule& flank, std::size_t index) {
  const Rect target = target_at(turn.pass, flank, index);
  if (!turn.work.claim(turn.part.index, target.centre)) return false;
  const DrawnPart drawn = turn.draw();
  const DrawnPart mirrored = mirror_image_of(drawn);
  const Position position = turn.draw_position();
  // A margin parts the pair from each other, and from a target that it could touch.
  const double margin = turn.look.source->margin;
  const bool opening = flank.landmark.has_value();
  const bool could_touch = !opening && mount_of(position) == Mount::kFloor;
  const double gap = std::max({flank.gap.x, could_touch ? std::max(margin, target_margin(turn.work, flank, index)) : 0,
                               margin / 2 - target.half.x, opening ? 0.05 : 0});
  const double offset = target.half.x + gap + kSpare + drawn.half_width();
  return flank_one_side(turn, drawn, position, target, offset, opening) && turn.allowance() > 0 &&
         flank_one_side(turn, mirrored, position, target, -offset, opening);
}

bool ring_target(const Turn& turn, const CatalogRule& ring, std::size_t index) {
  const Rect target = target_at(turn.pass, ring, index);
  if (!turn.work.claim(turn.part.index, target.centre)) return false;
  const DrawnPart drawn = turn.draw();
  const Position position = turn.draw_position();
  const Mount mount = position == Position::kMounted ? Mount::kFloor : mount_of(position);
  const double gap =
      std::max({ring.distance, turn.look.source->margin, target_margin(turn.work, ring, index)}) + kSpare;
  const auto lay = [&](int count, double phase) {
    double radius = 0;
    for (int i = 0; i < count; ++i)
      radius = std::max(radius, target.reach(turned(facing_of(360 * (i + phase) / count), target.facing)));
    for (int i = 0; i < count; ++i) {
      const Vec2 way = turned(facing_of(360 * (i + phase) / count), target.facing);
      if (!turn.offer(drawn,
                      pose_in_open(turn.work.empty_room(), drawn, mount,
                                   target.centre + way * (radius + gap + drawn.half_depth()), -way),
                      position))
        return false;
    }
    return true;
  };
  const int wanted =
      std::max(turn.random.integer(ring.count.min, ring.count.max), std::min(turn.wanted, ring.count.max));
  for (int count = std::min(wanted, turn.allowance()); count >= ring.count.min && position != Position::kMounted;
       --count) {
    for (const double phase : {0.5, 0.0, 0.25, 0.75}) {
      if (turn.work.attempt([&] { return lay(count, phase); })) return true;
    }
  }
  return false;
}

/// A pair or a ring, at the first target that has none and has room for one.
TurnResult place_at_a_target(const Turn& turn, const CatalogRule& rule) {
  const auto lay = rule.kind == RuleKind::kRing ? ring_target : flank_target;
  const std::size_t count = target_count(turn.pass, rule), first = draw_target(turn.pass, rule, turn.random);
  for (std::size_t step = 0; step < std::min(count, static_cast<std::size_t>(turn.tries)); ++step) {
    if (turn.work.attempt([&] { return lay(turn, rule, (first + step) % count); })) return TurnResult::kPlaced;
  }
  return TurnResult::kMissed;
}

/// The line that a room is composed along: through its focus, or else through its middle from the entrance.
Rect axis_of(const RoomWork& work) {
  std::optional<Rect> axis;
  for (int i = 0; i < work.placed().size(); ++i) {
    const Placed& entity = work.placed()[i];
    if (entity.provenance.cause != Cause::kFocus) continue;
    if (!axis) {
      axis = Rect{entity.body.plan.centre, entity.spot_facing};
    } else if (work.placed()[entity.previous_sibling].look->part == entity.look->part) {
      return {(axis->centre + entity.body.plan.centre) * 0.5, axis->facing};  // a pair, as beside a door
    } else {
      break;
    }
  }
  if (axis) return *axis;
  const EmptyRoom& room = work.empty_room();
  return {room.middle(),
          room.doors().empty() ? room.axis() : snapped_to(room.axis(), room.doors()[room.entrance()].facing)};
}

bool offer_mirror_image(const Turn& turn, const DrawnPart& drawn, const Rect& axis, const Placed& first) {
  constexpr double kNearEnough = 0.1;
  const EmptyRoom& room = turn.work.empty_room();
  const Vec2 across = side_of(axis.facing);
  const auto reflected = [&](Vec2 way) { return way - across * (2 * dot(way, across)); };
  const auto image_of = [&](Vec2 point) { return axis.centre + reflected(point - axis.centre); };
  const Position position = first.provenance.position;
  // Two that huddle on the axis frame nothing.
  constexpr double kLeastApart = 1;
  if (2 * (std::abs(dot(first.body.plan.centre - axis.centre, across)) - first.body.plan.reach(across)) < kLeastApart &&
      first.mount == Mount::kFloor && turn.area.request.settings().route_width > 0)
    return false;
  if (first.wall.run < 0) {
    const PoseProposal image =
        pose_in_open(room, drawn, first.mount, image_of(first.body.plan.centre), reflected(first.spot_facing));
    return first.mount != Mount::kWall && (!on_wall(position) || room.border_within(image.body.plan, kNearEnough)) &&
           turn.offer(drawn, image, position);
  }
  const Vec2 back = image_of(room.walls().point_at(first.wall).at);
  const WallSpot spot = room.walls().nearest(back, true);
  return length(room.walls().point_at(spot).at - back) < kNearEnough && offer_at_wall(turn, drawn, position, spot);
}

/// One is placed as usual, and the other is its image on the far side of the room's axis.
TurnResult place_mirrored(const Turn& turn) {
  constexpr int kStarts = 6;
  const Rect axis = axis_of(turn.work);
  const int first = turn.work.placed().size();
  std::optional<DrawnPart> drawn;
  const auto pair = [&] {
    drawn = turn.place_one();
    return drawn && turn.allowance() > 0 &&
           offer_mirror_image(turn, mirror_image_of(*drawn), axis, Placed(turn.work.placed()[first]));
  };
  for (int start = 0; start < kStarts && turn.allowance() > 1; ++start) {
    if (turn.work.attempt(pair)) return TurnResult::kPlaced;
    if (!drawn) break;
    turn.work.trace().reject_part(turn.part.index, RejectReason::kRule);
  }
  return TurnResult::kMissed;
}

int grow_row(const Turn& turn, const CatalogRule& row, const DrawnPart& drawn, int first) {
  const Placed start = turn.work.placed()[first];
  const int wanted = std::max(turn.random.integer(row.count.min, row.count.max), std::min(turn.wanted, row.count.max));
  const bool in_corner = start.wall.run < 0 && on_wall(start.provenance.position);
  const Walls& walls = turn.work.empty_room().walls();
  const WallSpot wall =
      in_corner ? walls.nearest(start.body.plan.centre - start.spot_facing * drawn.half_depth(), false) : start.wall;
  double pitch = 2 * drawn.half_width() + std::max(row.gap.x, turn.look.source->margin) + kSpare;
  if (wall.run >= 0 && walls.run(wall.run).closed) {
    // The fronts of a row along a round wall stand on a smaller circle than its backs.
    pitch /= std::max(0.5, 1 - 2.4 * drawn.half_depth() * (2 * kPi) / walls.run(wall.run).length);
  }
  int placed = 1;
  const double way = turn.random.percent(50) ? 1 : -1;
  std::array<bool, 2> open{true, true};
  for (int step = 1; open[0] || open[1]; ++step) {
    for (std::size_t side = 0; side < open.size(); ++side) {
      const double offset = (side == 0 ? way : -way) * step * pitch;
      open[side] =
          open[side] && placed < wanted && turn.may_add(row, placed, start.mount) &&
          (wall.run >= 0
               ? offer_at_wall(turn, drawn, start.provenance.position, {wall.run, wall.along + offset})
               : offer_in_open(turn, drawn, start.provenance.position,
                               start.body.plan.centre + side_of(start.spot_facing) * offset, start.spot_facing));
      placed += open[side] ? 1 : 0;
    }
  }
  return placed;
}

int grow_cluster(const Turn& turn, const CatalogRule& cluster, int first) {
  constexpr int kTriesEach = 6;
  const Furnishings& placed = turn.work.placed();
  const int wanted = turn.random.integer(cluster.count.min, cluster.count.max);
  const Position position = placed[first].provenance.position;
  const Vec2 facing = placed[first].spot_facing;
  int count = 1;
  for (int attempt = 0;
       attempt < kTriesEach * wanted && count < wanted && turn.may_add(cluster, count, mount_of(position)); ++attempt) {
    const Placed& neighbour = placed[placed[turn.random.integer(first, placed.size() - 1)].root];
    const DrawnPart drawn = turn.draw(turn.area.request.context().draw_look(turn.part, turn.random));
    const double margin = std::max(drawn.look->source->margin, neighbour.look->source->margin);
    // At a wall it is a heap two deep, not a line into the room.
    if (on_wall(position) &&
        dot(neighbour.body.plan.centre - placed[first].body.plan.centre, facing) > drawn.half_depth())
      continue;
    const std::size_t side = turn.random.below(!on_wall(position) ? 4 : count < 2 ? 2 : 3);
    const double sign = side % 2 == 0 ? 1 : -1;
    const Vec2 way = side < 2 ? side_of(facing) * sign : facing * sign;
    const double offset = neighbour.body.plan.reach(way) + std::max(side < 2 ? cluster.gap.x : cluster.gap.z, margin) +
                          kSpare + (side < 2 ? drawn.half_width() : drawn.half_depth());
    const double slip = turn.random.within(0.7 * drawn.half_width());
    if (neighbour.wall.run >= 0 && side < 2) {
      count += offer_at_wall(turn, drawn, position, {neighbour.wall.run, neighbour.wall.along + sign * offset}) ? 1 : 0;
    } else if (position != Position::kMounted) {
      const Vec2 aside = side < 2 && on_wall(position) ? facing * std::abs(slip) : side_of(way) * slip;
      count += offer_in_open(turn, drawn, position, neighbour.body.plan.centre + way * offset + aside, facing) ? 1 : 0;
    }
  }
  return count;
}

/// A row or a cluster: one is placed as usual, and the rest grow from it.
TurnResult place_grown(const Turn& turn, const CatalogRule& rule) {
  constexpr int kStarts = 3;
  const int first = turn.work.placed().size();
  std::optional<DrawnPart> drawn;
  const auto grow = [&] {
    drawn = turn.place_one();
    return drawn && (rule.kind == RuleKind::kRow ? grow_row(turn, rule, *drawn, first)
                                                 : grow_cluster(turn, rule, first)) >= rule.count.min;
  };
  for (int start = 0; start < kStarts; ++start) {
    if (turn.work.attempt(grow)) return TurnResult::kPlaced;
    if (!drawn) break;
    turn.work.trace().reject_part(turn.part.index, RejectReason::kRule);
  }
  return TurnResult::kMissed;
}

/// A grid or a spaced set, which takes in the whole room at once.
TurnResult place_set(Turn turn, const CatalogRule& rule) {
  RoomWork& work = turn.work;
  if (!work.claim(turn.part.index, turn.area.middle)) return TurnResult::kOver;
  // Lanes end at the walls, and would break the step of what lines them.
  turn.may_cross_routes |=
      rule.kind == RuleKind::kSpaced && !rule.landmark && turn.area.zone == kNoZone && work.zoning().zone_count() > 1;
  const auto lay = [&] {
    const int count =
        rule.kind == RuleKind::kGrid ? place_grid(turn, rule, turn.draw_position()) : place_spaced(turn, rule);
    return count >= std::max(rule.count.min, 1);
  };
  if (work.attempt(lay)) return TurnResult::kPlaced;
  work.trace().reject_part(turn.part.index, RejectReason::kRule);
  return TurnResult::kOver;
}

}  // namespace

bool offer_at_wall(const Turn& turn, const DrawnPart& drawn, Position position, WallSpot spot) {
  const std::optional<WallSpot> fitted = turn.work.empty_room().walls().fit(spot, drawn.half_width());
  if (fitted && std::abs(fitted->along - spot.along) < 1e-6) {
    return turn.offer(drawn, pose_at_wall(turn.work.empty_room(), drawn, mount_of(position), spot), position);
  }
  turn.work.trace().reject_part(turn.part.index, RejectReason::kNoPlace);
  return false;
}

bool offer_in_open(const Turn& turn, const DrawnPart& drawn, Position position, Vec2 centre, Vec2 facing) {
  return turn.offer(
      drawn, pose_in_open(turn.work.empty_room(), drawn, mount_of(position), centre, facing_at(turn, centre, facing)),
      position);
}

TurnResult place_pattern(const Turn& turn) {
  for (const CatalogRule& rule : turn.part.rules) {
    const Pattern pattern = rule.spec().pattern;
    if (pattern == Pattern::kNone || !turn.heeds(rule)) continue;
    if (turn.allowance() < rule.count.min) {
      turn.work.trace().reject_part(turn.part.index, RejectReason::kLimit);
      return TurnResult::kOver;
    }
    if (pattern == Pattern::kGrown) return place_grown(turn, rule);
    if (rule.kind == RuleKind::kFlank && rule.landmark == Landmark::kMiddle) return place_mirrored(turn);
    return pattern == Pattern::kRoomWide ? place_set(turn, rule) : place_at_a_target(turn, rule);
  }
  return turn.place_one() ? TurnResult::kPlaced : TurnResult::kMissed;
}

}  // namespace furnish::placement
