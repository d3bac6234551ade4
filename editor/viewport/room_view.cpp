#include "viewport/room_view.hpp"

#include <utility>

#include "document/picking.hpp"
#include "model/lists.hpp"
#include "render/stand_ins.hpp"
#include "viewport/overlays.hpp"

namespace furnish::editor {
namespace {

/// Changes when other rooms come on show, but not with an edit or a seed.
std::string name_of_view(const Preview& preview) {
  const PreviewRequest& request = preview.request;
  const bool one = request.scope == PreviewScope::kRoom || request.scope == PreviewScope::kSeeds;
  return preview.compiled->layout.file + "\n" + std::to_string(static_cast<int>(request.scope)) + " " +
         std::to_string(request.level) + " " + (one ? request.room : "") + request.type;
}

}  // namespace

void RoomView::draw() {
  const NameScope scope("rooms");
  const double aspect = view_.size().aspect();
  view_.begin();
  // When the part view takes half of the width, the rooms step back to stay whole.
  if (shown_ && !walker_) view_.camera.distance *= std::min(aspect, 1.5) / std::min(view_.size().aspect(), 1.5);
  if (!session_.preview()) return view_.hint("Furnishing…");
  follow_preview();
  if (ui_.tool != last_tool_ || view_.escaped()) {
    if (view_.escaped() && gesture_ == Gesture::kNone && draft_.empty() && !carried_) {
      if (ui_.tool == Tool::kSelect) take_selection({});
      ui_.tool = Tool::kSelect;
    }
    if (gesture_ != Gesture::kNone) session_.document.cancel_drag();
    if (view_.escaped() || ui_.tool != Tool::kSelect) ui_.is_pasting = false;
    show_preview_again();
    gesture_ = Gesture::kNone;
    draft_.clear();
    if (ui_.tool != Tool::kWalk) stop_walking();
    last_tool_ = ui_.tool;
  }
  // Rooms are edited where they really lie, which a grid of seeds does not show.
  if (ui_.tool != Tool::kSelect && session_.request.scope == PreviewScope::kSeeds)
    session_.request.scope = PreviewScope::kRoom;
  if (!session_.request.type.empty()) ui_.tool = Tool::kSelect;
  // An edit that was refused, or that changed nothing, brings no new preview.
  if (gesture_ == Gesture::kNone && !carried_ && !session_.busy() && session_.preview_is_current())
    show_preview_again();
  if (ui_.tool == Tool::kWalk) {
    walk_tool();
  } else {
    follow_camera_wishes();
    view_.navigate([&](const ViewRay& ray) {
      const auto floor = floor_under(ray, scene());
      return floor ? std::optional(floor->point) : std::nullopt;
    });
  }
  if (!(view_state() == painted_)) view_.invalidate();
  painted_ = view_state();
  view_.show(ui_,
             [&](Canvas& canvas, Quality quality) { renderer_.draw(canvas, view_.camera, draw_options(quality)); });

  ui_.view_yaw = view_.camera.yaw;
  probe_fact("camera", number_text(std::round(view_.camera.yaw)) + " " + number_text(std::round(view_.camera.pitch)));
  if (ui_.tool != Tool::kWalk) draw_labels();
  if (ui_.tool != Tool::kWalk) draw_marks();
  if (scene().rooms.empty() && draft_.empty())
    view_.label(view_.camera.target, "No rooms here yet: draw one with Rectangle or Polygon", color::kDim);
  if (!carry_tool()) use_tool();
  if (ui_.tool != Tool::kWalk && shown_->request.is_editable()) draw_broken_promises();
  if (ui_.tool == Tool::kWalk) view_.hint("W A S D walk, Shift runs  ·  Drag, or the arrows, to look  ·  Escape ends");
  if (!view_.held()) gesture_ = Gesture::kNone;
  if (!shown_->request.type.empty()) return;
  draw_tools();
  draw_legend();
  draw_minimap();
}

void RoomView::use_tool() {
  if (ui_.tool == Tool::kSelect) select_tool();
  if (ui_.tool == Tool::kShape) shape_tool();
  if (ui_.tool == Tool::kRectangle) rectangle_tool();
  if (ui_.tool == Tool::kPolygon) polygon_tool();
  if (ui_.tool == Tool::kDoor || ui_.tool == Tool::kWindow) opening_tool();
  if (ui_.tool == Tool::kZone || ui_.tool == Tool::kKeepOut) area_tool();
}

void RoomView::show_instead(const std::map<std::size_t, FurnishedRoom>& rooms) {
  moved_scene_ = shown_->scene;
  would_break_.clear();
  for (const auto& [place, furnished] : rooms) {
    moved_scene_->rooms[place] = furnished;
    add_broken_promises(shown_->scene, furnished, would_break_);
  }
  renderer_.set_scene(*moved_scene_);
  view_.invalidate();
  redraw_in(0);
}

void RoomView::show_preview_again() {
  if (!moved_scene_) return;
  moved_scene_.reset();
  carried_to_.reset();
  renderer_.set_scene(shown_->scene);
  view_.invalidate();
  redraw_in(0);
}

void RoomView::follow_preview() {
  if (mesh_revision_ != session_.mesh_revision()) renderer_.forget_models();
  if (shown_ == session_.preview() && mesh_revision_ == session_.mesh_revision()) return;
  mesh_revision_ = session_.mesh_revision();
  queries_.reset();
  moved_scene_.reset();
  carried_to_.reset();
  if (gesture_ == Gesture::kMove || gesture_ == Gesture::kTurn) gesture_ = Gesture::kNone;
  shown_ = session_.preview();
  renderer_.set_scene(shown_->scene);
  view_.invalidate();
  const bool drawing = ui_.tool == Tool::kRectangle || ui_.tool == Tool::kPolygon;
  const bool other_rooms = std::exchange(framed_, name_of_view(*shown_)) != name_of_view(*shown_);
  // Samples stand in a row, which is best seen from the front.
  const bool samples = !shown_->request.type.empty();
  if (std::exchange(shows_samples_, samples) != samples && !ui_.from_above)
    view_.camera.yaw = samples ? 8 : Camera{}.yaw;
  if (other_rooms && !walker_ && !(drawing && !draft_.empty())) frame_rooms();
}

void RoomView::follow_camera_wishes() {
  Camera& camera = view_.camera;
  if (camera.orthographic != ui_.from_above) {
    camera = {camera.target, ui_.from_above ? 0 : Camera{}.yaw, ui_.from_above ? 90 : Camera{}.pitch, camera.distance};
    camera.orthographic = ui_.from_above;
  }
  if (ui_.wants_frame) frame_selection();
}

void RoomView::frame_rooms(const std::string& only) {
  std::vector<Vec3> points;
  for (const FurnishedRoom& furnished : scene().rooms) {
    const Room& room = furnished.room;
    if (!only.empty() && room.id != only) continue;
    for (const Vec2 corner : room.outline) {
      points.push_back(at_height(corner, room.floor_at(corner)));
      points.push_back(at_height(corner, room.floor_at(corner) + room.height));
    }
  }
  if (points.empty() && !only.empty()) return frame_rooms();
  if (points.empty()) points = {{-4, 0, -4}, {16, 0, 12}};
  // The line of help covers the bottom of a low view.
  view_.camera.frame(points, view_.size().aspect(), std::min(0.12 + em(3) / view_.extent().y, 0.4));
}

void RoomView::frame_selection() {
  std::vector<Vec3> points;
  for (const EntityRef ref : session_.selected_entities()) {
    const Entity& entity = scene().rooms[ref.room].entities[ref.entity];
    const Box& bounds = scene().part(entity.part).bounds;
    for (const Vec3 corner : entity.transform.corners(bounds)) points.push_back(corner);
    for (const double side : {-0.6, 0.6}) points.push_back(entity.transform.apply(bounds.centre()) + Vec3{0, side, 0});
  }
  if (!points.empty()) return view_.camera.frame(points, view_.size().aspect(), 0.45);
  const bool room_selected = session_.selection.section == Section::kRooms && !session_.selection.keys.empty();
  frame_rooms(room_selected ? session_.request.room : "");
}

RoomView::ViewState RoomView::view_state() const {
  const Selection& selection = session_.selection;
  const bool parts = selection.focus == Selection::Focus::kEntries && selection.section == Section::kParts;
  return {ui_.overlays,
          walker_ ? Walls::kFull : ui_.walls,
          ui_.preferences.quality,
          hidden_reasons_,
          ui_.overlays.rejected ? session_.request.room : "",
          parts && !walker_ ? selection.keys : Keys{},
          walker_ ? std::vector<EntityId>{} : selection.entities};
}

DrawOptions RoomView::draw_options(Quality quality) const {
  DrawOptions options{quality, painted_.walls};
  if (walker_) options.cull_from = view_.camera.eye();
  // A room that has been cleared would be too dark to dress.
  const auto is_lit = [&](const FurnishedRoom& furnished) {
    return std::ranges::any_of(furnished.entities,
                               [&](const Entity& own) { return scene().part(own.part).components.light.has_value(); });
  };
  options.work_light = painted_.overlays.work_light || std::ranges::none_of(shown_->scene.rooms, is_lit);
  options.overlay = overlay_of(*shown_, painted_.overlays, painted_.room, hidden_reasons_, painted_.parts);
  const std::set<std::string, std::less<>> parts(painted_.parts.begin(), painted_.parts.end());
  for (const FurnishedRoom& furnished : scene().rooms) {
    // A group shows by its members.
    std::vector<std::optional<Rgba>> tints(furnished.entities.size());
    for (std::size_t i = 0; i < tints.size(); ++i) {
      const Entity& entity = furnished.entities[i];
      if (entity.parent != kNoParent && scene().part(furnished.entities[entity.parent].part).group)
        tints[i] = tints[entity.parent];
      if (parts.contains(scene().part(entity.part).part_id())) tints[i] = rgba_of(color::kBlue, 95);
      if (find_item(painted_.entities, entity.id, &EntityId::entity) != nullptr) tints[i] = Rgba{255, 255, 255, 70};
      if (tints[i]) options.highlights.push_back({furnished.room.id, entity.id, *tints[i]});
    }
  }
  return options;
}

std::optional<EntityHit> RoomView::hit_at(const ViewRay& ray) const {
  const auto is_shown = [&](const FurnishedRoom& furnished, const Entity& entity) {
    return is_marker(scene().part(entity.part)) ? ui_.overlays.marks : renderer_.is_shown(furnished.room.id, entity.id);
  };
  const auto hit = entity_hit(ray, shown_->scene, session_.meshes, is_shown);
  return hit ? hit : near_hit(ray, shown_->scene, is_shown);
}

std::string RoomView::picture() {
  if (!shown_) throw InputError("The rooms have not been shown yet.");
  constexpr int kWidth = 1920;
  DrawOptions options = draw_options(Quality::kBest);
  options.highlights.clear();
  Canvas canvas;
  canvas.resize({kWidth, std::clamp(static_cast<int>(kWidth / view_.size().aspect()), 16, 2 * kWidth)});
  renderer_.draw(canvas, view_.camera, options);
  return encode_png(canvas.read());
}

}  // namespace furnish::editor
