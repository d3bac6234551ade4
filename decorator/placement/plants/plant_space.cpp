#include "placement/plants/plant_space.hpp"

namespace furnish::placement {

void PlantBlockers::reset(const RoomWork& work) {
  bodies_.clear();
  for (int i = 0; i < work.placed().size(); ++i) {
    const Placed& entity = work.placed()[i];
    if (!entity.look->solid || entity.look->is_group) continue;
    // The rectangle round a chair's boxes can be smaller than its bounds, which is all that some engines know of it.
    Body body = entity.look->boxes.empty() ? entity.body : body_of(entity.look->bounds, entity.pose, work.room());
    if (entity.mount == Mount::kFloor) body.low = -1;  // down through any terrain that it bridges
    // A vine that hangs from the ceiling would hide a torch without touching it.
    if (entity.mount == Mount::kWall && work.is_composed())
      body.plan = {body.plan.at({0, kWallView / 2}), body.plan.facing, body.plan.half + Vec2{0, kWallView / 2}};
    bodies_.push_back(body);
  }
  const double depth = std::max(work.request().settings().door_clearance, 0.2);
  for (std::size_t i = 0; i < work.empty_room().doors().size(); ++i) {
    const Rect& door = work.empty_room().doors()[i];
    // As deep behind the wall as before it, to take in all of a curved opening.
    bodies_.push_back({{door.centre, door.facing, {door.half.x, depth}},
                       -1,
                       work.room().doors[i].height + work.empty_room().ground().sample(door.centre).rise});
  }
  // Feet wear a way through all that is taller than moss.
  constexpr double kMoss = 0.1;
  for (const Rect& route : work.zoning().routes()) {
    const double rise = work.empty_room().ground().sample(route.centre).rise;
    bodies_.push_back({route, rise + kMoss, rise + kStepHeight});
  }
  index_.reset(work.empty_room().extent());
  for (const Body& body : bodies_) index_.add(body.plan.extent());
}

PlantBlockers::Space PlantBlockers::space_at(Vec2 p, double low, double high, double radius) const {
  Space space = Space::kFree;
  index_.any(Extent{p, p}.grown(radius), [&](std::size_t i) {
    const Body& body = bodies_[i];
    if (body.low > high || body.high < low) return false;
    const double squared = body.plan.squared_distance(p);
    if (squared <= radius * radius) space = squared == 0 ? Space::kTaken : Space::kCrowded;
    return space == Space::kTaken;
  });
  return space;
}

void SpacingGrid::reset(const Extent& area, double spacing, double expected) {
  constexpr double kRounding = 1e-4;  // of a scene's transforms
  spacing_ = spacing > 0 ? spacing + kRounding : 0;
  points_.clear();
  if (spacing_ == 0) return;
  const Vec2 size = area.max - area.min;
  corner_ = area.min;
  cells_per_metre_ =
      std::min({0.5 / spacing_, std::sqrt((expected + 1) / (size.x * size.z)), 4096 / std::max(size.x, size.z)});
  columns_ = static_cast<int>(size.x * cells_per_metre_) + 1;
  rows_ = static_cast<int>(size.z * cells_per_metre_) + 1;
  heads_.assign(cell_number(0, rows_, columns_), -1);
}

bool SpacingGrid::crowded(Vec3 p) const {
  if (spacing_ == 0) return false;
  const Vec2 local = plan_of(p) - corner_;
  const int first_column = step(local.x - spacing_, columns_), last_column = step(local.x + spacing_, columns_);
  for (int row = step(local.z - spacing_, rows_); row <= step(local.z + spacing_, rows_); ++row) {
    for (int column = first_column; column <= last_column; ++column) {
      for (int at = heads_[cell_number(column, row, columns_)]; at >= 0;) {
        const Point& other = points_[static_cast<std::size_t>(at)];
        if (dot(other.at - p, other.at - p) < spacing_ * spacing_) return true;
        at = other.next;
      }
    }
  }
  return false;
}

void SpacingGrid::add(Vec3 p) {
  if (spacing_ == 0) return;
  int& head = heads_[cell_number(step(p.x - corner_.x, columns_), step(p.z - corner_.z, rows_), columns_)];
  points_.push_back({p, head});
  head = static_cast<int>(points_.size() - 1);
}

}  // namespace furnish::placement
