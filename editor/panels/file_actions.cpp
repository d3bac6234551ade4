#include "assets/load/load_mesh.hpp"
#include "formats/paths.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

using Paths = std::vector<std::string>;

bool is_json_name(const std::string& name) { return normal_tag(name).ends_with(".json"); }

std::string names_of_files(const Paths& paths) { return quoted_list(transformed(paths, file_name), "and"); }

void write_files(UiState& ui, const std::function<void()>& then) {
  const std::size_t count = ui.session.document.unsaved().size();
  try {
    ui.session.save();
  } catch (const SystemError& error) {
    ui.session.notice = {"Not saved.", true};
    return ui.dialogs.tell("Could not save", error.what() + std::string("\n\nYour edits are still here, and unsaved. "
                                                                        "The File menu can save them elsewhere."));
  }
  ui.session.notice = {count == 0 ? "Nothing to save." : "Saved " + counted(count, "file") + "."};
  ui.preferences.remember(ui.session.document.now());
  if (then) then();
}

/// Runs `then` at once when no unsaved work would go; else only after asking.
void before_discarding(UiState& ui, bool layout_only, const std::function<void()>& then) {
  Paths unsaved = ui.session.document.unsaved_paths();
  if (layout_only)
    std::erase_if(unsaved, [&](const std::string& path) { return path != ui.session.document.now().layout; });
  if (unsaved.empty()) return then();
  ui.dialogs.ask("Save your changes?", "There are unsaved changes to " + names_of_files(unsaved) + ".",
                 {{"Save", [&ui, then] { save(ui, then); }}, {"Discard", then}, {"Cancel"}});
}

void reporting_failure(UiState& ui, const std::function<void()>& open) {
  try {
    open();
  } catch (const InputError& error) {
    ui.dialogs.tell("Could not open it", error.what());
  }
}

/// Another tool's map lives only in memory until it is saved, so it is handed on to the next database.
Document with_current_layout(UiState& ui, const std::string& database) {
  const Document& old = ui.session.document;
  Document next(database, old.now().layout);
  if (!is_on_disk(old.now().layout)) {
    Snapshot kept = next.now();
    kept.files[kept.layout] = old.now().files.at(kept.layout);
    next.apply("Keep the layout", std::move(kept));
  }
  return next;
}

void take_document(UiState& ui, Document next) {
  ui.session.open(std::move(next));
  ui.session.notice = {};
  ui.file_filter.clear();
  ui.preferences.remember(ui.session.document.now());
}

void take_layout(UiState& ui, const std::string& path, const MapOptions& options) {
  const std::string account = ui.session.document.open_layout(path, options);
  const std::string own = ui.session.document.now().layout;
  ui.session.notice = {
      own == absolute_path(path) ? "" : "The map was " + account + ". Edits will be saved as " + file_name(own) + "."};
  ui.session.selection.entities.clear();
  offer_earlier_work(ui);
}

void browse_to_save(UiState& ui, std::string heading, std::string verb, std::string path,
                    std::function<void(const std::string&)> accept) {
  ui.dialogs.browse({FileRequest::Mode::kSave, std::move(heading), std::move(verb), std::move(path), is_json_name,
                     [accept = std::move(accept)](const Paths& paths) { accept(paths.front()); }});
}

void refuse_existing(const std::string& path) {
  if (is_on_disk(path)) throw InputError(file_name(path) + " exists. Choose a new name, or open it.");
}

}  // namespace

std::string suggested_path(const std::string& open_file, const std::string& name) {
  const bool stock = recorded_path(open_file, {}).starts_with(kStockPrefix);
  return stock ? absolute_path(name) : joined_path(folder_of(open_file), name);
}

void save(UiState& ui, std::function<void()> then) {
  const SaveRisks risks = ui.session.document.save_risks();
  if (!risks.any()) return write_files(ui, then);
  std::string warning;
  if (!risks.changed_on_disk.empty()) {
    warning =
        "Saving will overwrite " + names_of_files(risks.changed_on_disk) + ", which another program has written. ";
  }
  if (!risks.dropping_comments.empty()) {
    warning += "Saving will drop comments from " + names_of_files(risks.dropping_comments) + ".";
  }
  ui.dialogs.ask("Save anyway?", warning,
                 {{"Save", [&ui, then = std::move(then)] { write_files(ui, then); }}, {"Cancel"}});
}

void new_database(UiState& ui) {
  before_discarding(ui, false, [&ui] {
    browse_to_save(ui, "New database", "Create", suggested_path(ui.session.document.now().database, "database.json"),
                   [&ui](const std::string& path) {
                     refuse_existing(path);
                     take_document(ui, with_current_layout(ui, path));
                   });
  });
}

void open_database(UiState& ui) {
  before_discarding(ui, false, [&ui] {
    ui.dialogs.browse({FileRequest::Mode::kOpen, "Open a database", "Open",
                       folder_of(ui.session.document.now().database), is_json_name,
                       [&ui](const Paths& paths) { take_document(ui, with_current_layout(ui, paths.front())); }});
  });
}

void open_files(UiState& ui, const std::string& database, const std::string& layout) {
  before_discarding(ui, false, [&ui, database, layout] {
    reporting_failure(ui, [&] {
      take_document(ui, Document(database, layout));
      offer_earlier_work(ui);
    });
  });
}

