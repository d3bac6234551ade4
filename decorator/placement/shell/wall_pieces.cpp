// Bays overlap a little where they meet at an angle, so that no chink shows whatever relief a module has. No two faces
// may then share a plane: ends stop just short of other faces, and each direction has a height of its own.

#include "placement/shell/wall_pieces.hpp"

#include "model/room_shape.hpp"
#include "placement/shell/bays.hpp"

namespace furnish::placement {
namespace {

/// Of a wall between floors that touch, on each one's own side of the line.
constexpr double kSkin = 0.004;
constexpr double kShortOf = 0.002;
/// A lower strip of wall is left out.
constexpr double kLowestStrip = 0.01;

bool is_skin(const Bay& bay) { return bay.thickness < kSkin; }

/// Up to 2 cm, and different for any two directions.
double extra_height(Vec2 along) {
  const double share = along.x / (std::abs(along.x) + std::abs(along.z));
  return 0.005 * (along.z < 0 ? 3 + share : 1 - share);
}

class WallBuilder {
 public:
  WallBuilder(ShellSite& site, const FloorEdges& floors) : site_(site), room_(site.room), floors_(floors) {}

  void build(const Polygon& ring, const std::vector<WallOpening>& openings) {
    const std::vector<Bay> bays = bays_of(site_, ring, floors_, openings);
    for (std::size_t i = 0; i < bays.size(); ++i) {
      const Bay &before = bays[(i + bays.size() - 1) % bays.size()], &after = bays[(i + 1) % bays.size()];
      Bay bay = bays[i];
      if (mouth_of(bay) != nullptr) continue;
      if (bay.frame.module == nullptr) {
        if (before.corner == nullptr) bay.a = bay.a - bays[i].along() * overrun(bays[i], before, false);
        if (bay.corner == nullptr) bay.b = bay.b + bays[i].along() * overrun(bays[i], after, true);
      }
      build_bay(bay);
      if (bay.corner != nullptr) build_corner(bay, after);
    }
  }

  /// The way through a thick wall, from the back of the room's own to the middle.
  void line_passage(const Door& door, const BuiltDoor& built) {
    const double depth = passage_depth(site_, door), own = site_.wall_thickness();
    if (depth < own + kLowestStrip) return;
    const Vec2 side = side_of(built.inward) * (door.width / 2);
    const Vec2 start = door.at - built.inward * own, end = door.at - built.inward * depth;
    for (Bay bay : {Bay{start - side, end - side}, Bay{end + side, start + side}}) {
      bay.thickness = distance_to_floor(floors_, {bay.a, bay.b}, bay.outward(), 2 * own) / 2;
      build_bay(bay);
    }
    const Bay lintel{start - side, start + side, depth - own};
    fill(lintel, {room_.floor_at(door.at) + built.height, heights_of(lintel).max});
  }

 private:
  [[nodiscard]] const Mouth* mouth_of(const Bay& bay) const {
    return site_.own_mouth_with(bay.a) != nullptr ? site_.own_mouth_with((bay.a + bay.b) * 0.5) : nullptr;
  }

  /// How far a bay goes on past one of its ends, where it meets `other`.
  [[nodiscard]] double overrun(const Bay& bay, const Bay& other, bool at_its_end) const {
    if (const Mouth* mouth = mouth_of(other)) return -std::min(mouth->recess, length(bay.b - bay.a) / 2);
    if (is_skin(bay)) return is_skin(other) || other.opening || is_bent(bay, other) ? 0 : other.thickness / 2;
    const Vec2 onward = at_its_end ? bay.along() : -bay.along(), end = at_its_end ? bay.b : bay.a;
    const double cosine = dot(bay.along(), other.along()), sine = dot(onward, other.outward());
    const bool other_is_fixed = other.frame.module != nullptr;
    double wanted = 0;
    if (sine > 1e-6 && cosine < 0.5) {
      wanted = (other.thickness + other.moved) * (at_its_end || other_is_fixed ? 1 : 0.6) - kShortOf;
    } else if (sine > 1e-6) {
      wanted = (bay.thickness + std::max(bay.moved, other.moved)) * sine / (1 + cosine) * (other_is_fixed ? 2 : 1);
    }
    wanted = std::max(wanted, 0.0);
    const double free =
        distance_to_floor(floors_, {end, end + bay.outward() * bay.thickness}, onward, wanted + kShortOf);
    return std::max(free - kShortOf, -length(bay.b - bay.a) / 4);
  }

  static bool is_bent(const Bay& bay, const Bay& other) { return dot(bay.along(), other.along()) < 1 - 1e-8; }

  /// In the world. On a ramp, each bay stands upright and is a step higher than the last.
  [[nodiscard]] Range<double> heights_of(const Bay& bay) const {
    const double a = room_.floor_at(bay.a), b = room_.floor_at(bay.b);
    return {std::min(a, b) - kUnderfoot, std::max(a, b) + room_.height + extra_height(bay.along())};
  }

  void place(const Module& module, const Bay& bay, Range<double> height) {
    const double depth = std::max(bay.thickness, kSkin);
    const Vec2 middle = (bay.a + bay.b) * 0.5 + bay.outward() * (bay.thickness - depth / 2);
    site_.pieces.push_back(fitted(module, at_height(middle, (height.min + height.max) / 2), yaw_to(-bay.outward()),
                                  {length(bay.b - bay.a) + kHairline, height.max - height.min, depth}));
  }

