#pragma once

// A model file's triangles and materials as plain data, in mesh space: its nodes, unit and axes applied.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/vec.hpp"
#include "model/error.hpp"

namespace furnish {

/// How a texture is filtered and repeated, by glTF's codes. A filter of -1 is the engine's choice.
struct Sampling {
  static constexpr int kRepeat = 10497;
  int magnify = -1, minify = -1, wrap_u = kRepeat, wrap_v = kRepeat;
  bool operator==(const Sampling&) const = default;
};

/// An image as it is stored, PNG or JPEG as a rule. At most one of `file` and `bytes` is set.
struct Texture {
  std::string file;                 ///< a file that exists, in UTF-8
  std::vector<std::uint8_t> bytes;  ///< an image file embedded in the model
  Sampling sampling;
  int uv_set = 0;  ///< 1: it is mapped by the mesh's `second_uvs`
  bool operator==(const Texture&) const = default;
  [[nodiscard]] bool empty() const { return file.empty() && bytes.empty(); }
};

/// One of glTF's `KHR_materials_*`, such as glass or a clear coat.
struct MaterialExtension {
  struct Map {
    Texture texture;
    std::optional<double> scale;  ///< of a normal map
  };
  std::string name;
  std::map<std::string, std::vector<double>> factors;  ///< a number, or a colour's
  std::map<std::string, Map> maps;
};

/// What a material says beyond its colour. Pictures do without it; it is kept for export.
struct Finish {
  std::string alpha_mode = "OPAQUE";  ///< empty where it follows from the colour and its texture
  double alpha = 1, alpha_cutoff = 0.5, metallic = 1, roughness = 1, normal_scale = 1, occlusion_strength = 1;
  bool double_sided = false;
  Vec3 glow;  ///< multiplies `glow_map`
  Texture metal_roughness_map, normal_map, occlusion_map, glow_map;
  Texture metal_map;  ///< grey; with one, `metal_roughness_map` holds the roughness alone
  std::vector<MaterialExtension> extensions;

  /// Of a format other than glTF, where each is a picture of its own. Nothing when there is none.
  static std::optional<Finish> of_maps(Texture normal, Texture roughness, Texture metal) {
    if (normal.empty() && roughness.empty() && metal.empty()) return std::nullopt;
    Finish finish{.alpha_mode = "",
                  .metallic = metal.empty() ? 0.0 : 1.0,
                  .roughness = roughness.empty() ? 0.85 : 1,
                  .double_sided = true};
    finish.normal_map = std::move(normal);
    finish.metal_roughness_map = std::move(roughness);
    finish.metal_map = std::move(metal);
    return finish;
  }
};

/// Colours are the file's own numbers, which glTF defines as linear; the other formats are taken the same way.
struct Material {
  std::string name;
  Vec3 color{0.8, 0.8, 0.8};  ///< multiplies the texture and the vertex colours
  double opacity = 1;
  Vec3 emissive;
  Texture texture;  ///< the base colour's
  std::optional<Finish> finish;

  /// Those that it has.
  [[nodiscard]] std::vector<const Texture*> textures() const {
    std::vector<const Texture*> all{&texture};
    if (finish) {
      all.insert(all.end(), {&finish->metal_roughness_map, &finish->normal_map, &finish->occlusion_map,
                             &finish->glow_map, &finish->metal_map});
      for (const MaterialExtension& extension : finish->extensions) {
        for (const auto& [field, map] : extension.maps) all.push_back(&map.texture);
      }
    }
    std::erase_if(all, [](const Texture* one) { return one->empty(); });
    return all;
  }
  [[nodiscard]] bool has_textures() const { return !textures().empty(); }
};

using Triangle = std::array<std::uint32_t, 3>;

/// A run of a mesh's triangles that share a material.
struct MeshSection {
  std::uint32_t first = 0, count = 0;  ///< in triangles
  Material material;
};

/// Where an FBX says that its model's +X, top and front point.
struct FileAxes {
  Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
  bool operator==(const FileAxes&) const = default;

  [[nodiscard]] Vec3 from_file(Vec3 p) const { return Vec3{dot(p, x), dot(p, y), dot(p, z)} + Vec3{}; }
  [[nodiscard]] Vec3 to_file(Vec3 p) const { return x * p.x + y * p.y + z * p.z + Vec3{}; }
};

struct Mesh {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;  ///< unit length, one for each position; flat where the file has none
  std::vector<std::array<float, 2>>
      uvs;  ///< one for each position, or none; (0, 0) is the image's top left, as in glTF
  std::vector<std::array<float, 2>> second_uvs;  ///< likewise
  std::vector<Vec3> colors;                      ///< one for each position, or none
  std::vector<Triangle> triangles;    ///< at least one; counter-clockwise from outside, if the artist made them so
  std::vector<MeshSection> sections;  ///< cover `triangles` in order
  Box bounds;                         ///< of the triangles, unrounded
  bool rigged = false;                ///< has bones
  FileAxes file_axes;                 ///< which have been turned to +X, +Y and +Z
  Warnings warnings;                  ///< such as a texture that was not found

  [[nodiscard]] std::array<Vec3, 3> corners(const Triangle& triangle) const {
    return {positions[triangle[0]], positions[triangle[1]], positions[triangle[2]]};
  }
};

}  // namespace furnish
