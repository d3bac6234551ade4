#pragma once

// Builds rooms of a database's shell pieces; docs/shell.md gives the rules. It reads a room's shape and context, and
// its neighbours' outlines, but no entity.

#include <mutex>

#include "geometry/spatial_index.hpp"
#include "placement/shell/site.hpp"

namespace furnish::placement {

/// Serves any number of threads.
class ShellBuilder {
 public:
  /// Both must outlive it.
  ShellBuilder(std::span<const Module> modules, const Layout& layout) : modules_(modules), layout_(layout) {}

  /// `room` is one of the layout's as it was used, and `beyond` has the room behind each of its doors, or null.
  [[nodiscard]] std::vector<LaidPiece> build(const Room& room, std::span<const Room* const> beyond,
                                             std::uint64_t seed) const;

 private:
  void survey(ShellSite& site) const;

  std::span<const Module> modules_;
  const Layout& layout_;
  mutable std::mutex mutex_;
  mutable SpatialIndex rooms_;  ///< filled when a room first needs its neighbours
};

}  // namespace furnish::placement
