#include "geometry/convex_pieces.hpp"
#include "geometry/half_plane.hpp"
#include "geometry/random.hpp"
#include "model/lists.hpp"
#include "render/color.hpp"
#include "render/masonry/shell.hpp"
#include "render/masonry/stonework.hpp"

namespace furnish {
namespace {

constexpr double kMortarTop = -0.02;

/// Cuts a convex polygon down to what lies over the piece, as seen from above. It may come out empty.
void clip_to(const ConvexPiece& piece, std::vector<PaintedPoint>& polygon) {
  std::vector<PaintedPoint> kept;
  for (std::size_t side = 0; side < piece.ring.size(); ++side) {
    const Segment edge = edge_of(piece.ring, side);
    const auto depth = [&](const PaintedPoint& p) { return cross(edge.b - edge.a, plan_of(p.position) - edge.a); };
    if (std::ranges::all_of(polygon, [&](const PaintedPoint& p) { return depth(p) >= -1e-12; })) continue;
    kept.clear();
    clip_to_half_plane(polygon, kept, depth, [](const PaintedPoint& from, const PaintedPoint& to, double share) {
      return PaintedPoint{blend(from.position, to.position, share), blend(from.color, to.color, share)};
    });
    polygon.swap(kept);
  }
}

/// Calls `use(polygon)` with each part of a convex polygon that lies over the floor.
template <class Use>
void for_each_clipped(const std::vector<ConvexPiece>& pieces, std::span<const PaintedPoint> corners, Use use) {
  Extent extent{plan_of(corners[0].position), plan_of(corners[0].position)};
  for (const PaintedPoint& corner : corners) extent.include(plan_of(corner.position));
  std::vector<PaintedPoint> polygon;
  for (const ConvexPiece& piece : pieces) {
    if (!piece.extent.touches(extent)) continue;
    polygon.assign(corners.begin(), corners.end());
    clip_to(piece, polygon);
    if (polygon.size() >= 3) use(polygon);
  }
}

/// Lays rectangles of a few sizes on a grid that follows the room's longest wall.
class Paver {
 public:
  explicit Paver(const Room& room)
      : room_(room), quarry_(room), pieces_(floor_pieces(room)), random_(hash_text(room.id)) {
    Vec2 longest;
    for (std::size_t i = 0; i < room.outline.size(); ++i) {
      const auto [a, b] = edge_of(room.outline, i);
      if (length(b - a) > length(longest)) longest = b - a;
    }
    facing_ = normalized(longest);
    for (const Vec2 point : room.outline) extent_.include(unturned(point - room.outline[0], facing_));
    constexpr double kCell = 0.3, kMostCells = 60'000;
    const Vec2 size = extent_.max - extent_.min;
    const double cell = std::max(kCell, std::sqrt(size.x * size.z / kMostCells));
    columns_ = std::max(1, static_cast<int>(std::lround(size.x / cell)));
    rows_ = std::max(1, static_cast<int>(std::lround(size.z / cell)));
    cell_ = {size.x / columns_, size.z / rows_};
    mesh_.origin = shell_origin(room);
  }

  PaintedMesh pave() {
    // For each column, the first row that no stone covers yet.
    std::vector<int> paved(columns_, 0);
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (paved[column] > row) continue;
        const int wanted = random_.integer(2, 3);
        int width = 1;
        while (width < wanted && column + width < columns_ && paved[column + width] <= row) ++width;
        const int depth = std::min(rows_ - row, width == 1 ? random_.integer(1, 2) : random_.integer(2, 3));
        std::fill_n(paved.begin() + column, width, row + depth);
        lay({column * cell_.x, row * cell_.z}, {width * cell_.x, depth * cell_.z});
      }
    }
    for (const ConvexPiece& piece : pieces_) {
      const auto bed = [&](Vec2 p) {
        return PaintedPoint{at_height(p, room_.floor_at(p) + kMortarTop), quarry_.mortar()};
      };
      mesh_.add_polygon(transformed(piece.ring, bed), floor_normal());
    }
    return std::move(mesh_);
  }

 private:
  [[nodiscard]] Vec3 floor_normal() const { return normalized(at_height(-room_.gradient, 1)); }

  [[nodiscard]] Vec3 on_the_floor(Vec2 local) const {
    const Vec2 p = room_.outline[0] + turned(extent_.min + local, facing_);
    return at_height(p, room_.floor_at(p) + kStoneTop);
  }

