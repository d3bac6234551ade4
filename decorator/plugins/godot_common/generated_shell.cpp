#include "generated_shell.hpp"

#include <algorithm>

#include "ring.hpp"
#include "transforms.hpp"

namespace furnish::godot {
namespace {

constexpr double kUvMetres = 3, kPitDepth = 1.4, kRevealDepth = 0.3, kRimWidth = 0.2;
/// As in the queries.
constexpr double kLongestPassage = 3, kHeadHeight = 1.8;
/// Just under the floor's plane, so that the thinnest rug wins the depth test.
constexpr double kFloorTop = -0.003;

/// Its front is the side that `facing` points to.
void add_face(Surface& surface, const Convex& corners, Point facing) {
  for (std::size_t i = 2; i < corners.size(); ++i) {
    std::array triangle{corners[0], corners[i - 1], corners[i]};
    const Point area = cross(triangle[2] - triangle[0], triangle[1] - triangle[0]);
    if (length(area) < 1e-7) continue;
    const bool backward = dot(area, facing) < 0;
    if (backward) std::swap(triangle[1], triangle[2]);
    const Point normal = unit(area) * (backward ? -1 : 1);
    const bool lies = std::abs(normal.y) > 0.5;
    const Point u = lies ? Point{1, 0, 0} : unit(cross(kUp, normal)), v = lies ? Point{0, 0, 1} : kDown;
    for (const Point at : triangle) surface.push_back({at, normal, {dot(at, u) / kUvMetres, dot(at, v) / kUvMetres}});
  }
}

double floor_at(const furnish_room& room, Point at) {
  return room.floor + dot(at - flat(room.outline.points[0]), flat(room.gradient));
}

Point above(const furnish_room& room, Point at, double height) { return {at.x, floor_at(room, at) + height, at.z}; }

/// A door or a window.
struct Opening {
  double middle, width;  ///< metres round the outline
  double sill, head;     ///< above the floor
  Point outward;
  std::array<Point, 4> frame;  ///< the ends of the sill, then those of the head, round the opening
  bool is_door;

  [[nodiscard]] Point sill_middle() const { return blend(frame[0], frame[1], 0.5); }

  [[nodiscard]] bool leads_to(const Opening& other) const {
    const Point gap = other.sill_middle() - sill_middle();
    const double ahead = dot(gap, outward);
    return is_door && other.is_door && dot(outward, other.outward) < -0.7 && ahead > -0.5 && ahead <= kLongestPassage &&
           std::abs(cross(gap, outward).y) < width / 2 && std::abs(gap.y) < kHeadHeight;
  }
};

std::vector<Opening> openings_of(const furnish_room& room, const Ring& outline) {
  std::vector<Opening> openings;
  const auto add = [&](furnish_vec2 at, double width, double sill, double head, bool is_door) {
    const double middle = outline.distance_of(flat(at));
    const Point a = outline.at(middle - width / 2), b = outline.at(middle + width / 2);
    head = std::min(head, room.height);
    if (head <= sill || length(b - a) < 1e-6) return;
    openings.push_back({middle,
                        width,
                        sill,
                        head,
                        unit(inside_of(b, a)),
                        {above(room, a, sill), above(room, b, sill), above(room, b, head), above(room, a, head)},
                        is_door});
  };
  for (const furnish_door& door : std::span(room.doors, room.door_count))
    add(door.at, door.width, kFloorTop, door.height, true);
  for (const furnish_window& window : std::span(room.windows, room.window_count))
    add(window.at, window.width, window.sill, window.sill + window.height, false);
  return openings;
}

class Mason {
 public:
  Mason(const Scene& scene, const furnish_furnished_room& furnished, std::span<const furnish_piece> shown)
      : scene_(scene),
        shown_(shown),
        room_(*furnished.room),
        outline_(room_.outline),
        openings_(openings_of(room_, outline_)) {
    for (const std::uint32_t neighbour : Scene::neighbours(furnished)) {
      const furnish_room& other = *scene.rooms()[neighbour]->room;
      for (const Opening& opening : openings_of(other, Ring(other.outline))) beyond_.push_back(opening);
    }
  }

