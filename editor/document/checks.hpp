#pragma once

// What the problems panel lists beyond the readers' own complaints.

#include "document/preview.hpp"

namespace furnish::editor {

/// Only pins can break one.
void add_broken_promises(const Scene& scene, const FurnishedRoom& furnished, Findings& findings);

/// For one thread. It remembers what it learned of mesh files, which are slow to hash.
class Checker {
 public:
  explicit Checker(MeshCache& meshes) : meshes_(meshes) {}

  /// The readers' findings, lint, meshes that are missing or stale, and what pins break: the gravest first.
  /// A new `mesh_revision` says that model files have changed.
  Findings check(const Preview& preview, std::uint64_t mesh_revision, const std::atomic<bool>& cancelled);

 private:
  /// A database of one part or plant, and what its mesh files said of it.
  struct Linted {
    Database alone;
    std::vector<Problem> problems;
  };
  const std::vector<Problem>& mesh_problems(const std::string& id, Database alone);

  MeshCache& meshes_;
  std::uint64_t mesh_revision_ = 0;
  std::map<std::string, Linted> linted_;
  std::optional<PreparedDatabase> database_;  ///< the last that was checked to the end
  Findings of_database_;
};

}  // namespace furnish::editor
