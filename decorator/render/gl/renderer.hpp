#pragma once

// Draws scenes and single models with OpenGL 3.3. Only in builds that define FURNISH_RENDERER.

#include <memory>

#include "assets/load/mesh_cache.hpp"
#include "render/image.hpp"
#include "render/room_choice.hpp"

namespace furnish {

enum class Quality : std::uint8_t {
  kFast,  ///< one pass, lit at the vertices: for dragging the camera on a software driver
  kGood,  ///< shadows, ambient occlusion and glow
  kBest,  ///< the same with four samples a pixel
};

enum class Walls : std::uint8_t {
  kCutAway,  ///< lowered wherever they would hide a floor; what hangs on a missing piece is hidden, but still shines
  kFull,
  kLow,  ///< all lowered, with everything that hangs on them shown
};

constexpr Names<3> names_of(Quality /*unused*/) { return {"fast", "good", "best"}; }
constexpr Names<3> names_of(Walls /*unused*/) { return {"cut", "full", "low"}; }

/// Flat-coloured marks in world space, blended over the picture in the order given, triangles first.
struct Overlay {
  struct Line {
    Vec3 a, b;
    Rgba color;
    float width = 1.5F;   ///< pixels
    bool on_top = false;  ///< shows through what is in front of it
  };
  struct Face {
    Vec3 a, b, c;
    Rgba color;
    bool on_top = false;
  };
  std::vector<Line> lines;
  std::vector<Face> faces;

  /// The twelve edges of a box in mesh space.
  void add_box(const Box& box, const Transform& transform, Rgba color, float width = 1.5F, bool on_top = false);
};

/// Tints an entity, which is then shown even where its wall is cut away.
struct Highlight {
  std::string room, entity;  ///< ids
  Rgba color{255, 190, 60, 110};
};

struct DrawOptions {
  Quality quality = Quality::kBest;
  Walls walls = Walls::kCutAway;
  /// Where a player stands: plants fade and drop out by their `cull_distance` from here. Without it all are drawn.
  std::optional<Vec3> cull_from;
  Rgba background{22, 24, 32};  ///< alpha 0 leaves it clear
  std::vector<Highlight> highlights;
  Overlay overlay;
  bool work_light = false;  ///< rooms get the even light that single models have
};

/// A model outside any room. With no mesh, or one that does not load, it shows as its bounds.
struct PlacedModel {
  std::string file;  ///< as mesh_file (assets/load_mesh.hpp) gives it
  Box bounds;
  Transform transform;
};

/// A picture in the driver's memory. Needs the context to be current whenever it is used or destroyed.
class Canvas {
 public:
  Canvas();
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// Cheap when the size stays. Throws InputError when the driver cannot hold a picture that large.
  void resize(PixelSize size);
  [[nodiscard]] PixelSize size() const { return size_; }
  /// An RGBA texture with the top row first, as ImGui::Image expects. Its name survives resizing.
  [[nodiscard]] unsigned texture() const { return texture_; }
  [[nodiscard]] unsigned framebuffer() const { return framebuffer_; }
  [[nodiscard]] Image read() const;

 private:
  PixelSize size_;
  unsigned texture_ = 0, framebuffer_ = 0;
};

/// Works in the context that is current, on one thread. Each call leaves the framebuffer and viewport as they were.
class Renderer {
 public:
  /// `meshes` must outlive it. Throws SystemError when the context is older than OpenGL 3.3.
  explicit Renderer(MeshCache& meshes);
  ~Renderer();

  /// Keeps what it needs, so the scene may go. Shells and models that did not change are not built again.
  void set_scene(const Scene& scene, const RoomChoice& choice = {});
  /// Fits the rooms that were set, as `walls` would show them, keeping the camera's angles.
  void frame(Camera& camera, double aspect, Walls walls = Walls::kCutAway);
  void draw(Canvas& canvas, const Camera& camera, const DrawOptions& options = {});
  /// False when the last draw left the entity out with its wall: picking should skip it.
  [[nodiscard]] bool is_shown(std::string_view room, std::string_view entity) const;

  /// Models alone under studio light, for a part view. The scene that was set stays.
  void draw_models(Canvas& canvas, std::span<const PlacedModel> models, const Camera& camera,
                   const DrawOptions& options = {});
  /// One model, framed from its front quarter on a clear background. Give it upright_turn as its rotation.
  void draw_thumbnail(Canvas& canvas, const PlacedModel& model);

  /// After MeshCache::forget_changed: models are fetched again, and the scene must be set again.
  void forget_models();
  /// Meshes and textures that did not load since the last call, each once.
  Warnings take_warnings();
  /// By the last draw.
  [[nodiscard]] std::size_t plants_drawn() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace furnish
