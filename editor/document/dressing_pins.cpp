// From a room's entities to the pins of its entry, and back. Declared in dressing.hpp.

#include "document/convert.hpp"
#include "document/dressing.hpp"
#include "document/json_text.hpp"

namespace furnish::editor {
namespace {

constexpr const char* kGeneratedNote = "_generated";

/// For each entity, the index of the pin that made it, or none. A pin with no id is known by where it stands.
std::vector<std::optional<std::size_t>> pins_of(const Value::List& pins, const FurnishedRoom& furnished) {
  std::vector<std::optional<std::size_t>> found(furnished.entities.size());
  std::vector<bool> taken(pins.size());
  for (const bool by_id : {true, false}) {
    for (std::size_t e = 0; e < found.size(); ++e) {
      const Entity& entity = furnished.entities[e];
      for (std::size_t p = 0; entity.pinned && !found[e] && p < pins.size(); ++p) {
        const std::string& id = pins[p]["id"].text();
        const std::string& part = pins[p]["part"].text();
        const bool same_part = entity.id.find("/" + std::string(part_id_of(part)) + "/") != std::string::npos;
        if (taken[p] || !(by_id ? id == entity.id : id.empty() && same_part)) continue;
        found[e] = p;
        taken[p] = true;
      }
    }
  }
  return found;
}

Value with_pose(const Value& pin, const Transform& transform) {
  const bool turned = !(transform.rotation == Quat{}) || pin["rotation"].present();
  const bool scaled = transform.scale != 1 || pin["scale"].present();
  return pin.with("position", value_of(transform.position, 5))
      .with("rotation", turned ? value_of(transform.rotation) : Value())
      .with("scale", scaled ? Value(rounded(transform.scale, 6)) : Value());
}

/// Without the pins that are absent or only generated, but for those that another rests on.
Value::List pins_by_hand(Value::List pins) {
  std::set<std::string> parents;
  const auto stays = [&](const Value& pin) {
    return pin.present() && (!pin[kGeneratedNote].flag() || parents.contains(pin["id"].text()));
  };
  for (bool grew = true; grew;) {
    grew = false;
    for (const Value& pin : pins)
      grew |= stays(pin) && pin["parent"].present() && parents.insert(pin["parent"].text()).second;
  }
  std::erase_if(pins, std::not_fn(stays));
  return pins;
}

void set_pins(Snapshot& snapshot, const Address& room, Value::List pins) {
  std::erase_if(pins, [](const Value& pin) { return !pin.present(); });
  snapshot.set(room / "pinned", pins.empty() ? Value() : Value::list(std::move(pins)));
}

Value new_pin(const Scene& scene, const Entity& entity) {
  const Value components = entity.components.json.empty() ? Value() : parsed(entity.components.json, "");
  return with_pose(Value::object({{"id", entity.id}, {"part", scene.part(entity.part).name}}), entity.transform)
      .with("mount", name_of(entity.mount))
      .with("unlocks", entity.unlocks.empty() ? Value() : entity.unlocks)
      .with("components", components);
}

/// What is the same stays as the file has it.
Value changed_pin(const Scene& scene, Value pin, const Entity& before, const Entity& entity) {
  if (entity.part != before.part) pin = pin.with("part", scene.part(entity.part).name);
  if (entity.mount != before.mount) pin = pin.with("mount", name_of(entity.mount));
  if (entity.transform != before.transform) pin = with_pose(pin, entity.transform);
  return pin.with("id", entity.id);
}

}  // namespace

std::set<std::string> kept_by_hand(const Value& room) {
  std::set<std::string> ids;
  for (const Value& pin : room["pinned"].items()) {
    if (!pin[kGeneratedNote].flag()) ids.insert(pin["id"].text());
  }
  return ids;
}

void thaw(Snapshot& snapshot, const Address& room) {
  set_pins(snapshot, room, pins_by_hand(snapshot.at(room / "pinned").as_list()));
  for (const char* key : {"frozen", "frozen_as", "plants_grow"}) snapshot.set(room / key, {});
}

void Dressing::store(Snapshot& snapshot, bool frozen) const {
  const Entries rooms(snapshot, Section::kRooms);
  const Entry* entry = rooms.find(furnished_.room.id);
  if (entry == nullptr) throw InputError("That room is no longer in the layout.");
  Value::List pins = entry->value["pinned"].as_list();
  const auto existing = pins_of(pins, original_);
  for (std::size_t i = 0; i < fates_.size(); ++i) {
    const Entity& entity = furnished_.entities[i];
    const bool had_pin = i < existing.size() && existing[i];
    Value& pin = had_pin ? pins[*existing[i]] : pins.emplace_back();
    if (fates_[i] == Fate::kRemoved) {
      pin = {};
      continue;
    }
    pin = had_pin ? changed_pin(scene(), pin, original_.entities[i], entity) : new_pin(scene(), entity);
    const int parent = new_parents_.contains(i) ? new_parents_.at(i) : entity.parent;
    pin = pin.with("parent", parent == kNoParent ? Value() : furnished_.entities[parent].id);
    if (!had_pin || fates_[i] != Fate::kAsItWas)
      pin = pin.with(kGeneratedNote, fates_[i] == Fate::kByHand ? Value() : true);
  }
  if (frozen && !furnished_.room.frozen) {
    const Tags& tags = furnished_.room.tags;
    snapshot.set(entry->address / "frozen", true);
    if (entry->value["tags"].as_list().empty() && !tags.empty())
      snapshot.set(entry->address / "frozen_as", tags.front());
    if (!furnished_.vegetation.empty()) snapshot.set(entry->address / "plants_grow", true);
  }
  set_pins(snapshot, entry->address, frozen ? std::move(pins) : pins_by_hand(std::move(pins)));
}

}  // namespace furnish::editor
