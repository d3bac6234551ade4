#include "document/layout_edits.hpp"

#include <limits>

#include "document/convert.hpp"
#include "model/error.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// Metres between two rooms that still share a wall.
constexpr double kThickestWall = 0.65;

bool is_room_shape(const Polygon& outline) {
  return outline.size() >= 3 && is_simple(outline) && area_of(outline) > 0.01;
}

/// Plan points and points in space move alike, however deep in lists they lie.
Value shifted_points(const Value& value, Vec2 by) {
  if (value.is(Value::Kind::kObject)) {
    Value result = value;
    for (const char* key : {"outline", "at", "position", "vertices"})
      result = result.with(key, shifted_points(value[key], by));
    return result;
  }
  if (value.size() == 0) return value;
  if (value[0U].size() == 0 && value.size() >= 2) {
    const std::size_t z = value.size() - 1;
    return value.with({0U}, rounded(value[0U].number() + by.x, 5)).with({z}, rounded(value[z].number() + by.z, 5));
  }
  return Value::list(transformed(value.items(), [&](const Value& item) { return shifted_points(item, by); }));
}

/// The point of `to` that is as far along the same wall, when a corner has moved; else the nearest.
Vec2 carried_to(const Polygon& from, const Polygon& to, Vec2 point) {
  for (std::size_t i = 0; from.size() == to.size() && i < from.size(); ++i) {
    const Segment wall = edge_of(from, i), moved = edge_of(to, i);
    if (length(nearest_on(wall, point) - point) > nearest_on(from, point).distance + 1e-9) continue;
    // A wall that only grew or shrank leaves its door where the next room expects it.
    if (length(nearest_on(moved, point) - point) < 1e-6) return point;
    return moved.a + (moved.b - moved.a) * (length(nearest_on(wall, point) - wall.a) / length(wall.b - wall.a));
  }
  return nearest_on(to, point).point;
}

void require_floor_in(const Snapshot& snapshot, const Address& room, const Polygon& area) {
  if (!is_room_shape(area)) throw InputError("An area needs three corners or more, and sides that do not cross.");
  const Polygon outline = polygon_of(snapshot.at(room / "outline"));
  const auto reaches_into = [](const Polygon& a, const Polygon& b) {
    return contains(b, centroid_of(a)) || std::ranges::any_of(a, [&](Vec2 corner) { return contains(b, corner); });
  };
  if (outline.size() < 3 || (!reaches_into(area, outline) && !reaches_into(outline, area)))
    throw InputError("That area lies outside the room.");
}

}  // namespace

std::string add_room(Snapshot& snapshot, const Polygon& outline, int level, double floor) {
  if (!is_room_shape(outline)) throw InputError("A room needs three corners or more, and walls that do not cross.");
  const std::size_t count = snapshot.at({snapshot.layout, {"rooms"}}).size();
  return add_entry(snapshot, Section::kRooms, snapshot.layout, "room_" + std::to_string(count + 1),
                   Value::object({{"outline", value_of(outline)},
                                  {"level", level == 0 ? Value() : Value(level)},
                                  {"floor", floor == 0 ? Value() : Value(floor)}}));
}

void shift_room(Snapshot& snapshot, const Address& room, Vec2 by) {
  for (const char* key :
       {"outline", "holes", "keep_out", "zones", "doors", "windows", "reach", "terrain", "pinned", "locations"}) {
    snapshot.set(room / key, shifted_points(snapshot.at(room / key), by));
  }
}

void set_rooms_apart(Snapshot& snapshot, const Keys& rooms) {
  const Entries entries(snapshot, Section::kRooms);
  double right = std::numeric_limits<double>::lowest(), left = std::numeric_limits<double>::max();
  for (const Entry& entry : entries.all()) {
    for (const Vec2 corner : polygon_of(entry.value["outline"])) {
      right = std::max(right, corner.x);
      if (has_tag(rooms, entry.key)) left = std::min(left, corner.x);
    }
  }
  for (const std::string& key : left <= right ? rooms : Keys{}) {
    const Address& room = entries.find(key)->address;
    shift_room(snapshot, room, {std::ceil(right - left) + 2, 0});
    // Entities' ids are unique in a scene, so the copy's pins need ids of their own.
    for (std::size_t i = 0; i < snapshot.at(room / "pinned").size(); ++i) {
      for (const char* field : {"id", "parent"}) {
        const Address name = room / "pinned" / i / field;
        const std::string old = snapshot.at(name).text();
        if (!old.empty()) snapshot.set(name, key + "/" + old.substr(old.find('/') + 1));
      }
    }
  }
}

