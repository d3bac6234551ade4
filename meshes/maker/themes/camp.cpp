// What adventurers leave at the way in.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape campfire() {
  return extrude_up(kSoot, blob(0.42, 9), 0.01) +
         repeat(9, [](int i) { return rock(tone(kStone, i), 0.27, 0.15, 0.2, i).at(0, 0, 0.44).turned(40 * i); }) +
         firelog(0.05, 0.42).pitched(28).at(0, 0.1, 0.15).around(5) + fire(0.27).up(0.04);
}

Shape bedroll(Paint blanket) {
  return box(kBurlap, 0.7, 0.05, 1.8, 0.02) + box(blanket, 0.66, 0.09, 1.25, 0.03).at(0, 0.02, 0.25) +
         rod(kLinen, {-0.28, 0.085, -0.68}, {0.28, 0.085, -0.68}, 0.06, 8).scaled(1, 1, 1.1);
}

Shape backpack() {
  return box(kLeather, 0.38, 0.44, 0.26, 0.06) + box(kWalnut, 0.36, 0.16, 0.29, 0.04).at(0, 0.3, 0.005) +
         box(kOak, 0.24, 0.16, 0.08, 0.025).at(0, 0.06, 0.14) +
         rod(kGreenShade, {-0.26, 0.53, 0}, {0.26, 0.53, 0}, 0.085, 8) +
         block(kGold, 0.04, 0.06, 0.012).at(0, 0.28, 0.15).across(2, 0.18);
}

Shape signpost() {
  const Shape pointer = extrude(kPine, {{-0.12, 0}, {0.38, 0}, {0.48, 0.08}, {0.38, 0.16}, {-0.12, 0.16}}, 0.03) +
                        block(kWalnutShade, 0.3, 0.025, 0.034).at(0.16, 0.068, 0);
  return lumps(kStone, 0.2, 0.22, 6, 2) + box(kWalnut, 0.09, 1.75, 0.09) + pointer.rolled(5).at(0, 1.48, 0.06) +
         pointer.rolled(-4).turned(170).at(0, 1.24, 0.06) + skull().up(1.75);
}

Shape tent() {
  const Shape side = extrude(kLinen, {{0, 1.25}, {0.85, 0}, {0.88, 0.02}, {0, 1.3}}, 1.9) +
                     extrude(kRedShade, {{0.72, 0.2}, {0.855, 0}, {0.89, 0.025}, {0.75, 0.23}}, 1.91) +
                     extrude(kBurlap, {{0.02, 1.22}, {0.55, 0}, {0.85, 0}}, 0.02).at(0, 0, 0.93);
  return side.left_and_right() + extrude(kBurlap, {{-0.85, 0}, {0.85, 0}, {0, 1.25}}, 0.02).at(0, 0, -0.93) +
         cylinder(kWalnut, 0.025, 1.42, 5).at(0, 0, 0.96).front_and_back() + bedroll(kBlueShade).at(0.1, 0, 0.02);
}

Shape notice_board() {
  return boards(kWalnut, 1, 0.7, 0.035, 5).at(0, 0, 0.0175) + repeat(4, [](int i) {
           return (block(i == 2 ? kBurlap : kLinen, 0.18, 0.26, 0.004) + block(kRed, 0.025, 0.025, 0.012).up(0.22))
               .rolled(9 * noise(i, 3))
               .at(0.22 * i - 0.33, 0.1 + 0.24 * (i % 2), 0.038);
         });
}

}  // namespace

Kit camp_kit() {
  Kit kit{{"campfire", campfire()}, {"backpack", backpack()},         {"signpost", signpost()},
          {"tent", tent()},         {"notice_board", notice_board()}, {"log_seat", firelog(0.19, 1).turned(90)}};
  add_liveries(kit, "bedroll", bedroll);
  return kit;
}

}  // namespace furnish::meshes
