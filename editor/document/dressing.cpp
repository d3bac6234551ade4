#include "document/dressing.hpp"

#include "assets/measure/triangle_tree.hpp"
#include "document/stance.hpp"
#include "geometry/trig.hpp"
#include "inspection/audit/audit.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {

FurnishedRoom with_moves(FurnishedRoom furnished, const std::vector<EntityMove>& moves) {
  const std::vector<Entity> before = furnished.entities;
  std::map<std::size_t, Transform> wanted;
  for (const EntityMove& move : moves) wanted[move.entity] = move.transform;
  for (std::size_t i = 0; i < before.size(); ++i) {
    Transform& transform = furnished.entities[i].transform;
    const auto parent = static_cast<std::size_t>(before[i].parent);
    if (before[i].parent != kNoParent && !(furnished.entities[parent].transform == before[parent].transform)) {
      const Transform &from = before[parent].transform, &to = furnished.entities[parent].transform;
      const Quat turn = to.rotation * inverse(from.rotation);
      transform.position = to.position + rotate(turn, transform.position - from.position);
      transform.rotation = normalized(turn * transform.rotation);
    } else if (wanted.contains(i)) {
      transform = wanted[i];
    }
  }
  return furnished;
}

std::optional<Transform> dragged(const Scene& scene, const FurnishedRoom& furnished, std::size_t entity, Vec2 by) {
  const Room& room = furnished.room;
  const Entity& moved = furnished.entities[entity];
  Transform transform = moved.transform;
  Vec2 from = plan_of(transform.apply(scene.part(moved.part).bounds.centre())), to = from + by;
  const RingPoint wall = nearest_on(room.outline, from);
  if (moved.mount == Mount::kWall && wall.distance < 1) {
    from = wall.point;
    to = nearest_on(room.outline, to).point;
    const Vec2 turn = unturned(inward_at(room, to, 0.01), inward_at(room, from, 0.01));
    transform = turned_about(transform, at_height(from, 0), std::atan2(turn.x, turn.z) * 180 / kPi);
  } else if (!on_floor(room, to)) {
    return std::nullopt;
  }
  transform.position = transform.position + at_height(to - from, room.floor_at(to) - room.floor_at(from));
  return transform;
}

Dressing::Dressing(const Preview& preview, std::size_t room)
    : preview_(preview),
      original_(preview.scene.rooms.at(room)),
      index_(room),
      furnished_(original_),
      fates_(original_.entities.size()) {}

std::string Dressing::unused_entity_id(std::string_view part) const {
  for (int number = 0;; ++number) {
    std::string id = furnished_.room.id + "/" + std::string(part) + "/" + std::to_string(number);
    if (find_item(furnished_.entities, id, &Entity::id) == nullptr) return id;
  }
}

std::uint32_t Dressing::index_of_look(const std::string& name) const {
  const ScenePart* found = find_item(*scene().parts, name, &ScenePart::name);
  if (found == nullptr) throw InputError("The database no longer has " + in_quotes(name) + ".");
  return static_cast<std::uint32_t>(found - scene().parts->data());
}

std::size_t Dressing::append(Entity entity, Fate fate) {
  entity.id = unused_entity_id(scene().part(entity.part).part_id());
  entity.pinned = false;
  entity.unlocks.clear();  // a copy of a key opens nothing more than its part does
  furnished_.entities.push_back(std::move(entity));
  fates_.push_back(fate);
  return fates_.size() - 1;
}

void Dressing::move(const std::vector<EntityMove>& moves) {
  furnished_ = with_moves(std::move(furnished_), moves);
  keep(transformed(moves, &EntityMove::entity), true);
}

void Dressing::rest_on(std::size_t entity, int parent) {
  Entity& moved = furnished_.entities[entity];
  if (parent == kNoParent && moved.mount == Mount::kFloor) return;  // it is still a member of its group
  moved.mount = parent == kNoParent ? Mount::kFloor : Mount::kSurface;
  new_parents_[entity] = parent;
}

