#include "placement/room/assembly.hpp"

#include <utility>

namespace furnish::placement {
namespace {

class Assembler {
 public:
  Assembler(const Pass& pass, DrawnPart& parent, const Surroundings& where, std::uint64_t key)
      : pass_(pass), parent_(parent), look_(*parent.look), where_(where), key_(key) {
    assembly_->mirrored = look_.is_group && (key & 1U) != 0;
    assembly_->area = cost_of(look_, parent.scale, Mount::kFloor);
    if (!look_.is_group) footprint_ = Box{look_.hull.min * parent.scale, look_.hull.max * parent.scale};
  }

  void assemble() {
    assembly_->members.reserve(look_.locations.size() + 2);
    const int query = pass_.work.trace().query();
    const bool is_too_deep = where_.depth >= pass_.work.zoning().area(where_.zone).request.settings().max_depth;
    for (std::size_t index = 0; index < look_.locations.size() && assembly_->unanswered == nullptr; ++index) {
      const CatalogLocation& location = look_.locations[index];
      if (!location.source->is_required || !where_.context.meets(location.conditions)) continue;
      if (is_too_deep || (location.source->mount == Mount::kFloor && !add_members(index)))
        assembly_->unanswered = &location;
    }
    pass_.work.trace().resume(query);
    // What hangs is posed by its own hull, whatever stands below it.
    const Flags<Position> positions = pass_.work.part(look_.part).positions;
    const bool may_hang =
        where_.depth == 0 && (positions.has(Position::kMounted) || positions.has(Position::kCeiling) ||
                              positions.has(Position::kCeilingCorner));
    if (footprint_ && !may_hang)
      parent_.hull = {footprint_->min * (1 / parent_.scale), footprint_->max * (1 / parent_.scale)};
    parent_.assembly = std::move(assembly_);
  }

 private:
  [[nodiscard]] std::optional<Extent> extent_beside(const Location& location) const {
    if (location.beside.empty())
      return Extent{plan_of(look_.hull.min) * parent_.scale, plan_of(look_.hull.max) * parent_.scale};
    std::optional<Extent> found;
    for (const Member& member : assembly_->members) {
      if (member.location->source->name != location.beside) continue;
      const Extent own = Berth{*member.location, parent_.scale, assembly_->mirrored}.reach_of(
          member.drawn, member.drawn.look->is_group);
      if (!found) found = {plan_of(member.at) + own.min, plan_of(member.at) + own.min};
      found->include(plan_of(member.at) + own.min);
      found->include(plan_of(member.at) + own.max);
    }
    return found;
  }

  [[nodiscard]] const Member* twin_for(const CatalogLocation& location) const {
    const auto is_twin = [&](const Member& member) {
      return member.location->match == location.match &&
             std::binary_search(location.candidates->begin(), location.candidates->end(), member.drawn.look->part);
    };
    const auto found = std::find_if(assembly_->members.begin(), assembly_->members.end(), is_twin);
    return location.match == 0 || found == assembly_->members.end() ? nullptr : &*found;
  }

  bool add_members(std::size_t index) {
    const CatalogLocation& location = look_.locations[index];
    const std::optional<Extent> beside = extent_beside(*location.source);
    if (!beside) return false;
    const Berth berth{location, parent_.scale, assembly_->mirrored, *beside};
    const Surroundings where{pass_.work.context_at(location, &where_.context), where_.zone, where_.depth + 1,
                             where_.is_repeated};
    pass_.work.trace().ask_location(&look_, location, index);
    const std::uint64_t key = mix(key_, index);
    int count = Random(key).integer(location.source->count.min, location.source->count.max);
    for (int spot = 0; spot < count; ++spot) {
      pass_.work.spend_effort();
      const std::uint64_t spot_key = mix(key, static_cast<std::uint64_t>(spot));
      const Member* twin = twin_for(location);
      entrants_.assign(1, {0, twin != nullptr ? twin->drawn.look->part : 0});
      if (twin == nullptr) run_race(pass_, location, where, spot_key, true, entrants_);
      const auto joins = [&](const Entrant& entrant) {
        const CatalogPart& part = pass_.work.part(entrant.part);
        Random random(mix(spot_key, part.key));
        const CatalogLook& look = twin != nullptr ? *twin->drawn.look : look_at(location, part, where.context, random);
        DrawnPart drawn =
            draw_whole(pass_, look, where, random, twin != nullptr ? std::optional(twin->drawn.scale) : std::nullopt);
        if (drawn.assembly && drawn.assembly->unanswered != nullptr) return false;
        if (spot == 0) count = berth.count_that_fits(drawn, count);
        const std::optional<Vec3> at = berth.spot_for(drawn, spot, std::max(count, 1), random);
        if (!at) pass_.work.trace().reject_part(part.index, RejectReason::kSize);
        if (!at || count == 0) return at.has_value();
        const Vec3 untucked = location.source->gap < 0 ? *berth.spot_for(drawn, spot, count, random, false) : *at;
        add(berth, {&location, spot, std::move(drawn), &where.context, *at, untucked});
        return true;
      };
      if (std::none_of(entrants_.begin(), entrants_.end(), joins)) return spot >= location.source->count.min;
    }
    return true;
  }

