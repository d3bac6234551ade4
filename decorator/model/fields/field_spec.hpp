#pragma once

// What can be declared about a field, beside its member and its default, which are the struct's own.
// docs/architecture.md shows how to add a field.

#include <limits>
#include <span>

#include "model/input_limits.hpp"
#include "model/limits.hpp"
#include "model/vocabulary.hpp"

namespace furnish::fields {

/// What a number means. A scene in an engine's axes converts the first five; the rest stay as they are.
enum class Unit : std::uint8_t {
  kMetres,     ///< a length; of a vector, a point
  kMeshUnits,  ///< likewise, in a model's own space
  kMeshSize,   ///< lengths along a model's axes, which keep their order and sign
  kYaw,        ///< degrees about the upward axis
  kGradient,   ///< the rise along each axis of the plan
  kNone,
  kDegrees,
  kPercent,  ///< out of 100
  kShare,    ///< out of 1
  kFactor,
  kSquareMetres,
  kPerMetre,
  kPerSquareMetre,
  kCandela,
  kColor,
  kHash,  ///< 64 bits, in hexadecimal
};

constexpr bool is_length(Unit unit) { return unit <= Unit::kMeshSize; }

/// By how much a quaternion's length may differ from 1.
inline constexpr double kQuaternionSlack = 0.05;

/// The unit and the range of each number of a field. Both ends are included.
struct Measure {
  static constexpr double kEndless = std::numeric_limits<double>::max();
  Unit unit = Unit::kNone;
  double least = -kEndless, most = kEndless;
  /// Whether 0 is accepted when `least` is above it, or refused when `least` is 0.
  enum Zero : std::uint8_t { kLikeAnyNumber, kOrZero, kAboveZero } zero = kLikeAnyNumber;
  bool operator==(const Measure&) const = default;
};

inline constexpr Measure kDistance{Unit::kMetres, 0, limits::kRoomSize};
inline constexpr Measure kPositiveLength{Unit::kMetres, 0, limits::kRoomSize, Measure::kAboveZero};
inline constexpr Measure kWorldPoint{Unit::kMetres, -limits::kCoordinate, limits::kCoordinate};
inline constexpr Measure kMeshPoint{Unit::kMeshUnits, -limits::kMeshCoordinate, limits::kMeshCoordinate};
inline constexpr Measure kPercent{Unit::kPercent, 0, 100}, kPercentFromOne{Unit::kPercent, 1, 100};
inline constexpr Measure kShare{Unit::kShare, 0, 1};
inline constexpr Measure kScale{Unit::kFactor, limits::kSmallestScale, limits::kLargestScale};
inline constexpr Measure kWeight{Unit::kNone, 0, limits::kWeight};
inline constexpr Measure kCount{Unit::kNone, 0, limits::kCount}, kCeiling{Unit::kNone, 0, limits::kLargestLimit};
inline constexpr Measure kHash{Unit::kHash};

/// What a string means. A list of strings is a list of tags, unless it is prose.
enum class Text : std::uint8_t {
  kFree,
  kId,        ///< not empty, and without "/" or ":"
  kWord,      ///< kept in the normal form of tags
  kTarget,    ///< a tag, a part's id or a landmark
  kPartName,  ///< `part` or `part:variant`
  kPath,      ///< kept with forward slashes
  kMesh,      ///< the path of a model file
  kStyle,     ///< a stock style's name, or a path
  kProse,     ///< sentences, which a list keeps as they are
  kDraws,     ///< lists of tags, from each of which one is drawn; other lists of lists are queries
};

enum Trait : std::uint8_t {
  kRequired,
  kNotEmpty,   ///< of a list of lists, each inner one
  kNoDefault,  ///< a file's `defaults` may not give it
  kDefaults,   ///< holds defaults for its kind of record
  kOneNumber,  ///< is usually given as one number, which stands for all of its own; of counts, for the dungeon's
  kOneName,    ///< a list that is usually given as its one item
  kFadeRange,  ///< 0 turns an end off, so the ends may be in any order; one number is the upper end
  kNullable,   ///< is written as `null` when there is none

  kOwnReader,       ///< code of its own reads it
  kUnchecked,       ///< no check follows from this declaration
  kAlwaysWritten,   ///< else it is left out while it has its default
  kAlwaysInScenes,  ///< the same, for a room's own field in a scene alone
  kNotHashed,       ///< it cannot change what is placed
  kUnordered,       ///< the order of its items does not count in a hash

  kMeasured,    ///< comes from the mesh, and is true of that mesh alone
  kNamesTypes,  ///< tags among which a room type's id may be

  kNotInForms,
  kEditedAsJson,
  kInSummary,  ///< shown in its record's folded row
};

/// The headings of the editor's forms, in their order. In a table, one holds for the rows that follow it.
enum class Group : std::uint8_t {
  kNone,
  kWhere,
  kWhichRooms,
  kAsksFor,
  kLocations,
  kGrowth,
  kModel,
  kPose,
  kRules,
  kVariants,
  kCounts,
  kComponents,
  kBounds,
  kOpenings,
  kPins,
  kShape,
  kSettings,
};

/// The editor's name for a field, where its own would not do.
struct Label {
  std::string_view text;
};
/// As JSON, what the editor gives a field that has no default, or a new item of a list of records.
struct StartsAs {
  std::string_view json;
};
/// The only words of an enumeration or members of a record that are accepted; suggestions for a text; or the names of
/// a vector's numbers.
struct Words {
  std::span<const std::string_view> list;
};
/// The limit on a list's length.
struct MostItems {
  std::size_t count = std::numeric_limits<std::size_t>::max();
};

struct FieldSpec {
  std::string_view name;
  std::string_view help;  ///< for the docs, the schemas and the editor; `code` in backticks
  Measure measure;
  Text text = Text::kFree;
  Flags<Trait> traits;
  std::span<const std::string_view> words;
  std::size_t most_items = limits::kListItems;
  std::string_view label, starts_as;

  [[nodiscard]] constexpr bool has(Trait trait) const { return traits.has(trait); }

  /// With properties given in any order.
  template <class... Properties>
  [[nodiscard]] constexpr FieldSpec with(Properties... properties) const {
    FieldSpec spec = *this;
    (spec.set(properties), ...);
    return spec;
  }

 private:
  constexpr void set(Measure value) { measure = value; }
  constexpr void set(Text value) { text = value; }
  constexpr void set(Trait value) { traits.set(value); }
  constexpr void set(Words value) { words = value.list; }
  constexpr void set(MostItems value) { most_items = value.count; }
  constexpr void set(Label value) { label = value.text; }
  constexpr void set(StartsAs value) { starts_as = value.json; }
};

/// For a value that belongs to no table.
inline constexpr FieldSpec kUndeclared;

}  // namespace furnish::fields

namespace furnish {
using fields::FieldSpec;
}
