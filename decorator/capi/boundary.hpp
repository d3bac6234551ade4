#pragma once

// What every function of furnish.h does at the border: it checks what the host passed, holds the default floating-point
// mode, and turns exceptions into statuses.

#include <cstring>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>

#include "furnish/furnish.h"
#include "geometry/float_mode.hpp"
#include "model/axes.hpp"

namespace furnish::capi {

/// A failure that names its own status.
class Refusal : public std::runtime_error {
 public:
  Refusal(furnish_status code, const std::string& message) : std::runtime_error(message), status(code) {}
  furnish_status status;
};

[[noreturn]] void refuse_argument(std::string_view name, std::string_view cause);

furnish_status guarded(furnish_error* error, const std::function<void()>& body) noexcept;

/// Runs host code, and undoes whatever that does to the floating-point mode.
template <class Callback, class... Arguments>
auto call_host(Callback callback, Arguments... arguments) {
  const DefaultFloatMode mode;
  return callback(arguments...);
}

template <class Value>
Value& required(Value* pointer, std::string_view name) {
  if (pointer == nullptr) refuse_argument(name, "is NULL");
  return *pointer;
}

/// Sets `*handle` to what `make` returns, or to null when that fails.
template <class Handle, class Make>
furnish_status make_handle(Handle** handle, furnish_error* error, const Make& make) noexcept {
  return guarded(error, [&] {
    required(handle, "the place for the new handle") = nullptr;
    *handle = make().release();
  });
}

void require_array(const void* items, std::size_t count, std::string_view name);

inline std::size_t require_index(std::uint32_t index, std::size_t count, std::string_view name) {
  if (index >= count) refuse_argument(name, std::to_string(index) + " is not in the scene");
  return index;
}

template <class Item>
std::span<const Item> array_of(const Item* items, std::size_t count, std::string_view name) {
  require_array(static_cast<const void*>(items), count, name);
  return {items, count};
}

/// The size that a struct begins with. It may be an older header's, down to `least`, or a newer one's.
std::size_t declared_size(const void* sized, std::size_t least, std::string_view name);
/// Refuses a newer header's struct when it sets a field beyond the `known` bytes.
void require_no_newer_fields(const void* sized, std::size_t size, std::size_t known, std::string_view name);

/// The host's struct as this version knows it, with zero in the fields that it lacks.
template <class Struct>
Struct copy_in(const Struct* sized, std::string_view name) {
  const std::size_t size = declared_size(sized, 2 * sizeof(std::size_t), name);
  require_no_newer_fields(sized, size, sizeof(Struct), name);
  Struct copy{};
  std::memcpy(&copy, sized, std::min(size, sizeof copy));
  return copy;
}

/// Fills as much of the host's struct as both sides know.
template <class Struct>
void copy_out(Struct value, Struct* sized, std::string_view name) {
  value.size = declared_size(sized, 2 * sizeof(std::size_t), name);
  std::memcpy(sized, &value, std::min(value.size, sizeof value));
}

Axes axes_of(furnish_axes axes);

inline Vec2 from_host(furnish_vec2 p) { return {p.u, p.v}; }
inline Vec3 from_host(furnish_vec3 p) { return {p.x, p.y, p.z}; }
/// A rotation or a scale that is all zero takes its default.
inline Transform from_host(const furnish_transform& t) {
  const Quat turn{t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w};
  return {from_host(t.position), turn == Quat{0, 0, 0, 0} ? Quat{} : turn, t.scale == 0 ? 1 : t.scale};
}
inline furnish_vec2 to_host(Vec2 p) { return {p.x, p.z}; }
inline furnish_vec3 to_host(Vec3 p) { return {p.x, p.y, p.z}; }
inline furnish_box to_host(const Box& box) { return {to_host(box.min), to_host(box.max)}; }
inline furnish_transform to_host(const Transform& t) {
  return {to_host(t.position), {t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w}, t.scale};
}

/// In metres: a length that the host gave, or `fallback` where it left it zero.
inline double length_or(double length, const AxesChange& back, double fallback) {
  return length == 0 ? fallback : back.length(length);
}

static_assert(FURNISH_AXES_BLENDER == static_cast<int>(Axes::kBlender) &&
              FURNISH_MOUNT_ATTACHED == static_cast<int>(Mount::kAttached) &&
              FURNISH_PIECE_LEAF == static_cast<int>(PieceKind::kLeaf));

}  // namespace furnish::capi
