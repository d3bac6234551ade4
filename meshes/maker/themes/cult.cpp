// What is worshipped in a boss's lair, and what is given to it.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape candles(int count, int seed) {
  return repeat(count, [&](int i) {
    return candle(0.12 + 0.05 * noise(i, seed), 0.026).at(0, 0, 0.05 * std::sqrt(i)).turned(137.5 * i);
  });
}

Shape blood_altar() {
  return box(kSlateShade, 1.3, 0.1, 0.56, 0.02) + box(kAshShade, 1.14, 0.56, 0.44).up(0.1) +
         box(kSlate, 1.4, 0.12, 0.6, 0.03).up(0.66) + skull().at(0, 0.28, 0.17).across(3, 0.36) +
         splat(kBlood, 0.2, 0.006, 3).scaled(1.5, 1, 1).up(0.78) + block(kBlood, 0.1, 0.1, 0.01).at(0.1, 0.68, 0.302) +
         lathe(kGold, 8, {{0.05, 0}, {0.14, 0.1}, {0.12, 0.1}, {0.1, 0.07, kBlood}}).up(0.78) +
         candles(4, 1).at(0.54, 0.78, 0).left_and_right();
}

Shape dread_altar() {
  const Outline wing{{0.2, 1.5}, {0.5, 1.2}, {0.62, 1.55}, {0.85, 1.35},
                     {0.9, 1.8}, {1.1, 1.7}, {0.95, 2.6},  {0.2, 2.05}};
  const Shape wings = extrude(kRedShade, wing, 0.05) +
                      tube(kGoldShade, {{0.2, 2.02, 0}, {0.6, 2.4, 0}, {0.95, 2.6, 0}}, 0.06, 0.025) +
                      rod(kGoldShade, {0.95, 2.58, 0}, {0.86, 1.37, 0}, 0.032, 4) +
                      rod(kGoldShade, {0.93, 2.56, 0}, {0.5, 1.22, 0}, 0.032, 4);
  return box(kSlateShade, 2.2, 0.14, 1.16, 0.02) + masonry(kSlate, 1.3, 0.9, 0.56, 3, 3).at(0, 0.14, -0.29) +
         horned_figure().scaled(1.25, 1.25, 0.85).at(0, 1.04, -0.3) + wings.left_and_right().at(0, 0, -0.5) +
         blood_altar().at(0, 0.14, 0.27) +
         (skull().across(2, 0.17) + skull().up(0.15) + candles(3, 2).at(0, 0, 0.4))
             .at(0.88, 0.14, -0.1)
             .left_and_right();
}

/// Low enough to be walked over, even at twice its size.
Shape ritual_floor() {
  const Shape runes = repeat(20, [](int i) {
    return extrude_up(kEmber, blob(0.055, 3 + i % 2), 0.012).turned(50 * i).at(0, 0, 1.45).turned(18 * i);
  });
  return lathe(kSlate, 20, {{1.7, 0}, {1.7, 0.006}, {1.6, 0.006, kAshShade}}) + hoop(kGoldShade, 1.6, 0.03, 0.01, 20) +
         hoop(kEmber, 1.32, 0.035, 0.012, 20) + block(kEmber, 2.46, 0.011, 0.035).at(0, 0, 0.4).around(5) + runes +
         splat(kBlood, 0.26, 0.009, 5) +
         (cylinder(kLinen, 0.05, 0.045, 6) + flame(0.06).scaled(2.5, 1, 2.5).up(0.045)).at(0, 0.006, -1.3).around(5);
}

Shape skull_poles() {
  const auto pole = [](double height) { return cylinder(kWalnut, 0.03, height, 5) + skull().scaled(1.2).up(height); };
  return rock(kAshShade, 0.9, 0.2, 0.5, 3) + pole(1.75) + pole(1.4).rolled(9).at(-0.2, 0.01, 0.04) +
         pole(1.25).rolled(-11).at(0.2, 0.01, 0.04) + block(kWalnut, 0.6, 0.04, 0.04).at(0, 1.55, 0.02) +
         extrude(kRedShade, {{-0.2, 1.55}, {-0.2, 0.9}, {-0.08, 1.05}, {0.02, 0.7}, {0.2, 1.1}, {0.2, 1.55}}, 0.014)
             .at(0, 0, 0.05) +
         skull().at(0, 0.05, 0.24).across(2, 0.5) + bone(0.34).turned(20).at(0, 0.12, 0.18);
}

Shape cult_banner() {
  const Shape horn = extrude(kBone, {{0.08, 0.95}, {0.22, 1.02}, {0.2, 1.24}, {0.15, 1.07}, {0.06, 1.04}}, 0.03);
  return rod(kSoot, {-0.4, 1.4, 0.03}, {0.4, 1.4, 0.03}, 0.022) +
         (extrude(kRed, symmetric({{0, 0}, {0.32, 0.28}, {0.32, 1.4}}), 0.012) +
          extrude(kSoot, symmetric({{0, 0.07}, {0.27, 0.3}, {0.27, 1.4}}), 0.02) + horn.left_and_right() +
          extrude(kBone, symmetric({{0.05, 0.62}, {0.13, 0.85}, {0.11, 1.03}}), 0.028) +
          extrude(kEmber, blob(0.035, 4), 0.036).up(0.88).across(2, 0.12))
             .at(0, 0, 0.03);
}

Shape prayer_mat(Paint cloth) {
  return block(kGoldShade, 0.56, 0.02, 0.84) + block(tone(cloth, 1), 0.5, 0.024, 0.78) +
         box(cloth, 0.44, 0.1, 0.3, 0.04).at(0, 0.024, -0.18) +
         extrude_up(kGoldShade, blob(0.1, 4), 0.028).at(0, 0, 0.2);
}

}  // namespace

Kit cult_kit() {
  Kit kit = centred({{"blood_altar", blood_altar()},
                     {"dread_altar", dread_altar()},
                     {"ritual_floor", ritual_floor()},
                     {"skull_poles", skull_poles()}});
  kit.push_back({"cult_banner", cult_banner()});
  add_liveries(kit, "prayer_mat", prayer_mat);
  return kit;
}

}  // namespace furnish::meshes
