// Drawing zones and keep-out areas, and setting a door's kind and lock.

#include <GLFW/glfw3.h>

#include <utility>

#include "cells/room_label.hpp"
#include "document/type_edits.hpp"
#include "model/lists.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {
namespace {

void ask_for_zone_tag(UiState& ui, const Address& room, const Polygon& outline) {
  ui.dialogs.show("What does the zone ask for?", 22, [&session = ui.session, room, outline] {
    wrapped("A room type, a zone of one, or a new tag.");
    const std::optional<std::string> tag = word_picker(places_for_parts(*session.preview()->compiled), "Its tag");
    if (tag && !tag->empty())
      session.edit("Add a zone", [&](Snapshot& snapshot) { add_zone(snapshot, room, outline, {normal_tag(*tag)}); });
    return tag || key_pressed(GLFW_KEY_ESCAPE) || dialog_buttons({"Cancel"}) == 0;
  });
}

void ask_about_door(UiState& ui, const std::shared_ptr<const Compiled>& compiled, DoorSide side) {
  const Door door = DoorLinks(compiled->layout.rooms).whole_door(side);
  const std::string heading =
      "From " + compiled->layout.rooms[side.room].id + " to " + (door.to.empty() ? "the outside" : door.to);
  ui.dialogs.show(heading, 26,
                  [&session = ui.session, compiled, side, kind = door.kind, locks = joined(door.lock)]() mutable {
                    constexpr auto kKinds = names_of(DoorKind{});
                    segments({kKinds.begin(), kKinds.end()}, kind, ImGui::GetContentRegionAvail().x);
                    const bool entered = text_box("lock", locks, "No lock. Type a name, or several with commas between",
                                                  -1, ImGuiInputTextFlags_EnterReturnsTrue);
                    wrapped("A part that unlocks it is placed where a player finds it first.");
                    const int given = dialog_buttons({"Apply", "Cancel"});
                    if (given != 0 && !entered) return given == 1;
                    session.edit("Set the door", [&](Snapshot& snapshot) {
                      set_door(snapshot, compiled->layout, side, kind, transformed(items_of(locks, ","), normal_tag));
                    });
                    return true;
                  });
}

}  // namespace

bool RoomView::offer_doors() {
  const std::vector<Room>& rooms = shown_->compiled->layout.rooms;
  std::optional<DoorSide> under;
  for (std::size_t r = 0; r < rooms.size(); ++r) {
    for (std::size_t d = 0;
         find_item(shown_->details, rooms[r].id, &RoomDetails::id) != nullptr && d < rooms[r].doors.size(); ++d) {
      const Vec2 at = rooms[r].doors[d].at;
      if (view_.handle("door/" + rooms[r].id + "/" + std::to_string(d + 1), at_height(at, rooms[r].floor_at(at)),
                       color::kBlue))
        under = {r, d};
    }
  }
  if (under && view_.clicked()) ask_about_door(ui_, shown_->compiled, *under);
  return under.has_value();
}

void RoomView::finish_area(const Polygon& area) {
  draft_.clear();
  for (const FurnishedRoom& furnished : shown_->scene.rooms) {
    if (furnished.room.level == session_.request.level && contains(furnished.room.outline, centroid_of(area)))
      session_.go_to_room(furnished.room.id);
  }
  const Entry* room = session_.entries(Section::kRooms).find(session_.request.room);
  if (room == nullptr) return;
  if (ui_.tool == Tool::kZone) return ask_for_zone_tag(ui_, room->address, area);
  session_.edit("Add a keep-out area", [&](Snapshot& snapshot) { add_keep_out(snapshot, room->address, area); });
}

void RoomView::area_tool() {
  const bool zone = ui_.tool == Tool::kZone;
  draw_plan_grid();
  view_.hint(
      "Drag out a rectangle, or click each corner and then the first again  ·  Ctrl+click removes  ·  Escape ends");
  const auto point = plan_point(true);
  if (ImGui::GetIO().KeyCtrl) {
    const auto floor = view_.clicked() ? floor_under(view_.ray(), shown_->scene) : std::nullopt;
    const Entry* room = floor ? session_.entries(Section::kRooms).find(shown_->details[floor->room].id) : nullptr;
    if (room == nullptr) return;
    session_.edit(zone ? "Remove a zone" : "Remove a keep-out area", [&](Snapshot& snapshot) {
      if (!remove_area(snapshot, room->address, zone ? "zones" : "keep_out", plan_of(floor->point)))
        throw InputError("None was drawn there.");
    });
    return;
  }
  if (!point) return draw_ring(draft_, false, color::kAccent);
  if (view_.pressed() && draft_.empty()) draft_ = {*point};
  if (draft_.size() == 1 && view_.dragged()) {
    const Polygon rectangle{draft_[0], {point->x, draft_[0].z}, *point, {draft_[0].x, point->z}};
    draw_ring(rectangle, true, color::kAccent);
    if (view_.released()) finish_area(rectangle);
    return;
  }
  if (draft_polygon()) finish_area(std::exchange(draft_, {}));
}

}  // namespace furnish::editor
