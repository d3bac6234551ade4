#pragma once

#include "placement/fit/empty_room.hpp"
#include "placement/room/room_request.hpp"

namespace furnish::placement {

inline constexpr int kNoZone = -1;

/// A whole room or one of its zones, as the placement loop sees it: a query, a middle, an axis, walls and budgets.
struct Area {
  /// How a span is seen from the entrance.
  enum class SpanKind : std::uint8_t { kAside, kAhead, kAtEntrance, kColumn };

  int zone = kNoZone;
  std::uint64_t key = 0;
  RoomRequest request;
  Polygon outline;  ///< empty for the whole room
  Rect frame;       ///< round the outline; parts that stand away from walls face as it does
  Vec2 middle;
  double size = 0;
  std::vector<Rect> pockets;  ///< what the routes leave of the frame, facing as it does
  std::vector<Walls::Span> spans;
  std::vector<SpanKind> span_kinds;
  std::vector<Walls::Corner> corners;
  std::array<double, 3> budgets{};  ///< of each layer, by Surface

  /// The request must be set first.
  void cover(const EmptyRoom& room, std::uint64_t own_key);
  void cover(const EmptyRoom& room, int number, const Polygon& ring, std::uint64_t own_key);
  void find_pockets(const std::vector<Rect>& routes);

  [[nodiscard]] Vec2 axis() const { return frame.facing; }
  [[nodiscard]] bool holds(Vec2 p) const {
    return outline.empty() || (frame.squared_distance(p) == 0 && contains(outline, p));
  }
  /// Walls are not its to test, so it allows a hair's breadth.
  [[nodiscard]] bool holds(const Rect& rect) const;
  /// False where the fill or density is zero.
  [[nodiscard]] bool wants_any(Surface surface) const;
  /// Evenly from the floor that lies `inset` or more inside the frame. In a very sparse outline it may give up, and
  /// return a point off the floor.
  Vec2 draw_point(const EmptyRoom& room, double inset, Random& random) const;

 private:
  void sort_spans(const EmptyRoom& room);
  void set_budgets();
};

}  // namespace furnish::placement
