#include "placement/arrange/along_walls.hpp"

#include "placement/arrange/targets.hpp"

namespace furnish::placement {
namespace {

constexpr std::size_t kSpanBits = 64;

void set_need(const Turn& turn, const DrawnPart& drawn, Mount mount) {
  const CatalogLook& look = *drawn.look;
  const double height = drawn.hull.max.y * drawn.scale, low = mount == Mount::kWall ? drawn.lift : 0;
  const bool is_filler = turn.cause == Cause::kDraw && turn.part.stage == Stage::kDecor;
  const bool is_bulky = look.solid && mount == Mount::kFloor && height > kKneeHeight;
  const bool is_composed = turn.work.is_composed();
  turn.work.wall_gaps().set_need({.look = &look,
                                  .half_width = drawn.half_width(),
                                  .depth = 2 * drawn.half_depth(),
                                  .low = low,
                                  .high = low + (look.is_group ? std::min(height, kGroupHeight) : height),
                                  .elbow_room = kElbowRoom,
                                  .keeps_off_ways = is_filler && is_bulky,
                                  .frontage = is_filler && is_bulky && is_composed ? kFrontage : 0,
                                  .view = is_filler && mount == Mount::kWall && is_composed ? kWallView : 0});
}

/// In a composed room, what hangs for show is not squeezed in, and is centred on something.
bool is_on_show(const Turn& turn, Mount mount) {
  return mount == Mount::kWall && turn.cause == Cause::kDraw && turn.work.is_composed();
}

double distance_to(const Interval& gap, double along) { return std::max(gap.from - along, along - gap.to); }

/// For the need that was set last.
const Interval* nearest_gap(const Turn& turn, const Walls::Span& span, double along, double least_size) {
  constexpr std::size_t kMostTargets = 24;
  WallGaps& gaps = turn.work.wall_gaps();
  gaps.look_along(span);
  for (const CatalogRule& rule : turn.part.rules) {
    if (gaps.gaps().empty()) return nullptr;
    if (rule.kind != RuleKind::kAway || rule.landmark == Landmark::kWall || !turn.heeds(rule)) continue;
    const std::size_t count = std::min(target_count(turn.pass, rule), kMostTargets);
    for (std::size_t target = 0; target < count; ++target)
      gaps.keep_away(target_at(turn.pass, rule, target), rule.distance);
  }
  const Interval* nearest = nullptr;
  for (const Interval& gap : gaps.gaps()) {
    if (gap.to - gap.from >= least_size &&
        (nearest == nullptr || distance_to(gap, along) < distance_to(*nearest, along)))
      nearest = &gap;
  }
  return nearest;
}

/// By Area::SpanKind.
std::array<double, 4> appeal_of_spans(const Turn& turn, const DrawnPart& drawn) {
  using Kind = Area::SpanKind;
  // What is tall would go unseen beside the entrance, and hem it in. It shows best from across the room.
  const bool hangs = turn.part.hangs(), is_tall = drawn.hull.max.y * drawn.scale > kTallHeight && !hangs;
  std::array<double, 4> appeal{1, 1, 1, 1};
  appeal[static_cast<std::size_t>(Kind::kColumn)] = turn.look.is_group ? 0 : 0.3;
  appeal[static_cast<std::size_t>(Kind::kAtEntrance)] = is_tall ? 0.1 : 1;
  if ((is_tall || hangs) && turn.part.stage == Stage::kDecor) appeal[static_cast<std::size_t>(Kind::kAhead)] = 3;
  return appeal;
}

/// Where a part would like to be in any span, were it empty.
struct Wish {
  Mount mount;
  double half, slide, habit, share;

