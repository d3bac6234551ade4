#include "placement/room/bare_floor.hpp"

#include "placement/room/draws.hpp"
#include "placement/zones/honour.hpp"

namespace furnish::placement {
namespace {

/// A circle of this radius is bare wherever one of 4 m is, on a grid of `kBarePitch`.
constexpr double kBareRadius = 3.2, kBarePitch = 1.1;

bool covers_floor(const Placed& entity) {
  return entity.mount == Mount::kFloor && entity.look->solid && !entity.look->is_group;
}

bool is_bare(const RoomWork& work, Vec2 point, double radius) {
  const auto furnishes = [&](const Placed& other) {
    return covers_floor(other) && other.body.plan.squared_distance(point) < radius * radius;
  };
  return !work.placed().any_standing_near(Extent{point, point}.grown(radius), furnishes) &&
         work.empty_room().holds(point) && !work.empty_room().border_within(point, radius);
}

bool is_a_thin_hall(const RoomWork& work) {
  constexpr double kLeastCover = 1.0 / 7;
  const double area = work.empty_room().area();
  double covered = 0;
  for (int i = 0; i < work.placed().size(); ++i) covered += covers_floor(work.placed()[i]) ? work.placed()[i].cost : 0;
  return area > kGreatHall && covered < kLeastCover * area;
}

bool dress(const Pass& whole, Vec2 point, std::uint64_t key) {
  const std::vector<int> zones = whole.work.zoning().zones_within(point, kBareRadius / 2);
  const auto any_stands = [&](bool is_rolled) {
    return std::ranges::any_of(zones, [&](int zone) { return draw_toward({whole, zone}, point, key, is_rolled); }) ||
           draw_toward(whole, point, key, is_rolled);
  };
  return any_stands(true) || any_stands(false);
}

/// Dresses the bare circles of a radius, until it is enough.
template <class Test>
void dress_circles(const Pass& whole, double radius, std::uint64_t key, Test is_enough) {
  const Vec2 half = whole.area.frame.half - Vec2{radius, radius};
  if (std::min(half.x, half.z) < 0) return;
  const int across = static_cast<int>(std::lround(half.x / kBarePitch));
  const int along = static_cast<int>(std::lround(half.z / kBarePitch));
  for (int row = -along; row <= along; ++row) {
    for (int column = -across; column <= across; ++column, ++key) {
      const Vec2 point = whole.area.frame.at(Vec2{1.0 * column, 1.0 * row} * kBarePitch);
      if (is_bare(whole.work, point, radius) && dress(whole, point, scramble(key)) && is_enough()) return;
    }
  }
}

}  // namespace

void draw_for_bare_floor(const Pass& whole) {
  if (!whole.work.is_composed()) return;
  std::uint64_t key = key_for(whole.area.key, Purpose::kBareFloor);
  dress_circles(whole, kBareRadius, key, [] { return false; });
  const auto is_enough = [&] { return !is_a_thin_hall(whole.work); };
  for (const double radius : {2.6, 2.1, 1.7, 1.3}) {
    key = scramble(key);
    if (!is_enough()) dress_circles(whole, radius, key, is_enough);
  }
}

}  // namespace furnish::placement
