#pragma once

// Edits to rooms: their shapes, openings, areas and seeds. `room` is the address of an entry of the layout.

#include "document/database_edits.hpp"
#include "model/door_links.hpp"

namespace furnish::editor {

/// Throws InputError for an outline that crosses itself or has no area. Returns the room's id.
std::string add_room(Snapshot& snapshot, const Polygon& outline, int level, double floor);
/// Moves the rooms, with all that they hold, to free ground beside the others.
void set_rooms_apart(Snapshot& snapshot, const Keys& rooms);
void shift_room(Snapshot& snapshot, const Address& room, Vec2 by);

/// Doors and windows stay on their walls. False, and no change, for an outline that is not a simple polygon.
bool set_outline(Snapshot& snapshot, const Address& room, const Polygon& outline);

/// Adds to `list`, "doors" or "windows", of every room of that storey whose wall passes the point, so that a door
/// between two rooms opens into both. Returns how many rooms that was.
int add_opening(Snapshot& snapshot, const char* list, Vec2 at, int level);

void reroll(Snapshot& snapshot, const Address& room);

/// The scene's seed, which the layout keeps.
std::uint64_t seed_of(const Snapshot& snapshot);
void set_seed(Snapshot& snapshot, std::uint64_t seed);

/// On both sides of the door.
void set_door(Snapshot& snapshot, const Layout& layout, DoorSide door, DoorKind kind, const Tags& locks);

/// Each throws InputError for an outline that crosses itself, or that has no floor of the room in it.
void add_zone(Snapshot& snapshot, const Address& room, const Polygon& outline, const Tags& tags);
void add_keep_out(Snapshot& snapshot, const Address& room, const Polygon& outline);
/// The last of `list`, "zones" or "keep_out", that holds the point. False when none does.
bool remove_area(Snapshot& snapshot, const Address& room, const char* list, Vec2 point);

}  // namespace furnish::editor
