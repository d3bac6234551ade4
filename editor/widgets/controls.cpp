// Texts, buttons and rows. inputs.cpp has what takes typing.

#include "widgets/controls.hpp"

#include <algorithm>

namespace furnish::editor {
namespace {

constexpr float kTooltipDelay = 0.45F;

float chip_width(const std::string& label, bool removable) { return text_width(label) + em(removable ? 1.75F : 0.9F); }

ImU32 fill_for(ToggleState state) {
  if (state == ToggleState::kOn) return color::kChosen;
  return ImGui::IsItemHovered() ? color::kHovered : color::kField;
}

void draw_cross(ImVec2 middle, ImU32 tint) {
  const float arm = em(0.2F);
  ImGui::GetWindowDrawList()->AddLine(middle - ImVec2(arm, arm), middle + ImVec2(arm, arm), tint, em(0.085F));
  ImGui::GetWindowDrawList()->AddLine(middle - ImVec2(arm, -arm), middle + ImVec2(arm, -arm), tint, em(0.085F));
}

/// Takes clicks over an area that the caller then draws.
bool click_area(const std::string& name, ImVec2 size) {
  frame_notes().fonts.need(name);
  const bool clicked = ImGui::InvisibleButton(name.c_str(), {std::max(size.x, 1.0F), size.y});
  probe_item(name);
  return clicked;
}

void fill_item(ImU32 tint, float rounding, ImDrawFlags corners = 0) {
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(tint),
                                            rounding, corners);
}

void label_item(const std::string& label, ImU32 tint) {
  const ImVec2 size = ImGui::GetItemRectSize();
  const float width = std::min(text_width(label), size.x - em(0.3F));
  draw_text(ImGui::GetItemRectMin() + ImVec2(size.x - width, size.y - em()) * 0.5F, width + 1, label, tint);
}

ImVec2 button_size(const std::string& label, float width) {
  return {width > 0 ? width : text_width(label) + em(1.1F), ImGui::GetFrameHeight()};
}

}  // namespace

void text(const std::string& words, ImU32 tint) {
  frame_notes().fonts.need(words);
  ImGui::PushStyleColor(ImGuiCol_Text, tint);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
}

void wrapped(const std::string& words, ImU32 tint) {
  ImGui::PushTextWrapPos(0);
  text(words, tint);
  ImGui::PopTextWrapPos();
}

void title(const std::string& words) {
  push_font(bold_font());
  text(words);
  ImGui::PopFont();
}

float text_width(const std::string& words) { return ImGui::CalcTextSize(words.data(), words.data() + words.size()).x; }

void draw_text(ImVec2 at, float width, const std::string& words, ImU32 tint) {
  frame_notes().fonts.need(words);
  std::string shown = words.substr(0, words.find('\n'));
  if (text_width(shown) > width) {
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(em(), width - text_width("…"), 0, shown.c_str(), nullptr, &end);
    shown = shown.substr(0, static_cast<std::size_t>(end - shown.c_str())) + "…";
  }
  ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(tint), shown.c_str());
}

