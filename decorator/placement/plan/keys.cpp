// The plan walks the dungeon as a player would, through no secret door and no shut lock. When it can go no further, it
// puts a key for one of the locks that it has met into a room where it has been, and walks on. So no key can lie
// behind its own lock, and the rooms that one lock opens are there to hide the next key.

#include "placement/plan/keys.hpp"

#include <deque>

#include "model/lists.hpp"
#include "placement/room/pins.hpp"

namespace furnish::placement {
namespace {

struct PlannedLock {
  KeyTrace trace;
  bool is_open = false;
  bool has_key_somewhere = false;  ///< a pin or a note has put it
  bool awaits_frozen_key = false;  ///< a frozen room has it, which the walk may not have entered yet
  std::size_t tries = 0;
  std::vector<DoorSide> waiting;  ///< the doors that the walk has had to leave for it
};

/// A key that a pin or a note has put in a room.
struct GivenKey {
  std::size_t room = 0, index = 0;  ///< among the room's pins or demands
  KeyTrace::Source source = KeyTrace::kPinned;
  PartIndex part = 0;
  std::string unlocks;
};

class KeyPlanner {
 public:
  explicit KeyPlanner(DemandBook& book)
      : book_(book), catalog_(book.catalog), layout_(book.layout), plan_(book.plan), visits_(layout_.rooms.size()) {}

  void run() {
    find_locks();
    if (locks_.empty()) return;
    for (const std::size_t entry : plan_.map.entries) {
      piece_start_ = wave_start_ = walked_.size();
      has_given_up_ = false;
      enter(entry, entry);
      for (walk_on(); deal_with_a_lock();) walk_on();
    }
    piece_start_ = wave_start_ = 0;
    for (auto& [name, lock] : locks_) {
      if (!lock.is_open && !find_key(lock)) give_up(lock);
    }
    for (const PlannedLock* lock : opened_) plan_.keys.push_back(lock->trace);
  }

 private:
  struct Visit {
    std::optional<std::size_t> place;  ///< in `walked_`
    std::size_t came_from = 0;
    int keys = 0;
  };

  void find_locks() {
    for (std::size_t room = 0; room < layout_.rooms.size(); ++room) {
      for (std::size_t door = 0; door < layout_.rooms[room].doors.size(); ++door) {
        for (const std::string& name : layout_.rooms[room].doors[door].lock) {
          const auto [found, fresh] = locks_.try_emplace(name);
          KeyTrace& trace = found->second.trace;
          if (fresh || layout_.rooms[room].id < layout_.rooms[trace.door_room].id) trace = {name, room, door, false};
        }
      }
    }
    for (std::size_t room = 0; room < layout_.rooms.size() && !locks_.empty(); ++room) {
      for (const GivenKey& key : keys_given_in(room)) {
        const auto lock = locks_.find(key.unlocks);
        if (lock == locks_.end()) continue;
        (layout_.rooms[room].frozen ? lock->second.awaits_frozen_key : lock->second.has_key_somewhere) = true;
      }
    }
  }

  [[nodiscard]] std::vector<GivenKey> keys_given_in(std::size_t room) const {
    std::vector<GivenKey> keys;
    const auto add = [&](std::size_t index, KeyTrace::Source source, PartIndex part, const std::string& own) {
      const std::string& unlocks = own.empty() ? catalog_.parts[part].part->unlocks : own;
      if (!unlocks.empty()) keys.push_back({room, index, source, part, unlocks});
    };
    const std::vector<Pin>& pins = layout_.rooms[room].pinned;
    for (std::size_t i = 0; i < pins.size(); ++i)
      add(i, KeyTrace::kPinned, pinned_look(catalog_, layout_, layout_.rooms[room], pins[i]).part, pins[i].unlocks);
    const std::vector<Demand>& demands = plan_.rooms[room].demands;
    for (std::size_t i = 0; i < demands.size(); ++i) add(i, KeyTrace::kNoted, demands[i].part, "");
    return keys;
  }

  void enter(std::size_t from, std::size_t room) {
    if (visits_[room].place) return;
    visits_[room] = {walked_.size(), from};
    walked_.push_back(room);
    if (!is_aisle_or_slope(layout_.rooms[room].kind)) chambers_.push_back(room);
    plan_.rooms[room].is_behind_keyless_lock = has_given_up_;
    for (std::size_t door = 0; door < layout_.rooms[room].doors.size(); ++door) doors_.push_back({room, door});
    for (GivenKey& key : keys_given_in(room)) {
      const auto lock = locks_.find(key.unlocks);
      // It counts from when the plan would have put it here, so that freezing a room moves no other key.
      if (lock != locks_.end() && layout_.rooms[room].frozen) {
        frozen_keys_.try_emplace(lock->first, key);
        continue;
      }
      ++visits_[room].keys;
      if (lock != locks_.end() && !lock->second.is_open) open(lock->second, key.part, room, key.source);
      if (key.unlocks == kAnyLock) spare_keys_.push_back(std::move(key));
    }
  }

