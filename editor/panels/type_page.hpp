#pragma once

// The page of one room type: what stands in its rooms and zones, and how often.

#include "document/type_survey.hpp"
#include "panels/ui_state.hpp"

namespace furnish::editor {

class TypePage {
 public:
  explicit TypePage(UiState& ui) : ui_(ui), session_(ui.session) {}

  void draw();
  [[nodiscard]] bool busy() const { return surveyor_.busy(); }

 private:
  void survey_if_due();
  void draw_heading(const RoomType& type);
  void draw_source(const RoomType& type, const TypeSource& source);
  void draw_card(const TypeSource& source, const PartRate& rate);
  void add_part(const std::string& tag, const std::string& part);
  void ask_for_zone();

  UiState& ui_;
  EditSession& session_;
  std::shared_ptr<const Compiled> surveyed_;
  std::string surveyed_type_;
  std::vector<TypeSource> sources_;
  Worker surveyor_{session_.mailbox, session_.failure_notice()};
};

}  // namespace furnish::editor