  void lay(Vec2 low, Vec2 size) {
    const bool ruined = quarry_.ruined();
    if (ruined && size.x * size.z < 0.4 && random_.percent(12)) return;
    const std::array<Vec2, 4> square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    Stone stone;
    stone.count = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec2 unit = square[i];
      const double wear_x = random_.unit() * (ruined ? 0.03 : 0.012);
      const double wear_z = random_.unit() * (ruined ? 0.03 : 0.012);
      const Vec2 corner =
          low + Vec2{unit.x * size.x + (1 - 2 * unit.x) * wear_x, unit.z * size.z + (1 - 2 * unit.z) * wear_z};
      if (!random_.percent(ruined ? 55 : 25)) {
        stone.corners[stone.count++] = on_the_floor(corner);
        continue;
      }
      for (const Vec2 toward : {square[(i + 3) % 4], square[(i + 1) % 4]}) {
        const double chip = std::min(size.x, size.z) * random_.between(0.07, ruined ? 0.36 : 0.18);
        stone.corners[stone.count++] = on_the_floor(corner + (toward - unit) * chip);
      }
    }
    const Vec2 middle = plan_of(on_the_floor(low + size * 0.5));
    stone.normal = floor_normal();
    stone.color = quarry_.flagstone(random_.bits(), middle);
    stone.lean.x = random_.within(0.035);
    stone.lean.z = random_.within(0.035);
    const float finish = quarry_.floor_finish(middle);
    for_each_facet(stone, [&](std::span<const PaintedPoint> corners, Vec3 normal) {
      for_each_clipped(pieces_, corners, [&](const auto& polygon) { mesh_.add_polygon(polygon, normal, finish); });
    });
  }

  const Room& room_;
  Quarry quarry_;
  std::vector<ConvexPiece> pieces_;
  Random random_;
  Vec2 facing_, cell_;
  Extent extent_;
  int columns_ = 0, rows_ = 0;
  PaintedMesh mesh_;
};

/// Closes terrain down to the floor along the outline, where a lowered wall would let one see under it.
void add_skirts(const Room& room, const std::vector<PaintedPoint>& polygon, PaintedMesh& mesh) {
  const auto on_outline = [&](Vec2 p) { return nearest_on(room.outline, p).distance < 1e-4; };
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const PaintedPoint &from = polygon[i], &to = polygon[(i + 1) % polygon.size()];
    const Vec2 a = plan_of(from.position), b = plan_of(to.position);
    if (!on_outline((a + b) * 0.5) || !on_outline(a)) continue;
    Vec2 outward = side_of(normalized(b - a));
    if (contains(room.outline, (a + b) * 0.5 + outward * 0.01)) outward = -outward;
    const std::array<PaintedPoint, 4> skirt{{from,
                                             to,
                                             {at_height(b, room.floor_at(b)), to.color * 0.6},
                                             {at_height(a, room.floor_at(a)), from.color * 0.6}}};
    mesh.add_polygon(skirt, at_height(outward, 0));
  }
}

}  // namespace

std::vector<ConvexPiece> floor_pieces(const Room& room) {
  std::vector<Polygon> pits;
  for (const Hole& hole : room.holes) {
    if (hole.kind == HoleKind::kPit) pits.push_back(hole.outline);
  }
  return convex_pieces(room.outline, pits);
}

PaintedMesh flagstone_mesh(const Room& room) { return Paver(room).pave(); }

PaintedMesh terrain_mesh(const Room& room) {
  constexpr Vec3 kWater{0.2, 0.38, 0.46};
  PaintedMesh mesh;
  mesh.origin = shell_origin(room);
  if (room.terrain.empty()) return mesh;
  const Quarry quarry(room);
  const std::vector<ConvexPiece> pieces = floor_pieces(room);
  for (const Terrain& terrain : room.terrain) {
    if (!terrain.shape) continue;
    const bool water = has_tag(terrain.channels, "water");
    for (const auto& triangle : terrain.shape->triangles) {
      std::array<PaintedPoint, 3> corners;
      for (std::size_t i = 0; i < 3; ++i) corners[i].position = terrain.shape->vertices[triangle[i]];
      const Vec3 middle = (corners[0].position + corners[1].position + corners[2].position) * (1.0 / 3);
      if (middle.y >= room.floor_at(plan_of(middle)) + room.height - 1e-6) continue;
      Vec3 normal =
          normalized(cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position));
      if (normal.y < 0) normal = -normal;
      // A shade for each facet shows the lie of gentle ground, in the style of low-poly models.
      const double shade = 0.96 + 0.08 * unit_of(mix(mix(triangle[0], triangle[1]), triangle[2]));
      for (PaintedPoint& corner : corners)
        corner.color = water ? kWater : quarry.soil(corner.position, 1 - normal.y) * shade;
      for_each_clipped(pieces, corners, [&](const auto& polygon) {
        mesh.add_polygon(polygon, normal, water ? -1.0F : 0.0F);
        add_skirts(room, polygon, mesh);
      });
    }
  }
  return mesh;
}

}  // namespace furnish
