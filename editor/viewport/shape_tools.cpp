// Drawing rooms, reshaping them, and adding doors and windows.

#include <GLFW/glfw3.h>

#include "document/convert.hpp"
#include "document/picking.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {
namespace {

/// Metres between the points that the cursor snaps to.
constexpr double kPlanSnap = 0.25;

Vec2 on_grid(Vec2 point) {
  const double step = ImGui::GetIO().KeyShift ? 0.01 : kPlanSnap;
  return {std::round(point.x / step) * step, std::round(point.z / step) * step};
}

std::string metres_text(double metres) { return number_text(rounded(metres, 2)) + " m"; }

}  // namespace

double RoomView::plan_height() {
  const Entry* room = session_.entries(Section::kRooms).find(session_.request.room);
  return room != nullptr ? room->value["floor"].number() : 0;
}

std::optional<Vec2> RoomView::plan_point(bool to_corners) {
  const auto hit = view_.ray().at_height(plan_height());
  if (!hit || length(*hit) > 1e6 || !(view_.hovered() || view_.held() || view_.released())) return std::nullopt;
  for (const Room& room : shown_->compiled->layout.rooms) {
    if (ImGui::GetIO().KeyShift || room.level != session_.request.level ||
        (!to_corners && room.id == session_.request.room))
      continue;
    for (const Vec2 corner : room.outline) {
      if (view_.is_near(at_height(corner, hit->y))) return corner;
    }
  }
  return on_grid(plan_of(*hit));
}

void RoomView::draw_plan_grid() {
  constexpr int kReach = 4;
  const auto point = plan_point(true);
  if (!point) return;
  const double y = plan_height();
  const Vec2 middle{std::round(point->x), std::round(point->z)};
  for (int i = -kReach; i <= kReach; ++i) {
    const ImU32 tint = IM_COL32(255, 255, 255, 60 - 10 * std::abs(i));
    view_.line(at_height(middle + Vec2{1.0 * i, -kReach}, y), at_height(middle + Vec2{1.0 * i, kReach}, y), tint,
               0.06F);
    view_.line(at_height(middle + Vec2{-kReach, 1.0 * i}, y), at_height(middle + Vec2{kReach, 1.0 * i}, y), tint,
               0.06F);
  }
  view_.handle("cursor", at_height(*point, y), color::kAccent);
}

void RoomView::draw_ring(const Polygon& ring, bool closed, ImU32 tint) {
  const double y = plan_height();
  for (std::size_t i = 0; i + (closed ? 0 : 1) < ring.size(); ++i) {
    const Segment wall = edge_of(ring, i);
    view_.line(at_height(wall.a, y), at_height(wall.b, y), tint, 0.14F);
    const Vec3 at = at_height(wall.a + (wall.b - wall.a) * 0.25, y);
    const bool measured = ui_.tool != Tool::kShape || gesture_ != Gesture::kNone;
    if (measured && length(wall.b - wall.a) > view_.em_at(at) * 2.5)
      view_.label(at, metres_text(length(wall.b - wall.a)));
  }
}

void RoomView::finish_room(const Polygon& outline) {
  std::string id;
  const double floor = plan_height();
  if (session_.edit("Add a room",
                    [&](Snapshot& snapshot) { id = add_room(snapshot, outline, session_.request.level, floor); })) {
    session_.select(Section::kRooms, {id});
    ui_.tool = Tool::kDoor;
  }
  draft_.clear();
}

void RoomView::rectangle_tool() {
  draw_plan_grid();
  view_.hint("Drag from one corner of the new room to the other  ·  Shift does not snap  ·  Escape ends");
  const auto point = plan_point(true);
  if (view_.pressed() && point) draft_ = {*point};
  if (draft_.empty() || !point) return;
  const Vec2 from = draft_.front();
  const Polygon outline{from, {point->x, from.z}, *point, {from.x, point->z}};
  draw_ring(outline, true, color::kAccent);
  if (view_.clicked()) draft_.clear();
  if (view_.released() && !draft_.empty()) finish_room(outline);
}

