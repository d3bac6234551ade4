// The C functions themselves, called wrongly. tools/check-package runs these under Valgrind for leaks.

#include <array>
#include <cmath>
#include <cstring>

#include "capi/inputs.hpp"

namespace furnish::test {
namespace {

class Misuse : public Library {
 protected:
  /// Calls `function` with each pointer that `required` stars null in turn, then as given, which must work.
  template <class... Parameters>
  void expect_nulls_refused(furnish_status (*function)(Parameters...), std::string_view required,
                            std::tuple<std::type_identity_t<Parameters>...> arguments) {
    for (std::size_t nulled = 0; nulled <= required.size(); ++nulled) {
      if (nulled < required.size() && required[nulled] != '*') continue;
      const bool whole = nulled == required.size();
      auto changed = arguments;
      std::size_t index = 0;
      std::apply([&](auto&... each) { ((index++ == nulled && !whole ? void(each = {}) : void()), ...); }, changed);
      EXPECT_EQ(std::apply(function, changed), whole ? FURNISH_OK : FURNISH_BAD_ARGUMENT) << required << nulled;
      EXPECT_THAT(std::string(error.message), testing::ContainsRegex(whole ? "^$" : "NULL"));
    }
  }

  furnish_status generate_with(const void* options) {
    furnish_scene_free(made);
    return furnish_generate(database.get(), layout.get(), static_cast<const furnish_options*>(options), &made, &error);
  }
  furnish_status create_layout(const void* rooms, std::size_t count = 1) {
    furnish_layout_free(made_layout);
    return furnish_layout_create(static_cast<const furnish_room*>(rooms), count, 0, &made_layout, &error);
  }
  [[nodiscard]] furnish_room triangle_room() const { return {sizeof(furnish_room), "t", {triangle.data(), 3}}; }
  static furnish_source source_of(std::string_view text) {
    return {sizeof(furnish_source), nullptr, text.data(), text.size()};
  }

  ~Misuse() override {
    furnish_scene_free(made);
    furnish_layout_free(made_layout);
    furnish_database_free(made_database);
  }

