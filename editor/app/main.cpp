// furnish-editor [DATABASE] [LAYOUT]

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "app/editor.hpp"
#include "app/window.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "model/checksum.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"
#include "widgets/desktop.hpp"

namespace furnish::editor {
namespace {

constexpr const char* kEditorUsage =
    "Usage: furnish-editor [DATABASE] [LAYOUT]\n\n"
    "Edits a database and a layout, and shows the rooms that they furnish.\n"
    "Without them it opens the stock database and a sample dungeon. A DATABASE that does not exist is started empty.\n"
    "LAYOUT may also be another tool's map.\n";

/// Seconds between looks at the disk.
constexpr double kDiskInterval = 1;
/// ImGui needs a frame or two to settle after input: a popup measures itself before it shows.
constexpr int kSettlingFrames = 2;

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// What a test that drives the window needs to know, beside where its widgets are.
void probe_state(const Editor& editor, bool settled) {
  const EditSession& session = editor.ui.session;
  probe_fact("frames", std::to_string(ImGui::GetFrameCount()));
  probe_fact("idle", settled && !editor.busy() ? "yes" : "no");
  probe_fact("typing", ImGui::GetIO().WantTextInput ? "yes" : "no");
  probe_fact("unsaved", session.document.modified() ? "yes" : "no");
  probe_fact("undo", session.document.undo_label());
  probe_fact("notice", session.notice.text);
  probe_fact("regenerations", std::to_string(session.regenerations()));
  probe_fact("checksum", session.preview_is_current() ? hex_text(session.preview()->scene.checksum) : "");
  probe_point("mouse", ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2());
  probe_fact("button", ImGui::IsAnyMouseDown() ? "down" : "up");
  probe_fact("selected", joined(session.selection.entities, " ", &EntityId::entity));
}

/// Sleeps unless there is input, a result from a worker, or a frame that a widget asked for.
void run(MainWindow& window, Editor& editor) {
  UiState& ui = editor.ui;
  FrameNotes& notes = frame_notes();
  const char* probe = std::getenv("FURNISH_EDITOR_PROBE");
  notes.probing = probe != nullptr;
  int frames_owed = kSettlingFrames, looks = 0;
  const auto write_probe = [&] {
    if (probe != nullptr) write_file(probe, notes.probe + "looks\t" + std::to_string(looks) + "\n");
  };
  double next_look = seconds_now() + kDiskInterval;
  std::optional<double> next_frame;
  while (!ui.wants_quit) {
    const double sleep = frames_owed > 0 ? 0 : std::min(next_look, next_frame.value_or(next_look)) - seconds_now();
    bool stirred = window.wait(sleep);
    if (seconds_now() >= next_look) {
      stirred |= ui.session.look_at_disk();
      next_look = seconds_now() + kDiskInterval;
      ++looks;
      write_probe();
    }
    stirred |= ui.session.update();
    if (stirred) frames_owed = kSettlingFrames;
    if (frames_owed == 0 && !(next_frame && seconds_now() >= *next_frame)) continue;

    notes.redraw_in = -1;
    notes.has_picker = false;
    notes.probe.clear();
    if (window.take_close_request() && !ui.dialogs.open()) quit(ui);
    if (const auto paths = window.take_dropped(); !paths.empty() && !ui.dialogs.open()) take_dropped(ui, paths);
    window.begin_frame(ui.preferences.zoom);
    editor.draw();
    // Before the slow part of the frame, so that the workers can get on meanwhile.
    const bool arrived = ui.session.update();
    window.end_frame();
    window.set_title(editor.window_title());
    frames_owed = arrived || notes.fonts.stale() ? kSettlingFrames : std::max(frames_owed - 1, 0);
    next_frame = notes.redraw_in < 0 ? std::nullopt : std::optional(seconds_now() + notes.redraw_in);
    if (probe != nullptr) probe_state(editor, frames_owed == 0 && !next_frame && !window.input_pending());
    write_probe();
  }
}

Document document_for(const std::vector<std::string>& arguments) {
  if (arguments.size() > 2) throw InputError("too many arguments; it takes a database and a layout");
  for (const std::string& argument : arguments) {
    if (argument.starts_with('-')) throw InputError("unknown option " + in_quotes(argument) + "; try --help");
  }
  if (arguments.size() == 2) return {arguments[0], arguments[1]};
  const std::string stock = stock_database_path();
  return {arguments.empty() ? stock : arguments[0], joined_path(folder_of(stock), "layouts/demo.json")};
}

void edit(const std::vector<std::string>& arguments) {
  Document document = document_for(arguments);
  MainWindow window;
  EditSession session(std::move(document), state_folder(), MainWindow::wake);
  Editor editor(session);
  editor.ui.preferences = Preferences::read();
  if (session.document.modified())
    session.notice = {file_name(session.document.unsaved_paths().front()) + " is new; saving creates it."};
  offer_earlier_work(editor.ui);
  offer_recovery(editor.ui);
  run(window, editor);
  session.discard_autosave();
  try {
    editor.ui.preferences.write();
  } catch (const SystemError& error) {
    std::fprintf(stderr, "furnish-editor: warning: %s\n", error.what());
  }
}

}  // namespace
}  // namespace furnish::editor

int main(int count, char** words) {
  try {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (!arguments.empty() && (arguments[0] == "--help" || arguments[0] == "-h")) {
      furnish::editor::tell_user(furnish::editor::kEditorUsage, false);
    } else {
      furnish::editor::edit(arguments);
    }
    return 0;
  } catch (const std::exception& error) {
    furnish::editor::tell_user("furnish-editor: " + std::string(error.what()) + "\n", true);
    return dynamic_cast<const furnish::InputError*>(&error) != nullptr ? 2 : 3;
  }
}
