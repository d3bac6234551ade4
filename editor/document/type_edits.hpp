#pragma once

// What a room type, or one of its zones, asks for. `tag` is the type's id or the zone's tag.

#include "document/compiler.hpp"

namespace furnish::editor {

/// With no weight, so that no room changes until it gets one, or a room is given the type. Returns its id.
std::string add_room_type(Snapshot& snapshot, const std::string& file, const std::string& id);

/// A model that only locations and styles place stays as it is, and gets a part of its own there.
/// Returns the id of what the rooms now ask for.
std::string add_to_type(Snapshot& snapshot, const Compiled& compiled, const std::string& tag, const std::string& part);
/// Whether it came by its tags, by a query or as `common`.
void remove_from_type(Snapshot& snapshot, const Compiled& compiled, const std::string& tag, const std::string& part);

void add_zone_type(Snapshot& snapshot, const Compiled& compiled, const std::string& type, const std::string& tag,
                   std::optional<ZonePlace> at);
void remove_zone_type(Snapshot& snapshot, const Compiled& compiled, const std::string& type, std::size_t zone);

/// The types' ids, and the tags of their zones and of the layout's.
Tags places_for_parts(const Compiled& compiled);

}  // namespace furnish::editor
