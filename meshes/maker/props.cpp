#include "maker/props.hpp"

#include "geometry/trig.hpp"

namespace furnish::meshes {
namespace {

Shape frond(Paint paint) {
  return repeat(6, [&](int i) {
    const auto spine = [](double t) { return Vec3{0, 0.95 * t - 0.66 * t * t, 0.48 * t}; };
    const Vec3 from = spine(i / 6.0), to = spine((i + 1) / 6.0);
    const double reach = i == 0 ? 0.02 : 0.135 - 0.02 * i;
    return sheet(paint, {from, to + Vec3{reach, -0.015, 0}, to}).left_and_right();
  });
}

}  // namespace

Shape ribcage() {
  return rod(kBone, {0, 0.02, -0.2}, {0, 0.02, 0.3}, 0.02, 4) + box(kBone, 0.24, 0.05, 0.11, 0.02).at(0, 0, 0.32) +
         repeat(4, [](int i) {
           const double reach = 0.15 - 0.012 * i;
           return tube(kBone, {{0, 0.02, 0}, {reach, 0.04, 0}, {reach * 0.85, 0.1, 0.01}, {0.025, 0.125, 0.02}}, 0.012,
                       0.01, 4)
               .at(0, 0, 0.065 * i - 0.14)
               .left_and_right();
         });
}

Shape plinth(double width, double height) {
  return box(kStoneShade, width, 0.1, width, 0.02) + box(kStone, width - 0.12, height - 0.18, width - 0.12).up(0.1) +
         box(kStoneShade, width, 0.08, width, 0.02).up(height - 0.08);
}

Shape crate(double width, double height, double depth) {
  const double x = width / 2, z = depth / 2;
  return planks(kPine, width - 0.03, height, depth - 0.03, 4) +
         legs(kOak, width - 0.07, height - 0.002, depth - 0.07, 0.07) +
         (block(kOakShade, width - 0.1, 0.07, 0.03).at(0, 0, z - 0.017).front_and_back() +
          block(kOakShade, 0.03, 0.07, depth - 0.1).at(x - 0.017, 0, 0).left_and_right())
             .stacked(2, height - 0.072) +
         rod(kOak, {0.07 - x, 0.07, 0}, {x - 0.07, height - 0.07, 0}, 0.045, 4)
             .scaled(1, 1, 0.4)
             .at(0, 0, z - 0.018)
             .around(2) +
         rod(kOak, {0, 0.07, 0.07 - z}, {0, height - 0.07, z - 0.07}, 0.045, 4)
             .scaled(0.4, 1, 1)
             .at(x - 0.018, 0, 0)
             .around(2);
}

Shape sack() {
  return lathe(kBurlap, 7,
               {{0.17, 0},
                {0.24, 0.1},
                {0.23, 0.34},
                {0.15, 0.48},
                {0.05, 0.55, kLeather},
                {0.05, 0.58, kBurlap},
                {0.1, 0.66}})
      .scaled(1, 1, 0.85);
}

Shape fern() {
  return repeat(7,
                [](int i) {
                  return frond(i % 3 == 2 ? kSprout : tone(kLeaf, i))
                      .scaled(0.85 + 0.15 * noise(i, 3))
                      .pitched(-3.5 * i)
                      .turned(137.5 * i);
                })
      .grounded();
}

Shape cartwheel(double radius) {
  const Shape wheel = hoop(kWalnut, radius, 0.08, 0.07, 10) +
                      block(kPine, 2 * radius - 0.14, 0.035, 0.04).up(0.018).around(3) +
                      cylinder(kWalnut, 0.07, 0.13, 6).up(-0.03);
  return wheel.rolled(90).centred();
}

Shape horned_figure() {
  const Shape body =
      lathe(kGold, 8, {{0.27, 0}, {0.32, 0.2}, {0.22, 0.52}, {0.29, 0.74}, {0.1, 0.86}}).scaled(1, 1, 0.8);
  const Shape side =
      tube(kGoldShade, {{0.26, 0.72, 0}, {0.33, 0.42, 0.08}, {0.12, 0.36, 0.27}}, 0.07, 0.055, 6) +
      tube(kGoldShade, {{0.12, 0.11, 0.05}, {0.29, 0.11, 0.22}, {0.04, 0.1, 0.29}}, 0.09, 0.06, 6) +
      tube(kBone, {{0.13, 1.06, 0}, {0.3, 1.12, 0}, {0.33, 1.3, 0.03}, {0.24, 1.44, 0.06}}, 0.055, 0.01) +
      block(kGlowPink, 0.06, 0.035, 0.02).at(0.075, 1.02, 0.155);
  return body + side.left_and_right() + box(kGold, 0.32, 0.32, 0.3, 0.05).up(0.83) +
         box(kGoldShade, 0.18, 0.13, 0.12, 0.03).at(0, 0.85, 0.17);
}

Shape long_table() {
  const Outline trestle =
      symmetric({{0.36, 0}, {0.36, 0.07}, {0.12, 0.15}, {0.09, 0.4}, {0.14, 0.62}, {0.38, 0.67}, {0.38, 0.71}});
  return planks(kOak, 2.8, 0.07, 1, 4).up(0.71) +
         extrude_across(kWalnut, trestle, 0.09).at(1.15, 0, 0).left_and_right() + box(kWalnut, 2.5, 0.1, 0.06).up(0.3);
}

Shape splat(Paint paint, double radius, double height, int seed) {
  Outline shore;
  for (int i = 0; i < 18; ++i) {
    const double reach =
        0.8 + 0.11 * sin_degrees(40 * i + 70 * seed) + 0.1 * sin_degrees(60 * i + 130 * seed) + 0.07 * noise(i, seed);
    const Vec2 p = facing_of(20 * i) * (radius * reach);
    shore.push_back({p.x, p.z});
  }
  return extrude_up(paint, shore, height);
}

Shape strewn(int count, double inner, double outer, int seed, const std::function<Shape(int)>& make) {
  return repeat(count, [&](int i) {
    const double out = inner + (outer - inner) * std::sqrt((i + 0.5) / count);
    return make(i).turned(180 * noise(i, seed)).at(0, 0, out).turned(137.5 * i + 50 * seed);
  });
}

Kit centred(Kit kit) {
  for (Piece& piece : kit) piece.shape = piece.shape.centred();
  return kit;
}

}  // namespace furnish::meshes
