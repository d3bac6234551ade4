// What floats over the preview: the tools, the legend of rejected poses, the minimap and the rooms' names.

#include <utility>

#include "geometry/convex_pieces.hpp"
#include "viewport/overlays.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {
namespace {

/// A window of its own, so that it takes the mouse from the picture.
void begin_floating(const char* id, ImVec2 at, ImVec2 size, ImU32 background) {
  ImGui::SetCursorScreenPos(at);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, background);
  ImGui::BeginChild(id, size, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleColor();
}

/// Fits a storey's plan into a box of the screen.
struct PlanFit {
  Vec2 middle;
  double scale = 1;
  ImVec2 centre;

  [[nodiscard]] ImVec2 to_screen(Vec2 p) const {
    return centre + ImVec2(static_cast<float>((p.x - middle.x) * scale), static_cast<float>((p.z - middle.z) * scale));
  }
  [[nodiscard]] Vec2 to_plan(ImVec2 p) const { return middle + Vec2{p.x - centre.x, p.y - centre.y} * (1 / scale); }
};

void draw_plan(const Room& room, const PlanFit& fit, ImU32 tint) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  // Smoothed edges would show the seams between the pieces.
  const ImDrawListFlags smooth = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const ConvexPiece& piece :
       is_convex(room.outline) ? std::vector<ConvexPiece>{{room.outline}} : convex_pieces(room.outline)) {
    for (const Vec2 corner : piece.ring) list.PathLineTo(fit.to_screen(corner));
    list.PathFillConvex(color::faded(tint, 70));
  }
  list.Flags = smooth;
  for (std::size_t i = 0; i < room.outline.size(); ++i) {
    list.AddLine(fit.to_screen(edge_of(room.outline, i).a), fit.to_screen(edge_of(room.outline, i).b), tint);
  }
}

}  // namespace

