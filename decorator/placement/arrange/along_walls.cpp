#include "placement/arrange/along_walls.hpp"

#include "placement/arrange/targets.hpp"

namespace furnish::placement {
namespace {

constexpr std::size_t kSpanBits = 64;

std::span<const Interval> gaps_in(const Turn& turn, const DrawnPart& drawn, Mount mount, const Walls::Span& span) {
  constexpr std::size_t kMostTargets = 24;
  const CatalogLook& look = *drawn.look;
  const double height = drawn.hull.max.y * drawn.scale, low = mount == Mount::kWall ? drawn.lift : 0;
  const bool is_filler = turn.cause == Cause::kDraw && turn.part.stage == Stage::kDecor;
  const bool is_bulky = look.solid && mount == Mount::kFloor && height > kKneeHeight;
  const bool is_composed = turn.work.is_composed();
  WallGaps& gaps = turn.work.wall_gaps();
  gaps.look_along(span, {.look = &look,
                         .half_width = drawn.half_width(),
                         .depth = 2 * drawn.half_depth(),
                         .low = low,
                         .high = low + (look.is_group ? std::min(height, kGroupHeight) : height),
                         .elbow_room = kElbowRoom,
                         .keeps_off_ways = is_filler && is_bulky,
                         .frontage = is_filler && is_bulky && is_composed ? kFrontage : 0,
                         .view = is_filler && mount == Mount::kWall && is_composed ? kWallView : 0});
  for (const CatalogRule& rule : turn.part.rules) {
    if (rule.kind != RuleKind::kAway || rule.landmark == Landmark::kWall || !turn.heeds(rule)) continue;
    const std::size_t count = std::min(target_count(turn.pass, rule), kMostTargets);
    for (std::size_t target = 0; target < count; ++target)
      gaps.keep_away(target_at(turn.pass, rule, target), rule.distance);
  }
  return gaps.gaps();
}

}  // namespace

const Walls::Span* draw_span(const Turn& turn, const DrawnPart& drawn, int only_run, std::uint64_t skipped) {
  using Kind = Area::SpanKind;
  const double width = 2 * drawn.half_width();
  // What is tall would go unseen beside the entrance, and hem it in. It shows best from across the room.
  const bool is_tall = drawn.hull.max.y * drawn.scale > kTallHeight && !turn.part.hangs();
  std::array<double, 4> appeal{1, 1, 1, 1};
  appeal[static_cast<std::size_t>(Kind::kColumn)] = turn.look.is_group ? 0 : 0.3;
  appeal[static_cast<std::size_t>(Kind::kAtEntrance)] = is_tall ? 0.1 : 1;
  if ((is_tall || turn.part.hangs()) && turn.part.stage == Stage::kDecor)
    appeal[static_cast<std::size_t>(Kind::kAhead)] = 3;
  const std::vector<Walls::Span>& spans = turn.area.spans;
  const std::size_t chosen = draw_by_weight(spans, turn.random, [&](const Walls::Span& span) {
    const auto index = static_cast<std::size_t>(&span - spans.data());
    if (span.widest < width || (only_run >= 0 && span.run != only_run) ||
        (index < kSpanBits && (skipped >> index & 1U) != 0))
      return 0.0;
    return (span.to - span.from - width + 0.3) * appeal[static_cast<std::size_t>(turn.area.span_kinds[index])];
  });
  return chosen < spans.size() ? &spans[chosen] : nullptr;
}

std::optional<WallSpot> spot_along_walls(const Turn& turn, const DrawnPart& drawn, Position position, double slide,
                                         Search& search) {
  constexpr double kFarthestSlide = 1, kBreathingRoom = 0.4;
  const Mount mount = mount_of(position);
  std::uint64_t& full = search.full_spans[mount == Mount::kFloor ? 0 : 1];
  const Walls::Span* span = draw_span(turn, drawn, -1, full);
  search.is_exhausted = span == nullptr;
  if (span == nullptr) {
    if (full == 0) turn.work.trace().reject_part(turn.part.index, RejectReason::kNoPlace);
    return std::nullopt;
  }
  const double half = drawn.half_width(), middle = (span->from + span->to) / 2;
  if (turn.leads() && search.attempt < 3) return WallSpot{span->run, middle + slide};

  const double habit = turn.random.unit();
  double along = turn.random.between(span->from + half, span->to - half);
  if (habit < 0.2) {
    along = middle;
  } else if (mount == Mount::kFloor && habit < 0.4) {
    along = along < middle ? span->from + half + kElbowRoom : span->to - half - kElbowRoom;
  }
  along += slide;
  const Interval* nearest = nullptr;
  const auto distance_to = [&](const Interval& gap) { return std::max(gap.from - along, along - gap.to); };
  // In a composed room, what hangs for show is not squeezed in, and is centred on something.
  const bool is_on_show = mount == Mount::kWall && turn.cause == Cause::kDraw && turn.work.is_composed();
  for (const Interval& gap : gaps_in(turn, drawn, mount, *span)) {
    if (is_on_show && gap.to - gap.from < kBreathingRoom) continue;
    if (nearest == nullptr || distance_to(gap) < distance_to(*nearest)) nearest = &gap;
  }
  if (nearest == nullptr) {
    // The gaps err toward taken, and what is owed must not be lost to that.
    if (turn.is_owed()) return WallSpot{span->run, along};
    const auto index = static_cast<std::size_t>(span - turn.area.spans.data());
    if (index < kSpanBits) full |= std::uint64_t{1} << index;
    turn.work.trace().reject_part(turn.part.index, RejectReason::kOverlap);
    return std::nullopt;
  }
  if (is_on_show) return WallSpot{span->run, turn.work.wall_gaps().place_to_hang(*nearest)};
  const double end = std::abs(along - nearest->from) < std::abs(along - nearest->to) ? nearest->from : nearest->to;
  const bool is_taken = distance_to(*nearest) > 0;
  if (mount != Mount::kFloor) return WallSpot{span->run, is_taken ? (nearest->from + nearest->to) / 2 : along};
  // What stands likes a neighbour's side.
  const bool has_neighbour = end > span->from + half + kContact && end < span->to - half - kContact;
  const bool slides = has_neighbour && habit >= 0.4 && habit < 0.85 && std::abs(end - along) < kFarthestSlide;
  return WallSpot{span->run, is_taken || slides ? end : along};
}

}  // namespace furnish::placement
