// Where parts may be: inside the room, apart from each other, and out of what is kept clear.

#include "inspection/audit/checks.hpp"
#include "model/error.hpp"
#include "model/room_shape.hpp"

namespace furnish::inspection {
namespace {

constexpr std::size_t kStepsPerPair = 10;

/// The first generator let solid parts cover gameplay of other layers, and flat parts lie in keep-out areas.
bool keeps_later_promises(const RoomView& view) { return view.scene.generator > 1; }

template <class Test>
bool any_block(const Body& body, Test test) {
  return std::any_of(body.blocks.begin(), body.blocks.end(), test);
}

double deepest_overlap(const Body& a, const Body& b) {
  double deepest = 0;
  for (const Block& first : a.blocks) {
    for (const Block& second : b.blocks) {
      if (first.low < second.high && second.low < first.high)
        deepest = std::max(deepest, overlap_of(first.box, second.box, kTolerance));
    }
  }
  return deepest;
}

/// In the plan; anything from `enough` up when they are at least that far apart.
double gap_between(const Body& a, const Body& b, double enough) {
  double least = enough;
  for (const Block& first : a.blocks) {
    const Extent around = first.shadow.extent().grown(enough);
    for (const Block& second : b.blocks) {
      if (around.touches(second.shadow.extent()))
        least = std::min(least, distance_between(first.shadow, second.shadow));
    }
  }
  return least;
}

bool descends_from(const RoomView& view, const Body& body, const Body& elder) {
  const Body* ancestor = body.parent;
  for (; ancestor != nullptr && ancestor > &elder; ancestor = ancestor->parent) view.effort.spend(1);
  return ancestor == &elder;
}

void check_pair(const RoomView& view, const Body& earlier, const Body& later, Findings& findings) {
  const bool related = earlier.root == later.root;
  const Mount mount = later.entity->mount;
  const bool may_touch = mount == Mount::kFloor ? earlier.part->boxes.empty() : mount != Mount::kWall || later.pinned();
  if (related && may_touch && descends_from(view, later, earlier)) return;
  view.effort.spend(kStepsPerPair * earlier.blocks.size() * later.blocks.size());
  const double depth = earlier.extent.touches(later.extent) ? deepest_overlap(earlier, later) : 0;
  const bool same_layer = earlier.part->layer == later.part->layer;
  if (depth > kTolerance) {
    findings.add(same_layer ? FaultKind::kOverlap : FaultKind::kCovered, later, earlier,
                 "overlaps " + view.body_name(earlier) + " by " + metres_text(depth));
    return;
  }
  const double margin = std::max(earlier.part->margin, later.part->margin);
  const WorldBox &a = earlier.bounds.box, &b = later.bounds.box;
  if (related || !same_layer || margin <= kTolerance ||
      std::min(a.top(), b.top()) - std::max(a.bottom(), b.bottom()) <= kTolerance)
    return;
  if (const double gap = gap_between(earlier, later, margin); gap < margin - kTolerance) {
    findings.add(
        FaultKind::kMargin, later, earlier,
        "is " + metres_text(gap) + " from " + view.body_name(earlier) + ", within a margin of " + metres_text(margin));
  }
}

void check_doorways(const RoomView& view, Findings& findings) {
  if (view.door_clearance <= kTolerance) return;
  for (std::size_t i = 0; i < view.doors.size(); ++i) {
    const Footprint zone = view.doors[i].zone(view.door_clearance);
    const auto intrudes = [&](const Block& block) {
      return block.bars_the_way(view.doors[i].high) && overlap_of(block.shadow, zone) > kTolerance;
    };
    view.each_body(zone.extent(), [&](const Body& body) {
      if (!body.part->group && any_block(body, intrudes))
        findings.add(FaultKind::kDoorway, body, "is in front of " + view.end_name(i));
    });
  }
}

void check_middle(const RoomView& view, Findings& findings) {
  if (view.clear_center <= kTolerance) return;
  const Footprint middle(middle_of(view.room));
  const auto intrudes = [&](const Block& block) {
    return block.low < kHeadHeight - kTolerance &&
           distance_between(block.shadow, middle) < view.clear_center - kTolerance;
  };
  view.each_body(middle.extent().grown(view.clear_center), [&](const Body& body) {
    if (body.solid && any_block(body, intrudes))
      findings.add(FaultKind::kClearCenter, body, "is within " + metres_text(view.clear_center) + " of the middle");
  });
}

}  // namespace

void check_inside(const RoomView& view, Findings& findings) {
  const auto sticks_out = [&](const Block& block) { return !view.floor.encloses(block.shadow); };
  for (const Body& body : view.bodies) {
    if (any_block(body, sticks_out)) {
      findings.add(FaultKind::kOutside, body, "reaches past a wall, into a column or over a pit");
    } else if (body.bounds.low < -kTolerance) {
      findings.add(FaultKind::kSunken, body, "reaches " + metres_text(-body.bounds.low) + " below the floor");
    } else if (const double over = body.bounds.high - view.room.height; over > kTolerance) {
      findings.add(FaultKind::kOutside, body, "reaches " + metres_text(over) + " above the ceiling");
    }
  }
}

void check_apart(const RoomView& view, Findings& findings) {
  // The one with the larger margin looks for the other, so that a single wide margin does not slow every search.
  const auto covers = [&](const Body& solid, const Body& other) {
    return solid.solid && other.part->stage == Stage::kGameplay && keeps_later_promises(view);
  };
  const auto rank = [](const Body& body) { return std::pair{body.part->margin, &body}; };
  for (const Body& body : view.bodies) {
    if (!body.part->overlap_check) continue;
    view.each_body(body.extent.grown(body.part->margin), [&](const Body& other) {
      if (rank(other) < rank(body) && other.part->overlap_check &&
          (other.part->layer == body.part->layer || covers(body, other) || covers(other, body)))
        check_pair(view, *std::min(&body, &other), *std::max(&body, &other), findings);
    });
  }
}

void check_clear(const RoomView& view, Findings& findings) {
  check_doorways(view, findings);
  check_middle(view, findings);
  for (const Body& body : view.bodies) {
    const Vec3 size = body.part->bounds.size();
    const bool may_lie_there = !keeps_later_promises(view) || size.x * size.y * size.z == 0;
    const auto intrudes = [&](const Block& block) {
      return (may_lie_there ? block.bars_the_way() : block.low < kHeadHeight - kTolerance) &&
             view.keep_out.is_entered_by(block.shadow);
    };
    if (!body.part->group && any_block(body, intrudes))
      findings.add(FaultKind::kKeepOut, body, "is in a keep-out area");
  }
}

}  // namespace furnish::inspection
