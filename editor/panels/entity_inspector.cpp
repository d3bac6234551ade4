// The inspector's page for entities of the preview. Declared in inspector.hpp.

#include "document/convert.hpp"
#include "document/group_edits.hpp"
#include "document/stance.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"
#include "panels/inspector.hpp"

namespace furnish::editor {
namespace {

constexpr std::size_t kMostEntitiesListed = 60, kMostAlternatives = 15;

/// Gives the number once the typing or the dragging has ended, and shows it meanwhile.
std::optional<double> pose_box(const std::string& name, double value, const NumberStyle& style, float width) {
  static std::pair<ImGuiID, double> pending;
  const ImGuiID id = ImGui::GetID(name.c_str());
  double shown = pending.first == id ? pending.second : rounded(value, style.decimals);
  if (number_box(name, shown, style, width)) pending = {id, shown};
  if (pending.first != id || ImGui::IsItemActive()) return std::nullopt;
  pending.first = 0;
  return shown;
}

/// `pose` is given the entity's stance and transform as they are by then.
void set_pose(UiState& ui, const char* label, std::function<Transform(const Stance&, Transform)> pose) {
  edit_entities(ui, label, [pose = std::move(pose)](Dressing& room, const Indices& selected) {
    const Entity& entity = room.room().entities[selected.front()];
    room.move(
        {{selected.front(), pose(stance_of(room.scene().part(entity.part), entity.transform), entity.transform)}});
    return selected;
  });
}

void draw_pose(UiState& ui, const Stance& stance) {
  const float label = em(4.2F), gap = em(0.2F), each = (ImGui::GetContentRegionAvail().x - label - 2 * gap) / 3;
  const auto row = [&](const char* name) {
    ImGui::AlignTextToFramePadding();
    text(name, color::kDim);
    ImGui::SameLine(label, 0);
  };
  row("Position");
  for (const auto& [name, axis, tint] :
       {std::tuple{"x", &Vec3::x, color::kRed}, std::tuple{"y", &Vec3::y, color::kGreen},
        std::tuple{"z", &Vec3::z, color::kBlue}}) {
    if (axis != &Vec3::x) ImGui::SameLine(0, gap);
    const auto typed = pose_box(name, stance.foot.*axis,
                                {fields::Unit::kMetres, tint, -limits::kCoordinate, limits::kCoordinate}, each);
    tooltip("Of the middle of its underside, in metres.");
    if (!typed) continue;
    set_pose(ui, "Move", [along = axis, to = *typed](const Stance& now, Transform transform) {
      transform.position.*along += to - now.foot.*along;
      return transform;
    });
  }
  row("Angle");
  const auto typed = pose_box("angle", stance.yaw(), {fields::Unit::kYaw, 0, -360, 360, 1}, each);
  tooltip("At 0° it faces +Z, and at 90° +X.");
  if (typed)
    set_pose(ui, "Turn", [to = *typed](const Stance& now, Transform transform) {
      return turned_about(transform, now.foot, to - now.yaw());
    });
}

/// Its part's other variants, then the other models of its role.
Tags alternatives_to(const Compiled& compiled, const ScenePart& shown) {
  const Part& own = *compiled.part(shown.name);
  const Part& model = *compiled.part(model_behind(compiled, shown));
  const std::string role = role_of(compiled, model);
  Tags names, meshes{shown.mesh};
  const auto add = [&](const std::string& name, const Look& look) {
    if (name == shown.name || (!look.mesh.empty() && has_tag(meshes, look.mesh))) return;
    add_tags(names, {name});
    meshes.push_back(look.mesh);
  };
  for_each_look(own, add);
  for (const Part& part : compiled.database.database().parts) {
    if (has_tag(part.tags, role) && part.look.is_group() == shown.group) for_each_look(part, add);
  }
  names.resize(std::min(names.size(), kMostAlternatives));
  return names;
}

void draw_swaps(UiState& ui, const Compiled& compiled, const ScenePart& shown) {
  const NameScope scope("swap");
  const auto all_looks = [&] {
    Tags names;
    for (const Part& part : compiled.database.database().parts)
      for_each_look(part, [&](const std::string& name, const Look& /*look*/) { names.push_back(name); });
    return names;
  };
  if (const auto look = picker_button("Swap for…", "Any part, variant or group, in the same place.", all_looks))
    swap_entities(ui, *look);
  const float side = em(3.6F);
  const Tags names = alternatives_to(compiled, shown);
  for (const std::string& name : names) {
    if (&name != &names.front()) continue_line(side, em(0.2F));
    if (ImGui::InvisibleButton(name.c_str(), {side, side})) swap_entities(ui, name);
    probe_item(name);
    tooltip("Swap for " + name);
    draw_picture(ui.picture_of(name), ImGui::GetItemRectMin(), side);
  }
}

void draw_one(UiState& ui, const Preview& preview, EntityRef ref) {
  const FurnishedRoom& furnished = preview.scene.rooms[ref.room];
  const Entity& entity = furnished.entities[ref.entity];
  const ScenePart& part = preview.scene.part(entity.part);
  const auto& reasons = preview.details[ref.room].trace.reasons;
  if (has_entities(ui)) {
    draw_pose(ui, stance_of(part, entity.transform));
    draw_swaps(ui, *preview.compiled, part);
  }
  if (!entity.pinned && ref.entity < reasons.size()) wrapped("Why: " + reasons[ref.entity], color::kText);
  if (!entity.unlocks.empty()) wrapped("It opens the lock " + in_quotes(entity.unlocks) + ".", color::kText);
  wrapped(entity.id + "  ·  " + std::string(name_of(entity.mount)) + (entity.pinned ? "  ·  pinned" : ""));
  if (button("Edit part")) {
    ui.session.select(Section::kParts, {std::string(part_id_of(model_behind(*preview.compiled, part)))});
    if (part.group) ui.view_layout = ViewLayout::kBoth;
  }
  if (entity.parent == kNoParent) return;
  const Entity& parent = furnished.entities[entity.parent];
  if (flowing_button(preview.scene.part(parent.part).group ? "Select its group" : "Select its parent", parent.id))
    ui.session.selection.entities = {{furnished.room.id, parent.id}};
}

void draw_several(UiState& ui, const Preview& preview, const std::vector<EntityRef>& refs) {
  for (std::size_t i = 0; i < std::min(refs.size(), kMostEntitiesListed); ++i) {
    const FurnishedRoom& furnished = preview.scene.rooms[refs[i].room];
    const Entity& entity = furnished.entities[refs[i].entity];
    const NameScope scope(entity.id);
    if (text_row(preview.scene.part(entity.part).name, false))
      ui.session.selection.entities = {{furnished.room.id, entity.id}};
  }
  if (refs.size() > kMostEntitiesListed) wrapped("and " + std::to_string(refs.size() - kMostEntitiesListed) + " more");
}

void draw_entity_buttons(UiState& ui) {
  const bool can = has_entities(ui);
  if (primary_button("Make a group…", can)) make_group_of_selection(ui);
  if (flowing_button("Duplicate", "Ctrl+D", can)) duplicate_entities(ui);
  if (flowing_button("Delete", "Delete", can)) delete_entities(ui);
  if (flowing_button("Re-roll", "Something else in its place, and nothing else changes.  (R)", can))
    reroll_entities(ui);
  if (flowing_button("Turn 90°", "T, or Shift+T the other way. The ring turns it freely.", can)) turn_entities(ui, 90);
  if (flowing_button("Knock over", "Or stand it up again.  (K)", can)) topple_entities(ui);
  if (flowing_button("Pin", "It stays as it is in a room that is not frozen, whatever the seed.  (P)", can))
    keep_entities(ui, true);
  if (flowing_button("Unpin", "Leaves it to the generator, once the room is not frozen.  (Shift+P)", can))
    keep_entities(ui, false);
}

}  // namespace

void draw_room_actions(UiState& ui) {
  EditSession& session = ui.session;
  if (!session.request.is_editable()) return;
  const NameScope scope("room");
  const bool frozen = is_room_frozen(ui);
  if (toggle(frozen ? "Thaw" : "Freeze", on_if(frozen),
             frozen ? "Gives the room back to the generator, which keeps what you placed or moved.  (Shift+F)"
                    : "Keeps the room just as it is, whatever the seed and the database become.  (Shift+F)"))
    freeze_or_thaw_room(ui);
  if (!frozen && flowing_button("Re-roll", "Another draw for this room alone, kept in the layout.")) reroll_room(ui);
  if (flowing_button("Fill the gaps", "Adds what there is room for, round all that is here.  (G)")) fill_room_gaps(ui);
  if (flowing_button("Clear", "Empties the room, to dress it by hand.")) clear_room(ui);
  continue_line(em(4), em(0.3F));
  const auto types = [&] { return transformed(session.entries(Section::kRoomTypes).all(), &Entry::key); };
  const auto type = picker_button("Type…", "Gives the room a type, in place of the one that it draws.", types);
  const Entry* room = session.entries(Section::kRooms).find(session.request.room);
  if (type && room != nullptr)
    session.edit("Make it a " + *type,
                 [&](Snapshot& snapshot) { snapshot.set(room->address / "tags", value_of(Tags{*type})); });
}

void draw_entity_inspector(UiState& ui) {
  const std::vector<EntityRef> refs = ui.session.selected_entities();
  const std::shared_ptr<const Preview> preview = ui.session.preview();
  if (refs.empty()) {
    title("Nothing selected");
  } else {
    const Entity& first = preview->scene.rooms[refs.front().room].entities[refs.front().entity];
    title(refs.size() == 1 ? preview->scene.part(first.part).name : counted(refs.size(), "entity"));
    for (const Finding& finding : ui.session.findings()) {
      if (refs.size() == 1 && finding.entity == first.id) wrapped(sentence_of(finding), color::kRed);
    }
    draw_entity_buttons(ui);
    ImGui::Separator();
    ImGui::BeginChild("entities", {0, -em(5.5F)});
    refs.size() == 1 ? draw_one(ui, *preview, refs.front()) : draw_several(ui, *preview, refs);
    ImGui::EndChild();
  }
  if (!ui.session.request.is_editable()) return wrapped("Samples cannot be edited.");
  ImGui::Separator();
  text("The room " + ui.session.request.room, color::kDim);
  draw_room_actions(ui);
}

}  // namespace furnish::editor
