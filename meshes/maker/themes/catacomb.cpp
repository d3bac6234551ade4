// The dead who lie in the walls and under the floor.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

/// Two tiers of recesses, its back on z = 0. `fill(0)` to `fill(2)` are what lies in them.
Shape niches(const std::function<Shape(int)>& fill) {
  const Shape recess = extrude(kSoot, arch(0.46, 0.46), 0.02);
  return masonry(kStone, 1.2, 1.16, 0.06, 3, 4).at(0, 0, 0.03) +
         box(kMarbleShade, 1.3, 0.07, 0.18).at(0, 0, 0.09).stacked(2, 0.52) +
         box(kMarbleShade, 1.3, 0.07, 0.1).at(0, 1.16, 0.05) + block(kSoot, 1.02, 0.36, 0.02).at(0, 0.07, 0.062) +
         recess.across(2, 0.56).at(0, 0.59, 0.062) + fill(0).at(0, 0.07, 0.115) + fill(1).at(-0.28, 0.59, 0.115) +
         fill(2).at(0.28, 0.59, 0.115);
}

Shape shrouded() {
  return lathe(kLinen, 6,
               {{0.03, -0.46},
                {0.07, -0.36},
                {0.06, -0.1, kBurlap},
                {0.07, -0.06, kLinen},
                {0.09, 0.22},
                {0.04, 0.3},
                {0.07, 0.38},
                {0.03, 0.46}})
      .rolled(90)
      .scaled(1, 1.3, 0.7)
      .grounded();
}

Shape skulls(int count) { return skull().scaled(1.1, 1.1, 0.75).across(count, 0.19); }

Shape ash_urn() {
  return lathe(kClay, 8, {{0.06, 0}, {0.12, 0.16}, {0.06, 0.27}, {0.08, 0.3}, {0, 0.35}}).scaled(1, 1, 0.55);
}

Shape ledger(const Shape& device) {
  return block(kSlateShade, 0.9, 0.008, 1.7) + block(kMarbleShade, 0.8, 0.014, 1.6) + device +
         repeat(3, [](int i) { return block(kSlate, 0.52 - 0.1 * i, 0.017, 0.035).at(0, 0, 0.44 + 0.1 * i); });
}

}  // namespace

Kit catacomb_kit() {
  const Shape lit = candle(0.2, 0.03).at(0.13, 0, 0.01);
  return {{"niches_a", niches([&](int i) {
             return i == 0 ? shrouded() : i == 1 ? skulls(2) : ash_urn().at(-0.06, 0, 0) + lit;
           })},
          {"niches_b", niches([&](int i) {
             return i == 0 ? skulls(5) : i == 1 ? ash_urn() : skulls(1).at(-0.08, 0, 0) + lit;
           })},
          {"niches_c", niches([&](int i) {
             return i == 0 ? block(kMarble, 1.02, 0.36, 0.06) + block(kSlate, 0.6, 0.03, 0.07).up(0.1).stacked(3, 0.07)
                    : i == 1 ? ash_urn()
                             : lit.at(-0.13, 0, 0);
           })},
          {"ledger_cross",
           ledger(block(kSlate, 0.09, 0.018, 0.9).at(0, 0, -0.18) + block(kSlate, 0.5, 0.017, 0.09).at(0, 0, -0.38))},
          {"ledger_arms", ledger(heater_shield(kGoldShade).scaled(0.9, 1, 0.2).pitched(-90).at(0, 0.012, 0.15))}};
}

}  // namespace furnish::meshes
