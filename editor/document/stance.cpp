#include "document/stance.hpp"

#include "geometry/trig.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// From the pivot, upright.
Vec3 foot_offset(const ScenePart& part) {
  const Box box = upright_box(part.bounds, part.front, part.up);
  return at_height(plan_of(box.centre()), box.min.y);
}

}  // namespace

double Stance::yaw() const {
  // One that lies on its back faces the sky, so then its side tells.
  const Vec3 front = rotate(turn, {0, 0, 1});
  const Vec2 facing = std::abs(front.y) < 0.9 ? plan_of(front) : -side_of(plan_of(rotate(turn, {1, 0, 0})));
  return std::atan2(facing.x, facing.z) * 180 / kPi;
}

Stance stance_of(const ScenePart& part, const Transform& transform) {
  const Quat turn = transform.rotation * inverse(upright_turn(part.front, part.up));
  return {transform.position + rotate(turn, foot_offset(part) * transform.scale), turn,
          upright_box(part.bounds, part.front, part.up).size() * transform.scale};
}

Transform transform_for(const ScenePart& part, Vec3 foot, Quat turn, double scale) {
  return {foot - rotate(turn, foot_offset(part) * scale), normalized(turn * upright_turn(part.front, part.up)), scale};
}

Transform placed_in(const Transform& frame, const Transform& local) {
  return {frame.apply(local.position), normalized(frame.rotation * local.rotation), local.scale};
}

Transform seen_from(const Transform& frame, const Transform& transform) {
  const Quat back = inverse(frame.rotation);
  return {rotate(back, transform.position - frame.position), normalized(back * transform.rotation), transform.scale};
}

Transform turned_about(const Transform& transform, Vec3 centre, double degrees) {
  const Quat turn = yaw_to(facing_of(degrees));
  return {centre + rotate(turn, transform.position - centre), normalized(turn * transform.rotation), transform.scale};
}

}  // namespace furnish::editor
