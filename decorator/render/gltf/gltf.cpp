#include "render/gltf/gltf.hpp"

#include "assets/load/load_mesh.hpp"
#include "model/checksum.hpp"
#include "model/lists.hpp"
#include "model/utf8.hpp"
#include "render/color.hpp"
#include "render/gltf/gltf_extras.hpp"
#include "render/gltf/gltf_meshes.hpp"
#include "render/gltf/light_choice.hpp"
#include "render/masonry/plain_shell.hpp"
#include "render/masonry/shell.hpp"
#include "render/masonry/stone_pictures.hpp"
#include "render/stand_ins.hpp"
#include "runtime/doorways.hpp"
#include "runtime/space.hpp"

namespace furnish {
namespace {

constexpr const char* kLightsExtension = "KHR_lights_punctual";
constexpr const char* kInstancingExtension = "EXT_mesh_gpu_instancing";
/// Godot's importer makes a static body of a node whose name ends so, and drops its mesh.
constexpr const char *kConvexSuffix = "-convcolonly", *kConcaveSuffix = "-colonly";

/// What a node needs to land on `world` under `parent`. Scales are uniform, so the parent's divides out exactly.
Transform relative_to(const Transform& parent, const Transform& world) {
  const Quat back = inverse(normalized(parent.rotation));
  return {rotate(back, world.position - parent.position) * (1 / parent.scale), normalized(back * world.rotation),
          world.scale / parent.scale};
}

Material pictured(std::string name, const Image& picture) {
  const std::string png = encode_png(picture);
  return {.name = std::move(name), .color = {1, 1, 1}, .texture = {.bytes = {png.begin(), png.end()}}};
}

class GltfWriter {
 public:
  GltfWriter(const Scene& scene, MeshCache& meshes, const GltfOptions& options, Warnings& warnings)
      : scene_(scene),
        meshes_(meshes),
        options_(options),
        warnings_(warnings),
        nodes_(model_),
        store_(model_, options.palette ? std::optional(Palette()) : std::nullopt, warnings),
        doorways_(queries::doorways_of(scene)),
        blockout_(std::ranges::all_of(*scene.parts, [](const ScenePart& part) { return part.mesh.empty(); })) {}

  std::string write(const std::vector<const FurnishedRoom*>& rooms) {
    std::vector<bool> chosen(scene_.rooms.size());
    for (const FurnishedRoom* furnished : rooms) {
      shapes_.push_back(&furnished->room);
      chosen[furnished - scene_.rooms.data()] = true;
    }
    const int root = nodes_.add(GltfNodes::kNone, "dungeon", {},
                                {{"seed", std::to_string(scene_.seed)}, {"checksum", hex_text(scene_.checksum)}});
    for (const FurnishedRoom* furnished : rooms) add_room(root, *furnished);
    for (const queries::SceneDoor& door : queries::doors_of(scene_)) {
      if (std::ranges::any_of(door.sides, [&](std::size_t side) { return chosen[doorways_[side].room]; }))
        add_door(root, door);
    }
    store_.finish();
    return nodes_.finish_glb();
  }

 private:
  /// A marker among real models stays an empty node: its box would show in the game.
  int mesh_of(std::uint32_t index, bool is_shell = false) {
    const auto [of_part, is_new_part] = part_meshes_.try_emplace(index, -1);
    const ScenePart& part = scene_.part(index);
    if (!is_new_part || (part.mesh.empty() && !blockout_ && !is_shell)) return of_part->second;
    const std::string file = mesh_file(scene_.mesh_root, part.mesh);
    const auto [of_file, is_new_file] = file_meshes_.try_emplace(file, -1);
    if (is_new_file) {
      if (const auto mesh = mesh_or_warning(meshes_, file, warnings_, part.bounds))
        of_file->second = store_.add_mesh(*mesh, part.name);
    }
    if (of_file->second >= 0) return of_part->second = of_file->second;
    return of_part->second = store_.add_mesh(box_mesh(part.bounds, !file.empty()), part.name);
  }

