// Tiles lie on a grid whose lines follow the room's square walls, so a square-cornered room is covered exactly. A cell
// that a slanting or curved wall crosses is halved until what juts out is hidden by that wall. Tiles that jut lie a
// little lower, each by its own amount, so that they flicker neither with each other nor with a neighbour's floor.

#include "placement/shell/paving.hpp"

#include "geometry/convex_pieces.hpp"
#include "geometry/half_plane.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"
#include "placement/shell/wall_pieces.hpp"

namespace furnish::placement {
namespace {

constexpr double kMostJut = 0.2, kJuttingLip = 0.1, kMostTiles = 10'000, kFine = 1e-4;

using Axis = double Vec2::*;
using Shards = std::vector<Polygon>;

/// The parts of convex shards that lie on one side of a line: below it for a `side` of -1.
Shards shards_beside(const Shards& shards, Axis axis, double line, double side) {
  Shards kept;
  for (const Polygon& shard : shards) {
    Polygon part;
    clip_to_half_plane(
        shard, part, [&](Vec2 p) { return (p.*axis - line) * side; },
        [](Vec2 from, Vec2 to, double share) { return from + (to - from) * share; });
    if (part.size() >= 3 && area_of(part) > kFine * kFine * 100) kept.push_back(std::move(part));
  }
  return kept;
}

/// Up a ramp, so that tiles tilt without shearing; else along the longest wall.
Vec2 grain_of(const Room& room) {
  if (room.gradient != Vec2{}) return normalized(room.gradient);
  Vec2 longest;
  for (std::size_t i = 0; i < room.outline.size(); ++i) {
    const Vec2 edge = edge_of(room.outline, i).b - room.outline[i];
    if (length(edge) > length(longest) + kFine) longest = edge;
  }
  longest = normalized(longest);
  // Boards then run the same way from room to room.
  while (longest.z < std::abs(longest.x) - kFine) longest = side_of(longest);
  return longest;
}

/// Works in a space whose +Z is the grain, with the origin at the outline's first point.
class TileLayer {
 public:
  TileLayer(ShellSite& site, const Modules& tiles)
      : site_(site),
        room_(site.room),
        tiles_(tiles),
        is_ceiling_(tiles.front()->source->piece == PieceKind::kCeiling),
        grain_(grain_of(room_)),
        outline_(local(room_.outline)) {}

  void lay_all() {
    std::vector<Polygon> pits;
    for (const Hole& hole : room_.holes) {
      if (hole.kind == HoleKind::kPit && !is_ceiling_) pits.push_back(local(hole.outline));
    }
    for (const Polygon& pit : pits) note_edges(pit);
    note_edges(outline_);
    std::ranges::stable_sort(edges_, std::greater(), [](const Segment& edge) { return length(edge.b - edge.a); });
    const Extent extent = extent_of(outline_);
    const Vec3 usual = leader_of(tiles_).size;
    const double least = std::max(std::sqrt(extent.size().x * extent.size().z / kMostTiles), 0.2);
    columns_ = grid_lines(&Vec2::x, extent, std::max(usual.x, least));
    rows_ = grid_lines(&Vec2::z, extent, std::max(usual.z, least));
    most_jut_ =
        std::max(std::clamp(0.6 * site_.wall_thickness(), kMostJut / 2, kMostJut), perimeter_of(outline_) / kMostTiles);
    cover(extent, transformed(convex_pieces(outline_, pits), &ConvexPiece::ring));
    if (!is_ceiling_) lay_thresholds();
  }

 private:
  [[nodiscard]] Polygon local(const Polygon& ring) const {
    return transformed(ring, [&](Vec2 p) { return unturned(p - room_.outline.front(), grain_); });
  }
  [[nodiscard]] Vec2 world(Vec2 p) const { return room_.outline.front() + turned(p, grain_); }

  void note_edges(const Polygon& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment edge = edge_of(ring, i);
      if (lies_across(edge, &Vec2::x) || lies_across(edge, &Vec2::z)) edges_.push_back(edge);
    }
  }

  static bool lies_across(const Segment& edge, Axis axis) { return std::abs(edge.a.*axis - edge.b.*axis) < kFine; }

  /// The longest walls have the first say, and one that would leave a narrow row right across the room has none.
  [[nodiscard]] std::vector<double> grid_lines(Axis axis, const Extent& extent, double tile) const {
    std::vector<double> walls{extent.min.*axis, extent.max.*axis};
    for (const Segment& edge : edges_) {
      const auto crowds = [&](double line) { return std::abs(line - edge.a.*axis) < 0.45 * tile; };
      if (lies_across(edge, axis) && std::ranges::none_of(walls, crowds)) walls.push_back(edge.a.*axis);
    }
    std::ranges::sort(walls);
    std::vector<double> lines;
    for (std::size_t i = 1; i < walls.size(); ++i) {
      const double size = walls[i] - walls[i - 1];
      const int count = pieces_along(size, tile);
      for (int n = 0; n < count; ++n) lines.push_back(walls[i - 1] + size * n / count);
    }
    return lines;
  }

