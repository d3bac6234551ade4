#include "viewport/part_view.hpp"

#include <utility>

#include "assets/load/load_mesh.hpp"
#include "assets/measure/triangle_tree.hpp"
#include "document/group_edits.hpp"
#include "document/samples.hpp"
#include "model/room_shape.hpp"
#include "viewport/overlays.hpp"

namespace furnish::editor {
namespace {

Box view_bounds(const Look& look, const Transform& transform) {
  const Box box = upright_box(look.bounds.value_or(Box{}), look.front, look.up);
  return {transform.position + box.min * transform.scale, transform.position + box.max * transform.scale};
}

std::array<Vec3, 4> floor_rectangle(double left, double back, double right, double front, double y) {
  return {Vec3{left, y, back}, Vec3{right, y, back}, Vec3{right, y, front}, Vec3{left, y, front}};
}

void add_zone(Overlay& overlay, const std::array<Vec3, 4>& corners, ImU32 tint) {
  add_quad(overlay, corners, tint, 38);
  for (std::size_t i = 0; i < 4; ++i) overlay.lines.push_back({corners[i], corners[(i + 1) % 4], rgba_of(tint, 200)});
}

/// A tenth of a metre for what is small, and ten metres for a model whose scale is still wrong.
double grid_step(const Box& bounds) {
  return std::pow(10.0, std::floor(std::log10(std::max(length(bounds.size()), 0.01) * 1.2))) / 2;
}

void add_grid(Overlay& overlay, const Box& bounds) {
  const double step = grid_step(bounds);
  const int lines = static_cast<int>(std::max(bounds.max.x, bounds.max.z) / step) + 3;
  for (int i = -lines; i <= lines; ++i) {
    const Rgba tint{255, 255, 255, static_cast<std::uint8_t>(i % 2 == 0 ? 34 : 16)};
    overlay.lines.push_back({{i * step, 0, -lines * step}, {i * step, 0, lines * step}, tint, 1});
    overlay.lines.push_back({{-lines * step, 0, i * step}, {lines * step, 0, i * step}, tint, 1});
  }
}

double arrow_length(const Box& bounds) { return std::max(length(bounds.size()), 0.05) * 0.16; }

}  // namespace

void PartView::sample_if_due() {
  const Selection& selection = session_.selection;
  const std::vector<const Entry*> selected = session_.selected();
  if (selected.empty() || !has_models(selection.section)) {
    shown_.reset();
    sampled_ = {};
    trouble_ = "Select a part, a plant or a shell piece to see it here.";
    return;
  }
  const std::tuple wanted{session_.entries_revision(), session_.mesh_revision(), selected.front()->key,
                          selection.variant, sample_seed_};
  // During a drag each result is let through, or a slow machine would show none.
  if (wanted == sampled_ || (sampler_.busy() && session_.document.dragging())) return;
  sampled_ = wanted;
  sampler_.start([this, snapshot = session_.document.now(), entry = *selected.front(), variant = selection.variant,
                  plant = selection.section != Section::kParts,
                  seed = sample_seed_](const std::atomic<bool>& /*cancelled*/) {
    const auto compiled = session_.compiler().compile(snapshot);
    ShownPart shown{entry.key};
    const Value& variants = entry.value["variants"];
    if (!plant && !entry.lent) shown.holder = entry.address;
    if (!plant && variants.size() > 0) {
      const auto index = static_cast<std::size_t>(std::clamp(variant, 0, static_cast<int>(variants.size()) - 1));
      shown.name += ":" + variants[index]["id"].text();
      if (variants[index]["locations"].present()) shown.holder = entry.address / "variants" / index;
    }
    const Model* model = compiled->model(shown.name);
    if (model == nullptr) throw InputError(entry.key + " has an error; see the problems below.");
    shown.look = plant ? Look{*model} : *static_cast<const Look*>(model);
    shown.transform = display_transform(*model);
    shown.file = mesh_file(compiled->database.database().mesh_root, model->mesh);
    shown.mesh = mesh_or_null(session_.meshes, shown.file);
    const Scene family =
        shown.look.locations.empty() ? Scene{} : sample_with_children(*compiled, shown.name, seed, workspace_);
    preload_meshes(family, session_.meshes);
    for (const FurnishedRoom& furnished : family.rooms) {
      for (const Entity& entity : furnished.entities) {
        const ScenePart& part = family.part(entity.part);
        if (!entity.pinned && !part.group)
          shown.children.push_back({mesh_file(family.mesh_root, part.mesh), part.bounds, entity.transform});
      }
    }
    shown.is_group = shown.look.is_group();
    for (const PlacedModel& member : shown.is_group ? shown.children : std::vector<PlacedModel>{}) {
      const Box own = bounds_of(member.bounds, member.transform);
      const Box unscaled{own.min * (1 / shown.transform.scale), own.max * (1 / shown.transform.scale)};
      shown.look.bounds = merged(shown.look.bounds.value_or(unscaled), unscaled);
    }
    return [this, shown = std::move(shown)] {
      shown_ = shown;
      view_.invalidate();
    };
  });
}

void PartView::frame() {
  Box all = view_bounds(shown_->look, shown_->transform);
  const Vec3 margin{shown_->look.margin, 0, shown_->look.margin};
  const Vec3 front{0, 0, std::max(shown_->look.access, arrow_length(all) * 2)};
  all = {all.min - margin, all.max + highest(margin, front)};
  for (const Location& location : shown_->look.locations) all = merged(all, box_of(location));
  for (const PlacedModel& child : shown_->children) all = merged(all, bounds_of(child.bounds, child.transform));
  view_.camera.frame(all, view_.size().aspect(), 0.14);
}

std::optional<Hit> PartView::hit_on_part(const ViewRay& ray) const {
  if (shown_->is_group) return std::nullopt;
  return hit_model(ray, shown_->mesh.get(), shown_->look.bounds.value_or(Box{}), shown_->transform);
}

Overlay PartView::overlay() const {
  const Look& look = shown_->look;
  const Box box = view_bounds(look, shown_->transform);
  const double lift = length(box.size()) * 0.001, margin = look.margin, arrow = arrow_length(box);
  Overlay marks;
  add_grid(marks, box);
  if (margin > 0) {
    add_zone(marks,
             floor_rectangle(box.min.x - margin, box.min.z - margin, box.max.x + margin, box.max.z + margin, lift),
             color::kAccent);
  }
  if (look.access > 0)
    add_zone(marks, floor_rectangle(box.min.x, box.max.z, box.max.x, box.max.z + look.access, 2 * lift), color::kGreen);
  const Vec3 base{0, 3 * lift, box.max.z + arrow * 0.3};
  marks.faces.push_back({base + Vec3{-arrow * 0.45, 0, 0}, base + Vec3{0, 0, arrow}, base + Vec3{arrow * 0.45, 0, 0},
                         rgba_of(color::kBlue, 220)});
  if (!show_boxes_) return marks;
  marks.add_box(box, {}, {255, 255, 255, 90}, 1);
  for (const Box& own : look.boxes) marks.add_box(own, shown_->transform, rgba_of(color::kBlue, 170), 1);
  return marks;
}

void PartView::paint(Canvas& canvas, Quality quality) {
  std::vector<PlacedModel> models{{shown_->file, shown_->look.bounds.value_or(Box{}), shown_->transform}};
  if (shown_->is_group) models.clear();
  if (show_children_ || shown_->is_group) models.insert(models.end(), shown_->children.begin(), shown_->children.end());
  renderer_.draw_models(canvas, models, view_.camera,
                        {.quality = quality, .background = {26, 28, 36}, .overlay = overlay()});
}

void PartView::draw_toolbar() {
  ImGui::SetCursorScreenPos(view_.corner() + ImVec2(em(0.5F), em(0.5F)));
  const bool narrow = view_.extent().x < em(24);
  const float height = ImGui::GetFrameHeight() + (narrow ? ImGui::GetFrameHeightWithSpacing() : 0);
  ImGui::BeginChild("tools", {narrow ? em(12.5F) : em(22), height}, 0, ImGuiWindowFlags_NoScrollbar);
  const bool plant = shown_->holder.file.empty();
  if (!plant && toggle("Add location", on_if(adding_), "Then click the mesh, or the floor beside it.  (L)"))
    adding_ = !adding_;
  if (!plant) ImGui::SameLine();
  if (toggle("Boxes", on_if(show_boxes_), "The bounds, and the tighter boxes within them.")) {
    show_boxes_ = !show_boxes_;
    view_.invalidate();
  }
  if (!shown_->look.locations.empty()) {
    if (!narrow) ImGui::SameLine();
    if (toggle("Children", on_if(show_children_), "Samples, as the generator would place them.")) {
      show_children_ = !show_children_;
      view_.invalidate();
    }
    ImGui::SameLine();
    if (button("Shuffle", "Other sample children.")) ++sample_seed_;
  }
  ImGui::EndChild();
}

void PartView::take_member() {
  const auto floor = view_.ray().at_height(0);
  if (ui_.dragged_part.empty() || !view_.holds_cursor() || !floor) return;
  view_.ring(*floor, view_.em_at(*floor), color::kAccent);
  if (!ImGui::IsMouseReleased(0)) return;
  session_.edit("Add " + ui_.dragged_part + " to " + shown_->name, [&](Snapshot& snapshot) {
    add_member(snapshot, *session_.preview()->compiled, shown_->holder, ui_.dragged_part, plan_of(to_mesh(*floor)));
  });
}

void PartView::draw() {
  const NameScope scope("part");
  sample_if_due();
  view_.begin();
  const bool asked_to_add = std::exchange(ui_.wants_location, false);
  if (!shown_) {
    const std::string& words = sampler_.busy() ? "…" : trouble_;
    const float width = std::min(text_width(words), view_.extent().x - em(2));
    return draw_text(view_.corner() + (view_.extent() - ImVec2(width, em())) * 0.5F, width + 1, words, color::kDim);
  }
  adding_ = (adding_ || asked_to_add) && !shown_->holder.file.empty() && !view_.escaped();
  const std::string shape =
      shown_->name + shown_->file + number_text(shown_->transform.scale) + " " + std::to_string(view_.size().width);
  if (framed_.empty()) view_.camera.pitch = 28;
  if (std::exchange(framed_, shape) != shape || ui_.wants_frame) frame();
  view_.navigate([&](const ViewRay& ray) {
    const auto hit = hit_on_part(ray);
    return hit ? std::optional(shown_->transform.apply(hit->point)) : std::nullopt;
  });
  view_.show(ui_, [&](Canvas& canvas, Quality quality) { paint(canvas, quality); });

  const Box box = view_bounds(shown_->look, shown_->transform);
  view_.label({0, 0, box.max.z + arrow_length(box) * 1.3 + view_.em_at({}) * 1.5}, "front", color::kBlue);
  if (shown_->look.margin > 0) view_.label({box.max.x + shown_->look.margin, 0, box.min.z}, "margin", color::kAccent);
  if (shown_->look.access > 0) view_.label({box.max.x, 0, box.max.z + shown_->look.access}, "access", color::kGreen);
  if (const auto top = view_.on_screen({0, box.max.y, 0})) probe_point("top", *top);
  adding_ ? add_location() : draw_locations();
  if (shown_->is_group && !shown_->holder.file.empty()) take_member();
  view_.hint(adding_
                 ? "Click a level face for things to stand on, a side for things to hang on, or the floor for a seat"
             : session_.selection.location >= 0
                 ? "Drag the dot or an arrow to move it, a square to size it, the ring to turn it"
             : shown_->is_group && !shown_->holder.file.empty()
                 ? "Click a member's dot to move it  ·  Drag parts in from the library"
                 : shown_->name + "  ·  grid " + number_text(grid_step(box)) + " m");
  draw_toolbar();
}

}  // namespace furnish::editor
