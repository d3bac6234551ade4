// Large flat things that are walked on.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape sparring_ring() {
  const Shape rope = repeat(36, [](int i) {
    return taper(i % 2 == 0 ? kLinen : kLeather, 0.31, 0.019, 0.09, 0.9).at(0, 0, 1.75).turned(10 * i);
  });
  return cylinder(kSand, 1.76, 0.006, 36) + rope + hoop(kSandShade, 1.15, 0.06, 0.008, 24) +
         block(kRedShade, 0.06, 0.011, 0.5).across(2, 0.9) + strewn(12, 0.2, 1.5, 1, [](int i) {
           return extrude_up(kSandShade, blob(0.16, 6, 0.2, i), 0.008).scaled(1, 1, 0.4);
         });
}

Shape mosaic() {
  const auto ray = [](Paint paint, double length, double height) {
    return extrude_up(paint, {{0, 0}, {0.17, 0.38}, {0, length}, {-0.17, 0.38}}, height);
  };
  return block(kMarbleShade, 3, 0.004, 3) + block(kSlate, 2.86, 0.006, 2.86) +
         extrude_up(kSandShade, blob(0.11, 4), 0.008).across(9, 0.29).at(0, 0, 1.3).around(4) +
         block(kMarbleShade, 2.34, 0.008, 2.34) +
         extrude_up(kBrickShade, {{1.1, 1.1}, {0.5, 1.1}, {1.1, 0.5}}, 0.01).four_corners() +
         cylinder(kGoldShade, 1.08, 0.01, 16) + cylinder(kSlateShade, 1.01, 0.012, 16) +
         ray(kMarble, 0.8, 0.014).around(4).turned(45) + ray(kGoldShade, 0.97, 0.016).around(4) +
         cylinder(kBrickShade, 0.2, 0.018);
}

/// Every stripe runs the whole length, so that lengths join with no seam.
Shape way_carpet(Paint cloth) {
  return block(cloth, 0.76, 0.012, 1) +
         (block(kGoldShade, 0.04, 0.012, 1).at(0.4, 0, 0) + block(tone(cloth, 1), 0.08, 0.012, 1).at(0.46, 0, 0))
             .left_and_right();
}

/// Stone, where a carpet would rot: a length that joins the next without a seam.
Shape inlaid_way() {
  return block(kSlateShade, 1.1, 0.006, 1.4) + block(kMarbleShade, 0.96, 0.008, 1.4) + block(kSlate, 0.8, 0.01, 1.4) +
         (extrude_up(kMarble, blob(0.34, 4), 0.012) + extrude_up(kBrickShade, blob(0.15, 4), 0.014))
             .across(2, 0.7)
             .turned(90);
}

Shape great_paving() {
  return block(kMarbleShade, 4.2, 0.006, 3.4) + block(kSlateShade, 4, 0.008, 3.2) + block(kGoldShade, 3.7, 0.01, 2.9) +
         block(kWine, 3.6, 0.012, 2.8) + extrude_up(kMarble, blob(0.2, 4), 0.014).at(1.5, 0, 1.1).four_corners();
}

Shape sun_floor() {
  const auto ray = [](Paint paint, double length) {
    return extrude_up(paint, {{-0.15, 0.85}, {0.15, 0.85}, {0, length}}, 0.012);
  };
  return lathe(kSlateShade, 24,
               {{2, 0},
                {2, 0.008},
                {1.92, 0.008, kMarble},
                {1.7, 0.008, kGoldShade},
                {1.64, 0.008, kBlueShade},
                {0.9, 0.008, kGoldShade},
                {0.82, 0.008, kSlateShade}}) +
         cylinder(kGold, 0.6, 0.011, 16) + extrude_up(kBrickShade, blob(0.42, 4), 0.013).around(3) +
         ray(kGold, 1.58).around(8) + ray(kMarble, 1.35).around(8).turned(22.5) +
         extrude_up(kBrickShade, blob(0.08, 4), 0.011).at(0, 0, 1.795).around(24);
}

/// A repeat and no medallion, so that it looks right under any furniture.
Shape great_carpet(Paint cloth, int motifs) {
  const double length = 0.76 + 0.64 * motifs;
  const Paint dark = tone(cloth, 1);
  const Shape knot = extrude_up(kGoldShade, blob(0.07, 4), 0.008);
  const Shape motif = extrude_up(dark, blob(0.24, 4), 0.012) + extrude_up(kGoldShade, blob(0.08, 4), 0.014);
  return block(dark, length, 0.006, 3.4) + knot.across(2 * motifs + 1, 0.32).at(0, 0, 1.56).front_and_back() +
         knot.across(9, 0.34).turned(90).across(2, length - 0.28) + block(kGoldShade, length - 0.54, 0.008, 2.86) +
         block(cloth, length - 0.64, 0.01, 2.76) + motif.across(4, 0.64).turned(90).across(motifs, 0.64);
}

}  // namespace

Kit floors_kit() {
  Kit kit{{"sparring_ring", sparring_ring()},
          {"mosaic", mosaic()},
          {"inlaid_way", inlaid_way()},
          {"great_paving", great_paving()},
          {"sun_floor", sun_floor()}};
  add_liveries(kit, "great_carpet", [](Paint cloth) { return great_carpet(cloth, 6); });
  add_liveries(kit, "long_carpet", [](Paint cloth) { return great_carpet(cloth, 10); });
  add_liveries(kit, "way_carpet", way_carpet);
  return centred(kit);
}

}  // namespace furnish::meshes
