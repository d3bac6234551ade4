#include "app/editor.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "document/convert.hpp"
#include "formats/files.hpp"
#include "model/checksum.hpp"
#include "panels/actions.hpp"
#include "panels/inspector.hpp"
#include "panels/menus.hpp"
#include "panels/toolbar.hpp"

namespace furnish::editor {
namespace {

void pane(const char* id, ImVec2 at, ImVec2 size, bool padded, const std::function<void()>& content) {
  ImGui::SetCursorScreenPos(at);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::kPanel);
  const ImGuiWindowFlags flags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  const ImVec2 least{std::max(size.x, em(2)), std::max(size.y, em(2))};
  if (padded) {
    begin_pane(id, least, flags);
  } else {
    ImGui::BeginChild(id, least, 0, flags);
  }
  ImGui::PopStyleColor();
  content();
  ImGui::EndChild();
}

float gutter() { return std::round(em(0.3F)); }

float bar_height() { return ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y; }

}  // namespace

Editor::Editor(EditSession& session) : ui(session), session_(session) {
  ui.picture_of = [this](const std::string& name) { return thumbnails_.get(name); };
  ui.picture_with_figure = [this](const std::string& file, const Model& model) {
    return thumbnails_.with_figure(file, model);
  };
}

bool Editor::busy() const {
  return session_.busy() || thumbnails_.busy() || reports_.busy() || part_.busy() || type_page_.busy() ||
         ui.long_jobs.busy();
}

std::string Editor::window_title() const {
  const Snapshot& now = session_.document.now();
  return (session_.document.modified() ? "* " : "") + file_name(now.database) + ", " + file_name(now.layout) +
         " - Furnish";
}

