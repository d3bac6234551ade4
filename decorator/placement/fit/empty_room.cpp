#include "placement/fit/empty_room.hpp"

#include "model/floor_edges.hpp"
#include "model/room_shape.hpp"

namespace furnish::placement {
namespace {

constexpr double kWindowClearance = 0.6;

Rect in_front_of(const Rect& opening, double depth) {
  return {opening.centre + opening.facing * (depth / 2), opening.facing, {opening.half.x, depth / 2}};
}

}  // namespace

void EmptyRoom::reset(const Room& room, const Settings& settings) {
  room_ = &room;
  extent_ = extent_of(room.outline);
  area_ = floor_area(room);
  middle_ = middle_of(room);
  clear_radius_ = settings.clear_center;
  plain_ = room.holes.empty() && is_convex(room.outline);
  sloped_ = room.gradient != Vec2{};
  tilt_ = tilt_to(normalized(Vec3{-room.gradient.x, 1, -room.gradient.z}));
  walls_.reset(room);
  ground_.reset(room);

  borders_.clear();
  border_ends_.clear();
  border_kinds_.clear();
  border_index_.reset(extent_);
  add_borders(room.outline, Borders::kWalls);
  for (const Hole& hole : room.holes)
    add_borders(hole.outline, hole.kind == HoleKind::kPit ? Borders::kAndPits : Borders::kAndColumns);
  add_openings(settings);
  keep_outs_.clear();
  keep_out_index_.reset(extent_);
  for (const Polygon& area : room.keep_out) keep_out_index_.add(keep_outs_.emplace_back(area).extent());
  frame_ =
      rect_round(room.outline, walls_.main_normal().value_or(doors_.empty() ? Vec2{0, 1} : doors_[entrance_].facing));
  is_rectangle_ = room.outline.size() == 4 && std::all_of(room.outline.begin(), room.outline.end(), [&](Vec2 corner) {
                    return length(inset_of(corner)) < kContact / 10;
                  });
  fills_frame_ = plain_ && is_rectangle_;
  free_radius_ = is_rectangle_ || !contains(room.outline, middle_) ? 0 : nearest_on(room.outline, middle_).distance;
  hole_index_.reset(extent_);
  for (const Hole& hole : room.holes) hole_index_.add(extent_of(hole.outline));
}

bool EmptyRoom::is_deep_inside(Vec2 centre, double radius) const {
  const double spare = free_radius_ - radius - kContact;
  const bool is_in_outline = is_rectangle_ ? std::min(inset_of(centre).x, inset_of(centre).z) > radius + kContact
                                           : spare > 0 && dot(centre - middle_, centre - middle_) < spare * spare;
  return is_in_outline &&
         !hole_index_.any(Extent{centre, centre}.grown(radius), [](std::size_t /*hole*/) { return true; });
}

void EmptyRoom::add_borders(const Polygon& ring, Borders kind) {
  for_each_stretch(ring, [&](Segment stretch) {
    borders_.push_back(rect_of(stretch));
    border_ends_.push_back(stretch);
    border_kinds_.push_back(kind);
    border_index_.add(extent_of(stretch));
  });
}

void EmptyRoom::add_openings(const Settings& settings) {
  doors_.clear();
  windows_.clear();
  clearances_.clear();
  const auto marked =
      std::find_if(room_->doors.begin(), room_->doors.end(), [](const Door& door) { return door.entrance; });
  entrance_ = marked == room_->doors.end() ? 0 : static_cast<std::size_t>(marked - room_->doors.begin());
  for (const Door& door : room_->doors) {
    doors_.push_back({door.at, inward_at(*room_, door.at, door.width), {door.width / 2, 0}});
    clearances_.push_back(
        {in_front_of(doors_.back(), settings.door_clearance), kStepHeight, door.height, RejectReason::kDoorway});
    if (const std::optional<Segment> mouth = mouth_at(*room_, door)) {
      const Rect end{(mouth->a + mouth->b) * 0.5, doors_.back().facing, {length(mouth->b - mouth->a) / 2, 0}};
      clearances_.push_back({in_front_of(end, kWallThickness), kStepHeight, room_->height, RejectReason::kDoorway});
    }
  }
  for (const Window& window : room_->windows) {
    windows_.push_back({window.at, inward_at(*room_, window.at, window.width), {window.width / 2, 0}});
    clearances_.push_back({in_front_of(windows_.back(), kWindowClearance), window.sill, window.sill + window.height,
                           RejectReason::kWindow});
  }
  clearance_index_.reset(extent_);
  for (const Clearance& clearance : clearances_) clearance_index_.add(clearance.plan.extent());
}

bool EmptyRoom::holds(Vec2 p) const {
  if (fills_frame_) return inset_of(p).x > 0 && inset_of(p).z > 0;
  if (is_deep_inside(p, 0)) return true;
  bool inside = false;
  const auto cross_border = [&](std::size_t i) {
    const auto [a, b] = border_ends_[i];
    if ((a.z > p.z) != (b.z > p.z) && (cross(b - a, p - a) > 0) == (b.z > a.z)) inside = !inside;
  };
  border_index_.each({p, {std::max(extent_.max.x, p.x), p.z}}, cross_border);
  return inside;
}

bool EmptyRoom::holds(const Rect& rect) const {
  if (fills_frame_) {
    const Vec2 inset = inset_of(rect.centre);
    return std::min(inset.x - rect.reach(side_of(axis())), inset.z - rect.reach(axis())) >= -kContact;
  }
  if (is_deep_inside(rect.centre, rect.half.x + rect.half.z)) return true;
  return !border_index_.any(rect.extent(), [&](std::size_t i) { return separation(rect, borders_[i]) < -kContact; }) &&
         holds(rect.centre);
}

bool EmptyRoom::border_within(const Rect& rect, double distance, Borders counted) const {
  if (fills_frame_ && holds(rect.centre)) {
    const Vec2 inset = inset_of(rect.centre);
    return std::max(std::min(inset.x - rect.reach(side_of(axis())), inset.z - rect.reach(axis())), 0.0) < distance;
  }
  return border_index_.any(rect.extent().grown(distance), [&](std::size_t i) {
    return border_kinds_[i] <= counted && nearer_than(rect, borders_[i], distance);
  });
}

bool EmptyRoom::border_within(Vec2 p, double distance) const {
  if (fills_frame_ && holds(p)) return std::min(inset_of(p).x, inset_of(p).z) < distance;
  return !is_deep_inside(p, distance) && border_index_.any(Extent{p, p}.grown(distance), [&](std::size_t i) {
    return borders_[i].squared_distance(p) < distance * distance;
  });
}

bool EmptyRoom::border_between(Vec2 a, Vec2 b, Borders counted) const {
  return border_index_.any(extent_of(Segment{a, b}), [&](std::size_t i) {
    return border_kinds_[i] <= counted && segments_meet({a, b}, border_ends_[i]);
  });
}

bool EmptyRoom::in_keep_out(const Rect& rect) const {
  if (keep_outs_.empty()) return false;
  const Extent extent = rect.extent();
  return keep_out_index_.any(extent, [&](std::size_t number) {
    const IndexedRing& area = keep_outs_[number];
    return area.any_edge(extent, [&](std::size_t i) { return separation(rect, rect_of(area.edge(i))) < -kContact; }) ||
           area.contains(rect.centre);
  });
}

std::optional<RejectReason> EmptyRoom::test(const Body& body, bool solid, bool is_marker) const {
  if (body.low < body.ground - kContact || body.high > room_->height + kContact || !holds(body.plan))
    return RejectReason::kWall;
  std::optional<RejectReason> reason;
  clearance_index_.any(body.plan.extent(), [&](std::size_t i) {
    const Clearance& clearance = clearances_[i];
    if (body.reaches_between(clearance.low, clearance.high) && separation(body.plan, clearance.plan) < -kContact)
      reason = clearance.reason;
    return reason.has_value();
  });
  if (reason) return reason;
  if (!is_marker && body.low < kHeadHeight + body.ground && in_keep_out(body.plan)) return RejectReason::kKeepOut;
  if (clear_radius_ > 0 && solid && body.low < kHeadHeight + body.ground &&
      body.plan.squared_distance(middle_) < clear_radius_ * clear_radius_) {
    return RejectReason::kKeepOut;
  }
  return std::nullopt;
}

}  // namespace furnish::placement
