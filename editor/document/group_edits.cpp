#include "document/group_edits.hpp"

#include "assets/measure/triangle_tree.hpp"
#include "document/convert.hpp"
#include "document/database_edits.hpp"
#include "document/lent_entries.hpp"
#include "document/stance.hpp"
#include "document/type_edits.hpp"
#include "geometry/trig.hpp"
#include "model/input_limits.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"

namespace furnish::editor {
namespace {

/// Metres from a wall within which the arrangement counts as standing against it.
constexpr double kAgainstAWall = 0.3;
/// Against the other foci of its type, which this makes last resorts.
constexpr double kFocusWeightFactor = 10;

class GroupMaker {
 public:
  GroupMaker(Snapshot& snapshot, const Preview& preview, std::size_t room, const GroupRecipe& recipe)
      : snapshot_(snapshot),
        compiled_(*preview.compiled),
        scene_(preview.scene),
        furnished_(scene_.rooms[room]),
        recipe_(recipe) {
    find_frame();
    for (const GroupMember& member : recipe.members) {
      if (!member.is_carried && stage_of(member) == Stage::kGameplay) stage_ = Stage::kGameplay;
    }
  }

  void add_part() {
    Part group{.id = "new group", .stage = stage_};
    for (const GroupMember& member : recipe_.members) {
      if (!member.is_carried) group.look.locations.push_back(location_of(member));
    }
    if (std::ranges::none_of(group.look.locations,
                             [](const Location& own) { return own.is_required && own.mount == Mount::kFloor; }))
      throw InputError("At least one member that stands on the floor must be required.");
    group.look.margin = 0.2;
    group.system.positions = is_against_a_wall_ ? Flags{Position::kWall} : Flags{Position::kCenter, Position::kFloor};
    say_where_it_appears(group);
    snapshot_.append({snapshot_.database, {"parts"}}, entry_for(snapshot_, group));
    rename_entry(snapshot_, Section::kParts, group.id, recipe_.id);
    for (const GroupMember& member : recipe_.members) {
      if (member.is_carried) add_to_its_bearer(member);
    }
  }

  /// As one family, its members may be as close as they were put.
  void gather_pins() {
    const Address pins = Entries(snapshot_, Section::kRooms).find(furnished_.room.id)->address / "pinned";
    std::string id;
    for (int number = 0; id.empty() || find_item(furnished_.entities, id, &Entity::id) != nullptr; ++number)
      id = furnished_.room.id + "/" + recipe_.id + "/" + std::to_string(number);
    std::set<std::string> members, old_groups;
    for (const GroupMember& member : recipe_.members) {
      if (member.is_carried) continue;
      members.insert(entity(member).id);
      for (int at = entity(member).parent; at != kNoParent; at = furnished_.entities[at].parent) {
        if (scene_.part(furnished_.entities[at].part).group) old_groups.insert(furnished_.entities[at].id);
      }
    }
    Value::List kept{Value::object({{"id", id},
                                    {"part", recipe_.id},
                                    {"position", value_of(frame_.position, 5)},
                                    {"rotation", value_of(frame_.rotation)},
                                    {"mount", name_of(Mount::kFloor)}})};
    for (Value pin : snapshot_.at(pins).as_list()) {
      if (old_groups.contains(pin["parent"].text())) pin = pin.with("parent", {});
      if (members.contains(pin["id"].text())) pin = pin.with("parent", id);
      if (!old_groups.contains(pin["id"].text())) kept.push_back(pin);
    }
    snapshot_.set(pins, Value::list(std::move(kept)));
  }

 private:
  [[nodiscard]] const Entity& entity(const GroupMember& member) const { return furnished_.entities[member.entity]; }
  [[nodiscard]] Stage stage_of(const GroupMember& member) const {
    return compiled_.part(member.look)->effective_stage();
  }
  [[nodiscard]] Box box_of(const GroupMember& member) const {
    return bounds_of(scene_.part(entity(member).part).bounds, seen_from(frame_, entity(member).transform));
  }
  /// The context in which a bearer holds just what it holds here.
  [[nodiscard]] std::string context_of(std::size_t bearer) const {
    const GroupMember* member = find_item(recipe_.members, bearer, &GroupMember::entity);
    return normal_tag(recipe_.id) + "_" + std::to_string(member - recipe_.members.data() + 1);
  }

