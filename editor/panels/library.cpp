#include "panels/library.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "document/convert.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

void draw_outline(const Polygon& outline, ImVec2 at, float size, ImU32 tint) {
  if (outline.size() < 3) return;
  const Extent extent = extent_of(outline);
  const Vec2 span = extent.max - extent.min;
  const double scale = size * 0.76 / std::max({span.x, span.z, 0.01});
  const auto place = [&](Vec2 point) {
    const Vec2 off = (point - extent.min - span * 0.5) * scale;
    return at + ImVec2(size / 2 + static_cast<float>(off.x), size / 2 + static_cast<float>(off.z));
  };
  for (std::size_t i = 0; i < outline.size(); ++i) {
    ImGui::GetWindowDrawList()->AddLine(place(edge_of(outline, i).a), place(edge_of(outline, i).b), tint, em(0.09F));
  }
}

}  // namespace

void LibraryPanel::draw() {
  const NameScope scope("library");
  Section section = session_.selection.section;
  if (segments({"Parts", "Plants", "Types", "Rooms", "Shell"}, section, ImGui::GetContentRegionAvail().x)) {
    session_.select(section, section == Section::kRooms ? Keys{session_.request.room} : Keys{});
    filter_ = {};
    if (section == Section::kRooms && ui_.view_layout != ViewLayout::kBoth) ui_.view_layout = ViewLayout::kRooms;
  }
  draw_filter();
  refresh();
  // Each list keeps its own scroll.
  ImGui::BeginChild(noun_of(section).c_str(),
                    {0, -ImGui::GetFrameHeightWithSpacing() - ImGui::GetTextLineHeightWithSpacing()});
  draw_rows();
  ImGui::EndChild();
  probe_item("rows");
  draw_buttons();
}

void LibraryPanel::refresh() {
  filter_.file = session_.selection.section == Section::kRooms ? "" : ui_.file_filter;
  const std::tuple now{session_.entries_revision(), session_.selection.section, filter_};
  if (now == rows_are_for_) return;
  rows_are_for_ = now;
  rows_ = filtered(session_.entries(session_.selection.section), filter_);
}

void LibraryPanel::draw_filter() {
  if (std::exchange(ui_.wants_search, false)) focus_next_box();
  text_box("search", filter_.words, "Search  (Ctrl+F)", -1, ImGuiInputTextFlags_AutoSelectAll);
  draw_tag_filter();
}

void LibraryPanel::draw_tag_filter() {
  const float left = ImGui::GetCursorScreenPos().x, right = left + ImGui::GetContentRegionAvail().x;
  if (chip("+ tag filter", ToggleState::kOff)) ImGui::OpenPopup("tag");
  for (const std::string& tag : Tags(filter_.tags)) {
    flow(tag, left, right, true);
    if (chip(tag, ToggleState::kOn, true)) std::erase(filter_.tags, tag);
  }
  const Snapshot& now = session_.document.now();
  if (now.files.size() > 2 && session_.selection.section != Section::kRooms) {
    const bool all = ui_.file_filter.empty();
    const std::string label = all ? "all files" : file_name(ui_.file_filter);
    flow(label, left, right, !all);
    if (chip(label, on_if(!all), !all)) all ? ImGui::OpenPopup("file") : ui_.file_filter.clear();
    tooltip("Shows one file of the database. New entries then go to that file.");
  }
  if (ImGui::BeginPopup("tag")) {
    std::set<std::string> carried;
    for (const std::size_t row : rows_) {
      for (std::string& tag : shown_tags(session_.entries(session_.selection.section).all()[row].value))
        carried.insert(std::move(tag));
    }
    const auto tag = word_picker({carried.begin(), carried.end()}, "Only those tagged…");
    if (tag && !tag->empty() && !has_tag(filter_.tags, *tag)) filter_.tags.push_back(normal_tag(*tag));
    ImGui::EndPopup();
  }
  if (ImGui::BeginPopup("file")) {
    ImGui::Dummy({em(13), 0});
    for (const std::string& file : now.database_files()) {
      ImGui::PushID(file.c_str());
      if (text_row(file_name(file), false)) {
        ui_.file_filter = file;
        ImGui::CloseCurrentPopup();
      }
      ImGui::PopID();
    }
    ImGui::EndPopup();
  }
}

void LibraryPanel::choose(std::size_t row, bool extend, bool toggle_one) {
  const Section section = session_.selection.section;
  const std::vector<Entry>& entries = session_.entries(section).all();
  Keys keys = toggle_one ? session_.selection.keys : Keys{};
  if (!extend || anchor_ >= rows_.size()) anchor_ = row;
  cursor_ = row;
  if (extend || std::erase(keys, entries[rows_[row]].key) == 0) {
    const std::set<std::string> before(keys.begin(), keys.end());
    for (std::size_t i = std::min(anchor_, row); i <= std::max(anchor_, row); ++i) {
      if (!before.contains(entries[rows_[i]].key)) keys.push_back(entries[rows_[i]].key);
    }
  }
  if (section == Section::kRoomTypes && keys.size() == 1) show_type_page(ui_, keys.front());
  session_.select(section, std::move(keys));
}

void LibraryPanel::take_keys() {
  const ImGuiIO& io = ImGui::GetIO();
  if (rows_.empty() || is_typing() || any_popup_open() || ui_.tool == Tool::kWalk || has_entities(ui_)) return;
  if (io.KeyCtrl && !io.KeyShift && key_pressed('A')) {
    anchor_ = 0;
    choose(rows_.size() - 1, true, false);
    session_.selection.reveal_entry = false;
  }
  const int step =
      static_cast<int>(key_pressed(GLFW_KEY_DOWN, true)) - static_cast<int>(key_pressed(GLFW_KEY_UP, true));
  const int from = session_.selection.keys.empty() ? -step : static_cast<int>(cursor_);
  if (step != 0) choose(std::clamp(from + step, 0, static_cast<int>(rows_.size()) - 1), io.KeyShift, false);
}

