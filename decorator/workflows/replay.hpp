#pragma once

// Generates a scene again from what it records, and compares.

#include "workflows/job.hpp"

namespace furnish {

struct Replay {
  std::size_t rooms_differing = 0;
  std::string first_room;            ///< the id of the first room that differs
  std::string difference;            ///< what differs there; empty when nothing does
  std::vector<std::string> changes;  ///< a clause for each input that changed, which need not change the scene

  [[nodiscard]] bool same() const { return difference.empty(); }
};

/// Files to use in place of those that scenes record; each may be empty.
struct ReplayOverrides {
  std::string database, layout;
};

/// Keeps the inputs of the last scene loaded, so that a batch is read once.
class Replayer {
 public:
  explicit Replayer(ReplayOverrides overrides = {}) : overrides_(std::move(overrides)) {}

  /// `file` names the scene in messages. Throws InputError when its inputs are not recorded or cannot be loaded.
  Replay replay(const Scene& scene, const std::string& file);

 private:
  void load(const Scene& scene, const std::string& file);

  ReplayOverrides overrides_;
  std::unique_ptr<Job> job_;
  SceneInputs loaded_for_;
  std::string loaded_mesh_root_;
  Workspace workspace_;
};

/// A clause for each way in which `job` is not what made `scene`: `the database "a.json" has changed`.
std::vector<std::string> changed_inputs(const Scene& scene, const Job& job);

/// One line, without the scene's name.
std::string describe(const Replay& replay);

}  // namespace furnish