  void walk_on() {
    for (; !doors_.empty(); doors_.pop_front()) {
      const DoorSide side = doors_.front();
      if (plan_.map.doors.kind_of(side) == DoorKind::kSecret) continue;
      const std::optional<std::size_t> beyond = plan_.map.openly_beyond(side);
      PlannedLock* shut = nullptr;
      for (const std::string& name : plan_.map.doors.locks_of(side)) {
        PlannedLock& lock = locks_.at(name);
        if (!lock.trace.is_met) meet(lock, side, beyond && plan_.map.rooms[*beyond].is_on_main_way);
        if (!lock.is_open) shut = &lock;
      }
      if (shut != nullptr) {
        shut->waiting.push_back(side);
      } else if (beyond) {
        enter(side.room, *beyond);
      }
    }
  }

  /// Side doors open before the main way's, so that what they hold can be needed for it; and a key that is already
  /// somewhere gets every chance to be found.
  void meet(PlannedLock& lock, DoorSide side, bool leads_to_goal) {
    lock.trace.is_met = true;
    lock.trace.door_room = side.room;
    lock.trace.door = side.door;
    met_[lock.has_key_somewhere ? 2 : leads_to_goal ? 1 : 0].push_back(&lock);
  }

  /// False when no lock that has been met is still shut.
  bool deal_with_a_lock() {
    for (std::deque<PlannedLock*>& queue : met_) {
      while (!queue.empty()) {
        PlannedLock& lock = *queue.front();
        queue.pop_front();
        if (lock.is_open) continue;
        if (lock.awaits_frozen_key && !frozen_keys_.contains(lock.trace.lock)) {
          stuck_.push_back(&lock);
          continue;
        }
        if (!find_key(lock)) {
          // A room that takes its key may lie behind another lock, which a key of another part opens.
          (++lock.tries > catalog_.keys.size() ? hopeless_ : stuck_).push_back(&lock);
          continue;
        }
        retry_stuck_locks();
        return true;
      }
    }
    for (std::deque<PlannedLock*>* queue : {&hopeless_, &stuck_}) {
      while (!queue->empty()) {
        PlannedLock& lock = *queue->front();
        queue->pop_front();
        if (lock.is_open) continue;
        if (!find_key(lock)) give_up(lock);
        retry_stuck_locks();
        return true;
      }
    }
    return false;
  }

  void retry_stuck_locks() {
    met_.back().insert(met_.back().end(), stuck_.begin(), stuck_.end());
    stuck_.clear();
    wave_start_ = walked_.size();
  }

  void open(PlannedLock& lock, std::optional<PartIndex> part, std::size_t room, KeyTrace::Source source) {
    lock.is_open = true;
    if (part) lock.trace.part = catalog_.parts[*part].part->id;
    lock.trace.key_room = room;
    lock.trace.source = source;
    opened_.push_back(&lock);
    doors_.insert(doors_.end(), lock.waiting.begin(), lock.waiting.end());
  }

  /// The game must open it some other way, so the walk goes on through it.
  void give_up(PlannedLock& lock) {
    const std::vector<PartIndex> parts = parts_for(lock);
    const auto is_spent = [&](PartIndex part) { return book_.left(catalog_.parts[part], lock.trace.door_room) == 0; };
    Unmet unmet = wide_shortfall(std::nullopt, 1, 0,
                                 parts.empty() ? lock.has_key_somewhere || lock.awaits_frozen_key
                                                     ? "its key cannot be reached before it"
                                                     : "no part unlocks it"
                                 : std::all_of(parts.begin(), parts.end(), is_spent)
                                     ? "its key's limit allows no more"
                                     : "no room before it asks for its key and has a place for it");
    if (!parts.empty()) unmet.part = catalog_.parts[parts.front()].part->id;
    unmet.lock = lock.trace.lock;
    plan_.unmet.push_back(std::move(unmet));
    has_given_up_ = true;
    open(lock, std::nullopt, 0, KeyTrace::kPlaced);
  }

  [[nodiscard]] std::uint64_t stream_of(const PlannedLock& lock) const {
    return mix(key_for(plan_.seed, Purpose::kKey), lock.trace.lock);
  }

  /// Its own keys, or else those for any lock, in an order drawn by weight.
  [[nodiscard]] std::vector<PartIndex> parts_for(const PlannedLock& lock) const {
    std::vector<Entrant> order;
    for (const std::string_view name : {std::string_view(lock.trace.lock), kAnyLock}) {
      for (const PartIndex index : catalog_.keys) {
        const CatalogPart& part = catalog_.parts[index];
        if (part.part->unlocks == name)
          order.push_back({waiting_time(stream_of(lock), part.key, std::max(part.part->weight, kLeastWeight)), index});
      }
      if (!order.empty()) break;
    }
    std::sort(order.begin(), order.end());
    return transformed(order, &Entrant::part);
  }

