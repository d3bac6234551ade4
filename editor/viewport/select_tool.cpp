// Selecting entities, and dragging and turning them.

#include "assets/measure/triangle_tree.hpp"
#include "document/picking.hpp"
#include "document/stance.hpp"
#include "geometry/trig.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {
namespace {

constexpr double kTurnSnap = 15;
/// Metres from corner to corner. What is no larger climbs onto the tops that it is dragged over.
constexpr double kSmallThing = 0.85;

struct TurnRing {
  Vec3 centre;
  double radius = 0;
};

Vec3 middle_of_entity(const Scene& scene, const Entity& entity) {
  return entity.transform.apply(scene.part(entity.part).bounds.centre());
}

/// Of each room's selection.
std::map<std::size_t, Indices> selected_heads(const Scene& scene, const std::vector<EntityRef>& refs) {
  std::map<std::size_t, Indices> heads;
  for (const EntityRef ref : refs) heads[ref.room].push_back(ref.entity);
  for (auto& [room, entities] : heads) entities = heads_of(scene, scene.rooms[room], entities);
  return heads;
}

/// At the foot of the entities, and round them all.
TurnRing ring_round(const Scene& scene, const std::vector<EntityRef>& refs) {
  std::optional<Box> all;
  for (const auto& [room, heads] : selected_heads(scene, refs)) {
    const Clipping clipping = clipping_of(scene, scene.rooms[room], heads);
    const Box own = bounds_of(clipping.box, clipping.origin);
    all = merged(all.value_or(own), own);
  }
  return {at_height(plan_of(all->centre()), all->min.y), length(plan_of(all->size())) / 2};
}

}  // namespace

bool RoomView::draw_turn_ring(const std::vector<EntityRef>& selected) {
  const TurnRing ring = ring_round(shown_->scene, selected);
  const double radius = ring.radius + view_.em_at(ring.centre) * 1.2;
  const auto on_it = [&](double angle) { return ring.centre + at_height(facing_of(angle) * radius, 0); };
  const double angle = view_.cursor_angle(ring.centre);
  // The ring passes behind a chair's back, which must still be good to drag by.
  const bool on_ring = gesture_ == Gesture::kTurn || (view_.is_near(on_it(angle)) && !grip_on(selected));
  view_.ring(ring.centre, radius, on_ring ? IM_COL32_WHITE : color::kAccent);
  view_.handle("turn", on_it(on_ring ? angle : view_.camera.yaw), color::kAccent);
  return on_ring;
}

void RoomView::select_tool() {
  const std::vector<EntityRef> selected = session_.selected_entities();
  const bool editable = !selected.empty() && shown_->request.is_editable();
  for (const EntityRef ref : selected) {
    const Entity& entity = scene().rooms[ref.room].entities[ref.entity];
    view_.box(scene().part(entity.part).bounds, entity.transform, color::faded(color::kText, 200));
  }
  const bool all_hang = std::ranges::all_of(
      selected, [&](EntityRef ref) { return scene().rooms[ref.room].entities[ref.entity].mount == Mount::kWall; });
  const bool has_ring =
      editable && !all_hang && gesture_ != Gesture::kMove && (!moved_scene_ || gesture_ != Gesture::kNone);
  const bool on_ring = has_ring && draw_turn_ring(selected);
  for (std::size_t i = 0; frame_notes().probing && scene().rooms.size() == 1 && i < scene().rooms[0].entities.size();
       ++i) {
    const Entity& entity = scene().rooms[0].entities[i];
    if (const auto at = view_.on_screen(middle_of_entity(scene(), entity))) probe_point("entity/" + entity.id, *at);
  }
  if (view_.pressed()) begin_gesture(selected, on_ring);
  const bool moving = gesture_ == Gesture::kMove || gesture_ == Gesture::kTurn;
  if (moving && view_.dragged() && !selected.empty()) move_selected(selected);
  if (gesture_ == Gesture::kBox && view_.dragged()) select_in_box();
  if (view_.clicked()) select_clicked();
  view_.hint(!shown_->request.type.empty()    ? "Sample rooms, small to large  ·  Left and Right try other seeds"
             : !shown_->request.is_editable() ? "Click a floor to take its seed  ·  Right drag orbits, middle drag pans"
             : editable && all_hang           ? "Drag it over the walls  ·  Arrows, Page Up and Page Down nudge"
             : editable ? "Drag to move, or the ring to turn  ·  Arrows nudge  ·  Ctrl+G makes a group"
                        : "Click or drag a box to select  ·  Drag parts in  ·  Right drag orbits, middle drag pans");
}

