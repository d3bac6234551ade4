#include "render/gltf/gltf.hpp"

#include <gmock/gmock.h>
#include <tiny_gltf.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "geometry/random.hpp"
#include "model/lists.hpp"
#include "painted_models.hpp"
#include "render/color.hpp"
#include "sketch.hpp"

namespace furnish::test {
namespace {

Transform random_transform(Random& random) {
  return {{random.between(100, 108), random.between(0, 3), random.between(50, 56)},
          normalized(Quat{random.within(1), random.within(1), random.within(1), random.within(1)}),
          random.between(0.2, 3)};
}

class Gltf : public testing::Test {
 protected:
  Gltf() {
    write_block(folder, "crate", {1, 1, 1}, "Kd 0.5 0.25 0\nKe 0.1 0 0");
    sketch.scene.mesh_root = folder.path().string();
  }

  void export_scene(const GltfOptions& options = {}, const RoomChoice& choice = {}) {
    MeshCache meshes;
    read(glb_scene(sketch.scene, choice, meshes, options, warnings));
  }

  void read(const std::string& bytes) {
    tinygltf::TinyGLTF reader;
    reader.SetStoreOriginalJSONForExtrasAndExtensions(true);
    std::string error, warning;
    model = {};
    ASSERT_TRUE(reader.LoadBinaryFromMemory(&model, &error, &warning,
                                            reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()))
        << error;
  }

  [[nodiscard]] int index_of(const std::string& name) const {
    const auto found =
        std::find_if(model.nodes.begin(), model.nodes.end(), [&](const auto& n) { return n.name == name; });
    return found == model.nodes.end() ? -1 : static_cast<int>(found - model.nodes.begin());
  }
  [[nodiscard]] const tinygltf::Node& node(const std::string& name) const { return model.nodes.at(index_of(name)); }
  [[nodiscard]] nlohmann::json extras(const std::string& name) const {
    return nlohmann::json::parse(node(name).extras_json_string);
  }

  /// Up through the node's parents, as an importer would take it.
  [[nodiscard]] Vec3 to_world(int index, Vec3 p) const {
    const tinygltf::Node& n = model.nodes.at(index);
    if (!n.scale.empty()) p = {p.x * n.scale[0], p.y * n.scale[1], p.z * n.scale[2]};
    if (!n.rotation.empty()) p = rotate({n.rotation[0], n.rotation[1], n.rotation[2], n.rotation[3]}, p);
    if (!n.translation.empty()) p = p + Vec3{n.translation[0], n.translation[1], n.translation[2]};
    for (std::size_t parent = 0; parent < model.nodes.size(); ++parent) {
      const std::vector<int>& children = model.nodes[parent].children;
      if (std::count(children.begin(), children.end(), index) > 0) return to_world(static_cast<int>(parent), p);
    }
    return p;
  }

  [[nodiscard]] std::vector<float> floats(int accessor) const {
    const tinygltf::BufferView& view = model.bufferViews.at(model.accessors.at(accessor).bufferView);
    std::vector<float> values(view.byteLength / sizeof(float));
    std::memcpy(values.data(), &model.buffers[0].data[view.byteOffset], view.byteLength);
    return values;
  }

  /// The triangles of a node's mesh, in world space.
  [[nodiscard]] std::vector<std::array<Vec3, 3>> triangles(const std::string& name) const {
    const tinygltf::Primitive& primitive = model.meshes.at(node(name).mesh).primitives.at(0);
    const std::vector<float> xyz = floats(primitive.attributes.at("POSITION"));
    const tinygltf::Accessor& accessor = model.accessors.at(primitive.indices);
    std::vector<std::uint16_t> indices(accessor.count);
    std::memcpy(indices.data(), &model.buffers[0].data[model.bufferViews.at(accessor.bufferView).byteOffset],
                2 * indices.size());
    std::vector<std::array<Vec3, 3>> all(indices.size() / 3);
    const int index = index_of(name);
    for (std::size_t i = 0; i < indices.size(); ++i) {
      const std::size_t at = std::size_t{3} * indices[i];
      all[i / 3][i % 3] = to_world(index, {xyz[at], xyz[at + 1], xyz[at + 2]});
    }
    return all;
  }

