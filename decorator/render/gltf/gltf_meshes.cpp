#include "render/gltf/gltf_meshes.hpp"

#include <cstring>

#include "model/lists.hpp"
#include "model/utf8.hpp"
#include "render/color.hpp"
#include "render/gltf/loose_maps.hpp"
#include "render/stand_ins.hpp"

namespace furnish {
namespace {

constexpr std::string_view kJpegStart = "\xff\xd8";

template <class Item>
int appended(std::vector<Item>& list, Item item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

template <class Item>
int appended_once(std::vector<Item>& list, Item item) {
  const auto same = std::find(list.begin(), list.end(), item);
  return same == list.end() ? appended(list, std::move(item)) : static_cast<int>(same - list.begin());
}

tinygltf::Value factor_value(const std::vector<double>& numbers) {
  tinygltf::Value::Array values = transformed(numbers, [](double number) { return tinygltf::Value(number); });
  return values.size() == 1 ? values.front() : tinygltf::Value(std::move(values));
}

tinygltf::Value map_value(const tinygltf::TextureInfo& use, std::optional<double> scale) {
  tinygltf::Value::Object fields{{"index", tinygltf::Value(use.index)}, {"texCoord", tinygltf::Value(use.texCoord)}};
  if (scale) fields["scale"] = tinygltf::Value(*scale);
  return tinygltf::Value(std::move(fields));
}

struct WeldedVertex {
  Floats3 position{};
  Vec3 normal;
  Floats2 uv{};
  Floats3 color{};
  Floats2 second_uv{};
};

/// Stores a vertex once. Rounding gives the triangles of one flat face normals that differ a little.
class Welder {
 public:
  std::uint32_t index_of(const WeldedVertex& vertex) {
    constexpr double kCosineOfTwoDegrees = 0.9994;
    std::vector<std::uint32_t>& alike = known_[{vertex.position, vertex.uv, vertex.color, vertex.second_uv}];
    for (const std::uint32_t index : alike) {
      if (dot(vertices_[index].normal, vertex.normal) > kCosineOfTwoDegrees) return index;
    }
    return alike.emplace_back(appended(vertices_, vertex));
  }

  [[nodiscard]] const std::vector<WeldedVertex>& vertices() const { return vertices_; }

 private:
  std::vector<WeldedVertex> vertices_;
  std::map<std::tuple<Floats3, Floats2, Floats3, Floats2>, std::vector<std::uint32_t>> known_;
};

}  // namespace

int GltfMeshes::add_view(std::span<const std::byte> bytes, int target) {
  if (model_.buffers.empty()) model_.buffers.emplace_back();
  std::vector<unsigned char>& data = model_.buffers[0].data;
  tinygltf::BufferView view;
  view.buffer = 0;
  view.byteOffset = data.size();
  view.byteLength = bytes.size();
  view.target = target;
  const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
  data.insert(data.end(), first, first + bytes.size());
  data.resize((data.size() + 3) / 4 * 4);
  return appended(model_.bufferViews, view);
}

int GltfMeshes::add_accessor(std::span<const std::byte> bytes, std::size_t count, int type, int component, int target) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  std::vector<int>& alike = accessors_[{std::hash<std::string_view>()(text), count, type, component, target}];
  for (const int index : alike) {
    const std::size_t offset = model_.bufferViews[model_.accessors[index].bufferView].byteOffset;
    if (std::memcmp(&model_.buffers[0].data[offset], bytes.data(), bytes.size()) == 0) return index;
  }
  tinygltf::Accessor accessor;
  accessor.bufferView = add_view(bytes, target);
  accessor.count = count;
  accessor.type = type;
  accessor.componentType = component;
  return alike.emplace_back(appended(model_.accessors, accessor));
}

int GltfMeshes::add_positions(const std::vector<Floats3>& positions) {
  const int index = add_floats(positions);
  std::vector<double>&low = model_.accessors[index].minValues, &high = model_.accessors[index].maxValues;
  low = high = {positions[0][0], positions[0][1], positions[0][2]};
  for (const Floats3& position : positions) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      low[axis] = std::min<double>(low[axis], position[axis]);
      high[axis] = std::max<double>(high[axis], position[axis]);
    }
  }
  return index;
}

