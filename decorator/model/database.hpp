#pragma once

// What may be placed, as plain data. docs/database.md gives each field's meaning.

#include <optional>
#include <string>
#include <vector>

#include "geometry/vec.hpp"
#include "model/part_name.hpp"
#include "model/settings.hpp"
#include "model/vocabulary.hpp"

namespace furnish {

struct Location {
  Vec3 position;
  double yaw = 0;  ///< degrees
  Tags tags;
  std::optional<Vec3> size;
  Range<int> count{1, 1};
  double chance = 100;  ///< percent
  Mount mount = Mount::kSurface;
  std::string match;             ///< locations of one parent with the same name here share one draw
  std::string part;              ///< `part` or `part:variant`, in place of `tags`
  bool is_required = false;      ///< `required`: the parent stands only with the least `count` here
  Tags required, excluded;       ///< `requires` and `excludes`
  Tags context;                  ///< added to the room's, for the child and all that it holds
  std::optional<Quat> rotation;  ///< in place of `yaw`
  std::string name, beside;      ///< `beside` is the `name` of an earlier location
  std::optional<Side> side;      ///< of what is at `beside`, or else of the parent; `position` counts from there
  double gap = 0;                ///< metres from that side
  double align = 0;              ///< along that side: -1 is flush with its left or back end, 1 with the other
  bool operator==(const Location&) const = default;

  [[nodiscard]] bool asks_for(std::string_view part_id, const Tags& carried) const {
    return part.empty() ? has_all(carried, tags) : part_id_of(part) == part_id;
  }
};

struct Light {
  Vec3 color{1, 1, 1};
  double intensity = 1;  ///< candela
  double range = 0;      ///< metres; 0 has no end
  Vec3 position;         ///< mesh space
  bool operator==(const Light&) const = default;
};

/// Free JSON for the engine.
struct Components {
  std::string json;                ///< a compact object with its keys sorted; empty when there is none
  std::vector<std::string> names;  ///< its top-level keys
  std::optional<Light> light;
  bool operator==(const Components&) const = default;
};

/// An arranging rule; docs/rules.md says which fields each kind reads, and their defaults.
struct Rule {
  RuleKind kind = RuleKind::kNear;
  std::string target;              ///< a tag, a part's id or a Landmark's name, in the normal form of tags
  std::optional<double> distance;  ///< metres
  std::optional<Range<int>> count;
  std::optional<Vec2> gap;  ///< metres between neighbours: x side by side, z front to back
  double aisle = 0;         ///< metres left open down the middle of a grid
  bool optional = false;    ///< the part is still placed where the rule cannot be met
  bool operator==(const Rule&) const = default;
};

/// A number of entities for each scope.
struct Counts {
  std::optional<int> room, level, dungeon, zone;
  bool operator==(const Counts&) const = default;
  [[nodiscard]] bool wider_than_a_room() const { return level || dungeon; }
};

/// A context tag that makes a part or a room type more likely, or less.
struct Odds {
  std::string context;
  double times = 1;
  bool operator==(const Odds&) const = default;
};

struct SystemTags {
  Flags<RoomKind> kinds;  ///< none means all
  Flags<Position> positions;
  bool major = false, common = false;
  bool operator==(const SystemTags&) const = default;
  [[nodiscard]] bool suits(RoomKind kind) const { return kinds.empty() || kinds.has(kind); }
};

/// What parts, plants and shell pieces all have: a model, and the rooms' contexts that it belongs in.
struct Model {
  std::string mesh;       ///< from the database's mesh root, with forward slashes; empty for a marker or a group
  std::string mesh_hash;  ///< of the file that `bounds` was measured from; empty when they were typed
  std::string prefab;
  std::optional<Box> bounds;
  Range<double> scale{1, 1};
  Front front = Front::kPlusZ;
  Up up = Up::kY;
  Tags required, excluded;  ///< `requires` and `excludes`
  bool operator==(const Model&) const = default;
};

/// The fields of a part that a variant may override.
struct Look : Model {
  std::vector<Box> boxes;
  Range<double> progress{0, 1};
  double jitter = 0;  ///< percent
  Rotation rotation = Rotation::kNone;
  double margin = 0;
  bool overlap_check = true;
  std::string layer{kSolidLayer};
  double access = 0;
  Range<double> height{1.5, 1.9};
  double footing = 0.08;  ///< metres by which terrain under the part may rise and fall
  Components components;
  std::vector<Location> locations;
  std::optional<Range<double>> room_area;  ///< square metres
  bool fixed = false;                      ///< disorder leaves it as it is
  bool operator==(const Look&) const = default;

