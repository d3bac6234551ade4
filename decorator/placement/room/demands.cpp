#include "placement/room/demands.hpp"

#include <set>

#include "placement/arrange/turn.hpp"
#include "placement/room/locations.hpp"

namespace furnish::placement {
namespace {

class ForcedPlacer {
 public:
  ForcedPlacer(const Pass& pass, Cause cause, std::uint64_t key)
      : pass_(pass), work_(pass.work), cause_(cause), random_(key) {}

  bool force(const CatalogPart& part, int wanted) {
    const bool in_chain = std::find(chain_.begin(), chain_.end(), part.index) != chain_.end();
    if (part.stage != pass_.stage || in_chain || --patience_ < 0) return false;
    chain_.push_back(part.index);
    const bool placed = stand(part, wanted) || sit(part, kNoParent) || force_with_a_host(part);
    chain_.pop_back();
    return placed;
  }

 private:
  bool stand(const CatalogPart& part, int wanted) {
    const int zones = pass_.area.zone == kNoZone ? work_.zoning().zone_count() : 0;
    const int first = static_cast<int>(random_.below(static_cast<std::size_t>(zones)));
    for (int step = -1; step < zones; ++step) {
      const Pass there(pass_, step < 0 ? pass_.area.zone : (first + step) % zones);
      const RoomRequest& request = there.area.request;
      if (!there.asks_for(part) || !request.context().suits(part) || there.allowance(part, there.area.zone) == 0)
        continue;
      const auto stands = [&] { return bring_targets(part) && insist_on(there, part, cause_, wanted, random_.bits()); };
      if (work_.attempt(stands)) return true;
      // Where nothing hides it yet, it brings along something that does.
      const auto stands_behind = [&](const CatalogPart& screen) {
        return screen.looks.front().solid && !screen.hangs() &&
               work_.attempt([&] { return force(screen, 1) && stands(); });
      };
      const auto hides = [](const CatalogRule& rule) { return rule.kind == RuleKind::kHidden; };
      if (std::any_of(part.rules.begin(), part.rules.end(), hides) &&
          any_by_weight(request.candidates(), stands_behind))
        return true;
    }
    return false;
  }

  bool bring_targets(const CatalogPart& part) {
    return std::all_of(part.rules.begin(), part.rules.end(), [&](const CatalogRule& rule) {
      if (!rule.needs_entities() || !work_.placed().targets(*rule.target).empty()) return true;
      return any_by_weight(work_.catalog().targets[*rule.target],
                           [&](const CatalogPart& target) { return force(target, 1); }) ||
             rule.optional;
    });
  }

  /// At a free spot of one of the entities from `first` on.
  bool sit(const CatalogPart& part, int first) {
    for (int parent = first; parent < work_.placed().size(); ++parent) {
      const bool is_here = pass_.area.zone == kNoZone ||
                           (parent != kNoParent && work_.placed()[parent].provenance.zone == pass_.area.zone);
      if (is_here && seat(pass_, parent, part, cause_, random_)) return true;
    }
    return false;
  }

  bool force_with_a_host(const CatalogPart& part) {
    constexpr int kPosesOfHost = 4;
    if (static_cast<int>(chain_.size()) > pass_.area.request.settings().max_depth) return false;
    const int first = work_.placed().size(), had = work_.placed().count(part.index);
    return any_by_weight(part.hosts, [&](const CatalogPart& host) {
      bool host_stands = can_appear(work_.catalog(), work_.room(), work_.request(), host);
      const auto sit_on_a_new_host = [&] {
        host_stands = force(host, 1);
        // A required member comes with its parent.
        return host_stands && (work_.placed().count(part.index) > had || sit(part, first));
      };
      for (int pose = 0; pose < kPosesOfHost && host_stands; ++pose) {
        if (work_.attempt(sit_on_a_new_host)) return true;
      }
      return false;
    });
  }

  /// Tries the parts of this stage in an order drawn by weight. Those with none come last.
  template <class Test>
  bool any_by_weight(std::span<const PartIndex> parts, Test test) {
    const std::uint64_t key = random_.bits();
    std::vector<Entrant> order;
    for (const PartIndex index : parts) {
      const CatalogPart& part = work_.part(index);
      if (part.stage == pass_.stage)
        order.push_back(
            {waiting_time(key, part.key, std::max(pass_.area.request.context().weight_of(part), kLeastWeight)), index});
    }
    std::sort(order.begin(), order.end());
    return std::any_of(order.begin(), order.end(),
                       [&](const Entrant& entrant) { return test(work_.part(entrant.part)); });
  }

