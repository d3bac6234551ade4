// Doors stay connected, and what must be reached can be.

#include <numeric>

#include "inspection/audit/checks.hpp"
#include "inspection/audit/walk.hpp"
#include "model/error.hpp"
#include "model/limits.hpp"
#include "model/room_shape.hpp"

namespace furnish::inspection {
namespace {

Vec3 front_of(const Body& body) {
  const Quat turn =
      normalized(body.entity->transform.rotation) * inverse(upright_turn(body.part->front, body.part->up));
  return rotate(turn, {0, 0, 1});
}

/// The ground that `access` keeps free.
Footprint front_strip(const Body& body) {
  const Vec2 ahead = normalized(plan_of(front_of(body))), side = side_of(ahead);
  const Footprint& own = body.bounds.shadow;
  const double half = body.part->access / 2;
  return Footprint(own.centre() + ahead * (own.reach(ahead) + half), ahead * half, side * own.reach(side));
}

/// Returns whether it is free.
bool check_strip(const RoomView& view, const Body& body, const Footprint& strip, Findings& findings) {
  const std::size_t known = findings.faults.size();
  if (!view.floor.encloses(strip))
    findings.add(FaultKind::kAccessBlocked, body, "has a wall, column or pit within its access");
  const auto intrudes = [&](const Block& block) {
    return block.bars_the_way() && overlap_of(block.shadow, strip) > kTolerance;
  };
  view.each_body(strip.extent(), [&](const Body& other) {
    if (other.solid && other.root != body.root && std::any_of(other.blocks.begin(), other.blocks.end(), intrudes))
      findings.add(FaultKind::kAccessBlocked, body, other, "has " + view.body_name(other) + " within its access");
  });
  return findings.faults.size() == known;
}

/// The goals of a room, and whose they are.
struct Destinations {
  std::vector<Goal> goals;
  std::vector<const Body*> owners;

