#pragma once

// The preview of the rooms, and the tools that work on it.

#include "document/dressing.hpp"
#include "document/layout_edits.hpp"
#include "viewport/viewport.hpp"

namespace furnish::editor {

class RoomView {
 public:
  RoomView(UiState& ui, Renderer& renderer) : ui_(ui), session_(ui.session), renderer_(renderer) {}

  void draw();
  /// The view as it is, larger and at the best quality, as the bytes of a PNG file.
  std::string picture();

 private:
  /// All that the picture depends on, but for the camera and the scene.
  struct ViewState {
    Overlays overlays;
    Walls walls = Walls::kCutAway;
    std::optional<Quality> quality;
    Flags<RejectReason> hidden_reasons;
    std::string room;
    Keys parts;
    std::vector<EntityId> entities;
    bool operator==(const ViewState&) const = default;
  };

  // room_view.cpp
  void use_tool();
  void follow_preview();
  void follow_camera_wishes();
  void frame_rooms(const std::string& only = {});
  void frame_selection();
  [[nodiscard]] ViewState view_state() const;
  [[nodiscard]] DrawOptions draw_options(Quality quality) const;
  [[nodiscard]] std::optional<EntityHit> hit_at(const ViewRay& ray) const;
  /// Shows these rooms, by their places in the scene, as an edit would leave them, with the promises that it would
  /// break.
  void show_instead(const std::map<std::size_t, FurnishedRoom>& rooms);
  void show_preview_again();
  [[nodiscard]] const Scene& scene() const { return moved_scene_ ? *moved_scene_ : shown_->scene; }

  // room_panels.cpp
  void draw_tools();
  void draw_legend();
  void draw_minimap();
  void draw_labels();

  // select_tool.cpp
  void select_tool();
  /// Whether the cursor is on it, and on nothing that could be dragged.
  bool draw_turn_ring(const std::vector<EntityRef>& selected);
  void begin_gesture(const std::vector<EntityRef>& selected, bool on_ring);
  /// The point of the selection that is under the cursor.
  [[nodiscard]] std::optional<Vec3> grip_on(const std::vector<EntityRef>& selected) const;
  /// From top to top, or to the floor. False when the entity is not such a thing.
  bool move_small_thing(EntityRef ref);
  /// Up, down and along the walls that face the camera. False when the entity hangs on none of those.
  bool move_hung_thing(EntityRef ref);
  void move_selected(const std::vector<EntityRef>& selected);
  void select_clicked();
  void select_in_box();
  void take_selection(const std::vector<EntityRef>& refs);

  // carry_tool.cpp
  /// False when nothing is being dragged in or pasted.
  bool carry_tool();
  void drop_carried(const Landing& landing, std::string label);

  // room_marks.cpp
  void draw_marks();
  void draw_areas(const Room& room, bool with_zones);
  void draw_keys_and_doors();
  void draw_pins(const FurnishedRoom& furnished);
  void draw_broken_promises();

  // area_tools.cpp
  void area_tool();
  void finish_area(const Polygon& area);
  /// True when the cursor is on a door, which a click then edits.
  bool offer_doors();

  // shape_tools.cpp
  [[nodiscard]] std::optional<Vec2> plan_point(bool to_corners);
  [[nodiscard]] double plan_height();
  void draw_plan_grid();
  void draw_ring(const Polygon& ring, bool closed, ImU32 tint);
  void finish_room(const Polygon& outline);
  void rectangle_tool();
  void polygon_tool();
  /// Takes clicks as corners of the draft. True when it is closed.
  bool draft_polygon();
  void shape_tool();
  void drag_shape();
  void opening_tool();

  // walk_tool.cpp
  void walk_tool();
  void stop_walking();

  UiState& ui_;
  EditSession& session_;
  Renderer& renderer_;
  Viewport view_;
  std::shared_ptr<const Preview> shown_;
  std::string framed_;  ///< names the rooms that the camera was last fitted to
  std::uint64_t mesh_revision_ = 0;
  ViewState painted_;
  Flags<RejectReason> hidden_reasons_;
  bool shows_samples_ = false;
  Tool last_tool_ = Tool::kSelect;

  enum class Gesture : std::uint8_t { kNone, kBox, kMove, kTurn, kCorner, kWall, kOpening, kRoom };
  Gesture gesture_ = Gesture::kNone;
  Vec3 grabbed_at_;
  double grabbed_angle_ = 0;
  std::map<std::size_t, std::map<std::size_t, Transform>> moves_;  ///< by room and entity
  std::optional<int> new_bearer_;                                  ///< of the one small thing that is being moved
  std::optional<Clipping> carried_;
  std::optional<Transform> carried_to_;
  Findings would_break_;              ///< in `moved_scene_`
  std::optional<Scene> moved_scene_;  ///< shown until the regenerated one comes
  Polygon draft_;
  Path dragged_;  ///< within the current room: the corner, wall or opening

  std::optional<SceneQueries> queries_;
  std::optional<Collider> walker_;
  Camera before_walk_;
};

}  // namespace furnish::editor
