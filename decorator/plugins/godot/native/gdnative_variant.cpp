// Variant, over GDNative's C interface.

#include <algorithm>

#include "gdnative.hpp"

namespace furnish::godot {
namespace {

godot_vector3 vector_of(furnish_vec3 v) {
  godot_vector3 vector;
  core->godot_vector3_new(&vector, static_cast<godot_real>(v.x), static_cast<godot_real>(v.y),
                          static_cast<godot_real>(v.z));
  return vector;
}

/// Wraps one of the engine's values, then destroys it.
template <class Value>
Variant made(void (*wrap)(godot_variant*, const Value*), Value& value, void (*destroy)(Value*)) {
  Variant variant;
  wrap(native(variant), &value);
  destroy(&value);
  return variant;
}

}  // namespace

void warn(const std::string& message) { core->godot_print_warning(message.c_str(), "Furnish", "", 0); }

Variant::Variant() { core->godot_variant_new_nil(native(*this)); }
Variant::Variant(Foreign other) {
  core->godot_variant_new_copy(native(*this), static_cast<const godot_variant*>(other.variant));
}
Variant::~Variant() { core->godot_variant_destroy(native(*this)); }

Variant::Variant(bool value) { core->godot_variant_new_bool(native(*this), value); }
Variant::Variant(std::int64_t value) { core->godot_variant_new_int(native(*this), value); }
Variant::Variant(double value) { core->godot_variant_new_real(native(*this), value); }

Variant::Variant(const char* text) {
  godot_string string = core->godot_string_chars_to_utf8(text);
  core->godot_variant_new_string(native(*this), &string);
  core->godot_string_destroy(&string);
}

Variant::Variant(furnish_vec2 value) {
  godot_vector2 vector;
  core->godot_vector2_new(&vector, static_cast<godot_real>(value.u), static_cast<godot_real>(value.v));
  core->godot_variant_new_vector2(native(*this), &vector);
}

Variant::Variant(furnish_vec3 value) {
  const godot_vector3 vector = vector_of(value);
  core->godot_variant_new_vector3(native(*this), &vector);
}

Variant::Variant(const furnish_box& box) {
  const godot_vector3 position = vector_of(box.min);
  const godot_vector3 size = vector_of({box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z});
  godot_aabb aabb;
  core->godot_aabb_new(&aabb, &position, &size);
  core->godot_variant_new_aabb(native(*this), &aabb);
}

Variant::Variant(const Columns& transform) {
  const godot_vector3 x = vector_of(transform[0]), y = vector_of(transform[1]), z = vector_of(transform[2]);
  const godot_vector3 origin = vector_of(transform[3]);
  godot_transform whole;
  core->godot_transform_new_with_axis_origin(&whole, &x, &y, &z, &origin);
  core->godot_variant_new_transform(native(*this), &whole);
}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  godot_dictionary dictionary;
  core->godot_dictionary_new(&dictionary);
  for (const auto& [name, value] : entries) {
    const Variant key(name);
    core->godot_dictionary_set(&dictionary, native(key), native(value));
  }
  return made(core->godot_variant_new_dictionary, dictionary, core->godot_dictionary_destroy);
}

Variant Variant::list(std::span<const Variant> items) {
  godot_array list;
  core->godot_array_new(&list);
  for (const Variant& item : items) core->godot_array_append(&list, native(item));
  return made(core->godot_variant_new_array, list, core->godot_array_destroy);
}

Variant Variant::floats(std::span<const float> floats) {
  godot_pool_real_array pool;
  core->godot_pool_real_array_new(&pool);
  core->godot_pool_real_array_resize(&pool, static_cast<godot_int>(floats.size()));
  godot_pool_real_array_write_access* access = core->godot_pool_real_array_write(&pool);
  std::copy(floats.begin(), floats.end(), core->godot_pool_real_array_write_access_ptr(access));
  core->godot_pool_real_array_write_access_destroy(access);
  return made(core->godot_variant_new_pool_real_array, pool, core->godot_pool_real_array_destroy);
}

Variant Variant::bytes(std::span<const std::uint8_t> bytes) {
  godot_pool_byte_array pool;
  core->godot_pool_byte_array_new(&pool);
  core->godot_pool_byte_array_resize(&pool, static_cast<godot_int>(bytes.size()));
  godot_pool_byte_array_write_access* access = core->godot_pool_byte_array_write(&pool);
  std::copy(bytes.begin(), bytes.end(), core->godot_pool_byte_array_write_access_ptr(access));
  core->godot_pool_byte_array_write_access_destroy(access);
  return made(core->godot_variant_new_pool_byte_array, pool, core->godot_pool_byte_array_destroy);
}

bool Variant::is_nil() const { return core->godot_variant_get_type(native(*this)) == GODOT_VARIANT_TYPE_NIL; }
bool Variant::truth() const { return core->godot_variant_booleanize(native(*this)); }
std::int64_t Variant::integer() const { return core->godot_variant_as_int(native(*this)); }
double Variant::real() const { return core->godot_variant_as_real(native(*this)); }

furnish_vec3 Variant::vector() const {
  const godot_vector3 vector = core->godot_variant_as_vector3(native(*this));
  const auto along = [&](godot_vector3_axis axis) { return core->godot_vector3_get_axis(&vector, axis); };
  return {along(GODOT_VECTOR3_AXIS_X), along(GODOT_VECTOR3_AXIS_Y), along(GODOT_VECTOR3_AXIS_Z)};
}

std::string Variant::text() const {
  godot_string string = core->godot_variant_as_string(native(*this));
  godot_char_string utf8 = core->godot_string_utf8(&string);
  std::string text = core->godot_char_string_get_data(&utf8);
  core->godot_char_string_destroy(&utf8);
  core->godot_string_destroy(&string);
  return text;
}

std::vector<Variant> Variant::items() const {
  godot_array list = core->godot_variant_as_array(native(*this));
  std::vector<Variant> items;
  for (godot_int i = 0; i < core->godot_array_size(&list); ++i)
    items.emplace_back(Foreign{core->godot_array_operator_index_const(&list, i)});
  core->godot_array_destroy(&list);
  return items;
}

std::optional<std::string> Variant::content() const {
  if (is_nil()) return std::nullopt;
  godot_pool_byte_array pool = core->godot_variant_as_pool_byte_array(native(*this));
  godot_pool_byte_array_read_access* access = core->godot_pool_byte_array_read(&pool);
  const std::uint8_t* first = core->godot_pool_byte_array_read_access_ptr(access);
  std::string content(first, first + core->godot_pool_byte_array_size(&pool));
  core->godot_pool_byte_array_read_access_destroy(access);
  core->godot_pool_byte_array_destroy(&pool);
  return content;
}

Variant Variant::operator()(std::initializer_list<Variant> arguments) const {
  std::vector<const godot_variant*> pointers;
  for (const Variant& argument : arguments) pointers.push_back(native(argument));
  Variant function(*this);
  godot_string method = core->godot_string_chars_to_utf8("call_func");
  godot_variant_call_error error;
  godot_variant result = core->godot_variant_call(native(function), &method, pointers.data(),
                                                  static_cast<godot_int>(pointers.size()), &error);
  core->godot_string_destroy(&method);
  return made(core->godot_variant_new_copy, result, core->godot_variant_destroy);
}

}  // namespace furnish::godot
