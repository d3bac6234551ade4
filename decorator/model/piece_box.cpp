#include "model/piece_box.hpp"

#include "model/checksum.hpp"
#include "model/input_limits.hpp"
#include "model/room_shape.hpp"

namespace furnish {

PieceBox world_box_of(const LaidPiece& laid, const ScenePart& part, const Box& box) {
  const Vec3 size = upright_point(multiplied(box.size(), laid.scale), part.front, part.up);
  return {laid.apply(box.centre()), laid.rotation * inverse(upright_turn(part.front, part.up)), highest(size, -size)};
}

void stretch_to(const PieceBox& box, const Box& bounds, Front front, Up up, LaidPiece& laid, double flat_scale) {
  const auto factor = [&](Vec3 axis) {
    const double own = dot(bounds.size(), axis), wanted = std::abs(dot(upright_point(axis, front, up), box.size));
    return std::clamp(snapped(own > 1e-9 ? wanted / own : flat_scale, kScaleSteps), limits::kSmallestScale,
                      limits::kLargestScale);
  };
  laid.scale = {factor({1, 0, 0}), factor({0, 1, 0}), factor({0, 0, 1})};
  const Quat rotation = box.turn * upright_turn(front, up);
  const Transform place = snapped({box.centre - rotate(rotation, multiplied(bounds.centre(), laid.scale)), rotation});
  laid.position = place.position;
  laid.rotation = place.rotation;
}

}  // namespace furnish
