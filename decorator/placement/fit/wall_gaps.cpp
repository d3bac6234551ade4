#include "placement/fit/wall_gaps.hpp"

namespace furnish::placement {
namespace {

/// What stands farther from a wall is left to the test of the pose.
constexpr double kFootDepth = 3.5;

}  // namespace

std::optional<Rect> floor_before(const PoseProposal& entity, Position position, double depth) {
  constexpr double kShare = 0.9;  // of its width: what only meets its corner does not box it in
  constexpr double kHalfOfAPerson = 0.4;
  const bool is_backed = entity.wall.run >= 0 || position == Position::kCorner || position == Position::kWall;
  if (!is_backed || entity.parent != kNoParent || entity.mount != Mount::kFloor || !entity.look->solid)
    return std::nullopt;
  const Rect& plan = entity.body.plan;
  const Vec2 ahead = entity.spot_facing;
  return Rect{plan.centre + ahead * (plan.reach(ahead) + depth / 2),
              ahead,
              {std::max(kShare * plan.reach(side_of(ahead)), kHalfOfAPerson), depth / 2}};
}

void WallGaps::reset(const Walls& walls, const Furnishings& placed, std::array<std::span<const Rect>, 2> ways,
                     double frontage) {
  frontage_ = frontage;
  walls_ = &walls;
  placed_ = &placed;
  ways_ = ways;
  feet_.resize(std::max(feet_.size(), walls.runs().size()));
  for (std::size_t run = 0; run < walls.runs().size(); ++run) feet_[run].seen = -1;
}

WallGaps::Shadow WallGaps::shadow_of(const Rect& plan) const {
  const Vec2 out = foot_->start.normal, centre = unturned(plan.centre - foot_->start.at, out);
  const double cosine = std::abs(dot(plan.facing, out)), sine = std::abs(cross(plan.facing, out));
  const Vec2 reach{cosine * plan.half.x + sine * plan.half.z, sine * plan.half.x + cosine * plan.half.z};
  return {centre.x - reach.x, centre.x + reach.x, centre.z - reach.z, centre.z + reach.z};
}

void WallGaps::note(const Placed& entity) {
  if (entity.mount != Mount::kFloor && entity.mount != Mount::kWall) return;
  const Body& body = entity.body;
  if (entity.parent != kNoParent && entity.provenance.location != nullptr &&
      entity.provenance.location->source->is_required) {
    // Its group's shadow covers it.
    const Placed& parent = (*placed_)[entity.parent];
    if (parent.look->is_group && parent.look->layer == entity.look->layer && body.high <= parent.body.high) return;
  }
  // Of a curved wall, only what has its back to it is known.
  const Shadow shadow = is_straight_ ? shadow_of(body.plan)
                                     : Shadow{entity.wall.along - body.plan.reach(side_of(entity.spot_facing)),
                                              entity.wall.along + body.plan.reach(side_of(entity.spot_facing)), 0, 1};
  if (shadow.nearest > kFootDepth || shadow.farthest < 0 || (!is_straight_ && entity.wall.run != span_.run)) return;
  const CatalogLook& look = *entity.look;
  if (!look.source->overlap_check) return;
  foot_->neighbours.push_back({shadow, body.low - body.ground, body.high - body.ground, look.source->margin,
                               entity.serial, look.layer, entity.mount == Mount::kFloor});
  if (frontage_ == 0 || !is_straight_ || entity.wall.run == span_.run) return;
  if (const std::optional<Rect> before = floor_before(entity, entity.provenance.position, frontage_))
    foot_->neighbours.push_back({shadow_of(*before), 0, 0, 0, entity.serial, look.layer, false, true});
}

void WallGaps::catch_up() {
  constexpr int kMostWalked = 200;
  Foot& foot = *foot_;
  const Furnishings& placed = *placed_;
  if (foot.seen < 0) {
    foot.start = walls_->point_at({span_.run, 0});
    foot.ways.clear();
    for (const std::span<const Rect> ways : ways_) {
      for (std::size_t i = 0; i < ways.size() && is_straight_; ++i) {
        const Shadow shadow = shadow_of(ways[i]);
        if (shadow.nearest < kFootDepth && shadow.farthest > kContact) foot.ways.push_back(shadow);
      }
    }
  }
  // What was rolled back has been replaced by entities with later serials.
  int next = std::clamp(foot.seen, 0, placed.size());
  while (next > 0 && placed[next - 1].serial > foot.last_serial) --next;
  const bool is_far_behind = is_straight_ && placed.size() - next > kMostWalked;
  if (next != foot.seen || is_far_behind) {
    const std::uint64_t last_kept = next > 0 && !is_far_behind ? placed[next - 1].serial : 0;
    std::erase_if(foot.neighbours, [&](const Neighbour& other) { return other.serial > last_kept; });
  }
  if (is_far_behind) {
    const Vec2 half{walls_->run(span_.run).length / 2, kFootDepth / 2};
    const Rect before{foot.start.at + turned(half, foot.start.normal), foot.start.normal, half};
    placed.any_near(before.extent().grown(kFootDepth), [&](const Placed& entity) {
      note(entity);
      return false;
    });
    next = placed.size();
  }
  for (; next < placed.size(); ++next) note(placed[next]);
  foot.seen = next;
  foot.last_serial = next > 0 ? placed[next - 1].serial : 0;
}

void WallGaps::take(const Shadow& shadow, double spare) {
  const double from = shadow.from - need_.half_width - spare, to = shadow.to + need_.half_width + spare;
  if (gaps_.empty() || to <= gaps_.front().from || from >= gaps_.back().to || from >= to) return;
  auto first = std::partition_point(gaps_.begin(), gaps_.end(), [&](const Interval& gap) { return gap.to <= from; });
  if (first->from < from && first->to > to) {
    const Interval before{first->from, from};
    first->from = to;
    gaps_.insert(first, before);
    return;
  }
  if (first->from < from) (first++)->to = from;
  auto end = first;
  while (end != gaps_.end() && end->to <= to) ++end;
  if (end != gaps_.end()) end->from = std::max(end->from, to);
  gaps_.erase(first, end);
}

void WallGaps::look_along(const Walls::Span& span) {
  const Need& need = need_;
  span_ = span;
  foot_ = &feet_[static_cast<std::size_t>(span.run)];
  is_straight_ = walls_->run(span.run).edge_count == 1;
  catch_up();
  const double first = span.from + need.half_width;
  gaps_.clear();
  // A part as wide as the span has one place.
  gaps_.push_back({first, std::max(span.to - need.half_width, first + 1e-9)});
  for (const Shadow& way : foot_->ways) {
    if (need.keeps_off_ways && way.nearest < need.depth - kContact) take(way, need.elbow_room);
  }
  const Look& own = *need.look->source;
  const double middle = (need.low + need.high) / 2, access = need.look->solid ? std::max(own.access, need.frontage) : 0;
  const double farthest = need.depth + std::max({own.margin, access, need.view});
  const std::uint32_t layer = need.look->layer;
  for (const Neighbour& other : foot_->neighbours) {
    if (gaps_.empty()) return;
    if (other.shadow.nearest >= farthest + other.margin || other.layer != layer) continue;
    const double margin = std::max(own.margin, other.margin);
    if (other.is_frontage) {
      if (need.frontage > 0 && other.shadow.nearest < need.depth) take(other.shadow, need.elbow_room);
    } else if (own.overlap_check && other.shadow.nearest < need.depth + margin - kContact &&
               std::min(other.high, need.high) - std::max(other.low, need.low) > kContact) {
      take(other.shadow, margin + need.elbow_room);
    } else if (access > 0 && other.stands && other.high > kStepHeight &&
               other.shadow.nearest < need.depth + access - kContact) {
      take(other.shadow, need.elbow_room);
    } else if (need.view > 0 && other.stands && other.high > middle && other.shadow.nearest < need.depth + need.view) {
      take(other.shadow, need.elbow_room - need.half_width / 2);
    }
  }
}

void WallGaps::keep_away(const Rect& target, double distance) {
  if (!is_straight_) return;
  const Shadow shadow = shadow_of(target);
  const double apart = std::max({shadow.nearest - need_.depth, -shadow.farthest, 0.0});
  if (apart < distance) take(shadow, std::sqrt(distance * distance - apart * apart) + need_.elbow_room);
}

double WallGaps::place_to_hang(const Interval& gap) const {
  constexpr double kAtTheWall = 0.25, kLowestFurniture = 0.4;
  double place = (gap.from + gap.to) / 2, widest = need_.half_width;
  for (const Neighbour& other : foot_->neighbours) {
    const double middle = (other.shadow.from + other.shadow.to) / 2, width = other.shadow.to - other.shadow.from;
    if (other.stands && other.layer == need_.look->layer && other.shadow.nearest < kAtTheWall &&
        other.high > kLowestFurniture && width > widest && middle >= gap.from && middle <= gap.to) {
      place = middle;
      widest = width;
    }
  }
  return place;
}

}  // namespace furnish::placement
