// Registers FurnishNative as an extension class.

#include <cstdio>

#include "interface.hpp"
#include "session.hpp"

namespace furnish::godot {
namespace {

constexpr const char* kParentName = "RefCounted";
/// PROPERTY_USAGE_DEFAULT and PROPERTY_USAGE_NIL_IS_VARIANT.
constexpr std::uint32_t kAnyValue = 6U | 1U << 17U;

void dispatch(void* called, void* instance, const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
              GDExtensionVariantPtr returned, GDExtensionCallError* /*error*/) {
  const Variant result = static_cast<const Method*>(called)->call(*static_cast<Session*>(instance),
                                                                  {arguments, static_cast<std::size_t>(count)});
  engine->new_copy(returned, result.get());
}

/// A RefCounted needs no notice that it is made.
GDExtensionObjectPtr create(void* /*data*/, GDExtensionBool /*notify*/) {
  const GDExtensionObjectPtr object = engine->construct_object(Builtin::name(kParentName).get());
  engine->set_instance(object, Builtin::name(kClassName).get(), new Session);
  return object;
}

void initialize(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GDExtensionClassCreationInfo4 about{};
  about.is_exposed = 1;
  about.create_instance_func = create;
  about.free_instance_func = [](void* /*data*/, void* instance) { delete static_cast<Session*>(instance); };
  Builtin class_name = Builtin::name(kClassName), no_name = Builtin::name(""), no_text = Builtin::string("");
  engine->register_class(library, class_name.get(), Builtin::name(kParentName).get(), &about);

  GDExtensionPropertyInfo any{GDEXTENSION_VARIANT_TYPE_NIL, no_name.get(), no_name.get(), 0, no_text.get(), kAnyValue};
  for (const Method& method : methods()) {
    Builtin name = Builtin::name(method.name);
    GDExtensionClassMethodInfo info{};
    info.name = name.get();
    info.method_userdata = const_cast<Method*>(&method);
    info.call_func = dispatch;
    // Such a method is only ever called with Variants.
    info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG;
    info.has_return_value = 1;
    info.return_value_info = &any;
    engine->register_method(library, class_name.get(), &info);
  }
}

void deinitialize(void* library, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) engine->unregister_class(library, Builtin::name(kClassName).get());
}

}  // namespace
}  // namespace furnish::godot

#ifdef _WIN32
#define FURNISH_ENTRY __declspec(dllexport)
#else
#define FURNISH_ENTRY __attribute__((visibility("default")))
#endif

extern "C" FURNISH_ENTRY GDExtensionBool furnish_extension_init(GDExtensionInterfaceGetProcAddress find,
                                                                GDExtensionClassLibraryPtr library,
                                                                GDExtensionInitialization* initialization) try {
  using namespace furnish::godot;
  static const Interface kInterface(find);
  engine = &kInterface;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, initialize, deinitialize};
  return 1;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "Furnish: %s\n", failure.what());
  return 0;
}
