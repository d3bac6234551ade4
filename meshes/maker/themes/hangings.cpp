// Cloth and pictures for walls and floors.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape pole(double width) {
  return rod(kWalnut, {-width / 2, 0, 0.03}, {width / 2, 0, 0.03}, 0.022) +
         ball(kGold, 0.035).at(width / 2, -0.035, 0.03).left_and_right();
}

Shape banner(Paint cloth) {
  const Outline tower = symmetric(
      {{0.13, 0}, {0.1, 0.26}, {0.15, 0.3}, {0.15, 0.42}, {0.09, 0.42}, {0.09, 0.36}, {0.035, 0.36}, {0.035, 0.42}});
  return pole(0.78).up(1.4) + extrude(kGold, symmetric({{0, 0.2}, {0.32, 0}, {0.32, 1.4}}), 0.012).at(0, 0, 0.03) +
         extrude(cloth, symmetric({{0, 0.26}, {0.28, 0.08}, {0.28, 1.4}}), 0.02).at(0, 0, 0.03) +
         extrude(kGold, tower, 0.028).at(0, 0.66, 0.03) +
         extrude(tone(cloth, 1), arch(0.09, 0.14), 0.032).at(0, 0.66, 0.03);
}

Shape torn_banner() {
  const Outline rag{{-0.3, 1.1}, {-0.3, 0.3}, {-0.2, 0.5},  {-0.13, 0}, {-0.03, 0.55},
                    {0.08, 0.3}, {0.14, 0.7}, {0.22, 0.52}, {0.3, 0.8}, {0.3, 1.1}};
  return pole(0.76).up(1.1) + extrude(kRedShade, rag, 0.014).at(0, 0, 0.03) +
         extrude(kBurlap, blob(0.12, 4), 0.02).at(-0.02, 0.85, 0.03);
}

/// Flat, with a border, tassels at its ends and `motifs` diamonds along X.
Shape rug(Paint cloth, double width, double depth, int motifs) {
  const Paint dark = tone(cloth, 1);
  const double step = (width - 0.5) / motifs, radius = std::min(step, depth - 0.45) * 0.46;
  const Shape motif = extrude_up(kGoldShade, blob(radius, 4), 0.012) + extrude_up(dark, blob(radius * 0.78, 4), 0.014) +
                      extrude_up(kLinen, blob(radius * 0.3, 4), 0.016);
  return block(dark, width, 0.006, depth) + block(kGoldShade, width - 0.2, 0.008, depth - 0.2) +
         block(cloth, width - 0.28, 0.01, depth - 0.28) + motif.across(motifs, step) +
         block(kLinen, 0.035, 0.004, 0.07)
             .across(static_cast<int>(depth / 0.1), 0.1)
             .turned(90)
             .across(2, width + 0.07);
}

/// A length that runs along Z and joins the next without a seam.
Shape carpet(Paint cloth) {
  return block(tone(cloth, 1), 1.1, 0.006, 1.4) + block(kGoldShade, 0.94, 0.008, 1.4) + block(cloth, 0.86, 0.01, 1.4) +
         extrude_up(kGoldShade, blob(0.2, 4), 0.012) + extrude_up(tone(cloth, 1), blob(0.13, 4), 0.014);
}

Shape round_rug(Paint cloth) {
  return lathe(tone(cloth, 1), 16,
               {{1, 0},
                {1, 0.01},
                {0.88, 0.01, kGoldShade},
                {0.83, 0.01, cloth},
                {0.42, 0.01, kLinen},
                {0.38, 0.01, tone(cloth, 1)}}) +
         extrude_up(kGoldShade, blob(0.09, 4), 0.013).at(0, 0, 0.62).around(8);
}

Shape tapestry(Paint cloth) { return pole(1.7).up(1.1) + rug(cloth, 1.5, 1.1, 2).pitched(90).at(0, 0.55, 0.015); }

Shape pelt() {
  const Outline hide = symmetric({{0, -0.8},
                                  {0.2, -0.66},
                                  {0.55, -0.85},
                                  {0.66, -0.68},
                                  {0.42, -0.35},
                                  {0.42, 0.2},
                                  {0.75, 0.45},
                                  {0.66, 0.64},
                                  {0.22, 0.52},
                                  {0.14, 0.72}});
  return extrude_up(kFur, hide, 0.016) + extrude_up(kLeather, hide, 0.022).scaled(0.55, 1, 0.8) +
         box(kFur, 0.28, 0.12, 0.26, 0.04).at(0, 0, 0.8) + box(kBurlap, 0.13, 0.08, 0.14, 0.025).at(0, 0, 0.97) +
         ball(kFur, 0.035, 5).at(0.11, 0.075, 0.72).left_and_right();
}

Shape framed(double width, double height, Paint ground) {
  return box(kGoldShade, width, 0.06, 0.05).at(0, 0, 0.025).stacked(2, height - 0.06) +
         box(kGoldShade, 0.06, height - 0.1, 0.048).at(0, 0.05, 0.024).across(2, width - 0.06) +
         block(ground, width - 0.08, height - 0.08, 0.02).at(0, 0.04, 0.01);
}

Shape landscape() {
  return framed(1, 0.7, kWater) +
         extrude(kSlate,
                 {{-0.45, 0.1}, {0.45, 0.1}, {0.45, 0.28}, {0.24, 0.44}, {0.08, 0.3}, {-0.16, 0.55}, {-0.45, 0.26}},
                 0.004)
             .at(0, 0, 0.022) +
         extrude(kLeaf, {{-0.45, 0.05}, {0.45, 0.05}, {0.45, 0.22}, {0.1, 0.16}, {-0.2, 0.25}, {-0.45, 0.18}}, 0.004)
             .at(0, 0, 0.026) +
         extrude(kCheese, blob(0.055, 8), 0.004).at(0.3, 0.54, 0.022);
}