  /// It faces away from the wall that it hangs on or stands against, or else as its largest member does.
  void find_frame() {
    const Room& room = furnished_.room;
    std::tuple<int, double> best{-1, 0};
    Vec2 facing{0, 1};
    for (const GroupMember& member : recipe_.members) {
      if (member.is_carried) continue;
      const Stance stance = stance_of(scene_.part(entity(member).part), entity(member).transform);
      const Vec2 front = facing_of(stance.yaw()), back = plan_of(stance.foot) - front * (stance.size.z / 2);
      const RingPoint wall = nearest_on(room.outline, back);
      const int claim = entity(member).mount == Mount::kWall ? 2 : wall.distance < kAgainstAWall ? 1 : 0;
      const std::tuple rank{claim, stance.size.x * stance.size.z};
      if (rank <= best) continue;
      best = rank;
      facing = claim > 0 ? inward_at(room, wall.point, 0.01) : front;
    }
    is_against_a_wall_ = std::get<0>(best) > 0;
    frame_.rotation = yaw_to(facing);
    std::optional<Box> footprint;
    for (const GroupMember& member : recipe_.members) {
      if (entity(member).mount == Mount::kFloor) footprint = merged(footprint.value_or(box_of(member)), box_of(member));
    }
    const Vec2 middle = plan_of(frame_.apply(footprint.value_or(Box{}).centre()));
    frame_.position = at_height(middle, room.floor_at(middle));
  }

  [[nodiscard]] Location asking_for(const GroupMember& member) const {
    Location location{.mount = entity(member).mount, .is_required = member.required};
    if (member.by_role && !member.role.empty()) {
      location.tags = {member.role};
    } else {
      location.part = member.look;
    }
    location.context = compiled_.look(member.look)->required;
    const auto rests_on_it = [&](const GroupMember& other) {
      return other.is_carried && entity(other).parent == static_cast<int>(member.entity);
    };
    if (std::ranges::any_of(recipe_.members, rests_on_it)) location.context.push_back(context_of(member.entity));
    return location;
  }

  static void turn(Location& location, const Stance& stance) {
    if (stance.is_upright() || location.mount == Mount::kWall || location.mount == Mount::kAttached) {
      location.yaw = location.mount == Mount::kWall ? 0 : rounded(stance.yaw(), 1);
    } else {
      location.rotation = Quat{rounded(stance.turn.x, 5), rounded(stance.turn.y, 5), rounded(stance.turn.z, 5),
                               rounded(stance.turn.w, 5)};
    }
  }

  [[nodiscard]] Location location_of(const GroupMember& member) const {
    Location location = asking_for(member);
    const Box box = box_of(member);
    location.position = {rounded(box.centre().x), location.mount == Mount::kWall ? rounded(box.min.y) : 0,
                         rounded(box.centre().z)};
    location.is_required = member.required && stage_of(member) == stage_;
    if (member.by_role) location.match = member.role;
    turn(location, stance_of(scene_.part(entity(member).part), seen_from(frame_, entity(member).transform)));
    return location;
  }

