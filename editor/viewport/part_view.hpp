#pragma once

// One part by itself: its mesh, boxes, front, margin and access, and its locations with sample children on them.
// The view's space is upright and in metres, with the part's front toward +Z.

#include "document/picking.hpp"
#include "viewport/viewport.hpp"

namespace furnish::editor {

class PartView {
 public:
  PartView(UiState& ui, Renderer& renderer) : ui_(ui), session_(ui.session), renderer_(renderer) {}

  void draw();
  [[nodiscard]] bool busy() const { return sampler_.busy(); }

 private:
  /// What is on show, as one snapshot has it.
  struct ShownPart {
    std::string name;  ///< `part` or `part:variant`
    Look look;
    Address holder;  ///< of its locations; no file for a plant
    Transform transform;
    std::string file;
    std::shared_ptr<const Mesh> mesh;
    std::vector<PlacedModel> children;
    bool is_group = false;  ///< then its `look` is given the bounds of its members
  };
  /// The handle that is being dragged, and how things stood when it was taken.
  struct HandleDrag {
    enum class Kind : std::uint8_t { kSlide, kAxis, kSide, kYaw };
    Kind kind = Kind::kSlide;
    Vec3 axis;  ///< of the view
    Location start;
    double along = 0;
    Vec3 at;  ///< where the handle was
  };

  // part_view.cpp
  void sample_if_due();
  void frame();
  void draw_toolbar();
  /// What is dragged in from the library joins the group.
  void take_member();
  void paint(Canvas& canvas, Quality quality);
  [[nodiscard]] Overlay overlay() const;
  [[nodiscard]] std::optional<Hit> hit_on_part(const ViewRay& ray) const;

  // location_handles.cpp
  [[nodiscard]] Vec3 to_mesh(Vec3 in_view) const;
  /// Of the view: where a location is drawn, and the space that its size takes.
  [[nodiscard]] Vec3 spot_of(const Location& location) const;
  [[nodiscard]] Box box_of(const Location& location) const;
  void add_location();
  void reveal_location();
  void draw_locations();
  void draw_handles(const Location& location);
  void drag_handle(Location& location);

  UiState& ui_;
  EditSession& session_;
  Renderer& renderer_;
  Viewport view_;
  std::optional<ShownPart> shown_;
  std::string trouble_, framed_;
  std::tuple<std::uint64_t, std::uint64_t, std::string, int, std::uint64_t> sampled_;
  std::uint64_t sample_seed_ = 0;
  bool show_boxes_ = true, show_children_ = true, adding_ = false;
  std::optional<HandleDrag> drag_;
  Workspace workspace_;
  Worker sampler_{session_.mailbox, [this](const std::string& message) {
                    shown_.reset();
                    trouble_ = message;
                  }};
};

}  // namespace furnish::editor
