#pragma once

#include <optional>
#include <span>

#include "assets/mesh.hpp"

namespace furnish {

struct MeshVertex {
  Vec3 position;
  Vec3 normal;  ///< zero when the file has none
  std::optional<std::array<float, 2>> uv;
  std::optional<Vec3> color;
  std::optional<std::array<float, 2>> second_uv;
};

/// Makes a Mesh from faces as files give them. All readers end here, so every format is tidied alike.
class MeshBuilder {
 public:
  /// Faces name a material by the number that this returns.
  std::size_t add_material(Material material);
  /// Any simple polygon, concave ones too. Fewer than three corners make no face.
  void add_face(std::span<const MeshVertex> corners, std::size_t material);
  /// Drops triangles that are listed twice or have no area, and shares equal vertices.
  /// Throws InputError, without the file's name, for a mesh that has no faces or an absurd size.
  Mesh finish();

 private:
  struct Group {
    Material material;
    std::vector<std::array<MeshVertex, 3>> triangles;
  };
  std::vector<Group> groups_;
};

}  // namespace furnish
