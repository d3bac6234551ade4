#include "document/convert.hpp"
#include "document/layout_edits.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

Keys selected_keys(Workbench& bench) {
  Keys keys;
  for (const Entry* entry : bench.selected()) keys.push_back(entry->key);
  return bench.selection.focus == Selection::Focus::kEntries ? keys : Keys{};
}

std::string subject_of(const Workbench& bench, const Keys& keys) {
  return keys.size() == 1 ? keys.front() : counted(keys.size(), noun_of(bench.selection.section));
}

using RoomEdit = std::function<void(Snapshot&, const Address&, const FurnishedRoom&, const std::vector<std::size_t>&)>;

/// One step, however many rooms the selected entities lie in.
void edit_selected_entities(Desk& desk, const std::string& label, const RoomEdit& change) {
  if (!can_pin(desk)) return;
  Workbench& bench = desk.bench;
  std::map<std::size_t, std::vector<std::size_t>> by_room;
  for (const EntityRef ref : bench.selected_entities()) by_room[ref.room].push_back(ref.entity);
  bench.edit(label, [&](Snapshot& snapshot) {
    for (const auto& [room, entities] : by_room) {
      const FurnishedRoom& furnished = bench.preview()->scene.rooms[room];
      const Entry* entry = bench.entries(Section::kRooms).find(furnished.room.id);
      if (entry != nullptr) change(snapshot, entry->address, furnished, entities);
    }
  });
}

}  // namespace

std::string target_file(Desk& desk) {
  const Snapshot& now = desk.bench.document.now();
  if (now.files.contains(desk.file_filter)) return desk.file_filter;
  const auto selected = desk.bench.selected();
  return selected.empty() || selected.front()->address.file == now.layout ? now.database
                                                                          : selected.front()->address.file;
}

void add_blank(Desk& desk) {
  const Section section = desk.bench.selection.section;
  if (section == Section::kRooms) {
    desk.tool = Tool::kRectangle;
    if (desk.showing == Showing::kPart) desk.showing = Showing::kRooms;
    return;
  }
  const std::string noun = noun_of(section);
  const std::string suggestion = section == Section::kRoomTypes ? "type" : noun;
  desk.dialogs.prompt("New " + noun, "Add", unused_id(desk.bench.document.now(), section, suggestion),
                      [&desk, section](const std::string& id) {
                        const Value bounds = section == Section::kRoomTypes ? Value() : value_of(kStandInBounds);
                        Snapshot next = desk.bench.document.now();
                        const std::string added = add_entry(next, section, target_file(desk), "new entry",
                                                            Value::object({{"bounds", bounds}}));
                        rename_entry(next, section, added, id);
                        desk.bench.document.apply("Add " + id, std::move(next));
                        desk.bench.select(section, {id});
                      });
}

void duplicate_selected(Desk& desk) {
  Workbench& bench = desk.bench;
  Keys keys = selected_keys(bench);
  if (keys.empty()) return;
  const std::string label = "Duplicate " + subject_of(bench, keys);
  bench.edit(label, [&](Snapshot& snapshot) { keys = duplicate_entries(snapshot, bench.selection.section, keys); });
  bench.select(bench.selection.section, keys);
}

void rename_selected(Desk& desk) {
  const Keys keys = selected_keys(desk.bench);
  if (keys.size() != 1) return;
  const Section section = desk.bench.selection.section;
  desk.dialogs.prompt("Rename the " + noun_of(section), "Rename", keys.front(),
                      [&bench = desk.bench, section, key = keys.front()](const std::string& id) {
                        Snapshot next = bench.document.now();
                        rename_entry(next, section, key, id);
                        bench.document.apply("Rename " + key, std::move(next));
                        bench.select(section, {id});
                      });
}

void delete_selected(Desk& desk) {
  Workbench& bench = desk.bench;
  if (bench.selection.focus == Selection::Focus::kEntities) return unpin_selected(desk);
  const Keys keys = selected_keys(bench);
  if (keys.empty()) return;
  const std::string subject = subject_of(bench, keys);
  bench.edit("Delete " + subject, [&](Snapshot& snapshot) { delete_entries(snapshot, bench.selection.section, keys); });
  bench.notice = {"Deleted " + subject + ". Ctrl+Z takes that back."};
}

void reroll_room(Desk& desk) {
  const Entry* room = desk.bench.entries(Section::kRooms).find(desk.bench.request.room);
  if (room != nullptr)
    desk.bench.edit("Re-roll " + room->key, [&](Snapshot& snapshot) { reroll(snapshot, room->address); });
}

void step_room(Desk& desk, int by) {
  const Entries& rooms = desk.bench.entries(Section::kRooms);
  const Entry* current = rooms.find(desk.bench.request.room);
  if (current == nullptr) return;
  const auto count = static_cast<std::ptrdiff_t>(rooms.all().size());
  const std::string id = rooms.all()[(current - rooms.all().data() + by + count) % count].key;
  desk.bench.go_to_room(id);
  if (desk.bench.selection.section == Section::kRooms) desk.bench.select(Section::kRooms, {id});
}

bool can_pin(Desk& desk) {
  const Workbench& bench = desk.bench;
  return !bench.selection.entities.empty() && bench.preview() && bench.preview_is_current() &&
         bench.preview()->request.scope != PreviewScope::kSeeds;
}

void pin_selected(Desk& desk, const std::string& label,
                  const std::function<Transform(const FurnishedRoom&, std::size_t)>& pose) {
  edit_selected_entities(
      desk, label, [&](Snapshot& snapshot, const Address& room, const auto& furnished, const auto& entities) {
        std::vector<EntityMove> moves;
        std::vector<std::size_t> pinned;
        for (const std::size_t entity : entities) {
          // What rides on a moved parent is left for the parent's locations to fill again.
          const int parent = furnished.entities[entity].parent;
          if (pose && parent != kNoParent &&
              std::count(entities.begin(), entities.end(), static_cast<std::size_t>(parent)) > 0)
            continue;
          pinned.push_back(entity);
          if (pose) moves.push_back({entity, pose(furnished, entity)});
        }
        pin_entities(snapshot, room, desk.bench.preview()->scene, with_moves(furnished, moves), pinned);
      });
}

void unpin_selected(Desk& desk) { edit_selected_entities(desk, "Unpin", unpin_entities); }

void turn_selected(Desk& desk, double degrees) {
  pin_selected(desk, "Turn", [&](const FurnishedRoom& furnished, std::size_t index) {
    const Entity& entity = furnished.entities[index];
    const Vec3 centre = entity.transform.apply(desk.bench.preview()->scene.part(entity.part).bounds.centre());
    return turned_about(entity.transform, centre, degrees);
  });
}

}  // namespace furnish::editor
