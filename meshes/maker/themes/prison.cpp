// Bars, chains and worse.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

/// A run of bars along X.
Shape bars(double width, double height) {
  const int count = static_cast<int>(width / 0.16);
  return cylinder(kIron, 0.017, height, 4).across(count, width / (count + 1)) +
         block(kIron, width, 0.05, 0.04).up(0.05).stacked(3, (height - 0.1) / 2);
}

Shape loose_straw(double radius, int seed) {
  return extrude_up(kStrawShade, blob(radius * 0.75, 14, 0.3, seed), 0.012) + repeat(22, [&](int i) {
           return block(kStraw, 0.012, 0.006, 0.26)
               .turned(70 * noise(i, seed))
               .at(0, 0.012, radius * (0.5 + 0.4 * noise(i, seed + 1)))
               .turned(137.5 * i);
         });
}

Shape pallet() {
  return box(kStraw, 0.75, 0.12, 1.6, 0.04) + box(kDriftwood, 0.77, 0.13, 0.8, 0.04).turned(4).at(0, 0.005, 0.25) +
         loose_straw(0.42, 2).scaled(1, 1, 1.7);
}

Shape cell() {
  return box(kSlate, 2, 0.04, 1.6) + legs(kIron, 1.9, 2.1, 1.5, 0.08) +
         bars(1.9, 2.05).at(0, 0, 0.75).front_and_back() + bars(1.5, 2.05).turned(90).across(2, 1.9) +
         block(kIron, 0.06, 2, 0.06).at(0.35, 0.04, 0.76).across(2, 0.76) +
         box(kCopper, 0.15, 0.18, 0.08).at(0.02, 0.96, 0.76) + pallet().scaled(0.9).turned(90).at(-0.1, 0.04, -0.3) +
         tub(0.14, 0.24, kEarth).at(0.68, 0.04, 0.45);
}

Shape gibbet() {
  return cylinder(kIron, 0.3, 0.03) + hoop(kIron, 0.31, 0.025, 0.035, 8).up(0.3).stacked(2, 0.3) +
         tube(kIron, {{0, 0, 0.28}, {0, 0.62, 0.28}, {0, 0.8, 0.17}, {0, 0.86, 0}}, 0.012, 0.012, 4)
             .around(8)
             .grounded() +
         chain(0.34).up(1.2) + skull().at(0.04, 0.03, 0.08) + bone(0.34).turned(30).at(0, 0.03, -0.1);
}

Shape pillory() {
  const Shape hole = extrude(kSoot, blob(0.05, 8), 0.066).up(1.2);
  return planks(kDriftwood, 1.2, 0.1, 0.8, 4) + box(kWalnut, 0.1, 1.36, 0.12).up(0.1).across(2, 0.96) +
         box(kOak, 1, 0.18, 0.06).up(1.02).stacked(2, 0.18) + hole.across(2, 0.56) +
         extrude(kSoot, blob(0.09, 8), 0.066).up(1.2) +
         rod(kWalnut, {0.48, 0.1, 0.32}, {0.48, 0.6, 0.02}, 0.04, 4).four_corners();
}

Shape torture_rack() {
  const Shape roller = rod(kPine, {-0.5, 0, 0}, {0.5, 0, 0}, 0.07, 8) +
                       rod(kBurlap, {-0.05, 0, 0}, {0.05, 0, 0}, 0.085, 8).across(2, 0.44);
  const Shape spokes = block(kWalnut, 0.56, 0.04, 0.04).around(3).rolled(90);
  return legs(kWalnut, 0.8, 0.82, 1.9, 0.11) + planks(kDriftwood, 0.76, 0.06, 1.7, 7).up(0.62) +
         box(kWalnut, 0.08, 0.14, 2.1).up(0.58).across(2, 0.8) +
         (roller.at(0, 0.78, 0.95) + chain(0.4).pitched(80).at(0, 0.78, 0.9).across(2, 0.44) +
          hoop(kIron, 0.06, 0.018, 0.04, 6).at(0, 0.68, 0.46).across(2, 0.44))
             .front_and_back() +
         spokes.at(0.53, 0.78, 0.95);
}

Shape iron_maiden() {
  return box(kSlate, 0.8, 0.1, 0.7, 0.02) +
         lathe(kIron, 8,
               {{0.33, 0.1},
                {0.3, 0.5, kCopper},
                {0.3, 0.55, kIron},
                {0.34, 1.05, kCopper},
                {0.345, 1.1, kIron},
                {0.37, 1.4},
                {0.17, 1.56},
                {0.2, 1.78},
                {0.08, 1.95}})
             .scaled(1, 1, 0.85) +
         skull().scaled(1.2, 1.2, 0.8).at(0, 1.58, 0.11) + block(kSoot, 0.015, 1.28, 0.06).at(0, 0.12, 0.265) +
         lathe(kSteel, 4, {{0.025, 0}, {0, 0.09}}).pitched(90).at(0, 0.3, 0.24).across(2, 0.18).stacked(4, 0.32);
}

Shape shackles() {
  return (box(kIron, 0.12, 0.12, 0.03).at(0, -0.05, 0.015) + chain(0.5).at(0, 0, 0.04) +
          hoop(kIron, 0.06, 0.018, 0.04, 6).pitched(90).at(0, -0.54, 0.02))
      .across(2, 0.6)
      .grounded();
}

Shape hanging_chain() {
  return (chain(0.8) + cylinder(kIron, 0.06, 0.02, 6) +
          tube(kIron, {{0, -0.78, 0}, {0, -0.88, 0}, {0.05, -0.96, 0}, {0.11, -0.92, 0}, {0.11, -0.85, 0}}, 0.018,
               0.006, 4))
      .grounded();
}

}  // namespace

Kit prison_kit() {
  return {{"cell", cell()},
          {"gibbet", gibbet()},
          {"pillory", pillory()},
          {"torture_rack", torture_rack()},
          {"iron_maiden", iron_maiden()},
          {"shackles", shackles()},
          {"hanging_chain", hanging_chain()},
          {"straw", loose_straw(0.55, 5)},
          {"straw_pallet", pallet()},
          {"ball_and_chain", (ball(kIron, 0.12, 8) + chain(0.45).rolled(90).at(0.1, 0.026, 0) +
                              hoop(kIron, 0.06, 0.018, 0.04, 6).at(0.6, 0, 0))
                                 .centred()}};
}

}  // namespace furnish::meshes
