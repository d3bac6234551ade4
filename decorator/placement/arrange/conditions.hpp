#pragma once

// The rules that a pose either obeys or not, however it was proposed.

#include "placement/arrange/turn.hpp"

namespace furnish::placement {

bool obeys(const Turn& turn, const CatalogRule& rule, const PoseProposal& proposal);

/// For the rule `seen`: a clear view of the pose from one of the rule's targets, if there is one.
std::optional<Sightline> view_of(const Turn& turn, const CatalogRule& rule, const PoseProposal& proposal, int own_root);

/// False when nothing in the room could hide the part.
bool has_cover(const Turn& turn);

}  // namespace furnish::placement
