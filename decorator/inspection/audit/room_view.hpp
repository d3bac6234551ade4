#pragma once

// A furnished room as shapes in the world, indexed for the audit's questions.

#include "inspection/audit/area.hpp"
#include "model/scene.hpp"

namespace furnish::inspection {

/// One box of an entity.
struct Block {
  WorldBox box;
  Footprint shadow;
  double low = 0, high = 0;  ///< above the floor's plane

  /// Too high to step over, and reaching below `height`.
  [[nodiscard]] bool bars_the_way(double height = kHeadHeight) const {
    return high > kStepHeight + kTolerance && low < height - kTolerance;
  }
};

struct Body {
  const Entity* entity = nullptr;
  const ScenePart* part = nullptr;
  const Body* parent = nullptr;
  const Body* root = nullptr;
  Block bounds;
  std::span<const Block> blocks;  ///< its `boxes`, else its bounds
  Extent extent;
  bool solid = false;

  [[nodiscard]] bool pinned() const { return entity->pinned; }
};

/// A door or a window.
struct Opening {
  Vec2 at, inward;
  double width = 0, low = 0, high = 0;

  [[nodiscard]] Footprint zone(double depth) const {
    return Footprint(at + inward * (depth / 2), inward * (depth / 2), side_of(inward) * (width / 2));
  }
};

/// Why nothing can be judged in a room.
struct Malformation {
  std::string entity, detail;
};
std::optional<Malformation> malformation_of(const Scene& scene, const FurnishedRoom& furnished);

/// Of a room that is not malformed. Any use of it may throw GaveUp.
class RoomView {
 public:
  RoomView(const Scene& whole, const FurnishedRoom& contents, std::int64_t patience, bool plain_names = false);
  RoomView(const RoomView&) = delete;
  RoomView& operator=(const RoomView&) = delete;

  [[nodiscard]] double above_floor(Vec3 p) const { return p.y - room.floor_at(plan_of(p)); }
  /// As a fault's detail calls it. The ends of walks are the doors, and then the points of `reach`.
  [[nodiscard]] std::string body_name(const Body& body) const;
  [[nodiscard]] std::string end_name(std::size_t end) const;

  template <class Test>
  bool any_body(const Extent& within, Test test) const {
    return tree_.any(within, [&](std::size_t i) {
      effort.spend(bodies[i].blocks.size());
      return test(bodies[i]);
    });
  }
  template <class Visit>
  void each_body(const Extent& within, Visit visit) const {
    any_body(within, [&](const Body& body) {
      visit(body);
      return false;
    });
  }

  const Scene& scene;
  const FurnishedRoom& furnished;
  const Room& room;
  const double walk_radius, door_clearance, clear_center;
  mutable Effort effort;
  const Area floor, keep_out;
  std::vector<Opening> doors;
  std::vector<Body> bodies;

 private:
  [[nodiscard]] Block block_of(const Box& box, const Transform& transform) const;
  void add_body(const Entity& entity);

  bool plain_names_;
  std::vector<Block> blocks_;
  ExtentTree tree_;
};

Opening opening_at(const RoomView& view, Vec2 at, double width, double low, double high);

/// Metres, for a message.
std::string metres_text(double value);

}  // namespace furnish::inspection
