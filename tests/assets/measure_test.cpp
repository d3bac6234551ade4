#include "assets/measure/measure.hpp"

#include <thread>

#include "assets/fixture.hpp"
#include "assets/measure/mesh_lint.hpp"
#include "assets/measure/surfaces.hpp"
#include "support/builders.hpp"

namespace furnish::test {
namespace {

class Measuring : public ModelFiles {
 protected:
  void SetUp() override {
    table = write("table.obj", obj_text(table_model()));
    database.mesh_root = path_text(folder.path());
    database.parts = {{.id = "table", .file = "db.json"}};
    look().mesh = "table.obj";
  }
  Look& look() { return database.parts[0].look; }
  /// The fields that lint objects to.
  std::vector<std::string> objections() {
    std::vector<std::string> fields;
    meshes.forget_changed();
    for (const Problem& problem : lint_meshes(database, meshes)) fields.push_back(problem.field);
    return fields;
  }

  std::string table;
  Database database;
  MeshCache meshes;
};

TEST(Ledges, KeepWithinRestingContactOfAWarpedPlank) {
  constexpr double kSlope = 0.015;
  std::vector<Corners> plank;
  const auto at = [](int step, double z) { return Vec3{0.2 * step, 1 - kSlope * 0.2 * step, z}; };
  for (int step = 0; step < 6; ++step) {
    plank.push_back({at(step, 0), at(step, 0.3), at(step + 1, 0.3)});
    plank.push_back({at(step, 0), at(step + 1, 0.3), at(step + 1, 0)});
  }
  const std::vector<Ledge> ledges = find_ledges(TriangleTree(plank));
  ASSERT_FALSE(ledges.empty());
  for (const Ledge& ledge : ledges)
    EXPECT_LT(ledge.centre.y - (1 - kSlope * (ledge.centre.x + ledge.size.x / 2)), 0.005);
}

TEST(RoundedOutward, GrowsButIgnoresTheNoiseOfFloats) {
  EXPECT_EQ(rounded_outward({{-0.12341, 0.12349, -0.8F}, {0.12341, 0.2, 0.8F}}),
            (Box{{-0.1235, 0.1234, -0.8}, {0.1235, 0.2, 0.8}}));
  EXPECT_FALSE(std::signbit(rounded_outward({{-1e-9, 0, 0}, {0, 0, 0}}).min.x));
  EXPECT_FALSE(std::signbit(rounded_outward({}).max.x));
}

TEST_F(Measuring, HashesIgnoreLineEndingsInTextAlone) {
  EXPECT_EQ(mesh_hash(write("a.obj", "v 0 0 0\n")), mesh_hash(write("b.obj", "v 0 0 0\r\n")));
  EXPECT_NE(mesh_hash(write("a.obj", "v 0 0 0\n")), mesh_hash(write("b.obj", "v 0 0 1\n")));
  EXPECT_NE(mesh_hash(write("a.glb", {"\0\n", 2})), mesh_hash(write("b.glb", {"\0\r\n", 3})));
}

TEST_F(Measuring, FillsMissingBoundsAndOpensNoOtherMesh) {
  database.parts.push_back(box_part("typed", {1, 1, 1}));
  database.parts[1].look.mesh = "absent.obj";
  database.vegetation.emplace_back().mesh = "table.obj";
  measure_missing_bounds(database, meshes);
  EXPECT_EQ(look().bounds, (Box{{-0.8, 0, -0.45}, {0.8, 0.78, 0.45}}));
  EXPECT_EQ(database.vegetation[0].bounds, look().bounds);
}

TEST_F(Measuring, NamesThePartWhoseMeshIsMissing) {
  look().mesh = "absent.obj";
  EXPECT_THAT([&] { measure_missing_bounds(database, meshes); },
              ::testing::ThrowsMessage<InputError>(::testing::ContainsRegex("db.json: part \"table\".*absent.obj")));
}

TEST_F(Measuring, LoadsTerrainBesideTheLayout) {
  Layout layout = layout_of({rectangular_room("a", 4, 4), rectangular_room("b", 4, 4)});
  layout.file = path_text(folder.path() / "layout.json");
  for (Room& room : layout.rooms) room.terrain = {{.mesh = "table.obj"}};
  load_terrain(layout, meshes);
  EXPECT_EQ(layout.rooms[0].terrain[0].shape->triangles.size(), 60U);
  EXPECT_EQ(layout.rooms[0].terrain[0].shape, layout.rooms[1].terrain[0].shape);
}

TEST_F(Measuring, CacheLoadsOnceForAllThreadsUntilTheFileChanges) {
  std::shared_ptr<const Mesh> other;
  std::thread thread([&] { other = meshes.get(table); });
  const auto mesh = meshes.get(table);
  thread.join();
  EXPECT_EQ(mesh, other);
  EXPECT_FALSE(meshes.forget_changed());
  write("table.obj", obj_text(block_model({1, 1, 1})));
  EXPECT_TRUE(meshes.forget_changed());
  EXPECT_EQ(meshes.get(table)->triangles.size(), 12U);
}

TEST_F(Measuring, LintFindsEachDisagreementWithTheFile) {
  using ::testing::ElementsAre;
  measure_missing_bounds(database, meshes);
  look().mesh_hash = mesh_hash(table);
  look().boxes = table_model();
  look().locations = {{.position = {0.3, 0.78, 0}}, {.position = {0, 0, 2}, .mount = Mount::kFloor}};
  EXPECT_THAT(objections(), ElementsAre());
  look().locations[0].position.y = 0.75;
  EXPECT_THAT(objections(), ElementsAre("position"));
  look().locations.clear();
  look().boxes.pop_back();
  EXPECT_THAT(objections(), ElementsAre("boxes"));
  look().boxes.clear();
  write("table.obj", obj_text(block_model({0.5, 0.5, 0.5})));
  EXPECT_THAT(objections(), ElementsAre("bounds"));
  look().mesh_hash.clear();
  EXPECT_THAT(objections(), ElementsAre());
  look().bounds->max.y = 0.4;
  EXPECT_THAT(objections(), ElementsAre("bounds"));
  std::filesystem::remove(native_path(table));
  EXPECT_THAT(objections(), ElementsAre("mesh"));
}

}  // namespace
}  // namespace furnish::test
