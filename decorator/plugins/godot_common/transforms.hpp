#pragma once

// The library's transforms as Godot keeps them.

#include <array>

#include "vectors.hpp"

namespace furnish::godot {

/// The axes of a basis, then an origin.
using Columns = std::array<Point, 4>;

inline Columns columns_of(Point position, furnish_quat rotation, Point scale) {
  const auto [x, y, z, w] = rotation;
  const double k = 2 / (x * x + y * y + z * z + w * w);
  return {Point{1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)} * scale.x,
          Point{k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)} * scale.y,
          Point{k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)} * scale.z, position};
}

inline Columns columns_of(const furnish_transform& own) {
  return columns_of(own.position, own.rotation, {own.scale, own.scale, own.scale});
}

inline Columns columns_of(const furnish_piece& own) { return columns_of(own.position, own.rotation, own.scale); }

inline Point applied(const Columns& columns, Point p) {
  return columns[0] * p.x + columns[1] * p.y + columns[2] * p.z + columns[3];
}

}  // namespace furnish::godot
