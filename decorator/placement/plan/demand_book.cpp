#include "placement/plan/demand_book.hpp"

#include "placement/room/demands.hpp"
#include "placement/room/pins.hpp"

namespace furnish::placement {

DemandBook::DemandBook(const Catalog& of_catalog, const Layout& of_layout, Plan& of_plan)
    : catalog(of_catalog), layout(of_layout), plan(of_plan) {
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    for (const Pin& pin : layout.rooms[room].pinned)
      grant(room, pinned_look(catalog, layout, layout.rooms[room], pin).part, 1);
  }
}

bool DemandBook::try_demand(std::size_t room, Demand demand, bool resume) {
  if (layout.rooms[room].frozen) return false;
  for (const PartIndex other : catalog.planned) {
    if (catalog.parts[other].stage == Stage::kGameplay && catalog.parts[other].part->limit.wider_than_a_room())
      demand.left.push_back({other, left(catalog.parts[other], room)});
  }
  plan.rooms[room].demands.push_back(std::move(demand));
  if (!trial_) trial_ = std::make_unique<RoomFurnisher>();
  const std::vector<PartIndex> added = trial_->try_last_demand(catalog, layout, plan, room, resume);
  if (added.empty()) plan.rooms[room].demands.pop_back();
  for (const PartIndex each : added) grant(room, each, 1);
  return !added.empty();
}

bool DemandBook::could_hold(std::size_t room, const CatalogPart& part) {
  constexpr std::size_t kMostKept = 1024;
  const Room& own = layout.rooms[room];
  const RoomPlan& planned = plan.rooms[room];
  Asked& asked = asked_[room % kMostKept];
  if (asked.room != &own || asked.request.type() != planned.type || asked.context != planned.context) {
    asked.room = &own;
    asked.context = planned.context;
    asked.hosts.clear();
    asked.request.reset(catalog, own, planned.type, planned.context, plan.settings, keys_of(own, plan.seed).plan);
  }
  return (part.is_key_for_any_room() && asked.request.context().suits(part)) ||
         can_appear(catalog, own, asked.request, part, &asked.hosts);
}

void DemandBook::grant(std::size_t room, PartIndex part, int count) {
  if (!std::binary_search(catalog.planned.begin(), catalog.planned.end(), part)) return;
  used_[part].add(layout.rooms[room].level, count);
  if (plan.map.is_open(room)) within_reach_[part].add(layout.rooms[room].level, count);
  share_of(room, part) += count;
}

int& DemandBook::share_of(std::size_t room, PartIndex part) {
  std::vector<Share>& shares = plan.rooms[room].shares;
  const auto found = find_share(shares, part);
  return (found != shares.end() && found->part == part ? found : shares.insert(found, {part, 0}))->count;
}

int DemandBook::left(const CatalogPart& part, std::size_t room) {
  return used_[part.index].left(part.part->limit, layout.rooms[room].level);
}

}  // namespace furnish::placement
