#pragma once

// What a click on a part makes of it.

#include "document/picking.hpp"
#include "document/snapshot.hpp"
#include "model/database.hpp"

namespace furnish::editor {

/// It asks for what the database's other locations of that mount ask for most, so that children show at once.
Value new_location(const Entries& parts, Vec3 position, Mount mount);

/// For a point of mesh space whose surface faces along `normal`. A level face gives a `surface` location that spans
/// the face, any other an `attached` one that looks outward. Without a normal, a `floor` location faces the part.
Value location_at(const Entries& parts, const Look& look, const Mesh* mesh, Vec3 point, std::optional<Vec3> normal);

}  // namespace furnish::editor
