// Books, and the furniture of those who read them.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape book_stack(int count, int seed) {
  return repeat(count, [&](int i) {
    const Paint cover = (i + seed) % 3 == 0 ? kRed : (i + seed) % 3 == 1 ? kBlue : kGreen;
    return book(tone(cover, i / 2), 0.19 - 0.006 * i, 0.055, 0.26 - 0.008 * i)
        .turned(22 * noise(i, seed))
        .up(0.055 * i);
  });
}

Shape open_book() {
  const Shape lines =
      repeat(5, [](int i) { return block(kSlate, 0.1, 0.002, 0.008).at(0.095, 0.034, 0.035 * i - 0.07); });
  return block(kRedShade, 0.38, 0.01, 0.27) +
         (extrude(kLinen, {{0, 0.01}, {0.175, 0.01}, {0.16, 0.034}, {0.03, 0.034}, {0, 0.02}}, 0.25) + lines)
             .left_and_right();
}

/// Full shelves, but for the right half of the one at 0.9 m, which is left for whatever the room puts there.
Shape bookcase(int seed) {
  return shelf_case(kOak, 1.3, 2.1, 0.38, {0.14, 0.52, 0.9, 1.28, 1.66}) + repeat(5, [&](int i) {
           const double width = i == 2 ? 0.6 : 1.04 + 0.1 * noise(i, seed);
           return book_row(width, seed * 5 + i).at((i % 2 == 0 ? 1 : -1) * (width / 2 - 0.575), 0.14 + 0.38 * i, 0.04);
         });
}

Shape low_bookcase() {
  return shelf_case(kOak, 1.2, 0.94, 0.38, {0.12, 0.52}) + book_row(1.04, 31).at(0, 0.12, 0.04) +
         book_row(0.9, 32).at(-0.06, 0.52, 0.04);
}

/// Stands free, with books on both faces.
Shape book_press() {
  const Shape face = shelf_case(kOak, 1.3, 1.72, 0.3, {0.14, 0.52, 0.9, 1.28}) + repeat(4, [](int i) {
                       return book_row(1.08 + 0.08 * noise(i, 9), 40 + i).at(0, 0.14 + 0.38 * i, 0.01);
                     });
  return face.at(0, 0, 0.15).around(2);
}

Shape scroll(double length) {
  return (cylinder(kLinen, 0.035, length, 6) + cylinder(kRed, 0.038, 0.025, 6).up(length / 2) +
          cylinder(kBurlap, 0.016, length + 0.004, 5).up(-0.002))
      .pitched(90)
      .centred();
}

Shape scroll_pile() { return scroll(0.28).across(2, 0.078) + scroll(0.26).up(0.058); }

Shape scroll_rack() {
  return shelf_case(kWalnut, 1, 1.6, 0.38, {0.14, 0.5, 0.86, 1.22}) +
         block(kWalnut, 0.025, 1.4, 0.32).up(0.14).across(2, 0.3) + repeat(12, [](int i) {
           const int row = i / 3;
           return (i % 5 == 3 ? scroll(0.3) : scroll_pile().scaled(1.3, 1.3, 1))
               .at(0.29 * (i % 3 - 1), 0.14 + 0.36 * row, 0.03);
         });
}

Shape desk() {
  const Shape pedestal =
      box(kWalnut, 0.4, 0.72, 0.64) + panel(kOak, 0.33, 0.19, {0, 0.095}).at(0, 0.07, 0.315).stacked(3, 0.215);
  return pedestal.at(0.54, 0, 0).left_and_right() + block(kWalnutShade, 0.7, 0.45, 0.03).at(0, 0.27, -0.28) +
         box(kOak, 1.6, 0.06, 0.76).up(0.72) + block(kGreenShade, 0.7, 0.002, 0.5).up(0.779);
}

Shape lectern() {
  return lathe(kWalnut, 8,
               {{0.25, 0}, {0.23, 0.06}, {0.06, 0.14}, {0.045, 0.5}, {0.075, 0.6}, {0.045, 0.7}, {0.06, 1.02}}) +
         (box(kOak, 0.56, 0.035, 0.42) + block(kWalnut, 0.56, 0.03, 0.02).at(0, 0.035, 0.195) +
          open_book().scaled(1.25).up(0.035))
             .pitched(28)
             .up(1.02);
}