  /// A group's own members stand or hang on the room. So the bearer's part gets a location that only this group opens.
  void add_to_its_bearer(const GroupMember& member) {
    const GroupMember& bearer =
        *find_item(recipe_.members, static_cast<std::size_t>(entity(member).parent), &GroupMember::entity);
    const ScenePart& shown = scene_.part(entity(member).part);
    const Transform& under = entity(bearer).transform;
    const Transform upright{under.position, stance_of(scene_.part(entity(bearer).part), under).turn};
    const Box box = bounds_of(shown.bounds, entity(member).transform);
    Part holder;
    Location& location = holder.look.locations.emplace_back(asking_for(member));
    const Vec3 in_mesh = rotate(inverse(under.rotation), at_height(plan_of(box.centre()), box.min.y) - under.position) *
                         (1 / under.scale);
    location.position = vec3_of(value_of(in_mesh, 4));
    location.required = {context_of(bearer.entity)};
    location.is_required = member.required && stage_of(member) == stage_of(bearer);
    turn(location, stance_of(shown, seen_from(upright, entity(member).transform)));

    Address address = adopt(snapshot_, compiled_, Section::kParts, std::string(part_id_of(bearer.look)));
    const Value::List variants = snapshot_.at(address / "variants").as_list();
    const Value* variant = find_item(
        variants, bearer.look, [&](const Value& own) { return look_name(part_id_of(bearer.look), own["id"].text()); });
    if (variant != nullptr) address = address / "variants" / static_cast<std::size_t>(variant - variants.data());
    set_field(snapshot_, address, {"locations", inherited(snapshot_, address, {"locations"}).as_list().size()},
              entry_for(snapshot_, holder)["locations"][0U]);
  }

  void say_where_it_appears(Part& group) {
    using Presence = GroupRecipe::Presence;
    const std::string place = normal_tag(recipe_.place);
    const RoomType* type = compiled_.room_type(place);
    const bool is_zone = type == nullptr && !place.empty();
    (is_zone ? group.limit.zone : group.limit.room) = 1;
    if (place.empty()) {
      group.system.common = true;
      for (const std::string& kind : chamber_kinds()) group.system.kinds.set(*named<RoomKind>(kind));
    } else {
      // Without this, a room that has no type would take it too.
      group.tags = group.look.required = {place};
    }
    if (recipe_.presence == Presence::kSometimes) {
      group.system.major = true;
      group.frequency = 50;
    } else {
      group.at_least = group.limit;  // so that a room which has no place for it is reported
    }
    if (recipe_.presence == Presence::kFocus && type != nullptr) make_it_the_focus(group, *type);
    if (is_against_a_wall_ && (is_zone || recipe_.presence == Presence::kFocus))
      group.rules = {{.kind = RuleKind::kOpposite, .optional = true}};
  }

  void make_it_the_focus(Part& group, const RoomType& type) {
    group.tags = type.focus.empty() ? Tags{normal_tag(type.id) + "_focus"} : type.focus;
    if (type.focus.empty())
      snapshot_.set(adopt(snapshot_, compiled_, Section::kRoomTypes, type.id) / "focus", value_of(group.tags));
    for (const Part& rival : compiled_.database.database().parts) {
      if (has_all(rival.tags, group.tags))
        group.weight = std::clamp(rival.weight * kFocusWeightFactor, group.weight, 1.0 * limits::kWeight);
    }
  }