void Editor::draw() {
  thumbnails_.begin_frame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("editor", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
  draw_menus(ui);
  draw_panes();
  draw_status();
  ui.dialogs.draw();
  ImGui::End();
  finish_frame();
}

void Editor::draw_panes() {
  Preferences& sizes = ui.preferences;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float top = ImGui::GetFrameHeight() + 1, height = screen.y - top - em(1.6F), gap = gutter();
  sizes.library = std::clamp(sizes.library, 13.0F, 40.0F);
  sizes.inspector = std::clamp(sizes.inspector, 17.0F, 50.0F);
  const float left = std::round(std::min(em(sizes.library), screen.x * 0.25F));
  const float right = std::round(std::min(em(sizes.inspector), screen.x * 0.33F));
  pane("library", {gap, top}, {left, height}, true, [&] { library_.draw(); });
  draw_centre({left + 2 * gap, top}, {screen.x - left - right - 4 * gap, height});
  pane("inspector", {screen.x - right - gap, top}, {right, height}, true, [&] { draw_inspector(ui); });
  splitter("library splitter", {left + gap, top}, {gap, height}, sizes.library, 1);
  splitter("inspector splitter", {screen.x - right - 2 * gap, top}, {gap, height}, sizes.inspector, -1);
}

void Editor::draw_centre(ImVec2 at, ImVec2 size) {
  const float gap = gutter(), bottom = at.y + size.y;
  float& reports = ui.preferences.reports;
  reports = std::clamp(reports, bar_height() / em(), std::max(3.0F, size.y * 0.7F / em()));
  const auto bar = [&](const char* id, float height, const std::function<void()>& content) {
    pane(id, at, {size.x, height}, true, content);
    at.y += height + gap;
  };
  bar("toolbar", toolbar_height_ + 2 * ImGui::GetStyle().WindowPadding.y, [&] {
    const float height = draw_toolbar(ui);
    if (std::exchange(toolbar_height_, height) != height) redraw_in(0);
  });
  if (!session_.document.conflicts().empty()) bar("conflict", bar_height(), [&] { draw_conflict(); });
  if (ui.view_layout == ViewLayout::kType || ui.view_layout == ViewLayout::kModels)
    return draw_page(at, {size.x, bottom - at.y});
  const float split = bottom - std::round(em(reports));
  const bool both = ui.view_layout == ViewLayout::kBoth, stacked = both && size.x < 1.25F * (split - at.y);
  ImVec2 view(size.x, split - gap - at.y);
  if (both) (stacked ? view.y : view.x) = std::round(((stacked ? view.y : view.x) - gap) / 2);
  if (ui.view_layout != ViewLayout::kPart) pane("rooms", at, view, false, [&] { rooms_.draw(); });
  const ImVec2 second = !both ? at : at + (stacked ? ImVec2(0, view.y + gap) : ImVec2(view.x + gap, 0));
  if (ui.view_layout != ViewLayout::kRooms) pane("part", second, view, false, [&] { part_.draw(); });
  ui.wants_frame = false;
  pane("reports", {at.x, split}, {size.x, bottom - split}, true, [&] { reports_.draw(); });
  splitter("reports splitter", {at.x, split - gap}, {size.x, gap}, reports, -1);
}

void Editor::draw_page(ImVec2 at, ImVec2 size) {
  const float gap = gutter();
  page_height_ =
      std::clamp(page_height_ > 0 ? page_height_ : size.y * 0.6F / em(), 4.0F, std::max(4.0F, size.y / em() - 6));
  const float split = at.y + size.y - std::round(em(page_height_));
  pane("rooms", at, {size.x, split - gap - at.y}, false, [&] { rooms_.draw(); });
  ui.wants_frame = false;
  pane("page", {at.x, split}, {size.x, at.y + size.y - split}, true,
       [&] { ui.view_layout == ViewLayout::kType ? type_page_.draw() : review_.draw(); });
  splitter("page splitter", {at.x, split - gap}, {size.x, gap}, page_height_, -1);
}

void Editor::follow_dragged_part() {
  if (key_pressed(GLFW_KEY_ESCAPE) && !ui.dragged_part.empty()) clear_active_item();
  if (active_item() == 0) ui.dragged_part.clear();
  if (ui.dragged_part.empty()) return;
  frame_notes().fonts.need(ui.dragged_part);
  ImGui::GetForegroundDrawList()->AddText(ImGui::GetMousePos() + ImVec2(em(), em()), color::kAccent,
                                          ui.dragged_part.c_str());
}

void Editor::draw_conflict() {
  const NameScope scope("conflict");
  const auto [path, disk] = *session_.document.conflicts().begin();
  if (button("Reload", "Takes the file's version. Undo brings yours back.", disk.value.present()))
    session_.document.resolve(path, true);
  ImGui::SameLine();
  if (button("Keep mine", "Saving will then overwrite the file.")) session_.document.resolve(path, false);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(file_name(path) + (!disk.text             ? " is gone from the disk."
                          : disk.value.present() ? " changed on disk, and has edits here."
                                                 : " changed on disk, and cannot be read."),
       color::kAccent);
}

void Editor::draw_status() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float y = screen.y - em(1.3F);
  std::string facts;
  if (const auto& preview = session_.preview()) {
    std::size_t entities = 0;
    for (const FurnishedRoom& furnished : preview->scene.rooms) entities += furnished.entities.size();
    facts = counted(preview->scene.rooms.size(), "room") + "  ·  " + counted(entities, "entity") + "  ·  " +
            number_text(rounded(preview->milliseconds, 1)) + " ms  ·  " + hex_text(preview->scene.checksum);
  }
  const float width = text_width(facts);
  draw_text({screen.x - width - em(0.7F), y}, width + 1, facts, color::kDim);
  const std::size_t unsaved = session_.document.unsaved_paths().size();
  const std::string state = unsaved == 0 ? "No unsaved changes" : counted(unsaved, "file") + " unsaved";
  draw_text({em(0.7F), y}, em(11), state, unsaved == 0 ? color::kDim : color::kAccent);
  draw_text({em(11), y}, screen.x - width - em(13), session_.notice.text,
            session_.notice.failure ? color::kRed : color::kText);
}

void Editor::finish_frame() {
  // A drag, or the typing in one box, lasts as long as ImGui holds that item.
  const ImGuiID active = active_item();
  if (active == 0 || (last_active_ != 0 && active != last_active_)) session_.document.end_drag();
  last_active_ = active;
  follow_dragged_part();
  if (ui.view_layout == ViewLayout::kType && session_.entries(Section::kRoomTypes).find(ui.page_type) == nullptr) {
    const Tags own = session_.tags_of_room(session_.request.room);
    ui.page_type = own.empty() ? "" : own.front();
  }
  session_.request.type = ui.view_layout == ViewLayout::kType ? ui.page_type : "";
  session_.request.ground = ui.overlays.walkable;
  session_.regenerate_while_dragging = ui.preferences.live_drags;
  thumbnails_.end_frame();
  renderer_.take_warnings();  // the checks report these, with the part that they belong to
  if (ui.wants_picture.empty()) return;
  const std::string path = std::exchange(ui.wants_picture, {});
  try {
    write_file(path, rooms_.picture());
    session_.notice = {"Wrote " + file_name(path) + "."};
  } catch (const std::runtime_error& error) {
    ui.dialogs.tell("Could not export", error.what());
  }
}

}  // namespace furnish::editor