std::optional<Vec3> RoomView::grip_on(const std::vector<EntityRef>& selected) const {
  const std::optional<EntityHit> hit = hit_at(view_.ray());
  if (!hit) return std::nullopt;
  // Pressing on what a selected entity carries, such as a table's cloth, takes hold of that entity.
  const std::vector<Entity>& entities = shown_->scene.rooms[hit->entity.room].entities;
  for (int at = static_cast<int>(hit->entity.entity); at != kNoParent; at = entities[at].parent) {
    if (find_item(selected, EntityRef{hit->entity.room, static_cast<std::size_t>(at)}) != nullptr) return hit->point;
  }
  return std::nullopt;
}

void RoomView::begin_gesture(const std::vector<EntityRef>& selected, bool on_ring) {
  gesture_ = Gesture::kBox;
  moves_.clear();
  new_bearer_.reset();
  if (selected.empty() || !shown_->request.is_editable() || !session_.preview_is_current()) return;
  if (on_ring) {
    gesture_ = Gesture::kTurn;
    grabbed_at_ = ring_round(shown_->scene, selected).centre;
    grabbed_angle_ = view_.cursor_angle(grabbed_at_);
  } else if (const std::optional<Vec3> grip = grip_on(selected)) {
    gesture_ = Gesture::kMove;
    grabbed_at_ = *grip;
  }
}

bool RoomView::move_small_thing(EntityRef ref) {
  const FurnishedRoom& furnished = shown_->scene.rooms[ref.room];
  const Mount mount = furnished.entities[ref.entity].mount;
  const Clipping clipping = clipping_of(shown_->scene, furnished, {ref.entity});
  if (mount != Mount::kSurface && (mount != Mount::kFloor || length(clipping.box.size()) > kSmallThing)) return false;
  const std::vector<bool> family = families_of(furnished, {ref.entity});
  const auto can_bear = [&](const FurnishedRoom& room, const Entity& entity) {
    return &room == &furnished && !family[&entity - room.entities.data()];
  };
  // Its foot keeps the place that it had beside the cursor.
  const ImVec2 foot = view_.on_screen(clipping.origin.position).value_or(view_.press_point());
  const auto landing = landing_under(view_.ray(ImGui::GetMousePos() + foot - view_.press_point()), shown_->scene,
                                     session_.meshes, clipping, can_bear, false);
  if (!landing || landing->room != ref.room) return true;
  moves_[ref.room][ref.entity] = placed_in(landing->frame, clipping.entities.front().transform);
  new_bearer_ = landing->parent;
  return true;
}

bool RoomView::move_hung_thing(EntityRef ref) {
  const Clipping clipping = clipping_of(shown_->scene, shown_->scene.rooms[ref.room], {ref.entity});
  const bool faces_camera =
      dot(rotate(clipping.origin.rotation, {0, 0, 1}), view_.ray(view_.press_point()).direction) < -0.1;
  if (clipping.mount != Mount::kWall || !faces_camera) return false;
  const Vec3 back = clipping.origin.apply({0, clipping.box.centre().y, clipping.box.min.z});
  const ImVec2 offset = view_.on_screen(back).value_or(view_.press_point()) - view_.press_point();
  if (const auto landing = landing_on_wall(view_.ray(ImGui::GetMousePos() + offset), shown_->scene, ref.room, clipping))
    moves_[ref.room][ref.entity] = placed_in(landing->frame, clipping.entities.front().transform);
  return true;
}

