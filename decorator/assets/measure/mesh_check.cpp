#include "assets/measure/mesh_check.hpp"

#include "assets/load/load_mesh.hpp"

namespace furnish {
namespace {

/// An entity that has a mesh.
struct Body {
  const Entity& entity;
  const ScenePart& part;
  PlacedSolid placed;
  Box world;
};

bool must_stay_apart(const Body& a, const Body& b) {
  return a.part.overlap_check && b.part.overlap_check && boxes_touch(a.world, b.world) && a.part.layer == b.part.layer;
}

bool rests_on(const Body& child, const Body& parent) {
  const Transform& transform = child.entity.transform;
  const Vec3 up = rotate(transform.rotation, child.part.up == Up::kZ ? Vec3{0, 0, 1} : Vec3{0, 1, 0});
  if (up.y > 0.5) return holds_up(parent.placed, child.placed.solid.tree.bounds(), transform, child.part.up);
  // What has been knocked over lies on its side.
  return holds_up(parent.placed, child.world, Transform{}, Up::kY);
}

void check_bodies(const std::string& room, const std::vector<std::optional<Body>>& bodies,
                  std::vector<MeshFault>& faults) {
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (!bodies[i]) continue;
    const Body& body = *bodies[i];
    for (std::size_t j = 0; j < i; ++j) {
      if (bodies[j] && must_stay_apart(body, *bodies[j]) && pierces(bodies[j]->placed, body.placed)) {
        faults.push_back({MeshFault::Kind::kPierces, room, body.entity.id, bodies[j]->entity.id});
      }
    }
    if (body.entity.mount != Mount::kSurface || body.entity.parent == kNoParent) continue;
    const std::optional<Body>& parent = bodies[body.entity.parent];
    if (parent && !rests_on(body, *parent)) {
      faults.push_back({MeshFault::Kind::kUnsupported, room, body.entity.id, parent->entity.id});
    }
  }
}

}  // namespace

std::vector<MeshFault> MeshChecker::check(const Scene& scene) {
  std::vector<const Solid*> solids(scene.parts->size());
  const auto solid_of = [&](std::uint32_t index) -> const Solid& {
    if (solids[index] != nullptr) return *solids[index];
    try {
      const auto mesh = meshes_.get(mesh_file(scene.mesh_root, scene.part(index).mesh), scene.part(index).bounds);
      return *(solids[index] = &solids_.try_emplace(mesh, *mesh).first->second);
    } catch (const InputError& error) {
      throw InputError(Diagnostic{{}, {"part", scene.part(index).name}, "mesh", error.what()});
    }
  };

  std::vector<MeshFault> faults;
  for (const FurnishedRoom& furnished : scene.rooms) {
    std::vector<std::optional<Body>> bodies;
    for (const Entity& entity : furnished.entities) {
      std::optional<Body>& body = bodies.emplace_back();
      if (scene.part(entity.part).mesh.empty()) continue;
      const Solid& solid = solid_of(entity.part);
      body.emplace(Body{entity,
                        scene.part(entity.part),
                        {solid, entity.transform},
                        bounds_of(solid.tree.bounds(), entity.transform)});
    }
    check_bodies(furnished.room.id, bodies, faults);
  }
  return faults;
}

}  // namespace furnish
