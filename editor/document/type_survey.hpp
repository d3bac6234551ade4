#pragma once

// What really stands in the rooms of one type, measured on sample rooms from its smallest to its largest.

#include <atomic>

#include "document/compiler.hpp"
#include "workflows/survey.hpp"

namespace furnish::editor {

inline constexpr int kSurveyedRooms = 40;

struct PartRate {
  std::string part;
  int present = 0, placed = 0;  ///< in how many of the rooms or zones there is one; how many there are in all
  RejectionCounts rejections{};
  std::map<std::string, int> failed_members;  ///< as a CandidateTrace has them
};

/// One way by which parts come into the rooms.
struct TypeSource {
  enum class Kind : std::uint8_t { kFocus, kZone, kRoom, kCommon };
  Kind kind = Kind::kRoom;
  std::string tag;              ///< of the type, or of the zone
  std::size_t zone = 0;         ///< among the type's
  int samples = 0;              ///< how many rooms or zones there were
  std::vector<PartRate> parts;  ///< the commonest first
};

/// Empty when there is no such type, or `cancelled` was raised.
std::vector<TypeSource> survey_type(const Compiled& compiled, const std::string& id,
                                    const std::atomic<bool>& cancelled);

}  // namespace furnish::editor