  /// How far a ray goes until it meets the front of a triangle; 100 when it meets none.
  [[nodiscard]] double reach(const std::string& name, Vec3 from, Vec3 toward) const {
    double nearest = 100;
    for (const auto& [a, b, c] : triangles(name)) {
      const Vec3 normal = cross(b - a, c - a);
      if (dot(normal, toward) >= 0) continue;
      const double distance = dot(normal, a - from) / dot(normal, toward);
      const Vec3 p = from + toward * distance;
      const auto within = [&](Vec3 q, Vec3 r) { return dot(cross(r - q, p - q), normal) >= -1e-9; };
      if (distance > 0 && within(a, b) && within(b, c) && within(c, a)) nearest = std::min(nearest, distance);
    }
    return nearest;
  }

  /// The linear colour of a texture at each vertex.
  [[nodiscard]] std::vector<Vec3> texels(const tinygltf::Primitive& primitive, int texture) const {
    const tinygltf::Image& image = model.images.at(model.textures.at(texture).source);
    const std::vector<float> uvs = floats(primitive.attributes.at("TEXCOORD_0"));
    std::vector<Vec3> colors;
    for (std::size_t i = 0; i < uvs.size(); i += 2) {
      const auto pixel_of = [&](double unit) { return static_cast<std::size_t>(unit * image.width); };
      const unsigned char* rgb = &image.image.at(4 * (pixel_of(uvs[i + 1]) * image.width + pixel_of(uvs[i])));
      colors.push_back({linear_of(rgb[0] / 255.0), linear_of(rgb[1] / 255.0), linear_of(rgb[2] / 255.0)});
    }
    return colors;
  }

  static constexpr Vec3 kProbe{0.3, -0.7, 1.1};
  TempFolder folder;
  Sketch sketch{{room_at("r", rectangle(100, 50, 8, 6), {{104, 50}})}};
  Random random{7};
  Warnings warnings;
  tinygltf::Model model;
};

TEST_F(Gltf, FamiliesKeepTheirWorldTransformsAndShareTheirMesh) {
  sketch.add_part("crate", {1, 1, 1}, "crate.obj");
  for (int i = 0; i < 6; ++i) sketch.place(random_transform(random), Mount::kSurface, i - 1);
  sketch.add_part("other_crate", {1, 1, 1}, "crate.obj");
  sketch.place(random_transform(random));
  export_scene({.shells = false, .palette = false});
  const std::vector<Entity>& entities = sketch.scene.rooms[0].entities;
  for (const Entity& entity : entities) {
    EXPECT_NEAR(length(to_world(index_of(entity.id), kProbe) - entity.transform.apply(kProbe)), 0, 1e-9);
    EXPECT_THAT(node(entity.parent == kNoParent ? "r" : entities[entity.parent].id).children,
                testing::Contains(index_of(entity.id)));
    EXPECT_EQ(node(entity.id).mesh, 0);
  }
  ASSERT_EQ(model.meshes.size(), 1U);
  EXPECT_THAT(model.materials.at(0).pbrMetallicRoughness.baseColorFactor, testing::ElementsAre(0.5, 0.25, 0, 1));
  EXPECT_NEAR(model.materials[0].emissiveFactor[0], 0.1, 1e-6);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Gltf, ExtrasArriveUntouchedAndLightsInLinearColour) {
  const std::string components = R"({"big":9007199254740993,"empty":[],"loot":{},"none":null,"text":"\"酒\""})";
  ScenePart& torch = sketch.add_part("to\"rch:iron", {1, 1, 1}, "crate.obj");
  torch.tags = {"fire"};
  torch.prefab = "/Game/Torch";
  torch.components = {components, {}, Light{{1, 0.5, 0.25}, 8, 6, kProbe}};
  const Entity entity = sketch.place(random_transform(random), Mount::kWall);
  export_scene();
  EXPECT_EQ(extras(entity.id).at("components").dump(), components);
  EXPECT_EQ(extras(entity.id).at("id"), entity.id);
  EXPECT_EQ(extras(entity.id).at("tags").dump(), R"(["fire"])");
  EXPECT_EQ(extras(entity.id).at("prefab"), "/Game/Torch");
  ASSERT_EQ(model.lights.size(), 1U);
  EXPECT_EQ(std::tuple(model.lights[0].type, model.lights[0].intensity, model.lights[0].range),
            std::tuple("point", 8, 6));
  EXPECT_THAT(model.lights[0].color, testing::Pointwise(testing::DoubleNear(1e-4), {1.0, 0.2140, 0.0509}));  // linear
  EXPECT_EQ(node(entity.id + ":light").extensions.at("KHR_lights_punctual").Get("light").GetNumberAsInt(), 0);
  EXPECT_NEAR(length(to_world(index_of(entity.id + ":light"), {}) - entity.transform.apply(kProbe)), 0, 1e-9);
}

