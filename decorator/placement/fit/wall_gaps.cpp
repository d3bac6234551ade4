#include "placement/fit/wall_gaps.hpp"

#include "geometry/intervals.hpp"

namespace furnish::placement {
namespace {

/// What stands farther from a wall is left to the test of the pose.
constexpr double kFrontageDepth = 3.5;

}  // namespace

void WallGaps::reset(const Walls& walls, const Furnishings& placed, std::array<std::span<const Rect>, 2> ways) {
  walls_ = &walls;
  placed_ = &placed;
  ways_ = ways;
  frontages_.resize(std::max(frontages_.size(), walls.runs().size()));
  for (std::size_t run = 0; run < walls.runs().size(); ++run) frontages_[run].seen = -1;
}

WallGaps::Shadow WallGaps::shadow_of(const Rect& plan) const {
  const Vec2 out = frontage_->start.normal, centre = unturned(plan.centre - frontage_->start.at, out);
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
  if (shadow.nearest > kFrontageDepth || shadow.farthest < 0 || (!is_straight_ && entity.wall.run != span_.run)) return;
  const CatalogLook& look = *entity.look;
  if (!look.source->overlap_check) return;
  frontage_->neighbours.push_back({shadow, body.low - body.ground, body.high - body.ground, look.source->margin,
                                   look.layer, entity.mount == Mount::kFloor});
}

void WallGaps::catch_up() {
  constexpr int kMostWalked = 200;
  Frontage& frontage = *frontage_;
  const Furnishings& placed = *placed_;
  if (frontage.seen < 0) {
    frontage.start = walls_->point_at({span_.run, 0});
    frontage.ways.clear();
    for (const std::span<const Rect> ways : ways_) {
      for (std::size_t i = 0; i < ways.size() && is_straight_; ++i) {
        const Shadow shadow = shadow_of(ways[i]);
        if (shadow.nearest < kFrontageDepth && shadow.farthest > kContact) frontage.ways.push_back(shadow);
      }
    }
  }
  const bool is_stale =
      frontage.seen <= 0 || frontage.seen > placed.size() || placed[frontage.seen - 1].serial != frontage.last_serial;
  int next = is_stale ? 0 : frontage.seen;
  const bool is_far_behind = is_straight_ && placed.size() - next > kMostWalked;
  if (is_stale || is_far_behind) frontage.neighbours.clear();
  if (is_far_behind) {
    const Vec2 half{walls_->run(span_.run).length / 2, kFrontageDepth / 2};
    const Rect before{frontage.start.at + turned(half, frontage.start.normal), frontage.start.normal, half};
    placed.any_near(before.extent().grown(kFrontageDepth), [&](const Placed& entity) {
      note(entity);
      return false;
    });
    next = placed.size();
  }
  for (; next < placed.size(); ++next) note(placed[next]);
  frontage.seen = next;
  frontage.last_serial = next > 0 ? placed[next - 1].serial : 0;
}

void WallGaps::take(const Shadow& shadow, double spare) {
  const double first = span_.from + need_.half_width, reach = need_.half_width + spare;
  if (shadow.to + reach > first && shadow.from - reach < span_.to)
    stretches_.push_back({shadow.from - reach - first, shadow.to + reach - first});
}

void WallGaps::look_along(const Walls::Span& span, const Need& need) {
  span_ = span;
  need_ = need;
  frontage_ = &frontages_[static_cast<std::size_t>(span.run)];
  is_straight_ = walls_->run(span.run).edge_count == 1;
  catch_up();
  stretches_.clear();
  const Look& own = *need.look->source;
  const double middle = (need.low + need.high) / 2;
  for (const Neighbour& other : frontage_->neighbours) {
    if (other.layer != need.look->layer) continue;
    const double margin = std::max(own.margin, other.margin);
    if (own.overlap_check && other.shadow.nearest < need.depth + margin - kContact &&
        std::min(other.high, need.high) - std::max(other.low, need.low) > kContact) {
      take(other.shadow, margin + need.elbow_room);
    } else if (other.screens && need.look->solid && other.shadow.nearest < need.depth + own.access - kContact &&
               own.access > 0 && other.high > kStepHeight) {
      take(other.shadow, need.elbow_room);
    } else if (need.view > 0 && other.screens && other.high > middle && other.shadow.nearest < need.depth + need.view) {
      take(other.shadow, need.elbow_room - need.half_width / 2);
    }
  }
  if (!need.keeps_off_ways) return;
  for (const Shadow& way : frontage_->ways) {
    if (way.nearest < need.depth - kContact) take(way, need.elbow_room);
  }
}

void WallGaps::keep_away(const Rect& target, double distance) {
  if (!is_straight_) return;
  const Shadow shadow = shadow_of(target);
  const double apart = std::max({shadow.nearest - need_.depth, -shadow.farthest, 0.0});
  if (apart < distance) take(shadow, std::sqrt(distance * distance - apart * apart) + need_.elbow_room);
}

std::span<const Interval> WallGaps::gaps() {
  const double first = span_.from + need_.half_width;
  // A part as wide as the span has one place.
  keep_gaps_between(stretches_, std::max(span_.to - need_.half_width - first, 1e-9));
  for (Interval& gap : stretches_) gap = {first + gap.from, first + gap.to};
  return stretches_;
}

}  // namespace furnish::placement
