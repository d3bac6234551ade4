#pragma once

// Every model beside a figure, with its role, size and front, for correcting what an import has guessed.

#include "panels/ui_state.hpp"

namespace furnish::editor {

class ModelReview {
 public:
  explicit ModelReview(UiState& ui) : ui_(ui), session_(ui.session) {}

  void draw();

 private:
  void draw_card(const ReviewedModel& model, ImVec2 at, ImVec2 size);
  void draw_corrections(const ReviewedModel& model, const Model& look, float width);
  void draw_role(const ReviewedModel& model, float width);
  [[nodiscard]] Tags roles();

  UiState& ui_;
  EditSession& session_;
  std::shared_ptr<const Compiled> listed_;
  std::vector<ReviewedModel> models_;
};

}  // namespace furnish::editor