TEST_F(Gltf, PlantsAreInstancesOrPlainNodes) {
  sketch.add_part("fern", {1, 1, 1}, "crate.obj").cull_distance = {10, 15};
  const std::vector<Transform> ferns{random_transform(random), random_transform(random), random_transform(random)};
  sketch.plant(ferns);
  export_scene();
  EXPECT_THAT(model.extensionsUsed, testing::ElementsAre("EXT_mesh_gpu_instancing"));
  EXPECT_EQ(extras("r:fern").at("cull_distance").dump(), "[10.0,15.0]");
  const tinygltf::Value attributes = node("r:fern").extensions.at("EXT_mesh_gpu_instancing").Get("attributes");
  const auto column = [&](const char* name) { return floats(attributes.Get(name).GetNumberAsInt()); };
  const std::vector<float> t = column("TRANSLATION"), r = column("ROTATION"), s = column("SCALE");
  ASSERT_EQ(t.size(), 9U);
  for (std::size_t i = 0; i < 3; ++i) {
    const Transform local{
        {t[3 * i], t[3 * i + 1], t[3 * i + 2]}, {r[4 * i], r[4 * i + 1], r[4 * i + 2], r[4 * i + 3]}, s[3 * i]};
    EXPECT_NEAR(length(to_world(index_of("r:fern"), local.apply(kProbe)) - ferns[i].apply(kProbe)), 0, 1e-5);
  }

  export_scene({.instancing = false});
  EXPECT_THAT(model.extensionsUsed, testing::IsEmpty());
  EXPECT_EQ(node("r:fern").mesh, -1);
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(length(to_world(node("r:fern").children.at(i), kProbe) - ferns[i].apply(kProbe)), 0, 1e-9);
  }
}

TEST_F(Gltf, ATextureIsEmbeddedOnce) {
  for (const std::string name : {"rug", "mat"}) {
    write_textured_square(folder, name);
    sketch.add_part(name, {2, 0.1, 2}, name + ".obj");
    sketch.place({{104, 0, 53}});
  }
  export_scene({.shells = false});
  ASSERT_EQ(model.images.size(), 1U);
  EXPECT_EQ(model.images[0].width, 8);
  EXPECT_EQ(model.materials.at(model.meshes.at(1).primitives[0].material).pbrMetallicRoughness.baseColorTexture.index,
            0);
  EXPECT_TRUE(model.meshes[1].primitives[0].attributes.contains("TEXCOORD_0"));
}