  bool find_key(PlannedLock& lock) {
    if (const auto key = frozen_keys_.find(lock.trace.lock); key != frozen_keys_.end()) {
      ++visits_[key->second.room].keys;
      open(lock, key->second.part, key->second.room, KeyTrace::kPinned);
      return true;
    }
    const std::vector<PartIndex> parts = parts_for(lock);
    if (parts.empty()) return false;
    if (catalog_.parts[parts.front()].part->unlocks == kAnyLock && take_spare_key(lock)) return true;
    const std::vector<std::size_t> hiding_places = best_rooms_for(lock);
    for (const PartIndex part : parts) {
      const auto takes_it = [&](std::size_t room) { return try_key(lock, catalog_.parts[part], room); };
      if (std::any_of(hiding_places.begin(), hiding_places.end(), takes_it)) return true;
    }
    for (const PartIndex part : parts) {
      for (std::size_t& place = first_untried_[part]; place < walked_.size(); ++place) {
        if (try_key(lock, catalog_.parts[part], walked_[place])) return true;
      }
    }
    return false;
  }

  bool take_spare_key(PlannedLock& lock) {
    if (spare_keys_.empty()) return false;
    const GivenKey key = spare_keys_.front();
    spare_keys_.pop_front();
    if (key.source == KeyTrace::kPinned) {
      plan_.rooms[key.room].pinned_keys.push_back({key.index, lock.trace.lock});
    } else {
      plan_.rooms[key.room].demands[key.index].unlocks = lock.trace.lock;
    }
    open(lock, key.part, key.room, key.source);
    return true;
  }

  bool try_key(PlannedLock& lock, const CatalogPart& part, std::size_t room) {
    if (refused_.contains({part.index, room})) return false;
    if (book_.left(part, room) == 0 || !book_.could_hold(room, part) ||
        !book_.try_demand(room, {.part = part.index, .unlocks = lock.trace.lock})) {
      refused_.emplace(part.index, room);
      return false;
    }
    ++visits_[room].keys;
    open(lock, part.index, room, KeyTrace::kPlaced);
    return true;
  }

  /// Of the rooms walked last, the best first. Looking no further back keeps the plan linear.
  [[nodiscard]] std::vector<std::size_t> best_rooms_for(const PlannedLock& lock) const {
    constexpr std::size_t kMostRooms = 48, kLongestWay = 256;
    constexpr double kFar = 15;
    std::vector<std::size_t> way_to_door{lock.trace.door_room};
    while (way_to_door.size() < kLongestWay && visits_[way_to_door.back()].place.value_or(0) > piece_start_ &&
           visits_[way_to_door.back()].came_from != way_to_door.back())
      way_to_door.push_back(visits_[way_to_door.back()].came_from);
    const Vec2 door = layout_.rooms[lock.trace.door_room].doors[lock.trace.door].at;
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = chambers_.size() - std::min(chambers_.size(), kMostRooms); i < chambers_.size(); ++i) {
      const std::size_t index = chambers_[i], place = *visits_[index].place;
      const Room& room = layout_.rooms[index];
      double cost = 1.5 * unit_of(mix(stream_of(lock), room.id));
      cost += 2 * (1 - std::min(length(centroid_of(room.outline) - door) / kFar, 1.0));
      cost += 1.5 * visits_[index].keys;
      if (place < wave_start_) cost += 0.7;
      if (room.doors.size() > 1) cost += 0.5;
      if (find_item(way_to_door, index) != nullptr || plan_.map.rooms[index].is_on_main_way) cost += 2.5;
      if (room.kind == RoomKind::kStart || room.kind == RoomKind::kGoal) cost += 1.5;
      if (index == lock.trace.door_room) cost += 3;
      if (plan_.rooms[index].is_behind_keyless_lock || place < piece_start_) cost += 20;
      ranked.emplace_back(cost, place);
    }
    std::sort(ranked.begin(), ranked.end());
    return transformed(ranked, [this](const auto& entry) { return walked_[entry.second]; });
  }

  DemandBook& book_;
  const Catalog& catalog_;
  const Layout& layout_;
  Plan& plan_;

  std::map<std::string, PlannedLock> locks_;
  std::array<std::deque<PlannedLock*>, 3> met_;  ///< the first is served first
  std::deque<PlannedLock*> stuck_, hopeless_;
  std::vector<const PlannedLock*> opened_;
  std::deque<GivenKey> spare_keys_;
  std::map<std::string, GivenKey> frozen_keys_;  ///< by lock, of the rooms that have been walked

  std::vector<Visit> visits_;
  std::vector<std::size_t> walked_, chambers_;    ///< the second without aisles
  std::deque<DoorSide> doors_;                    ///< still to be tried
  std::size_t piece_start_ = 0, wave_start_ = 0;  ///< in `walked_`: of this entry, and of what the last lock opened
  bool has_given_up_ = false;

  std::set<std::pair<PartIndex, std::size_t>> refused_;
  std::map<PartIndex, std::size_t> first_untried_;
};

}  // namespace

void place_keys(DemandBook& book) { KeyPlanner(book).run(); }

}  // namespace furnish::placement
