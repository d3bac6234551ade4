// Variant, over GDExtension's C interface.

#include <algorithm>

#include "interface.hpp"
#include "variant.hpp"

namespace furnish::godot {
namespace {

std::vector<const void*> pointers_to(std::initializer_list<Variant> arguments) {
  std::vector<const void*> pointers;
  pointers.reserve(arguments.size());
  for (const Variant& argument : arguments) pointers.push_back(argument.get());
  return pointers;
}

/// As GDScript's `Vector3(x, y, z)` would. Nothing when no constructor takes these.
std::optional<Variant> constructed(GDExtensionVariantType type, std::initializer_list<Variant> arguments = {}) {
  Variant made;
  GDExtensionCallError error{};
  engine->construct(type, made.get(), pointers_to(arguments).data(), static_cast<std::int32_t>(arguments.size()),
                    &error);
  return error.error == GDEXTENSION_CALL_OK ? std::optional(made) : std::nullopt;
}

Variant converted(const Variant& value, GDExtensionVariantType type, const char* noun) {
  if (engine->type_of(value.get()) == type) return value;
  if (const std::optional<Variant> made = constructed(type, {value})) return *made;
  throw std::invalid_argument(value.text() + " is not " + noun);
}

/// Copies of arrays share their items, so this changes the original too.
Variant called(Variant receiver, const char* method, std::initializer_list<Variant> arguments = {}) {
  Variant result;
  GDExtensionCallError error{};
  engine->call(receiver.get(), Builtin::name(method).get(), pointers_to(arguments).data(),
               static_cast<GDExtensionInt>(arguments.size()), result.get(), &error);
  if (error.error == GDEXTENSION_CALL_OK) return result;
  throw std::invalid_argument(receiver.text() + " cannot be called with these " + std::to_string(arguments.size()) +
                              " arguments");
}

Variant item_of(const Variant& list, std::int64_t index) {
  Variant item;
  GDExtensionBool valid = 0, beyond = 0;
  engine->get_indexed(list.get(), index, item.get(), &valid, &beyond);
  return item;
}

Variant sized_array(GDExtensionVariantType type, std::size_t size) {
  const Variant array = constructed(type).value();
  if (called(array, "resize", {static_cast<std::int64_t>(size)}).integer() != 0) throw std::bad_alloc();
  return array;
}

Builtin unwrapped(Variant value, GDExtensionVariantType type) {
  return {type, [&](void* at) { engine->unwrapper_of(type)(at, value.get()); }};
}

template <class Number>
Number number_of(const Variant& value, GDExtensionVariantType type) {
  Number number{};
  engine->unwrapper_of(type)(&number, converted(value, type, "a number").get());
  return number;
}

template <class Item>
Variant packed(GDExtensionVariantType type, std::span<const Item> items, Item* (*item_at)(void*, GDExtensionInt)) {
  Builtin array = unwrapped(sized_array(type, items.size()), type);
  if (!items.empty()) std::copy(items.begin(), items.end(), item_at(array.get(), 0));
  Variant wrapped;
  engine->wrapper_of(type)(wrapped.get(), array.get());
  return wrapped;
}

}  // namespace

void warn(const std::string& message) { engine->print_warning(message.c_str(), "Furnish", "", 0, 0); }

Variant::Variant() { engine->new_nil(get()); }
Variant::Variant(Foreign other) { engine->new_copy(get(), other.variant); }
Variant::~Variant() { engine->destroy(get()); }

Variant::Variant(bool value) {
  GDExtensionBool truth = value ? 1 : 0;
  engine->wrapper_of(GDEXTENSION_VARIANT_TYPE_BOOL)(get(), &truth);
}
Variant::Variant(std::int64_t value) { engine->wrapper_of(GDEXTENSION_VARIANT_TYPE_INT)(get(), &value); }
Variant::Variant(double value) { engine->wrapper_of(GDEXTENSION_VARIANT_TYPE_FLOAT)(get(), &value); }
Variant::Variant(const char* text) {
  engine->wrapper_of(GDEXTENSION_VARIANT_TYPE_STRING)(get(), Builtin::string(text).get());
}

Variant::Variant(furnish_vec2 value)
    : Variant(constructed(GDEXTENSION_VARIANT_TYPE_VECTOR2, {value.u, value.v}).value()) {}

Variant::Variant(furnish_vec3 value)
    : Variant(constructed(GDEXTENSION_VARIANT_TYPE_VECTOR3, {value.x, value.y, value.z}).value()) {}

Variant::Variant(const furnish_box& box)
    : Variant(constructed(GDEXTENSION_VARIANT_TYPE_AABB,
                          {box.min, furnish_vec3{box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z}})
                  .value()) {}

Variant::Variant(const Columns& transform)
    : Variant(
          constructed(GDEXTENSION_VARIANT_TYPE_TRANSFORM3D, {transform[0], transform[1], transform[2], transform[3]})
              .value()) {}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  Variant dictionary = constructed(GDEXTENSION_VARIANT_TYPE_DICTIONARY).value();
  GDExtensionBool valid = 0;
  for (const auto& [name, value] : entries) engine->set(dictionary.get(), Variant(name).get(), value.get(), &valid);
  return dictionary;
}

