#pragma once

#include "placement/plan/demand_book.hpp"

namespace furnish::placement {

/// For each note of each room, demands the part whose `words` come first in it, and likewise one key.
void answer_notes(DemandBook& book);

/// What one of a room's notes placed that can be the focus of a type; null when there is none.
const Demand* noted_focus(const Catalog& catalog, const RoomPlan& plan, const RoomType& type);

}  // namespace furnish::placement
