#include "placement/catalog/catalog.hpp"

#include "geometry/random.hpp"
#include "model/scene_part.hpp"

namespace furnish::placement {
namespace {

template <class Item>
std::vector<const Item*> by_id(const std::vector<Item>& items) {
  std::vector<const Item*> sorted;
  sorted.reserve(items.size());
  for (const Item& item : items) sorted.push_back(&item);
  std::stable_sort(sorted.begin(), sorted.end(), [](const Item* a, const Item* b) { return a->id < b->id; });
  return sorted;
}

CatalogRule with_defaults(const Rule& rule) {
  const RuleSpec& spec = spec_of(rule.kind);
  CatalogRule ready{rule.kind, rule.target.empty() ? spec.default_target : named<Landmark>(rule.target)};
  ready.distance = rule.distance.value_or(spec.distance.value_or(0));
  ready.count =
      rule.kind == RuleKind::kFlank ? Range<int>{2, 2} : rule.count.value_or(spec.count.value_or(ready.count));
  ready.gap = rule.gap.value_or(Vec2{spec.gap.value_or(0), spec.gap.value_or(0)});
  ready.aisle = rule.aisle;
  ready.optional = rule.optional;
  return ready;
}

}  // namespace

Catalog::Catalog(Database source) : database(std::move(source)), room_types(by_id(database.room_types)) {
  auto described = std::make_shared<SceneParts>();
  std::size_t models = 0;
  for_each_model(database, [&](const Model& /*model*/) { ++models; });
  described->reserve(models);
  add_parts(*described);
  add_plants(*described);
  for (const ShellPiece* piece : by_id(database.shell)) {
    modules.push_back(module_of(*piece, static_cast<std::uint32_t>(described->size())));
    described->push_back(scene_part_of(*piece));
  }
  for (int index = 0; ScenePart & part : *described) part.index = index++;
  for (const RoomType* type : room_types) types_by_tag_.try_emplace(normal_tag(type->id), type);
  scene_parts = std::move(described);
  answer_locations();
  prepare_rules();
  find_hosts();
  tie_types();
}

void Catalog::tie_types() {
  ties_.resize(room_types.size());
  const auto ties = [this](const RoomType* type) -> TypeTies& {
    return ties_[static_cast<std::size_t>(type - database.room_types.data())];
  };
  for (const RoomType* type : room_types) {
    ties(type).key = hash_text(type->id);
    Tags wanted = type->near_types;
    std::sort(wanted.begin(), wanted.end());
    for (const std::string& name : wanted) {
      if (const RoomType* other = type_named({name})) ties(type).wanted.push_back(other);
    }
    for (const std::string& name : type->away_types) {
      const RoomType* other = type_named({name});
      if (other == nullptr) continue;
      ties(type).shunned.push_back(other);
      ties(other).shunned.push_back(type);
    }
  }
}

TagId Catalog::add_condition(const std::string& tag) {
  return condition_ids_.try_emplace(tag, static_cast<TagId>(condition_ids_.size())).first->second;
}

Conditions Catalog::conditions_of(const Tags& required, const Tags& excluded) {
  const auto id_of = [this](const std::string& tag) { return add_condition(tag); };
  Conditions conditions;
  std::transform(required.begin(), required.end(), std::back_inserter(conditions.required), id_of);
  std::transform(excluded.begin(), excluded.end(), std::back_inserter(conditions.excluded), id_of);
  conditions.required_sketch = sketch_of(conditions.required);
  conditions.excluded_sketch = sketch_of(conditions.excluded);
  return conditions;
}

void Catalog::add_parts(SceneParts& described) {
  std::map<std::string, std::uint32_t> layers;
  parts.reserve(database.parts.size());
  for (const Part* part : by_id(database.parts)) {
    const auto index = static_cast<PartIndex>(parts.size());
    CatalogPart entry{part,
                      index,
                      hash_text(part->id),
                      part->effective_stage(),
                      part->system.positions,
                      part->limit.zone || part->at_least.zone};
    const auto add_look = [&](const std::string& name, const Look& source, double weight) {
      CatalogLook look = catalog_look_of(source);
      look.part = index;
      look.scene_part = static_cast<std::uint32_t>(described.size());
      look.weight = weight;
      look.layer = layers.try_emplace(source.layer, static_cast<std::uint32_t>(layers.size())).first->second;
      look.conditions = conditions_of(source.required, source.excluded);
      for (CatalogLocation& location : look.locations)
        location.conditions = conditions_of(location.source->required, location.source->excluded);
      if (look.is_group) {
        for (const Position hanging : {Position::kMounted, Position::kCeiling, Position::kCeilingCorner})
          entry.positions.set(hanging, false);
      }
      entry.unconditional |= weight > 0 && source.required.empty() && source.excluded.empty() && !source.room_area &&
                             source.progress == Look{}.progress;
      entry.looks.push_back(std::move(look));
      described.push_back(scene_part_of(*part, name, source));
    };
    if (part->variants.empty()) add_look(part->id, part->look, 1);
    for (const Variant* variant : by_id(part->variants))
      add_look(look_name(part->id, variant->id), variant->look, variant->weight);
    for (const Odds& odds : part->odds) entry.odds.emplace_back(add_condition(odds.context), odds.times);
    parts.push_back(std::move(entry));

    tags.add(part->tags);
    if (part->system.common && !part->system.positions.empty()) common.push_back(index);
    if (part->limit.wider_than_a_room() || part->at_least.wider_than_a_room()) planned.push_back(index);
    if (!part->unlocks.empty()) keys.push_back(index);
    if (!part->words.empty()) with_words.push_back(index);
    if (part->at_least.room.value_or(0) > 0 || part->at_least.zone.value_or(0) > 0) needed_by_room.push_back(index);
  }
  layer_count = static_cast<std::uint32_t>(layers.size());
}

void Catalog::add_plants(SceneParts& described) {
  for (const Plant* plant : by_id(database.vegetation)) {
    plants.push_back({upright_of(*plant), plant, static_cast<std::uint32_t>(described.size()), hash_text(plant->id),
                      conditions_of(plant->required, plant->excluded)});
    described.push_back(scene_part_of(*plant));
  }
}

void Catalog::answer_locations() {
  // By the earliest stage that adds each tag, since nothing of decor may have a say in gameplay.
  std::vector<std::optional<Stage>> added_by(condition_ids_.size());
  for (CatalogPart& part : parts) {
    for (CatalogLook& look : part.looks) {
      for (CatalogLocation& location : look.locations) {
        LocationQuery& query = location_queries_[{location.source->tags, location.source->part}];
        resolve(location, query.candidates);
        for (const TagId tag : location.added_context)
          added_by[tag] = std::min(added_by[tag].value_or(part.stage), part.stage);
        if (query.askers.empty() || query.askers.back() != part.index) query.askers.push_back(part.index);
      }
    }
  }
  for (CatalogPart& part : parts) {
    for (const CatalogLook& look : part.looks) {
      for (const TagId tag : look.conditions.required)
        part.gets_context |= added_by[tag] && *added_by[tag] <= part.stage;
    }
  }
}

void Catalog::prepare_rules() {
  std::unordered_map<std::string_view, std::uint32_t> numbers;  // only looked up, never walked
  std::vector<double> repelled_within;
  for (CatalogPart& part : parts) {
    for (const Rule& rule : part.part->rules) {
      CatalogRule ready = with_defaults(rule);
      if (!ready.landmark && !rule.target.empty()) {
        ready.target = numbers.try_emplace(rule.target, static_cast<std::uint32_t>(numbers.size())).first->second;
        repelled_within.resize(numbers.size());
        if (rule.kind == RuleKind::kAway)
          repelled_within[*ready.target] = std::max(repelled_within[*ready.target], ready.distance);
        if (rule.kind == RuleKind::kAway && !rule.optional) part.shunned.push_back(*ready.target);
      }
      part.rules.push_back(ready);
      part.rule_kinds.set(ready.kind);
    }
  }
  targets.resize(numbers.size());
  for (CatalogPart& part : parts) {
    const auto answer_to = [&](const std::string& name) {
      const auto target = numbers.find(name);
      if (target == numbers.end()) return;
      part.targets.push_back(target->second);
      targets[target->second].push_back(part.index);
      part.repelled_within = std::max(part.repelled_within, repelled_within[target->second]);
    };
    std::ranges::for_each(part.part->tags, answer_to);
    if (const std::string id = normal_tag(part.part->id); !has_tag(part.part->tags, id)) answer_to(id);
  }
}

const CatalogPart* Catalog::find_part(std::string_view id) const {
  const auto found =
      std::lower_bound(parts.begin(), parts.end(), id,
                       [](const CatalogPart& part, std::string_view wanted) { return part.part->id < wanted; });
  return found != parts.end() && found->part->id == id ? &*found : nullptr;
}

const CatalogLook* Catalog::find_look(std::string_view name) const {
  const CatalogPart* part = find_part(part_id_of(name));
  if (part == nullptr) return nullptr;
  const auto found = std::find_if(part->looks.begin(), part->looks.end(), [&](const CatalogLook& look) {
    return part->part->id == name || (*scene_parts)[look.scene_part].name == name;
  });
  return found == part->looks.end() ? nullptr : &*found;
}

const RoomType* Catalog::type_named(const Tags& room_tags) const {
  const RoomType* first = nullptr;
  for (const std::string& tag : room_tags) {
    const auto found = types_by_tag_.find(tag);
    if (found != types_by_tag_.end() && (first == nullptr || found->second->id < first->id)) first = found->second;
  }
  return first;
}

std::optional<TagId> Catalog::condition_id(std::string_view tag) const {
  const auto found = condition_ids_.find(tag);
  return found == condition_ids_.end() ? std::nullopt : std::optional(found->second);
}

void Catalog::resolve(CatalogLocation& location, std::vector<PartIndex>& candidates) const {
  const Location& source = *location.source;
  const CatalogLook* named_look = source.part.empty() ? nullptr : find_look(source.part);
  if (part_id_of(source.part) != source.part) location.only_look = named_look;
  if (candidates.empty() && named_look != nullptr) candidates.push_back(named_look->part);
  if (candidates.empty() && source.part.empty()) tags.append_answers(source.tags, candidates);
  location.candidates = &candidates;
  for (const std::string& tag : source.context) {
    if (const std::optional<TagId> id = condition_id(tag)) location.added_context.push_back(*id);
  }
}

void Catalog::find_hosts() {
  std::vector<PartIndex> waiting = planned;
  for (const auto* more : {&needed_by_room, &keys, &with_words})
    waiting.insert(waiting.end(), more->begin(), more->end());
  std::vector<std::vector<const LocationQuery*>> answered(parts.size());
  for (const auto& [asked, query] : location_queries_) {
    for (const PartIndex candidate : query.candidates) answered[candidate].push_back(&query);
  }
  std::vector<bool> done(parts.size());
  while (!waiting.empty()) {
    CatalogPart& part = parts[waiting.back()];
    waiting.pop_back();
    if (done[part.index]) continue;
    done[part.index] = true;
    const auto [entry, is_new] = hosts_.try_emplace({part.stage, answered[part.index]});
    std::vector<PartIndex>& hosts = entry->second;
    if (is_new) {
      for (const LocationQuery* query : answered[part.index]) {
        for (const PartIndex asker : query->askers) {
          if (part.stage == Stage::kDecor || parts[asker].stage == Stage::kGameplay) hosts.push_back(asker);
        }
      }
      std::sort(hosts.begin(), hosts.end());
      hosts.erase(std::unique(hosts.begin(), hosts.end()), hosts.end());
      waiting.insert(waiting.end(), hosts.begin(), hosts.end());
    }
    part.hosts = hosts;
  }
}

}  // namespace furnish::placement
