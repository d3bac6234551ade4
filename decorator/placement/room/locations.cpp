#include "placement/room/locations.hpp"

#include "placement/room/whole.hpp"

namespace furnish::placement {
namespace {

const Context& context_of(const RoomWork& work, int parent) {
  return parent == kNoParent ? work.request().context() : *work.placed()[parent].provenance.context;
}

/// One location of one parent, while it is being filled.
class LocationFiller {
 public:
  LocationFiller(const Pass& pass, int parent, std::size_t index, bool revisited)
      : pass_(pass),
        work_(pass.work),
        parent_(parent),
        location_(work_.locations_of(parent)[index]),
        berth_{location_},
        where_{work_.context_at(location_, &context_of(work_, parent))},
        scratch_(work_.spot_lists()) {
    if (parent != kNoParent) {
      const Placed& entity = work_.placed()[parent];
      berth_.scale = entity.pose.scale;
      berth_.mirrored = entity.provenance.mirrored;
      where_.zone = entity.provenance.zone;
      where_.depth = entity.depth + 1;
    }
    bool planned = pass.serves_the_plan();
    scratch_->taken.clear();
    scratch_->had_turn.clear();
    for (int child = revisited ? work_.placed().last_child(parent) : -1; child >= 0;
         child = work_.placed()[child].previous_sibling) {
      const Provenance& provenance = work_.placed()[child].provenance;
      if (provenance.location != &location_) continue;
      scratch_->taken.push_back(provenance.spot);
      planned = planned || provenance.cause == Cause::kPlan;
    }
    std::sort(scratch_->taken.begin(), scratch_->taken.end());
    // The cells are the same in every stage; where the plan has used one, for every seed of the room too.
    const std::uint64_t owner =
        key_for(parent == kNoParent ? work_.keys().plan : work_.placed()[parent].provenance.key, Purpose::kLocation);
    const std::uint64_t reroll = pass.serves_the_plan() ? 0 : work_.keys().own;
    parent_key_ = mix(owner + reroll, static_cast<std::uint64_t>(pass.stage));
    key_ = mix(parent_key_, index);
    Random random(mix(planned || location_.source->is_required ? owner : owner + reroll, ~std::uint64_t{index}));
    used_ = random.percent(location_.source->chance) || location_.source->is_required;
    count_ = random.integer(location_.source->count.min, location_.source->count.max);
    if (location_.source->side && !find_what_it_is_beside()) count_ = -1;
    work_.trace().ask_location(parent == kNoParent ? nullptr : work_.placed()[parent].look, location_, index);
  }

  /// Goes on until the location holds `enough`, and says whether it does.
  bool fill(int enough) {
    int held = static_cast<int>(scratch_->taken.size());
    for (int spot = 0; used_ && spot < count_ && held < enough; ++spot) {
      if (is_free(spot) && fill_spot(spot, location_.source->is_required && held < location_.source->count.min)) ++held;
    }
    return held >= enough;
  }

  /// Whether it placed anything.
  bool fill_all(bool whatever_its_chance) {
    const int before = work_.placed().size();
    used_ |= whatever_its_chance;
    fill(location_.source->count.max);
    return work_.placed().size() > before;
  }

  bool seat(const CatalogPart& part, Cause cause, Random& random) {
    if (location_.source->count.max == 0 || count_ < 0 || !where_.context.suits(part) ||
        pass_.allowance(part, where_.zone) == 0)
      return false;
    count_ = std::max(count_, 1);
    const int first = random.integer(0, count_ - 1);
    for (int step = 0; step < count_; ++step) {
      const int spot = (first + step) % count_;
      for (int draws = 0; draws < 4 && is_free(spot); ++draws) {
        if (try_look(look_at(location_, part, where_.context, random), std::nullopt, spot, cause, random) ==
            Try::kPlaced)
          return true;
      }
    }
    return false;
  }

 private:
  enum class Try : std::uint8_t { kPlaced, kTooLarge, kRejected };
  static constexpr int kPosesOfChild = 3;

  [[nodiscard]] bool is_free(int spot) const {
    return !std::binary_search(scratch_->taken.begin(), scratch_->taken.end(), spot);
  }

  bool find_what_it_is_beside() {
    if (parent_ == kNoParent) return false;
    const Placed& parent = work_.placed()[parent_];
    std::optional<Extent> found;
    const auto include = [&](const Rect& plan) {
      const Extent own = Rect{unturned(plan.centre - plan_of(parent.pose.origin), parent.pose.facing),
                              unturned(plan.facing, parent.pose.facing), plan.half}
                             .extent();
      if (!found) found = own;
      found->include(own.min);
      found->include(own.max);
    };
    if (location_.source->beside.empty()) include(parent.body.plan);
    for (int child = parent.last_child; child >= 0 && !location_.source->beside.empty();
         child = work_.placed()[child].previous_sibling) {
      const Placed& sibling = work_.placed()[child];
      if (sibling.provenance.location != nullptr &&
          sibling.provenance.location->source->name == location_.source->beside)
        include(sibling.body.plan);
    }
    berth_.beside = found.value_or(Extent{});
    return found.has_value();
  }

