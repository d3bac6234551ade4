#include "placement/arrange/turn.hpp"

#include "placement/arrange/conditions.hpp"
#include "placement/arrange/patterns.hpp"
#include "placement/arrange/proposals.hpp"
#include "placement/arrange/targets.hpp"
#include "placement/room/whole.hpp"

namespace furnish::placement {
namespace {

constexpr int kFirstTries = 14, kLaterTries = 6, kMajorTries = 40, kInsistentTries = 80;
constexpr std::size_t kPositionCount = names_of(Position{}).size();

bool has_optional_rules(const CatalogPart& part) {
  return std::any_of(part.rules.begin(), part.rules.end(), [](const CatalogRule& rule) { return rule.optional; });
}

Flags<Position> open_positions(const Pass& pass, const CatalogPart& part, const CatalogLook& look, Cause cause) {
  Flags<Position> open;
  for (unsigned left = part.positions.bits(); left != 0; left &= left - 1) {
    const auto position = static_cast<Position>(std::countr_zero(left));
    const Surface surface = *surface_of(mount_of(position));
    open.set(position, cause == Cause::kDraw ? pass.work.budget(pass.area, look.layer, surface) > 1e-9
                                             : pass.area.wants_any(surface));
  }
  return open;
}

/// Whether something that the part must keep away from is too near to all of the area.
bool is_ruled_out(const Pass& pass, const CatalogPart& part) {
  constexpr std::size_t kMostTargets = 4;
  const Rect& frame = pass.area.frame;
  return std::any_of(part.rules.begin(), part.rules.end(), [&](const CatalogRule& rule) {
    if (rule.kind != RuleKind::kAway || rule.optional) return false;
    if (rule.landmark == Landmark::kWall)
      return pass.area.zone == kNoZone && rule.distance > std::min(frame.half.x, frame.half.z);
    if (rule.distance < std::min(frame.half.x, frame.half.z)) return false;
    for (std::size_t i = 0; i < std::min(target_count(pass, rule), kMostTargets); ++i) {
      const Rect target = target_at(pass, rule, i);
      const auto is_near = [&](Vec2 corner) { return target.squared_distance(corner) < rule.distance * rule.distance; };
      if (std::ranges::all_of(frame.corners(), is_near)) return true;
    }
    return false;
  });
}

/// Returns false when the pile stays below its least height.
bool pile_on(const Turn& turn, const CatalogRule& stack, int below) {
  constexpr double kWobble = 0.25;  // of the part's jitter: a pile has to look as if it would stand
  RoomWork& work = turn.work;
  Random random(~work.placed()[below].provenance.key);
  const int wanted = random.integer(stack.count.min, stack.count.max);
  int height = 1;
  for (; height < wanted && height <= turn.area.request.settings().max_depth && turn.allowance() > 0; ++height) {
    const Placed base = work.placed()[below];
    if ((base.mount != Mount::kFloor && base.mount != Mount::kSurface) || base.look->has_required) break;
    DrawnPart drawn = draw_part(*base.look, work.room().height, random);
    drawn.scale = std::min(drawn.scale, base.pose.scale);
    const Vec3 top = base.look->bounds.max;
    const double wobble = kWobble * base.look->source->jitter / 100;
    const double x = random.within(wobble * top.x);
    const double z = random.within(wobble * top.z);
    PoseProposal next = pose_on(work.empty_room(), drawn, Mount::kSurface, base.pose, {x, top.y, z}, {0, 1});
    next.parent = below;
    if (!rests_on(base, next, {x, top.y, z}, work.room())) next.flaw = RejectReason::kSupport;
    Provenance provenance = base.provenance;
    provenance.cause = Cause::kStack;
    provenance.key = random.bits();
    below = work.placed().size();
    if (!work.offer(next, provenance)) break;
  }
  return height >= stack.count.min || stack.optional;
}

}  // namespace

bool lacks_target(const Pass& pass, const CatalogPart& part) {
  return std::any_of(part.rules.begin(), part.rules.end(), [&](const CatalogRule& rule) {
    return rule.needs_target() && !rule.optional && target_count(pass, rule) == 0;
  });
}

Mount mount_of(Position position) {
  if (position == Position::kMounted) return Mount::kWall;
  return position == Position::kCeiling || position == Position::kCeilingCorner ? Mount::kCeiling : Mount::kFloor;
}

bool Turn::heeds(const CatalogRule& checked) const {
  return !checked.optional || (!relaxed && (!checked.needs_target() || target_count(pass, checked) > 0));
}

const CatalogRule* Turn::find_rule(RuleKind kind) const {
  const auto found = std::find_if(part.rules.begin(), part.rules.end(),
                                  [&](const CatalogRule& each) { return each.kind == kind && heeds(each); });
  return found == part.rules.end() ? nullptr : &*found;
}

DrawnPart Turn::draw(const CatalogLook& variant) const {
  DrawnPart drawn = draw_whole(pass, variant, {area.request.context(), area.zone, 0, part.spans_the_room()}, random);
  if (rule(RuleKind::kFace) != nullptr || rule(RuleKind::kRing) != nullptr) drawn.spin = {0, 1};
  return drawn;
}

std::vector<DrawnPart> Turn::draw_kinds() const {
  constexpr int kDraws = 8;
  std::vector<DrawnPart> kinds;
  for (int count = 0; count < (look.has_required ? kDraws : 1); ++count) {
    DrawnPart drawn = draw();
    const auto is_alike = [&](const DrawnPart& kind) { return kind.hull == drawn.hull; };
    if (std::none_of(kinds.begin(), kinds.end(), is_alike)) kinds.push_back(std::move(drawn));
  }
  return kinds;
}

Position Turn::draw_position() const {
  unsigned open = positions.bits();
  if (!std::has_single_bit(open)) {
    for (std::size_t skipped = random.below(static_cast<std::size_t>(std::popcount(open))); skipped > 0; --skipped)
      open &= open - 1;
  }
  return static_cast<Position>(std::countr_zero(open));
}

bool Turn::may_add(const CatalogRule& pattern, int placed, Mount mount) const {
  return allowance() > 0 && (placed < std::max(pattern.count.min, wanted) ||
                             (wanted == 0 && work.budget(area, look.layer, *surface_of(mount)) > 0));
}

bool Turn::offer(const DrawnPart& drawn, const PoseProposal& proposal, Position position,
                 std::uint64_t entity_key) const {
  const auto refuse = [&](RejectReason reason) {
    work.spend_effort();
    work.trace().reject(proposal, reason);
    return false;
  };
  const auto obeys_all = [&](const PoseProposal& pose) {
    return std::all_of(part.rules.begin(), part.rules.end(),
                       [&](const CatalogRule& each) { return !heeds(each) || obeys(*this, each, pose); });
  };
  const int zone = area.zone != kNoZone ? area.zone : work.zoning().zone_at(proposal.body.plan.centre);
  if (!area.holds(proposal.body.plan) || (zone != area.zone && part.counted_by_zone))
    return refuse(RejectReason::kZone);
  if (!obeys_all(proposal)) return refuse(RejectReason::kRule);

  const CatalogRule *stack = rule(RuleKind::kStack), *seen = rule(RuleKind::kSeen);
  const Provenance provenance{.cause = cause,
                              .key = entity_key,
                              .position = position,
                              .zone = zone,
                              .context = &area.request.context(),
                              .may_cross_routes = may_cross_routes || position == Position::kCenter};
  const int root = work.placed().size();
  const auto may_lie = [&](const PoseProposal& messy) {
    return (stack == nullptr || !messy.overturned) && area.holds(messy.body.plan) && obeys_all(messy);
  };
  if (stack == nullptr && seen == nullptr) return place_whole(pass, drawn, proposal, provenance, std::cref(may_lie));
  return work.attempt([&] {
    if (!place_whole(pass, drawn, proposal, provenance, std::cref(may_lie))) return false;
    if (stack != nullptr && !pile_on(*this, *stack, root)) return refuse(RejectReason::kRule);
    if (seen == nullptr) return true;
    const std::optional<Sightline> view = view_of(*this, *seen, drawn.assembly ? proposal : work.placed()[root], root);
    if (view) work.keep_open(*view, root);
    return view.has_value();
  });
}

std::optional<DrawnPart> Turn::place_one() const {
  // Drawing members is dear, so one assembly serves a few poses.
  constexpr int kPosesOfAnAssembly = 4;
  // Where one draw of its sizes finds no place at all, a smaller one may.
  int spare_draws = cause == Cause::kDraw ? 0 : cause == Cause::kMajor ? 2 : tries;
  Turn narrowing = *this;
  std::array<int, kPositionCount> attempts{};
  Search search{random.below(area.corners.size())};
  const std::uint64_t entity_key = random.bits();
  DrawnPart drawn = draw();
  for (int tried = 0, poses = 0; tried < tries && !narrowing.positions.empty(); ++tried) {
    if (poses >= (drawn.assembly ? kPosesOfAnAssembly : 1)) {
      drawn = draw();
      poses = 0;
      // Only filler takes it that a wall which is full for one draw of its sizes is so for the next.
      if (cause != Cause::kDraw) search.full_spans = {};
    }
    const Position position = narrowing.draw_position();
    int& attempt = attempts[static_cast<std::size_t>(position)];
    search = {search.first_corner, attempt++, search.full_spans};
    const std::optional<PoseProposal> proposal = propose(*this, drawn, position, search);
    if (proposal && offer(drawn, *proposal, position, entity_key)) return drawn;
    if (!proposal && !search.has_told_why) work.trace().reject_part(part.index, RejectReason::kNoPlace);
    const bool draws_anew = search.is_exhausted && spare_draws-- > 0;
    poses = draws_anew ? kPosesOfAnAssembly : poses + 1;
    if ((search.is_exhausted && !draws_anew) || attempt >= worthwhile_attempts(*this, position))
      narrowing.positions.set(position, false);
  }
  return std::nullopt;
}

TurnResult take_turn(const Pass& pass, const CatalogPart& part, Cause cause, std::uint64_t key, Standard standard,
                     std::optional<Vec2> toward) {
  RoomWork& work = pass.work;
  const auto over = [&](RejectReason reason) {
    work.trace().reject_part(part.index, reason);
    return TurnResult::kOver;
  };
  if (pass.allowance(part, pass.area.zone) == 0) return over(RejectReason::kLimit);
  Random random(key);
  const CatalogLook& look = pass.area.request.context().draw_look(part, random);
  Flags<Position> positions = open_positions(pass, part, look, cause);
  if (toward) {
    // One large thing may have spent a zone's fill and left most of it bare.
    const bool is_open =
        positions.has(Position::kFloor) || (pass.area.wants_any(Surface::kFloor) &&
                                            work.budget(work.zoning().area(kNoZone), look.layer, Surface::kFloor) > 0);
    positions = is_open ? Flags<Position>{Position::kFloor} : Flags<Position>{};
  }
  if (positions.empty()) return over(RejectReason::kFull);
  if (lacks_target(pass, part)) return TurnResult::kWaiting;
  if (is_ruled_out(pass, part)) return over(RejectReason::kRule);

  const int had = work.placed().count(part.index);
  const int tries = cause != Cause::kDraw ? kMajorTries : had == 0 || toward ? kFirstTries : kLaterTries;
  Turn turn{pass, part, look, cause, key, random, positions, tries};
  turn.standard = standard;
  turn.toward = toward;
  // A lane down the middle leads to the room's focus, and must not keep it from its place.
  turn.may_cross_routes = cause == Cause::kFocus && pass.area.zone == kNoZone && work.zoning().zone_count() > 1;
  if (const CatalogRule* hidden = turn.rule(RuleKind::kHidden)) {
    if (!hidden->optional && !has_cover(turn)) return TurnResult::kWaiting;
    // Few places are out of sight.
    turn.tries *= 4;
  }
  const TurnResult result = place_pattern(turn);
  if (result == TurnResult::kPlaced || standard != Standard::kUsual || !has_optional_rules(part)) return result;
  // An optional pattern that has had its one turn does not go on as strays.
  if (result == TurnResult::kOver && had > 0) return result;
  turn.relaxed = true;
  return place_pattern(turn);
}

bool insist_on(const Pass& pass, const CatalogPart& part, Cause cause, int wanted, std::uint64_t key) {
  constexpr int kRounds = 6, kStrictRounds = 2, kRoundsOffRoutes = 3;
  if (lacks_target(pass, part)) return false;
  Random random(key);
  const auto stands = [&](int round, Standard standard) {
    const Turn turn{pass,
                    part,
                    pass.area.request.context().draw_look(part, random),
                    cause,
                    key,
                    random,
                    part.positions,
                    kInsistentTries,
                    wanted,
                    round >= kStrictRounds,
                    round >= kRoundsOffRoutes,
                    standard};
    return pass.work.attempt([&] { return place_pattern(turn) == TurnResult::kPlaced; });
  };
  const std::vector<PartIndex>& focus = pass.area.request.focus();
  if (std::find(focus.begin(), focus.end(), part.index) != focus.end() &&
      (stands(0, Standard::kBestPlace) || stands(0, Standard::kExacting)))
    return true;
  for (int round = 0; round < kRounds; ++round) {
    if (stands(round, Standard::kUsual)) return true;
  }
  return false;
}

}  // namespace furnish::placement
