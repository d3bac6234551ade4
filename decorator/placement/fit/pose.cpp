#include "placement/fit/pose.hpp"

#include "geometry/trig.hpp"
#include "model/checksum.hpp"

namespace furnish::placement {
namespace {

/// Turned and tilted, but still at the world's origin: enough to know its footprint.
PoseProposal turned_proposal(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, Vec2 facing) {
  PoseProposal proposal;
  proposal.look = drawn.look;
  proposal.mount = mount;
  proposal.spot_facing = facing;
  proposal.pose = {
      {}, turned(drawn.spin, facing), drawn.scale, mount == Mount::kFloor && empty_room.sloped(), empty_room.tilt()};
  proposal.body = body_of(drawn.hull, proposal.pose, empty_room.room());
  return proposal;
}

/// Moves a turned proposal across the plan, and to the height of its mount.
void settle(const EmptyRoom& empty_room, const DrawnPart& drawn, Vec2 shift, PoseProposal& proposal) {
  const Room& room = empty_room.room();
  Body& body = proposal.body;
  body.plan.centre = body.plan.centre + shift;
  const double floor_gain = dot(shift, room.gradient);
  proposal.pose.origin = at_height(shift, 0);
  const Range<double> rise =
      empty_room.ground().flat() ? Range<double>{} : empty_room.ground().rise_under(base_of(proposal, room));
  body.ground = rise.max;
  double height = 0;
  if (proposal.mount == Mount::kCeiling) {
    height = room.height - body.high + floor_gain;
  } else if (proposal.mount == Mount::kWall) {
    height = room.floor_at(body.plan.centre) + rise.max + drawn.lift;
  } else {
    height = room.floor_at(shift) + rise.max;
    if (rise.max - rise.min > drawn.look->source->footing) proposal.flaw = RejectReason::kSupport;
  }
  proposal.pose.origin.y = height;
  body.low += height - floor_gain;
  body.high += height - floor_gain;
  body.bottom += height;
  body.top += height;
}

/// On a curved wall, or turned, a part may touch with a corner of its hull where it has no substance.
bool touches_wall(const EmptyRoom& empty_room, const PoseProposal& proposal) {
  constexpr double kHangingGap = 0.005;
  const auto boxes = proposal.look->boxes_or_hull();
  return std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) {
    return empty_room.border_within(body_of(box, proposal.pose, empty_room.room()).plan, kHangingGap,
                                    Borders::kAndColumns);
  });
}

/// Square on to a straight wall, its back touches for certain, unless a member stands behind it.
bool hangs_true(const EmptyRoom& empty_room, const DrawnPart& drawn, const PoseProposal& proposal) {
  const bool square_on = empty_room.walls().run(proposal.wall.run).edge_count == 1 && drawn.spin.x * drawn.spin.z == 0;
  return (square_on && !drawn.assembly) || touches_wall(empty_room, proposal);
}

}  // namespace

Transform transform_of(const Upright& upright, const Pose& pose) {
  Quat rotation = yaw_to(pose.facing) * upright.turn;
  if (pose.tilted) rotation = pose.tilt * rotation;
  if (rotation.w < 0) rotation = {-rotation.x, -rotation.y, -rotation.z, -rotation.w};
  return snapped({pose.world(upright.pivot), rotation, pose.scale});
}

Pose pose_of(const Upright& upright, const Transform& transform) {
  const Quat rotation = normalized(transform.rotation) * inverse(upright.turn);
  const Vec3 up = rotate(rotation, {0, 1, 0});
  Pose pose;
  pose.scale = transform.scale;
  pose.tilted = up.y < 1 - 1e-11;
  if (pose.tilted) pose.tilt = tilt_to(up);
  pose.facing = normalized(plan_of(rotate(inverse(pose.tilt) * rotation, {0, 0, 1})));
  pose.origin = transform.position - pose.direction(upright.pivot * pose.scale);
  return pose;
}

