#include "render/best_side.hpp"

#include "geometry/trig.hpp"
#include "model/room_shape.hpp"

namespace furnish {

double best_yaw_for(const FurnishedRoom& furnished, const SceneParts& parts, double yaw) {
  constexpr double kNearAWall = 0.6;  // metres
  Vec2 fronts;                        // each as long as it has square metres
  for (const Entity& entity : furnished.entities) {
    const ScenePart& part = parts[entity.part];
    if (part.mesh.empty() || (entity.mount != Mount::kFloor && entity.mount != Mount::kWall)) continue;
    const Vec3 size = upright_box(part.bounds, part.front, part.up).size() * entity.transform.scale;
    const Vec2 front = plan_of(rotate(entity.transform.rotation, mesh_point({0, 0, 1}, part.front, part.up)));
    const Vec2 middle = plan_of(entity.transform.apply(part.bounds.centre()));
    if (!contains(furnished.room.outline, middle - front * (size.z / 2 + kNearAWall)))
      fronts = fronts + front * (size.x * (size.y + size.z));
  }
  double best = yaw;
  for (const double turn : {90, -90, 180}) {
    if (dot(fronts, facing_of(yaw + turn)) > dot(fronts, facing_of(best))) best = yaw + turn;
  }
  return best;
}

}  // namespace furnish
