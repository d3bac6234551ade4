// glTF 2.0 is read here, since Assimp misreads quantised, instanced and skinned meshes without a word.

#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "assets/load/gltf_materials.hpp"
#include "assets/load/mesh_builder.hpp"
#include "assets/load/node_tree.hpp"
#include "assets/load/readers.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

constexpr std::string_view kDraco = "KHR_draco_mesh_compression";
constexpr std::size_t kCostOfACorner = 10, kCostOfANode = 100;  // in the numbers that GltfFile::spend counts
enum GltfMode : std::uint8_t { kTriangleList = 4, kTriangleStrip, kTriangleFan };

/// Whether the triangles and their colours are right although the extension is required.
bool is_understood(const std::string& extension) {
  return has_tag({"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "KHR_lights_punctual"}, extension) ||
         extension.starts_with("KHR_materials_") ||
         has_tag({"KHR_texture_transform", "KHR_texture_basisu", "EXT_texture_webp", "EXT_texture_avif"}, extension);
}

Vec3 vector_at(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }
Affine matrix_at(const double* m) { return {vector_at(m), vector_at(m + 4), vector_at(m + 8), vector_at(m + 12)}; }

Affine moved_turned_scaled(const double* move, const double* turn, const double* scale) {
  const Quat quat{turn[0], turn[1], turn[2], turn[3]};
  const Quat unit = quat == Quat{0, 0, 0, 0} ? Quat{} : normalized(quat);
  return {rotate(unit, {scale[0], 0, 0}), rotate(unit, {0, scale[1], 0}), rotate(unit, {0, 0, scale[2]}),
          vector_at(move)};
}

Affine own_transform(JsonValue node) {
  if (gltf_field(node, "matrix")) return matrix_at(gltf_numbers(node, "matrix", std::vector<double>(16)).data());
  return moved_turned_scaled(gltf_numbers(node, "translation", {0, 0, 0}).data(),
                             gltf_numbers(node, "rotation", {0, 0, 0, 1}).data(),
                             gltf_numbers(node, "scale", {1, 1, 1}).data());
}

std::size_t checked_index(double index, std::size_t count) {
  if (!Range<double>{0, static_cast<double>(count) - 1}.holds(index))
    throw InputError("is damaged: it names a vertex or a joint that is not there");
  return static_cast<std::size_t>(index);
}

class GltfFlattener {
 public:
  explicit GltfFlattener(GltfFile& file) : file_(file) {}

  Mesh flatten() {
    place_nodes();
    for (const bool takes_unseen : {false, true}) {
      for (const PlacedNode& node : in_scene_) {
        if (takes_unseen || !node.is_unseen) add_node(node);
      }
      if (!materials_.empty()) break;
    }
    Mesh mesh = builder_.finish();
    mesh.rigged = rigged_;
    mesh.warnings = std::move(warnings_);
    return mesh;
  }

 private:
  struct PlacedNode {
    JsonValue node;
    Affine world;
    bool is_unseen = false;
  };
  struct KnownMaterial {
    GltfMaterial source;
    std::size_t number = 0;
  };

  /// Those of the default scene; in a file without one, the nodes that have no parent.
  [[nodiscard]] std::vector<JsonValue> root_nodes() const {
    const auto node_at = [this](JsonValue index) { return file_.entry("nodes", index); };
    if (const auto scene = gltf_field(file_.root(), "scene"))
      return transformed(gltf_items(file_.entry("scenes", *scene), "nodes"), node_at);
    if (const auto scenes = gltf_items(file_.root(), "scenes"); !scenes.empty())
      return transformed(gltf_items(scenes.front(), "nodes"), node_at);
    std::vector<JsonValue> nodes = gltf_items(file_.root(), "nodes");
    std::set<const Json*> children;
    for (const JsonValue node : nodes) {
      for (const JsonValue child : gltf_items(node, "children")) children.insert(&node_at(child).json());
    }
    std::erase_if(nodes, [&](JsonValue node) { return children.contains(&node.json()); });
    return nodes;
  }

  void place_nodes() {
    std::vector<PlacedNode> waiting = transformed(root_nodes(), [](JsonValue node) { return PlacedNode{node}; });
    std::ranges::reverse(waiting);
    while (!waiting.empty()) {
      PlacedNode next = waiting.back();
      waiting.pop_back();
      next.world = next.world.child(own_transform(next.node));
      if (const auto name = gltf_field(next.node, "name"))
        next.is_unseen = next.is_unseen || names_an_unseen_node(name->text());
      if (!worlds_.emplace(&next.node.json(), next.world).second) next.node.fail("has two parents, or is its own");
      in_scene_.push_back(next);
      const std::vector<JsonValue> children = gltf_items(next.node, "children");
      for (auto child = children.rbegin(); child != children.rend(); ++child)
        waiting.push_back({file_.entry("nodes", *child), next.world, next.is_unseen});
    }
  }

  /// Empty when `attributes` lack it; else it has `count` items, where that is not 0.
  GltfNumbers attribute(JsonValue attributes, const std::string& name, Range<std::size_t> widths, std::size_t count) {
    const auto index = gltf_field(attributes, name.c_str());
    if (!index) return {};
    GltfNumbers numbers = file_.accessor(*index, widths);
    if (count > 0 && numbers.count() < count) index->fail("has too few items");
    return numbers;
  }

  std::vector<Affine> copies_of(const PlacedNode& placed) {
    const auto instancing = gltf_extension(placed.node, "EXT_mesh_gpu_instancing");
    if (!instancing) return {placed.world};
    const JsonValue attributes = required_gltf_field(*instancing, "attributes");
    const GltfNumbers moves = attribute(attributes, "TRANSLATION", {3, 3}, 0),
                      turns = attribute(attributes, "ROTATION", {4, 4}, 0),
                      scales = attribute(attributes, "SCALE", {3, 3}, 0);
    const std::size_t count = std::max({moves.count(), turns.count(), scales.count(), std::size_t{1}});
    constexpr std::array<double, 4> kStill{0, 0, 0, 1}, kWhole{1, 1, 1};
    std::vector<Affine> copies;
    for (std::size_t i = 0; i < count; ++i) {
      file_.spend(kCostOfANode);
      const auto item = [i](const GltfNumbers& numbers, const std::array<double, 4>& otherwise) {
        return i < numbers.count() ? numbers.item(i) : otherwise.data();
      };
      copies.push_back(
          placed.world.child(moved_turned_scaled(item(moves, kStill), item(turns, kStill), item(scales, kWhole))));
    }
    return copies;
  }

  /// From the mesh as it was bound to where each joint is now.
  std::vector<Affine> joints_of(JsonValue skin) {
    const std::vector<JsonValue> joints = gltf_items(skin, "joints");
    const GltfNumbers inverses = attribute(skin, "inverseBindMatrices", {16, 16}, joints.size());
    file_.spend(kCostOfACorner * joints.size());
    std::vector<Affine> poses;
    for (const JsonValue joint : joints) {
      const auto world = worlds_.find(&file_.entry("nodes", joint).json());
      const Affine inverse = inverses.count() > 0 ? matrix_at(inverses.item(poses.size())) : Affine{};
      poses.push_back(world != worlds_.end() ? world->second.child(inverse) : Affine{});
    }
    return poses;
  }

  void add_node(const PlacedNode& placed) {
    const auto index = gltf_field(placed.node, "mesh");
    if (!index) return;
    const JsonValue mesh = file_.entry("meshes", *index);
    const auto skin = gltf_field(placed.node, "skin");
    const std::vector<Affine> joints = skin ? joints_of(file_.entry("skins", *skin)) : std::vector<Affine>{};
    const std::vector<Affine> copies = copies_of(placed);
    const std::vector<JsonValue> weights =
        gltf_items(gltf_field(placed.node, "weights") ? placed.node : mesh, "weights");
    for (const JsonValue primitive : gltf_items(mesh, "primitives")) {
      file_.spend(kCostOfANode);
      const auto mode = gltf_field(primitive, "mode");
      const int shape = mode ? mode->integer() : kTriangleList;
      if (shape < kTriangleList || shape > kTriangleFan) continue;
      const KnownMaterial& material = material_of(primitive);
      std::vector<MeshVertex> vertices = vertices_of(primitive, material.source);
      if (vertices.empty()) continue;
      morph(vertices, gltf_items(primitive, "targets"), weights);
      const std::vector<std::size_t> corners = corners_of(primitive, shape, vertices.size());
      // A skinned mesh follows its joints, and not its node.
      const bool is_skinned = !joints.empty() && pose(vertices, required_gltf_field(primitive, "attributes"), joints);
      rigged_ = rigged_ || is_skinned;
      for (const Affine& world : is_skinned ? std::vector<Affine>(1) : copies)
        add_faces(vertices, corners, world, material.number);
    }
  }

  const KnownMaterial& material_of(JsonValue primitive) {
    const auto index = gltf_field(primitive, "material");
    const auto [known, is_new] = materials_.try_emplace(index ? &file_.entry("materials", *index).json() : nullptr);
    if (!is_new) return known->second;
    if (index) known->second.source = read_gltf_material(file_, *index, warnings_);
    if (known->second.source.mappings.empty()) known->second.source.mappings.emplace_back();
    known->second.number = builder_.add_material(std::move(known->second.source.material));
    return known->second;
  }

  std::vector<MeshVertex> vertices_of(JsonValue primitive, const GltfMaterial& material) {
    const JsonValue attributes = required_gltf_field(primitive, "attributes");
    const GltfNumbers positions = attribute(attributes, "POSITION", {3, 3}, 0);
    const std::size_t count = positions.count();
    const GltfNumbers normals = attribute(attributes, "NORMAL", {3, 3}, count),
                      colors = attribute(attributes, "COLOR_0", {3, 4}, count);
    file_.spend(kCostOfACorner * count);
    std::vector<MeshVertex> vertices(count);
    for (std::size_t i = 0; i < count; ++i) {
      vertices[i].position = vector_at(positions.item(i));
      if (normals.count() > 0) vertices[i].normal = vector_at(normals.item(i));
      if (colors.count() > 0) vertices[i].color = vector_at(colors.item(i));
    }
    for (std::size_t set = 0; set < material.mappings.size(); ++set) {
      const GltfNumbers uvs = attribute(attributes, material.mappings[set].coordinates, {2, 2}, count);
      for (std::size_t i = 0; i < count && uvs.count() > 0; ++i)
        (set == 0 ? vertices[i].uv : vertices[i].second_uv) = material.mappings[set].mapped(uvs.item(i));
    }
    return vertices;
  }

  void morph(std::vector<MeshVertex>& vertices, const std::vector<JsonValue>& targets,
             const std::vector<JsonValue>& weights) {
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
      const double weight = weights[target].number();
      if (weight == 0) continue;
      for (const auto& [name, member] :
           {std::pair{"POSITION", &MeshVertex::position}, {"NORMAL", &MeshVertex::normal}}) {
        const GltfNumbers shifts = attribute(targets[target], name, {3, 3}, vertices.size());
        for (std::size_t i = 0; i < vertices.size() && shifts.count() > 0; ++i)
          vertices[i].*member = vertices[i].*member + vector_at(shifts.item(i)) * weight;
      }
    }
  }

  /// False when the vertices name no joints.
  bool pose(std::vector<MeshVertex>& vertices, JsonValue attributes, const std::vector<Affine>& joints) {
    std::vector<MeshVertex> posed(vertices.size());
    int set = 0;
    for (;; ++set) {
      const GltfNumbers indices = attribute(attributes, "JOINTS_" + std::to_string(set), {4, 4}, vertices.size());
      const GltfNumbers weights = attribute(attributes, "WEIGHTS_" + std::to_string(set), {4, 4}, vertices.size());
      if (indices.count() == 0 || weights.count() == 0) break;
      for (std::size_t i = 0; i < 4 * vertices.size(); ++i) {
        if (weights.values[i] == 0) continue;
        const Affine& joint = joints[checked_index(indices.values[i], joints.size())];
        MeshVertex& sum = posed[i / 4];
        sum.position = sum.position + joint.point(vertices[i / 4].position) * weights.values[i];
        sum.normal = sum.normal + joint.normal(vertices[i / 4].normal) * weights.values[i];
      }
    }
    for (std::size_t i = 0; i < vertices.size() && set > 0; ++i) {
      vertices[i].position = posed[i].position;
      vertices[i].normal = posed[i].normal;
    }
    return set > 0;
  }

  /// Three for each triangle.
  std::vector<std::size_t> corners_of(JsonValue primitive, int shape, std::size_t vertices) {
    std::vector<std::size_t> order(vertices);
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (const auto indices = gltf_field(primitive, "indices"))
      order = transformed(file_.accessor(*indices, {1, 1}).values,
                          [&](double index) { return checked_index(index, vertices); });
    if (shape == kTriangleList) return order;
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i + 2 < order.size(); ++i) {
      const std::size_t odd = shape == kTriangleStrip ? i % 2 : 0;
      corners.insert(corners.end(), {order[shape == kTriangleFan ? 0 : i], order[i + 1 + odd], order[i + 2 - odd]});
    }
    return corners;
  }

  void add_faces(const std::vector<MeshVertex>& vertices, const std::vector<std::size_t>& corners, const Affine& world,
                 std::size_t material) {
    file_.spend(kCostOfACorner * (corners.size() + 1));
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
      std::array<MeshVertex, 3> face{vertices[corners[first]], vertices[corners[first + 1]],
                                     vertices[corners[first + 2]]};
      for (MeshVertex& corner : face) {
        corner.position = world.point(corner.position);
        corner.normal = world.normal(corner.normal);
      }
      if (world.mirrors()) std::ranges::reverse(face);
      builder_.add_face(face, material);
    }
  }

  GltfFile& file_;
  MeshBuilder builder_;
  std::vector<PlacedNode> in_scene_;
  std::map<const Json*, Affine> worlds_;  // only looked up, like the next
  std::map<const Json*, KnownMaterial> materials_;
  Warnings warnings_;
  bool rigged_ = false;
};

}  // namespace

std::optional<Mesh> read_gltf(std::string bytes, const std::string& file) {
  if (bytes.starts_with("glTF\1")) return std::nullopt;
  GltfFile gltf(std::move(bytes), file);
  if (required_gltf_field(required_gltf_field(gltf.root(), "asset"), "version").text().starts_with('1'))
    return std::nullopt;
  const Tags required = transformed(gltf_items(gltf.root(), "extensionsRequired"), &JsonValue::text);
  for (const std::string& extension : required) {
    if (!is_understood(extension) && extension != kDraco)
      throw InputError("needs the glTF extension " + in_short_quotes(extension) +
                       ", which Furnish does not read; export it without");
  }
  if (has_tag(required, kDraco)) return std::nullopt;
  return GltfFlattener(gltf).flatten();
}

}  // namespace furnish