Body body_of(const Box& box, const Pose& pose, const Room& room) {
  const Vec3 centre = pose.world(box.centre()), half = box.size() * (pose.scale / 2);
  Rect plan{plan_of(centre), pose.facing, plan_of(half)};
  double world_reach = half.y, floor_reach = half.y + plan.reach(room.gradient);
  if (pose.tilted) {
    const Vec3 front = pose.direction({0, 0, 1});
    plan = {plan.centre, normalized(plan_of(std::abs(front.y) < 0.999999 ? front : pose.direction({0, 1, 0}))), {}};
    world_reach = floor_reach = 0;
    for (const Vec3 edge : {pose.direction({half.x, 0, 0}), pose.direction({0, half.y, 0}), front * half.z}) {
      const Vec2 local = unturned(plan_of(edge), plan.facing);
      plan.half = plan.half + Vec2{std::abs(local.x), std::abs(local.z)};
      world_reach += std::abs(edge.y);
      floor_reach += std::abs(edge.y - dot(plan_of(edge), room.gradient));
    }
  }
  const double above = centre.y - room.floor_at(plan.centre);
  return {plan, above - floor_reach, above + floor_reach, centre.y - world_reach, centre.y + world_reach};
}

Rect base_of(const PoseProposal& proposal, const Room& room) {
  const Box& hull = proposal.look->hull;
  if (!proposal.pose.tilted) return proposal.body.plan;
  return body_of({hull.min, at_height(plan_of(hull.max), 0)}, proposal.pose, room).plan;
}

