#include <regex>

#include "capi/inputs.hpp"

namespace furnish::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Two rooms of 4 by 4 tiles with a door between them, and a pinned table in the second.
class Playing : public Library {
 protected:
  Playing() {
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = i % 9 == 4 ? FURNISH_TILE_WALL : FURNISH_TILE_ROOM;
    cells[9 + 4] = FURNISH_TILE_DOOR;
  }

  [[nodiscard]] Scene tiled(furnish_axes axes = FURNISH_AXES_GLTF) const {
    const furnish_tiles tiles{
        sizeof tiles,    cells.data(), 9,         4,     0, labels.data(), labels.size(), settings.data(),
        settings.size(), first_column, first_row, height};
    return generate(database, Layout(tiles, axes), {.axes = axes});
  }

  static std::uint32_t vault_of(const Scene& scene) {
    const auto found = std::ranges::find(scene.doorways(), 1U, &furnish_doorway::lock_count);
    return static_cast<std::uint32_t>(found - scene.doorways().begin());
  }

  std::array<std::uint8_t, 36> cells{};
  std::vector<furnish_label> labels{{4, 1, "lock", "brass"}, {7, 2, "pin", "table"}, {7, 2, "id", "east"}};
  std::vector<furnish_setting> settings;
  std::int32_t first_column = 0, first_row = 0;
  double height = 0;
};

TEST_F(Playing, TilesLieAlongTheHostsOwnAxes) {
  for (const furnish_axes axes : {FURNISH_AXES_GLTF, FURNISH_AXES_UNITY, FURNISH_AXES_UNREAL, FURNISH_AXES_BLENDER}) {
    SCOPED_TRACE(axes);
    const double cell = axes == FURNISH_AXES_UNREAL ? 150 : 1.5;
    const auto at = [&](double column, double row) {
      return axes >= FURNISH_AXES_UNREAL ? furnish_vec3{column * cell, row * cell, 0}
                                         : furnish_vec3{column * cell, 0, row * cell};
    };
    settings = {{"tile", cell}};
    const Scene scene = tiled(axes);
    const furnish_furnished_room& east = *scene.rooms()[scene.room_at(at(7.5, 2.5)).value()];
    EXPECT_STREQ(east.room->id, "east");
    EXPECT_EQ(east.room->settings[0].value, cell);
    EXPECT_EQ(Scene::neighbours(east).size(), 1U);
    const std::uint32_t table = east.first_entity;
    EXPECT_NEAR(scene.entities()[table].transform.position.x, 7.5 * cell, 1e-6);

    World world(scene);
    const furnish_collider walker{sizeof walker, at(3.5, 1.5)};
    EXPECT_STREQ(world.collide(walker, {2 * cell, 0}).value().id, scene.doorways()[vault_of(scene)]->id);
    EXPECT_TRUE(world.path(walker, at(7.5, 2.5), cell).empty());
    world.set_door(vault_of(scene), true);
    EXPECT_TRUE(world.path(walker, at(7.5, 2.5)).empty());
    EXPECT_NEAR(world.path(walker, at(7.5, 2.5), cell).back().x, 7.5 * cell, cell);
    world.remove(table);
    EXPECT_NEAR(world.path(walker, at(7.5, 2.5)).back().x, 7.5 * cell, 1e-6);
    world.place(table, {at(4.5, 1.5)});
    EXPECT_EQ(world.collide(walker, {cell, 0}).value().entity, table);
    EXPECT_EQ(world.grid(cell, 0, cell / 5).at(4, 1), FURNISH_CELL_SOLID);
    EXPECT_EQ(world.random_points(walker, 1, 3, cell).size(), 3U);
  }
}

