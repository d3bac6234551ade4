#pragma once

#include "furnish/furnish.hpp"
#include "variant.hpp"

namespace furnish::godot {

/// A scene as Dictionaries and Arrays; docs/godot.md lists the keys.
Variant contents_of(const Scene& scene);
/// Null when there is none.
Variant contact_of(const std::optional<furnish_contact>& contact);

}  // namespace furnish::godot
