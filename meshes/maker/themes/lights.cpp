// Everything that burns to give light.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape torch() {
  const Shape stick = lathe(kWalnut, 6, {{0.018, 0}, {0.03, 0.34, kIron}, {0.06, 0.42}, {0.062, 0.47, kEmber}});
  return (box(kIron, 0.11, 0.26, 0.025).at(0, 0.04, 0.0125) + rod(kIron, {0, 0.2, 0.02}, {0, 0.2, 0.11}, 0.016, 4) +
          stick.pitched(16).at(0, 0, 0.055) + flame(0.3).scaled(1.2, 1, 1.2).at(0, 0.43, 0.182))
      .grounded();
}

Shape candle_cup(Paint metal, double height) {
  return lathe(metal, 6, {{0.015, 0}, {0.045, 0.02}}) + candle(height).up(0.02);
}

Shape sconce() {
  const Shape arm =
      tube(kGold, {{0, 0.12, 0.02}, {0.07, 0.07, 0.09}, {0.14, 0.1, 0.13}, {0.15, 0.17, 0.13}}, 0.012, 0.012, 4) +
      candle_cup(kGold, 0.15).at(0.15, 0.165, 0.13);
  return extrude(kGoldShade, symmetric({{0, 0}, {0.06, 0.1}, {0.04, 0.26}, {0, 0.34}}), 0.024).at(0, 0, 0.012) +
         arm.left_and_right();
}

Shape candelabra() {
  return lathe(kGold, 6, {{0.075, 0}, {0.016, 0.035}, {0.026, 0.1}, {0.013, 0.14}, {0.013, 0.24}}) +
         candle_cup(kGold, 0.13).up(0.235) +
         (tube(kGold, {{0, 0.15, 0}, {0.08, 0.13, 0}, {0.12, 0.19, 0}}, 0.01, 0.01, 4) +
          candle_cup(kGold, 0.11).at(0.12, 0.185, 0))
             .left_and_right();
}

Shape candle_stand() {
  return lathe(kIron, 8,
               {{0.19, 0}, {0.17, 0.03}, {0.025, 0.1}, {0.02, 0.6}, {0.045, 0.65}, {0.02, 0.7}, {0.02, 1.3}}) +
         candle_cup(kIron, 0.2).up(1.3) +
         (tube(kIron, {{0, 1.1, 0}, {0, 1.1, 0.12}, {0, 1.2, 0.17}}, 0.012, 0.012, 4) +
          candle_cup(kIron, 0.16).at(0, 1.19, 0.17))
             .around(4);
}

/// Lower than a walker's step, so that it fits in any room.
Shape candle_stubs() {
  return extrude_up(kBone, blob(0.11, 9, 0.2, 2), 0.008) + candle(0.085, 0.03).at(-0.03, 0, -0.03) +
         candle(0.055, 0.026).at(0.05, 0, 0) + candle(0.035, 0.024).at(-0.015, 0, 0.05);
}

Shape votives() {
  return repeat(6,
                [](int i) { return candle(0.24 - 0.033 * i, 0.03).at(0, 0, 0.055 * std::sqrt(i)).turned(137.5 * i); }) +
         extrude_up(kBone, blob(0.16, 10, 0.15, 5), 0.008);
}

Shape brazier() {
  return tube(kIron, {{0, 0, 0.27}, {0, 0.14, 0.2}, {0, 0.42, 0.1}, {0, 0.7, 0.2}}, 0.026, 0.022, 4)
             .around(4)
             .turned(45)
             .grounded() +
         hoop(kGoldShade, 0.13, 0.04, 0.05, 8).up(0.41) +
         lathe(kIron, 8,
               {{0.1, 0.62}, {0.27, 0.74}, {0.3, 0.84, kGoldShade}, {0.32, 0.88}, {0.27, 0.88}, {0.25, 0.83, kSoot}}) +
         fire(0.23).up(0.83);
}

Shape lantern() {
  return taper(kIron, 0.16, 0.03, 0.16, 0.9) + block(kFlameCore, 0.115, 0.16, 0.115).up(0.03) +
         block(kIron, 0.018, 0.16, 0.018).at(0.06, 0.03, 0.06).four_corners() +
         taper(kIron, 0.17, 0.07, 0.17, 0.2).up(0.19) +
         hoop(kIron, 0.035, 0.01, 0.01, 6).pitched(90).at(0, 0.28, -0.005);
}

Shape ceiling_rose() { return lathe(kIron, 6, {{0.03, 0}, {0.07, 0.03}}); }

Shape chandelier() {
  return hoop(kWalnut, 0.55, 0.06, 0.06) + (candle_cup(kIron, 0.13).at(0, 0.06, 0.5)).around(8) +
         rod(kIron, {0, 0.05, 0.5}, {0, 0.52, 0}, 0.009, 4).around(4).turned(22.5) + chain(0.36).up(0.87) +
         ceiling_rose().up(0.86);
}

}  // namespace

Kit lights_kit() {
  return {{"torch", torch()},
          {"sconce", sconce()},
          {"candlestick", lathe(kCopper, 8, {{0.06, 0}, {0.065, 0.015}, {0.018, 0.025}, {0.018, 0.06}}) +
                              candle_cup(kCopper, 0.11).up(0.055)},
          {"candelabra", candelabra()},
          {"candle_stand", candle_stand()},
          {"candle_stubs", candle_stubs()},
          {"votives", votives()},
          {"brazier", brazier()},
          {"lantern", lantern()},
          {"hanging_lantern", lantern().scaled(1.25) + chain(0.32).up(0.69) + ceiling_rose().up(0.68)},
          {"chandelier", chandelier()}};
}

}  // namespace furnish::meshes