void save_database_as(UiState& ui) {
  const std::string& current = ui.session.document.now().database;
  browse_to_save(ui, "Save the database as", "Save", suggested_path(current, file_name(current)),
                 [&ui](const std::string& path) {
                   Snapshot moved = ui.session.document.now();
                   if (path != moved.database) {
                     move_database(moved, path);
                     ui.session.document.will_replace(path);
                     ui.session.document.apply("Move the database", std::move(moved));
                   }
                   ui.file_filter.clear();
                   save(ui);
                 });
}

void new_layout(UiState& ui) {
  before_discarding(ui, true, [&ui] {
    browse_to_save(ui, "New layout", "Create", suggested_path(ui.session.document.now().database, "layout.json"),
                   [&ui](const std::string& path) {
                     refuse_existing(path);
                     take_layout(ui, path, {});
                     ui.tool = Tool::kRectangle;
                     ui.from_above = true;
                     ui.view_layout = ViewLayout::kRooms;
                     ui.session.request.scope = PreviewScope::kDungeon;
                   });
  });
}

void open_layout(UiState& ui) {
  before_discarding(ui, true, [&ui] {
    const auto cell = std::make_shared<double>(kDefaultCell);
    const auto legend = std::make_shared<std::string>();
    ui.dialogs.browse(
        {FileRequest::Mode::kOpen, "Open a layout or a map", "Open", folder_of(ui.session.document.now().layout),
         [](const std::string& name) { return model_format(name).empty(); },
         [&ui, cell, legend](const Paths& paths) {
           std::string lines = *legend;
           std::replace(lines.begin(), lines.end(), ';', '\n');
           take_layout(ui, paths.front(), {*cell == kDefaultCell ? std::nullopt : std::optional(*cell), {}, lines});
         },
         [cell, legend] {
           number_box("cell", *cell, {.unit = fields::Unit::kMetres, .min = 0.1, .max = 100}, em(5));
           ImGui::SameLine();
           text("across one cell of a map", color::kDim);
           ImGui::SameLine();
           text_box("legend", *legend, "Legend, such as 1 = wall; 2 = door", em(18));
         }});
  });
}

void save_layout_as(UiState& ui) {
  const std::string& current = ui.session.document.now().layout;
  browse_to_save(ui, "Save the layout as", "Save", suggested_path(current, file_name(current)),
                 [&ui](const std::string& path) {
                   Snapshot moved = ui.session.document.now();
                   move_layout(moved, path);
                   if (path != ui.session.document.now().layout || !is_on_disk(path)) {
                     ui.session.document.will_replace(path);
                   }
                   ui.session.document.apply("Move the layout", std::move(moved));
                   save(ui);
                 });
}

void include_file(UiState& ui, bool existing) {
  const std::string folder = folder_of(ui.session.document.now().database);
  const auto include = [&ui, existing](const std::string& path) {
    if (!existing) refuse_existing(path);
    ui.session.edit("Include " + file_name(path), [&](Snapshot& snapshot) { add_include(snapshot, path, existing); });
  };
  if (!existing) return browse_to_save(ui, "New included file", "Create", joined_path(folder, "more.json"), include);
  ui.dialogs.browse({FileRequest::Mode::kOpen, "Include a database file", "Include", folder, is_json_name,
                     [include](const Paths& paths) { include(paths.front()); }});
}

void quit(UiState& ui) {
  before_discarding(ui, false, [&ui] { ui.wants_quit = true; });
}

void offer_recovery(UiState& ui) {
  for (const AbandonedWork& found : find_abandoned(state_folder())) {
    std::string question = "The editor stopped before these were saved:\n";
    for (const UnsavedFile& file : found.work.files) question += "\n" + file.path;
    const auto recover = [&ui, found] {
      before_discarding(ui, false, [&ui, found] {
        take_document(ui, Document(found.work.database, found.work.layout, found.work.files));
        ui.session.adopt_copy(found.copy);
        ui.session.notice = {"Recovered. Save to keep it."};
      });
    };
    ui.dialogs.ask("Recover unsaved work?", question,
                   {{"Recover", recover}, {"Discard", [found] { discard_copy(found.copy); }}, {"Later"}});
  }
}

void offer_earlier_work(UiState& ui) {
  const std::string saved = ui.session.document.earlier_work();
  if (saved.empty()) return;
  const auto open = [&ui, saved] { reporting_failure(ui, [&] { take_layout(ui, saved, {}); }); };
  ui.dialogs.ask("Open your saved work?",
                 "Your edits to this map were saved as " + file_name(saved) +
                     ". Starting afresh leaves that file as it is, and saves as " +
                     file_name(ui.session.document.now().layout) + ".",
                 {{"Open my work", open}, {"Start afresh"}});
}

void take_dropped(UiState& ui, const Paths& paths) {
  Paths models = paths;
  std::erase_if(models, [](const std::string& path) { return model_format(path).empty(); });
  if (!models.empty()) return add_model_files(ui, models);
  const std::string& path = paths.front();
  if (is_folder(path)) return import_models(ui, path, {});
  const bool database = StoredFile::read(path).value["format"].text() == "furnish-database";
  before_discarding(ui, !database, [&ui, path, database] {
    reporting_failure(ui,
                      [&] { database ? take_document(ui, with_current_layout(ui, path)) : take_layout(ui, path, {}); });
  });
}

}  // namespace furnish::editor
