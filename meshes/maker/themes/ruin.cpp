// Decay, damp and bare rock.

#include "geometry/trig.hpp"
#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape column_drum(double height, int seed) {
  return cylinder(kMarbleShade, 0.28, height, 10) + rock(kMarble, 0.48, 0.18, 0.48, seed).up(height - 0.01);
}

/// Flat on top, where further drums may stand.
Shape column_base() {
  return box(kStone, 0.76, 0.16, 0.76, 0.03) +
         lathe(kMarble, 10, {{0.36, 0.16}, {0.36, 0.22}, {0.28, 0.3, kMarbleShade}, {0.28, 0.55}});
}

Shape fallen_column() {
  return (column_drum(0.8, 3).rolled(90).grounded() +
          column_drum(0.45, 4).rolled(-90).grounded().turned(20).at(0.15, 0, 0) +
          lumps(kMarble, 0.25, 0.14, 5, 7).at(0, 0, 0.36))
      .centred();
}

Shape rubble() {
  return (lumps(kStone, 0.5, 0.38, 13, 4) +
          box(kStoneShade, 0.45, 0.22, 0.28, 0.03).rolled(18).turned(30).at(0.05, 0.2, 0) +
          box(kDriftwood, 1.1, 0.09, 0.11).rolled(20).turned(-35).at(0, 0.26, -0.1))
      .centred();
}

Shape loose_planks() {
  return repeat(4, [](int i) {
    const Outline split{{-0.45, -0.06}, {0.4, -0.06}, {0.33, -0.02}, {0.47, 0.01}, {0.36, 0.06}, {-0.45, 0.06}};
    return extrude_up(tone(kDriftwood, i), split, 0.025)
        .scaled(1 - 0.12 * i, 1, 1)
        .turned(50 * i * noise(i, 2))
        .at(0.1 * noise(i, 3), i < 2 ? 0 : 0.025 * (i - 1), 0.24 * (i % 2) - 0.1);
  });
}

Shape broken_barrel() {
  return (cylinder(kDriftwoodShade, 0.29, 0.04, 12) + hoop(kIron, 0.335, 0.02, 0.05).up(0.12) +
          repeat(12,
                 [](int i) {
                   return block(tone(kDriftwood, i), 0.15, 0.42 + 0.26 * noise(i, 6), 0.025)
                       .pitched(7)
                       .at(0, 0.002, 0.28)
                       .turned(30 * i);
                 }) +
          hoop(kIron, 0.33, 0.025, 0.03).at(0.36, 0, 0.2))
      .centred();
}

/// On its side, with a leg off.
Shape broken_table() {
  const Shape leg = box(kDriftwoodShade, 0.09, 0.09, 0.7);
  return (planks(kDriftwood, 1.5, 0.06, 0.62, 3).pitched(90).grounded() +
          box(kDriftwoodShade, 0.9, 0.2, 0.06).at(-0.3, 0.62, 0.03) + leg.at(0.62, 0.06, 0.4).left_and_right() +
          leg.at(-0.62, 0.66, 0.4) + leg.turned(65).at(0.05, 0, 0.55))
      .centred();
}

Shape shards() {
  return lathe(kClay, 7, {{0.1, 0}, {0.17, 0.13}, {0.15, 0.13}, {0.09, 0.03, kEarth}}) + repeat(6, [](int i) {
           return extrude_up(kClay, blob(0.065, 3 + i % 2, 0.4, i), 0.018).at(0, 0, 0.24 + 0.025 * i).turned(47 * i);
         });
}

Shape strand(Vec3 from, Vec3 to) { return rod(kWeb, from, to, 0.006, 3); }

/// Spans an upper corner that lies at its back and its -X side.
Shape cobweb() {
  const std::vector<Vec3> rim{{0.85, 0, 0},     {0.45, -0.02, 0.4}, {0, 0, 0.85},
                              {0, -0.38, 0.42}, {0, -0.8, 0},       {0.42, -0.38, 0}};
  const Vec3 hub{0.24, -0.22, 0.24};
  Shape web;
  for (std::size_t i = 0; i < rim.size(); ++i) {
    const Vec3 out = rim[i] - hub, next = rim[(i + 1) % rim.size()] - hub;
    web += strand(hub, rim[i]);
    for (const double share : {0.25, 0.5, 0.78}) {
      web += tube(kWeb, {hub + out * share, hub + (out + next) * (share * 0.44), hub + next * share}, 0.005, 0.005, 3);
    }
  }
  return web.grounded();
}

