#include "capi/contents.hpp"

#include <numeric>
#include <utility>

#include "capi/rooms.hpp"
#include "runtime/doorways.hpp"

namespace furnish::capi {
namespace {

std::uint32_t index_after(std::size_t count) {
  if (count >= FURNISH_NONE) throw Refusal(FURNISH_OUT_OF_MEMORY, "the scene is too large: furnish it room by room");
  return static_cast<std::uint32_t>(count);
}

furnish_part part_for_host(const ScenePart& part, const AxesChange& change, Keep& keep) {
  furnish_part shown{sizeof shown, part.name.c_str(), part.mesh.c_str(), part.prefab.c_str(), part.layer.c_str()};
  shown.components = part.components.json.empty() ? "{}" : part.components.json.c_str();
  shown.tags = keep.names(part.tags);
  shown.tag_count = part.tags.size();
  const std::vector<Box> boxes = part.boxes.empty() ? std::vector{part.bounds} : part.boxes;
  shown.boxes = keep.each(boxes, [&](const Box& box) { return to_host(change.box(box)); });
  shown.box_count = boxes.size();
  if (const std::optional<Light>& light = part.components.light) {
    shown.light = &keep(furnish_light{to_host(light->color), to_host(change.point(light->position)), light->intensity,
                                      change.length(light->range)});
  }
  shown.bounds = to_host(change.box(part.bounds));
  shown.fade_distance = change.length(part.cull_distance.min);
  shown.cull_distance = change.length(part.cull_distance.max);
  shown.stage = part.stage == Stage::kGameplay ? FURNISH_STAGE_GAMEPLAY : FURNISH_STAGE_DECOR;
  shown.group = part.group ? 1 : 0;
  shown.major = part.major ? 1 : 0;
  return shown;
}

/// Those that the parts were generated with; their places in the list, if a file lacks them or has them wrong.
std::vector<std::uint32_t> indices_for_host(const SceneParts& parts) {
  constexpr int kMostKept = 1'000'000;  // each unused index below it takes memory
  std::vector<std::uint32_t> indices;
  std::vector<bool> taken;
  for (const ScenePart& part : parts) {
    if (part.index.value_or(kMostKept) >= kMostKept) break;
    const auto index = static_cast<std::uint32_t>(*part.index);
    if (index >= taken.size()) taken.resize(index + 1);
    if (taken[index]) break;
    taken[index] = true;
    indices.push_back(index);
  }
  if (indices.size() == parts.size()) return indices;
  indices.resize(index_after(parts.size()));
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

furnish_unmet unmet_for_host(const Unmet& unmet) {
  // The names of an enumeration are literals, so they end with a zero.
  const char* scope = &name_of(unmet.scope).front();
  return {unmet.part.c_str(),
          scope,
          unmet.where.c_str(),
          unmet.reason.c_str(),
          static_cast<std::uint32_t>(unmet.wanted),
          static_cast<std::uint32_t>(unmet.placed)};
}

}  // namespace

PartTable::PartTable(std::shared_ptr<const SceneParts> parts, Axes axes)
    : source_(std::move(parts)), indices_(indices_for_host(*source_)) {
  static const ScenePart kUnused{.group = true};
  const furnish_part unused = part_for_host(kUnused, AxesChange::to(axes), keep_);
  shown_.assign(indices_.empty() ? 0 : std::ranges::max(indices_) + 1, unused);
  for (std::size_t i = 0; i < indices_.size(); ++i)
    shown_[indices_[i]] = part_for_host((*source_)[i], AxesChange::to(axes), keep_);
  for (furnish_part& part : shown_) {
    part.index = index_after(pointers_.size());
    pointers_.push_back(&part);
  }
}

Contents::Contents(const Scene& scene, std::shared_ptr<const PartTable> parts) : parts_(std::move(parts)) {
  const AxesChange change = AxesChange::to(scene.axes);
  std::size_t instance_count = 0;
  for (const FurnishedRoom& furnished : scene.rooms) {
    for (const Planting& planting : furnished.vegetation) instance_count += planting.instances.size();
  }
  instances_.reserve(index_after(instance_count));
  add_doorways(scene, change);
  const std::uint32_t* own_doorways = doorway_of_side_.data();
  for (const FurnishedRoom& furnished : scene.rooms) {
    const furnish_furnished_room room{sizeof room,
                                      &room_for_host(furnished.room, change, keep_),
                                      index_after(entities_.size()),
                                      index_after(furnished.entities.size()),
                                      index_after(plantings_.size()),
                                      index_after(furnished.vegetation.size()),
                                      furnished.checksum,
                                      furnished.gameplay_checksum,
                                      own_doorways,
                                      neighbours_[rooms_.size()].data(),
                                      neighbours_[rooms_.size()].size(),
                                      index_after(pieces_.size()),
                                      index_after(furnished.shell.size())};
    add_pieces(furnished, own_doorways, change);
    own_doorways += furnished.room.doors.size();
    add_entities(furnished, change);
    add_plantings(furnished, change);
    rooms_.push_back(&keep_(room));
  }
  view_ = {.size = sizeof view_,
           .entities = entities_.data(),
           .entity_count = index_after(entities_.size()),
           .plantings = plantings_.data(),
           .planting_count = plantings_.size(),
           .instances = instances_.data(),
           .instance_count = instances_.size(),
           .parts = parts_->parts().data(),
           .part_count = parts_->parts().size(),
           .rooms = rooms_.data(),
           .room_count = rooms_.size(),
           .unmet = keep_.each(scene.unmet, unmet_for_host),
           .unmet_count = scene.unmet.size(),
           .mesh_root = scene.mesh_root.c_str(),
           .seed = scene.seed,
           .checksum = scene.checksum,
           .gameplay_checksum = scene.gameplay_checksum,
           .axes = static_cast<furnish_axes>(scene.axes),
           .generator = static_cast<std::uint32_t>(scene.generator),
           .doorways = doorways_.data(),
           .doorway_count = doorways_.size(),
           .unlocks = unlocks_.data(),
           .components = components_.data(),
           .pieces = pieces_.data(),
           .piece_count = pieces_.size()};
}

void Contents::add_doorways(const Scene& scene, const AxesChange& change) {
  const std::vector<queries::Doorway> sides = queries::doorways_of(scene);
  doorway_of_side_.resize(sides.size());
  neighbours_.resize(scene.rooms.size());
  for (const queries::SceneDoor& door : keep_(queries::doors_of(scene))) {
    const queries::Doorway& first = sides[door.sides.front()];
    const std::optional<std::size_t> other = door.sides.size() > 1 ? std::optional(door.sides[1]) : first.faces;
    const furnish_doorway shown{
        sizeof shown,
        door.id.c_str(),
        &name_of(door.kind).front(),
        keep_.names(door.lock),
        door.lock.size(),
        to_host(change.point(at_height(first.at, scene.rooms[first.room].room.floor_at(first.at)))),
        to_host(change.direction(at_height(first.outward, 0))),
        change.length(door.width),
        change.length(door.height),
        index_after(first.room),
        other ? index_after(sides[*other].room) : FURNISH_NONE};
    for (const std::size_t side : door.sides) doorway_of_side_[side] = index_after(doorways_.size());
    doorways_.push_back(&keep_(shown));
    if (!other) continue;
    neighbours_[shown.room].push_back(shown.beyond);
    neighbours_[shown.beyond].push_back(shown.room);
  }
  for (std::vector<std::uint32_t>& rooms : neighbours_) {
    std::ranges::sort(rooms);
    rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
  }
}

void Contents::add_entities(const FurnishedRoom& furnished, const AxesChange& change) {
  const std::uint32_t first = index_after(entities_.size()), room = index_after(rooms_.size());
  for (const Entity& entity : furnished.entities) {
    const std::uint32_t parent = entity.parent == kNoParent ? FURNISH_NONE : first + entity.parent;
    entities_.push_back({to_host(change.transform(entity.transform)), entity.id.c_str(), parts_->at(entity.part).index,
                         room, parent, FURNISH_NONE, FURNISH_NONE, static_cast<furnish_mount>(entity.mount),
                         entity.pinned ? 1U : 0U});
    unlocks_.push_back(entity.unlocks.c_str());
    components_.push_back(entity.components.json.empty() ? parts_->at(entity.part).components
                                                         : entity.components.json.c_str());
  }
  // From the last to the first, so that each list of children ends up in the scene's order.
  for (std::uint32_t i = index_after(entities_.size()); i-- > first;) {
    if (entities_[i].parent == FURNISH_NONE) continue;
    entities_[i].next_sibling = std::exchange(entities_[entities_[i].parent].first_child, i);
  }
}

void Contents::add_pieces(const FurnishedRoom& furnished, const std::uint32_t* own_doorways, const AxesChange& change) {
  const std::vector<Door>& doors = furnished.room.doors;
  for (const LaidPiece& own : furnished.shell) {
    const LaidPiece laid = change.piece(own);
    const Door* door = laid.door.empty() ? nullptr : find_item(doors, laid.door, &Door::id);
    const furnish_transform place = to_host(Transform{laid.position, laid.rotation});
    pieces_.push_back({place.position, place.rotation, to_host(laid.scale), parts_->at(laid.part).index,
                       index_after(rooms_.size()), static_cast<furnish_piece_kind>(laid.piece),
                       door != nullptr ? own_doorways[door - doors.data()] : FURNISH_NONE});
  }
}

void Contents::add_plantings(const FurnishedRoom& furnished, const AxesChange& change) {
  for (const Planting& planting : furnished.vegetation) {
    plantings_.push_back({parts_->at(planting.part).index, index_after(rooms_.size()), index_after(instances_.size()),
                          index_after(planting.instances.size())});
    for (const Transform& instance : planting.instances) instances_.push_back(to_host(change.transform(instance)));
  }
}

}  // namespace furnish::capi
