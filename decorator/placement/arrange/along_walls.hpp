#pragma once

// Where to try a part that may go anywhere along the walls.

#include "placement/arrange/proposals.hpp"

namespace furnish::placement {

/// A span that is wide enough, the more readily the longer it is and the better the part shows there. Null when none
/// is.
const Walls::Span* draw_span(const Turn& turn, const DrawnPart& drawn, int only_run = -1);

/// A spot in a gap that is still free, `slide` from its usual place. Nothing when it finds none.
std::optional<WallSpot> spot_along_walls(const Turn& turn, const DrawnPart& drawn, Position position, double slide,
                                         Search& search);

/// The free spot that is nearest to `spot`, in its span and no more than `farthest` from it.
std::optional<WallSpot> free_spot_by(const Turn& turn, const DrawnPart& drawn, Position position, WallSpot spot,
                                     double farthest);

}  // namespace furnish::placement
