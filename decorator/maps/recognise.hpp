#pragma once

// Layouts and other tools' maps, told apart by their content and never by their file's name.

#include "model/error.hpp"
#include "model/scene.hpp"

namespace furnish {

inline constexpr double kDefaultCell = 1.5;

struct MapOptions {
  std::optional<double> cell;                        ///< metres across one cell of a map's grid; else kDefaultCell
  std::optional<double> corridor_width;              ///< metres up to which floor is corridor; else its shape decides
  std::string legend;                                ///< lines such as `x = wall`
  std::vector<std::string>* linked_files = nullptr;  ///< gets each other file that is read: tilesets, templates, levels

  void record_in(SceneInputs& inputs) const {
    inputs.cell = cell;
    inputs.corridor_width = corridor_width;
    inputs.legend = legend;
  }
};

/// A valid layout from a file's bytes. `file` is for messages and for the paths inside it. Terrain that names a mesh
/// is not loaded. Throws InputError.
///
/// For a person to check a map by, `account` gets a line that says what was understood, and `warnings` what looks
/// wrong in the whole of it. A layout needs no account, and leaves it empty.
Layout layout_from_any(std::string bytes, const std::string& file, const MapOptions& options, Warnings& warnings,
                       std::string* account = nullptr);

}  // namespace furnish