void RoomView::polygon_tool() {
  draw_plan_grid();
  view_.hint("Click each corner  ·  The first corner again, or Enter, closes the room  ·  Backspace takes one back");
  if (draft_polygon()) finish_room(draft_);
}

bool RoomView::draft_polygon() {
  const auto point = plan_point(true);
  const bool keys = !ImGui::GetIO().WantTextInput && !any_popup_open();
  if (keys && !draft_.empty() && key_pressed(GLFW_KEY_BACKSPACE)) draft_.pop_back();
  const bool closing =
      draft_.size() >= 3 && view_.handle("first corner", at_height(draft_.front(), plan_height()), color::kGreen);
  Polygon shown = draft_;
  if (point && !closing) shown.push_back(*point);
  draw_ring(shown, closing, color::kAccent);
  if ((closing && view_.released()) || (keys && draft_.size() >= 3 && key_pressed(GLFW_KEY_ENTER))) return true;
  if (view_.released() && point && (draft_.empty() || !(draft_.back() == *point))) draft_.push_back(*point);
  return false;
}

void RoomView::shape_tool() {
  view_.hint("Drag a handle or the floor  ·  Click a square to add a corner  ·  Ctrl+click removes");
  const Entry* found = session_.entries(Section::kRooms).find(session_.request.room);
  if (found == nullptr) return;
  const Entry room = *found;
  Polygon outline = polygon_of(room.value["outline"]);
  const double y = plan_height();
  draw_ring(outline, true, color::kAccent);
  const auto offer = [&](Gesture gesture, const Path& path, const std::string& name, Vec2 at, ImU32 tint) {
    if (!view_.handle(name, at_height(at, y), tint, gesture == Gesture::kWall) || !view_.pressed()) return;
    gesture_ = gesture;
    dragged_ = path;
  };
  const auto under = view_.ray().at_height(y);
  if (view_.pressed() && under) {
    grabbed_at_ = *under;
    gesture_ = contains(outline, plan_of(*under)) ? Gesture::kRoom : Gesture::kNone;
  }
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Segment wall = edge_of(outline, i);
    // Off the middle, where doors tend to be.
    const Vec2 square = wall.a + (wall.b - wall.a) * 0.7;
    if (length(wall.b - wall.a) > view_.em_at(at_height(square, y)) * 3)
      offer(Gesture::kWall, {i}, "wall " + std::to_string(i + 1), square, color::kDim);
    offer(Gesture::kCorner, {i}, "corner " + std::to_string(i + 1), wall.a, color::kAccent);
  }
  for (const std::string list : {"doors", "windows"}) {
    for (std::size_t i = 0; i < room.value[list].size(); ++i) {
      offer(Gesture::kOpening, {list, i}, list + " " + std::to_string(i + 1), vec2_of(room.value[list][i]["at"]),
            list == "doors" ? color::kBlue : color::kGreen);
    }
  }
  if (gesture_ != Gesture::kNone && view_.dragged()) return drag_shape();
  if (!view_.clicked()) return;
  const bool removing = ImGui::GetIO().KeyCtrl;
  if (gesture_ == Gesture::kOpening && removing) {
    session_.edit("Remove an opening", [&](Snapshot& snapshot) { snapshot.set(room.address / dragged_, {}); });
  } else if (gesture_ == Gesture::kWall || (gesture_ == Gesture::kCorner && removing)) {
    const auto index = static_cast<std::ptrdiff_t>(std::get<std::size_t>(dragged_.front()));
    const Segment wall = edge_of(outline, index);
    gesture_ == Gesture::kWall ? outline.insert(outline.begin() + index + 1, wall.a + (wall.b - wall.a) * 0.7)
                               : outline.erase(outline.begin() + index);
    session_.edit(gesture_ == Gesture::kWall ? "Add a corner" : "Remove a corner", [&](Snapshot& snapshot) {
      if (!set_outline(snapshot, room.address, outline)) throw InputError("That would leave no room.");
    });
  } else if (const auto floor = floor_under(view_.ray(), shown_->scene)) {
    session_.select(Section::kRooms, {shown_->details[floor->room].id});
  }
}

