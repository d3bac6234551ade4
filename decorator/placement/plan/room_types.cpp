#include "placement/plan/room_types.hpp"

#include "model/lists.hpp"
#include "placement/plan/notes.hpp"
#include "placement/plan/tally.hpp"
#include "placement/plan/type_odds.hpp"
#include "placement/streams.hpp"

namespace furnish::placement {
namespace {

/// Rooms take their types one by one. A type whose `near` is not met yet brings it about, by giving a neighbour that
/// has no type the one that is wanted.
class TypeDrawer {
 public:
  TypeDrawer(const Catalog& catalog, const Layout& layout, Plan& plan)
      : catalog_(catalog),
        layout_(layout),
        plan_(plan),
        neighbours_(layout.rooms.size()),
        queries_(layout.rooms.size()) {
    const auto has_ties = [](const RoomType* type) { return !type->near_types.empty() || !type->away_types.empty(); };
    if (std::any_of(catalog.room_types.begin(), catalog.room_types.end(), has_ties))
      neighbours_ = neighbours_of(layout, plan.map);
  }

  void run() {
    for (std::size_t room = 0; room < layout_.rooms.size(); ++room) {
      queries_[room] = query_of(layout_.rooms[room], plan_.rooms[room].context);
      if (const RoomType* type = catalog_.type_named(layout_.rooms[room].tags)) assign(room, *type, TypeCause::kNamed);
    }
    meet_counts_of_types();
    std::vector<std::size_t> order = seeded_order(layout_, key_for(plan_.seed, Purpose::kRoomType));
    // A dead end has one chance of the neighbour that it wants, so it chooses first. The main way follows from its
    // end, so that a type with a limit, such as a boss's room, comes late.
    const auto turn = [&](std::size_t room) {
      const double lateness = plan_.map.rooms[room].is_on_main_way ? layout_.rooms[room].progress.value_or(0) : 0;
      return std::pair(neighbours_[room].size() > 1, -lateness);
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return turn(a) < turn(b); });
    for (const std::size_t room : order) follow_notes(room);
    for (const std::size_t room : order) {
      if (!is_aisle(room)) draw(room);
    }
    spread_into_aisles();
    for (const std::size_t room : order) {
      if (is_aisle(room)) draw(room);
    }
    for (const std::size_t room : order) record_neighbours(room);
  }

 private:
  struct Choice {
    double time = std::numeric_limits<double>::infinity();
    const RoomType* type = nullptr;
    std::size_t room = 0;
  };

  [[nodiscard]] bool is_aisle(std::size_t room) const { return is_aisle_or_slope(layout_.rooms[room].kind); }
  [[nodiscard]] bool is_free(std::size_t room) const {
    return layout_.rooms[room].tags.empty() && plan_.rooms[room].type == nullptr;
  }
  [[nodiscard]] bool has_some_left(const RoomType& type, std::size_t room) {
    return !type.limit.wider_than_a_room() || used_[&type].left(type.limit, layout_.rooms[room].level) > 0;
  }
  [[nodiscard]] TypeList types_round(std::size_t room) const {
    return transformed(neighbours_[room], [this](std::size_t other) { return plan_.rooms[other].type; });
  }

  /// Enters a type in a room's race, which has the odds of a draw by weight.
  void enter(Choice& best, std::size_t room, const RoomType& type, double weight) const {
    if (weight <= 0) return;
    const std::uint64_t key = key_for(keys_of(layout_.rooms[room], plan_.seed).plan, Purpose::kRoomType);
    const double time = waiting_time(key, catalog_.ties_of(type).key, weight);
    if (best.type == nullptr || time < best.time) best = {time, &type, room};
  }

  void assign(std::size_t room, const RoomType& type, TypeCause cause) {
    plan_.rooms[room].type = &type;
    plan_.rooms[room].cause = cause;
    used_[&type].add(layout_.rooms[room].level, 1);
    if (plan_.map.is_open(room)) within_reach_[&type].add(layout_.rooms[room].level, 1);
  }

