#include "render/gl/renderer.hpp"

#include "render/gl/pipeline.hpp"
#include "render/gl/stage.hpp"

namespace furnish {
namespace {

/// Dim and cool, so that everything can be read and yet firelight tells.
constexpr gl::Daylight kDungeonLight{{0.47, 0.52, 0.62}, {0.21, 0.28, 0.41}, {0.27, 0.26, 0.30}};
constexpr gl::Daylight kStudioLight{{0.85, 0.81, 0.74}, {0.62, 0.65, 0.72}, {0.42, 0.39, 0.37}};

}  // namespace

struct Renderer::State {
  explicit State(MeshCache& meshes) : models(meshes) {}

  gl::ModelStore models;
  gl::Stage stage;
  gl::Pipeline pipeline;
};

Renderer::Renderer(MeshCache& meshes) {
  if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) throw SystemError("drawing needs OpenGL 3.3 or later");
  state_ = std::make_unique<State>(meshes);
}

Renderer::~Renderer() = default;

void Renderer::set_scene(const Scene& scene, const RoomChoice& choice) {
  state_->stage.set_scene(scene, choice, state_->models);
}

void Renderer::frame(Camera& camera, double aspect, Walls walls) {
  state_->stage.arrange(camera, walls);
  camera.frame(state_->stage.silhouette(), aspect, 0.05);
}

void Renderer::draw(Canvas& canvas, const Camera& camera, const DrawOptions& options) {
  state_->stage.arrange(camera, options.walls, options.highlights);
  state_->pipeline.draw(canvas, state_->stage.rooms(), camera, options.work_light ? kStudioLight : kDungeonLight,
                        options);
}

bool Renderer::is_shown(std::string_view room, std::string_view entity) const {
  for (const gl::StagedRoom& staged : state_->stage.rooms()) {
    const gl::Prop* prop = gl::find_prop(staged, room, entity);
    if (prop != nullptr) return staged.shell.heights.empty() || staged.shows(*prop);
  }
  return false;
}

void Renderer::draw_models(Canvas& canvas, std::span<const PlacedModel> models, const Camera& camera,
                           const DrawOptions& options) {
  const gl::StagedRoom staged = gl::stage_models(models, state_->models);
  state_->pipeline.draw(canvas, {&staged, 1}, camera, kStudioLight, options);
}

void Renderer::draw_thumbnail(Canvas& canvas, const PlacedModel& model) {
  const Box& bounds = state_->models.get(model.file, model.bounds).bounds();
  Camera camera{.yaw = 30, .pitch = 25};
  camera.frame(model.transform.corners(bounds), canvas.size().aspect(), 0.03);
  draw_models(canvas, {&model, 1}, camera, {.background = {0, 0, 0, 0}});
}

void Renderer::forget_models() {
  state_->stage = {};
  state_->models.clear();
}

Warnings Renderer::take_warnings() { return state_->models.take_warnings(); }

std::size_t Renderer::plants_drawn() const { return state_->pipeline.plants_drawn(); }

}  // namespace furnish
