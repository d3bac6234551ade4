// The controls that take typing. Declared in controls.hpp.

#include <GLFW/glfw3.h>

#include <algorithm>

#include "document/convert.hpp"
#include "document/library_filter.hpp"
#include "model/error.hpp"
#include "widgets/controls.hpp"
// After imgui.h, which it needs but does not include.
#include <imgui_stdlib.h>

namespace furnish::editor {
namespace {

constexpr std::size_t kMostCompletions = 12;

/// As a format has it after the number.
std::string suffix_of(fields::Unit unit) {
  using enum fields::Unit;
  static const std::map<fields::Unit, std::string> kSuffixes{
      {kMetres, " m"},        {kYaw, "°"},        {kDegrees, "°"},           {kPercent, "%%"}, {kFactor, "×"},
      {kSquareMetres, " m²"}, {kPerMetre, " /m"}, {kPerSquareMetre, " /m²"}, {kCandela, " cd"}};
  return kSuffixes.contains(unit) ? kSuffixes.at(unit) : "";
}

/// With no more decimals than the number has, or than `width` has room for.
std::string number_format(double value, const NumberStyle& style, float width) {
  int decimals = 0;
  while (decimals < 6 && std::abs(rounded(value, decimals) - value) > 1e-9) ++decimals;
  const auto fits = [&](const std::string& suffix) {
    return text_width(number_text(rounded(value, decimals)) + suffix) <= width;
  };
  while (decimals > 2 && !fits(suffix_of(style.unit))) --decimals;
  const std::string suffix = fits(suffix_of(style.unit)) ? suffix_of(style.unit) : "";
  while (decimals > 0 && !fits(suffix)) --decimals;
  return "%." + std::to_string(decimals) + "f" + suffix;
}

double drag_speed(double value, const NumberStyle& style) {
  using enum fields::Unit;
  if (style.unit == kPercent || style.unit == kYaw || style.unit == kDegrees) return 0.5;
  if (style.decimals == 0) return 0.08;
  return style.max <= 1 ? 0.004 : std::clamp(std::abs(value) * 0.004, 0.004, style.min < 0 ? 0.02 : 1.0);
}

void decorate_number(double value, const NumberStyle& style) {
  const ImVec2 low = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
  if (style.mixed || style.unset) {
    const std::string shown = style.mixed ? "mixed" : "–";
    draw_text(low + ImVec2(size.x - text_width(shown), size.y - em()) * 0.5F, size.x, shown, color::kDim);
  } else if (style.unit == fields::Unit::kPercent || (style.min == 0 && style.max == 1)) {
    const auto share = static_cast<float>(std::clamp(value / style.max, 0.0, 1.0));
    ImGui::GetWindowDrawList()->AddRectFilled(low + ImVec2(0, size.y - em(0.15F)), low + ImVec2(size.x * share, size.y),
                                              color::faded(color::kAccent, 190), em(0.1F));
  }
  if (style.stripe == 0) return;
  ImGui::GetWindowDrawList()->AddRectFilled(low, low + ImVec2(em(0.15F), size.y), color::faded(style.stripe, 190),
                                            em(0.1F));
}

struct PickerState {
  std::string typed;
  Tags matches;
  int highlighted = -1;
};

int on_picker_key(ImGuiInputTextCallbackData* data) {
  auto& state = *static_cast<PickerState*>(data->UserData);
  const int last = static_cast<int>(state.matches.size()) - 1;
  if (data->EventFlag == ImGuiInputTextFlags_CallbackHistory) {
    state.highlighted = std::clamp(state.highlighted + (data->EventKey == ImGuiKey_UpArrow ? -1 : 1), -1, last);
  } else if (last >= 0) {
    data->DeleteChars(0, data->BufTextLen);
    data->InsertChars(0, state.matches[std::clamp(state.highlighted, 0, last)].c_str());
    state.highlighted = -1;
  }
  return 0;
}

}  // namespace

bool number_box(const std::string& name, double& value, const NumberStyle& style, float width) {
  // A slow drag adds up here, or rounding would undo each small step.
  static double unrounded = 0;
  const std::string id = "##" + name;
  const bool was_active = active_item() == ImGui::GetID(id.c_str());
  const bool blank = (style.mixed || style.unset) && !was_active;
  double edited = was_active ? unrounded : value;
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_Text, blank ? 0 : color::kText);
  const bool changed = ImGui::DragScalar(id.c_str(), ImGuiDataType_Double, &edited,
                                         static_cast<float>(drag_speed(value, style)), &style.min, &style.max,
                                         number_format(value, style, was_active ? em(100) : width - em(0.4F)).c_str(),
                                         ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopStyleColor();
  probe_item(name);
  const bool typing = ImGui::GetIO().WantTextInput;
  if (ImGui::IsItemActive()) unrounded = edited;
  if (!ImGui::IsItemActive() || (!typing && !style.mixed && !style.unset)) decorate_number(value, style);
  if (!changed) return false;
  const int coarse = drag_speed(value, style) >= 0.5 ? 0 : std::min(style.decimals, 2);
  value = std::clamp(rounded(edited, typing ? (style.decimals == 0 ? 0 : 6) : coarse), style.min, style.max);
  return true;
}

bool text_box(const std::string& name, std::string& value, const std::string& hint, float width,
              ImGuiInputTextFlags flags) {
  frame_notes().fonts.need(value);
  ImGui::SetNextItemWidth(width);
  const bool changed = ImGui::InputTextWithHint(("##" + name).c_str(), hint.c_str(), &value, flags);
  probe_item(name);
  return changed;
}

bool seed_box(const std::string& name, std::uint64_t& seed, float width) {
  std::string digits = std::to_string(seed);
  if (!text_box(name, digits, "", width, ImGuiInputTextFlags_CharsDecimal | ImGuiInputTextFlags_AutoSelectAll))
    return false;
  seed = std::strtoull(digits.c_str(), nullptr, 10);
  return true;
}

std::optional<std::string> word_picker(const std::vector<std::string>& choices, const std::string& hint) {
  static PickerState state;
  frame_notes().has_picker = true;
  if (ImGui::IsWindowAppearing()) {
    state = {};
    focus_next_box();
  }
  std::optional<std::string> picked;
  ImGui::SetNextItemWidth(em(14));
  const bool entered =
      ImGui::InputTextWithHint("##word", hint.c_str(), &state.typed,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
                                   ImGuiInputTextFlags_CallbackHistory,
                               on_picker_key, &state);
  frame_notes().fonts.need(state.typed);
  state.matches = completions(choices, state.typed);
  const std::size_t more = state.matches.size() - std::min(state.matches.size(), kMostCompletions);
  state.matches.resize(state.matches.size() - more);
  const int count = static_cast<int>(state.matches.size());
  if (entered)
    picked = state.highlighted >= 0 && state.highlighted < count ? state.matches[state.highlighted] : state.typed;
  for (int i = 0; i < count; ++i) {
    if (text_row(state.matches[i], i == state.highlighted)) picked = state.matches[i];
  }
  text(more > 0 ? std::to_string(more) + " more; keep typing" : "Tab completes, Enter accepts", color::kDim);
  if (picked || key_pressed(GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
  return picked;
}

}  // namespace furnish::editor
