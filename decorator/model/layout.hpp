#pragma once

// The empty rooms, as plain data. docs/layout.md gives each field's meaning.

#include <array>
#include <memory>

#include "geometry/polygon.hpp"
#include "model/database.hpp"

namespace furnish {

struct Door {
  Vec2 at;
  double width = 1.2, height = 2.2;
  bool entrance = false;  ///< where no door says so, the room's first door is its entrance
  DoorKind kind = DoorKind::kOpen;
  Tags lock;       ///< the names of its locks, which are all needed
  std::string id;  ///< the same on both sides. Every door of a scene has one.
  std::string to;  ///< in a scene, the id of the room beyond; empty where it leads outside
  bool operator==(const Door&) const = default;
};

struct Window {
  Vec2 at;
  double width = 1.0, sill = 1.0, height = 1.2;  ///< `height` is the opening's own, above the sill
  bool operator==(const Window&) const = default;
};

struct Hole {
  Polygon outline;
  HoleKind kind = HoleKind::kColumn;
  bool operator==(const Hole&) const = default;
};

/// Triangles in world space, in either winding.
struct TerrainMesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

struct Terrain {
  std::string mesh;                          ///< a model file, relative to the layout; empty when inline
  std::shared_ptr<const TerrainMesh> shape;  ///< null until `mesh` is loaded
  Tags channels{"pawn"};
  bool operator==(const Terrain&) const = default;
};

struct Pin {
  std::string id;    ///< the entity's id as it is; empty gets the usual ROOM/PART/N
  std::string part;  ///< `part` or `part:variant`
  Transform transform;
  std::string parent;          ///< the id of another pin of the room
  std::optional<Mount> mount;  ///< else worked out from where it is
  Components components;       ///< laid over its part's
  std::string unlocks;
  bool operator==(const Pin&) const = default;
};

/// A piece of a room's floor with a query of its own.
struct Zone {
  Polygon outline;
  Tags tags, context;
  SettingOverrides settings;
  bool operator==(const Zone&) const = default;
};

struct Room {
  std::string id;
  RoomKind kind = RoomKind::kHall;
  Tags tags, context;
  std::vector<Tags> queries;
  Polygon outline;
  std::vector<Hole> holes;
  std::vector<Polygon> keep_out;
  double floor = 0, height = 3.2;
  Vec2 gradient;
  std::vector<Door> doors;
  std::vector<Window> windows;
  std::vector<Vec2> reach;
  int level = 0;
  std::optional<double> progress;  ///< a room that does not say passes every `progress` range
  std::vector<Terrain> terrain;
  std::uint64_t seed = 0;
  std::vector<Pin> pinned;
  std::vector<Location> locations;
  SettingOverrides settings;
  std::vector<Zone> zones;  ///< in place of those of its type
  std::vector<std::string> notes;
  bool frozen = false;       ///< it holds its pins and nothing else
  std::string frozen_as;     ///< the type that a frozen room keeps, in the normal form of tags
  bool plants_grow = false;  ///< round a frozen room's pins
  bool operator==(const Room&) const = default;

  /// The height of the floor's plane, under any terrain.
  [[nodiscard]] double floor_at(Vec2 p) const { return floor + dot(p - outline.front(), gradient); }
};

struct Layout {
  std::string file;  ///< empty when it came from memory
  std::vector<Room> rooms;
  std::optional<std::uint64_t> seed;  ///< for a host that is given none
  Tags context;                       ///< added to every room's
  bool operator==(const Layout&) const = default;
};

}  // namespace furnish
