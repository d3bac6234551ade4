#pragma once

// What is shown for a part whose model cannot be.

#include "assets/load/mesh_cache.hpp"
#include "model/scene.hpp"

namespace furnish {

/// The model in `file`. Null when there is no file, or, with a warning, when it does not load.
std::shared_ptr<const Mesh> mesh_or_warning(MeshCache& meshes, const std::string& file, Warnings& warnings,
                                            const std::optional<Box>& bounds = {});

/// A plain box; in a warning colour when it stands for a `broken` mesh.
Mesh box_mesh(const Box& bounds, bool broken);

/// It only marks a place for the game, so a picture shows nothing there.
inline bool is_marker(const ScenePart& part) { return part.mesh.empty() && part.layer == "marker"; }

/// For each entity, whether it only gathers others: it has no mesh, and a child of it has. Its box would hide them.
std::vector<bool> group_entities(const FurnishedRoom& furnished, const SceneParts& parts);

}  // namespace furnish
