#include "document/convert.hpp"
#include "document/layout_edits.hpp"
#include "document/type_edits.hpp"
#include "document/variant_edits.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

/// Those that an open file holds.
Keys selected_keys(EditSession& session) {
  Keys keys;
  if (session.selection.focus != Selection::Focus::kEntries) return keys;
  for (const Entry* entry : session.selected()) {
    if (!entry->lent) keys.push_back(entry->key);
  }
  if (keys.empty() && !session.selected().empty())
    session.notice = {"That belongs to the style. The inspector can copy it into your database.", true};
  return keys;
}

std::string subject_of(const EditSession& session, const Keys& keys) {
  return keys.size() == 1 ? keys.front() : counted(keys.size(), noun_of(session.selection.section));
}

}  // namespace

std::string target_file(UiState& ui) {
  const Snapshot& now = ui.session.document.now();
  if (now.files.contains(ui.file_filter)) return ui.file_filter;
  const auto selected = ui.session.selected();
  return selected.empty() || selected.front()->lent || selected.front()->address.file == now.layout
             ? now.database
             : selected.front()->address.file;
}

void show_type_page(UiState& ui, const std::string& id) {
  ui.page_type = id;
  ui.view_layout = ViewLayout::kType;
  ui.tool = Tool::kSelect;
}

void add_blank(UiState& ui) {
  const Section section = ui.session.selection.section;
  if (section == Section::kRooms) {
    ui.tool = Tool::kRectangle;
    if (ui.view_layout == ViewLayout::kPart) ui.view_layout = ViewLayout::kRooms;
    return;
  }
  const std::string noun = noun_of(section);
  const std::string suggestion = noun.substr(noun.rfind(' ') + 1);
  ui.dialogs.prompt(
      "New " + noun, "Add", unused_id(ui.session.document.now(), section, suggestion),
      [&ui, section](const std::string& id) {
        if (ui.session.entries(section).find(id) != nullptr)
          throw InputError("The name " + in_quotes(id) + " is taken.");
        Snapshot next = ui.session.document.now();
        const std::string file = target_file(ui);
        const std::string added =
            section == Section::kRoomTypes
                ? add_room_type(next, file, "new entry")
                : add_entry(
                      next, section, file, "new entry",
                      Value::object({{"piece", section == Section::kShell ? Value(name_of(PieceKind::kWall)) : Value()},
                                     {"bounds", value_of(kStandInBounds)}}));
        rename_entry(next, section, added, id);
        ui.session.document.apply("Add " + id, std::move(next));
        ui.session.select(section, {id});
        if (section == Section::kRoomTypes) show_type_page(ui, id);
      });
}

void duplicate_selected(UiState& ui) {
  EditSession& session = ui.session;
  if (session.selection.focus == Selection::Focus::kEntities) return duplicate_entities(ui);
  Keys keys = selected_keys(session);
  if (keys.empty()) return;
  const std::string label = "Duplicate " + subject_of(session, keys);
  session.edit(label, [&](Snapshot& snapshot) { keys = duplicate_entries(snapshot, session.selection.section, keys); });
  session.select(session.selection.section, keys);
}

void rename_selected(UiState& ui) {
  const Keys keys = selected_keys(ui.session);
  if (keys.size() != 1) return;
  const Section section = ui.session.selection.section;
  ui.dialogs.prompt("Rename the " + noun_of(section), "Rename", keys.front(),
                    [&session = ui.session, section, key = keys.front()](const std::string& id) {
                      Snapshot next = session.document.now();
                      rename_entry(next, section, key, id);
                      session.document.apply("Rename " + key, std::move(next));
                      session.select(section, {id});
                    });
}

void delete_selected(UiState& ui) {
  EditSession& session = ui.session;
  if (session.selection.focus == Selection::Focus::kEntities) return delete_entities(ui);
  const Keys keys = selected_keys(session);
  if (keys.empty()) return;
  const std::string subject = subject_of(session, keys);
  const auto remove = [&session, keys, subject, section = session.selection.section] {
    session.edit("Delete " + subject, [&](Snapshot& snapshot) { delete_entries(snapshot, section, keys); });
    session.notice = {"Deleted " + subject + ". Ctrl+Z takes that back."};
  };
  // A click that misses a chair selects its room.
  if (session.selection.section != Section::kRooms) return remove();
  ui.dialogs.ask("Delete the whole room?", "This takes " + subject + " out of the layout, walls and all.",
                 {{"Delete", remove}, {"Cancel"}});
}

void reroll_room(UiState& ui) {
  const Entry* room = ui.session.entries(Section::kRooms).find(ui.session.request.room);
  if (is_room_frozen(ui)) {
    ui.session.notice = {room->key + " is frozen. Select what to re-roll, or thaw it.", true};
  } else if (room != nullptr) {
    ui.session.edit("Re-roll " + room->key, [&](Snapshot& snapshot) { reroll(snapshot, room->address); });
  }
}

void step_room(UiState& ui, int by) {
  const Entries& rooms = ui.session.entries(Section::kRooms);
  const Entry* current = rooms.find(ui.session.request.room);
  if (current == nullptr) return;
  const auto count = static_cast<std::ptrdiff_t>(rooms.all().size());
  const std::string id = rooms.all()[(current - rooms.all().data() + by + count) % count].key;
  ui.session.go_to_room(id);
  if (ui.session.selection.section == Section::kRooms) ui.session.select(Section::kRooms, {id});
}

void change_seed(UiState& ui, std::uint64_t seed) {
  ui.session.edit("Seed " + std::to_string(seed), [&](Snapshot& snapshot) { set_seed(snapshot, seed); });
}

void split_selected(UiState& ui) {
  const Keys keys = selected_keys(ui.session);
  Keys parts;
  if (keys.size() == 1 && ui.session.edit("Split " + keys.front(),
                                          [&](Snapshot& snapshot) { parts = split_variants(snapshot, keys.front()); }))
    ui.session.select(Section::kParts, parts);
}

void merge_selected(UiState& ui) {
  const Keys keys = selected_keys(ui.session);
  if (ui.session.edit("Merge " + subject_of(ui.session, keys),
                      [&](Snapshot& snapshot) { merge_as_variants(snapshot, keys); }))
    ui.session.select(Section::kParts, {keys.front()});
}

}  // namespace furnish::editor