  const Pass& pass_;
  RoomWork& work_;
  Cause cause_;
  Random random_;
  std::vector<PartIndex> chain_;
  int patience_ = 200;  ///< chains of hosts can branch without end
};

bool is_offered(const Catalog& catalog, const Room& room, const RoomRequest& request, const CatalogPart& part) {
  const auto zone_asks = [&](const auto& zone) {
    const RoomType* type = catalog.type_named(zone.tags);
    const auto answers = [&](const Tags& query) { return !query.empty() && has_all(part.part->tags, query); };
    return !part.positions.empty() &&
           (answers(zone.tags) ||
            (type != nullptr &&
             (answers(type->focus) || std::any_of(type->queries.begin(), type->queries.end(), answers))));
  };
  const auto asks_here = [&](const Location& location) { return location.asks_for(part.part->id, part.part->tags); };
  if (request.context().suits(part) &&
      (request.asks_for(part.index) || std::any_of(room.locations.begin(), room.locations.end(), asks_here)))
    return true;
  if (!room.zones.empty() || request.type() == nullptr)
    return std::any_of(room.zones.begin(), room.zones.end(), zone_asks);
  return std::any_of(request.type()->zones.begin(), request.type()->zones.end(), zone_asks);
}

bool is_pinned(const Room& room, const CatalogPart& part) {
  return std::any_of(room.pinned.begin(), room.pinned.end(),
                     [&](const Pin& pin) { return part_id_of(pin.part) == part.part->id; });
}

bool is_counted_in_zone(const Pass& pass, const CatalogPart& part) {
  // The floor outside the zones does not owe what only they ask for.
  const bool is_between_zones = pass.area.zone == kNoZone && pass.work.zoning().zone_count() > 0;
  if (is_between_zones && !part.positions.empty() && !pass.area.request.asks_for(part.index)) return false;
  return part.part->at_least.zone && (pass.area.zone != kNoZone || pass.work.zoning().has_unzoned_floor()) &&
         can_appear(pass.work.catalog(), pass.area.zone == kNoZone ? pass.work.room() : Room{}, pass.area.request,
                    part);
}

/// The counts of a part that the pass's room or zone falls short of.
std::vector<Unmet> shortfalls(const Pass& pass, const CatalogPart& part) {
  const RoomWork& work = pass.work;
  const Counts& wanted = part.part->at_least;
  const int zone = pass.area.zone, in_room = work.placed().count(part.index),
            in_zone = work.placed().count(part.index, zone);
  std::vector<Unmet> found;
  if (zone == kNoZone && in_room < wanted.room.value_or(0) &&
      can_appear(work.catalog(), work.room(), work.request(), part)) {
    found.push_back({part.part->id, Scope::kRoom, work.room().id, *wanted.room, in_room});
  }
  if (in_zone < wanted.zone.value_or(0) && is_counted_in_zone(pass, part)) {
    found.push_back({part.part->id, Scope::kZone, work.room().id + (zone == kNoZone ? "" : "/" + std::to_string(zone)),
                     *wanted.zone, in_zone});
  }
  return found;
}

bool any_can_appear(const Catalog& catalog, const Room& room, const RoomRequest& request,
                    std::span<const PartIndex> hosts) {
  std::vector<std::span<const PartIndex>> waiting{hosts};
  std::set<const PartIndex*> seen;
  while (!waiting.empty()) {
    hosts = waiting.back();
    waiting.pop_back();
    for (const PartIndex index : hosts) {
      const CatalogPart& host = catalog.parts[index];
      if (is_pinned(room, host) || is_offered(catalog, room, request, host)) return true;
      if (!host.hosts.empty() && (host.gets_context || request.context().suits(host)) &&
          seen.insert(host.hosts.data()).second)
        waiting.push_back(host.hosts);
    }
  }
  return false;
}

}  // namespace

bool can_appear(const Catalog& catalog, const Room& room, const RoomRequest& request, const CatalogPart& part,
                KnownHosts* known) {
  if (is_offered(catalog, room, request, part)) return true;
  if (part.hosts.empty() || !part.part->system.suits(request.context().kind) ||
      (!part.gets_context && !request.context().suits(part)))
    return false;
  if (known == nullptr) return any_can_appear(catalog, room, request, part.hosts);
  const auto [answer, is_new] = known->try_emplace(part.hosts.data());
  if (is_new) answer->second = any_can_appear(catalog, room, request, part.hosts);
  return answer->second;
}

bool force(const Pass& pass, const CatalogPart& part, Cause cause, int wanted, std::uint64_t key) {
  return ForcedPlacer(pass, cause, key).force(part, wanted);
}

void meet_counts(const Pass& pass, bool early) {
  for (const PartIndex index : pass.work.catalog().needed_by_room) {
    const CatalogPart& part = pass.work.part(index);
    const auto needs_others = [](const CatalogRule& rule) {
      return rule.needs_entities() || rule.kind == RuleKind::kHidden;
    };
    const bool is_early = !part.hangs() && std::none_of(part.rules.begin(), part.rules.end(), needs_others);
    if (part.stage != pass.stage || is_early != early) continue;
    const std::uint64_t key = mix(key_for(pass.area.key, Purpose::kDemand), part.key);
    for (std::uint64_t turn = 0;; ++turn) {
      const std::vector<Unmet> short_of = shortfalls(pass, part);
      if (short_of.empty()) break;
      const Unmet& owed = short_of.front();
      // What the floor outside the zones owes is not paid by one that lands in a zone.
      const auto pays = [&] {
        return force(pass, part, Cause::kRoomCount, owed.wanted - owed.placed, mix(key, turn)) &&
               (owed.scope == Scope::kRoom || pass.work.placed().count(index, pass.area.zone) > owed.placed);
      };
      if (!pass.work.attempt(pays)) break;
    }
  }
}

std::vector<Unmet> unmet_counts(RoomWork& work, Stage last_stage) {
  std::vector<Unmet> unmet;
  for (const PartIndex index : work.catalog().needed_by_room) {
    const CatalogPart& part = work.part(index);
    for (int zone = kNoZone; zone < work.zoning().zone_count() && part.stage <= last_stage; ++zone) {
      const Pass pass(Pass(work, part.stage), zone);
      for (Unmet& shortfall : shortfalls(pass, part)) {
        shortfall.reason = pass.allowance(part, zone) == 0
                               ? "its limit allows no more"
                               : "the " + std::string(name_of(shortfall.scope)) + " has no place for it";
        unmet.push_back(std::move(shortfall));
      }
    }
  }
  return unmet;
}

}  // namespace furnish::placement
