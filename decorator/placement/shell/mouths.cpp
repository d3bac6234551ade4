#include "placement/shell/mouths.hpp"

#include "model/lists.hpp"

namespace furnish::placement {
namespace {

constexpr double kTouching = 0.02;
/// The most that a round room falls away from the ends of a mouth.
constexpr double kMostAstray = 0.2;

/// Of all that rooms may be built of; 0 where some room may have no wall piece, and so none to stand in a mouth.
double thinnest_wall(std::span<const Module> modules) {
  double thinnest = kWallThickness;
  bool serves_every_room = false;
  for (const Module& module : modules) {
    const ShellPiece& wall = *module.source;
    if (wall.piece != PieceKind::kWall || wall.weight <= 0) continue;
    thinnest = std::min(thinnest, std::max(module.size.z, kThinnestWall));
    serves_every_room = serves_every_room || (wall.tags.empty() && wall.required.empty() && wall.excluded.empty());
  }
  return serves_every_room ? thinnest : 0;
}

/// How far the room's outline is from the ends of `edge`; nothing when its wall would not close that end of the aisle.
std::optional<double> distance_from_mouth(const Room& room, const Room& aisle, const Door& door, Segment edge) {
  const double step = aisle.floor_at(door.at) - room.floor_at(door.at);
  if (is_aisle_or_slope(room.kind) || nearest_on(room.outline, door.at).distance > kTouching ||
      std::abs(step) > kTouching || aisle.height > room.height)
    return std::nullopt;
  const double astray = std::max(nearest_on(room.outline, edge.a).distance, nearest_on(room.outline, edge.b).distance);
  return astray < kMostAstray ? std::optional(astray) : std::nullopt;
}

/// Takes the mouth's edge out, and shortens the two that meet it.
void open_mouth(FloorEdges& floors, Segment mouth) {
  std::erase_if(floors, [&](const Segment& edge) { return edge.a == mouth.a && edge.b == mouth.b; });
  const Vec2 inward = -side_of(normalized(mouth.b - mouth.a));
  for (Segment& edge : floors) {
    const double along = dot(normalized(edge.b - edge.a), inward);
    if (edge.a == mouth.b && along > 0.99) edge.a = edge.a + inward * kWallThickness;
    if (edge.b == mouth.a && along < -0.99) edge.b = edge.b + inward * kWallThickness;
  }
}

}  // namespace

void find_floors_and_mouths(ShellSite& site) {
  site.floors = floor_edges_near(site.room, site.neighbours, kLongestPassage);
  const double thinnest = thinnest_wall(site.all);
  if (thinnest == 0) return;
  for (const Room* aisle : site.neighbours) {
    for (const Door& door : aisle->doors) {
      const std::optional<Segment> edge = mouth_at(*aisle, door);
      if (!edge) continue;
      for (const Room* room : site.neighbours) {
        if (room->id != site.room.id && aisle->id != site.room.id) continue;
        const std::optional<double> astray = distance_from_mouth(*room, *aisle, door, *edge);
        if (!astray) continue;
        site.mouths.push_back({*edge, thinnest / 2 - *astray});
        open_mouth(site.floors, *edge);
      }
    }
  }
}

}  // namespace furnish::placement
