#include "maker/solids.hpp"

#include <stdexcept>

#include "geometry/trig.hpp"

namespace furnish::meshes {
namespace {

using Loop = std::vector<Vec3>;

Loop reversed(Loop loop) {
  std::reverse(loop.begin(), loop.end());
  return loop;
}

/// Joins two loops that run counter-clockwise seen from beyond `upper`.
void bridge(Shape& shape, Paint paint, const Loop& lower, const Loop& upper) {
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const std::size_t next = (i + 1) % lower.size();
    shape.faces.push_back({paint, {lower[i], lower[next], upper[next], upper[i]}});
  }
}

Shape skin(Paint paint, const std::vector<Loop>& loops) {
  Shape shape{{{paint, reversed(loops.front())}, {paint, loops.back()}}};
  for (std::size_t i = 1; i < loops.size(); ++i) bridge(shape, paint, loops[i - 1], loops[i]);
  return shape;
}

Loop circle_loop(double radius, double y, int sides) {
  Loop loop;
  for (int i = 0; i < sides; ++i) loop.push_back(at_height(facing_of(360 * (i + 0.5) / sides) * radius, y));
  return loop;
}

/// A rectangle of half sizes `x` and `z`, with `cut` taken off each corner.
Loop cut_rectangle(double x, double y, double z, double cut) {
  return {{x - cut, y, z},  {x, y, z - cut},  {x, y, cut - z},  {x - cut, y, -z},
          {cut - x, y, -z}, {-x, y, cut - z}, {-x, y, z - cut}, {cut - x, y, z}};
}

double turn_at(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// Takes a corner that no other point intrudes on off a counter-clockwise outline, and returns its triangle.
Outline clip_ear(Outline& outline) {
  const std::size_t count = outline.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Point a = outline[(i + count - 1) % count], b = outline[i], c = outline[(i + 1) % count];
    bool clear = turn_at(a, b, c) >= -1e-12;
    for (std::size_t other = 2; clear && other + 1 < count; ++other) {
      const Point p = outline[(i + other) % count];
      clear = turn_at(a, b, p) < 0 || turn_at(b, c, p) < 0 || turn_at(c, a, p) < 0;
    }
    if (!clear) continue;
    outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
    return {a, b, c};
  }
  throw std::invalid_argument("an outline crosses itself");
}

Loop loop_at(const Outline& outline, double z) {
  Loop loop;
  for (const Point p : outline) loop.push_back({p.x, p.y, z});
  return loop;
}

}  // namespace

Shape block(Paint paint, double width, double height, double depth) { return taper(paint, width, height, depth, 1); }

Shape box(Paint paint, double width, double height, double depth, double bevel) {
  const double cut = std::min(bevel, 0.3 * std::min({width, height, depth})), x = width / 2, z = depth / 2;
  return skin(paint, {cut_rectangle(x - cut, 0, z - cut, 0), cut_rectangle(x, cut, z, cut),
                      cut_rectangle(x, height - cut, z, cut), cut_rectangle(x - cut, height, z - cut, 0)});
}

Shape taper(Paint paint, double width, double height, double depth, double top) {
  const double x = width / 2, z = depth / 2;
  return skin(paint, {cut_rectangle(x, 0, z, 0), cut_rectangle(x * top, height, z * top, 0)});
}

Shape lathe(Paint paint, int sides, const std::vector<Ring>& profile) {
  Loop last = circle_loop(profile.front().radius, profile.front().y, sides);
  Shape shape{{{paint, reversed(last)}}};
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const Loop next = circle_loop(profile[i].radius, profile[i].y, sides);
    bridge(shape, paint, last, next);
    paint = profile[i].paint.value_or(paint);
    last = next;
  }
  shape.faces.push_back({paint, last});
  return shape;
}

Shape cylinder(Paint paint, double radius, double height, int sides) {
  return lathe(paint, sides, {{radius, 0}, {radius, height}});
}