void Dressing::topple(std::size_t entity) {
  const Entity own = furnished_.entities[entity];
  const ScenePart& part = scene().part(own.part);
  if (part.group || (own.mount != Mount::kFloor && own.mount != Mount::kSurface))
    throw InputError("Only a single thing that stands can be knocked over.");
  const Stance stance = stance_of(part, own.transform);
  const double half = std::sqrt(0.5);
  const bool sideways = stance.size.x < 1.15 * stance.size.z;
  const Quat fall = sideways ? Quat{0, 0, half, half} : Quat{-half, 0, 0, half};
  const Quat turn = stance.is_upright() ? stance.turn * fall : yaw_to(facing_of(stance.yaw()));
  Transform transform = transform_for(part, stance.foot, turn, own.transform.scale);
  const Box before = bounds_of(part.bounds, own.transform), after = bounds_of(part.bounds, transform);
  transform.position =
      transform.position + at_height(plan_of(before.centre() - after.centre()), before.min.y - after.min.y);

  // It falls about its middle, or else away from the wall that it stood by.
  const Vec2 way = plan_of(rotate(turn, {0, 1, 0}));
  const double foot = sideways ? stance.size.x : stance.size.z, growth = (stance.size.y - foot) / 2 + 0.005;
  Vec2 shift;
  for (const double along : {0.0, growth, -growth}) {
    const auto is_inside = [&](Vec3 corner) { return on_floor(furnished_.room, plan_of(corner) + way * along); };
    if (!std::ranges::all_of(transform.corners(part.bounds), is_inside)) continue;
    shift = way * along;
    break;
  }
  transform.position = transform.position + at_height(shift, 0);

  // What lay on it is spilt, and what stood round it stays.
  const Vec2 spill = shift + way * ((stance.size.y + foot) / 2 + 0.1);
  std::vector<EntityMove> left_behind;
  for (std::size_t i = entity; i < furnished_.entities.size(); ++i) {
    const Entity& child = furnished_.entities[i];
    if (child.parent != static_cast<int>(entity) || child.mount == Mount::kAttached) continue;
    Transform& pose = left_behind.emplace_back(EntityMove{i, child.transform}).transform;
    if (child.mount != Mount::kSurface) continue;
    const Box box = bounds_of(scene().part(child.part).bounds, pose);
    pose.position =
        pose.position + at_height(spill, furnished_.room.floor_at(plan_of(box.centre()) + spill) - box.min.y);
    rest_on(i, kNoParent);
  }
  move({{entity, transform}});
  move(left_behind);
}

void Dressing::remove(const Indices& chosen) {
  const Indices tops = heads(chosen);
  const std::vector<bool> gone = families_of(furnished_, tops);
  for (std::size_t i = 0; i < gone.size(); ++i) {
    if (gone[i]) fates_[i] = Fate::kRemoved;
  }
  for (const std::size_t top : tops) {
    for (int group = furnished_.entities[top].parent;
         group != kNoParent && scene().part(furnished_.entities[group].part).group;
         group = furnished_.entities[group].parent) {
      fates_[group] = Fate::kRemoved;
      for (std::size_t i = 0; i < gone.size(); ++i) {
        if (furnished_.entities[i].parent == group) new_parents_[i] = kNoParent;
      }
    }
  }
}

Indices Dressing::add(const Clipping& clipping, const Landing& landing) {
  const int first = static_cast<int>(furnished_.entities.size());
  Indices added;
  for (Entity entity : clipping.entities) {
    const bool is_head = entity.parent == kNoParent;
    entity.part = index_of_look((*clipping.parts)[entity.part].name);
    entity.transform = placed_in(landing.frame, entity.transform);
    entity.parent = is_head ? landing.parent : first + entity.parent;
    if (is_head && entity.mount != Mount::kWall && entity.mount != Mount::kCeiling)
      entity.mount = landing.parent == kNoParent ? Mount::kFloor : Mount::kSurface;
    const std::size_t index = append(std::move(entity), Fate::kByHand);
    if (is_head) added.push_back(index);
  }
  return added;
}

