#pragma once

// Shapes and the palette as Wavefront text.

#include <string>

#include "maker/shape.hpp"

namespace furnish::meshes {

inline constexpr std::string_view kPaletteFile = "palette.mtl";

/// Flat-shaded triangles on a grid of 0.1 mm, grouped by paint. Those that collapse on the grid are left out.
std::string obj_text(std::string_view name, const Shape& shape);
std::string mtl_text();

}  // namespace furnish::meshes
