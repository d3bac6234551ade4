#include "geometry/rect.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

Database great_hall() {
  return database_from(R"("room_types": [{"id": "great_hall", "ceiling_density": 0.2, "zones": [
      {"tags": ["dais"], "area": [20, 50], "count": 1, "at": "far"},
      {"tags": ["feast"], "area": [40, 90], "fill": 0.2},
      {"tags": ["hearthside"], "area": [12, 25], "at": "side", "weight": 0.5}]}],
    "parts": [{"id": "dais", "tags": ["dais"], "system_tags": ["center"], "at_least": {"zone": 1}, "limit": {"zone": 1}, BOX(1, 1, 1)},
              {"id": "feast", "tags": ["feast"], "system_tags": ["floor"], BOX(1, 0.8, 1)},
              {"id": "hearthside", "tags": ["hearthside"], "system_tags": ["wall"], "limit": {"zone": 2}, BOX(0.6, 1, 0.4)},
              {"id": "lamp", "tags": ["great_hall"], "system_tags": ["ceiling"], "limit": {"zone": 1}, BOX(0.2, 0.2, 0.2)},
              {"id": "bell", "tags": ["great_hall"], "system_tags": ["ceiling"], "layer": "air", "limit": {"room": 1}, BOX(0.2, 0.2, 0.2)}])");
}

Room hall_of(Polygon outline, Vec2 door) {
  Room room = rectangular_room("hall", 1, 1, {door});
  room.outline = std::move(outline);
  return room;
}

std::vector<Zone> zones_tagged(const FurnishedRoom& room, const std::string& tag) {
  std::vector<Zone> found = room.room.zones;
  std::erase_if(found, [&](const Zone& zone) { return zone.tags != Tags{tag}; });
  return found;
}

std::size_t count_within(const Scene& scene, const FurnishedRoom& room, const std::string& part, const Zone& zone) {
  std::vector<Entity> entities = all_of_part(scene, room, part);
  std::erase_if(entities, [&](const Entity& entity) { return !contains(zone.outline, place_of(entity)); });
  return entities.size();
}

TEST(Zones, HaveTheirAreasPlacesCountsAndParts) {
  const Database database = great_hall();
  const Scene scene = furnished(database, hall_of(rectangle(0, 0, 24, 30), {12, 0}), 12);
  std::size_t hearthsides = 0;
  for (const FurnishedRoom& room : scene.rooms) {
    ASSERT_EQ(zones_tagged(room, "dais").size(), 1U);
    EXPECT_LT(length(centroid_of(zones_tagged(room, "dais")[0].outline) - Vec2{12, 27.5}), 1);
    for (const ZoneType& type : database.room_types[0].zones) {
      std::size_t within = 0;
      for (const Zone& zone : zones_tagged(room, type.tags[0])) {
        EXPECT_TRUE(type.area.holds(area_of(zone.outline))) << area_of(zone.outline);
        within += count_within(scene, room, type.tags[0], zone);
        EXPECT_EQ(count_within(scene, room, "lamp", zone), 1U);
      }
      EXPECT_EQ(within, all_of_part(scene, room, type.tags[0]).size());
    }
    for (const Zone& zone : zones_tagged(room, "feast"))
      EXPECT_NEAR(count_within(scene, room, "feast", zone), 0.2 * area_of(zone.outline), 1);
    for (const Zone& zone : zones_tagged(room, "hearthside"))
      hearthsides += count_within(scene, room, "hearthside", zone) == 2 ? 1 : 0;
    EXPECT_EQ(all_of_part(scene, room, "bell").size(), 1U);
  }
  EXPECT_GT(hearthsides, 12U);
  EXPECT_TRUE(scene.unmet.empty());
}

