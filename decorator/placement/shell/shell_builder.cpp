#include "placement/shell/shell_builder.hpp"

#include "geometry/trig.hpp"
#include "model/lists.hpp"
#include "model/room_shape.hpp"
#include "placement/shell/mouths.hpp"
#include "placement/shell/paving.hpp"
#include "placement/shell/wall_pieces.hpp"

namespace furnish::placement {
namespace {

/// The largest footprint round the middle of a convex hole that has the shape of the hole's own box.
struct Footprint {
  Vec2 middle, facing, size;
};

Footprint footprint_in(const Polygon& hole, bool round) {
  Vec2 longest;
  for (std::size_t i = 0; i < hole.size(); ++i) {
    const Vec2 edge = edge_of(hole, i).b - hole[i];
    if (length(edge) > length(longest) + 1e-3) longest = edge;
  }
  // The columns of a row then all face one way.
  const Vec2 facing = hole.size() > 4 ? Vec2{0, 1} : normalized(longest), middle = centroid_of(hole);
  const Polygon local = transformed(hole, [&](Vec2 p) { return unturned(p - middle, facing); });
  const Vec2 half = extent_of(local).size() * 0.5;
  double share = 1;
  for (std::size_t i = 0; i < local.size(); ++i) {
    const Vec2 normal = side_of(normalized(edge_of(local, i).b - local[i]));
    const Vec2 reach{std::abs(normal.x) * half.x, std::abs(normal.z) * half.z};
    share = std::min(share, std::abs(dot(local[i], normal)) / (round ? length(reach) : reach.x + reach.z));
  }
  return {middle, facing, half * (2 * share)};
}

/// Two lengths of wall through each other, so that each side shows a face.
void stand_pier(ShellSite& site, const Footprint& own, Vec3 middle, double height) {
  constexpr double kWithin = 0.004;
  const Module& wall = leader_of(site.walls);
  site.pieces.push_back(fitted(wall, middle, yaw_to(own.facing), {own.size.x - kWithin, height, own.size.z}));
  site.pieces.push_back(
      fitted(wall, middle, yaw_to(side_of(own.facing)), {own.size.z - kWithin, height + kWithin, own.size.x}));
}

/// False when the hole is too large or too odd for one.
bool stand_column(ShellSite& site, const Polygon& hole, const Modules& columns) {
  constexpr double kWidest = 2.5, kMostOblong = 2, kWidestPier = 1;
  if (!is_convex(hole)) return false;
  const Footprint square = footprint_in(hole, false), round = footprint_in(hole, true);
  if (std::max(round.size.x, round.size.z) > kWidest || stretch_between(round.size.x, round.size.z) > kMostOblong)
    return false;
  const double height = site.room.height;
  const Vec3 middle = at_height(round.middle, site.room.floor_at(round.middle) + (height - kUnderfoot) / 2);
  const double whole_height = height + length(site.room.gradient) * length(round.size) + kUnderfoot;
  if (columns.empty()) {
    if (site.walls.empty() || std::max(round.size.x, round.size.z) > kWidestPier) return false;
    stand_pier(site, square, middle, whole_height);
    return true;
  }
  const Module& column = *draw_module(columns, site.key, [&](const Module& any) {
    const Vec2 size = (any.source->round ? round : square).size;
    const double filled = size.x * size.z * (any.source->round ? kPi / 4 : 1);
    return area_of(hole) / filled * std::sqrt(stretch_between(any.size.y * size.x, any.size.x * height));
  });
  const Footprint& own = column.source->round ? round : square;
  site.pieces.push_back(fitted(column, middle, yaw_to(own.facing), {own.size.x, whole_height, own.size.z}));
  return true;
}

/// Of a door's two rooms, the one that is no aisle hangs the leaf; else the one whose id comes first.
bool hangs_the_leaf(const Room& room, const Room* beyond) {
  const auto rank = [](const Room& any) {
    return std::pair<bool, std::string_view>(is_aisle_or_slope(any.kind), any.id);
  };
  return beyond == nullptr || rank(room) <= rank(*beyond);
}

void hang_leaf(ShellSite& site, std::size_t index, bool is_shared) {
  constexpr double kThickestLeaf = 0.3;
  const Door& door = site.room.doors[index];
  const std::string kind(name_of(door.kind));
  const std::size_t own_context = site.query.context.size();
  site.query.context.push_back(kind);
  if (!door.lock.empty()) site.query.context.emplace_back("locked");
  Modules leaves = site.modules(PieceKind::kLeaf);
  site.query.context.resize(own_context);
  if (door.lock.empty() && (door.kind == DoorKind::kOpen || door.kind == DoorKind::kStairs))
    std::erase_if(leaves, [&](const Module* leaf) { return !has_tag(leaf->source->required, kind); });
  if (!site.walls.empty()) leaves = preferring_set(std::move(leaves), site.walls.front()->source->set);
  const Module* leaf = draw_module(leaves, mix(site.key, door.id),
                                   [&](const Module& any) { return stretch_between(any.size.x, door.width); });
  if (leaf == nullptr) return;
  double depth = std::min(leaf->size.z, kThickestLeaf);
  const Vec2 inward = inward_at(site.room, door.at, door.width);
  const BuiltDoor built = site.doors[index].value_or(
      BuiltDoor{door.at - inward * (is_shared ? 0 : depth / 2), inward, std::min(door.height, site.room.height)});
  // A secret one lies in the wall's own face.
  if (door.kind == DoorKind::kSecret && site.doors[index])
    depth = std::max(2 * std::abs(dot(built.middle - door.at, built.inward)), 0.008);
  const double floor = site.room.floor_at(door.at);
  LaidPiece piece = fitted(*leaf, at_height(built.middle, floor + built.height / 2), yaw_to(built.inward),
                           {door.width, built.height, depth});
  piece.door = door.id;
  site.pieces.push_back(std::move(piece));
}

}  // namespace

void ShellBuilder::survey(ShellSite& site) const {
  const std::lock_guard lock(mutex_);
  if (rooms_.size() == 0) {
    Extent whole = extent_of(site.room.outline);
    for (const Room& room : layout_.rooms) {
      for (const Vec2 point : room.outline) whole.include(point);
    }
    rooms_.reset(whole);
    for (const Room& room : layout_.rooms) rooms_.add(extent_of(room.outline));
  }
  rooms_.each(extent_of(site.room.outline).grown(kLongestPassage), [&](std::size_t index) {
    if (layout_.rooms[index].level == site.room.level) site.neighbours.push_back(&layout_.rooms[index]);
  });
}

std::vector<LaidPiece> ShellBuilder::build(const Room& room, std::span<const Room* const> beyond,
                                           std::uint64_t seed) const {
  ShellSite site{room, modules_, query_of(room), key_for(keys_of(room, seed).own, Purpose::kShell)};
  const auto drawn_set = [&](PieceKind kind) { return one_set_of(site.modules(kind), mix(site.key, name_of(kind))); };
  site.doors.resize(room.doors.size());
  site.walls = drawn_set(PieceKind::kWall);
  const Modules floors = drawn_set(PieceKind::kFloor), ceilings = drawn_set(PieceKind::kCeiling);
  if (!site.walls.empty() || !floors.empty() || !ceilings.empty()) {
    survey(site);
    find_floors_and_mouths(site);
  }
  if (!site.walls.empty()) build_outer_walls(site);
  const Modules columns = room.holes.empty() ? Modules{} : site.matching(PieceKind::kColumn);
  for (const Hole& hole : room.holes) {
    if (hole.kind == HoleKind::kColumn && !stand_column(site, hole.outline, columns) && !site.walls.empty())
      build_walls_round(site, hole);
  }
  if (!floors.empty()) pave(site, floors);
  if (!ceilings.empty()) pave(site, ceilings);
  for (std::size_t door = 0; door < room.doors.size(); ++door) {
    if (hangs_the_leaf(room, beyond[door])) hang_leaf(site, door, beyond[door] != nullptr);
  }
  return std::move(site.pieces);
}

}  // namespace furnish::placement