Vec2 draw_spin(Rotation rotation, Random& random) {
  constexpr std::array<Vec2, 4> kQuarters{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  switch (rotation) {
    case Rotation::kEvery180:
      return kQuarters[random.below(2)];
    case Rotation::kEvery90:
      return kQuarters[random.below(4)];
    case Rotation::kFree:
      return facing_of(random.unit() * 360);
    default:
      return kQuarters[0];
  }
}

DrawnPart draw_part(const CatalogLook& look, double room_height, Random& random) {
  const Look& fields = *look.source;
  DrawnPart drawn{.look = &look, .scale = fields.scale.min, .hull = look.hull};
  if (fields.scale.max > fields.scale.min) drawn.scale = random.between(fields.scale.min, fields.scale.max);
  // The scale that is tested is the very one that the scene will hold.
  drawn.scale = std::max(snapped(drawn.scale, kScaleSteps), 1 / kScaleSteps);
  drawn.spin = draw_spin(fields.rotation, random);
  const double highest_lift = std::min(fields.height.max, room_height - look.hull.max.y * drawn.scale);
  drawn.lift = highest_lift > fields.height.min ? random.between(fields.height.min, highest_lift) : fields.height.min;
  return drawn;
}

PoseProposal pose_in_open(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, Vec2 centre, Vec2 facing) {
  PoseProposal proposal = turned_proposal(empty_room, drawn, mount, facing);
  settle(empty_room, drawn, centre - proposal.body.plan.centre, proposal);
  return proposal;
}

PoseProposal pose_standing(const EmptyRoom& empty_room, const DrawnPart& drawn, Vec2 origin, Vec2 facing) {
  PoseProposal proposal = turned_proposal(empty_room, drawn, Mount::kFloor, facing);
  settle(empty_room, drawn, origin, proposal);
  return proposal;
}

PoseProposal pose_at_wall(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, WallSpot spot,
                          double stand_off) {
  const WallPoint rest = empty_room.walls().rest_at(spot, drawn.half_width());
  PoseProposal proposal = turned_proposal(empty_room, drawn, mount, rest.normal);
  const Rect& plan = proposal.body.plan;
  settle(empty_room, drawn, rest.at + rest.normal * (plan.reach(rest.normal) + stand_off) - plan.centre, proposal);
  if (stand_off == 0) proposal.wall = spot;
  if (mount == Mount::kWall && !hangs_true(empty_room, drawn, proposal)) proposal.flaw = RejectReason::kSupport;
  return proposal;
}

PoseProposal pose_in_corner(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount,
                            const Walls::Corner& corner, bool back_to_after, double slide) {
  const Vec2 back = back_to_after ? corner.after : corner.before, flank = back_to_after ? corner.before : corner.after;
  PoseProposal proposal = turned_proposal(empty_room, drawn, mount, back);
  const Rect& plan = proposal.body.plan;
  const Vec2 along = side_of(back);
  const double depth = plan.reach(back);
  const double across = (plan.reach(flank) + slide - depth * dot(back, flank)) / dot(along, flank);
  settle(empty_room, drawn, corner.at + back * depth + along * across - plan.centre, proposal);
  return proposal;
}

PoseProposal pose_on(const EmptyRoom& empty_room, const DrawnPart& drawn, Mount mount, const Pose& parent, Vec3 local,
                     Vec2 yaw) {
  PoseProposal proposal;
  proposal.look = drawn.look;
  proposal.mount = mount;
  proposal.spot_facing = turned(yaw, parent.facing);
  proposal.pose = {parent.world(local), turned(drawn.spin, proposal.spot_facing), drawn.scale, parent.tilted,
                   parent.tilt};
  proposal.body = body_of(drawn.look->hull, proposal.pose, empty_room.room());
  proposal.body.ground = empty_room.ground().rise_under(proposal.body.plan).max;
  return proposal;
}

PoseProposal overturned(const EmptyRoom& empty_room, PoseProposal proposal, Quat turn) {
  const Room& room = empty_room.room();
  const Box& bounds = proposal.look->bounds;
  const Body before = body_of(bounds, proposal.pose, room);
  Pose& pose = proposal.pose;
  const Quat yaw = yaw_to(pose.facing);
  pose.tilt = normalized((pose.tilted ? pose.tilt : Quat{}) * yaw * turn * inverse(yaw));
  pose.tilted = true;
  pose.origin = pose.origin + at_height(before.plan.centre - body_of(bounds, pose, room).plan.centre, 0);
  const Body after = body_of(bounds, pose, room);
  const Range<double> rise = empty_room.ground().rise_under(after.plan);
  if (proposal.mount == Mount::kFloor) {
    pose.origin.y += rise.max - after.low;
    if (rise.max - rise.min > 1e-3) proposal.flaw = RejectReason::kSupport;
  } else if (proposal.mount == Mount::kSurface) {
    pose.origin.y += before.bottom - after.bottom;
  } else {
    pose.origin.y += (before.bottom + before.top - after.bottom - after.top) / 2;
  }
  proposal.body = body_of(proposal.look->hull, pose, room);
  proposal.body.ground = rise.max;
  proposal.overturned = true;
  return proposal;
}

bool rests_on(const PoseProposal& parent, const PoseProposal& child, Vec3 local, const Room& room) {
  const Box& bounds = parent.look->bounds;
  const auto over_parent = [&](Vec2 p) {
    return std::abs(p.x) <= bounds.max.x + kContact && std::abs(p.z) <= bounds.max.z + kContact;
  };
  if (!over_parent(plan_of(local)) || local.y < -kContact) return false;
  if (!parent.pose.tilted) return true;
  // On a slope the child's middle must still be above the parent, and its low edge not below the parent's.
  const Vec3 level = rotate(inverse(parent.pose.tilt), {0, 1, 0});
  constexpr double kSteepestRest = 0.72;  // cosine of 44 degrees
  if (level.y < kSteepestRest) return false;
  const double lean = child.look->bounds.max.y * child.pose.scale / (2 * parent.pose.scale * level.y);
  return over_parent(plan_of(local) - unturned(plan_of(level), parent.pose.facing) * lean) &&
         body_of(child.look->bounds, child.pose, room).bottom >= body_of(bounds, parent.pose, room).bottom - kContact;
}

bool hangs_on(const PoseProposal& parent, const DrawnPart& drawn, Vec2 yaw, Vec3 local) {
  constexpr double kTouching = 0.004;
  const Vec3 outer = parent.look->bounds.size() * parent.pose.scale, own = drawn.look->bounds.size() * drawn.scale;
  const Vec3 at = local * parent.pose.scale;
  return at.y <= outer.y + kTouching && at.y + own.y >= -kTouching &&
         nearer_than({{}, {0, 1}, plan_of(outer) * 0.5}, {plan_of(at), turned(drawn.spin, yaw), plan_of(own) * 0.5},
                     kTouching);
}

}  // namespace furnish::placement