Shape puddle(int seed) {
  Outline shore;
  for (int i = 0; i < 20; ++i) {
    const double radius = 0.6 + 0.13 * sin_degrees(36 * i + 70 * seed) + 0.1 * sin_degrees(54 * i + 130 * seed);
    const Vec2 p = facing_of(18 * i) * radius;
    shore.push_back({p.x * 1.15, p.z * 0.85});
  }
  return extrude_up(kSlateShade, shore, 0.004).scaled(1.14, 1, 1.16) +
         extrude_up(kWater, shore, 0.008).scaled(0.8, 1, 0.8) +
         strewn(4, 0.3, 0.5, seed, [](int i) { return rock(tone(kStone, i), 0.1, 0.04, 0.08, i); });
}

Shape drain() {
  return block(kSoot, 0.6, 0.008, 0.6) + block(kIron, 0.035, 0.02, 0.6).across(5, 0.11) +
         block(kSlate, 0.64, 0.025, 0.07).at(0.035, 0, 0.32).around(4);
}

Shape seep() {
  const Outline stain{{-0.3, 1.3}, {-0.34, 0.7}, {-0.22, 0.85}, {-0.17, 0.15}, {-0.06, 0.5},
                      {0.02, 0},   {0.12, 0.6},  {0.22, 0.35},  {0.3, 1.3}};
  return extrude(kDamp, stain, 0.006).at(0, 0, 0.003) +
         extrude(kMoss, stain, 0.01).scaled(0.7, 0.45, 1).at(0, 0.7, 0.005) +
         hoop(kCopper, 0.11, 0.025, 0.14, 8).pitched(90).up(1.3) +
         extrude(kSoot, blob(0.09, 8), 0.02).at(0, 1.3, 0.012) + block(kWater, 0.045, 1.1, 0.014).at(0.01, 0.1, 0.008);
}

Shape crack() {
  const Outline fork{{-0.7, 0}, {-0.35, 0.13}, {-0.1, 0.03}, {0.12, 0.2},   {0.2, 0.5},    {0.19, 0.17},
                     {0.02, 0}, {0.35, -0.08}, {0.72, -0.3}, {0.32, -0.15}, {-0.1, -0.06}, {-0.36, 0.06}};
  return extrude_up(kSlateShade, fork, 0.004) + lumps(kStone, 0.35, 0.07, 5, 9);
}

Shape dripstone() {
  return repeat(4, [](int i) {
    const double height = 1.5 - 0.36 * i, radius = 0.3 - 0.05 * i;
    return lathe(tone(kStone, i), 6,
                 {{radius, 0}, {radius * 0.6, height * 0.25}, {radius * 0.42, height * 0.6}, {0.02, height}})
        .at(0, 0, i == 0 ? 0 : 0.3)
        .turned(125 * i);
  });
}

}  // namespace

Kit ruin_kit() {
  return {{"column_base", column_base()},
          {"column_drum", lathe(kMarble, 10, {{0.26, 0}, {0.28, 0.02}, {0.28, 0.68}, {0.26, 0.7}})},
          {"broken_drum", column_drum(0.3, 2)},
          {"fallen_column", fallen_column()},
          {"rubble", rubble()},
          {"stones", lumps(kStone, 0.4, 0.14, 8, 1)},
          {"loose_planks", loose_planks()},
          {"broken_barrel", broken_barrel()},
          {"broken_table", broken_table()},
          {"shards", shards()},
          {"cobweb", cobweb()},
          {"puddle_a", puddle(1)},
          {"puddle_b", puddle(3)},
          {"drain", drain()},
          {"seep", seep()},
          {"crack", crack()},
          {"stalagmites", dripstone()},
          {"stalactites", dripstone().scaled(0.7, -0.6, 0.7).grounded()},
          {"boulder", rock(kStoneShade, 1.1, 0.75, 0.9, 5) + rock(kStone, 0.5, 0.35, 0.45, 6).at(0.5, 0, 0.3) +
                          rock(kMoss, 0.55, 0.12, 0.45, 7).at(0, 0.62, 0)}};
}

}  // namespace furnish::meshes