Shape hoop(Paint paint, double radius, double thickness, double height, int sides) {
  const double inner = radius - thickness;
  const std::vector<Loop> loops{circle_loop(radius, 0, sides), circle_loop(radius, height, sides),
                                circle_loop(inner, height, sides), circle_loop(inner, 0, sides)};
  Shape shape;
  for (std::size_t i = 0; i < loops.size(); ++i) bridge(shape, paint, loops[i], loops[(i + 1) % loops.size()]);
  return shape;
}

Shape ball(Paint paint, double radius, int sides) {
  return lathe(paint, sides, {{0.45, 0}, {1, 0.6}, {1, 1.4}, {0.45, 2}}).scaled(radius);
}

Shape rock(Paint paint, double width, double height, double depth, int seed) {
  std::vector<Loop> loops{circle_loop(0.42, 0, 6), circle_loop(0.5, 0.45, 6), circle_loop(0.27, 0.9, 6)};
  int index = 0;
  for (Loop& loop : loops) {
    for (Vec3& p : loop) {
      ++index;
      p = p +
          Vec3{0.09 * noise(index, seed), p.y > 0 ? 0.1 * noise(index + 50, seed) : 0, 0.09 * noise(index + 100, seed)};
    }
  }
  return skin(paint, loops).scaled(width, height, depth);
}

Shape extrude(Paint paint, Outline outline, double depth) {
  double area = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) area += turn_at(outline[0], outline[i - 1], outline[i]);
  if (area < 0) std::reverse(outline.begin(), outline.end());
  Shape shape;
  bridge(shape, paint, loop_at(outline, -depth / 2), loop_at(outline, depth / 2));
  while (outline.size() >= 3) shape += Shape{{{paint, loop_at(clip_ear(outline), depth / 2)}}}.front_and_back();
  return shape;
}

Shape extrude_across(Paint paint, const Outline& outline, double width) {
  return extrude(paint, outline, width).turned(-90);
}

Shape extrude_up(Paint paint, const Outline& outline, double height) {
  return extrude(paint, outline, height).pitched(90).up(height / 2);
}

Outline symmetric(const Outline& half) {
  Outline whole = half;
  for (auto p = half.rbegin(); p != half.rend(); ++p) {
    if (p->x != 0) whole.push_back({-p->x, p->y});
  }
  return whole;
}

Outline blob(double radius, int points, double roughness, int seed) {
  Outline outline;
  for (int i = 0; i < points; ++i) {
    const Vec2 p = facing_of(360.0 * i / points) * (radius * (1 + roughness * noise(i, seed)));
    outline.push_back({p.x, p.z});
  }
  return outline;
}

Shape tube(Paint paint, const std::vector<Vec3>& path, double first, double last, int sides) {
  std::vector<Loop> loops;
  const std::size_t end = path.size() - 1;
  Vec3 side = std::abs(normalized(path[1] - path[0]).x) < 0.8 ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
  for (std::size_t i = 0; i <= end; ++i) {
    const Vec3 along = normalized(path[std::min(i + 1, end)] - path[i == 0 ? 0 : i - 1]);
    side = normalized(side - along * dot(side, along));  // carried along the path, so that the pipe does not twist
    const double radius = first + (last - first) * static_cast<double>(i) / static_cast<double>(end);
    Loop loop = circle_loop(radius, 0, sides);
    for (Vec3& p : loop) p = path[i] + side * p.x + cross(side, along) * p.z;
    loops.push_back(loop);
  }
  return skin(paint, loops);
}

Shape rod(Paint paint, Vec3 from, Vec3 to, double radius, int sides) {
  return tube(paint, {from, to}, radius, radius, sides);
}

Shape sheet(Paint paint, const std::vector<Vec3>& corners) {
  // Both sides fan out from the same corner, so they stay back to back when the face is not quite flat.
  Loop back = corners;
  std::reverse(back.begin() + 1, back.end());
  return {{{paint, corners}, {paint, back}}};
}

}  // namespace furnish::meshes
