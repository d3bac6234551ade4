#pragma once

// The way in to placement. Inputs must have passed model/validate.hpp, as every reader's results have.

#include <functional>
#include <memory>

#include "model/error.hpp"
#include "model/scene.hpp"
#include "model/trace.hpp"

namespace furnish {

namespace placement {
struct Catalog;
struct Plan;
class RoomFurnisher;
class ShellBuilder;
}  // namespace placement

/// A database made ready for generating. It never changes, is cheap to copy, and serves any number of threads.
class PreparedDatabase {
 public:
  /// Throws InputError, naming the part or plant, when one has a mesh but no bounds.
  explicit PreparedDatabase(Database database);

  [[nodiscard]] const Database& database() const;
  /// Every look, plant and shell piece. Entities of this database's scenes index it.
  [[nodiscard]] const std::shared_ptr<const SceneParts>& parts() const;
  [[nodiscard]] const placement::Catalog& catalog() const { return *catalog_; }

 private:
  std::shared_ptr<const placement::Catalog> catalog_;
};

/// A decor pose that has passed every other test.
struct ProposedPose {
  const Room& room;
  std::uint32_t part;  ///< into PreparedDatabase::parts
  Mount mount;
  Transform transform;
};

struct GenerateOptions {
  std::uint64_t seed = 0;
  Stage last_stage = Stage::kDecor;
  std::optional<double> walk_width;  ///< in place of the database's setting
  /// Returns true to reject the pose. Called on the thread that furnishes the room.
  std::function<bool(const ProposedPose&)> veto;
  std::optional<Tags> context;  ///< in place of the layout's
  bool no_shell = false;
};

/// Scratch memory for one thread. Reusing it from room to room, and scene to scene, saves the allocations.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

 private:
  friend class Generator;
  std::unique_ptr<placement::RoomFurnisher> furnisher_;
};

/// One scene in the making: it draws the plan, then furnishes any room, in any order, on any thread.
class Generator {
 public:
  /// `layout` must outlive it. Throws InputError for a pin of an unknown part, or terrain that is not loaded.
  Generator(PreparedDatabase database, const Layout& layout, GenerateOptions options);
  ~Generator();
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  /// All of the scene but its rooms and `inputs`. Pass each room to account_for (model/checksum.hpp).
  [[nodiscard]] Scene empty_scene() const;
  /// Each lock with its key, in an order in which a player can take them.
  [[nodiscard]] const std::vector<KeyTrace>& keys() const;
  /// Throws InputError when the room passes one of model/limits.hpp.
  FurnishedRoom furnish(std::size_t room, Workspace& workspace, RoomTrace* trace = nullptr) const;

 private:
  PreparedDatabase database_;
  const Layout& layout_;
  GenerateOptions options_;
  std::unique_ptr<const placement::Plan> plan_;
  std::unique_ptr<const placement::ShellBuilder> shell_;  ///< null when none is built
};

/// What a scene records of its making, but for a map's options and a single room. The hashes are the caller's, who may
/// keep them from scene to scene.
SceneInputs inputs_of(const Database& database, std::uint64_t database_hash, const Layout& layout,
                      std::uint64_t layout_hash, const GenerateOptions& options);

/// Warns of rooms that no way leads to from the start, and of a goal that only a secret door leads to.
void warn_of_cut_off_rooms(const Layout& layout, Warnings& warnings);

/// Every room, in the layout's order, on this thread.
Scene generate(const PreparedDatabase& database, const Layout& layout, const GenerateOptions& options = {});

}  // namespace furnish