  const std::array<furnish_vec2, 3> triangle{{{0, 0}, {6, 0}, {0, 6}}};
  furnish_error error{};
  furnish_scene* made = nullptr;
  furnish_layout* made_layout = nullptr;
  furnish_database* made_database = nullptr;
};

TEST_F(Misuse, NullPointersToWhatMakesAHandle) {
  const std::string scene_json = furnished().json();
  const furnish_source parts = source_of(kDatabaseJson), rooms = source_of(kLayoutJson), saved = source_of(scene_json);
  const furnish_room room = triangle_room();
  furnish_generator* generator = nullptr;
  std::array<furnish_scene*, 3> scenes{};
  expect_nulls_refused(furnish_database_load, "**", {&parts, &made_database, &error});
  expect_nulls_refused(furnish_layout_load, "**", {&rooms, &made_layout, &error});
  furnish_layout_free(made_layout);
  expect_nulls_refused(furnish_layout_create, "*--*", {&room, 1, 0, &made_layout, &error});
  expect_nulls_refused(furnish_scene_load, "**", {&saved, &made, &error});
  expect_nulls_refused(furnish_generate, "**-*", {made_database, made_layout, nullptr, &scenes[0], &error});
  expect_nulls_refused(furnish_generator_create, "**-*", {made_database, made_layout, nullptr, &generator, &error});
  expect_nulls_refused(furnish_generator_room, "*-*", {generator, 0, &scenes[1], &error});
  expect_nulls_refused(furnish_generator_join, "**-*", {generator, &scenes[1], 1, &scenes[2], &error});
  furnish_generator_free(generator);
  for (furnish_scene* scene : scenes) furnish_scene_free(scene);
}

TEST_F(Misuse, NullPointersToQueries) {
  const Scene scene = furnished();
  const auto walker = sized<furnish_collider>();
  auto contact = sized<furnish_contact>();
  furnish_grid grid{sizeof grid, 100};
  std::uint32_t index = 0;
  std::size_t count = 0;
  std::uint8_t cell = 0;
  furnish_vec3 point{};
  const furnish_write_fn discard = [](void*, const char*, std::size_t) { return 0; };
  expect_nulls_refused(furnish_scene_write, "*-*", {scene.get(), nullptr, discard, nullptr, &error});
  expect_nulls_refused(furnish_scene_find, "*-**-*", {scene.get(), FURNISH_KEY_TAG, "cup", &index, 1, &count, &error});
  EXPECT_EQ(count, 6U);
  expect_nulls_refused(furnish_scene_room_at, "*-*", {scene.get(), point, &index, &error});
  expect_nulls_refused(furnish_scene_collide, "**-*", {scene.get(), &walker, {}, &contact, &error});
  expect_nulls_refused(furnish_scene_move, "**-*", {scene.get(), &walker, {}, &point, &error});
  expect_nulls_refused(furnish_scene_sight, "*--*", {scene.get(), point, point, &contact, &error});
  expect_nulls_refused(furnish_scene_random_point, "**--*", {scene.get(), &walker, 0, 0, &point, &error});
  expect_nulls_refused(furnish_scene_grid, "***", {scene.get(), &grid, &cell, 1, &error});
  grid.cell = 1;
  EXPECT_EQ(furnish_scene_grid(scene.get(), &grid, &cell, 1, nullptr), FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_scene_move(scene.get(), &walker, {NAN, 0}, &point, nullptr), FURNISH_BAD_INPUT);
  EXPECT_EQ(furnish_scene_random_point(scene.get(), &walker, 3, 0, &point, nullptr), FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_scene_find(scene.get(), 9, "cup", nullptr, 0, &count, nullptr), FURNISH_BAD_ARGUMENT);
  EXPECT_EQ(furnish_scene_contents(nullptr), nullptr);
  EXPECT_EQ(furnish_layout_room_id(nullptr, 0), nullptr);
  EXPECT_EQ(furnish_layout_room_id(layout.get(), 3), nullptr);
}

TEST_F(Misuse, BadSizesAndConstants) {
  for (const std::size_t size : {std::size_t{0}, std::size_t{8}, sizeof(furnish_options) - 1, ~std::size_t{7}}) {
    const furnish_options options{size};
    EXPECT_EQ(generate_with(&options), FURNISH_BAD_ARGUMENT) << size;
    EXPECT_THAT(std::string(error.message), testing::HasSubstr("sizeof"));
    EXPECT_EQ(made, nullptr);
  }
  EXPECT_THAT([&] { (void)furnished({.axes = 5}); }, FailsWith(FURNISH_BAD_ARGUMENT, "axes"));
  EXPECT_THAT([&] { (void)furnished({.last_stage = -1}); }, FailsWith(FURNISH_BAD_ARGUMENT, "last_stage"));
  EXPECT_THAT([&] { (void)furnished({.walk_width = NAN}); }, FailsWith(FURNISH_BAD_INPUT, "walk_width"));
  furnish_source endless = source_of(kDatabaseJson);
  endless.byte_count = ~std::size_t{0};
  EXPECT_EQ(furnish_database_load(&endless, &made_database, &error), FURNISH_BAD_INPUT);
}

TEST_F(Misuse, AnOlderHeadersSmallerStructsTakeDefaults) {
  // On the heap, where a memory checker would see a read or write past the end.
  const std::vector<std::uint64_t> old_options{16, 7};
  ASSERT_EQ(generate_with(old_options.data()), FURNISH_OK) << error.message;
  EXPECT_EQ(furnish_scene_contents(made)->checksum, furnished({.seed = 7}).contents().checksum);

  struct OldRoom {
    std::size_t size;
    const char* id;
    furnish_polygon outline;
  };
  const std::vector<OldRoom> rooms{{sizeof(OldRoom), "x", {triangle.data(), 3}},
                                   {sizeof(OldRoom), "y", {triangle.data(), 3}}};
  ASSERT_EQ(create_layout(rooms.data(), 2), FURNISH_OK) << error.message;
  EXPECT_STREQ(furnish_layout_room_id(made_layout, 1), "y");

  furnish_contact old_contact{.size = offsetof(furnish_contact, fraction), .fraction = 42};
  ASSERT_EQ(furnish_scene_sight(made, {1, 2.5, 1}, {-1, 2.5, 1}, &old_contact, &error), FURNISH_OK);
  EXPECT_EQ(old_contact.blocker, FURNISH_BLOCKER_WALL);
  EXPECT_EQ(old_contact.fraction, 42);
}

TEST_F(Misuse, ANewerHeadersStructIsRefusedOnlyWhenItUsesANewField) {
  struct {
    furnish_options known;
    std::uint64_t newer;
  } options{{sizeof options}, 0};
  EXPECT_EQ(generate_with(&options), FURNISH_OK);
  options.newer = 1;
  EXPECT_EQ(generate_with(&options), FURNISH_BAD_ARGUMENT);
  EXPECT_THAT(std::string(error.message), testing::HasSubstr(furnish_version()));
}

TEST_F(Misuse, BadRoomsAreNamed) {
  const auto refused = [&](furnish_status status, const char* words, const std::function<void(furnish_room&)>& spoil) {
    furnish_room room = triangle_room();
    spoil(room);
    EXPECT_EQ(create_layout(&room), status) << words;
    EXPECT_THAT(std::string(error.message), testing::HasSubstr(words));
  };
  const char* no_tag = nullptr;
  const std::array<furnish_vec3, 3> vertices{{{1, 0, 1}, {2, 0, 1}, {1, 0, 2}}};
  const std::array<std::uint32_t, 3> indices{0, 1, 3};
  const furnish_terrain torn{vertices.data(), 3, indices.data(), 3};
  refused(FURNISH_BAD_ARGUMENT, "rooms[0].id", [](furnish_room& room) { room.id = nullptr; });
  refused(FURNISH_BAD_ARGUMENT, "rooms[0].doors", [](furnish_room& room) { room.door_count = 1; });
  refused(FURNISH_BAD_ARGUMENT, "entrance", [](furnish_room& room) { room.entrance = 1; });
  refused(FURNISH_BAD_ARGUMENT, "count", [](furnish_room& room) { room.outline.point_count = -1; });
  refused(FURNISH_BAD_ARGUMENT, "tags[]", [&](furnish_room& room) { room.tags = &no_tag, room.tag_count = 1; });
  refused(FURNISH_BAD_INPUT, "terrain", [&](furnish_room& room) { room.terrain = &torn, room.terrain_count = 1; });
  refused(FURNISH_BAD_INPUT, "outline", [](furnish_room& room) { room.outline = {}; });
  refused(FURNISH_BAD_INPUT, "height", [](furnish_room& room) { room.height = NAN; });
  refused(FURNISH_BAD_INPUT, "did you mean \"hall\"", [](furnish_room& room) { room.kind = "hal"; });
}

TEST_F(Misuse, JsonCutShortAnywhereIsAnError) {
  const std::string scene_json = furnished({.last_stage = FURNISH_STAGE_GAMEPLAY}).json();
  const auto refused = [&](std::string_view text, auto load, auto** handle) {
    for (std::size_t size = 0; size + 2 < text.size(); size += 37) {
      const furnish_source source = source_of(text.substr(0, size));
      ASSERT_EQ(load(&source, handle, &error), FURNISH_BAD_INPUT) << size;
      ASSERT_EQ(*handle, nullptr);
    }
    EXPECT_THAT(std::string(error.message), testing::HasSubstr("line "));
  };
  refused(kDatabaseJson, furnish_database_load, &made_database);
  refused(kLayoutJson, furnish_layout_load, &made_layout);
  refused(scene_json, furnish_scene_load, &made);
  EXPECT_THAT([] { (void)Database({.bytes = kLayoutJson}); }, FailsWith(FURNISH_BAD_INPUT, "layout"));
  EXPECT_THAT([] { (void)Layout({.path = "absent.json"}); }, FailsWith(FURNISH_BAD_INPUT, "absent.json"));
}

TEST_F(Misuse, ALongMessageIsCutBetweenLetters) {
  std::string path;
  for (int i = 0; i < 600; ++i) path += "é";
  const furnish_read_fn nothing = [](void*, const char*, std::size_t*) -> const void* { return nullptr; };
  const furnish_source source{.size = sizeof source, .path = path.c_str(), .read = nothing};
  EXPECT_EQ(furnish_layout_load(&source, &made_layout, &error), FURNISH_BAD_INPUT);
  EXPECT_EQ(error.message, path.substr(0, 1018));
}

}  // namespace
}  // namespace furnish::test
