// Gold, what it is kept in, and what the dungeon is entered for.

#include "maker/valuables.hpp"

namespace furnish::meshes {
namespace {

Shape key() {
  return (hoop(kGold, 0.06, 0.022, 0.02, 8).at(-0.1, 0, 0) + block(kGold, 0.2, 0.02, 0.022).at(0.05, 0, 0) +
          block(kGold, 0.022, 0.02, 0.05).at(0.115, 0, 0.03).across(2, 0.045) +
          cylinder(kGlowBlue, 0.036, 0.024, 6).at(-0.1, 0, 0))
      .centred();
}

Shape relic() {
  return lathe(kGold, 8, {{0.13, 0}, {0.035, 0.06}, {0.055, 0.13}, {0.03, 0.18}, {0.12, 0.26}}) +
         tube(kGold, {{0, 0.24, 0.1}, {0, 0.36, 0.17}, {0, 0.52, 0.13}}, 0.02, 0.006, 4).around(4) +
         lathe(kGlowBlue, 6, {{0.02, 0.25}, {0.115, 0.44}, {0, 0.72}});
}

Shape relic_plinth() {
  return lathe(kStoneShade, 8,
               {{0.75, 0},
                {0.75, 0.12, kStone},
                {0.54, 0.12},
                {0.54, 0.24, kMarble},
                {0.3, 0.24},
                {0.22, 0.36},
                {0.2, 0.8, kGold},
                {0.3, 0.9, kMarble},
                {0.32, 0.98}}) +
         candle(0.16, 0.03).at(0, 0.12, 0.61).around(4).turned(45);
}

Shape strongbox() {
  return legs(kIron, 0.6, 0.08, 0.46, 0.1) + box(kWalnut, 0.74, 0.86, 0.58, 0.03).up(0.07) +
         box(kGoldShade, 0.07, 0.82, 0.6).up(0.08).across(2, 0.56) +
         box(kIron, 0.76, 0.06, 0.595).up(0.2).stacked(3, 0.27) + box(kSlate, 0.6, 0.68, 0.04).at(0, 0.16, 0.3) +
         ball(kGoldShade, 0.018, 4).at(0, 0.2, 0.32).across(2, 0.5).stacked(4, 0.19) +
         (hoop(kGold, 0.11, 0.025, 0.025, 8) + block(kGold, 0.18, 0.02, 0.02).around(2) +
          block(kGold, 0.02, 0.02, 0.18))
             .pitched(90)
             .at(0, 0.5, 0.32);
}

}  // namespace

Kit treasure_kit() {
  return {{"chest", chest(kOak, kIron)},
          {"gilded_chest", chest(kRed, kGold)},
          {"open_chest", open_chest()},
          {"casket", chest(kPurple, kGold).scaled(0.32)},
          {"stone_coffer", chest(kMarble, kGoldShade)},
          {"statuette", box(kSlate, 0.28, 0.06, 0.24) + horned_figure().scaled(0.36).up(0.06)},
          {"chalice", chalice().scaled(1.2)},
          {"golden_urn", golden_urn().scaled(0.6)},
          {"loose_coins", loose_coins(0.4, 16)},
          {"coins", repeat(5,
                           [](int i) {
                             return cylinder(tone(kGold, i), 0.028, 0.11 - 0.022 * i, 6)
                                 .at(0, 0, 0.045 * std::sqrt(i))
                                 .turned(137.5 * i);
                           })},
          {"gems", gem(kRed) + gem(kGlowBlue).at(0.09, 0, 0.03) + gem(kGreen).at(0.02, 0, 0.095)},
          {"crown", box(kPurple, 0.3, 0.07, 0.3, 0.03) + crown().up(0.07)},
          {"key", key()},
          {"relic", relic()},
          {"relic_plinth", relic_plinth()},
          {"strongbox", strongbox()}};
}

}  // namespace furnish::meshes