void RoomView::drag_shape() {
  const auto point = plan_point(false);
  if (!point) return;
  const Address room = session_.entries(Section::kRooms).find(session_.request.room)->address;
  // Each step starts from where the drag did, so that rounding does not add up.
  Snapshot next = session_.document.settled();
  Polygon outline = polygon_of(next.at(room / "outline"));
  const Vec2 cursor = plan_of(view_.ray().at_height(grabbed_at_.y).value_or(grabbed_at_)),
             by = on_grid(cursor - plan_of(grabbed_at_));
  if (gesture_ == Gesture::kRoom) {
    shift_room(next, room, by);
  } else if (gesture_ == Gesture::kOpening) {
    next.set(room / dragged_ / "at", value_of(nearest_on(outline, on_grid(cursor)).point));
  } else {
    const std::size_t index = std::get<std::size_t>(dragged_.front());
    const Vec2 outward = side_of(normalized(edge_of(outline, index).b - outline[index]));
    if (gesture_ == Gesture::kCorner) outline[index] = *point;
    for (const std::size_t end : {index, (index + 1) % outline.size()}) {
      if (gesture_ == Gesture::kWall) outline[end] = outline[end] + outward * dot(by, outward);
    }
    if (!set_outline(next, room, outline)) return;
  }
  session_.document.drag(gesture_ == Gesture::kRoom ? "Move the room" : "Reshape the room", std::move(next));
}

void RoomView::opening_tool() {
  const bool door = ui_.tool == Tool::kDoor;
  view_.hint(
      door ? "Click the foot of a wall to add a door, or a door's dot to set its kind and lock  ·  Escape ends"
           : "Click the foot of a wall to add a window  ·  A wall between two rooms gets it in both  ·  Escape ends");
  if ((door && offer_doors()) || !view_.hovered()) return;
  const Room* nearest = nullptr;
  RingPoint best;
  for (const FurnishedRoom& furnished : shown_->scene.rooms) {
    const auto hit = view_.ray().at_height(furnished.room.floor);
    if (!hit) continue;
    RingPoint on_wall = nearest_on(furnished.room.outline, plan_of(*hit));
    if (on_wall.distance > std::max(1.0, view_.em_at(*hit) * 2) ||
        (nearest != nullptr && on_wall.distance >= best.distance))
      continue;
    nearest = &furnished.room;
    best = {nearest_on(nearest->outline, on_grid(on_wall.point)).point, on_wall.along, on_wall.distance};
  }
  if (nearest == nullptr) return;
  const Vec2 along =
      normalized(point_along(nearest->outline, best.along + 0.01) - point_along(nearest->outline, best.along));
  const Vec2 half = along * ((door ? Door{}.width : Window{}.width) / 2);
  const double low = nearest->floor_at(best.point) + (door ? 0 : Window{}.sill),
               high = low + (door ? Door{}.height : Window{}.height);
  const std::array frame{at_height(best.point - half, low), at_height(best.point + half, low),
                         at_height(best.point + half, high), at_height(best.point - half, high)};
  for (std::size_t i = 0; i < frame.size(); ++i)
    view_.line(frame[i], frame[(i + 1) % frame.size()], color::kBlue, 0.14F);
  if (!view_.clicked()) return;
  session_.edit(door ? "Add a door" : "Add a window", [&](Snapshot& snapshot) {
    add_opening(snapshot, door ? "doors" : "windows", best.point, nearest->level);
  });
}

}  // namespace furnish::editor
