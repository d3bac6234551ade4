#pragma once

// What a scene says of a part's look, of a plant or of a shell piece.

#include "model/scene.hpp"

namespace furnish {

/// The look's boxes, cut to its bounds: both enclose the mesh, so their common part does.
std::vector<Box> boxes_within_bounds(const Look& look);

/// Its `opening`; for a doorway or a window that gives none, a usual one. In mesh space, and within its bounds.
std::optional<Box> opening_of(const ShellPiece& piece);

/// All throw InputError for a mesh that has no bounds.
ScenePart scene_part_of(const Part& part, const std::string& name, const Look& look);
ScenePart scene_part_of(const Plant& plant);
/// Its `boxes` leave its opening free.
ScenePart scene_part_of(const ShellPiece& piece);

}  // namespace furnish
