#include "render/stand_ins.hpp"

namespace furnish {

std::shared_ptr<const Mesh> mesh_or_warning(MeshCache& meshes, const std::string& file, Warnings& warnings,
                                            const std::optional<Box>& bounds) {
  if (file.empty()) return nullptr;
  try {
    std::shared_ptr<const Mesh> mesh = bounds ? meshes.get(file, *bounds) : meshes.get(file);
    warnings.insert(warnings.end(), mesh->warnings.begin(), mesh->warnings.end());
    return mesh;
  } catch (const InputError& error) {
    warnings.push_back(error.with_outcome("a box stands in for it"));
    return nullptr;
  }
}

Mesh box_mesh(const Box& bounds, bool broken) {
  constexpr std::array<std::array<int, 4>, 6> kFaces{
      {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  constexpr std::array<Vec3, 6> kNormals{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};
  Mesh mesh;
  mesh.bounds = bounds;
  for (std::uint32_t face = 0; face < kFaces.size(); ++face) {
    for (const int corner : kFaces[face]) {
      mesh.positions.push_back(bounds.corner(corner));
      mesh.normals.push_back(kNormals[face]);
    }
    mesh.triangles.push_back({4 * face, 4 * face + 1, 4 * face + 2});
    mesh.triangles.push_back({4 * face, 4 * face + 2, 4 * face + 3});
  }
  const Material material =
      broken ? Material{"missing mesh", {0.7, 0.08, 0.5}} : Material{"no mesh", {0.42, 0.27, 0.14}};
  mesh.sections.push_back({0, static_cast<std::uint32_t>(mesh.triangles.size()), material});
  return mesh;
}

std::vector<bool> group_entities(const FurnishedRoom& furnished, const SceneParts& parts) {
  std::vector<bool> groups(furnished.entities.size());
  for (std::size_t i = groups.size(); i-- > 0;) {
    const Entity& entity = furnished.entities[i];
    if (entity.parent == kNoParent || (parts[entity.part].mesh.empty() && !groups[i])) continue;
    groups[entity.parent] = parts[furnished.entities[entity.parent].part].mesh.empty();
  }
  return groups;
}

}  // namespace furnish
