#pragma once

// What menus, keys and buttons do. Most open a dialog and finish when it is answered.

#include "document/dressing.hpp"
#include "panels/ui_state.hpp"
#include "workflows/exporters.hpp"

namespace furnish::editor {

// file_actions.cpp
/// Beside the open file, unless that is stock data.
std::string suggested_path(const std::string& open_file, const std::string& name);
/// Asks first where saving would destroy something. `then` runs only once all is on disk.
void save(UiState& ui, std::function<void()> then = {});
void new_database(UiState& ui);
void open_database(UiState& ui);
void open_files(UiState& ui, const std::string& database, const std::string& layout);
void save_database_as(UiState& ui);
void new_layout(UiState& ui);
void open_layout(UiState& ui);
void save_layout_as(UiState& ui);
void include_file(UiState& ui, bool existing);
void quit(UiState& ui);
void offer_recovery(UiState& ui);
/// The layout that was saved from the map that has just been opened, if there is one.
void offer_earlier_work(UiState& ui);
/// Models become parts, a folder is imported, and a database or a layout is opened.
void take_dropped(UiState& ui, const std::vector<std::string>& paths);

// import_export_actions.cpp
void show_report(UiState& ui, std::string heading, std::string report);
/// The whole dungeon, as `furnish generate` writes it.
void export_scene(UiState& ui);
/// The rooms on show, as `furnish export` writes them.
void export_rooms(UiState& ui, const Exporter& exporter);
void export_picture(UiState& ui);
void browse_for_models(UiState& ui);
void add_model_files(UiState& ui, const std::vector<std::string>& paths);
void browse_for_folder(UiState& ui);
void import_models(UiState& ui, const std::string& folder, std::optional<double> scale);
/// The selected parts or plants, or all of them.
void measure(UiState& ui, bool everything);

// edit_actions.cpp
/// The database file that new entries go to.
std::string target_file(UiState& ui);
void show_type_page(UiState& ui, const std::string& id);
void add_blank(UiState& ui);
void duplicate_selected(UiState& ui);
void rename_selected(UiState& ui);
void delete_selected(UiState& ui);
void reroll_room(UiState& ui);
void step_room(UiState& ui, int by);
void change_seed(UiState& ui, std::uint64_t seed);
void split_selected(UiState& ui);
void merge_selected(UiState& ui);

// hand_actions.cpp. Each waits until the preview shows the document as it is.
/// Gives the entities to select afterwards.
using HandEdit = std::function<Indices(Dressing& room, const Indices& selected)>;
/// Whether entities are selected, in rooms that can be edited.
bool has_entities(const UiState& ui);
/// One step of history, which freezes the rooms that the selection lies in.
void edit_entities(UiState& ui, std::string label, HandEdit edit);
/// The same for one room, by its id.
void edit_room(UiState& ui, std::string label, std::string room, HandEdit edit);
void delete_entities(UiState& ui);
void duplicate_entities(UiState& ui);
void copy_entities(UiState& ui);
void swap_entities(UiState& ui, const std::string& look);
/// Right, up and away, as the camera sees it, in metres.
void nudge_entities(UiState& ui, Vec3 by);
void turn_entities(UiState& ui, double degrees);
void topple_entities(UiState& ui);
void reroll_entities(UiState& ui);
void keep_entities(UiState& ui, bool kept);
void select_whole_room(UiState& ui);
// Of the current room.
bool is_room_frozen(UiState& ui);
void freeze_or_thaw_room(UiState& ui);
void fill_room_gaps(UiState& ui);
void clear_room(UiState& ui);

// group_dialog.cpp
void make_group_of_selection(UiState& ui);

}  // namespace furnish::editor
