// What stands on a table: vessels and food.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape tray() {
  return block(kWalnut, 0.5, 0.015, 0.34) + block(kWalnutShade, 0.52, 0.035, 0.015).at(0, 0, 0.175).front_and_back() +
         block(kWalnutShade, 0.015, 0.05, 0.335).at(0.2525, 0, 0).left_and_right();
}

Shape goblet(Paint metal) {
  return lathe(
      metal, 8,
      {{0.045, 0}, {0.012, 0.02}, {0.012, 0.075}, {0.045, 0.105}, {0.052, 0.17}, {0.044, 0.17}, {0.042, 0.15, kWine}});
}

Shape handle(Paint paint, double height) {
  return tube(paint, {{0, 0, 0}, {0.04, height * 0.15, 0}, {0.045, height * 0.85, 0}, {0, height, 0}}, 0.011, 0.011, 4);
}

Shape mug() {
  return lathe(kIron, 8,
               {{0.056, 0},
                {0.055, 0.02, kOak},
                {0.051, 0.1, kIron},
                {0.05, 0.12, kLinen},
                {0.05, 0.13},
                {0.03, 0.145}}) +
         handle(kIron, 0.08).at(0.045, 0.025, 0);
}

Shape jug() {
  return lathe(kClay, 8,
               {{0.05, 0},
                {0.085, 0.08, kLinen},
                {0.085, 0.11, kClay},
                {0.04, 0.2},
                {0.055, 0.25},
                {0.04, 0.25},
                {0.03, 0.22, kSoot}}) +
         handle(kClay, 0.11).rolled(15).at(0.07, 0.11, 0);
}

Shape plate() { return lathe(kSteel, 10, {{0.1, 0}, {0.145, 0.022}, {0.135, 0.022}, {0.11, 0.01}}); }

Shape bowl(Paint paint, Paint content, double radius) {
  return lathe(paint, 8, {{0.5, 0}, {0.9, 0.35}, {1, 0.65}, {0.88, 0.65}, {0.84, 0.5, content}}).scaled(radius);
}

Shape loaf() {
  return lathe(kCrust, 8, {{0.06, 0}, {0.07, 0.03}, {0.055, 0.07}, {0.025, 0.085}}).scaled(2, 1, 1) +
         block(kLinen, 0.012, 0.02, 0.06).turned(20).up(0.067).across(3, 0.045);
}

Shape cheese() {
  Outline wheel = blob(0.12, 10);
  wheel[0] = {0, 0};
  return extrude_up(kCheese, wheel, 0.08);
}

Shape drumstick() {
  return lathe(kMeat, 6, {{0.015, 0}, {0.035, 0.025}, {0.03, 0.07}, {0.009, 0.1, kBone}, {0.009, 0.13}, {0.016, 0.145}})
      .rolled(90)
      .centred();
}

Shape roast() {
  return plate().scaled(1.7, 1, 1.2) +
         lathe(kCrust, 8, {{0.07, 0}, {0.1, 0.05}, {0.08, 0.11}, {0.03, 0.135}}).scaled(1.35, 1, 0.95).up(0.01) +
         drumstick().rolled(-35).at(-0.1, 0.06, 0.085).front_and_back() +
         ball(kLeaf, 0.025, 5).at(0.15, 0.012, 0.05).four_corners();
}

Shape fish() {
  return extrude_up(kSteel,
                    {{-0.14, 0},
                     {-0.08, 0.04},
                     {0.02, 0.035},
                     {0.09, 0.01},
                     {0.14, 0.045},
                     {0.14, -0.045},
                     {0.09, -0.01},
                     {0.02, -0.035},
                     {-0.08, -0.04}},
                    0.025);
}

Shape chopping_board() {
  const Shape carrot =
      lathe(kCarrot, 5, {{0, 0}, {0.022, 0.15}, {0.008, 0.16, kLeaf}, {0.025, 0.22}}).rolled(90).centred();
  return box(kOak, 0.4, 0.025, 0.26, 0.006) +
         (carrot.turned(12).at(-0.02, 0, -0.07) + carrot.turned(-8).at(0.02, 0, -0.005) +
          block(kSteel, 0.16, 0.005, 0.035).at(-0.05, 0, 0.08) + block(kWalnut, 0.1, 0.016, 0.022).at(0.08, 0, 0.08))
             .up(0.024);
}

Shape jar() {
  return lathe(kTeal, 8, {{0.06, 0}, {0.09, 0.06}, {0.09, 0.16}, {0.06, 0.2, kLinen}, {0.075, 0.205}, {0.06, 0.24}});
}

Shape cards_and_dice() {
  return repeat(4,
                [](int i) {
                  return block(i == 3 ? kRed : kLinen, 0.06, 0.002, 0.09).at(0, 0.002 * i, 0.04).turned(24 * i - 40);
                }) +
         box(kBone, 0.03, 0.03, 0.03, 0.004).turned(20).at(0.11, 0, 0).front_and_back().at(0, 0, -0.03) +
         cylinder(kGold, 0.02, 0.025, 6).at(-0.09, 0, -0.03);
}

}  // namespace

Kit tableware_kit() {
  return {{"tray", tray()},
          {"goblet_gold", goblet(kGold)},
          {"goblet_pewter", goblet(kSteel)},
          {"mug", mug()},
          {"jug", jug()},
          {"bottle_green", bottle(kGreenShade)},
          {"bottle_red", bottle(kWine)},
          {"plate", plate()},
          {"stew", bowl(kOak, kCarrot, 0.1) + rod(kPine, {0, 0.05, 0}, {0.1, 0.1, 0.04}, 0.008, 4)},
          {"fruit_bowl",
           bowl(kPine, kEarth, 0.15) + ball(kRed, 0.042).at(0, 0.07, 0.07).around(4) + ball(kSprout, 0.042).up(0.115)},
          {"loaf", loaf()},
          {"cheese", cheese()},
          {"drumstick", drumstick()},
          {"roast", roast()},
          {"fish", box(kOak, 0.36, 0.02, 0.22, 0.006) + fish().at(0, 0.02, 0.05).around(2)},
          {"chopping_board", chopping_board()},
          {"jar", jar()},
          {"cards_and_dice", cards_and_dice()}};
}

}  // namespace furnish::meshes
