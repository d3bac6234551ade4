#include "contents.hpp"

#include <array>
#include <cinttypes>
#include <cstdio>
#include <filesystem>

namespace furnish::godot {
namespace {

Variant checksum_text(std::uint64_t checksum) {
  std::array<char, 17> text{};
  std::snprintf(text.data(), text.size(), "%016" PRIx64, checksum);
  return text.data();
}

Variant light_of(const furnish_light* light) {
  if (light == nullptr) return {};
  return Variant::dictionary({{"color", light->color},
                              {"position", light->position},
                              {"intensity", light->intensity},
                              {"range", light->range}});
}

/// With its dots resolved, since a pack knows each file by one spelling.
std::string mesh_path(std::string_view root, std::string_view mesh) {
  if (mesh.empty()) return {};
  const std::filesystem::path folder = std::u8string(root.begin(), root.end());
  const std::u8string path = (folder / std::u8string(mesh.begin(), mesh.end())).lexically_normal().generic_u8string();
  return {path.begin(), path.end()};
}

Variant part_of(const furnish_part* part, const char* mesh_root) {
  return Variant::dictionary({{"name", part->name},
                              {"mesh", mesh_path(mesh_root, part->mesh).c_str()},
                              {"prefab", part->prefab},
                              {"layer", part->layer},
                              {"components", part->components},
                              {"tags", Variant::array(part->tags, part->tag_count)},
                              {"boxes", Variant::array(part->boxes, part->box_count)},
                              {"bounds", part->bounds},
                              {"light", light_of(part->light)},
                              {"cull_distance", part->cull_distance},
                              {"group", part->group != 0},
                              {"major", part->major != 0},
                              {"gameplay", part->stage == FURNISH_STAGE_GAMEPLAY}});
}

Variant entity_of(const furnish_contents& all, const furnish_entity& entity) {
  const auto index = static_cast<std::uint32_t>(&entity - all.entities);
  return Variant::dictionary({{"id", entity.id},
                              {"index", index},
                              {"unlocks", all.unlocks[index]},
                              {"components", all.components[index]},
                              {"part", entity.part},
                              {"room", entity.room},
                              {"parent", entity.parent},
                              {"transform", entity.transform}});
}

/// For a MultiMesh.
Variant buffer_of(std::span<const furnish_transform> transforms) {
  std::vector<float> buffer;
  buffer.reserve(transforms.size() * 12);
  for (const furnish_transform& transform : transforms) {
    const Columns columns = columns_of(transform);
    for (const auto row : {&Point::x, &Point::y, &Point::z}) {
      for (const Point& column : columns) buffer.push_back(static_cast<float>(column.*row));
    }
  }
  return Variant::floats(buffer);
}

Variant piece_of(const furnish_contents& all, const furnish_piece& piece) {
  constexpr std::array kKinds{"wall", "doorway", "window", "corner", "column", "floor", "ceiling", "leaf"};
  return Variant::dictionary({{"index", static_cast<std::uint32_t>(&piece - all.pieces)},
                              {"kind", kKinds.at(piece.kind)},
                              {"part", piece.part},
                              {"doorway", piece.doorway},
                              {"transform", columns_of(piece)}});
}

Variant ring_of(const furnish_polygon& ring) { return Variant::array(ring.points, ring.point_count); }

Variant door_of(const furnish_door& door) {
  return Variant::dictionary({{"at", door.at}, {"width", door.width}, {"sill", 0.0}, {"height", door.height}});
}

Variant window_of(const furnish_window& window) {
  return Variant::dictionary(
      {{"at", window.at}, {"width", window.width}, {"sill", window.sill}, {"height", window.height}});
}

Variant zone_of(const furnish_zone& zone) {
  return Variant::dictionary({{"outline", ring_of(zone.outline)}, {"tags", Variant::array(zone.tags, zone.tag_count)}});
}

Variant doorway_of(const furnish_doorway* door) {
  return Variant::dictionary({{"id", door->id},
                              {"kind", door->kind},
                              {"locks", Variant::array(door->locks, door->lock_count)},
                              {"position", door->position},
                              {"direction", door->direction},
                              {"width", door->width},
                              {"height", door->height},
                              {"room", door->room},
                              {"beyond", door->beyond}});
}

Variant room_of(const furnish_contents& all, const furnish_furnished_room* furnished) {
  const furnish_room& room = *furnished->room;
  const auto piece_here = [&](const furnish_piece& piece) { return piece_of(all, piece); };
  return Variant::dictionary(
      {{"id", room.id},
       {"kind", room.kind},
       {"tags", Variant::array(room.tags, room.tag_count)},
       {"context", Variant::array(room.context, room.context_count)},
       {"outline", ring_of(room.outline)},
       {"columns", Variant::array(room.columns, room.column_count, ring_of)},
       {"pits", Variant::array(room.pits, room.pit_count, ring_of)},
       {"doors", Variant::array(room.doors, room.door_count, door_of)},
       {"windows", Variant::array(room.windows, room.window_count, window_of)},
       {"doorways", Variant::array(furnished->doorways, room.door_count)},
       {"neighbours", Variant::array(furnished->neighbours, furnished->neighbour_count)},
       {"zones", Variant::array(room.zones, room.zone_count, zone_of)},
       {"pieces", Variant::array(all.pieces + furnished->first_piece, furnished->piece_count, piece_here)},
       {"notes", Variant::array(room.notes, room.note_count)},
       {"floor", room.floor},
       {"height", room.height},
       {"gradient", room.gradient},
       {"level", std::int64_t{room.level}}});
}

Variant unmet_of(const furnish_unmet& unmet) {
  return Variant::dictionary({{"part", unmet.part},
                              {"scope", unmet.scope},
                              {"where", unmet.where},
                              {"reason", unmet.reason},
                              {"wanted", unmet.wanted},
                              {"placed", unmet.placed}});
}

Variant surface_of(const Surface& corners) {
  const auto each = [&](auto member) { return Variant::array(corners.data(), corners.size(), std::mem_fn(member)); };
  return Variant::dictionary(
      {{"vertices", each(&Corner::position)}, {"normals", each(&Corner::normal)}, {"uvs", each(&Corner::uv)}});
}

}  // namespace

Variant contents_of(const Scene& scene) {
  const furnish_contents& all = scene.contents();
  const auto part_here = [&](const furnish_part* part) { return part_of(part, all.mesh_root); };
  const auto room_here = [&](const furnish_furnished_room* room) { return room_of(all, room); };
  const auto entity_here = [&](const furnish_entity& entity) { return entity_of(all, entity); };
  const auto planting_of = [&](const furnish_planting& planting) {
    return Variant::dictionary({{"part", planting.part},
                                {"room", planting.room},
                                {"count", planting.instance_count},
                                {"transforms", buffer_of(scene.instances(planting))}});
  };
  return Variant::dictionary({{"checksum", checksum_text(all.checksum)},
                              {"gameplay_checksum", checksum_text(all.gameplay_checksum)},
                              {"generator", all.generator},
                              {"parts", Variant::array(all.parts, all.part_count, part_here)},
                              {"rooms", Variant::array(all.rooms, all.room_count, room_here)},
                              {"entities", Variant::array(all.entities, all.entity_count, entity_here)},
                              {"doorways", Variant::array(all.doorways, all.doorway_count, doorway_of)},
                              {"plantings", Variant::array(all.plantings, all.planting_count, planting_of)},
                              {"unmet", Variant::array(all.unmet, all.unmet_count, unmet_of)}});
}

Variant surfaces_of(const GeneratedShell& shell) {
  return Variant::dictionary({{"floor", surface_of(shell.floor)},
                              {"wall", surface_of(shell.walls)},
                              {"passage", surface_of(shell.passages)},
                              {"column", surface_of(shell.columns)},
                              {"pit", surface_of(shell.pits)},
                              {"ceiling", surface_of(shell.ceiling)},
                              {"ground", surface_of(shell.ground)},
                              {"water", surface_of(shell.water)}});
}

Variant contact_of(const std::optional<furnish_contact>& contact) {
  if (!contact) return {};
  constexpr std::array kBlockers{"none", "wall", "column", "pit", "entity", "floor", "ceiling", "door", "added"};
  return Variant::dictionary({{"blocker", kBlockers.at(contact->blocker)},
                              {"room", contact->room},
                              {"entity", contact->entity},
                              {"id", contact->id},
                              {"fraction", contact->fraction},
                              {"position", contact->position},
                              {"normal", contact->normal}});
}

}  // namespace furnish::godot
