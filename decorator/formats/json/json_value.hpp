#pragma once

// Reads typed values out of JSON, forgiving what is harmless ("30" for 30, a lone item for a list, other letter
// case) and throwing InputError, with the file and the JSON path, for the rest.

#include <optional>
#include <span>
#include <vector>

#include "formats/json/json.hpp"
#include "model/origin.hpp"
#include "model/vocabulary.hpp"

namespace furnish {

/// What the values below one node share. It must outlive them.
struct JsonScope {
  const Json& root;
  Origin origin;  ///< of `root`
  Warnings& warnings;
};

/// Two pointers: its path is looked up only when a message needs it.
class JsonValue {
 public:
  explicit JsonValue(const JsonScope& scope) : json_(&scope.root), scope_(&scope) {}
  JsonValue(const Json& json, const JsonScope& scope) : json_(&json), scope_(&scope) {}

  [[nodiscard]] const Json& json() const { return *json_; }
  [[nodiscard]] const JsonScope& scope() const { return *scope_; }
  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_string() const;

  [[nodiscard]] double number() const;
  /// Out of 100, from 30 or "30%". A bare number between 0 and 1 is refused as ambiguous.
  [[nodiscard]] double percent() const;
  /// Out of 1, from 0.3 or "30%".
  [[nodiscard]] double share() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] std::uint64_t unsigned_integer() const;
  [[nodiscard]] bool boolean() const;
  /// A string, or a whole number's digits.
  [[nodiscard]] std::string text() const;
  /// The index of the name that it spells; `Every90Degrees` spells `every_90`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  template <class Enum>
  [[nodiscard]] Enum word() const {
    return static_cast<Enum>(choice(names_of(Enum{})));
  }

  /// Of a list. Anything else counts as a list of itself alone.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] JsonValue item(std::size_t index) const;
  [[nodiscard]] std::vector<JsonValue> items() const;
  /// Of an object, in the file's order.
  [[nodiscard]] std::vector<std::pair<std::string_view, JsonValue>> members() const;

  /// The value as a message shows it.
  [[nodiscard]] std::string shown() const;
  [[noreturn]] void fail(std::string_view cause) const;
  void warn(std::string_view cause) const;

 private:
  [[nodiscard]] std::string path() const;

  const Json* json_;
  const JsonScope* scope_;
};

/// An object's fields, by names however spelt. A null counts as absent. It remembers what was asked for.
class JsonFields {
 public:
  explicit JsonFields(JsonValue object);

  /// `name` must outlive this, as a literal does.
  std::optional<JsonValue> find(std::string_view name);
  JsonValue require(std::string_view name);
  /// The items of a list; none when it is absent.
  std::vector<JsonValue> items(std::string_view name);
  /// Warns of each field not asked for, with the nearest name that was. Keys that start with `_` or `$` are notes.
  void warn_of_unknown() const;
  [[nodiscard]] const JsonValue& object() const { return object_; }

 private:
  struct Field {
    std::string_view key;
    const Json* value;
    std::uint64_t ends;  ///< a bit for the first and last of the letters that same_word compares
    bool known = false;
  };

  std::optional<JsonValue> find_among(std::string_view name, std::uint64_t ends);

  JsonValue object_;
  std::vector<Field> fields_;
  std::uint64_t all_ends_ = 0;
  std::vector<std::string_view> asked_;
};

}  // namespace furnish
