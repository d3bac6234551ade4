#pragma once

// The plain way to decorate, to show what the promises cost: scan all parts for each query, test each pose against all
// boxes, and know nothing of doors, walkers, rules, stages or the plan. It serves rectangular rooms only.

#include "model/scene.hpp"

namespace furnish::bench {

/// `room` must name its tags.
std::vector<Transform> furnish_plainly(const Database& database, const Room& room, std::uint64_t seed);

}  // namespace furnish::bench
