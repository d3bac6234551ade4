#pragma once

// The class FurnishNative, which each plugin's dungeon.gd wraps. A method that fails returns null, and leaves its
// message for take_error.

#include "furnish/furnish.hpp"
#include "variant.hpp"

namespace furnish::godot {

inline constexpr const char* kClassName = "FurnishNative";

/// One instance.
struct Session {
  std::optional<Database> database;
  std::optional<Layout> layout;
  std::optional<Scene> scene;
  std::optional<World> world;
  std::string error;

  [[nodiscard]] const Scene& furnished() const {
    if (!scene) throw std::logic_error("nothing is furnished yet");
    return *scene;
  }
  /// Made on first use: many games never ask.
  World& playing() { return world ? *world : world.emplace(furnished()); }
};

using Arguments = std::span<const Variant>;

struct Method {
  const char* name;
  std::size_t argument_count;
  Variant (*run)(Session&, Arguments);

  /// With the engine's own Variants.
  Variant call(Session& session, std::span<const void* const> arguments) const;
};

std::span<const Method> methods();

}  // namespace furnish::godot
