#include "kits/import_entries.hpp"

#include <nlohmann/json.hpp>

#include "assets/measure/measure.hpp"
#include "formats/json/json_edits.hpp"
#include "formats/paths.hpp"
#include "kits/draft_locations.hpp"
#include "model/checksum.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

bool is_stack_rule(const Json& rule) { return rule.is_object() && rule.value("rule", Json()) == "stack"; }

bool has_stack_rule(const Thing& thing) {
  const Json* rules = thing.part ? find_field(*thing.part, "rules") : nullptr;
  return rules != nullptr && std::any_of(rules->begin(), rules->end(), is_stack_rule);
}

/// The words that every member's name starts with, if they name the thing; else the thing's id.
std::string shared_name(const LookAlikes& group) {
  Words shared = group.members.front()->source.words;
  for (const KitModel* member : group.members) {
    const Words& words = member->source.words;
    shared.erase(std::mismatch(shared.begin(), shared.end(), words.begin(), words.end()).first, shared.end());
  }
  const auto& phrases = group.thing->phrases;
  const bool names_it = std::ranges::any_of(phrases, [&](const Words& phrase) { return has_all(shared, phrase); });
  return group.members.size() == 1 || names_it ? joined_words(shared) : group.thing->id;
}

Json location_json(const Location& location) {
  Json json{{"position", vector_json(location.position)}};
  if (location.yaw != 0) json["yaw"] = location.yaw;
  if (location.size) json["size"] = vector_json(*location.size);
  json["tags"] = location.tags;
  if (location.count.max > 1) json["count"] = {location.count.min, location.count.max};
  if (location.chance < 100) json["chance"] = location.chance;
  if (location.mount != Mount::kSurface) json["mount"] = name_of(location.mount);
  if (!location.match.empty()) json["match"] = location.match;
  if (location.side) json["side"] = name_of(*location.side);
  if (location.gap != 0) json["gap"] = location.gap;
  return json;
}

void append_tag(Json& entry, const char* field, const std::string& tag) {
  Json& tags = entry[field];
  if (!tags.is_array()) tags = tags.is_null() ? Json::array() : Json::array({tags});
  if (std::find(tags.begin(), tags.end(), Json(tag)) == tags.end()) tags.push_back(tag);
}

}  // namespace

std::string name_of(const KitModel& model) { return joined_words(model.source.words); }

std::string unused_id(const std::string& wanted, std::set<std::string>& taken) {
  std::string id = wanted;
  for (int number = 2; !taken.insert(id).second; ++number) id = wanted + "_" + std::to_string(number);
  return id;
}

std::vector<LookAlikes> group_look_alikes(const KitStudy& study) {
  std::map<std::pair<const Thing*, bool>, LookAlikes> groups;  // things lie in one array, in the vocabulary's order
  std::vector<LookAlikes> entries;
  for (const KitModel& model : study.models) {
    if (!model.skip.empty()) continue;
    if (!model.thing->role.empty()) {
      entries.push_back({model.thing, model.thing->stacks && can_be_stacked(model), {&model}});
      continue;
    }
    const bool stacks = has_stack_rule(*model.thing) && can_be_stacked(model);
    LookAlikes& group = groups.try_emplace({model.thing, !stacks}, LookAlikes{model.thing, stacks}).first->second;
    group.members.push_back(&model);
  }
  std::ranges::stable_sort(entries, std::less<>(), &LookAlikes::thing);
  for (const auto& [key, group] : groups) entries.push_back(group);
  return entries;
}

EntryDrafter::EntryDrafter(const KitStudy& study, Destination destination)
    : study_(study), destination_(std::move(destination)) {}

void EntryDrafter::add_model(const KitModel& model, const Model& inherited, Json& entry) const {
  entry["mesh"] = recorded_path(joined_path(destination_.folder, model.file), destination_.database);
  if (inherited.scale != Range<double>{model.scale, model.scale}) entry["scale"] = model.scale;
  if (model.up != inherited.up) entry["up"] = name_of(model.up);
  if (model.front != inherited.front) entry["front"] = name_of(model.front);
  // Without them, this `up` would be taken for the one that stood an FBX up in release 0.1.
  if (model.up == Up::kZ) entry["bounds"] = box_json(rounded_outward(model.mesh->bounds));
}

void EntryDrafter::add_look(const KitModel& model, Json& entry) {
  add_model(model, destination_.defaults, entry);
  if (const Json* components = model.thing->part ? find_field(*model.thing->part, "components") : nullptr)
    entry["components"] = *components;
  for (const Modifier* modifier : model.modifiers) {
    if (modifier->look) entry.merge_patch(*modifier->look);
  }
  for (const std::string& colour : model.other_colours) append_tag(entry, "excludes", colour);
  for (const Location& location : draft_locations(model)) {
    entry["locations"].push_back(location_json(location));
    ++locations_;
  }
}

