// "Make a group". Declared in actions.hpp.

#include "document/group_edits.hpp"
#include "document/type_edits.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"
#include "panels/member_row.hpp"

namespace furnish::editor {
namespace {

/// Says how the new group fares in the rooms on show.
void report_on_group(EditSession& session, const std::string& id, const std::string& place) {
  const Scene& scene = session.preview()->scene;
  std::size_t asking = 0, holding = 0;
  for (const FurnishedRoom& furnished : scene.rooms) {
    const bool holds =
        std::ranges::any_of(furnished.entities, [&](const Entity& own) { return scene.part(own.part).name == id; });
    const bool has_zone =
        std::ranges::any_of(furnished.room.zones, [&](const Zone& zone) { return has_tag(zone.tags, place); });
    holding += holds ? 1 : 0;
    asking +=
        holds || (!furnished.room.frozen && (place.empty() || has_zone || has_tag(furnished.room.tags, place))) ? 1 : 0;
  }
  session.notice = {id + " stands in " + std::to_string(holding) + " of " + counted(asking, "room") +
                    (holding < asking ? ". Fewer required members fit more rooms." : ".")};
}

class GroupDialog {
 public:
  GroupDialog(UiState& ui, std::size_t room, const Indices& chosen)
      : ui_(ui), preview_(ui.session.preview()), room_(room), recipe_(group_recipe(*preview_, room, chosen)) {}

  bool draw() {
    label("Name");
    if (ImGui::IsWindowAppearing()) focus_next_box();
    const bool entered =
        text_box("name", recipe_.id, "", -1, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (const Entry* namesake = ui_.session.entries(Section::kParts).find(recipe_.id);
        namesake != nullptr && namesake->lent)
      wrapped("It will take the place of the style's " + recipe_.id + ".", color::kAccent);
    label("Appears in");
    draw_place();
    label("How often");
    draw_presence();
    draw_members();
    if (const GroupMember* high = find_item(recipe_.members, true, &GroupMember::needs_a_tall_room))
      wrapped(high->look + " hangs too high for a room of " + number_text(Room{}.height) +
                  " m. Left optional, it does not keep the group out of those.",
              color::kAccent);
    if (!error_.empty()) wrapped(error_, color::kRed);
    const int given = dialog_buttons({"Make the group", "Cancel"});
    return given == 1 || ((given == 0 || entered) && finish());
  }

 private:
  static void label(const char* words) {
    ImGui::AlignTextToFramePadding();
    text(words, color::kDim);
    ImGui::SameLine(em(7));
  }

  void draw_place() {
    const auto places = [this] { return places_for_parts(*preview_->compiled); };
    const auto place = picker_button(recipe_.place.empty() ? "any room" : recipe_.place, "A room type, or a zone.",
                                     places, ImGui::GetContentRegionAvail().x - em(1.1F));
    probe_item("place");
    if (place) recipe_.place = *place;
    if (recipe_.place.empty()) return;
    ImGui::SameLine(0, 0);
    if (cross_button("anywhere", "In any room but a corridor")) recipe_.place.clear();
  }

  void draw_presence() {
    using Presence = GroupRecipe::Presence;
    const bool is_type = preview_->compiled->room_type(recipe_.place) != nullptr;
    if (!is_type && recipe_.presence == Presence::kFocus) recipe_.presence = Presence::kEveryRoom;
    Tags choices{"In each", "Sometimes"};
    if (is_type) choices.emplace_back("As its focus");
    segments(choices, recipe_.presence, ImGui::GetContentRegionAvail().x);
    wrapped(recipe_.presence == Presence::kFocus
                ? "It defines the room and is placed first. A room that has no place for it draws another type."
            : recipe_.presence == Presence::kEveryRoom
                ? "One in each, after the focus. Problems names any that has no place for it."
                : "One in about half of them.");
  }

  void draw_members() {
    const float height = em(3.2F) + ImGui::GetStyle().ItemSpacing.y + em(0.3F);
    ImGui::BeginChild("members", {0, std::min(height * static_cast<float>(recipe_.members.size()),
                                              ImGui::GetIO().DisplaySize.y - em(19))});
    for (std::size_t i = 0; i < recipe_.members.size(); ++i) {
      GroupMember& member = recipe_.members[i];
      const NameScope scope("member " + std::to_string(i + 1));
      if (member.is_carried) ImGui::Indent(em(1.5F));
      member_row(ui_, member.look, member.role, member.required, member.by_role);
      if (member.is_carried) ImGui::Unindent(em(1.5F));
    }
    ImGui::EndChild();
  }

  bool finish() {
    EditSession& session = ui_.session;
    Snapshot next = session.document.now();
    try {
      if (session.preview() != preview_ || !session.preview_is_current())
        throw InputError("The files changed meanwhile. Please try again.");
      make_group(next, *preview_, room_, recipe_);
    } catch (const InputError& refusal) {
      error_ = refusal.what();
      return false;
    }
    session.document.apply("Make the group " + recipe_.id, std::move(next));
    session.select(Section::kParts, {recipe_.id});
    session.request.scope = PreviewScope::kDungeon;
    session.when_current(
        [&session, id = recipe_.id, place = normal_tag(recipe_.place)] { report_on_group(session, id, place); });
    return true;
  }

  UiState& ui_;
  std::shared_ptr<const Preview> preview_;
  std::size_t room_;
  GroupRecipe recipe_;
  std::string error_;
};

}  // namespace

void make_group_of_selection(UiState& ui) {
  ui.session.when_current([&ui] {
    const std::vector<EntityRef> refs = ui.session.selected_entities();
    try {
      if (refs.empty() || std::ranges::count(refs, refs.front().room, &EntityRef::room) < std::ssize(refs))
        throw InputError("Select the members, all in one room.");
      const auto dialog = std::make_shared<GroupDialog>(ui, refs.front().room, transformed(refs, &EntityRef::entity));
      ui.dialogs.show("Make a group", 32, [dialog] { return dialog->draw(); });
    } catch (const InputError& refusal) {
      ui.session.notice = {refusal.what(), true};
    }
  });
}

}  // namespace furnish::editor
