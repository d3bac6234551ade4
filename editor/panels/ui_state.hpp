#pragma once

// What the panels share: the session, the dialogs, and how the user likes the window.

#include "document/clipping.hpp"
#include "document/edit_session.hpp"
#include "document/import_review.hpp"
#include "render/gl/renderer.hpp"
#include "widgets/controls.hpp"
#include "widgets/dialogs.hpp"

namespace furnish::editor {

enum class ViewLayout : std::uint8_t { kRooms, kPart, kBoth, kType, kModels };
enum class Tool : std::uint8_t { kSelect, kShape, kRectangle, kPolygon, kDoor, kWindow, kZone, kKeepOut, kWalk };
enum class ReportTab : std::uint8_t { kProblems, kExplain };

struct Overlays {
  bool boxes = false, door_zones = false, walkable = false, rejected = false, zones = false, marks = true;
  bool work_light = false;
  bool operator==(const Overlays&) const = default;
};

/// Kept from one run to the next.
struct Preferences {
  float library = 17, inspector = 22, reports = 10;  ///< ems
  float zoom = 1;
  std::optional<Quality> quality;  ///< none picks by the driver
  bool minimap = true, live_drags = false;
  std::string models_folder;
  std::vector<std::pair<std::string, std::string>> recent;  ///< a database and its layout

  static Preferences read();
  void write() const;
  void remember(const Snapshot& snapshot);
};

struct UiState {
  explicit UiState(EditSession& edited) : session(edited) {}

  EditSession& session;
  Dialogs dialogs;
  Preferences preferences;
  ViewLayout view_layout = ViewLayout::kRooms;
  Tool tool = Tool::kSelect;
  ReportTab report = ReportTab::kProblems;
  Overlays overlays;
  Walls walls = Walls::kCutAway;
  bool from_above = false;
  std::string file_filter;  ///< the library's; new entries go there too
  std::string page_type;    ///< the room type whose page is on show
  ImportReview review;      ///< of the last import
  double view_yaw = 0;      ///< of the rooms' camera, which says where the arrow keys lead

  /// Textures, or 0 while there is none: of a part, a group or a plant; and of a model beside a figure.
  std::function<unsigned(const std::string& name)> picture_of = [](const std::string& /*name*/) { return 0U; };
  std::function<unsigned(const std::string& file, const Model& model)> picture_with_figure;

  std::string dragged_part;  ///< from the library, until the button is let go
  std::optional<Clipping> clipboard;
  bool is_pasting = false;  ///< the clipboard follows the cursor until a click

  /// Wishes from a menu or a key, which the panel that grants one clears.
  bool wants_frame = false, wants_location = false, wants_search = false, wants_quit = false;
  std::string wants_picture;  ///< a path

  /// Importing, measuring and exporting: one at a time, behind a dialog.
  Worker long_jobs{session.mailbox, [this](const std::string& message) { dialogs.tell("That did not work", message); }};
};

}  // namespace furnish::editor
