#include "maker/details.hpp"

#include <array>

#include "geometry/trig.hpp"

namespace furnish::meshes {

Shape planks(Paint paint, double width, double height, double depth, int count) {
  const double each = depth / count;
  return repeat(count, [&](int i) {
    return box(tone(paint, i), width, height, each, 0.005).at(0, 0, (i + 0.5) * each - depth / 2);
  });
}

Shape boards(Paint paint, double width, double height, double depth, int count) {
  return planks(paint, depth, height, width, count).turned(90);
}

Shape legs(Paint paint, double width, double height, double depth, double thickness) {
  return box(paint, thickness, height, thickness).at(width / 2, 0, depth / 2).four_corners();
}

Shape table_frame(Paint top, double width, double height, double depth) {
  return planks(top, width, 0.06, depth, static_cast<int>(depth / 0.2)).up(height - 0.06) +
         block(kWalnut, width - 0.18, 0.07, depth - 0.18).up(height - 0.13) +
         legs(kWalnut, width - 0.2, height - 0.06, depth - 0.2, 0.09);
}

Shape shelf_case(Paint paint, double width, double height, double depth, const std::vector<double>& levels) {
  Shape shape = box(paint, 0.05, height - 0.06, depth - 0.02).at(width / 2 - 0.045, 0, -0.01).left_and_right() +
                box(paint, width, 0.06, depth).up(height - 0.06) +
                boards(paint, width - 0.1, height - 0.06, 0.02, 5).at(0, 0, 0.012 - depth / 2) +
                block(kWalnutShade, width - 0.1, height - 0.06, 0.004).at(0, 0, 0.024 - depth / 2) +
                block(tone(paint, 1), width - 0.1, levels.front() - 0.035, depth - 0.08);
  for (const double level : levels)
    shape += block(paint, width - 0.1, 0.035, depth - 0.05).at(0, level - 0.035, -0.005);
  return shape;
}

Shape panel(Paint paint, double width, double height, Point knob) {
  return box(paint, width, height, 0.024).at(0, 0, 0.008) +
         box(tone(paint, 1), width - 0.1, height - 0.1, 0.02).at(0, 0.05, 0.018) +
         ball(kGold, 0.018, 5).at(knob.x, knob.y - 0.018, 0.036);
}

Shape masonry(Paint paint, double width, double height, double depth, int columns, int courses) {
  Shape shape;
  const double each = width / columns, rise = height / courses;
  for (int course = 0; course < courses; ++course) {
    const int stagger = course % 2;
    for (int i = 0; i < columns + stagger; ++i) {
      const double from = std::max(0.0, (i - 0.5 * stagger) * each);
      const double to = std::min(width, (i + 1 - 0.5 * stagger) * each);
      const Paint shade = tone(paint, noise(i, course) > 0 ? 1 : 0);
      shape += box(shade, to - from, rise, depth).at((from + to - width) / 2, course * rise, 0);
    }
  }
  return shape;
}

Outline arch(double width, double height) {
  const double radius = width / 2;
  Outline half{{radius, 0}};
  for (const double angle : {90, 60, 30, 0}) {
    half.push_back({radius * sin_degrees(angle), height - radius + radius * cos_degrees(angle)});
  }
  return symmetric(half);
}

Shape tub(double radius, double height, Paint content) {
  const double wall = 0.012 + radius * 0.05;
  return lathe(kOak, 12,
               {{radius * 0.84, 0},
                {radius, height, kPine},
                {radius - wall, height, kOakShade},
                {radius * 0.97 - wall, height * 0.8, content}}) +
         hoop(kIron, radius * 0.88 + 0.008, 0.02, height * 0.1).up(height * 0.15) +
         hoop(kIron, radius * 0.97 + 0.008, 0.02, height * 0.1).up(height * 0.72);
}

Shape barrel_body(double radius, double height, Paint lid) {
  constexpr int kStaves = 12;
  Shape shape =
      lathe(kOak, kStaves, {{0.8, 0}, {0.95, 0.25}, {1, 0.5}, {0.95, 0.75}, {0.8, 1}, {0.72, 1}, {0.72, 0.97}});
  for (std::size_t i = 1; i < shape.faces.size(); ++i) shape.faces[i].paint = tone(kOak, static_cast<int>(i));
  shape.faces.back().paint = lid;
  const Shape hoops =
      lathe(kIron, kStaves, {{0.86, 0.06}, {0.9, 0.125}}) + lathe(kIron, kStaves, {{0.985, 0.3}, {1, 0.36}});
  return (shape + hoops + hoops.scaled(1, -1, 1).up(1)).scaled(radius, height, radius);
}

Shape firelog(double radius, double length) {
  return (cylinder(kWalnut, radius, length - 0.01, 6).up(0.005) + cylinder(kPine, radius * 0.78, length, 6))
      .pitched(90)
      .centred();
}

Shape lumps(Paint paint, double radius, double size, int count, int seed) {
  return repeat(count, [&](int i) {
    const double out = std::sqrt((i + 0.3) / count), own = size * (1.25 - 0.6 * out + 0.2 * noise(i, seed));
    return rock(tone(paint, i), own, own * 0.7, own * 0.85, seed + i)
        .at(0, 0, radius * out)
        .turned(137.5 * i + 40 * seed);
  });
}

Shape flame(double height) {
  return lathe(kFlameCore, 5, {{0.1, 0}, {0.26, 0.28, kFlame}, {0.15, 0.62}, {0, 1}}).scaled(height);
}

Shape fire(double radius) {
  return lumps(kEmber, radius * 0.7, radius * 0.5, 6, 3) + flame(radius * 1.7).up(radius * 0.1) + repeat(4, [&](int i) {
           return flame(radius * (1.05 + 0.25 * noise(i, 2)))
               .pitched(10)
               .at(0, radius * 0.1, radius * 0.45)
               .turned(90 * i + 20);
         });
}

Shape candle(double height, double radius) { return cylinder(kLinen, radius, height, 6) + flame(0.06).up(height); }

Shape chain(double length) {
  const int links = static_cast<int>(length / 0.075);
  const Shape link = hoop(kIron, 0.036, 0.015, 0.012, 4).pitched(90).centred();
  const Shape all = repeat(links, [&](int i) { return link.turned(90 * (i % 2)).up(0.04 * i); });
  return all.scaled(1, length / all.bounds().max.y, 1).up(-length);
}

Shape book(Paint cover, double width, double thickness, double depth) {
  return block(cover, width, 0.007, depth).stacked(2, thickness - 0.007) +
         block(cover, 0.01, thickness - 0.014, depth).at(0.005 - width / 2, 0.007, 0) +
         block(kLinen, width - 0.02, thickness - 0.014, depth - 0.016).up(0.007);
}

Shape book_row(double width, int seed) {
  constexpr std::array kCovers{kRed,    kBlueShade, kLeather,    kGreen,  kRedShade,
                               kBurlap, kBlue,      kGreenShade, kPurple, kTeal};
  Shape row;
  double x = -width / 2;
  for (int i = 0; x + 0.08 < width / 2; ++i) {
    const double thickness = 0.062 + 0.018 * noise(i, seed), height = 0.25 + 0.045 * noise(i + 40, seed);
    const Paint cover = kCovers[static_cast<std::size_t>((noise(i + 80, seed) + 1) / 2 * kCovers.size())];
    const double half = thickness / 2 - 0.008, y = height * 0.7, z = 0.0915;
    const Shape label = sheet(kGold, {{-half, y, z}, {half, y, z}, {half, y + 0.022, z}, {-half, y + 0.022, z}});
    row +=
        (block(cover, thickness - 0.004, height, 0.18) + label).at(x + thickness / 2, 0, 0.008 * noise(i + 120, seed));
    x += thickness;
  }
  return row;
}

Shape bottle(Paint glass) {
  return lathe(glass, 6,
               {{0.045, 0},
                {0.045, 0.06, kLinen},
                {0.045, 0.12, glass},
                {0.045, 0.16},
                {0.017, 0.21},
                {0.017, 0.26, kPine},
                {0.014, 0.285}});
}

Shape flask(Paint liquid, int style) {
  const Shape neck = lathe(kWeb, 6, {{0.018, 0}, {0.018, 0.035}, {0.025, 0.04, kOak}, {0.015, 0.041}, {0.018, 0.06}});
  if (style % 3 == 0) return ball(liquid, 0.06) + neck.up(0.12);
  if (style % 3 == 1) return lathe(liquid, 6, {{0.062, 0}, {0.038, 0.08, kWeb}, {0.018, 0.14}}) + neck.up(0.14);
  return lathe(liquid, 6, {{0.036, 0}, {0.036, 0.12, kWeb}, {0.036, 0.15}, {0.018, 0.17}}) + neck.up(0.17);
}

Shape potion_row(int count, int seed) {
  constexpr std::array kLiquids{kGlowGreen, kRed, kGlowBlue, kPurple, kCheese, kGlowPink, kTeal};
  return repeat(count, [&](int i) {
    return flask(kLiquids[static_cast<std::size_t>(i + 3 * seed) % kLiquids.size()], i + seed)
        .at((i - (count - 1) / 2.0) * 0.145, 0, 0.02 * noise(i, seed));
  });
}

Shape skull() {
  return lathe(kBone, 8, {{0.05, 0.03}, {0.082, 0.07}, {0.085, 0.13}, {0.06, 0.17}, {0.025, 0.18}}) +
         block(kBone, 0.085, 0.06, 0.1).at(0, 0, 0.03) +
         extrude(kSoot, blob(0.021, 6), 0.03).at(0.031, 0.1, 0.066).left_and_right() +
         extrude(kSoot, {{-0.012, 0.055}, {0.012, 0.055}, {0, 0.08}}, 0.01).at(0, 0, 0.077) +
         block(kSoot, 0.004, 0.028, 0.004).at(0, 0.006, 0.08).across(3, 0.02);
}

Shape bone(double length) {
  return rod(kBone, {-length / 2, 0.022, 0}, {length / 2, 0.022, 0}, 0.015, 5) +
         ball(kBone, 0.022, 4).at(length / 2, 0, 0.015).four_corners();
}

Shape sword() {
  return ball(kGold, 0.026, 4) + cylinder(kLeather, 0.017, 0.13, 5).up(0.04) + block(kGold, 0.2, 0.028, 0.03).up(0.17) +
         lathe(kSteel, 4, {{0.04, 0.19}, {0.034, 0.86}, {0, 0.97}}).turned(45).scaled(1, 1, 0.28);
}

Shape spear(double length) {
  return cylinder(kOak, 0.018, length - 0.26, 5) +
         lathe(kSteel, 4, {{0.02, 0}, {0.055, 0.08}, {0, 0.28}}).turned(45).scaled(1, 1, 0.4).up(length - 0.28);
}

Shape heater_shield(Paint field) {
  const Outline outline = symmetric({{0, 0}, {0.16, 0.12}, {0.25, 0.32}, {0.25, 0.6}, {0, 0.64}});
  return extrude(kSteel, outline, 0.03).at(0, 0, 0.015) + extrude(field, outline, 0.02).scaled(0.86).at(0, 0.05, 0.03) +
         extrude(kGold, symmetric({{0, 0.36}, {0.2, 0.22}, {0.21, 0.33}, {0, 0.47}}), 0.01).at(0, 0.03, 0.04);
}

namespace {

Shape great_helm(Paint plate, Paint trim) {
  return lathe(plate, 8, {{0.115, 0}, {0.125, 0.15}, {0.11, 0.22}, {0.04, 0.28}}) +
         block(kSoot, 0.15, 0.022, 0.04).at(0, 0.135, 0.098) + block(trim, 0.024, 0.2, 0.03).at(0, 0.01, 0.108);
}

}  // namespace

Shape helmet() { return great_helm(kSteel, kGold); }

Shape knight(Paint plate, Paint trim) {
  const Shape leg =
      box(plate, 0.13, 0.08, 0.24, 0.025).at(0, 0, 0.04) +
      lathe(plate, 6,
            {{0.055, 0.06}, {0.075, 0.36}, {0.06, 0.44, trim}, {0.085, 0.49}, {0.07, 0.54, plate}, {0.1, 0.85}});
  const Shape arm = ball(plate, 0.105).at(0.25, 1.26, 0) +
                    tube(plate, {{0.26, 1.33, 0}, {0.27, 1.08, 0.05}, {0.04, 1.02, 0.22}}, 0.062, 0.048, 6);
  const Shape body = lathe(
      plate, 8, {{0.24, 0.76}, {0.18, 0.98, trim}, {0.18, 1.04, plate}, {0.245, 1.28}, {0.2, 1.42}, {0.07, 1.48}});
  return (leg.at(0.115, 0, 0) + arm).left_and_right() + body.scaled(1, 1, 0.72) + great_helm(plate, trim).up(1.47) +
         lathe(plate, 4, {{0, 0}, {0.04, 0.12}, {0.048, 0.9}}).turned(45).scaled(1, 1, 0.3).at(0, 0, 0.23) +
         block(trim, 0.26, 0.035, 0.04).at(0, 0.9, 0.23) + cylinder(trim, 0.022, 0.2, 5).at(0, 0.93, 0.23);
}

void add_liveries(Kit& kit, const std::string& name, Shape (*make)(Paint)) {
  for (const Paint paint : {kRed, kBlue, kGreen})
    kit.push_back({name + "_" + std::string(palette()[paint].name), make(paint)});
}

}  // namespace furnish::meshes
