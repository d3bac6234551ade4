#pragma once

#include "model/scene.hpp"

namespace furnish {

/// A scene's transforms are whole numbers of these steps, so that short decimals in a file hold them exactly.
inline constexpr double kPositionSteps = 1e5, kRotationSteps = 1e6, kScaleSteps = 1e6;

/// The nearest whole number of steps; halves go away from zero.
inline std::int64_t to_steps(double value, double steps) {
  const double scaled = std::clamp(value * steps, -9e18, 9e18);
  return static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled));
}

inline double snapped(double value, double steps) { return static_cast<double>(to_steps(value, steps)) / steps; }

inline Transform snapped(const Transform& t) {
  const auto place = [](double value) { return snapped(value, kPositionSteps); };
  const auto turn = [](double value) { return snapped(value, kRotationSteps); };
  return {{place(t.position.x), place(t.position.y), place(t.position.z)},
          {turn(t.rotation.x), turn(t.rotation.y), turn(t.rotation.z), turn(t.rotation.w)},
          snapped(t.scale, kScaleSteps)};
}

struct Checksums {
  std::uint64_t all = 0, gameplay = 0;
};

Checksums checksums_of(const FurnishedRoom& furnished, const SceneParts& parts);

/// Takes a room's checksums and unmet counts into the scene's, without storing the room.
/// The checksums come out the same in any order of rooms.
void account_for(Scene& scene, const FurnishedRoom& furnished);

/// Sixteen hexadecimal digits.
std::string hex_text(std::uint64_t value);

}  // namespace furnish