void tooltip(const std::string& words, const std::string& footnote) {
  if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  if (hover_time() < kTooltipDelay) {
    // An item with no id has no timer, and asking for frames would never end.
    if (ImGui::IsAnyItemHovered()) redraw_in(kTooltipDelay - hover_time());
    return;
  }
  ImGui::BeginTooltip();
  if (ImGui::IsWindowAppearing()) redraw_in(0);
  ImGui::PushTextWrapPos(em(22));
  text(words);
  if (!footnote.empty()) text(footnote, color::kDim);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool button(const std::string& label, const std::string& help, bool enabled, float width) {
  ImGui::BeginDisabled(!enabled);
  const bool clicked = toggle(label, ToggleState::kOff, help, width);
  ImGui::EndDisabled();
  return clicked;
}

bool primary_button(const std::string& label, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool clicked = click_area(label, button_size(label, 0));
  fill_item(color::faded(color::kAccent, ImGui::IsItemHovered() ? 255 : 225), ImGui::GetStyle().FrameRounding);
  label_item(label, color::kGutter);
  ImGui::EndDisabled();
  return clicked;
}

bool toggle(const std::string& label, ToggleState state, const std::string& help, float width) {
  const bool clicked = click_area(label, button_size(label, width));
  fill_item(fill_for(state), ImGui::GetStyle().FrameRounding);
  label_item(label, state == ToggleState::kOff ? color::kText : color::kAccent);
  tooltip(help);
  return clicked;
}

bool chip(const std::string& label, ToggleState state, bool removable) {
  const float width = std::min(chip_width(label, removable), ImGui::GetContentRegionAvail().x);
  const bool clicked = click_area(label, {width, ImGui::GetFrameHeight() - em(0.125F)});
  const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
  fill_item(fill_for(state), em());
  if (state == ToggleState::kMixed)
    ImGui::GetWindowDrawList()->AddRect(low, high, color::faded(color::kAccent, 160), em());
  draw_text({low.x + em(0.45F), (low.y + high.y - em()) / 2}, width - em(removable ? 1.6F : 0.75F), label,
            state == ToggleState::kOn ? color::kText : color::kDim);
  if (removable)
    draw_cross({high.x - em(0.7F), (low.y + high.y) / 2}, ImGui::IsItemHovered() ? color::kRed : color::kDim);
  return clicked;
}

void flow(const std::string& next_label, float left, float right, bool removable) {
  if (ImGui::GetItemRectMax().x + em(0.25F) + chip_width(next_label, removable) <= right) {
    ImGui::SameLine(0, em(0.25F));
  } else {
    ImGui::SetCursorScreenPos({left, ImGui::GetCursorScreenPos().y - em(0.125F)});
  }
}

bool cross_button(const std::string& name, const std::string& help) {
  const bool clicked = click_area(name, {em(1.1F), ImGui::GetFrameHeight()});
  draw_cross((ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F,
             ImGui::IsItemHovered() ? color::kRed : color::faded(color::kDim, 170));
  tooltip(help);
  return clicked;
}

bool segments(const std::vector<std::string>& labels, int& chosen, float width) {
  const int count = static_cast<int>(labels.size()), before = chosen;
  float spare = width - static_cast<float>(count - 1);
  for (const std::string& label : labels) spare -= text_width(label);
  for (int i = 0; i < count; ++i) {
    if (i > 0) ImGui::SameLine(0, 1);
    if (click_area(labels[i], button_size(labels[i], width > 0 ? text_width(labels[i]) + spare / count : 0)))
      chosen = i;
    const ImDrawFlags corners = i == 0           ? ImDrawFlags_RoundCornersLeft
                                : i == count - 1 ? ImDrawFlags_RoundCornersRight
                                                 : ImDrawFlags_RoundCornersNone;
    fill_item(fill_for(on_if(i == chosen)), ImGui::GetStyle().FrameRounding, corners);
    label_item(labels[i], i == chosen ? color::kText : color::kDim);
  }
  return chosen != before;
}

bool fold_row(const std::string& name, const std::string& summary, bool open, bool heading, float width) {
  if (width <= 0) width = ImGui::GetContentRegionAvail().x;
  const bool clicked = click_area(name, {width, ImGui::GetFrameHeight() + (heading ? em(0.15F) : 0)});
  const ImU32 rest = heading ? color::kRaised : open ? color::kChosen : color::kField;
  fill_item(ImGui::IsItemHovered() ? color::kHovered : rest, ImGui::GetStyle().FrameRounding);
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(em(0.7F), ImGui::GetItemRectSize().y / 2);
  const auto corner = [&](float along, float across) {
    return at + (open ? ImVec2(-across, along) : ImVec2(along, across)) * em(0.25F);
  };
  ImGui::GetWindowDrawList()->AddTriangleFilled(corner(-0.7F, -1), corner(0.9F, 0), corner(-0.7F, 1), color::kDim);
  if (heading) push_font(bold_font());
  const float used = text_width(name) + em(0.6F);
  draw_text(at + ImVec2(em(0.7F), -em(0.5F)), width - em(1.6F), name);
  if (heading) ImGui::PopFont();
  draw_text(at + ImVec2(em(0.7F) + used, -em(0.5F)), width - used - em(1.6F), summary, color::kDim);
  return clicked;
}

bool continue_line(float width, float gap) {
  const bool fits =
      ImGui::GetItemRectMax().x + gap + width <= ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (fits) ImGui::SameLine(0, gap);
  return fits;
}

bool flowing_button(const std::string& label, const std::string& help, bool enabled, bool first) {
  if (!first) continue_line(button_size(label, 0).x, em(0.3F));
  return button(label, help, enabled);
}

std::optional<std::string> picker_button(const std::string& label, const std::string& help,
                                         const std::function<std::vector<std::string>()>& choices, float width) {
  if (button(label, help, true, width)) ImGui::OpenPopup(label.c_str());
  if (!ImGui::BeginPopup(label.c_str())) return std::nullopt;
  const std::optional<std::string> picked = word_picker(choices(), "Type to narrow the list");
  ImGui::EndPopup();
  return picked && !picked->empty() ? picked : std::nullopt;
}

void draw_picture(unsigned texture, ImVec2 at, float size) {
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(size, size), IM_COL32(255, 255, 255, 14), em(0.25F));
  if (texture != 0) ImGui::GetWindowDrawList()->AddImage(texture_id(texture), at, at + ImVec2(size, size));
}

void long_list(std::size_t rows, float height, const std::function<void(std::size_t)>& draw_row) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(rows), height); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) draw_row(row);
  }
  ImGui::PopStyleVar();
}

bool list_row(const std::string& name, bool selected, float height) {
  const bool clicked = click_area(name, {ImGui::GetContentRegionAvail().x, height});
  if (selected || ImGui::IsItemHovered()) {
    fill_item(selected ? color::kChosen : color::kField, ImGui::GetStyle().FrameRounding);
  }
  return clicked;
}

bool text_row(const std::string& words, bool selected, ImU32 tint) {
  const bool clicked = list_row(words, selected, em(1.25F));
  draw_text(ImGui::GetItemRectMin() + ImVec2(em(0.4F), em(0.125F)), ImGui::GetItemRectSize().x - em(0.6F), words, tint);
  return clicked;
}

void splitter(const char* name, ImVec2 at, ImVec2 extent, float& size, float sign) {
  const bool upright = extent.y > extent.x;
  ImGui::SetCursorScreenPos(at);
  click_area(name, extent);
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  fill_item(color::faded(color::kAccent, 130), 0);
  const ImVec2 off = ImGui::GetMousePos() - (at + extent * 0.5F);
  if (ImGui::IsItemActive()) size += sign * (upright ? off.x : off.y) / em();
}

}  // namespace furnish::editor
