#pragma once

// Vectors, boxes and rotations. Only + - * / and sqrt are used, which give the same bits on every CPU.

#include <algorithm>
#include <array>
#include <cmath>

namespace furnish {

/// A point or direction of the plan.
struct Vec2 {
  double x = 0, z = 0;
  bool operator==(const Vec2&) const = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
inline Vec2 operator-(Vec2 a) { return {-a.x, -a.z}; }
inline Vec2 operator*(Vec2 a, double s) { return {a.x * s, a.z * s}; }
inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.z - a.z * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 normalized(Vec2 a) {
  const double size = length(a);
  return size > 0 ? Vec2{a.x / size, a.z / size} : Vec2{0, 1};
}
/// Where +X points when +Z points along `facing`.
inline Vec2 side_of(Vec2 facing) { return {facing.z, -facing.x}; }
/// `local`, turned about +Y so that +Z points along `facing`.
inline Vec2 turned(Vec2 local, Vec2 facing) { return side_of(facing) * local.x + facing * local.z; }
inline Vec2 unturned(Vec2 world, Vec2 facing) { return {dot(world, side_of(facing)), dot(world, facing)}; }

struct Vec3 {
  double x = 0, y = 0, z = 0;
  bool operator==(const Vec3&) const = default;
};

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
inline Vec3 operator*(Vec3 a, double s) { return {a.x * s, a.y * s, a.z * s}; }
inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline Vec3 normalized(Vec3 a) {
  const double size = length(a);
  return size > 0 ? Vec3{a.x / size, a.y / size, a.z / size} : Vec3{0, 1, 0};
}
inline Vec3 multiplied(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline Vec3 lowest(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
inline Vec3 highest(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
inline Vec2 plan_of(Vec3 a) { return {a.x, a.z}; }
inline Vec3 at_height(Vec2 a, double y) { return {a.x, y, a.z}; }

/// An axis-aligned box.
struct Box {
  Vec3 min, max;
  bool operator==(const Box&) const = default;

  [[nodiscard]] Vec3 size() const { return max - min; }
  [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5; }
  /// Bits 0, 1 and 2 of `index` choose the high side of X, Y and Z.
  [[nodiscard]] Vec3 corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
  }
};

inline Box merged(const Box& a, const Box& b) { return {lowest(a.min, b.min), highest(a.max, b.max)}; }

struct Quat {
  double x = 0, y = 0, z = 0, w = 1;
  bool operator==(const Quat&) const = default;
};

/// First `b`, then `a`.
inline Quat operator*(Quat a, Quat b) {
  return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
          a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
inline Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }
inline Quat normalized(Quat q) {
  const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  return size > 0 ? Quat{q.x / size, q.y / size, q.z / size, q.w / size} : Quat{};
}
inline Vec3 rotate(Quat q, Vec3 v) {
  const Vec3 axis{q.x, q.y, q.z};
  const Vec3 twice = cross(axis, v) * 2;
  return v + twice * q.w + cross(axis, twice);
}
/// The turn about +Y that takes +Z to the unit vector `facing`.
inline Quat yaw_to(Vec2 facing) {
  // Either half-angle formula loses its digits near one pole, so each serves half of the circle.
  if (facing.z >= 0) {
    const double cosine = std::sqrt((1 + facing.z) / 2);
    return {0, facing.x / (2 * cosine), 0, cosine};
  }
  const double sine = std::sqrt((1 - facing.z) / 2);
  return {0, facing.x < 0 ? -sine : sine, 0, std::abs(facing.x) / (2 * sine)};
}
/// The shortest turn that takes +Y to the unit vector `up`.
inline Quat tilt_to(Vec3 up) {
  return up.y < -0.999999999 ? Quat{1, 0, 0, 0} : normalized(Quat{up.z, 0, -up.x, 1 + up.y});
}

/// Maps mesh space to the world.
struct Transform {
  Vec3 position;
  Quat rotation;
  double scale = 1;
  bool operator==(const Transform&) const = default;

  [[nodiscard]] Vec3 apply(Vec3 v) const { return position + rotate(rotation, v * scale); }
  /// The corners of a box of mesh space, numbered as Box::corner numbers them.
  [[nodiscard]] std::array<Vec3, 8> corners(const Box& box) const {
    std::array<Vec3, 8> all;
    for (int i = 0; i < 8; ++i) all[i] = apply(box.corner(i));
    return all;
  }
};

}  // namespace furnish
