#include "geometry/trig.hpp"

#include <cstdint>

namespace furnish {

Vec2 facing_of(double degrees) {
  if (std::abs(degrees) > 1e6) degrees = std::fmod(degrees, 360.0);  // fmod is exact
  const auto quarters = static_cast<std::int64_t>(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
  const double x = (degrees - static_cast<double>(quarters) * 90) * (kPi / 180);
  const double xx = x * x;
  // Taylor series in Horner's form; within 45 degrees the first term left out is below 1e-13.
  double sine = 1;
  for (const double factor : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6})
    sine = 1 - xx * factor * sine;
  sine *= x;
  double cosine = 1;
  for (const double factor : {1.0 / 182, 1.0 / 132, 1.0 / 90, 1.0 / 56, 1.0 / 30, 1.0 / 12, 1.0 / 2}) {
    cosine = 1 - xx * factor * cosine;
  }
  switch (quarters & 3) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

}  // namespace furnish
