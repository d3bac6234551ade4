// Where a part ends up, and which way it faces.

#include "geometry/trig.hpp"
#include "model/error.hpp"
#include "model/room_shape.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

std::set<int> yaws_with(Rotation rotation) {
  Part part = once(box_part("part", {1, 1, 0.5}, {Position::kCenter}));
  part.look.rotation = rotation;
  std::set<int> yaws;
  for (const Entity& entity : all_of_part(furnished(database_of({part}), rectangular_room("r", 8, 6), 600), "part"))
    yaws.insert(yaw_of(entity));
  return yaws;
}

Extent spread_of(const std::vector<Entity>& entities, Vec2 about) {
  Extent spread;
  for (const Entity& entity : entities) spread.include(place_of(entity) - about);
  return spread;
}

TEST(Rotation, EachModeHasItsAngles) {
  EXPECT_EQ(yaws_with(Rotation::kNone), (std::set{0}));
  EXPECT_EQ(yaws_with(Rotation::kEvery180), (std::set{0, 180}));
  EXPECT_EQ(yaws_with(Rotation::kEvery90), (std::set{0, 90, 180, 270}));
  EXPECT_GT(yaws_with(Rotation::kFree).size(), 270U);
}

TEST(Rotation, PartsInTheOpenLineUpWithTheLongestWall) {
  Room room = rectangular_room("r", 9, 5);
  for (Vec2& point : room.outline) point = turned(point, facing_of(30));
  const Scene scene = furnished(database_of({box_part("crate", {1, 1, 0.5}, {Position::kFloor})}), room);
  ASSERT_FALSE(scene.rooms[0].entities.empty());
  for (const Entity& entity : scene.rooms[0].entities) EXPECT_EQ(yaw_of(entity) % 180, 30);
}

TEST(Jitter, ReachesItsShareOfThePartsOwnBox) {
  Part part = once(box_part("part", {2, 1, 1}, {Position::kCenter}));
  part.look.jitter = 50;
  const std::vector<Entity> all = all_of_part(furnished(database_of({part}), rectangular_room("r", 8, 6), 500), "part");
  const Extent spread = spread_of(all, {4, 3});
  EXPECT_NEAR(spread.max.x, 0.49, 0.01);
  EXPECT_NEAR(spread.min.x, -0.49, 0.01);
  EXPECT_NEAR(spread.max.z, 0.245, 0.005);
  for (const Entity& entity : all) EXPECT_EQ(entity.transform.position.y, 0);
}

TEST(Jitter, ReachesItsShareOfALocationButStopsShortOfTheEdge) {
  Part table = once(box_part("table", {2, 0.8, 1}, {Position::kCenter})),
       cup = box_part("cup", {0.2, 0.1, 0.2}, {}, {"cup"});
  table.look.locations = {top_of(table, {"cup"})};
  for (const auto& [jitter, reach] : {std::pair{0.0, 0.0}, {50.0, 0.5}, {100.0, 0.9}}) {
    cup.look.jitter = jitter;
    const Extent spread =
        spread_of(all_of_part(furnished(database_of({table, cup}), rectangular_room("r", 8, 6), 500), "cup"), {4, 3});
    EXPECT_LE(spread.max.x, reach + 1e-5);
    EXPECT_GE(spread.max.x, reach * 0.97);
    EXPECT_LE(spread.min.x, -reach * 0.97);
  }
}

TEST(Positions, WallPartsHaveTheirBacksToTheWallWhereverThePivotIs) {
  Part shelf = box_part("shelf", {}, {Position::kWall});
  shelf.look.bounds = Box{{3, 1, -2}, {3.25, 2, -1}};
  shelf.look.front = Front::kMinusX;
  shelf.look.scale = {2, 2};
  shelf.look.jitter = 100;
  const Room room = rectangular_room("r", 8, 6);
  const std::vector<Entity> all = all_of_part(furnished(database_of({shelf}), room, 5), "shelf");
  ASSERT_GT(all.size(), 20U);
  for (const Entity& entity : all) {
    const Vec3 back = entity.transform.apply({3.25, 1, -1.5}), front = entity.transform.apply({3, 1, -1.5});
    EXPECT_NEAR(back.y, 0, 1e-4);
    EXPECT_NEAR(nearest_on(room.outline, plan_of(back)).distance, 0, 1e-4);
    EXPECT_NEAR(nearest_on(room.outline, plan_of(front)).distance, 0.5, 1e-4);
  }
}

