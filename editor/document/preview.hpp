#pragma once

// The rooms that the window shows.

#include <atomic>

#include "document/compiler.hpp"
#include "inspection/audit/walkable_ground.hpp"

namespace furnish::editor {

enum class PreviewScope : std::uint8_t { kRoom, kStorey, kDungeon, kSeeds };

inline constexpr int kSeedColumns = 3, kSeedCount = 9, kSamplesShown = 3;
/// Past this many rooms on show, only the current one keeps its rejected poses.
inline constexpr std::size_t kMostFullTraces = 200;

struct PreviewRequest {
  PreviewScope scope = PreviewScope::kDungeon;
  std::string room;  ///< the first room serves when there is no such room
  int level = 0;
  std::uint64_t seed = 0;
  bool ground = false;  ///< whether to work out where a walker can stand
  std::string type;     ///< in place of the layout's rooms, samples of this room type
  bool shell = true;    ///< whether rooms are built of the database's pieces
  bool operator==(const PreviewRequest&) const = default;

  /// Whether the rooms are the layout's, where they really lie.
  [[nodiscard]] bool is_editable() const { return scope != PreviewScope::kSeeds && type.empty(); }
};

struct RoomDetails {
  std::string id;  ///< in the layout: a grid of seeds renames its copies of a room
  std::uint64_t seed = 0;
  RoomTrace trace;  ///< without its queries
  std::vector<GroundPatch> ground;
};

struct Preview {
  PreviewRequest request;
  std::shared_ptr<const Compiled> compiled;
  Scene scene;
  std::vector<RoomDetails> details;  ///< for each room of the scene
  Findings findings;
  double milliseconds = 0;
};

/// Null when `cancelled` was raised first.
std::shared_ptr<const Preview> make_preview(Compiler& compiler, const Snapshot& snapshot, const PreviewRequest& request,
                                            Workspace& workspace, const std::atomic<bool>& cancelled);

/// The tags that each room of the layout ends up with, by its id. Of a very large layout, only for the rooms on show.
std::map<std::string, Tags> tags_of_rooms(const Preview& preview, const std::atomic<bool>& cancelled);

/// A mesh that does not load is for the checks to report.
std::shared_ptr<const Mesh> mesh_or_null(MeshCache& meshes, const std::string& file);
/// Into the cache, so that drawing them will not wait for the disk.
void preload_meshes(const Scene& scene, MeshCache& meshes);

}  // namespace furnish::editor
