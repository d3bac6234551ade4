#include <map>
#include <numeric>
#include <set>

#include "geometry/indexed_ring.hpp"
#include "model/fields/field_checker.hpp"
#include "model/validate.hpp"
#include "model/validate_locations.hpp"

namespace furnish {
namespace {

/// Metres within which two points are one, or a point is on a line.
constexpr double kSamePoint = 1e-6;
/// Metres by which a hole or a `reach` point may stray past the outline.
constexpr double kPastOutline = 0.005;

std::string plan_point_text(Vec2 p) { return "[" + number_text(p.x) + ", " + number_text(p.z) + "]"; }

void drop_repeated_points(Polygon& ring) {
  const auto same = [](Vec2 a, Vec2 b) { return length(a - b) <= kSamePoint; };
  std::size_t kept = 0;
  for (const Vec2 p : ring) {
    if (kept == 0 || !same(ring[kept - 1], p)) ring[kept++] = p;
  }
  while (kept > 1 && same(ring[kept - 1], ring[0])) --kept;
  ring.resize(kept);
}

void check_ring(const FieldChecker& check, std::string_view field, Polygon& ring) {
  drop_repeated_points(ring);
  check.count(field, ring.size(), limits::kOutlinePoints);
  if (ring.size() < 3) check.fail(field, "needs at least 3 different points, but has " + std::to_string(ring.size()));
  const Extent extent = extent_of(ring);
  const double across = std::max(extent.max.x - extent.min.x, extent.max.z - extent.min.z);
  if (across > limits::kRoomSize) {
    check.fail(field, "is " + number_text(across) + " m across; the limit is " + number_text(limits::kRoomSize) + " m");
  }
  if (!is_simple(ring)) check.fail(field, "crosses or touches itself; list the points in order round the edge");
  if (area_of(ring) < kSamePoint) check.fail(field, "has no area");
}

bool within_outline(const IndexedRing& outline, Vec2 p) {
  const auto is_near = [&](std::size_t i) { return length(nearest_on(outline.edge(i), p) - p) <= kPastOutline; };
  return outline.contains(p) || outline.any_edge(Extent{p, p}.grown(kPastOutline), is_near);
}

/// Whether they pass clean through each other; touching does not count.
bool cut_across(Segment p, Segment q) {
  const auto straddles = [](Segment line, Segment other) {
    const Vec2 along = normalized(line.b - line.a);
    const double first = cross(along, other.a - line.a), second = cross(along, other.b - line.a);
    return std::min(first, second) < -kPastOutline && std::max(first, second) > kPastOutline;
  };
  return extent_of(p).touches(extent_of(q)) && straddles(p, q) && straddles(q, p);
}

void check_hole(const FieldChecker& check, Polygon& hole, const IndexedRing& outline) {
  check_ring(check, "", hole);
  for (std::size_t i = 0; i < hole.size(); ++i) {
    const Segment edge = edge_of(hole, i);
    const bool inside =
        within_outline(outline, edge.a) && within_outline(outline, (edge.a + edge.b) * 0.5) &&
        !outline.any_edge(extent_of(edge), [&](std::size_t j) { return cut_across(edge, outline.edge(j)); });
    if (!inside)
      check.fail("", "must lie inside the outline, but its edge from " + plan_point_text(edge.a) + " does not");
  }
}

void check_floor_plan(const FieldChecker& check, Room& room) {
  check_ring(check, "outline", room.outline);
  const IndexedRing outline(room.outline);
  std::size_t points = 0;
  const auto tally = [&](std::string_view field, const Polygon& ring) {
    points += ring.size();
    if (points <= limits::kOutlinePoints) return;
    check.fail(field, "a room's holes and keep-out areas have a limit of " + std::to_string(limits::kOutlinePoints) +
                          " points in all");
  };
  for (std::size_t i = 0; i < room.holes.size(); ++i) {
    check_hole(check.within("holes", i), room.holes[i].outline, outline);
    tally("holes", room.holes[i].outline);
  }
  for (std::size_t i = 0; i < room.keep_out.size(); ++i) {
    check_ring(check.within("keep_out", i), "", room.keep_out[i]);
    tally("keep_out", room.keep_out[i]);
  }
  for (std::size_t i = 0; i < room.zones.size(); ++i)
    check_ring(check.within("zones", i), "outline", room.zones[i].outline);
  for (const Vec2 p : room.reach) {
    if (!within_outline(outline, p)) check.fail("reach", plan_point_text(p) + " lies outside the outline");
  }
}

void snap_to_outline(const FieldChecker& check, Vec2& at, const Polygon& outline) {
  const RingPoint nearest = nearest_on(outline, at);
  if (nearest.distance > limits::kOffWall) {
    check.fail("at", plan_point_text(at) + " is " + number_text(nearest.distance) +
                         " m from the outline, whose nearest point is " + plan_point_text(nearest.point));
  }
  // Rounding must not slide it along a straight wall, or it would differ from one that was typed in place.
  constexpr double kRounding = kSamePoint / 10;
  const bool keeps_x = std::abs(nearest.point.x - at.x) < kRounding,
             keeps_z = std::abs(nearest.point.z - at.z) < kRounding;
  if (nearest.distance > kSamePoint) at = {keeps_x ? at.x : nearest.point.x, keeps_z ? at.z : nearest.point.z};
}

void check_lock_name(const FieldChecker& check, std::string_view field, std::string_view name) {
  if (name == kAnyLock) check.fail(field, in_quotes(name) + " is no lock's name: only a part's `unlocks` may say so");
}

void check_doors(const FieldChecker& check, const std::vector<Door>& doors) {
  std::set<std::string_view> ids;
  for (std::size_t i = 0; i < doors.size(); ++i) {
    const FieldChecker own = check.within("doors", i);
    for (const std::string& name : doors[i].lock) check_lock_name(own, "lock", name);
    if (!doors[i].id.empty() && !ids.insert(doors[i].id).second)
      own.fail("id", in_short_quotes(doors[i].id) + " is used twice in this room");
  }
}

/// A door has two sides.
void require_paired_door_ids(const Layout& layout) {
  std::map<std::string_view, int> sides;
  for (std::size_t i = 0; i < layout.rooms.size(); ++i) {
    for (const Door& door : layout.rooms[i].doors) {
      if (door.id.empty() || ++sides[door.id] <= 2) continue;
      const Origin origin{layout.file, "room", layout.rooms[i].id, "rooms", i};
      throw InputError(
          origin.diagnostic("doors", "the id " + in_short_quotes(door.id) + " is on two other doors already"));
    }
  }
}

template <class Opening>
void check_openings(const FieldChecker& check, std::string_view field, std::vector<Opening>& list,
                    const Polygon& outline) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    const FieldChecker own = check.within(field, i);
    snap_to_outline(own, list[i].at, outline);
    own.number("width", list[i].width, {.least = 0, .most = perimeter_of(outline)});
  }
}

