#pragma once

// The small controls that every panel is made of. Texts are never formats, and `##` in one is only text.

#include <functional>
#include <optional>
#include <vector>

#include "document/fields.hpp"
#include "widgets/frame_notes.hpp"
#include "workflows/wording.hpp"

namespace furnish::editor {

void text(const std::string& words, ImU32 tint = color::kText);
void wrapped(const std::string& words, ImU32 tint = color::kDim);
void title(const std::string& words);
/// Drawn, not laid out: cut short with an ellipsis where it would pass `width`.
void draw_text(ImVec2 at, float width, const std::string& words, ImU32 tint = color::kText);
float text_width(const std::string& words);

/// For the last item, once the cursor has rested on it.
void tooltip(const std::string& words, const std::string& footnote = {});

bool button(const std::string& label, const std::string& help = {}, bool enabled = true, float width = 0);
bool primary_button(const std::string& label, bool enabled = true);
enum class ToggleState : std::uint8_t { kOff, kOn, kMixed };
bool toggle(const std::string& label, ToggleState state, const std::string& help = {}, float width = 0);
inline ToggleState on_if(bool on) { return on ? ToggleState::kOn : ToggleState::kOff; }
/// A small round-ended toggle, with a cross when a click removes it.
bool chip(const std::string& label, ToggleState state, bool removable = false);
/// Continues the line if a chip with that label fits, else starts one at `left`.
void flow(const std::string& next_label, float left, float right, bool removable = false);
bool cross_button(const std::string& name, const std::string& help);
/// Joined buttons of which one is chosen. With a `width`, they share it.
bool segments(const std::vector<std::string>& labels, int& chosen, float width = 0);
template <class Enum>
bool segments(const std::vector<std::string>& labels, Enum& chosen, float width = 0) {
  int index = static_cast<int>(chosen);
  const bool changed = segments(labels, index, width);
  chosen = static_cast<Enum>(index);
  return changed;
}
/// A full-width row that opens and closes; true when it is clicked.
bool fold_row(const std::string& name, const std::string& summary, bool open, bool heading, float width = 0);
/// Continues the line if so much fits on it.
bool continue_line(float width, float gap);
/// A button that goes on the line if it fits, unless it is the `first`.
bool flowing_button(const std::string& label, const std::string& help, bool enabled = true, bool first = false);
/// A button that opens a word_picker. Gives what was picked or typed.
std::optional<std::string> picker_button(const std::string& label, const std::string& help,
                                         const std::function<std::vector<std::string>()>& choices, float width = 0);
/// A square picture on a faint ground; only the ground while `texture` is 0.
void draw_picture(unsigned texture, ImVec2 at, float size);
/// A list with no gaps, of which only the rows on show are drawn.
void long_list(std::size_t rows, float height, const std::function<void(std::size_t row)>& draw_row);
/// A row of a list, which the caller draws on.
bool list_row(const std::string& name, bool selected, float height);
bool text_row(const std::string& words, bool selected, ImU32 tint = color::kText);

struct NumberStyle {
  fields::Unit unit = fields::Unit::kNone;
  ImU32 stripe = 0;  ///< the colour of its axis, if it has one
  double min = -1e7, max = 1e7;
  int decimals = 3;
  bool mixed = false;  ///< several things with different values
  bool unset = false;
};

/// Drag it, or click it and type.
bool number_box(const std::string& name, double& value, const NumberStyle& style, float width);
bool text_box(const std::string& name, std::string& value, const std::string& hint, float width,
              ImGuiInputTextFlags flags = 0);
bool seed_box(const std::string& name, std::uint64_t& seed, float width);

/// The body of a popup: a box to type in, over the choices that match. Gives what was picked or typed.
std::optional<std::string> word_picker(const std::vector<std::string>& choices, const std::string& hint);

/// The gap between two panes. Dragging it changes `size`, in ems; `sign` is -1 when the pane lies after the gap.
void splitter(const char* name, ImVec2 at, ImVec2 extent, float& size, float sign);

}  // namespace furnish::editor