  /// A free neighbour, and a type for it that would meet the `near` of `type` and need nothing more itself.
  Choice partner_for(std::size_t room, const RoomType& type) {
    Choice best;
    for (const std::size_t other : neighbours_[room]) {
      if (!is_free(other)) continue;
      TypeList round = types_round(other);
      round.push_back(&type);
      for (const RoomType* wanted : catalog_.ties_of(type).wanted) {
        const TypeTies& ties = catalog_.ties_of(*wanted);
        if (has_some_left(*wanted, other) && !share_a_type(ties.shunned, round) && !misses_a_neighbour(ties, round))
          enter(best, other, *wanted, weight_in_room(*wanted, layout_.rooms[other], queries_[other]));
      }
    }
    return best;
  }

  double factor_of_place(std::size_t room, const RoomType& type, const TypeList& round) {
    const TypeTies& ties = catalog_.ties_of(type);
    const double factor = share_a_type(ties.shunned, round) ? kClashing : 1;
    if (share_a_type(ties.wanted, round)) return factor * kWellPlaced;
    return misses_a_neighbour(ties, round) && partner_for(room, type).type == nullptr ? factor * kOutOfPlace : factor;
  }

  void bring_partner(std::size_t room) {
    const RoomType* type = plan_.rooms[room].type;
    if (type == nullptr || !misses_a_neighbour(catalog_.ties_of(*type), types_round(room))) return;
    const Choice partner = partner_for(room, *type);
    if (partner.type == nullptr) return;
    assign(partner.room, *partner.type, TypeCause::kWanted);
    plan_.rooms[partner.room].serves = room;
  }

  void follow_notes(std::size_t room) {
    if (!is_free(room)) return;
    Choice best;
    for (const NotedType& noted : types_noted_in(catalog_, layout_.rooms[room], plan_.seed)) {
      const RoomType& type = *noted.type;
      if (has_some_left(type, room) && factor_of_place(room, type, types_round(room)) >= 1)
        enter(best, room, type, weight_in_room(type, layout_.rooms[room], queries_[room]));
    }
    if (best.type == nullptr) return;
    assign(room, *best.type, TypeCause::kNoted);
    bring_partner(room);
  }

  void draw(std::size_t room) {
    if (!is_free(room)) return;
    const TypeList round = types_round(room);
    Choice best;
    for (const RoomType* type : catalog_.room_types) {
      const double weight = weight_in_room(*type, layout_.rooms[room], queries_[room]);
      if (weight > 0 && has_some_left(*type, room))
        enter(best, room, *type, weight * factor_of_place(room, *type, round));
    }
    if (best.type == nullptr) return;
    assign(room, *best.type, TypeCause::kDrawn);
    bring_partner(room);
  }

  /// The types that fewest rooms fit choose first, and partners come only when every count has had its rooms.
  void meet_counts_of_types() {
    std::vector<std::pair<std::size_t, const RoomType*>> counted;
    for (const RoomType* type : catalog_.room_types) {
      if (!type->at_least.wider_than_a_room()) continue;
      std::size_t fitting = 0;
      for (std::size_t room = 0; room < layout_.rooms.size(); ++room) fitting += can_count(room, *type) ? 1 : 0;
      counted.emplace_back(fitting, type);
    }
    std::stable_sort(counted.begin(), counted.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [fitting, type] : counted) {
      const std::vector<std::size_t> order =
          seeded_order(layout_, mix(key_for(plan_.seed, Purpose::kRoomType), catalog_.ties_of(*type).key));
      if (type->at_least.level) {
        for (const auto& [level, rooms] : by_level(layout_, order))
          meet_count(*type, rooms, level, *type->at_least.level);
      }
      if (type->at_least.dungeon) meet_count(*type, order, std::nullopt, *type->at_least.dungeon);
    }
    for (const std::size_t room : seeded_order(layout_, plan_.seed)) bring_partner(room);
  }

  [[nodiscard]] bool can_count(std::size_t room, const RoomType& type) const {
    return is_free(room) && plan_.map.is_open(room) && fits_room(type, layout_.rooms[room], queries_[room]);
  }