  void add(const Berth& berth, Member member) {
    const DrawnPart& drawn = member.drawn;
    // A rug lies under its group, and takes no room from others.
    if (drawn.look->layer == look_.layer || !footprint_) {
      const Extent own = berth.reach_of(drawn, true);
      const Box box{at_height(plan_of(member.at) + own.min, 0),
                    at_height(plan_of(member.at) + own.max, drawn.hull.max.y * drawn.scale)};
      footprint_ = merged(footprint_.value_or(box), box);
      assembly_->area += drawn.assembly ? drawn.assembly->area : cost_of(*drawn.look, drawn.scale, Mount::kFloor);
    }
    assembly_->members.push_back(std::move(member));
  }

  const Pass& pass_;
  DrawnPart& parent_;
  const CatalogLook& look_;
  const Surroundings& where_;
  std::uint64_t key_;
  std::shared_ptr<Assembly> assembly_ = std::make_shared<Assembly>();
  std::optional<Box> footprint_;  ///< in metres
  Pool<SpotLists>::Loan lists_ = pass_.work.spot_lists();
  std::vector<Entrant>& entrants_ = lists_->entrants;
};

}  // namespace

DrawnPart draw_whole(const Pass& pass, const CatalogLook& look, const Surroundings& where, Random& random,
                     std::optional<double> scale) {
  DrawnPart drawn = draw_part(look, pass.work.room().height, random);
  drawn.scale = scale.value_or(drawn.scale);
  if (look.has_required) Assembler(pass, drawn, where, random.bits()).assemble();
  return drawn;
}

DrawnPart mirror_image_of(DrawnPart drawn) {
  drawn.spin.x = -drawn.spin.x;
  if (!drawn.assembly || !drawn.look->is_group) return drawn;
  const auto image = std::make_shared<Assembly>(*drawn.assembly);
  image->mirrored = !image->mirrored;
  for (Member& member : image->members) {
    member.at.x = -member.at.x;
    member.untucked.x = -member.untucked.x;
    member.drawn = mirror_image_of(member.drawn);
  }
  drawn.hull.min.x = -std::exchange(drawn.hull.max.x, -drawn.hull.min.x);
  drawn.assembly = image;
  return drawn;
}

void run_race(const Pass& pass, const CatalogLocation& location, const Surroundings& where, std::uint64_t key,
              bool is_needed, std::vector<Entrant>& entrants) {
  entrants.clear();
  const std::uint64_t roll_key = key_for(key, Purpose::kRoll);
  for (const PartIndex index : *location.candidates) {
    const CatalogPart& part = pass.work.part(index);
    if (part.stage != pass.stage) continue;
    std::optional<RejectReason> reason = pass.roll(part, where.context, where.zone, roll_key, is_needed);
    if (location.only_look != nullptr && !where.context.suits(*location.only_look)) reason = RejectReason::kContext;
    if (reason) {
      pass.work.trace().reject_part(index, *reason);
    } else {
      entrants.push_back({0, index});
    }
  }
  if (entrants.size() < 2) return;
  for (Entrant& entrant : entrants) {
    const CatalogPart& part = pass.work.part(entrant.part);
    entrant.time = waiting_time(key, part.key, where.context.weight_of(part));
  }
  std::sort(entrants.begin(), entrants.end());
  if (!where.is_repeated) return;
  std::stable_partition(entrants.begin(), entrants.end(), [&](const Entrant& entrant) {
    const Counts& limit = pass.work.part(entrant.part).part->limit;
    return !limit.zone && !limit.room && !limit.wider_than_a_room();
  });
}

const CatalogLook& look_at(const CatalogLocation& location, const CatalogPart& part, const Context& context,
                           Random& random) {
  return location.only_look != nullptr ? *location.only_look : context.draw_look(part, random);
}

}  // namespace furnish::placement
