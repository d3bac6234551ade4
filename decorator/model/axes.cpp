#include "model/axes.hpp"

#include <charconv>

#include "model/decimal.hpp"

namespace furnish {
namespace {

/// The number whose shortest decimal is that of `value` with the point moved.
double with_point_moved(double value, int places) {
  if (places == 0 || value == 0 || !std::isfinite(value)) return value;
  std::array<char, 32> buffer{};
  const char* end =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::scientific).ptr;
  const std::string_view text(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
  return decimal_value(text, places).value_or(std::copysign(HUGE_VAL, value));
}

/// Never -0.
double negated(double value) { return 0 - value; }

template <class Holder>
void change_setting_lengths(const AxesChange& change, Holder& settings) {
  for (auto* value : {&settings.walk_width, &settings.door_clearance, &settings.clear_center}) {
    if constexpr (std::is_same_v<Holder, Settings>) {
      *value = change.length(*value);
    } else if (*value) {
      *value = change.length(**value);
    }
  }
}

}  // namespace

int AxesChange::decimal_shift() const {
  if (axes_ != Axes::kUnreal) return 0;
  return back_ ? -2 : 2;
}

double AxesChange::length(double value) const { return with_point_moved(value, decimal_shift()); }

Vec3 AxesChange::direction(Vec3 v) const {
  switch (axes_) {
    case Axes::kUnity:
      return {negated(v.x), v.y, v.z};
    case Axes::kUnreal:
      return {v.x, v.z, v.y};
    case Axes::kBlender:
      return back_ ? Vec3{v.x, v.z, negated(v.y)} : Vec3{v.x, negated(v.z), v.y};
    default:
      return v;
  }
}

Vec3 AxesChange::point(Vec3 p) const { return direction({length(p.x), length(p.y), length(p.z)}); }

Vec2 AxesChange::plan_direction(Vec2 v) const {
  return {axes_ == Axes::kUnity ? negated(v.x) : v.x, axes_ == Axes::kBlender ? negated(v.z) : v.z};
}

Vec2 AxesChange::plan_point(Vec2 p) const { return plan_direction({length(p.x), length(p.z)}); }

Box AxesChange::box(const Box& value) const {
  const Vec3 a = point(value.min), b = point(value.max);
  return {lowest(a, b), highest(a, b)};
}

Quat AxesChange::rotation(Quat q) const {
  // A mirror reverses the sense of every turn.
  const Vec3 axis = direction({q.x, q.y, q.z});
  return mirrors() ? Quat{negated(axis.x), negated(axis.y), negated(axis.z), q.w} : Quat{axis.x, axis.y, axis.z, q.w};
}

Transform AxesChange::transform(const Transform& t) const {
  Vec3 p = direction(t.position);
  if (axes_ == Axes::kUnreal) p = back_ ? Vec3{p.x / 100, p.y / 100, p.z / 100} : p * 100;
  return {p, rotation(t.rotation), t.scale};
}

void AxesChange::apply(Location& location) const {
  location.position = point(location.position);
  if (mirrors()) location.yaw = negated(location.yaw);
  if (location.size) location.size = Vec3{length(location.size->x), length(location.size->y), length(location.size->z)};
}

void AxesChange::apply(Terrain& terrain) const {
  if (!terrain.shape) return;
  auto shape = std::make_shared<TerrainMesh>(*terrain.shape);
  for (Vec3& vertex : shape->vertices) vertex = point(vertex);
  terrain.shape = std::move(shape);
}

void AxesChange::apply(Room& room) const {
  if (changes_nothing()) return;
  const auto change_all = [&](std::vector<Vec2>& points) {
    for (Vec2& p : points) p = plan_point(p);
  };
  const auto change_opening = [&](auto& opening) {
    opening.at = plan_point(opening.at);
    opening.width = length(opening.width);
    opening.height = length(opening.height);
  };
  change_all(room.outline);
  change_all(room.reach);
  for (Hole& hole : room.holes) change_all(hole.outline);
  for (Polygon& area : room.keep_out) change_all(area);
  room.floor = length(room.floor);
  room.height = length(room.height);
  room.gradient = plan_direction(room.gradient);
  for (Door& door : room.doors) change_opening(door);
  for (Window& window : room.windows) {
    change_opening(window);
    window.sill = length(window.sill);
  }
  for (Terrain& terrain : room.terrain) apply(terrain);
  for (Pin& pin : room.pinned) {
    pin.transform = {point(pin.transform.position), rotation(pin.transform.rotation), pin.transform.scale};
  }
  for (Location& location : room.locations) apply(location);
  change_setting_lengths(*this, room.settings);
}

void AxesChange::apply(ScenePart& part) const {
  if (changes_nothing()) return;
  part.bounds = box(part.bounds);
  for (Box& each : part.boxes) each = box(each);
  for (double* value :
       {&part.margin, &part.access, &part.cull_distance.min, &part.cull_distance.max, &part.sink, &part.spacing}) {
    *value = length(*value);
  }
}

void AxesChange::apply(Settings& settings) const { change_setting_lengths(*this, settings); }

}  // namespace furnish
