#include "placement/fit/walls.hpp"

#include <limits>

namespace furnish::placement {
namespace {

constexpr double kGentleTurn = 0.848;     // cosine of 32 degrees: a twelve-sided room counts as round
constexpr double kBluntestCorner = 0.51;  // cosine of the turn at a 120 degree corner
constexpr double kSharpestCorner = -0.77;
constexpr double kDoorFrame = 0.05;

}  // namespace

void Walls::reset(const Room& room) {
  edges_.clear();
  runs_.clear();
  spans_.clear();
  corners_.clear();
  add_ring(room.outline, false);
  for (const Hole& hole : room.holes) {
    if (hole.kind == HoleKind::kColumn) add_ring(hole.outline, true);
  }
  door_spots_.clear();
  for (const Door& door : room.doors) door_spots_.push_back(nearest(door.at, false));
  for (std::size_t index = 0; index < runs_.size(); ++index) add_spans(static_cast<int>(index), room);
  // Where an opening runs up to a corner there is no corner to stand in.
  std::erase_if(corners_, [&](const Corner& corner) {
    return std::any_of(room.doors.begin(), room.doors.end(), [&](const Door& door) {
      return furnish::length(door.at - corner.at) < door.width / 2 + kDoorFrame;
    });
  });
}

void Walls::add_ring(const Polygon& ring, bool column) {
  // One winding and one starting point, however the file lists the ring.
  ring_ = ring;
  if ((signed_area(ring) > 0) == column) std::reverse(ring_.begin(), ring_.end());
  const auto least = [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.z < b.z; };
  std::rotate(ring_.begin(), std::min_element(ring_.begin(), ring_.end(), least), ring_.end());

  ring_edges_.clear();
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    const Rect edge = rect_of(edge_of(ring_, i));
    if (!ring_edges_.empty() && furnish::length(ring_edges_.back().normal - edge.facing) < 1e-9) {
      ring_edges_.back().length += 2 * edge.half.x;
    } else {
      ring_edges_.push_back({ring_[i], edge.facing, 0, 2 * edge.half.x});
    }
  }
  const std::size_t count = ring_edges_.size();
  const auto normal_before = [&](std::size_t i) { return ring_edges_[(i + count - 1) % count].normal; };
  const auto breaks_at = [&](std::size_t i) { return dot(normal_before(i), ring_edges_[i].normal) < kGentleTurn; };
  std::size_t first = 0;
  while (first < count && !breaks_at(first)) ++first;
  for (std::size_t step = 0; step < count; ++step) {
    const std::size_t i = (first + step) % count;
    Edge edge = ring_edges_[i];
    if (step == 0 || breaks_at(i)) runs_.push_back({edges_.size(), 0, 0, first == count, column});
    const double turn = dot(normal_before(i), edge.normal);
    if (!column && cross(normal_before(i), edge.normal) > 0 && turn < kBluntestCorner && turn > kSharpestCorner) {
      corners_.push_back({edge.from, normal_before(i), edge.normal});
    }
    edge.start = runs_.back().length;
    runs_.back().length += edge.length;
    ++runs_.back().edge_count;
    edges_.push_back(edge);
  }
}

void Walls::add_spans(int index, const Room& room) {
  const Run& wall = run(index);
  openings_.clear();
  for (std::size_t i = 0; i < door_spots_.size(); ++i) {
    const double reach = room.doors[i].width / 2 + kDoorFrame;
    if (door_spots_[i].run == index) openings_.push_back({door_spots_[i].along - reach, door_spots_[i].along + reach});
  }
  std::sort(openings_.begin(), openings_.end(),
            [](Interval a, Interval b) { return a.from != b.from ? a.from < b.from : a.to < b.to; });
  const bool wraps = wall.closed && !openings_.empty();
  double from = wraps ? openings_.front().to : 0;
  const double end = wraps ? openings_.front().from + wall.length : wall.length;
  openings_.push_back({end, end});
  for (const Interval opening : openings_) {
    const double size = std::min(opening.from, end) - from;
    if (size > 0.01) {
      spans_.push_back({index, from, from + size, wall.closed ? std::min(size, wall.length / 5) : size});
    }
    from = std::max(from, opening.to);
  }
}

std::vector<Walls::Span> Walls::spans_within(const Rect& area) const {
  constexpr double kShortest = 0.2;
  std::vector<Span> within;
  for (const Span& span : spans_) {
    const Run& wall = run(span.run);
    const std::size_t first = within.size();
    for (std::size_t step = 0; step < wall.edge_count * (wall.closed ? 2 : 1); ++step) {
      const Edge& edge = edges_[wall.first_edge + step % wall.edge_count];
      const double start = edge.start + (step < wall.edge_count ? 0 : wall.length);
      const Interval inside = stretch_near(area, 1e-6, edge.from, side_of(edge.normal));
      const double from = std::max(span.from, start + std::max(inside.from, 0.0));
      const double to = std::min(span.to, start + std::min(inside.to, edge.length));
      if (from >= to) continue;
      if (within.size() == first || within.back().to < from - 1e-6) within.push_back({span.run, from});
      within.back().to = to;
      within.back().widest = std::min(span.widest, to - within.back().from);
    }
  }
  std::erase_if(within, [](const Span& span) { return span.to - span.from < kShortest; });
  return within;
}

