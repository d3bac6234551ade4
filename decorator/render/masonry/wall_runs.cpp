#include "render/masonry/wall_runs.hpp"

#include "geometry/halving_tree.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

constexpr double kLongestRun = 1.5, kShortestRun = 0.01;
constexpr double kMostRunsOnARing = 2000;

/// Finds the few that matter to one wall, of the thousands of edges that a fine curve has.
class NearbyFloors {
 public:
  explicit NearbyFloors(FloorEdges edges)
      : edges_(std::move(edges)), tree_(transformed(edges_, [](Segment edge) { return extent_of(edge); })) {}

  /// In their order.
  [[nodiscard]] FloorEdges touching(const Extent& extent) const {
    FloorEdges found;
    tree_.any(extent, [&](std::size_t edge) {
      found.push_back(edges_[edge]);
      return false;
    });
    return found;
  }

  [[nodiscard]] double distance(Vec2 from, Vec2 direction, double limit) const {
    constexpr double kBehind = 0.05, kRounding = 1e-3;  // a floor that it is just inside counts too
    const Segment ray{from - direction * kBehind, from + direction * limit};
    return distance_to_floor(touching(extent_of(ray).grown(kRounding)), from, direction, limit);
  }

 private:
  FloorEdges edges_;
  HalvingTree tree_;
};

struct OpeningSpan {
  double middle = 0, width = 0;  ///< metres round the outline
  Opening kind = Opening::kNone;
  Range<double> gap;
};

std::vector<OpeningSpan> opening_spans(const Room& room) {
  std::vector<OpeningSpan> spans;
  spans.reserve(room.doors.size() + room.windows.size());
  for (const Door& door : room.doors) {
    spans.push_back({nearest_on(room.outline, door.at).along, door.width, Opening::kDoor, {0, door.height}});
  }
  for (const Window& window : room.windows) {
    const Range<double> gap{window.sill, window.sill + window.height};
    spans.push_back({nearest_on(room.outline, window.at).along, window.width, Opening::kWindow, gap});
  }
  return spans;
}

/// Where an edge changes: at the sides of openings, and where a neighbouring floor begins or ends.
std::vector<double> edge_breaks(Segment edge, double start, double perimeter, const std::vector<OpeningSpan>& openings,
                                const NearbyFloors& floors) {
  const double size = length(edge.b - edge.a);
  std::vector<double> breaks{0, size};
  if (size < 2 * kShortestRun) return breaks;
  const auto add = [&](double along) {
    const bool taken = std::ranges::any_of(breaks, [&](double b) { return std::abs(b - along) < kShortestRun; });
    if (along > 0 && along < size && !taken) breaks.push_back(along);
  };
  for (const OpeningSpan& span : openings) {
    for (const double side : {-0.5, 0.5})
      add(std::fmod(span.middle + side * span.width - start + 2 * perimeter, perimeter));
  }
  for (const Segment& other : floors.touching(extent_of(edge).grown(2 * kWallThickness))) {
    const Vec2 foot = nearest_on(edge, other.a);
    const Vec2 away = other.a - foot;
    if (dot(away, away) < 4 * kWallThickness * kWallThickness) add(length(foot - edge.a));
  }
  std::ranges::sort(breaks);
  return breaks;
}

void add_ring(const Polygon& ring, WallRun run, const std::vector<OpeningSpan>& openings, const NearbyFloors& floors,
              std::vector<WallRun>& runs) {
  const std::size_t first = runs.size();
  const double perimeter = perimeter_of(ring), longest = std::max(kLongestRun, perimeter / kMostRunsOnARing);
  const bool floor_on_left = (signed_area(ring) > 0) == (run.kind == WallKind::kOuter);
  double start = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = edge_of(ring, i);
    const Vec2 along = normalized(edge.b - edge.a);
    run.inward = floor_on_left ? -side_of(along) : side_of(along);
    const std::vector<double> breaks = edge_breaks(edge, start, perimeter, openings, floors);
    for (std::size_t piece = 1; piece < breaks.size(); ++piece) {
      const double from = breaks[piece - 1], size = breaks[piece] - from;
      const auto opening = std::ranges::find_if(openings, [&](const OpeningSpan& span) {
        return std::abs(std::remainder(start + from + size / 2 - span.middle, perimeter)) < span.width / 2;
      });
      const bool open = opening != openings.end();
      run.opening = open ? opening->kind : Opening::kNone;
      run.gap = open ? opening->gap : Range<double>{};
      const int count = open ? 1 : static_cast<int>(std::ceil(size / longest - 1e-6));
      for (int n = 0; n < count; ++n) {
        run.start = start + from + size * n / count;
        run.outer_a = run.a = edge.a + along * (from + size * n / count);
        run.outer_b = run.b = edge.a + along * (from + size * (n + 1) / count);
        runs.push_back(run);
      }
    }
    start += breaks.back();
  }
  for (std::size_t i = first; i < runs.size(); ++i) {
    runs[i].previous = i == first ? runs.size() - 1 : i - 1;
    runs[i].next = i + 1 == runs.size() ? first : i + 1;
  }
}

void thicken(WallRun& run, const NearbyFloors& floors) {
  double gap = 2 * kWallThickness;
  for (const double share : {0.02, 0.5, 0.98}) {
    gap = floors.distance(run.a + (run.b - run.a) * share, -run.inward, gap);
  }
  run.thickness = gap / 2;
  run.outer_a = run.a - run.inward * run.thickness;
  run.outer_b = run.b - run.inward * run.thickness;
}

/// Joins two outer faces where they cross, unless that is far off or beyond another floor's edge.
void mitre(WallRun& run, WallRun& next, const NearbyFloors& floors) {
  const double turn = cross(run.inward, next.inward);
  if (std::abs(turn) < 1e-4) return;
  const Vec2 offset = (side_of(next.inward) * -run.thickness + side_of(run.inward) * next.thickness) * (1 / turn);
  const double reach = length(offset);
  const bool gentle = dot(run.inward, next.inward) > 0.7;
  if (reach > 2.5 * kWallThickness || (gentle && std::abs(run.thickness - next.thickness) > 0.01)) return;
  if (run.thickness > 0 && next.thickness > 0 && floors.distance(run.b, normalized(offset), reach) < reach) return;
  run.outer_b = next.outer_a = run.b + offset;
}

}  // namespace

Vec2 WallRun::outer_at(double along) const {
  if (along <= 1e-9) return outer_a;
  if (along >= length() - 1e-9) return outer_b;
  return nearest_on(Segment{outer_a, outer_b}, inner_at(along));
}

std::vector<WallRun> wall_runs(const Room& room, std::span<const Room* const> rooms) {
  const NearbyFloors floors(floor_edges_near(room, rooms, 3 * kWallThickness)), none(FloorEdges{});
  std::vector<WallRun> runs;
  add_ring(room.outline, {}, opening_spans(room), floors, runs);
  for (WallRun& run : runs) thicken(run, floors);
  for (WallRun& run : runs) mitre(run, runs[run.next], floors);
  for (std::size_t hole = 0; hole < room.holes.size(); ++hole) {
    WallRun run;
    run.kind = room.holes[hole].kind == HoleKind::kPit ? WallKind::kPit : WallKind::kColumn;
    run.hole = hole;
    add_ring(room.holes[hole].outline, run, {}, none, runs);
  }
  return runs;
}

}  // namespace furnish
