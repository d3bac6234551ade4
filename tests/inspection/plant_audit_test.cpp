#include "hand_made_scene.hpp"

namespace furnish::test {
namespace {

/// The kind of fault in one instance, in a room with one of everything that plants avoid.
std::string plant_fault(Vec3 position, Quat rotation = {}, double sink = 0) {
  HandMadeScene made(rectangular_room("r", 8, 6, {{4, 0}}));
  made.room().windows.push_back({.at = {6, 0}});
  made.room().holes = {{rectangle(1, 1, 1, 1)}, {rectangle(3, 4, 1, 1), HoleKind::kPit}};
  made.room().keep_out = {rectangle(5, 4, 1, 1)};
  made.add_terrain({{0, 0, 3}, {2, 1, 3}, {2, 1, 5}, {0, 0, 5}});
  made.add_terrain({{0, 4, 0}, {8, 4, 0}, {8, 4, 6}, {0, 4, 6}});
  made.put(kCube, {7.5, 0, 3});
  made.part(made.put(kCube, {4, 0, 3})).layer = "rug";
  made.plant({{position, rotation}}).sink = sink;
  const std::string faults = made.faults();
  return faults.substr(0, faults.find(' '));
}

TEST(AuditPlants, OnFloorsAndTerrain) {
  EXPECT_EQ(plant_fault({4, 0, 3}), "") << "only solid furniture is in the way";
  EXPECT_EQ(plant_fault({4, 0.01, 2}), "plant_adrift");
  EXPECT_EQ(plant_fault({4, -0.05, 2}), "plant_adrift");
  EXPECT_EQ(plant_fault({4, -0.05, 2}, {}, 0.05), "");
  EXPECT_EQ(plant_fault({9, 0, 2}), "plant_adrift");
  EXPECT_EQ(plant_fault({1.5, 0, 1.5}), "plant_adrift") << "in the column";
  EXPECT_EQ(plant_fault({3.5, 0, 4.5}), "plant_adrift") << "over the pit";
  EXPECT_EQ(plant_fault({5.5, 0, 4.5}), "plant_blocked");
  EXPECT_EQ(plant_fault({7.02, 0, 3}), "plant_blocked");
  EXPECT_EQ(plant_fault({6.99, 0, 3}), "");
  EXPECT_EQ(plant_fault({1, 0.5, 4}, tilt_to(normalized(Vec3{-0.5, 1, 0}))), "");
  EXPECT_EQ(plant_fault({1, 0.52, 4}), "plant_adrift");
  EXPECT_EQ(plant_fault({4, 4, 2}), "plant_adrift") << "on the roof";
}

TEST(AuditPlants, OnWallsAndCeilings) {
  const Quat outward = tilt_to({0, 0, 1});
  EXPECT_EQ(plant_fault({3, 1, 0}, outward), "");
  EXPECT_EQ(plant_fault({3, 1, -0.05}, outward, 0.05), "");
  EXPECT_EQ(plant_fault({3, 1, 0.1}), "") << "upright, with its back to the wall";
  EXPECT_EQ(plant_fault({3, 1, 0.05}, outward), "plant_adrift");
  EXPECT_EQ(plant_fault({1.5, 1, 2}, outward), "") << "on the column";
  EXPECT_EQ(plant_fault({3.5, 1, 5}, outward), "plant_adrift") << "a pit has no wall";
  EXPECT_EQ(plant_fault({4.5, 1, 0}, outward), "plant_blocked");
  EXPECT_EQ(plant_fault({4.5, 2.3, 0}, outward), "") << "above the door";
  EXPECT_EQ(plant_fault({6, 1.5, 0}, outward), "plant_blocked");
  EXPECT_EQ(plant_fault({8, 0.5, 3}, tilt_to({-1, 0, 0})), "plant_blocked") << "behind the furniture";
  EXPECT_EQ(plant_fault({5.5, 3.2, 4.5}, tilt_to({0, -1, 0})), "");
  EXPECT_EQ(plant_fault({5.5, 3.0, 4.5}), "") << "upright, hanging by its top";
  EXPECT_EQ(plant_fault({5.5, 2.9, 4.5}), "plant_adrift");
}

TEST(AuditPlants, SpacingHoldsWithinOnePlant) {
  HandMadeScene made;
  made.plant({{{2, 0, 2}}, {{2.3, 0, 2.4}}, {{2, 3, 2}}}).spacing = 0.5;
  made.plant({{{2.1, 0, 2}}}).spacing = 0.5;
  EXPECT_EQ(made.faults(), "");
  made.furnished().vegetation[0].instances[1].position.z -= 0.01;
  EXPECT_EQ(made.faults(), "plant_spacing p0");
  EXPECT_EQ(made.faults({.vegetation = false}), "");
}

}  // namespace
}  // namespace furnish::test
