#include "formats/field_writers.hpp"

namespace furnish {
namespace {

void append_numbers(std::string& out, std::initializer_list<double> numbers) {
  const char* before = "[";
  for (const double number : numbers) {
    append_json_number(out += before, number);
    before = ", ";
  }
  out += ']';
}

}  // namespace

void append_value(std::string& out, Vec2 value) { append_numbers(out, {value.x, value.z}); }
void append_value(std::string& out, Vec3 value) { append_numbers(out, {value.x, value.y, value.z}); }
void append_value(std::string& out, Quat value) { append_numbers(out, {value.x, value.y, value.z, value.w}); }
void append_value(std::string& out, Range<double> value) { append_numbers(out, {value.min, value.max}); }

void append_value(std::string& out, Range<int> value) {
  if (value.min == value.max) return append_value(out, value.min);
  append_numbers(out, {static_cast<double>(value.min), static_cast<double>(value.max)});
}

void append_value(std::string& out, const std::array<std::uint32_t, 3>& triangle) {
  out +=
      "[" + std::to_string(triangle[0]) + ", " + std::to_string(triangle[1]) + ", " + std::to_string(triangle[2]) + "]";
}

void append_value(std::string& out, const Box& box) {
  ObjectWriter object(out);
  object.field("min", box.min);
  object.field("max", box.max);
  object.close();
}

// An opening's sizes are always given, since in an engine's units no default would hold.
void append_value(std::string& out, const Door& door) {
  ObjectWriter object(out);
  object.field("at", door.at);
  object.field("width", door.width);
  object.field("height", door.height);
  object.unless("entrance", door.entrance);
  object.close();
}

void append_value(std::string& out, const Window& window) {
  ObjectWriter object(out);
  object.field("at", window.at);
  object.field("width", window.width);
  object.field("sill", window.sill);
  object.field("height", window.height);
  object.close();
}

void append_value(std::string& out, const Hole& hole) {
  if (hole.kind == HoleKind::kColumn) return append_value(out, hole.outline);
  ObjectWriter object(out);
  object.field("outline", hole.outline);
  object.field("kind", hole.kind);
  object.close();
}

void append_value(std::string& out, const Terrain& terrain) {
  ObjectWriter object(out);
  object.field("channels", terrain.channels);
  if (terrain.shape) {
    object.field("vertices", terrain.shape->vertices);
    object.field("triangles", terrain.shape->triangles);
  } else {
    object.field("mesh", terrain.mesh);
  }
  object.close();
}

void append_value(std::string& out, const Pin& pin) {
  ObjectWriter object(out);
  object.unless("id", pin.id);
  object.field("part", pin.part);
  object.unless("parent", pin.parent);
  object.unless("mount", pin.mount);
  object.field("position", pin.transform.position);
  object.unless("rotation", pin.transform.rotation);
  object.unless("scale", pin.transform.scale, 1);
  object.close();
}

void append_value(std::string& out, const Location& location) {
  const Location usual;
  ObjectWriter object(out);
  object.field("position", location.position);
  object.unless("yaw", location.yaw);
  object.field("tags", location.tags);
  object.unless("size", location.size);
  object.unless("count", location.count, usual.count);
  if (location.chance > 0 && location.chance < 1) {  // which, as a bare number, is refused as ambiguous
    append_json_number(object.key("chance") += '"', location.chance);
    out += "%\"";
  } else {
    object.unless("chance", location.chance, usual.chance);
  }
  object.unless("mount", location.mount, usual.mount);
  object.unless("match", location.match);
  object.close();
}

void write_room_fields(ObjectWriter& object, const Room& room, bool in_full) {
  object.field("id", room.id);
  object.field("kind", room.kind);
  object.unless("tags", room.tags);
  object.unless("context", room.context);
  object.unless("queries", room.queries);
  object.unless("level", room.level);
  object.unless("progress", room.progress);
  if (room.seed != 0) object.field("seed", std::to_string(room.seed));
  object.field("outline", room.outline);
  object.unless("holes", room.holes);
  object.unless("keep_out", room.keep_out);
  if (in_full || room.floor != 0) object.field("floor", room.floor);
  if (in_full || room.height != Room().height) object.field("height", room.height);
  object.unless("gradient", room.gradient);
  object.unless("doors", room.doors);
  object.unless("windows", room.windows);
  object.unless("reach", room.reach);
  for_each_setting([&](const char* name, const auto& value) { object.unless(name, value); }, room.settings);
  object.unless("pinned", room.pinned);
  object.unless("locations", room.locations);
  object.unless("terrain", room.terrain);
}

}  // namespace furnish
