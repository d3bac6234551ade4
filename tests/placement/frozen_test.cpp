#include <gmock/gmock.h>

#include "formats/database/database_reader.hpp"
#include "formats/layout/layout_file.hpp"
#include "inspection/audit/audit.hpp"
#include "placement/generate.hpp"

namespace furnish {
namespace {

struct FrozenRooms : testing::Test {
  /// Six rooms in a row, with two locked doors between them.
  FrozenRooms() {
    for (int i = 0; i < 6; ++i) {
      const double x = 6.0 * i;
      Room room{.id = "r" + std::to_string(i), .outline = {{x, 0}, {x + 6, 0}, {x + 6, 6}, {x, 6}}};
      room.doors = {{.at = {x, 3}}, {.at = {x + 6, 3}}};
      if (i == 2 || i == 4) room.doors[1].lock = {"lock" + std::to_string(i)};
      if (i == 0) room.kind = RoomKind::kStart;
      layout.rooms.push_back(room);
    }
  }

  static void pin_all(Room& room, const Scene& scene, const FurnishedRoom& furnished) {
    for (const Entity& entity : furnished.entities) {
      room.pinned.push_back(
          {entity.id, scene.part(entity.part).name, entity.transform, "", entity.mount, {}, entity.unlocks});
    }
  }

  Warnings warnings;
  PreparedDatabase database{parse_database(R"({"format": "furnish-database", "version": 1,
    "defaults": {"system_tags": ["common", "floor"], "bounds": {"min": [0, 0, 0], "max": [0.4, 0.4, 0.4]}},
    "room_types": [{"id": "cellar"}, {"id": "attic"}],
    "parts": [{"id": "key", "unlocks": "*"}, {"id": "idol", "limit": {"dungeon": 4}}, {"id": "urn", "limit": {"dungeon": 9}},
              {"id": "chest", "at_least": {"dungeon": 2}, "limit": {"dungeon": 2}},
              {"id": "crate", "at_least": {"room": 1}, "limit": {"room": 3}}],
    "vegetation": [{"id": "moss", "system_tags": ["common"], "bounds": {"min": [0, 0, 0], "max": [0.1, 0.02, 0.1]}}]})",
                                           "", warnings)};
  Layout layout;
};

TEST_F(FrozenRooms, HoldTheirPinsAloneAndOweNothing) {
  layout.rooms[0].frozen = true;
  layout.rooms[0].pinned = {{.part = "urn", .transform = {{1, 0, 1}}}};
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Scene scene = generate(database, layout, {seed});
    EXPECT_EQ(scene.rooms[0].entities.size(), 1U);
    EXPECT_THAT(scene.rooms[0].vegetation, testing::IsEmpty());
    EXPECT_THAT(scene.unmet, testing::IsEmpty());
    EXPECT_THAT(audit(scene), testing::IsEmpty());
  }
}

TEST_F(FrozenRooms, KeepTheirTypeUnderAnySeed) {
  layout.rooms[1].frozen = true;
  layout.rooms[1].frozen_as = "attic";
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    EXPECT_EQ(generate(database, layout, {seed}).rooms[1].room.tags, Tags{"attic"});
}

TEST_F(FrozenRooms, MovingAPinMovesOnlyThePlantsBesideIt) {
  Room& room = layout.rooms[0];
  room.frozen = room.plants_grow = true;
  room.pinned = {{.part = "urn", .transform = {{1, 0, 1}, {}, 3}}};
  const std::vector<Transform> before = generate(database, layout).rooms[0].vegetation.at(0).instances;
  room.pinned[0].transform.position = {0, 0, 0};
  const std::vector<Transform> after = generate(database, layout).rooms[0].vegetation.at(0).instances;
  EXPECT_NE(before, after);
  for (const Transform& plant : before) {
    if (plant.position.x > 3.5 || plant.position.z > 3.5) {
      EXPECT_THAT(after, testing::Contains(plant));
    }
  }
}

TEST_F(FrozenRooms, FreezingOneAsItStandsMovesNothingAnywhere) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Scene before = generate(database, layout, {seed});
    for (std::size_t frozen = 0; frozen < layout.rooms.size(); ++frozen) {
      Layout edited = layout;
      edited.rooms[frozen].frozen = edited.rooms[frozen].plants_grow = true;
      pin_all(edited.rooms[frozen], before, before.rooms[frozen]);
      Scene after = generate(database, edited, {seed});
      for (Entity& entity : after.rooms[frozen].entities) entity.pinned = false;
      for (std::size_t room = 0; room < layout.rooms.size(); ++room)
        EXPECT_TRUE(after.rooms[room].entities == before.rooms[room].entities) << seed << " " << frozen << " " << room;
      EXPECT_EQ(after.rooms[frozen].vegetation.size(), 1U);
    }
  }
}

}  // namespace
}  // namespace furnish
