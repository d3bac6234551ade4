#include "placement/arrange/patterns.hpp"
#include "placement/room/assembly.hpp"
#include "placement/zones/colonnades.hpp"

namespace furnish::placement {
namespace {

int place_along_routes(const Turn& turn, const CatalogRule& spaced) {
  const DrawnPart drawn = turn.draw();
  const Position position = turn.draw_position();
  const bool in_pairs =
      turn.look.solid && mount_of(position) == Mount::kFloor && drawn.hull.max.y * drawn.scale > kStepHeight;
  const double pitch = std::max(
      spaced.distance, 2 * (in_pairs ? drawn.half_width() : drawn.half_depth()) + turn.look.source->margin + kSpare);
  int placed = 0;
  for (const Rect& route : turn.work.zoning().routes()) {
    const int count = static_cast<int>((2 * route.half.z - (in_pairs ? 0 : 0.2)) / pitch), each = in_pairs ? 2 : 1;
    for (int i = 0; i < count && placed + each <= spaced.count.max && turn.allowance() >= each; ++i) {
      const Vec2 centre = route.at({0, (i - (count - 1) / 2.0) * pitch}), side = side_of(route.facing);
      const Vec2 aside = side * (route.half.x + drawn.half_depth() + kSpare);
      const auto lay = [&] {
        if (!in_pairs) return offer_in_open(turn, drawn, position, centre, route.facing);
        return offer_in_open(turn, drawn, position, centre + aside, -side) &&
               offer_in_open(turn, drawn, position, centre - aside, side);
      };
      placed += position != Position::kMounted && turn.work.attempt(lay) ? each : 0;
    }
  }
  return placed;
}

/// Kinds take turns from both ends of a line, so that it mirrors itself.
const DrawnPart& kind_at(const std::vector<DrawnPart>& kinds, int index, int count) {
  return kinds[static_cast<std::size_t>(std::min(index, count - 1 - index) + count) % kinds.size()];
}

/// The bay that looks back at one from across the nave.
const ColumnBay* bay_across_from(const ColumnBay& bay, const Colonnade& own, const std::vector<Colonnade>& all) {
  for (const Colonnade& other : all) {
    const auto faces_it = [&](const ColumnBay& each) {
      return dot(each.facing, bay.facing) < -0.99 && std::abs(cross(each.middle - bay.middle, bay.facing)) < 0.2;
    };
    const auto found = std::find_if(other.begin(), other.end(), faces_it);
    if (&other != &own && found != other.end()) return &*found;
  }
  return nullptr;
}

int place_in_bays(Turn turn, const CatalogRule& spaced) {
  // A way that crosses a colonnade would break its step, and the walker has the other bays.
  turn.may_cross_routes = true;
  const DrawnPart own = turn.draw(), image = mirror_image_of(own);
  const Position position = turn.draw_position();
  const std::vector<Colonnade> colonnades = colonnades_of(turn.work.empty_room());
  const auto stands = [&](const DrawnPart& drawn, const ColumnBay& bay) {
    return turn.allowance() > 0 && (on_wall(position) ? offer_at_wall(turn, drawn, position, bay.wall)
                                                      : offer_in_open(turn, drawn, position, bay.middle, bay.facing));
  };
  // What stands in every few bays lines the nave in pairs.
  const bool in_pairs = mount_of(position) == Mount::kFloor && !colonnades.empty() &&
                        spaced.distance > 1.5 * colonnades.front().front().width;
  const auto lay = [&](int shift) {
    int placed = 0;
    for (const Colonnade& bays : colonnades) {
      const int last = static_cast<int>(bays.size()) - 1;
      const int stride = std::max(static_cast<int>(std::llround(spaced.distance / bays.front().width)), 1);
      for (int index = (last % stride / 2 + shift) % stride; index <= last; index += stride) {
        const ColumnBay& bay = bays[static_cast<std::size_t>(index)];
        const ColumnBay* twin = in_pairs ? bay_across_from(bay, bays, colonnades) : nullptr;
        const int each = twin != nullptr ? 2 : 1;
        if ((twin != nullptr && twin->wall.run < bay.wall.run) || placed + each > spaced.count.max) continue;
        const auto all_stand = [&] { return stands(own, bay) && (twin == nullptr || stands(image, *twin)); };
        placed += turn.work.attempt(all_stand) ? each : 0;
      }
    }
    return placed;
  };
  // Doors take some bays, so the next ones may serve better.
  const auto would_stand = [&](int shift) {
    int placed = 0;
    turn.work.attempt([&] {
      placed = lay(shift);
      return false;
    });
    return placed;
  };
  if (!in_pairs) return lay(0);
  const int as_they_are = would_stand(0);
  return lay(would_stand(1) > as_they_are ? 1 : 0);
}

int place_along_walls(const Turn& turn, const CatalogRule& spaced) {
  constexpr double kClosest = 0.05;
  const Walls& walls = turn.work.empty_room().walls();
  const std::vector<DrawnPart> kinds = turn.draw_kinds();
  const Position position = turn.draw_position();
  double pitch = std::max(spaced.distance, kClosest);
  for (const DrawnPart& drawn : kinds) pitch = std::max(pitch, 2 * drawn.half_width() + turn.look.source->margin);
  int placed = 0;
  // Walls too short for the spacing serve only a room that has no others.
  for (const double shortest : {pitch / 2, 0.0}) {
    for (const Walls::Span& span : turn.area.spans) {
      const double size = span.to - span.from;
      if (size < shortest || walls.run(span.run).column || (shortest == 0 && placed > 0)) continue;
      const int count = std::max(1, static_cast<int>(std::llround(size / pitch)));
      for (int i = 0; i < count && placed < spaced.count.max && turn.allowance() > 0; ++i) {
        const WallSpot spot{span.run, span.from + size * (i + 0.5) / count};
        placed += offer_at_wall(turn, kind_at(kinds, i, count), position, spot) ? 1 : 0;
      }
    }
  }
  return placed;
}

}  // namespace

int place_spaced(const Turn& turn, const CatalogRule& spaced) {
  if (!spaced.landmark) return place_along_walls(turn, spaced);
  return spaced.landmark == Landmark::kRoute ? place_along_routes(turn, spaced) : place_in_bays(turn, spaced);
}

}  // namespace furnish::placement
