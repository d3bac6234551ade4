#include "render/gl/lens.hpp"

namespace furnish::gl {

Lens::Lens(const Camera& camera, double aspect, const Box& subject, Vec3 origin)
    : camera_(camera), aspect_(aspect), origin_(origin) {
  const Vec3 forward = camera.forward(), eye = camera.eye() - origin;
  const Vec3 half = subject.size() * 0.5;
  const double middle = dot(subject.centre() - camera.eye(), forward);
  const double reach = 1.05 * dot(half, highest(forward, -forward)) + 0.01 * camera.distance;
  near_ = camera.orthographic ? middle - reach : std::max(middle - reach, 0.02 * camera.distance);
  far_ = std::max(middle + reach, near_ + 0.01);

  const auto set_row = [&](std::size_t row, Vec3 axis, double constant) {
    const Floats3 v = floats_of(axis);
    std::copy(v.begin(), v.end(), matrix_.begin() + 4 * row);
    matrix_[4 * row + 3] = static_cast<float>(constant - dot(axis, eye));
  };
  const double half_height = camera.half_height_at(1), range = depth_range();
  set_row(0, camera.right() * (1 / (half_height * aspect)), 0);
  set_row(1, camera.up() * (-1 / half_height), 0);
  if (camera.orthographic) {
    set_row(2, forward * (2 / range), -(far_ + near_) / range);
    set_row(3, {}, 1);
  } else {
    set_row(2, forward * ((far_ + near_) / range), -2 * far_ * near_ / range);
    set_row(3, forward, 0);
  }
}

bool Lens::may_see(const Box& box) const {
  unsigned all_beyond = 0xf;
  for (int i = 0; i < 8; ++i) {
    const Vec3 p = box.corner(i) - origin_;
    const auto clip = [&](std::size_t row) {
      return matrix_[4 * row] * p.x + matrix_[4 * row + 1] * p.y + matrix_[4 * row + 2] * p.z + matrix_[4 * row + 3];
    };
    const double x = clip(0), y = clip(1), w = clip(3);
    all_beyond &= (x > w ? 1U : 0U) | (x < -w ? 2U : 0U) | (y > w ? 4U : 0U) | (y < -w ? 8U : 0U);
  }
  return all_beyond == 0;
}

void Lens::set_unprojection(const Program& program) const {
  const double at_eye = camera_.half_height_at(0), growth = camera_.half_height_at(1) - at_eye;
  if (camera_.orthographic) {
    program.set("u_depth_curve", {near_, depth_range(), 1}, 0);
  } else {
    program.set("u_depth_curve", {near_ * far_, 0, far_}, -depth_range());
  }
  program.set("u_spread", Vec3{at_eye, growth, aspect_});
  program.set("u_eye", camera_.eye() - origin_);
  program.set("u_right", camera_.right());
  program.set("u_down", -camera_.up());
  program.set("u_forward", camera_.forward());
}

}  // namespace furnish::gl