int GltfMeshes::add_indices(std::span<const std::uint32_t> indices, std::size_t vertices) {
  const auto add = [&](std::span<const std::byte> bytes, int component) {
    return add_accessor(bytes, indices.size(), TINYGLTF_TYPE_SCALAR, component, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
  };
  if (vertices > UINT16_MAX) return add(std::as_bytes(indices), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
  const std::vector<std::uint16_t> narrow(indices.begin(), indices.end());
  return add(std::as_bytes(std::span(narrow)), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
}

int GltfMeshes::add_primitives(const std::string& name, std::vector<tinygltf::Primitive> primitives) {
  tinygltf::Mesh stored;
  stored.name = valid_utf8(name);
  stored.primitives = std::move(primitives);
  for (tinygltf::Primitive& primitive : stored.primitives) primitive.mode = TINYGLTF_MODE_TRIANGLES;
  return appended(model_.meshes, stored);
}

int GltfMeshes::add_mesh(const Mesh& mesh, const std::string& name) {
  const auto is_textured = [](const MeshSection& section) { return section.material.has_textures(); };
  const bool has_uvs = !mesh.uvs.empty() && std::ranges::any_of(mesh.sections, is_textured);
  const int uv_sets = !has_uvs ? 0 : mesh.second_uvs.empty() ? 1 : 2;
  bool any_swatch = false;
  Welder welder;
  std::map<int, std::vector<std::uint32_t>> draws;  // by material
  for (const MeshSection& section : mesh.sections) {
    if (section.count == 0) continue;
    const std::optional<Floats2> swatch = palette_ ? palette_->swatch_of(section.material) : std::nullopt;
    any_swatch = any_swatch || swatch;
    if (swatch && palette_material_ < 0) palette_material_ = appended(model_.materials, {});
    std::vector<std::uint32_t>& indices =
        draws[swatch ? palette_material_ : stored_once(material_of(section.material, uv_sets, name))];
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(section.first, section.count)) {
      for (const std::uint32_t corner : triangle) {
        indices.push_back(welder.index_of({floats_of(mesh.positions[corner]), normalized(mesh.normals[corner]),
                                           swatch.value_or(has_uvs ? mesh.uvs[corner] : Floats2{}),
                                           floats_of(mesh.colors.empty() ? Vec3{} : within_unit(mesh.colors[corner])),
                                           uv_sets == 2 ? mesh.second_uvs[corner] : Floats2{}}));
      }
    }
  }
  const std::vector<WeldedVertex>& vertices = welder.vertices();
  tinygltf::Primitive shared;
  shared.attributes["POSITION"] = add_positions(transformed(vertices, &WeldedVertex::position));
  shared.attributes["NORMAL"] =
      add_floats(transformed(vertices, [](const WeldedVertex& vertex) { return floats_of(vertex.normal); }));
  if (has_uvs || any_swatch) shared.attributes["TEXCOORD_0"] = add_floats(transformed(vertices, &WeldedVertex::uv));
  if (uv_sets == 2) shared.attributes["TEXCOORD_1"] = add_floats(transformed(vertices, &WeldedVertex::second_uv));
  if (!mesh.colors.empty()) shared.attributes["COLOR_0"] = add_floats(transformed(vertices, &WeldedVertex::color));
  return add_primitives(name, transformed(draws, [&](const auto& draw) {
                          shared.material = draw.first;
                          shared.indices = add_indices(draw.second, vertices.size());
                          return shared;
                        }));
}

int GltfMeshes::add_shell(const PaintedMesh& mesh, const std::string& name, const Material& material) {
  tinygltf::Primitive primitive;
  primitive.attributes["POSITION"] = add_positions(transformed(mesh.vertices, &PaintedVertex::position));
  primitive.attributes["NORMAL"] = add_floats(transformed(mesh.vertices, &PaintedVertex::normal));
  if (std::ranges::any_of(mesh.vertices, [](const PaintedVertex& vertex) { return vertex.uv != Floats2{}; }))
    primitive.attributes["TEXCOORD_0"] = add_floats(transformed(mesh.vertices, &PaintedVertex::uv));
  if (material.texture.empty()) {
    const std::vector<Rgba> colors = transformed(
        mesh.vertices, [](const PaintedVertex& vertex) { return rgba_of(linear_of(channels_of(vertex.color))); });
    const int accessor = add_accessor(std::as_bytes(std::span(colors)), colors.size(), TINYGLTF_TYPE_VEC4,
                                      TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, TINYGLTF_TARGET_ARRAY_BUFFER);
    model_.accessors[accessor].normalized = true;
    primitive.attributes["COLOR_0"] = accessor;
  }
  primitive.indices = add_indices(mesh.indices, mesh.vertices.size());
  tinygltf::Material stored = material_of(material, 1, name);
  // Two rooms' walls may lie back to back, and a ceiling should not hide its room from above.
  stored.doubleSided = false;
  primitive.material = stored_once(std::move(stored));
  return add_primitives(name, {primitive});
}

int GltfMeshes::add_unseen(const std::vector<Floats3>& corners) {
  Welder welder;
  const std::vector<std::uint32_t> indices =
      transformed(corners, [&](const Floats3& corner) { return welder.index_of({corner, {0, 1, 0}}); });
  tinygltf::Material unseen;
  unseen.name = "collider";
  unseen.alphaMode = "MASK";
  unseen.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, 0};
  tinygltf::Primitive primitive;
  primitive.attributes["POSITION"] = add_positions(transformed(welder.vertices(), &WeldedVertex::position));
  primitive.indices = add_indices(indices, welder.vertices().size());
  primitive.material = stored_once(std::move(unseen));
  return add_primitives("collider", {primitive});
}

int GltfMeshes::add_collider(const Box& box) {
  const Mesh mesh = box_mesh(box, false);
  std::vector<Floats3> corners;
  for (const Triangle& triangle : mesh.triangles) {
    for (const Vec3 corner : mesh.corners(triangle)) corners.push_back(floats_of(corner));
  }
  return add_unseen(corners);
}

int GltfMeshes::add_collider(const std::vector<const PaintedMesh*>& meshes) {
  std::vector<Floats3> corners;
  for (const PaintedMesh* mesh : meshes) {
    for (const std::uint32_t index : mesh->indices) corners.push_back(mesh->vertices[index].position);
  }
  return add_unseen(corners);
}

void GltfMeshes::finish() {
  if (!palette_ || palette_material_ < 0) return;
  const Sampling sharp{TINYGLTF_TEXTURE_FILTER_NEAREST, TINYGLTF_TEXTURE_FILTER_NEAREST};
  tinygltf::Material stored = material_of({.name = palette_->name(), .color = {1, 1, 1}}, 0, "");
  stored.pbrMetallicRoughness.baseColorTexture.index = add_texture(add_image(encode_png(palette_->colors())), sharp);
  if (const std::optional<Image> glows = palette_->glows()) {
    stored.emissiveFactor = {1, 1, 1};
    stored.emissiveTexture.index = add_texture(add_image(encode_png(*glows)), sharp);
  }
  model_.materials[palette_material_] = std::move(stored);
}

int GltfMeshes::stored_once(tinygltf::Material material) {
  return appended_once(model_.materials, std::move(material));
}

tinygltf::Material GltfMeshes::material_of(const Material& material, int uv_sets, const std::string& owner) {
  const Vec3 color = within_unit(material.color), glow = within_unit(material.emissive);
  const StoredTexture texture =
      uv_sets > 0 && !material.texture.empty() ? texture_for(material.texture, owner) : StoredTexture{};
  tinygltf::Material stored;
  stored.name = valid_utf8(material.name);
  stored.doubleSided = true;
  stored.emissiveFactor = {glow.x, glow.y, glow.z};
  stored.alphaMode = material.opacity < 1 ? "BLEND" : (texture.see_through ? "MASK" : "OPAQUE");
  tinygltf::PbrMetallicRoughness& surface = stored.pbrMetallicRoughness;
  surface.baseColorFactor = {color.x, color.y, color.z, std::clamp(material.opacity, 0.0, 1.0)};
  surface.baseColorTexture.index = texture.index;
  surface.metallicFactor = 0;
  surface.roughnessFactor = 0.85;
  if (const std::optional<Finish>& finish = material.finish)
    add_finish(finish->alpha_mode.empty() ? packed_for_gltf(*finish, owner, warnings_) : *finish, uv_sets, owner,
               stored);
  return stored;
}

void GltfMeshes::add_finish(const Finish& finish, int uv_sets, const std::string& owner, tinygltf::Material& stored) {
  const auto store = [&](const Texture& map, auto& use) {
    if (map.empty() || map.uv_set >= uv_sets) return;
    use.index = texture_for(map, owner).index;
    use.texCoord = map.uv_set;
  };
  if (!finish.alpha_mode.empty()) {
    stored.alphaMode = finish.alpha_mode;
    stored.pbrMetallicRoughness.baseColorFactor[3] = finish.alpha;
  }
  if (finish.alpha_mode == "MASK") stored.alphaCutoff = finish.alpha_cutoff;
  stored.doubleSided = finish.double_sided;
  tinygltf::PbrMetallicRoughness& surface = stored.pbrMetallicRoughness;
  surface.metallicFactor = finish.metallic;
  surface.roughnessFactor = finish.roughness;
  store(finish.metal_roughness_map, surface.metallicRoughnessTexture);
  store(finish.normal_map, stored.normalTexture);
  stored.normalTexture.scale = finish.normal_scale;
  store(finish.occlusion_map, stored.occlusionTexture);
  stored.occlusionTexture.strength = finish.occlusion_strength;
  store(finish.glow_map, stored.emissiveTexture);
  const Vec3 glow = within_unit(finish.glow);
  if (stored.emissiveTexture.index >= 0) stored.emissiveFactor = {glow.x, glow.y, glow.z};
  for (const MaterialExtension& extension : finish.extensions) {
    tinygltf::Value::Object fields;
    for (const auto& [field, numbers] : extension.factors) fields[field] = factor_value(numbers);
    for (const auto& [field, map] : extension.maps) {
      tinygltf::TextureInfo use;
      store(map.texture, use);
      if (use.index >= 0) fields[field] = map_value(use, map.scale);
    }
    stored.extensions[extension.name] = tinygltf::Value(std::move(fields));
    if (!has_tag(model_.extensionsUsed, extension.name)) model_.extensionsUsed.push_back(extension.name);
  }
}

int GltfMeshes::add_image(const std::string& bytes) {
  tinygltf::Image image;
  image.mimeType = bytes.starts_with(kJpegStart) ? "image/jpeg" : "image/png";
  image.bufferView = add_view(std::as_bytes(std::span(bytes)), 0);
  return appended(model_.images, image);
}

int GltfMeshes::add_texture(int image, const Sampling& sampling) {
  tinygltf::Sampler sampler;
  sampler.magFilter = sampling.magnify;
  sampler.minFilter = sampling.minify;
  sampler.wrapS = sampling.wrap_u;
  sampler.wrapT = sampling.wrap_v;
  tinygltf::Texture stored;
  stored.source = image;
  if (sampling != Sampling{}) stored.sampler = appended_once(model_.samplers, sampler);
  return appended_once(model_.textures, stored);
}

GltfMeshes::StoredTexture GltfMeshes::texture_for(const Texture& texture, const std::string& owner) {
  try {
    const std::string bytes = texture_bytes(texture);
    if (!images_.contains(bytes)) {
      images_[bytes] = {};  // so that one that cannot be decoded is warned of once
      const Image decoded = decode_image(bytes);
      // glTF takes these two formats alone.
      const bool is_taken = bytes.starts_with(kJpegStart) || bytes.starts_with("\x89PNG");
      images_[bytes] = {add_image(is_taken ? bytes : encode_png(decoded)), has_holes(decoded)};
    }
    const StoredTexture image = images_[bytes];
    return image.index < 0 ? image : StoredTexture{add_texture(image.index, texture.sampling), image.see_through};
  } catch (const InputError& error) {
    warnings_.push_back({.cause = in_quotes(owner) + " is exported without its texture: " + error.what()});
    return {};
  }
}

}  // namespace furnish
