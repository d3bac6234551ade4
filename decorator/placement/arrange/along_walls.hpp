#pragma once

// Where to try a part that may go anywhere along the walls.

#include "placement/arrange/proposals.hpp"

namespace furnish::placement {

/// A span that is wide enough, the more readily the longer it is and the better the part shows there. Null when none
/// is. `skipped` has a bit for each of the area's first spans.
const Walls::Span* draw_span(const Turn& turn, const DrawnPart& drawn, int only_run = -1, std::uint64_t skipped = 0);

/// A spot in a gap that is still free, `slide` from its usual place. Nothing when the span that it drew has none.
std::optional<WallSpot> spot_along_walls(const Turn& turn, const DrawnPart& drawn, Position position, double slide,
                                         Search& search);

}  // namespace furnish::placement