void EntryDrafter::add_rooms(const Thing& thing, Json& entry) const {
  const Json positions = entry.value("system_tags", Json::array());
  const bool room_places_it = thing.plant || !positions.empty();
  const Json tags = entry.value("tags", Json::array());
  const bool is_clutter = std::find(tags.begin(), tags.end(), Json("tabletop")) != tags.end();
  if (thing.rooms.empty()) return;
  if (!has_any(room_types_, thing.rooms)) {
    if (room_places_it) append_tag(entry, "system_tags", "common");  // or no room would ask for it
  } else if (!room_places_it || is_clutter) {
    // A location asks by its own tags alone, so only `excludes` keeps skulls off the kitchen table.
    for (const std::string& type : room_types_) {
      if (!has_tag(thing.rooms, type)) append_tag(entry, "excludes", type);
    }
  }
  if (!room_places_it) return;
  for (const std::string& type : thing.rooms) append_tag(entry, "tags", type);
}

void EntryDrafter::drop_idle_rules(const LookAlikes& group, Json& entry) const {
  if (!entry.contains("rules") || !entry["rules"].is_array()) return;
  Json kept = Json::array();
  for (const Json& rule : entry["rules"]) {
    const Json target = rule.is_object() ? rule.value("target", Json()) : Json();
    const std::string tag = target.is_string() ? target.get<std::string>() : "@";
    const auto is_target = [&](const KitModel& other) { return other.skip.empty() && other.has(tag); };
    const bool aims = tag.starts_with('@') || std::ranges::any_of(study_.models, is_target);
    if (aims && (group.stacks || !is_stack_rule(rule))) kept.push_back(rule);
  }
  entry["rules"] = kept;
  if (kept.empty()) entry.erase("rules");
}

Json EntryDrafter::variant(const KitModel& model, std::set<std::string>& ids) {
  Json entry{{"id", unused_id(name_of(model), ids)}};
  add_look(model, entry);
  return entry;
}

Json EntryDrafter::part(const LookAlikes& group, std::set<std::string>& ids) {
  Json entry{{"id", unused_id(shared_name(group), ids)}};
  if (group.members.size() == 1) entry["mesh"] = nullptr;  // which keeps its place, beside the id
  if (group.thing->part) entry.update(*group.thing->part);
  erase_field(entry, "components");
  if (const std::string role = group.members.front()->role(); !role.empty()) {
    append_tag(entry, "tags", role);
    if (group.stacks) append_tag(entry, "tags", "stackable");
  }
  add_rooms(*group.thing, entry);
  drop_idle_rules(group, entry);
  if (group.members.size() == 1) {
    add_look(*group.members.front(), entry);
    return entry;
  }
  std::set<std::string> variant_ids;
  for (const KitModel* member : group.members) entry["variants"].push_back(variant(*member, variant_ids));
  return entry;
}

Json EntryDrafter::piece(const KitModel& model, const ShellPiece& draft, std::set<std::string>& ids) const {
  const std::string suffix = &draft == model.pieces.data() ? "" : "_" + std::string(name_of(draft.piece));
  Json entry{{"id", unused_id(name_of(model) + suffix, ids)}, {"piece", name_of(draft.piece)}};
  add_model(model, Model{}, entry);
  if (!draft.set.empty()) entry["set"] = draft.set;
  if (draft.weight != 1) entry["weight"] = draft.weight;
  if (draft.round) entry["round"] = true;
  if (!draft.required.empty()) entry["requires"] = draft.required;
  if (!draft.excluded.empty()) entry["excludes"] = draft.excluded;
  for (const Modifier* modifier : model.modifiers) {
    const Json* own = modifier->shell ? find_field(*modifier->shell, name_of(model.pieces.front().piece)) : nullptr;
    if (own != nullptr && own->is_object()) entry.merge_patch(*own);
  }
  return entry;
}

Json EntryDrafter::plant(const KitModel& model, std::size_t siblings, std::set<std::string>& ids) const {
  Json entry{{"id", unused_id(name_of(model), ids)}};
  add_model(model, Model{}, entry);
  entry.update(*model.thing->plant);
  add_rooms(*model.thing, entry);
  if (entry.contains("density") && entry["density"].is_number()) {
    entry["density"] = std::max(0.001, snapped(entry["density"].get<double>() / static_cast<double>(siblings), 1000));
  }
  return entry;
}

}  // namespace furnish
