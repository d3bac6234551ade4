#include "panels/menus.hpp"

#include <GLFW/glfw3.h>

#include "document/layout_edits.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

constexpr int kCtrl = GLFW_MOD_CONTROL, kShift = GLFW_MOD_SHIFT;

struct Shortcut {
  int key = 0, mods = 0;
  bool repeats = false;
};

std::string shortcut_text(Shortcut shortcut) {
  static const std::map<int, std::string> names{{0, ""},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_F1, "F1"},
                                                {GLFW_KEY_F2, "F2"},
                                                {GLFW_KEY_F5, "F5"},
                                                {GLFW_KEY_F6, "F6"},
                                                {GLFW_KEY_F7, "F7"},
                                                {GLFW_KEY_F8, "F8"},
                                                {GLFW_KEY_F9, "F9"},
                                                {GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_DOWN, "Down"},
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
  MenuPass(const UiState& ui, bool drawing) : ui_(ui), drawing_(drawing) {}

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
    if (drawing_ || shortcut.key == 0 || mods != shortcut.mods || any_popup_open() || ui_.dialogs.open()) return false;
    // While typing, dragging or walking, the keys mean other things; saving and quitting always work.
    const bool always = (mods & kCtrl) != 0 && (shortcut.key == 'S' || shortcut.key == 'Q') && !ImGui::IsAnyMouseDown();
    const bool taken = is_typing() || ImGui::IsAnyItemActive() || (ui_.tool == Tool::kWalk && (mods & kCtrl) == 0);
    return (always || !taken) && key_pressed(shortcut.key, shortcut.repeats);
  }

 private:
  const UiState& ui_;
  bool drawing_;
};

void file_menu(UiState& ui, const MenuPass& pass) {
  if (pass.item("New database…", {'N', kCtrl})) new_database(ui);
  if (pass.item("Open database…", {'O', kCtrl})) open_database(ui);
  pass.menu("Open recent", [&] {
    for (const auto& [database, layout] : decltype(ui.preferences.recent)(ui.preferences.recent)) {
      if (pass.item(database)) open_files(ui, database, layout);
    }
    if (ui.preferences.recent.empty()) pass.item("Nothing yet", {}, false);
  });
  pass.line();
  if (pass.item("New layout…", {'N', kCtrl | kShift})) new_layout(ui);
  if (pass.item("Open layout or map…", {'O', kCtrl | kShift})) open_layout(ui);
  pass.line();
  if (pass.item("Save", {'S', kCtrl})) save(ui);
  if (pass.item("Save database as…", {'S', kCtrl | kShift})) save_database_as(ui);
  if (pass.item("Save layout as…")) save_layout_as(ui);
  pass.line();
  if (pass.item("Add models…", {'M', kCtrl})) browse_for_models(ui);
  if (pass.item("Import a folder…", {'I', kCtrl})) browse_for_folder(ui);
  if (pass.item("Measure all meshes", {'B', kCtrl})) measure(ui, true);
  pass.menu("Export", [&] {
    if (pass.item("Scene (JSON)…", {'E', kCtrl})) export_scene(ui);
    for (const Exporter& exporter : exporters()) {
      if (pass.item(std::string(exporter.name) + "…")) export_rooms(ui, exporter);
    }
    if (pass.item("Picture (PNG)…")) export_picture(ui);
  });
  pass.line();
  if (pass.item("Quit", {'Q', kCtrl})) quit(ui);
}

void edit_menu(UiState& ui, const MenuPass& pass) {
  Document& document = ui.session.document;
  const std::string undo = document.undo_label(), redo = document.redo_label();
  if (pass.item(undo.empty() ? "Undo" : "Undo: " + undo, {'Z', kCtrl}, !undo.empty())) {
    document.undo();
    ui.session.notice = {"Undone: " + undo};
  }
  if (pass.item(redo.empty() ? "Redo" : "Redo: " + redo, {'Z', kCtrl | kShift}, !redo.empty()) ||
      (!redo.empty() && pass.pressed({'Y', kCtrl}))) {
    document.redo();
    ui.session.notice = {"Redone: " + redo};
  }
  pass.line();
  const Selection& selection = ui.session.selection;
  const bool entries = !selection.keys.empty() && selection.focus == Selection::Focus::kEntries;
  if (pass.item("Search", {'F', kCtrl})) ui.wants_search = true;
  if (pass.item("Copy", {'C', kCtrl}, has_entities(ui))) copy_entities(ui);
  if (pass.item("Cut", {'X', kCtrl}, has_entities(ui))) {
    copy_entities(ui);
    delete_entities(ui);
  }
  if (pass.item("Paste", {'V', kCtrl}, ui.clipboard && ui.session.request.is_editable())) {
    ui.is_pasting = true;
    ui.tool = Tool::kSelect;
  }
  if (pass.item("Duplicate", {'D', kCtrl}, entries || has_entities(ui))) duplicate_selected(ui);
  if (pass.item("Rename…", {GLFW_KEY_F2}, entries && selection.keys.size() == 1)) rename_selected(ui);
  if (pass.item("Delete", {GLFW_KEY_DELETE}, entries || has_entities(ui))) delete_selected(ui);
  pass.line();
  if (pass.item("Add a location", {'L'}, entries && selection.section == Section::kParts)) {
    ui.wants_location = true;
    if (ui.view_layout == ViewLayout::kRooms) ui.view_layout = ViewLayout::kPart;
  }
  const bool parts = entries && selection.section == Section::kParts;
  if (pass.item("Split into its variants", {}, parts && selection.keys.size() == 1)) split_selected(ui);
  if (pass.item("Merge as variants", {}, parts && selection.keys.size() > 1)) merge_selected(ui);
  pass.line();
  pass.flag("Regenerate during drags", ui.preferences.live_drags);
}

