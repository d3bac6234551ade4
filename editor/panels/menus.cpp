#include "panels/menus.hpp"

#include <GLFW/glfw3.h>

#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

constexpr int kCtrl = GLFW_MOD_CONTROL, kShift = GLFW_MOD_SHIFT;

struct Shortcut {
  int key = 0, mods = 0;
};

std::string shortcut_text(Shortcut shortcut) {
  static const std::map<int, std::string> names{{0, ""},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_F1, "F1"},
                                                {GLFW_KEY_F2, "F2"},
                                                {GLFW_KEY_F5, "F5"},
                                                {GLFW_KEY_F6, "F6"},
                                                {GLFW_KEY_F7, "F7"},
                                                {GLFW_KEY_PAGE_UP, "Page Up"},
                                                {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                {GLFW_KEY_LEFT, "Left"},
                                                {GLFW_KEY_RIGHT, "Right"}};
  return std::string((shortcut.mods & kCtrl) != 0 ? "Ctrl+" : "") + ((shortcut.mods & kShift) != 0 ? "Shift+" : "") +
         (names.contains(shortcut.key) ? names.at(shortcut.key) : std::string(1, static_cast<char>(shortcut.key)));
}

/// Each menu is described by a function that is run twice a frame: to draw its items, and to look for their keys.
class MenuPass {
 public:
  MenuPass(const Desk& desk, bool drawing) : desk_(desk), drawing_(drawing) {}

  bool item(const std::string& label, Shortcut shortcut = {}, bool enabled = true, bool checked = false) const {
    if (!drawing_) return enabled && pressed(shortcut);
    frame_notes().fonts.need(label);
    const bool clicked = ImGui::MenuItem(label.c_str(), shortcut_text(shortcut).c_str(), checked, enabled);
    probe_item(label);
    return clicked;
  }
  void flag(const std::string& label, bool& value, Shortcut shortcut = {}) const {
    if (item(label, shortcut, true, value)) value = !value;
  }
  template <class Choice>
  void option(const std::string& label, Choice& value, std::type_identity_t<Choice> own, Shortcut shortcut = {}) const {
    if (item(label, shortcut, true, value == own)) value = own;
  }
  void line() const {
    if (drawing_) ImGui::Separator();
  }
  void menu(const char* label, const std::function<void()>& items) const {
    if (!drawing_) return items();
    const bool open = ImGui::BeginMenu(label);
    if (!open) return probe_item(label);
    items();
    ImGui::EndMenu();
  }
  [[nodiscard]] bool pressed(Shortcut shortcut) const {
    const ImGuiIO& io = ImGui::GetIO();
    const int mods = (io.KeyCtrl || io.KeySuper ? kCtrl : 0) | (io.KeyShift ? kShift : 0);
    if (drawing_ || shortcut.key == 0 || mods != shortcut.mods || any_popup_open() || desk_.dialogs.open())
      return false;
    // While typing, dragging or walking, the keys mean other things; saving and quitting always work.
    const bool always = (mods & kCtrl) != 0 && (shortcut.key == 'S' || shortcut.key == 'Q') && !ImGui::IsAnyMouseDown();
    const bool taken =
        io.WantTextInput || ImGui::IsAnyItemActive() || (desk_.tool == Tool::kWalk && (mods & kCtrl) == 0);
    return (always || !taken) && key_pressed(shortcut.key);
  }

 private:
  const Desk& desk_;
  bool drawing_;
};

