#include "document/type_edits.hpp"

#include "document/clipping.hpp"
#include "document/convert.hpp"
#include "document/database_edits.hpp"
#include "document/lent_entries.hpp"

namespace furnish::editor {
namespace {

void set_tag(Snapshot& snapshot, const Address& part, const char* key, const std::string& tag, bool wanted) {
  const Value& before = inherited(snapshot, part, {key});
  const Value after = with_tag(before, tag, wanted);
  if (after == before) return;
  const bool has_default = snapshot.at({part.file, {"defaults", key}}).present();
  snapshot.set(part / key, !after.present() && has_default ? Value::list() : after);
}

/// A group of one follows later corrections to the model. What hangs cannot be a group, so it is copied.
Part stand_in_for(const Database& database, const Part& model) {
  const Mount mount = usual_mount(database, model);
  Part part = mount == Mount::kFloor ? Part{} : model;
  if (mount == Mount::kFloor) {
    part.look.locations = {
        {.mount = Mount::kFloor, .part = model.id, .is_required = true, .context = model.look.required}};
    part.look.margin = 0.1;
  }
  part.stage = model.effective_stage();
  part.weight = 1;
  part.system = {{},
                 {mount == Mount::kFloor  ? Position::kWall
                  : mount == Mount::kWall ? Position::kMounted
                                          : Position::kCeiling}};
  part.limit = {.zone = 2};
  part.at_least = {.zone = 1};
  return part;
}

}  // namespace

std::string add_room_type(Snapshot& snapshot, const std::string& file, const std::string& id) {
  return add_entry(snapshot, Section::kRoomTypes, file, id,
                   Value::object({{"kinds", value_of(chamber_kinds())}, {"weight", 0}}));
}

std::string add_to_type(Snapshot& snapshot, const Compiled& compiled, const std::string& tag, const std::string& part) {
  const Part* found = compiled.part(part);
  if (found == nullptr) throw InputError("There is no part " + in_quotes(part) + ".");
  if (found->system.positions.empty() && !found->look.is_group()) {
    Part own = stand_in_for(compiled.database.database(), *found);
    own.id = unused_id(snapshot, Section::kParts, tag + "_" + found->id);
    own.tags = {tag};
    for_each_look(own, [&](const std::string& /*name*/, Look& look) { look.required = {tag}; });
    snapshot.append({snapshot.database, {"parts"}}, entry_for(snapshot, own));
    return own.id;
  }
  const Address address = adopt(snapshot, compiled, Section::kParts, found->id);
  if (!found->system.common) set_tag(snapshot, address, "tags", tag, true);
  if (found->system.positions.empty()) set_tag(snapshot, address, "system_tags", "floor", true);
  std::vector<Address> looks{address};
  for (std::size_t i = 0; i < snapshot.at(address / "variants").size(); ++i) looks.push_back(address / "variants" / i);
  for (const Address& look : looks) {
    set_tag(snapshot, look, "excludes", tag, false);
    // It cannot require two types at once.
    for (const std::string& other : places_for_parts(compiled)) {
      if (other != tag) set_tag(snapshot, look, "requires", other, false);
    }
  }
  return found->id;
}

void remove_from_type(Snapshot& snapshot, const Compiled& compiled, const std::string& tag, const std::string& part) {
  const Address address = adopt(snapshot, compiled, Section::kParts, part);
  set_tag(snapshot, address, "tags", tag, false);
  set_tag(snapshot, address, "excludes", tag, true);
  for (std::size_t i = 0; i < snapshot.at(address / "variants").size(); ++i)
    set_tag(snapshot, address / "variants" / i, "excludes", tag, true);
}

void add_zone_type(Snapshot& snapshot, const Compiled& compiled, const std::string& type, const std::string& tag,
                   std::optional<ZonePlace> at) {
  if (normal_tag(tag).empty()) throw InputError("A zone needs a name.");
  const bool is_one = at == ZonePlace::kFar || at == ZonePlace::kEntrance;
  snapshot.append(adopt(snapshot, compiled, Section::kRoomTypes, type) / "zones",
                  Value::object({{"tags", value_of(Tags{normal_tag(tag)})},
                                 {"area", is_one ? Value::list({12, 45}) : Value::list({15, 90})},
                                 {"count", is_one ? Value(1) : Value()},
                                 {"at", at ? Value(name_of(*at)) : Value()}}));
}

void remove_zone_type(Snapshot& snapshot, const Compiled& compiled, const std::string& type, std::size_t zone) {
  snapshot.set(adopt(snapshot, compiled, Section::kRoomTypes, type) / "zones" / zone, {});
}

Tags places_for_parts(const Compiled& compiled) {
  Tags places;
  for (const RoomType& type : compiled.database.database().room_types) {
    add_tags(places, {normal_tag(type.id)});
    for (const ZoneType& zone : type.zones) add_tags(places, zone.tags);
  }
  for (const Room& room : compiled.layout.rooms) {
    for (const Zone& zone : room.zones) add_tags(places, zone.tags);
  }
  std::ranges::sort(places);
  return places;
}

}  // namespace furnish::editor
