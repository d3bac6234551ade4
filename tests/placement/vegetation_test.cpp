#include "geometry/trig.hpp"
#include "model/error.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

Plant grass(double density) {
  Plant plant;
  plant.id = "grass";
  plant.bounds = Box{{-0.05, 0, -0.05}, {0.05, 0.2, 0.05}};
  plant.density = density;
  return plant;
}

std::vector<Transform> grown(const Plant& plant, const Room& room, int copies = 1) {
  Database database;
  database.vegetation = {plant};
  std::vector<Transform> all;
  for (const FurnishedRoom& each : furnished(database, room, copies).rooms) {
    for (const Planting& planting : each.vegetation)
      all.insert(all.end(), planting.instances.begin(), planting.instances.end());
  }
  return all;
}

double count_of(const Plant& plant, const Room& room, int copies = 1) {
  return static_cast<double>(grown(plant, room, copies).size()) / copies;
}

Room lawn() { return rectangular_room("r", 10, 10); }

/// Level for half its width, then rising at 30 degrees.
Room hillside() {
  Room room = lawn();
  room.height = 5;
  room.terrain = {height_field(
      10, 10, 10, [](Vec2 p) { return 0.1 + std::max(p.x - 5, 0.0) * sin_degrees(30) / cos_degrees(30); })};
  return room;
}

/// The variance of the counts in metre squares, over their mean: 1 for points at random, less for even ones.
double clumping_of(const std::vector<Transform>& instances) {
  std::array<double, 100> counts{};
  for (const Transform& each : instances)
    ++counts[static_cast<std::size_t>(each.position.x) * 10 + static_cast<std::size_t>(each.position.z)];
  const double mean = static_cast<double>(instances.size()) / 100;
  double variance = 0;
  for (const double count : counts) variance += (count - mean) * (count - mean) / 100;
  return variance / mean;
}

TEST(Vegetation, TheMeanCountIsRightAtAnyDensity) {
  EXPECT_NEAR(count_of(grass(0.001), lawn(), 4000), 0.1, 0.015);
  EXPECT_NEAR(count_of(grass(0.05), lawn(), 400), 5, 0.2);
  EXPECT_NEAR(count_of(grass(20), lawn(), 3), 2000, 30);
}

TEST(Vegetation, DensityIsOfTrueSurfaceOnEachKind) {
  Plant plant = grass(10);
  Room ramp = lawn();
  ramp.gradient = {0.75, 0};
  EXPECT_NEAR(count_of(plant, ramp, 4), 1250, 25);
  EXPECT_NEAR(count_of(plant, hillside(), 4), 500 + 500 / cos_degrees(30), 25);
  plant.surfaces = {Surface::kWall};
  EXPECT_NEAR(count_of(plant, lawn(), 4), 40 * 3.2 * 10, 25);
  plant.surfaces = {Surface::kCeiling};
  EXPECT_NEAR(count_of(plant, ramp, 4), 1250, 25);
}

TEST(Vegetation, IsEvenWithNoGridUnlessItIsToGrowInPatches) {
  Plant plant = grass(16);
  const std::vector<Transform> even = grown(plant, lawn());
  EXPECT_LT(clumping_of(even), 0.4);
  for (const bool across : {true, false}) {
    std::array<int, 4> by_phase{};
    for (const Transform& each : even)
      ++by_phase[static_cast<std::size_t>((across ? each.position.x : each.position.z) * 16) % 4];
    for (const int count : by_phase) EXPECT_NEAR(count, 400, 70);
  }
  plant.patch_size = 2;
  plant.patch_cover = 30;
  EXPECT_GT(clumping_of(grown(plant, lawn())), 5);
  EXPECT_NEAR(count_of(plant, lawn(), 40), 1600, 200);
}

TEST(Vegetation, SpacingIsKeptAndCostsNothingUpToTheDensestScatter) {
  Plant plant = grass(kDensestScatter / (0.4 * 0.4));
  plant.spacing = 0.4;
  const std::vector<Transform> all = grown(plant, lawn());
  double least = 10;
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) least = std::min(least, length(all[i].position - all[j].position));
  }
  EXPECT_GE(least, 0.4);
  EXPECT_GE(count_of(plant, lawn(), 10), 0.95 * plant.density * 100);
}