  /// It has no substance of its own, and stands as the footprint of its required members.
  [[nodiscard]] bool is_group() const {
    const auto is_required = [](const Location& location) { return location.is_required; };
    return mesh.empty() && !bounds && std::any_of(locations.begin(), locations.end(), is_required);
  }
};

struct Variant {
  std::string id;
  double weight = 1;  ///< odds among the part's variants
  Look look;          ///< complete: the part's own look with the variant's fields laid over it
  bool operator==(const Variant&) const = default;
};

struct Part {
  std::string id;
  std::string file;  ///< where it was read from, for messages and for saving
  Tags tags;
  SystemTags system;
  Stage stage = Stage::kDecor;
  double frequency = 100;  ///< percent
  double weight = 1;
  Counts limit, at_least;
  std::vector<Rule> rules;
  Look look;  ///< placed only when there are no variants
  std::vector<Variant> variants;
  std::string unlocks;  ///< a lock's name, or kAnyLock
  Tags words;           ///< it answers a room's note that has one of these
  std::vector<Odds> odds;
  bool operator==(const Part&) const = default;

  /// For a level or the dungeon that must have it, for a lock, or for a note.
  [[nodiscard]] bool is_demanded() const { return at_least.wider_than_a_room() || !unlocks.empty() || !words.empty(); }
  /// What the plan demands is gameplay, whatever its `stage` says.
  [[nodiscard]] Stage effective_stage() const { return is_demanded() ? Stage::kGameplay : stage; }
};

/// Calls `visit(name, look)` for each look that can be placed, with the name that a scene gives it.
template <class AnyPart, class Visit>
void for_each_look(AnyPart& part, Visit visit) {
  if (part.variants.empty()) visit(part.id, part.look);
  for (auto& variant : part.variants) visit(look_name(part.id, variant.id), variant.look);
}

/// An entry of `vegetation`.
struct Plant : Model {
  std::string id;
  std::string file;
  Tags tags;
  SystemTags system;
  double density = 1;  ///< per square metre of surface
  Flags<Surface> surfaces{Surface::kFloor};
  std::string channel = "pawn";
  Range<double> slope{0, 45};  ///< degrees from horizontal
  bool align_to_normal = true, random_yaw = true;
  Range<double> cull_distance{0, 0};  ///< fade start and end; 0 turns one off, so min may exceed max
  double spacing = 0;
  std::optional<int> max_count;  ///< in one room
  double sink = 0;               ///< metres into the surface
  double patch_size = 0;         ///< metres across a patch; 0 spreads the plants everywhere
  double patch_cover = 40;       ///< percent of the surface that patches take
  double edge = 0;               ///< percent of the floor's or ceiling's plants that gather along walls
  bool operator==(const Plant&) const = default;
};

/// Above this `density * spacing^2` (within patches, where there are any), scattering falls short of `density`.
inline constexpr double kDensestScatter = 0.55;

/// An entry of `shell`.
struct ShellPiece : Model {
  std::string id;
  std::string file;
  Tags tags;
  PieceKind piece = PieceKind::kWall;
  double weight = 1;
  std::string set;
  std::optional<Box> opening;
  bool round = false;
  bool operator==(const ShellPiece&) const = default;
};

/// A kind of zone that the rooms of a type are cut into.
struct ZoneType {
  Tags tags, context;
  Range<double> area{20, 60};
  std::optional<Range<int>> count;  ///< in one room
  std::optional<ZonePlace> at;
  double weight = 1;
  SettingOverrides settings;
  bool operator==(const ZoneType&) const = default;
};

struct RoomType {
  std::string id;  ///< its normal form is the tag that its rooms take
  std::string file;
  Flags<RoomKind> kinds;  ///< none means all
  std::optional<Range<double>> area;
  Range<double> progress{0, 1};
  double weight = 1;
  Counts limit;               ///< by level and dungeon
  Tags context;               ///< added to its rooms'
  std::vector<Tags> queries;  ///< added to its rooms'
  SettingOverrides settings;
  Tags required, excluded;  ///< `requires` and `excludes`
  Tags focus;               ///< the query for the one part that defines its rooms
  std::vector<ZoneType> zones;
  Tags near_types, away_types;  ///< `near` and `away`: ids of types, in the normal form of tags
  std::optional<Range<int>> doors;
  Counts at_least;  ///< by level and dungeon
  std::vector<Odds> odds;
  Tags aisle_context;
  bool operator==(const RoomType&) const = default;
};

struct Database {
  std::string file;       ///< the root file; empty when it came from memory
  std::string mesh_root;  ///< the folder that every `mesh` is relative to: the root file's, unless overridden
  Settings settings;
  std::vector<RoomType> room_types;
  std::vector<Part> parts;
  std::vector<Plant> vegetation;
  std::vector<ShellPiece> shell;
  bool operator==(const Database&) const = default;
};

/// Calls `visit(model)` for each look that can be placed, each plant and each shell piece.
template <class AnyDatabase, class Visit>
void for_each_model(AnyDatabase& database, Visit visit) {
  for (auto& part : database.parts) for_each_look(part, [&](const std::string& /*name*/, auto& look) { visit(look); });
  for (auto& plant : database.vegetation) visit(plant);
  for (auto& piece : database.shell) visit(piece);
}

}  // namespace furnish
