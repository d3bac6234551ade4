#include "placement/catalog/catalog_look.hpp"

#include "geometry/random.hpp"
#include "geometry/trig.hpp"
#include "model/room_shape.hpp"
#include "model/scene_part.hpp"

namespace furnish::placement {
namespace {

/// The area of the boxes' shadow on the floor, counting overlaps once.
double shadow_area(std::vector<Box> boxes) {
  std::vector<double> cuts;
  for (const Box& box : boxes) cuts.insert(cuts.end(), {box.min.x, box.max.x});
  std::sort(cuts.begin(), cuts.end());
  std::stable_sort(boxes.begin(), boxes.end(), [](const Box& a, const Box& b) { return a.min.z < b.min.z; });
  double area = 0;
  for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
    double covered = 0, reached = boxes.front().min.z;
    for (const Box& box : boxes) {
      if (box.min.x > cuts[i] || box.max.x < cuts[i + 1] || box.max.z <= reached) continue;
      covered += box.max.z - std::max(reached, box.min.z);
      reached = box.max.z;
    }
    area += covered * (cuts[i + 1] - cuts[i]);
  }
  return area;
}

/// A marker or a decal still takes a place: two of them must not share one, nor hide inside a crate.
Box thickened(Box box, double scale) {
  const double least = 0.001 / scale;
  const Vec3 size = box.size();
  const Vec3 pad{size.x < least ? least / 2 : 0, 0, size.z < least ? least / 2 : 0};
  box = {box.min - pad, box.max + pad};
  box.max.y = std::max(box.max.y, box.min.y + least);
  return box;
}

}  // namespace

Upright upright_of(const Model& model) {
  const Box box = upright_box(model.bounds.value_or(Box{}), model.front, model.up);
  const Vec3 pivot = -Vec3{box.centre().x, box.min.y, box.centre().z};
  return {{box.min + pivot, box.max + pivot}, pivot, upright_turn(model.front, model.up)};
}

CatalogLocation catalog_location_of(const Location& source_location) {
  return {&source_location,
          source_location.position,
          facing_of(source_location.yaw),
          source_location.size,
          nullptr,
          source_location.match.empty() ? 0 : hash_text(source_location.match) | 1};
}

CatalogLook catalog_look_of(const Look& source) {
  CatalogLook look{upright_of(source)};
  look.source = &source;
  look.is_group = source.is_group();
  look.solid = source.layer == kSolidLayer;
  for (const Box& box : boxes_within_bounds(source)) {
    const Box upright = upright_box(box, source.front, source.up);
    look.boxes.push_back({upright.min + look.pivot, upright.max + look.pivot});
  }
  Box hull = look.boxes.empty() ? look.bounds : look.boxes.front();
  for (const Box& box : look.boxes) hull = merged(hull, box);
  look.area = look.boxes.empty() ? hull.size().x * hull.size().z : shadow_area(look.boxes);
  hull.min.y = 0;
  hull.max.y = look.bounds.max.y;
  look.hull = thickened(hull, source.scale.max);

  const bool sideways = source.front == Front::kPlusX || source.front == Front::kMinusX;
  look.locations.reserve(source.locations.size());
  for (const Location& source_location : source.locations) {
    CatalogLocation location = catalog_location_of(source_location);
    location.position = upright_point(source_location.position, source.front, source.up) + look.pivot;
    if (location.size && sideways) std::swap(location.size->x, location.size->z);
    if (source_location.mount == Mount::kSurface)
      location.position.y = std::min(location.position.y, look.bounds.max.y);
    // Beside something, the position is an offset, and the pivot has no part in it.
    if (source_location.side) location.position = location.position - look.pivot;
    if (source_location.mount == Mount::kWall)
      location.position.y = upright_point(source_location.position, source.front, source.up).y;
    if (source_location.mount == Mount::kFloor) {
      location.position.y = 0;
      look.has_floor_locations = true;
    }
    look.has_required |= source_location.is_required;
    look.locations.push_back(std::move(location));
  }
  return look;
}

}  // namespace furnish::placement
