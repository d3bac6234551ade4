#include "widgets/frame_notes.hpp"

#include <algorithm>

namespace furnish::editor {

FrameNotes& frame_notes() {
  static FrameNotes notes;
  return notes;
}

void redraw_in(double seconds) {
  double& due = frame_notes().redraw_in;
  due = due < 0 ? seconds : std::min(due, seconds);
}

void focus_next_box() {
  constexpr int kMostFrames = 5;
  ImGui::SetKeyboardFocusHere();
  frame_notes().frames_until_focus = kMostFrames;
}

void keep_typing_for_its_box() {
  FrameNotes& notes = frame_notes();
  if (notes.frames_until_focus == 0) return;
  ImGuiIO& io = ImGui::GetIO();
  notes.typed_ahead.insert(notes.typed_ahead.end(), io.InputQueueCharacters.begin(), io.InputQueueCharacters.end());
  io.InputQueueCharacters.resize(0);
  redraw_in(0);
  if (--notes.frames_until_focus > 0 && !io.WantTextInput) return;
  for (const ImWchar character : notes.typed_ahead) io.InputQueueCharacters.push_back(character);
  notes.typed_ahead.clear();
  notes.frames_until_focus = 0;
}

bool is_typing() { return ImGui::GetIO().WantTextInput || frame_notes().frames_until_focus > 0; }

void probe_fact(std::string_view name, std::string_view value) {
  if (!frame_notes().probing) return;
  std::string line = std::string(name) + "\t" + std::string(value);
  std::ranges::replace(line, '\n', ' ');
  frame_notes().probe += line + "\n";
}

void probe_point(std::string_view name, ImVec2 at) {
  if (!frame_notes().probing) return;
  probe_fact(frame_notes().scope + std::string(name),
             std::to_string(static_cast<int>(at.x)) + " " + std::to_string(static_cast<int>(at.y)));
}

void probe_item(std::string_view name) {
  const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F;
  if (frame_notes().probing && ImGui::IsRectVisible(middle, middle + ImVec2(1, 1))) probe_point(name, middle);
}

NameScope::NameScope(const std::string& name) : outer_(frame_notes().scope.size()) {
  ImGui::PushID(name.c_str());
  frame_notes().scope.append(name).append("/");
}

NameScope::~NameScope() {
  frame_notes().scope.resize(outer_);
  ImGui::PopID();
}

}  // namespace furnish::editor