std::optional<Vec2> Walls::main_normal() const {
  const Edge* longest = &edges_.front();
  for (const Run& wall : runs_) {
    if (wall.column) break;
    if (wall.closed) return std::nullopt;
    for (std::size_t i = wall.first_edge; i < wall.first_edge + wall.edge_count; ++i) {
      if (edges_[i].length > longest->length + 1e-6) longest = &edges_[i];
    }
  }
  return longest->normal;
}

std::size_t Walls::edge_at(const Run& wall, double& along) const {
  if (wall.edge_count == 1) return wall.first_edge;
  if (wall.closed) along -= wall.length * std::floor(along / wall.length);
  const auto first = edges_.begin() + static_cast<std::ptrdiff_t>(wall.first_edge);
  const auto after = std::upper_bound(first + 1, first + static_cast<std::ptrdiff_t>(wall.edge_count), along,
                                      [](double value, const Edge& edge) { return value < edge.start; });
  return static_cast<std::size_t>(after - edges_.begin()) - 1;
}

WallPoint Walls::point_at(WallSpot spot) const {
  const Edge& edge = edges_[edge_at(run(spot.run), spot.along)];
  return {edge.at(spot.along - edge.start), edge.normal};
}

WallPoint Walls::rest_at(WallSpot spot, double half_width) const {
  const Run& wall = run(spot.run);
  const WallPoint middle = point_at(spot);
  if (wall.edge_count == 1) return middle;
  const WallPoint left = point_at({spot.run, spot.along - half_width}),
                  right = point_at({spot.run, spot.along + half_width});
  const Vec2 normal = left.normal == right.normal ? middle.normal : -side_of(normalized(right.at - left.at));
  // The back rests on whichever bit of wall behind it stands out the most.
  double stands_out = 0;
  const std::size_t own = edge_at(wall, spot.along) - wall.first_edge;
  for (const bool onward : {false, true}) {
    for (std::size_t step = 0; step <= wall.edge_count / 2 || (!wall.closed && step < wall.edge_count); ++step) {
      if (!wall.closed && (onward ? own + step >= wall.edge_count : step > own)) break;
      const Edge& edge =
          edges_[wall.first_edge + (onward ? own + step : own + wall.edge_count - step) % wall.edge_count];
      const Vec2 a = unturned(edge.from - middle.at, normal), b = unturned(edge.at(edge.length) - middle.at, normal);
      if (a.x >= b.x || a.x > half_width || b.x < -half_width) break;
      for (const double x : {std::max(a.x, -half_width), std::min(b.x, half_width)}) {
        stands_out = std::max(stands_out, a.z + (b.z - a.z) * ((x - a.x) / (b.x - a.x)));
      }
    }
  }
  return {middle.at + normal * stands_out, normal};
}

WallSpot Walls::nearest(Vec2 p, bool with_columns) const {
  WallSpot best{0, 0};
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t index = 0; index < runs_.size() && (with_columns || !runs_[index].column); ++index) {
    const Run& wall = runs_[index];
    for (std::size_t i = wall.first_edge; i < wall.first_edge + wall.edge_count; ++i) {
      const double offset = std::clamp(dot(p - edges_[i].from, side_of(edges_[i].normal)), 0.0, edges_[i].length);
      const Vec2 away = p - edges_[i].at(offset);
      if (dot(away, away) < least) {
        least = dot(away, away);
        best = {static_cast<int>(index), edges_[i].start + offset};
      }
    }
  }
  return best;
}

std::optional<WallSpot> Walls::hit_by(Vec2 origin, Vec2 direction) const {
  std::optional<WallSpot> hit;
  double nearest_hit = std::numeric_limits<double>::infinity();
  for (std::size_t index = 0; index < runs_.size() && !runs_[index].column; ++index) {
    const Run& wall = runs_[index];
    for (std::size_t i = wall.first_edge; i < wall.first_edge + wall.edge_count; ++i) {
      const Edge& edge = edges_[i];
      const double approach = -dot(direction, edge.normal);
      if (approach < 1e-9) continue;
      const double travel = dot(origin - edge.from, edge.normal) / approach;
      const double offset = dot(origin + direction * travel - edge.from, side_of(edge.normal));
      if (travel > 0 && travel < nearest_hit && offset > -1e-6 && offset < edge.length + 1e-6) {
        nearest_hit = travel;
        hit = WallSpot{static_cast<int>(index), edge.start + offset};
      }
    }
  }
  return hit;
}

std::span<const Walls::Span> Walls::spans_of(int index) const {
  const auto [first, end] = std::equal_range(spans_.begin(), spans_.end(), Span{index},
                                             [](const Span& a, const Span& b) { return a.run < b.run; });
  return {first, end};
}

std::optional<WallSpot> Walls::fit(WallSpot spot, double half_width) const {
  const Run& wall = run(spot.run);
  std::optional<WallSpot> best;
  double least = std::numeric_limits<double>::infinity();
  for (const Span& span : spans_of(spot.run)) {
    if (span.widest < 2 * half_width) continue;
    if (wall.closed && span.to - span.from >= wall.length) return spot;
    for (const double laps : {0.0, 1.0, -1.0}) {
      if (laps != 0 && !wall.closed) break;
      const double wanted = spot.along + laps * wall.length;
      const double along = std::min(std::max(wanted, span.from + half_width), span.to - half_width);
      if (std::abs(along - wanted) < least) {
        least = std::abs(along - wanted);
        best = WallSpot{spot.run, spot.along + (along - wanted)};
      }
    }
  }
  return best;
}

}  // namespace furnish::placement