void file_menu(Desk& desk, const MenuPass& pass) {
  if (pass.item("New database…", {'N', kCtrl})) new_database(desk);
  if (pass.item("Open database…", {'O', kCtrl})) open_database(desk);
  pass.menu("Open recent", [&] {
    for (const auto& [database, layout] : decltype(desk.preferences.recent)(desk.preferences.recent)) {
      if (pass.item(database)) open_files(desk, database, layout);
    }
    if (desk.preferences.recent.empty()) pass.item("Nothing yet", {}, false);
  });
  pass.line();
  if (pass.item("New layout…", {'N', kCtrl | kShift})) new_layout(desk);
  if (pass.item("Open layout or map…", {'O', kCtrl | kShift})) open_layout(desk);
  pass.line();
  if (pass.item("Save", {'S', kCtrl})) save(desk);
  if (pass.item("Save database as…", {'S', kCtrl | kShift})) save_database_as(desk);
  if (pass.item("Save layout as…")) save_layout_as(desk);
  pass.line();
  if (pass.item("Add models…", {'M', kCtrl})) browse_for_models(desk);
  if (pass.item("Import a folder…", {'I', kCtrl})) browse_for_folder(desk);
  if (pass.item("Measure all meshes", {'B', kCtrl})) measure(desk, true);
  pass.menu("Export", [&] {
    if (pass.item("Scene (JSON)…", {'E', kCtrl})) export_as(desk, ExportKind::kJson);
    if (pass.item("Model (glTF)…")) export_as(desk, ExportKind::kGltf);
    if (pass.item("Plan (SVG)…")) export_as(desk, ExportKind::kSvg);
    if (pass.item("Picture (PNG)…")) export_as(desk, ExportKind::kPng);
  });
  pass.line();
  if (pass.item("Quit", {'Q', kCtrl})) quit(desk);
}

void edit_menu(Desk& desk, const MenuPass& pass) {
  Document& document = desk.bench.document;
  const std::string undo = document.undo_label(), redo = document.redo_label();
  if (pass.item(undo.empty() ? "Undo" : "Undo: " + undo, {'Z', kCtrl}, !undo.empty())) {
    document.undo();
    desk.bench.notice = {"Undone: " + undo};
  }
  if (pass.item(redo.empty() ? "Redo" : "Redo: " + redo, {'Z', kCtrl | kShift}, !redo.empty()) ||
      (!redo.empty() && pass.pressed({'Y', kCtrl}))) {
    document.redo();
    desk.bench.notice = {"Redone: " + redo};
  }
  pass.line();
  const Selection& selection = desk.bench.selection;
  const bool entries = !selection.keys.empty() && selection.focus == Selection::Focus::kEntries;
  if (pass.item("Search", {'F', kCtrl})) desk.wants_search = true;
  if (pass.item("Duplicate", {'D', kCtrl}, entries)) duplicate_selected(desk);
  if (pass.item("Rename…", {GLFW_KEY_F2}, entries && selection.keys.size() == 1)) rename_selected(desk);
  if (pass.item("Delete", {GLFW_KEY_DELETE}, entries || can_pin(desk))) delete_selected(desk);
  pass.line();
  if (pass.item("Add a location", {'L'}, entries && selection.section == Section::kParts)) {
    desk.wants_location = true;
    if (desk.showing == Showing::kRooms) desk.showing = Showing::kPart;
  }
  if (pass.item("Pin", {'P'}, can_pin(desk))) pin_selected(desk, "Pin");
  if (pass.item("Unpin", {'P', kShift}, can_pin(desk))) unpin_selected(desk);
  if (pass.item("Turn left", {'T'}, can_pin(desk))) turn_selected(desk, 90);
  if (pass.item("Turn right", {'T', kShift}, can_pin(desk))) turn_selected(desk, -90);
  pass.line();
  pass.flag("Regenerate during drags", desk.preferences.live_drags);
}

void rooms_menu(Desk& desk, const MenuPass& pass) {
  PreviewRequest& request = desk.bench.request;
  pass.option("One room", request.scope, PreviewScope::kRoom, {'1'});
  pass.option("Storey", request.scope, PreviewScope::kStorey, {'2'});
  pass.option("Whole dungeon", request.scope, PreviewScope::kDungeon, {'3'});
  pass.option("Grid of seeds", request.scope, PreviewScope::kSeeds, {'4'});
  pass.line();
  if (pass.item("Next seed", {GLFW_KEY_RIGHT})) ++request.seed;
  if (pass.item("Previous seed", {GLFW_KEY_LEFT}, request.seed > 0)) --request.seed;
  if (pass.item("Next room", {GLFW_KEY_PAGE_DOWN})) step_room(desk, 1);
  if (pass.item("Previous room", {GLFW_KEY_PAGE_UP})) step_room(desk, -1);
  if (pass.item("Re-roll this room", {'R'})) reroll_room(desk);
  pass.line();
  const Tool before = desk.tool;
  pass.option("Select and move", desk.tool, Tool::kSelect, {'V'});
  pass.option("Reshape the room", desk.tool, Tool::kShape, {'C'});
  pass.option("Draw a rectangular room", desk.tool, Tool::kRectangle, {'B'});
  pass.option("Draw a polygonal room", desk.tool, Tool::kPolygon, {'N'});
  pass.option("Add doors", desk.tool, Tool::kDoor, {'D'});
  pass.option("Add windows", desk.tool, Tool::kWindow, {'D', kShift});
  pass.option("Walk", desk.tool, Tool::kWalk, {'W'});
  if (desk.tool != before && desk.showing == Showing::kPart) desk.showing = Showing::kRooms;
}

