#pragma once

#include "render/gl/objects.hpp"

namespace furnish::gl {

/// A camera as shaders take it. They work in metres from `origin`, so floats stay exact anywhere in the world.
class Lens {
 public:
  /// Depth is spent on `subject` alone.
  Lens(const Camera& camera, double aspect, const Box& subject, Vec3 origin);

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] Vec3 origin() const { return origin_; }
  /// To clip space, by rows. Y is flipped, so a picture's top row comes first.
  [[nodiscard]] const std::array<float, 16>& matrix() const { return matrix_; }
  [[nodiscard]] double depth_range() const { return far_ - near_; }
  [[nodiscard]] bool may_see(const Box& box) const;
  /// Sets the uniforms with which a shader turns a pixel and its depth back into a position.
  void set_unprojection(const Program& program) const;

 private:
  Camera camera_;
  double aspect_;
  Vec3 origin_;
  double near_ = 0, far_ = 0;
  std::array<float, 16> matrix_{};
};

}  // namespace furnish::gl
