// A room at each of the limits in docs/limits.md is furnished, and passes the audit.

#include "geometry/random.hpp"
#include "model/limits.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

constexpr int kMostPoints = static_cast<int>(limits::kOutlinePoints), kMostOpenings = 1000;

/// How many of up to 40 crates and as many cupboards it takes.
std::size_t furniture_in(const Room& room) {
  Database database = database_of(
      {box_part("crate", {0.5, 0.5, 0.5}, {Position::kFloor}), box_part("cupboard", {0.6, 1, 0.3}, {Position::kWall})});
  for (Part& part : database.parts) part.limit.room = 40;
  database.parts[1].look.access = 0.5;
  database.settings.fill = 0.5;
  return furnished(database, room).rooms.at(0).entities.size();
}

Room round_room(double radius, int points) {
  Room room = rectangular_room("r", 1, 1);
  room.outline = circle({}, radius, points);
  room.doors = {{room.outline[0]}, {room.outline[room.outline.size() / 2]}};
  return room;
}

TEST(RoomLimits, ARoundRoomIsAsFullWithAnyNumberOfPoints) {
  EXPECT_EQ(furniture_in(round_room(8, 100)), 80U);
  EXPECT_EQ(furniture_in(round_room(8, 9990)), 80U);
  EXPECT_GT(furniture_in(round_room(1.5, kMostPoints)), 0U);
}

TEST(RoomLimits, AJaggedOutline) {
  Room room = round_room(6, kMostPoints);
  Random random(1);
  for (Vec2& point : room.outline) point = point * (1 + random.between(0, 0.003));
  EXPECT_GE(furniture_in(room), 40U);
}

TEST(RoomLimits, APitOfTheMostPointsInAnOutlineOfTheMost) {
  Room room = round_room(10, kMostPoints);
  room.holes = {{circle({}, 3, kMostPoints), HoleKind::kPit}};
  EXPECT_EQ(furniture_in(room), 80U);
}

TEST(RoomLimits, TheMostColumnsOrKeepOutAreas) {
  Room columned = rectangular_room("r", 20, 20, {{10, 0}, {10, 20}}), reserved = columned;
  for (int row = 0; row < 50; ++row) {
    for (int column = 0; column < 50; ++column) {
      reserved.keep_out.push_back(rectangle(7 + 0.1 * column, 7 + 0.1 * row, 0.05, 0.05));
      columned.holes.push_back({reserved.keep_out.back()});
    }
  }
  EXPECT_EQ(furniture_in(columned), 80U);
  EXPECT_EQ(furniture_in(reserved), 80U);
}

TEST(RoomLimits, TheMostDoorsWindowsAndReachPointsAlongTheLongestSide) {
  Room room = rectangular_room("r", limits::kRoomSize, 8);
  for (int i = 0; i < kMostOpenings; ++i) {
    room.doors.push_back({{1 + 2.0 * i, 0}});
    room.windows.push_back({{1 + 2.0 * i, 8}});
    room.reach.push_back({1 + 2.0 * i, 4});
  }
  EXPECT_GE(furniture_in(room), 40U);
}

TEST(RoomLimits, TheLargestRoomAtTheFarthestPlace) {
  const double from = limits::kCoordinate - limits::kRoomSize;
  Room room = rectangular_room("r", 1, 1, {{from + 5, from}, {from, from + 5}});
  room.outline = rectangle(from, from, limits::kRoomSize, limits::kRoomSize);
  room.height = limits::kRoomSize;
  EXPECT_EQ(furniture_in(room), 80U);
}

}  // namespace
}  // namespace furnish::test
