#pragma once

#include <string>
#include <vector>

#include "assets/mesh_cache.hpp"
#include "model/database.hpp"

namespace furnish {

/// Where a database and its model files disagree.
struct MeshProblem {
  enum class Kind : std::uint8_t { kMissing, kUnreadable, kStale };
  Kind kind = Kind::kMissing;
  std::string file;     ///< the database file that holds the part
  std::string name;     ///< `part`, `part:variant` or a plant's id
  std::string message;  ///< the cause and the cure, without the two above
};

/// Meshes that are missing or cannot be read, and bounds that were measured from another file than is there now.
std::vector<MeshProblem> lint_meshes(const Database& database, MeshCache& meshes);

}  // namespace furnish
