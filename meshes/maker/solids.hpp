#pragma once

// The operations that make faces. What stands has the middle of its underside at the origin.

#include <optional>

#include "maker/shape.hpp"

namespace furnish::meshes {

/// A point of a drawing.
struct Point {
  double x = 0, y = 0;
};
/// A simple polygon, in either winding.
using Outline = std::vector<Point>;

/// A point of a lathe's profile. A `paint` holds from here on.
struct Ring {
  double radius = 0, y = 0;
  std::optional<Paint> paint = std::nullopt;
};

/// A box with sharp edges.
Shape block(Paint paint, double width, double height, double depth);
/// A box with bevelled edges; on a thin one the bevel shrinks to suit.
Shape box(Paint paint, double width, double height, double depth, double bevel = 0.012);
/// A block whose top is `top` times the size of its base.
Shape taper(Paint paint, double width, double height, double depth, double top);

/// A profile, drawn up the outside and down any inside, spun about +Y and capped. A flat side faces the front.
Shape lathe(Paint paint, int sides, const std::vector<Ring>& profile);
Shape cylinder(Paint paint, double radius, double height, int sides = 8);
/// A band with an open middle.
Shape hoop(Paint paint, double radius, double thickness, double height, int sides = 12);
Shape ball(Paint paint, double radius, int sides = 6);
/// A lump with a flat underside; each `seed` gives another.
Shape rock(Paint paint, double width, double height, double depth, int seed);

/// An outline seen from the front, given depth on both sides of z = 0.
Shape extrude(Paint paint, Outline outline, double depth);
/// An outline seen from the side (its x is the model's z), given width on both sides of x = 0.
Shape extrude_across(Paint paint, const Outline& outline, double width);
/// An outline seen from above (its y is the model's z), given height.
Shape extrude_up(Paint paint, const Outline& outline, double height);
/// The whole outline of which `half` is the right side.
Outline symmetric(const Outline& half);
/// A round outline whose radius varies by the share `roughness`.
Outline blob(double radius, int points, double roughness = 0, int seed = 0);

/// A pipe along a path, whose radius goes from `first` to `last`.
Shape tube(Paint paint, const std::vector<Vec3>& path, double first, double last, int sides = 5);
Shape rod(Paint paint, Vec3 from, Vec3 to, double radius, int sides = 6);
/// A convex face that is seen from both sides.
Shape sheet(Paint paint, const std::vector<Vec3>& corners);

}  // namespace furnish::meshes
