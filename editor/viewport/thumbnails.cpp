#include "viewport/thumbnails.hpp"

#include "assets/load/load_mesh.hpp"
#include "assets/measure/triangle_tree.hpp"
#include "document/samples.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

constexpr int kThumbnailsPerFrame = 3;
constexpr std::size_t kMostThumbnails = 600;
constexpr Camera kFrontQuarter{.yaw = 30, .pitch = 25}, kNearlyInFront{.yaw = 18, .pitch = 14};

/// Legs, trunk, arms and head.
constexpr std::array kFigure{Box{{-0.17, 0, -0.08}, {-0.03, 0.88, 0.08}}, Box{{0.03, 0, -0.08}, {0.17, 0.88, 0.08}},
                             Box{{-0.19, 0.88, -0.1}, {0.19, 1.52, 0.1}}, Box{{-0.3, 0.82, -0.06}, {-0.21, 1.5, 0.06}},
                             Box{{0.21, 0.82, -0.06}, {0.3, 1.5, 0.06}},  Box{{-0.1, 1.56, -0.1}, {0.1, 1.8, 0.1}}};

std::vector<PlacedModel> members_of(const Compiled& compiled, const std::string& group, MeshCache& meshes) {
  Workspace workspace;
  const Scene family = sample_with_children(compiled, group, 0, workspace);
  preload_meshes(family, meshes);
  std::vector<PlacedModel> models;
  for (const Entity& entity : family.rooms.at(0).entities) {
    const ScenePart& part = family.part(entity.part);
    if (!part.group) models.push_back({mesh_file(family.mesh_root, part.mesh), part.bounds, entity.transform});
  }
  return models;
}

}  // namespace

void Thumbnails::begin_frame() {
  ++frame_;
  allowance_ = kThumbnailsPerFrame;
  if (mesh_revision_ != session_.mesh_revision()) {
    mesh_revision_ = session_.mesh_revision();
    pictures_.clear();
    loaded_.clear();
  }
  if (pictures_.size() > kMostThumbnails) {
    std::erase_if(pictures_, [&](const auto& picture) { return picture.second.used + 1 < frame_; });
  }
}

bool Thumbnails::is_loaded(const std::string& file) {
  if (file.empty() || loaded_.contains(file)) return true;
  wanted_.insert(file);
  return false;
}

unsigned Thumbnails::picture_of(const std::vector<PlacedModel>& models, const Camera& angles, float ems) {
  if (models.empty()) return 0;
  const int side = static_cast<int>(em(ems) * ImGui::GetIO().DisplayFramebufferScale.x);
  std::string key = std::to_string(side);
  std::vector<Vec3> corners;
  for (const PlacedModel& model : models) {
    const std::array<Vec3, 8> own = model.transform.corners(model.bounds);
    corners.insert(corners.end(), own.begin(), own.end());
    key += model.file;
    for (const Vec3 end : {own.front(), own.back()}) {
      for (const double metres : {end.x, end.y, end.z}) key += " " + std::to_string(std::llround(metres * 1e4));
    }
  }
  if (!pictures_.contains(key)) {
    if (--allowance_ < 0) {
      redraw_in(0);
      return 0;
    }
    Canvas& canvas = pictures_[key].canvas;
    canvas.resize({side, side});
    Camera camera = angles;
    camera.frame(corners, 1, 0.03);
    renderer_.draw_models(canvas, models, camera, {.background = {0, 0, 0, 0}});
  }
  pictures_[key].used = frame_;
  return pictures_[key].canvas.texture();
}

unsigned Thumbnails::get(const std::string& name) {
  const Compiled* compiled = session_.preview() ? session_.preview()->compiled.get() : nullptr;
  const Model* model = compiled != nullptr ? compiled->model(name) : nullptr;
  if (model == nullptr) return 0;
  if (!model->bounds) {
    // The old picture serves until the members are known anew.
    const Family& family = families_[name];
    if (family.database.lock() != compiled->database.parts()) wanted_groups_.insert(name);
    return picture_of(family.models, kFrontQuarter, 5);
  }
  const std::string file = mesh_file(compiled->database.database().mesh_root, model->mesh);
  return is_loaded(file)
             ? picture_of({{file, *model->bounds, {{}, upright_turn(model->front, model->up)}}}, kFrontQuarter, 5)
             : 0;
}

unsigned Thumbnails::with_figure(const std::string& file, const Model& model) {
  if (!is_loaded(file)) return 0;
  Model measured = model;
  if (!measured.bounds) {
    const std::shared_ptr<const Mesh> mesh = mesh_or_null(session_.meshes, file);
    measured.bounds = mesh ? mesh->bounds : kStandInBounds;
  }
  std::vector<PlacedModel> models{{file, *measured.bounds, display_transform(measured)}};
  const Transform beside{{bounds_of(models[0].bounds, models[0].transform).min.x - 0.45, 0, 0}};
  for (const Box& limb : kFigure) models.push_back({"", limb, beside});
  return picture_of(models, kNearlyInFront, 7);
}

void Thumbnails::end_frame() {
  if ((!wanted_.empty() || !wanted_groups_.empty()) && !loader_.busy()) {
    loader_.start([this, files = wanted_, groups = wanted_groups_,
                   preview = session_.preview()](const std::atomic<bool>& cancelled) {
      for (const std::string& file : files) {
        if (!cancelled) mesh_or_null(session_.meshes, file);
      }
      std::map<std::string, Family> families;
      for (const std::string& group : groups) {
        Family& family = families[group] = {{}, preview->compiled->database.parts()};
        try {
          if (!cancelled) family.models = members_of(*preview->compiled, group, session_.meshes);
        } catch (const InputError&) {
          family.models.clear();  // the part view says what is wrong with it
        }
      }
      return [this, files, families] {
        loaded_.insert(files.begin(), files.end());
        for (const auto& [name, family] : families) families_[name] = family;
      };
    });
  }
  wanted_.clear();
  wanted_groups_.clear();
}

}  // namespace furnish::editor
