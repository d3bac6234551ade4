#pragma once

// The placement loop of one room or zone, for one stage: query, roll, draw, pose, test and recurse.

#include "placement/room/pass.hpp"

namespace furnish::placement {

/// Places one of the parts that answer the type's `focus`. True when one is there, or the type has none.
bool place_focus(const Pass& pass, Standard standard);

/// Each `major` that survives its roll gets one turn, even past the fill.
void give_majors_a_turn(const Pass& pass);

/// The survivors take turns, more often the greater their weight, until each has spent its budget, its limit or its
/// luck.
void draw_until_full(const Pass& pass);

/// Places one of the groups that stand in the open round a point: with `is_rolled`, only one that wins its roll.
bool draw_toward(const Pass& pass, Vec2 point, std::uint64_t key, bool is_rolled);

}  // namespace furnish::placement
