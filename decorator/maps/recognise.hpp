#pragma once

// Layouts and other tools' maps, told apart by their content and never by their file's name.

#include "model/error.hpp"
#include "model/layout.hpp"

namespace furnish {

inline constexpr double kDefaultCell = 1.5;

struct MapOptions {
  std::optional<double> cell;  ///< metres across one cell of a map's grid; else kDefaultCell
};

/// A valid layout from a file's bytes. `file` is for messages and for the paths inside it. Terrain that names a mesh
/// is not loaded. Throws InputError.
Layout layout_from_any(std::string bytes, const std::string& file, const MapOptions& options, Warnings& warnings);

}  // namespace furnish
