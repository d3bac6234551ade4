// A room composed from its entrance: what is in view and what is not, the ways between doors, and the type's focus.

#include "geometry/rect.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

Room bent_room() {
  Room room = rectangular_room("r", 1, 1, {{2, 0}});
  room.outline = {{0, 0}, {4, 0}, {4, 6}, {10, 6}, {10, 10}, {0, 10}};
  return room;
}

bool is_round_the_bend(Vec2 p) { return segments_meet({{2, 0}, p}, {{4, 0}, {4, 6}}); }

TEST(Focus, WhatIsSeenStaysInView) {
  const Scene scene = furnished(database_from(R"("settings": {"fill": 0.5}, "parts": [
    {"id": "idol", "system_tags": ["major", "floor"], "limit": {"room": 1}, "rules": [{"rule": "seen"}], BOX(0.6, 2, 0.6)},
    {"id": "screen", "system_tags": ["floor"], BOX(0.5, 2, 0.5)}])"),
                                bent_room(), 30);
  ASSERT_GT(all_of_part(scene, "screen").size(), 30U * 20);
  for (const FurnishedRoom& room : scene.rooms) {
    const Segment view{{2, 0}, place_of(all_of_part(scene, room, "idol").at(0))};
    EXPECT_FALSE(is_round_the_bend(view.b));
    for (const Entity& screen : all_of_part(scene, room, "screen"))
      EXPECT_GT(length(nearest_on(view, place_of(screen)) - place_of(screen)), 0.25);
  }
}

TEST(Focus, WhatIsHiddenIsBehindWallsOrPartsOfItsStage) {
  const auto with_screen = [](const std::string& stage, const Room& room) {
    return furnished(
        database_from(R"("parts": [
      {"id": "purse", "stage": "gameplay", "system_tags": ["floor"], "limit": {"room": 1}, "rules": [{"rule": "hidden"}], BOX(0.2, 0.2, 0.2)},
      {"id": "screen", "stage": ")" +
                      stage + R"(", "system_tags": ["major", "center"], "limit": {"room": 1}, BOX(2, 2, 2)}])"),
        room, 30);
  };
  const Scene bent = with_screen("decor", bent_room());
  ASSERT_EQ(rooms_with(bent, "purse"), 1);
  for (const Entity& purse : all_of_part(bent, "purse")) EXPECT_TRUE(is_round_the_bend(place_of(purse)));

  const Room plain = rectangular_room("r", 8, 8, {{4, 0}});
  EXPECT_EQ(rooms_with(with_screen("decor", plain), "purse"), 0);
  const Scene screened = with_screen("gameplay", plain);
  ASSERT_EQ(rooms_with(screened, "purse"), 1);
  for (const Entity& purse : all_of_part(screened, "purse"))
    EXPECT_TRUE(segments_meet({{4, 0}, place_of(purse)}, {{3, 3}, {5, 3}}));
}

TEST(Focus, ARingStandsEvenlyRoundItsTargetAndFacesIt) {
  const Scene scene = furnished(database_from(R"("parts": [
    {"id": "fire", "system_tags": ["major", "center"], "limit": {"room": 1}, BOX(1, 0.5, 1)},
    {"id": "stool", "system_tags": ["floor"], "rules": [{"rule": "ring", "target": "fire", "count": 5, "distance": 1}], BOX(0.4, 0.4, 0.4)}])"),
                                rectangular_room("r", 9, 9, {{4, 0}}));
  const std::vector<Entity> stools = all_of_part(scene, "stool");
  ASSERT_EQ(stools.size(), 5U);
  for (std::size_t i = 0; i < stools.size(); ++i) {
    const Vec2 inward = Vec2{4.5, 4.5} - place_of(stools[i]);
    EXPECT_NEAR(length(inward), 1.9, 0.02);
    EXPECT_NEAR(length(place_of(stools[(i + 1) % 5]) - place_of(stools[i])), 1.1756 * length(inward), 1e-3);
    EXPECT_GT(dot(plan_of(rotate(stools[i].transform.rotation, {0, 0, 1})), normalized(inward)), 0.9999);
  }
}

