#include <gtest/gtest.h>

#include "geometry/float_mode.hpp"
#include "geometry/indexed_ring.hpp"
#include "geometry/random.hpp"
#include "geometry/rect.hpp"
#include "geometry/spatial_index.hpp"
#include "geometry/trig.hpp"
#include "model/room_shape.hpp"
#include "support/builders.hpp"

namespace furnish::test {
namespace {

Rect random_rect(Random& random, double spread) {
  const Vec2 centre{random.within(spread), random.within(spread)};
  const Vec2 facing = facing_of(random.between(0, 360));
  return {centre, facing, {random.between(0, 2), random.between(0, 0.5)}};
}

TEST(Trig, AgreesWithTheStandardLibraryAndIsExactAtRightAngles) {
  for (int step = -1500; step <= 1500; ++step) {
    const double degrees = step * 0.73;
    EXPECT_NEAR(sin_degrees(degrees), std::sin(degrees * kPi / 180), 1e-12);
    EXPECT_NEAR(cos_degrees(degrees), std::cos(degrees * kPi / 180), 1e-12);
    EXPECT_NEAR(length(plan_of(rotate(yaw_to(facing_of(degrees)), {0, 0, 1})) - facing_of(degrees)), 0, 1e-12);
  }
  EXPECT_EQ(facing_of(90), (Vec2{1, 0}));
  EXPECT_EQ(facing_of(-180), (Vec2{0, -1}));
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Polygon, MeasuresEitherWindingAndKnowsATangle) {
  Polygon ell{{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}};
  for (int winding = 0; winding < 2; ++winding) {
    EXPECT_EQ(area_of(ell), 12);
    EXPECT_TRUE(contains(ell, {1, 3}));
    EXPECT_FALSE(contains(ell, {3, 3}));
    EXPECT_FALSE(is_convex(ell));
    EXPECT_TRUE(is_simple(ell));
    EXPECT_EQ(area_of(convex_hull(ell)), 14);
    std::reverse(ell.begin(), ell.end());
  }
  EXPECT_FALSE(is_simple({{0, 0}, {2, 2}, {2, 0}, {0, 2}}));
  EXPECT_FALSE(is_simple({{0, 0}, {2, 0}, {1, 0}}));
}

TEST(Polygon, ALongRingIsJudgedAsAShortOneIs) {
  Random random(3);
  Polygon ring = circle({}, 5, 301);
  for (Vec2& point : ring) point = point * random.between(0.5, 1);
  EXPECT_TRUE(is_simple(ring));
  const IndexedRing indexed(ring);
  for (const Vec2 corner : ring) {
    const Vec2 level_with_it{random.within(6), corner.z};
    EXPECT_EQ(indexed.contains(level_with_it), contains(ring, level_with_it));
  }
  for (std::size_t i = 0; i < ring.size(); i += 20) {
    Polygon tangled = ring;
    tangled[i] = normalized(ring[i]) * -6;
    EXPECT_FALSE(is_simple(tangled)) << i;
  }
}

TEST(RoomShape, TheMiddleOfAUIsOnItsFloor) {
  Room room = rectangular_room("r", 9, 9);
  EXPECT_EQ(middle_of(room), (Vec2{4.5, 4.5}));
  room.outline = {{0, 0}, {9, 0}, {9, 9}, {6, 9}, {6, 3}, {3, 3}, {3, 9}, {0, 9}};
  EXPECT_TRUE(on_floor(room, middle_of(room)));
  EXPECT_GT(nearest_on(room.outline, middle_of(room)).distance, 1.4);
}

TEST(Rect, DistanceAgreesWithSamplingTheOutline) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Rect a = random_rect(random, 2);
    Rect b = random_rect(random, 2);
    if (round % 3 == 0) b.facing = round % 2 == 0 ? -a.facing : side_of(a.facing);
    double sampled = std::sqrt(a.squared_distance(b.centre));
    const std::array<Vec2, 4> corners = a.corners();
    const Polygon ring(corners.begin(), corners.end());
    for (int step = 0; step < 500; ++step) {
      sampled = std::min(sampled, std::sqrt(b.squared_distance(point_along(ring, perimeter_of(ring) * step / 500))));
    }
    EXPECT_NEAR(distance(a, b), sampled, 0.011);
    EXPECT_LE(separation(a, b), distance(a, b) + 1e-12);
  }
}

TEST(Rect, TheStretchNearOneEndsAtTheRadius) {
  Random random(2);
  int hits = 0;
  for (int round = 0; round < 300; ++round) {
    const Rect rect = random_rect(random, 2);
    const Vec2 direction = facing_of(random.between(0, 360));
    const Interval near = stretch_near(rect, 0.45, {}, direction);
    if (near.from >= near.to) continue;
    ++hits;
    for (const double along : {near.from, near.to})
      EXPECT_NEAR(rect.squared_distance(direction * along), 0.45 * 0.45, 1e-9);
  }
  EXPECT_GT(hits, 100);
}

TEST(SpatialIndex, FindsEachTouchingItemOnceAsItGrowsAndShrinks) {
  Random random(3);
  SpatialIndex index;
  index.reset({{-10, -10}, {10, 10}});
  std::vector<Extent> items;
  for (int round = 0; round < 400; ++round) {
    items.push_back(random_rect(random, 13).extent());
    index.add(items.back());
    if (round % 50 == 49) {
      items.resize(items.size() - 20);
      index.truncate(items.size());
    }
    const Extent query = random_rect(random, 13).extent();
    std::vector<std::size_t> found, expected;
    index.each(query, [&](std::size_t item) { found.push_back(item); });
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (items[i].touches(query)) expected.push_back(i);
    }
    std::sort(found.begin(), found.end());
    EXPECT_EQ(found, expected);
  }
}

TEST(FloatMode, IsTheDefaultInsideAndTheHostsAfterwards) {
  std::fesetround(FE_UPWARD);
  {
    const DefaultFloatMode mode;
    EXPECT_EQ(std::fegetround(), FE_TONEAREST);
  }
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);
}

}  // namespace
}  // namespace furnish::test