  GeneratedShell build() {
    std::vector<Ring> rings{outline_};
    fill(shell_.ceiling, trapezoids_of(rings), room_.height, kDown);
    for (const furnish_polygon& column : std::span(room_.columns, room_.column_count)) {
      // A piece need not fill its hole, so the floor runs on under it.
      Ring ring(column);
      if (shows_a_column_in(trapezoids_of({&ring, 1}))) continue;
      add_column(rings.emplace_back(std::move(ring)));
    }
    for (const furnish_polygon& pit : std::span(room_.pits, room_.pit_count)) add_pit(rings.emplace_back(pit));
    const std::vector<Convex> floor = trapezoids_of(rings);
    fill(shell_.floor, floor, kFloorTop, kUp);
    for (const furnish_terrain& terrain : std::span(room_.terrain, room_.terrain_count)) add_terrain(terrain, floor);
    add_walls();
    for (const Opening& opening : openings_) add_lining(opening);
    if (shows(FURNISH_PIECE_WALL)) add_rim();
    if (shows(FURNISH_PIECE_FLOOR)) shell_.floor = {};
    if (shows(FURNISH_PIECE_CEILING)) shell_.ceiling = {};
    // Walls are also built round the columns that no piece fits.
    if (shows(FURNISH_PIECE_WALL)) shell_.walls = shell_.passages = shell_.columns = {};
    return std::move(shell_);
  }

 private:
  [[nodiscard]] bool shows(furnish_piece_kind kind) const {
    return std::ranges::find(shown_, kind, &furnish_piece::kind) != shown_.end();
  }

  [[nodiscard]] bool shows_a_column_in(const std::vector<Convex>& hole) const {
    return std::ranges::any_of(shown_, [&](const furnish_piece& piece) {
      if (piece.kind != FURNISH_PIECE_COLUMN) return false;
      const furnish_box& bounds = scene_.parts()[piece.part]->bounds;
      const Point middle = applied(columns_of(piece), blend(bounds.min, bounds.max, 0.5));
      return std::ranges::any_of(hole, [&](const Convex& part) { return !clipped({middle}, part).empty(); });
    });
  }

  void fill(Surface& surface, std::vector<Convex> pieces, double height, Point facing) const {
    for (Convex& piece : pieces) {
      for (Point& corner : piece) corner = above(room_, corner, height);
      add_face(surface, piece, facing);
    }
  }

  /// A wall piece touches the outline only where it stands out most, so the floor and the ceiling run on behind it.
  void add_rim() {
    const std::span<const Point> points = outline_.points();
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point from = points[i], to = points[(i + 1) % points.size()];
      const Point along = unit(to - from) * kRimWidth, in = unit(inside_of(from, to)) * kRimWidth;
      const Convex strip{from - along, to + along, to + along - in, from - along - in};
      fill(shell_.floor, {strip}, kFloorTop, kUp);
      fill(shell_.ceiling, {strip}, room_.height, kDown);
    }
  }

  /// It faces `inside_of(a, b)`.
  void add_upright(Surface& surface, Point a, Point b, double low, double high) const {
    if (high <= low) return;
    add_face(surface, {above(room_, a, low), above(room_, b, low), above(room_, b, high), above(room_, a, high)},
             inside_of(a, b));
  }

  void add_column(const Ring& ring) {
    const std::span points = ring.points();
    for (std::size_t i = 0; i < points.size(); ++i)
      add_upright(shell_.columns, points[(i + 1) % points.size()], points[i], kFloorTop, room_.height);
    fill(shell_.columns, trapezoids_of({&ring, 1}), room_.height, kUp);
  }

  void add_pit(const Ring& ring) {
    const std::span points = ring.points();
    for (std::size_t i = 0; i < points.size(); ++i)
      add_upright(shell_.pits, points[i], points[(i + 1) % points.size()], -kPitDepth, kFloorTop);
    fill(shell_.pits, trapezoids_of({&ring, 1}), -kPitDepth, kUp);
  }

