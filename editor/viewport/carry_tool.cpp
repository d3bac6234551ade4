// What is dragged in from the library, or pasted, while it follows the cursor.

#include "model/lists.hpp"
#include "panels/actions.hpp"
#include "viewport/room_view.hpp"

namespace furnish::editor {

bool RoomView::carry_tool() {
  const bool pasting = ui_.is_pasting && ui_.clipboard;
  if ((!pasting && ui_.dragged_part.empty()) || !shown_->request.is_editable()) {
    carried_.reset();
    return false;
  }
  view_.hint(std::string(pasting ? "Click" : "Let go") +
             " on a floor, a wall or a top  ·  T turns it  ·  Shift does not snap  ·  Escape cancels");
  try {
    if (!carried_)
      carried_ = pasting ? *ui_.clipboard : clipping_of(*shown_->compiled, ui_.dragged_part, session_.revision());
    if (key_pressed('T')) {
      carried_ = turned_clipping(*carried_, ImGui::GetIO().KeyShift ? -90 : 90);
      carried_to_.reset();
    }
    const auto can_bear = [&](const FurnishedRoom& furnished, const Entity& entity) {
      return renderer_.is_shown(furnished.room.id, entity.id);
    };
    const auto landing = view_.holds_cursor() ? landing_under(view_.ray(), shown_->scene, session_.meshes, *carried_,
                                                              can_bear, !ImGui::GetIO().KeyShift)
                                              : std::nullopt;
    if (!landing) {
      show_preview_again();
      return true;
    }
    if (carried_to_ != landing->frame) {
      Dressing room(*shown_, landing->room);
      room.add(*carried_, *landing);
      show_instead({{landing->room, room.room()}});
      carried_to_ = landing->frame;
    }
    view_.box(carried_->box, landing->frame, color::kAccent);
    if (pasting ? !view_.released() : !ImGui::IsMouseReleased(0)) return true;
    drop_carried(*landing, pasting ? "Paste" : "Add " + ui_.dragged_part);
  } catch (const InputError& refusal) {
    session_.notice = {refusal.what(), true};
  }
  ui_.is_pasting = false;
  carried_.reset();
  return true;
}

void RoomView::drop_carried(const Landing& landing, std::string label) {
  const FurnishedRoom& furnished = shown_->scene.rooms[landing.room];
  // By its id, since another edit may still be on its way.
  const std::string bearer = landing.parent == kNoParent ? "" : furnished.entities[landing.parent].id;
  edit_room(ui_, std::move(label), furnished.room.id,
            [clipping = *carried_, frame = landing.frame, bearer](Dressing& room, const Indices& /*none*/) {
              const std::vector<Entity>& entities = room.room().entities;
              const Entity* found = find_item(entities, bearer, &Entity::id);
              return room.add(clipping,
                              {0, frame, found != nullptr ? static_cast<int>(found - entities.data()) : kNoParent});
            });
  session_.go_to_room(furnished.room.id);
  ui_.tool = Tool::kSelect;
}

}  // namespace furnish::editor
