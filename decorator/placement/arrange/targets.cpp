#include "placement/arrange/targets.hpp"

namespace furnish::placement {

std::size_t target_count(const Pass& pass, const CatalogRule& rule) {
  const RoomWork& work = pass.work;
  if (rule.landmark == Landmark::kRoute) return work.zoning().routes().size();
  if (rule.target) return work.placed().targets(*rule.target).size();
  if (rule.landmark == Landmark::kDoor) return work.empty_room().doors().size();
  if (rule.landmark == Landmark::kEntrance) return work.empty_room().doors().empty() ? 0 : 1;
  if (rule.landmark == Landmark::kWindow) return work.empty_room().windows().size();
  return rule.landmark ? 1 : 0;
}

Rect target_at(const Pass& pass, const CatalogRule& rule, std::size_t index) {
  const RoomWork& work = pass.work;
  if (rule.landmark == Landmark::kRoute) return work.zoning().routes()[index];
  if (rule.target) return work.placed()[work.placed().targets(*rule.target)[index]].body.plan;
  if (rule.landmark == Landmark::kDoor) return work.empty_room().doors()[index];
  if (rule.landmark == Landmark::kEntrance) return work.empty_room().doors()[work.empty_room().entrance()];
  if (rule.landmark == Landmark::kWindow) return work.empty_room().windows()[index];
  return {pass.area.middle, pass.area.axis(), {}};
}

double target_margin(const RoomWork& work, const CatalogRule& rule, std::size_t index) {
  return rule.target ? work.placed()[work.placed().targets(*rule.target)[index]].look->source->margin : 0;
}

Rect nearest_target(const Pass& pass, const CatalogRule& rule, Vec2 p) {
  Rect nearest = target_at(pass, rule, 0);
  for (std::size_t i = 1; i < target_count(pass, rule); ++i) {
    const Rect target = target_at(pass, rule, i);
    if (target.squared_distance(p) < nearest.squared_distance(p)) nearest = target;
  }
  return nearest;
}

std::size_t draw_target(const Pass& pass, const CatalogRule& rule, Random& random) {
  const std::size_t count = target_count(pass, rule), first = random.below(count);
  for (std::size_t step = 0; step < count && pass.area.zone != kNoZone; ++step) {
    if (pass.area.frame.squared_distance(target_at(pass, rule, (first + step) % count).centre) < 1)
      return (first + step) % count;
  }
  return first;
}

bool target_within(const Pass& pass, const CatalogRule& rule, const Rect& rect, double distance) {
  const RoomWork& work = pass.work;
  if (rule.landmark == Landmark::kWall) return work.empty_room().border_within(rect, distance);
  const std::size_t count = target_count(pass, rule);
  if (rule.target && count > kFewEnoughToScan) {
    return work.placed().any_near(rect.extent().grown(distance), [&](const Placed& other) {
      const std::vector<std::uint32_t>& targets = work.part(other.look->part).targets;
      return std::find(targets.begin(), targets.end(), *rule.target) != targets.end() &&
             nearer_than(rect, other.body.plan, distance);
    });
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (nearer_than(rect, target_at(pass, rule, i), distance)) return true;
  }
  return false;
}

Vec3 eye_at(const Pass& pass, const CatalogRule& rule, std::size_t index, double across) {
  const Rect target = target_at(pass, rule, index);
  // At an opening the eye is just inside the room.
  const Vec2 at = target.at({across * target.half.x, rule.target || rule.landmark == Landmark::kMiddle ? 0 : 0.05});
  return at_height(at, pass.work.room().floor_at(at) + kEyeHeight);
}

int target_root(const RoomWork& work, const CatalogRule& rule, std::size_t index) {
  return rule.target ? work.placed()[work.placed().targets(*rule.target)[index]].root : -1;
}

}  // namespace furnish::placement
