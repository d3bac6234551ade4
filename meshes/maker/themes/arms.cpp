// Weapons, armour and the drill yard.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape rack_frame(double width, double height) {
  const Outline end{{-0.22, 0},     {0.22, 0},       {0.22, 0.08}, {0.04, 0.2},
                    {0.04, height}, {-0.04, height}, {-0.04, 0.2}, {-0.22, 0.08}};
  return extrude_across(kWalnut, end, 0.07).across(2, width) + box(kOak, width, 0.06, 0.3).up(0.06) +
         box(kOak, width + 0.14, 0.08, 0.06).up(height - 0.16);
}

Shape axe_head() {
  return extrude(kSteel, {{0, -0.04}, {0.08, -0.04}, {0.16, -0.13}, {0.2, 0}, {0.16, 0.13}, {0.08, 0.04}, {0, 0.04}},
                 0.016);
}

Shape battle_axe() { return cylinder(kOak, 0.02, 1, 5) + axe_head().up(0.84).left_and_right(); }

Shape spear_rack() {
  return rack_frame(1.3, 1.3) + repeat(6, [](int i) {
           const Shape weapon = i % 3 == 1 ? spear(1.95) + axe_head().up(1.55) : spear(1.85 + 0.06 * noise(i, 1));
           return weapon.pitched(-2).at(0.2 * i - 0.5, 0.12, 0.085);
         });
}

Shape sword_rack() {
  return rack_frame(1.3, 1) + sword().rolled(180).at(-0.16, 1.09, 0.045).across(4, 0.24) +
         battle_axe().turned(25).at(0.44, 0.12, 0.055);
}

Shape round_shield(Paint field) {
  return lathe(kIron, 12,
               {{0.3, 0},
                {0.3, 0.025},
                {0.27, 0.026, field},
                {0.17, 0.04, kLinen},
                {0.13, 0.044, field},
                {0.075, 0.05, kSteel},
                {0.04, 0.09}});
}

Shape shield_rack() {
  return rack_frame(1.5, 0.8) + heater_shield(kRed).pitched(-9).at(-0.45, 0.12, 0.12) +
         heater_shield(kBlue).pitched(-9).at(0.45, 0.12, 0.12) + round_shield(kGreen).pitched(80).at(0, 0.41, 0.12) +
         helmet().at(0, 0.72, 0).across(2, 0.9);
}

Shape trophy_of_arms(Paint field) {
  return (sword().up(-0.48).rolled(42).at(0, 0.36, 0.02).left_and_right() + heater_shield(field).at(0, 0, 0.03))
      .grounded();
}

Shape armour_stand() {
  return box(kWalnut, 0.7, 0.1, 0.56, 0.025).at(0, 0, 0.05) + knight(kSteel, kGoldShade).up(0.1) +
         extrude_across(kRed, {{0.03, 0}, {0.04, 0.1}, {-0.08, 0.14}, {-0.2, 0.02}, {-0.2, -0.12}, {-0.1, -0.02}}, 0.04)
             .up(1.83);
}

Shape training_dummy() {
  return box(kWalnut, 0.7, 0.07, 0.1).turned(45).left_and_right() + cylinder(kWalnut, 0.045, 1.4, 6) +
         lathe(kStraw, 8,
               {{0.2, 0.62}, {0.14, 0.74, kLeather}, {0.15, 0.79, kBurlap}, {0.22, 1}, {0.22, 1.28}, {0.07, 1.38}})
             .scaled(1, 1, 0.8) +
         ball(kBurlap, 0.12, 8).up(1.38) + lathe(kIron, 8, {{0.17, 1.53}, {0.12, 1.56}, {0.09, 1.64}, {0, 1.68}}) +
         rod(kOak, {-0.44, 1.22, 0}, {0.44, 1.22, 0}, 0.03) +
         round_shield(kRed).scaled(0.62).pitched(90).at(-0.36, 1.14, 0.03) +
         extrude(kRed, blob(0.07, 8), 0.02).at(0, 1.12, 0.16);
}

Shape arrow() {
  return cylinder(kPine, 0.008, 0.7, 4) +
         extrude(kLinen, symmetric({{0, 0.55}, {0.028, 0.6}, {0.028, 0.7}}), 0.003).around(2);
}

Shape archery_target() {
  const Shape butt = lathe(
      kStraw, 12,
      {{0.44, 0}, {0.44, 0.1}, {0.37, 0.12, kLinen}, {0.28, 0.121, kBlue}, {0.19, 0.122, kRed}, {0.09, 0.123, kGold}});
  const Shape stand = rod(kWalnut, {0.38, 0, 0.2}, {0.05, 1.5, -0.08}, 0.03, 4).left_and_right() +
                      rod(kWalnut, {0, 0, -0.4}, {0, 1.45, -0.08}, 0.03, 4);
  return stand.grounded() + (butt + arrow().scaled(0.5).rolled(8).at(0.1, 0.08, 0.05) +
                             arrow().scaled(0.5).rolled(-6).at(-0.06, 0.08, -0.16))
                                .pitched(79)
                                .at(0, 0.98, 0.04);
}

Shape arrow_barrel() {
  return barrel_body(0.24, 0.58, kSoot) + repeat(9, [](int i) {
           return arrow().pitched(2 + i).at(0, 0.26 + 0.04 * noise(i, 2), 0.03).turned(137.5 * i);
         });
}

Shape bow_rack() {
  const Shape bow = tube(kOak, {{0, 0, 0}, {0.1, 0.2, 0}, {0.15, 0.5, 0}, {0.1, 0.8, 0}, {0, 1, 0}}, 0.016, 0.016, 4) +
                    block(kLinen, 0.006, 1, 0.006) + block(kLeather, 0.04, 0.12, 0.04).at(0.147, 0.44, 0);
  return (box(kWalnut, 1.1, 0.08, 0.035).at(0, 0.25, 0.0175).stacked(2, 0.45) + bow.at(-0.07, 0, 0.055).across(3, 0.32))
      .grounded();
}

}  // namespace

Kit arms_kit() {
  Kit kit{{"spear_rack", spear_rack()},
          {"sword_rack", sword_rack()},
          {"shield_rack", shield_rack()},
          {"armour_stand", armour_stand()},
          {"training_dummy", training_dummy()},
          {"archery_target", archery_target()},
          {"arrow_barrel", arrow_barrel()},
          {"bow_rack", bow_rack()},
          {"helmet", helmet()},
          {"sword", sword().pitched(90).turned(90).centred()},
          {"axe", battle_axe().scaled(0.8).pitched(90).turned(90).centred()},
          {"dagger", sword().scaled(0.55, 0.36, 0.7).pitched(90).turned(90).centred()},
          {"buckler", round_shield(kRed).scaled(0.7)}};
  add_liveries(kit, "arms", trophy_of_arms);
  return kit;
}

}  // namespace furnish::meshes
