#include "placement/room/draws.hpp"

#include "placement/arrange/turn.hpp"
#include "placement/room/locations.hpp"

namespace furnish::placement {
namespace {

struct Survivor : Entrant {
  std::uint64_t turns = 0;
  int misses = 0;  ///< in a row
};

bool is_later(const Survivor& a, const Survivor& b) { return b < a; }

/// The candidates that `takes_part` and that win their roll, each with the time of its first turn.
template <class Test>
std::vector<Survivor> query_and_roll(const Pass& pass, const std::vector<PartIndex>& candidates, std::uint64_t key,
                                     Test takes_part, bool is_needed = false) {
  std::vector<Survivor> survivors;
  survivors.reserve(candidates.size());
  const Area& area = pass.area;
  // In a room that is cut into zones, what is counted by zone is theirs to place.
  const bool leaves_to_zones = area.zone == kNoZone && !pass.work.zoning().has_unzoned_floor();
  pass.work.trace().ask(area);
  for (const PartIndex index : candidates) {
    const CatalogPart& part = pass.work.part(index);
    if (part.stage != pass.stage || (leaves_to_zones && part.counted_by_zone) || !takes_part(part)) continue;
    if (const auto reason =
            pass.roll(part, area.request.context(), area.zone, key_for(area.key, Purpose::kRoll), is_needed)) {
      pass.work.trace().reject_part(index, *reason);
    } else {
      survivors.push_back({{waiting_time(key, part.key, area.request.context().weight_of(part)), index}});
    }
  }
  return survivors;
}

/// A turn, and the recursion into whatever it placed.
TurnResult turn_with_children(const Pass& pass, const Survivor& survivor, Cause cause, std::uint64_t key,
                              Standard standard = Standard::kUsual, std::optional<Vec2> toward = {}) {
  const CatalogPart& part = pass.work.part(survivor.part);
  const int first = pass.work.placed().size();
  const TurnResult result = take_turn(pass, part, cause, mix(mix(key, part.key), survivor.turns), standard, toward);
  if (result == TurnResult::kPlaced) fill_locations(pass, first);
  return result;
}

/// Majors that stand go before those that hang.
std::pair<bool, Precedence> precedence(const CatalogPart& part) {
  Precedence rank = Precedence::kAnywhere;
  for (const CatalogRule& rule : part.rules) {
    if (rule.spec().precedence == Precedence::kOnePlace) return {part.hangs(), Precedence::kOnePlace};
    rank = std::max({rank, rule.spec().precedence, rule.needs_entities() ? Precedence::kByTarget : rank});
  }
  return part.hangs() ? std::pair(true, Precedence::kAnywhere) : std::pair(false, rank);
}

/// How many of a part the pass's room or zone holds. A zone's are sought only among what the zone has placed.
bool is_present(const Pass& pass, PartIndex part) {
  const Furnishings& placed = pass.work.placed();
  if (placed.count(part) == 0 || pass.area.zone == kNoZone) return placed.count(part) > 0;
  return placed.any_near(pass.area.frame.extent(), [&](const Placed& entity) {
    return entity.look->part == part && entity.provenance.zone == pass.area.zone;
  });
}

}  // namespace

bool draw_toward(const Pass& pass, Vec2 point, std::uint64_t key, bool is_rolled) {
  const auto stands_in_the_open = [&](const CatalogPart& part) {
    const auto lays_out = [](const CatalogRule& rule) { return rule.spec().pattern != Pattern::kNone; };
    return part.positions.has(Position::kFloor) && part.looks.front().is_group && part.looks.front().solid &&
           (is_rolled || part.part->frequency < 100) && std::none_of(part.rules.begin(), part.rules.end(), lays_out);
  };
  std::vector<Survivor> groups =
      query_and_roll(pass, pass.area.request.candidates(), key, stands_in_the_open, !is_rolled);
  std::sort(groups.begin(), groups.end());
  return std::any_of(groups.begin(), groups.end(), [&](const Survivor& group) {
    return turn_with_children(pass, group, Cause::kDraw, key, Standard::kUsual, point) == TurnResult::kPlaced;
  });
}

bool place_focus(const Pass& pass, Standard standard) {
  const RoomRequest& request = pass.area.request;
  if (request.type() == nullptr || request.type()->focus.empty()) return true;
  if (std::any_of(request.focus().begin(), request.focus().end(),
                  [&](PartIndex part) { return is_present(pass, part); }))
    return true;
  const std::uint64_t key = key_for(pass.area.key, Purpose::kFocus);
  std::vector<Survivor> survivors =
      query_and_roll(pass, request.focus(), key, [](const CatalogPart& /*any*/) { return true; });
  std::sort(survivors.begin(), survivors.end());
  if (standard == Standard::kExacting) {
    // One with a tenth of the best odds or less is a last resort: another type would do better.
    const auto weight_of = [&](const Survivor& survivor) { return pass.work.part(survivor.part).part->weight; };
    double most = 0;
    for (const Survivor& survivor : survivors) most = std::max(most, weight_of(survivor));
    std::erase_if(survivors, [&](const Survivor& survivor) { return 10 * weight_of(survivor) <= most; });
  } else {
    // The middle of the floor is a better place than a wall that is not one of honour.
    std::stable_partition(survivors.begin(), survivors.end(), [&](const Survivor& survivor) {
      return pass.work.part(survivor.part).positions == Flags<Position>{Position::kCenter};
    });
  }
  const auto any_stands = [&](Standard asked) {
    return std::any_of(survivors.begin(), survivors.end(), [&](const Survivor& survivor) {
      return turn_with_children(pass, survivor, Cause::kFocus, key, asked) == TurnResult::kPlaced;
    });
  };
  return (standard == Standard::kExacting && any_stands(Standard::kBestPlace)) || any_stands(standard);
}

void give_majors_a_turn(const Pass& pass) {
  const std::uint64_t key = ~key_for(pass.area.key, Purpose::kDraw);
  // A pin, the focus or an `at_least` has taken the turn, unless it is only one of a set that spans the room.
  std::vector<Survivor> majors =
      query_and_roll(pass, pass.area.request.candidates(), key, [&](const CatalogPart& part) {
        return part.part->system.major && (part.spans_the_room() || !is_present(pass, part.index));
      });
  std::sort(majors.begin(), majors.end(), [&](const Survivor& a, const Survivor& b) {
    const auto first = precedence(pass.work.part(a.part)), second = precedence(pass.work.part(b.part));
    return first != second ? first < second : a < b;
  });
  // One that waits for its target is asked again after each that has had its turn.
  for (std::size_t next = 0; next < majors.size();) {
    if (turn_with_children(pass, majors[next], Cause::kMajor, key) == TurnResult::kWaiting) {
      ++next;
    } else {
      majors.erase(majors.begin() + static_cast<std::ptrdiff_t>(next));
      next = 0;
    }
  }
}

void draw_until_full(const Pass& pass) {
  // Each part has its own patience, so that none gives up because of another's luck. One with no limit is the filler.
  constexpr int kMissesOfLimited = 2, kMissesOfFiller = 10;
  const std::uint64_t key = key_for(pass.area.key, Purpose::kDraw);
  // A major that found no place in the empty room finds none now, unless it lacked its target then.
  const auto has_hope = [&](const CatalogPart& part) {
    return !part.part->system.major || pass.work.placed().count(part.index) > 0 ||
           std::ranges::any_of(part.rules, [](const CatalogRule& rule) {
             return rule.needs_entities() || rule.kind == RuleKind::kHidden;
           });
  };
  std::vector<Survivor> queue = query_and_roll(pass, pass.area.request.candidates(), key, has_hope), waiting;
  std::make_heap(queue.begin(), queue.end(), is_later);
  const auto enqueue = [&](Survivor survivor, double now) {
    const CatalogPart& part = pass.work.part(survivor.part);
    survivor.time =
        now + waiting_time(mix(key, ++survivor.turns), part.key, pass.area.request.context().weight_of(part));
    queue.push_back(survivor);
    std::push_heap(queue.begin(), queue.end(), is_later);
  };
  while (!queue.empty()) {
    std::pop_heap(queue.begin(), queue.end(), is_later);
    Survivor survivor = queue.back();
    queue.pop_back();
    const TurnResult result = turn_with_children(pass, survivor, Cause::kDraw, key);
    const Counts& limit = pass.work.part(survivor.part).part->limit;
    survivor.misses = result == TurnResult::kMissed ? survivor.misses + 1 : 0;
    if (result == TurnResult::kWaiting) {
      waiting.push_back(survivor);
    } else if (result != TurnResult::kOver &&
               survivor.misses < (limit.room || limit.zone ? kMissesOfLimited : kMissesOfFiller)) {
      enqueue(survivor, survivor.time);
    }
    std::erase_if(waiting, [&](const Survivor& sleeper) {
      if (result != TurnResult::kPlaced || lacks_target(pass, pass.work.part(sleeper.part))) return false;
      enqueue(sleeper, survivor.time);
      return true;
    });
  }
  for (const Survivor& left : waiting) pass.work.trace().reject_part(left.part, RejectReason::kRule);
}

}  // namespace furnish::placement
