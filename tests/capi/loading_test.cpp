#include <array>
#include <fstream>

#include "capi/inputs.hpp"
#include "support/paths.hpp"

namespace furnish::test {
namespace {

TEST_F(Library, FilesAndMemoryGiveTheSameScene) {
  const TempFolder folder;
  const Database from_file({.path = folder.write("d.json", kDatabaseJson).string()});
  const Scene scene = generate(from_file, Layout({.path = folder.write("l.json", kLayoutJson).string()}), {});
  EXPECT_EQ(scene.contents().checksum, furnished().contents().checksum);
  EXPECT_EQ(scene.contents().mesh_root, folder.path().string());
}

TEST_F(Library, IncludesComeThroughTheReadCallback) {
  constexpr std::string_view kRoot = R"({"format": "furnish-database", "version": 1, "include": ["../kit/a.json"]})";
  const auto pack = [](const std::string& path) -> std::optional<std::string> {
    if (path == "pack/kit/a.json") return std::string(kDatabaseJson);
    return std::nullopt;
  };
  const Database packed({.path = "pack/data/root.json", .bytes = kRoot, .read = pack});
  EXPECT_EQ(generate(packed, layout, {}).contents().checksum, furnished().contents().checksum);
  EXPECT_THAT([&] { (void)Database({.path = "other/data/root.json", .bytes = kRoot, .read = pack}); },
              FailsWith(FURNISH_BAD_INPUT, "other/kit/a.json"));
  const auto broken = [](const std::string&) -> std::optional<std::string> { throw std::domain_error("no pack"); };
  EXPECT_THROW(Database({.path = "root.json", .read = broken}), std::domain_error);
}

TEST_F(Library, AStockStyleComesThroughTheReadCallbackByItsStockName) {
  constexpr std::string_view kKit = R"({"format": "furnish-database", "version": 1, "style": "castle", "parts": [
      {"id": "cask", "tags": ["barrel"], "bounds": {"min": [0, 0, 0], "max": [0.6, 0.9, 0.6]}}]})";
  const auto pack = [](const std::string& path) -> std::optional<std::string> {
    if (!path.starts_with("stock:")) return std::nullopt;
    std::ifstream file(source_path(path.substr(path.find(':') + 1)), std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  const Scene packed = generate(Database({.bytes = kKit, .read = pack}), layout, {});
  EXPECT_FALSE(packed.entities().empty());
  EXPECT_EQ(packed.contents().checksum, generate(Database({.bytes = kKit}), layout, {}).contents().checksum);
}

TEST_F(Library, WarningsReachTheHost) {
  std::string heard;
  const Layout misspelt({.bytes = R"({"format": "furnish-layout", "version": 1,
                                      "rooms": [{"id": "a", "outline": [[0, 0], [4, 0], [0, 4]], "hieght": 3}]})",
                         .warn = [&](std::string_view message) { heard += message; }});
  EXPECT_THAT(heard, testing::HasSubstr("hieght"));
  EXPECT_EQ(misspelt.room_id(0), "a");
}

TEST_F(Library, APartThatStillNeedsMeasuringIsRefusedByName) {
  constexpr std::string_view kUnbuilt =
      R"({"format": "furnish-database", "version": 1, "parts": [{"id": "anvil", "mesh": "anvil.obj"}]})";
  EXPECT_THAT([&] { (void)Database({.bytes = kUnbuilt}); }, FailsWith(FURNISH_BAD_INPUT, "anvil"));
}

TEST_F(Library, AScenesJsonLoadsBackInItsAxes) {
  for (const furnish_axes axes : {FURNISH_AXES_GLTF, FURNISH_AXES_UNITY, FURNISH_AXES_UNREAL}) {
    const Scene made = furnished({.seed = 3, .axes = axes});
    const std::string text = made.json();
    const Scene loaded({.bytes = text});
    EXPECT_EQ(loaded.contents().axes, axes);
    EXPECT_EQ(loaded.contents().checksum, made.contents().checksum);
    ASSERT_EQ(loaded.entities().size(), made.entities().size());
    EXPECT_DOUBLE_EQ(loaded.entities().back().transform.position.y, made.entities().back().transform.position.y);
    EXPECT_EQ(loaded.json(), text);
  }
}

/// Every field that a furnish_room has.
constexpr std::string_view kFullRoom = R"({"format": "furnish-layout", "version": 1, "rooms": [
  {"id": "full", "kind": "goal", "tags": ["wood"], "context": ["damp"], "outline": [[0, 0], [9, 0], [9, 7], [0, 7]],
   "doors": [{"at": [4, 0], "id": "back", "kind": "gate", "lock": "iron"},
             {"at": [9, 3], "width": 1.5, "entrance": true, "id": "front"}],
   "pinned": [{"id": "keg", "part": "barrel", "position": [6, 1.33, 3], "components": {"ale": 2}}],
   "zones": [{"outline": [[0, 0], [4, 0], [4, 4]], "tags": ["wood"], "context": ["dry"], "clear_center": 0.5}],
   "door_clearance": 1.25, "max_depth": 3, "notes": ["It smells of ale."], "windows": [{"at": [0, 3], "sill": 0.7}],
   "holes": [[[1, 1], [2, 1], [1, 2]], {"kind": "pit", "outline": [[7, 5], [8, 5], [8, 6]]}],
   "keep_out": [[[1, 5], [2, 5], [2, 6]]], "reach": [[7, 1]], "progress": 0.5, "floor": 1, "height": 4,
   "gradient": [0.05, 0.01], "level": 2, "seed": 9,
   "terrain": [{"vertices": [[3, 2, 5], [4, 2, 5], [4, 2, 6]], "triangles": [[0, 1, 2]], "channels": ["rock"]}]}]})";

TEST_F(Library, ARoomSurvivesPlainArraysInAllAxes) {
  const Layout from_json({.bytes = kFullRoom});
  for (furnish_axes axes = FURNISH_AXES_GLTF; axes <= FURNISH_AXES_BLENDER; ++axes) {
    const Scene first = generate(database, from_json, {.axes = axes});
    const Layout from_arrays({first.rooms()[0]->room, 1}, axes);
    EXPECT_EQ(generate(database, from_arrays, {.axes = axes}).json(), first.json()) << axes;
  }
}

TEST_F(Library, DefaultsAreTheSameLengthsInCentimetres) {
  const std::array<furnish_vec2, 4> outline{{{0, 0}, {800, 0}, {800, 600}, {0, 600}}};
  const furnish_door door{{800, 300}};
  auto room = sized<furnish_room>();
  room.id = "a";
  room.outline = {outline.data(), outline.size()};
  room.doors = &door;
  room.door_count = 1;
  const Scene scene = generate(database, Layout({&room, 1}, FURNISH_AXES_UNREAL), {});
  EXPECT_EQ(scene.rooms()[0]->room->height, 3.2);
  EXPECT_EQ(scene.rooms()[0]->room->doors[0].width, 1.2);
  EXPECT_STREQ(scene.rooms()[0]->room->kind, "hall");
}

}  // namespace
}  // namespace furnish::test
