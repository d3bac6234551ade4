#pragma once

#include <gdnative_api_struct.gen.h>

#include "variant.hpp"

namespace furnish::godot {

/// The engine's functions, set when it loads the plugin.
inline const godot_gdnative_core_api_struct* core = nullptr;

static_assert(sizeof(godot_variant) <= sizeof(Variant));
inline godot_variant* native(Variant& variant) { return static_cast<godot_variant*>(variant.get()); }
inline const godot_variant* native(const Variant& variant) { return static_cast<const godot_variant*>(variant.get()); }

}  // namespace furnish::godot
