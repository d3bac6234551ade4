#pragma once

// Finds a kit's walls, floors and doors among the models that are no furniture. A name only makes a candidate: a wall
// must be solid, a doorway open, a floor level.

#include "assets/load/mesh_cache.hpp"
#include "kits/kit_model.hpp"

namespace furnish {

/// Fills in `pieces`. A doorway whose door is shut in its best format is taken from another, where it is open.
void find_shell(std::vector<KitModel>& kit, const std::string& folder, MeshCache& meshes);

}  // namespace furnish