  bool fill_spot(int spot, bool is_needed) {
    work_.spend_effort();
    const std::uint64_t key = mix(key_, static_cast<std::uint64_t>(spot));
    if (const int twin = matching_sibling(); twin >= 0) {
      const CatalogLook& look = *work_.placed()[twin].look;
      Random random(key);
      if (pass_.allowance(work_.part(look.part), where_.zone) > 0)
        return try_look(look, work_.placed()[twin].pose.scale, spot, Cause::kLocation, random) == Try::kPlaced;
      work_.trace().reject_part(look.part, RejectReason::kLimit);
      return false;
    }
    const std::uint64_t draw_key = location_.match != 0 ? mix(parent_key_, location_.match) : key;
    std::vector<Entrant>& entrants = scratch_->entrants;
    run_race(pass_, location_, where_, draw_key, is_needed, entrants);
    const auto awaits_turn = [&](const Entrant& entrant) {
      return work_.part(entrant.part).part->system.major &&
             std::find(scratch_->had_turn.begin(), scratch_->had_turn.end(), entrant.part) == scratch_->had_turn.end();
    };
    if (std::any_of(entrants.begin(), entrants.end(), awaits_turn))
      std::stable_partition(entrants.begin(), entrants.end(), awaits_turn);
    // A spot that has turned away a few parts is blocked, whatever else would like it.
    int rejections = 0;
    for (std::size_t i = 0; i < entrants.size() && rejections < (is_needed ? 8 : 3); ++i) {
      const CatalogPart& part = work_.part(entrants[i].part);
      if (part.part->system.major) scratch_->had_turn.push_back(part.index);
      Random looks(mix(draw_key, part.key)), random(mix(~key, part.key));
      const Try result = try_look(look_at(location_, part, where_.context, looks), std::nullopt, spot, Cause::kLocation,
                                  random, is_needed || rejections == 0 ? kPosesOfChild : 1);
      if (result == Try::kPlaced) return true;
      rejections += result == Try::kRejected ? 1 : 0;
    }
    return false;
  }

  [[nodiscard]] int matching_sibling() const {
    if (location_.match == 0) return -1;
    for (int child = work_.placed().last_child(parent_); child >= 0; child = work_.placed()[child].previous_sibling) {
      const Placed& sibling = work_.placed()[child];
      if (sibling.provenance.location != nullptr && sibling.provenance.location->match == location_.match &&
          work_.part(sibling.look->part).stage == pass_.stage &&
          std::binary_search(location_.candidates->begin(), location_.candidates->end(), sibling.look->part)) {
        return child;
      }
    }
    return -1;
  }

  Try try_look(const CatalogLook& look, std::optional<double> scale, int spot, Cause cause, Random& random,
               int poses = kPosesOfChild) {
    const Look& fields = *look.source;
    const bool varies = fields.jitter > 0 || fields.rotation != Rotation::kNone ||
                        fields.scale.max > fields.scale.min || look.has_required;
    Provenance provenance = provenance_of_child(work_, parent_, location_, spot, where_.context, random.bits());
    provenance.cause = cause;
    Try result = Try::kTooLarge;
    for (int attempt = 0; attempt < (varies ? poses : 1); ++attempt) {
      const DrawnPart drawn = draw_whole(pass_, look, where_, random, scale);
      if (spot == 0 && cause == Cause::kLocation) count_ = std::max(berth_.count_that_fits(drawn, count_), 1);
      const Random jitter(random.bits());
      const std::optional<Vec3> at = berth_.spot_for(drawn, spot, count_, jitter);
      if (!at) continue;
      result = Try::kRejected;
      const auto stands_at = [&](Vec3 local) {
        return place_whole(pass_, drawn, pose_child(work_, parent_, berth_, drawn, local), provenance);
      };
      if (stands_at(*at) ||
          (location_.source->gap < 0 && stands_at(*berth_.spot_for(drawn, spot, count_, jitter, false))))
        return Try::kPlaced;
    }
    if (result == Try::kTooLarge) work_.trace().reject_part(look.part, RejectReason::kSize);
    return result;
  }

