#pragma once

// What stands where, as plain data. In memory a scene is always in metres and glTF's axes.

#include "model/layout.hpp"

namespace furnish {

/// Rises whenever the same inputs would give another scene.
inline constexpr int kGenerator = 2;

/// One look of a part, a plant or a shell piece, as a scene describes it.
struct ScenePart {
  std::string name;  ///< `part` or `part:variant`
  std::string mesh, prefab;
  Tags tags;
  Stage stage = Stage::kDecor;
  Box bounds;
  std::vector<Box> boxes;
  Front front = Front::kPlusZ;
  Up up = Up::kY;
  std::string layer{kSolidLayer};
  bool overlap_check = true;
  double margin = 0, access = 0;
  Components components;
  Range<double> cull_distance{0, 0};  ///< plants only, like the two below
  double sink = 0, spacing = 0;
  bool group = false, major = false;
  int required = 0;          ///< the fewest children that it stands with in any context
  Counts at_least;           ///< by level and dungeon
  std::optional<int> index;  ///< among all of its database's, which a file does not list
  bool operator==(const ScenePart&) const = default;

  /// The name without its variant.
  [[nodiscard]] std::string_view part_id() const { return part_id_of(name); }
};

using SceneParts = std::vector<ScenePart>;

inline constexpr int kNoParent = -1;

struct Entity {
  std::string id;
  std::uint32_t part = 0;  ///< into the scene's parts
  int parent = kNoParent;  ///< an earlier entity of the room
  Mount mount = Mount::kFloor;
  bool pinned = false;
  Transform transform;
  std::string unlocks;    ///< the lock that it opens
  Components components;  ///< its part's with a pin's or a note's laid over them; empty where it has just its part's
  bool operator==(const Entity&) const = default;

  [[nodiscard]] const Components& components_or(const Components& of_part) const {
    return components.json.empty() ? of_part : components;
  }
};

/// The instances of one plant in one room. Each touches its surface with the bottom centre of the plant's bounds,
/// less `sink`; an upright one does so with the centre of its back on a wall, and of its top on a ceiling.
struct Planting {
  std::uint32_t part = 0;
  std::vector<Transform> instances;
  bool operator==(const Planting&) const = default;
};

/// A piece of a room's shell.
struct LaidPiece {
  std::uint32_t part = 0;  ///< into the scene's parts
  PieceKind piece = PieceKind::kWall;
  Vec3 position;
  Quat rotation;
  Vec3 scale{1, 1, 1};  ///< along the mesh's own axes
  std::string door;     ///< the id of the one that a leaf closes
  bool operator==(const LaidPiece&) const = default;

  [[nodiscard]] Vec3 apply(Vec3 v) const { return position + rotate(rotation, multiplied(v, scale)); }
};

/// An `at_least` that could not be met, or a lock that got no key.
struct Unmet {
  std::string part;
  Scope scope = Scope::kDungeon;
  std::string where;  ///< the room's id, ROOM/N for a zone, or the level's number; empty for the dungeon
  int wanted = 0, placed = 0;
  std::string reason;
  std::string room_type, lock;  ///< with either, `part` may be empty
  bool operator==(const Unmet&) const = default;
};

struct FurnishedRoom {
  Room room;  ///< as used: tags and context drawn, and its type's settings among its own
  std::vector<Entity> entities;
  std::vector<Planting> vegetation;
  std::vector<Unmet> unmet;  ///< of this room's scope; a file lists them with the scene's
  std::uint64_t checksum = 0, gameplay_checksum = 0;
  std::vector<LaidPiece> shell;  ///< in neither checksum
  bool operator==(const FurnishedRoom&) const = default;
};

/// What made a scene, for replaying it.
struct SceneInputs {
  std::string database, layout;  ///< paths; empty when they came from memory
  std::uint64_t database_hash = 0, layout_hash = 0;
  Stage stage = Stage::kDecor;
  std::optional<double> cell, walk_width;
  std::optional<double> corridor_width;
  std::string legend;
  std::string room;  ///< when only one was asked for
  std::optional<Tags> context;
  bool no_shell = false;
  bool operator==(const SceneInputs&) const = default;
};

struct Scene {
  int generator = kGenerator;
  std::uint64_t seed = 0;
  Axes axes = Axes::kGltf;  ///< of the file that it is written to or was read from
  Settings settings;
  std::string mesh_root;
  SceneInputs inputs;
  /// May hold more than the rooms use, since scenes of one database share it. A file lists the used ones.
  std::shared_ptr<const SceneParts> parts = std::make_shared<SceneParts>();
  std::vector<FurnishedRoom> rooms;
  std::vector<Unmet> unmet;
  std::uint64_t checksum = 0, gameplay_checksum = 0;

  [[nodiscard]] const ScenePart& part(std::uint32_t index) const { return (*parts)[index]; }
  [[nodiscard]] Settings settings_of(const FurnishedRoom& furnished) const {
    return overridden(settings, furnished.room.settings);
  }
};

}  // namespace furnish
