// Treasure by the heap.

#include "maker/valuables.hpp"

namespace furnish::meshes {
namespace {

Shape bars() {
  const Shape bar = taper(kGold, 0.12, 0.07, 0.34, 0.8);
  return bar.across(4, 0.13) + taper(kGoldShade, 0.12, 0.07, 0.46, 0.8).across(2, 0.16).turned(90).up(0.07) +
         bar.across(2, 0.14).up(0.14);
}

Shape hoard() {
  return gold_heap(0.85, 0.5) + gold_heap(0.45, 0.26).at(0.58, 0, 0.35) + gold_heap(0.4, 0.2).at(-0.6, 0, 0.42) +
         sword().rolled(165).at(0.3, 1.1, -0.1) + crown().pitched(20).at(-0.1, 0.44, 0.16) +
         chest(kWalnut, kGold).scaled(0.7).rolled(10).turned(25).at(-0.5, 0.08, -0.3) +
         golden_urn().scaled(0.8).rolled(-14).at(0.58, 0.04, -0.38) + chalice().rolled(60).at(-0.3, 0.2, 0.55) +
         heater_shield(kBlue).scaled(0.7).pitched(-58).turned(20).at(0.2, 0.1, 0.72);
}

Shape great_hoard() {
  return gold_heap(1.15, 0.75).scaled(1.05, 1, 0.95) + gold_heap(0.6, 0.34).at(0.88, 0, 0.5) +
         gold_heap(0.55, 0.3).at(-0.92, 0, 0.55) + horned_figure().scaled(0.7).rolled(-6).at(0.1, 0.58, -0.2) +
         open_chest().scaled(0.85).rolled(-9).turned(28).at(-0.9, 0.08, -0.3) +
         chest(kRed, kGold).scaled(0.8).rolled(14).turned(-30).at(0.95, 0.12, -0.35) +
         golden_urn().rolled(75).turned(30).at(-0.1, 0.27, 0.85) + sword().rolled(160).at(0.75, 1.15, 0.3) +
         crown().pitched(25).at(-0.35, 0.56, 0.3) + chalice().at(-1.05, 0.2, 0.7) +
         heater_shield(kBlue).scaled(0.8).pitched(-55).turned(15).at(0.42, 0.14, 0.92);
}

Shape vast_hoard() {
  return great_hoard().at(0, 0, -0.3) + gold_heap(0.8, 0.4).at(-1.25, 0, 0.7) + gold_heap(0.7, 0.3).at(1.35, 0, 0.9) +
         gold_heap(0.6, 0.2).at(0.1, 0, 1.05) + golden_urn().scaled(1.3).at(1.6, 0, -0.3) +
         knight(kGold, kGoldShade).scaled(0.9).rolled(8).turned(20).grounded().at(-1.6, 0, -0.4) +
         bars().turned(25).at(0.8, 0, 1.45) + chest(kWalnut, kGold).scaled(0.8).turned(-15).at(-0.75, 0, 1.35);
}

Shape urns_in_gold() {
  return gold_heap(0.55, 0.3).scaled(1.3, 1, 0.8) + golden_urn().scaled(1.25).at(-0.45, 0, -0.12) +
         golden_urn().scaled(0.8).rolled(-70).turned(-25).at(0.2, 0.24, 0.05) + chalice().at(0.6, 0, -0.22);
}

Shape arms_in_gold() {
  return gold_heap(0.55, 0.34).scaled(1.3, 1, 0.8) + heater_shield(kRed).pitched(-12).at(-0.3, 0.12, -0.26) +
         sword().rolled(170).at(0.25, 1.15, -0.1) + helmet().rolled(-15).at(0.45, 0.1, 0.12) +
         bars().turned(15).at(-0.55, 0, 0.25);
}

}  // namespace

Kit hoards_kit() {
  return centred({{"gold_heap", gold_heap(0.42, 0.26)},
                  {"hoard", hoard()},
                  {"great_hoard", great_hoard()},
                  {"vast_hoard", vast_hoard()},
                  {"urns_in_gold", urns_in_gold()},
                  {"arms_in_gold", arms_in_gold()}});
}

}  // namespace furnish::meshes
