#pragma once

// What menus, keys and buttons do. Most open a dialog and finish when it is answered.

#include "panels/desk.hpp"

namespace furnish::editor {

// file_actions.cpp
/// Beside the open file, unless that is stock data.
std::string suggested_path(const std::string& open_file, const std::string& name);
/// Asks first where saving would destroy something. `then` runs only once all is on disk.
void save(Desk& desk, std::function<void()> then = {});
void new_database(Desk& desk);
void open_database(Desk& desk);
void open_files(Desk& desk, const std::string& database, const std::string& layout);
void save_database_as(Desk& desk);
void new_layout(Desk& desk);
void open_layout(Desk& desk);
void save_layout_as(Desk& desk);
void include_file(Desk& desk, bool existing);
void quit(Desk& desk);
void offer_recovery(Desk& desk);
/// Models become parts, a folder is imported, and a database or a layout is opened.
void take_dropped(Desk& desk, const std::vector<std::string>& paths);

// errand_actions.cpp
enum class ExportKind : std::uint8_t { kJson, kGltf, kSvg, kPng };
void export_as(Desk& desk, ExportKind kind);
void browse_for_models(Desk& desk);
void add_model_files(Desk& desk, const std::vector<std::string>& paths);
void browse_for_folder(Desk& desk);
void import_models(Desk& desk, const std::string& folder, std::optional<double> scale);
/// The selected parts or plants, or all of them.
void measure(Desk& desk, bool everything);

// edit_actions.cpp
/// The database file that new entries go to.
std::string target_file(Desk& desk);
void add_blank(Desk& desk);
void duplicate_selected(Desk& desk);
void rename_selected(Desk& desk);
void delete_selected(Desk& desk);
void reroll_room(Desk& desk);
void step_room(Desk& desk, int by);
/// Pins the selected entities at the poses that `pose` gives them.
void pin_selected(Desk& desk, const std::string& label,
                  const std::function<Transform(const FurnishedRoom&, std::size_t entity)>& pose = {});
void unpin_selected(Desk& desk);
void turn_selected(Desk& desk, double degrees);
/// False in a grid of seeds, and while the preview is behind the document.
bool can_pin(Desk& desk);

}  // namespace furnish::editor
