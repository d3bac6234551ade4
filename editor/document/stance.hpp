#pragma once

// A model's pose as a person sees it, wherever its pivot is and whichever way its mesh faces.

#include "model/scene.hpp"

namespace furnish::editor {

struct Stance {
  Vec3 foot;  ///< the middle of its underside
  Quat turn;  ///< from upright and facing +Z
  Vec3 size;  ///< width, height and depth, in metres

  /// Degrees about +Y.
  [[nodiscard]] double yaw() const;
  [[nodiscard]] bool is_upright() const { return rotate(turn, {0, 1, 0}).y > 0.9999; }
};

Stance stance_of(const ScenePart& part, const Transform& transform);
Transform transform_for(const ScenePart& part, Vec3 foot, Quat turn, double scale);

/// `local`, given in the space of `frame`, which has no scale; and back.
Transform placed_in(const Transform& frame, const Transform& local);
Transform seen_from(const Transform& frame, const Transform& transform);
Transform turned_about(const Transform& transform, Vec3 centre, double degrees);

}  // namespace furnish::editor
