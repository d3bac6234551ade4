#include <cstring>

#include "assets/fixture.hpp"
#include "assets/measure/measure.hpp"
#include "kits/kit_study.hpp"

namespace furnish::test {
namespace {

class AssimpFile : public ModelFiles {
 protected:
  void SetUp() override { SKIP_WITHOUT_ASSIMP(); }
};

/// The triangle (0,0,0) (1,0,0) (0,2,0), and three bytes that stand for a picture.
std::string gltf_buffer() {
  const float numbers[] = {0, 0, 0, 1, 0, 0, 0, 2, 0};
  std::string bytes(sizeof numbers, '\0');
  std::memcpy(bytes.data(), numbers, sizeof numbers);
  return bytes + "PNG ";
}

std::string gltf_text(const std::string& nodes, const std::string& buffer_uri = "") {
  return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": )" + nodes +
         R"(, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 1, 1], "baseColorTexture": {"index": 0}},
                   "emissiveFactor": [1, 0, 0]}],
    "textures": [{"source": 0}], "images": [{"bufferView": 1, "mimeType": "image/png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 3}],
    "buffers": [{"byteLength": 40)" +
         buffer_uri + "}]}";
}

std::string glb_bytes(const std::string& nodes) {
  const auto word = [](std::size_t n) { return std::string{static_cast<char>(n), static_cast<char>(n >> 8), 0, 0}; };
  std::string json = gltf_text(nodes);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::string chunks = word(json.size()) + "JSON" + json + word(40) + std::string("BIN\0", 4) + gltf_buffer();
  return "glTF" + word(2) + word(chunks.size() + 12) + chunks;
}

std::string fbx_text(const std::string& settings, const std::string& scaling, const std::string& vertices) {
  return "; FBX 7.4.0 project file\nFBXHeaderExtension:  {\n FBXVersion: 7400\n}\n"
         "GlobalSettings:  {\n Properties70:  {\n" +
         settings +
         "\n }\n}\nObjects:  {\n Geometry: 1, \"Geometry::a\", \"Mesh\" {\n  Vertices: *9 {\n   a: " + vertices +
         "\n  }\n  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n"
         " Model: 2, \"Model::a\", \"Mesh\" {\n  Version: 232\n  Properties70:  {\n"
         "   P: \"Lcl Scaling\", \"Lcl Scaling\", \"\", \"A\"," +
         scaling + "\n  }\n }\n}\nConnections:  {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
}

std::string fbx_unit(const std::string& centimetres) {
  return R"(P: "UnitScaleFactor", "double", "Number", "",)" + centimetres;
}

TEST_F(ModelFiles, AppliesNodeTransformsAndReadsEmbeddedTextures) {
  const Mesh mesh = load("é 1.gltf.glb", glb_bytes(R"([{"translation": [10, 0, 0], "children": [1]},
                                                       {"mesh": 0, "scale": [2, 3, 1]}])"));
  expect_box(mesh.bounds, {{10, 0, 0}, {12, 6, 0}});
  const Material& material = mesh.sections[0].material;
  EXPECT_EQ(material.color, (Vec3{0.5, 0.25, 1}));
  EXPECT_EQ(material.emissive, (Vec3{1, 0, 0}));
  EXPECT_THAT(material.texture.bytes, ::testing::ElementsAre('P', 'N', 'G'));
}

TEST_F(ModelFiles, KeepsTheFrontOfAMirroredNode) {
  const Mesh mesh = load("a.glb", glb_bytes(R"([{"mesh": 0, "scale": [-1, 1, 1]}])"));
  expect_box(mesh.bounds, {{-1, 0, 0}, {0, 2, 0}});
  EXPECT_EQ(mesh.normals[0], (Vec3{0, 0, 1}));
}

TEST_F(ModelFiles, LeavesOutCollisionShellsUnlessTheyAreAllThereIs) {
  const std::string shell = R"({"name": "UCX_a", "mesh": 0, "scale": [5, 5, 5]})";
  EXPECT_EQ(load("a.glb", glb_bytes(R"([{"mesh": 0, "children": [1]}, )" + shell + "]")).bounds.max.y, 2);
  EXPECT_EQ(load("b.glb", glb_bytes("[" + shell + "]")).bounds.max.y, 10);
}

TEST_F(ModelFiles, HashesTheBuffersOfAGltf) {
  write("a b.bin", gltf_buffer());
  const std::string file = write("a.gltf", gltf_text(R"([{"mesh": 0}])", R"(, "uri": "a b.bin")"));
  EXPECT_EQ(load_mesh(file).bounds.max.y, 2);
  const std::string before = mesh_hash(file);
  write("a b.bin", std::string(40, 'x'));
  EXPECT_NE(mesh_hash(file), before);
}

TEST_F(AssimpFile, AppliesTheUnitOfAnFbx) {
  EXPECT_NEAR(load("cm.fbx", fbx_text(fbx_unit("1"), "1,1,1", "0,0,0,1,0,0,0,50,0")).bounds.max.y, 0.5, 1e-6);
  EXPECT_NEAR(load("dm.FBX", fbx_text(fbx_unit("10"), "2,2,2", "0,0,0,1,0,0,0,50,0")).bounds.max.y, 10, 1e-6);
}

TEST_F(AssimpFile, AnFbxInMetresThatIsTenTimesTooLargeIsScaledWithItsFormat) {
  write("table.obj", obj_text(table_model()));
  write("chair.obj", obj_text(chair_model()));
  write("bed.fbx", fbx_text(fbx_unit("100"), "1,1,1", "0,0,0,10,0,21,0,7,0"));
  write("whatsit.fbx", fbx_text(fbx_unit("100"), "1,1,1", "0,0,0,8,0,8,0,8,0"));
  Warnings warnings;
  MeshCache meshes;
  const KitVocabulary vocabulary = read_vocabulary({path_text(source_path("databases/vocabulary.json"))}, warnings);
  std::vector<double> scales;
  for (const KitModel& model : study_kit(path_text(folder.path()), vocabulary, {}, meshes).models) {
    scales.push_back(model.scale);
  }
  EXPECT_THAT(scales, ::testing::ElementsAre(0.1, 1, 1, 0.1));
}

TEST_F(AssimpFile, RefusesDecimalCommasByName) {
  const auto says_why = ::testing::ContainsRegex("commas.fbx: .*decimal commas");
  EXPECT_THAT(refusal("commas.fbx", fbx_text(fbx_unit("1"), "1,1,1", "0,0,0,1,25,0,0,0,0,5,0,0,1")), says_why);
  EXPECT_THAT(refusal("commas.fbx", fbx_text(fbx_unit("1"), "0,50000000000,1,1", "0,0,0,1,0,0,0,1,0")), says_why);
}

TEST_F(AssimpFile, AppliesTheUnitAndUpAxisOfCollada) {
  const Mesh mesh = load("POST.DAE", R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 1 0 0 0 0 4</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node></visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
  expect_box(mesh.bounds, {{0, 0, 0}, {0.5, 2, 0}});
}

TEST_F(ModelFiles, RefusesDamagedAndEmptyFilesByName) {
  EXPECT_THAT(refusal("cut.glb", glb_bytes(R"([{"mesh": 0}])").substr(0, 200)),
              ::testing::HasSubstr("cut.glb: cannot"));
  EXPECT_THAT(refusal("rig.glb", glb_bytes("[{}]")), ::testing::HasSubstr("rig.glb: "));
}

TEST_F(ModelFiles, SaysWhyOtherFormatsDoNotLoadWithoutAssimp) {
  if (reads_every_model_format()) GTEST_SKIP() << "this build has Assimp";
  EXPECT_THAT(refusal("a.ply", "ply"), ::testing::ContainsRegex("a.ply: .*only OBJ and glTF"));
}

}  // namespace
}  // namespace furnish::test
