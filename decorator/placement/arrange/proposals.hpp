#pragma once

// Where to try a part next. Early attempts go where a decorator would put it; later ones wander.

#include "placement/arrange/turn.hpp"

namespace furnish::placement {

/// Left between neighbours along a wall, so that they read as two things.
inline constexpr double kElbowRoom = 0.04;

/// How far one turn has got with looking for a place.
struct Search {
  std::size_t first_corner = 0;  ///< corners are tried in turn
  int attempt = 0;               ///< at the position in hand
  /// A bit for each of the area's first spans that has no gap: for standing, and for hanging.
  std::array<std::uint64_t, 2> full_spans{};
  bool is_exhausted = false;  ///< the last proposal was the position's last
  bool has_told_why = false;  ///< the trace knows why there was none
};

/// Nothing when the room has no such place for the part.
std::optional<PoseProposal> propose(const Turn& turn, const DrawnPart& drawn, Position position, Search& search);

/// After this many, `propose` would only repeat itself.
int worthwhile_attempts(const Turn& turn, Position position);

/// The facing of a part in the open: toward its `face` target if it has one, else `usual`.
Vec2 facing_at(const Turn& turn, Vec2 centre, Vec2 usual);

}  // namespace furnish::placement
