#include "placement/room/whole.hpp"

#include "placement/room/disorder.hpp"
#include "placement/room/locations.hpp"

namespace furnish::placement {
namespace {

/// From the pose of a footprint, that of the part itself.
PoseProposal without_members(const EmptyRoom& room, const DrawnPart& drawn, const PoseProposal& whole) {
  if (whole.mount != Mount::kFloor || whole.overturned) return whole;
  PoseProposal own =
      pose_standing(room, {.look = drawn.look, .scale = drawn.scale, .spin = drawn.spin, .hull = drawn.look->hull},
                    plan_of(whole.pose.origin), whole.spot_facing);
  own.parent = whole.parent;
  own.wall = whole.wall;
  if (!drawn.look->is_group) return own;
  if (!room.holds(own.body.plan)) own.flaw = RejectReason::kWall;
  own.body.plan = whole.body.plan;
  const double height = std::min(kGroupHeight, drawn.hull.max.y * drawn.scale);
  own.body.high = own.body.low + height;
  own.body.top = own.body.bottom + height;
  return own;
}

/// Whether what has toppled on its parent lies past its location's `size`, where a rim or a wall may be.
bool overhangs(const RoomWork& work, const PoseProposal& messy, const Provenance& provenance) {
  if (messy.mount != Mount::kSurface || provenance.location == nullptr || !provenance.location->size) return false;
  const Pose& parent = work.placed()[messy.parent].pose;
  const Rect area{plan_of(parent.world(provenance.location->position)), parent.facing,
                  plan_of(*provenance.location->size) * (parent.scale / 2) + Vec2{kContact, kContact}};
  return !area.encloses(messy.body.plan);
}

/// Disorder works on a pose that passes, so the mess is that of the tidy room.
bool offer_with_a_past(RoomWork& work, const PoseProposal& tidy, const Provenance& provenance, const PoseTest& allows) {
  if (!work.has_room_for(tidy, provenance)) return false;
  const bool is_held_in_place =
      provenance.location != nullptr && provenance.location->source->is_required && tidy.mount != Mount::kFloor;
  const double amount = provenance.is_tidy ? 0 : work.zoning().area(provenance.zone).request.disorder();
  const std::optional<PoseProposal> messy =
      disturbed(work, tidy, amount, tidy.look->has_required || is_held_in_place, provenance.key);
  if (!messy || overhangs(work, *messy, provenance) || (allows && !allows(*messy))) return work.add(tidy, provenance);
  Provenance astray = provenance;
  astray.may_cross_routes |= messy->overturned;
  return work.offer(*messy, astray) || work.add(tidy, provenance);
}

/// The location whose member found no place; null when all did.
const CatalogLocation* place_members(const Pass& pass, int parent, const Assembly& assembly) {
  RoomWork& work = pass.work;
  const CatalogLook& look = *work.placed()[parent].look;
  for (const Member& member : assembly.members) {
    const auto index = static_cast<std::size_t>(member.location - look.locations.data());
    work.trace().ask_location(&look, *member.location, index);
    const std::uint64_t key =
        mix(mix(work.placed()[parent].provenance.key, index), static_cast<std::uint64_t>(member.spot));
    const Provenance provenance =
        provenance_of_child(work, parent, *member.location, member.spot, *member.context, key);
    const Berth berth{*member.location, 1, assembly.mirrored};
    const auto stands_at = [&](Vec3 at) {
      return place_whole(pass, member.drawn, pose_child(work, parent, berth, member.drawn, at), provenance);
    };
    if (pass.allowance(work.part(member.drawn.look->part), provenance.zone) == 0) {
      work.trace().reject_part(member.drawn.look->part, RejectReason::kLimit);
      return member.location;
    }
    if (!stands_at(member.at) && (member.untucked == member.at || !stands_at(member.untucked))) return member.location;
  }
  return fill_required_spots(pass, parent);
}

PoseProposal pose_on_wall_behind(const EmptyRoom& room, DrawnPart drawn, Vec2 at, Vec2 facing, double lift) {
  constexpr double kFarthestWall = 1.5, kSearchFrom = 0.6;
  if (lift > 0) drawn.lift = lift;
  const std::optional<WallSpot> spot = room.walls().hit_by(at + facing * kSearchFrom, -facing);
  PoseProposal child = pose_at_wall(room, drawn, Mount::kWall, spot.value_or(room.walls().nearest(at, false)));
  const std::optional<WallSpot> fitted = spot ? room.walls().fit(*spot, drawn.half_width()) : std::nullopt;
  if (!fitted || std::abs(fitted->along - spot->along) > 1e-6 ||
      length(room.walls().point_at(*spot).at - at) > kFarthestWall)
    child.flaw = RejectReason::kSupport;
  return child;
}

}  // namespace

bool place_whole(const Pass& pass, const DrawnPart& drawn, const PoseProposal& proposal, Provenance provenance,
                 const PoseTest& allows) {
  RoomWork& work = pass.work;
  if (!drawn.assembly) return offer_with_a_past(work, proposal, provenance, allows);
  const int query = work.trace().query(), parent = work.placed().size();
  const CatalogLocation* failed = drawn.assembly->unanswered;
  const PoseProposal own = without_members(work.empty_room(), drawn, proposal);
  provenance.mirrored = drawn.assembly->mirrored;
  bool was_disturbed = false;
  const auto stand = [&] {
    failed = nullptr;
    if (!offer_with_a_past(work, own, provenance, allows)) return false;
    failed = place_members(pass, parent, *drawn.assembly);
    work.trace().resume(query);
    for (int entity = parent; entity < work.placed().size() && failed != nullptr; ++entity)
      was_disturbed |= work.placed()[entity].strays;
    return failed == nullptr;
  };
  if (failed == nullptr && work.attempt(stand)) return true;
  // One member's mess may have taken the next one's place.
  provenance.is_tidy = true;
  if (was_disturbed && work.attempt(stand)) return true;
  if (failed != nullptr) work.trace().reject_for_member(query, own, *failed);
  return false;
}

PoseProposal pose_child(const RoomWork& work, int parent, const Berth& berth, const DrawnPart& drawn, Vec3 local) {
  const EmptyRoom& room = work.empty_room();
  const Pose frame = parent == kNoParent ? Pose{} : work.placed()[parent].pose;
  const Mount mount = berth.location.source->mount;
  const Vec2 ground = plan_of(frame.origin) + turned(plan_of(local), frame.facing);
  const Vec3 own_space = local * (1 / frame.scale);
  PoseProposal child;
  if (mount == Mount::kWall) {
    const double lift = parent == kNoParent ? local.y - work.room().floor_at(ground) : local.y;
    child = pose_on_wall_behind(room, drawn, ground, parent == kNoParent ? berth.yaw() : frame.facing, lift);
  } else if (mount == Mount::kFloor) {
    child = pose_standing(room, drawn, ground, turned(berth.yaw(), frame.facing));
  } else {
    child = pose_on(room, drawn, mount, frame, own_space, berth.yaw());
  }
  child.parent = parent;
  if (const std::optional<Quat> turn = berth.rotation()) {
    child = overturned(room, child, *turn);
    if (drawn.assembly || mount == Mount::kWall || mount == Mount::kAttached ||
        (mount == Mount::kSurface && frame.tilted))
      child.flaw = RejectReason::kSupport;
  }
  if (drawn.look->is_group && mount != Mount::kFloor) child.flaw = RejectReason::kSupport;
  if (parent == kNoParent || surface_of(mount)) return child;
  const Placed& holder = work.placed()[parent];
  const bool is_held = mount == Mount::kSurface ? rests_on(holder, child, own_space, work.room())
                                                : hangs_on(holder, drawn, berth.yaw(), own_space);
  if (!is_held || holder.look->is_group) child.flaw = RejectReason::kSupport;
  return child;
}

Provenance provenance_of_child(const RoomWork& work, int parent, const CatalogLocation& location, int spot,
                               const Context& context, std::uint64_t key) {
  Provenance provenance = parent == kNoParent ? Provenance{.may_cross_routes = true} : work.placed()[parent].provenance;
  provenance.cause = Cause::kLocation;
  provenance.key = key;
  provenance.location = &location;
  provenance.spot = spot;
  provenance.context = &context;
  provenance.mirrored = false;
  provenance.is_tidy &= location.source->is_required;
  return provenance;
}

}  // namespace furnish::placement
