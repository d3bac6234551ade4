#pragma once

// Larger pieces that several themes build on, and ways to litter a floor.

#include "maker/details.hpp"

namespace furnish::meshes {

/// Lies on its back, with the neck toward -Z.
Shape ribcage();
Shape plinth(double width, double height);
Shape crate(double width, double height, double depth);
Shape sack();
Shape long_table();
Shape fern();
/// Stands on its rim, with its axle along X.
Shape cartwheel(double radius);
/// A seated idol in gold, 1.44 high.
Shape horned_figure();

/// A flat patch with a wavy edge.
Shape splat(Paint paint, double radius, double height, int seed);
/// `make(0)` to `make(count - 1)`, each turned at random, spread between two distances from the origin.
Shape strewn(int count, double inner, double outer, int seed, const std::function<Shape(int)>& make);

/// Every model grounded, with the middle of its bounds over the origin.
Kit centred(Kit kit);

}  // namespace furnish::meshes
