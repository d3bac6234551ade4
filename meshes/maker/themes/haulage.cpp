// Goods in bulk, and what carries them.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

/// Lighter than `crate`, for where there are many.
Shape plain_crate(Paint paint, double width, double height, double depth) {
  return block(paint, width - 0.03, height - 0.01, depth - 0.03) +
         block(kWalnut, 0.07, height, 0.07).at(width / 2 - 0.035, 0, depth / 2 - 0.035).four_corners() +
         (block(kOakShade, width - 0.14, 0.07, 0.05).at(0, 0, depth / 2 - 0.025).front_and_back() +
          block(kOakShade, 0.05, 0.07, depth - 0.14).at(width / 2 - 0.025, 0, 0).left_and_right())
             .stacked(2, height - 0.07);
}

/// Taut from each point to the next.
Shape lashing(const std::vector<Vec3>& path) {
  Shape rope;
  for (std::size_t i = 1; i < path.size(); ++i) rope += rod(kLinen, path[i - 1], path[i], 0.018, 4);
  return rope;
}

Shape crate_pile() {
  return plain_crate(kOak, 0.9, 0.9, 0.85).at(-0.62, 0, -0.3) +
         plain_crate(kDriftwood, 1.2, 0.75, 0.8).at(0.48, 0, -0.32) + crate(0.76, 0.78, 0.72).at(-0.58, 0.9, -0.32) +
         plain_crate(kPine, 0.6, 0.5, 0.6).at(0.3, 0.75, -0.35) + plain_crate(kOak, 1, 0.5, 0.58).at(-0.5, 0, 0.44) +
         plain_crate(kPine, 0.55, 0.55, 0.55).turned(10).at(0.42, 0, 0.42) +
         lashing({{-0.6, 0.03, 0.74},
                  {-0.6, 0.51, 0.74},
                  {-0.6, 1.69, 0.05},
                  {-0.6, 1.69, -0.7},
                  {-0.6, 0.9, -0.74},
                  {-0.6, 0.03, -0.74}}) +
         lashing({{-1.08, 0.03, -0.3},
                  {-1.08, 0.9, -0.3},
                  {-0.97, 1.69, -0.3},
                  {-0.19, 1.69, -0.3},
                  {0.61, 1.26, -0.3},
                  {1.09, 0.76, -0.3},
                  {1.09, 0.03, -0.3}});
}

Shape barrel_pile() {
  const Shape barrel = lathe(kPine, 8,
                             {{0.22, 0.03},
                              {0.22, 0, kOak},
                              {0.26, 0},
                              {0.29, 0.14, kIron},
                              {0.305, 0.21, kOak},
                              {0.32, 0.48},
                              {0.305, 0.75, kIron},
                              {0.29, 0.82, kOak},
                              {0.26, 0.96},
                              {0.22, 0.96},
                              {0.22, 0.93, kPine}})
                           .pitched(90)
                           .centred();
  return block(kWalnut, 2.1, 0.06, 0.12).at(0, 0, 0.28).front_and_back() +
         extrude(kWalnut, {{0.76, 0.06}, {1.05, 0.06}, {0.95, 0.26}}, 0.11).at(0, 0, 0.28).four_corners() +
         repeat(3, [&](int row) { return barrel.across(3 - row, 0.6).at(0, 0.04 + 0.5 * row, 0.02 * (row % 2)); });
}

Shape lumber() {
  const Shape log = firelog(0.13, 2.3).turned(90);
  return block(kWalnut, 0.14, 0.08, 0.9).across(2, 1.5) +
         block(kDriftwood, 0.07, 0.62, 0.06).at(0.75, 0.08, 0.42).four_corners() +
         repeat(3, [&](int i) { return log.at(0.05 * noise(i, 1), 0.08, 0.26 * (i - 1)); }) + repeat(9, [](int i) {
           const int row = i / 3;
           return box(tone(kPine, i), 2.2 - 0.15 * row, 0.1, 0.23, 0.01)
               .at(0.1 * noise(i, 2), 0.305 + 0.105 * row, 0.25 * (i % 3 - 1));
         });
}

Shape hay_bales() {
  const auto bale = [](int i) {
    return box(tone(kStraw, i), 0.68, 0.48, 0.92, 0.06) +
           box(kLeather, 0.69, 0.487, 0.03, 0.06).at(0, 0, 0.22).front_and_back() +
           strewn(6, 0.05, 0.26, i, [&](int) { return block(tone(kStraw, i + 1), 0.015, 0.012, 0.22); }).up(0.48);
  };
  return bale(0).at(-0.37, 0, 0) + bale(1).turned(3).at(0.36, 0, 0) + bale(2).turned(80).at(-0.1, 0.48, -0.06) +
         splat(kStrawShade, 0.52, 0.01, 2).scaled(1.5, 1, 1.1);
}

