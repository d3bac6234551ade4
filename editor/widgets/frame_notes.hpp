#pragma once

// What widgets tell the main loop while a frame is drawn. Like ImGui's own context, there is one for the process.

#include <string>
#include <string_view>
#include <vector>

#include "widgets/theme.hpp"

namespace furnish::editor {

struct FrameNotes {
  /// Seconds until a frame is wanted though no input has come; negative for never.
  double redraw_in = -1;
  /// For tests that drive the window: a line for each widget on show, and for each fact.
  bool probing = false;
  std::string probe, scope;
  Fonts fonts;
  bool has_picker = false;  ///< a word_picker has been drawn, and takes Escape
  /// ImGui gives a box the focus some frames after it is asked to. What is typed meanwhile waits here.
  int frames_until_focus = 0;
  std::vector<ImWchar> typed_ahead;
};

FrameNotes& frame_notes();

void redraw_in(double seconds);

/// Gives the next box the keyboard, with all that is typed from now on.
void focus_next_box();
/// At the start of a frame.
void keep_typing_for_its_box();
/// Whether keys are for a box, which has the focus or is about to.
bool is_typing();

/// Records where the last item is, if it is on show.
void probe_item(std::string_view name);
void probe_point(std::string_view name, ImVec2 at);
void probe_fact(std::string_view name, std::string_view value);

/// Prefixes the names of the widgets that are drawn while it lives, for ImGui and for the probe.
class NameScope {
 public:
  explicit NameScope(const std::string& name);
  ~NameScope();
  NameScope(const NameScope&) = delete;
  NameScope& operator=(const NameScope&) = delete;

 private:
  std::size_t outer_;
};

}  // namespace furnish::editor
