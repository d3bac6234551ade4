// Adding a part's locations by clicking, and moving, turning and sizing them by their handles.

#include "document/convert.hpp"
#include "document/location_edits.hpp"
#include "geometry/trig.hpp"
#include "model/room_shape.hpp"
#include "viewport/part_view.hpp"

namespace furnish::editor {
namespace {

constexpr double kYawSnap = 15;

/// From the axes of a location's `size`, which ignore the part's front, to the view's.
Quat size_turn(const Look& look) { return upright_turn(look.front, Up::kY); }

Vec3 magnitudes(Vec3 v) { return highest(v, -v); }

/// To centimetres, unless Shift is held.
double tidy_metres(double metres) { return rounded(metres, ImGui::GetIO().KeyShift ? 3 : 2); }

}  // namespace

Vec3 PartView::to_mesh(Vec3 in_view) const {
  const Transform& transform = sitter_->transform;
  return rotate(inverse(transform.rotation), in_view - transform.position) * (1 / transform.scale);
}

Vec3 PartView::spot_of(const Location& location) const {
  const Vec3 spot = sitter_->transform.apply(location.position);
  return location.mount == Mount::kFloor ? at_height(plan_of(spot), 0) : spot;
}

Box PartView::box_of(const Location& location) const {
  const Vec3 size =
      magnitudes(rotate(size_turn(sitter_->look), location.size.value_or(Vec3{}))) * sitter_->transform.scale;
  const Vec3 half = at_height(plan_of(size) * 0.5, 0);
  return {spot_of(location) - half, spot_of(location) + at_height(plan_of(half), size.y)};
}

void PartView::add_location() {
  if (!view_.hovered()) return;
  const auto hit = hit_on_part(view_.ray());
  const auto floor = view_.ray().at_height(0);
  if (!hit && !floor) return;
  const Vec3 at = hit ? sitter_->transform.apply(hit->point) : *floor;
  view_.ring(at, view_.em_at(at), color::kAccent);
  if (!view_.clicked()) return;
  const Vec3 point = hit ? hit->point : to_mesh({tidy_metres(at.x), 0, tidy_metres(at.z)});
  const Value location = location_at(bench_.entries(Section::kParts), sitter_->look, sitter_->mesh.get(), point,
                                     hit ? std::optional(hit->normal) : std::nullopt);
  bench_.edit("Add location", [&](Snapshot& snapshot) {
    const std::size_t count = inherited(snapshot, sitter_->holder, {"locations"}).as_list().size();
    set_field(snapshot, sitter_->holder, {"locations", count}, location);
    bench_.selection.location = static_cast<int>(count);
  });
  adding_ = ImGui::GetIO().KeyShift;
  reveal_location();
}

void PartView::reveal_location() {
  Selection& selection = bench_.selection;
  const Path& path = sitter_->holder.path;
  selection.focus = Selection::Focus::kEntries;
  selection.reveal_field =
      (path.size() > 2 ? "variants[" + std::to_string(std::get<std::size_t>(path.back())) + "]." : "") + "locations[" +
      std::to_string(selection.location) + "]";
}

void PartView::draw_locations() {
  std::vector<Location>& locations = sitter_->look.locations;
  int& chosen = bench_.selection.location;
  const bool has_chosen = chosen >= 0 && chosen < static_cast<int>(locations.size());
  if (grip_ && view_.escaped()) bench_.document.cancel_drag();
  if (grip_ && has_chosen && view_.dragged() && !view_.escaped()) drag_handle(locations[chosen]);
  const bool was_gripped = grip_.has_value();
  if (!view_.held()) grip_.reset();
  int under = -1;
  for (int i = 0; i < static_cast<int>(locations.size()); ++i) {
    Box box = box_of(locations[i]);
    // The headroom of them all would be a thicket.
    if (i != chosen) box.max.y = box.min.y;
    if (locations[i].size) view_.box(box, {}, i == chosen ? color::kText : color::faded(color::kText, 70));
    if (i != chosen && view_.handle("location " + std::to_string(i + 1), spot_of(locations[i]), color::kAccent))
      under = i;
  }
  if (has_chosen) draw_handles(locations[chosen]);
  if (under >= 0 && !grip_) {
    const Vec3 spot = spot_of(locations[under]);
    view_.label(spot + view_.camera.up() * (view_.em_at(spot) * 1.4), quoted_list(locations[under].tags, "and"));
  }
  if (!view_.clicked() || was_gripped) return;
  chosen = under;
  if (under >= 0) reveal_location();
}

void PartView::draw_handles(const Location& location) {
  const Vec3 spot = spot_of(location);
  const double unit = view_.em_at(spot);
  const auto offer = [&](Grip::Kind kind, const std::string& name, Vec3 at, Vec3 axis, ImU32 tint) {
    if (view_.handle(name, at, tint, kind == Grip::Kind::kSide) && view_.pressed()) {
      grip_ = {kind, axis, location, view_.cursor_along(at, axis), at};
    }
  };
  const Vec3 facing = spot + at_height(facing_of(location.yaw) * (unit * 2.2), 0);
  view_.ring(spot, unit * 2.2, color::faded(color::kText, 150));
  view_.line(spot, facing, color::kText);
  const Box box = box_of(location);
  for (const auto& [name, axis, tint] :
       {std::tuple{"x", Vec3{1, 0, 0}, color::kRed}, std::tuple{"y", Vec3{0, 1, 0}, color::kGreen},
        std::tuple{"z", Vec3{0, 0, 1}, color::kBlue}}) {
    const double reach = dot(box.max - spot, axis);
    if (location.size)
      offer(Grip::Kind::kSide, std::string("size +") + name, spot + axis * reach, axis, color::kAccent);
    if (location.size && axis.y == 0)
      offer(Grip::Kind::kSide, std::string("size -") + name, spot - axis * reach, -axis, color::kAccent);
    if (axis.y > 0 && location.mount == Mount::kFloor) continue;
    // An arrow gives way to the square that would lie under its tip.
    const Vec3 tip = spot + axis * (std::abs(reach - unit * 4) < unit * 1.5 ? reach + unit * 1.8 : unit * 4);
    view_.line(spot, tip, tint, 0.14F);
    offer(Grip::Kind::kAxis, std::string("move ") + name, tip, axis, tint);
  }
  offer(Grip::Kind::kYaw, "yaw", facing, {}, color::kText);
  offer(Grip::Kind::kSlide, "slide", spot, {}, color::kAccent);
}

void PartView::drag_handle(Location& location) {
  const Grip& grip = *grip_;
  const Vec3 from = spot_of(grip.start);
  const double scale = sitter_->transform.scale;
  double along = tidy_metres(view_.cursor_along(grip.at, grip.axis) - grip.along);
  const auto shift = [&](Vec3 by) { location.position = grip.start.position + (to_mesh(by) - to_mesh({})); };
  location = grip.start;
  if (grip.kind == Grip::Kind::kYaw) {
    const double step = ImGui::GetIO().KeyShift ? 1 : kYawSnap;
    location.yaw = std::round(view_.cursor_angle(from) / step) * step;
  } else if (grip.kind == Grip::Kind::kAxis) {
    shift(grip.axis * along);
  } else if (grip.kind == Grip::Kind::kSide) {
    // The far side stays where it is.
    const Vec3 own_axis = magnitudes(rotate(inverse(size_turn(sitter_->look)), grip.axis));
    along = std::max(along, 0.01 - dot(*location.size, own_axis) * scale);
    location.size = *location.size + own_axis * (along / scale);
    if (grip.axis.y == 0) shift(grip.axis * (along / 2));
  } else if (const auto hit = location.mount == Mount::kFloor ? std::nullopt : hit_on_part(view_.ray())) {
    if (location.mount == Mount::kAttached || rotate(sitter_->transform.rotation, hit->normal).y > 0.8) {
      location.position = hit->point;
    } else {
      shift(view_.ray().at_height(from.y).value_or(from) - from);
    }
  } else {
    const Vec3 by = view_.ray().at_height(from.y).value_or(from) - from;
    shift({tidy_metres(by.x), 0, tidy_metres(by.z)});
  }
  const Path key{"locations", static_cast<std::size_t>(bench_.selection.location)};
  Snapshot next = bench_.document.settled();
  if (!(location.position == grip.start.position))
    set_field(next, sitter_->holder, key / "position", value_of(location.position));
  if (location.size != grip.start.size) set_field(next, sitter_->holder, key / "size", value_of(*location.size));
  if (location.yaw != grip.start.yaw)
    set_field(next, sitter_->holder, key / "yaw", location.yaw == 0 ? Value() : location.yaw);
  const char* verb = grip.kind == Grip::Kind::kYaw ? "Turn" : grip.kind == Grip::Kind::kSide ? "Size" : "Move";
  bench_.document.drag(verb + std::string(" location"), std::move(next));
}

}  // namespace furnish::editor
