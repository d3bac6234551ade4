// What is done to the entities of a room, and to a room as a whole. Declared in actions.hpp.

#include "document/stance.hpp"
#include "geometry/trig.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

using Chosen = std::map<std::size_t, Indices>;  ///< by room of the preview

Chosen selected_by_room(const EditSession& session) {
  Chosen chosen;
  for (const EntityRef ref : session.selected_entities()) chosen[ref.room].push_back(ref.entity);
  return chosen;
}

std::optional<std::size_t> place_on_show(EditSession& session, const std::string& room) {
  const std::vector<RoomDetails>& details = session.preview()->details;
  const RoomDetails* found = find_item(details, room, &RoomDetails::id);
  if (found != nullptr && session.preview()->request.is_editable()) return found - details.data();
  session.notice = {"Show " + room + " first: only the layout's own rooms can be dressed.", true};
  return std::nullopt;
}

void apply_by_hand(EditSession& session, const std::string& label, const Chosen& chosen, const HandEdit& edit,
                   bool freezes) {
  const std::shared_ptr<const Preview> preview = session.preview();
  if (chosen.empty() || !preview->request.is_editable()) return;
  std::vector<EntityId> selection;
  Keys newly_frozen;
  const auto change = [&](Snapshot& snapshot) {
    for (const auto& [room, entities] : chosen) {
      Dressing dressing(*preview, room);
      const std::string& id = preview->details[room].id;
      for (const std::size_t entity : edit(dressing, entities))
        selection.push_back({id, dressing.room().entities[entity].id});
      freezes ? dressing.freeze(snapshot) : dressing.pin(snapshot);
      if (freezes && !dressing.room().room.frozen) newly_frozen.push_back(id);
    }
  };
  if (!session.edit(label, change)) return;
  // Delete must not fall through to whatever the library has selected.
  if (!selection.empty()) session.selection.focus = Selection::Focus::kEntities;
  session.selection.entities = std::move(selection);
  if (!newly_frozen.empty())
    session.notice = {joined(newly_frozen) +
                      " is frozen now, so nothing else in it moves. Thaw gives it back to the generator."};
}

/// Moves each of the heads of the selection.
void move_entities(UiState& ui, std::string label,
                   std::function<Transform(const Dressing&, const Indices& heads, std::size_t)> pose) {
  edit_entities(ui, std::move(label), [pose = std::move(pose)](Dressing& room, const Indices& selected) {
    const Indices heads = room.heads(selected);
    room.move(transformed(heads, [&](std::size_t head) { return EntityMove{head, pose(room, heads, head)}; }));
    return selected;
  });
}

Indices all_of_room(const FurnishedRoom& furnished) {
  Indices all(furnished.entities.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = i;
  return all;
}

}  // namespace

bool has_entities(const UiState& ui) {
  const EditSession& session = ui.session;
  return session.selection.focus == Selection::Focus::kEntities && !session.selection.entities.empty() &&
         session.request.is_editable();
}

void edit_entities(UiState& ui, std::string label, HandEdit edit) {
  ui.session.when_current([&session = ui.session, label = std::move(label), edit = std::move(edit)] {
    apply_by_hand(session, label, selected_by_room(session), edit, true);
  });
}

void edit_room(UiState& ui, std::string label, std::string room, HandEdit edit) {
  ui.session.when_current(
      [&session = ui.session, label = std::move(label), room = std::move(room), edit = std::move(edit)] {
        if (const auto place = place_on_show(session, room)) apply_by_hand(session, label, {{*place, {}}}, edit, true);
      });
}

void delete_entities(UiState& ui) {
  edit_entities(ui, "Delete", [](Dressing& room, const Indices& selected) {
    room.remove(selected);
    return Indices{};
  });
}

void duplicate_entities(UiState& ui) {
  edit_entities(ui, "Duplicate", [](Dressing& room, const Indices& selected) { return room.duplicate(selected); });
}

