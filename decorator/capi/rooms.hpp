#pragma once

// Rooms to and from the host's plain arrays.

#include "capi/contents.hpp"

namespace furnish::capi {

/// In metres and glTF's axes, and not yet validated. `name` is how messages call the struct.
Room room_from_host(const furnish_room& given, Axes axes, const std::string& name);

const furnish_room& room_for_host(Room room, const AxesChange& change, Keep& keep);

}  // namespace furnish::capi
