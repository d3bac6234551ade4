// Where food is cooked and kept.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape stew_pot(Paint metal, Paint content) {
  return lathe(
      metal, 10,
      {{0.13, 0}, {0.22, 0.09}, {0.23, 0.2}, {0.19, 0.29}, {0.215, 0.32}, {0.18, 0.32}, {0.175, 0.27, content}});
}

Shape hearth() {
  return masonry(kStone, 2, 0.2, 0.9, 5, 1) + block(kSoot, 1.5, 1.2, 0.04).at(0, 0.2, -0.36) +
         masonry(kBrick, 1.36, 1.1, 0.06, 3, 5).at(0, 0.2, -0.42) +
         masonry(kBrick, 0.28, 1.1, 0.76, 1, 5).at(0.82, 0.2, -0.07).left_and_right() +
         box(kWalnut, 2.04, 0.16, 0.86).at(0, 1.3, -0.02) +
         extrude(kMarbleShade, symmetric({{0.92, 1.46}, {0.5, 2.05}, {0.5, 2.3}}), 0.56).at(0, 0, -0.17) +
         (firelog(0.06, 0.8).turned(75) + firelog(0.06, 0.8).turned(110) + fire(0.22).across(2, 0.36).up(0.04))
             .at(0, 0.2, 0.1) +
         stew_pot(kIron, kCarrot).at(0, 0.6, 0.16) + chain(0.24).at(0, 1.3, 0.16) +
         tube(kIron, {{-0.2, 0.9, 0.16}, {-0.12, 1.04, 0.16}, {0, 1.08, 0.16}, {0.12, 1.04, 0.16}, {0.2, 0.9, 0.16}},
              0.01, 0.01, 4);
}

Shape oven() {
  return masonry(kStone, 1.2, 0.72, 1.06, 3, 3) + box(kSlate, 1.26, 0.06, 1.12).up(0.72) +
         lathe(kClay, 10,
               {{0.54, 0},
                {0.52, 0.25},
                {0.4, 0.5},
                {0.16, 0.66},
                {0.13, 1.05},
                {0.16, 1.07},
                {0.16, 1.13},
                {0.1, 1.13, kSoot}})
             .at(0, 0.78, -0.03) +
         extrude(kBrickShade, arch(0.62, 0.48), 0.26).at(0, 0.78, 0.39) +
         extrude(kSoot, arch(0.44, 0.38), 0.01).at(0, 0.78, 0.52) +
         extrude(kFlame, arch(0.32, 0.2), 0.01).at(0, 0.78, 0.526) +
         extrude(kSoot, arch(0.56, 0.5), 0.01).at(0, 0.05, 0.53) +
         firelog(0.07, 0.06).at(0, 0.06, 0.53).across(3, 0.15);
}

Shape counter() { return table_frame(kPine, 1.7, 0.88, 0.66) + planks(kOak, 1.5, 0.03, 0.46, 2).up(0.15); }

Shape dresser() {
  const Shape dish = lathe(kBlue, 10, {{0.12, 0}, {0.12, 0.012}, {0.095, 0.013, kLinen}}).pitched(78).grounded();
  return box(kWalnut, 1.3, 0.8, 0.5) + box(kOak, 1.38, 0.05, 0.56).at(0, 0.8, 0.02) +
         panel(kOak, 0.56, 0.62, {-0.21, 0.4}).at(0.3, 0.1, 0.245).left_and_right() +
         shelf_case(kOak, 1.34, 0.78, 0.26, {0.04, 0.4}).at(0, 1.2, -0.13) +
         boards(kOak, 1.28, 0.36, 0.04, 6).at(0, 0.85, -0.24) + dish.at(0, 1.6, -0.17).across(4, 0.28) +
         lathe(kClay, 6, {{0.05, 0}, {0.075, 0.1}, {0.05, 0.17, kLinen}, {0.055, 0.2}})
             .at(0, 1.24, -0.11)
             .across(5, 0.22);
}

