// Fire, meat and wine for a great hall.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape fire_pit() {
  return masonry(kStone, 3, 0.26, 0.24, 5, 1).turned(90).across(2, 1.36) +
         masonry(kStone, 1.12, 0.26, 0.24, 2, 1).at(0, 0, 1.38).front_and_back() + block(kAshShade, 1.14, 0.12, 2.54) +
         splat(kEmber, 0.42, 0.13, 2).scaled(0.9, 1, 2.8) +
         repeat(6,
                [](int i) {
                  return firelog(0.08, 0.9).turned(i % 2 == 0 ? 55 : -60).at(0, 0.12 + 0.04 * (i % 2), 0.36 * i - 0.9);
                }) +
         repeat(13, [](int i) {
           return flame(0.38 + 0.08 * noise(i, 1)).scaled(1.3, 1, 1.3).at(0.2 * (i % 3 - 1), 0.15, 0.165 * i - 1);
         });
}

/// Lies along X, on a spit through the origin.
Shape boar() {
  const Shape body = lathe(kMeat, 8,
                           {{0.08, -0.5},
                            {0.2, -0.38, kLeather},
                            {0.24, 0},
                            {0.22, 0.22, kMeat},
                            {0.16, 0.34},
                            {0.075, 0.54},
                            {0.08, 0.6, kWalnut}});
  const Shape leg = tube(kMeat, {{0, -0.05, 0.13}, {0.05, -0.24, 0.15}, {0.17, -0.3, 0.1}}, 0.085, 0.03);
  return body.rolled(-90) +
         (leg.across(2, 0.48).at(-0.08, 0, 0) + taper(kWalnut, 0.09, 0.14, 0.04, 0).pitched(25).at(0.31, 0.13, 0.08) +
          tube(kBone, {{0.5, -0.03, 0.06}, {0.54, 0.02, 0.12}, {0.52, 0.11, 0.13}}, 0.02, 0.004, 4) +
          ball(kSoot, 0.018, 4).at(0.41, 0.06, 0.095))
             .front_and_back();
}

Shape roasting_spit() {
  const Shape stand = rod(kSoot, {0.8, 0, 0.36}, {0.8, 0.96, -0.06}, 0.028, 4).grounded().four_corners();
  return stand + rod(kSteel, {-0.9, 0.83, 0}, {0.92, 0.83, 0}, 0.02, 4) +
         block(kSoot, 0.03, 0.22, 0.03).at(0.91, 0.63, 0) + rod(kOak, {0.9, 0.65, 0}, {1, 0.65, 0}, 0.024) +
         boar().up(0.83) +
         (cylinder(kAshShade, 0.38, 0.03) +
          repeat(10, [](int i) { return rock(tone(kStone, i), 0.22, 0.14, 0.14, i).at(0, 0, 0.38).turned(36 * i); }))
             .scaled(1.6, 1, 1) +
         lumps(kEmber, 0.22, 0.18, 7, 2).scaled(1.9, 1, 1).up(0.03) + flame(0.26).up(0.06).across(3, 0.3);
}

Shape vat() {
  Shape body = lathe(kOak, 14, {{0.74, 0}, {0.8, 1.3, kPine}, {0.73, 1.3, kOakShade}, {0.72, 1.16, kWine}});
  for (std::size_t i = 1; i <= 14; ++i) body.faces[i].paint = tone(kOak, static_cast<int>(i));
  const Shape hoops =
      repeat(3, [](int i) { return hoop(kIron, 0.765 + 0.021 * i, 0.03, 0.08, 14).up(0.14 + 0.46 * i); });
  const Shape steps =
      rod(kWalnut, {0.22, 0, 1.14}, {0.22, 1.35, 0.82}, 0.04, 4).grounded().left_and_right() +
      repeat(4, [](int i) { return block(kPine, 0.44, 0.04, 0.15).at(0, 0.26 + 0.27 * i, 1.08 - 0.064 * i); });
  return body + hoops + steps.turned(45) + rod(kPine, {0, 1.1, 0}, {-0.55, 1.58, -0.4}, 0.028) +
         strewn(7, 0.1, 0.6, 1, [](int i) { return rock(kPurple, 0.17, 0.06, 0.13, i); }).up(1.16) +
         (rod(kCopper, {0, 0.4, 0.72}, {0, 0.4, 0.9}, 0.035) + cylinder(kCopper, 0.025, 0.2, 5).at(0, 0.3, 0.87))
             .turned(-30);
}

/// Two steps up, with a cloth of state at the back.
Shape dais(Paint cloth) {
  const Paint dark = tone(cloth, 1);
  const Shape hanging = block(kWalnut, 1.7, 2.5, 0.08) + block(kGoldShade, 1.5, 2.3, 0.02).at(0, 0.1, 0.045) +
                        block(cloth, 1.38, 2.2, 0.02).at(0, 0.15, 0.052) +
                        heater_shield(kGold).scaled(0.9).at(0, 1.45, 0.06) + box(dark, 1.8, 0.2, 0.4).at(0, 2.4, 0.16);
  const Shape wing = block(kWalnut, 2.3, 1.7, 0.06) + block(dark, 0.62, 1.3, 0.02).across(3, 0.73).at(0, 0.25, 0.032) +
                     box(kGoldShade, 2.3, 0.06, 0.08).up(1.7);
  return box(kMarbleShade, 7, 0.14, 3, 0.02) + box(kMarble, 6.5, 0.14, 2.7, 0.02).at(0, 0.14, -0.15) +
         block(dark, 6.2, 0.01, 2.3).at(0, 0.28, -0.15) + (hanging + wing.across(2, 4)).at(0, 0.28, -1.45);
}

Shape feast_table(Paint cloth) { return long_table() + block(cloth, 2.8, 0.001, 0.36).up(0.78); }

}  // namespace

Kit feast_kit() {
  Kit kit{{"fire_pit", fire_pit()}, {"roasting_spit", roasting_spit()}, {"vat", vat()}};
  add_liveries(kit, "dais", dais);
  add_liveries(kit, "feast_table", feast_table);
  return centred(kit);
}

}  // namespace furnish::meshes
