#include "formats/scene/scene_reader.hpp"
#include "program.hpp"

namespace furnish::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GenerateCommand : public ProgramTest {
 protected:
  [[nodiscard]] Scene scene_from(const std::string& words) const {
    const Outcome run = generate(words);
    EXPECT_EQ(run.err, "");
    Warnings warnings;
    return parse_scene(run.out, "", warnings);
  }

  void demand_a_boulder() const {
    edit("parts.json", R"("parts": [)", R"("parts": [{"id": "boulder", "system_tags": ["common", "floor"],
      "at_least": {"dungeon": 1}, "bounds": {"min": [0, 0, 0], "max": [9, 1, 9]}},)");
  }

  /// Sends `signal` to an endless batch once that has written some scenes.
  [[nodiscard]] Outcome signalled_batch(const std::string& signal) const {
    return shell(
        "furnish generate rooms.json -d parts.json --seeds 0..999999 --threads 2 -o out &\n"
        "until [ -e out/20.json ] || ! kill -0 $!; do sleep 0.01; done\n"
        "kill -" +
        signal + " $!; wait $!");
  }
};

TEST_F(GenerateCommand, WritesTheSceneToStandardOutputOrAFile) {
  const Scene scene = scene_from("--seed 18446744073709551615");
  EXPECT_EQ(scene.seed, UINT64_MAX);
  ASSERT_EQ(scene.rooms.size(), 12U);
  EXPECT_EQ(scene.rooms[0].entities.at(0).id, "k0/table/0");
  const Outcome run = generate("--seed 18446744073709551615 -o new/scene.json");
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, testing::MatchesRegex("Wrote new/scene.json in .*: 12 rooms, 72 entities.\n"));
  Warnings warnings;
  EXPECT_EQ(read_scene((folder.path() / "new/scene.json").string(), warnings).checksum, scene.checksum);
  EXPECT_NE(scene_from("").checksum, scene.checksum);
}

TEST_F(GenerateCommand, OneRoomEqualsThatRoomOfTheWhole) {
  edit("parts.json", R"("limit": {"room": 3})", R"("limit": {"dungeon": 17})");
  const Scene whole = scene_from("--seed 3");
  for (const FurnishedRoom& room : whole.rooms) {
    const Scene alone = scene_from("--seed 3 --room " + room.room.id);
    ASSERT_EQ(alone.rooms.size(), 1U);
    EXPECT_EQ(alone.rooms[0].checksum, room.checksum) << room.room.id;
  }
}

TEST_F(GenerateCommand, StageWalkWidthAndAxesReachTheScene) {
  const Scene whole = scene_from(""), gameplay = scene_from("--stage gameplay");
  EXPECT_EQ(gameplay.rooms[0].entities.size(), 1U);
  EXPECT_EQ(gameplay.gameplay_checksum, whole.gameplay_checksum);
  EXPECT_EQ(scene_from("--walk-width 1.4").settings.walk_width, 1.4);
  const Scene unreal = scene_from("--axes Unreal");
  EXPECT_EQ(unreal.axes, Axes::kUnreal);
  EXPECT_EQ(unreal.checksum, whole.checksum);
}

TEST_F(GenerateCommand, ThreadsAndBatchesGiveTheSameBytes) {
  ASSERT_EQ(generate("--seeds 3..11 --threads 1 -o one --summary one.json").status, 0);
  ASSERT_EQ(generate("--seeds 3..11 --threads 4 -o four --summary four.json").status, 0);
  ASSERT_EQ(generate("--seed 7 --threads 3 -o alone/7.json").status, 0);
  EXPECT_EQ(names_in("one").size(), 9U);
  EXPECT_EQ(shell("diff -r one four && cmp one.json four.json && cmp one/7.json alone/7.json").status, 0);
}

TEST_F(GenerateCommand, UnmetRulesAreWarnedOfAndFailStrictRuns) {
  demand_a_boulder();
  EXPECT_TRUE(failed_with(generate("-o a.json"), 0, R"(warning: part "boulder": at_least.dungeon is unmet)"));
  const Outcome run = generate("--seeds 1..3 -o out --strict --summary -");
  EXPECT_TRUE(failed_with(run, 1, "unmet in 3 of 3 scenes"));
  EXPECT_THAT(run.err, HasSubstr(R"(Never used: "boulder".)"));
  for (const char* field : {R"("scenes": 3)", R"("rooms": 36)", R"("part": "boulder")", R"("table": 36)"}) {
    EXPECT_THAT(run.out, HasSubstr(field));
  }
  EXPECT_THAT(names_in("out"), ElementsAre("1.json", "2.json", "3.json"));
}

TEST_F(GenerateCommand, SkipExistingResumesAndNoticesChangedInputs) {
  ASSERT_EQ(generate("--seeds 1..5 -o whole").status, 0);
  ASSERT_EQ(generate("--seeds 2..3 -o out").status, 0);
  folder.write("out/4.json", "");
  const Outcome run = generate("--seeds 1..5 -o out --skip-existing");
  EXPECT_THAT(run.err, testing::StartsWith("Kept 2 scenes that existed already.\nWrote 3 scenes to out"));
  EXPECT_EQ(shell("diff -r whole out").status, 0);
  edit("parts.json", R"("jitter": 90)", R"("jitter": 10)");
  EXPECT_TRUE(failed_with(generate("--seeds 1..5 -o out --skip-existing"), 0, R"(database "parts.json" has changed)"));
  EXPECT_EQ(shell("diff -r whole out").status, 0);
}

