#pragma once

// The free space among convex obstacles, and which of it hangs together.
//
// A line moves along +Z and stops at every corner, so in the slab between two stops each side of each obstacle is one
// straight line. A piece of free space in a slab then lies right of some obstacles and left of all the others, which
// makes it convex. So a gap at the slab's foot leads to a gap at its head just when the same obstacles lie to the left
// of both. No crossing of two edges is ever computed, and no coincidence among them is a special case.
// A wide window is swept in strips, so that a stop costs the same in a hall as in a cell.

#include "inspection/audit/walkable_ground.hpp"
#include "inspection/effort.hpp"
#include "inspection/shapes.hpp"

namespace furnish::inspection {

struct FreeSpace {
  struct Touch {
    std::size_t region = 0;
    Vec2 at;  ///< a point of both the region and the shape
  };
  struct Patch {
    std::size_t region = 0;
    std::vector<GroundSpan> spans;
  };
  std::vector<std::vector<Touch>> touches;  ///< for each watched shape: the regions that it meets, in rising order
  std::vector<Patch> patches;
};

class Sweep {
 public:
  Sweep(const Extent& window, Effort& effort) : window_(window), effort_(effort) {}

  void block(const Footprint& shape, const Disc& grown_by);
  /// Returns its index in FreeSpace::touches.
  std::size_t watch(const Footprint& shape, const Disc& grown_by);
  /// A pocket that spans less than `least_pocket` along Z may go unseen. It joins nothing, so it matters only where it
  /// is watched or drawn.
  [[nodiscard]] FreeSpace run(bool with_patches, double least_pocket = 0.05) const;

 private:
  friend class StripSweep;

  /// A corner, and dx/dz of the side that leads up to it.
  struct Knot {
    double z = 0, x = 0, slope = 0;
  };
  /// Its two sides are runs of `knots_`, from its lowest z to its highest.
  struct Obstacle {
    std::size_t right = 0, left = 0, end = 0;
    Extent extent;
  };
  struct Watched {
    Polygon ring;
    Extent extent;
  };

  void trace(const Footprint& shape, const Disc& grown_by);
  void add_knot(std::size_t first, Vec2 corner, double outward);
  /// The middles of the stretches of a line that are free of `obstacles`.
  [[nodiscard]] std::vector<double> openings_along(double x, const std::vector<const Obstacle*>& obstacles) const;

  Extent window_;
  Effort& effort_;
  std::vector<Knot> knots_;
  std::vector<Obstacle> obstacles_;
  std::vector<Watched> watched_;
  Polygon arms_, ring_;
};

}  // namespace furnish::inspection
