#pragma once

// Arithmetic on the library's points. It is global, as they are, so that the operators are found.

#include <cmath>

#include "furnish/furnish.h"

inline furnish_vec3 operator+(furnish_vec3 a, furnish_vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline furnish_vec3 operator-(furnish_vec3 a, furnish_vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline furnish_vec3 operator*(furnish_vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }

namespace furnish::godot {

using Point = furnish_vec3;

inline constexpr Point kUp{0, 1, 0}, kDown{0, -1, 0};

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Point cross(Point a, Point b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return a * (1 / length(a)); }
inline Point blend(Point a, Point b, double share) { return a + (b - a) * share; }
inline Point flat(furnish_vec2 plan) { return {plan.u, 0, plan.v}; }
inline Point flat(Point a) { return {a.x, 0, a.z}; }

}  // namespace furnish::godot
