// The dead who were honoured, robbed or left where they fell.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape pried_lid() {
  const Shape head =
      extrude_up(kMarbleShade,
                 {{-0.46, -0.95}, {0.46, -0.95}, {0.46, -0.1}, {0.18, 0.06}, {-0.05, -0.12}, {-0.46, 0.12}}, 0.12) +
      block(kMarble, 0.1, 0.03, 0.68).at(0, 0.12, -0.5) + block(kMarble, 0.5, 0.028, 0.1).at(0, 0.12, -0.6);
  const Shape foot =
      extrude_up(kMarbleShade,
                 {{-0.46, 0.12}, {-0.05, -0.12}, {0.18, 0.06}, {0.46, -0.1}, {0.46, 0.66}, {0.24, 0.92}, {-0.46, 0.92}},
                 0.12) +
      block(kMarble, 0.1, 0.03, 0.62).at(0, 0.12, 0.4);
  return head + foot.pitched(-3).turned(5).grounded().at(0, 0, 0.12) +
         rock(kMarbleShade, 0.2, 0.1, 0.16, 1).at(0.46, 0, 0.98);
}

Shape looted_tomb() {
  const Shape niche = extrude(kSlate, arch(0.26, 0.36), 0.02).up(0.2);
  return box(kStoneShade, 1, 0.14, 2.1, 0.03) + box(kStone, 0.1, 0.52, 1.96).up(0.14).across(2, 0.76) +
         box(kStone, 0.7, 0.52, 0.1).at(0, 0.14, 0.93).front_and_back() + block(kSoot, 0.68, 0.22, 1.78).up(0.14) +
         niche.across(5, 0.37).turned(90).at(0.425, 0, 0).left_and_right() +
         niche.across(2, 0.37).at(0, 0, 0.975).front_and_back() +
         (skull().turned(25).at(0, 0, -0.6) + bone(0.36).turned(70).at(-0.08, 0, -0.1) +
          bone(0.3).turned(-55).at(0.02, 0, 0.35))
             .up(0.36);
}

Shape fallen_knight() {
  const Shape greave = tube(kSteel, {{0, 0.06, 0}, {0, 0.05, 0.32}}, 0.062, 0.045, 6) +
                       taper(kSteel, 0.11, 0.17, 0.09, 0.5).at(0, 0, 0.35);
  return extrude_up(kRedShade,
                    {{-0.2, -0.52}, {0.2, -0.52}, {0.3, 0.25}, {0.14, 0.12}, {0.02, 0.32}, {-0.12, 0.14}, {-0.3, 0.28}},
                    0.008) +
         ribcage().at(0, 0, -0.3) + box(kSteel, 0.34, 0.17, 0.2, 0.06).at(0, 0, -0.44) +
         ball(kSteel, 0.085).at(0.21, 0, -0.48).left_and_right() +
         skull().pitched(-60).turned(20).grounded().at(0, 0, -0.6) +
         helmet().scaled(0.9).turned(-20).at(-0.3, 0, -0.74) +
         bone(0.36).turned(100).at(0.11, 0, 0.27).left_and_right() + greave.turned(8).at(0.13, 0, 0.47) +
         greave.turned(-14).at(-0.14, 0, 0.47) + bone(0.26).turned(-65).at(0.29, 0, -0.29) +
         bone(0.26).turned(70).at(-0.27, 0, -0.27) + bone(0.22).turned(95).at(-0.31, 0, -0.02) +
         sword().pitched(90).turned(3).grounded().at(0.37, 0, -0.18);
}

Shape great_tomb() {
  const Shape niche = extrude(kSlate, arch(0.28, 0.46), 0.03).up(0.46);
  const Shape post = box(kMarble, 0.18, 0.98, 0.18).up(0.32) + lathe(kGold, 4, {{0.1, 1.3}, {0, 1.5}});
  return box(kSlate, 1.8, 0.16, 2.9, 0.02) + box(kStoneShade, 1.5, 0.16, 2.6, 0.02).up(0.16) +
         block(kStone, 1.1, 0.68, 2.2).up(0.32) + niche.across(4, 0.46).turned(90).at(0.55, 0, 0).left_and_right() +
         heater_shield(kRed).scaled(0.85).at(0, 0.38, 1.1) + block(kGoldShade, 1.16, 0.05, 2.26).up(0.97) +
         box(kSlate, 1.2, 0.12, 2.3, 0.03).up(1.02) + post.at(0.56, 0, 1.11).four_corners() +
         knight(kMarble, kGold).scaled(1.1, 1.08, 0.9).pitched(-90).at(0, 1.24, 0.94) +
         block(kRedShade, 0.56, 0.07, 0.34).at(0, 1.14, -0.82) +
         extrude(kMarbleShade, symmetric({{0.47, 1.14}, {0.47, 1.34}, {0, 1.6}}), 0.1).at(0, 0, -1.08);
}

/// The great tomb on two steps, in a ring of columns.
Shape mausoleum() {
  const Shape column = lathe(kMarble, 8, {{0.24, 0}, {0.24, 0.12}, {0.15, 0.2}, {0.13, 2, kGold}, {0.22, 2.14}});
  const Shape bowl = lathe(kGold, 8, {{0.06, 0}, {0.2, 0.12}, {0.17, 0.12}, {0.15, 0.1, kEmber}}) + flame(0.26).up(0.1);
  return lathe(kSlateShade, 12,
               {{2.5, 0}, {2.5, 0.13, kMarbleShade}, {2.25, 0.13}, {2.25, 0.26, kMarble}, {2.05, 0.26, kRedShade}}) +
         (column + bowl.up(2.14)).at(0, 0.26, 1.92).around(6).turned(30) + great_tomb().up(0.26);
}

Shape grave() {
  return lathe(kEarth, 10, {{0.46, 0}, {0.37, 0.14}, {0.2, 0.24}}).scaled(0.95, 1, 1.85).at(0, 0, 0.12) +
         (extrude(kStone, arch(0.52, 0.84), 0.12) + block(kSlate, 0.05, 0.36, 0.13).up(0.34) +
          block(kSlate, 0.22, 0.05, 0.132).up(0.55))
             .rolled(3)
             .at(0, 0.03, -0.82) +
         box(kStoneShade, 0.66, 0.1, 0.24).at(0, 0, -0.82) + rock(kMoss, 0.26, 0.08, 0.3, 2).at(0.25, 0, -0.55) +
         strewn(6, 0.4, 0.42, 1, [](int i) { return rock(tone(kStone, i), 0.13, 0.1, 0.1, i); })
             .scaled(0.95, 1, 1.8)
             .at(0, 0, 0.12);
}

}  // namespace

Kit graves_kit() {
  return centred({{"pried_lid", pried_lid()},
                  {"looted_tomb", looted_tomb()},
                  {"fallen_knight", fallen_knight()},
                  {"great_tomb", great_tomb()},
                  {"mausoleum", mausoleum()},
                  {"grave", grave()}});
}

}  // namespace furnish::meshes
