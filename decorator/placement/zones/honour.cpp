#include "placement/zones/honour.hpp"

#include "model/checksum.hpp"
#include "model/lists.hpp"

namespace furnish::placement {
namespace {

constexpr double kLeastHalfWidth = 0.6, kWorthOfAhead = 1.6;

struct Place {
  WallSpot spot;
  double rank = 0;  ///< lower is better
};

/// How much wall there is on both sides of a spot.
double half_width_at(const Walls& walls, WallSpot spot) {
  const Walls::Run& run = walls.run(spot.run);
  for (const Walls::Span& span : walls.spans_of(spot.run)) {
    for (const double along : {spot.along, spot.along + (run.closed ? run.length : 0)}) {
      if (along > span.from && along < span.to) return std::min(along - span.from, span.to - along);
    }
  }
  return 0;
}

}  // namespace

bool is_behind_a_column(const EmptyRoom& room, WallSpot spot) {
  constexpr double kFarthestColumn = 6;
  const WallPoint wall = room.walls().point_at(spot);
  const double to_the_middle = dot(room.middle() - wall.at, wall.normal);
  // At the end of a nave the columns frame it, however close they stand. Across a colonnade they screen it.
  const bool is_at_an_end = 2 * to_the_middle >= room.walls().run(spot.run).length;
  const Vec2 half{is_at_an_end ? 0.5 : 1.2, std::clamp(to_the_middle, 1.0, kFarthestColumn) / 2};
  const Rect view{wall.at + wall.normal * (half.z + 0.2), wall.normal, half};
  return std::any_of(room.room().holes.begin(), room.room().holes.end(), [&](const Hole& hole) {
    return hole.kind == HoleKind::kColumn && separation(view, rect_round(hole.outline, wall.normal)) < 0;
  });
}

std::vector<WallSpot> places_of_honour(const EmptyRoom& room) {
  constexpr std::size_t kMostPlaces = 4;
  if (room.doors().empty()) return {};
  const Walls& walls = room.walls();
  const Rect& entrance = room.doors()[room.entrance()];
  const std::optional<WallSpot> ahead = walls.hit_by(entrance.at({0, 1e-3}), entrance.facing);
  std::vector<Place> places;
  const auto offer = [&](WallSpot spot, bool is_ahead) {
    const double half_width = half_width_at(walls, spot);
    if (half_width < kLeastHalfWidth || is_behind_a_column(room, spot)) return;
    // A great hall that is entered from its long side is still composed along its length.
    const WallPoint wall = walls.point_at(spot);
    const double depth = dot(room.middle() - wall.at, wall.normal) * (is_ahead ? kWorthOfAhead : 1);
    const double in_a_hall = depth + 0.01 * length(wall.at - entrance.centre);
    places.push_back({spot, -snapped(room.area() > kGreatHall ? in_a_hall : is_ahead ? 1e6 : half_width, 100)});
  };
  for (int index = 0; index < static_cast<int>(walls.runs().size()); ++index) {
    const Walls::Run& run = walls.run(index);
    const bool is_ahead = ahead && ahead->run == index;
    if (run.column) continue;
    if (run.closed) {
      if (is_ahead) offer(*ahead, true);
      for (const Walls::Span& span : walls.spans_of(index)) offer({index, (span.from + span.to) / 2}, false);
    } else if (is_ahead || index != room.entrance_run()) {
      // A great hall is composed along the line from its door, unless that runs too far to one side.
      const bool is_on_the_line = is_ahead && room.area() > kGreatHall &&
                                  std::abs(ahead->along - run.length / 2) < run.length / 10 &&
                                  dot(walls.point_at(*ahead).normal, entrance.facing) < -0.999;
      const std::size_t before = places.size();
      if (is_on_the_line) offer(*ahead, true);
      if (places.size() == before) offer({index, run.length / 2}, is_ahead);
    }
  }
  std::stable_sort(places.begin(), places.end(), [](const Place& a, const Place& b) { return a.rank < b.rank; });
  places.resize(std::min(places.size(), kMostPlaces));
  return transformed(places, [](const Place& place) { return place.spot; });
}

}  // namespace furnish::placement
