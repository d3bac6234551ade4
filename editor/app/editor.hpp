#pragma once

// The window's content: the panels, and where each lies.

#include "panels/library.hpp"
#include "panels/model_review.hpp"
#include "panels/reports.hpp"
#include "panels/type_page.hpp"
#include "viewport/part_view.hpp"
#include "viewport/room_view.hpp"
#include "viewport/thumbnails.hpp"

namespace furnish::editor {

/// Needs the OpenGL and ImGui contexts for all its life.
class Editor {
 public:
  explicit Editor(EditSession& session);

  /// Between ImGui::NewFrame and ImGui::Render.
  void draw();
  /// Whether any thread has a result still to come.
  [[nodiscard]] bool busy() const;
  [[nodiscard]] std::string window_title() const;

  UiState ui;

 private:
  void draw_panes();
  void draw_centre(ImVec2 at, ImVec2 size);
  /// The rooms, over the page of a room type or the review of the models.
  void draw_page(ImVec2 at, ImVec2 size);
  void follow_dragged_part();
  void draw_conflict();
  void draw_status();
  void finish_frame();

  EditSession& session_;
  Renderer renderer_{session_.meshes};
  Thumbnails thumbnails_{session_, renderer_};
  LibraryPanel library_{ui};
  TypePage type_page_{ui};
  ModelReview review_{ui};
  ReportsPanel reports_{ui};
  RoomView rooms_{ui, renderer_};
  PartView part_{ui, renderer_};
  ImGuiID last_active_ = 0;
  float toolbar_height_ = 0;
  float page_height_ = 0;  ///< ems
};

}  // namespace furnish::editor
