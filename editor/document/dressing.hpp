#pragma once

// Editing a room's entities by hand. The first such edit freezes the room as it stands, so that it changes what was
// touched and nothing else. Pins that only freezing made carry the note `_generated`, and thawing takes just those
// away.

#include <set>

#include "document/landing.hpp"
#include "document/preview.hpp"

namespace furnish::editor {

struct EntityMove {
  std::size_t entity = 0;  ///< into the room's entities
  Transform transform;
};

/// The room with these entities, and all that they carry, moved.
FurnishedRoom with_moves(FurnishedRoom furnished, const std::vector<EntityMove>& moves);
/// Where an entity ends up when it is dragged over the plan: it follows a ramp, and what hangs on a wall keeps to one.
/// Nothing when that is off the room's floor.
std::optional<Transform> dragged(const Scene& scene, const FurnishedRoom& furnished, std::size_t entity, Vec2 by);

/// The ids of the pins that a person has placed, moved or asked to keep.
std::set<std::string> kept_by_hand(const Value& room);
/// Gives the room back to the generator, which arranges it round those.
void thaw(Snapshot& snapshot, const Address& room);

/// One room of a preview while it is being edited. An index of an entity holds for as long as it lives.
class Dressing {
 public:
  Dressing(const Preview& preview, std::size_t room);

  [[nodiscard]] const Scene& scene() const { return preview_.scene; }
  [[nodiscard]] const FurnishedRoom& room() const { return furnished_; }
  [[nodiscard]] Indices heads(const Indices& chosen) const { return heads_of(scene(), furnished_, chosen); }

  void move(const std::vector<EntityMove>& moves);
  /// After a move: it now rests on `parent`, or on the floor.
  void rest_on(std::size_t entity, int parent);
  /// Over its narrower foot, spilling what lay on it; or upright again, if it is not.
  void topple(std::size_t entity);
  /// With all that they carry. A group that loses a member is dissolved.
  void remove(const Indices& chosen);
  /// Returns the new heads. Throws InputError when the database has lost one of its parts.
  Indices add(const Clipping& clipping, const Landing& landing);
  /// Beside the originals, on the same support. Returns the new heads.
  Indices duplicate(const Indices& chosen);
  /// Another part or variant in its place, facing the same way. Returns what stands there now.
  std::size_t replace(std::size_t entity, const std::string& name);
  /// Whether thawing leaves them where they are.
  void keep(const Indices& chosen, bool kept);

  /// Has the generator draw something else for each, round all the rest. Returns what it drew.
  Indices reroll(const Indices& chosen);
  /// Has the generator add what there is room for. Returns the new heads.
  Indices fill_gaps();

  /// Pins all that is in the room, and freezes it. `snapshot` must be the one that the preview shows.
  void freeze(Snapshot& snapshot) const { store(snapshot, true); }
  /// Pins only what has been touched or kept, unless the room is frozen already.
  void pin(Snapshot& snapshot) const { store(snapshot, furnished_.room.frozen); }

 private:
  enum class Fate : std::uint8_t { kAsItWas, kByHand, kFreed, kRemoved };

  std::size_t append(Entity entity, Fate fate);
  [[nodiscard]] std::string unused_entity_id(std::string_view part) const;
  [[nodiscard]] std::uint32_t index_of_look(const std::string& name) const;
  // dressing_draws.cpp
  /// What the generator would add. Its first entities are those that are here, and `origins` gives their indices.
  FurnishedRoom trial(std::uint64_t salt, Indices& origins) const;
  std::size_t take_family(const FurnishedRoom& drawn, const Indices& origins, std::size_t head);
  // dressing_pins.cpp
  void store(Snapshot& snapshot, bool frozen) const;

  const Preview& preview_;
  const FurnishedRoom& original_;
  std::size_t index_;
  FurnishedRoom furnished_;
  std::vector<Fate> fates_;
  /// Kept apart, since an entity's parent must come before it.
  std::map<std::size_t, int> new_parents_;
};

}  // namespace furnish::editor
