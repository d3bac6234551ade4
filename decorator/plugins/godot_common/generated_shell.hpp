#pragma once

// A room's floor, walls and ceiling as triangles, to collide with and to show where a database has no pieces for them.
// Each face looks into the room and has no back, so a camera outside sees in.

#include <vector>

#include "furnish/furnish.hpp"

namespace furnish::godot {

struct Corner {
  furnish_vec3 position, normal;
  furnish_vec2 uv;  ///< 3 m a unit from the origin, as `furnish export` has them
};

/// Three corners a triangle, clockwise from the front.
using Surface = std::vector<Corner>;

struct GeneratedShell {
  Surface floor, walls, columns, pits, ceiling;
  Surface passages;       ///< round windows, and over and beside doors: this room's half of a thick wall
  Surface ground, water;  ///< terrain
};

/// Of a scene in Godot's axes, less what the room's pieces that are `shown` take the place of. Throws when there is no
/// such room.
GeneratedShell generated_shell(const Scene& scene, std::uint32_t room, std::span<const furnish_piece> shown = {});

}  // namespace furnish::godot