TEST(Focus, TheWayBetweenDoorsStaysBareButForWhatIsLaidAlongIt) {
  const Scene scene = furnished(database_from(R"("settings": {"route_width": 1.5, "fill": 0.4}, "parts": [
    {"id": "crate", "system_tags": ["floor"], BOX(0.5, 0.5, 0.5)},
    {"id": "runner", "system_tags": ["floor"], "layer": "rug", "rules": [{"rule": "spaced", "target": "@route", "distance": 1}], BOX(1, 0.01, 1)}])"),
                                rectangular_room("r", 8, 10, {{4, 0}, {4, 10}}), 5);
  ASSERT_GT(all_of_part(scene, "crate").size(), 300U);
  for (const Entity& crate : all_of_part(scene, "crate")) EXPECT_GE(std::abs(place_of(crate).x - 4), 0.999);
  ASSERT_GE(all_of_part(scene, "runner").size(), 5U * 9);
  for (const Entity& runner : all_of_part(scene, "runner")) EXPECT_NEAR(place_of(runner).x, 4, 1e-3);
}

TEST(Focus, NothingTallOrBroadCrowdsADoorWhereThereAreRoutes) {
  const auto nearest_to_the_door = [](const std::string& route_width, const std::string& size) {
    const Scene scene = furnished(database_from(R"("settings": {"fill": 0.5, "route_width": )" + route_width + R"(},
      "parts": [{"id": "thing", "system_tags": ["floor", "wall"], BOX()" +
                                                size + ")}]"),
                                  rectangular_room("r", 5, 5, {{2.5, 0}}), 40);
    const Rect zone{{2.5, 0.5}, {0, 1}, {Door{}.width / 2, 0.5}};
    const Vec2 half = plan_of(scene.part(0).bounds.size()) * 0.5;
    double nearest = 9;
    for (const Entity& thing : all_of_part(scene, "thing"))
      nearest = std::min(nearest, separation(zone, Rect{place_of(thing), {0, 1}, half}));
    return nearest;
  };
  for (const char* size : {"0.4, 1, 0.4", "0.8, 0.1, 0.8"}) {
    EXPECT_LT(nearest_to_the_door("0", size), 0.1) << size;
    EXPECT_GT(nearest_to_the_door("1.6", size), 0.199) << size;
  }
}

TEST(Focus, NoVineHangsBeforeABannerWhereThereAreRoutes) {
  const auto vines_before_it = [](const std::string& route_width) {
    const Scene scene = furnished(database_from(R"("settings": {"route_width": )" + route_width + R"(},
      "parts": [{"id": "banner", "system_tags": ["major", "mounted"], "limit": {"room": 1}, "height": 1.9,
                 "rules": [{"rule": "opposite"}], BOX(2, 1, 0.1)}],
      "vegetation": [{"id": "vine", "surfaces": ["ceiling"], "density": 20, BOX(0.1, 1, 0.1)}])"),
                                  rectangular_room("r", 6, 6, {{3, 0}}));
    return std::ranges::count_if(scene.rooms[0].vegetation.at(0).instances, [](const Transform& vine) {
      return std::abs(vine.position.x - 3) < 1 && vine.position.z > 5.25;
    });
  };
  EXPECT_GT(vines_before_it("0"), 10);
  EXPECT_EQ(vines_before_it("1"), 0);
}

TEST(Focus, FurnitureSpreadsOverTheWallsWhereThereAreRoutes) {
  const auto mean_distance = [](const std::string& route_width) {
    const Scene scene = furnished(database_from(R"("settings": {"route_width": )" + route_width + R"(},
      "parts": [{"id": "press", "system_tags": ["wall"], "limit": {"room": 2}, BOX(1, 1, 0.6)}])"),
                                  rectangular_room("r", 4, 4, {{2, 0}}), 200);
    double sum = 0;
    for (const FurnishedRoom& room : scene.rooms)
      sum += length(place_of(room.entities.at(0)) - place_of(room.entities.at(1)));
    return sum / 200;
  };
  EXPECT_GT(mean_distance("1"), mean_distance("0") + 0.5);
}

TEST(Focus, APictureHangsOverTheMiddleOfFurnitureWhereThereAreRoutes) {
  const auto centred_over_the_sofa = [](const std::string& route_width) {
    Room room = rectangular_room("r", 8, 4, {{4, 0}});
    room.pinned = {{.part = "sofa", .transform = {.position = {2.5, 0, 3.6}}}};
    const Scene scene = furnished(database_from(R"("settings": {"route_width": )" + route_width + R"(}, "parts": [
      {"id": "sofa", BOX(2, 0.8, 0.7)}, {"id": "picture", "system_tags": ["mounted"], "limit": {"room": 1}, BOX(1, 0.6, 0.05)}])"),
                                  room, 40);
    std::vector<Entity> pictures = all_of_part(scene, "picture");
    std::erase_if(pictures, [](const Entity& picture) { return place_of(picture).z < 3.9; });
    EXPECT_GT(pictures.size(), 10U);
    return std::all_of(pictures.begin(), pictures.end(),
                       [](const Entity& picture) { return std::abs(place_of(picture).x - 2.5) < 1e-3; });
  };
  EXPECT_FALSE(centred_over_the_sofa("0"));
  EXPECT_TRUE(centred_over_the_sofa("1"));
}

TEST(Focus, NothingHangsBehindAColumnOrAWardrobeWhereThereAreRoutes) {
  const auto pictures_behind = [](const std::string& route_width, double x) {
    Room room = rectangular_room("r", 6, 4, {{3, 0}});
    room.holes = {{rectangle(1.2, 3.2, 0.6, 0.4)}};
    room.pinned = {{.part = "wardrobe", .transform = {.position = {4.5, 0, 3.4}}}};
    const Scene scene =
        furnished(database_from(R"("settings": {"wall_density": 1, "route_width": )" + route_width + R"(},
      "parts": [{"id": "picture", "system_tags": ["mounted"], "height": [1.4, 1.4], BOX(0.4, 0.4, 0.05)},
        {"id": "wardrobe", BOX(1, 2, 0.5)}])"),
                  room, 40);
    const std::vector<Entity> pictures = all_of_part(scene, "picture");
    EXPECT_GT(pictures.size(), 200U);
    return std::count_if(pictures.begin(), pictures.end(),
                         [&](const Entity& each) { return length(place_of(each) - Vec2{x, 4}) < 0.29; });
  };
  for (const double x : {1.5, 4.5}) {
    EXPECT_GT(pictures_behind("0", x), 0) << x;
    EXPECT_EQ(pictures_behind("1", x), 0) << x;
  }
}

TEST(Focus, GameplayLeavesItTheFarWallWhereThereAreRoutes) {
  const auto altars_in_place = [](const std::string& route_width) {
    const Scene scene = furnished(database_from(R"("settings": {"route_width": )" + route_width + R"(},
      "room_types": [{"id": "chapel", "focus": ["altar"]}], "parts": [
      {"id": "altar", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(2, 1, 0.6)},
      {"id": "chest", "stage": "gameplay", "system_tags": ["common", "wall"], "at_least": {"room": 1},
       "limit": {"room": 1}, BOX(0.8, 0.6, 0.5)}])"),
                                  rectangular_room("r", 5, 5, {{2.5, 0}}), 40);
    EXPECT_EQ(rooms_with(scene, "chest"), 1);
    const std::vector<Entity> altars = all_of_part(scene, "altar");
    return std::count_if(altars.begin(), altars.end(),
                         [](const Entity& altar) { return length(place_of(altar) - Vec2{2.5, 4.7}) < 0.05; });
  };
  EXPECT_LT(altars_in_place("0"), 38);
  EXPECT_EQ(altars_in_place("1"), 40);
}

TEST(Focus, OnlyMossGrowsOnARoute) {
  const auto plants_on_the_way = [](const std::string& height) {
    const Scene scene = furnished(database_from(R"("settings": {"route_width": 1},
      "vegetation": [{"id": "green", "density": 10, BOX(0.1, )" +
                                                height + ", 0.1)}]"),
                                  rectangular_room("r", 6, 8, {{3, 0}, {3, 8}}));
    const std::vector<Transform>& all = scene.rooms[0].vegetation.at(0).instances;
    return std::count_if(all.begin(), all.end(), [](Transform each) { return std::abs(each.position.x - 3) < 0.5; });
  };
  EXPECT_GT(plants_on_the_way("0.05"), 40);
  EXPECT_EQ(plants_on_the_way("0.3"), 0);
}

/// An altar against the middle of the far wall, at x = 9, in a hall that lanes run through.
Scene nave_with(const std::string& part) {
  return furnished(database_from(R"("room_types": [{"id": "nave", "focus": ["altar"], "fill": 0.9,
      "zones": [{"tags": ["bay"], "area": [30, 70]}]}],
    "parts": [{"id": "altar", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(2, 1, 1)},
              {"id": "rug", "tags": ["bay"], "system_tags": ["floor"], "layer": "rug", "limit": {"zone": 1}, BOX(1, 0.01, 1)},)" +
                                 part + "]"),
                   rectangular_room("r", 18, 14, {{3, 0}, {18, 7}}), 8);
}

void expect_mirrored_about_the_altar(const Scene& scene, const std::string& part, std::size_t least) {
  for (const FurnishedRoom& room : scene.rooms) {
    ASSERT_GT(room.room.zones.size(), 1U);
    ASSERT_EQ(all_of_part(scene, room, "altar").size(), 1U);
    EXPECT_NEAR(place_of(all_of_part(scene, room, "altar")[0]).x, 9, 1e-3);
    const std::vector<Entity> all = all_of_part(scene, room, part);
    EXPECT_GE(all.size(), least);
    for (const Entity& one : all) {
      const auto is_image = [&](const Entity& other) {
        return length(place_of(other) - Vec2{18 - place_of(one).x, place_of(one).z}) < 1e-3 &&
               (yaw_of(one) + yaw_of(other)) % 360 == 0;
      };
      EXPECT_EQ(std::count_if(all.begin(), all.end(), is_image), 1) << one.id;
    }
  }
}

TEST(Focus, FlankingTheMiddleMirrorsAPartAboutIt) {
  for (const std::string position : {"wall", "corner", "floor", "mounted"}) {
    SCOPED_TRACE(position);
    expect_mirrored_about_the_altar(
        nave_with(R"({"id": "saint", "tags": ["nave"], "limit": {"room": 5}, "system_tags": [")" + position +
                  R"("], "rules": [{"rule": "flank", "target": "@middle"}], BOX(0.6, 1, 0.4)})"),
        "saint", 2);
  }
}