TEST(Positions, CornerPartsTouchBothWallsAndMountedOnesHangAtTheirHeight) {
  Part torch = box_part("torch", {0.1, 0.4, 0.2}, {Position::kMounted});
  torch.look.height = {1.2, 1.4};
  const Scene scene = furnished(database_of({box_part("crate", {1, 1, 1}, {Position::kCorner}), torch,
                                             box_part("web", {1, 0.5, 1}, {Position::kCeilingCorner})}),
                                rectangular_room("r", 8, 6), 10);
  for (const char* part : {"crate", "web"}) {
    EXPECT_EQ(rooms_with(scene, part), 1);
    for (const Entity& entity : all_of_part(scene, part)) {
      EXPECT_NEAR(std::abs(place_of(entity).x - 4), 3.5, 1e-4);
      EXPECT_NEAR(std::abs(place_of(entity).z - 3), 2.5, 1e-4);
    }
  }
  EXPECT_EQ(rooms_with(scene, "torch"), 1);
  for (const Entity& entity : all_of_part(scene, "torch")) EXPECT_NEAR(entity.transform.position.y, 1.3, 0.1);
}

TEST(Positions, EveryOneIsServedInEveryFormOfRoom) {
  Random random(3);
  for (int form = 0; form < kRoomForms; ++form) {
    Room room = random_room("r", static_cast<RoomForm>(form), random);
    room.settings = {.walk_width = 0.5, .ceiling_density = 0.5};
    room.doors.resize(1);
    for (std::size_t position = 0; position < names_of(Position{}).size(); ++position) {
      const Part part = major_once(box_part("part", {0.35, 0.3, 0.3}, {static_cast<Position>(position)}));
      EXPECT_GE(rooms_with(furnished(database_of({part}), room, 10), "part"), 0.9)
          << "form " << form << ", " << names_of(Position{})[position];
    }
  }
}

TEST(Positions, StandingPartsTiltWithARampAndHangingOnesDoNot) {
  Room room = rectangular_room("r", 8, 6);
  room.gradient = {0.25, 0};
  const Scene scene = furnished(database_of({box_part("crate", {1, 1, 1}, {Position::kFloor}),
                                             box_part("lamp", {0.4, 0.5, 0.4}, {Position::kCeiling})}),
                                room);
  ASSERT_EQ(rooms_with(scene, "crate") + rooms_with(scene, "lamp"), 2);
  for (const Entity& entity : scene.rooms[0].entities) {
    const Vec3 up = rotate(entity.transform.rotation, {0, 1, 0});
    EXPECT_NEAR(up.x / up.y, entity.mount == Mount::kFloor ? -0.25 : 0, 1e-5);
  }
}

TEST(Children, AChairTucksUnderATableOnlyWhereItsBoxesLeaveRoom) {
  Part table = once(box_part("table", {2, 0.8, 1}, {Position::kCenter}));
  table.look.boxes = {
      {{-1, 0.7, -0.5}, {1, 0.8, 0.5}}, {{-1, 0, -0.5}, {-0.9, 0.7, 0.5}}, {{0.9, 0, -0.5}, {1, 0.7, 0.5}}};
  table.look.locations = {{.position = {0, 5, 0.4}, .yaw = 180, .tags = {"seat"}, .mount = Mount::kFloor},
                          {.position = {0.9, 0, -0.4}, .tags = {"seat"}, .mount = Mount::kFloor}};
  const Scene scene =
      furnished(database_of({table, box_part("stool", {0.4, 0.45, 0.4}, {}, {"seat"})}), rectangular_room("r", 8, 6));
  const std::vector<Entity> stools = all_of_part(scene, "stool");
  ASSERT_EQ(stools.size(), 1U);
  EXPECT_EQ(stools[0].transform.position, (Vec3{4, 0, 3.4}));
  EXPECT_EQ(yaw_of(stools[0]), 180);
}