void nudge_menu(UiState& ui, const MenuPass& pass) {
  constexpr double kStep = 0.05, kFineStep = 0.01;
  for (const auto& [label, key, way] :
       {std::tuple{"Left", GLFW_KEY_LEFT, Vec3{-1, 0, 0}}, std::tuple{"Right", GLFW_KEY_RIGHT, Vec3{1, 0, 0}},
        std::tuple{"Away", GLFW_KEY_UP, Vec3{0, 0, 1}}, std::tuple{"Nearer", GLFW_KEY_DOWN, Vec3{0, 0, -1}},
        std::tuple{"Higher", GLFW_KEY_PAGE_UP, Vec3{0, 1, 0}},
        std::tuple{"Lower", GLFW_KEY_PAGE_DOWN, Vec3{0, -1, 0}}}) {
    if (pass.item(label, {key, 0, true}, has_entities(ui))) nudge_entities(ui, way * kStep);
    if (has_entities(ui) && pass.pressed({key, kShift, true})) nudge_entities(ui, way * kFineStep);
  }
}

void dress_menu(UiState& ui, const MenuPass& pass) {
  const bool any = has_entities(ui) && !ui.is_pasting, editable = ui.session.request.is_editable();
  if (pass.item("Make a group…", {'G', kCtrl}, any)) make_group_of_selection(ui);
  if (pass.item("Re-roll the selection", {'R'}, any)) reroll_entities(ui);
  pass.menu("Nudge", [&] { nudge_menu(ui, pass); });
  if (pass.item("Turn left", {'T'}, any)) turn_entities(ui, 90);
  if (pass.item("Turn right", {'T', kShift}, any)) turn_entities(ui, -90);
  if (pass.item("Turn a little left", {',', 0, true}, any)) turn_entities(ui, 5);
  if (pass.item("Turn a little right", {'.', 0, true}, any)) turn_entities(ui, -5);
  if (pass.item("Knock over, or stand up", {'K'}, any)) topple_entities(ui);
  if (pass.item("Pin", {'P'}, any)) keep_entities(ui, true);
  if (pass.item("Unpin", {'P', kShift}, any)) keep_entities(ui, false);
  pass.line();
  if (pass.item("Select all in the room", {'A', kCtrl | kShift}, editable)) select_whole_room(ui);
  if (pass.item(is_room_frozen(ui) ? "Thaw the room" : "Freeze the room", {'F', kShift}, editable))
    freeze_or_thaw_room(ui);
  if (pass.item("Fill the gaps", {'G'}, editable)) fill_room_gaps(ui);
  if (pass.item("Clear the room", {}, editable)) clear_room(ui);
}

void rooms_menu(UiState& ui, const MenuPass& pass) {
  PreviewRequest& request = ui.session.request;
  pass.option("One room", request.scope, PreviewScope::kRoom, {'1'});
  pass.option("Storey", request.scope, PreviewScope::kStorey, {'2'});
  pass.option("Whole dungeon", request.scope, PreviewScope::kDungeon, {'3'});
  pass.option("Grid of seeds", request.scope, PreviewScope::kSeeds, {'4'});
  pass.line();
  // While entities are selected, these keys work on them.
  const auto free = [&](int key) { return Shortcut{has_entities(ui) ? 0 : key}; };
  const std::uint64_t seed = seed_of(ui.session.document.now());
  if (pass.item("Next seed", free(GLFW_KEY_RIGHT))) change_seed(ui, seed + 1);
  if (pass.item("Previous seed", free(GLFW_KEY_LEFT), seed > 0)) change_seed(ui, seed - 1);
  if (pass.item("Next room", free(GLFW_KEY_PAGE_DOWN))) step_room(ui, 1);
  if (pass.item("Previous room", free(GLFW_KEY_PAGE_UP))) step_room(ui, -1);
  if (pass.item("Re-roll this room", free('R'))) reroll_room(ui);
  pass.line();
  const Tool before = ui.tool;
  pass.option("Select and move", ui.tool, Tool::kSelect, {'V'});
  pass.option("Reshape the room", ui.tool, Tool::kShape, {'C'});
  pass.option("Draw a rectangular room", ui.tool, Tool::kRectangle, {'B'});
  pass.option("Draw a polygonal room", ui.tool, Tool::kPolygon, {'N'});
  pass.option("Add doors", ui.tool, Tool::kDoor, {'D'});
  pass.option("Add windows", ui.tool, Tool::kWindow, {'D', kShift});
  pass.option("Draw zones", ui.tool, Tool::kZone, {'Z'});
  pass.option("Draw keep-out areas", ui.tool, Tool::kKeepOut, {'X'});
  pass.option("Walk", ui.tool, Tool::kWalk, {'W'});
  if (ui.tool != before && ui.view_layout != ViewLayout::kBoth) ui.view_layout = ViewLayout::kRooms;
}

