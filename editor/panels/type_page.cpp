#include "panels/type_page.hpp"

#include "document/convert.hpp"
#include "document/type_edits.hpp"
#include "model/lists.hpp"
#include "workflows/explain.hpp"

namespace furnish::editor {
namespace {

std::string heading_for(const RoomType& type, const TypeSource& source) {
  if (source.kind == TypeSource::Kind::kFocus) return "Its focus: one of these";
  if (source.kind == TypeSource::Kind::kCommon) return "Common to all types";
  if (source.kind == TypeSource::Kind::kRoom) return "Anywhere in the room";
  const std::optional<ZonePlace> at = source.zone < type.zones.size() ? type.zones[source.zone].at : std::nullopt;
  return "Zone " + source.tag + (at ? ", " + std::string(name_of(*at)) : "");
}

std::string losses_of(const PartRate& rate) {
  const std::string reasons = rejections_text(rate.rejections);
  std::string words = reasons.empty() ? "" : "Lost to: " + reasons;
  for (const auto& [member, failures] : rate.failed_members)
    words += "\nNo place for its " + member + ", " + counted(static_cast<std::uint64_t>(failures), "time");
  return words;
}

}  // namespace

void TypePage::survey_if_due() {
  const std::shared_ptr<const Compiled>& compiled = session_.preview()->compiled;
  if (surveyed_ && &surveyed_->database.database() == &compiled->database.database() && surveyed_type_ == ui_.page_type)
    return;
  if (surveyed_type_ != ui_.page_type) sources_.clear();
  surveyed_ = compiled;
  surveyed_type_ = ui_.page_type;
  surveyor_.start([this, compiled, id = ui_.page_type](const std::atomic<bool>& cancelled) {
    return [this, sources = survey_type(*compiled, id, cancelled)] { sources_ = sources; };
  });
}

void TypePage::draw() {
  const NameScope scope("type");
  if (!session_.preview()) return;
  survey_if_due();
  const RoomType* type = surveyed_->room_type(ui_.page_type);
  if (type == nullptr) return wrapped("Choose a room type under Types in the library, or add one there.");
  draw_heading(*type);
  ImGui::BeginChild("sources");
  for (const TypeSource& source : sources_) draw_source(*type, source);
  ImGui::EndChild();
}

void TypePage::draw_heading(const RoomType& type) {
  const std::vector<Room>& rooms = session_.preview()->compiled->layout.rooms;
  const auto count = std::ranges::count_if(
      rooms, [&](const Room& room) { return has_tag(session_.tags_of_room(room.id), normal_tag(type.id)); });
  ImGui::AlignTextToFramePadding();
  title(type.id);
  if (flowing_button("Add a zone…", "A piece of the floor with parts of its own: a dais, a dining end."))
    ask_for_zone();
  wrapped((type.weight == 0 && count == 0 ? "No room has it yet: give it a weight, or choose it as a room's Type. "
                                          : counted(static_cast<std::uint64_t>(count), "room") + " of the layout. ") +
          (busy()
               ? "Counting…"
               : "Rates and mean counts are of " + std::to_string(kSurveyedRooms) + " sample rooms, small to large."));
}

void TypePage::ask_for_zone() {
  ui_.dialogs.show("Add a zone to " + ui_.page_type, 28, [this, name = std::string(), place = 0]() mutable {
    if (ImGui::IsWindowAppearing()) focus_next_box();
    const bool entered = text_box("name", name, "Its name, such as dais. A room type's name brings that type's parts.",
                                  -1, ImGuiInputTextFlags_EnterReturnsTrue);
    constexpr auto kPlaces = names_of(ZonePlace{});
    Tags places{"anywhere"};
    places.insert(places.end(), kPlaces.begin(), kPlaces.end());
    segments(places, place, ImGui::GetContentRegionAvail().x);
    const int given = dialog_buttons({"Add", "Cancel"}, !name.empty());
    if (given != 0 && !entered) return given == 1;
    session_.edit("Add the zone " + name, [&](Snapshot& snapshot) {
      add_zone_type(snapshot, *surveyed_, ui_.page_type, name,
                    place == 0 ? std::nullopt : std::optional(static_cast<ZonePlace>(place - 1)));
    });
    return true;
  });
}

void TypePage::add_part(const std::string& tag, const std::string& part) {
  session_.edit("Add " + part + " to " + tag,
                [&](Snapshot& snapshot) { add_to_type(snapshot, *surveyed_, tag, part); });
}

void TypePage::draw_source(const RoomType& type, const TypeSource& source) {
  const std::string heading = heading_for(type, source);
  const bool is_zone = source.kind == TypeSource::Kind::kZone,
             takes_parts = is_zone || source.kind == TypeSource::Kind::kRoom;
  if (source.parts.empty() && !takes_parts) return;
  const NameScope scope(is_zone ? "zone " + std::to_string(source.zone + 1) : heading);
  ImGui::Separator();
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::AlignTextToFramePadding();
  title(heading);
  if (takes_parts) {
    ImGui::SameLine();
    const auto parts = [this] { return transformed(session_.entries(Section::kParts).all(), &Entry::key); };
    if (const auto part = picker_button("Add…", "A part or a group. Or drag one here from the library.", parts))
      add_part(source.tag, *part);
  }
  if (is_zone && flowing_button("Remove the zone", "Its parts stay in the database."))
    session_.edit("Remove the zone " + source.tag,
                  [&](Snapshot& snapshot) { remove_zone_type(snapshot, *surveyed_, type.id, source.zone); });
  if (is_zone && source.samples == 0) wrapped("No sample room was cut to have it; see its area.");
  for (const PartRate& rate : source.parts) {
    if (&rate != &source.parts.front()) continue_line(em(7), em(0.3F));
    draw_card(source, rate);
  }
  const ImVec2 high(low.x + width, ImGui::GetCursorScreenPos().y);
  if (!takes_parts || ui_.dragged_part.empty() || !ImGui::IsMouseHoveringRect(low, high)) return;
  ImGui::GetWindowDrawList()->AddRect(low, high, color::kAccent, em(0.25F));
  if (ImGui::IsMouseReleased(0)) add_part(source.tag, ui_.dragged_part);
}

void TypePage::draw_card(const TypeSource& source, const PartRate& rate) {
  const NameScope scope(rate.part);
  const ImVec2 size(em(7), em(7.4F));
  const bool clicked = ImGui::InvisibleButton("card", size), hovered = ImGui::IsItemHovered();
  probe_item("card");
  if (!ImGui::IsItemVisible()) return;
  const ImVec2 at = ImGui::GetItemRectMin(), cross = at + ImVec2(size.x - em(0.7F), em(0.7F));
  const bool selected = session_.selection.section == Section::kParts && has_tag(session_.selection.keys, rate.part);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size,
                                            selected  ? color::kChosen
                                            : hovered ? color::kField
                                                      : color::kRaised,
                                            em(0.25F));
  draw_picture(ui_.picture_of(rate.part), at + ImVec2(em(1.1F), em(0.2F)), em(4.8F));
  const auto samples = static_cast<std::uint64_t>(std::max(source.samples, 1));
  draw_text(at + ImVec2(em(0.3F), em(5.1F)), size.x - em(0.5F), rate.part,
            rate.present > 0 ? color::kText : color::kDim);
  draw_text(at + ImVec2(em(0.3F), em(6.2F)), size.x - em(0.5F),
            percent_text(static_cast<std::uint64_t>(rate.present), samples) + "  ·  " +
                number_text(rounded(rate.placed / static_cast<double>(samples), 1)),
            color::kAccent);
  const ImVec2 reach(em(0.7F), em(0.7F));
  const bool on_cross = hovered && ImGui::IsMouseHoveringRect(cross - reach, cross + reach);
  probe_point("remove", cross);
  draw_text(cross - ImVec2(em(0.3F), em(0.55F)), em(), "×", on_cross ? color::kRed : color::kDim);
  tooltip(on_cross ? "Take " + rate.part + " out of " + source.tag : rate.part,
          on_cross || !hovered ? "" : losses_of(rate));
  if (clicked && !on_cross) session_.select(Section::kParts, {rate.part});
  if (clicked && on_cross)
    session_.edit("Take " + rate.part + " out of " + source.tag,
                  [&](Snapshot& snapshot) { remove_from_type(snapshot, *surveyed_, source.tag, rate.part); });
}

}  // namespace furnish::editor