TEST(Focus, RowsBeforeItMirrorEachOtherAcrossTheLanes) {
  expect_mirrored_about_the_altar(nave_with(R"({"id": "pew", "tags": ["nave"], "system_tags": ["major", "floor"],
    "rules": [{"rule": "grid", "distance": 1.5, "gap": [0.02, 0.6], "aisle": 1.4}, {"rule": "face", "target": "altar"}],
    BOX(1.5, 1, 0.5)})"),
                                  "pew", 48);
}

TEST(Focus, RowsPartForASideDoorOnlyWhereThatCostsFewOfThem) {
  const auto bar_the_side_door = [](const std::string& depth) {
    const Scene scene = nave_with(R"({"id": "pew", "tags": ["nave"], "system_tags": ["major", "floor"], "rules": [
      {"rule": "grid", "distance": 1.5, "gap": 0.02, "aisle": 1.4}, {"rule": "face", "target": "altar"}], BOX(1.5, 1, )" +
                                  depth + ")}");
    const std::vector<Entity> pews = all_of_part(scene, "pew");
    EXPECT_FALSE(pews.empty());
    return std::any_of(pews.begin(), pews.end(),
                       [&](const Entity& pew) { return std::abs(place_of(pew).z - 7) < std::stod(depth) / 2 + 0.5; });
  };
  EXPECT_FALSE(bar_the_side_door("0.5"));
  EXPECT_TRUE(bar_the_side_door("2.8"));
}