void LibraryPanel::draw_rows() {
  const std::vector<Entry>& entries = session_.entries(session_.selection.section).all();
  const float height = std::round(em(2.7F));
  take_keys();
  if (std::exchange(session_.selection.reveal_entry, false) && !session_.selection.keys.empty()) {
    const auto chosen = [&](std::size_t index) { return has_tag(session_.selection.keys, entries[index].key); };
    if (std::ranges::none_of(rows_, chosen)) {
      filter_ = {};
      ui_.file_filter.clear();
      refresh();
    }
    if (cursor_ >= rows_.size() || !chosen(rows_[cursor_])) {
      anchor_ = cursor_ = static_cast<std::size_t>(std::ranges::find_if(rows_, chosen) - rows_.begin());
    }
    const float top = static_cast<float>(cursor_) * height;
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + height - ImGui::GetWindowHeight()), top));
  }
  if (rows_.empty()) {
    const bool models = has_models(session_.selection.section);
    wrapped(!entries.empty() ? "Nothing matches."
            : models         ? "Nothing yet. Use Add below, or drop model files on the window."
                             : "Nothing yet.");
  }
  long_list(rows_.size(), height, [&](std::size_t row) { draw_row(entries[rows_[row]], row, height); });
}

void LibraryPanel::draw_row(const Entry& entry, std::size_t row, float height) {
  const bool selected = has_tag(session_.selection.keys, entry.key);
  const NameScope scope("row");
  if (list_row(entry.key, selected, height)) choose(row, ImGui::GetIO().KeyShift, ImGui::GetIO().KeyCtrl);
  const Section section = session_.selection.section;
  if (section == Section::kParts && ImGui::IsItemActive() && ImGui::IsMouseDragging(0)) ui_.dragged_part = entry.key;
  const ImVec2 at = ImGui::GetItemRectMin(), corner = at + ImVec2(em(0.1F), em(0.1F));
  const bool pictured = section != Section::kRoomTypes;
  const float indent = pictured ? height + em(0.25F) : em(0.5F), width = ImGui::GetItemRectSize().x - indent - em(0.9F);
  if (pictured) draw_picture(section == Section::kRooms ? 0 : ui_.picture_of(entry.key), corner, height - em(0.2F));
  if (section == Section::kRooms) {
    draw_outline(polygon_of(entry.value["outline"]), corner, height - em(0.2F),
                 entry.key == session_.request.room ? color::kAccent : color::kDim);
  }
  const std::string detail = detail_of(entry);
  draw_text(at + ImVec2(indent, em(detail.empty() ? 0.85F : 0.3F)), width, entry.key);
  draw_text(at + ImVec2(indent, em(1.4F)), width, detail, color::kDim);
  const auto severity = session_.gravest(session_.selection.section, entry.key);
  if (!severity || severity == Severity::kNote) return;
  ImGui::GetWindowDrawList()->AddCircleFilled({ImGui::GetItemRectMax().x - em(0.55F), at.y + em(0.8F)}, em(0.2F),
                                              severity == Severity::kError ? color::kRed : color::kAccent);
}

std::string LibraryPanel::detail_of(const Entry& entry) const {
  Tags words;
  if (entry.lent) words.emplace_back("the style's");
  if (entry.value["variants"].size() > 0) words.push_back(counted(entry.value["variants"].size(), "variant"));
  if (session_.selection.section == Section::kRooms) words = session_.tags_of_room(entry.key);
  if (entry.value["frozen"].flag()) words.emplace_back("frozen");
  add_tags(words, shown_tags(entry.value));
  std::ranges::replace(words, std::string(name_of(RoomKind::kHanare)), std::string("dead end"));
  return joined(words);
}

void LibraryPanel::draw_buttons() {
  const Section section = session_.selection.section;
  const std::size_t all = session_.entries(section).all().size(), chosen = session_.selected().size();
  text((rows_.size() < all ? std::to_string(rows_.size()) + " of " : "") + counted(all, noun_of(section)) +
           (chosen > 1 ? ", " + std::to_string(chosen) + " selected" : ""),
       color::kDim);
  const bool models = has_models(section);
  const bool active = chosen > 0 && session_.selection.focus == Selection::Focus::kEntries;
  const float unit = (ImGui::GetContentRegionAvail().x - em(0.6F)) / 14.2F;
  if (button("Add", {}, true, unit * 2.5F)) models ? ImGui::OpenPopup("add") : add_blank(ui_);
  ImGui::SameLine(0, em(0.2F));
  if (button("Duplicate", "Ctrl+D", active, unit * 4.4F)) duplicate_selected(ui_);
  ImGui::SameLine(0, em(0.2F));
  if (button("Rename", "F2", active && chosen == 1, unit * 3.9F)) rename_selected(ui_);
  ImGui::SameLine(0, em(0.2F));
  if (button("Delete", "Delete", active, unit * 3.4F)) delete_selected(ui_);
  if (!ImGui::BeginPopup("add")) return;
  const auto item = [](const char* label) {
    const bool clicked = ImGui::MenuItem(label);
    probe_item(label);
    return clicked;
  };
  if (item("Model files…")) browse_for_models(ui_);
  if (item("A whole folder, with guesses…")) browse_for_folder(ui_);
  if (item("A box with no model…")) add_blank(ui_);
  ImGui::EndPopup();
}

}  // namespace furnish::editor