TEST_F(Playing, TilesMayBeginAnywhereAndSetTheRoomsHeight) {
  first_column = -20;
  first_row = 3;
  height = 4.25;
  labels.push_back({7, 2, "height", "2.5"});
  for (const furnish_axes axes : {FURNISH_AXES_GLTF, FURNISH_AXES_UNITY}) {
    const Scene scene = tiled(axes);
    const furnish_furnished_room& east = *scene.rooms()[scene.room_at({-12.5 * 1.5, 0, 5.5 * 1.5}).value()];
    EXPECT_EQ(east.room->height, 2.5);
    EXPECT_EQ(scene.entities()[east.first_entity].transform.position.x, -12.5 * 1.5);
    EXPECT_EQ(scene.entities()[east.first_entity].transform.position.z, 5.5 * 1.5);
    EXPECT_EQ(scene.rooms()[scene.room_at({-19.5 * 1.5, 0, 3.5 * 1.5}).value()]->room->height, 4.25);
  }
  const Scene scene = tiled();
  EXPECT_STREQ(scene.rooms()[scene.room_at({-29, 0, 5}).value()]->room->id, "room_-20_3");
  height = -1;
  EXPECT_THAT([&] { (void)tiled(); }, FailsWith(FURNISH_BAD_INPUT, "height"));
}

TEST_F(Playing, BadTilesAndLabelsAreNamed) {
  const auto with = [&](furnish_label label) {
    labels = {label};
    return [&] { (void)tiled(); };
  };
  EXPECT_THAT(with({9, 0, "tags", "x"}), FailsWith(FURNISH_BAD_ARGUMENT, "column 9, row 0 is off the grid"));
  EXPECT_THAT(with({4, 0, "tags", "x"}), FailsWith(FURNISH_BAD_INPUT, "is on a wall"));
  EXPECT_THAT(with({1, 1, "tgas", "x"}), FailsWith(FURNISH_BAD_INPUT, "did you mean \"tags\""));
  EXPECT_THAT(with({4, 1, "kind", "gaet"}), FailsWith(FURNISH_BAD_INPUT, "did you mean \"gate\""));
  EXPECT_THAT(with({1, 1, "tags", nullptr}), FailsWith(FURNISH_BAD_ARGUMENT, "value is NULL"));
  const auto plainly = with({1, 1, "tags", "x"});
  settings = {{"fil", 0.1}};
  EXPECT_THAT(plainly, FailsWith(FURNISH_BAD_INPUT, "did you mean \"fill\""));
  settings = {{"fill", 7}};
  EXPECT_THAT(plainly, FailsWith(FURNISH_BAD_INPUT, "fill"));
  cells[3] = 10;
  EXPECT_THAT(plainly, FailsWith(FURNISH_BAD_ARGUMENT, "tiles[3]"));
}

TEST_F(Playing, ChangesSaveAndLoadByIdAndAWorldOutlivesItsScene) {
  std::optional<Scene> scene = tiled();
  World world(*scene);
  const std::uint32_t table = scene->rooms()[scene->room_at({11, 0, 4}).value()]->first_entity,
                      vault = vault_of(*scene);
  const std::uint32_t cup = scene->children(scene->entities()[table]).at(0);
  scene.reset();
  world.place(table, {{1.0 / 3, 0, 2}, {0, 0.6, 0, 0.8}});
  world.remove(cup);
  world.set_door(vault, true);
  world.block("ice \"wall\"", {{0, 0, 0}, {1, 1, 1}});
  const std::string saved = world.json();
  EXPECT_EQ(std::ranges::count(saved, '\n'), 5);

  World again(tiled());
  again.load({.bytes = saved});
  EXPECT_EQ(again.json(), saved);
  EXPECT_EQ(again.transform(table).value().position.x, 1.0 / 3);
  EXPECT_FALSE(again.transform(cup));
  EXPECT_TRUE(again.is_open(vault));

  std::string warnings;
  World other(furnished());
  other.load({.bytes = saved, .warn = [&](std::string_view warning) { warnings += warning; }});
  EXPECT_THAT(warnings, HasSubstr("entity \"east/table/0\": is not in this scene"));
  const auto loading = [&](const std::string& changes) {
    return
        [&again, changes] { again.load({.bytes = R"({"format": "furnish-changes", "changes": [)" + changes + "]}"}); };
  };
  EXPECT_THAT(loading(R"({"door": "vault"})"), FailsWith(FURNISH_BAD_INPUT, "open"));
  EXPECT_THAT(loading(R"({"entity": "a", "removed": true}, {"entity": "a", "removed": true})"),
              FailsWith(FURNISH_BAD_INPUT, "changes[1]"));
  EXPECT_THAT([&] { again.load({.bytes = kLayoutJson}); }, FailsWith(FURNISH_BAD_INPUT, "furnish-changes"));
  EXPECT_EQ(again.json(), saved);
  loading("")();
  EXPECT_FALSE(again.is_open(vault));
  EXPECT_TRUE(again.transform(cup));
}