TEST(Children, MustFitBeHeldAndKeepTheirOwnScale) {
  Part table = once(box_part("table", {1, 0.4, 0.5}, {Position::kCenter}));
  table.look.scale = {2, 2};
  table.look.locations = {{.position = {0.3, 3, 0}, .tags = {"lowered"}},
                          {.position = {0.7, 0.4, 0}, .tags = {"off"}},
                          {.position = {0, 0.4, 0}, .tags = {"tall"}, .size = Vec3{0.2, 0.04, 0.2}},
                          {.position = {0, 0.1, 0.27}, .tags = {"touching"}, .mount = Mount::kAttached},
                          {.position = {0, 0.1, -0.4}, .tags = {"loose"}, .mount = Mount::kAttached}};
  std::vector<Part> parts{table};
  for (const char* name : {"lowered", "off", "tall", "touching", "loose"})
    parts.push_back(box_part(name, {0.1, 0.1, 0.1}, {}, {name}));
  const Scene scene = furnished(database_of(parts), rectangular_room("r", 8, 6));
  const std::vector<Entity>& entities = scene.rooms[0].entities;
  ASSERT_EQ(entities.size(), 3U);
  EXPECT_EQ(entities[1].id, "r/table/0/lowered/0");
  EXPECT_EQ(entities[1].transform, (Transform{{4.6, 0.8, 3}, {}, 1}));
  EXPECT_EQ(entities[2].id, "r/table/0/touching/0");
}

TEST(Pins, ArePlacedAsGivenAndTheirLocationsFilled) {
  Part table = once(box_part("table", {2, 0.8, 1}, {Position::kCenter}));
  table.look.locations = {top_of(table, {"cup"})};
  Room room = rectangular_room("r", 8, 6, {{4, 0}});
  const Transform given{{2, 0, 4}, {0, 0.6, 0, 0.8}, 1};
  room.pinned = {{"mine", "table", given}};
  room.locations = {{.position = {6, 1, 5}, .tags = {"cup"}}};
  const Database database = database_of(
      {table, box_part("cup", {0.1, 0.1, 0.1}, {}, {"cup"}), box_part("crate", {1, 1, 1}, {Position::kFloor})});
  const Scene scene = furnished(database, room);
  ASSERT_EQ(all_of_part(scene, "table").size(), 1U);
  EXPECT_EQ(scene.rooms[0].entities[0],
            (Entity{"mine", scene.rooms[0].entities[0].part, kNoParent, Mount::kFloor, true, given}));
  const std::vector<Entity> cups = all_of_part(scene, "cup");
  ASSERT_EQ(cups.size(), 2U);
  EXPECT_EQ(cups[0].transform.position, (Vec3{6, 1, 5}));
  EXPECT_EQ(cups[1].id, "mine/cup/0");
  EXPECT_EQ(cups[1].transform.position, (Vec3{2, 0.8, 4}));

  room.pinned[0].part = "tabel";
  EXPECT_THROW(furnished(database, room), InputError);
}

TEST(Terrain, FurnitureRestsOnItAndKeepsOffUnevenGround) {
  Room room = rectangular_room("r", 10, 6);
  room.terrain = {height_field(10, 6, 10, [](Vec2 p) { return p.x <= 5 ? 0.5 : 0.5 + (p.x - 5) * 0.3; })};
  const std::vector<Entity> crates =
      all_of_part(furnished(database_of({box_part("crate", {1, 1, 1}, {Position::kFloor})}), room, 10), "crate");
  ASSERT_GT(crates.size(), 30U);
  for (const Entity& crate : crates) {
    EXPECT_LE(place_of(crate).x + 0.5, 5 + 0.08 / 0.3 + 1e-4);
    EXPECT_NEAR(crate.transform.position.y, 0.5 + std::max(place_of(crate).x - 4.5, 0.0) * 0.3, 1e-4);
  }
}

}  // namespace
}  // namespace furnish::test
