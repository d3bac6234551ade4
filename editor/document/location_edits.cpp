#include "document/location_edits.hpp"

#include "document/convert.hpp"
#include "formats/json/json.hpp"
#include "formats/style/style.hpp"
#include "geometry/trig.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// Metres above a face that nothing covers.
constexpr double kOpenHeadroom = 0.6;

Value yaw_toward(Vec2 facing, double step) {
  const double yaw = std::round(std::atan2(facing.x, facing.z) * 180 / kPi / step) * step;
  return yaw == 0 ? Value() : Value(yaw == -180 ? 180 : yaw);
}

/// The level face that a point lies in a groove of, as between two planks: one that is found on most sides of it.
std::optional<Ledge> ledge_around(const Mesh& mesh, Up up, Vec3 point) {
  const Quat to_mesh = inverse(upright_turn(Front::kPlusZ, up));
  const double reach = length(mesh.bounds.size()) * 0.03;
  std::vector<Ledge> found;
  for (const double degrees : {45, 135, 225, 315}) {
    const Vec3 above = point + rotate(to_mesh, at_height(facing_of(degrees) * reach, reach));
    const auto hit = hit_model({above, rotate(to_mesh, {0, -1, 0})}, &mesh, {}, {});
    const auto ledge = hit && hit->distance < 1.2 * reach ? ledge_at(mesh, up, hit->point) : std::nullopt;
    if (ledge) found.push_back(*ledge);
  }
  if (found.size() < 3) return std::nullopt;
  return *std::ranges::max_element(found, {}, [](const Ledge& ledge) { return ledge.face.min.y; });
}

}  // namespace

Value new_location(const Entries& parts, Vec3 position, Mount mount) {
  std::map<Tags, int> uses;
  for (const Entry& part : parts.all()) {
    for (const Value& location : part.value["locations"].items()) {
      const std::string_view own = location["mount"].present() ? location["mount"].text() : name_of(Mount::kSurface);
      if (same_word(own, name_of(mount)) && location["tags"].present()) ++uses[tags_of(location["tags"])];
    }
  }
  uses.erase({std::string(kHeldTag)});  // it means nothing on a part whose role holds nothing
  const auto is_carried = [&](const char* tag) {
    return std::ranges::any_of(parts.all(), [&](const Entry& part) { return holds_word(part.value["tags"], tag); });
  };
  const char* small_things = is_carried("clutter") && !is_carried("tabletop") ? "clutter" : "tabletop";
  const auto most = std::ranges::max_element(uses, [](auto& a, auto& b) { return a.second < b.second; });
  const Tags tags = most != uses.end() ? most->first : Tags{mount == Mount::kFloor ? "seat" : small_things};
  return Value::object({{"position", value_of(position)},
                        {"tags", value_of(tags)},
                        {"mount", mount == Mount::kSurface ? Value() : name_of(mount)}});
}

Value location_at(const Entries& parts, const Look& look, const Mesh* mesh, Vec3 point, std::optional<Vec3> normal) {
  const auto upright = [&](Vec3 p) { return upright_point(p, look.front, look.up); };
  if (!normal) {
    const Box box = upright_box(look.bounds.value_or(Box{}), look.front, look.up);
    const Vec3 at = upright(point), inward = highest(box.min, lowest(box.max, at)) - at;
    return new_location(parts, point, Mount::kFloor).with("yaw", yaw_toward(plan_of(inward), 90));
  }
  const bool level = upright(*normal).y > 0.98;
  auto ledge = mesh == nullptr ? std::nullopt
               : level         ? ledge_at(*mesh, look.up, point)
                               : ledge_around(*mesh, look.up, point);
  if (!ledge && upright(*normal).y < 0.8) {
    return new_location(parts, point, Mount::kAttached).with("yaw", yaw_toward(plan_of(upright(*normal)), 15));
  }

  if (mesh == nullptr && look.bounds) {
    ledge = {upright_box(*look.bounds, Front::kPlusZ, look.up)};
    ledge->face.min.y = ledge->face.max.y;
  }
  if (!ledge || std::min(ledge->face.size().x, ledge->face.size().z) <= 0)
    return new_location(parts, point, Mount::kSurface);
  const Vec3 size = at_height(plan_of(ledge->face.size()) * 0.9,
                              ledge->headroom > 0 ? ledge->headroom : kOpenHeadroom / look.scale.max);
  const Vec3 middle = rotate(inverse(upright_turn(Front::kPlusZ, look.up)), ledge->face.centre());
  return new_location(parts, middle, Mount::kSurface).with("size", value_of(size, length(size) < 0.2 ? 3 : 2));
}

}  // namespace furnish::editor