TEST_F(Playing, AWorldRefusesWrongCalls) {
  World world(furnished());
  EXPECT_THAT([&] { world.remove(FURNISH_NONE); }, FailsWith(FURNISH_BAD_ARGUMENT, "entity"));
  EXPECT_THAT([&] { world.set_door(2, true); }, FailsWith(FURNISH_BAD_ARGUMENT, "doorway 2"));
  EXPECT_EQ(furnish_world_remove(nullptr, 0, nullptr), FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_world_place(world.get(), 0, nullptr, nullptr), FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_world_block(world.get(), nullptr, nullptr, nullptr, nullptr), FURNISH_BAD_ARGUMENT);
  const furnish_collider walker{sizeof walker, {7.5, 0, 3}};
  std::size_t count = 0;
  EXPECT_EQ(furnish_world_path(world.get(), &walker, {11, 0, 6.5}, 0, nullptr, 1, &count, nullptr),
            FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_world_path(world.get(), &walker, {11, 0, 6.5}, 0, nullptr, 0, &count, nullptr), FURNISH_OK);
  EXPECT_GE(count, 4U);
}

TEST_F(Playing, RoomsTakePinsZonesSettingsAndDoorsKinds) {
  const std::array<furnish_vec2, 4> outline{{{0, 0}, {600, 0}, {600, 600}, {0, 600}}};
  const furnish_door door{{300, 0}};
  const char* const brass = "Brass";
  const furnish_door_detail gate{"gate", &brass, 1};
  const furnish_pin pin{"prize",        "chest", nullptr, "brass", R"({"drops": [{"item": "ruby", "cursed": true}]})",
                        {{300, 400, 0}}};
  const furnish_setting narrow{"walk_width", 70};
  const furnish_zone zone{{outline.data(), 4}, &brass, 1};
  furnish_room room{.size = sizeof room,
                    .id = "vault",
                    .outline = zone.outline,
                    .doors = &door,
                    .door_count = 1,
                    .door_details = &gate,
                    .pins = &pin,
                    .pin_count = 1,
                    .zones = &zone,
                    .zone_count = 1,
                    .settings = &narrow,
                    .setting_count = 1};
  const Scene scene = generate(database, Layout({&room, 1}, FURNISH_AXES_UNREAL), {});
  const furnish_room& used = *scene.rooms()[0]->room;
  EXPECT_EQ(used.settings[0].value, 0.7);
  EXPECT_EQ(used.zones[0].outline.points[2].u, 6);
  EXPECT_STREQ(used.door_details[0].kind, "gate");
  const furnish_doorway& way = *scene.doorways()[scene.rooms()[0]->doorways[0]];
  EXPECT_STREQ(way.locks[0], "brass");
  EXPECT_NEAR(way.direction.z, -1, 1e-9);
  EXPECT_EQ(way.beyond, FURNISH_NONE);

  EXPECT_EQ(scene.entities()[0].transform.position.z, 4);
  EXPECT_THAT(scene.find(FURNISH_KEY_UNLOCKS, "brass"), ElementsAre(0));
  EXPECT_THAT(scene.find(FURNISH_KEY_COMPONENT, "drops"), ElementsAre(0));
  EXPECT_EQ(scene.text(0, "drops.0.item"), "ruby");
  EXPECT_EQ(scene.number(0, "drops.0.cursed"), 1);
  EXPECT_EQ(scene.number(0, "loot"), 5);
  EXPECT_FALSE(scene.number(0, "drops.0.item"));
}

