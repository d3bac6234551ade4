// What the picture cannot show, drawn over it: zones, markers, keys and locks, pins, and broken promises.

#include "assets/measure/triangle_tree.hpp"
#include "model/lists.hpp"
#include "render/stand_ins.hpp"
#include "viewport/overlays.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {
namespace {

/// More would hide the room. The problems panel lists them all.
constexpr int kMostPromisesWorded = 6;

Vec3 top_of_entity(const Scene& scene, const Entity& entity) {
  const Box box = bounds_of(scene.part(entity.part).bounds, entity.transform);
  return at_height(plan_of(box.centre()), box.max.y);
}

Vec3 on_floor_of(const Room& room, Vec2 point, double lift = 0) {
  return at_height(point, room.floor_at(point) + lift);
}

}  // namespace

void RoomView::draw_marks() {
  const bool drawing_areas = ui_.tool == Tool::kZone || ui_.tool == Tool::kKeepOut,
             samples = !shown_->request.type.empty();
  for (const FurnishedRoom& furnished : scene().rooms) {
    const Room& room = furnished.room;
    const Entry* entry = session_.entries(Section::kRooms).find(room.id);
    const bool is_current = room.id == session_.request.room;
    if (ui_.overlays.zones || drawing_areas || samples || is_current)
      draw_areas(room, ui_.overlays.zones || samples || (entry != nullptr && entry->value["zones"].present()));
    if (room.frozen) view_.label(on_floor_of(room, room.outline.front(), room.height), "frozen", color::kBlue);
    if (!room.frozen && entry != nullptr) draw_pins(furnished);
  }
  if (ui_.overlays.marks) draw_keys_and_doors();
}

void RoomView::draw_areas(const Room& room, bool with_zones) {
  const auto draw = [&](const Polygon& ring, const std::string& name, ImU32 tint) {
    for (std::size_t i = 0; i < ring.size(); ++i)
      view_.line(on_floor_of(room, edge_of(ring, i).a), on_floor_of(room, edge_of(ring, i).b), tint);
    view_.label(on_floor_of(room, centroid_of(ring)), name, tint);
  };
  for (std::size_t i = 0; with_zones && i < room.zones.size(); ++i)
    draw(room.zones[i].outline, joined(room.zones[i].tags), color::kGreen);
  for (const Polygon& area : room.keep_out) draw(area, "keep out", color_of(RejectReason::kKeepOut));
}

void RoomView::draw_pins(const FurnishedRoom& furnished) {
  for (const Entity& entity : furnished.entities) {
    // One for each family.
    const auto at =
        entity.pinned && entity.parent == kNoParent ? view_.on_screen(top_of_entity(scene(), entity)) : std::nullopt;
    if (at) ImGui::GetWindowDrawList()->AddCircleFilled(*at, em(0.17F), color::kAccent);
  }
}

void RoomView::draw_keys_and_doors() {
  std::multimap<std::string, Vec3> locks;
  std::set<std::string> doors;
  for (const FurnishedRoom& furnished : scene().rooms) {
    for (const Door& door : furnished.room.doors) {
      if (!doors.insert(door.id).second) continue;
      const Vec3 at = on_floor_of(furnished.room, door.at, door.height);
      for (const std::string& lock : door.lock) locks.emplace(lock, at);
      const bool is_near = scene().rooms.size() == 1 || ui_.tool == Tool::kDoor;
      if (!door.lock.empty()) {
        view_.label(at,
                    is_near || furnished.room.id == session_.request.room ? "locked: " + joined(door.lock) : "locked",
                    color::kAccent);
      } else if (door.kind == DoorKind::kSecret || (is_near && door.kind != DoorKind::kOpen)) {
        view_.label(at, std::string(name_of(door.kind)), color::kDim);
      }
    }
  }
  for (const FurnishedRoom& furnished : scene().rooms) {
    for (const Entity& entity : furnished.entities) {
      const ScenePart& part = scene().part(entity.part);
      if (entity.unlocks.empty() && !is_marker(part)) continue;
      const Vec3 at = top_of_entity(scene(), entity), above = at + view_.camera.up() * view_.em_at(at);
      if (is_marker(part)) view_.box(part.bounds, entity.transform, color::faded(color::kGreen, 190));
      if (is_marker(part) && furnished.room.id == session_.request.room) view_.label(above, part.name, color::kGreen);
      if (entity.unlocks.empty()) continue;
      for (auto [lock, end] = locks.equal_range(entity.unlocks); lock != end; ++lock)
        view_.line(at, lock->second, color::faded(color::kAccent, 110), 0.07F);
      view_.label(above, furnished.room.id == session_.request.room ? "key: " + entity.unlocks : "key", color::kAccent);
    }
  }
}

void RoomView::draw_broken_promises() {
  int worded = 0;
  std::vector<float> lines;  // the heights on the screen that have words already
  for (const Finding& finding : moved_scene_ ? would_break_ : session_.findings()) {
    if (!finding.is_broken_promise) continue;
    const FurnishedRoom* furnished =
        find_item(scene().rooms, finding.key, [](const FurnishedRoom& each) { return each.room.id; });
    if (furnished == nullptr) continue;
    const Entity* entity = find_item(furnished->entities, finding.entity, &Entity::id);
    if (entity == nullptr && !finding.entity.empty()) continue;
    if (entity != nullptr) view_.box(scene().part(entity->part).bounds, entity->transform, color::kRed);
    if ((!moved_scene_ && finding.key != session_.request.room) || ++worded > kMostPromisesWorded) continue;
    const Vec3 at = entity != nullptr ? top_of_entity(scene(), *entity)
                                      : on_floor_of(furnished->room, centroid_of(furnished->room.outline));
    const float base = view_.on_screen(at).value_or(ImVec2()).y;
    float ems = 1.3F;
    while (std::ranges::any_of(lines, [&](float y) { return std::abs(y - (base - em(ems))) < em(1.3F); })) ems += 0.25F;
    lines.push_back(base - em(ems));
    view_.label(at + view_.camera.up() * (view_.em_at(at) * ems), sentence_of(finding), color::kRed);
  }
  probe_fact("broken promises", std::to_string(worded));
}

}  // namespace furnish::editor