Shape portrait() {
  return framed(0.62, 0.8, kGreenShade) +
         extrude(kRed, symmetric({{0.22, 0.05}, {0.19, 0.3}, {0.05, 0.38}}), 0.004).at(0, 0, 0.022) +
         extrude(kPine, blob(0.1, 8), 0.004).at(0, 0.47, 0.026) +
         extrude(kGold, symmetric({{0.09, 0.54}, {0.11, 0.66}, {0.05, 0.6}, {0, 0.68}}), 0.004).at(0, 0, 0.03);
}

Shape lady() {
  return framed(0.62, 0.8, kWine) + extrude(kCheese, arch(0.28, 0.4), 0.004).at(0, 0.24, 0.022) +
         extrude(kBlue, symmetric({{0.2, 0.05}, {0.16, 0.28}, {0.04, 0.36}}), 0.004).at(0, 0, 0.026) +
         extrude(kPine, blob(0.095, 8), 0.004).at(0, 0.47, 0.03);
}

Shape seascape() {
  return framed(1, 0.7, kCarrot) + block(kBlueShade, 0.9, 0.18, 0.004).at(0, 0.05, 0.022) +
         extrude(kWalnut, {{-0.2, 0.16}, {0.16, 0.16}, {0.28, 0.29}, {-0.27, 0.27}}, 0.004).at(0, 0, 0.026) +
         extrude(kLinen, {{0.01, 0.31}, {0.22, 0.32}, {0.01, 0.6}}, 0.004).at(0, 0, 0.026) +
         extrude(kLinen, {{-0.2, 0.31}, {-0.02, 0.31}, {-0.02, 0.54}}, 0.004).at(0, 0, 0.026);
}

/// A haloed figure on a gilded panel.
Shape icon(Paint ground, Paint robe) {
  const Shape figure = extrude(kCheese, blob(0.13, 10), 0.004).at(0, 0.78, 0.002) +
                       extrude(robe, symmetric({{0.17, 0.12}, {0.13, 0.6}, {0.04, 0.7}}), 0.004).at(0, 0, 0.005) +
                       extrude(kPine, blob(0.07, 8), 0.004).at(0, 0.76, 0.008) +
                       block(kGold, 0.04, 0.52, 0.004).at(0, 0.12, 0.008);
  return extrude(kMarble, arch(0.72, 1.16), 0.05).at(0, 0, 0.025) +
         extrude(kGoldShade, arch(0.6, 1.02), 0.01).at(0, 0.07, 0.052) +
         extrude(ground, arch(0.52, 0.94), 0.01).at(0, 0.11, 0.056) + figure.at(0, 0, 0.062) +
         box(kMarbleShade, 0.8, 0.06, 0.14).at(0, 0, 0.07) + candle(0.14, 0.024).at(0, 0.06, 0.1).across(2, 0.6);
}

Shape stag_head() {
  const Shape antler =
      tube(kBone, {{0.04, 0.42, 0.2}, {0.2, 0.52, 0.18}, {0.32, 0.68, 0.2}, {0.3, 0.86, 0.24}}, 0.02, 0.008, 4) +
      tube(kBone, {{0.14, 0.48, 0.19}, {0.12, 0.68, 0.26}}, 0.015, 0.005, 4) +
      tube(kBone, {{0.28, 0.63, 0.2}, {0.45, 0.72, 0.22}}, 0.015, 0.005, 4);
  return extrude(kWalnut, symmetric({{0, 0}, {0.18, 0.14}, {0.2, 0.46}, {0, 0.5}}), 0.04).at(0, 0, 0.02) +
         tube(kLeather, {{0, 0.22, 0.07}, {0, 0.37, 0.21}}, 0.1, 0.08, 6) +
         tube(kLeather, {{0, 0.38, 0.15}, {0, 0.3, 0.4}}, 0.09, 0.04, 6) + ball(kSoot, 0.028, 5).at(0, 0.275, 0.4) +
         antler.left_and_right();
}

Shape wall_map() {
  return pole(1.1).up(0.72) + block(kBone, 1, 0.72, 0.01).at(0, 0, 0.02) +
         extrude(kSprout, blob(0.22, 13, 0.35, 3), 0.014).at(-0.16, 0.36, 0.02) +
         extrude(kTeal, blob(0.13, 9, 0.35, 8), 0.014).at(0.28, 0.44, 0.02) +
         extrude(kRed, blob(0.05, 4), 0.018).at(0.26, 0.15, 0.02);
}

}  // namespace

Kit hangings_kit() {
  Kit kit{
      {"torn_banner", torn_banner()}, {"pelt", pelt().centred()}, {"landscape", landscape()}, {"portrait", portrait()},
      {"stag_head", stag_head()},     {"wall_map", wall_map()},   {"lady", lady()},           {"seascape", seascape()}};
  kit.push_back({"icon_a", icon(kBlueShade, kRed)});
  kit.push_back({"icon_b", icon(kWine, kLinen)});
  add_liveries(kit, "banner", banner);
  add_liveries(kit, "tapestry", tapestry);
  add_liveries(kit, "rug", [](Paint cloth) { return rug(cloth, 2.6, 1.9, 1); });
  add_liveries(kit, "runner", [](Paint cloth) { return rug(cloth, 2.8, 1, 4); });
  add_liveries(kit, "carpet", carpet);
  add_liveries(kit, "round_rug", round_rug);
  return kit;
}

}  // namespace furnish::meshes
