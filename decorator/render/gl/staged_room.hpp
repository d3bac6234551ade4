#pragma once

// One room, ready to be drawn.

#include "render/gl/models.hpp"
#include "render/gl/renderer.hpp"
#include "render/masonry/cutaway.hpp"
#include "render/masonry/laid_shell.hpp"

namespace furnish::gl {

/// Instances of one model, side by side in a buffer.
struct Batch {
  const Model* model = nullptr;
  std::size_t first = 0, count = 0;
  bool hangs = false;              ///< from the ceiling: its shadow would lie far off, like a stain
  std::optional<PieceKind> piece;  ///< of the shell
};

/// Plants of one kind that grow near each other, and are drawn or dropped together.
struct PlantCluster {
  Batch batch;
  Box box;  ///< of their positions, in the world
  WallHold hold;
  Range<double> cull_distance;
};

struct Prop {
  const Model* model = nullptr;  ///< null for a group
  Transform transform;
  WallHold hold;
  bool hangs = false;
  bool forced = false;  ///< shown whatever becomes of its wall
};

struct Lamp {
  Vec3 position;  ///< in the world
  Vec3 color;     ///< times its intensity
  double range = 0;
  std::size_t prop = 0;
};

struct Shell {
  std::vector<WallRun> runs;
  ShellCover cover;
  std::vector<double> heights;  ///< of each run, as last built
  Model floor, terrain, pits, walls, columns;
};

struct StagedRoom {
  FurnishedRoom source;  ///< with no outline for models outside any room
  Vec3 origin;
  Box box;  ///< holds all of it
  Shell shell;
  std::vector<Prop> props;     ///< one for each entity
  std::vector<Lamp> lamps;     ///< the brightest first
  std::vector<Batch> batches;  ///< the props and the pieces that are shown
  std::vector<PlantCluster> plants;
  Buffer prop_instances, plant_instances;
  std::shared_ptr<const SceneParts> parts;
  std::map<std::uint32_t, const Model*> piece_models;  ///< by part

  [[nodiscard]] bool shows(const Prop& prop) const { return prop.forced || prop.hold.stands(shell.heights); }
  /// Fills `batches` and their buffer.
  void batch_props();
  void set_wall_heights(std::vector<double> heights);
};

Shell build_shell(const Room& room, std::vector<WallRun> runs, ShellCover cover);
StagedRoom stage_room(const Scene& scene, const FurnishedRoom& furnished, Shell shell, ModelStore& models);
StagedRoom stage_models(std::span<const PlacedModel> placed, ModelStore& models);

}  // namespace furnish::gl
