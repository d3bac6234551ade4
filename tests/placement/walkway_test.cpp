#include "placement/fit/walkway.hpp"

#include "geometry/random.hpp"
#include "geometry/trig.hpp"
#include "model/error.hpp"
#include "placement/scenes.hpp"
#include "runtime/scene_queries.hpp"

namespace furnish::test {
namespace {

using placement::Walkway;

Walkway walled(const Polygon& outline, double walk_width) {
  Walkway walkway;
  std::vector<Rect> borders;
  borders.reserve(outline.size());
  for (std::size_t i = 0; i < outline.size(); ++i) borders.push_back(rect_of(edge_of(outline, i)));
  walkway.reset(extent_of(outline), walk_width, borders);
  return walkway;
}

TEST(Walkway, AGapIsOpenDownToTheWalkersVeryWidthAtAnyAngle) {
  for (const double degrees : {0.0, 17.0, 45.0, 123.0}) {
    const Vec2 facing = facing_of(degrees);
    Polygon outline = rectangle(0, 0, 2, 10);
    for (Vec2& point : outline) point = turned(point, facing);
    Walkway walkway = walled(outline, 0.9);
    walkway.keep(turned({1, 1}, facing));
    walkway.keep(turned({1, 9}, facing));
    const auto leaving = [&](double gap) {
      return Rect{turned({(2 - gap) / 2, 5}, facing), facing, {(2 - gap) / 2, 0.2}};
    };
    EXPECT_FALSE(walkway.try_block(leaving(0.899)));
    EXPECT_TRUE(walkway.try_block(leaving(0.9)));
  }
}

TEST(Walkway, ARingOfObstaclesMayNotCloseRoundAStand) {
  Walkway walkway = walled(rectangle(0, 0, 10, 10), 0.9);
  walkway.keep({1, 1});
  const Walkway::Mark before = walkway.mark();
  ASSERT_TRUE(walkway.try_reach({5, 5}));
  const std::array<Rect, 4> ring{{{{5, 4}, {0, 1}, {0.8, 0.1}},
                                  {{5, 6}, {0, 1}, {0.8, 0.1}},
                                  {{4, 5}, {0, 1}, {0.1, 0.8}},
                                  {{6, 5}, {0, 1}, {0.1, 0.8}}}};
  for (std::size_t i = 0; i < ring.size(); ++i) EXPECT_EQ(walkway.try_block(ring[i]), i < 3);

  walkway.roll_back(before);
  for (const Rect& side : ring) EXPECT_TRUE(walkway.try_block(side));
  EXPECT_TRUE(walkway.fits({5, 5}));
  EXPECT_FALSE(walkway.try_reach({5, 5}));
  EXPECT_FALSE(walkway.try_reach({12, 5}));
  EXPECT_TRUE(walkway.try_reach({8, 8}));
}

TEST(Walkway, DenseBordersGiveTheVerdictsThatAFenceForEveryPairDoes) {
  int blocked = 0, refused = 0;
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    Random random(seed);
    const double roughness = std::array{0.0, 0.02, 0.2}[seed % 3];
    Polygon outline = circle({}, 3, 400);
    for (Vec2& point : outline) point = point * (1 + random.between(0, roughness));
    std::vector<Rect> borders;
    for (const Polygon& ring : {outline, circle({random.between(0, 2), 0}, 0.5, 100)}) {
      for (std::size_t i = 0; i < ring.size(); ++i) borders.push_back(rect_of(edge_of(ring, i)));
    }
    Walkway dense, plain;
    dense.reset(extent_of(outline), 0.8, borders);
    plain.reset(extent_of(outline), 0.8, {});
    for (const Rect& border : borders) plain.try_block(border);
    EXPECT_LT(dense.mark().fences * 2, plain.mark().fences);
    for (const Vec2 end : {Vec2{0, 2.4}, {0, -2.4}, {-2.4, 0}}) EXPECT_EQ(dense.keep(end), plain.keep(end));
    for (int step = 0; step < 150; ++step) {
      const Vec2 at{random.within(3), random.within(3)}, goal{random.within(3), random.within(3)};
      const Rect obstacle{at, facing_of(random.between(0, 360)), {random.between(0, 0.8), random.between(0, 0.2)}};
      const bool is_blocked = plain.try_block(obstacle);
      ASSERT_EQ(dense.try_block(obstacle), is_blocked) << seed << " " << step;
      ++(is_blocked ? blocked : refused);
      ASSERT_EQ(dense.fits(goal), plain.fits(goal));
      const bool is_connected = plain.fits(goal) && plain.connected(goal, {0, 2.4});
      ASSERT_EQ(dense.fits(goal) && dense.connected(goal, {0, 2.4}), is_connected) << seed << " " << step;
    }
  }
  EXPECT_GT(std::min(blocked, refused), 200);
}

TEST(Walkway, DoorsThatWereNeverConnectedDoNotStopFurnishing) {
  Room room;
  room.id = "r";
  room.outline = {{0, 0}, {5, 0}, {5, 2}, {7, 2}, {7, 0}, {12, 0}, {12, 5}, {7, 5}, {7, 2.5}, {5, 2.5}, {5, 5}, {0, 5}};
  room.doors = {{{0, 2.5}}, {{2.5, 0}}, {{12, 2.5}}};
  Part chest = box_part("chest", {0.8, 0.6, 0.5}, {Position::kWall});
  chest.look.access = 0.6;
  const std::vector<Entity> chests = all_of_part(furnished(database_of({chest}), room), "chest");
  EXPECT_TRUE(std::any_of(chests.begin(), chests.end(), [](const Entity& each) { return place_of(each).x < 5; }));
  EXPECT_TRUE(std::any_of(chests.begin(), chests.end(), [](const Entity& each) { return place_of(each).x > 7; }));
}

TEST(Walkway, APinnedStepOfJustTheWalkersHeightDoesNotCountAsClosingTheWay) {
  Database database =
      database_of({box_part("step", {0.4, 0.153, 1.5}), box_part("crate", {1, 1, 1}, {Position::kFloor})});
  Room room = rectangular_room("r", 14, 1.5, {{0, 0.75}, {14, 0.75}});
  room.pinned = {{"", "step", {{7, 0, 0.75}}}};
  EXPECT_TRUE(all_of_part(furnished(database, room), "crate").empty());
}

TEST(Walkway, ACorridorBarelyWiderThanTheWalkerTakesNothingInTheWayAndAWiderOneDoes) {
  Database database = database_of({box_part("crate", {0.5, 0.5, 0.5}, {Position::kWall, Position::kFloor})});
  database.settings.fill = 0.6;
  const auto crates_in = [&](double width) {
    return furnished(database, rectangular_room("r", 14, width, {{0, width / 2}, {14, width / 2}}))
        .rooms[0]
        .entities.size();
  };
  EXPECT_EQ(crates_in(0.905), 0U);
  EXPECT_GE(crates_in(1.5), 8U);
}

/// Crates of half a metre wherever they may stand, in eight copies of a room.
Scene crowded(const Room& room, const Settings& settings) {
  Database database = database_of({box_part("crate", {0.5, 0.5, 0.5}, {Position::kWall, Position::kFloor})});
  database.settings = settings;
  database.settings.fill = 0.7;
  return furnished(database, room, 8);
}

Room corridor_of(double width) { return rectangular_room("r", 12, width, {{0, width / 2}, {12, width / 2}}); }

/// In how many rooms a collider gets from the corridor's first door to its second.
int passable(Scene scene, double width) {
  int rooms = 0;
  for (const FurnishedRoom& room : std::exchange(scene.rooms, {})) {
    scene.rooms = {room};
    const auto inside = [&](std::size_t door, double way) {
      return at_height(room.room.doors[door].at + Vec2{way * width / 2, 0}, 0);
    };
    rooms += SceneQueries(scene).path({inside(0, 1), width / 2}, inside(1, -1), 0.3).empty() ? 0 : 1;
  }
  return rooms;
}

TEST(Passages, ACorridorTooNarrowForTheWalkerKeepsItsWholeWidth) {
  EXPECT_TRUE(all_of_part(crowded(corridor_of(1.5), {.walk_width = 1.6}), "crate").empty());
}

TEST(Passages, ANeckDecidesOnlyForTheDoorsThatItParts) {
  Room room = corridor_of(4);
  room.holes = {{rectangle(8, 0, 0.5, 1.65)}, {rectangle(8, 2.35, 0.5, 1.65)}};
  room.doors.push_back({{6, 0}});
  const Scene scene = crowded(room, {.walk_width = 1.4});
  EXPECT_EQ(passable(scene, 0.7), 8);
  EXPECT_GT(all_of_part(scene, "crate").size(), 8 * 30U);
}

TEST(Passages, AWiderWalkerGetsFromDoorToDoor) {
  EXPECT_EQ(passable(crowded(corridor_of(3), {.passage_width = 1.4}), 1.4), 8);
  EXPECT_LT(passable(crowded(corridor_of(3), {}), 1.4), 4);
  EXPECT_EQ(passable(crowded(corridor_of(1.7), {.passage_width = 2}), 1.7), 8);
}

/// In how many rooms the grid query shows a chain of free cells from the corridor's one end to the other.
int chained(Scene scene, double tile) {
  int rooms = 0;
  for (const FurnishedRoom& room : std::exchange(scene.rooms, {})) {
    scene.rooms = {room};
    const QueryGrid grid = SceneQueries(scene).grid_over(0, tile);
    std::vector<std::uint8_t> cells = SceneQueries(scene).solid_cells(grid);
    std::vector<std::pair<std::size_t, std::size_t>> left{{0, grid.rows / 2}};
    bool arrived = false;
    while (!left.empty()) {
      const auto [column, row] = left.back();
      left.pop_back();
      if (column >= grid.columns || row >= grid.rows ||
          std::exchange(cells[row * grid.columns + column], kCellSolid) == kCellSolid)
        continue;
      arrived |= column + 1 == grid.columns && row == grid.rows / 2;
      left.insert(left.end(), {{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}});
    }
    rooms += arrived ? 1 : 0;
  }
  return rooms;
}

TEST(Passages, WholeTilesJoinTheDoors) {
  for (const double tile : {0.5, 1.0, 1.5}) {
    const Room room = corridor_of(3 * tile + 3);
    const Scene scene = crowded(room, {.walk_width = 0.5, .tile = tile});
    EXPECT_EQ(chained(scene, tile), 8) << tile;
    EXPECT_GT(all_of_part(scene, "crate").size(), 8 * 30U) << tile;
    EXPECT_LT(chained(crowded(room, {.walk_width = 0.5}), tile), 8) << tile;
  }
  EXPECT_THROW(crowded(corridor_of(3), {.tile = 0.002}), InputError);
}

}  // namespace
}  // namespace furnish::test
