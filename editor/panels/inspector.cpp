#include "panels/inspector.hpp"

#include "document/convert.hpp"
#include "document/lent_entries.hpp"
#include "document/samples.hpp"
#include "formats/paths.hpp"
#include "model/fields/setting_fields.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"
#include "panels/actions.hpp"
#include "panels/form.hpp"

namespace furnish::editor {
namespace {

const Fields& fields_of(Section section) {
  const std::array tables{part_fields, plant_fields, room_type_fields, room_fields, shell_fields};
  return tables[static_cast<std::size_t>(section)]();
}

const FurnishedRoom* room_on_show(const EditSession& session, const std::string& id) {
  if (!session.preview()) return nullptr;
  return find_item(session.preview()->scene.rooms, id, [](const FurnishedRoom& each) { return each.room.id; });
}

const Model* model_of(const EditSession& session, const Entry& entry) {
  const bool has_one = has_models(session.selection.section);
  return has_one && session.preview() ? session.preview()->compiled->model(entry.key) : nullptr;
}

/// Measured bounds for a model; for a room or a type, the settings that it would have without its own.
Value fallbacks_of(EditSession& session, const std::vector<const Entry*>& entries) {
  if (const Model* model = model_of(session, *entries.front())) {
    return Value::object({{"bounds", model->bounds && entries.size() == 1 ? value_of(*model->bounds) : Value()}});
  }
  Value settings = session.document.now().at({session.document.now().database, {"settings"}});
  const FurnishedRoom* furnished = room_on_show(session, entries.front()->key);
  if (session.selection.section != Section::kRooms || furnished == nullptr) return settings;
  fields::for_each_field(
      [&](const FieldSpec& spec, const auto& value) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(*value)>>) {
          if (value) settings = settings.with({std::string(spec.name)}, *value);
        }
      },
      furnished->room.settings);
  return settings;
}

std::string facts_of(EditSession& session, const Entry& entry) {
  std::string facts = file_name(entry.address.file);
  if (const Model* model = model_of(session, entry); model != nullptr && model->bounds) {
    const Vec3 size = upright_box(*model->bounds, model->front, model->up).size() * display_transform(*model).scale;
    facts += "  ·  " + number_text(rounded(size.x, 2)) + " × " + number_text(rounded(size.y, 2)) + " × " +
             number_text(rounded(size.z, 2)) + " m";
  }
  const FurnishedRoom* furnished =
      session.selection.section == Section::kRooms ? room_on_show(session, entry.key) : nullptr;
  if (furnished == nullptr) return facts;
  facts =
      number_text(std::round(floor_area(furnished->room))) + " m²  ·  " + counted(furnished->entities.size(), "entity");
  const Tags& drawn = furnished->room.tags;
  return entry.value["tags"].present() || drawn.empty() ? facts : facts + "  ·  drew " + joined(drawn);
}

void draw_lent(UiState& ui, const Entry& entry) {
  const Section section = ui.session.selection.section;
  title(entry.key);
  wrapped("This " + noun_of(section) + " belongs to the style, in " + file_name(entry.address.file) +
          ". A copy in your database takes its place, and can be edited.");
  if (!primary_button("Copy it to edit")) return;
  ui.session.edit("Copy " + entry.key,
                  [&](Snapshot& snapshot) { adopt(snapshot, *ui.session.preview()->compiled, section, entry.key); });
}

