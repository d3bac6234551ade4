#pragma once

#include "placement/plan/demand_book.hpp"

namespace furnish::placement {

/// For each note of each room, demands the part whose `words` come first in it, and likewise one key.
void answer_notes(DemandBook& book);

struct NotedType {
  const RoomType* type;
  std::size_t note;
};

/// The types that are among the tags of the first answer to each of a room's notes: an altar calls for a shrine.
std::vector<NotedType> types_noted_in(const Catalog& catalog, const Room& room, std::uint64_t seed);

}  // namespace furnish::placement