void check_terrain(const FieldChecker& check, const Terrain& terrain) {
  if (!terrain.shape) {
    if (terrain.mesh.empty()) check.fail("", R"(needs "mesh", or "vertices" and "triangles")");
    return;
  }
  const auto& [vertices, triangles] = *terrain.shape;
  check.count("vertices", vertices.size(), limits::kTerrainTriangles);
  check.count("triangles", triangles.size(), limits::kTerrainTriangles);
  for (const Vec3 vertex : vertices) check.point("vertices", vertex, fields::kWorldPoint);
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const std::uint32_t last = std::max({triangles[i][0], triangles[i][1], triangles[i][2]});
    if (last < vertices.size()) continue;
    check.within("triangles", i)
        .fail("", "names vertex " + std::to_string(last) + ", but there are " + std::to_string(vertices.size()) +
                      ", counted from 0");
  }
}

void correct_length(Quat& q) {
  // A rotation copied from a scene has six decimals, and must keep them.
  constexpr double kSixDecimals = 1e-5;
  if (std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) > kSixDecimals) q = normalized(q);
}

using PinParents = std::vector<std::optional<std::size_t>>;

PinParents parents_of_pins(const FieldChecker& check, const std::vector<Pin>& pins) {
  std::map<std::string_view, std::size_t> by_id;
  for (std::size_t i = 0; i < pins.size(); ++i) {
    if (!pins[i].id.empty() && !by_id.emplace(pins[i].id, i).second) {
      check.within("pinned", i).fail("id", in_short_quotes(pins[i].id) + " is used twice in this room");
    }
  }
  PinParents parents(pins.size());
  for (std::size_t i = 0; i < pins.size(); ++i) {
    if (pins[i].parent.empty()) continue;
    if (const auto found = by_id.find(pins[i].parent); found != by_id.end()) {
      parents[i] = found->second;
      continue;
    }
    std::vector<std::string_view> ids;
    ids.reserve(by_id.size());
    for (const auto& entry : by_id) ids.push_back(entry.first);
    check.within("pinned", i)
        .fail("parent",
              "no pin of this room has the id " + in_short_quotes(pins[i].parent) + did_you_mean(pins[i].parent, ids));
  }
  return parents;
}

