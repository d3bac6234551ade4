#include <gmock/gmock.h>

#include "document/json_text.hpp"
#include "editor/editor_files.hpp"
#include "editor/window_driver.hpp"
#include "workflows/exporters.hpp"

namespace furnish::editor {
namespace {

struct RealWindow : testing::Test {
  void SetUp() override {
    if (!WindowDriver::available()) GTEST_SKIP() << "Xvfb or xdotool is not installed";
    window.emplace();
    start();
  }

  void start() { window->start(files.path("db.json"), files.path("rooms.json")); }

  void save() {
    window->press("ctrl+s");
    window->until_fact("unsaved", "no");
    window->until("the preview", [&] { return !window->fact("checksum").empty(); });
  }

  std::string command_checksum() {
    ChildProcess command({test::program_path("furnish"), "generate", files.path("rooms.json"), "-d",
                          files.path("db.json"), "-o", files.path("scene.json")},
                         {}, files.path("log"));
    EXPECT_EQ(command.wait(), 0) << files.folder.read("log");
    return parsed(files.folder.read("scene.json"), "")["checksum"].text();
  }

  EditorFiles files;
  std::optional<WindowDriver> window;
};

TEST_F(RealWindow, EditsUndoesAndSavesWhatTheCommandThenGenerates) {
  const std::string original = files.folder.read("db.json"), first = window->fact("checksum");
  EXPECT_EQ(first, command_checksum());
  window->click("library/row/barrel");
  window->fill("inspector/Frequency/value", "3");
  window->until_fact("undo", "Set frequency");
  const std::string rarer = window->fact("checksum");
  EXPECT_NE(rarer, first);

  window->click("library/row/table");
  window->click("toolbar/Part");
  window->click("part/Add location");
  window->click("part/top");
  window->until_fact("undo", "Add location");
  save();
  EXPECT_THAT(files.folder.read("db.json"),
              testing::HasSubstr(R"({"position": [0, 0.8, 0], "tags": ["clutter"], "size": [1.44, 0.6, 0.81]})"));
  EXPECT_NE(window->fact("checksum"), rarer);
  EXPECT_EQ(window->fact("checksum"), command_checksum());

  window->press("ctrl+z");
  window->until_fact("undo", "Set frequency");
  save();
  EXPECT_EQ(files.folder.read("db.json"), replaced(original, "\"90%\"", "3"));
  EXPECT_EQ(window->fact("checksum"), rarer);
  EXPECT_EQ(command_checksum(), rarer);
  window->press("ctrl+q");
  EXPECT_EQ(window->editor().wait(), 0);
}

TEST_F(RealWindow, RecoversAnEditAfterBeingKilled) {
  const std::string original = files.folder.read("db.json");
  window->click("library/row/barrel");
  window->fill("inspector/Frequency/value", "3");
  const std::string edited = window->fact("checksum");
  window->editor().kill_at_once();
  EXPECT_EQ(files.folder.read("db.json"), original);

  start();
  window->click("dialog/Recover");
  window->until_fact("checksum", edited);
  window->press("ctrl+q");
  window->click("dialog/Save");
  EXPECT_EQ(window->editor().wait(), 0);
  EXPECT_EQ(files.folder.read("db.json"), replaced(original, "\"90%\"", "3"));
  start();
  EXPECT_EQ(window->fact("dialog"), "");
}

TEST_F(RealWindow, ADragPinsAnEntityInOneStepAndOneRegeneration) {
  window->click("toolbar/Room");
  window->click("rooms/entity/west/table/0");
  const int before = std::stoi(window->fact("regenerations"));
  window->drag("rooms/entity/west/table/0", -45, 0);
  window->until_fact("undo", "Move");
  EXPECT_EQ(std::stoi(window->fact("regenerations")), before + 1);
  save();
  EXPECT_THAT(files.folder.read("rooms.json"), testing::HasSubstr("\"id\": \"west/table/0\""));
  window->press("ctrl+z");
  window->until_fact("undo", "");
}

TEST_F(RealWindow, DressesARoomAndMakesAGroupOfIt) {
  window->click("toolbar/Room");
  window->click("library/Rooms");
  window->click("inspector/room/Clear");
  window->click("library/Parts");
  window->drag_to("library/row/table", "rooms/floor/west");
  window->until_fact("selected", "west/table/0");
  window->fill("inspector/x", "3");
  window->drag_to("library/row/barrel", "rooms/floor/west");
  window->until_fact("broken promises", "1");
  window->fill("inspector/x", "4.4");
  window->press("Right");
  window->until_fact("undo", "Nudge");
  window->until_fact("broken promises", "0");

  window->point_at("rooms/entity/west/table/0", -110, -70);
  window->drag("mouse", 270, 150);
  EXPECT_EQ(window->fact("selected"), "west/table/0 west/barrel/0");
  window->click("inspector/Make a group…");
  window->xdotool({"type", "corner\r"});
  window->until_fact("undo", "Make the group corner");
  save();
  command_checksum();
  EXPECT_THAT(files.folder.read("scene.json"), testing::HasSubstr("\"east/corner/0/barrel/0\""));
}

TEST_F(RealWindow, DeletesWhatIsSelectedAndAsksBeforeARoom) {
  window->click("toolbar/Room");
  window->click("rooms/entity/west/table/0");
  window->press("Delete");
  window->until_fact("undo", "Delete");
  window->until_fact("rooms/entity/west/table/0", "");
  EXPECT_NE(window->fact("rooms/entity/west/barrel/0"), "");
  window->click("rooms/floor/west");
  window->press("Delete");
  window->until_fact("dialog", "Delete the whole room?");
  window->click("dialog/Cancel");
  EXPECT_EQ(window->fact("undo"), "Delete");
}

TEST_F(RealWindow, PastesIntoAnotherRoomAndFindsItAllAgain) {
  window->click("toolbar/→");
  window->click("toolbar/Room");
  window->click("rooms/entity/west/table/0");
  window->press("ctrl+c");
  window->click("library/Rooms");
  window->click("library/row/east");
  window->click("inspector/room/Clear");
  window->press("ctrl+v");
  window->click("rooms/floor/east");
  window->until_fact("selected", "east/table/0");
  window->click("toolbar/All");
  save();
  const std::string approved = window->fact("checksum");
  window->press("ctrl+q");
  EXPECT_EQ(window->editor().wait(), 0);

  start();
  EXPECT_EQ(window->fact("checksum"), approved);
  EXPECT_EQ(command_checksum(), approved);
  EXPECT_EQ(parsed(files.folder.read("scene.json"), "")["seed"].text(), "1");
}

/// A pole in the middle of a room, whose ring passes behind it; and a flag on the far wall and on the near one.
struct PinnedWindow : RealWindow {
  void SetUp() override {
    files.folder.write("db.json", R"({"format": "furnish-database", "version": 1, "parts": [
      {"id": "pole", "bounds": {"min": [-0.25, 0, -0.25], "max": [0.25, 2.4, 0.25]},
       "variants": [{"id": "oak", "front": "-x"}]},
      {"id": "flag", "system_tags": ["mounted"], "bounds": {"min": [-0.4, 0, 0], "max": [0.4, 0.8, 0.1]}}]})");
    files.folder.write("rooms.json", R"({"format": "furnish-layout", "version": 1, "rooms": [
      {"id": "hall", "outline": [[0, 0], [8, 0], [8, 6], [0, 6]], "frozen": true, "pinned": [
        {"id": "pole", "part": "pole:oak", "position": [4, 0, 3]},
        {"id": "far", "part": "flag", "position": [6, 1, 0], "mount": "wall"},
        {"id": "near", "part": "flag", "position": [2, 1.5, 6], "rotation": [0, 1, 0, 0], "mount": "wall"}]}]})");
    RealWindow::SetUp();
  }
  Value saved_pin(std::size_t index) {
    save();
    return parsed(files.folder.read("rooms.json"), "")["rooms"][0U]["pinned"][index];
  }
};

