// Whether each part touches what its mount says that it does.

#include "inspection/audit/checks.hpp"
#include "model/error.hpp"

namespace furnish::inspection {
namespace {

/// How far a hanging part may be from its wall or parent.
constexpr double kHangingGap = 0.03;

/// Each of these returns what is wrong, or nothing.
using Complaint = std::string;

Complaint off_the_ground(const TerrainIndex& terrain, const Body& body) {
  const double gap = body.bounds.low - terrain.highest_under(body.bounds.shadow, kTolerance);
  return gap > kTolerance && terrain.is_complete() ? "floats " + metres_text(gap) + " above the ground" : "";
}

Complaint off_the_ceiling(const RoomView& view, const Body& body) {
  const double gap = view.room.height - body.bounds.high;
  return gap > kTolerance ? "hangs " + metres_text(gap) + " below the ceiling" : "";
}

Complaint off_the_wall(const RoomView& view, const Body& body) {
  const bool hangs = std::any_of(body.blocks.begin(), body.blocks.end(), [&](const Block& block) {
    return view.floor.any_edge(block.shadow.extent().grown(kHangingGap), [&](const Area::Edge& edge) {
      return edge.walled && distance_between(block.shadow, Footprint(edge.segment)) < kHangingGap;
    });
  });
  return hangs ? "" : "touches no wall";
}

bool are_touching(const Body& a, const Body& b) {
  const WorldBox &first = a.bounds.box, &second = b.bounds.box;
  return a.bounds.shadow.extent().grown(kHangingGap).touches(b.bounds.shadow.extent()) &&
         std::max(first.bottom() - second.top(), second.bottom() - first.top()) < kHangingGap &&
         overlap_of(first, second, -kHangingGap) > -kHangingGap;
}

Complaint off_the_parent(const RoomView& view, const Body& body) {
  const Block &own = body.bounds, &parent = body.parent->bounds;
  const auto named = [&] { return view.body_name(*body.parent); };
  if (body.entity->mount == Mount::kAttached)
    return are_touching(body, *body.parent) ? "" : "does not touch " + named();
  if (distance_between(Footprint(own.shadow.centre()), parent.shadow) > kTolerance) return "is centred off " + named();
  // One that leans from its parent's upright rests on an edge, with its foot in the air.
  const bool leans =
      std::abs(dot(own.box.axes[own.box.upright_axis()], parent.box.axes[parent.box.upright_axis()])) < 0.9999;
  const Vec3 contact = leans ? at_height(own.shadow.centre(), own.box.bottom()) : own.box.foot();
  const double lift = std::min(parent.box.beyond(own.box.foot()), parent.box.beyond(contact));
  const bool rests = lift <= kTolerance && own.box.bottom() > parent.box.bottom() - kTolerance;
  return rests ? "" : "does not rest on " + named();
}

/// A `surface` or `attached` entity with no parent is at one of the room's own locations, or is a pin put on another.
Complaint off_every_location(const RoomView& view, const Body& body) {
  const Vec3 foot = body.bounds.box.foot();
  const auto holds_it = [&](const Location& location) {
    if (location.mount != body.entity->mount) return false;
    // Jitter keeps the height, whether it follows a ramp or not.
    return location.mount == Mount::kAttached || std::abs(foot.y - location.position.y) <= kTolerance ||
           std::abs(view.above_floor(foot) - view.above_floor(location.position)) <= kTolerance;
  };
  view.effort.spend(view.room.locations.size());
  if (std::any_of(view.room.locations.begin(), view.room.locations.end(), holds_it)) return "";
  const auto is_touched = [&](const Body& other) { return &other != &body && are_touching(body, other); };
  if (body.pinned() && view.any_body(body.extent.grown(kHangingGap), is_touched)) return "";
  return "has no parent, and is at none of the room's locations";
}

Complaint floating(const RoomView& view, const TerrainIndex& terrain, const Body& body) {
  switch (body.entity->mount) {
    case Mount::kFloor:
      return off_the_ground(terrain, body);
    case Mount::kWall:
      return off_the_wall(view, body);
    case Mount::kCeiling:
      return off_the_ceiling(view, body);
    default:
      return body.parent ? off_the_parent(view, body) : off_every_location(view, body);
  }
}

Complaint in_the_terrain(const TerrainIndex& terrain, const Body& body) {
  if (body.entity->mount != Mount::kFloor) {
    const auto is_pierced = [&](const Block& block) { return terrain.pierces(block.box); };
    return std::any_of(body.blocks.begin(), body.blocks.end(), is_pierced) ? "is pierced by the terrain" : "";
  }
  const WorldBox& box = body.bounds.box;
  const std::size_t up = box.upright_axis();
  const Footprint base(plan_of(box.foot()), plan_of(box.arm((up + 1) % 3)), plan_of(box.arm((up + 2) % 3)));
  const double ground = terrain.highest_under(base, -kTolerance), depth = ground - body.bounds.low;
  return ground > 0 && depth > kTolerance ? "is " + metres_text(depth) + " deep in the terrain" : "";
}

}  // namespace

void check_supported(const RoomView& view, const TerrainIndex& terrain, Findings& findings) {
  for (const Body& body : view.bodies) {
    if (Complaint gap = floating(view, terrain, body); !gap.empty())
      findings.add(FaultKind::kFloating, body, std::move(gap));
    if (view.room.terrain.empty()) continue;
    if (Complaint depth = in_the_terrain(terrain, body); !depth.empty())
      findings.add(FaultKind::kSunken, body, std::move(depth));
  }
}

}  // namespace furnish::inspection
