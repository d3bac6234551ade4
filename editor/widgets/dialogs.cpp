#include "widgets/dialogs.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "model/error.hpp"
#include "model/lists.hpp"
#include "widgets/controls.hpp"

namespace furnish::editor {

int dialog_buttons(const std::vector<std::string>& labels, bool first_enabled) {
  ImGui::Spacing();
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const std::string& label : labels) width += text_width(label) + em(1.1F) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
  const int last = static_cast<int>(labels.size()) - 1;
  int clicked = key_pressed(GLFW_KEY_ESCAPE) && !frame_notes().has_picker ? last : -1;
  for (int i = last; i >= 0; --i) {
    if (i == 0 ? primary_button(labels[i], first_enabled) : button(labels[i])) clicked = i;
    if (i > 0) ImGui::SameLine();
  }
  return clicked;
}

void Dialogs::show(std::string title, float width_in_ems, std::function<bool()> body) {
  queue_.push_back({std::move(title), width_in_ems, std::move(body)});
  redraw_in(0);
}

void Dialogs::ask(std::string title, std::string question, std::vector<DialogButton> answers) {
  show(std::move(title), 30, [question = std::move(question), answers = std::move(answers)] {
    wrapped(question, color::kText);
    int given = dialog_buttons(transformed(answers, &DialogButton::label));
    if (key_pressed(GLFW_KEY_ENTER) && !ImGui::IsWindowAppearing()) given = 0;
    if (given >= 0 && answers[given].act) answers[given].act();
    return given >= 0;
  });
}

void Dialogs::prompt(std::string title, std::string verb, std::string value,
                     std::function<void(const std::string&)> accept) {
  show(std::move(title), 24,
       [verb = std::move(verb), value = std::move(value), accept = std::move(accept), error = std::string()]() mutable {
         if (ImGui::IsWindowAppearing()) focus_next_box();
         const bool entered =
             text_box("name", value, "", -1, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
         if (!error.empty()) wrapped(error, color::kRed);
         const int given = dialog_buttons({verb, "Cancel"});
         if (given != 0 && !entered) return given == 1;
         try {
           accept(value);
           return true;
         } catch (const InputError& refusal) {
           error = refusal.what();
           return false;
         }
       });
}

void Dialogs::draw() {
  probe_fact("dialog", open() ? queue_.front().title : "");
  if (!open()) return;
  const Dialog& dialog = queue_.front();
  const std::string id = "##" + dialog.title;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(em(dialog.width), screen.x - em(2)), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em(0.9F)});
  const bool shown = ImGui::BeginPopupModal(
      id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
  ImGui::PopStyleVar();
  if (!shown) return;
  if (ImGui::IsWindowAppearing()) redraw_in(0);
  bool done = false;
  {
    const NameScope scope("dialog");
    title(dialog.title);
    ImGui::Spacing();
    done = dialog.body();
  }
  if (done) {
    ImGui::CloseCurrentPopup();
    queue_.pop_front();
    redraw_in(0);
  }
  ImGui::EndPopup();
}

}  // namespace furnish::editor
