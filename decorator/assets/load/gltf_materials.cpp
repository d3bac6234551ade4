#include "assets/load/gltf_materials.hpp"

#include <nlohmann/json.hpp>
#include <numbers>

#include "assets/load/file_search.hpp"
#include "geometry/trig.hpp"
#include "model/lists.hpp"
#include "model/tags.hpp"

namespace furnish {
namespace {

constexpr const char* kGlossy = "KHR_materials_pbrSpecularGlossiness";

Texture gltf_image(GltfFile& file, JsonValue image, Warnings& warnings) {
  std::string bytes;
  if (const auto view = gltf_field(image, "bufferView")) {
    bytes = file.buffer_view(*view);
  } else {
    const JsonValue uri = required_gltf_field(image, "uri");
    std::optional<std::string> embedded = GltfFile::embedded_bytes(uri);
    if (!embedded) return find_texture(file.path(), uri.text(), warnings);
    bytes = std::move(*embedded);
  }
  file.spend(bytes.size() / sizeof(double));
  return {{}, {bytes.begin(), bytes.end()}};
}

void warn_once(const GltfFile& file, std::string cause, Warnings& warnings) {
  const Diagnostic warning{.file = file.path(), .cause = std::move(cause)};
  if (find_item(warnings, warning) == nullptr) warnings.push_back(warning);
}

Sampling gltf_sampling(JsonValue sampler) {
  const auto code = [&](const char* name, std::initializer_list<int> valid, int otherwise) {
    const auto value = gltf_field(sampler, name);
    return value && find_item(valid, value->integer()) != nullptr ? value->integer() : otherwise;
  };
  return {code("magFilter", {9728, 9729}, -1), code("minFilter", {9728, 9729, 9984, 9985, 9986, 9987}, -1),
          code("wrapS", {33071, 33648}, Sampling::kRepeat), code("wrapT", {33071, 33648}, Sampling::kRepeat)};
}

Texture gltf_texture(GltfFile& file, JsonValue source, Warnings& warnings) {
  Texture texture;
  if (const auto image = gltf_field(source, "source")) {
    texture = gltf_image(file, file.entry("images", *image), warnings);
  } else if (const auto extensions = gltf_field(source, "extensions"); extensions && !extensions->members().empty()) {
    warn_once(
        file,
        "a texture is left out: it needs " + in_quotes(extensions->members()[0].first) + "; export it as PNG or JPEG",
        warnings);
  }
  if (const auto sampler = gltf_field(source, "sampler"))
    texture.sampling = gltf_sampling(file.entry("samplers", *sampler));
  return texture;
}

GltfMapping texture_mapping(JsonValue use) {
  GltfMapping out;
  const auto transform = gltf_extension(use, "KHR_texture_transform");
  for (const auto& holder : {std::optional(use), transform}) {
    if (const auto set = holder ? gltf_field(*holder, "texCoord") : std::nullopt)
      out.coordinates = "TEXCOORD_" + std::to_string(set->integer());
  }
  if (!transform) return out;
  const std::vector<double> offset = gltf_numbers(*transform, "offset", {0, 0}),
                            scale = gltf_numbers(*transform, "scale", {1, 1});
  const double radians = gltf_numbers(*transform, "rotation", {0})[0];
  const Vec2 turn = facing_of(radians * 180 / std::numbers::pi);  // its sine and cosine
  out.rows = {turn.z * scale[0], turn.x * scale[1], offset[0], -turn.x * scale[0], turn.z * scale[1], offset[1]};
  return out;
}

class GltfMaterialReader {
 public:
  GltfMaterialReader(GltfFile& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

  GltfMaterial read(JsonValue source) {
    Finish finish;
    if (const auto name = gltf_field(source, "name")) out_.material.name = name->text();
    if (const auto sides = gltf_field(source, "doubleSided")) finish.double_sided = sides->boolean();
    if (const auto mode = gltf_field(source, "alphaMode"); mode && has_tag({"MASK", "BLEND"}, mode->text()))
      finish.alpha_mode = mode->text();
    finish.alpha_cutoff = share(source, "alphaCutoff", 0.5);
    read_surface(source, finish);
    finish.normal_map = map(source, "normalTexture");
    if (const auto use = gltf_field(source, "normalTexture")) finish.normal_scale = gltf_numbers(*use, "scale", {1})[0];
    finish.occlusion_map = map(source, "occlusionTexture");
    if (const auto use = gltf_field(source, "occlusionTexture")) finish.occlusion_strength = share(*use, "strength", 1);
    finish.glow_map = map(source, "emissiveTexture");
    const std::vector<double> glow = gltf_numbers(source, "emissiveFactor", {0, 0, 0});
    // Without its map, the colour would light the whole surface where the map lights a few spots.
    (gltf_field(source, "emissiveTexture") ? finish.glow : out_.material.emissive) = {glow[0], glow[1], glow[2]};
    if (finish.alpha_mode == "BLEND") out_.material.opacity = finish.alpha;
    if (const auto extensions = gltf_field(source, "extensions")) read_extensions(*extensions, finish);
    out_.material.finish = std::move(finish);
    return std::move(out_);
  }

 private:
  static double share(JsonValue holder, const char* name, double otherwise) {
    return std::clamp(gltf_numbers(holder, name, {otherwise})[0], 0.0, 1.0);
  }

  void read_surface(JsonValue source, Finish& finish) {
    const auto glossy = gltf_extension(source, kGlossy);
    const auto surface = glossy ? glossy : gltf_field(source, "pbrMetallicRoughness");
    if (!surface) return;
    const std::vector<double> color =
        gltf_numbers(*surface, glossy ? "diffuseFactor" : "baseColorFactor", {1, 1, 1, 1});
    out_.material.color = {color[0], color[1], color[2]};
    out_.material.texture = map(*surface, glossy ? "diffuseTexture" : "baseColorTexture");
    finish.alpha = std::clamp(color[3], 0.0, 1.0);
    // Engines light an unlit material that has been exported as a plain one, and its default metal would be black.
    const bool is_never_metal = glossy || gltf_extension(source, "KHR_materials_unlit");
    finish.metallic = is_never_metal ? 0 : share(*surface, "metallicFactor", 1);
    finish.roughness = glossy ? 1 - share(*surface, "glossinessFactor", 1) : share(*surface, "roughnessFactor", 1);
    finish.metal_roughness_map = map(*surface, "metallicRoughnessTexture");
  }

  /// Those of Khronos hold only numbers and textures, so they are kept without knowing each.
  void read_extensions(JsonValue extensions, Finish& finish) {
    for (const auto& [name, fields] : extensions.members()) {
      if (!name.starts_with("KHR_materials_") || name == kGlossy) continue;
      MaterialExtension kept{std::string(name)};
      for (const auto& [key, value] : fields.members()) {
        const std::string field(key);
        if (field.ends_with("Texture")) {
          const Texture texture = map(fields, field.c_str());
          if (texture.empty()) continue;
          kept.maps[field] = {texture};
          if (const auto scale = gltf_field(value, "scale")) kept.maps[field].scale = scale->number();
        } else if (value.json().is_number() || (value.is_list() && field != "extras")) {
          kept.factors[field] = transformed(value.items(), &JsonValue::number);
        }
      }
      finish.extensions.push_back(std::move(kept));
    }
  }

  /// A mesh has two sets of texture coordinates, which go to the first two ways in which the material is mapped.
  Texture map(JsonValue holder, const char* name) {
    const auto use = gltf_field(holder, name);
    if (!use) return {};
    const GltfMapping mapping = texture_mapping(*use);
    const auto set = std::ranges::find(out_.mappings, mapping) - out_.mappings.begin();
    if (set == 2) {
      warn_once(file_, in_quotes(name) + " is left out: its material is already mapped in two other ways", warnings_);
      return {};
    }
    if (set == std::ssize(out_.mappings)) out_.mappings.push_back(mapping);
    Texture texture = gltf_texture(file_, file_.entry("textures", required_gltf_field(*use, "index")), warnings_);
    texture.uv_set = static_cast<int>(set);
    return texture;
  }

  GltfFile& file_;
  Warnings& warnings_;
  GltfMaterial out_;
};

}  // namespace

GltfMaterial read_gltf_material(GltfFile& file, JsonValue index, Warnings& warnings) {
  return GltfMaterialReader(file, warnings).read(file.entry("materials", index));
}

}  // namespace furnish
