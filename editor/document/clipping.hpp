#pragma once

// Entities on their way into a room: from the library, from the clipboard, or from elsewhere in the room.

#include "document/compiler.hpp"

namespace furnish::editor {

using Indices = std::vector<std::size_t>;  ///< into a room's entities

/// In a space of its own: the floor is at 0, the footprint is centred on the origin, and a wall would be behind, at -Z.
struct Clipping {
  std::shared_ptr<const SceneParts> parts;
  std::vector<Entity> entities;  ///< parents first
  Box box;
  Mount mount = Mount::kFloor;    ///< the floor, unless all of it hangs on a wall or from the ceiling
  bool needs_wall = false;        ///< some of it hangs on one
  bool backs_onto_walls = false;  ///< its front is +Z, so near a wall it may turn its back to it
  Transform origin;               ///< where its space lay in the room that it came from
};

/// Those of `chosen` that rest on no other of them, where a group counts as chosen once all its members are.
Indices heads_of(const Scene& scene, const FurnishedRoom& furnished, const Indices& chosen);
/// For each entity, whether it is one of `heads` or is carried by one.
std::vector<bool> families_of(const FurnishedRoom& furnished, const Indices& heads);

/// The entities, of which there must be one, with all that they carry.
Clipping clipping_of(const Scene& scene, const FurnishedRoom& furnished, const Indices& chosen);
/// A part, or a group with its members. Throws InputError when there is none, or none of its members can stand.
Clipping clipping_of(const Compiled& compiled, const std::string& name, std::uint64_t seed);

/// By that many degrees, after which no wall turns it. What needs a wall stays as it is.
Clipping turned_clipping(Clipping clipping, double degrees);

/// What holds the part when a room places it: the floor, a wall or the ceiling.
Mount usual_mount(const Database& database, const Part& part);

}  // namespace furnish::editor
