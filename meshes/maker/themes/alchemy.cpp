// The alchemist's glassware and stranger things.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape cauldron() {
  return repeat(10, [](int i) { return rock(tone(kStone, i), 0.28, 0.16, 0.2, i).at(0, 0, 0.52).turned(36 * i); }) +
         fire(0.16).at(0, 0, 0.26).around(4) +
         rod(kIron, {0, 0.01, 0.38}, {0, 0.4, 0.3}, 0.035, 4).around(4).turned(45) +
         lathe(kIron, 12,
               {{0.2, 0.26},
                {0.42, 0.38},
                {0.5, 0.6},
                {0.42, 0.84},
                {0.48, 0.88},
                {0.47, 0.92},
                {0.4, 0.92},
                {0.39, 0.84, kGlowGreen}}) +
         repeat(4, [](int i) { return ball(kGlowGreen, 0.04 + 0.01 * i).at(0, 0.81, 0.07 * i).turned(140 * i); }) +
         rod(kOak, {0.1, 0.8, 0}, {0.4, 1.3, -0.16}, 0.02);
}

Shape alembic() {
  return cylinder(kIron, 0.008, 0.12, 4).at(0, 0, 0.07).around(3).at(-0.12, 0, 0) + flame(0.1).at(-0.12, 0, 0) +
         ball(kCopper, 0.1, 8).at(-0.12, 0.11, 0) +
         tube(kCopper, {{-0.12, 0.3, 0}, {-0.1, 0.4, 0}, {0, 0.42, 0}, {0.13, 0.3, 0}, {0.15, 0.19, 0}}, 0.035, 0.008) +
         flask(kGlowGreen, 1).at(0.15, 0, 0);
}

Shape still() {
  return lathe(kBrick, 8, {{0.4, 0}, {0.4, 0.2, kBrickShade}, {0.4, 0.4}}).at(-0.28, 0, 0) +
         extrude(kFlame, arch(0.2, 0.2), 0.02).at(-0.28, 0.06, 0.365) +
         lathe(kCopper, 10,
               {{0.28, 0.4},
                {0.38, 0.6},
                {0.36, 0.85, kGoldShade},
                {0.34, 0.9, kCopper},
                {0.12, 1.1},
                {0.18, 1.25},
                {0.05, 1.45}})
             .at(-0.28, 0, 0) +
         tube(kCopper, {{-0.28, 1.4, 0}, {-0.15, 1.56, 0}, {0.2, 1.45, 0}, {0.42, 1.15, 0}, {0.42, 0.55, 0}}, 0.045,
              0.02) +
         hoop(kCopper, 0.12, 0.03, 0.03, 8).rolled(10).at(0.42, 0.7, 0).stacked(4, 0.1) +
         tub(0.27, 0.62, kGlowBlue).at(0.42, 0, 0);
}

Shape potion_cabinet() {
  return box(kWalnut, 1.2, 0.74, 0.44) + box(kOak, 1.28, 0.05, 0.5).at(0, 0.74, 0.02) +
         panel(kOak, 0.26, 0.19, {0, 0.095}).at(0, 0.08, 0.215).across(4, 0.28).stacked(3, 0.215) +
         shelf_case(kWalnut, 1.24, 1.16, 0.3, {0.04, 0.4, 0.76}).at(0, 0.79, -0.08) +
         repeat(3, [](int i) { return potion_row(7 - i % 2, i).at(0, 0.83 + 0.36 * i, -0.05); });
}

Shape crystal_ball() {
  return lathe(kGold, 6, {{0.09, 0}, {0.04, 0.04}, {0.08, 0.09}}) + ball(kGlowBlue, 0.1, 8).up(0.07);
}

Shape crystals(Paint paint) {
  return rock(kSlate, 0.2, 0.05, 0.2, 3) + repeat(6, [&](int i) {
           const double height = 0.24 - 0.026 * i;
           return lathe(paint, 5, {{0.018, 0}, {0.03, height * 0.75}, {0, height}})
               .pitched(i == 0 ? 4 : 22 + 3 * i)
               .up(0.025)
               .turned(137.5 * i);
         });
}

Shape magic_circle() {
  const Shape chord = block(kGlowBlue, 1.72, 0.006, 0.025).at(0, 0, 0.28);
  return hoop(kGlowBlue, 1.12, 0.03, 0.006, 24) + hoop(kGlowBlue, 0.92, 0.025, 0.006, 24) + chord.around(5) +
         repeat(15, [](int i) {
           return extrude_up(kGlowBlue, blob(0.045, 3 + i % 2), 0.006).turned(50 * i).at(0, 0, 1).turned(24 * i);
         });
}

Shape mortar() {
  return lathe(kMarble, 8, {{0.055, 0}, {0.045, 0.02}, {0.08, 0.1}, {0.065, 0.1}, {0.05, 0.07, kLeaf}}) +
         tube(kStone, {{0, 0.07, 0}, {0.07, 0.18, 0}}, 0.02, 0.012);
}

}  // namespace

Kit alchemy_kit() {
  return {{"cauldron", cauldron()},
          {"alembic", alembic()},
          {"still", still()},
          {"potion_cabinet", potion_cabinet()},
          {"potion_pink", flask(kGlowPink, 0)},
          {"potion_green", flask(kGlowGreen, 1)},
          {"potion_blue", flask(kGlowBlue, 2)},
          {"potion_row", potion_row(3, 1)},
          {"crystal_ball", crystal_ball()},
          {"crystals_blue", crystals(kGlowBlue)},
          {"crystals_pink", crystals(kGlowPink)},
          {"magic_circle", magic_circle()},
          {"mortar", mortar()}};
}

}  // namespace furnish::meshes
