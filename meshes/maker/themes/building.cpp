// What the stock's rooms are built of: doors, columns and the rock of caves.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

constexpr double kLeafWidth = 1.2, kLeafHeight = 2.2;

/// On the front of a leaf that is 6 cm thick.
Shape strap(double y, double length) {
  return block(kIron, length, 0.08, 0.012).at((length - kLeafWidth) / 2 + 0.005, y, 0.036) +
         taper(kSteel, 0.035, 0.012, 0.035, 0.5)
             .pitched(90)
             .across(4, length / 4)
             .at((length - kLeafWidth) / 2, y + 0.04, 0.042);
}

Shape ring_handle() { return hoop(kIron, 0.07, 0.016, 0.016, 8).pitched(90).at(0.42, 1.02, 0.032); }

Shape door_leaf() {
  return boards(kOak, kLeafWidth, kLeafHeight, 0.06, 6) + block(kWalnutShade, 1.18, 2.18, 0.02).up(0.01) +
         (strap(0.35, 0.95) + strap(1.75, 0.95) + ring_handle()).front_and_back();
}

Shape locked_door_leaf() {
  const Shape lock =
      box(kGold, 0.17, 0.24, 0.02, 0.004).at(0.42, 1.14, 0.04) + block(kSoot, 0.03, 0.09, 0.006).at(0.42, 1.21, 0.052);
  return boards(kWalnut, kLeafWidth, kLeafHeight, 0.06, 6) + block(kWalnutShade, 1.18, 2.18, 0.02).up(0.01) +
         (strap(0.2, 1.19) + strap(0.75, 1.19) + strap(1.45, 1.19) + strap(1.95, 1.19) + ring_handle() + lock)
             .front_and_back();
}

Shape portcullis() {
  return lathe(kIron, 4, {{0.004, 0}, {0.026, 0.14}, {0.026, kLeafHeight}}).across(7, 0.17) +
         block(kIron, kLeafWidth, 0.06, 0.07).up(0.3).stacked(5, 0.44);
}

Shape secret_door_leaf() {
  return masonry(kStone, kLeafWidth, kLeafHeight, 0.12, 2, 6) + block(kStoneShade, 1.18, 2.18, 0.08).up(0.01);
}

Shape round_column() {
  return lathe(kStone, 12,
               {{0.3, 0},
                {0.3, 0.16},
                {0.275, 0.18, kMarble},
                {0.29, 0.23},
                {0.275, 0.28},
                {0.25, 0.31, kMarbleShade},
                {0.245, 1.1, kMarble},
                {0.24, 1.9, kMarbleShade},
                {0.23, 2.7, kMarble},
                {0.255, 2.73},
                {0.23, 2.77},
                {0.24, 2.86},
                {0.29, 3.02, kStone},
                {0.3, 3.04},
                {0.3, 3.2}});
}

Shape square_column() {
  return box(kStone, 0.6, 0.22, 0.6) + taper(kMarble, 0.58, 0.1, 0.58, 0.88).up(0.22) +
         repeat(6, [](int i) { return box(tone(kMarble, i), 0.51, 0.42, 0.51, 0.02).up(0.32 + 0.42 * i); }) +
         taper(kMarble, 0.51, 0.18, 0.51, 1.14).up(2.84) + box(kStone, 0.6, 0.18, 0.6).up(3.02);
}

/// A slab whose front is a net of facets, `relief(column, row)` deep. Its edges are straight, so that slabs join.
Shape faceted_slab(Vec3 size, int columns, int rows, int seed, Paint paint,
                   const std::function<double(int, int)>& relief) {
  const auto point = [&](int column, int row) {
    const int key = column * 31 + row;
    const double x = column + (column % columns == 0 ? 0 : 0.33 * noise(key, seed));
    const double y = row + (row % rows == 0 ? 0 : 0.33 * noise(key, seed + 40));
    return Vec3{size.x * (x / columns - 0.5), size.y * y / rows, size.z - relief(column, row)};
  };
  const auto behind = [](Vec3 p) { return Vec3{p.x, p.y, 0}; };
  Shape slab;
  const auto add_side = [&](Vec3 a, Vec3 b) { slab.faces.push_back({tone(paint, 1), {b, a, behind(a), behind(b)}}); };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::array<Vec3, 4> p{point(column, row), point(column + 1, row), point(column + 1, row + 1),
                            point(column, row + 1)};
      if (row == 0) add_side(p[0], p[1]);
      if (column + 1 == columns) add_side(p[1], p[2]);
      if (row + 1 == rows) add_side(p[2], p[3]);
      if (column == 0) add_side(p[3], p[0]);
      if ((row + column) % 2 == 0) std::ranges::rotate(p, p.begin() + 1);
      const auto shade = [&](int salt) { return tone(paint, noise(column * 31 + row, seed + salt) > 0.3 ? 1 : 0); };
      slab.faces.push_back({shade(80), {p[0], p[1], p[2]}});
      slab.faces.push_back({shade(90), {p[0], p[2], p[3]}});
    }
  }
  const double half = size.x / 2;
  slab.faces.push_back({tone(paint, 1), {{-half, 0, 0}, {-half, size.y, 0}, {half, size.y, 0}, {half, 0, 0}}});
  return slab;
}

Shape cave_wall(int seed) {
  constexpr int kColumns = 4, kRows = 6;
  return faceted_slab({2.4, 3.4, 0.36}, kColumns, kRows, seed, kStone, [seed](int column, int row) {
    if (row == 0) return 0.03;
    return column % kColumns == 0 ? 0.12 : 0.125 + 0.125 * noise(column * 31 + row, seed + 20);
  });
}

Shape cave_floor() {
  return faceted_slab({2.4, 2.4, 0.2}, 4, 4, 7, kSlate, [](int /*column*/, int /*row*/) { return 0.0; }).pitched(-90);
}

}  // namespace

Kit building_kit() {
  return centred({{"door", door_leaf()},
                  {"locked_door", locked_door_leaf()},
                  {"portcullis", portcullis()},
                  {"secret_door", secret_door_leaf()},
                  {"round_column", round_column()},
                  {"square_column", square_column()},
                  {"cave_wall_a", cave_wall(1)},
                  {"cave_wall_b", cave_wall(2)},
                  {"cave_wall_c", cave_wall(3)},
                  {"cave_floor", cave_floor()}});
}

}  // namespace furnish::meshes