void view_menu(UiState& ui, const MenuPass& pass) {
  pass.option("Rooms", ui.view_layout, ViewLayout::kRooms, {GLFW_KEY_F5});
  pass.option("Part", ui.view_layout, ViewLayout::kPart, {GLFW_KEY_F6});
  pass.option("Both", ui.view_layout, ViewLayout::kBoth, {GLFW_KEY_F7});
  pass.option("Room type", ui.view_layout, ViewLayout::kType, {GLFW_KEY_F8});
  pass.option("Review the models", ui.view_layout, ViewLayout::kModels, {GLFW_KEY_F9});
  pass.line();
  if (pass.item("Frame the selection", {'F'})) ui.wants_frame = true;
  pass.flag("From above", ui.from_above, {'0'});
  pass.flag("Minimap", ui.preferences.minimap, {'M'});
  pass.flag("The database's shell", ui.session.request.shell);
  pass.flag("Work light", ui.overlays.work_light);
  pass.menu("Walls", [&] {
    pass.option("Cut away", ui.walls, Walls::kCutAway);
    pass.option("Low", ui.walls, Walls::kLow);
    pass.option("Full", ui.walls, Walls::kFull);
  });
  pass.menu("Quality", [&] {
    pass.option("Automatic", ui.preferences.quality, std::nullopt);
    pass.option("Fast", ui.preferences.quality, Quality::kFast);
    pass.option("Good", ui.preferences.quality, Quality::kGood);
    pass.option("Best", ui.preferences.quality, Quality::kBest);
  });
  pass.line();
  pass.flag("Boxes", ui.overlays.boxes, {'5'});
  pass.flag("Door zones", ui.overlays.door_zones, {'6'});
  pass.flag("Walkable ground", ui.overlays.walkable, {'7'});
  pass.flag("Rejected poses", ui.overlays.rejected, {'8'});
  pass.flag("Zones and keep-out areas", ui.overlays.zones, {'9'});
  pass.flag("Markers, keys and locks", ui.overlays.marks);
  pass.line();
  float& zoom = ui.preferences.zoom;
  if (pass.item("Larger text", {'=', kCtrl}, zoom < 3)) zoom += 0.125F;
  if (pass.item("Smaller text", {'-', kCtrl}, zoom > 0.7F)) zoom -= 0.125F;
}

void show_controls(UiState& ui) {
  ui.dialogs.show("Mouse and keys", 34, [] {
    for (const auto& [gesture, effect] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Right drag, or Alt and drag", "Orbit"},
             {"Middle drag, or Shift and right drag", "Pan, keeping the ground under the cursor"},
             {"Wheel", "Zoom toward the cursor"},
             {"Click, or drag a box", "Select entities; Shift or Ctrl adds"},
             {"Drag what is selected", "Move it; its ring turns it"},
             {"Drag from the library", "Put a part or a group in a room"},
             {"Arrows, Page Up and Down", "Nudge the selection 5 cm; with Shift, 1 cm"},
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

void draw_menus(UiState& ui) {
  const NameScope scope("menu");
  for (const bool drawing : {false, true}) {
    if (drawing && !ImGui::BeginMenuBar()) return;
    const MenuPass pass(ui, drawing);
    pass.menu("File", [&] { file_menu(ui, pass); });
    pass.menu("Edit", [&] { edit_menu(ui, pass); });
    pass.menu("Dress", [&] { dress_menu(ui, pass); });
    pass.menu("Preview", [&] { rooms_menu(ui, pass); });
    pass.menu("View", [&] { view_menu(ui, pass); });
    pass.menu("Help", [&] {
      if (pass.item("Mouse and keys", {GLFW_KEY_F1})) show_controls(ui);
    });
    if (drawing) ImGui::EndMenuBar();
  }
}

}  // namespace furnish::editor
