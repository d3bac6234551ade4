#include "document/samples.hpp"

#include "assets/measure/triangle_tree.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// Square metres: the sizes to show of a type that takes any.
constexpr Range<double> kUsualAreas{20, 160};

/// A room that has space for the look and all that it holds, and asks for nothing itself.
Room sample_room(const Part& part, const std::string& name, const Look& look) {
  const Transform transform = display_transform(look);
  const double size =
      std::min(length(look.bounds.value_or(Box{}).size()) * transform.scale + (look.is_group() ? 12 : 4), 900.0);
  Room room{"sample"};
  for (const RoomKind kind :
       {RoomKind::kGoal, RoomKind::kStart, RoomKind::kSlope, RoomKind::kAisle, RoomKind::kHanare, RoomKind::kHall}) {
    if (part.system.suits(kind)) room.kind = kind;
  }
  room.tags = {"a sample of one part"};
  room.context = look.required;
  room.context.insert(room.context.end(), part.tags.begin(), part.tags.end());
  room.outline = {{-size, -size}, {size, -size}, {size, size}, {-size, size}};
  room.height = size;
  room.settings.fill = room.settings.wall_density = room.settings.ceiling_density = room.settings.clear_center = 0;
  room.settings.disorder = 0;
  room.settings.context_disorder.emplace();
  room.pinned.push_back({"", name, transform, "", Mount::kFloor});
  return room;
}

void keep_pin_and_children(FurnishedRoom& furnished) {
  std::vector<int> new_index(furnished.entities.size(), kNoParent);
  std::vector<Entity> kept;
  for (std::size_t i = 0; i < new_index.size(); ++i) {
    Entity entity = furnished.entities[i];
    if (entity.parent != kNoParent) entity.parent = new_index[entity.parent];
    if (!entity.pinned && entity.parent == kNoParent) continue;
    new_index[i] = static_cast<int>(kept.size());
    kept.push_back(std::move(entity));
  }
  furnished.entities = std::move(kept);
  furnished.vegetation.clear();
}

Scene family_in(const Compiled& compiled, const Room& room, std::uint64_t seed, Workspace& workspace) {
  const Layout layout{"", {room}};
  const Generator generator(compiled.database, layout, {.seed = seed, .no_shell = true});
  Scene scene = generator.empty_scene();
  keep_pin_and_children(scene.rooms.emplace_back(generator.furnish(0, workspace)));
  return scene;
}

/// The Z of the rearmost point of what stands.
double back_of(const Scene& family) {
  double back = 0;
  for (const Entity& entity : family.rooms[0].entities)
    back = std::min(back, bounds_of(family.part(entity.part).bounds, entity.transform).min.z);
  return back;
}

}  // namespace

Transform display_transform(const Model& model) {
  const double scale = (model.scale.min + model.scale.max) / 2;
  const Box box = upright_box(model.bounds.value_or(Box{}), model.front, model.up);
  return {-at_height(plan_of(box.centre()), box.min.y) * scale, upright_turn(model.front, model.up), scale};
}

Scene sample_with_children(const Compiled& compiled, const std::string& look, std::uint64_t seed,
                           Workspace& workspace) {
  const Look* found = compiled.look(look);
  if (found == nullptr) return {};
  Room room = sample_room(*compiled.part(look), look, *found);
  Scene family = family_in(compiled, room, seed, workspace);
  if (find_item(found->locations, Mount::kWall, &Location::mount) == nullptr) return family;
  // Now that its depth is known, the wall comes up behind it for the members that hang.
  room.outline[0].z = room.outline[1].z = back_of(family) - 0.01;
  return family_in(compiled, room, seed, workspace);
}

Layout sample_rooms(const RoomType& type, int count) {
  const Range<double> allowed = type.area.value_or(kUsualAreas);
  const double least = std::clamp(kUsualAreas.min, allowed.min, allowed.max) + 0.5;
  const double most = std::clamp(std::max(kUsualAreas.max, 2 * least), allowed.min, allowed.max) - 0.5;
  Room room{.tags = {normal_tag(type.id)}, .context = type.required};
  for (const RoomKind kind :
       {RoomKind::kSlope, RoomKind::kAisle, RoomKind::kGoal, RoomKind::kStart, RoomKind::kHanare, RoomKind::kHall}) {
    if (type.kinds.empty() || type.kinds.has(kind)) room.kind = kind;
  }
  Layout layout;
  double left = 0;
  for (int i = 0; i < count; ++i) {
    const double area =
        std::clamp(least * std::pow(std::max(most, least) / least, i / std::max(count - 1.0, 1.0)), 4.0, 2500.0);
    const double width = is_aisle_or_slope(room.kind) ? 2.5 : std::sqrt(area / 1.3), depth = area / width;
    room.id = "sample " + std::to_string(i + 1);
    room.outline = {{left, -depth}, {left + width, -depth}, {left + width, 0}, {left, 0}};
    room.doors = {{{left + width / 2, 0}}};
    if (room.kind != RoomKind::kHanare)
      room.doors.push_back(
          {is_aisle_or_slope(room.kind) ? Vec2{left + width / 2, -depth} : Vec2{left + width, -depth / 3}});
    layout.rooms.push_back(room);
    left += width + 2;
  }
  return layout;
}

}  // namespace furnish::editor