  void add_terrain(const furnish_terrain& terrain, const std::vector<Convex>& floor) {
    const bool is_water = std::any_of(terrain.channels, terrain.channels + terrain.channel_count,
                                      [](std::string_view channel) { return channel == "water"; });
    for (std::size_t first = 0; first + 2 < terrain.index_count; first += 3) {
      Convex triangle;
      for (const std::uint32_t index : std::span(terrain.indices + first, 3))
        triangle.push_back(terrain.vertices[index]);
      const Point middle = (triangle[0] + triangle[1] + triangle[2]) * (1.0 / 3);
      if (middle.y >= floor_at(room_, middle) + room_.height - 1e-6) continue;
      for (const Convex& piece : floor)
        add_face(is_water ? shell_.water : shell_.ground, clipped(triangle, piece), kUp);
    }
  }

  void add_walls() {
    std::vector<double> breaks(outline_.distances().begin(), outline_.distances().end());
    for (const Opening& opening : openings_) {
      for (const double side : {-0.5, 0.5}) breaks.push_back(outline_.wrapped(opening.middle + side * opening.width));
    }
    std::sort(breaks.begin(), breaks.end());
    for (std::size_t i = 1; i < breaks.size(); ++i) {
      std::vector<std::pair<double, double>> gaps;
      for (const Opening& opening : openings_) {
        const double apart = std::remainder((breaks[i - 1] + breaks[i]) / 2 - opening.middle, outline_.perimeter());
        if (std::abs(apart) < opening.width / 2) gaps.emplace_back(opening.sill, opening.head);
      }
      gaps.emplace_back(room_.height, room_.height);
      std::sort(gaps.begin(), gaps.end());
      double low = kFloorTop;
      for (const auto& [sill, head] : gaps) {
        add_upright(shell_.walls, outline_.at(breaks[i - 1]), outline_.at(breaks[i]), low, sill);
        low = std::max(low, head);
      }
    }
  }

  /// The frame in which an opening's lining ends: half way to the door that it faces, else a wall's depth away, unless
  /// that is in another room.
  [[nodiscard]] std::array<Point, 4> far_frame_of(const Opening& opening) const {
    const auto apart = [&](const Opening& other) { return length(other.sill_middle() - opening.sill_middle()); };
    const Opening* faced = nullptr;
    for (const Opening& other : beyond_) {
      if (opening.leads_to(other) && (faced == nullptr || apart(other) < apart(*faced))) faced = &other;
    }
    const Point reveal = opening.outward * kRevealDepth;
    std::array<Point, 4> frame = opening.frame;
    if (faced != nullptr) {
      for (std::size_t i = 0; i < 4; ++i) frame[i] = blend(frame[i], faced->frame[i ^ 1U], 0.5);
    } else if (!scene_.room_at(blend(frame[0], frame[2], 0.5) + reveal)) {
      for (Point& corner : frame) corner = corner + reveal;
    }
    return frame;
  }

  void add_lining(const Opening& opening) {
    const std::array<Point, 4>&own = opening.frame, beyond = far_frame_of(opening);
    const Point middle = blend(own[0], own[2], 0.5);
    for (std::size_t side = 0; side < 4; ++side) {
      const std::size_t next = (side + 1) % 4;
      const Point edge = blend(own[side], own[next], 0.5), inward = unit(middle - edge);
      // Between doors that touch and differ, it is a step, which faces the wider one.
      const double narrowing = dot(blend(beyond[side], beyond[next], 0.5) - edge, inward);
      add_face(opening.is_door && side == 0 ? shell_.floor : shell_.passages,
               {own[side], own[next], beyond[next], beyond[side]}, inward - opening.outward * narrowing);
    }
  }

  const Scene& scene_;
  std::span<const furnish_piece> shown_;
  const furnish_room& room_;
  Ring outline_;
  std::vector<Opening> openings_, beyond_;
  GeneratedShell shell_;
};

}  // namespace

GeneratedShell generated_shell(const Scene& scene, std::uint32_t room, std::span<const furnish_piece> shown) {
  if (room >= scene.rooms().size()) throw std::out_of_range("there is no room " + std::to_string(room));
  return Mason(scene, *scene.rooms()[room], shown).build();
}

}  // namespace furnish::godot
