#include "placement/plan/counts.hpp"

#include "model/limits.hpp"

namespace furnish::placement {
namespace {

/// The fewest that are of any use to a room: half of a pair is not.
int smallest_set(const CatalogPart& part) {
  int count = 1;
  for (const CatalogRule& rule : part.rules) count = std::max(count, rule.count.min);
  return count;
}

class CountPlanner {
 public:
  explicit CountPlanner(DemandBook& book) : book_(book), layout_(book.layout), plan_(book.plan) {}

  void meet_at_least(const CatalogPart& part) {
    const Counts& wanted = part.part->at_least;
    if (!wanted.wider_than_a_room()) return;
    std::vector<std::size_t> order = order_for(part);
    const auto doubt = [&](std::size_t room) {
      return std::tuple(!plan_.map.rooms[room].is_joined_to_start, plan_.rooms[room].is_behind_keyless_lock,
                        layout_.rooms[room].doors.empty() && layout_.rooms[room].reach.empty());
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return doubt(a) < doubt(b); });
    if (wanted.level) {
      for (const auto& [level, rooms] : by_level(layout_, order)) place_until(part, rooms, level, *wanted.level);
    }
    if (wanted.dungeon) place_until(part, order, std::nullopt, *wanted.dungeon);
  }

  /// Rooms where the part wins its roll come first, or a rare part would lose most of its limit to rooms without it.
  void share_out(const CatalogPart& part) {
    if (!part.part->limit.wider_than_a_room() || !part.part->unlocks.empty()) return;
    std::vector<std::size_t> lucky, others;
    for (const std::size_t room : order_for(part)) {
      if (part.part->at_least.wider_than_a_room() && !plan_.map.is_open(room)) continue;
      const std::uint64_t roll = key_for(keys_of(layout_.rooms[room], plan_.seed).plan, Purpose::kRoll);
      const bool rolls_here = !part.part->system.positions.empty();
      (!rolls_here || wins_roll(roll, part.key, part.part->frequency) ? lucky : others).push_back(room);
    }
    deal(part, std::move(lucky));
    deal(part, std::move(others));
  }

  /// The rooms' own draws may yet bring what the plan could not place, so a shortfall is counted in the rooms.
  void report_shortfalls() {
    if (shortfalls_.empty()) return;
    std::map<std::string_view, Tally> found;
    RoomFurnisher furnisher;
    for (std::size_t room = 0; room < layout_.rooms.size(); ++room) {
      if (!plan_.map.is_open(room)) continue;
      for (const Entity& entity :
           furnisher.furnish(book_.catalog, layout_, plan_, room, {.last_stage = Stage::kGameplay}, nullptr).entities) {
        found[(*book_.catalog.scene_parts)[entity.part].part_id()].add(layout_.rooms[room].level, 1);
      }
    }
    for (auto& [unmet, level] : shortfalls_) {
      unmet.placed = found[unmet.part].within(level);
      if (unmet.placed < unmet.wanted) plan_.unmet.push_back(unmet);
    }
  }

 private:
  [[nodiscard]] std::vector<std::size_t> order_for(const CatalogPart& part) const {
    return seeded_order(layout_, mix(key_for(plan_.seed, Purpose::kRoomOrder), part.key));
  }

  /// Goes round the rooms, an even share to each, dropping those that can take no more.
  void place_until(const CatalogPart& part, const std::vector<std::size_t>& all, std::optional<int> level, int wanted) {
    const auto placed = [&] { return book_.within_reach(part.index).within(level); };
    std::vector<std::size_t> rooms = all;
    std::erase_if(rooms, [&](std::size_t room) { return !plan_.map.is_open(room); });
    bool asked = false, limited = false;
    while (!rooms.empty() && placed() < wanted) {
      std::vector<std::size_t> willing;
      const int share = std::max(1, (wanted - placed()) / static_cast<int>(rooms.size()));
      for (std::size_t i = 0; i < rooms.size() && placed() < wanted; ++i) {
        if (book_.left(part, rooms[i]) == 0) {
          limited = true;
        } else if (book_.could_hold(rooms[i], part)) {
          asked = true;
          int met = 0;
          while (met < share && placed() < wanted && book_.left(part, rooms[i]) > 0 &&
                 book_.try_demand(rooms[i], {part.index, wanted - placed()}, met > 0))
            ++met;
          if (met == share || book_.left(part, rooms[i]) == 0) willing.push_back(rooms[i]);
        }
      }
      rooms = std::move(willing);
    }
    if (placed() >= wanted) return;
    const auto asks = [&](std::size_t room) { return book_.could_hold(room, part); };
    const bool homeless = part.positions.empty() && part.hosts.empty();
    const char* reason = limited ? "its limit allows no more"
                         : asked ? "no room that asks for it has a place for another"
                         : std::any_of(all.begin(), all.end(), asks)
                             ? "only rooms that are cut off, or behind a secret door, ask for it"
                         : homeless ? "it names no position, and no gameplay part has a location for it"
                                    : "no room asks for it";
    shortfalls_.emplace_back(wide_shortfall(level, wanted, placed(), reason), level).first.part = part.part->id;
  }

  void deal(const CatalogPart& part, std::vector<std::size_t> rooms) {
    const int room_limit =
        std::min(part.part->limit.room.value_or(kUnlimited), static_cast<int>(limits::kEntitiesPerRoom));
    // A frozen room is dealt to like the others, and its pins pay for it, so that freezing it changes no other share.
    std::map<std::size_t, int> prepaid;
    int all_prepaid = 0;
    for (const std::size_t room : rooms) {
      if (layout_.rooms[room].frozen && !part.part->at_least.wider_than_a_room())
        all_prepaid += prepaid[room] = book_.share_of(room, part.index);
    }
    for (bool first_round = true; !rooms.empty(); first_round = false) {
      std::vector<std::size_t> willing;
      for (const std::size_t room : rooms) {
        const int own = prepaid.contains(room) ? prepaid[room] : 0, left = book_.left(part, room);
        if ((left == 0 && own == 0) || (first_round && !book_.could_hold(room, part))) continue;
        const int available = std::min(left, kUnlimited - all_prepaid);
        const int even_share =
            first_round ? smallest_set(part) : std::max(1, (available + all_prepaid) / static_cast<int>(rooms.size()));
        const int count = std::min({even_share, available + own, room_limit + own - book_.share_of(room, part.index)});
        if (count <= 0) continue;
        const int paid = std::min(own, count);
        if (paid > 0) prepaid[room] -= paid;
        all_prepaid -= paid;
        book_.grant(room, part.index, count - paid);
        willing.push_back(room);
      }
      rooms = std::move(willing);
    }
  }

  DemandBook& book_;
  const Layout& layout_;
  Plan& plan_;
  std::vector<std::pair<Unmet, std::optional<int>>> shortfalls_;  ///< each with its level
};

}  // namespace

void meet_wide_counts(DemandBook& book) {
  CountPlanner planner(book);
  for (const PartIndex part : book.catalog.planned) planner.meet_at_least(book.catalog.parts[part]);
  for (const PartIndex part : book.catalog.planned) planner.share_out(book.catalog.parts[part]);
  planner.report_shortfalls();
}

}  // namespace furnish::placement
