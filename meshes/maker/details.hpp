#pragma once

// Pieces that several themes use.

#include "maker/kit.hpp"
#include "maker/solids.hpp"

namespace furnish::meshes {

/// `count` planks that run along X and lie side by side.
Shape planks(Paint paint, double width, double height, double depth, int count);
/// `count` boards that stand side by side along X.
Shape boards(Paint paint, double width, double height, double depth, int count);
/// Four square legs, whose middles are `width` and `depth` apart.
Shape legs(Paint paint, double width, double height, double depth, double thickness);
/// A planked top on legs and an apron.
Shape table_frame(Paint top, double width, double height, double depth);
/// An open-fronted case, with a shelf whose top is at each of `levels`.
Shape shelf_case(Paint paint, double width, double height, double depth, const std::vector<double>& levels);
/// A door or drawer front with a knob, its back on z = 0.
Shape panel(Paint paint, double width, double height, Point knob);
/// Courses of staggered blocks.
Shape masonry(Paint paint, double width, double height, double depth, int columns, int courses);
/// A round-headed opening.
Outline arch(double width, double height);
/// An open wooden vessel with iron hoops, filled nearly to the brim.
Shape tub(double radius, double height, Paint content);
Shape barrel_body(double radius, double height, Paint lid = kPine);
/// Lies along Z.
Shape firelog(double radius, double length);
/// `count` lumps heaped within `radius`.
Shape lumps(Paint paint, double radius, double size, int count, int seed);

Shape flame(double height);
/// Embers and tongues of flame.
Shape fire(double radius);
Shape candle(double height, double radius = 0.022);
/// Hangs down from the origin.
Shape chain(double length);

Shape book(Paint cover, double width, double thickness, double depth);
/// Upright books with their spines to the front, 0.3 high at most.
Shape book_row(double width, int seed);
Shape bottle(Paint glass);
/// A round, conical or tall flask, by `style`.
Shape flask(Paint liquid, int style);
Shape potion_row(int count, int seed);
Shape skull();
/// Lies along X.
Shape bone(double length);
/// Stands on its pommel.
Shape sword();
Shape spear(double length);
/// Upright, its back on z = 0.
Shape heater_shield(Paint field);
Shape helmet();
/// A figure in plate, 1.75 high, with its hands on a sword.
Shape knight(Paint plate, Paint trim);

/// NAME_red, NAME_blue and NAME_green: one model in the colours that a room draws from.
void add_liveries(Kit& kit, const std::string& name, Shape (*make)(Paint));

}  // namespace furnish::meshes
