#pragma once

#include "assets/load/gltf_file.hpp"
#include "assets/mesh.hpp"

namespace furnish {

/// How a texture lies on a mesh.
struct GltfMapping {
  std::string coordinates = "TEXCOORD_0";
  std::array<double, 6> rows{1, 0, 0, 0, 1, 0};  ///< the two of its transform
  bool operator==(const GltfMapping&) const = default;

  [[nodiscard]] std::array<float, 2> mapped(const double* uv) const {
    return {static_cast<float>(rows[0] * uv[0] + rows[1] * uv[1] + rows[2]),
            static_cast<float>(rows[3] * uv[0] + rows[4] * uv[1] + rows[5])};
  }
};

struct GltfMaterial {
  Material material{.color = {1, 1, 1}};
  std::vector<GltfMapping> mappings;  ///< by its textures' `uv_set`
};

GltfMaterial read_gltf_material(GltfFile& file, JsonValue index, Warnings& warnings);

}  // namespace furnish
