#pragma once

// A 3D picture in the window: its camera and navigation, and handles drawn over it. The picture is kept, and drawn
// again only when something in it has changed.

#include "panels/ui_state.hpp"

namespace furnish::editor {

Rgba rgba_of(ImU32 tint, unsigned alpha = 255);

class Viewport {
 public:
  /// What the ray meets, for the camera to hold on to.
  using Anchor = std::function<std::optional<Vec3>(const ViewRay&)>;
  using Paint = std::function<void(Canvas&, Quality)>;

  Camera camera;

  /// Takes all the space that is left, and the mouse over it.
  void begin();
  void navigate(const Anchor& anchor);
  /// Shows the picture, painting it first if it is out of date.
  void show(const UiState& ui, const Paint& paint);
  void invalidate() { stale_ = true; }

  [[nodiscard]] PixelSize size() const { return size_; }
  [[nodiscard]] ImVec2 corner() const { return corner_; }
  [[nodiscard]] ImVec2 extent() const { return {static_cast<float>(size_.width), static_cast<float>(size_.height)}; }
  [[nodiscard]] bool hovered() const { return hovered_; }
  /// Also while something is dragged in from another panel.
  [[nodiscard]] bool holds_cursor() const { return ImGui::IsMouseHoveringRect(corner_, corner_ + extent()); }
  /// The left button, when it is not orbiting: it went down, is down, has moved since, came up.
  [[nodiscard]] bool pressed() const { return pressed_; }
  [[nodiscard]] bool held() const { return held_; }
  [[nodiscard]] bool dragged() const { return dragged_; }
  [[nodiscard]] bool released() const { return released_; }
  [[nodiscard]] bool clicked() const { return released_ && !dragged_; }
  /// Escape was pressed; it ends the drag, if there is one.
  [[nodiscard]] bool escaped() const { return escaped_; }
  [[nodiscard]] ImVec2 press_point() const { return press_point_; }

  [[nodiscard]] ViewRay ray(ImVec2 screen) const;
  [[nodiscard]] ViewRay ray() const { return ray(ImGui::GetMousePos()); }
  [[nodiscard]] std::optional<ImVec2> on_screen(Vec3 point) const;
  /// The metres that an em covers at that point, for handles of a steady size.
  [[nodiscard]] double em_at(Vec3 point) const { return camera.metres_per_pixel(point, size_) * em(); }
  /// How far from `origin`, along `axis`, the cursor is.
  [[nodiscard]] double cursor_along(Vec3 origin, Vec3 axis) const;
  /// In degrees about +Y.
  [[nodiscard]] double cursor_angle(Vec3 centre) const;

  [[nodiscard]] bool is_near(Vec3 point) const;
  void line(Vec3 a, Vec3 b, ImU32 tint, float width = 0.11F) const;
  void box(const Box& bounds, const Transform& transform, ImU32 tint) const;
  void ring(Vec3 centre, double radius, ImU32 tint) const;
  void label(Vec3 at, const std::string& words, ImU32 tint = color::kText) const;
  /// Draws a handle, and says whether the cursor is on it.
  bool handle(const std::string& name, Vec3 at, ImU32 tint, bool square = false) const;
  /// A line of help along the bottom edge.
  void hint(const std::string& words) const;

 private:
  Canvas canvas_;
  PixelSize size_{1, 1};
  ImVec2 corner_, press_point_;
  bool hovered_ = false, active_ = false, pressed_ = false, held_ = false, dragged_ = false, released_ = false;
  bool escaped_ = false, stale_ = true, rough_ = false;
  Camera painted_;
  double painted_at_ = 0;
  std::optional<Vec3> grip_;
};

}  // namespace furnish::editor
