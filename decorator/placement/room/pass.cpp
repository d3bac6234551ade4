#include "placement/room/pass.hpp"

#include "placement/plan/tally.hpp"

namespace furnish::placement {

Pass::Pass(RoomWork& room_work, const Demand& demand) : Pass(room_work, Stage::kGameplay) {
  demand_ = &demand;
  had_ = work.placed().count(demand.part);
  ceilings_ = demand.left;
  for (Share& ceiling : *ceilings_) ceiling.count += work.placed().count(ceiling.part);
}

int Pass::allowance(const CatalogPart& part, int zone) const {
  const Counts& limit = part.part->limit;
  int most = limit.room.value_or(kUnlimited);
  // Only the plan places keys, one at a time.
  if (!part.part->unlocks.empty())
    most = std::min(most, demand_ != nullptr && demand_->part == part.index ? had_ + 1 : 0);
  if (limit.wider_than_a_room()) {
    const std::vector<Share>& shares = ceilings_ ? *ceilings_ : work.plan().shares;
    const auto share = find_share(shares, part.index);
    most = std::min(most, share == shares.end() || share->part != part.index ? 0 : share->count);
  }
  int left = most - work.placed().count(part.index);
  if (limit.zone) left = std::min(left, *limit.zone - work.placed().count(part.index, zone));
  return std::max(left, 0);
}

bool Pass::asks_for(const CatalogPart& part) const {
  const bool is_its_own_query = demand_ != nullptr && demand_->part == part.index && !part.positions.empty() &&
                                (demand_->note || part.is_key_for_any_room());
  return is_its_own_query || area.request.asks_for(part.index);
}

std::optional<RejectReason> Pass::roll(const CatalogPart& part, const Context& context, int zone, std::uint64_t key,
                                       bool is_needed) const {
  if (!context.suits(part)) return RejectReason::kContext;
  const double odds = context.odds_of(part);
  if (part.part->weight * odds <= 0 || (!is_needed && !wins_roll(key, part.key, part.part->frequency * odds)))
    return RejectReason::kRoll;
  if (allowance(part, zone) == 0) return RejectReason::kLimit;
  return std::nullopt;
}

}  // namespace furnish::placement
