// Beds, and what stands near them.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

/// A mattress, a blanket with its sheet turned down, and pillows at the back.
Shape bedding(Paint blanket, double width, int pillows) {
  return box(kLinen, width - 0.04, 0.14, 1.88, 0.04) + box(blanket, width, 0.17, 1.3, 0.04).at(0, -0.005, 0.3) +
         box(kLinen, width + 0.01, 0.17, 0.16, 0.04).at(0, 0.005, -0.33) +
         box(tone(blanket, 1), width + 0.008, 0.17, 0.16, 0.04).at(0, 0, 0.62) +
         box(kLinen, width / pillows - 0.2, 0.11, 0.34, 0.04).at(0, 0.12, -0.7).across(pillows, width / pillows - 0.08);
}

Shape bedpost(double height) { return box(kWalnut, 0.09, height, 0.09) + ball(kOak, 0.05).up(height - 0.005); }

Shape bed_frame(double width) {
  const double half = width / 2;
  return box(kWalnut, width, 0.16, 1.94).up(0.18) + boards(kOak, width, 0.36, 0.04, 5).at(0, 0.24, 0.98) +
         extrude(kOak, symmetric({{half, 0.3}, {half, 0.85}, {half / 2, 1}, {0, 1.06}}), 0.05).at(0, 0, -0.98);
}

Shape bed(Paint blanket) {
  return bed_frame(1.1) + bedding(blanket, 1.06, 1).up(0.33) +
         (bedpost(0.95).at(0.55, 0, -0.98) + bedpost(0.62).at(0.55, 0, 0.98)).left_and_right();
}

Shape four_poster(Paint cloth) {
  const Shape valance = block(cloth, 1.6, 0.17, 0.025).up(1.86) + block(kGold, 1.6, 0.025, 0.03).up(1.835);
  const Shape curtain = lathe(cloth, 6, {{0.11, 0.4}, {0.06, 0.95, kGold}, {0.06, 1.01, cloth}, {0.16, 1.86}});
  return bed_frame(1.6) + bedding(cloth, 1.56, 2).up(0.33) + bedpost(2.05).at(0.8, 0, 0.98).four_corners() +
         valance.at(0, 0, 1).front_and_back() + valance.scaled(1.2, 1, 1).turned(90).at(0.82, 0, 0).left_and_right() +
         block(tone(cloth, 1), 1.5, 1.5, 0.015).at(0, 0.4, -1.015) +
         curtain.scaled(0.5, 1, 1).at(0.77, 0, -0.8).left_and_right();
}

Shape cot(Paint blanket) {
  return legs(kWalnut, 0.82, 0.44, 1.92, 0.07) + box(kOak, 0.86, 0.1, 1.94).up(0.2) +
         bedding(blanket, 0.8, 1).up(0.29) + box(kOak, 0.86, 0.26, 0.04).at(0, 0.36, -0.96);
}

Shape bunk(Paint blanket) {
  const Shape berth = box(kOak, 0.86, 0.12, 1.94) + bedding(blanket, 0.8, 1).up(0.1) +
                      box(kOak, 0.8, 0.1, 0.035).at(0, 0.3, 0.96).front_and_back();
  return legs(kWalnut, 0.84, 1.72, 1.92, 0.08) + berth.up(0.2).stacked(2, 1) +
         block(kPine, 0.8, 0.04, 0.04).at(0, 0.76, 0.97).stacked(2, 0.24);
}

Shape nightstand() {
  return legs(kWalnut, 0.36, 0.3, 0.32, 0.05) + box(kWalnut, 0.42, 0.28, 0.38).up(0.28) +
         box(kOak, 0.48, 0.04, 0.44).up(0.56) + panel(kOak, 0.34, 0.2, {0, 0.1}).at(0, 0.32, 0.18);
}

Shape wardrobe() {
  return box(kWalnut, 1.24, 0.12, 0.6) + box(kWalnut, 1.16, 1.76, 0.54).up(0.12) +
         box(kOak, 1.28, 0.09, 0.64, 0.03).up(1.88) +
         (panel(kOak, 0.52, 1.32, {-0.2, 0.6}).at(0.275, 0.5, 0.265) +
          panel(kOak, 0.52, 0.28, {0, 0.14}).at(0.275, 0.17, 0.265))
             .left_and_right();
}

Shape drawers() {
  return legs(kWalnut, 0.86, 0.1, 0.38, 0.08) + box(kWalnut, 0.96, 0.8, 0.46).up(0.08) +
         box(kOak, 1.04, 0.05, 0.54).up(0.88) + panel(kOak, 0.84, 0.22, {0, 0.11}).at(0, 0.13, 0.225).stacked(3, 0.245);
}

Shape footlocker() {
  return planks(kOak, 0.76, 0.3, 0.4, 1) + planks(kPine, 0.8, 0.08, 0.44, 3).up(0.3) +
         block(kIron, 0.05, 0.383, 0.45).across(2, 0.62) + block(kIron, 0.07, 0.11, 0.02).at(0, 0.23, 0.222);
}

Shape washstand() {
  return table_frame(kOak, 0.7, 0.8, 0.46) + block(kOak, 0.5, 0.03, 0.28).up(0.2) +
         lathe(kLinen, 10, {{0.1, 0}, {0.19, 0.1}, {0.17, 0.1}, {0.15, 0.07, kWater}}).at(0, 0.8, 0.02) +
         extrude(kWalnut, arch(0.5, 0.8), 0.03).at(0, 0.8, -0.21) +
         extrude(kSteel, arch(0.4, 0.6), 0.01).at(0, 0.95, -0.192) + box(kLinen, 0.3, 0.08, 0.22, 0.025).up(0.23);
}

Shape bathtub() {
  return tub(0.42, 0.58, kWater).scaled(1.75, 1, 1) + box(kLinen, 0.3, 0.26, 0.08, 0.02).at(0.1, 0.335, 0.385);
}

Shape folding_screen() {
  const Shape leaf = box(kWalnut, 0.04, 1.65, 0.04).across(2, 0.46) +
                     extrude(kWalnut, arch(0.46, 1.62), 0.02).up(0.12) +
                     extrude(kLinen, arch(0.36, 1.1), 0.028).up(0.58) + block(kOak, 0.36, 0.34, 0.028).up(0.18);
  return leaf + leaf.at(0.24, 0, 0).turned(-32).at(0.24, 0, 0).left_and_right();
}

}  // namespace

Kit bedroom_kit() {
  Kit kit{{"nightstand", nightstand()},        {"wardrobe", wardrobe()},   {"drawers", drawers()},
          {"footlocker", footlocker()},        {"washstand", washstand()}, {"bathtub", bathtub()},
          {"folding_screen", folding_screen()}};
  add_liveries(kit, "bed", bed);
  add_liveries(kit, "four_poster", four_poster);
  add_liveries(kit, "cot", cot);
  add_liveries(kit, "bunk", bunk);
  return kit;
}

}  // namespace furnish::meshes
