#include <numeric>

#include "geometry/rect.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

Part ruled(std::string id, Vec3 size, Position position, std::vector<Rule> rules) {
  Part part = box_part(std::move(id), size, {position});
  part.rules = std::move(rules);
  return part;
}

Part throne() {
  return major_once(ruled("throne", {1, 1.6, 1}, Position::kWall, {{RuleKind::kOpposite, "@entrance"}}));
}
Room hall() { return rectangular_room("r", 10, 14, {{3, 0}}); }
Rect square_at(const Entity& entity, double side) { return {place_of(entity), {0, 1}, {side / 2, side / 2}}; }

TEST(Rules, OppositeTakesTheMiddleOfTheFarWall) {
  Room room = hall();
  for (const Entity& entity : all_of_part(furnished(database_of({throne()}), room, 5), "throne")) {
    EXPECT_EQ(place_of(entity), (Vec2{5, 13.5}));
    EXPECT_EQ(yaw_of(entity), 180);
  }
  room.doors.push_back({.at = {10, 2}, .entrance = true});
  EXPECT_EQ(place_of(all_of_part(furnished(database_of({throne()}), room), "throne").at(0)), (Vec2{0.5, 7}));
}

TEST(Rules, FlankMakesMirroredPairsOrNothing) {
  const Part brazier = ruled("brazier", {0.5, 1, 0.5}, Position::kFloor,
                             {{.kind = RuleKind::kFlank, .target = "throne", .gap = Vec2{0.6, 0.6}}});
  const Part torch = ruled("torch", {0.2, 0.4, 0.2}, Position::kMounted, {{RuleKind::kFlank, "@door"}});
  Room room = hall();
  room.doors.push_back({{9.3, 0}});
  const Scene scene = furnished(database_of({throne(), brazier, torch}), room);
  const std::vector<Entity> braziers = all_of_part(scene, "brazier"), torches = all_of_part(scene, "torch");
  ASSERT_EQ(braziers.size(), 2U);
  EXPECT_NEAR(place_of(braziers[0]).x + place_of(braziers[1]).x, 10, 1e-4);
  EXPECT_NEAR(std::abs(place_of(braziers[0]).x - 5), 1.35, 1e-3);
  ASSERT_EQ(torches.size(), 2U) << "the door by the corner has wall on one side only";
  EXPECT_NEAR(place_of(torches[0]).x + place_of(torches[1]).x, 6, 1e-4);
  EXPECT_EQ(torches[0].transform.position.y, torches[1].transform.position.y);
}

TEST(Rules, NearAndAwayKeepTheirDistancesInWhicheverOrderPartsCome) {
  const Part fire = once(box_part("fire", {1, 1, 1}, {Position::kFloor}));
  const Part log = ruled("log", {0.4, 0.4, 0.4}, Position::kFloor, {{RuleKind::kNear, "fire", 0.8}});
  const Part powder = ruled("powder", {0.6, 0.6, 0.6}, Position::kFloor, {{RuleKind::kAway, "fire", 3}});
  const Scene scene = furnished(database_of({fire, log, powder}), hall(), 30);
  EXPECT_GT(rooms_with(scene, "log"), 0.8);
  for (const FurnishedRoom& room : scene.rooms) {
    const std::vector<Entity> fires = all_of_part(scene, room, "fire"), logs = all_of_part(scene, room, "log");
    if (fires.empty()) {
      EXPECT_TRUE(logs.empty());
      continue;
    }
    for (const Entity& each : logs) EXPECT_LE(distance(square_at(each, 0.4), square_at(fires[0], 1)), 0.802);
    for (const Entity& each : all_of_part(scene, room, "powder"))
      EXPECT_GE(distance(square_at(each, 0.6), square_at(fires[0], 1)), 2.999);
  }
}

TEST(Rules, AMissingTargetLeavesAPartOutUnlessTheRuleIsOptional) {
  Part desk = once(ruled("desk", {1, 0.8, 0.6}, Position::kWall, {{RuleKind::kNear, "@window"}}));
  EXPECT_EQ(rooms_with(furnished(database_of({desk}), hall()), "desk"), 0);
  desk.rules[0].optional = true;
  EXPECT_EQ(rooms_with(furnished(database_of({desk}), hall()), "desk"), 1);
}