  void add_room(int root, const FurnishedRoom& furnished) {
    const Room& room = furnished.room;
    const Transform place{shell_origin(room)};
    const int node = nodes_.add(root, room.id, place, room_extras(room));
    add_shell(node, furnished);
    std::vector<int> nodes;
    nodes.reserve(furnished.entities.size());
    for (const Entity& entity : furnished.entities) {
      const bool is_root = entity.parent == kNoParent;
      const Transform& parent = is_root ? place : furnished.entities[entity.parent].transform;
      nodes.push_back(add_entity(is_root ? node : nodes[entity.parent], entity, relative_to(parent, entity.transform)));
    }
    for (const RoomLight& lit : chosen_lights(furnished, *scene_.parts, options_.max_lights)) {
      const Entity& entity = furnished.entities[lit.entity];
      const int lamp = nodes_.add(nodes[lit.entity], entity.id + ":light", {lit.light.position});
      const int light = light_of(lit.light, scene_.part(entity.part).name);
      nodes_.extend(lamp, kLightsExtension, {{"light", light}});
    }
    for (const Planting& planting : furnished.vegetation) {
      if (!planting.instances.empty()) add_planting(node, room, planting);
    }
  }

  void add_door(int root, const queries::SceneDoor& door) {
    const queries::Doorway& first = doorways_[door.sides.front()];
    const Room& room = scene_.rooms[first.room].room;
    nodes_.add(root, door.id, {at_height(first.at, room.floor_at(first.at)), yaw_to(first.outward)},
               door_extras(door, room));
  }

  [[nodiscard]] std::vector<Passage> passages_of(const FurnishedRoom& furnished) const {
    const auto index = static_cast<std::size_t>(&furnished - scene_.rooms.data());
    std::vector<Passage> passages;
    for (const queries::Doorway& own : std::ranges::equal_range(doorways_, index, {}, &queries::Doorway::room)) {
      if (!own.faces) continue;
      const queries::Doorway& other = doorways_[*own.faces];
      passages.push_back({own.left, own.right, blend(own.left, other.right, 0.5), blend(own.right, other.left, 0.5),
                          furnished.room.doors[own.door].height});
    }
    return passages;
  }

  void add_shell(int room_node, const FurnishedRoom& furnished) {
    if (!options_.shells && !options_.ceilings) return;
    const Room& room = furnished.room;
    const std::vector<WallRun> runs = wall_runs(room, shapes_);
    const ShellCover cover = cover_of(furnished, *scene_.parts);
    const PlainShell plain = plain_shell(room, runs, passages_of(furnished), cover);
    const auto add = [&](const std::string& name, const PaintedMesh& mesh, const Material& material) {
      if (mesh.indices.empty()) return;
      nodes_.add(room_node, room.id + ":" + name, {}, {{"shell", name}}, store_.add_shell(mesh, name, material));
    };
    const auto add_masonry = [&](const std::string& name, const PaintedMesh& mesh, WallKind kind) {
      if (!options_.stonework) return add(name, mesh, wall_);
      add(name, masonry_mesh(room, runs, uncovered_heights(cover, runs, std::vector(runs.size(), room.height)), kind),
          painted_);
    };
    if (options_.shells) {
      const bool flagged = options_.stonework && !cover.floor;
      add("floor", flagged ? flagstone_mesh(room) : plain.floor, flagged ? painted_ : floor_);
      add("terrain", plain.terrain, painted_);
      add_masonry("walls", plain.walls, WallKind::kOuter);
      add_masonry("columns", plain.columns, WallKind::kColumn);
      add_masonry("pits", plain.pits, WallKind::kPit);
    }
    if (options_.ceilings) add("ceiling", plain.ceiling, ceiling_);
    add_pieces(room_node, furnished);
    if (options_.colliders) add_shell_collider(room_node, room, plain_shell(room, runs, passages_of(furnished)));
  }

  /// Flat faces, whatever the room is built of.
  void add_shell_collider(int room_node, const Room& room, const PlainShell& plain) {
    std::vector<const PaintedMesh*> solid;
    if (options_.shells) solid = {&plain.floor, &plain.terrain, &plain.walls, &plain.columns, &plain.pits};
    if (options_.ceilings) solid.push_back(&plain.ceiling);
    nodes_.add(room_node, room.id + ":shell" + kConcaveSuffix, {}, {{"collider", "mesh"}}, store_.add_collider(solid));
  }

  void add_pieces(int room_node, const FurnishedRoom& furnished) {
    for (std::size_t number = 0; const LaidPiece& laid : drawn_pieces(furnished, *scene_.parts)) {
      const std::string kind(name_of(laid.piece)),
          name = furnished.room.id + ":" + kind + ":" + std::to_string(number++);
      if (!(laid.piece == PieceKind::kCeiling ? options_.ceilings : options_.shells)) continue;
      const ScenePart& part = scene_.part(laid.part);
      Extras extras{{"piece", kind}, {"part", part.name}};
      if (!part.prefab.empty()) extras["prefab"] = part.prefab;
      if (!laid.door.empty()) extras["closes"] = laid.door;
      const Transform local{laid.position - shell_origin(furnished.room), normalized(laid.rotation)};
      nodes_.add(room_node, name, local, std::move(extras), mesh_of(laid.part, true), laid.scale);
    }
  }