void copy_entities(UiState& ui) {
  ui.session.when_current([&ui] {
    const Chosen chosen = selected_by_room(ui.session);
    if (chosen.size() > 1) ui.session.notice = {"Copy from one room at a time.", true};
    if (chosen.size() != 1) return;
    const Scene& scene = ui.session.preview()->scene;
    ui.clipboard = clipping_of(scene, scene.rooms[chosen.begin()->first], chosen.begin()->second);
    ui.session.notice = {"Copied " + counted(ui.clipboard->entities.size(), "entity") +
                         ". Ctrl+V, then click in any room."};
  });
}

void swap_entities(UiState& ui, const std::string& look) {
  edit_entities(ui, "Swap for " + look, [look](Dressing& room, const Indices& selected) {
    return transformed(room.heads(selected), [&](std::size_t head) { return room.replace(head, look); });
  });
}

void nudge_entities(UiState& ui, Vec3 by) {
  const Vec2 step = turned({by.x, -by.z}, facing_of(std::round(ui.view_yaw / 90) * 90));
  move_entities(ui, "Nudge", [step, lift = by.y](const Dressing& room, const Indices& /*heads*/, std::size_t head) {
    Transform transform = room.room().entities[head].transform;
    if (lift == 0) transform = dragged(room.scene(), room.room(), head, step).value_or(transform);
    transform.position.y += lift;
    return transform;
  });
}

void turn_entities(UiState& ui, double degrees) {
  move_entities(ui, "Turn", [degrees](const Dressing& room, const Indices& heads, std::size_t head) {
    const Vec3 centre = clipping_of(room.scene(), room.room(), heads).origin.position;
    return turned_about(room.room().entities[head].transform, centre, degrees);
  });
}

void topple_entities(UiState& ui) {
  edit_entities(ui, "Knock over", [](Dressing& room, const Indices& selected) {
    for (const std::size_t entity : selected) room.topple(entity);
    return selected;
  });
}

void reroll_entities(UiState& ui) {
  edit_entities(ui, "Re-roll the selection", [](Dressing& room, const Indices& selected) {
    Indices drawn = room.reroll(selected);
    if (drawn.empty()) throw InputError("The generator has nothing else for that place. Swap picks any part.");
    return drawn;
  });
}

void keep_entities(UiState& ui, bool kept) {
  ui.session.when_current([&session = ui.session, kept] {
    const auto keep = [kept](Dressing& room, const Indices& selected) {
      room.keep(selected, kept);
      return selected;
    };
    apply_by_hand(session, kept ? "Pin" : "Unpin", selected_by_room(session), keep, false);
  });
}

void select_whole_room(UiState& ui) {
  ui.session.when_current([&session = ui.session] {
    const auto place = place_on_show(session, session.request.room);
    if (!place) return;
    session.selection.focus = Selection::Focus::kEntities;
    session.selection.entities =
        transformed(session.preview()->scene.rooms[*place].entities,
                    [&](const Entity& entity) { return EntityId{session.request.room, entity.id}; });
  });
}

bool is_room_frozen(UiState& ui) {
  const Entry* room = ui.session.entries(Section::kRooms).find(ui.session.request.room);
  return room != nullptr && room->value["frozen"].flag();
}

void freeze_or_thaw_room(UiState& ui) {
  const std::string id = ui.session.request.room;
  if (!is_room_frozen(ui))
    return edit_room(ui, "Freeze " + id, id, [](Dressing& /*room*/, const Indices& none) { return none; });
  const Address room = ui.session.entries(Section::kRooms).find(id)->address;
  ui.session.edit("Thaw " + id, [&](Snapshot& snapshot) { thaw(snapshot, room); });
  ui.session.notice = {id + " is thawed. What you placed or moved stays pinned, and the rest is drawn round it."};
}

void fill_room_gaps(UiState& ui) {
  edit_room(ui, "Fill the gaps", ui.session.request.room, [](Dressing& room, const Indices& /*none*/) {
    Indices added = room.fill_gaps();
    if (added.empty()) throw InputError("The room is as full as its settings ask.");
    return added;
  });
}

void clear_room(UiState& ui) {
  edit_room(ui, "Clear " + ui.session.request.room, ui.session.request.room, [](Dressing& room, const Indices& none) {
    room.remove(all_of_room(room.room()));
    return none;
  });
}

}  // namespace furnish::editor