  const Pass& pass_;
  RoomWork& work_;
  int parent_;
  const CatalogLocation& location_;
  Berth berth_;
  Surroundings where_;
  Pool<SpotLists>::Loan scratch_;
  std::uint64_t parent_key_ = 0, key_ = 0;
  bool used_ = false;
  int count_ = 0;  ///< -1 when what it should be beside is not there
};

/// Whether an entity, or the room, may take a child in the current stage.
bool takes_children(const Pass& pass, int parent) {
  if (parent == kNoParent) return true;
  const Placed& entity = pass.work.placed()[parent];
  return !entity.look->locations.empty() && !entity.overturned &&
         (pass.stage == Stage::kDecor || pass.work.part(entity.look->part).stage == Stage::kGameplay) &&
         entity.depth < pass.work.zoning().area(entity.provenance.zone).request.settings().max_depth;
}

/// False too where the parent's assembly has filled it.
bool is_open(const RoomWork& work, int parent, const CatalogLocation& location) {
  const Location& source = *location.source;
  if (parent == kNoParent) {
    const auto present = [&](const std::string& tag) { return work.request().query().has_context(tag); };
    return !context_mismatch(source.required, source.excluded, present);
  }
  const Provenance& provenance = work.placed()[parent].provenance;
  return (!source.is_required || source.mount != Mount::kFloor || provenance.cause == Cause::kPin) &&
         provenance.context->meets(location.conditions);
}

/// Two optional members of a group that share a `match` and mirror each other stand both or neither.
bool are_a_pair(const Location& a, const Location& b) {
  if (a.match.empty() || a.match != b.match || a.is_required || b.is_required) return false;
  const bool are_at_the_sides = (a.side == Side::kLeft && b.side == Side::kRight) ||  //
                                (a.side == Side::kRight && b.side == Side::kLeft);
  return are_at_the_sides || (a.side == b.side && a.position.x != 0 && a.position.x == -b.position.x);
}

}  // namespace

void fill_locations(const Pass& pass, int first) {
  RoomWork& work = pass.work;
  const int query = work.trace().query();
  // Children join the end of the list, so one pass along it is the whole recursion.
  for (int parent = first; parent < work.placed().size(); ++parent) {
    if (!takes_children(pass, parent)) continue;
    const std::span<const CatalogLocation> locations = work.locations_of(parent);
    const int earlier_child = work.placed().last_child(parent);
    const bool is_group = parent != kNoParent && work.placed()[parent].look->is_group;
    const bool buried =
        earlier_child >= 0 && parent != kNoParent && work.placed()[earlier_child].provenance.cause == Cause::kStack;
    for (std::size_t index = 0; index < locations.size(); ++index) {
      if (!is_open(work, parent, locations[index]) || (buried && locations[index].source->mount == Mount::kSurface))
        continue;
      const auto fill = [&](std::size_t location, bool whatever_its_chance) {
        work.spend_effort();
        return LocationFiller(pass, parent, location, earlier_child >= 0).fill_all(whatever_its_chance);
      };
      if (is_group && index + 1 < locations.size() && is_open(work, parent, locations[index + 1]) &&
          are_a_pair(*locations[index].source, *locations[index + 1].source)) {
        work.attempt([&] { return fill(index, false) && fill(index + 1, true); });
        ++index;
      } else {
        fill(index, false);
      }
    }
  }
  work.trace().resume(query);
}

const CatalogLocation* fill_required_spots(const Pass& pass, int parent) {
  const std::span<const CatalogLocation> locations = pass.work.locations_of(parent);
  for (std::size_t index = 0; index < locations.size(); ++index) {
    const CatalogLocation& location = locations[index];
    if (!location.source->is_required || !is_open(pass.work, parent, location)) continue;
    if (!LocationFiller(pass, parent, index, false).fill(location.source->count.min)) return &location;
  }
  return nullptr;
}

bool seat(const Pass& pass, int parent, const CatalogPart& part, Cause cause, Random& random) {
  RoomWork& work = pass.work;
  const std::span<const CatalogLocation> locations = work.locations_of(parent);
  if (locations.empty() || !takes_children(pass, parent)) return false;
  const int query = work.trace().query();
  const std::size_t first = random.below(locations.size());
  bool seated = false;
  for (std::size_t step = 0; step < locations.size() && !seated; ++step) {
    const std::size_t index = (first + step) % locations.size();
    const std::vector<PartIndex>& candidates = *locations[index].candidates;
    seated = std::binary_search(candidates.begin(), candidates.end(), part.index) &&
             is_open(work, parent, locations[index]) &&
             LocationFiller(pass, parent, index, true).seat(part, cause, random);
  }
  work.trace().resume(query);
  return seated;
}

}  // namespace furnish::placement