  void cover(const Extent& cell, const Shards& shards) {
    if (shards.empty()) return;
    for (const auto& [axis, lines] : {std::pair(&Vec2::z, &rows_), std::pair(&Vec2::x, &columns_)}) {
      const auto first = std::ranges::upper_bound(*lines, cell.min.*axis + kFine);
      const auto last = std::ranges::lower_bound(*lines, cell.max.*axis - kFine);
      if (first < last) return halve(cell, shards, axis, first[(last - first) / 2]);
    }
    Extent tight = extent_of(shards.front());
    double covered = 0;
    for (const Polygon& shard : shards) {
      for (const Vec2 p : shard) tight.include(p);
      covered += area_of(shard);
    }
    const Vec2 size = tight.size();
    const double bare = size.x * size.z - covered, longer = std::max(size.x, size.z);
    if (bare < kFine * longer) return lay(tight, false);
    for (const Segment& edge : edges_) {
      const Axis axis = lies_across(edge, &Vec2::x) ? &Vec2::x : &Vec2::z;
      const Extent inner = tight.grown(-10 * kFine);
      if (inner.size().*axis > 0 && inner.touches(extent_of(edge))) return halve(tight, shards, axis, edge.a.*axis);
    }
    if (longer < most_jut_ || (bare < most_jut_ * longer && jut_of(tight, shards) < most_jut_)) return lay(tight, true);
    const Axis axis = size.x > size.z ? &Vec2::x : &Vec2::z;
    halve(tight, shards, axis, tight.centre().*axis);
  }

  void halve(const Extent& cell, const Shards& shards, Axis axis, double line) {
    Extent low = cell, high = cell;
    low.max.*axis = high.min.*axis = line;
    cover(low, shards_beside(shards, axis, line, -1));
    cover(high, shards_beside(shards, axis, line, 1));
  }

  /// How far its corners are from the floor.
  static double jut_of(const Extent& cell, const Shards& shards) {
    double most = 0;
    for (const Vec2 corner : {cell.min, cell.max, Vec2{cell.min.x, cell.max.z}, Vec2{cell.max.x, cell.min.z}}) {
      double least = HUGE_VAL;
      for (const Polygon& shard : shards) least = std::min(least, nearest_on(shard, corner).distance);
      most = std::max(most, least);
    }
    return most;
  }

  /// How far a side goes on under the wall, whose face may be set back, and through its doors.
  [[nodiscard]] double lip_of(const Extent& tile, Axis axis, double side, double wanted) const {
    Segment line{tile.min, tile.max};
    line.a.*axis = line.b.*axis = side < 0 ? tile.min.*axis : tile.max.*axis;
    Vec2 outward;
    outward.*axis = side;
    for (const double share : {0.5, 0.02, 0.98}) {
      if (contains(outline_, line.a + (line.b - line.a) * share + outward * 0.005)) return 0;
    }
    return distance_to_floor(site_.floors, {world(line.a), world(line.b)}, turned(outward, grain_), 2 * wanted) / 2;
  }

  /// Just short of the wall's back, whose plane its edge would share.
  [[nodiscard]] double full_lip() const { return site_.wall_thickness() - 0.01; }

  void lay(Extent tile, bool juts) {
    const double lip = juts ? std::min(kJuttingLip, 0.6 * site_.wall_thickness()) : full_lip();
    any_juts_ = any_juts_ || juts;
    for (const Axis axis : {&Vec2::x, &Vec2::z}) {
      const double before = lip_of(tile, axis, -1, lip), after = lip_of(tile, axis, 1, lip);
      tile.min.*axis -= before;
      tile.max.*axis += after;
    }
    place(world(tile.centre()), grain_, tile.size(), juts ? 0.002 + 0.006 * unit_of(site_.next_key()) : 0);
  }

  /// Through the doors of a wall that is square to no tile, and on through thick walls.
  void lay_thresholds() {
    constexpr double kBelowAllTiles = 0.009;
    const double own = full_lip();
    for (const Door& door : room_.doors) {
      const Vec2 outward = -inward_at(room_, door.at, door.width);
      const double gap = distance_to_floor(site_.floors, door.at, outward, 2 * own);
      const double from = any_juts_ ? 0 : own, to = std::max(passage_depth(site_, door), gap / 2);
      if (to > from + kFine)
        place(door.at + outward * ((from + to) / 2), outward, {door.width + own, to - from},
              any_juts_ ? kBelowAllTiles : 0);
    }
  }

  void place(Vec2 middle, Vec2 facing, Vec2 size, double set_back) {
    // The floor of the room beyond a mouth runs on into it.
    constexpr double kBelowTheRoom = 0.0015;
    if (is_aisle_or_slope(room_.kind) && !site_.mouths.empty()) set_back += kBelowTheRoom;
    const Module& module = *draw_module(tiles_, site_.next_key(), [&](const Module& any) {
      return stretch_between(any.size.x, size.x) * stretch_between(any.size.z, size.z);
    });
    const Vec3 up = normalized(at_height(-room_.gradient, 1));
    const double rise = dot(room_.gradient, facing);
    const double height = room_.floor_at(middle) + (is_ceiling_ ? room_.height + set_back : -kUnderfoot - set_back);
    const Vec3 centre = at_height(middle, height) + up * (module.size.y * (is_ceiling_ ? 0.5 : -0.5));
    site_.pieces.push_back(
        fitted(module, centre, tilt_to(up) * yaw_to(facing),
               {size.x + kHairline, module.size.y, size.z * std::sqrt(1 + rise * rise) + kHairline}));
  }

  ShellSite& site_;
  const Room& room_;
  const Modules& tiles_;
  bool is_ceiling_;
  Vec2 grain_;
  Polygon outline_;
  std::vector<Segment> edges_;  ///< of the outline and the pits, those square to the grain; the longest first
  std::vector<double> columns_, rows_;
  double most_jut_ = kMostJut;
  bool any_juts_ = false;
};

}  // namespace

void pave(ShellSite& site, const Modules& tiles) { TileLayer(site, tiles).lay_all(); }

}  // namespace furnish::placement