TEST(Focus, ARowOfPewsThatCannotBeginAtTheAisleIsLeftOutWhole) {
  Room room = rectangular_room("r", 12, 14, {{6, 0}});
  room.keep_out = {rectangle(4, 5, 1, 2)};
  const Scene scene =
      furnished(database_from(R"("room_types": [{"id": "nave", "focus": ["altar"], "fill": 0.9}], "parts": [
    {"id": "altar", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(2, 1, 1)},
    {"id": "pew", "tags": ["nave"], "system_tags": ["major", "floor"], BOX(1.5, 1, 0.5), "rules": [
      {"rule": "grid", "distance": 1.5, "gap": [0.02, 0.6], "aisle": 1.4}, {"rule": "face", "target": "altar"}]}])"),
                room, 1);
  const std::vector<Entity> pews = all_of_part(scene, "pew");
  EXPECT_TRUE(std::any_of(pews.begin(), pews.end(), [](const Entity& pew) { return place_of(pew).x > 8.5; }));
  for (const Entity& pew : pews) EXPECT_GT(std::abs(place_of(pew).z - 6), 1.2) << pew.id;
}

TEST(Focus, AGroupInRowsHasTheAisleAtItsRightOnBothSides) {
  const Scene scene = nave_with(R"({"id": "post", "tags": ["nave"], "system_tags": ["major", "floor"],
    "rules": [{"rule": "grid", "distance": 1.5, "gap": [40, 2], "aisle": 3}, {"rule": "face", "target": "altar"}],
    "locations": [{"part": "guard", "mount": "floor", "position": [0, 0, 0], "yaw": 90, "required": true}]},
    {"id": "guard", BOX(0.6, 2, 0.4)})");
  expect_mirrored_about_the_altar(scene, "guard", 4);
  for (const Entity& guard : all_of_part(scene, "guard"))
    EXPECT_NEAR(rotate(guard.transform.rotation, {0, 0, 1}).x, place_of(guard).x < 9 ? 1 : -1, 1e-3);
}

