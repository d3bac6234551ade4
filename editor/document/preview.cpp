#include "document/preview.hpp"

#include <chrono>
#include <set>

#include "assets/load/load_mesh.hpp"
#include "document/samples.hpp"
#include "model/checksum.hpp"
#include "model/room_shape.hpp"
#include "render/stand_ins.hpp"

namespace furnish::editor {
namespace {

void shift(Room& room, Vec2 by) {
  const auto move_ring = [&](Polygon& ring) {
    for (Vec2& point : ring) point = point + by;
  };
  move_ring(room.outline);
  move_ring(room.reach);
  for (Hole& hole : room.holes) move_ring(hole.outline);
  for (Polygon& area : room.keep_out) move_ring(area);
  for (Zone& zone : room.zones) move_ring(zone.outline);
  for (Door& door : room.doors) door.at = door.at + by;
  for (Window& window : room.windows) window.at = window.at + by;
  for (Terrain& terrain : room.terrain) {
    TerrainMesh shape = *terrain.shape;
    for (Vec3& vertex : shape.vertices) vertex = vertex + at_height(by, 0);
    terrain.shape = std::make_shared<const TerrainMesh>(std::move(shape));
  }
}

/// Gives one seed's room a cell and a name of its own in the grid.
void put_in_grid(FurnishedRoom& furnished, RoomDetails& details, int cell) {
  const Extent extent = extent_of(furnished.room.outline).grown(2);
  const int column = cell % kSeedColumns, row = cell / kSeedColumns;
  const Vec2 by{(extent.max.x - extent.min.x) * column, (extent.max.z - extent.min.z) * row};
  const auto move = [&](Transform& transform) { transform.position = transform.position + at_height(by, 0); };
  shift(furnished.room, by);
  furnished.room.id += " #" + std::to_string(details.seed);
  for (Entity& entity : furnished.entities) move(entity.transform);
  for (Planting& planting : furnished.vegetation)
    std::for_each(planting.instances.begin(), planting.instances.end(), move);
  for (LaidPiece& piece : furnished.shell) piece.position = piece.position + at_height(by, 0);
  for (RejectedPose& pose : details.trace.rejected) move(pose.transform);
}

std::vector<std::size_t> rooms_to_show(const Layout& layout, const PreviewRequest& request) {
  const bool one = request.scope == PreviewScope::kRoom || request.scope == PreviewScope::kSeeds;
  std::vector<std::size_t> rooms;
  for (std::size_t i = 0; i < layout.rooms.size(); ++i) {
    const Room& room = layout.rooms[i];
    if (one ? room.id == request.room : request.scope == PreviewScope::kDungeon || room.level == request.level) {
      rooms.push_back(i);
    }
  }
  if (one && rooms.empty() && !layout.rooms.empty()) rooms.push_back(0);
  return rooms;
}

void furnish_into(Preview& preview, int cell, Workspace& workspace, const std::atomic<bool>& cancelled) {
  const RoomType* sampled = preview.compiled->room_type(preview.request.type);
  const Layout samples = sampled != nullptr ? sample_rooms(*sampled, kSamplesShown) : Layout{};
  const Layout& layout = preview.request.type.empty() ? preview.compiled->layout : samples;
  const std::uint64_t seed = preview.request.seed + static_cast<std::uint64_t>(cell);
  const Generator generator(preview.compiled->database, layout, {.seed = seed, .no_shell = !preview.request.shell});
  if (cell == 0) preview.scene = generator.empty_scene();
  const std::vector<std::size_t> rooms = rooms_to_show(layout, preview.request);
  for (const std::size_t index : rooms) {
    if (cancelled) return;
    RoomDetails details{layout.rooms[index].id, seed};
    FurnishedRoom furnished{layout.rooms[index]};
    try {
      furnished = generator.furnish(index, workspace, &details.trace);
    } catch (const InputError& error) {
      preview.findings.push_back(finding_from(Severity::kError, Section::kRooms, details.id, error.diagnostic()));
    }
    details.trace.queries = {};
    if (rooms.size() > kMostFullTraces && details.id != preview.request.room) details.trace.rejected = {};
    if (cell == 0) account_for(preview.scene, furnished);
    if (preview.request.scope == PreviewScope::kSeeds) put_in_grid(furnished, details, cell);
    if (preview.request.ground) details.ground = walkable_ground(preview.scene, furnished);
    preview.scene.rooms.push_back(std::move(furnished));
    preview.details.push_back(std::move(details));
  }
}

}  // namespace

std::shared_ptr<const Preview> make_preview(Compiler& compiler, const Snapshot& snapshot, const PreviewRequest& request,
                                            Workspace& workspace, const std::atomic<bool>& cancelled) {
  const auto start = std::chrono::steady_clock::now();
  auto preview = std::make_shared<Preview>(Preview{request, compiler.compile(snapshot)});
  try {
    const int cells = request.scope == PreviewScope::kSeeds ? kSeedCount : 1;
    for (int cell = 0; cell < cells && !cancelled; ++cell) furnish_into(*preview, cell, workspace, cancelled);
  } catch (const InputError& error) {
    preview->findings.push_back({Severity::kError, {}, {}, {}, error.what()});
  }
  for (const Unmet& unmet : request.type.empty() ? preview->scene.unmet : std::vector<Unmet>{}) {
    if (!unmet.lock.empty()) {
      preview->findings.push_back(
          {Severity::kWarning, {}, {}, {}, "the lock " + in_quotes(unmet.lock) + " has no key: " + unmet.reason});
      continue;
    }
    preview->findings.push_back({Severity::kWarning,
                                 unmet.room_type.empty() ? Section::kParts : Section::kRoomTypes,
                                 unmet.part + unmet.room_type,
                                 {"at_least"},
                                 std::to_string(unmet.placed) + " of " + std::to_string(unmet.wanted) + " placed in " +
                                     std::string(name_of(unmet.scope)) + " " + unmet.where + ": " + unmet.reason});
  }
  preview->milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  return cancelled ? nullptr : preview;
}

std::map<std::string, Tags> tags_of_rooms(const Preview& preview, const std::atomic<bool>& cancelled) {
  const Layout& layout = preview.compiled->layout;
  std::map<std::string, Tags> tags;
  for (std::size_t i = 0; preview.request.is_editable() && i < preview.details.size(); ++i)
    tags[preview.details[i].id] = preview.scene.rooms[i].room.tags;
  if (tags.size() == layout.rooms.size() || layout.rooms.size() > kMostFullTraces) return tags;
  // Only furnishing tells, since a room whose focus cannot stand takes another type.
  try {
    const Generator generator(preview.compiled->database, layout, {.seed = preview.request.seed, .no_shell = true});
    Workspace workspace;
    for (std::size_t i = 0; i < layout.rooms.size() && !cancelled; ++i) {
      if (!tags.contains(layout.rooms[i].id)) tags[layout.rooms[i].id] = generator.furnish(i, workspace).room.tags;
    }
  } catch (const InputError&) {
    return tags;  // the preview reports it once that room is on show
  }
  return tags;
}

void preload_meshes(const Scene& scene, MeshCache& meshes) {
  std::set<std::uint32_t> used;
  for (const FurnishedRoom& furnished : scene.rooms) {
    for (const Entity& entity : furnished.entities) used.insert(entity.part);
    for (const Planting& planting : furnished.vegetation) used.insert(planting.part);
    for (const LaidPiece& piece : furnished.shell) used.insert(piece.part);
  }
  for (const std::uint32_t part : used) mesh_or_null(meshes, mesh_file(scene.mesh_root, scene.part(part).mesh));
}

std::shared_ptr<const Mesh> mesh_or_null(MeshCache& meshes, const std::string& file) {
  Warnings unheard;
  return mesh_or_warning(meshes, file, unheard);
}

}  // namespace furnish::editor
