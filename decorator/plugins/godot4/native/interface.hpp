#pragma once

// As much of GDExtension's C interface as the addon needs. Methods are called by name and values are made by the
// engine's own constructors, so nothing here depends on a version's hashes or on the precision of its vectors.

#include <gdextension_interface.h>

#include <cstdint>
#include <stdexcept>
#include <string>

namespace furnish::godot {

class Interface {
 public:
  /// Throws when the engine lacks a function.
  explicit Interface(GDExtensionInterfaceGetProcAddress find) : find_(find) {}

 private:
  struct Found {
    GDExtensionInterfaceFunctionPtr function;
    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(function);
    }
  };
  [[nodiscard]] Found named(const char* name) const {
    if (const GDExtensionInterfaceFunctionPtr function = find_(name)) return {function};
    throw std::runtime_error(std::string("this Godot lacks ") + name);
  }

  GDExtensionInterfaceGetProcAddress find_;

 public:
  GDExtensionInterfacePrintWarning print_warning = named("print_warning");
  GDExtensionInterfaceVariantNewNil new_nil = named("variant_new_nil");
  GDExtensionInterfaceVariantNewCopy new_copy = named("variant_new_copy");
  GDExtensionInterfaceVariantDestroy destroy = named("variant_destroy");
  GDExtensionInterfaceVariantConstruct construct = named("variant_construct");
  GDExtensionInterfaceVariantCall call = named("variant_call");
  GDExtensionInterfaceVariantGetType type_of = named("variant_get_type");
  GDExtensionInterfaceVariantBooleanize booleanize = named("variant_booleanize");
  GDExtensionInterfaceVariantStringify stringify = named("variant_stringify");
  GDExtensionInterfaceVariantSet set = named("variant_set");
  GDExtensionInterfaceVariantSetIndexed set_indexed = named("variant_set_indexed");
  GDExtensionInterfaceVariantGetIndexed get_indexed = named("variant_get_indexed");
  GDExtensionInterfaceGetVariantFromTypeConstructor wrapper_of = named("get_variant_from_type_constructor");
  GDExtensionInterfaceGetVariantToTypeConstructor unwrapper_of = named("get_variant_to_type_constructor");
  GDExtensionInterfaceVariantGetPtrDestructor destructor_of = named("variant_get_ptr_destructor");
  GDExtensionInterfaceStringNewWithUtf8Chars new_string = named("string_new_with_utf8_chars");
  GDExtensionInterfaceStringToUtf8Chars string_to_utf8 = named("string_to_utf8_chars");
  GDExtensionInterfaceStringNameNewWithUtf8Chars new_name = named("string_name_new_with_utf8_chars");
  GDExtensionInterfacePackedByteArrayOperatorIndex byte_at = named("packed_byte_array_operator_index");
  GDExtensionInterfacePackedFloat32ArrayOperatorIndex float_at = named("packed_float32_array_operator_index");
  GDExtensionInterfaceClassdbConstructObject2 construct_object = named("classdb_construct_object2");
  GDExtensionInterfaceObjectSetInstance set_instance = named("object_set_instance");
  GDExtensionInterfaceClassdbRegisterExtensionClass4 register_class = named("classdb_register_extension_class4");
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod register_method =
      named("classdb_register_extension_class_method");
  GDExtensionInterfaceClassdbUnregisterExtensionClass unregister_class = named("classdb_unregister_extension_class");
};

/// Set when the engine loads the addon.
inline const Interface* engine = nullptr;

/// A String, a StringName or a packed array, outside a Variant.
class Builtin {
 public:
  /// `make` constructs it at the address that it is given.
  template <class Make>
  Builtin(GDExtensionVariantType type, Make make) : type_(type) {
    make(get());
  }
  Builtin(const Builtin&) = delete;
  Builtin& operator=(const Builtin&) = delete;
  ~Builtin() { engine->destructor_of(type_)(get()); }

  static Builtin string(const char* text) {
    return {GDEXTENSION_VARIANT_TYPE_STRING, [&](void* at) { engine->new_string(at, text); }};
  }
  static Builtin name(const char* text) {
    return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, [&](void* at) { engine->new_name(at, text); }};
  }

  [[nodiscard]] void* get() { return storage_; }

 private:
  GDExtensionVariantType type_;
  std::uint64_t storage_[2]{};
};

}  // namespace furnish::godot