TEST_F(Gltf, AGltfMaterialGoesThroughWhole) {
  const std::array<float, 15> numbers{0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1};
  folder.write("plate.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
  folder.write("holes.png", encode_png(Image({2, 2}, {9, 9, 9, 0})));
  folder.write("bumps.png", encode_png(Image({4, 4}, {128, 128, 255})));
  folder.write("plate.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}, "material": 0},
                               {"attributes": {"POSITION": 3}, "material": 1}]}],
    "buffers": [{"uri": "plate.bin"}], "bufferViews": [{"buffer": 0, "byteLength": 60}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                  {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC2"},
                  {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "images": [{"uri": "holes.png"}, {"uri": "bumps.png"}], "samplers": [{"magFilter": 9728, "wrapS": 33071}],
    "textures": [{"source": 0, "sampler": 0}, {"source": 1}],
    "materials": [{"normalTexture": {"index": 1, "scale": 2}, "occlusionTexture": {"index": 1, "texCoord": 1},
      "pbrMetallicRoughness": {"metallicFactor": 0.75, "roughnessFactor": 0.25, "baseColorTexture": {"index": 0},
                               "metallicRoughnessTexture": {"index": 1}},
      "emissiveTexture": {"index": 1, "texCoord": 2},
      "extensions": {"KHR_materials_clearcoat": {"clearcoatFactor": 0.5, "clearcoatNormalTexture": {"index": 1, "scale": 3}},
                     "KHR_materials_sheen": {"sheenColorFactor": [0.5, 0.25, 1]}}},
      {"pbrMetallicRoughness": {"metallicFactor": 0},
       "extensions": {"KHR_materials_transmission": {"transmissionFactor": 0.5}}}]})");
  sketch.add_part("plate", {1, 1, 1}, "plate.gltf");
  const std::string plate = sketch.place({{104, 0, 53}}).id;
  export_scene({.shells = false});
  const tinygltf::Material& material = model.materials.at(model.meshes.at(node(plate).mesh).primitives[0].material);
  const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
  EXPECT_EQ(material.alphaMode, "OPAQUE");
  EXPECT_EQ(surface.metallicFactor, 0.75);
  EXPECT_EQ(surface.roughnessFactor, 0.25);
  EXPECT_EQ(material.normalTexture.scale, 2);
  EXPECT_EQ(model.images.at(model.textures.at(material.normalTexture.index).source).width, 4);
  EXPECT_EQ(surface.metallicRoughnessTexture.index, material.normalTexture.index);
  EXPECT_EQ(material.occlusionTexture.index, material.normalTexture.index);
  EXPECT_EQ(material.occlusionTexture.texCoord, 1);
  const std::vector<tinygltf::Primitive>& primitives = model.meshes.at(node(plate).mesh).primitives;
  EXPECT_THAT(floats(primitives[0].attributes.at("TEXCOORD_1")),
              testing::ElementsAre(1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0));
  EXPECT_EQ(material.emissiveTexture.index, -1);
  EXPECT_THAT(texts_of(warnings), testing::ElementsAre(testing::HasSubstr("emissiveTexture")));
  const auto extensions_of = [&](std::size_t primitive) {
    return nlohmann::json::parse(model.materials.at(primitives.at(primitive).material).extensions_json_string);
  };
  EXPECT_EQ(extensions_of(0),
            R"({"KHR_materials_sheen": {"sheenColorFactor": [0.5, 0.25, 1]}, "KHR_materials_clearcoat":
    {"clearcoatFactor": 0.5, "clearcoatNormalTexture": {"index": 1, "texCoord": 0, "scale": 3}}})"_json);
  EXPECT_EQ(extensions_of(1), R"({"KHR_materials_transmission": {"transmissionFactor": 0.5}})"_json);
  EXPECT_THAT(model.extensionsUsed, testing::Contains("KHR_materials_transmission"));
  const tinygltf::Sampler& sampler = model.samplers.at(model.textures.at(surface.baseColorTexture.index).sampler);
  EXPECT_EQ(sampler.magFilter, TINYGLTF_TEXTURE_FILTER_NEAREST);
  EXPECT_EQ(sampler.wrapS, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE);
}