TEST(Focus, RowsReachAcrossTheFloorAndDifferInKind) {
  const Scene scene = nave_with(R"({"id": "bay", "tags": ["nave"], "system_tags": ["major", "floor"],
    "rules": [{"rule": "grid", "distance": 1.5, "gap": 1.3, "aisle": 2}, {"rule": "face", "target": "altar"}],
    "locations": [{"tags": ["goods"], "mount": "floor", "position": [0, 0, 0], "required": true}]},
    {"id": "cask", "tags": ["goods"], BOX(1, 1, 1)}, {"id": "rack", "tags": ["goods"], BOX(2, 1, 1)},
    {"id": "rarity", "tags": ["goods"], "weight": 100, "limit": {"room": 1}, BOX(1, 1, 1)})");
  expect_mirrored_about_the_altar(scene, "bay", 12);
  for (const Entity& bay : all_of_part(scene, "bay"))
    EXPECT_GE(std::abs(place_of(bay).z - 7), 1) << "the side door's way";
  EXPECT_TRUE(all_of_part(scene, "rarity").empty()) << "one that has a limit could not fill a row";
  int mixed = 0;
  for (const FurnishedRoom& room : scene.rooms) {
    Extent reached{{9, 7}, {9, 7}};
    for (const Entity& bay : all_of_part(scene, room, "bay")) reached.include(place_of(bay));
    EXPECT_LT(reached.min.x, 3.6);
    EXPECT_LT(reached.min.z, 3);
    mixed += all_of_part(scene, room, "cask").empty() || all_of_part(scene, room, "rack").empty() ? 0 : 1;
  }
  EXPECT_GE(mixed, 5);
}

TEST(Focus, WhatLinesTheWallsKeepsItsStepAcrossTheLanes) {
  const Scene scene = nave_with(R"({"id": "bust", "tags": ["nave"], "system_tags": ["major", "wall"],
    "rules": [{"rule": "spaced", "distance": 1}], BOX(0.4, 1, 0.4)})");
  std::vector<Entity> busts = all_of_part(scene, "bust");
  std::erase_if(busts, [](const Entity& bust) { return place_of(bust).x > 0.3 || std::abs(place_of(bust).z - 7) > 5; });
  EXPECT_EQ(busts.size(), 10 * scene.rooms.size());
}

