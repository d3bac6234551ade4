#include "maker/valuables.hpp"

#include <array>

namespace furnish::meshes {
namespace {

/// Hinged along the back edge of its underside, which lies on the X axis.
Shape chest_lid(Paint wood, Paint metal) {
  const Outline side = symmetric({{0.28, 0}, {0.26, 0.1}, {0.15, 0.19}, {0, 0.21}});
  return (extrude_across(wood, side, 0.9) +
          extrude_across(metal, side, 0.07).scaled(1, 1.06, 1.04).up(-0.002).across(2, 0.66))
      .at(0, 0, 0.28);
}

Shape chest_body(Paint wood, Paint metal) {
  return repeat(3, [&](int i) { return box(tone(wood, i), 0.9, 0.13, 0.56, 0.008).up(0.13 * i); }) +
         block(metal, 0.07, 0.388, 0.58).across(2, 0.66) + block(metal, 0.92, 0.05, 0.585) +
         box(metal, 0.14, 0.16, 0.03).at(0, 0.23, 0.29) + block(kSoot, 0.025, 0.06, 0.01).at(0, 0.27, 0.303);
}

}  // namespace

Shape chest(Paint wood, Paint metal) { return chest_body(wood, metal) + chest_lid(wood, metal).at(0, 0.39, -0.28); }

Shape gem(Paint paint) { return lathe(paint, 5, {{0.015, 0}, {0.045, 0.04}, {0.026, 0.062}}); }

Shape loose_coins(double radius, int count) {
  return repeat(count, [&](int i) {
    return cylinder(tone(kGold, i), 0.03, 0.008, 6)
        .at(0, 0, radius * std::sqrt((i + 0.5) / count))
        .turned(137.5 * i + 20 * noise(i, 4));
  });
}

Shape gold_heap(double radius, double height) {
  const Shape mound = lathe(kGoldShade, 11, {{1, 0}, {0.7, 0.3}, {0.35, 0.8}, {0, 1}}).scaled(radius, height, radius);
  const int count = static_cast<int>(24 + 85 * radius * radius);
  return mound + repeat(count, [&](int i) {
           const double out = 0.97 * std::sqrt((i + 0.5) / count);
           const double y = height * (out < 0.35 ? 1 - out * 0.57 : out < 0.7 ? 1.3 - out * 1.43 : 1 - out);
           const Shape thing = i % 13 != 2 ? cylinder(i % 5 == 0 ? kCheese : kGold, 0.05, 0.014, 5)
                                           : gem(std::array{kRed, kGlowBlue, kGreen}[static_cast<std::size_t>(i % 3)]);
           return thing.pitched(22 + 22 * noise(i, 3))
               .grounded()
               .at(0, std::max(y - 0.02, 0.0), radius * out)
               .turned(137.5 * i);
         });
}

Shape chalice() {
  return lathe(kGold, 8,
               {{0.09, 0}, {0.025, 0.04}, {0.025, 0.14}, {0.1, 0.2}, {0.115, 0.32}, {0.1, 0.32}, {0.09, 0.28, kWine}}) +
         block(kRed, 0.035, 0.035, 0.02).at(0, 0.24, 0.1).around(4);
}

Shape golden_urn() {
  return lathe(kGold, 8,
               {{0.15, 0},
                {0.08, 0.08},
                {0.24, 0.36, kTeal},
                {0.25, 0.46, kGold},
                {0.1, 0.62},
                {0.16, 0.74},
                {0.12, 0.74},
                {0.08, 0.66, kSoot}}) +
         tube(kGoldShade, {{0.2, 0.48, 0}, {0.31, 0.6, 0}, {0.13, 0.69, 0}}, 0.022, 0.022, 4).left_and_right();
}

Shape open_chest() {
  return chest_body(kWalnut, kGold) + chest_lid(kWalnut, kGold).pitched(-80).at(0, 0.39, -0.28) +
         gold_heap(0.26, 0.15).scaled(1.6, 1, 1).up(0.39);
}

Shape crown() {
  return hoop(kGold, 0.1, 0.014, 0.05, 8) +
         (extrude(kGold, {{-0.036, 0.05}, {0.036, 0.05}, {0, 0.12}}, 0.012).at(0, 0, 0.086)).around(8) +
         block(kRed, 0.024, 0.024, 0.012).at(0, 0.014, 0.094).around(4);
}

}  // namespace furnish::meshes
