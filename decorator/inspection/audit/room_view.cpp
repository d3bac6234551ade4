#include "inspection/audit/room_view.hpp"

#include "model/error.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"

namespace furnish::inspection {
namespace {

std::int64_t allowance_for(const FurnishedRoom& furnished) {
  constexpr std::size_t kPerEntity = 10'000, kPerInstance = 1'000;
  std::size_t steps = kPerEntity * furnished.entities.size();
  for (const Planting& planting : furnished.vegetation) steps += kPerInstance * planting.instances.size();
  return static_cast<std::int64_t>(steps);
}

std::vector<Area::Ring> floor_rings(const Room& room) {
  std::vector<Area::Ring> rings{{&room.outline}};
  for (const Hole& hole : room.holes) rings.push_back({&hole.outline, true, hole.kind != HoleKind::kPit});
  return rings;
}

std::vector<Area::Ring> keep_out_rings(const Room& room) {
  return transformed(room.keep_out, [](const Polygon& ring) { return Area::Ring{&ring}; });
}

}  // namespace

RoomView::RoomView(const Scene& whole, const FurnishedRoom& contents, std::int64_t patience, bool plain_names)
    : scene(whole),
      furnished(contents),
      room(contents.room),
      walk_radius(room.settings.walk_width.value_or(whole.settings.walk_width) / 2),
      door_clearance(room.settings.door_clearance.value_or(whole.settings.door_clearance)),
      clear_center(room.settings.clear_center.value_or(whole.settings.clear_center)),
      effort(patience + allowance_for(contents)),
      floor(floor_rings(room), effort),
      keep_out(keep_out_rings(room), effort),
      plain_names_(plain_names) {
  for (const Door& door : room.doors) doors.push_back(opening_at(*this, door.at, door.width, 0, door.height));

  constexpr std::size_t kStepsPerBlock = 300;  // mostly for its memory
  std::size_t block_count = 0;
  for (const Entity& entity : furnished.entities) block_count += scene.part(entity.part).boxes.size();
  effort.spend(kStepsPerBlock * block_count);
  // Bodies point into both.
  blocks_.reserve(block_count);
  bodies.reserve(furnished.entities.size());
  for (const Entity& entity : furnished.entities) add_body(entity);
  tree_ = ExtentTree(transformed(bodies, &Body::extent), effort);
}

std::string RoomView::body_name(const Body& body) const {
  return plain_names_ ? plain_text(body.part->name) : in_quotes(body.entity->id);
}

std::string RoomView::end_name(std::size_t end) const {
  const bool is_door = end < doors.size();
  const std::size_t index = is_door ? end : end - doors.size();
  if (plain_names_) return (is_door ? "door " : "reach point ") + std::to_string(index + 1);
  return (is_door ? "doors[" : "reach[") + std::to_string(index) + "]";
}

Block RoomView::block_of(const Box& box, const Transform& transform) const {
  const WorldBox placed(box, transform);
  const double middle = above_floor(placed.centre), half = placed.reach({-room.gradient.x, 1, -room.gradient.z});
  return {placed, placed.shadow(), middle - half, middle + half};
}

void RoomView::add_body(const Entity& entity) {
  const ScenePart& part = scene.part(entity.part);
  Body& body = bodies.emplace_back();
  body.entity = &entity;
  body.part = &part;
  body.parent = entity.parent == kNoParent ? nullptr : &bodies[entity.parent];
  body.root = body.parent ? body.parent->root : &body;
  body.solid = part.layer == kSolidLayer && !part.group;
  body.bounds = block_of(part.bounds, entity.transform);
  body.extent = body.bounds.shadow.extent();
  for (const Box& box : part.boxes) {
    blocks_.push_back(block_of(box, entity.transform));
    include(body.extent, blocks_.back().shadow.extent());
  }
  body.blocks = part.boxes.empty() ? std::span<const Block>(&body.bounds, 1)
                                   : std::span<const Block>(blocks_).last(part.boxes.size());
}

Opening opening_at(const RoomView& view, Vec2 at, double width, double low, double high) {
  constexpr std::size_t kStepsPerPoint = 4;
  view.effort.spend(kStepsPerPoint * view.room.outline.size());
  return {at, inward_at(view.room, at, width), width, low, high};
}

std::string metres_text(double value) { return number_text(std::round(value * 1000) / 1000) + " m"; }

}  // namespace furnish::inspection
