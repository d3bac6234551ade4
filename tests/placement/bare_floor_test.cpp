// What a composed room leaves bare gets one more turn.

#include "inspection/audit/statistics.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

/// A group that is seldom drawn of itself.
Database rare_tables(const std::string& route_width, const std::string& weight) {
  return database_from(R"("settings": {"route_width": )" + route_width + R"(}, "parts": [
    {"id": "table", BOX(1.5, 0.8, 1.5)},
    {"id": "boulder", "system_tags": ["major", "corner"], "limit": {"room": 1}, BOX(1, 1, 1)},
    {"id": "place", "system_tags": ["floor"], "margin": 0.5, "limit": {"zone": 20}, "frequency": 1, "weight": )" +
                       weight + R"(,
     "locations": [{"part": "table", "mount": "floor", "position": [0, 0, 0], "required": true}]}])");
}

TEST(BareFloor, AWideCircleGetsAGroupThatLostItsRoll) {
  const Room room = rectangular_room("r", 9, 9, {{4.5, 0}, {4.5, 9}});
  EXPECT_EQ(rooms_with(furnished(rare_tables("1", "1"), room, 30), "table"), 1);
  EXPECT_LT(rooms_with(furnished(rare_tables("0", "1"), room, 30), "table"), 0.1);
  EXPECT_EQ(rooms_with(furnished(rare_tables("1", "0"), room, 30), "table"), 0);
}

TEST(BareFloor, AZoneThatHasSpentItsFillDrawsOnTheRooms) {
  Room room = rectangular_room("r", 10, 10, {{5, 0}});
  room.zones = {{.outline = room.outline, .settings = {.fill = 0.005}}};
  const Scene scene = furnished(rare_tables("1", "1"), room, 10);
  ASSERT_EQ(rooms_with(scene, "boulder"), 1);
  EXPECT_EQ(rooms_with(scene, "table"), 1);
}

TEST(BareFloor, OnlyAGreatHallIsBroughtUpToAnEighthOfItsFloor) {
  const Scene hall = furnished(rare_tables("1", "1"), rectangular_room("r", 7, 24, {{3.5, 0}}), 10);
  for (const FurnishedRoom& room : hall.rooms) {
    EXPECT_GE(floor_cover(hall, room), 0.125) << room.room.id;
    EXPECT_LE(floor_cover(hall, room), 0.15) << room.room.id;
  }
  EXPECT_LT(rooms_with(furnished(rare_tables("1", "1"), rectangular_room("r", 7, 18, {{3.5, 0}}), 30), "table"), 0.1);
}

}  // namespace
}  // namespace furnish::test
