#pragma once

// Scenes out, a room at a time, in the axes that Scene::axes names. What is known only at the end (the parts used,
// `unmet` and the checksums) follows the rooms in the file.

#include "formats/files.hpp"
#include "model/scene.hpp"

namespace furnish {

/// A room made ready for a SceneWriter.
struct FormattedRoom {
  std::string text;
  std::vector<std::uint32_t> parts;  ///< those that it uses
};

/// Safe on any thread; of `scene` it reads only `axes` and `parts`. Reusing `out` saves its allocations.
void format_room(const Scene& scene, const FurnishedRoom& furnished, FormattedRoom& out);

class SceneWriter {
 public:
  using Sink = std::function<void(std::string_view bytes)>;

  /// Writes the head. `scene` must outlive the writer, and its `rooms` are ignored. `file` is where the text will lie,
  /// which `mesh_root` and the inputs' paths are made relative to; it may be empty.
  SceneWriter(const Scene& scene, Sink sink, std::string_view file);
  /// The caller commits `output` after `finish`.
  SceneWriter(const Scene& scene, OutputFile& output);

  void add(const FormattedRoom& room);
  /// Writes the tail from the scene as it is now: pass each room to account_for (model/checksum.hpp) first.
  /// `part_texts` saves work from one scene to the next of the same parts and axes; it starts empty.
  void finish(std::vector<std::string>* part_texts = nullptr);

 private:
  const Scene& scene_;
  Sink sink_;
  std::vector<bool> used_;  ///< by part
  bool has_rooms_ = false;
};

/// A whole scene that is in memory.
void write_scene(const Scene& scene, SceneWriter::Sink sink, std::string_view file);
std::string scene_text(const Scene& scene, std::string_view file = {});

}  // namespace furnish
