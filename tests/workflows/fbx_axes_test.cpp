#include <gmock/gmock.h>

#include "assets/load/load_mesh.hpp"
#include "formats/paths.hpp"
#include "placement/generate.hpp"
#include "support/builders.hpp"
#include "support/paths.hpp"
#include "workflows/build.hpp"
#include "workflows/load.hpp"

namespace furnish::test {
namespace {

/// One triangle, to (1, 0, 0), (0, 0.5, 0) and (0, 0, 2) in the file's own axes. Those count from X = 0.
std::string triangle_fbx(int up, int front, int front_sign) {
  const auto setting = [](const char* name, int value) {
    return std::string("P: \"") + name + R"(", "int", "Integer", "",)" + std::to_string(value) + "\n";
  };
  return "; FBX 7.4.0 project file\nFBXHeaderExtension:  {\n FBXVersion: 7400\n}\nGlobalSettings:  {\n Properties70:  "
         "{\n" +
         setting("UpAxis", up) + setting("UpAxisSign", 1) + setting("FrontAxis", front) +
         setting("FrontAxisSign", front_sign) + setting("CoordAxis", 3 - up - front) + setting("CoordAxisSign", 1) +
         " }\n}\nObjects:  {\n Geometry: 1, \"Geometry::a\", \"Mesh\" {\n  Vertices: *9 {\n   a: "
         "100,0,0,0,50,0,0,0,200\n  }\n"
         "  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n Model: 2, \"Model::a\", \"Mesh\" {\n  Version: 232\n "
         "}\n}\n"
         "Connections:  {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
}

class FbxAxes : public testing::Test {
 protected:
  void SetUp() override {
    if (!reads_every_model_format()) GTEST_SKIP() << "this build has no Assimp";
  }

  DatabaseSource database_with(const std::string& part) const {
    return {path_text(folder.write("db.json", R"({"format": "furnish-database", "version": 1, "parts": [
      {"id": "a", "system_tags": ["center"], "limit": {"room": 1}, )" +
                                                  part + "}]}"))};
  }

  Look built(const DatabaseSource& source) {
    write_changes(plan_build(source, meshes).changes);
    EXPECT_THAT(plan_build(source, meshes).changes, testing::IsEmpty());
    return read_database(source.file, warnings).parts[0].look;
  }

  TempFolder folder;
  std::string z_up = path_text(folder.write("z.fbx", triangle_fbx(2, 1, -1)));
  std::string x_forward = path_text(folder.write("x.fbx", triangle_fbx(1, 0, 1)));
  MeshCache meshes;
  Warnings warnings;
};

constexpr Box kAsInTheFile{{0, 0, 0}, {1, 0.5, 2}}, kStoodUp{{0, 0, -0.5}, {1, 2, 0}},
    kTurnedRound{{-2, 0, 0}, {0, 0.5, 1}};
constexpr const char* kReleasedBounds = R"("bounds": {"min": [0, 0, 0], "max": [1, 0.5, 2]})";

TEST_F(FbxAxes, AreApplied) {
  EXPECT_EQ(load_mesh(z_up).bounds, kStoodUp);
  EXPECT_EQ(load_mesh(x_forward).bounds, kTurnedRound);
}

TEST_F(FbxAxes, AReleasedDatabaseStandsUprightBeforeAndAfterItIsBuilt) {
  const std::string rest = R"("mesh": "z.fbx", "up": "z", "locations": [{"position": [0.5, 0.25, 2], "tags": ["b"]}],
    "components": {"light": {"position": [0, 0.25, 1]}})";
  for (const std::string& part : {rest, rest + ", " + kReleasedBounds}) {
    const DatabaseSource source = database_with(part);
    const Scene scene =
        generate(PreparedDatabase(load_database(source, warnings)), layout_of({rectangular_room("r", 5, 5)}));
    EXPECT_NEAR(scene.rooms[0].entities.at(0).transform.apply({0, 2, 0}).y, 2, 1e-4);
    const Look look = built(source);
    EXPECT_EQ(look.up, Up::kY);
    EXPECT_EQ(look.bounds, kStoodUp);
    EXPECT_EQ(look.locations.at(0).position, (Vec3{0.5, 2, -0.25}));
    EXPECT_EQ(look.components.light.value_or(Light{}).position, (Vec3{0, 1, -0.25}));
  }
}

TEST_F(FbxAxes, AReleasedFrontKeepsItsMeaning) {
  const Look look = built(database_with(std::string(R"("mesh": "x.fbx", "front": "+x", )") + kReleasedBounds));
  EXPECT_EQ(look.front, Front::kPlusZ);
  EXPECT_EQ(look.bounds, kTurnedRound);
}

TEST_F(FbxAxes, AModelThatIsLaidOnItsBackStaysSo) {
  EXPECT_EQ(built(database_with(R"("mesh": "z.fbx", "up": "z", "bounds": {"min": [0, 0, -0.5], "max": [1, 2, 0]})")).up,
            Up::kZ);
}

TEST_F(FbxAxes, AReleasedSceneGetsTheMeshThatItWasMadeWith) {
  EXPECT_EQ(meshes.get(z_up, kAsInTheFile)->bounds, kAsInTheFile);
  EXPECT_EQ(meshes.get(z_up, kStoodUp)->bounds, kStoodUp);
}

}  // namespace
}  // namespace furnish::test