void RoomView::move_selected(const std::vector<EntityRef>& selected) {
  const Scene& original = shown_->scene;
  const bool turning = gesture_ == Gesture::kTurn;
  const Vec2 by = plan_of(view_.ray().at_height(grabbed_at_.y).value_or(grabbed_at_) - grabbed_at_);
  double turn = view_.cursor_angle(grabbed_at_) - grabbed_angle_;
  if (!ImGui::GetIO().KeyShift) turn = std::round(turn / kTurnSnap) * kTurnSnap;
  const auto before = moves_;
  const std::map<std::size_t, Indices> all_heads = selected_heads(original, selected);
  for (const auto& [room, heads] : all_heads) {
    const bool drags_one = !turning && all_heads.size() == 1 && heads.size() == 1;
    if (drags_one && (move_hung_thing({room, heads.front()}) || move_small_thing({room, heads.front()}))) continue;
    for (const std::size_t head : heads) {
      const FurnishedRoom& furnished = original.rooms[room];
      const auto pose = turning ? turned_about(furnished.entities[head].transform, grabbed_at_, turn)
                                : dragged(original, furnished, head, by);
      if (pose) moves_[room][head] = *pose;
    }
  }
  if (turning) view_.label(grabbed_at_, number_text(std::round(std::remainder(turn, 360))) + "°");
  std::map<std::string, std::vector<EntityMove>> by_id;
  std::map<std::size_t, FurnishedRoom> rooms;
  for (const auto& [room, moves] : moves_) {
    std::vector<EntityMove>& list = by_id[original.rooms[room].room.id];
    for (const auto& [entity, transform] : moves) list.push_back({entity, transform});
    rooms[room] = with_moves(original.rooms[room], list);
    if (!new_bearer_) continue;
    Entity& moved = rooms[room].entities[list.front().entity];
    moved = {moved.id, moved.part,     kNoParent, *new_bearer_ == kNoParent ? Mount::kFloor : Mount::kSurface,
             true,     moved.transform};
    if (*new_bearer_ < static_cast<int>(list.front().entity)) moved.parent = *new_bearer_;
  }
  if (moves_ != before) show_instead(rooms);
  if (!view_.released() || moves_.empty()) return;
  edit_entities(ui_, turning ? "Turn" : "Move", [by_id, bearer = new_bearer_](Dressing& room, const Indices& chosen) {
    const auto moves = by_id.find(room.room().room.id);
    if (moves != by_id.end()) room.move(moves->second);
    if (moves != by_id.end() && bearer) room.rest_on(moves->second.front().entity, *bearer);
    return chosen;
  });
}

void RoomView::take_selection(const std::vector<EntityRef>& refs) {
  Selection& selection = session_.selection;
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.KeyShift && !io.KeyCtrl) selection.entities.clear();
  for (const EntityRef ref : refs) {
    const FurnishedRoom& furnished = shown_->scene.rooms[ref.room];
    const EntityId name{furnished.room.id, furnished.entities[ref.entity].id};
    if (std::erase(selection.entities, name) == 0 || refs.size() > 1) selection.entities.push_back(name);
  }
  // Also after a miss, so that Delete does not fall to what the library has selected.
  selection.focus = Selection::Focus::kEntities;
  if (!refs.empty()) session_.go_to_room(shown_->details[refs.front().room].id);
}

void RoomView::select_clicked() {
  if (const auto hit = hit_at(view_.ray())) return take_selection({hit->entity});
  take_selection({});
  const auto floor = floor_under(view_.ray(), shown_->scene);
  if (!floor || !session_.selection.entities.empty() || !shown_->request.type.empty()) return;
  if (shown_->request.scope == PreviewScope::kSeeds) {
    change_seed(ui_, shown_->details[floor->room].seed);
    session_.request.scope = PreviewScope::kRoom;
  } else {
    session_.select(Section::kRooms, {shown_->details[floor->room].id});
  }
}

void RoomView::select_in_box() {
  const ImVec2 a = view_.press_point(), b = ImGui::GetMousePos();
  const ImVec2 low(std::min(a.x, b.x), std::min(a.y, b.y)), high(std::max(a.x, b.x), std::max(a.y, b.y));
  ImGui::GetWindowDrawList()->AddRectFilled(low, high, color::faded(color::kAccent, 35));
  ImGui::GetWindowDrawList()->AddRect(low, high, color::kAccent);
  if (!view_.released()) return;
  std::vector<EntityRef> inside;
  for (std::size_t r = 0; r < shown_->scene.rooms.size(); ++r) {
    const FurnishedRoom& furnished = shown_->scene.rooms[r];
    for (std::size_t e = 0; e < furnished.entities.size(); ++e) {
      const auto at = view_.on_screen(middle_of_entity(shown_->scene, furnished.entities[e]));
      const bool boxed = at && low.x <= at->x && at->x <= high.x && low.y <= at->y && at->y <= high.y;
      // What hangs on a wall that is cut away is taken too, and shows once it is selected.
      if (boxed && !shown_->scene.part(furnished.entities[e].part).group) inside.push_back({r, e});
    }
  }
  take_selection(inside);
}

}  // namespace furnish::editor