TEST(Focus, AnyThatFitsTheFarWallGoesBeforeOneThatFitsOnlyASideWall) {
  const Scene scene = furnished(database_from(R"("room_types": [{"id": "chapel", "focus": ["altar"]}], "parts": [
    {"id": "wide", "tags": ["altar"], "weight": 5, "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(5, 1, 0.6)},
    {"id": "narrow", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(2, 1, 0.6)}])"),
                                rectangular_room("r", 4, 10, {{2, 0}}), 20);
  EXPECT_EQ(rooms_with(scene, "narrow"), 1);
}

TEST(Focus, APairBesideADoorIsMirroredAboutTheDoor) {
  const Scene scene = furnished(database_from(R"("room_types": [{"id": "porch", "focus": ["guard"]}], "parts": [
    {"id": "guard", "tags": ["guard"], "system_tags": ["wall"], "rules": [{"rule": "flank", "target": "@door"}], BOX(0.6, 2, 0.6)},
    {"id": "urn", "tags": ["porch"], "system_tags": ["floor"], "limit": {"room": 2},
     "rules": [{"rule": "flank", "target": "@middle"}], BOX(0.3, 0.5, 0.3)}])"),
                                rectangular_room("r", 8, 8, {{4, 0}}), 10);
  for (const FurnishedRoom& room : scene.rooms) {
    const std::vector<Entity> urns = all_of_part(scene, room, "urn");
    ASSERT_EQ(urns.size(), 2U);
    EXPECT_NEAR(place_of(urns[0]).x + place_of(urns[1]).x, 8, 1e-3);
  }
}

TEST(Focus, IsLeftOutRatherThanHiddenByColumnsWhereThereAreRoutes) {
  Room room = rectangular_room("r", 5, 5, {{2.5, 0}});
  for (const double z : {1.0, 2.3, 3.6}) {
    for (const double x : {1.0, 2.3, 3.6}) room.holes.push_back({rectangle(x, z, 0.4, 0.4)});
  }
  const auto altars = [&](const std::string& route_width) {
    return all_of_part(furnished(database_from(R"("settings": {"route_width": )" + route_width + R"(},
      "room_types": [{"id": "chapel", "focus": ["altar"]}], "parts": [{"id": "altar", "tags": ["altar"],
       "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(3.4, 1, 0.3)}])"),
                                 room),
                       "altar")
        .size();
  };
  EXPECT_EQ(altars("0"), 1U);
  EXPECT_EQ(altars("0.5"), 0U);
}

TEST(Focus, TakesTheEndOfAGreatHallThatIsEnteredFromItsSide) {
  const Database database = database_from(R"("room_types": [{"id": "chapel", "focus": ["altar"]}], "parts": [
    {"id": "altar", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(1, 1, 1)}])");
  const auto altar_in = [&](double width, double depth) {
    return place_of(all_of_part(furnished(database, rectangular_room("r", width, depth, {{4, 0}})), "altar").at(0));
  };
  EXPECT_LT(length(altar_in(22, 9) - Vec2{21.5, 4.5}), 0.05);
  EXPECT_LT(length(altar_in(22, 16) - Vec2{11, 15.5}), 0.05);
  EXPECT_LT(length(altar_in(12, 5) - Vec2{6, 4.5}), 0.05);
}

TEST(Focus, ARoundRoomHasATagThatAnOctagonLacks) {
  const Database database =
      database_from(R"("parts": [{"id": "well", "system_tags": ["center"], "requires": ["@round"], BOX(1, 1, 1)}])");
  for (const auto& [sides, is_round] : {std::pair(8, false), std::pair(12, true), std::pair(40, true)}) {
    Room room = rectangular_room("r", 8, 8);
    room.outline = circle({4, 4}, 4, sides);
    EXPECT_EQ(!all_of_part(furnished(database, room), "well").empty(), is_round) << sides;
  }
}

TEST(Focus, ANoteThatBringsOneGivesTheRoomItsType) {
  const Database database = database_from(
      R"("room_types": [{"id": "cell", "weight": 1e6, "focus": ["cot"]}, {"id": "chapel", "focus": ["altar"]}],
    "parts": [{"id": "cot", "tags": ["cot"], "system_tags": ["wall"], BOX(1, 0.5, 2)},
              {"id": "altar", "tags": ["altar", "chapel"], "words": ["altar"], "weight": 0, "system_tags": ["wall"],
               BOX(1, 1, 1)}])");
  Room room = rectangular_room("r", 6, 6, {{3, 0}});
  room.notes = {"A draught."};
  EXPECT_EQ(furnished(database, room).rooms[0].room.tags, Tags{"cell"});
  room.notes = {"A cracked altar."};
  const Scene scene = furnished(database, room);
  EXPECT_EQ(scene.rooms[0].room.tags, Tags{"chapel"});
  EXPECT_TRUE(all_of_part(scene, "cot").empty());
}

TEST(Focus, ANoteGivesNoTypeThatTheNeighboursRuleOut) {
  const Database database = database_from(R"("room_types": [{"id": "cell"}, {"id": "inn", "weight": 0},
      {"id": "chapel", "weight": 1e-6, "away": ["inn"]}],
    "parts": [{"id": "altar", "tags": ["chapel"], "words": ["altar"], "weight": 0, "system_tags": ["wall"], BOX(1, 1, 1)}])");
  Room noted = rectangular_room("noted", 6, 6, {{6, 3}}), next = rectangular_room("next", 6, 6, {{6, 3}});
  noted.notes = {"An altar."};
  next.outline = rectangle(6, 0, 6, 6);
  for (const auto& [neighbour, type] : {std::pair("cell", "chapel"), std::pair("inn", "cell")}) {
    next.tags = {neighbour};
    EXPECT_EQ(generate(PreparedDatabase(database), layout_of({noted, next})).rooms[0].room.tags, Tags{type});
  }
}

