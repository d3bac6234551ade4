#include "model/room_shape.hpp"

namespace furnish {
namespace {

Vec2 front_facing(Front front) {
  constexpr std::array<Vec2, 4> kFacings{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  return kFacings[static_cast<std::size_t>(front)];
}

/// Columns do not count: a hall's middle stays its middle with a colonnade round it.
double elbow_room(const Room& room, Vec2 p) {
  if (!on_floor(room, p)) return -1;
  double least = nearest_on(room.outline, p).distance;
  for (const Hole& hole : room.holes) {
    if (hole.kind == HoleKind::kPit) least = std::min(least, nearest_on(hole.outline, p).distance);
  }
  return least;
}

}  // namespace

double floor_area(const Room& room) {
  double area = area_of(room.outline);
  for (const Hole& hole : room.holes) area -= area_of(hole.outline);
  return std::max(area, 0.0);
}

bool on_floor(const Room& room, Vec2 p) {
  return contains(room.outline, p) && std::none_of(room.holes.begin(), room.holes.end(),
                                                   [&](const Hole& hole) { return contains(hole.outline, p); });
}

Vec2 middle_of(const Room& room) {
  const Vec2 centroid = centroid_of(room.outline);
  if (is_convex(room.outline)) return centroid;
  constexpr int kSteps = 12;
  constexpr double kPullToCentroid = 0.05, kRoomyEnough = 0.6;
  const double at_centroid = elbow_room(room, centroid);
  Vec2 best = centroid;
  double best_score = at_centroid;
  const auto consider = [&](Vec2 p) {
    const double clearance = elbow_room(room, p);
    const double score = clearance / (1 + kPullToCentroid * length(p - centroid));
    if (clearance > 0 && score > best_score) {
      best_score = score;
      best = p;
    }
  };
  const Extent extent = extent_of(room.outline);
  const Vec2 step = (extent.max - extent.min) * (1.0 / kSteps);
  for (int row = 0; row < kSteps; ++row) {
    for (int column = 0; column < kSteps; ++column)
      consider(extent.min + Vec2{(column + 0.5) * step.x, (row + 0.5) * step.z});
  }
  // A winding corridor can slip between all the samples.
  for (std::size_t i = 0; i < room.outline.size() && best_score <= 0; ++i) {
    const auto [a, b] = edge_of(room.outline, i);
    for (const double depth : {0.3, -0.3}) consider((a + b) * 0.5 + side_of(normalized(b - a)) * depth);
  }
  for (double reach = std::max(step.x, step.z) / 2; reach > 0.05; reach /= 2) {
    const Vec2 from = best;
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
      consider(from + way * reach);
  }
  return at_centroid >= kRoomyEnough * best_score ? centroid : best;
}

Vec2 inward_at(const Room& room, Vec2 at, double width) {
  const double along = nearest_on(room.outline, at).along;
  const Vec2 chord = point_along(room.outline, along + width / 4) - point_along(room.outline, along - width / 4);
  const Vec2 outward = side_of(normalized(chord));
  return signed_area(room.outline) > 0 ? -outward : outward;
}

Quat upright_turn(Front front, Up up) {
  const Quat face = inverse(yaw_to(front_facing(front)));
  return up == Up::kZ ? face * tilt_to({0, 0, -1}) : face;
}

Vec3 upright_point(Vec3 p, Front front, Up up) {
  if (up == Up::kZ) p = {p.x, p.z, -p.y};
  return at_height(unturned(plan_of(p), front_facing(front)), p.y);
}

Vec3 mesh_point(Vec3 upright, Front front, Up up) {
  const auto along = [&](Vec3 axis) { return dot(upright_point(axis, front, up), upright); };
  return {along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})};
}

Box upright_box(const Box& box, Front front, Up up) {
  const Vec3 a = upright_point(box.min, front, up), b = upright_point(box.max, front, up);
  return {lowest(a, b), highest(a, b)};
}

}  // namespace furnish
