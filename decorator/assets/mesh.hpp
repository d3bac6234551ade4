#pragma once

// A model file's triangles and materials as plain data, in mesh space: node transforms and the declared unit applied.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "geometry/vec.hpp"
#include "model/error.hpp"

namespace furnish {

/// An image as it is stored, PNG or JPEG as a rule. At most one of the two is set.
struct Texture {
  std::string file;                 ///< a file that exists, in UTF-8
  std::vector<std::uint8_t> bytes;  ///< an image file embedded in the model
  bool operator==(const Texture&) const = default;
  [[nodiscard]] bool empty() const { return file.empty() && bytes.empty(); }
};

/// Colours are the file's own numbers, which glTF defines as linear; the other formats are taken the same way.
struct Material {
  std::string name;
  Vec3 color{0.8, 0.8, 0.8};  ///< multiplies the texture and the vertex colours
  double opacity = 1;
  Vec3 emissive;
  Texture texture;  ///< the base colour's
};

using Triangle = std::array<std::uint32_t, 3>;

/// A run of a mesh's triangles that share a material.
struct MeshSection {
  std::uint32_t first = 0, count = 0;  ///< in triangles
  Material material;
};

struct Mesh {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;  ///< unit length, one for each position; flat where the file has none
  std::vector<std::array<float, 2>>
      uvs;                            ///< one for each position, or none; (0, 0) is the image's top left, as in glTF
  std::vector<Vec3> colors;           ///< one for each position, or none
  std::vector<Triangle> triangles;    ///< at least one; counter-clockwise from outside, if the artist made them so
  std::vector<MeshSection> sections;  ///< cover `triangles` in order
  Box bounds;                         ///< of the triangles, unrounded
  bool rigged = false;                ///< has bones
  bool z_up = false;                  ///< the file says that Z is up, and nothing has turned it
  Warnings warnings;                  ///< such as a texture that was not found

  [[nodiscard]] std::array<Vec3, 3> corners(const Triangle& triangle) const {
    return {positions[triangle[0]], positions[triangle[1]], positions[triangle[2]]};
  }
};

}  // namespace furnish