TEST_F(Gltf, AMissingMeshIsABoxAndAMarkerIsEmpty) {
  sketch.add_part("ghost", {1, 2, 3}, "gone.obj");
  const std::string ghost = sketch.place({{104, 0, 53}}).id;
  sketch.add_part("spawn", {1, 2, 1});
  const std::string spawn = sketch.place({{102, 0, 53}}).id;
  export_scene();
  EXPECT_THAT(texts_of(warnings), testing::ElementsAre(testing::HasSubstr("gone.obj")));
  const int positions = model.meshes.at(node(ghost).mesh).primitives[0].attributes.at("POSITION");
  EXPECT_THAT(model.accessors[positions].maxValues, testing::ElementsAre(0.5, 2, 1.5));
  EXPECT_EQ(node(spawn).mesh, -1);
}

TEST_F(Gltf, ShellsAreOptionalAndAnEmptySceneLoads) {
  export_scene();
  const int positions = model.meshes.at(node("r:floor").mesh).primitives[0].attributes.at("POSITION");
  const std::vector<double>& far = model.accessors[positions].maxValues;
  EXPECT_NEAR(length(to_world(index_of("r:floor"), {far[0], far[1], far[2]}) - Vec3{108, 0, 56}), 0, 0.01);
  EXPECT_GE(node("r:walls").mesh, 0);
  export_scene({.shells = false});
  EXPECT_THAT(node("r").children, testing::IsEmpty());
  sketch.scene.rooms.clear();
  export_scene();
  EXPECT_EQ(model.nodes.size(), 1U);
}

/// A triangle for each material, at x = its number.
Mesh swatch_mesh(const std::vector<Material>& materials) {
  Mesh mesh;
  for (std::uint32_t i = 0; i < materials.size(); ++i) {
    for (const Vec3 corner : {Vec3{}, {0, 1, 0}, {0, 0, 1}}) {
      mesh.positions.push_back(corner + Vec3{1.0 * i, 0, 0});
      mesh.normals.push_back({1, 0, 0});
    }
    mesh.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    mesh.sections.push_back({i, 1, materials[i]});
  }
  return mesh;
}

TEST_F(Gltf, PlainColoursAreOneDrawAndKeepTheirColourAndGlow) {
  const std::vector<Material> materials{
      {"oak", {0.5, 0.25, 0.1}}, {"flame", {0.3, 0.1, 0}, 1, {0.9, 0.4, 0}}, {"glass", {0, 0, 1}, 0.5}};
  read(glb_model(swatch_mesh(materials), "lamp", {}, warnings));
  const std::vector<tinygltf::Primitive>& draws = model.meshes.at(node("lamp").mesh).primitives;
  ASSERT_EQ(draws.size(), 2U);
  EXPECT_EQ(model.materials.at(draws[1].material).alphaMode, "BLEND");
  const tinygltf::Material& palette = model.materials.at(draws[0].material);
  EXPECT_THAT(palette.emissiveFactor, testing::Each(1));
  const std::vector<Vec3> colors = texels(draws[0], palette.pbrMetallicRoughness.baseColorTexture.index);
  const std::vector<Vec3> glows = texels(draws[0], palette.emissiveTexture.index);
  for (std::size_t vertex = 0; vertex < 6; ++vertex) {
    EXPECT_LT(length(colors.at(vertex) - materials[vertex / 3].color), 0.01);
    EXPECT_LT(length(glows.at(vertex) - materials[vertex / 3].emissive), 0.01);
  }
}

