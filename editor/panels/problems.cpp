// The reports panel's frame, and its list of problems.

#include "panels/reports.hpp"

namespace furnish::editor {
namespace {

constexpr std::size_t kMostProblemsListed = 500;

/// As high as its whole message needs. True when it is clicked.
bool problem_row(const Finding& finding, std::size_t row, ImU32 tint) {
  const std::string subject = finding.section ? finding.key : "database", message = sentence_of(finding);
  const float width = ImGui::GetContentRegionAvail().x - em(1.5F), name_width = std::min(em(10), width / 3);
  const float height = ImGui::CalcTextSize(message.c_str(), nullptr, false, width - name_width).y + em(0.2F);
  const bool clicked = list_row("problem " + std::to_string(row + 1), false, height);
  if (!ImGui::IsItemVisible()) return false;
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(em(1.3F), em(0.1F));
  ImGui::GetWindowDrawList()->AddCircleFilled(at + ImVec2(-em(0.7F), em(0.5F)), em(0.24F), tint);
  draw_text(at, name_width - em(0.4F), subject);
  frame_notes().fonts.need(message);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, at + ImVec2(name_width, 0), color::kDim, message.c_str(), nullptr,
                                      width - name_width);
  tooltip("Click to go to " + subject);
  return clicked;
}

}  // namespace

void ReportsPanel::draw() {
  const NameScope scope("reports");
  segments({"Problems", "Explain"}, ui_.report);
  ImGui::SameLine(0, em());
  ui_.report == ReportTab::kProblems ? draw_problems() : draw_explain();
}

void ReportsPanel::draw_problems() {
  std::array<std::size_t, 3> counts{};
  for (const Finding& finding : session_.findings()) ++counts[static_cast<std::size_t>(finding.severity)];
  const std::array tints{color::kRed, color::kAccent, color::kBlue};
  ImGui::AlignTextToFramePadding();
  for (std::size_t i = 0; i < 2; ++i) {
    text(counted(counts[i], name_of(static_cast<Severity>(i))), counts[i] > 0 ? tints[i] : color::kDim);
    ImGui::SameLine(0, em());
  }
  if (chip(counted(counts[2], "note"), on_if(show_notes_))) show_notes_ = !show_notes_;
  tooltip("Notes are fine if a layout supplies what the database lacks. Click to list them.");

  ImGui::BeginChild("problems");
  // The gravest come first, so the notes are the end of the list.
  const std::size_t rows = session_.findings().size() - (show_notes_ ? 0 : counts[2]);
  if (rows == 0) text("No problems.", color::kDim);
  for (std::size_t row = 0; row < std::min(rows, kMostProblemsListed); ++row) {
    const Finding& finding = session_.findings()[row];
    if (problem_row(finding, row, tints[static_cast<std::size_t>(finding.severity)])) session_.select(finding);
  }
  if (rows > kMostProblemsListed) text("and " + grouped(rows - kMostProblemsListed) + " more", color::kDim);
  ImGui::EndChild();
}

}  // namespace furnish::editor
