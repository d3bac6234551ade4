// The members of a group that is selected, above its form. Declared in inspector.hpp.

#include "document/convert.hpp"
#include "document/group_edits.hpp"
#include "model/lists.hpp"
#include "panels/inspector.hpp"
#include "panels/member_row.hpp"

namespace furnish::editor {

MemberChange member_row(UiState& ui, const std::string& look, const std::string& role, bool& required, bool& by_role) {
  const float side = em(3.2F);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  MemberChange change = ImGui::InvisibleButton("picture", {side, side}) ? MemberChange::kPicked : MemberChange::kNone;
  draw_picture(ui.picture_of(look), at, side);
  ImGui::SameLine();
  ImGui::BeginGroup();
  int choice = by_role ? 1 : 0;
  const std::vector<std::string> choices = role.empty() ? Tags{look} : Tags{look, "any " + role};
  if (segments(choices, choice, ImGui::GetContentRegionAvail().x)) change = MemberChange::kAskedFor;
  by_role = choice == 1;
  if (ImGui::Checkbox("Required", &required)) change = MemberChange::kRequired;
  probe_item("Required");
  tooltip("The group stands only where this member can. An optional one is left out where it does not fit.");
  ImGui::EndGroup();
  return change;
}

void draw_group_members(UiState& ui, const Entry& group) {
  EditSession& session = ui.session;
  const std::shared_ptr<const Preview> preview = session.preview();
  const Part* part = preview ? preview->compiled->part(group.key) : nullptr;
  if (part == nullptr || !part->look.is_group() || part->look.locations.size() != group.value["locations"].size())
    return;
  const Compiled& compiled = *preview->compiled;
  if (ui.view_layout == ViewLayout::kRooms &&
      button("Open in the part view", "To move its members, and drag more in.  (F6)"))
    ui.view_layout = ViewLayout::kBoth;
  const std::vector<Part>& parts = compiled.database.database().parts;
  for (std::size_t i = 0; i < part->look.locations.size(); ++i) {
    const Location& location = part->look.locations[i];
    const auto answer =
        std::ranges::find_if(parts, [&](const Part& any) { return location.asks_for(any.id, any.tags); });
    if (answer == parts.end()) continue;
    const NameScope scope("member " + std::to_string(i + 1));
    bool required = location.is_required, by_role = location.part.empty();
    const std::string look = by_role ? answer->id : location.part,
                      role = by_role ? joined(location.tags) : role_of(compiled, *answer);
    const MemberChange change = member_row(ui, look, role, required, by_role);
    if (change == MemberChange::kPicked) session.selection.location = static_cast<int>(i);
    if (change == MemberChange::kAskedFor)
      session.edit("Change a member",
                   [&](Snapshot& snapshot) { set_member(snapshot, group.address, i, look, by_role ? role : ""); });
    if (change != MemberChange::kRequired) continue;
    session.edit(required ? "Require a member" : "Make a member optional", [&](Snapshot& snapshot) {
      if (!required && std::ranges::count(part->look.locations, true, &Location::is_required) == 1)
        throw InputError("A group needs at least one required member.");
      set_field(snapshot, group.address, {"locations", i, "required"}, required ? Value(true) : Value());
    });
  }
}

}  // namespace furnish::editor
