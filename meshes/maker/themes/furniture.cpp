// Tables, seats and shelves that suit many rooms.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape round_table() {
  return lathe(kOakShade, 12, {{0.52, 0.7}, {0.56, 0.72}, {0.56, 0.75}, {0.55, 0.76, kOak}}) +
         lathe(kWalnut, 8, {{0.1, 0.08}, {0.06, 0.2}, {0.1, 0.42}, {0.06, 0.6}, {0.16, 0.7}}) +
         extrude_across(kWalnut, {{0, 0.06}, {0.24, 0}, {0.33, 0}, {0.31, 0.07}, {0, 0.2}}, 0.07).around(4).turned(45);
}

Shape stool() {
  return lathe(kPineShade, 8, {{0.17, 0.4}, {0.2, 0.42}, {0.2, 0.445}, {0.185, 0.46, kPine}}) +
         rod(kWalnut, {0, 0, 0.18}, {0, 0.41, 0.1}, 0.028).around(3).grounded() +
         hoop(kWalnut, 0.15, 0.025, 0.03, 6).up(0.17);
}

Shape bench(double length) {
  const Outline end = symmetric({{0, 0.12}, {0.08, 0}, {0.16, 0}, {0.12, 0.4}});
  return planks(kOak, length, 0.055, 0.34, 2).up(0.4) + box(kWalnut, length - 0.3, 0.07, 0.04).up(0.22) +
         extrude_across(kWalnut, end, 0.06).at(length / 2 - 0.2, 0, 0).left_and_right();
}

Shape chair_frame(Paint wood, double height) {
  return box(wood, 0.05, 0.42, 0.05).at(0.185, 0, 0.185).left_and_right() +
         box(wood, 0.05, height, 0.05).at(0.185, 0, -0.195).left_and_right() +
         block(wood, 0.025, 0.035, 0.36).at(0.185, 0.16, 0).left_and_right();
}

Shape chair() {
  return chair_frame(kWalnut, 0.95) + boards(kOak, 0.44, 0.045, 0.44, 3).up(0.41) +
         box(kOak, 0.34, 0.08, 0.028).at(0, 0.6, -0.195).stacked(3, 0.125);
}

Shape padded_chair(Paint cloth) {
  return chair_frame(kWalnut, 1.1) + box(kWalnut, 0.44, 0.05, 0.44).up(0.38) +
         box(cloth, 0.39, 0.06, 0.38, 0.025).at(0, 0.42, 0.02) +
         extrude(kWalnut, symmetric({{0.17, 0.54}, {0.17, 1.04}, {0, 1.14}}), 0.03).at(0, 0, -0.2) +
         box(cloth, 0.27, 0.42, 0.04).at(0, 0.59, -0.175) + ball(kGold, 0.028).at(0.185, 1.09, -0.195).left_and_right();
}

Shape armchair(Paint cloth) {
  const Paint dark = tone(cloth, 1);
  return legs(kWalnut, 0.58, 0.16, 0.56, 0.07) + box(dark, 0.7, 0.2, 0.68, 0.03).up(0.14) +
         box(cloth, 0.48, 0.12, 0.56, 0.04).at(0, 0.33, 0.07) +
         box(dark, 0.13, 0.34, 0.64, 0.04).at(0.31, 0.3, 0.02).left_and_right() +
         box(dark, 0.68, 0.8, 0.14, 0.05).at(0, 0.3, -0.29) + box(cloth, 0.48, 0.56, 0.1, 0.04).at(0, 0.46, -0.21);
}

Shape sideboard() {
  return legs(kWalnut, 1.36, 0.12, 0.36, 0.08) + box(kWalnut, 1.44, 0.74, 0.44).up(0.1) +
         planks(kOak, 1.52, 0.05, 0.52, 2).up(0.84) +
         panel(kOak, 0.42, 0.44, {0.14, 0.3}).at(0, 0.16, 0.215).across(3, 0.46) +
         panel(kOak, 0.42, 0.16, {0, 0.08}).at(0, 0.64, 0.215).across(3, 0.46);
}

Shape shelves() {
  return legs(kWalnut, 1.44, 1.8, 0.44, 0.06) + planks(kPine, 1.46, 0.04, 0.46, 2).up(0.12).stacked(4, 0.52) +
         rod(kWalnut, {-0.7, 0.2, -0.24}, {0.7, 1.66, -0.24}, 0.014, 4).left_and_right();
}

Shape wall_shelf() {
  return box(kOak, 1, 0.04, 0.28).at(0, 0.18, 0.14) +
         extrude_across(kWalnut, {{0, 0}, {0.04, 0}, {0.22, 0.15}, {0.22, 0.18}, {0, 0.18}}, 0.04).across(2, 0.7);
}

Shape fireplace() {
  return box(kSlate, 1.8, 0.07, 0.76).at(0, 0, 0.08) + block(kSoot, 1.1, 1, 0.04).at(0, 0.07, -0.21) +
         masonry(kStone, 1.04, 0.88, 0.06, 3, 4).at(0, 0.07, -0.27) +
         masonry(kStone, 0.3, 0.88, 0.52, 1, 4).at(0.67, 0.07, -0.04).left_and_right() +
         masonry(kStone, 1.64, 0.24, 0.52, 5, 1).at(0, 0.95, -0.04) + box(kWalnut, 1.8, 0.09, 0.64).at(0, 1.19, 0.02) +
         masonry(kStone, 1.3, 1, 0.28, 3, 4).at(0, 1.28, -0.16) +
         (firelog(0.06, 0.66).turned(80) + firelog(0.055, 0.6).turned(104).at(0, 0, 0.14) +
          fire(0.26).at(0, 0.04, 0.05))
             .up(0.07);
}

}  // namespace

Kit furniture_kit() {
  Kit kit{{"table", table_frame(kOak, 1.6, 0.78, 0.9)},
          {"long_table", long_table()},
          {"round_table", round_table()},
          {"side_table", table_frame(kOak, 0.62, 0.7, 0.62)},
          {"stool", stool()},
          {"bench", bench(1.3)},
          {"long_bench", bench(2.1)},
          {"chair", chair()},
          {"sideboard", sideboard()},
          {"shelves", shelves()},
          {"wall_shelf", wall_shelf()},
          {"fireplace", fireplace()},
          {"toppled_chair", chair().pitched(-90).centred()}};
  add_liveries(kit, "chair", padded_chair);
  add_liveries(kit, "armchair", armchair);
  return kit;
}

}  // namespace furnish::meshes