TEST(Focus, OneThatANoteBringsTakesAPlaceOfHonourToo) {
  Room room = rectangular_room("r", 8, 10, {{4, 0}, {4, 10}, {0, 5}});
  room.notes = {"A throne."};
  const Scene scene = furnished(database_from(R"("room_types": [{"id": "court", "focus": ["seat"]}], "parts": [
    {"id": "throne", "tags": ["seat"], "words": ["throne"], "system_tags": ["wall"],
     "rules": [{"rule": "opposite", "optional": true}], BOX(1, 1, 0.6)}])"),
                                room, 10);
  EXPECT_EQ(rooms_with(scene, "throne"), 1);
  for (const Entity& throne : all_of_part(scene, "throne")) EXPECT_LT(length(place_of(throne) - Vec2{7.7, 5}), 0.05);
}

TEST(Focus, TakesTheMiddleOfASideWallButNotBehindColumns) {
  const auto altars_on_the_far_wall = [](const std::vector<Hole>& columns) {
    Room room = rectangular_room("r", 8, 10, {{4, 0}, {4, 10}});
    room.holes = columns;
    const Scene scene = furnished(database_from(R"("room_types": [{"id": "chapel", "focus": ["altar"]}], "parts": [
      {"id": "altar", "tags": ["altar"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(1, 1, 0.6)}])"),
                                  room, 20);
    const std::vector<Entity> altars = all_of_part(scene, "altar");
    EXPECT_EQ(altars.size(), 20U);
    return std::count_if(altars.begin(), altars.end(), [](const Entity& altar) { return place_of(altar).z > 9; });
  };
  EXPECT_EQ(altars_on_the_far_wall({}), 0);
  std::vector<Hole> colonnade;
  for (const double x : {2.0, 5.6}) {
    for (const double z : {2.0, 4.0, 6.0, 8.0}) colonnade.push_back({rectangle(x, z, 0.4, 0.4)});
    EXPECT_EQ(altars_on_the_far_wall(colonnade), x == 2 ? 0 : 20) << "one colonnade leaves the other side free";
  }
}