Variant Variant::list(std::span<const Variant> items) {
  Variant list = sized_array(GDEXTENSION_VARIANT_TYPE_ARRAY, items.size());
  GDExtensionBool valid = 0, beyond = 0;
  GDExtensionInt index = 0;
  for (const Variant& item : items) engine->set_indexed(list.get(), index++, item.get(), &valid, &beyond);
  return list;
}

Variant Variant::floats(std::span<const float> floats) {
  return packed(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, floats, engine->float_at);
}

Variant Variant::bytes(std::span<const std::uint8_t> bytes) {
  return packed(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, bytes, engine->byte_at);
}

bool Variant::is_nil() const { return engine->type_of(get()) == GDEXTENSION_VARIANT_TYPE_NIL; }
bool Variant::truth() const { return engine->booleanize(get()) != 0; }
std::int64_t Variant::integer() const { return number_of<std::int64_t>(*this, GDEXTENSION_VARIANT_TYPE_INT); }
double Variant::real() const { return number_of<double>(*this, GDEXTENSION_VARIANT_TYPE_FLOAT); }

furnish_vec3 Variant::vector() const {
  const Variant vector = converted(*this, GDEXTENSION_VARIANT_TYPE_VECTOR3, "a Vector3");
  return {item_of(vector, 0).real(), item_of(vector, 1).real(), item_of(vector, 2).real()};
}

std::string Variant::text() const {
  Builtin string(GDEXTENSION_VARIANT_TYPE_STRING, [&](void* at) { engine->stringify(get(), at); });
  const GDExtensionInt size = engine->string_to_utf8(string.get(), nullptr, 0);
  std::string text(static_cast<std::size_t>(size), '\0');
  engine->string_to_utf8(string.get(), text.data(), size);
  return text;
}

std::vector<Variant> Variant::items() const {
  const Variant list = converted(*this, GDEXTENSION_VARIANT_TYPE_ARRAY, "an Array");
  const std::int64_t size = called(list, "size").integer();
  std::vector<Variant> items;
  items.reserve(static_cast<std::size_t>(size));
  for (std::int64_t i = 0; i < size; ++i) items.push_back(item_of(list, i));
  return items;
}

std::optional<std::string> Variant::content() const {
  if (is_nil()) return std::nullopt;
  const Variant bytes = converted(*this, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, "a PackedByteArray");
  const std::int64_t size = called(bytes, "size").integer();
  if (size == 0) return "";
  Builtin array = unwrapped(bytes, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
  const std::uint8_t* first = engine->byte_at(array.get(), 0);
  return std::string(first, first + size);
}

Variant Variant::operator()(std::initializer_list<Variant> arguments) const { return called(*this, "call", arguments); }

}  // namespace furnish::godot
