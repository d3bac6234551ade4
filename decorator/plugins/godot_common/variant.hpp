#pragma once

// Godot's Variant, as far as the plugins need it. This header names nothing of either engine: each
// plugin defines it over its own.

#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "transforms.hpp"

namespace furnish::godot {

class Variant {
 public:
  Variant();
  Variant(const Variant& other) : Variant(Foreign{other.get()}) {}
  Variant& operator=(const Variant&) = delete;
  ~Variant();  // NOLINT(performance-trivially-destructible)

  /// One that the engine owns.
  struct Foreign {
    const void* variant;
  };
  explicit Variant(Foreign other);

  Variant(bool value);
  Variant(std::int64_t value);
  /// An index; FURNISH_NONE becomes -1.
  Variant(std::uint32_t index) : Variant(index == FURNISH_NONE ? -1 : std::int64_t{index}) {}
  Variant(double value);
  Variant(const char* text);
  Variant(furnish_vec2 value);
  Variant(furnish_vec3 value);
  Variant(const furnish_box& box);
  Variant(const Columns& transform);
  Variant(const furnish_transform& transform) : Variant(columns_of(transform)) {}

  static Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries);
  static Variant list(std::span<const Variant> items);
  /// An Array of `convert` of each item.
  template <class Item, class Convert>
  static Variant array(const Item* items, std::size_t count, Convert convert) {
    std::vector<Variant> converted;
    converted.reserve(count);
    for (const Item& item : std::span(items, count)) converted.emplace_back(convert(item));
    return list(converted);
  }
  template <class Item>
  static Variant array(const Item* items, std::size_t count) {
    return array(items, count, [](const Item& item) { return item; });
  }
  /// Packed arrays.
  static Variant floats(std::span<const float> floats);
  static Variant bytes(std::span<const std::uint8_t> bytes);

  [[nodiscard]] bool is_nil() const;
  [[nodiscard]] bool truth() const;
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] double real() const;
  [[nodiscard]] furnish_vec3 vector() const;
  [[nodiscard]] std::string text() const;
  /// Of an Array.
  [[nodiscard]] std::vector<Variant> items() const;
  /// Of packed bytes; nothing for null.
  [[nodiscard]] std::optional<std::string> content() const;

  /// Calls a FuncRef or a Callable.
  Variant operator()(std::initializer_list<Variant> arguments) const;

  /// For the engine's functions.
  [[nodiscard]] const void* get() const { return storage_.data(); }
  [[nodiscard]] void* get() { return storage_.data(); }

 private:
  /// The size in a Godot 4 of double precision, which is the largest.
  alignas(8) std::array<std::byte, 40> storage_{};
};

/// Prints in the engine's log.
void warn(const std::string& message);

}  // namespace furnish::godot