  Snapshot& snapshot_;
  const Compiled& compiled_;
  const Scene& scene_;
  const FurnishedRoom& furnished_;
  const GroupRecipe& recipe_;
  Transform frame_;
  bool is_against_a_wall_ = false;
  Stage stage_ = Stage::kDecor;
};

}  // namespace

std::string model_behind(const Compiled& compiled, const ScenePart& shown) {
  if (shown.mesh.empty() || compiled.part(shown.name)->system.positions.empty()) return shown.name;
  std::string model;
  for (const Part& part : compiled.database.database().parts) {
    for_each_look(part, [&](const std::string& name, const Look& look) {
      if (model.empty() && part.system.positions.empty() && look.mesh == shown.mesh) model = name;
    });
  }
  return model.empty() ? shown.name : model;
}

std::string role_of(const Compiled& compiled, const Part& part) {
  const Tags places = compiled.roles.empty() ? places_for_parts(compiled) : Tags{};
  const auto is_role = [&](const std::string& tag) {
    return compiled.roles.empty() ? !has_tag(places, tag) : has_tag(compiled.roles, tag);
  };
  const auto found = std::ranges::find_if(part.tags, is_role);
  return found == part.tags.end() ? "" : *found;
}

GroupRecipe group_recipe(const Preview& preview, std::size_t room, const Indices& chosen) {
  const FurnishedRoom& furnished = preview.scene.rooms[room];
  const std::vector<bool> within = families_of(furnished, chosen);
  GroupRecipe recipe;
  for (std::size_t i = 0; i < within.size(); ++i) {
    const Entity& entity = furnished.entities[i];
    const ScenePart& shown = preview.scene.part(entity.part);
    const bool is_carried = entity.mount == Mount::kSurface || entity.mount == Mount::kAttached;
    const bool has_bearer =
        entity.parent != kNoParent &&
        find_item(recipe.members, static_cast<std::size_t>(entity.parent), &GroupMember::entity) != nullptr;
    if (!within[i] || shown.group || entity.mount == Mount::kCeiling || (is_carried && !has_bearer)) continue;
    const std::string look = model_behind(*preview.compiled, shown);
    const auto bearer =
        std::ranges::find(recipe.members, static_cast<std::size_t>(entity.parent), &GroupMember::entity);
    const Box box = bounds_of(shown.bounds, entity.transform);
    const bool is_high = entity.mount == Mount::kWall &&
                         box.max.y - furnished.room.floor_at(plan_of(box.centre())) > Room{}.height + 0.001;
    recipe.members.insert(
        is_carried ? bearer + 1 : recipe.members.end(),
        {i, look, role_of(*preview.compiled, *preview.compiled->part(look)), !is_high, false, is_carried, is_high});
  }
  const auto stands = [&](const GroupMember& member) {
    return furnished.entities[member.entity].mount == Mount::kFloor;
  };
  const auto first = std::ranges::find_if(recipe.members, stands);
  if (first == recipe.members.end()) throw InputError("A group needs something that stands on the floor.");
  if (!furnished.room.tags.empty()) recipe.place = furnished.room.tags.front();
  for (const Zone& zone : find_item(preview.compiled->layout.rooms, furnished.room.id, &Room::id)->zones) {
    if (!zone.tags.empty() && contains(zone.outline, plan_of(furnished.entities[first->entity].transform.position)))
      recipe.place = zone.tags.front();
  }
  if (preview.compiled->room_type(recipe.place) != nullptr) recipe.presence = GroupRecipe::Presence::kFocus;
  const std::string stem = std::string(part_id_of(first->look)) + "_group";
  recipe.id = stem;
  for (int number = 2; preview.compiled->part(recipe.id) != nullptr; ++number)
    recipe.id = stem + "_" + std::to_string(number);
  return recipe;
}

void make_group(Snapshot& snapshot, const Preview& preview, std::size_t room, const GroupRecipe& recipe) {
  // It may take the place of one of the style's groups, but of nothing else.
  const Part* namesake = preview.compiled->part(recipe.id);
  if (namesake != nullptr && !namesake->look.is_group())
    throw InputError("The name " + in_quotes(recipe.id) + " is taken.");
  const bool frozen = preview.scene.rooms[room].room.frozen;
  if (frozen) Dressing(preview, room).freeze(snapshot);  // gives each pin an id
  GroupMaker maker(snapshot, preview, room, recipe);
  maker.add_part();
  if (frozen) maker.gather_pins();
}

void set_member(Snapshot& snapshot, const Address& holder, std::size_t location, const std::string& look,
                const std::string& role) {
  set_field(snapshot, holder, {"locations", location, "part"}, role.empty() ? Value(look) : Value());
  set_field(snapshot, holder, {"locations", location, "tags"}, role.empty() ? Value() : value_of(Tags{role}));
}

void add_member(Snapshot& snapshot, const Compiled& compiled, const Address& holder, const std::string& part, Vec2 at) {
  const Part* member = compiled.part(part);
  if (member == nullptr || member->id == snapshot.at(holder / "id").text())
    throw InputError("A group cannot hold " + part + ".");
  const bool hangs = usual_mount(compiled.database.database(), *member) == Mount::kWall;
  set_field(snapshot, holder, {"locations", inherited(snapshot, holder, {"locations"}).as_list().size()},
            Value::object({{"position", value_of(at_height(at, 0), 2)},
                           {"part", part},
                           {"required", true},
                           {"mount", name_of(hangs ? Mount::kWall : Mount::kFloor)}}));
}

}  // namespace furnish::editor
