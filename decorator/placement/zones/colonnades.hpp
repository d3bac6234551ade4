#pragma once

#include "placement/fit/empty_room.hpp"

namespace furnish::placement {

/// The opening between two neighbouring columns.
struct ColumnBay {
  Vec2 middle, facing;  ///< it faces away from its wall
  double width = 0;     ///< between the columns' middles
  WallSpot wall;        ///< behind it
};
using Colonnade = std::vector<ColumnBay>;

/// For each wall that three or more columns stand along, the bays between them, in order.
std::vector<Colonnade> colonnades_of(const EmptyRoom& room);

}  // namespace furnish::placement
