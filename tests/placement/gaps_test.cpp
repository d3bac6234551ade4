// What is left: gaps along the walls are found, and the floor before furniture stays free.

#include "geometry/rect.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

TEST(Gaps, ThePartFindsTheOneGapThatTakesIt) {
  Room room = rectangular_room("r", 8, 8);
  const auto line = [&](const char* part, double x, double z) {
    room.pinned.push_back({.part = part, .transform = {.position = {x, 0, z}}});
  };
  line("across", 4, 0.25);
  line("along", 0.25, 4);
  line("along", 7.75, 4);
  line("short", 2.2, 7.75);
  line("short", 6.7 + 1e-3, 7.75);
  const Scene scene = furnished(database_from(R"("settings": {"fill": 0.9}, "parts": [
    {"id": "across", BOX(7, 1, 0.5)}, {"id": "along", BOX(0.5, 1, 8)}, {"id": "short", BOX(3.4, 1, 0.5)},
    {"id": "chest", "system_tags": ["wall"], "limit": {"room": 1}, BOX(1, 1, 0.5)}])"),
                                room, 40);
  EXPECT_EQ(rooms_with(scene, "chest"), 1);
  for (const Entity& chest : all_of_part(scene, "chest")) EXPECT_LT(length(place_of(chest) - Vec2{4.45, 7.75}), 0.02);
}

TEST(Gaps, NothingStandsBeforeWallFurnitureWhereThereAreRoutes) {
  const auto boxed_in = [](const std::string& route_width) {
    const Scene scene = furnished(database_from(R"("settings": {"fill": 0.5, "route_width": )" + route_width + R"(},
      "parts": [{"id": "dresser", "system_tags": ["major", "wall"], "limit": {"room": 3}, BOX(1.2, 2, 0.5)},
        {"id": "barrel", "system_tags": ["floor", "wall"], BOX(0.4, 1, 0.4)}])"),
                                  rectangular_room("r", 6, 6, {{3, 0}}), 20);
    int count = 0;
    for (const FurnishedRoom& room : scene.rooms) {
      EXPECT_GT(all_of_part(scene, room, "barrel").size(), 10U);
      for (const Entity& dresser : all_of_part(scene, room, "dresser")) {
        const Vec2 ahead = plan_of(rotate(dresser.transform.rotation, {0, 0, 1}));
        const Rect before{place_of(dresser) + ahead * 0.55, ahead, {0.4, 0.29}};
        for (const Entity& barrel : all_of_part(scene, room, "barrel"))
          count += separation(before, Rect{place_of(barrel), {0, 1}, {0.2, 0.2}}) < 0 ? 1 : 0;
      }
    }
    return count;
  };
  EXPECT_GT(boxed_in("0"), 0);
  EXPECT_EQ(boxed_in("1"), 0);
}

TEST(Gaps, WhatIsNearATargetAtAWallSlidesToTheFreePlaceBesideIt) {
  Room room = rectangular_room("r", 8, 8);
  room.pinned = {{.part = "stove", .transform = {.position = {4, 0, 0.25}}},
                 {.part = "long", .transform = {.position = {1.75, 0, 0.25}}},
                 {.part = "short", .transform = {.position = {4.8, 0, 0.25}}},
                 {.part = "short", .transform = {.position = {5.92, 0, 0.25}}}};
  const Scene scene = furnished(database_from(R"("parts": [
    {"id": "stove", BOX(1, 1, 0.5)}, {"id": "long", BOX(3.5, 1, 0.5)}, {"id": "short", BOX(0.6, 1, 0.5)},
    {"id": "pail", "system_tags": ["wall"], "limit": {"room": 1}, BOX(0.4, 0.4, 0.4),
     "rules": [{"rule": "near", "target": "stove", "distance": 1}]}])"),
                                room, 40);
  EXPECT_GE(rooms_with(scene, "pail"), 0.95);
  for (const Entity& pail : all_of_part(scene, "pail")) EXPECT_LT(length(place_of(pail) - Vec2{5.36, 0.2}), 0.07);
}

TEST(Gaps, AClusterAtAWallIsTwoDeepAtMost) {
  const Scene scene = furnished(database_from(R"("parts": [{"id": "keg", "system_tags": ["wall"], "limit": {"room": 8},
    "rules": [{"rule": "cluster", "count": 8}], BOX(0.5, 0.5, 0.5)}])"),
                                rectangular_room("r", 12, 12), 30);
  double deepest = 0;
  for (const Entity& keg : all_of_part(scene, "keg")) {
    const Vec2 at = place_of(keg);
    deepest = std::max(deepest, std::min({at.x, at.z, 12 - at.x, 12 - at.z}));
  }
  EXPECT_GT(deepest, 0.7);
  EXPECT_LT(deepest, 1.2);
}

TEST(Gaps, WhatIsCentredOnItsTargetIsThereOrNowhere) {
  const Scene scene = furnished(database_from(R"("parts": [
    {"id": "well", "system_tags": ["major", "center"], "limit": {"room": 1}, BOX(1, 1, 1)},
    {"id": "bucket", "system_tags": ["floor"], "rules": [{"rule": "near", "target": "well", "distance": 0}], BOX(0.3, 0.3, 0.3)},
    {"id": "rug", "system_tags": ["floor"], "layer": "rug", "rules": [{"rule": "near", "target": "well", "distance": 0}], BOX(2, 0.01, 2)}])"),
                                rectangular_room("r", 9, 9, {{4, 0}}), 10);
  EXPECT_EQ(all_of_part(scene, "rug").size(), 10U);
  EXPECT_EQ(rooms_with(scene, "bucket"), 0);
}

}  // namespace
}  // namespace furnish::test