void view_menu(Desk& desk, const MenuPass& pass) {
  pass.option("Rooms", desk.showing, Showing::kRooms, {GLFW_KEY_F5});
  pass.option("Part", desk.showing, Showing::kPart, {GLFW_KEY_F6});
  pass.option("Both", desk.showing, Showing::kBoth, {GLFW_KEY_F7});
  pass.line();
  if (pass.item("Frame the selection", {'F'})) desk.wants_frame = true;
  pass.flag("From above", desk.from_above, {'0'});
  pass.flag("Minimap", desk.preferences.minimap, {'M'});
  pass.menu("Walls", [&] {
    pass.option("Cut away", desk.walls, Walls::kCutAway);
    pass.option("Low", desk.walls, Walls::kLow);
    pass.option("Full", desk.walls, Walls::kFull);
  });
  pass.menu("Quality", [&] {
    pass.option("Automatic", desk.preferences.quality, std::nullopt);
    pass.option("Fast", desk.preferences.quality, Quality::kFast);
    pass.option("Good", desk.preferences.quality, Quality::kGood);
    pass.option("Best", desk.preferences.quality, Quality::kBest);
  });
  pass.line();
  pass.flag("Boxes", desk.overlays.boxes, {'5'});
  pass.flag("Door zones", desk.overlays.door_zones, {'6'});
  pass.flag("Walkable ground", desk.overlays.walkable, {'7'});
  pass.flag("Rejected poses", desk.overlays.rejected, {'8'});
  pass.line();
  float& zoom = desk.preferences.zoom;
  if (pass.item("Larger text", {'=', kCtrl}, zoom < 3)) zoom += 0.125F;
  if (pass.item("Smaller text", {'-', kCtrl}, zoom > 0.7F)) zoom -= 0.125F;
}

void show_controls(Desk& desk) {
  desk.dialogs.show("Mouse and keys", 34, [] {
    for (const auto& [gesture, effect] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Right drag, or Alt and drag", "Orbit"},
             {"Middle drag, or Shift and right drag", "Pan, keeping the ground under the cursor"},
             {"Wheel", "Zoom toward the cursor"},
             {"Click, or drag a box", "Select entities; Shift or Ctrl adds"},
             {"Drag what is selected", "Move and pin it; its ring turns it"},
             {"Shift while dragging", "Do not snap"},
             {"Escape", "Cancel the drag, or leave the tool"},
             {"Drag a number, or click it", "Slide it, or type it"},
             {"Up, Down, Ctrl+A", "Select in the list"},
             {"Drop on the window", "Models, a folder, a database or a layout"}}) {
      text(gesture);
      ImGui::SameLine(em(15.5F));
      text(effect, color::kDim);
    }
    wrapped("The menus show every other key.");
    return dialog_buttons({"Close"}) == 0;
  });
}

}  // namespace

void draw_menus(Desk& desk) {
  const NameScope scope("menu");
  for (const bool drawing : {false, true}) {
    if (drawing && !ImGui::BeginMenuBar()) return;
    const MenuPass pass(desk, drawing);
    pass.menu("File", [&] { file_menu(desk, pass); });
    pass.menu("Edit", [&] { edit_menu(desk, pass); });
    pass.menu("Preview", [&] { rooms_menu(desk, pass); });
    pass.menu("View", [&] { view_menu(desk, pass); });
    pass.menu("Help", [&] {
      if (pass.item("Mouse and keys", {GLFW_KEY_F1})) show_controls(desk);
    });
    if (drawing) ImGui::EndMenuBar();
  }
}

}  // namespace furnish::editor
