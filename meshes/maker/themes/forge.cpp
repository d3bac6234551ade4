// The smith's fire and tools.

#include "maker/details.hpp"

namespace furnish::meshes {
namespace {

Shape hammer() { return cylinder(kOak, 0.016, 0.34, 5) + box(kIron, 0.15, 0.07, 0.07).up(0.29); }

Shape tongs() {
  return tube(kIron, {{0.05, 0, 0}, {-0.01, 0.34, 0}, {-0.035, 0.4, 0}, {-0.005, 0.48, 0}}, 0.011, 0.011, 4)
      .left_and_right();
}

Shape bellows() {
  const Outline board = symmetric({{0.04, -0.3}, {0.2, 0.05}, {0.16, 0.24}, {0.03, 0.3}, {0.03, 0.42}});
  return extrude_up(kOak, board, 0.025) + extrude_up(kOak, board, 0.025).pitched(-16).up(0.11) +
         extrude_across(kLeather, {{-0.2, 0.02}, {0.24, 0.02}, {0.23, 0.17}, {-0.2, 0.055}}, 0.2) +
         rod(kCopper, {0, 0.03, -0.28}, {0, 0.03, -0.42}, 0.02);
}

Shape furnace() {
  return masonry(kSlate, 1.6, 0.72, 1.1, 4, 3) +
         masonry(kBrick, 0.24, 0.72, 0.8, 1, 4).at(0.68, 0.72, -0.15).left_and_right() +
         block(kSoot, 1.2, 0.74, 0.05).at(0, 0.72, -0.455) +
         masonry(kBrick, 1.12, 0.72, 0.06, 3, 4).at(0, 0.72, -0.52) + block(kEmber, 1.08, 0.03, 0.76).at(0, 0.72, 0) +
         lumps(kSoot, 0.33, 0.13, 12, 5).scaled(1.4, 1, 1).up(0.74) + fire(0.26).at(0, 0.74, 0.02) +
         masonry(kBrick, 1.6, 0.1, 0.15, 5, 1).at(0, 0.72, 0.47) + box(kIron, 1.66, 0.1, 0.86).at(0, 1.44, -0.12) +
         taper(kBrickShade, 1.56, 0.5, 0.8, 0.5).at(0, 1.54, -0.15) +
         masonry(kBrick, 0.78, 0.32, 0.42, 2, 2).at(0, 2.04, -0.15) + bellows().turned(90).at(1.1, 0.62, 0) +
         legs(kWalnut, 0.3, 0.62, 0.16, 0.05).at(1.12, 0, 0);
}

Shape anvil() {
  const Outline side{{-0.2, 0},   {0.2, 0},    {0.2, 0.05}, {0.09, 0.1},   {0.09, 0.17}, {0.28, 0.24},
                     {0.28, 0.3}, {-0.2, 0.3}, {-0.2, 0.2}, {-0.09, 0.17}, {-0.09, 0.1}, {-0.2, 0.05}};
  return lathe(kWalnut, 9, {{0.36, 0}, {0.3, 0.1}, {0.29, 0.46, kPine}}) + hoop(kIron, 0.305, 0.03, 0.04, 9).up(0.34) +
         extrude(kIron, side, 0.18).up(0.46) + tube(kIron, {{-0.2, 0.7, 0}, {-0.44, 0.74, 0}}, 0.06, 0.008, 6) +
         block(kSteel, 0.48, 0.012, 0.184).at(0.04, 0.76, 0) +
         block(kEmber, 0.26, 0.018, 0.04).turned(14).at(0.05, 0.772, 0);
}

Shape trough() {
  return box(kStone, 1.2, 0.5, 0.09).at(0, 0, 0.235).front_and_back() +
         box(kStoneShade, 0.09, 0.5, 0.4).across(2, 1.1) + block(kWater, 1.06, 0.42, 0.4);
}

Shape grindstone() {
  const Shape side = rod(kWalnut, {0.17, 0, 0.36}, {0.13, 0.62, 0.04}, 0.04, 4).front_and_back() +
                     box(kOak, 0.06, 0.07, 0.7).at(0.16, 0.22, 0);
  return side.left_and_right().grounded() +
         lathe(kStone, 12, {{0.28, -0.06}, {0.31, -0.04}, {0.31, 0.04}, {0.28, 0.06}}).rolled(90).up(0.64) +
         tube(kIron, {{-0.2, 0.64, 0}, {0.24, 0.64, 0}, {0.25, 0.78, 0.05}, {0.36, 0.79, 0.05}}, 0.02, 0.02, 4);
}

Shape coal_bin() {
  return planks(kDriftwood, 0.9, 0.36, 0.7, 3) + legs(kWalnut, 0.88, 0.42, 0.68, 0.07) +
         block(kSoot, 0.8, 0.02, 0.6).up(0.35) + lumps(kSoot, 0.24, 0.22, 12, 2).scaled(1.3, 1.2, 1).up(0.36) +
         rod(kOak, {0.1, 0.4, 0}, {0.3, 1, -0.25}, 0.018, 5);
}

Shape ingots(Paint metal) {
  const Shape bar = taper(metal, 0.085, 0.05, 0.26, 0.8);
  return bar.across(3, 0.095) + taper(tone(metal, 1), 0.085, 0.05, 0.26, 0.8).across(2, 0.1).turned(90).up(0.05) +
         bar.up(0.1);
}

Shape tool_board() {
  const Shape horseshoe =
      tube(kSteel, {{-0.04, 0.1, 0}, {-0.055, 0.04, 0}, {0, 0, 0}, {0.055, 0.04, 0}, {0.04, 0.1, 0}}, 0.013, 0.013, 4);
  return boards(kPine, 1.1, 0.62, 0.03, 5).at(0, 0, 0.015) +
         (hammer().at(-0.4, 0.16, 0.01) + hammer().scaled(1.25).at(-0.17, 0.08, 0.015) + tongs().at(0.04, 0.07, 0) +
          tongs().scaled(0.8).at(0.2, 0.14, 0) + horseshoe.at(0.41, 0.12, 0).stacked(2, 0.24))
             .at(0, 0, 0.045);
}

Shape workbench() {
  return planks(kPine, 1.8, 0.1, 0.72, 3).up(0.78) + legs(kWalnut, 1.54, 0.78, 0.52, 0.12) +
         planks(kOak, 1.5, 0.04, 0.5, 2).up(0.16) + box(kIron, 0.2, 0.16, 0.05).at(0.6, 0.72, 0.39) +
         rod(kSteel, {0.6, 0.62, 0.43}, {0.6, 0.86, 0.43}, 0.012, 4);
}

}  // namespace

Kit forge_kit() {
  return {{"furnace", furnace()},
          {"anvil", anvil()},
          {"trough", trough()},
          {"grindstone", grindstone()},
          {"coal_bin", coal_bin()},
          {"ingots_iron", ingots(kSteel)},
          {"ingots_copper", ingots(kCopper)},
          {"ingots_gold", ingots(kGold)},
          {"tool_board", tool_board()},
          {"workbench", workbench()},
          {"hammer", hammer().pitched(90).centred()},
          {"tongs", tongs().scaled(0.8).pitched(90).centred()}};
}

}  // namespace furnish::meshes