  [[nodiscard]] double place_in(const Walls::Span& span) const {
    if (habit < 0.2) return (span.from + span.to) / 2 + slide;
    if (mount == Mount::kFloor && habit < 0.4)
      return (share < 0.5 ? span.from + half + kElbowRoom : span.to - half - kElbowRoom) + slide;
    return span.from + half + share * (span.to - span.from - 2 * half) + slide;
  }
};

std::optional<WallSpot> spot_in(const Turn& turn, const Walls::Span& span, const Wish& wish) {
  constexpr double kFarthestSlide = 1, kBreathingRoom = 0.4;
  const double along = wish.place_in(span);
  const Interval* nearest = nearest_gap(turn, span, along, is_on_show(turn, wish.mount) ? kBreathingRoom : 0);
  if (nearest == nullptr) return std::nullopt;
  if (is_on_show(turn, wish.mount)) return WallSpot{span.run, turn.work.wall_gaps().place_to_hang(*nearest)};
  const double end = std::abs(along - nearest->from) < std::abs(along - nearest->to) ? nearest->from : nearest->to;
  const bool is_taken = distance_to(*nearest, along) > 0;
  if (wish.mount != Mount::kFloor) return WallSpot{span.run, is_taken ? (nearest->from + nearest->to) / 2 : along};
  // What stands likes a neighbour's side.
  const bool has_neighbour = end > span.from + wish.half + kContact && end < span.to - wish.half - kContact;
  const bool slides = has_neighbour && wish.habit >= 0.4 && wish.habit < 0.85 && std::abs(end - along) < kFarthestSlide;
  return WallSpot{span.run, is_taken || slides ? end : along};
}

/// In the first span with a gap, from `first` on round the room. Those where the part shows badly come last.
std::optional<WallSpot> spot_from(const Turn& turn, const DrawnPart& drawn, std::size_t first, const Wish& wish,
                                  Search& search) {
  constexpr int kMostLooks = 16;
  const std::vector<Walls::Span>& spans = turn.area.spans;
  const std::array<double, 4> appeals = appeal_of_spans(turn, drawn);
  std::uint64_t& full = search.full_spans[wish.mount == Mount::kFloor ? 0 : 1];
  int looks = 0;
  for (const bool shows_well : {true, false}) {
    for (std::size_t step = 0, index = first; step < spans.size(); ++step, ++index) {
      if (index == spans.size()) index = 0;
      const double appeal = appeals[static_cast<std::size_t>(turn.area.span_kinds[index])];
      const std::uint64_t bit = index < kSpanBits ? std::uint64_t{1} << index : 0;
      if ((step == 0 || appeal >= 1) != shows_well || appeal == 0 || (full & bit) != 0 ||
          spans[index].widest < 2 * wish.half)
        continue;
      if (++looks > kMostLooks) return std::nullopt;
      if (const std::optional<WallSpot> spot = spot_in(turn, spans[index], wish)) return spot;
      full |= bit;
    }
  }
  search.is_exhausted = true;
  return std::nullopt;
}

}  // namespace

const Walls::Span* draw_span(const Turn& turn, const DrawnPart& drawn, int only_run) {
  const double width = 2 * drawn.half_width();
  const std::array<double, 4> appeal = appeal_of_spans(turn, drawn);
  const std::vector<Walls::Span>& spans = turn.area.spans;
  const std::size_t chosen = draw_by_weight(spans, turn.random, [&](const Walls::Span& span) {
    if (span.widest < width || (only_run >= 0 && span.run != only_run)) return 0.0;
    const Area::SpanKind kind = turn.area.span_kinds[static_cast<std::size_t>(&span - spans.data())];
    return (span.to - span.from - width + 0.3) * appeal[static_cast<std::size_t>(kind)];
  });
  return chosen < spans.size() ? &spans[chosen] : nullptr;
}

std::optional<WallSpot> spot_along_walls(const Turn& turn, const DrawnPart& drawn, Position position, double slide,
                                         Search& search) {
  const Walls::Span* span = draw_span(turn, drawn);
  search.is_exhausted = span == nullptr;
  if (span == nullptr) {
    turn.work.trace().reject_part(turn.part.index, RejectReason::kNoPlace);
    return std::nullopt;
  }
  if (turn.leads() && search.attempt < 3) return WallSpot{span->run, (span->from + span->to) / 2 + slide};

  const Wish wish{mount_of(position), drawn.half_width(), slide, turn.random.unit(), turn.random.unit()};
  set_need(turn, drawn, wish.mount);
  // The gaps err toward taken, and what is owed must not be lost to that.
  if (turn.is_owed()) return spot_in(turn, *span, wish).value_or(WallSpot{span->run, wish.place_in(*span)});
  const std::optional<WallSpot> spot =
      spot_from(turn, drawn, static_cast<std::size_t>(span - turn.area.spans.data()), wish, search);
  if (!spot) turn.work.trace().reject_part(turn.part.index, RejectReason::kOverlap);
  return spot;
}

std::optional<WallSpot> free_spot_by(const Turn& turn, const DrawnPart& drawn, Position position, WallSpot spot,
                                     double farthest) {
  for (const Walls::Span& span : turn.work.empty_room().walls().spans_of(spot.run)) {
    if (spot.along < span.from || spot.along > span.to) continue;
    set_need(turn, drawn, mount_of(position));
    const Interval* gap = nearest_gap(turn, span, spot.along, 0);
    if (gap == nullptr || distance_to(*gap, spot.along) > farthest) return std::nullopt;
    return WallSpot{spot.run, std::clamp(spot.along, gap->from, gap->to)};
  }
  return spot;
}

}  // namespace furnish::placement
