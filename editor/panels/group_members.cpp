// The members of a group that is selected, above its form. Declared in inspector.hpp.

#include "document/convert.hpp"
#include "document/group_edits.hpp"
#include "document/import_review.hpp"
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

namespace {

/// One location of the look at `holder`. Returns the look that answers it; empty when none does.
std::string draw_member(UiState& ui, const Compiled& compiled, const Address& holder, const Look& owner,
                        std::size_t index) {
  EditSession& session = ui.session;
  const Location& location = owner.locations[index];
  const std::vector<Part>& parts = compiled.database.database().parts;
  const auto answer = std::ranges::find_if(parts, [&](const Part& any) { return location.asks_for(any.id, any.tags); });
  if (answer == parts.end()) return {};
  bool required = location.is_required, by_role = location.part.empty();
  std::string look = by_role ? answer->id : location.part;
  const std::string role = by_role ? joined(location.tags) : role_of(compiled, *answer);
  const MemberChange change = member_row(ui, look, role, required, by_role);
  if (change == MemberChange::kPicked && owner.is_group()) session.selection.location = static_cast<int>(index);
  if (change == MemberChange::kAskedFor)
    session.edit("Change a member",
                 [&](Snapshot& snapshot) { set_member(snapshot, holder, index, look, by_role ? role : ""); });
  if (change != MemberChange::kRequired) return look;
  session.edit(required ? "Require a member" : "Make a member optional", [&](Snapshot& snapshot) {
    if (!required && owner.is_group() && std::ranges::count(owner.locations, true, &Location::is_required) == 1)
      throw InputError("A group needs at least one required member.");
    set_field(snapshot, holder, {"locations", index, "required"}, required ? Value(true) : Value());
  });
  return look;
}

/// What lies on a member: its own part's locations that the group's `context` opens.
void draw_carried_members(UiState& ui, const Compiled& compiled, const std::string& bearer, const Tags& context) {
  const Look* look = compiled.look(bearer);
  const Entry* entry = ui.session.entries(Section::kParts).find(std::string(part_id_of(bearer)));
  if (look == nullptr || entry == nullptr || entry->lent) return;
  ImGui::Indent(em(1.5F));
  for (std::size_t i = 0; i < look->locations.size(); ++i) {
    const Location& location = look->locations[i];
    if (location.required.empty() || location.size || !has_all(context, location.required)) continue;
    const NameScope scope("on it " + std::to_string(i + 1));
    draw_member(ui, compiled, holder_of_look(ui.session.document.now(), bearer), *look, i);
  }
  ImGui::Unindent(em(1.5F));
}

}  // namespace

void draw_group_members(UiState& ui, const Entry& group) {
  const std::shared_ptr<const Preview> preview = ui.session.preview();
  const Part* part = preview ? preview->compiled->part(group.key) : nullptr;
  if (part == nullptr || !part->look.is_group() || part->look.locations.size() != group.value["locations"].size())
    return;
  if (ui.view_layout == ViewLayout::kRooms &&
      button("Open in the part view", "To move its members, and drag more in.  (F6)"))
    ui.view_layout = ViewLayout::kBoth;
  for (std::size_t i = 0; i < part->look.locations.size(); ++i) {
    const NameScope scope("member " + std::to_string(i + 1));
    const std::string look = draw_member(ui, *preview->compiled, group.address, part->look, i);
    draw_carried_members(ui, *preview->compiled, look, part->look.locations[i].context);
  }
}

}  // namespace furnish::editor
