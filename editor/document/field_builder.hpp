#pragma once

// Shorthands that keep the tables of fields to a line or two an entry.

#include "document/fields.hpp"
#include "model/vocabulary.hpp"

namespace furnish::editor {

class Describe {
 public:
  /// A slash in `key` steps into an object.
  Describe(FieldType type, std::string_view key, std::string label, std::string help)
      : field_{type, {}, std::move(label), std::move(help)} {
    for (std::size_t start = 0; start < key.size();) {
      const std::size_t end = std::min(key.find('/', start), key.size());
      field_.key.emplace_back(std::string(key.substr(start, end - start)));
      start = end + 1;
    }
  }

  Describe& range(double min, double max, std::string unit = {}, int decimals = 3) {
    field_.min = min;
    field_.max = max;
    field_.unit = std::move(unit);
    field_.decimals = decimals;
    return *this;
  }
  Describe& metres(double min = 0) { return range(min, 2000, "m"); }
  Describe& percent(double min = 0) { return range(min, 100, "%", 1); }
  Describe& whole(double min, double max) { return range(min, max, {}, 0); }
  Describe& otherwise(Value fallback) {
    field_.fallback = std::move(fallback);
    return *this;
  }
  Describe& otherwise(double min, double max) { return otherwise(Value::list({min, max})); }
  Describe& starts_as(Value sample) {
    field_.sample = std::move(sample);
    return *this;
  }
  Describe& of(std::vector<std::string> choices) {
    field_.choices = std::move(choices);
    return *this;
  }
  template <class Enum>
  Describe& of() {
    const auto names = names_of(Enum{});
    return of({names.begin(), names.end()});
  }
  Describe& each(const Fields& fields, const Value::Members& sample) {
    field_.fields = &fields;
    return starts_as(Value::object(sample));
  }
  Describe& required() {
    field_.required = true;
    return *this;
  }
  Describe& folded() {
    field_.folded = true;
    return *this;
  }

  operator Field() const { return field_; }

 private:
  Field field_;
};

inline Describe heading(std::string label) { return {FieldType::kHeading, "", std::move(label), ""}; }

inline Fields joined(std::initializer_list<Fields> groups) {
  Fields all;
  for (const Fields& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace furnish::editor