  /// Calls `lay(heights)` for each row of modules that are about `usual` high.
  void in_rows(Range<double> height, double usual, const auto& lay) const {
    const double size = height.max - height.min;
    if (size < kLowestStrip) return;
    const int rows = pieces_along(size, std::max(usual, room_.height / kMostRows));
    for (int row = 0; row < rows; ++row)
      lay(Range<double>{height.min + size * row / rows, height.min + size * (row + 1) / rows});
  }

  void fill(const Bay& bay, Range<double> height) {
    in_rows(height, leader_of(site_.walls).size.y, [&](Range<double> row) {
      const auto stretch = [&](const Module& module) {
        return stretch_between(module.size.x, length(bay.b - bay.a)) *
               stretch_between(module.size.y, row.max - row.min);
      };
      place(*draw_module(site_.walls, site_.next_key(), stretch), bay, row);
    });
  }

  void build_bay(const Bay& bay) {
    const Range<double> whole = heights_of(bay);
    if (!bay.opening) return fill(bay, whole);
    const double floor = room_.floor_at(bay.opening->at);
    const Module* frame = bay.frame.module;
    const Range<double> own = frame != nullptr ? bay.frame.height : bay.opening->gap;
    const Range<double> taken{own.min == 0 ? whole.min : floor + own.min,
                              frame != nullptr && own.max == room_.height ? whole.max : floor + own.max};
    if (frame != nullptr) place(*frame, bay, taken);
    fill(bay, {whole.min, taken.min});
    if (own.max < room_.height) fill(bay, {taken.max, whole.max});
    if (!bay.opening->door) return;
    const double share = frame != nullptr ? frame->opening.max.y / frame->size.y : 1;
    const double head = std::min(taken.min + (taken.max - taken.min) * share, whole.max);
    const Vec2 middle = nearest_on(Segment{bay.a, bay.b}, bay.opening->at) + bay.outward() * (bay.thickness / 2);
    site_.doors[*bay.opening->door] = {middle, -bay.outward(), head - floor};
  }

  /// Its +X runs along the next bay, and its +Z back along this one.
  void build_corner(const Bay& bay, const Bay& after) {
    const double thickness = site_.wall_thickness();
    const Vec2 legs = legs_of(*bay.corner, thickness), facing = -bay.along();
    const Vec2 middle = bay.corner_at + turned(Vec2{legs.x - thickness, legs.z - thickness} * 0.5, facing);
    const double a = room_.floor_at(bay.b), b = room_.floor_at(after.a), c = room_.floor_at(bay.corner_at);
    const Range<double> height{std::min({a, b, c}) - kUnderfoot,
                               std::max({a, b, c}) + room_.height + extra_height(bay.along() + after.along())};
    in_rows(height, bay.corner->size.y, [&](Range<double> row) {
      site_.pieces.push_back(fitted(*bay.corner, at_height(middle, (row.min + row.max) / 2), yaw_to(facing),
                                    {legs.x + thickness, row.max - row.min, legs.z + thickness}));
    });
  }

  ShellSite& site_;
  const Room& room_;
  const FloorEdges& floors_;
};

/// A secret door that is a whole wall's model goes up to the ceiling, or its coping would show halfway up the wall.
double opening_height(const ShellSite& site, const Door& door) {
  const Module& wall = leader_of(site.walls);
  const auto is_that_wall = [&](const Module& any) {
    return any.source->piece == PieceKind::kLeaf && any.source->mesh == wall.source->mesh && any.size == wall.size;
  };
  const bool is_a_wall = door.kind == DoorKind::kSecret && pieces_along(site.room.height, wall.size.y) == 1 &&
                         std::ranges::any_of(site.all, is_that_wall);
  return is_a_wall ? site.room.height : door.height;
}

Polygon wound(Polygon ring, bool positive) {
  if ((signed_area(ring) > 0) != positive) std::ranges::reverse(ring);
  return ring;
}

}  // namespace

void build_outer_walls(ShellSite& site) {
  const Room& room = site.room;
  std::vector<WallOpening> openings;
  openings.reserve(room.doors.size() + room.windows.size());
  for (std::size_t index = 0; index < room.doors.size(); ++index) {
    const Door& door = room.doors[index];
    if (site.own_mouth_with(door.at) == nullptr)
      openings.push_back({door.at, door.width, {0, opening_height(site, door)}, index});
  }
  for (const Window& window : room.windows)
    openings.push_back({window.at, window.width, {window.sill, window.sill + window.height}});
  WallBuilder builder(site, site.floors);
  builder.build(wound(room.outline, true), openings);
  for (std::size_t door = 0; door < room.doors.size(); ++door) {
    if (const std::optional<BuiltDoor>& built = site.doors[door]) builder.line_passage(room.doors[door], *built);
  }
}

void build_walls_round(ShellSite& site, const Hole& column) {
  const Polygon ring = wound(column.outline, false);
  FloorEdges floors;
  for (std::size_t i = 0; i < ring.size(); ++i) floors.push_back(edge_of(ring, i));
  WallBuilder(site, floors).build(ring, {});
}

double passage_depth(const ShellSite& site, const Door& door) {
  if (site.mouth_with(door.at) != nullptr) return 0;
  const Vec2 outward = -inward_at(site.room, door.at, door.width);
  const double gap = distance_to_floor(site.floors, door.at, outward, 2 * kLongestPassage);
  if (gap > kLongestPassage) return 0;
  for (const Room* other : site.neighbours) {
    for (const Door& facing : other->doors) {
      if (other->id != site.room.id && length(facing.at - door.at - outward * gap) < door.width / 2) return gap / 2;
    }
  }
  return 0;
}

}  // namespace furnish::placement
