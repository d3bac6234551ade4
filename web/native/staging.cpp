// What the three.js helper draws besides models: each room's masonry and shell, whole or cut away, and its lamps.

#include "bridge.hpp"
#include "render/color.hpp"
#include "render/masonry/cutaway.hpp"
#include "render/masonry/laid_shell.hpp"
#include "render/masonry/plain_shell.hpp"
#include "render/masonry/shell.hpp"

namespace furnish::web {
namespace {

struct StagedWalls {
  std::vector<WallRun> runs;
  ShellCover cover;
  std::vector<WallHold> holds;  ///< for each entity
  std::optional<std::vector<double>> heights;
  bool roofed = false;
};

struct HeldStage : Held {
  std::shared_ptr<const Scene> scene;
  std::vector<const Room*> shapes;
  std::vector<StagedWalls> walls;
  bool generates_masonry = true;
};

/// The meshes as one, in world space and with linear colours.
Json mesh_json(const std::vector<PaintedMesh>& meshes) {
  static const auto kLinear = [] {
    std::array<std::uint16_t, 256> table{};
    for (int i = 0; i < 256; ++i) table[i] = static_cast<std::uint16_t>(linear_of(i / 255.0) * 65535);
    return table;
  }();
  std::vector<Floats3> positions;
  std::vector<std::int8_t> normals;
  std::vector<std::uint16_t> colors;
  std::vector<std::uint32_t> indices;
  for (const PaintedMesh& mesh : meshes) {
    for (const std::uint32_t index : mesh.indices) indices.push_back(index + positions.size());
    for (const PaintedVertex& vertex : mesh.vertices) {
      positions.push_back(floats_of(mesh.origin + Vec3{vertex.position[0], vertex.position[1], vertex.position[2]}));
      for (const float along : vertex.normal) normals.push_back(static_cast<std::int8_t>(along * 127));
      for (const std::uint8_t channel : {vertex.color.r, vertex.color.g, vertex.color.b})
        colors.push_back(kLinear[channel]);
    }
  }
  return {{"positions", attached(positions)},
          {"normals", attached(normals)},
          {"colors", attached(colors)},
          {"indices", attached(indices)}};
}

Json stage(JsonFields& request) {
  auto made = std::make_unique<HeldStage>();
  made->scene = held<HeldScene>(request, "world").scene.shared;
  made->generates_masonry = request.require("masonry").boolean();
  made->shapes = transformed(made->scene->rooms, [](const FurnishedRoom& furnished) { return &furnished.room; });
  for (const FurnishedRoom& furnished : made->scene->rooms) {
    StagedWalls& walls = made->walls.emplace_back(StagedWalls{wall_runs(furnished.room, made->shapes)});
    walls.cover = cover_of(furnished, *made->scene->parts);
    walls.holds = entity_holds(furnished, *made->scene->parts, walls.runs);
  }
  Json lights = Json::object();
  for (const ScenePart& part : *made->scene->parts) {
    const std::optional<Light>& light = part.components.light;
    if (!light) continue;
    const Vec3 shine = light->color * light->intensity, at = light->position;
    lights[part.name] = {
        {"shine", {shine.x, shine.y, shine.z}}, {"position", {at.x, at.y, at.z}}, {"range", light->range}};
  }
  return {{"handle", hold(std::move(made))}, {"lights", lights}};
}

Json ground(JsonFields& request) {
  const HeldStage& staged = held<HeldStage>(request, "stage");
  const int index = request.require("room").integer();
  const Room& room = *staged.shapes.at(index);
  const StagedWalls& walls = staged.walls[index];
  if (!staged.generates_masonry) return mesh_json({});
  return mesh_json({walls.cover.floor ? PaintedMesh{} : flagstone_mesh(room), terrain_mesh(room),
                    masonry_mesh(room, walls.runs, {}, WallKind::kPit)});
}

std::vector<double> heights_for(const HeldStage& staged, int index, std::optional<JsonValue> view) {
  const FurnishedRoom& furnished = staged.scene->rooms[index];
  const StagedWalls& walls = staged.walls[index];
  if (!view) return std::vector<double>(walls.runs.size(), furnished.room.height);
  std::vector<WallHold> lamps;
  for (std::size_t i = 0; i < walls.holds.size(); ++i) {
    if (staged.scene->part(furnished.entities[i].part).components.light) lamps.push_back(walls.holds[i]);
  }
  JsonFields angles(*view);
  return cut_heights(furnished.room, walls.runs, staged.shapes, lamps, angles.require("yaw").number(),
                     angles.require("pitch").number());
}

PaintedMesh ceiling_of(const Room& room, std::span<const WallRun> runs) {
  PaintedMesh ceiling = plain_shell(room, runs, {}).ceiling;
  ceiling.origin.y -= 0.015;  // below the uneven tops of the walls
  for (PaintedVertex& vertex : ceiling.vertices) vertex.color = {112, 104, 98};
  return ceiling;
}

Json pieces_json(const std::vector<LaidPiece>& pieces, const SceneParts& parts) {
  return transformed(pieces, [&](const LaidPiece& laid) {
    return Json{{"part", parts[laid.part].name},
                {"piece", name_of(laid.piece)},
                {"position", {laid.position.x, laid.position.y, laid.position.z}},
                {"rotation", {laid.rotation.x, laid.rotation.y, laid.rotation.z, laid.rotation.w}},
                {"scale", {laid.scale.x, laid.scale.y, laid.scale.z}},
                {"door", laid.door}};
  });
}

/// Null when they are as they were last given. `entities` and `plants` say of each whether a wall still holds it.
Json walls_of(JsonFields& request) {
  auto& staged = held<HeldStage>(request, "stage");
  const int index = request.require("room").integer();
  StagedWalls& walls = staged.walls.at(index);
  const FurnishedRoom& furnished = staged.scene->rooms[index];
  const Room& room = furnished.room;
  const auto view = request.find("cutAway");
  const std::vector<double> heights = heights_for(staged, index, view);
  if (walls.heights == heights && walls.roofed == !view) return nullptr;
  walls.heights = heights;
  walls.roofed = !view;

  std::vector<PaintedMesh> meshes;
  if (staged.generates_masonry) {
    const std::vector<double> built = uncovered_heights(walls.cover, walls.runs, heights);
    for (const WallKind kind : {WallKind::kOuter, WallKind::kColumn})
      meshes.push_back(masonry_mesh(room, walls.runs, built, kind));
    if (walls.roofed && !walls.cover.ceiling) meshes.push_back(ceiling_of(room, walls.runs));
  }
  const SceneParts& parts = *staged.scene->parts;
  const Json pieces =
      pieces_json(view ? lowered_pieces(furnished, parts, walls.runs, heights) : drawn_pieces(furnished, parts), parts);
  std::vector<std::uint8_t> entities, plants;
  for (const WallHold& held_by : walls.holds) entities.push_back(held_by.stands(heights) ? 1 : 0);
  for (const Planting& planting : furnished.vegetation) {
    for (const Transform& instance : planting.instances) {
      const auto held_by =
          view ? plant_hold(room, walls.runs, staged.scene->part(planting.part), instance) : WallHold{};
      plants.push_back(held_by && held_by->stands(heights) ? 1 : 0);
    }
  }
  return {
      {"mesh", mesh_json(meshes)}, {"entities", attached(entities)}, {"plants", attached(plants)}, {"pieces", pieces}};
}

}  // namespace

Operations staging_operations() { return {{"stage", stage}, {"ground", ground}, {"walls", walls_of}}; }

}  // namespace furnish::web
