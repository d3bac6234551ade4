#include "cli/program.hpp"
#include "support/models.hpp"

namespace furnish::test {
namespace {

using ImportCommand = ProgramTest;

TEST_F(ImportCommand, GivesAFurnishedDungeonInTwoCommands) {
  folder.write("my kit/Tísch table.obj", obj_text(table_model()));
  folder.write("my kit/chair.obj", obj_text(chair_model()));
  folder.write("my kit/plate.obj", obj_text(block_model({0.25, 0.04, 0.25})));
  folder.write("my kit/cloud.obj", "v 0 0 0\n");
  const Outcome run = shell("mkdir out; furnish import 'my kit' -o out/kit.json");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, testing::AllOf(testing::HasSubstr("cloud.obj: has no faces"), testing::HasSubstr("Scale 1,")));
  // A kit without a hearth makes no kitchen, so one room is left to draw its type.
  edit("rooms.json", R"("tags": ["kitchen"], )", "");
  const Outcome check = shell("furnish generate rooms.json -d out/kit.json -o s.json && furnish check --meshes s.json");
  EXPECT_EQ(check.status, 0) << check.out << check.err;
  EXPECT_THAT(folder.read("s.json"), testing::AllOf(testing::HasSubstr("/chair/"), testing::HasSubstr("/plate/")));
}

TEST_F(ImportCommand, AddsToAFileAndKeepsItsCommentsLayoutLineEndsAndByteOrderMark) {
  folder.write("kit/chair.obj", obj_text(chair_model()));
  const std::string head =
      "\xEF\xBB\xBF// mine\r\n{\"format\":\"furnish-database\",\"version\":1,\r\n\"parts\":[\r\n"
      "\t{\"id\":\"marker\", /* no mesh */ \"bounds\":{\"min\":[0,0,0],\"max\":[1.0,1,1]}}, // first\r\n";
  folder.write("kit.json", head + "]} // end\r\n");
  EXPECT_THAT(furnish("import kit -o kit.json").err, testing::Not(testing::HasSubstr("comment")));
  const std::string text = folder.read("kit.json");
  EXPECT_THAT(text, testing::AllOf(testing::StartsWith(head), testing::HasSubstr("kit/chair.obj"),
                                   testing::EndsWith("} // end\r\n"), testing::Not(testing::ContainsRegex("[^\r]\n"))));
  EXPECT_THAT(furnish("import kit -o kit.json").err, testing::HasSubstr("Nothing to add"));
}

TEST_F(ImportCommand, RefusesWhatItCannotUseAndLosesNothing) {
  EXPECT_TRUE(failed_with(furnish("import nowhere -o kit.json"), 2, "nowhere: is not a folder"));
  EXPECT_TRUE(failed_with(furnish("import . -o kit.json"), 2, "holds no model"));
  folder.write("kit/stairs.obj", obj_text(block_model({2, 2, 3})));
  EXPECT_TRUE(failed_with(furnish("import kit -o kit.json"), 2, "nothing to furnish"));
  folder.write("kit/chair.obj", obj_text(chair_model()));
  const std::string layout = folder.read("rooms.json");
  EXPECT_TRUE(failed_with(furnish("import kit -o rooms.json"), 2, "rooms.json"));
  EXPECT_EQ(folder.read("rooms.json"), layout);
}

}  // namespace
}  // namespace furnish::test