TEST_F(Gltf, PalettesHaveOneNameOnlyWhenTheyAreTheSame) {
  const Material oak{"oak", {0.5, 0.25, 0.1}}, iron{"iron", {0.1, 0.1, 0.1}};
  Palette palette;
  const auto material_of = [&](const Material& own) {
    read(glb_model(swatch_mesh({own}), "prop", palette, warnings));
    return std::pair(model.materials.at(0).name, model.images.at(0).image);
  };
  EXPECT_NE(material_of(oak).first, material_of(iron).first);
  for (const Material& each : {oak, iron}) palette.swatch_of(each);
  EXPECT_TRUE(material_of(oak) == material_of(iron));
}

TEST_F(Gltf, ColoursThatThePaletteHasNoRoomForKeepTheirMaterials) {
  std::vector<Material> materials(258);
  for (int i = 0; i < 258; ++i) materials[i].color = {(i % 16) / 16.0, std::floor(i / 16.0) / 17, 0};
  read(glb_model(swatch_mesh(materials), "quilt", {}, warnings));
  ASSERT_EQ(model.meshes.at(0).primitives.size(), 3U);
  EXPECT_EQ(model.materials.at(2).pbrMetallicRoughness.baseColorFactor[0], materials[257].color.x);
}

TEST_F(Gltf, ADoorIsOneNodeThatFacesOutOfItsRoom) {
  sketch.scene.rooms.push_back({room_at("vault", rectangle(100, 44, 8, 6), {{104, 50}, {108, 47}})});
  sketch.scene.rooms[0].room.doors[0].kind = DoorKind::kGate;
  sketch.scene.rooms[1].room.doors[0].lock = {"iron"};
  export_scene({.shells = false});
  const std::vector<int> children = node("dungeon").children;
  ASSERT_EQ(children.size(), 4U);
  const std::string gate = model.nodes[children[2]].name;
  EXPECT_EQ(extras(gate), nlohmann::json({{"door", gate},
                                          {"kind", "gate"},
                                          {"lock", {"iron"}},
                                          {"width", 1.2},
                                          {"height", 2.2},
                                          {"room", "r"},
                                          {"to", "vault"}}));
  EXPECT_NEAR(length(to_world(children[2], {0, 0, 1}) - Vec3{104, 0, 49}), 0, 1e-9);
  EXPECT_TRUE(extras(model.nodes[children[3]].name).at("to").is_null());
  export_scene({.shells = false}, {.rooms = {"r"}});
  EXPECT_EQ(node("dungeon").children.size(), 2U);
}

TEST_F(Gltf, OnlySolidSubstanceGetsColliders) {
  sketch.add_part("arch", {3, 3, 1}, "crate.obj").boxes = {{{-1.5, 0, -0.5}, {-1, 3, 0.5}},
                                                           {{1, 0, -0.5}, {1.5, 3, 0.5}}};
  Entity& placed = sketch.place({{104, 0, 53}});
  placed.unlocks = "iron";
  placed.components.json = R"({"note":"mine"})";
  const std::string arch = placed.id;
  sketch.add_part("rug", {2, 0.1, 2}, "crate.obj").layer = "rug";
  const std::string rug = sketch.place({{104, 0, 53}}).id;
  sketch.add_part("post", {2, 1, 2}).group = true;
  const std::string group = sketch.place({{104, 0, 53}}).id;
  export_scene();
  EXPECT_THAT(node(arch).children, testing::IsEmpty());
  EXPECT_EQ(extras(arch).at("boxes").at(1).dump(), R"({"max":[1.5,3.0,0.5],"min":[1.0,0.0,-0.5]})");
  EXPECT_EQ(extras(arch).at("unlocks"), "iron");
  EXPECT_EQ(extras(arch).at("components").at("note"), "mine");
  EXPECT_EQ(extras(rug).at("layer"), "rug");
  EXPECT_EQ(extras(group).at("boxes").size(), 0U);

  export_scene({.colliders = true});
  EXPECT_EQ(node(arch).children.size(), 2U);
  EXPECT_NEAR(reach(arch + ":box1-convcolonly", {104, 1, 53}, {1, 0, 0}), 1, 1e-6);
  EXPECT_THAT(node(rug).children, testing::IsEmpty());
  EXPECT_THAT(node(group).children, testing::IsEmpty());
}

