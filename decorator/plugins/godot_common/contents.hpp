#pragma once

#include "furnish/furnish.hpp"
#include "generated_shell.hpp"
#include "variant.hpp"

namespace furnish::godot {

/// A scene as Dictionaries and Arrays; docs/godot.md lists the keys.
Variant contents_of(const Scene& scene);
/// By name, each with `vertices`, `normals` and `uvs`.
Variant surfaces_of(const GeneratedShell& shell);
/// Null when there is none.
Variant contact_of(const std::optional<furnish_contact>& contact);

}  // namespace furnish::godot
