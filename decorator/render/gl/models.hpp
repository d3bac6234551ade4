#pragma once

// Meshes in the driver's memory.

#include <map>

#include "assets/load/mesh_cache.hpp"
#include "render/gl/objects.hpp"

namespace furnish::gl {

struct Instance {
  Floats3 position{};  ///< from its room's origin
  float scale = 1;
  std::array<float, 4> rotation{0, 0, 0, 1};
  Floats3 stretch{1, 1, 1};  ///< multiplies `scale` along each of the model's axes
};

Instance instance_of(const Transform& transform, Vec3 origin);

/// Materials' colours are folded into the vertices, so a model takes one draw for each of its textures.
class Model {
 public:
  struct Section {
    std::size_t first = 0, count = 0;  ///< indices
    const Texture2d* texture = nullptr;
    bool see_through = false;
  };

  Model() = default;
  /// With no sections, all of it is one opaque section.
  explicit Model(const PaintedMesh& mesh, std::vector<Section> sections = {}, const Box& bounds = {});

  /// Makes the next draws take their instances from `first` on.
  void bind(const Buffer& instances, std::size_t first) const;
  [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
  [[nodiscard]] std::size_t triangles() const { return triangles_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }

 private:
  VertexArray array_;
  Buffer vertices_, indices_;
  std::vector<Section> sections_;
  std::size_t triangles_ = 0;
  Box bounds_;
};

/// Uploads each model and texture once.
class ModelStore {
 public:
  explicit ModelStore(MeshCache& meshes) : meshes_(meshes) {}

  /// The model in `file`, or a box of `bounds` when there is none. It lives as long as the store.
  const Model& get(const std::string& file, const Box& bounds);
  void clear();
  Warnings take_warnings() { return std::exchange(warnings_, {}); }

 private:
  struct LoadedTexture {
    Texture2d texture;
    bool loaded = false, see_through = false;
  };

  Model build(const Mesh& mesh, const std::string& file);
  const LoadedTexture& texture_of(const Texture& texture, const std::string& model_file);

  MeshCache& meshes_;
  std::map<std::string, std::shared_ptr<const Mesh>> files_;  ///< null for one that did not load
  std::map<std::pair<std::string, bool>, Model> models_;      ///< by file, and whether it is in the file's axes
  std::map<std::pair<std::array<Floats3, 2>, bool>, Model> boxes_;
  std::map<std::string, LoadedTexture> textures_;
  Warnings warnings_;
};

}  // namespace furnish::gl
