#include "maker/shape.hpp"

#include "geometry/random.hpp"
#include "geometry/trig.hpp"

namespace furnish::meshes {

Box Shape::bounds() const {
  if (faces.empty()) return {};
  Box all{faces[0].corners[0], faces[0].corners[0]};
  for (const Face& face : faces) {
    for (const Vec3 corner : face.corners) all = merged(all, {corner, corner});
  }
  return all;
}

Shape Shape::warped(const std::function<Vec3(Vec3)>& move) const {
  Shape moved = *this;
  for (Face& face : moved.faces) {
    for (Vec3& corner : face.corners) corner = move(corner);
  }
  return moved;
}

Shape Shape::at(double x, double y, double z) const {
  return warped([=](Vec3 p) { return p + Vec3{x, y, z}; });
}

Shape Shape::turned(double degrees) const {
  const Vec2 facing = facing_of(degrees);
  return warped([=](Vec3 p) { return at_height(furnish::turned(plan_of(p), facing), p.y); });
}

Shape Shape::pitched(double degrees) const {
  const double sine = sin_degrees(degrees), cosine = cos_degrees(degrees);
  return warped([=](Vec3 p) { return Vec3{p.x, p.y * cosine - p.z * sine, p.y * sine + p.z * cosine}; });
}

Shape Shape::rolled(double degrees) const {
  const double sine = sin_degrees(degrees), cosine = cos_degrees(degrees);
  return warped([=](Vec3 p) { return Vec3{p.x * cosine - p.y * sine, p.x * sine + p.y * cosine, p.z}; });
}

Shape Shape::scaled(double x, double y, double z) const {
  Shape result = warped([=](Vec3 p) { return Vec3{p.x * x, p.y * y, p.z * z}; });
  if (x * y * z < 0) {
    for (Face& face : result.faces) std::reverse(face.corners.begin(), face.corners.end());
  }
  return result;
}

Shape Shape::grounded() const { return up(-bounds().min.y); }

Shape Shape::centred() const {
  const Box all = bounds();
  return at(-all.centre().x, -all.min.y, -all.centre().z);
}

Shape Shape::left_and_right() const { return *this + scaled(-1, 1, 1); }

Shape Shape::front_and_back() const { return *this + scaled(1, 1, -1); }

Shape Shape::across(int count, double step) const {
  return repeat(count, [&](int i) { return at((i - (count - 1) / 2.0) * step, 0, 0); });
}

Shape Shape::stacked(int count, double step) const {
  return repeat(count, [&](int i) { return up(i * step); });
}

Shape Shape::around(int count) const {
  return repeat(count, [&](int i) { return turned(360.0 * i / count); });
}

Shape& operator+=(Shape& whole, const Shape& piece) {
  whole.faces.insert(whole.faces.end(), piece.faces.begin(), piece.faces.end());
  return whole;
}

Shape operator+(Shape whole, const Shape& piece) {
  whole += piece;
  return whole;
}

Shape repeat(int count, const std::function<Shape(int)>& make) {
  Shape all;
  for (int i = 0; i < count; ++i) all += make(i);
  return all;
}

double noise(int index, int salt) {
  return 2 * unit_of(mix(scramble(static_cast<std::uint64_t>(salt)), static_cast<std::uint64_t>(index))) - 1;
}

}  // namespace furnish::meshes