TEST(Focus, ALastResortYieldsToAnotherTypesBest) {
  const auto type_with = [](const std::string& weight) {
    return furnished(
               database_from(
                   R"("room_types": [{"id": "chapel", "weight": 1e6, "focus": ["music"]}, {"id": "cell", "focus": ["cot"]}],
      "parts": [{"id": "organ", "tags": ["music"], "system_tags": ["wall"], BOX(6, 2, 1)},
                {"id": "drum", "tags": ["music"], "system_tags": ["wall"], "weight": )" +
                   weight + R"(, BOX(1, 1, 1)},
                {"id": "cot", "tags": ["cot"], "system_tags": ["wall"], BOX(1, 0.5, 2)}])"),
               rectangular_room("r", 5, 5, {{2, 0}}))
        .rooms[0]
        .room.tags;
  };
  EXPECT_EQ(type_with("0.2"), Tags{"chapel"});
  EXPECT_EQ(type_with("0.1"), Tags{"cell"});
}

TEST(Focus, ALastResortInTheMiddleGoesBeforeAWallOfNoHonour) {
  const Database database = database_from(R"("room_types": [{"id": "hall", "focus": ["heart"]}], "parts": [
    {"id": "statue", "tags": ["heart"], "system_tags": ["wall"], "rules": [{"rule": "opposite"}], BOX(0.8, 2, 0.8)},
    {"id": "font", "tags": ["heart"], "system_tags": ["center"], "weight": 0.01, BOX(0.8, 1, 0.8)}])");
  EXPECT_EQ(rooms_with(furnished(database, rectangular_room("r", 6, 6, {{3, 0}}), 10), "statue"), 1);
  const Room crossing = rectangular_room("r", 6, 6, {{3, 0}, {3, 6}, {0, 3}, {6, 3}});
  EXPECT_EQ(rooms_with(furnished(database, crossing, 10), "font"), 1);
}

TEST(Focus, ClutterGathersInCorners) {
  const auto share_in_corners = [](const std::string& gather) {
    const Scene scene = furnished(database_from(R"("settings": {"gather": )" + gather + R"(}, "parts": [
      {"id": "sack", "system_tags": ["floor"], "limit": {"room": 6}, BOX(0.2, 0.1, 0.2)}])"),
                                  rectangular_room("r", 7, 7), 40);
    std::vector<Entity> sacks = all_of_part(scene, "sack");
    std::erase_if(sacks, [](const Entity& sack) {
      return std::abs(place_of(sack).x - 3.5) < 2.3 || std::abs(place_of(sack).z - 3.5) < 2.3;
    });
    return static_cast<double>(sacks.size()) / 240;
  };
  EXPECT_LT(share_in_corners("0"), 0.2);
  EXPECT_GT(share_in_corners("1"), 0.7);
}

TEST(Focus, ARoomWhereItCannotStandTakesAnotherTypeAndKeepsItsGameplay) {
  const auto with_organ = [](const std::string& width, const Room& room) {
    return furnished(
        database_from(
            R"("room_types": [{"id": "chapel", "weight": 1000, "focus": ["music"]}, {"id": "cell", "weight": 0.01, "focus": ["cot"]}],
      "parts": [{"id": "organ", "tags": ["music"], "system_tags": ["wall"], BOX()" +
            width + R"(, 2, 1)},
                {"id": "cot", "tags": ["cot"], "system_tags": ["wall"], BOX(1, 0.5, 2)},
                {"id": "key", "stage": "gameplay", "system_tags": ["common", "corner"], "limit": {"room": 1}, BOX(0.1, 0.1, 0.1)}])"),
        room, 10);
  };
  Room room = rectangular_room("r", 5, 5, {{2, 0}});
  const Scene fitting = with_organ("3", room), too_wide = with_organ("6", room);
  EXPECT_EQ(all_of_part(fitting, "organ").size(), 10U);
  EXPECT_EQ(all_of_part(too_wide, "cot").size(), 10U);
  EXPECT_EQ(too_wide.rooms[0].room.tags, Tags{"cell"});
  EXPECT_EQ(too_wide.gameplay_checksum, fitting.gameplay_checksum);
  room.tags = {"chapel"};
  EXPECT_EQ(with_organ("6", room).rooms[0].room.tags, Tags{"chapel"}) << "the layout's word holds";
}

}  // namespace
}  // namespace furnish::test
