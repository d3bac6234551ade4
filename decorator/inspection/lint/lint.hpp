#pragma once

// Mistakes in a database that is valid but will not do what its author meant. docs/checking.md lists them.

#include "model/database.hpp"

namespace furnish {

enum class Severity : std::uint8_t {
  kError,    ///< cannot work, in any layout
  kWarning,  ///< is very likely a mistake
  kNote,     ///< is fine if a layout supplies what the database lacks
};

enum class ProblemKind : std::uint8_t {
  kUnansweredQuery,
  kUnaskedPart,
  kChildTooLarge,
  kCycle,
  kTooDeep,
  kTooTall,
  kLocationAbove,
  kLocationOff,
  kUnknownTarget,
  kContradiction,
  kUnlimitedGameplay,
  kDecorParents,
  kAboveLimit,
  kTooDense,
  kNeverWhole,
  kIdleRule,
  // These are left to callers that have the mesh files.
  kMissingMesh,
  kStaleBounds,
  kMesh,
};

enum class Subject : std::uint8_t { kPart, kPlant, kRoomType, kShellPiece };

constexpr Names<3> names_of(Severity /*unused*/) { return {"error", "warning", "note"}; }
constexpr Names<4> names_of(Subject /*unused*/) { return {"part", "plant", "room type", "shell piece"}; }
constexpr Names<19> names_of(ProblemKind /*unused*/) {
  return {"unanswered_query",
          "unasked_part",
          "child_too_large",
          "cycle",
          "too_deep",
          "too_tall",
          "location_above",
          "location_off",
          "unknown_target",
          "contradiction",
          "unlimited_gameplay",
          "decor_parents",
          "above_limit",
          "too_dense",
          "never_whole",
          "idle_rule",
          "missing_mesh",
          "stale_bounds",
          "mesh"};
}

struct Problem {
  ProblemKind kind = ProblemKind::kUnansweredQuery;
  Severity severity = Severity::kWarning;
  Subject subject = Subject::kPart;
  std::string file;  ///< that the subject was read from
  std::string id;
  std::string variant;                  ///< empty when the problem is not one variant's alone
  std::optional<std::size_t> location;  ///< into the look's locations
  std::string field;                    ///< of the location where there is one, else of the subject
  std::string message;
  bool operator==(const Problem&) const = default;
};

/// The gravest first, then by subject and id. What needs bounds is skipped for a look that has none.
std::vector<Problem> lint(const Database& database);

/// Into lint's order, after problems from elsewhere have been added.
void sort_problems(std::vector<Problem>& problems);

/// One line: `db.json: warning: part "table": locations[0].tags: no part carries "cups" (did you mean "cup"?)`.
std::string describe(const Problem& problem);

}  // namespace furnish
