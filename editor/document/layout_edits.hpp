#pragma once

// Edits to rooms: their shapes, openings, seeds and pins. `room` is the address of an entry of the layout.

#include "document/database_edits.hpp"
#include "model/scene.hpp"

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

struct EntityMove {
  std::size_t entity = 0;  ///< into the room's entities
  Transform transform;
};

/// The room with these entities, and all that they carry, moved.
FurnishedRoom with_moves(FurnishedRoom furnished, const std::vector<EntityMove>& moves);
/// Where an entity ends up when it is dragged over the plan: it follows a ramp, and what hangs on a wall keeps to one.
/// Nothing when that is off the room's floor.
std::optional<Transform> dragged(const Scene& scene, const FurnishedRoom& furnished, std::size_t entity, Vec2 by);
Transform turned_about(const Transform& transform, Vec3 centre, double degrees);

/// Pins the entities where `furnished` has them, with the ancestors that they rest on, and updates the other pins.
void pin_entities(Snapshot& snapshot, const Address& room, const Scene& scene, const FurnishedRoom& furnished,
                  const std::vector<std::size_t>& entities);
/// Also frees the pins that rest on them.
void unpin_entities(Snapshot& snapshot, const Address& room, const FurnishedRoom& furnished,
                    const std::vector<std::size_t>& entities);

}  // namespace furnish::editor