  [[nodiscard]] bool is_access(std::size_t i) const { return goals[i].reach == 0; }
};

Destinations destinations_of(const RoomView& view, Findings& findings) {
  Destinations destinations;
  std::vector<bool> listed(view.bodies.size());
  for (const Body& body : view.bodies) {
    if (body.part->access > 0 && has_ground_ahead(front_of(body))) {
      if (const Footprint strip = front_strip(body); check_strip(view, body, strip, findings)) {
        destinations.goals.push_back({strip, 0});
        destinations.owners.push_back(&body);
      }
    }
    // A group is no place to walk to; each of its members is.
    const Body* holder = &body;
    while (body.part->stage == Stage::kGameplay && holder->parent != nullptr && !holder->parent->part->group) {
      holder = holder->parent;
      view.effort.spend(1);
    }
    const auto number = static_cast<std::size_t>(holder - view.bodies.data());
    if (body.part->stage == Stage::kGameplay && !body.part->group && !listed[number]) {
      listed[number] = true;
      destinations.goals.push_back({holder->bounds.shadow, kArmsReach});
      destinations.owners.push_back(holder);
    }
  }
  return destinations;
}

/// One loss among ends that were joined: the rest would only repeat it.
std::string lost_way(const RoomView& view, const std::vector<std::size_t>& ends, const Walk& after,
                     const std::string& who) {
  if (after.joins_all(ends)) return "";
  for (const std::size_t end : ends) {
    if (!after.can_stand_at(end)) return who + " can no longer stand at " + view.end_name(end);
  }
  for (auto first = ends.begin(); first != ends.end(); ++first) {
    const auto second = std::find_if(first + 1, ends.end(), [&](std::size_t end) { return !after.joins(*first, end); });
    if (second != ends.end())
      return who + " can no longer get from " + view.end_name(*first) + " to " + view.end_name(*second);
  }
  return "";
}

void check_cuts(const RoomView& view, const Walk& before, const Walk& after, bool by_pins, Findings& findings) {
  for (const std::vector<std::size_t>& ends : before.groups_of_ends()) {
    if (std::string detail = lost_way(view, ends, after, "a walker"); !detail.empty())
      findings.add({.kind = FaultKind::kCut, .detail = std::move(detail), .pinned = by_pins});
  }
}

bool can_enter(const Walk& walk, std::size_t ends) {
  for (std::size_t end = 0; end < ends; ++end) {
    if (walk.can_stand_at(end)) return true;
  }
  return false;
}

void check_destinations(const RoomView& view, const Destinations& destinations, const Walk& before, const Walk& after,
                        Findings& findings) {
  const bool by_any_end = can_enter(before, before.ends()), by_a_door = can_enter(before, view.doors.size());
  for (std::size_t i = 0; i < destinations.goals.size(); ++i) {
    if (after.reaches(i) || !(destinations.is_access(i) ? by_any_end : by_a_door)) continue;
    const Body& owner = *destinations.owners[i];
    findings.add({.kind = FaultKind::kUnreachable,
                  .entity = owner.entity->id,
                  .detail = destinations.is_access(i)
                                ? "has an access that no walker can get to"
                                : "is or holds gameplay, and no walker gets within arm's reach of it",
                  .pinned = owner.pinned() && !before.reaches(i)});
  }
}

/// Judges the walker of `widest` metres, and each narrower one down to `least` centimetres that is the widest to have
/// had some way.
void check_widths(const RoomView& view, double widest, int least, Findings& findings) {
  const auto unfurnished = [&](double width) { return Walk(view, width / 2, Contents::kPins, Build::kStout); };
  for (double width = widest;;) {
    const Walk after(view, width / 2, Contents::kEverything, Build::kSlim);
    if (after.joined_pairs() == after.ends() * (after.ends() + 1) / 2) return;
    const Walk before = unfurnished(width);
    for (const std::vector<std::size_t>& ends : before.groups_of_ends()) {
      std::string detail = lost_way(view, ends, after, "a walker " + metres_text(width) + " wide");
      if (!detail.empty()) return findings.add({.kind = FaultKind::kCut, .detail = std::move(detail)});
    }
    const std::size_t joined = before.joined_pairs();
    int fits = least, too_wide = static_cast<int>(std::ceil(width * 100 - 1e-6));
    if (fits >= too_wide || unfurnished(fits / 100.0).joined_pairs() <= joined) return;
    while (too_wide - fits > 1) {
      const int middle = (fits + too_wide) / 2;
      (unfurnished(middle / 100.0).joined_pairs() > joined ? fits : too_wide) = middle;
    }
    width = fits / 100.0;
  }
}

bool is_flawless(const Walk& walk, const Destinations& destinations) {
  std::vector<std::size_t> ends(walk.ends());
  std::iota(ends.begin(), ends.end(), std::size_t{0});
  for (std::size_t i = 0; i < destinations.goals.size(); ++i) {
    if (!walk.reaches(i)) return false;
  }
  return walk.joins_all(ends);
}

}  // namespace

void check_walkable(const RoomView& view, Findings& findings) {
  const Destinations destinations = destinations_of(view, findings);
  if (view.bodies.empty() || (view.doors.empty() && view.room.reach.empty())) return;
  const Walk furnished(view, Contents::kEverything, Build::kSlim, destinations.goals);
  const double own = 2 * view.walk_radius;
  const double wide = view.room.settings.passage_width.value_or(view.scene.settings.passage_width);
  const auto check_wider = [&] {
    if (wide > own && wide <= limits::kRoomSize && furnished.ends() > 1)
      check_widths(view, wide, static_cast<int>(own * 100) + 1, findings);
  };
  if (is_flawless(furnished, destinations)) return check_wider();

  if (std::any_of(view.bodies.begin(), view.bodies.end(), [](const Body& body) { return body.pinned(); })) {
    check_cuts(view, Walk(view, Contents::kNothing, Build::kStout, {}), Walk(view, Contents::kPins, Build::kSlim, {}),
               true, findings);
  }
  const Walk unfurnished(view, Contents::kPins, Build::kStout, destinations.goals);
  const std::size_t known = findings.faults.size();
  check_cuts(view, unfurnished, furnished, false, findings);
  if (findings.faults.size() == known) check_wider();
  // The first generator promised nothing to a narrower walker.
  if (findings.faults.size() == known && view.scene.generator > 1) check_widths(view, own, kNarrowestWay, findings);
  check_destinations(view, destinations, unfurnished, furnished, findings);
}

}  // namespace furnish::inspection
