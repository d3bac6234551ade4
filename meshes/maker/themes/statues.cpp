// Figures in stone and gold, so that a crypt, a library and a vault each have their own.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape gown(Paint stone, Paint belt) {
  return lathe(stone, 8, {{0.31, 0}, {0.26, 0.3}, {0.19, 0.86, belt}, {0.19, 0.91, stone}, {0.24, 1.22}, {0.09, 1.35}})
      .scaled(1, 1, 0.82);
}

Shape mourner() {
  const Shape hood = lathe(kSlate, 8, {{0.1, 0}, {0.16, 0.08}, {0.15, 0.22}, {0.07, 0.34}, {0, 0.38}}) +
                     extrude(kSoot, arch(0.16, 0.2), 0.03).at(0, 0.05, 0.137);
  const Shape sleeve = tube(kSlate, {{0.21, 1.2, 0}, {0.23, 0.95, 0.08}, {0.08, 0.88, 0.24}}, 0.08, 0.07, 6);
  const Shape urn = lathe(kGoldShade, 8, {{0.04, 0}, {0.1, 0.1}, {0.1, 0.17}, {0.05, 0.22}, {0.08, 0.26}});
  return plinth(0.72, 0.42) + (gown(kSlate, kSlateShade) + taper(kSlateShade, 0.66, 1.26, 0.2, 0.6).at(0, 0, -0.14) +
                               sleeve.left_and_right() + hood.pitched(16).up(1.27) + urn.at(0, 0.84, 0.255))
                                  .up(0.42);
}

Shape sage() {
  const Shape head = ball(kSand, 0.11, 8) +
                     lathe(kSandShade, 5, {{0, -0.26}, {0.085, 0.02}, {0.08, 0.07}}).at(0, 0, 0.09) +
                     lathe(kSandShade, 8, {{0.2, 0.16}, {0.11, 0.2}, {0, 0.42}});
  const Shape arms = tube(kSand, {{0.21, 1.2, 0}, {0.26, 0.98, 0.06}, {0.29, 1.06, 0.2}}, 0.075, 0.05, 6) +
                     tube(kSand, {{-0.21, 1.2, 0}, {-0.24, 0.95, 0.08}, {-0.1, 0.94, 0.22}}, 0.075, 0.05, 6);
  const Shape staff = cylinder(kSandShade, 0.022, 1.52, 6) + ball(kGold, 0.055).up(1.51);
  return plinth(0.72, 0.42) + (gown(kSand, kGoldShade) + arms + head.up(1.33) + staff.at(0.29, 0, 0.22) +
                               box(kGoldShade, 0.2, 0.27, 0.06).at(-0.1, 0.92, 0.24))
                                  .up(0.42);
}

Shape horned_idol() {
  return box(kSlateShade, 0.8, 0.14, 0.8, 0.02) + box(kSlate, 0.68, 0.42, 0.68, 0.02).up(0.14) +
         box(kSlateShade, 0.8, 0.1, 0.8, 0.02).up(0.56) + horned_figure().up(0.66);
}

Shape bust() {
  return lathe(kMarbleShade, 8, {{0.1, 0}, {0.05, 0.04}, {0.05, 0.1}}) +
         extrude(kMarble, symmetric({{0.08, 0.09}, {0.19, 0.22}, {0.17, 0.28}, {0.05, 0.32}}), 0.15) +
         ball(kMarble, 0.1, 8).up(0.31) + taper(kMarble, 0.03, 0.06, 0.05, 0.4).at(0, 0.37, 0.095) +
         hoop(kGold, 0.105, 0.025, 0.025, 8).up(0.44);
}

}  // namespace

Kit statues_kit() {
  return centred({{"mourner", mourner()}, {"sage", sage()}, {"horned_idol", horned_idol()}, {"bust", bust()}});
}

}  // namespace furnish::meshes