void RoomView::draw_tools() {
  constexpr std::array<std::pair<const char*, const char*>, 9> kTools{{
      {"Select", "Select, move and turn entities.  (V)"},
      {"Shape", "Drag the current room's corners, walls and doors.  (C)"},
      {"Rectangle", "Drag out a new room.  (B)"},
      {"Polygon", "Click the corners of a new room.  (N)"},
      {"Door", "Click a wall to add a door, or a door to set its kind and lock.  (D)"},
      {"Window", "Click a wall to add a window.  (Shift+D)"},
      {"Zone", "Draw a piece of a floor that asks for parts of its own.  (Z)"},
      {"Keep-out", "Draw an area where nothing may stand.  (X)"},
      {"Walk", "Walk through the rooms, as a player would.  (W)"},
  }};
  const float width = em(5), gap = em(0.15F), pitch = ImGui::GetFrameHeight() + gap;
  const std::size_t rows = std::clamp<std::size_t>(
      static_cast<std::size_t>(std::max(0.0F, view_.extent().y - em(2)) / pitch), 1, kTools.size());
  const std::size_t columns = (kTools.size() + rows - 1) / rows;
  begin_floating("tools", view_.corner() + ImVec2(em(0.5F), em(0.5F)),
                 {static_cast<float>(columns) * (width + gap), static_cast<float>(rows) * pitch}, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  for (std::size_t i = 0; i < kTools.size(); ++i) {
    const auto tool = static_cast<Tool>(i);
    if (i % columns > 0) ImGui::SameLine();
    if (toggle(kTools[i].first, on_if(ui_.tool == tool), kTools[i].second, width)) ui_.tool = tool;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void RoomView::draw_legend() {
  if (!ui_.overlays.rejected) return;
  std::map<RejectReason, std::size_t> counts;
  for (const RoomDetails& details : shown_->details) {
    for (std::size_t i = 0; details.id == session_.request.room && i < details.trace.rejected.size(); ++i) {
      const RejectedPose& pose = details.trace.rejected[i];
      if (painted_.parts.empty() || has_tag(painted_.parts, shown_->scene.part(pose.part).part_id()))
        ++counts[pose.reason];
    }
  }
  const float width = em(9.5F), row = em(1.25F);
  begin_floating("legend", view_.corner() + ImVec2(view_.extent().x - width - em(0.5F), em(0.5F)),
                 {width, row * static_cast<float>(counts.size() + 1) + em(0.2F)}, color::kVeil);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  text_row(counts.empty()           ? "Nothing rejected"
           : painted_.parts.empty() ? "Rejected poses"
                                    : "Rejected, of selected",
           false, color::kDim);
  for (const auto& [reason, count] : counts) {
    const bool hidden = hidden_reasons_.has(reason);
    if (text_row(std::string(name_of(reason)) + "  " + grouped(count), false,
                 color::faded(color_of(reason), hidden ? 80 : 255))) {
      hidden_reasons_.set(reason, !hidden);
    }
    tooltip("Click to hide or show these.");
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void RoomView::draw_minimap() {
  std::vector<const Room*> rooms;
  std::vector<Vec2> corners;
  for (const Room& room : shown_->compiled->layout.rooms) {
    if (room.level != session_.request.level) continue;
    rooms.push_back(&room);
    corners.insert(corners.end(), room.outline.begin(), room.outline.end());
  }
  if (!ui_.preferences.minimap || rooms.size() < 2) return;
  const Extent extent = extent_of(corners);
  const Vec2 span = extent.max - extent.min;
  const double scale =
      std::min({em(13), view_.extent().x * 0.17F, view_.extent().y * 0.28F}) / std::max(span.x, span.z);
  const ImVec2 size(static_cast<float>(span.x * scale) + em(), static_cast<float>(span.z * scale) + em());
  const ImVec2 at = view_.corner() + view_.extent() - size - ImVec2(em(0.5F), em(2));
  const PlanFit fit{extent.min + span * 0.5, scale, at + size * 0.5F};
  begin_floating("minimap", at, size, color::kVeil);
  ImGui::InvisibleButton("map", size);
  const Vec2 cursor = fit.to_plan(ImGui::GetMousePos());
  const Room* under = nullptr;
  for (const Room* room : rooms) {
    if (ImGui::IsItemHovered() && contains(room->outline, cursor)) under = room;
    draw_plan(*room, fit,
              room->id == session_.request.room ? color::kAccent
              : room == under                   ? color::kText
                                                : color::faded(color::kDim, 170));
    probe_point("minimap/" + room->id, fit.to_screen(centroid_of(room->outline)));
  }
  const bool many = session_.request.scope == PreviewScope::kStorey || session_.request.scope == PreviewScope::kDungeon;
  if (many) {
    const ImVec2 eye = fit.to_screen(plan_of(view_.camera.target));
    ImGui::GetWindowDrawList()->AddCircleFilled(eye, em(0.18F), color::kBlue);
  }
  if (under != nullptr) tooltip(under->id);
  if (under != nullptr && ImGui::IsItemActivated()) {
    session_.go_to_room(under->id);
    if (session_.selection.section == Section::kRooms) session_.select(Section::kRooms, {under->id});
    if (walker_) {
      stop_walking();
    } else if (many) {
      frame_rooms(under->id);
    }
  } else if (many && !walker_ && ImGui::IsItemActive() && (under == nullptr || ImGui::IsMouseDragging(0))) {
    view_.camera.target = at_height(cursor, view_.camera.target.y);
  }
  ImGui::EndChild();
}

void RoomView::draw_labels() {
  const bool seeds = shown_->request.scope == PreviewScope::kSeeds;
  for (std::size_t i = 0; i < shown_->details.size(); ++i) {
    const Room& room = shown_->scene.rooms[i].room;
    const Vec2 middle = centroid_of(room.outline);
    if (const auto at = view_.on_screen(at_height(middle, room.floor_at(middle)))) probe_point("floor/" + room.id, *at);
    if (!shown_->request.type.empty()) {
      view_.label({middle.x, room.floor, extent_of(room.outline).max.z + 0.8},
                  number_text(std::round(area_of(room.outline))) + " m²");
    } else if (seeds) {
      view_.label(at_height(middle, room.floor + room.height), "seed " + std::to_string(shown_->details[i].seed));
    } else if (room.id == session_.request.room && shown_->details.size() > 1 && ui_.tool != Tool::kShape) {
      for (std::size_t k = 0; k < room.outline.size(); ++k) {
        const Segment wall = edge_of(room.outline, k);
        view_.line(at_height(wall.a, room.floor_at(wall.a)), at_height(wall.b, room.floor_at(wall.b)),
                   color::faded(color::kAccent, 130));
      }
    }
  }
}

}  // namespace furnish::editor
