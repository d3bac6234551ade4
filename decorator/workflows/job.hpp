#pragma once

#include "placement/generate.hpp"
#include "workflows/load.hpp"

namespace furnish {

/// Everything that decides a scene, but for its seed.
struct JobSpec {
  DatabaseSource database;
  std::string layout;
  MapOptions map;
  std::string room;  ///< empty for every room
  Stage stage = Stage::kDecor;
  std::optional<double> walk_width;
  Axes axes = Axes::kGltf;
  std::optional<Tags> context;  ///< in place of the layout's
  bool no_shell = false;
};

/// A JobSpec's inputs, loaded and hashed once for any number of seeds and threads.
class Job {
 public:
  /// Throws InputError.
  Job(const JobSpec& spec, Warnings& warnings);
  /// From inputs in memory; the paths of `spec` are not read.
  Job(const JobSpec& spec, PreparedDatabase database, Layout layout);

  [[nodiscard]] const PreparedDatabase& prepared() const { return database_; }
  [[nodiscard]] const Database& database() const { return database_.database(); }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const SceneInputs& inputs() const { return inputs_; }
  /// What was understood of a map that it read; else empty.
  [[nodiscard]] const std::string& map_account() const { return map_account_; }
  [[nodiscard]] Axes axes() const { return axes_; }

  /// The rooms to furnish are this run of the layout's.
  [[nodiscard]] std::size_t first_room() const { return first_room_; }
  [[nodiscard]] std::size_t room_count() const { return inputs_.room.empty() ? layout_.rooms.size() : 1; }

  /// The one given, else the layout's, else 0.
  [[nodiscard]] std::uint64_t seed_or_usual(std::optional<std::uint64_t> given) const {
    return given.value_or(layout_.seed.value_or(0));
  }
  [[nodiscard]] GenerateOptions options(std::uint64_t seed) const {
    return {seed, inputs_.stage, inputs_.walk_width, {}, inputs_.context, inputs_.no_shell};
  }
  /// The job must outlive it.
  [[nodiscard]] Generator generator(std::uint64_t seed) const { return {database_, layout_, options(seed)}; }
  /// The generator's, with the axes and the record of the inputs.
  [[nodiscard]] Scene empty_scene(const Generator& generator) const;

 private:
  void record(const JobSpec& spec);

  std::string map_account_;
  Layout layout_;
  PreparedDatabase database_;
  SceneInputs inputs_;
  Axes axes_ = Axes::kGltf;
  std::size_t first_room_ = 0;
};

}  // namespace furnish
