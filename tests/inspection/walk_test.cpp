#include "geometry/random.hpp"
#include "hand_made_scene.hpp"
#include "inspection/audit/statistics.hpp"
#include "inspection/audit/walkable_ground.hpp"

namespace furnish::test {
namespace {

Room two_door_room() { return rectangular_room("r", 8, 6, {{0, 3}, {8, 3}}); }

/// Across the middle of two_door_room, but for `gap` at the far wall.
int put_barrier(HandMadeScene& made, double gap, double height = 1) {
  return made.put({0.5, height, 6 - gap}, {4, 0, (6 - gap) / 2});
}

void turn_scene(HandMadeScene& made, double degrees, Vec2 shift) {
  const Vec2 facing = facing_of(degrees);
  for (Vec2& point : made.room().outline) point = turned(point, facing) + shift;
  for (Door& door : made.room().doors) door.at = turned(door.at, facing) + shift;
  for (Entity& entity : made.furnished().entities) {
    Transform& t = entity.transform;
    t = {at_height(turned(plan_of(t.position), facing) + shift, t.position.y), yaw_to(facing) * t.rotation};
  }
}

TEST(AuditWalk, GapsAreJudgedToACentimetreAtAnyAngle) {
  for (double degrees = 0; degrees < 180; degrees += 7.5) {
    for (const auto& [gap, expected] : {std::pair{0.9, ""}, {0.879, "cut"}}) {
      HandMadeScene made(two_door_room());
      put_barrier(made, gap);
      turn_scene(made, degrees, {1e6, -333.3});
      EXPECT_EQ(made.faults(), expected) << degrees;
    }
  }
}

TEST(AuditWalk, APocketThatJustHoldsTheWalkerAtADoorIsSeenAtAnyAngle) {
  for (double degrees = 0; degrees < 180; degrees += 3.5) {
    for (const auto& [distance, expected] : {std::pair{0.451, ""}, {0.42, "cut"}}) {
      HandMadeScene made(rectangular_room("r", 8, 6, {{0, 3}}));
      made.room().settings.door_clearance = 0;
      for (const double way : {40.0, 140.0})
        made.put({0.001, 1, 0.001}, at_height(Vec2{0.451, 3} + facing_of(way) * distance, 0));
      turn_scene(made, degrees, {});
      EXPECT_EQ(made.faults(), expected) << degrees;
    }
  }
}

TEST(AuditWalk, ALongCorridorBarelyWiderThanTheWalkerIsOpen) {
  for (const double degrees : {0.0, 0.01, 13.0, 45.0, 89.9, 90.0}) {
    for (const auto& [width, expected] : {std::pair{0.921, "cut"}, {0.89, "cut"}, {0.2, ""}}) {
      HandMadeScene made(rectangular_room("r", 70, width, {{0, width / 2}, {70, width / 2}}));
      made.put({0.1, 1, 0.1}, {41, 0, 0.05});
      turn_scene(made, degrees, {});
      EXPECT_EQ(made.faults(), expected) << degrees;
    }
  }
}

TEST(AuditWalk, AWayThatWasNeverWideEnoughMustStayAsWideAsItWas) {
  for (const auto& [gap, expected] : {std::pair{0.7, ""}, {0.66, "cut"}}) {
    HandMadeScene made(two_door_room());
    made.room().holes = {{rectangle(2, 0.7, 0.5, 5.3)}};
    put_barrier(made, gap);
    EXPECT_EQ(made.faults(), expected);
    made.scene.generator = 1;
    EXPECT_EQ(made.faults(), "");
  }
}

TEST(AuditWalk, TheWiderWalkerOfPassageWidthIsJudgedToo) {
  for (const auto& [gap, expected] : {std::pair{1.2, ""}, {1.17, "cut"}}) {
    HandMadeScene made(two_door_room());
    made.scene.settings.passage_width = 1.2;
    put_barrier(made, gap);
    EXPECT_EQ(made.faults(), expected);
  }
}

TEST(AuditWalk, AChainOfTilesNeedsWholeCells) {
  for (const auto& [gap, expected] : {std::pair{1.0, ""}, {0.99, "cut"}}) {
    HandMadeScene made(two_door_room());
    made.room().settings.tile = 1;
    for (Door& door : made.room().doors) door.width = 2.2;
    put_barrier(made, gap);
    EXPECT_EQ(made.faults(), expected);
    turn_scene(made, 0, {0.3, 0});
    EXPECT_EQ(made.faults(), expected) << "with its doors within cells";
  }
}

TEST(AuditWalk, CornersAreRound) {
  for (const auto& [gap, expected] : {std::pair{0.9, ""}, {0.879, "cut"}}) {
    HandMadeScene made(two_door_room());
    const Vec2 step = facing_of(37) * gap;
    made.put({1, 1, 2}, {3.5, 0, 1});
    made.put({1, 1, 4 - step.z}, {4.5 + step.x, 0, 4 + step.z / 2});
    EXPECT_EQ(made.faults(), expected);
  }
}

TEST(AuditWalk, OnlySolidPartsBetweenStepAndHeadStopAWalker) {
  HandMadeScene low(two_door_room()), made(two_door_room());
  put_barrier(low, 0, 0.15);
  EXPECT_EQ(low.faults(), "");
  put_barrier(made, 0, 1.4);
  made.part(0).overlap_check = false;
  EXPECT_EQ(made.faults(), "cut");
  made.part(0).layer = "cobweb";
  EXPECT_EQ(made.faults(), "");
  made.part(0).layer = "solid";
  made.part(0).boxes = {{{-0.25, 0, -3}, {0.25, 1.4, 1}}, {{-0.25, 0, 2}, {0.25, 1.4, 3}}};
  EXPECT_EQ(made.faults(), "") << "an arch";
  made.part(0).boxes.clear();
  made.entity(0).mount = Mount::kCeiling;
  made.entity(0).transform.position.y = 1.8;
  EXPECT_EQ(made.faults(), "");
}

TEST(AuditWalk, EqualBoxesDoNotHideEachOther) {
  HandMadeScene made(two_door_room());
  put_barrier(made, 0);
  made.part(0).boxes = {made.part(0).bounds, made.part(0).bounds};
  EXPECT_EQ(made.faults(), "cut");
}

TEST(AuditWalk, ReachPointsPitsAndTheRoomsOwnWidth) {
  HandMadeScene made(rectangular_room("r", 8, 6, {{0, 3}}));
  put_barrier(made, 2);
  made.room().holes.push_back({rectangle(3, 4.5, 2, 1.4), HoleKind::kPit});
  EXPECT_EQ(made.faults(), "");
  made.room().reach = {{7, 3}};
  ASSERT_EQ(made.faults(), "cut");
  EXPECT_EQ(audit(made.scene)[0].detail, "a walker can no longer get from doors[0] to reach[0]");
  made.room().settings.walk_width = 0.5;
  EXPECT_EQ(made.faults(), "");
}

TEST(AuditWalk, PinsAreBlamedForTheirOwnCutsOnly) {
  HandMadeScene made(two_door_room());
  made.entity(put_barrier(made, 0.5)).pinned = true;
  EXPECT_EQ(made.faults(), "cut pinned");
  made.part(0).bounds.max.z -= 1;
  EXPECT_EQ(made.faults(), "");
  made.put({0.2, 1, 0.2}, {4, 0, 5.25});
  EXPECT_EQ(made.faults(), "cut");
}

TEST(AuditWalk, AccessIsFreeAndReached) {
  HandMadeScene made(rectangular_room("r", 8, 6, {{0, 3}}));
  made.put(kCube, {7.5, 0, 3}, -90);
  made.part(0).access = 0.8;
  made.put({0.2, 1, 0.2}, {6.1, 0, 3});
  EXPECT_EQ(made.faults(), "");
  made.entity(1).transform.position.x = 6.11;
  EXPECT_EQ(made.faults(), "access_blocked e0 e1");
  made.entity(1).parent = 0;
  EXPECT_EQ(made.faults(), "");
  put_barrier(made, 0.5);
  EXPECT_EQ(made.faults(), "unreachable e0");
  made.part(0).front = Front::kMinusZ;
  EXPECT_EQ(made.faults(), "access_blocked e0") << "it now opens into the wall";
}

TEST(AuditWalk, GameplayIsWithinArmsReach) {
  for (const auto& [x, expected] : {std::pair{4.55, ""}, {4.58, "unreachable e1"}}) {
    HandMadeScene made(rectangular_room("r", 8, 6, {{0, 3}}));
    made.put({0.2, 1, 6}, {3.85, 0, 3});
    made.put(kCube, {x, 0, 3});
    made.part(1).stage = Stage::kGameplay;
    EXPECT_EQ(made.faults(), expected);
    made.room().doors.clear();
    EXPECT_EQ(made.faults(), "");
  }
}

TEST(AuditWalk, AHugeHallIsJudgedWithinItsAllowance) {
  HandMadeScene made(rectangular_room("r", 160, 160, {{0, 80}, {160, 80}}));
  for (int i = 0; i < 2500; ++i) made.put(kCube, {6.0 + i % 50 * 3, 0, 6.0 + (i - i % 50) * 0.06}, i);
  EXPECT_EQ(made.faults({.patience = 0}), "");
  made.put({0.1, 1, 159}, {4, 0, 80});
  EXPECT_EQ(made.faults({.patience = 0}), "cut");
}

double ground_area(HandMadeScene& made, bool reachable) {
  double area = 0;
  for (const GroundPatch& patch : walkable_ground(made.scene, made.furnished())) {
    EXPECT_NEAR(area_of(patch.outline()), patch.area(), 1e-6);
    area += patch.reachable == reachable ? patch.area() : 0;
  }
  return area;
}

TEST(WalkableGround, TellsReachableFromCutOff) {
  HandMadeScene made(rectangular_room("r", 8, 6, {{0, 3}}));
  made.put({1, 1, 6}, {5.5, 0, 3});
  EXPECT_NEAR(ground_area(made, true), 4.12 * 5.12, 0.02);
  EXPECT_NEAR(ground_area(made, false), 1.12 * 5.12, 0.02);
  made.room().doors.clear();
  EXPECT_EQ(ground_area(made, false), 0);
}

TEST(WalkableGround, AgreesWithDistancesInRandomRooms) {
  std::uint64_t state = 0;
  const auto random = [&](double most) { return static_cast<double>(scramble(++state) % 10007) * most / 10007; };
  for (int trial = 0; trial < 6; ++trial) {
    HandMadeScene made;
    made.room().outline = circle({15, 15}, 15, 5 + 9 * trial);
    made.room().holes.push_back({rectangle(12, 12, 5, 5), HoleKind::kPit});
    std::vector<Polygon> blocked{made.room().holes[0].outline};
    for (int i = 0; i < 80; ++i) {
      const Vec3 size{0.1 + random(4), 1, 0.1 + random(1)};
      const int index = made.put(size, {random(30), 0, random(30)}, i % 2 == 0 ? random(360) : 90);
      Polygon& ring = blocked.emplace_back();
      for (const int corner : {0, 1, 5, 4})
        ring.push_back(plan_of(made.entity(index).transform.apply(made.part(index).bounds.corner(corner))));
    }
    std::vector<Polygon> ground;
    for (const GroundPatch& patch : walkable_ground(made.scene, made.furnished())) ground.push_back(patch.outline());
    for (int i = 0; i < 300; ++i) {
      const Vec2 p{random(30), random(30)};
      double clearance = contains(made.room().outline, p) ? nearest_on(made.room().outline, p).distance : 0;
      for (const Polygon& ring : blocked)
        clearance = std::min(clearance, contains(ring, p) ? 0 : nearest_on(ring, p).distance);
      if (clearance > 0.44 && clearance < 0.45) continue;
      const auto patches =
          std::count_if(ground.begin(), ground.end(), [&](const auto& ring) { return contains(ring, p); });
      ASSERT_EQ(patches, clearance >= 0.45 ? 1 : 0) << trial << " " << i;
    }
  }
}

TEST(Statistics, CoverIsTheUnionOfStandingSolids) {
  HandMadeScene made;
  made.put({2, 1, 2}, {2, 0, 2});
  made.put({2, 1, 2}, {3, 0, 3});
  made.put(kCube, {6, 0, 4}, 30);
  made.put(kCube, {6, 2.2, 1}, 0, Mount::kCeiling);
  made.part(made.put(kCube, {1, 0, 5})).layer = "rug";
  EXPECT_NEAR(floor_cover(made.scene, made.furnished()), 8.0 / 48, 1e-4);
}

TEST(Statistics, AddUpAcrossScenesAndThreads) {
  HandMadeScene kitchen, corridor, bare;
  kitchen.room().tags = {"kitchen"};
  kitchen.put({4, 1, 3}, {4, 0, 3});
  kitchen.part(kitchen.put(kCube, {4, 1, 3}, 0, Mount::kSurface, 0)).name = "cup:tin";
  kitchen.plant({{}, {}});
  corridor.room().kind = RoomKind::kAisle;
  corridor.put(kCube, {4, 0, 3});
  Statistics all, other;
  all.add(kitchen.scene);
  all.add(corridor.scene);
  other.add(bare.scene);
  other.add(kitchen.scene);
  all.merge(other);
  EXPECT_EQ(all.rooms(), 4U);
  EXPECT_EQ(all.entities(), 5U);
  EXPECT_EQ(all.instances(), 4U);
  EXPECT_EQ(all.empty_rooms(), 1U);
  EXPECT_DOUBLE_EQ(all.entities_per_room(), 4.0 / 3);
  EXPECT_NEAR(all.mean_cover(), 0.5 / 3, 1e-9);
  EXPECT_EQ(all.room_types(), (Tally{{"kitchen", 2}}));
  EXPECT_EQ(all.part_uses(), (Tally{{"cup:tin", 2}, {"p0", 3}}));
  EXPECT_EQ(all.plant_uses(), (Tally{{"p2", 4}}));
  EXPECT_THAT(all.never_used(database_of({box_part("cup", kCube), box_part("bed", kCube)})),
              testing::ElementsAre("bed"));
}

}  // namespace
}  // namespace furnish::test