TEST(Rules, FacePointsAtTheTarget) {
  Part chair = ruled("chair", {0.5, 0.9, 0.5}, Position::kFloor, {{RuleKind::kFace, "@middle"}});
  chair.look.rotation = Rotation::kFree;
  const std::vector<Entity> chairs = all_of_part(furnished(database_of({chair}), hall()), "chair");
  ASSERT_GT(chairs.size(), 10U);
  for (const Entity& each : chairs) {
    EXPECT_NEAR(dot(plan_of(rotate(each.transform.rotation, {0, 0, 1})), normalized(Vec2{5, 7} - place_of(each))), 1,
                1e-4);
  }
}

TEST(Rules, AGridFacesItsTargetAcrossTheFloorWithAnAisle) {
  const Part pew = ruled("pew", {1.5, 0.9, 0.6}, Position::kFloor,
                         {{.kind = RuleKind::kGrid, .gap = Vec2{0.1, 0.8}, .aisle = 1.4}, {RuleKind::kFace, "throne"}});
  const std::vector<Entity> pews = all_of_part(furnished(database_of({throne(), pew}), hall()), "pew");
  std::set<double> columns, rows;
  for (const Entity& each : pews) {
    EXPECT_EQ(yaw_of(each), 0);
    EXPECT_GE(std::abs(place_of(each).x - 5), 0.7 + 0.75 - 1e-4);
    columns.insert(place_of(each).x);
    rows.insert(place_of(each).z);
  }
  EXPECT_EQ(columns.size(), 4U);
  EXPECT_GE(rows.size(), 5U);
  EXPECT_EQ(pews.size(), columns.size() * rows.size());
}

TEST(Rules, PinningOneOfAGridLeavesTheOthers) {
  Part pew = ruled("pew", {1.5, 0.9, 0.6}, Position::kFloor, {{RuleKind::kGrid}});
  pew.system.major = true;
  pew.weight = 1e-6;
  const Database database = database_of({pew, box_part("crate", {1, 1, 1}, {Position::kFloor})});
  Room room = hall();
  const std::vector<Entity> unpinned = all_of_part(furnished(database, room), "pew");
  ASSERT_GT(unpinned.size(), 12U);
  room.pinned = {{"", "pew", unpinned[5].transform}};
  EXPECT_EQ(all_of_part(furnished(database, room), "pew").size(), unpinned.size());
}

TEST(Rules, SpacedDividesEachWallEvenly) {
  const Part torch = ruled("torch", {0.2, 0.4, 0.2}, Position::kMounted, {{RuleKind::kSpaced, "", 4}});
  const std::vector<Entity> torches =
      all_of_part(furnished(database_of({torch}), rectangular_room("r", 12, 8)), "torch");
  ASSERT_EQ(torches.size(), 10U);
  std::set<double> along_first_wall;
  for (const Entity& each : torches) {
    if (yaw_of(each) == 0) along_first_wall.insert(place_of(each).x);
    EXPECT_EQ(each.transform.position.y, torches[0].transform.position.y);
  }
  EXPECT_EQ(along_first_wall, (std::set{2.0, 6.0, 10.0}));
}

TEST(Rules, SpacedTakesTheBaysOfAColonnadeOrTheWallBehindThem) {
  const Database database = database_from(R"("parts": [
    {"id": "statue", "system_tags": ["floor"], "rules": [{"rule": "spaced", "target": "@colonnade", "distance": 4}], BOX(0.6, 2, 0.6)},
    {"id": "flag", "system_tags": ["mounted"], "rules": [{"rule": "spaced", "target": "@colonnade", "distance": 2}], BOX(0.6, 1, 0.1)}])");
  Room room = rectangular_room("r", 9, 10, {{4.5, 0}});
  EXPECT_TRUE(furnished(database, room).rooms[0].entities.empty());
  for (const double x : {2.0, 7.0}) {
    for (const double z : {2.0, 4.0, 6.0, 8.0}) room.holes.push_back({rectangle(x - 0.2, z - 0.2, 0.4, 0.4)});
  }
  const Scene scene = furnished(database, room);
  EXPECT_EQ(all_of_part(scene, "statue").size(), 4U);
  for (const Entity& statue : all_of_part(scene, "statue")) {
    const Vec2 aside = place_of(statue) - Vec2{4.5, 5};
    EXPECT_NEAR(std::abs(aside.x), 2.5, 1e-3);
    EXPECT_NEAR(std::abs(aside.z), 2, 1e-3);
    EXPECT_NEAR(rotate(statue.transform.rotation, {0, 0, 1}).x, -aside.x / 2.5, 1e-3);
  }
  EXPECT_EQ(all_of_part(scene, "flag").size(), 6U);
  for (const Entity& flag : all_of_part(scene, "flag")) {
    EXPECT_GT(std::abs(place_of(flag).x - 4.5), 4.4);
    EXPECT_NEAR(std::remainder(place_of(flag).z - 1, 2), 0, 1e-3);
  }
}

