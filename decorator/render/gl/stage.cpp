#include "render/gl/stage.hpp"

#include "model/lists.hpp"
#include "render/masonry/shell.hpp"

namespace furnish::gl {
namespace {

bool same_shell(const Room& a, const Room& b) {
  const auto shape = [](const Room& r) {
    return std::tie(r.outline, r.holes, r.floor, r.height, r.gradient, r.terrain, r.tags, r.context);
  };
  return shape(a) == shape(b);
}

std::vector<double> wall_heights(const StagedRoom& staged, std::span<const Room* const> shapes, Walls walls, double yaw,
                                 double pitch) {
  const Room& room = staged.source.room;
  if (walls != Walls::kCutAway) {
    std::vector<double> heights(staged.shell.runs.size(), walls == Walls::kFull ? room.height : course_height(room));
    return heights;
  }
  const auto lamps = transformed(staged.lamps, [&](const Lamp& lamp) { return staged.props[lamp.prop].hold; });
  return cut_heights(room, staged.shell.runs, shapes, lamps, yaw, pitch);
}

}  // namespace

void Stage::set_scene(const Scene& scene, const RoomChoice& choice, ModelStore& models) {
  const std::vector<const FurnishedRoom*> chosen = chosen_rooms(scene, choice);
  const auto shapes = transformed(chosen, [](const FurnishedRoom* furnished) { return &furnished->room; });
  const bool same_parts = parts_ == scene.parts && mesh_root_ == scene.mesh_root;
  std::map<std::string, StagedRoom> before;
  for (StagedRoom& staged : std::exchange(rooms_, {})) {
    std::string id = staged.source.room.id;
    before.emplace(std::move(id), std::move(staged));
  }
  parts_ = scene.parts;
  mesh_root_ = scene.mesh_root;
  arrangement_.reset();
  for (const FurnishedRoom* furnished : chosen) {
    const Room& room = furnished->room;
    std::vector<WallRun> runs = wall_runs(room, shapes);
    ShellCover cover = cover_of(*furnished, *scene.parts);
    auto old = before.extract(room.id);
    if (!old || !same_shell(old.mapped().source.room, room) || old.mapped().shell.runs != runs ||
        old.mapped().shell.cover != cover) {
      rooms_.push_back(stage_room(scene, *furnished, build_shell(room, std::move(runs), std::move(cover)), models));
    } else if (!same_parts || old.mapped().source != *furnished) {
      rooms_.push_back(stage_room(scene, *furnished, std::move(old.mapped().shell), models));
    } else {
      rooms_.push_back(std::move(old.mapped()));
    }
  }
}

void Stage::arrange(const Camera& camera, Walls walls, std::span<const Highlight> highlights) {
  constexpr double kStep = 5;  // degrees: orbiting rebuilds walls no more often than this
  Arrangement wanted{std::round(camera.yaw / kStep) * kStep, std::round(camera.pitch / kStep) * kStep, walls};
  for (const Highlight& highlight : highlights) wanted.highlighted.emplace_back(highlight.room, highlight.entity);
  if (wanted == arrangement_) return;
  const auto shapes = transformed(rooms_, [](const StagedRoom& staged) { return &staged.source.room; });
  for (StagedRoom& staged : rooms_) {
    staged.set_wall_heights(wall_heights(staged, shapes, walls, wanted.yaw, wanted.pitch));
    for (Prop& prop : staged.props) prop.forced = walls == Walls::kLow;
    for (const Highlight& highlight : highlights) {
      const Prop* prop = find_prop(staged, highlight.room, highlight.entity);
      if (prop != nullptr) staged.props[prop - staged.props.data()].forced = true;
    }
    staged.batch_props();
  }
  arrangement_ = std::move(wanted);
}

std::vector<Vec3> Stage::silhouette() const {
  std::vector<Vec3> points;
  for (const StagedRoom& staged : rooms_) {
    for (std::size_t i = 0; i < staged.shell.runs.size(); ++i) {
      for (const Vec2 p : {staged.shell.runs[i].outer_a, staged.shell.runs[i].outer_b}) {
        const double floor = staged.source.room.floor_at(p);
        points.push_back(at_height(p, floor - kFoundationDepth));
        points.push_back(at_height(p, floor + staged.shell.heights[i]));
      }
    }
    for (const Prop& prop : staged.props) {
      if (prop.model == nullptr || !staged.shows(prop)) continue;
      for (const Vec3 corner : prop.transform.corners(prop.model->bounds())) points.push_back(corner);
    }
  }
  return points;
}

const Prop* find_prop(const StagedRoom& staged, std::string_view room, std::string_view entity) {
  if (staged.source.room.id != room) return nullptr;
  const Entity* found = find_item(staged.source.entities, entity, &Entity::id);
  return found == nullptr ? nullptr : &staged.props[found - staged.source.entities.data()];
}

}  // namespace furnish::gl
