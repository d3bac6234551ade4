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
  const Transform& transform = shown_->transform;
  return rotate(inverse(transform.rotation), in_view - transform.position) * (1 / transform.scale);
}

Vec3 PartView::spot_of(const Location& location) const {
  const Vec3 spot = shown_->transform.apply(location.position);
  return location.mount == Mount::kFloor ? at_height(plan_of(spot), 0) : spot;
}

Box PartView::box_of(const Location& location) const {
  const Vec3 size =
      magnitudes(rotate(size_turn(shown_->look), location.size.value_or(Vec3{}))) * shown_->transform.scale;
  const Vec3 half = at_height(plan_of(size) * 0.5, 0);
  return {spot_of(location) - half, spot_of(location) + at_height(plan_of(half), size.y)};
}

void PartView::add_location() {
  if (!view_.hovered()) return;
  const auto hit = hit_on_part(view_.ray());
  const auto floor = view_.ray().at_height(0);
  if (!hit && !floor) return;
  const Vec3 at = hit ? shown_->transform.apply(hit->point) : *floor;
  view_.ring(at, view_.em_at(at), color::kAccent);
  if (!view_.clicked()) return;
  const Vec3 point = hit ? hit->point : to_mesh({tidy_metres(at.x), 0, tidy_metres(at.z)});
  const Value location = location_at(session_.entries(Section::kParts), shown_->look, shown_->mesh.get(), point,
                                     hit ? std::optional(hit->normal) : std::nullopt);
  session_.edit("Add location", [&](Snapshot& snapshot) {
    const std::size_t count = inherited(snapshot, shown_->holder, {"locations"}).as_list().size();
    set_field(snapshot, shown_->holder, {"locations", count}, location);
    session_.selection.location = static_cast<int>(count);
  });
  adding_ = ImGui::GetIO().KeyShift;
  reveal_location();
}

void PartView::reveal_location() {
  Selection& selection = session_.selection;
  const Path& path = shown_->holder.path;
  selection.focus = Selection::Focus::kEntries;
  selection.reveal_field =
      Path(path.begin() + 2, path.end()) / "locations" / static_cast<std::size_t>(selection.location);
}

void PartView::draw_locations() {
  std::vector<Location>& locations = shown_->look.locations;
  int& chosen = session_.selection.location;
  const bool has_chosen = chosen >= 0 && chosen < static_cast<int>(locations.size());
  if (drag_ && view_.escaped()) session_.document.cancel_drag();
  if (drag_ && has_chosen && view_.dragged() && !view_.escaped()) drag_handle(locations[chosen]);
  const bool was_gripped = drag_.has_value();
  if (!view_.held()) drag_.reset();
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
  if (under >= 0 && !drag_) {
    const Vec3 spot = spot_of(locations[under]);
    view_.label(spot + view_.camera.up() * (view_.em_at(spot) * 1.4),
                locations[under].part.empty() ? quoted_list(locations[under].tags, "and") : locations[under].part);
  }
  if (!view_.clicked() || was_gripped) return;
  chosen = under;
  if (under >= 0) reveal_location();
}

void PartView::draw_handles(const Location& location) {
  const Vec3 spot = spot_of(location);
  const double unit = view_.em_at(spot);
  const auto offer = [&](HandleDrag::Kind kind, const std::string& name, Vec3 at, Vec3 axis, ImU32 tint) {
    if (view_.handle(name, at, tint, kind == HandleDrag::Kind::kSide) && view_.pressed()) {
      drag_ = {kind, axis, location, view_.cursor_along(at, axis), at};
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
      offer(HandleDrag::Kind::kSide, std::string("size +") + name, spot + axis * reach, axis, color::kAccent);
    if (location.size && axis.y == 0)
      offer(HandleDrag::Kind::kSide, std::string("size -") + name, spot - axis * reach, -axis, color::kAccent);
    if (axis.y > 0 && location.mount == Mount::kFloor) continue;
    // An arrow gives way to the square that would lie under its tip.
    const Vec3 tip = spot + axis * (std::abs(reach - unit * 4) < unit * 1.5 ? reach + unit * 1.8 : unit * 4);
    view_.line(spot, tip, tint, 0.14F);
    offer(HandleDrag::Kind::kAxis, std::string("move ") + name, tip, axis, tint);
  }
  offer(HandleDrag::Kind::kYaw, "yaw", facing, {}, color::kText);
  offer(HandleDrag::Kind::kSlide, "slide", spot, {}, color::kAccent);
}

void PartView::drag_handle(Location& location) {
  const HandleDrag& drag = *drag_;
  const Vec3 from = spot_of(drag.start);
  const double scale = shown_->transform.scale;
  double along = tidy_metres(view_.cursor_along(drag.at, drag.axis) - drag.along);
  const auto shift = [&](Vec3 by) { location.position = drag.start.position + (to_mesh(by) - to_mesh({})); };
  location = drag.start;
  if (drag.kind == HandleDrag::Kind::kYaw) {
    const double step = ImGui::GetIO().KeyShift ? 1 : kYawSnap;
    location.yaw = std::round(view_.cursor_angle(from) / step) * step;
  } else if (drag.kind == HandleDrag::Kind::kAxis) {
    shift(drag.axis * along);
  } else if (drag.kind == HandleDrag::Kind::kSide) {
    // The far side stays where it is.
    const Vec3 own_axis = magnitudes(rotate(inverse(size_turn(shown_->look)), drag.axis));
    along = std::max(along, 0.01 - dot(*location.size, own_axis) * scale);
    location.size = *location.size + own_axis * (along / scale);
    if (drag.axis.y == 0) shift(drag.axis * (along / 2));
  } else if (const auto hit = location.mount == Mount::kFloor ? std::nullopt : hit_on_part(view_.ray())) {
    if (location.mount == Mount::kAttached || rotate(shown_->transform.rotation, hit->normal).y > 0.8) {
      location.position = hit->point;
    } else {
      shift(view_.ray().at_height(from.y).value_or(from) - from);
    }
  } else {
    const Vec3 by = view_.ray().at_height(from.y).value_or(from) - from;
    shift({tidy_metres(by.x), 0, tidy_metres(by.z)});
  }
  const Path key{"locations", static_cast<std::size_t>(session_.selection.location)};
  Snapshot next = session_.document.settled();
  if (!(location.position == drag.start.position))
    set_field(next, shown_->holder, key / "position", value_of(location.position));
  if (location.size != drag.start.size) set_field(next, shown_->holder, key / "size", value_of(*location.size));
  if (location.yaw != drag.start.yaw)
    set_field(next, shown_->holder, key / "yaw", location.yaw == 0 ? Value() : location.yaw);
  const char* verb = drag.kind == HandleDrag::Kind::kYaw    ? "Turn"
                     : drag.kind == HandleDrag::Kind::kSide ? "Size"
                                                            : "Move";
  session_.document.drag(verb + std::string(" location"), std::move(next));
}

}  // namespace furnish::editor
