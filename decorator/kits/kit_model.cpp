#include "kits/kit_model.hpp"

#include "assets/measure/surfaces.hpp"
#include "kits/front.hpp"

namespace furnish {

Transform KitModel::standing() const {
  const Quat upright = up == Up::kZ ? tilt_to({0, 0, -1}) : Quat{};
  return {{}, inverse(yaw_to(direction_of(front))) * upright, scale};
}

std::vector<Corners> KitModel::standing_triangles() const {
  const Transform transform = standing();
  std::vector<Corners> triangles;
  for (const Triangle& triangle : mesh->triangles) {
    for (Vec3& corner : triangles.emplace_back(mesh->corners(triangle))) corner = transform.apply(corner);
  }
  return triangles;
}

double KitModel::length() const {
  const Vec3 size = standing_bounds().size();
  return std::max(size.x, size.z);
}

std::string KitModel::role() const {
  if (has_a_foot) return thing->standing;
  const bool is_furniture =
      !thing->holds.empty() || thing->front == FrontCue::kBackrest || thing->front == FrontCue::kHeadboard;
  if (thing->role.empty() || !is_furniture) return thing->role;
  const auto changes_it = std::ranges::find_if(modifiers, [](const Modifier* any) { return !any->role.empty(); });
  return changes_it == modifiers.end() ? thing->role : (*changes_it)->role;
}

double KitModel::working_height() const {
  const Box bounds = standing_bounds();
  const Vec3 size = bounds.size();
  std::vector<Level> tops = levels_of(standing_triangles(), size.y / 50);
  std::erase_if(tops, [&](Level level) {
    return level.area <= 0.3 * size.x * size.z || level.height <= bounds.min.y + 0.3 * size.y;
  });
  return tops.size() == 1 ? tops.front().height - bounds.min.y : size.y;
}

}  // namespace furnish