TEST_F(Playing, EntitiesAreFoundByPartAndRoleAndRoomsKnowTheirNeighbours) {
  const Scene made = furnished();
  for (const Scene& scene : {made, Scene({.bytes = made.json()})}) {
    EXPECT_EQ(scene.find(FURNISH_KEY_PART, "table").size(), 3U);
    EXPECT_EQ(scene.find(FURNISH_KEY_TRAIT, "major"), scene.find(FURNISH_KEY_PART, "table"));
    EXPECT_EQ(scene.find(FURNISH_KEY_TRAIT, "gameplay"), scene.find(FURNISH_KEY_PART, "chest"));
    EXPECT_THAT([&] { (void)scene.find(FURNISH_KEY_TRAIT, "hero"); }, FailsWith(FURNISH_BAD_INPUT, "is no trait"));
    const std::span neighbours = Scene::neighbours(*scene.rooms()[1]);
    EXPECT_THAT(std::vector(neighbours.begin(), neighbours.end()), ElementsAre(0, 2));
    EXPECT_EQ(scene.doorways().size(), 2U);
  }
}

TEST_F(Playing, PartsKeepTheirIndicesWhenASceneIsWrittenAndLoaded) {
  std::string with_unused(kDatabaseJson);
  with_unused.insert(with_unused.find('[') + 1, R"({"id": "bell", "bounds": {"min": [0, 0, 0], "max": [1, 1, 1]}},)");
  const Scene made = generate(Database({.bytes = with_unused}), layout, {});
  const Scene loaded({.bytes = made.json()});
  ASSERT_EQ(loaded.entities().size(), made.entities().size());
  for (std::size_t i = 0; i < made.entities().size(); ++i) {
    const std::uint32_t part = made.entities()[i].part;
    ASSERT_EQ(loaded.entities()[i].part, part);
    EXPECT_STREQ(loaded.parts()[part]->name, made.parts()[part]->name);
  }
  ASSERT_FALSE(loaded.plantings().empty());
  EXPECT_EQ(loaded.plantings()[0].part, made.plantings()[0].part);
  for (std::size_t i = 0; i < loaded.parts().size(); ++i) EXPECT_EQ(loaded.parts()[i]->index, i);
  EXPECT_THAT(loaded.parts(), testing::Contains(testing::Field(&furnish_part::name, testing::StrEq(""))));
  EXPECT_EQ(loaded.json(), made.json());
}

TEST_F(Playing, AFileWhoseIndicesCannotBeKeptIsNumberedAsListed) {
  for (const char* index : {R"("index": 7)", R"("index": 1000000)", R"("index": null)"}) {
    const Scene loaded({.bytes = std::regex_replace(furnished().json(), std::regex(R"("index": \d+)"), index)});
    EXPECT_THAT(loaded.parts(), testing::Each(testing::Field(&furnish_part::name, testing::StrNe(""))));
    EXPECT_STREQ(loaded.parts()[loaded.entities()[loaded.find(FURNISH_KEY_PART, "table").at(0)].part]->name, "table");
  }
}

TEST(LoadingALayout, AnotherToolsMapIsToldOfConvert) {
  for (const char* map : {"#####\n#...#\n#####", R"({"rects": [], "doors": []})"}) {
    EXPECT_THAT([&] { Layout({.bytes = map}); }, FailsWith(FURNISH_BAD_INPUT, "furnish convert"));
  }
}

}  // namespace
}  // namespace furnish::test