TEST(Rules, ASpacedGroupTakesTurnsBetweenItsKindsFromBothEnds) {
  const Scene scene = furnished(database_from(R"("parts": [
    {"id": "bay", "system_tags": ["wall"], "rules": [{"rule": "spaced", "distance": 4}],
     "locations": [{"tags": ["piece"], "mount": "floor", "position": [0, 0, 0], "required": true}]},
    {"id": "tomb", "tags": ["piece"], BOX(1, 1, 0.6)}, {"id": "urn", "tags": ["piece"], BOX(0.5, 1, 0.5)}])"),
                                rectangular_room("r", 20, 20, {{10, 0}}));
  for (const char* part : {"tomb", "urn"}) {
    std::vector<double> along_the_far_wall;
    for (const Entity& entity : all_of_part(scene, part)) {
      if (place_of(entity).z > 18.5) along_the_far_wall.push_back(place_of(entity).x - 10);
    }
    EXPECT_GE(along_the_far_wall.size(), 2U) << part;
    EXPECT_NEAR(std::accumulate(along_the_far_wall.begin(), along_the_far_wall.end(), 0.0), 0, 0.01) << part;
  }
}

TEST(Rules, RowsAndClustersKeepTogether) {
  for (const RuleKind kind : {RuleKind::kRow, RuleKind::kCluster}) {
    Part barrel = ruled("barrel", {0.6, 0.9, 0.6}, Position::kWall, {{.kind = kind, .count = Range<int>{4, 4}}});
    barrel.limit.room = 4;
    const Scene scene = furnished(database_of({barrel}), hall(), 10);
    for (const FurnishedRoom& room : scene.rooms) {
      ASSERT_EQ(room.entities.size(), 4U);
      for (const Entity& one : room.entities) {
        EXPECT_TRUE(std::any_of(room.entities.begin(), room.entities.end(), [&](const Entity& other) {
          return other.id != one.id && distance(square_at(one, 0.6), square_at(other, 0.6)) < 0.06;
        }));
      }
    }
  }
}

TEST(Rules, AStackPilesCopiesAsChildren) {
  Part crate =
      ruled("crate", {0.6, 0.5, 0.6}, Position::kCorner, {{.kind = RuleKind::kStack, .count = Range<int>{3, 3}}});
  crate.limit.room = 3;
  const std::vector<Entity> crates = all_of_part(furnished(database_of({crate}), hall()), "crate");
  ASSERT_EQ(crates.size(), 3U);
  EXPECT_EQ(crates[2].id, "r/crate/0/crate/0/crate/0");
  EXPECT_EQ(crates[2].transform.position.y, 1);
}

TEST(Rules, MatchedLocationsShareOneDraw) {
  Part table = major_once(box_part("table", {2, 0.8, 1}, {Position::kCenter}));
  for (const double z : {-0.8, 0.8}) {
    table.look.locations.push_back({.position = {0, 0, z},
                                    .tags = {"seat"},
                                    .size = Vec3{2, 1, 0.5},
                                    .count = {2, 2},
                                    .mount = Mount::kFloor,
                                    .match = "chairs"});
  }
  const Scene scene = furnished(database_of({table, box_part("oak", {0.4, 0.9, 0.4}, {}, {"seat"}),
                                             box_part("pine", {0.4, 0.9, 0.4}, {}, {"seat"})}),
                                hall(), 200);
  for (const FurnishedRoom& room : scene.rooms) {
    ASSERT_EQ(room.entities.size(), 5U);
    EXPECT_EQ(all_of_part(scene, room, "oak").size() % 4, 0U);
  }
  EXPECT_NEAR(rooms_with(scene, "oak"), 0.5, 0.12);
}

TEST(Rules, TallPartsKeepOffWindowsAndLowOnesNeedNot) {
  Room room = rectangular_room("r", 4, 4);
  room.windows.push_back({.at = {2, 0}, .width = 2});
  const auto under_window = [&](double height) {
    const std::vector<Entity> all = all_of_part(
        furnished(database_of({box_part("part", {0.5, height, 0.5}, {Position::kWall})}), room, 10), "part");
    return std::count_if(all.begin(), all.end(), [](const Entity& each) {
      return place_of(each).z < 0.85 && std::abs(place_of(each).x - 2) < 1.249;
    });
  };
  EXPECT_EQ(under_window(1.8), 0);
  EXPECT_GT(under_window(0.8), 0);
}

}  // namespace
}  // namespace furnish::test
