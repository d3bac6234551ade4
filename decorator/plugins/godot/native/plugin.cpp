// Registers FurnishNative as a NativeScript class.

#include "gdnative.hpp"
#include "session.hpp"

namespace furnish::godot {
namespace {

godot_variant dispatch(godot_object* /*owner*/, void* called, void* instance, int count, godot_variant** arguments) {
  const std::vector<const void*> given(arguments, arguments + count);
  const Variant result = static_cast<const Method*>(called)->call(*static_cast<Session*>(instance), given);
  godot_variant copy;
  core->godot_variant_new_copy(&copy, native(result));
  return copy;
}

void register_class(const godot_gdnative_ext_nativescript_api_struct& script, void* library) {
  const auto create = [](godot_object* /*owner*/, void* /*data*/) -> void* { return new Session; };
  const auto destroy = [](godot_object* /*owner*/, void* /*data*/, void* own) { delete static_cast<Session*>(own); };
  script.godot_nativescript_register_tool_class(library, kClassName, "Reference", {create, nullptr, nullptr},
                                                {destroy, nullptr, nullptr});
  for (const Method& method : methods()) {
    script.godot_nativescript_register_method(library, kClassName, method.name, {GODOT_METHOD_RPC_MODE_DISABLED},
                                              {dispatch, const_cast<Method*>(&method), nullptr});
  }
}

}  // namespace
}  // namespace furnish::godot

using furnish::godot::core;

extern "C" {

GDN_EXPORT void furnish_gdnative_init(godot_gdnative_init_options* options) { core = options->api_struct; }

GDN_EXPORT void furnish_gdnative_terminate(godot_gdnative_terminate_options* /*options*/) {}

GDN_EXPORT void furnish_nativescript_init(void* library) {
  for (const godot_gdnative_api_struct* extension : std::span(core->extensions, core->num_extensions)) {
    if (extension->type != GDNATIVE_EXT_NATIVESCRIPT) continue;
    furnish::godot::register_class(*reinterpret_cast<const godot_gdnative_ext_nativescript_api_struct*>(extension),
                                   library);
  }
}
}
