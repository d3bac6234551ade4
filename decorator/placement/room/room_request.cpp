#include "placement/room/room_request.hpp"

namespace furnish::placement {

void RoomRequest::reset(const Catalog& catalog, const Room& room, const RoomType* type, const Tags& added_context,
                        const Settings& scene_settings, std::uint64_t context_key) {
  type_ = type;
  query_ = query_of(room, added_context);
  settings_ = overridden(type != nullptr ? overridden(scene_settings, type->settings) : scene_settings, room.settings);
  take_type();
  draw_context(context_key);
  candidates_ = catalog.common;
  answer(catalog, true);
}

void RoomRequest::reset(const Catalog& catalog, const Zone& zone, const RoomRequest& of_room,
                        std::uint64_t context_key) {
  type_ = catalog.type_named(zone.tags);
  query_ = of_room.query_;
  query_.tags = zone.tags;
  query_.queries.clear();
  query_.context.insert(query_.context.end(), of_room.query_.tags.begin(), of_room.query_.tags.end());
  query_.context.insert(query_.context.end(), zone.context.begin(), zone.context.end());
  settings_ =
      overridden(type_ != nullptr ? overridden(of_room.settings_, type_->settings) : of_room.settings_, zone.settings);
  take_type();
  draw_context(context_key);
  candidates_ = of_room.candidates_;
  std::erase_if(candidates_, [&](PartIndex part) { return !catalog.parts[part].counted_by_zone; });
  answer(catalog, !zone.tags.empty());
}

void RoomRequest::take_type() {
  if (type_ == nullptr) return;
  if (query_.tags.empty()) query_.tags.push_back(normal_tag(type_->id));
  add_tags(query_.context, type_->context);
  for (const Tags& query : type_->queries) {
    if (std::find(query_.queries.begin(), query_.queries.end(), query) == query_.queries.end())
      query_.queries.push_back(query);
  }
}

void RoomRequest::draw_context(std::uint64_t key) {
  Random random(key_for(key, Purpose::kContext));
  for (const Tags& choices : settings_.context_draws) {
    const std::size_t drawn = random.below(choices.size());
    // A room that already names one of the choices has made the draw itself.
    if (!choices.empty() && !has_any(query_.context, choices) && !has_any(query_.tags, choices))
      query_.context.push_back(choices[drawn]);
  }
  disorder_ = settings_.disorder;
  for (const ContextDisorder& past : settings_.context_disorder) {
    if (query_.has_context(past.context)) disorder_ = std::max(disorder_, past.disorder);
  }
}

void RoomRequest::answer(const Catalog& catalog, bool by_tags) {
  context_tags_.clear();
  const auto note = [&](std::string_view tag) {
    if (const std::optional<TagId> id = catalog.condition_id(tag)) context_tags_.push_back(*id);
  };
  note(name_of(query_.kind));
  if (query_.has_columns) note(kColumnsTag);
  if (query_.is_round) note(kRoundTag);
  for (const std::string& tag : query_.tags) note(tag);
  for (const std::string& tag : query_.context) note(tag);
  context_ = {query_.kind, query_.progress, query_.area, &context_tags_, nullptr, sketch_of(context_tags_)};

  const auto has_no_position = [&](PartIndex index) { return catalog.parts[index].positions.empty(); };
  if (by_tags) catalog.tags.append_answers(query_.tags, candidates_);
  for (const Tags& query : query_.queries) catalog.tags.append_answers(query, candidates_);
  std::erase_if(candidates_, has_no_position);
  std::sort(candidates_.begin(), candidates_.end());
  candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());
  focus_.clear();
  if (type_ != nullptr && !type_->focus.empty()) catalog.tags.append_answers(type_->focus, focus_);
  std::erase_if(focus_, has_no_position);
}

bool RoomRequest::asks_for(PartIndex part) const {
  return std::binary_search(candidates_.begin(), candidates_.end(), part) ||
         std::binary_search(focus_.begin(), focus_.end(), part);
}

bool RoomRequest::asks_for(const CatalogPlant& entry) const {
  const Plant& plant = *entry.plant;
  return plant.system.suits(query_.kind) && context_.meets(entry.conditions) &&
         query_.asks_for(plant.tags, plant.system);
}

}  // namespace furnish::placement
