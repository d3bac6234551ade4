#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "assets/mesh.hpp"

namespace furnish {

/// Release 0.1 left an FBX's axes as they were in the file. Its databases and scenes are told by their bounds, which
/// fit the mesh better that way.
bool is_in_file_axes(const Mesh& mesh, const Box& bounds);

/// Loads each file once, for any number of threads.
class MeshCache {
 public:
  /// Never null. Throws as load_mesh does, each time that the file is asked for.
  std::shared_ptr<const Mesh> get(const std::string& file);
  /// In the axes that `bounds` were measured in: see is_in_file_axes.
  std::shared_ptr<const Mesh> get(const std::string& file, const Box& bounds);

  /// Forgets the files that were written, made or removed since they were asked for; true when there were any.
  bool forget_changed();

 private:
  struct Entry {
    std::string stamp;
    std::mutex loading;
    std::shared_ptr<const Mesh> mesh, in_file_axes;
    std::optional<Diagnostic> failure;
  };
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
};

}  // namespace furnish