TEST(Zones, FollowTheWingsOfAnLWithLanesBetween) {
  const Scene scene =
      furnished(great_hall(), hall_of({{0, 0}, {28, 0}, {28, 12}, {12, 12}, {12, 30}, {0, 30}}, {6, 0}), 8);
  for (const FurnishedRoom& room : scene.rooms) {
    const std::vector<Zone> feasts = zones_tagged(room, "feast");
    double zoned = 0;
    for (const Zone& zone : room.room.zones) {
      EXPECT_NEAR(area_of(zone.outline), extent_of(zone.outline).size().x * extent_of(zone.outline).size().z, 0.01);
      zoned += area_of(zone.outline);
    }
    EXPECT_GT(zoned, 0.6 * area_of(room.room.outline));
    for (std::size_t i = 1; i < feasts.size(); ++i) {
      EXPECT_GE(distance(rect_round(feasts[i].outline, {0, 1}), rect_round(feasts[i - 1].outline, {0, 1})), 0.9);
    }
  }
}

TEST(Zones, MakeANaveBetweenColonnades) {
  Room room = hall_of(rectangle(0, 0, 12, 20), {6, 0});
  for (const double x : {2.5, 9.5}) {
    for (int row = 1; row < 7; ++row) room.holes.push_back({circle({x, 2.2 * row}, 0.25, 8)});
  }
  for (const FurnishedRoom& hall : furnished(great_hall(), room, 5).rooms) {
    ASSERT_FALSE(zones_tagged(hall, "feast").empty());
    for (const Zone& zone : zones_tagged(hall, "feast")) {
      EXPECT_GE(extent_of(zone.outline).min.x, 2.49);
      EXPECT_LE(extent_of(zone.outline).max.x, 9.51);
    }
    EXPECT_GE(zones_tagged(hall, "hearthside").size(), 2U);
  }
}

TEST(Zones, DressAHallOfFiveThousandSquareMetresThroughout) {
  const Scene scene = furnished(great_hall(), hall_of(rectangle(0, 0, 100, 50), {50, 0}));
  std::set<std::pair<int, int>> dressed;
  for (const Entity& entity : scene.rooms[0].entities) {
    if (entity.mount == Mount::kFloor) dressed.emplace(place_of(entity).x / 10, place_of(entity).z / 10);
  }
  EXPECT_EQ(dressed.size(), 50U);
}

TEST(Zones, ThoseOfTheLayoutReplaceThoseOfTheType) {
  Room room = hall_of(rectangle(0, 0, 20, 20), {10, 0});
  room.zones = {{{{2, 8}, {12, 8}, {2, 18}}, {"feast"}}};
  const Scene scene = furnished(great_hall(), room);
  ASSERT_EQ(scene.rooms[0].room.zones, room.zones);
  EXPECT_GE(count_within(scene, scene.rooms[0], "feast", room.zones[0]), 10U);
  EXPECT_EQ(count_within(scene, scene.rooms[0], "feast", room.zones[0]), all_of_part(scene, "feast").size());
  EXPECT_EQ(all_of_part(scene, "lamp").size(), 2U) << "the floor outside it counts as one more zone";
}

TEST(Zones, ThePlanFindsAPartThatOnlyAZoneAsksFor) {
  Database database = great_hall();
  database.parts[0].at_least = {.dungeon = 1};
  const Scene scene = furnished(database, hall_of(rectangle(0, 0, 20, 20), {10, 0}));
  EXPECT_TRUE(scene.unmet.empty());
  EXPECT_EQ(count_within(scene, scene.rooms[0], "dais", zones_tagged(scene.rooms[0], "dais").at(0)), 1U);
}

TEST(Zones, WhatTheFloorOutsideThemCannotHoldIsUnmetAndNotHeapedOnThem) {
  Room room = rectangular_room("r", 12, 8);
  room.zones = {{.outline = rectangle(0, 0, 11.5, 8)}};
  const Scene scene = furnished(database_from(R"("settings": {"fill": 0}, "parts": [
    {"id": "chest", "system_tags": ["floor"], "at_least": {"zone": 1}, BOX(1, 1, 1)}])"),
                                room);
  EXPECT_EQ(all_of_part(scene, "chest").size(), 1U);
  ASSERT_EQ(scene.unmet.size(), 1U);
  EXPECT_EQ(scene.unmet[0].placed, 0);
}

}  // namespace
}  // namespace furnish::test
