#pragma once

#include "model/room_query.hpp"
#include "placement/catalog/catalog.hpp"
#include "placement/streams.hpp"

namespace furnish::placement {

/// The circumstances that decide which looks may appear: a room's or a zone's, with what the locations above have
/// added.
struct Context {
  RoomKind kind = RoomKind::kHall;
  std::optional<double> progress;
  double area = 0;
  const std::vector<TagId>* tags = nullptr;
  const Context* outer = nullptr;
  std::uint64_t sketch = 0;  ///< of its tags and the outer ones

  [[nodiscard]] bool meets(const Conditions& conditions) const {
    if ((conditions.required_sketch & ~sketch) != 0) return false;
    if ((conditions.required_sketch | (conditions.excluded_sketch & sketch)) == 0) return true;
    return !context_mismatch(conditions.required, conditions.excluded, [this](TagId tag) { return has(tag); });
  }
  [[nodiscard]] bool suits(const CatalogLook& look) const {
    return meets(look.conditions) && look.weight > 0 && !size_or_progress_mismatch(*look.source, progress, area);
  }
  [[nodiscard]] bool suits(const CatalogPart& part) const {
    const auto suited = [this](const CatalogLook& look) { return suits(look); };
    return part.part->system.suits(kind) &&
           (part.unconditional || std::any_of(part.looks.begin(), part.looks.end(), suited));
  }
  /// What the part's `odds` multiply its weight and its frequency by.
  [[nodiscard]] double odds_of(const CatalogPart& part) const {
    double factor = 1;
    for (const auto& [tag, times] : part.odds) factor *= has(tag) ? times : 1;
    return factor;
  }
  [[nodiscard]] double weight_of(const CatalogPart& part) const { return part.part->weight * odds_of(part); }
  /// One of the looks of a part that suits it.
  const CatalogLook& draw_look(const CatalogPart& part, Random& random) const {
    if (part.looks.size() == 1) return part.looks.front();
    const std::size_t drawn =
        draw_by_weight(part.looks, random, [this](const CatalogLook& look) { return suits(look) ? look.weight : 0; });
    return part.looks[std::min(drawn, part.looks.size() - 1)];
  }

 private:
  [[nodiscard]] bool has(TagId tag) const {
    return std::find(tags->begin(), tags->end(), tag) != tags->end() || (outer != nullptr && outer->has(tag));
  }
};

}  // namespace furnish::placement