TEST_F(PinnedWindow, ADragWhereTheRingPassesBehindAThingMovesIt) {
  window->click("rooms/entity/pole");
  // The ring's knob is its nearest point, and the farthest lies as far above the pole's foot.
  const int ring = window->place_of("rooms/turn").second - window->place_of("rooms/floor/hall").second;
  window->point_at("rooms/floor/hall", 0, -ring);
  window->drag("mouse", 60, 0);
  window->until_fact("undo", "Move");
  window->drag("rooms/turn", 60, -ring);
  window->until_fact("undo", "Turn");
}

TEST_F(PinnedWindow, WhatHangsIsBoxedOnACutAwayWallAndDraggedUpAWall) {
  window->point_at("rooms/entity/near", -24, -24);
  window->drag("mouse", 48, 48);
  EXPECT_EQ(window->fact("selected"), "near");

  window->click("rooms/entity/far");
  window->drag("rooms/entity/far", 0, -24);
  window->until_fact("undo", "Move");
  const Value position = saved_pin(1)["position"];
  EXPECT_NEAR(position[0U].number(), 6, 0.2);
  EXPECT_GT(position[1U].number(), 1.3);
  EXPECT_EQ(window->fact("broken promises"), "0");
}

TEST_F(PinnedWindow, SaysWhenVariantsOverrideAField) {
  window->click("library/row/pole");
  window->click("inspector/group/Where it appears");
  window->click("inspector/Front/Use for all");
  save();
  EXPECT_THAT(files.folder.read("db.json"), testing::Not(testing::HasSubstr("front")));
}