TEST_F(GenerateCommand, AnInterruptedOrKilledBatchLeavesWholeFilesOnly) {
  for (const auto& [signal, status] : {std::pair("TERM", 128 + 15), std::pair("KILL", 128 + 9)}) {
    EXPECT_TRUE(failed_with(signalled_batch(signal), status, status == 128 + 15 ? "--skip-existing resumes" : ""));
    EXPECT_THAT(names_in("out"), testing::Each(testing::MatchesRegex("[0-9]+.json")));
    EXPECT_EQ(shell("furnish check out --replay && rm -r out").status, 0);
  }
}

TEST_F(GenerateCommand, AFailedWriteKeepsTheOldFile) {
  folder.write("out/scene.json", "old");
  const Outcome full = shell("ulimit -f 2; furnish generate rooms.json -d parts.json -o out/scene.json");
  EXPECT_TRUE(failed_with(full, 3, "out/scene.json"));
  EXPECT_EQ(folder.read("out/scene.json"), "old");
  EXPECT_THAT(names_in("out"), ElementsAre("scene.json"));
}

TEST_F(GenerateCommand, BadInputKeepsTheOldFile) {
  folder.write("out/scene.json", "old");
  edit("rooms.json", R"({"id": "k3")", R"({"id" "k3")");
  EXPECT_TRUE(failed_with(generate("-o out/scene.json"), 2, "rooms.json: line 5"));
  EXPECT_EQ(folder.read("out/scene.json"), "old");
  EXPECT_THAT(names_in("out"), ElementsAre("scene.json"));
}

TEST_F(GenerateCommand, NeverWritesOverAnInput) {
  const std::string rooms = folder.read("rooms.json");
  EXPECT_TRUE(failed_with(generate("-o ./rooms.json"), 2, "is an input"));
  EXPECT_TRUE(failed_with(generate("--summary parts.json"), 2, "is an input"));
  EXPECT_TRUE(failed_with(furnish("convert rooms.json -o rooms.json"), 2, "is an input"));
  EXPECT_EQ(folder.read("rooms.json"), rooms);
}

TEST_F(GenerateCommand, AFullOutputIsReportedAndAClosedOneIsNot) {
  if (std::filesystem::exists("/dev/full")) {
    EXPECT_TRUE(failed_with(generate(">/dev/full"), 3, "standard output: cannot write"));
  }
  // The pipe's only reader is closed before the program starts.
  const Outcome closed = shell("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; furnish generate rooms.json -d parts.json >&4");
  EXPECT_EQ(closed.status, 3);
  EXPECT_EQ(closed.err, "");
}

TEST_F(GenerateCommand, MeshesAreReadOnlyForPartsWithoutBounds) {
  edit("parts.json", R"("id": "table",)", R"("id": "table", "mesh": "absent.obj",)");
  EXPECT_EQ(generate("").status, 0);
  edit("parts.json", R"("bounds": {"min": [-0.3, 0, -0.3], "max": [0.3, 0.6, 0.3]})", R"("mesh": "crate.obj")");
  EXPECT_TRUE(failed_with(generate(""), 2, "crate.obj"));
  folder.write("kit/crate.obj", "v 0 0 0\nv 0.5 0 0\nv 0 0.25 0.5\nf 1 2 3\n");
  const Scene scene = scene_from("--mesh-root kit");
  EXPECT_EQ(scene.part(scene.rooms[0].entities.back().part).bounds, (Box{{0, 0, 0}, {0.5, 0.25, 0.5}}));
  EXPECT_EQ(
      shell("furnish generate rooms.json -d parts.json --mesh-root kit -o s.json && furnish check s.json --replay")
          .status,
      0);
}

TEST_F(GenerateCommand, AConvertedMapGivesTheSameScene) {
  folder.write("map.txt", R"({"rects": [{"x": -2, "y": 1, "w": 5, "h": 5, "rotunda": true}],
    "doors": [{"x": 0, "y": 0, "dir": {"x": 0, "y": 1}, "type": 3}]})");
  EXPECT_TRUE(failed_with(furnish("convert map.txt --cell 2 -o rooms.json"), 0, "1 room and 1 aisle"));
  Warnings warnings;
  const Scene direct = parse_scene(furnish("generate map.txt --cell 2 -d parts.json").out, "", warnings);
  EXPECT_EQ(direct.rooms.at(0).entities.size(), 6U);
  EXPECT_EQ(scene_from("").checksum, direct.checksum);
}

TEST_F(GenerateCommand, ConvertingInlinesTerrain) {
  folder.write("ground.obj", "v 0 0 0\nv 7 0 0\nv 0 0.25 5\nf 1 3 2\n");
  edit("rooms.json", R"("id": "k0",)", R"("id": "k0", "terrain": [{"mesh": "ground.obj"}],)");
  const std::uint64_t checksum = scene_from("").checksum;
  ASSERT_EQ(shell("furnish convert rooms.json -o inline.json && rm ground.obj && mv inline.json rooms.json").status, 0);
  EXPECT_THAT(folder.read("rooms.json"), HasSubstr(R"("vertices")"));
  EXPECT_EQ(scene_from("").checksum, checksum);
}

}  // namespace
}  // namespace furnish::test
