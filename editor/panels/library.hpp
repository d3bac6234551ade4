#pragma once

// The lists of parts, plants, room types and rooms.

#include "document/library_filter.hpp"
#include "panels/ui_state.hpp"

namespace furnish::editor {

class LibraryPanel {
 public:
  explicit LibraryPanel(UiState& ui) : ui_(ui), session_(ui.session) {}

  void draw();

 private:
  void draw_filter();
  void draw_tag_filter();
  void draw_rows();
  void draw_row(const Entry& entry, std::size_t row, float height);
  [[nodiscard]] std::string detail_of(const Entry& entry) const;
  void draw_buttons();
  void refresh();
  void choose(std::size_t row, bool extend, bool toggle_one);
  void take_keys();

  UiState& ui_;
  EditSession& session_;
  LibraryFilter filter_;

  // The rows are worked out again only when one of these changes, so that a frame's cost is that of the rows on show.
  std::tuple<std::uint64_t, Section, LibraryFilter> rows_are_for_;
  std::vector<std::size_t> rows_;
  std::size_t anchor_ = 0, cursor_ = 0;
};

}  // namespace furnish::editor