Shape crates_and_sacks() {
  return plain_crate(kOak, 0.62, 0.56, 0.6).at(-0.26, 0, 0) +
         plain_crate(kPine, 0.42, 0.36, 0.4).turned(14).at(-0.27, 0.56, -0.03) + sack().at(0.31, 0, -0.08) +
         sack().scaled(0.72).rolled(-12).grounded().at(0.2, 0, 0.3);
}

Shape barrel_and_kegs() {
  return barrel_body(0.33, 0.84).at(-0.24, 0, -0.02) + barrel_body(0.21, 0.5).at(0.32, 0, -0.12) +
         sack().scaled(0.7).at(0.2, 0, 0.27) +
         lathe(kClay, 6, {{0.06, 0}, {0.1, 0.12}, {0.04, 0.22}, {0.05, 0.26}}).at(-0.24, 0.81, 0);
}

Shape covered_stack(Paint cloth) {
  const Shape cord = taper(kLinen, 0.04, 0.92, 1.34, 0.8).up(0.4);
  return planks(kDriftwood, 2, 0.1, 1.3, 4) + plain_crate(kPine, 0.9, 0.4, 1.2).across(2, 0.94).up(0.1) +
         taper(cloth, 1.98, 0.9, 1.3, 0.8).up(0.4) + cord.across(3, 0.55);
}

Shape wagon() {
  const Shape bed = block(kOak, 1.2, 0.06, 1.9) +
                    block(kOakShade, 0.05, 0.13, 1.9).up(0.07).stacked(2, 0.16).across(2, 1.18) +
                    block(kOak, 1.13, 0.34, 0.05).at(0, 0.04, 0.92).front_and_back() +
                    block(kWalnut, 0.07, 0.48, 0.07).at(0.61, -0.04, 0.88).four_corners();
  const Shape load =
      plain_crate(kPine, 0.62, 0.6, 0.62).at(-0.1, 0, -0.55) +
      lathe(kOak, 8, {{0.2, 0}, {0.25, 0.4}, {0.235, 0.58, kIron}, {0.225, 0.65, kOak}, {0.2, 0.8, kPine}})
          .at(0.3, 0, 0.02) +
      sack().at(-0.28, 0, 0.1) + box(kRedShade, 1, 0.44, 0.5, 0.12).at(0, 0, 0.6) +
      box(kLinen, 0.04, 0.45, 0.51, 0.12).at(0, 0, 0.6).across(2, 0.5);
  const auto axle = [](double radius) {
    return cartwheel(radius).across(2, 1.46) + block(kWalnut, 1.4, 0.66 - radius + 0.05, 0.1).up(radius - 0.07);
  };
  return (bed + load.up(0.06)).at(0, 0.62, -0.48) + axle(0.48).at(0, 0, -0.98) + axle(0.4).at(0, 0, 0.1) +
         rod(kPine, {0.42, 0.56, 0.1}, {0.36, 0.3, 1.44}, 0.04, 4).left_and_right() +
         block(kWalnut, 0.84, 0.05, 0.07).at(0, 0.43, 0.65);
}

Shape ore_cart() {
  const Shape tub_body =
      lathe(kBrickShade, 4,
            {{0.42, 0.22}, {0.56, 0.66, kIron}, {0.6, 0.66}, {0.6, 0.73}, {0.53, 0.73}, {0.52, 0.64, kSoot}})
          .scaled(1, 1, 1.42);
  const Shape wheel =
      lathe(kSoot, 8, {{0.17, 0}, {0.17, 0.06, kSteel}, {0.06, 0.065}, {0.05, 0.1}}).rolled(-90).grounded();
  return tub_body + wheel.at(0.35, 0, 0.3).four_corners() +
         block(kWalnut, 0.7, 0.12, 0.1).at(0, 0.11, 0.3).front_and_back() + block(kWalnut, 0.16, 0.08, 1.3).up(0.18) +
         lumps(kStone, 0.24, 0.32, 10, 1).scaled(1, 1, 1.55).up(0.65) +
         strewn(6, 0.05, 0.24, 2, [](int i) { return rock(tone(kGold, i), 0.17, 0.14, 0.15, i); })
             .scaled(1, 1, 1.5)
             .up(0.76);
}

}  // namespace

Kit haulage_kit() {
  return centred({{"crate_pile", crate_pile()},
                  {"barrel_pile", barrel_pile()},
                  {"crates_and_sacks", crates_and_sacks()},
                  {"barrel_and_kegs", barrel_and_kegs()},
                  {"covered_stack_a", covered_stack(kTeal)},
                  {"covered_stack_b", covered_stack(kBurlap)},
                  {"lumber", lumber()},
                  {"hay_bales", hay_bales()},
                  {"wagon", wagon()},
                  {"ore_cart", ore_cart()}});
}

}  // namespace furnish::meshes
