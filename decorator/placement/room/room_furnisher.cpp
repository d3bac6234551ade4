#include "placement/room/room_furnisher.hpp"

#include "model/checksum.hpp"
#include "model/lists.hpp"
#include "placement/plan/room_types.hpp"
#include "placement/room/bare_floor.hpp"
#include "placement/room/demands.hpp"
#include "placement/room/draws.hpp"
#include "placement/room/entities.hpp"
#include "placement/room/locations.hpp"

namespace furnish::placement {
namespace {

/// Whether all that stands so far suits the context that the room has now.
bool suits_what_stands(const RoomWork& work) {
  for (int i = 0; i < work.placed().size(); ++i) {
    const Placed& entity = work.placed()[i];
    if (entity.provenance.cause != Cause::kPin && !work.request().context().meets(entity.look->conditions))
      return false;
  }
  return true;
}

/// The settings that the promises depend on.
auto promised_by(const RoomType& type) {
  return std::tie(type.settings.walk_width, type.settings.door_clearance, type.settings.clear_center,
                  type.settings.passage_width, type.settings.tile);
}

}  // namespace

FurnishedRoom RoomFurnisher::furnish(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t room,
                                     const GenerateOptions& options, RoomTrace* trace) {
  work_.reset(catalog, layout, plan, room, trace, &options.veto);
  demanded_.clear();
  for (const Demand& demand : work_.plan().demands) demanded_.push_back(meet(demand));
  const bool frozen = work_.room().frozen, with_decor = options.last_stage == Stage::kDecor;
  if (!frozen) furnish_stage(Stage::kGameplay);
  if (!frozen && with_decor) furnish_stage(Stage::kDecor);
  FurnishedRoom furnished{work_.room_as_used(), entities_of(work_, demanded_)};
  for (std::size_t door = 0; door < furnished.room.doors.size(); ++door)
    furnished.room.doors[door] = plan.map.doors.whole_door({room, door});
  if (with_decor && (!frozen || work_.room().plants_grow)) furnished.vegetation = gardener_.plant(work_);
  if (!frozen) furnished.unmet = unmet_counts(work_, options.last_stage);
  work_.trace().finish(work_.placed());
  if (trace != nullptr) trace_the_plan(layout, plan, room, *trace);
  const Checksums sums = checksums_of(furnished, *catalog.scene_parts);
  furnished.checksum = sums.all;
  furnished.gameplay_checksum = sums.gameplay;
  return furnished;
}

void RoomFurnisher::trace_the_plan(const Layout& layout, const Plan& plan, std::size_t room, RoomTrace& trace) const {
  trace.type_reason = type_reason(work_.catalog(), layout, plan, room, work_.request().type());
  for (std::size_t i = 0; i < demanded_.size(); ++i) {
    const Demand& demand = work_.plan().demands[i];
    std::string& reason = trace.reasons[static_cast<std::size_t>(demanded_[i])];
    std::vector<std::string> causes;
    if (!demand.unlocks.empty()) causes.push_back("the key of the lock " + in_quotes(demand.unlocks));
    if (demand.note) causes.push_back("placed for the note " + in_quotes(work_.room().notes[*demand.note]));
    if (!causes.empty()) reason = joined(causes);
  }
}

void RoomFurnisher::furnish_stage(Stage stage) {
  const Pass whole(work_, stage);
  fill_locations(whole, kNoParent);
  const auto has_focus = [&](Standard standard) {
    return place_focus(whole, standard) || (stage == Stage::kDecor && take_a_type_whose_focus_stands(standard));
  };
  if (!has_focus(Standard::kExacting)) has_focus(Standard::kUsual);
  const auto meet_counts_with_children = [&](const Pass& pass, bool early) {
    const int first = work_.placed().size();
    work_.trace().ask(pass.area);
    meet_counts(pass, early);
    fill_locations(pass, first);
  };
  // The room's own majors go before its zones', and its filler after theirs.
  const int zones = work_.zoning().zone_count();
  for (int zone = kNoZone; zone < zones; ++zone) {
    const Pass pass(whole, zone);
    if (zone != kNoZone) place_focus(pass, Standard::kUsual);
    meet_counts_with_children(pass, true);
    give_majors_a_turn(pass);
    meet_counts_with_children(pass, false);
  }
  for (int zone = 0; zone < zones; ++zone) draw_until_full(Pass(whole, zone));
  draw_until_full(whole);
  if (stage == Stage::kDecor) draw_for_bare_floor(whole);
}

/// Whether nothing that stands so far is there because its type asked for it.
bool RoomFurnisher::is_free_of_its_type() const {
  std::vector<bool> is_asked_for_anyway(static_cast<std::size_t>(work_.placed().size()));
  for (std::size_t i = 0; i < demanded_.size(); ++i) {
    const Demand& demand = work_.plan().demands[i];
    is_asked_for_anyway[static_cast<std::size_t>(demanded_[i])] =
        demand.note || work_.part(demand.part).is_key_for_any_room();
  }
  for (int i = 0; i < work_.placed().size(); ++i) {
    const Placed& entity = work_.placed()[i];
    const CatalogPart& part = work_.part(entity.look->part);
    const bool answers_a_query =
        entity.parent == kNoParent && !part.part->system.common && !is_asked_for_anyway[static_cast<std::size_t>(i)];
    if (entity.provenance.cause != Cause::kPin && (answers_a_query || part.counted_by_zone)) return false;
  }
  return work_.room().tags.empty();
}

/// Only decor follows a new type, so that no edit to decor can move gameplay.
std::vector<const RoomType*> RoomFurnisher::other_types(Standard standard) const {
  const RoomPlan& plan = work_.plan();
  // A room that a neighbour or a note counts on would rather have its focus in a lesser place.
  const bool is_counted_on = plan.serves || plan.cause == TypeCause::kNoted;
  if (plan.cause == TypeCause::kAtLeast || (is_counted_on && standard == Standard::kExacting) || !is_free_of_its_type())
    return {};
  std::vector<const RoomType*> others =
      other_types_for(work_.catalog(), work_.room(), plan, key_for(work_.keys().plan, Purpose::kFocus));
  std::erase_if(others, [&](const RoomType* type) { return promised_by(*type) != promised_by(*plan.type); });
  return others;
}

bool RoomFurnisher::take_a_type_whose_focus_stands(Standard standard) {
  constexpr std::size_t kMostTypesTried = 12;
  const RoomType* drawn = work_.request().type();
  std::vector<const RoomType*> others = other_types(standard);
  others.resize(std::min(others.size(), kMostTypesTried));
  for (const RoomType* type : others) {
    work_.retype(type);
    if (suits_what_stands(work_) && place_focus(Pass(work_, Stage::kDecor), standard)) return true;
  }
  if (!others.empty()) work_.retype(drawn);
  return false;
}

int RoomFurnisher::meet(const Demand& demand) {
  const CatalogPart& part = work_.part(demand.part);
  const int first = work_.placed().size();
  const auto number = static_cast<std::uint64_t>(work_.placed().count(part.index));
  force(Pass(work_, demand), part, Cause::kPlan, demand.wanted,
        mix(mix(key_for(work_.keys().plan, Purpose::kDemand), part.key), number));
  for (int entity = first; entity < work_.placed().size(); ++entity) {
    if (work_.placed()[entity].look->part == part.index) return entity;
  }
  return -1;
}

std::vector<PartIndex> RoomFurnisher::try_last_demand(const Catalog& catalog, const Layout& layout, const Plan& plan,
                                                      std::size_t room, bool resume) {
  const std::vector<Demand>& demands = plan.rooms[room].demands;
  if (!resume) {
    work_.reset(catalog, layout, plan, room, nullptr, nullptr);
    for (std::size_t i = 0; i + 1 < demands.size(); ++i) meet(demands[i]);
  }
  const int first = work_.placed().size();
  meet(demands.back());
  std::vector<PartIndex> added;
  for (int entity = first; entity < work_.placed().size(); ++entity) added.push_back(work_.placed()[entity].look->part);
  return added;
}

}  // namespace furnish::placement
