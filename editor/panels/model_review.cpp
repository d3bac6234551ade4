#include "panels/model_review.hpp"

#include "document/convert.hpp"
#include "document/group_edits.hpp"
#include "formats/style/standing_model.hpp"
#include "model/lists.hpp"
#include "panels/actions.hpp"

namespace furnish::editor {

Tags ModelReview::roles() {
  Tags all = listed_->roles.empty() ? session_.tags() : listed_->roles;
  std::ranges::sort(all);
  return all;
}

void ModelReview::draw() {
  const NameScope scope("review");
  if (!session_.preview()) return;
  if (listed_ != session_.preview()->compiled) {
    listed_ = session_.preview()->compiled;
    models_ = models_to_review(session_.document.now(), *listed_, ui_.review);
  }
  const auto skipped = static_cast<std::size_t>(std::ranges::count(models_, true, &ReviewedModel::skipped));
  const auto remarks = static_cast<std::size_t>(
      std::ranges::count_if(models_, [](const ReviewedModel& model) { return !model.remark.empty(); }));
  ImGui::AlignTextToFramePadding();
  text(counted(models_.size() - skipped, "model") + ", " + std::to_string(remarks - skipped) + " in doubt, " +
       std::to_string(skipped) + " left out");
  if (!ui_.review.summary.empty() && flowing_button("The import's summary…", {}))
    show_report(ui_, "The last import", ui_.review.summary);
  if (flowing_button("Done", "Back to the rooms.  (F5)")) ui_.view_layout = ViewLayout::kRooms;
  wrapped("Each model should face you. The figure is 1.8 m tall.");

  ImGui::BeginChild("models", {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const float width = ImGui::GetContentRegionAvail().x;
  const auto columns = static_cast<std::size_t>(std::max(1.0F, width / em(18)));
  const ImVec2 size(width / static_cast<float>(columns), std::round(em(6.9F)));
  long_list((models_.size() + columns - 1) / columns, size.y, [&](std::size_t row) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    for (std::size_t column = 0; column < columns && row * columns + column < models_.size(); ++column)
      draw_card(models_[row * columns + column], start + ImVec2(size.x * static_cast<float>(column), 0),
                size - ImVec2(em(0.3F), em(0.3F)));
    ImGui::SetCursorScreenPos(start);
    ImGui::Dummy(size);
  });
  ImGui::EndChild();
}

void ModelReview::draw_card(const ReviewedModel& model, ImVec2 at, ImVec2 size) {
  const NameScope scope(model.name);
  const Model* look = model.skipped ? nullptr : listed_->model(model.name);
  const std::string part(part_id_of(model.name));
  const bool selected =
      look != nullptr && session_.selection.section == model.section && has_tag(session_.selection.keys, part);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, selected ? color::kChosen : color::kRaised, em(0.25F));
  ImGui::SetCursorScreenPos(at);
  if (ImGui::InvisibleButton("picture", {size.y, size.y}) && look != nullptr) {
    Keys keys =
        ImGui::GetIO().KeyCtrl && session_.selection.section == model.section ? session_.selection.keys : Keys{};
    add_tags(keys, {part});
    session_.select(model.section, keys);
  }
  probe_item("picture");
  tooltip(model.remark.empty() ? model.name : model.remark,
          look != nullptr ? "Click to select; Ctrl adds, to merge several as variants." : "");
  const Model bare{.scale = {ui_.review.scale, ui_.review.scale}};
  draw_picture(ui_.picture_with_figure(model.file, look != nullptr ? *look : bare), at, size.y);
  const ImVec2 right = at + ImVec2(size.y + em(0.4F), em(0.25F));
  const float width = size.x - size.y - em(0.7F);
  draw_text(right, width, model.name);
  const ImVec2 remark = right + ImVec2(0, em(1.15F));
  ImGui::SetCursorScreenPos(right + ImVec2(0, em(look != nullptr ? 2.6F : 4.4F)));
  if (look != nullptr) {
    draw_text(remark, width, model.remark, color::kAccent);
    return draw_corrections(model, *look, width);
  }
  frame_notes().fonts.need(model.remark);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, remark, color::kDim, model.remark.c_str(), nullptr, width);
  if (const auto role =
          picker_button("Use it as…", "Adds it to the database with that role.", [this] { return roles(); }, width)) {
    session_.edit("Use " + model.name + " as " + *role, [&](Snapshot& snapshot) {
      take_skipped(snapshot, model.file, *role, ui_.review.scale, session_.meshes);
    });
  }
}

void ModelReview::draw_role(const ReviewedModel& model, float width) {
  if (model.section == Section::kPlants) {
    button("plant", {}, false, width);
    return;
  }
  const ShellPiece* piece = find_item(listed_->database.database().shell, model.name, &ShellPiece::id);
  const std::string role =
      piece != nullptr ? "shell: " + std::string(name_of(piece->piece)) : role_of(*listed_, *listed_->part(model.name));
  const auto choices = [&] {
    constexpr auto kPieces = names_of(PieceKind{});
    return piece != nullptr ? Tags(kPieces.begin(), kPieces.end()) : roles();
  };
  const auto picked = picker_button(role.empty() ? "no role" : role, "What it is taken for.", choices, width);
  probe_item("role");
  if (!picked) return;
  session_.edit("Make " + model.name + " a " + *picked, [&](Snapshot& snapshot) {
    if (piece == nullptr) return set_role(snapshot, *listed_, model.name, *picked);
    if (!named<PieceKind>(*picked)) throw InputError("A shell has no " + in_quotes(*picked) + ".");
    snapshot.set(holder_of_look(snapshot, model.name) / "piece", *picked);
  });
}

void ModelReview::draw_corrections(const ReviewedModel& model, const Model& look, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  draw_role(model, width - em(4.2F));
  ImGui::SameLine(0, em(0.2F));
  const Vec3 size = standing_size(look);
  double height = rounded(size.y, 2);
  if (number_box("height", height, {.unit = fields::Unit::kMetres, .min = 0.01, .max = 100, .decimals = 2}, em(4)) &&
      size.y > 0)
    session_.drag("Size " + model.name,
                  [&](Snapshot& snapshot) { set_height(snapshot, *listed_, model.name, height); });
  tooltip("Its height. It is " + number_text(rounded(size.x, 2)) + " m wide and " + number_text(rounded(size.z, 2)) +
          " m deep.");
  ImGui::SetCursorScreenPos(at + ImVec2(0, ImGui::GetFrameHeight() + em(0.25F)));
  ImGui::AlignTextToFramePadding();
  text("Front", color::kDim);
  ImGui::SameLine(0, em(0.3F));
  constexpr auto kFronts = names_of(Front{});
  Front front = look.front;
  if (!segments({kFronts.begin(), kFronts.end()}, front, at.x + width - ImGui::GetCursorScreenPos().x)) return;
  session_.edit("Turn " + model.name, [&](Snapshot& snapshot) {
    snapshot.set(holder_of_look(snapshot, model.name) / "front", name_of(front));
  });
}

}  // namespace furnish::editor
