#pragma once

// Small rooms and parts for tests and benchmarks.

#include "model/database.hpp"
#include "model/layout.hpp"

namespace furnish::test {

Polygon rectangle(double x, double z, double width, double depth);
Polygon circle(Vec2 centre, double radius, int sides);
Room rectangular_room(std::string id, double width, double depth, const std::vector<Vec2>& doors = {});
/// A box-shaped part with its pivot at the bottom centre.
Part box_part(std::string id, Vec3 size, Flags<Position> positions = {}, Tags tags = {});
Layout layout_of(std::vector<Room> rooms);
Database database_of(std::vector<Part> parts);

}  // namespace furnish::test
