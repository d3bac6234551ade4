#include "render/gl/frame.hpp"

namespace furnish::gl {
namespace {

constexpr Vec3 kNoFade{0, 0, 1};

/// As the shader takes it. With no end, plants thin out to half by twice the start, and stay.
Vec3 fade_of(Range<double> cull_distance) {
  const auto [start, end] = cull_distance;
  if (start <= 0 || (end > 0 && end <= start)) return kNoFade;
  return end > 0 ? Vec3{start, 1 / (end - start), 0} : Vec3{start, 1 / start, 0.5};
}

bool is_dropped(const PlantCluster& cluster, const std::optional<Vec3>& viewer) {
  if (!viewer || cluster.cull_distance.max <= 0) return false;
  return length(lowest(highest(*viewer, cluster.box.min), cluster.box.max) - *viewer) > cluster.cull_distance.max;
}

bool casts_lamp_shadow(const Batch& batch) {
  return batch.piece ? batch.piece == PieceKind::kColumn : length(batch.model->bounds().size()) > 0.3;
}

void draw_section(const Model::Section& section, std::size_t instances) {
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(section.count), GL_UNSIGNED_INT,
                          buffer_offset(section.first * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
}

void draw_opaque(const Batch& batch, const Buffer& instances) {
  if (batch.model->triangles() == 0) return;
  batch.model->bind(instances, batch.first);
  for (const Model::Section& section : batch.model->sections()) {
    if (!section.see_through) draw_section(section, batch.count);
  }
}

}  // namespace

RoomDrawer::RoomDrawer() {
  upload(at_origin_, std::vector<Instance>(1));
  const Rgba white{255, 255, 255};
  allocate(white_.name(), TexelFormat::kColor, {1, 1}, GL_NEAREST, &white);
}

void RoomDrawer::draw(const Frame& frame, const StagedRoom& room, SurfacePrograms& programs, bool is_final) {
  set_in_both(programs,
              [&](const Program& program) { program.set("u_room_origin", room.origin - frame.lens.origin()); });
  programs.textured.set("u_fade", kNoFade);
  // Models show both sides, as leaves and banners need. A shell shows its front alone, or a wall with no thickness
  // would cover its neighbour's.
  for (const Batch& batch : room.batches) {
    if (is_final || (!batch.hangs && batch.piece != PieceKind::kFloor))
      draw_batch(batch, room.prop_instances, programs);
  }
  draw_plants(frame, room, programs, is_final);
  glEnable(GL_CULL_FACE);
  const Shell& shell = room.shell;
  for (const Model* model : {&shell.columns, &shell.walls, &shell.terrain})
    draw_batch({model, 0, 1}, at_origin_, programs);
  if (is_final) {
    for (const Model* model : {&shell.floor, &shell.pits}) draw_batch({model, 0, 1}, at_origin_, programs);
  }
  glDisable(GL_CULL_FACE);
}

void RoomDrawer::draw_plants(const Frame& frame, const StagedRoom& room, SurfacePrograms& programs, bool is_final) {
  const std::optional<Vec3>& viewer = frame.options.cull_from;
  const auto shows = [&](const PlantCluster& cluster) {
    return cluster.hold.stands(room.shell.heights) && !is_dropped(cluster, viewer);
  };
  for (std::size_t i = 0; i < room.plants.size(); ++i) {
    const PlantCluster& cluster = room.plants[i];
    if (!shows(cluster)) continue;
    // Clusters that follow each other in the buffer go in one draw.
    Batch batch = cluster.batch;
    for (; i + 1 < room.plants.size(); ++i) {
      const PlantCluster& next = room.plants[i + 1];
      if (next.batch.model != batch.model || next.cull_distance != cluster.cull_distance || !shows(next)) break;
      batch.count += next.batch.count;
    }
    const Vec3 fade = viewer ? fade_of(cluster.cull_distance) : kNoFade;
    programs.textured.use();
    programs.textured.set("u_fade", fade);
    if (viewer) programs.textured.set("u_viewer", *viewer - frame.lens.origin());
    draw_batch(batch, room.plant_instances, programs, fade != kNoFade);
    if (is_final) plants_drawn += batch.count;
  }
}

void RoomDrawer::draw_casters(const StagedRoom& room) {
  draw_opaque({&room.shell.columns, 0, 1}, at_origin_);
  for (const Batch& batch : room.batches) {
    if (casts_lamp_shadow(batch)) draw_opaque(batch, room.prop_instances);
  }
}

std::size_t RoomDrawer::caster_triangles(const StagedRoom& room) {
  std::size_t triangles = room.shell.columns.triangles();
  for (const Batch& batch : room.batches)
    triangles += casts_lamp_shadow(batch) ? batch.model->triangles() * batch.count : 0;
  return triangles;
}

void RoomDrawer::draw_prop(const StagedRoom& room, const Prop& prop) {
  upload(one_prop_, std::vector<Instance>{instance_of(prop.transform, room.origin)});
  prop.model->bind(one_prop_, 0);
  for (const Model::Section& section : prop.model->sections()) draw_section(section, 1);
}

void RoomDrawer::draw_batch(const Batch& batch, const Buffer& instances, SurfacePrograms& programs, bool fades) {
  if (batch.model->triangles() == 0) return;
  batch.model->bind(instances, batch.first);
  for (const Model::Section& section : batch.model->sections()) {
    if (fades || section.see_through || section.texture != nullptr) {
      programs.textured.use();
      glBindTexture(GL_TEXTURE_2D, (section.texture != nullptr ? *section.texture : white_).name());
    } else {
      programs.plain.use();
    }
    draw_section(section, batch.count);
  }
}

}  // namespace furnish::gl
