#pragma once

// Every field that a file can hold, described once: the forms are drawn from these tables.

#include "document/value.hpp"

namespace furnish::editor {

enum class FieldType : std::uint8_t {
  kHeading,   ///< opens a group of the fields that follow
  kText,      ///< completed from `choices`, where there are any
  kTarget,    ///< a tag, a part's id or a landmark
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

struct Field;
using Fields = std::vector<Field>;

struct Field {
  FieldType type = FieldType::kText;
  Path key;
  std::string label, help;
  Value fallback;  ///< what the field means when it is left out; absent when that is "none"
  std::string unit;
  double min = -1e7, max = 1e7;
  int decimals = 3;
  std::vector<std::string> choices;
  bool required = false;
  bool folded = false;  ///< a heading that starts closed
  const Fields* fields = nullptr;
  Value sample;  ///< a new record; or the first value of a field that has no fallback
};

const Fields& part_fields();
const Fields& variant_fields();
/// What a file's `defaults` may hold.
const Fields& default_fields();
const Fields& file_fields();
const Fields& location_fields();
const Fields& rule_fields();
const Fields& plant_fields();
const Fields& room_type_fields();
const Fields& setting_fields();
const Fields& room_fields();

/// Whether a rule of that kind reads the field, so that the form can leave the others out.
bool rule_reads(std::string_view rule, std::string_view key);

}  // namespace furnish::editor
