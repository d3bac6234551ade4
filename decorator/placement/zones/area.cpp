#include "placement/zones/area.hpp"

namespace furnish::placement {

void Area::cover(const EmptyRoom& room, std::uint64_t own_key) {
  key = own_key;
  frame = room.frame();
  middle = room.middle();
  size = room.area();
  spans = room.walls().spans();
  corners = room.walls().corners();
  sort_spans(room);
  set_budgets();
}

void Area::cover(const EmptyRoom& room, int number, const Polygon& ring, std::uint64_t own_key) {
  constexpr double kWallReach = 0.02;
  zone = number;
  key = own_key;
  outline = ring;
  size = area_of(ring);
  frame = rect_round(ring, room.axis());
  middle = contains(ring, centroid_of(ring)) ? centroid_of(ring) : frame.centre;
  const Rect reach{frame.centre, frame.facing, frame.half + Vec2{kWallReach, kWallReach}};
  spans = room.walls().spans_within(reach);
  corners = room.walls().corners();
  std::erase_if(corners, [&](const Walls::Corner& corner) { return reach.squared_distance(corner.at) > 0; });
  // It turns its back to its longest wall.
  const Walls::Span* longest = nullptr;
  for (const Walls::Span& span : spans) {
    if (!room.walls().run(span.run).column &&
        (longest == nullptr || span.to - span.from > longest->to - longest->from + 1e-6))
      longest = &span;
  }
  if (longest != nullptr && size < 0.99 * room.area()) {
    const Vec2 normal = room.walls().point_at({longest->run, (longest->from + longest->to) / 2}).normal;
    frame = rect_round(ring, snapped_to(room.axis(), normal));
  }
  sort_spans(room);
  set_budgets();
}

void Area::find_pockets(const std::vector<Rect>& routes) {
  constexpr double kNarrowest = 0.6;
  constexpr std::size_t kMostPockets = 64;
  std::vector<Extent> boxes{{-frame.half, frame.half}}, rest;
  for (std::size_t i = 0; i < routes.size() && boxes.size() < kMostPockets; ++i) {
    const Vec2 facing = unturned(routes[i].facing, frame.facing);
    const Extent way = Rect{unturned(routes[i].centre - frame.centre, frame.facing), facing, routes[i].half}.extent();
    const auto along = std::abs(facing.x) > std::abs(facing.z) ? &Vec2::x : &Vec2::z,
               across = along == &Vec2::x ? &Vec2::z : &Vec2::x;
    rest.clear();
    for (Extent box : boxes) {
      if (!box.touches(way.grown(-0.02))) {
        rest.push_back(box);
        continue;
      }
      // What lies beyond the way's ends stays whole, unless it is only a sliver.
      for (const auto axis : {along, across}) {
        Extent before = box, after = box;
        before.max.*axis = way.min.*axis;
        after.min.*axis = way.max.*axis;
        const double least = axis == along ? 3 * kNarrowest : kNarrowest;
        if (before.size().*axis > least) box.min.*axis = rest.emplace_back(before).max.*axis;
        if (after.size().*axis > least) box.max.*axis = rest.emplace_back(after).min.*axis;
      }
    }
    boxes.swap(rest);
  }
  pockets.clear();
  for (const Extent& box : boxes) pockets.push_back({frame.at(box.centre()), frame.facing, box.size() * 0.5});
}

void Area::sort_spans(const EmptyRoom& room) {
  const auto kind_of = [&](const Walls::Span& span) {
    const Walls::Run& run = room.walls().run(span.run);
    if (run.column) return SpanKind::kColumn;
    if (room.doors().empty() || run.closed) return SpanKind::kAside;
    if (span.run == room.entrance_run()) return SpanKind::kAtEntrance;
    const Vec2 normal = room.walls().point_at({span.run, span.from}).normal;
    return dot(normal, room.doors()[room.entrance()].facing) < -0.7 ? SpanKind::kAhead : SpanKind::kAside;
  };
  span_kinds.clear();
  std::transform(spans.begin(), spans.end(), std::back_inserter(span_kinds), kind_of);
}

void Area::set_budgets() {
  double wall_length = 0;
  for (const Walls::Span& span : spans) wall_length += span.to - span.from;
  // Rounding up or down by chance keeps the mean density right in small rooms.
  Random random(key_for(key, Purpose::kBudget));
  const Settings& settings = request.settings();
  budgets[static_cast<std::size_t>(Surface::kFloor)] = settings.fill * size;
  budgets[static_cast<std::size_t>(Surface::kWall)] = std::floor(settings.wall_density * wall_length + random.unit());
  budgets[static_cast<std::size_t>(Surface::kCeiling)] = std::floor(settings.ceiling_density * size + random.unit());
}

bool Area::holds(const Rect& rect) const {
  constexpr double kHairsBreadth = 2e-3;
  if (outline.empty()) return true;
  const Rect core{rect.centre,
                  rect.facing,
                  {std::max(rect.half.x - kHairsBreadth, 0.0), std::max(rect.half.z - kHairsBreadth, 0.0)}};
  if (!frame.encloses(core)) return false;
  if (size > 4 * frame.half.x * frame.half.z - 1e-3) return true;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    if (separation(core, rect_of(edge_of(outline, i))) < 0) return false;
  }
  return contains(outline, rect.centre);
}

bool Area::wants_any(Surface surface) const {
  const Settings& settings = request.settings();
  return (surface == Surface::kFloor  ? settings.fill
          : surface == Surface::kWall ? settings.wall_density
                                      : settings.ceiling_density) > 0;
}

Vec2 Area::draw_point(const EmptyRoom& room, double inset, Random& random) const {
  constexpr int kTries = 64;
  Vec2 point;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const double x = random.within(frame.half.x - inset);
    const double z = random.within(frame.half.z - inset);
    point = frame.at({x, z});
    if (room.holds(point) && holds(point)) break;
  }
  return point;
}

}  // namespace furnish::placement