TEST(Vegetation, KeepsToItsSlopes) {
  Plant plant = grass(5);
  plant.slope = {20, 40};
  const std::vector<Transform> steep = grown(plant, hillside());
  EXPECT_NEAR(static_cast<double>(steep.size()), 250 / cos_degrees(30), 20);
  for (const Transform& each : steep) EXPECT_GE(each.position.x, 5);
  plant.slope = {0, 20};
  for (const Transform& each : grown(plant, hillside())) EXPECT_LE(each.position.x, 5);
}

TEST(Vegetation, AlignsToTheNormalWithXDownhill) {
  Plant plant = grass(2);
  plant.slope = {20, 40};
  plant.random_yaw = false;
  const std::vector<Transform> aligned = grown(plant, hillside());
  ASSERT_FALSE(aligned.empty());
  for (const Transform& each : aligned) {
    EXPECT_NEAR(length(rotate(each.rotation, {0, 1, 0}) - Vec3{-0.5, cos_degrees(30), 0}), 0, 1e-5);
    EXPECT_NEAR(length(rotate(each.rotation, {1, 0, 0}) - Vec3{-cos_degrees(30), -0.5, 0}), 0, 1e-5);
  }
  plant.surfaces = {Surface::kWall};
  for (const Transform& each : grown(plant, lawn())) EXPECT_NEAR(rotate(each.rotation, {1, 0, 0}).y, -1, 1e-5);

  plant.surfaces = {Surface::kFloor};
  plant.align_to_normal = false;
  plant.random_yaw = true;
  std::set<double> turns;
  for (const Transform& each : grown(plant, hillside())) {
    EXPECT_NEAR(rotate(each.rotation, {0, 1, 0}).y, 1, 1e-5);
    turns.insert(each.rotation.y);
  }
  EXPECT_GT(turns.size(), 80U);
}

TEST(Vegetation, LandsOnTheHighestGroundOfItsChannelAndNeverOnARoof) {
  Room room = lawn();
  room.terrain = {height_field(10, 10, 2, [](Vec2) { return 0.5; }, {"soil"}),
                  height_field(10, 10, 2, [](Vec2) { return 0.2; }, {"soil", "pawn"}),
                  height_field(10, 10, 2, [](Vec2) { return 1.5; }, {"rock"}),
                  height_field(10, 10, 2, [](Vec2) { return 4.0; }, {"soil"})};
  Plant plant = grass(1);
  for (const auto& [channel, height] : {std::pair{"soil", 0.5}, {"pawn", 0.2}, {"rock", 1.5}, {"sand", 0.0}}) {
    plant.channel = channel;
    const std::vector<Transform> all = grown(plant, room);
    EXPECT_GT(all.size(), 80U);
    for (const Transform& each : all) EXPECT_EQ(each.position.y, height);
  }
}

TEST(Vegetation, TakesItsScaleSinkEdgeAndMaxCount) {
  Plant plant = grass(5);
  plant.scale = {0.5, 2};
  plant.sink = 0.04;
  plant.edge = 100;
  plant.max_count = 120;
  const std::vector<Transform> all = grown(plant, lawn());
  ASSERT_EQ(all.size(), 120U);
  Range<double> scales{9, 0};
  for (const Transform& each : all) {
    EXPECT_EQ(each.position.y, -0.04);
    EXPECT_LT(nearest_on(lawn().outline, plan_of(each.position)).distance, 0.6);
    scales = {std::min(scales.min, each.scale), std::max(scales.max, each.scale)};
  }
  EXPECT_NEAR(scales.min, 0.55, 0.05);
  EXPECT_NEAR(scales.max, 1.95, 0.05);
}

TEST(Vegetation, AnAbsurdDensityIsRefused) {
  EXPECT_THROW(grown(grass(9000), rectangular_room("r", 100, 100)), InputError);
}

}  // namespace
}  // namespace furnish::test
