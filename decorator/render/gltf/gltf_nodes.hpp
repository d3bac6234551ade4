#pragma once

// A glTF file's tree of nodes, and the file's bytes.

#include <tiny_gltf.h>

#include <nlohmann/json.hpp>

#include "geometry/vec.hpp"

namespace furnish {

using Extras = nlohmann::json;

inline std::vector<double> numbers_of(Vec3 v) { return {v.x, v.y, v.z}; }

class GltfNodes {
 public:
  static constexpr int kNone = -1;

  explicit GltfNodes(tinygltf::Model& model) : model_(model) {}

  /// Gives its index. The first is the root, and has no parent. `stretch` multiplies the scale along each axis.
  int add(int parent, std::string_view name, const Transform& local, Extras extras = {}, int mesh = kNone,
          Vec3 stretch = {1, 1, 1});
  /// Gives a node its one extension.
  void extend(int node, const std::string& extension, const Extras& content);

  /// Leaves the model empty.
  std::string finish_glb();

 private:
  /// Kept as JSON text. tinygltf's nodes take twenty times the memory, and its values lose nulls, empty lists and whole
  /// numbers beyond 32 bits, whereas components must arrive untouched.
  struct Node {
    std::string members, children;
  };

  tinygltf::Model& model_;
  std::vector<Node> nodes_;
};

}  // namespace furnish