bool set_outline(Snapshot& snapshot, const Address& room, const Polygon& outline) {
  if (!is_room_shape(outline)) return false;
  const Polygon old = polygon_of(snapshot.at(room / "outline"));
  snapshot.set(room / "outline", value_of(outline));
  for (const char* list : {"doors", "windows"}) {
    for (std::size_t i = 0; i < snapshot.at(room / list).as_list().size(); ++i) {
      const Address at = room / list / i / "at";
      snapshot.set(at, value_of(carried_to(old, outline, vec2_of(snapshot.at(at)))));
    }
  }
  return true;
}

int add_opening(Snapshot& snapshot, const char* list, Vec2 at, int level) {
  const Entries entries(snapshot, Section::kRooms);
  int rooms = 0;
  for (const Entry& room : entries.all()) {
    const Polygon outline = polygon_of(room.value["outline"]);
    if (outline.size() < 3 || room.value["level"].number() != level) continue;
    const RingPoint nearest = nearest_on(outline, at);
    // Across the thickness of a wall, the point must lie squarely behind this room's side of it.
    const Vec2 outward = -inward_at({.outline = outline}, nearest.point, 0.2);
    const bool behind = nearest.distance <= kThickestWall && dot(at - nearest.point, outward) > 0.99 * nearest.distance;
    if (nearest.distance > 0.01 && !behind) continue;
    snapshot.append(room.address / list, Value::object({{"at", value_of(nearest.point)}}));
    ++rooms;
  }
  return rooms;
}

void reroll(Snapshot& snapshot, const Address& room) {
  const std::uint64_t seed = std::strtoull(snapshot.at(room / "seed").text().c_str(), nullptr, 10);
  snapshot.set(room / "seed", Value::whole(seed + 1));
}

std::uint64_t seed_of(const Snapshot& snapshot) {
  return std::strtoull(snapshot.at({snapshot.layout, {"seed"}}).text().c_str(), nullptr, 10);
}

void set_seed(Snapshot& snapshot, std::uint64_t seed) {
  snapshot.set({snapshot.layout, {"seed"}}, seed == 0 ? Value() : Value::whole(seed));
}

void set_door(Snapshot& snapshot, const Layout& layout, DoorSide door, DoorKind kind, const Tags& locks) {
  const Entries rooms(snapshot, Section::kRooms);
  const Value lock = locks.empty() ? Value() : locks.size() == 1 ? Value(locks.front()) : value_of(locks);
  for (const DoorSide side : {door, DoorLinks(layout.rooms).beyond(door).value_or(door)}) {
    const Entry* room = rooms.find(layout.rooms[side.room].id);
    if (room == nullptr) continue;
    snapshot.set(room->address / "doors" / side.door / "kind", kind == DoorKind::kOpen ? Value() : name_of(kind));
    snapshot.set(room->address / "doors" / side.door / "lock", lock);
  }
}

void add_zone(Snapshot& snapshot, const Address& room, const Polygon& outline, const Tags& tags) {
  require_floor_in(snapshot, room, outline);
  snapshot.append(room / "zones", Value::object({{"outline", value_of(outline)}, {"tags", value_of(tags)}}));
}

void add_keep_out(Snapshot& snapshot, const Address& room, const Polygon& outline) {
  require_floor_in(snapshot, room, outline);
  snapshot.append(room / "keep_out", value_of(outline));
}

bool remove_area(Snapshot& snapshot, const Address& room, const char* list, Vec2 point) {
  for (std::size_t i = snapshot.at(room / list).size(); i-- > 0;) {
    const Value& area = snapshot.at(room / list / i);
    const Polygon outline = polygon_of(area.is(Value::Kind::kObject) ? area["outline"] : area);
    if (outline.size() < 3 || !contains(outline, point)) continue;
    snapshot.set(room / list / i, {});
    return true;
  }
  return false;
}

}  // namespace furnish::editor
