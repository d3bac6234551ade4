// The dead who lie in the walls and under the floor.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

/// Two tiers of recesses, each over a sill. Its back is on z = 0.
Shape niches() {
  return masonry(kStone, 1.2, 1.16, 0.04, 3, 4).at(0, 0, 0.02) +
         box(kMarbleShade, 1.3, 0.07, 0.26).at(0, 0, 0.13).stacked(2, 0.52) +
         box(kMarbleShade, 1.3, 0.07, 0.1).at(0, 1.16, 0.05) + block(kSoot, 1.02, 0.36, 0.02).at(0, 0.07, 0.04) +
         extrude(kSoot, arch(0.46, 0.46), 0.02).across(2, 0.56).at(0, 0.59, 0.04);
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
      .scaled(1, 1.3, 1)
      .grounded();
}

Shape ash_urn() { return lathe(kClay, 8, {{0.05, 0}, {0.095, 0.14}, {0.05, 0.24}, {0.07, 0.27}, {0, 0.32}}); }

Shape ledger(const Shape& device) {
  return block(kSlateShade, 0.9, 0.008, 1.7) + block(kMarbleShade, 0.8, 0.014, 1.6) + device +
         repeat(3, [](int i) { return block(kSlate, 0.52 - 0.1 * i, 0.017, 0.035).at(0, 0, 0.44 + 0.1 * i); });
}

}  // namespace

Kit catacomb_kit() {
  return {{"niches", niches()},
          {"shrouded_body", shrouded()},
          {"ash_urn", ash_urn()},
          {"ledger_cross",
           ledger(block(kSlate, 0.09, 0.018, 0.9).at(0, 0, -0.18) + block(kSlate, 0.5, 0.017, 0.09).at(0, 0, -0.38))},
          {"ledger_arms", ledger(heater_shield(kGoldShade).scaled(0.9, 1, 0.2).pitched(-90).at(0, 0.012, 0.15))}};
}

}  // namespace furnish::meshes