Indices Dressing::duplicate(const Indices& chosen) {
  const Indices tops = heads(chosen);
  const Clipping clipping = clipping_of(scene(), furnished_, tops);
  const Entity first = furnished_.entities[tops.front()];
  const int parent = tops.size() == 1 && first.mount == Mount::kSurface ? first.parent : kNoParent;
  double gap = 0.05;
  for (const Entity& entity : clipping.entities) gap = std::max(gap, scene().part(entity.part).margin + 0.01);
  const auto faults_at = [&](const Transform& frame) {
    Dressing tried = *this;
    tried.add(clipping, {index_, frame, parent});
    return audit_room(scene(), tried.furnished_, {false, false}).size();
  };
  std::vector<Transform> frames;
  const Vec3 step = clipping.box.size() + Vec3{gap, 0, gap};
  for (const Vec3 by : {Vec3{step.x, 0, 0}, Vec3{-step.x, 0, 0}, Vec3{0, 0, step.z}, Vec3{0, 0, -step.z}}) {
    Transform frame{clipping.origin.apply(by), clipping.origin.rotation};
    if (parent == kNoParent) frame.position.y = furnished_.room.floor_at(plan_of(frame.position));
    frames.push_back(frame);
  }
  const std::vector<std::size_t> faults = transformed(frames, faults_at);
  return add(clipping, {index_, frames[std::ranges::min_element(faults) - faults.begin()], parent});
}

std::size_t Dressing::replace(std::size_t entity, const std::string& name) {
  const Entity old = furnished_.entities[entity];
  const Clipping clipping = clipping_of(*preview_.compiled, name, 0);
  const Stance stance = stance_of(scene().part(old.part), old.transform);
  const bool alike = clipping.mount == old.mount ||
                     (clipping.mount == Mount::kFloor && old.mount != Mount::kWall && old.mount != Mount::kCeiling);
  if (clipping.entities.size() > 1 || scene().part(old.part).group || !alike) {
    const Clipping gone = clipping_of(scene(), furnished_, {entity});
    Landing landing = landing_at(scene(), index_, clipping, plan_of(gone.origin.position), false);
    if (!clipping.needs_wall) landing.frame.rotation = yaw_to(facing_of(stance.yaw()));
    remove({entity});
    return add(clipping, landing).front();
  }
  // Its back stays on its wall, and its top on its ceiling.
  const Vec3 growth = clipping.box.size() - stance.size;
  Vec3 foot = stance.foot;
  const Vec2 back = plan_of(foot + rotate(stance.turn, {0, 0, -stance.size.z / 2}));
  if (old.mount == Mount::kWall || nearest_on(furnished_.room.outline, back).distance < 0.1)
    foot = foot + rotate(stance.turn, {0, old.mount == Mount::kWall ? -growth.y / 2 : 0, growth.z / 2});
  if (old.mount == Mount::kCeiling) foot.y -= growth.y;
  Entity& own = furnished_.entities[entity];
  own.part = index_of_look((*clipping.parts)[clipping.entities[0].part].name);
  own.transform = transform_for(scene().part(own.part), foot, stance.turn, clipping.entities[0].transform.scale);
  std::vector<EntityMove> lifted;
  for (std::size_t i = 0; i < furnished_.entities.size(); ++i) {
    const Entity& child = furnished_.entities[i];
    if (child.parent != static_cast<int>(entity) || child.mount != Mount::kSurface || stance.size.y <= 0) continue;
    const double share = (stance_of(scene().part(child.part), child.transform).foot.y - stance.foot.y) / stance.size.y;
    lifted.push_back({i, child.transform});
    lifted.back().transform.position.y += foot.y - stance.foot.y + share * growth.y;
  }
  furnished_ = with_moves(std::move(furnished_), lifted);
  keep({entity}, true);
  return entity;
}

void Dressing::keep(const Indices& chosen, bool kept) {
  // What rests on a pin is left for its locations to fill again; but nothing can rest on what is freed.
  const std::vector<bool> within = families_of(furnished_, chosen);
  for (std::size_t i = 0; i < within.size(); ++i) {
    if (within[i] && (!kept || find_item(chosen, i) != nullptr)) fates_[i] = kept ? Fate::kByHand : Fate::kFreed;
  }
}

}  // namespace furnish::editor
