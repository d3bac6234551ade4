#include "panels/toolbar.hpp"

#include "document/layout_edits.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {
namespace {

void draw_seed(UiState& ui) {
  std::uint64_t seed = seed_of(ui.session.document.now());
  const float box = em(seed < 1000 ? 2.5F : 4);
  continue_line(box + em(3.2F), em(0.5F));
  if (button("←", "The previous seed  (Left)", seed > 0, em(1.5F))) change_seed(ui, seed - 1);
  ImGui::SameLine(0, 1);
  if (seed_box("seed", seed, box))
    ui.session.drag("Set the seed", [&](Snapshot& snapshot) { set_seed(snapshot, seed); });
  tooltip("The scene's seed, which is saved in the layout");
  ImGui::SameLine(0, 1);
  if (button("→", "The next seed  (Right)", true, em(1.5F))) change_seed(ui, seed + 1);
}

void draw_variants(EditSession& session) {
  const auto selected = session.selected();
  const Value variants = selected.empty() ? Value() : selected.front()->value["variants"];
  const int count = static_cast<int>(variants.size());
  if (count == 0) return;
  const int shown = std::clamp(session.selection.variant, 0, count - 1);
  for (const int step : {-1, 1}) {
    continue_line(step < 0 ? em(14) : 0, step < 0 ? em(0.5F) : 1);
    if (button(step < 0 ? "←" : "→", "Another variant", true, em(1.5F)))
      session.selection.variant = (shown + step + count) % count;
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text("Variant " + std::to_string(shown + 1) + " of " + std::to_string(count) + ": " +
           variants.items()[shown]["id"].text(),
       color::kDim);
}

void draw_storeys(UiState& ui) {
  std::map<int, std::string> first_rooms;
  for (const Room& room : ui.session.preview()->compiled->layout.rooms) first_rooms.emplace(room.level, room.id);
  if (first_rooms.size() < 2) return;
  text("Storey", color::kDim);
  for (const auto& [level, room] : first_rooms) {
    if (text_row(std::to_string(level), level == ui.session.request.level)) ui.session.go_to_room(room);
  }
}

void draw_view_options(UiState& ui) {
  const Overlays& on = ui.overlays;
  if (toggle("Show…", on_if(on.boxes || on.door_zones || on.walkable || on.rejected || on.zones),
             "Overlays, and the storey")) {
    ImGui::OpenPopup("show");
  }
  if (!ImGui::BeginPopup("show")) return;
  for (const auto& [label, flag] :
       {std::pair{"Boxes", &ui.overlays.boxes}, std::pair{"Door zones", &ui.overlays.door_zones},
        std::pair{"Walkable ground", &ui.overlays.walkable}, std::pair{"Rejected poses", &ui.overlays.rejected},
        std::pair{"Zones and keep-out areas", &ui.overlays.zones},
        std::pair{"Markers, keys and locks", &ui.overlays.marks},
        std::pair{"The database's shell", &ui.session.request.shell}, std::pair{"Work light", &ui.overlays.work_light},
        std::pair{"From above", &ui.from_above}, std::pair{"Minimap", &ui.preferences.minimap}}) {
    ImGui::Checkbox(label, flag);
    probe_item(label);
  }
  if (ui.session.preview()) draw_storeys(ui);
  ImGui::EndPopup();
}

void draw_room_controls(UiState& ui) {
  const bool samples = ui.view_layout == ViewLayout::kType;
  if (!samples) {
    const Tags scopes{"Room", "Storey", "All", "Seeds"};
    continue_line(text_width(joined(scopes, "")) + em(4.6F), em(0.5F));
    segments(scopes, ui.session.request.scope);
  }
  draw_seed(ui);
  continue_line(text_width("Show…") + em(1.1F), em(0.5F));
  draw_view_options(ui);

  if (flowing_button("Frame", "The selection, or else everything  (F)")) ui.wants_frame = true;
}

}  // namespace

float draw_toolbar(UiState& ui) {
  const NameScope scope("toolbar");
  const float top = ImGui::GetCursorScreenPos().y;
  segments({"Rooms", "Part", "Both", "Type", "Models"}, ui.view_layout);
  ui.view_layout == ViewLayout::kPart ? draw_variants(ui.session) : draw_room_controls(ui);
  return ImGui::GetCursorScreenPos().y - top - ImGui::GetStyle().ItemSpacing.y;
}

}  // namespace furnish::editor
