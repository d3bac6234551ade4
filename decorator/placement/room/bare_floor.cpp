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
  constexpr double kLeastCover = 0.13;
  const double area = work.empty_room().area();
  if (area <= kGreatHall) return false;
  double covered = 0;
  for (int i = 0; i < work.placed().size(); ++i) covered += covers_floor(work.placed()[i]) ? work.placed()[i].cost : 0;
  return covered < kLeastCover * area;
}

/// The middle of a circle of nearly 4 m, in the grid's cell round a point.
std::optional<Vec2> widely_bare_by(const Pass& whole, Vec2 point) {
  constexpr double kRadius = 3.8, kPitch = kBarePitch / 5;
  for (const double z : {0, -1, 1, -2, 2}) {
    for (const double x : {0, -1, 1, -2, 2}) {
      const Vec2 middle = point + turned(Vec2{x, z} * kPitch, whole.area.axis());
      if (is_bare(whole.work, middle, kRadius)) return middle;
    }
  }
  return std::nullopt;
}

bool dress(const Pass& whole, Vec2 point, std::uint64_t key, bool is_rolled) {
  const std::vector<int> zones = whole.work.zoning().zones_within(point, kBareRadius / 2);
  return std::ranges::any_of(zones, [&](int zone) { return draw_toward({whole, zone}, point, key, is_rolled); }) ||
         draw_toward(whole, point, key, is_rolled);
}

/// Calls `test(point, key)` for the bare circles of a radius, until one returns true.
template <class Test>
void any_bare_circle(const Pass& whole, double radius, std::uint64_t key, Test test) {
  const Vec2 half = whole.area.frame.half - Vec2{radius, radius};
  if (std::min(half.x, half.z) < 0) return;
  const int across = static_cast<int>(std::lround(half.x / kBarePitch));
  const int along = static_cast<int>(std::lround(half.z / kBarePitch));
  for (int row = -along; row <= along; ++row) {
    for (int column = -across; column <= across; ++column, ++key) {
      const Vec2 point = whole.area.frame.at(Vec2{1.0 * column, 1.0 * row} * kBarePitch);
      if (is_bare(whole.work, point, radius) && test(point, scramble(key))) return;
    }
  }
}

}  // namespace

void draw_for_bare_floor(const Pass& whole) {
  if (!whole.work.is_composed()) return;
  std::uint64_t key = key_for(whole.area.key, Purpose::kBareFloor);
  any_bare_circle(whole, kBareRadius, key, [&](Vec2 point, std::uint64_t own_key) {
    if (dress(whole, point, own_key, true)) return false;
    if (const std::optional<Vec2> middle = widely_bare_by(whole, point)) dress(whole, *middle, own_key, false);
    return false;
  });
  for (const double radius : {kBareRadius, 2.6, 2.1, 1.7, 1.3, 1.0}) {
    if (!is_a_thin_hall(whole.work)) return;
    any_bare_circle(whole, radius, key = scramble(key), [&](Vec2 point, std::uint64_t own_key) {
      return (dress(whole, point, own_key, true) || dress(whole, point, own_key, false)) && !is_a_thin_hall(whole.work);
    });
  }
}

}  // namespace furnish::placement