/// Moves only those parents that come after a child.
void put_parents_first(const FieldChecker& check, std::vector<Pin>& pins) {
  const PinParents parents = parents_of_pins(check, pins);
  std::vector<std::optional<std::size_t>> depths(pins.size());
  std::vector<std::size_t> order, chain;
  for (std::size_t i = 0; i < pins.size(); ++i) {
    for (std::optional<std::size_t> pin = i; pin && !depths[*pin]; pin = parents[*pin]) {
      if (chain.size() == pins.size()) check.within("pinned", pin).fail("parent", "makes the pin its own ancestor");
      chain.push_back(*pin);
    }
    for (; !chain.empty(); chain.pop_back()) {
      const std::size_t pin = chain.back();
      depths[pin] = parents[pin] ? *depths[*parents[pin]] + 1 : 0;
      if (*depths[pin] > std::size_t{limits::kMaxDepth}) {
        check.within("pinned", pin)
            .fail("parent", "nests pins deeper than the limit of " + std::to_string(limits::kMaxDepth));
      }
      order.push_back(pin);
    }
  }
  std::vector<Pin> sorted;
  sorted.reserve(pins.size());
  for (const std::size_t pin : order) sorted.push_back(std::move(pins[pin]));
  pins = std::move(sorted);
}

}  // namespace

void validate(Room& room, Warnings& warnings, std::string_view file, ListIndex index) {
  const Origin origin{file, "room", room.id, "rooms", index};
  const FieldChecker check(origin, warnings);
  check.record(room);
  check_floor_plan(check, room);
  check_locations(check, room.locations);
  check_openings(check, "doors", room.doors, room.outline);
  check_doors(check, room.doors);
  check_openings(check, "windows", room.windows, room.outline);
  for (std::size_t i = 0; i < room.terrain.size(); ++i) check_terrain(check.within("terrain", i), room.terrain[i]);
  for (std::size_t i = 0; i < room.pinned.size(); ++i) {
    correct_length(room.pinned[i].transform.rotation);
    check_lock_name(check.within("pinned", i), "unlocks", room.pinned[i].unlocks);
  }
  put_parents_first(check, room.pinned);
}

void require_unique_ids(const Layout& layout) {
  const std::vector<Room>& rooms = layout.rooms;
  std::vector<std::size_t> order(rooms.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rooms[a].id < rooms[b].id; });
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (rooms[order[i]].id != rooms[order[i - 1]].id) continue;
    const Origin origin{layout.file, "room", rooms[order[i]].id, "rooms", order[i]};
    throw InputError(origin.diagnostic("id", "is used twice: rooms[" + std::to_string(order[i - 1]) + "] has it too"));
  }
  require_paired_door_ids(layout);
}

void validate(Layout& layout, Warnings& warnings) {
  const Origin origin{layout.file};
  const FieldChecker check(origin, warnings);
  check.record(layout);
  check.count("rooms", layout.rooms.size(), limits::kRooms);
  for (std::size_t i = 0; i < layout.rooms.size(); ++i) validate(layout.rooms[i], warnings, layout.file, i);
  require_unique_ids(layout);
}

}  // namespace furnish