Shape cleaver() { return block(kSteel, 0.18, 0.09, 0.008) + block(kWalnut, 0.13, 0.028, 0.022).at(0.15, 0.06, 0); }

Shape ham() {
  return lathe(kMeat, 6, {{0.05, 0}, {0.11, 0.07}, {0.1, 0.18}, {0.03, 0.32, kBone}, {0.018, 0.38}, {0.032, 0.41}});
}

Shape butcher_block() {
  return legs(kWalnut, 0.48, 0.56, 0.44, 0.1) + boards(kPine, 0.68, 0.28, 0.62, 4).up(0.55) +
         cleaver().rolled(14).turned(30).at(0.1, 0.82, 0.14) +
         ham().rolled(84).centred().turned(20).at(-0.04, 0.825, -0.1);
}

Shape pan_rack() {
  return box(kWalnut, 1.2, 0.09, 0.04).at(0, 0.52, 0.02) + repeat(4, [](int i) {
           const double radius = 0.11 + 0.025 * noise(i, 4);
           const Paint metal = i == 2 ? kIron : kCopper;
           return (lathe(metal, 8, {{radius, 0}, {radius * 0.85, 0.05}}).pitched(90).up(0.32 - radius) +
                   block(kIron, 0.025, 0.27, 0.015).at(0, 0.3, 0.01))
               .at(0.29 * i - 0.435, 0, 0.04);
         });
}

Shape herb_bunch(Paint paint) {
  return lathe(paint, 5, {{0.02, -0.38}, {0.085, -0.3}, {0.015, -0.1, kBurlap}, {0.006, 0}});
}

Shape herb_rail() {
  return (box(kWalnut, 1, 0.06, 0.1).at(0, 0, 0.05) + repeat(5,
                                                             [](int i) {
                                                               return herb_bunch(i == 1   ? kPurple
                                                                                 : i == 3 ? kStraw
                                                                                          : kLeaf)
                                                                   .scaled(1 + 0.15 * noise(i, 1))
                                                                   .at(0.19 * i - 0.38, 0, 0.085);
                                                             }))
      .grounded();
}

Shape game_rack() {
  const Shape sausages = ball(kRedShade, 0.03, 5).scaled(1, 2, 1).stacked(4, 0.115).up(-0.46);
  return (rod(kWalnut, {-0.6, 0, 0}, {0.6, 0, 0}, 0.03) + chain(0.4).up(0.42).across(2, 1) +
          ham().up(-0.42).across(2, 0.72) + sausages.across(2, 0.2) + herb_bunch(kLeaf).across(2, 1.12))
      .grounded();
}

Shape firewood() {
  return repeat(
      4, [](int row) { return firelog(0.085, 0.5 + 0.04 * noise(row, 1)).across(5 - row, 0.172).up(row * 0.14); });
}

Shape basket(Paint produce, double size) {
  return lathe(kStrawShade, 10,
               {{0.19, 0},
                {0.235, 0.1, kStraw},
                {0.255, 0.2, kStrawShade},
                {0.26, 0.28, kOak},
                {0.28, 0.3},
                {0.26, 0.33},
                {0.23, 0.27, kEarth}}) +
         ball(produce, size).at(0, 0.26, 0.23 - size).around(static_cast<int>(0.44 / size)) +
         ball(produce, size).at(0, 0.31, 0.05).around(2);
}

}  // namespace

Kit kitchen_kit() {
  return {{"hearth", hearth()},
          {"oven", oven()},
          {"counter", counter()},
          {"dresser", dresser()},
          {"butcher_block", butcher_block()},
          {"pan_rack", pan_rack().grounded()},
          {"herb_rail", herb_rail()},
          {"game_rack", game_rack()},
          {"firewood", firewood()},
          {"basket_apples", basket(kRed, 0.055)},
          {"basket_cabbages", basket(kSprout, 0.085)},
          {"basket_onions", basket(kCrust, 0.06)},
          {"pot", stew_pot(kCopper, kCrust).scaled(0.65)},
          {"water_tub", tub(0.38, 0.45, kWater)}};
}

}  // namespace furnish::meshes