TEST_F(Gltf, APlainShellIsClosedButForItsOpenings) {
  sketch.scene.rooms.push_back({room_at("beyond", rectangle(100, 42, 8, 6), {{104, 48}})});
  Room& room = sketch.scene.rooms[0].room;
  room.outline = {{100, 50}, {108, 50}, {110, 53}, {108, 56}, {104, 56}, {104, 58}, {100, 58}};
  room.holes = {{rectangle(101, 51, 1, 1), HoleKind::kPit}, {rectangle(106, 52, 1, 1), HoleKind::kColumn}};
  room.windows = {{{100, 54}}};
  export_scene({.ceilings = true, .colliders = true});
  const std::string shell = "r:shell-colonly";
  EXPECT_EQ(reach(shell, {104, 1, 53}, {0, 0, -1}), 100);
  EXPECT_EQ(reach(shell, {103, 1.5, 54}, {-1, 0, 0}), 100);
  EXPECT_NEAR(reach(shell, {104, 2.5, 53}, {0, 0, -1}), 3, 1e-5);
  EXPECT_NEAR(reach(shell, {103, 0.5, 54}, {-1, 0, 0}), 3, 1e-5);
  EXPECT_NEAR(reach("r:columns", {104, 1, 52.5}, {1, 0, 0}), 2, 1e-5);
  EXPECT_NEAR(reach(shell, {101.5, 1, 51.5}, {0, -1, 0}), 2.4, 1e-5);
  EXPECT_NEAR(reach("r:ceiling", {104, 1, 53}, {0, 1, 0}), 2.2, 1e-5);
  for (const double z : {49.9, 49.1}) {
    EXPECT_NEAR(reach("r:floor", {104, 1, z}, {0, -1, 0}), 1, 0.01) << "the way through the thick wall has a floor";
    for (const Vec3 toward : {Vec3{1, 0, 0}, {-1, 0, 0}}) EXPECT_NEAR(reach(shell, {104, 1, z}, toward), 0.6, 1e-5);
  }

  room.doors.clear();
  room.windows.clear();
  export_scene({.ceilings = true, .colliders = true});
  for (int i = 0; i < 200; ++i)
    EXPECT_LT(reach(shell, {103, 1, 53}, rotate(random_transform(random).rotation, {1, 0, 0})), 10);
}

TEST_F(Gltf, APlainShellHasFewFacesAndUvsOfEvenSize) {
  export_scene();
  EXPECT_EQ(index_of("r:ceiling"), -1);
  for (const std::string name : {"r:floor", "r:walls"}) {
    const tinygltf::Primitive& primitive = model.meshes.at(node(name).mesh).primitives.at(0);
    const std::vector<float> xyz = floats(primitive.attributes.at("POSITION"));
    const std::vector<float> uv = floats(primitive.attributes.at("TEXCOORD_0"));
    EXPECT_LT(triangles(name).size(), 60U);
    for (std::size_t i = 0; i < uv.size() / 2; i += 4) {
      const std::size_t j = i + 2;
      const Vec3 across{xyz[3 * i] - xyz[3 * j], xyz[3 * i + 1] - xyz[3 * j + 1], xyz[3 * i + 2] - xyz[3 * j + 2]};
      EXPECT_NEAR(3 * length(Vec2{uv[2 * i] - uv[2 * j], uv[2 * i + 1] - uv[2 * j + 1]}), length(across), 1e-4);
    }
  }
  export_scene({.stonework = true});
  EXPECT_TRUE(model.meshes.at(node("r:walls").mesh).primitives.at(0).attributes.contains("COLOR_0"));
}

