#pragma once

// Where a walker's centre can go in a room.

#include "inspection/audit/room_view.hpp"
#include "inspection/audit/sweep.hpp"

namespace furnish::inspection {

/// Which solid entities are in the room.
enum class Contents : std::uint8_t { kNothing, kPins, kEverything };

/// A way is said to be lost only when a stout walker had it and a slim one has it no more. Their radii are 4 to 10 mm
/// over and under the true one, which keeps rounding from raising an alarm.
enum class Build : std::uint8_t { kSlim, kStout };

/// Something that the walker's edge must get within `reach` of.
struct Goal {
  Footprint shape;
  double reach = 0;
};

class Walk {
 public:
  Walk(const RoomView& view, Contents contents, Build build, std::span<const Goal> goals, bool with_patches = false)
      : Walk(view, view.walk_radius, contents, build, goals, with_patches) {}
  /// For another walker than the room's.
  Walk(const RoomView& view, double radius, Contents contents, Build build, std::span<const Goal> goals = {},
       bool with_patches = false);

  /// The ends are the room's doors, then its `reach` points.
  [[nodiscard]] std::size_t ends() const { return ends_; }
  [[nodiscard]] bool can_stand_at(std::size_t end) const { return !space_.touches[end].empty(); }
  [[nodiscard]] bool joins(std::size_t first, std::size_t second) const;
  /// How many `joins` holds for, each counted once, and with each end that can be stood at paired with itself.
  [[nodiscard]] std::size_t joined_pairs() const;
  /// Whether one region has all of these ends.
  [[nodiscard]] bool joins_all(std::span<const std::size_t> some) const;
  /// For each region that has ends, those ends in rising order.
  [[nodiscard]] std::vector<std::vector<std::size_t>> groups_of_ends() const;
  [[nodiscard]] bool reaches(std::size_t goal) const;
  [[nodiscard]] std::vector<GroundPatch> ground() const;

 private:
  [[nodiscard]] bool has(std::size_t end, std::size_t region) const;
  [[nodiscard]] bool is_entered(std::size_t region) const;

  const RoomView& view_;
  std::size_t ends_;
  FreeSpace space_;
  std::vector<std::pair<std::size_t, std::size_t>> entries_;  ///< region and end, sorted
};

}  // namespace furnish::inspection
