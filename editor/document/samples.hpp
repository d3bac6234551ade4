#pragma once

// Rooms that are in no layout, made to show one part or one room type.

#include "document/compiler.hpp"

namespace furnish::editor {

/// How the part view stands a model: upright, at its mean scale, with its bounds centred on the origin's floor.
Transform display_transform(const Model& model);

/// One room whose entities are a look, at display_transform, and the children that placement gives it.
/// No room when the database lacks the look.
Scene sample_with_children(const Compiled& compiled, const std::string& look, std::uint64_t seed, Workspace& workspace);

/// Rooms of a type, side by side, from its smallest to its largest.
Layout sample_rooms(const RoomType& type, int count);

}  // namespace furnish::editor
