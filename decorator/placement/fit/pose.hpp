#pragma once

// Puts a look somewhere: against a wall, in a corner or in the open, at the height that its mount calls for.

#include "geometry/random.hpp"
#include "placement/catalog/catalog_look.hpp"
#include "placement/fit/empty_room.hpp"

namespace furnish::placement {

/// Maps a look's upright space to the world: scale, turn about +Y, tilt, move.
struct Pose {
  Vec3 origin;
  Vec2 facing{0, 1};
  double scale = 1;
  bool tilted = false;
  Quat tilt;

  [[nodiscard]] Vec3 direction(Vec3 local) const {
    const Vec3 level = at_height(turned(plan_of(local), facing), local.y);
    return tilted ? rotate(tilt, level) : level;
  }
  [[nodiscard]] Vec3 world(Vec3 local) const { return origin + direction(local * scale); }
};

/// Snapped to the steps of a scene.
Transform transform_of(const Upright& upright, const Pose& pose);
Pose pose_of(const Upright& upright, const Transform& transform);
Body body_of(const Box& box, const Pose& pose, const Room& room);

struct Assembly;

/// What is drawn for one try at placing a look.
struct DrawnPart {
  const CatalogLook* look = nullptr;
  double scale = 1;
  Vec2 spin{0, 1};                           ///< added to the spot's facing
  double lift = 0;                           ///< of the underside, should it be mounted
  Box hull;                                  ///< the look's, or round it and the required members that stand with it
  std::shared_ptr<const Assembly> assembly;  ///< where it has required children

  /// Its footprint in the frame of its spot.
  [[nodiscard]] Rect footprint() const { return {{}, spin, plan_of(hull.size()) * (scale / 2)}; }
  [[nodiscard]] double half_width() const { return footprint().reach({1, 0}); }
  [[nodiscard]] double half_depth() const { return footprint().reach({0, 1}); }
};

Vec2 draw_spin(Rotation rotation, Random& random);
DrawnPart draw_part(const CatalogLook& look, double room_height, Random& random);

/// A pose on offer.
struct PoseProposal {
  const CatalogLook* look = nullptr;
  Pose pose;
  Body body;
  Mount mount = Mount::kFloor;
  int parent = kNoParent;
  std::optional<RejectReason> flaw;  ///< already known while posing
  Vec2 spot_facing{0, 1};            ///< before the spin
  bool overturned = false;
  bool strays = false;  ///< moved by disorder, so that it may not reach into its ancestors either
  WallSpot wall;        ///< where its back is to a wall
};

/// The rectangle round its underside, which for a tilted part is smaller than its body's.
Rect base_of(const PoseProposal& proposal, const Room& room);

/// `mount` is floor, wall or ceiling.
PoseProposal pose_in_open(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, Vec2 centre, Vec2 facing);
/// On the floor, with the bottom centre of its bounds at `origin`.
PoseProposal pose_standing(const EmptyRoom& empty_room, const DrawnPart& drawn, Vec2 origin, Vec2 facing);
PoseProposal pose_at_wall(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, WallSpot spot,
                          double stand_off = 0);
/// With its back to the wall that starts at the corner, or else to the one that ends there, `slide` metres along it.
PoseProposal pose_in_corner(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount,
                            const Walls::Corner& corner, bool back_to_after, double slide);
/// At a point of a parent's upright space, tilted with it.
PoseProposal pose_on(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, const Pose& parent, Vec3 local,
                     Vec2 yaw);

/// Turned about the axes of its own spot, and set down again on what it stood on.
PoseProposal overturned(const EmptyRoom& empty_room, PoseProposal proposal, Quat turn);

/// Whether a child whose bottom centre is at `local`, in its parent's upright space, is held up by it.
bool rests_on(const PoseProposal& parent, const PoseProposal& child, Vec3 local, const Room& room);
/// Whether an attached part there touches its parent.
bool hangs_on(const PoseProposal& parent, const DrawnPart& drawn, Vec2 yaw, Vec3 local);

}  // namespace furnish::placement
