#pragma once

// The binary side of a glTF file: accessors, meshes, materials and images, each stored once.

#include <tiny_gltf.h>

#include <map>

#include "render/gltf/palette.hpp"

namespace furnish {

class GltfMeshes {
 public:
  /// Without a palette, each plain colour keeps its material.
  GltfMeshes(tinygltf::Model& model, std::optional<Palette> palette, Warnings& warnings)
      : model_(model), palette_(std::move(palette)), warnings_(warnings) {}

  /// These give indices into the model.
  int add_mesh(const Mesh& mesh, const std::string& name);
  /// It has its vertices' colours where `material` has no texture.
  int add_shell(const PaintedMesh& mesh, const std::string& name, const Material& material);
  int add_collider(const Box& box);
  int add_collider(const std::vector<const PaintedMesh*>& meshes);

  /// `target` is 0 for what is not a vertex attribute.
  template <std::size_t Size>
  int add_floats(const std::vector<std::array<float, Size>>& items, int target = TINYGLTF_TARGET_ARRAY_BUFFER) {
    constexpr int kType = Size == 2 ? TINYGLTF_TYPE_VEC2 : (Size == 3 ? TINYGLTF_TYPE_VEC3 : TINYGLTF_TYPE_VEC4);
    return add_accessor(std::as_bytes(std::span(items)), items.size(), kType, TINYGLTF_COMPONENT_TYPE_FLOAT, target);
  }

  /// Once, after the last mesh.
  void finish();

 private:
  int add_view(std::span<const std::byte> bytes, int target);
  int add_accessor(std::span<const std::byte> bytes, std::size_t count, int type, int component, int target);
  int add_positions(const std::vector<Floats3>& positions);
  int add_indices(std::span<const std::uint32_t> indices, std::size_t vertices);
  int add_primitives(const std::string& name, std::vector<tinygltf::Primitive> primitives);
  /// `corners` are three for each triangle.
  int add_unseen(const std::vector<Floats3>& corners);
  int add_image(const std::string& bytes);
  int add_texture(int image, const Sampling& sampling);
  /// `uv_sets` is how many sets of texture coordinates its mesh has.
  tinygltf::Material material_of(const Material& material, int uv_sets, const std::string& owner);
  void add_finish(const Finish& finish, int uv_sets, const std::string& owner, tinygltf::Material& stored);
  int stored_once(tinygltf::Material material);

  struct StoredTexture {
    int index = -1;
    bool see_through = false;
  };
  StoredTexture texture_for(const Texture& texture, const std::string& owner);

  tinygltf::Model& model_;
  std::optional<Palette> palette_;
  Warnings& warnings_;
  std::map<std::string, StoredTexture> images_;  ///< by the bytes of their files
  /// By the hash of their bytes, their count, type, component and target.
  std::map<std::tuple<std::size_t, std::size_t, int, int, int>, std::vector<int>> accessors_;
  int palette_material_ = -1;
};

}  // namespace furnish