  void meet_count(const RoomType& type, const std::vector<std::size_t>& rooms, std::optional<int> level, int wanted) {
    const Tally& tally = within_reach_[&type];
    bool limited = false;
    for (const bool is_choosy : {true, false}) {
      for (const std::size_t room : rooms) {
        if (tally.within(level) >= wanted) return;
        if (!can_count(room, type) || (is_choosy && factor_of_place(room, type, types_round(room)) < 1)) continue;
        if (has_some_left(type, room)) {
          assign(room, type, TypeCause::kAtLeast);
        } else {
          limited = true;
        }
      }
    }
    if (tally.within(level) >= wanted) return;
    plan_.unmet.push_back(
        wide_shortfall(level, wanted, tally.within(level),
                       limited ? "its limit allows no more" : "no other free room that a player can reach fits it"));
    plan_.unmet.back().room_type = type.id;
  }

  /// Each aisle takes after the rooms that are the fewest doors away.
  void spread_into_aisles() {
    std::vector<Tags> lent(layout_.rooms.size());
    std::vector<int> doors_away(layout_.rooms.size(), kUnlimited);
    std::vector<std::size_t> queue;
    for (std::size_t room = 0; room < layout_.rooms.size(); ++room) {
      if (is_aisle(room)) continue;
      if (const RoomType* type = plan_.rooms[room].type) lent[room] = type->aisle_context;
      doors_away[room] = 0;
      queue.push_back(room);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const std::size_t room = queue[i];
      if (is_aisle(room) && !lent[room].empty()) {
        std::sort(lent[room].begin(), lent[room].end());
        add_tags(plan_.rooms[room].context, lent[room]);
        add_tags(queries_[room].context, lent[room]);
      }
      for (std::size_t door = 0; door < layout_.rooms[room].doors.size(); ++door) {
        const std::optional<std::size_t> next = plan_.map.openly_beyond({room, door});
        if (!next || doors_away[*next] <= doors_away[room]) continue;
        if (doors_away[*next] == kUnlimited) queue.push_back(*next);
        doors_away[*next] = doors_away[room] + 1;
        add_tags(lent[*next], lent[room]);
      }
    }
  }

  void record_neighbours(std::size_t room) {
    RoomPlan& own = plan_.rooms[room];
    own.neighbours = types_round(room);
    if (own.type == nullptr) return;
    for (const std::size_t other : neighbours_[room]) {
      if (find_item(catalog_.ties_of(*own.type).wanted, plan_.rooms[other].type) == nullptr) continue;
      own.served_by = other;
      if (!plan_.rooms[other].serves) plan_.rooms[other].serves = room;
      return;
    }
  }

  const Catalog& catalog_;
  const Layout& layout_;
  Plan& plan_;
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<RoomQuery> queries_;
  std::map<const RoomType*, Tally> used_, within_reach_;  // only looked up, never walked
};

}  // namespace

void draw_room_types(const Catalog& catalog, const Layout& layout, Plan& plan) {
  if (!catalog.room_types.empty()) TypeDrawer(catalog, layout, plan).run();
}

std::vector<const RoomType*> other_types_for(const Catalog& catalog, const Room& room, const RoomPlan& plan,
                                             std::uint64_t key) {
  const RoomQuery query = query_of(room, plan.context);
  std::vector<std::pair<double, const RoomType*>> race;
  for (const RoomType* type : catalog.room_types) {
    const TypeTies& ties = catalog.ties_of(*type);
    const double weight = weight_in_room(*type, room, query);
    if (type != plan.type && weight > 0 && !type->limit.wider_than_a_room() &&
        !share_a_type(ties.shunned, plan.neighbours) && !misses_a_neighbour(ties, plan.neighbours))
      race.emplace_back(waiting_time(key, ties.key, weight), type);
  }
  std::stable_sort(race.begin(), race.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  return transformed(race, [](const auto& entrant) { return entrant.second; });
}

}  // namespace furnish::placement