  int add_entity(int parent, const Entity& entity, const Transform& local) {
    const ScenePart& part = scene_.part(entity.part);
    const int node = nodes_.add(parent, entity.id, local, entity_extras(entity, part), mesh_of(entity.part));
    if (!options_.colliders || part.layer != kSolidLayer) return node;
    const auto [colliders, is_new] = part_colliders_.try_emplace(entity.part);
    if (is_new)
      colliders->second =
          transformed(queries::substance_of(part), [&](const Box& box) { return store_.add_collider(box); });
    for (std::size_t box = 0; const int mesh : colliders->second)
      nodes_.add(node, entity.id + ":box" + std::to_string(box++) + kConvexSuffix, {}, {{"collider", "box"}}, mesh);
    return node;
  }

  int light_of(const Light& light, const std::string& name) {
    const double beyond_white = std::max(largest_of(light.color), 1.0);
    tinygltf::Light stored;
    stored.name = valid_utf8(name);
    stored.type = "point";
    stored.color = numbers_of(linear_of(highest(light.color, {}) * (1 / beyond_white)));
    stored.intensity = light.intensity * beyond_white * options_.light_scale;
    stored.range = light.range;
    const auto [entry, is_new] = lights_.try_emplace({stored.name, stored.color, stored.intensity, stored.range},
                                                     static_cast<int>(model_.lights.size()));
    if (is_new) model_.lights.push_back(std::move(stored));
    return entry->second;
  }

  void add_planting(int room_node, const Room& room, const Planting& planting) {
    const ScenePart& plant = scene_.part(planting.part);
    const Transform place{shell_origin(room)};
    const int mesh = mesh_of(planting.part);
    const bool instanced = options_.instancing && mesh >= 0;
    const std::string name = room.id + ":" + plant.name;
    const int node = nodes_.add(room_node, name, {}, plant_extras(plant), instanced ? mesh : -1);
    std::vector<Floats3> positions, scales;
    std::vector<std::array<float, 4>> rotations;
    for (std::size_t i = 0; i < planting.instances.size(); ++i) {
      const Transform local = relative_to(place, planting.instances[i]);
      if (!instanced) {
        nodes_.add(node, name + ":" + std::to_string(i), local, {}, mesh);
        continue;
      }
      positions.push_back(floats_of(local.position));
      rotations.push_back(floats_of({local.rotation.x, local.rotation.y, local.rotation.z}, local.rotation.w));
      scales.push_back(floats_of(Vec3{local.scale, local.scale, local.scale}));
    }
    if (!instanced) return;
    const Extras attributes{{"TRANSLATION", store_.add_floats(positions, 0)},
                            {"ROTATION", store_.add_floats(rotations, 0)},
                            {"SCALE", store_.add_floats(scales, 0)}};
    nodes_.extend(node, kInstancingExtension, {{"attributes", attributes}});
  }

  const Scene& scene_;
  MeshCache& meshes_;
  const GltfOptions& options_;
  Warnings& warnings_;
  tinygltf::Model model_;
  GltfNodes nodes_;
  GltfMeshes store_;
  std::vector<queries::Doorway> doorways_;
  bool blockout_;
  Material floor_ = pictured("floor", flagstone_picture()), wall_ = pictured("wall", masonry_picture());
  Material ceiling_{.name = "ceiling", .color = {0.7, 0.7, 0.7}, .texture = floor_.texture};
  Material painted_{.name = "shell", .color = {1, 1, 1}};
  std::vector<const Room*> shapes_;
  std::map<std::uint32_t, int> part_meshes_;
  std::map<std::uint32_t, std::vector<int>> part_colliders_;
  std::map<std::tuple<std::string, std::vector<double>, double, double>, int> lights_;
  std::map<std::string, int> file_meshes_;
};

}  // namespace

std::string glb_scene(const Scene& scene, const RoomChoice& choice, MeshCache& meshes, const GltfOptions& options,
                      Warnings& warnings) {
  return GltfWriter(scene, meshes, options, warnings).write(chosen_rooms(scene, choice));
}

std::string glb_model(const Mesh& mesh, const std::string& name, const Palette& palette, Warnings& warnings) {
  tinygltf::Model model;
  GltfNodes nodes(model);
  GltfMeshes store(model, palette, warnings);
  nodes.add(GltfNodes::kNone, name, {}, {}, store.add_mesh(mesh, name));
  store.finish();
  return nodes.finish_glb();
}

}  // namespace furnish