Shape globe() {
  Shape world =
      lathe(kTeal, 10, {{0, -0.27}, {0.14, -0.23}, {0.24, -0.13}, {0.27, 0}, {0.24, 0.13}, {0.14, 0.23}, {0, 0.27}});
  for (std::size_t i = 0; i < world.faces.size(); ++i) {
    if (noise(static_cast<int>(i / 2), 6) > 0.2) world.faces[i].paint = kStraw;
  }
  return lathe(kWalnut, 8, {{0.24, 0}, {0.22, 0.05}, {0.05, 0.12}, {0.08, 0.34}, {0.035, 0.5}, {0.06, 0.6}}) +
         (world.rolled(22) + hoop(kGold, 0.32, 0.03, 0.02).up(-0.01).pitched(90)).up(0.9) +
         hoop(kWalnut, 0.35, 0.05, 0.03).up(0.885);
}

Shape inkwell() {
  return lathe(kSoot, 6, {{0.035, 0}, {0.04, 0.035}, {0.018, 0.05, kGold}, {0.022, 0.065}}) +
         extrude(kLinen, {{0, 0.05}, {0.045, 0.13}, {0.075, 0.25}, {0.02, 0.17}}, 0.004);
}

Shape page() {
  return block(kLinen, 0.18, 0.002, 0.25) + repeat(4, [](int i) {
           return block(kSlate, 0.12 - 0.02 * (i % 2), 0.001, 0.008).at(0, 0.002, 0.045 * i - 0.07);
         });
}

Shape chart() {
  return block(kBone, 0.62, 0.004, 0.44) + extrude_up(kSprout, blob(0.13, 11, 0.35, 3), 0.005).at(-0.1, 0, 0.02) +
         extrude_up(kTeal, blob(0.08, 8, 0.35, 8), 0.005).at(0.16, 0, -0.07) +
         block(kRed, 0.07, 0.007, 0.014).turned(45).left_and_right().at(0.15, 0, 0.12) +
         cylinder(kLinen, 0.02, 0.45, 6).pitched(90).centred().across(2, 0.62);
}

Shape hourglass() {
  return cylinder(kWalnut, 0.065, 0.018, 6).stacked(2, 0.2) +
         cylinder(kWalnut, 0.007, 0.19, 4).at(0, 0.015, 0.052).around(3) +
         lathe(kStraw, 6,
               {{0.045, 0.018}, {0.038, 0.065, kWeb}, {0.006, 0.11, kStraw}, {0.032, 0.145, kWeb}, {0.045, 0.2}});
}

Shape ladder() {
  return (box(kPine, 0.05, 2.1, 0.06).across(2, 0.42) + block(kPineShade, 0.42, 0.04, 0.04).up(0.28).stacked(6, 0.31))
      .pitched(-12)
      .centred();
}

}  // namespace

Kit library_kit() {
  return {{"bookcase_a", bookcase(1)},
          {"bookcase_b", bookcase(2)},
          {"bookcase_c", bookcase(3)},
          {"low_bookcase", low_bookcase()},
          {"book_press", book_press()},
          {"scroll_rack", scroll_rack()},
          {"desk", desk()},
          {"lectern", lectern()},
          {"globe", globe()},
          {"book", book(kBlue, 0.19, 0.05, 0.26)},
          {"book_stack", book_stack(3, 0)},
          {"book_pile", book_stack(7, 1).scaled(1.2) + book_stack(3, 2).scaled(1.2).at(0.3, 0, 0.05)},
          {"book_row", book_row(0.42, 7)},
          {"open_book", open_book()},
          {"scrolls", scroll_pile()},
          {"inkwell", inkwell()},
          {"chart", chart()},
          {"letter", page()},
          {"loose_pages",
           repeat(4, [](int i) { return page().turned(70 * i).at(0, 0.001 * i, 0.1 + 0.07 * i).turned(130 * i); })},
          {"hourglass", hourglass()},
          {"ladder", ladder()}};
}

}  // namespace furnish::meshes