TEST_F(RealWindow, DrawsAZoneAndLocksADoor) {
  window->click("rooms/Zone");
  window->drag("rooms/floor/west", -90, 0);
  window->until_fact("dialog", "What does the zone ask for?");
  window->click("dialog/kitchen");
  window->click("rooms/Door");
  window->click("rooms/door/east/1");
  window->click("dialog/gate");
  window->fill("dialog/lock", "iron");
  save();
  const Value rooms = parsed(files.folder.read("rooms.json"), "")["rooms"];
  EXPECT_EQ(rooms[0U]["zones"][0U]["tags"][0U].text(), "kitchen");
  for (const Value& room : rooms.items())
    EXPECT_EQ(printed(room["doors"][0U]), R"({"at": [8, 3], "kind": "gate", "lock": "iron"})");
}

TEST_F(RealWindow, TheToolbarWrapsWhenTheTextIsLarge) {
  const int first_line = window->place_of("toolbar/Rooms").second;
  for (int step = 0; step < 4; ++step) {
    window->click("menu/View");
    window->click("menu/Larger text");
  }
  // Only what is on show has a place.
  for (const char* name : {"Models", "Seeds", "→", "Show…", "Frame"})
    EXPECT_NE(window->fact(std::string("toolbar/") + name), "") << name;
  EXPECT_GT(window->place_of("toolbar/Frame").second, first_line + 40);
}

TEST_F(RealWindow, OrbitsAndPans) {
  const std::string camera = window->fact("camera");
  const auto [x, y] = window->place_of("rooms/floor/west");
  window->drag("rooms/floor/west", 60, 30, 2);
  EXPECT_NEAR(window->place_of("rooms/floor/west").first, x + 60, 2);
  EXPECT_NEAR(window->place_of("rooms/floor/west").second, y + 30, 2);
  EXPECT_EQ(window->fact("camera"), camera);
  window->drag("rooms/floor/west", 60, 0, 3);
  EXPECT_NE(window->fact("camera"), camera);
  EXPECT_EQ(window->fact("undo"), "");
}

TEST_F(RealWindow, KeepsWhatIsTypedBeforeABoxHasTheFocus) {
  window->click("library/row/barrel");
  window->point_at("inspector/Tags/+ tag");
  window->xdotool({"click", "--delay", "0", "1", "type", "--delay", "0", "cellar\r"});
  window->until_fact("undo", "Set tags");
  save();
  EXPECT_THAT(files.folder.read("db.json"), testing::HasSubstr(R"(["cellar"])"));
}

TEST_F(RealWindow, ExportsInEachOfTheCommandsFormats) {
  for (const Exporter& exporter : exporters()) {
    window->click("menu/File");
    window->click("menu/Export");
    window->click(std::string("menu/") + exporter.name + "…");
    window->click("dialog/Export");
    window->until_fact("notice", std::string("Wrote rooms-0") + exporter.extension + ".");
  }
  EXPECT_THAT(files.folder.read("rooms-0.svg"), testing::HasSubstr("data-id=\"west/table/0\""));
  EXPECT_THAT(files.folder.read("rooms-0.glb"), testing::StartsWith("glTF"));
}

TEST_F(RealWindow, DrawsNothingWhileIdleButFollowsTheDisk) {
  window->until_fact("idle", "yes");
  const int looks = std::stoi(window->fact("looks"));
  const std::string frames = window->fact("frames");
  window->until("two looks at the disk", [&] { return std::stoi(window->fact("looks")) >= looks + 2; });
  EXPECT_EQ(window->fact("frames"), frames);
  files.folder.write("db.json", replaced(files.folder.read("db.json"), "barrel", "樽"));
  window->point_at("library/row/樽");
  EXPECT_EQ(window->fact("gl_error"), "0") << "after loading a new glyph";
}

TEST(NoWindow, ExitsWithAClearMessage) {
  const EditorFiles files;
  ChildProcess editor({test::program_path("furnish-editor")}, {"XDG_RUNTIME_DIR=" + files.path("")}, files.path("log"));
  EXPECT_EQ(editor.wait(), 3);
  EXPECT_THAT(files.folder.read("log"), testing::HasSubstr("no display"));
}

}  // namespace
}  // namespace furnish::editor
