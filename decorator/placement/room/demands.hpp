#pragma once

// Meeting an `at_least`: placing a part without a roll, with the parents and the rules' targets that it needs.

#include "placement/room/pass.hpp"

namespace furnish::placement {

/// For one request: whether any of a list of hosts can appear, by the list's address. Only looked up, never walked.
using KnownHosts = std::map<const PartIndex*, bool>;

/// Whether the room or one of its zones asks for a counted part, itself or through some chain of parents.
bool can_appear(const Catalog& catalog, const Room& room, const RoomRequest& request, const CatalogPart& part,
                KnownHosts* known = nullptr);

/// Adds one of `part`, or as many as its pattern lays, and whatever it needs; or nothing at all. A pass over the whole
/// room may put it in any zone that asks for it.
bool force(const Pass& pass, const CatalogPart& part, Cause cause, int wanted, std::uint64_t key);

/// Forces the parts of the pass's stage that have an `at_least` for its room or zone. What stands and aims at no other
/// part is `early`: it goes before the majors, which could crowd it out. The rest go after them, or a torch would take
/// the middle of the wall from the throne.
void meet_counts(const Pass& pass, bool early);

/// The counts by room and by zone that the room falls short of, as it stands.
std::vector<Unmet> unmet_counts(RoomWork& work, Stage last_stage);

}  // namespace furnish::placement
