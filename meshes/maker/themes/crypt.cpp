// The dead, and where they lie.

#include "maker/props.hpp"

namespace furnish::meshes {
namespace {

Shape tomb_chest() {
  const Shape niche = extrude(kSlate, arch(0.26, 0.36), 0.02).up(0.2);
  return box(kStoneShade, 1, 0.14, 2.1, 0.03) + box(kStone, 0.86, 0.52, 1.96).up(0.14) +
         niche.across(5, 0.37).turned(90).at(0.425, 0, 0).left_and_right() +
         niche.across(2, 0.37).at(0, 0, 0.975).front_and_back();
}

Shape tomb_lid() { return box(kMarbleShade, 0.98, 0.12, 2.08, 0.035); }

Shape effigy_lid() {
  return tomb_lid() + knight(kMarble, kMarbleShade).scaled(1, 1, 0.8).pitched(-90).at(0, 0.19, 0.86) +
         box(kMarble, 0.5, 0.07, 0.3, 0.03).at(0, 0.11, -0.76);
}

Shape carved_lid() {
  return tomb_lid() + box(kMarble, 0.72, 0.06, 1.8, 0.03).up(0.11) +
         sword().scaled(1.6, 1.5, 1.2).pitched(90).at(0, 0.175, -0.72);
}

/// With the dark opening that it leaves, and the tenant.
Shape broken_lid() {
  return block(kSoot, 0.68, 0.004, 1.78) + tomb_lid().scaled(0.88, 1, 0.56).turned(6).at(0, 0.004, 0.25) +
         skull().pitched(-50).grounded().at(0, 0, -0.62) + bone(0.3).turned(60).at(0.2, 0.004, -0.6);
}

Shape coffin() {
  const Outline outline = symmetric({{0.19, -0.95}, {0.33, -0.48}, {0.17, 0.95}});
  return extrude_up(kWalnut, outline, 0.32) + extrude_up(kOak, outline, 0.05).scaled(1.07, 1, 1.03).up(0.32) +
         block(kIron, 0.05, 0.012, 0.7).at(0, 0.37, -0.3) + block(kIron, 0.32, 0.013, 0.05).at(0, 0.37, -0.45);
}

Shape ossuary() {
  const Shape remains = skull().at(-0.14, 0, 0) + bone(0.26).turned(20).at(0.13, 0, 0).stacked(2, 0.04);
  return masonry(kStone, 1.76, 1.92, 0.08, 3, 6).at(0, 0, -0.195) + block(kSlateShade, 1.7, 1.9, 0.04).at(0, 0, -0.14) +
         masonry(kStone, 1.8, 0.16, 0.46, 3, 1).stacked(4, 0.6) +
         box(kStoneShade, 0.14, 0.44, 0.42).up(0.16).across(3, 0.8).stacked(3, 0.6) + repeat(6, [&](int i) {
           const int row = i / 2;
           return (i % 3 == 0 ? skull().across(3, 0.19)
                   : i == 4   ? skull().at(0.1, 0, 0) + candle(0.14, 0.03).at(-0.14, 0, 0.04)
                              : remains)
               .at(0.8 * (i % 2) - 0.4, 0.16 + 0.6 * row, 0.1);
         });
}

Shape skeleton() {
  return (ribcage() + skull().scaled(0.85).pitched(-70).turned(25).grounded().at(0.04, 0, -0.24) +
          (bone(0.36).turned(100).at(0.11, 0, 0.58) + bone(0.34).turned(84).at(0.12, 0, 0.96)).left_and_right() +
          bone(0.26).turned(-60).at(0.24, 0, -0.03) + bone(0.24).turned(80).at(0.29, 0, 0.23) +
          bone(0.26).turned(20).at(-0.3, 0, -0.12) + bone(0.24).turned(-70).at(-0.46, 0, -0.22))
      .centred();
}

Shape bone_heap() {
  return rock(kMarbleShade, 0.7, 0.16, 0.6, 2) +
         repeat(9,
                [](int i) {
                  return bone(0.34)
                      .rolled(14 * noise(i, 1))
                      .turned(60 * noise(i, 2))
                      .at(0, 0.05 + 0.008 * i, 0.32 - 0.025 * i)
                      .turned(137.5 * i);
                }) +
         skull().up(0.16) + skull().pitched(-15).at(0, 0.07, 0.2).around(3).turned(50);
}

Shape headstone() {
  return box(kStoneShade, 0.76, 0.14, 0.34, 0.025) + extrude(kStone, arch(0.6, 0.98), 0.15).up(0.14) +
         extrude(kSlate, arch(0.44, 0.76), 0.01).at(0, 0.27, 0.074) + skull().scaled(1, 1, 0.4).at(0, 0.74, 0.08) +
         block(kMarble, 0.3, 0.025, 0.01).at(0, 0.38, 0.078).stacked(3, 0.1);
}

Shape plaque() {
  return box(kMarbleShade, 0.7, 0.5, 0.05, 0.02).at(0, 0, 0.025) +
         extrude(kMarble, symmetric({{0.39, 0.5}, {0.39, 0.54}, {0, 0.7}}), 0.08).at(0, 0, 0.04) + repeat(4, [](int i) {
           return block(kSlate, 0.42 + 0.08 * noise(i, 2), 0.025, 0.006).at(0, 0.09 + 0.09 * i, 0.051);
         });
}

Shape urn() {
  return lathe(kMarbleShade, 8,
               {{0.09, 0},
                {0.05, 0.05},
                {0.135, 0.2, kTeal},
                {0.135, 0.25, kMarbleShade},
                {0.07, 0.32, kGoldShade},
                {0.095, 0.335},
                {0.02, 0.38},
                {0.025, 0.41}});
}

}  // namespace

Kit crypt_kit() {
  return {{"tomb", tomb_chest()},
          {"plain_lid", tomb_lid()},
          {"effigy_lid", effigy_lid()},
          {"carved_lid", carved_lid()},
          {"broken_lid", broken_lid()},
          {"coffin", coffin()},
          {"standing_coffin", coffin().pitched(83).centred()},
          {"ossuary", ossuary()},
          {"skull", skull()},
          {"skeleton", skeleton()},
          {"bones",
           bone(0.34).turned(20) + bone(0.26).turned(-50).at(0.2, 0, 0.2) + bone(0.18).turned(80).at(-0.24, 0, 0.16)},
          {"bone_heap", bone_heap()},
          {"headstone", headstone()},
          {"plaque", plaque()},
          {"urn", urn()}};
}

}  // namespace furnish::meshes