void draw_entries(UiState& ui) {
  EditSession& session = ui.session;
  const Section section = session.selection.section;
  const std::vector<const Entry*> entries = session.selected();
  if (section == Section::kParts && session.entries(section).all().empty()) {
    title("An empty database");
    wrapped("Add models one by one, or import a folder and have their tags, scale and locations guessed.");
    if (primary_button("Add models…")) browse_for_models(ui);
    ImGui::SameLine();
    if (button("Import a folder…")) browse_for_folder(ui);
    return;
  }
  if (entries.empty()) {
    title("Nothing selected");
    return wrapped("Pick a " + noun_of(section) +
                   " from the list, or click something in the preview. "
                   "Ctrl and Shift pick several, to edit them together.");
  }
  if (const auto lent = std::ranges::find_if(entries, &Entry::lent); lent != entries.end())
    return draw_lent(ui, Entry(**lent));
  const std::vector<Address> holders = transformed(entries, &Entry::address);
  const Entry first = *entries.front();
  const Value fallbacks = fallbacks_of(session, entries);
  title(holders.size() == 1 ? first.key : counted(holders.size(), noun_of(section)));
  wrapped(holders.size() == 1 ? facts_of(session, first) : "An edit applies to all of them.");
  if (section == Section::kRooms && holders.size() == 1 && first.key == session.request.room) draw_room_actions(ui);
  if (section == Section::kParts && holders.size() > 1 &&
      button("Merge as variants", "They become looks of " + first.key + ", and share its tags and counts."))
    return merge_selected(ui);
  if (holders.size() == 1 && first.value["variants"].size() > 0 &&
      button("Split into its variants", "Each becomes a part, with tags and counts of its own."))
    return split_selected(ui);
  ImGui::BeginChild(noun_of(section).c_str());
  if (section == Section::kParts && holders.size() == 1) draw_group_members(ui, first);
  Form(session, ui.dialogs, holders, fallbacks).draw(fields_of(section));
  session.selection.reveal_field.clear();
  if (has_models(section)) {
    ImGui::Spacing();
    if (button("Measure the mesh", "Stores bounds and boxes, as furnish build does, so that a game needs no mesh.")) {
      measure(ui, false);
    }
  }
  ImGui::EndChild();
}

void draw_file(UiState& ui, const std::string& file) {
  EditSession& session = ui.session;
  Form(session, ui.dialogs, {{file, {}}}).draw(file_fields());
  wrapped("Defaults for the parts of this file:");
  Form(session, ui.dialogs, {{file, {"defaults"}}}).draw(default_fields());
}

void draw_settings(UiState& ui) {
  EditSession& session = ui.session;
  const Snapshot now = session.document.now();
  title("Settings");
  wrapped("For every room, unless it or its type says otherwise.");
  ImGui::BeginChild("settings");
  Form(session, ui.dialogs, {{now.database, {"settings"}}}).draw(setting_fields());
  ImGui::Spacing();
  title("Files");
  for (const std::string& file : now.database_files()) {
    const ImGuiID id = ImGui::GetID(file.c_str());
    const bool open = ImGui::GetStateStorage()->GetBool(id), loaded = now.files.contains(file);
    const std::string state = !loaded ? "cannot be read" : counted(now.at({file, {"parts"}}).size(), "part");
    const NameScope scope(relative_path(file, folder_of(now.database)));
    if (fold_row(file_name(file), state + (session.document.modified(file) ? ", unsaved" : ""), open, false)) {
      ImGui::GetStateStorage()->SetBool(id, !open);
    }
    tooltip(file);
    if (!open) continue;
    ImGui::Indent(em(0.5F));
    if (loaded) draw_file(ui, file);
    if (file != now.database && button("Stop including it", "The file itself stays on disk.")) {
      session.edit("Drop " + file_name(file), [&](Snapshot& snapshot) { drop_include(snapshot, file); });
    }
    ImGui::Unindent(em(0.5F));
  }
  if (button("New file…", "Starts another file, which the database includes.")) include_file(ui, false);
  ImGui::SameLine();
  if (button("Include a file…")) include_file(ui, true);
  ImGui::EndChild();
}

}  // namespace

void draw_inspector(UiState& ui) {
  using Focus = Selection::Focus;
  const NameScope scope("inspector");
  Selection& selection = ui.session.selection;
  int page = selection.focus == Focus::kSettings ? 1 : 0;
  if (segments({"Selection", "Database settings"}, page, ImGui::GetContentRegionAvail().x)) {
    selection.focus = page == 1 ? Focus::kSettings : selection.entities.empty() ? Focus::kEntries : Focus::kEntities;
  }
  if (selection.focus == Focus::kSettings) return draw_settings(ui);
  if (selection.focus == Focus::kEntities) return draw_entity_inspector(ui);
  draw_entries(ui);
}

}  // namespace furnish::editor
