#pragma once

// The rows of each form, made from the declarations in model/fields.

#include "document/value.hpp"
#include "model/fields/field_spec.hpp"

namespace furnish::editor {

enum class FieldType : std::uint8_t {
  kHeading,   ///< opens a group of the fields that follow
  kText,      ///< completed from `choices`, where there are any
  kTarget,    ///< a tag, a part's id or one of `choices`
  kPartName,  ///< a part's id
  kMesh,      ///< a model file
  kFlag,      ///< true or false
  kNumber,    ///< one number
  kSeed,      ///< a whole number of 64 bits
  kRange,     ///< `[min, max]`, or one number for both
  kNumbers,   ///< a list of numbers, one for each of `choices`
  kColor,     ///< red, green and blue from 0 to 1
  kChoice,    ///< one of `choices`
  kToggles,   ///< a list that holds any of `choices`, and maybe the words of other fields
  kTags,      ///< a list of tags
  kTagLists,  ///< a list of lists of tags
  kJson,      ///< edited as text
  kRecords,   ///< a list of objects, each with `fields`
};

/// The lists of records that the editor does more for than to list them.
enum class RecordRole : std::uint8_t { kPlain, kLocation, kVariant, kRule, kOpening, kPin };

struct Field;
using Fields = std::vector<Field>;

struct Field {
  FieldType type = FieldType::kText;
  Path key;
  std::string label, help;
  Value fallback;  ///< what the field means when it is left out; absent when that is "none"
  Value sample;    ///< a new record; or the first value of a field that has no fallback
  fields::Measure measure;
  bool whole = false;
  Flags<fields::Trait> traits;
  std::vector<std::string> choices;
  bool along_axes = false;     ///< its numbers are X, Y and Z, or the plan's X and Z
  bool folded = false;         ///< a heading that starts closed
  bool only_when_set = false;  ///< it has no effect here, so it shows only to be removed
  RecordRole role = RecordRole::kPlain;
  std::shared_ptr<const Fields> fields;  ///< of each record; or of the light that it belongs to

  [[nodiscard]] bool has(fields::Trait trait) const { return traits.has(trait); }
  [[nodiscard]] std::string_view unit_name() const;
  [[nodiscard]] Range<double> typed_range() const;
  /// Between what a box shows and what a file holds, such that the readers accept any number of `typed_range`.
  [[nodiscard]] double number_in(const Value& value) const;
  [[nodiscard]] Value value_for(double number) const;
};

const Fields& part_fields();
/// What a file's `defaults` may hold.
const Fields& default_fields();
const Fields& file_fields();
/// With the defaults and the landmarks of that kind of rule.
const Fields& rule_fields(std::string_view rule);
const Fields& plant_fields();
const Fields& shell_fields();
const Fields& room_type_fields();
const Fields& setting_fields();
const Fields& room_fields();

/// Whether a rule of that kind heeds the field, when it holds that text.
bool rule_reads(std::string_view rule, std::string_view key, std::string_view text);

}  // namespace furnish::editor
