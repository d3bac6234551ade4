#include "program.hpp"
#include "render/image.hpp"

namespace furnish::test {
namespace {

using ExportCommand = ProgramTest;

TEST_F(ExportCommand, WritesTheFormatThatTheNameAsksFor) {
  ASSERT_EQ(generate("-o scene.json").status, 0);
  ASSERT_EQ(furnish("export scene.json --room k3 -o plan.SVG").status, 0);
  EXPECT_THAT(folder.read("plan.SVG"), testing::HasSubstr("data-id=\"k3\""));
  EXPECT_THAT(folder.read("plan.SVG"), testing::Not(testing::HasSubstr("data-id=\"k4\"")));
  ASSERT_EQ(
      furnish("export scene.json --room k3 -o all.glb && furnish export scene.json --no-shells -o bare.glb").status, 0);
  EXPECT_TRUE(folder.read("all.glb").starts_with("glTF"));
  EXPECT_NE(folder.read("all.glb").find("k3:walls"), std::string::npos);
  EXPECT_EQ(folder.read("bare.glb").find("k3:walls"), std::string::npos);
  ASSERT_EQ(furnish("export scene.json --room k3 -o level.glb --ceilings --colliders").status, 0);
  for (const char* node : {"k3:ceiling", "k3:shell-colonly"}) {
    EXPECT_NE(folder.read("level.glb").find(node), std::string::npos);
    EXPECT_EQ(folder.read("all.glb").find(node), std::string::npos);
  }
}

TEST_F(ExportCommand, RefusesWhatItCannotDoAndKeepsTheOldFile) {
  ASSERT_EQ(generate("-o scene.json").status, 0);
  folder.write("plan.svg", "old");
  EXPECT_TRUE(failed_with(furnish("export scene.json -o plan.png"), 2, "`furnish render` draws pictures"));
  EXPECT_TRUE(
      failed_with(furnish("export scene.json -o plan.svg --room k33"), 2, "scene.json: the scene has no room \"k33\""));
  EXPECT_TRUE(failed_with(furnish("export scene.json -o plan.svg --level -1"), 2, "no level -1"));
  EXPECT_TRUE(failed_with(furnish("export scene.json -o plan.svg --no-shells"), 2, ".glb files only"));
  EXPECT_TRUE(failed_with(furnish("export scene.json -o plan.svg --max-lights 2"), 2, "--max-lights applies to .glb"));
  EXPECT_TRUE(failed_with(furnish("export scene.json -o a.glb --stonework --no-shells"), 2, "--no-shells"));
  EXPECT_EQ(folder.read("plan.svg"), "old");
}

TEST_F(ExportCommand, APlanShowsTheLowestStoreyAndSaysSo) {
  edit("rooms.json", "\"k3\"", "\"k3\", \"level\": -2");
  ASSERT_EQ(generate("-o scene.json").status, 0);
  EXPECT_THAT(furnish("export scene.json -o plan.svg").err, testing::HasSubstr("showing level -2"));
  EXPECT_THAT(folder.read("plan.svg"), testing::HasSubstr("level -2 · 1 room"));
}

using RenderCommand = ProgramTest;

#ifdef FURNISH_RENDERER

TEST_F(RenderCommand, DrawsAFolderOfSeedsAsASheet) {
  ASSERT_EQ(generate("--seeds 1..2 -o seeds").status, 0);
  const Outcome run = furnish("render seeds --room k0 --size 240x100 --quality fast -o sheet.png");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(run.err, "");
  const Image sheet = decode_image(folder.read("sheet.png"));
  ASSERT_EQ(sheet.size, (PixelSize{240, 100}));
  const Rgba background = sheet.at(4, 4);
  EXPECT_NE(sheet.at(60, 45), background);
  EXPECT_EQ(sheet.at(116, 8), background);
  EXPECT_NE(sheet.at(180, 45), background);
}

TEST_F(RenderCommand, NeverWritesOverATexture) {
  edit("parts.json", R"("id": "crate",)", R"("id": "crate", "mesh": "crate.obj",)");
  folder.write("crate.obj", "mtllib crate.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl oak\nf 1 2 3\n");
  folder.write("crate.mtl", "newmtl oak\nmap_Kd oak.png\n");
  folder.write("oak.png", "grain");
  ASSERT_EQ(generate("-o scene.json").status, 0);
  EXPECT_TRUE(failed_with(furnish("render scene.json -o oak.png"), 2, "is an input"));
  EXPECT_EQ(folder.read("oak.png"), "grain");
}

TEST_F(RenderCommand, RefusesBadOptions) {
  ASSERT_EQ(generate("-o scene.json").status, 0);
  folder.write("a.png", "old");
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.jpg"), 2, "must end in .png"));
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.png --size 800"), 2, "1280x800"));
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.png --size 9000x100"), 2, "--size"));
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.png --cull-from 1,2"), 2, "--cull-from"));
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.png --each-room --size 64x64"), 2, "12 tiles do not fit"));
  EXPECT_TRUE(failed_with(shell("mkdir none && furnish render none -o a.png"), 2, "holds no .json file"));
  EXPECT_EQ(folder.read("a.png"), "old");
}

TEST_F(RenderCommand, ReportsAMissingDriver) {
  ASSERT_EQ(generate("-o scene.json").status, 0);
  folder.write("a.png", "old");
  EXPECT_TRUE(
      failed_with(shell("__EGL_VENDOR_LIBRARY_DIRS=none furnish render scene.json -o a.png"), 3, "libgl1-mesa-dri"));
  EXPECT_EQ(folder.read("a.png"), "old");
}

#else

TEST_F(RenderCommand, SaysThatTheBuildHasNoRenderer) {
  EXPECT_TRUE(failed_with(furnish("render scene.json -o a.png"), 2, "FURNISH_RENDERER"));
}

#endif

}  // namespace
}  // namespace furnish::test
