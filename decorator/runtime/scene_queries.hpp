#pragma once

// What a game asks of a finished scene. Answers are the same bits on every machine, so peers need not exchange them.

#include <memory>
#include <optional>

#include "model/scene.hpp"

namespace furnish {

namespace queries {
class Space;
class RegionsBySize;
}  // namespace queries

struct EntityRef {
  std::size_t room = 0, entity = 0;  ///< into the scene's rooms, and that room's entities
  bool operator==(const EntityRef&) const = default;
};

/// An upright cylinder that stands on the ground.
struct Collider {
  Vec3 position;  ///< the middle of its underside
  double radius = 0.3, height = kHeadHeight;
  double step = kStepHeight;  ///< it passes over parts that are no higher
};

enum class Blocker : std::uint8_t { kWall, kColumn, kPit, kEntity, kFloor, kCeiling, kDoor, kAdded };

struct Contact {
  Blocker blocker = Blocker::kWall;
  std::size_t room = 0;
  int entity = -1;      ///< counted through the whole scene, for Blocker::kEntity
  double fraction = 0;  ///< 0 to 1: how much of the way was free
  Vec3 position;        ///< where the collider, or the line, had got to
  Vec3 normal;          ///< away from the blocker
  std::string_view id;  ///< of the entity, the door or what was added
};

/// Cell (column, row) spans one of each step from `origin + column_step * column + row_step * row`.
struct QueryGrid {
  int level = 0;
  Vec2 origin, column_step{1, 0}, row_step{0, 1};
  std::size_t columns = 0, rows = 0;
  double radius = 0;  ///< of a collider that goes from middle to middle; 0 asks about whole cells
};

/// The bits of a cell. Walls have no thickness, so one that runs between two free cells gets a bit of its own.
inline constexpr std::uint8_t kCellSolid = 1, kCellWallToNextColumn = 2, kCellWallToNextRow = 4;

/// Never changes once made, and serves any number of threads. Numbers that are not finite, and sizes that are not
/// positive, get an InputError.
class SceneQueries {
 public:
  /// `scene` must outlive it, unchanged.
  explicit SceneQueries(const Scene& scene);

  /// Lists of entities are in the scene's order.
  [[nodiscard]] std::vector<EntityRef> with_tag(std::string_view tag) const;
  [[nodiscard]] std::vector<EntityRef> with_component(std::string_view name) const;
  /// `part`, for all of its variants, or `part:variant`.
  [[nodiscard]] std::vector<EntityRef> with_part(std::string_view name) const;
  /// `major`, `group`, `key`, `gameplay` or `decor`.
  [[nodiscard]] std::vector<EntityRef> with_trait(std::string_view trait) const;
  [[nodiscard]] std::vector<EntityRef> keys_of(std::string_view lock) const;
  [[nodiscard]] std::vector<EntityRef> children_of(EntityRef parent) const;
  [[nodiscard]] std::optional<EntityRef> parent_of(EntityRef child) const;
  [[nodiscard]] std::optional<EntityRef> with_id(std::string_view id) const;

  /// The room whose outline holds the point between its floor and its ceiling.
  [[nodiscard]] std::optional<std::size_t> room_at(Vec3 point) const;

  /// The first wall, column, pit or solid part that the collider would meet on a straight way. Doors are open.
  /// What it already overlaps stops it only from going deeper; with a zero `delta`, that overlap is the answer.
  [[nodiscard]] std::optional<Contact> collide(const Collider& collider, Vec2 delta) const;
  /// Where the collider ends up: it goes straight, and slides along whatever it meets.
  /// It follows ramps and terrain, and keeps its height outside all rooms.
  [[nodiscard]] Vec3 move(const Collider& collider, Vec2 delta) const;

  /// The corners of a short way that `move` can follow, from the collider's position to `to`; empty when there is none.
  /// Where the collider cannot get to `to`, it ends at the nearest place of that room within `reach` that it can.
  [[nodiscard]] std::vector<Vec3> path(const Collider& collider, Vec3 to, double reach = 0) const;

  /// What hides `to` from `from`. Sight passes through doors and windows, over pits, and out of a part it starts in.
  [[nodiscard]] std::optional<Contact> first_in_sight(Vec3 from, Vec3 to) const;
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const { return !first_in_sight(from, to); }

  /// A place where a collider of this size stands free, and from which it can walk to one of its room's doors or
  /// `reach` points. Without `room`, rooms are drawn by area. Empty when there is no such place.
  [[nodiscard]] std::optional<Vec3> random_point(const Collider& size, std::uint64_t seed,
                                                 std::optional<std::size_t> room = {}) const;

  /// Such places, each at least `apart` from the others; fewer than `count` when no more are found.
  [[nodiscard]] std::vector<Vec3> random_points(const Collider& size, std::uint64_t seed, std::size_t count,
                                                double apart, std::optional<std::size_t> room = {}) const;

  /// The least grid of square cells, on whole multiples of `cell`, that covers a storey.
  [[nodiscard]] QueryGrid grid_over(int level, double cell) const;
  /// Row by row. A cell is solid when it is off the floor, or anything that stops a walker reaches into it.
  /// With a radius, it is solid when such a collider cannot stand in its middle.
  [[nodiscard]] std::vector<std::uint8_t> solid_cells(const QueryGrid& grid) const;

 protected:
  const Scene* scene_;
  std::shared_ptr<queries::Space> space_;
  std::shared_ptr<queries::RegionsBySize> regions_;
};

}  // namespace furnish
