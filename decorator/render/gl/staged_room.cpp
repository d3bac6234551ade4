#include "render/gl/staged_room.hpp"

#include "assets/load/load_mesh.hpp"
#include "assets/measure/triangle_tree.hpp"
#include "render/color.hpp"
#include "render/masonry/shell.hpp"
#include "render/stand_ins.hpp"

namespace furnish::gl {
namespace {

Box shell_box(const Room& room) {
  constexpr Vec3 kBelow{1, 1.5, 1}, kAside{1, 0, 1};
  Box box{shell_origin(room), shell_origin(room)};
  for (const Vec2 p : room.outline) {
    box = merged(box, {at_height(p, room.floor_at(p)) - kBelow, at_height(p, room.floor_at(p) + room.height) + kAside});
  }
  return box;
}

void add_lamps(const Scene& scene, StagedRoom& staged) {
  constexpr double kEndless = 1000;
  for (std::size_t i = 0; i < staged.source.entities.size(); ++i) {
    const Entity& entity = staged.source.entities[i];
    const std::optional<Light>& light = scene.part(entity.part).components.light;
    if (!light || largest_of(light->color) * light->intensity <= 0) continue;
    staged.lamps.push_back({entity.transform.apply(light->position), light->color * light->intensity,
                            light->range > 0 ? light->range : kEndless, i});
  }
  std::ranges::stable_sort(staged.lamps, std::greater(), [](const Lamp& lamp) { return largest_of(lamp.color); });
}

void add_plants(const Scene& scene, StagedRoom& staged, ModelStore& models) {
  constexpr double kClusterSize = 3, kClusterHeight = 0.4;
  std::vector<Instance> instances;
  for (const Planting& planting : staged.source.vegetation) {
    const ScenePart& plant = scene.part(planting.part);
    const Model& model = models.get(mesh_file(scene.mesh_root, plant.mesh), plant.bounds);
    struct Members {
      PlantCluster cluster;
      std::vector<Instance> instances;
    };
    std::map<std::tuple<std::size_t, double, double, double>, Members> clusters;
    for (const Transform& transform : planting.instances) {
      const std::optional<WallHold> hold = plant_hold(staged.source.room, staged.shell.runs, plant, transform);
      if (!hold) continue;
      const Vec3 p = transform.position;
      Members& members = clusters[{hold->run, std::ceil(hold->height / kClusterHeight), std::floor(p.z / kClusterSize),
                                   std::floor(p.x / kClusterSize)}];
      PlantCluster& cluster = members.cluster;
      cluster.box = members.instances.empty() ? Box{p, p} : merged(cluster.box, {p, p});
      cluster.hold = {hold->run, std::max(cluster.hold.height, hold->height)};
      members.instances.push_back(instance_of(transform, staged.origin));
    }
    for (const auto& [key, members] : clusters) {
      staged.plants.push_back({{&model, instances.size(), members.instances.size()},
                               members.cluster.box,
                               members.cluster.hold,
                               plant.cull_distance});
      instances.insert(instances.end(), members.instances.begin(), members.instances.end());
    }
  }
  if (!instances.empty()) upload(staged.plant_instances, instances);
}

}  // namespace

void StagedRoom::batch_props() {
  // In the order of first use, not of addresses, so that every run draws the same picture.
  std::map<std::tuple<const Model*, bool, std::optional<PieceKind>>, std::size_t> batch_of;
  std::vector<std::vector<Instance>> members;
  batches.clear();
  const auto add = [&](const Batch& batch, const Instance& instance) {
    const auto [entry, is_new] = batch_of.try_emplace({batch.model, batch.hangs, batch.piece}, batches.size());
    if (is_new) {
      batches.push_back(batch);
      members.emplace_back();
    }
    members[entry->second].push_back(instance);
  };
  for (const Prop& prop : props) {
    if (prop.model != nullptr && shows(prop))
      add({.model = prop.model, .hangs = prop.hangs}, instance_of(prop.transform, origin));
  }
  if (!source.shell.empty()) {
    for (const LaidPiece& laid : lowered_pieces(source, *parts, shell.runs, shell.heights)) {
      Instance instance = instance_of({laid.position, laid.rotation}, origin);
      instance.stretch = floats_of(laid.scale);
      add({.model = piece_models.at(laid.part), .piece = laid.piece}, instance);
    }
  }
  std::vector<Instance> instances;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    batches[i].first = instances.size();
    batches[i].count = members[i].size();
    instances.insert(instances.end(), members[i].begin(), members[i].end());
  }
  upload(prop_instances, instances);
}

void StagedRoom::set_wall_heights(std::vector<double> heights) {
  if (heights == shell.heights) return;
  shell.heights = std::move(heights);
  const std::vector<double> built = uncovered_heights(shell.cover, shell.runs, shell.heights);
  shell.walls = Model(masonry_mesh(source.room, shell.runs, built, WallKind::kOuter));
  shell.columns = Model(masonry_mesh(source.room, shell.runs, built, WallKind::kColumn));
}

Shell build_shell(const Room& room, std::vector<WallRun> runs, ShellCover cover) {
  Shell shell;
  if (!cover.floor) shell.floor = Model(flagstone_mesh(room));
  shell.terrain = Model(terrain_mesh(room));
  shell.pits = Model(masonry_mesh(room, runs, {}, WallKind::kPit));
  shell.runs = std::move(runs);
  shell.cover = std::move(cover);
  return shell;
}

StagedRoom stage_room(const Scene& scene, const FurnishedRoom& furnished, Shell shell, ModelStore& models) {
  StagedRoom staged{furnished, shell_origin(furnished.room), shell_box(furnished.room), std::move(shell)};
  const std::vector<WallHold> holds = entity_holds(furnished, *scene.parts, staged.shell.runs);
  const std::vector<bool> groups = group_entities(furnished, *scene.parts);
  for (std::size_t i = 0; i < furnished.entities.size(); ++i) {
    const Entity& entity = furnished.entities[i];
    const ScenePart& part = scene.part(entity.part);
    const Model* model =
        groups[i] || is_marker(part) ? nullptr : &models.get(mesh_file(scene.mesh_root, part.mesh), part.bounds);
    const bool hangs = entity.parent == kNoParent ? entity.mount == Mount::kCeiling : staged.props[entity.parent].hangs;
    staged.props.push_back({model, entity.transform, holds[i], hangs});
    if (model != nullptr) staged.box = merged(staged.box, bounds_of(model->bounds(), entity.transform));
  }
  staged.parts = scene.parts;
  for (const LaidPiece& laid : furnished.shell) {
    const ScenePart& part = scene.part(laid.part);
    staged.piece_models[laid.part] = &models.get(mesh_file(scene.mesh_root, part.mesh), part.bounds);
  }
  add_lamps(scene, staged);
  add_plants(scene, staged, models);
  return staged;
}

StagedRoom stage_models(std::span<const PlacedModel> placed, ModelStore& models) {
  StagedRoom staged;
  for (const PlacedModel& one : placed) {
    const Model& model = models.get(one.file, one.bounds);
    const Box box = bounds_of(model.bounds(), one.transform);
    staged.box = staged.props.empty() ? box : merged(staged.box, box);
    staged.props.push_back({&model, one.transform});
  }
  staged.origin = staged.box.min;
  staged.batch_props();
  return staged;
}

}  // namespace furnish::gl
