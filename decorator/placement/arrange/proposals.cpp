#include "placement/arrange/proposals.hpp"

#include <limits>

#include "geometry/trig.hpp"
#include "placement/arrange/along_walls.hpp"
#include "placement/arrange/targets.hpp"
#include "placement/zones/honour.hpp"

namespace furnish::placement {
namespace {

Vec2 draw_jitter(const Turn& turn, const DrawnPart& drawn) {
  const double share = turn.look.source->jitter / 100;
  if (share == 0) return {};
  const Rect own = drawn.footprint();
  const double x = turn.random.within(share * own.half.x);
  const double z = turn.random.within(share * own.half.z);
  return own.at({x, z});
}

double draw_slide(const Turn& turn, const DrawnPart& drawn) {
  const double share = turn.look.source->jitter / 100;
  return share == 0 ? 0 : turn.random.within(share * drawn.half_width());
}

PoseProposal in_open(const Turn& turn, const DrawnPart& drawn, Position position, Vec2 centre, Vec2 usual_facing) {
  const Vec2 facing = facing_at(turn, centre, usual_facing);
  return pose_in_open(turn.work.empty_room(), drawn, mount_of(position),
                      centre + turned(draw_jitter(turn, drawn), facing), facing);
}

std::optional<PoseProposal> at_wall(const Turn& turn, const DrawnPart& drawn, Position position, WallSpot spot,
                                    double stand_off = 0) {
  spot.along += draw_slide(turn, drawn);
  const std::optional<WallSpot> fitted = turn.work.empty_room().walls().fit(spot, drawn.half_width());
  if (!fitted) return std::nullopt;
  return pose_at_wall(turn.work.empty_room(), drawn, mount_of(position), *fitted, stand_off);
}

std::optional<PoseProposal> along_a_wall(const Turn& turn, const DrawnPart& drawn, Position position, Search& search) {
  const std::optional<WallSpot> spot = spot_along_walls(turn, drawn, position, draw_slide(turn, drawn), search);
  search.has_told_why = !spot;
  if (!spot) return std::nullopt;
  const EmptyRoom& room = turn.work.empty_room();
  const std::optional<WallSpot> fitted = room.walls().fit(*spot, drawn.half_width());
  return pose_at_wall(room, drawn, mount_of(position), fitted.value_or(*spot));
}

bool is_cornered(const Turn& turn, Position position) {
  return (position == Position::kCorner || position == Position::kCeilingCorner) && !turn.area.corners.empty();
}

PoseProposal in_a_corner(const Turn& turn, const DrawnPart& drawn, Position position, std::size_t number) {
  const std::vector<Walls::Corner>& corners = turn.area.corners;
  const bool back_to_after = position == Position::kCeilingCorner || turn.random.percent(50);
  return pose_in_corner(turn.work.empty_room(), drawn, mount_of(position), corners[number % corners.size()],
                        back_to_after, std::abs(draw_slide(turn, drawn)));
}

/// Draws a point of the open floor in to the nearest corner or group, where things are put down and swept to.
Vec2 gathered(const Turn& turn, const DrawnPart& drawn, Vec2 point) {
  constexpr double kPull = 4, kSpread = 0.9;
  std::optional<Vec2> nearest;
  const auto offer = [&](Vec2 place) {
    const auto rank = [&](Vec2 p) { return std::tuple(length(p - point), p.x, p.z); };
    if (length(place - point) < kPull && (!nearest || rank(place) < rank(*nearest))) nearest = place;
  };
  const double radius = length(drawn.footprint().half), spread = turn.random.unit();
  for (const Walls::Corner& corner : turn.area.corners)
    offer(corner.at + (corner.before + corner.after) * (0.5 * radius));
  turn.work.placed().any_standing_near(Extent{point, point}.grown(kPull), [&](const Placed& other) {
    if (other.look->is_group && other.look->solid && other.parent == kNoParent)
      offer(other.body.plan.nearest_to(point));
    return false;
  });
  if (!nearest || length(point - *nearest) < 1e-6) return point;
  return *nearest + normalized(point - *nearest) * (radius + kSpread * spread * spread);
}

/// A group takes the middle of the floor between the routes, or else lines up with its edge.
std::optional<PoseProposal> in_a_pocket(const Turn& turn, const DrawnPart& drawn, Position position, double off_walls,
                                        Search& search) {
  constexpr double kOverhang = 0.3;
  const Vec2 half = drawn.footprint().half;
  const Rect& floor = turn.work.empty_room().frame();
  const Vec2 axis = turn.area.axis(), inner{floor.reach(side_of(axis)) - off_walls, floor.reach(axis) - off_walls};
  const auto off_the_walls = [&](const Rect& pocket) {
    const Vec2 at = unturned(pocket.centre - floor.centre, axis);
    const Extent box{{std::max(at.x - pocket.half.x, -inner.x), std::max(at.z - pocket.half.z, -inner.z)},
                     {std::min(at.x + pocket.half.x, inner.x), std::min(at.z + pocket.half.z, inner.z)}};
    return Rect{floor.centre + turned(box.centre(), axis), axis, box.size() * 0.5};
  };
  const std::vector<Rect>& pockets = turn.area.pockets;
  const std::size_t chosen = draw_by_weight(pockets, turn.random, [&](const Rect& whole) {
    const Vec2 room = off_the_walls(whole).half;
    const bool fits = std::min(room.x, room.z) >= std::min(half.x, half.z) &&
                      std::max(room.x, room.z) + kOverhang >= std::max(half.x, half.z);
    return fits ? room.x * room.z : 0;
  });
  search.is_exhausted = chosen == pockets.size();
  if (search.is_exhausted) return std::nullopt;
  const Rect pocket = off_the_walls(pockets[chosen]);
  const bool crosswise = turn.rule(RuleKind::kFace) == nullptr &&
                         (pocket.half.x < pocket.half.z) == (drawn.half_width() > drawn.half_depth());
  const auto offset = [&](double slack) {
    const double most = std::max(slack - 0.02, 0.0), habit = turn.random.unit(), anywhere = turn.random.within(most);
    return habit < 0.4 ? 0 : habit < 0.7 ? std::copysign(most, anywhere) : anywhere;
  };
  const double x = offset(pocket.half.x - (crosswise ? drawn.half_depth() : drawn.half_width()));
  const double z = offset(pocket.half.z - (crosswise ? drawn.half_width() : drawn.half_depth()));
  Vec2 facing = crosswise ? side_of(pocket.facing) : pocket.facing;
  // It looks into the room.
  if (dot(facing, turn.work.empty_room().middle() - pocket.at({x, z})) < -0.01) facing = -facing;
  return in_open(turn, drawn, position, pocket.at({x, z}), facing);
}

/// Nothing when the room is too narrow to keep the part as far from the walls as it must be.
std::optional<PoseProposal> anywhere(const Turn& turn, const DrawnPart& drawn, Position position, Search& search) {
  double off_walls = 0;
  for (const CatalogRule& rule : turn.part.rules) {
    if (rule.kind == RuleKind::kAway && rule.landmark == Landmark::kWall && turn.heeds(rule))
      off_walls = std::max(off_walls, rule.distance);
  }
  if (turn.look.is_group && !turn.may_cross_routes) return in_a_pocket(turn, drawn, position, off_walls, search);
  const double inset = off_walls + std::min(drawn.footprint().half.x, drawn.footprint().half.z);
  const EmptyRoom& empty_room = turn.work.empty_room();
  search.is_exhausted = inset > std::min(turn.area.frame.half.x, turn.area.frame.half.z);
  if (search.is_exhausted) return std::nullopt;
  Vec2 point = turn.area.draw_point(empty_room, inset, turn.random);
  const double gather = turn.area.request.settings().gather;
  if (gather > 0 && turn.cause == Cause::kDraw && position == Position::kFloor && !turn.look.is_group &&
      turn.random.unit() < gather) {
    point = gathered(turn, drawn, point);
    if (turn.work.zoning().on_route({point})) return std::nullopt;
  }
  return in_open(turn, drawn, position, point, turn.area.axis());
}

PoseProposal near_the_middle(const Turn& turn, const DrawnPart& drawn, int attempt) {
  constexpr double kFarthest = 0.6;  // of the way to the walls
  const double stray = kFarthest * std::min(1.0, attempt / std::min(turn.tries * 0.6, 24.0));
  const double x = turn.random.within(stray * turn.area.frame.half.x);
  const double z = turn.random.within(stray * turn.area.frame.half.z);
  // Every other try stays on one of the room's centre lines.
  const Vec2 offset = attempt % 2 == 0 ? Vec2{x, z} : attempt % 4 == 1 ? Vec2{x, 0} : Vec2{0, z};
  return in_open(turn, drawn, Position::kCenter, turn.area.middle + turned(offset, turn.area.axis()), turn.area.axis());
}

/// As near the point as the area allows, and then beside that, where a route that runs through it leaves room.
std::optional<PoseProposal> round_a_point(const Turn& turn, const DrawnPart& drawn, Vec2 point, int attempt) {
  constexpr Vec2 kFarthest{1.5, 1.5};
  const Rect& frame = turn.area.frame;
  const Vec2 half{drawn.half_width(), drawn.half_depth()}, at = unturned(point - frame.centre, frame.facing);
  const Vec2 free = frame.half - half, reach = half + kFarthest;
  const Extent places{{std::max(at.x - reach.x, -free.x), std::max(at.z - reach.z, -free.z)},
                      {std::min(at.x + reach.x, free.x), std::min(at.z + reach.z, free.z)}};
  if (std::min(places.size().x, places.size().z) < 0) return std::nullopt;
  const auto draw = [&](double Vec2::* axis) {
    return attempt == 0 ? std::clamp(at.*axis, places.min.*axis, places.max.*axis)
                        : turn.random.between(places.min.*axis, places.max.*axis);
  };
  const double x = draw(&Vec2::x);
  const double z = draw(&Vec2::z);
  return in_open(turn, drawn, Position::kFloor, frame.at({x, z}), frame.facing);
}

/// The places of honour that the turn may take; nothing when it is not bound to them.
std::optional<std::span<const WallSpot>> honours_open_to(const Turn& turn) {
  const CatalogRule* rule = turn.standard == Standard::kUsual ? nullptr : turn.rule(RuleKind::kOpposite);
  if (rule == nullptr || rule->landmark != Landmark::kEntrance) return std::nullopt;
  const std::span<const WallSpot> all = turn.work.zoning().places_of_honour();
  const std::size_t best = std::min<std::size_t>(all.size(), 1);
  return turn.standard == Standard::kBestPlace ? all.first(best) : all.subspan(best);
}

std::optional<PoseProposal> opposite(const Turn& turn, const DrawnPart& drawn, Position position,
                                     const CatalogRule& rule, Search& search) {
  const Walls& walls = turn.work.empty_room().walls();
  const int attempt = search.attempt;
  const double stand_off = on_wall(position) ? 0 : rule.distance;
  if (const auto places = honours_open_to(turn)) {
    if (places->empty()) return std::nullopt;
    const WallSpot place = (*places)[static_cast<std::size_t>(attempt) % places->size()];
    const std::optional<WallSpot> fitted = walls.fit(place, drawn.half_width());
    if (!fitted || std::abs(fitted->along - place.along) > 1e-9) return std::nullopt;
    return at_wall(turn, drawn, position, place, stand_off);
  }
  const Rect target = target_at(turn.pass, rule, draw_target(turn.pass, rule, turn.random));
  std::optional<WallSpot> spot =
      walls.hit_by(turn.area.zone == kNoZone ? target.at({0, 1e-3}) : turn.area.middle, target.facing);
  if (!spot) return std::nullopt;
  if (!turn.area.holds(walls.point_at(*spot).at + walls.point_at(*spot).normal * 0.05)) {
    // The zone does not reach that wall, so its own far end serves.
    if (on_wall(position)) return along_a_wall(turn, drawn, position, search);
    const Vec2 ahead = snapped_to(turn.area.axis(), target.facing);
    const Vec2 aside = side_of(ahead) * turn.random.within(0.2 * attempt);
    return in_open(
        turn, drawn, position,
        turn.area.frame.centre + ahead * (turn.area.frame.reach(ahead) - drawn.half_depth() - kElbowRoom) + aside,
        -ahead);
  }
  const Walls::Run& run = walls.run(spot->run);
  if (!run.closed && turn.area.zone == kNoZone) spot->along = run.length / 2;
  const std::optional<WallSpot> fitted = walls.fit(*spot, drawn.half_width());
  const bool middle_is_wall = fitted && std::abs(fitted->along - spot->along) < 1e-9;
  if (!fitted && turn.cause != Cause::kFocus) return std::nullopt;
  if (run.closed || attempt > 4) {
    spot->along += turn.random.within(std::min(run.closed ? run.length / 6 : run.length / 2, 0.3 * attempt));
  } else if (attempt > 0 || !middle_is_wall) {
    const Walls::Span* span = draw_span(turn, drawn, spot->run);
    if (span != nullptr) spot->along = (span->from + span->to) / 2;
  }
  return at_wall(turn, drawn, position, *spot, stand_off);
}

std::optional<PoseProposal> near_a_target(const Turn& turn, const DrawnPart& drawn, Position position,
                                          const CatalogRule& rule, Search& search) {
  const EmptyRoom& empty_room = turn.work.empty_room();
  const int attempt = search.attempt;
  const auto at_the_wall_by = [&](Vec2 point) -> std::optional<PoseProposal> {
    const WallSpot spot = empty_room.walls().nearest(point, true);
    if (turn.cause != Cause::kDraw) return at_wall(turn, drawn, position, spot);
    const std::optional<WallSpot> fitted = empty_room.walls().fit(spot, drawn.half_width());
    if (!fitted) return std::nullopt;
    if (const std::optional<WallSpot> free = free_spot_by(turn, drawn, position, *fitted, rule.distance))
      return pose_at_wall(empty_room, drawn, mount_of(position), *free);
    turn.work.trace().reject_part(turn.part.index, RejectReason::kOverlap);
    search.has_told_why = true;
    return std::nullopt;
  };
  if (rule.landmark == Landmark::kWall) {
    const Walls::Span* span = draw_span(turn, drawn);
    if (span == nullptr) return std::nullopt;
    const double along = turn.random.between(span->from, span->to);
    const double stand_off = on_wall(position) ? 0 : turn.random.between(0, rule.distance);
    return at_wall(turn, drawn, position, {span->run, along}, stand_off);
  }
  const std::size_t index = draw_target(turn.pass, rule, turn.random);
  const Rect target = target_at(turn.pass, rule, index);
  // Only what is owed would rather touch its target than be left out.
  if (rule.distance == 0 && (attempt < turn.tries / 2 || (!turn.is_owed() && !on_wall(position)))) {
    if (on_wall(position)) return at_wall(turn, drawn, position, empty_room.walls().nearest(target.centre, false));
    return in_open(turn, drawn, position, target.centre, target.facing);
  }
  const double least_gap =
      std::min(std::max(turn.look.source->margin, target_margin(turn.work, rule, index)), rule.distance);
  const double gap = turn.random.between(least_gap, rule.distance);
  if (on_wall(position)) {
    const double offset = target.half.x + gap + drawn.half_width();
    const Vec2 beside = target.at({turn.random.percent(50) ? offset : -offset, -target.half.z});
    if (attempt % 2 == 0) return at_the_wall_by(beside);
  }
  // A point on the outline where the part's centre lies when the two are `gap` apart.
  const Rect own{{}, turned(drawn.spin, turn.area.axis()), drawn.footprint().half};
  const Vec2 reach = target.half + Vec2{own.reach(side_of(target.facing)) + gap, own.reach(target.facing) + gap};
  const Vec2 way = facing_of(turn.random.unit() * 360);
  const Vec2 centre = target.at(way * (1 / std::max(std::abs(way.x) / reach.x, std::abs(way.z) / reach.z)));
  if (on_wall(position)) return at_the_wall_by(centre);
  return in_open(turn, drawn, position, centre, turn.area.axis());
}

/// Whether it is furniture that would rather have a part of the room to itself.
bool seeks_elbow_room(const Turn& turn, const DrawnPart& drawn, Position position) {
  constexpr double kLeastArea = 0.35;
  return (turn.cause == Cause::kDraw || turn.cause == Cause::kMajor) && turn.part.stage == Stage::kDecor &&
         turn.look.solid && mount_of(position) == Mount::kFloor && turn.work.is_composed() &&
         4 * drawn.half_width() * drawn.half_depth() > kLeastArea && turn.work.empty_room().area() < kGreatHall;
}

/// To the nearest furniture, where that is more than `to_beat`. Small things do not count, so that adding one moves
/// nothing.
double elbow_room_of(const RoomWork& work, const Rect& plan,
                     double to_beat = -std::numeric_limits<double>::infinity()) {
  constexpr double kAmple = 2.5, kLeastHalfDiagonal = 0.3;
  double least = kAmple;
  work.placed().any_standing_near(plan.extent().grown(kAmple), [&](const Placed& other) {
    const Vec2 half = other.body.plan.half;
    if (other.look->solid && !other.look->is_group && dot(half, half) > kLeastHalfDiagonal * kLeastHalfDiagonal)
      least = std::min(least, separation(plan, other.body.plan));
    return least <= to_beat;
  });
  return least;
}

/// The best of a few proposals, so that furniture spreads over a room instead of bunching.
template <class Proposer>
std::optional<PoseProposal> roomiest(const Turn& turn, Search& search, Proposer next) {
  constexpr int kRivals = 2;
  std::optional<PoseProposal> best = next(search);
  double most = best ? elbow_room_of(turn.work, best->body.plan) : 0;
  for (int rival = 0; rival < kRivals && best; ++rival) {
    Search own = search;
    const std::optional<PoseProposal> other = next(own);
    search.full_spans = own.full_spans;
    const double room = other ? elbow_room_of(turn.work, other->body.plan, most) : most;
    if (room > most) {
      best = other;
      most = room;
    }
  }
  return best;
}

}  // namespace

Vec2 facing_at(const Turn& turn, Vec2 centre, Vec2 usual) {
  const CatalogRule* face = turn.rule(RuleKind::kFace);
  if (face == nullptr) return usual;
  const Vec2 toward = nearest_target(turn.pass, *face, centre).centre - centre;
  if (dot(toward, toward) < 1e-12) return usual;
  return turn.look.source->rotation == Rotation::kFree ? normalized(toward) : snapped_to(turn.area.axis(), toward);
}

int worthwhile_attempts(const Turn& turn, Position position) {
  constexpr int kTriesOfAPlace = 4;
  if (const auto places = honours_open_to(turn)) return kTriesOfAPlace * static_cast<int>(places->size());
  // Centred on the middle, it has one place, and only its turn and its members are left to chance.
  const CatalogRule* by = turn.rule(RuleKind::kNear);
  if (by != nullptr && by->landmark == Landmark::kMiddle && by->distance == 0 && !on_wall(position) && !turn.is_owed())
    return 3 * kTriesOfAPlace;
  if (turn.is_owed()) return turn.tries;
  if (is_cornered(turn, position)) return static_cast<int>(turn.area.corners.size()) * (turn.leads() ? 3 : 1);
  // Each of these is in a gap, so a few show whether any will do.
  const bool is_in_a_gap = on_wall(position) && !turn.part.rule_kinds.has(RuleKind::kHidden) &&
                           turn.rule(RuleKind::kOpposite) == nullptr && (by == nullptr || !turn.leads());
  return !is_in_a_gap || turn.cause == Cause::kFocus ? turn.tries : turn.leads() ? 16 : 6;
}

std::optional<PoseProposal> propose(const Turn& turn, const DrawnPart& drawn, Position position, Search& search) {
  const int attempt = search.attempt;
  const EmptyRoom& empty_room = turn.work.empty_room();
  if (position == Position::kMounted &&
      drawn.lift + turn.look.hull.max.y * drawn.scale > empty_room.room().height + kContact)
    return std::nullopt;
  if (turn.toward) return round_a_point(turn, drawn, *turn.toward, attempt);
  if (const CatalogRule* rule = turn.rule(RuleKind::kOpposite)) return opposite(turn, drawn, position, *rule, search);
  if (is_cornered(turn, position))
    return in_a_corner(turn, drawn, position, search.first_corner + static_cast<std::size_t>(attempt));
  if (const CatalogRule* rule = turn.rule(RuleKind::kNear)) return near_a_target(turn, drawn, position, *rule, search);
  if (position == Position::kCenter) return near_the_middle(turn, drawn, attempt);
  const auto next = [&](Search& own) {
    return on_wall(position) ? along_a_wall(turn, drawn, position, own) : anywhere(turn, drawn, position, own);
  };
  // The roomiest place may be one that a rule forbids, so later attempts take any.
  constexpr int kChoosyAttempts = 2;
  return attempt < kChoosyAttempts && seeks_elbow_room(turn, drawn, position) ? roomiest(turn, search, next)
                                                                              : next(search);
}

}  // namespace furnish::placement
