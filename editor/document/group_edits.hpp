#pragma once

// A group made from entities that have been arranged by hand.

#include "document/dressing.hpp"

namespace furnish::editor {

struct GroupMember {
  std::size_t entity = 0;
  std::string look;  ///< the model itself, where the entity is a style's use of it
  std::string role;  ///< empty when it has none
  bool required = true, by_role = false;
  bool is_carried = false;         ///< it rests on another member, or hangs from one
  bool needs_a_tall_room = false;  ///< it hangs higher than a ceiling of the usual height allows
};

struct GroupRecipe {
  enum class Presence : std::uint8_t { kEveryRoom, kSometimes, kFocus };
  std::string id;
  std::string place;  ///< a room type's id or a zone's tag; empty for any room
  Presence presence = Presence::kEveryRoom;
  std::vector<GroupMember> members;
};

/// What to suggest for these entities. Throws InputError when none of them stands on the floor.
GroupRecipe group_recipe(const Preview& preview, std::size_t room, const Indices& chosen);

/// Adds the group to the root file. In a frozen room the entities become an instance of it.
/// Throws InputError for an id that cannot be, or when no required member stands on the floor.
void make_group(Snapshot& snapshot, const Preview& preview, std::size_t room, const GroupRecipe& recipe);

/// The look of the model itself, where `shown` is a style's use of it, with conditions and limits of its own.
std::string model_behind(const Compiled& compiled, const ScenePart& shown);
/// The tag by which other models can take its place; empty when it has none.
std::string role_of(const Compiled& compiled, const Part& part);
/// Has a location ask for one look, or for any of that look's role.
void set_member(Snapshot& snapshot, const Address& holder, std::size_t location, const std::string& look,
                const std::string& role);
/// A required member at that point of the group's floor, or on the wall behind it.
void add_member(Snapshot& snapshot, const Compiled& compiled, const Address& holder, const std::string& part, Vec2 at);

}  // namespace furnish::editor
