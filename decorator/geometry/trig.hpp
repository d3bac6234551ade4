#pragma once

// Trigonometry of the project's own: the standard library's differs in its last bits between platforms.

#include "geometry/vec.hpp"

namespace furnish {

inline constexpr double kPi = 3.14159265358979323846;

/// +Z turned by `degrees` about +Y, which is {sine, cosine}. Exact at multiples of 90.
Vec2 facing_of(double degrees);
inline double sin_degrees(double degrees) { return facing_of(degrees).x; }
inline double cos_degrees(double degrees) { return facing_of(degrees).z; }

}  // namespace furnish