TEST_F(Gltf, ACapKeepsTheBrightestLightAndThoseFarFromIt) {
  std::vector<std::string> ids;
  for (const auto& [x, intensity] : {std::pair{101.5, 8.0}, {101, 9}, {107, 2}, {102, 7}}) {
    sketch.add_part("lamp" + std::to_string(ids.size()), {1, 1, 1}).components.light = Light{.intensity = intensity};
    ids.push_back(sketch.place({{x, 0, 53}}).id + ":light");
  }
  export_scene({.max_lights = 2, .light_scale = 10});
  EXPECT_THAT(transformed(ids, [&](const std::string& id) { return index_of(id) >= 0; }),
              testing::ElementsAre(false, true, true, false));
  EXPECT_THAT(transformed(model.lights, &tinygltf::Light::intensity), testing::ElementsAre(90, 20));
  export_scene({.max_lights = 0});
  EXPECT_THAT(model.lights, testing::IsEmpty());
}

TEST_F(Gltf, PiecesTakeThePlaceOfWhatIsGenerated) {
  sketch.add_part("slab", {1, 1, 1}, "crate.obj");
  const auto slab = static_cast<std::uint32_t>(sketch.scene.parts->size() - 1);
  const std::string room = sketch.scene.rooms[0].room.id;
  const LaidPiece wall{slab, PieceKind::kWall, {90, 0, 40}, yaw_to({1, 0}), {3, 2, 0.25}};
  sketch.scene.rooms[0].shell = {
      wall, {.part = slab, .piece = PieceKind::kLeaf, .door = "front"}, {slab, PieceKind::kCeiling}};
  export_scene();
  EXPECT_LT(length(to_world(index_of(room + ":wall:0"), {0.5, 1, 0.5}) - wall.apply({0.5, 1, 0.5})), 1e-9);
  EXPECT_EQ(extras(room + ":leaf:1")["closes"], "front");
  EXPECT_GE(index_of(room + ":floor"), 0);
  for (const char* absent : {":walls", ":ceiling:2"}) EXPECT_LT(index_of(room + absent), 0);
  export_scene({.shells = false, .ceilings = true});
  EXPECT_GE(index_of(room + ":ceiling:2"), 0);
  for (const char* absent : {":wall:0", ":ceiling"}) EXPECT_LT(index_of(room + absent), 0);
}

TEST_F(Gltf, TheMapsOfAnObjAreExported) {
  folder.write("n.png", encode_png(Image({1, 1}, {128, 128, 255})));
  folder.write("r.png", encode_png(Image({2, 2}, {50, 50, 50})));
  folder.write("m.png", encode_png(Image({1, 1}, {200, 200, 200})));
  folder.write("a.mtl",
               "newmtl a\nKd 1 1 1\nmap_Bump n.png\nmap_Pr r.png\nmap_Pm m.png\nnewmtl b\nKd 1 1 1\nbump r.png\n");
  folder.write(
      "a.obj",
      "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 2/1 4/1\n");
  sketch.add_part("a", {1, 1, 1}, "a.obj");
  sketch.place({});
  export_scene();
  const tinygltf::Material& material = *find_item(model.materials, "a", &tinygltf::Material::name);
  const auto first_pixel = [&](int texture) {
    const std::vector<unsigned char>& bytes = model.images.at(model.textures.at(texture).source).image;
    return std::pair<int, int>(bytes.at(1), bytes.at(2));
  };
  EXPECT_EQ(first_pixel(material.normalTexture.index), std::pair(128, 255));
  EXPECT_EQ(first_pixel(material.pbrMetallicRoughness.metallicRoughnessTexture.index), std::pair(50, 200));
  EXPECT_EQ(material.pbrMetallicRoughness.metallicFactor, 1);
  EXPECT_LT(find_item(model.materials, "b", &tinygltf::Material::name)->normalTexture.index, 0);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].text(), testing::HasSubstr("bump map"));
}

}  // namespace
}  // namespace furnish::test
