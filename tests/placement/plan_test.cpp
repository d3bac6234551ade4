#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

Layout two_levels() {
  Layout layout;
  for (int i = 0; i < 12; ++i) {
    layout.rooms.push_back(rectangular_room("r" + std::to_string(i), 4 + i % 3, 5, {{2, 0}}));
    layout.rooms.back().level = i % 2;
  }
  return layout;
}

Database key_on_a_table() {
  Part table = once(box_part("table", {1.2, 0.8, 0.8}, {Position::kCenter})),
       key = box_part("key", {0.1, 0.02, 0.05}, {}, {"key"});
  table.stage = Stage::kGameplay;
  table.frequency = 1;
  table.look.locations = {top_of(table, {"key"})};
  key.limit.dungeon = key.at_least.dungeon = 1;
  return database_of({table, key, box_part("crate", {0.6, 0.6, 0.6}, {Position::kFloor})});
}

TEST(Plan, ThereIsExactlyOneKeyAndItsTableIsBroughtAlong) {
  std::set<std::string> places;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Scene scene = furnished(key_on_a_table(), two_levels(), {.seed = seed});
    const std::vector<Entity> keys = all_of_part(scene, "key");
    ASSERT_EQ(keys.size(), 1U);
    EXPECT_TRUE(keys[0].id.ends_with("/table/0/key/0"));
    EXPECT_TRUE(scene.unmet.empty());
    places.insert(keys[0].id);
  }
  EXPECT_GE(places.size(), 9U);
}

TEST(Plan, TheKeyIsNotLeftInASealedRoom) {
  Layout layout = two_levels();
  for (std::size_t room = 1; room < layout.rooms.size(); ++room) layout.rooms[room].doors.clear();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_EQ(all_of_part(furnished(key_on_a_table(), layout, {.seed = seed}), "key").at(0).id, "r0/table/0/key/0");
  }
}

TEST(Plan, ARoomsOwnSeedDoesNotMoveWhatThePlanPlaced) {
  Database database = key_on_a_table();
  database.parts[1].look.jitter = 100;
  database.parts[0].look.locations[0].count = {1, 6};
  Layout layout = two_levels();
  const Entity before = all_of_part(furnished(database, layout), "key").at(0);
  for (Room& room : layout.rooms) room.seed = 99;
  const Entity after = all_of_part(furnished(database, layout), "key").at(0);
  EXPECT_EQ(before.id, after.id);
  EXPECT_EQ(before.transform, after.transform);
}

TEST(Plan, WhatNoRoomCanHoldIsListed) {
  Database database = key_on_a_table();
  database.parts[0].stage = Stage::kDecor;
  database.parts.push_back(box_part("colossus", {9, 1, 9}, {Position::kFloor}));
  database.parts.back().at_least = {.room = 1, .level = 2};
  const Scene scene = furnished(database, two_levels());
  ASSERT_EQ(scene.unmet.size(), 3U + 12U);
  EXPECT_EQ(scene.unmet[1],
            (Unmet{"colossus", Scope::kLevel, "1", 2, 0, "no room that asks for it has a place for another"}));
  EXPECT_EQ(scene.unmet[2], (Unmet{"key", Scope::kDungeon, "", 1, 0,
                                   "it names no position, and no gameplay part has a location for it"}));
  EXPECT_EQ(scene.unmet[3].scope, Scope::kRoom);
}

TEST(Plan, LimitsHoldByRoomLevelAndDungeon) {
  const auto counts = [](Counts limit) {
    Part crate = box_part("crate", {0.5, 0.5, 0.5}, {Position::kFloor});
    crate.limit = limit;
    std::array<std::size_t, 3> found{};  // the most in a room, then the two levels
    for (const FurnishedRoom& room : furnished(database_of({crate}), two_levels()).rooms) {
      found[0] = std::max(found[0], room.entities.size());
      found[1 + static_cast<std::size_t>(room.room.level)] += room.entities.size();
    }
    return found;
  };
  EXPECT_EQ(counts({.room = 2}), (std::array<std::size_t, 3>{2, 12, 12}));
  EXPECT_EQ(counts({.level = 4}), (std::array<std::size_t, 3>{1, 4, 4}));
  const auto [most, lower, upper] = counts({.room = 2, .dungeon = 17});
  EXPECT_EQ(most, 2U);
  EXPECT_EQ(lower + upper, 17U);
}

TEST(Plan, AtLeastIsMetWithoutARollAndCountsPins) {
  Part lever = box_part("lever", {0.3, 0.4, 0.2}, {Position::kMounted}),
       torch = box_part("torch", {0.1, 0.4, 0.2}, {Position::kMounted});
  lever.frequency = torch.frequency = 1;
  lever.limit.level = lever.at_least.level = 8;
  torch.limit.room = torch.at_least.room = 2;
  Layout layout = two_levels();
  layout.rooms[0].pinned = {{"", "lever", {{2, 1.5, 4.9}}}};
  const Scene scene = furnished(database_of({lever, torch}), layout);
  EXPECT_EQ(all_of_part(scene, "lever").size(), 16U);
  EXPECT_EQ(all_of_part(scene, "torch").size(), 24U);
  EXPECT_EQ(scene.rooms[0].entities[0].id, "r0/lever/0");
  EXPECT_EQ(scene.rooms[0].entities[0].mount, Mount::kWall);
}

TEST(Plan, ALargeAtLeastIsSharedEvenly) {
  Part coin = box_part("coin", {0.03, 0.01, 0.03}, {Position::kFloor});
  coin.limit.dungeon = coin.at_least.dungeon = 2405;
  const Scene scene = furnished(database_of({coin}), two_levels());
  EXPECT_EQ(all_of_part(scene, "coin").size(), 2405U);
  for (const FurnishedRoom& room : scene.rooms) EXPECT_NEAR(static_cast<double>(room.entities.size()), 200.5, 0.5);
}

TEST(Plan, RoomTypesAreDrawnAmongThoseThatFit) {
  Database database;
  database.room_types = {{.id = "Kitchen", .weight = 3},
                         {.id = "study"},
                         {.id = "vault", .weight = 1000, .limit = {.dungeon = 2}},
                         {.id = "passage", .kinds = {RoomKind::kAisle}},
                         {.id = "arena", .area = Range<double>{100, 200}},
                         {.id = "lair", .progress = {0.9, 1}}};
  Layout layout;
  for (int i = 0; i < 800; ++i) {
    layout.rooms.push_back(rectangular_room("r" + std::to_string(i), 5, 5));
    layout.rooms.back().progress = 0.5;
  }
  layout.rooms[0].tags = {"vault"};
  std::map<std::string, double> drawn;
  for (const FurnishedRoom& room : furnished(database, layout).rooms) ++drawn[room.room.tags.at(0)];
  EXPECT_EQ(drawn.size(), 3U);
  EXPECT_EQ(drawn["vault"], 2);
  EXPECT_NEAR(drawn["kitchen"] / 798, 0.75, 0.05);
}

}  // namespace
}  // namespace furnish::test
