#pragma once

// The checks that the validate*.cpp files share. Nothing else needs them.

#include "model/input_limits.hpp"
#include "model/limits.hpp"
#include "model/origin.hpp"
#include "model/validate.hpp"

namespace furnish {

/// Checks the fields of one object within an entry.
class FieldChecker {
 public:
  FieldChecker(const Origin& origin, Warnings& warnings, std::string path = {})
      : origin_(origin), warnings_(warnings), path_(std::move(path)) {}

  [[nodiscard]] FieldChecker within(std::string_view field) const { return {origin_, warnings_, path_to(field)}; }
  [[nodiscard]] FieldChecker within(std::string_view list, std::size_t index) const;

  [[noreturn]] void fail(std::string_view field, std::string_view cause) const;
  void warn(std::string_view field, std::string_view cause) const;

  /// Both ends included; NaN fails.
  void between(std::string_view field, double value, double least, double most) const;
  void positive(std::string_view field, double value, double most) const;
  /// Metres, from 0 to the size of the largest room.
  void distance(std::string_view field, double value) const { between(field, value, 0, limits::kRoomSize); }
  template <class Number>
  void range(std::string_view field, Range<Number> value, double least, double most) const {
    between(field, value.min, least, most);
    between(field, value.max, least, most);
    if (value.min > value.max) fail_reversed(field, value.min, value.max);
  }
  void point(std::string_view field, Vec2 p) const;
  void point(std::string_view field, Vec3 p, double reach = limits::kCoordinate) const;
  void box(std::string_view field, const Box& value) const;
  void transform(const Transform& value) const;
  void count(std::string_view field, std::size_t size, std::size_t most) const;

  /// UTF-8 with no NUL, so that it can be written to a file and handed to C.
  void text(std::string_view field, std::string_view value) const;
  void name(std::string_view field, std::string_view value) const;
  void id(std::string_view value) const;
  void tags(std::string_view field, Tags& value) const;
  void tag_lists(std::string_view field, std::vector<Tags>& lists) const;
  void settings(SettingOverrides& overrides) const;
  void locations(std::vector<Location>& list, double reach) const;

 private:
  [[nodiscard]] std::string path_to(std::string_view field) const;
  [[noreturn]] void fail_reversed(std::string_view field, double min, double max) const;
  void location(Location& value, double reach) const;

  const Origin& origin_;
  Warnings& warnings_;
  std::string path_;
};

}  // namespace furnish
