#include "geometry/convex_pieces.hpp"
#include "geometry/random.hpp"
#include "model/lists.hpp"
#include "render/masonry/shell.hpp"
#include "render/masonry/stonework.hpp"

namespace furnish {
namespace {

constexpr double kThinnestTop = 0.05;  ///< so that a wall with no thickness still shows from above
constexpr double kLintel = 0.3;
constexpr double kOutsideShade = 0.8;
constexpr double kTopShade = 1.18;  ///< pale, so that each room is outlined
constexpr int kPitCourses = 4;

/// The part of one stone that lies in one run.
struct Block {
  double from = 0, to = 0;  ///< metres along the run
  Range<double> height;
  bool joint_before = false, joint_after = false;
  std::uint64_t stone = 0;
  bool dressed = false;
  bool topmost = false;  ///< its top shows, and meets its faces with no bevel
};

/// Joints are placed by the distance round the ring, so the bond carries on from run to run.
class Mason {
 public:
  Mason(const Room& room, std::span<const WallRun> runs, std::span<const double> heights)
      : room_(room), runs_(runs), heights_(heights), quarry_(room), course_(course_height(room)) {
    constexpr double kBlockLength = 0.78, kMostBlocksInACourse = 1500;
    block_length_ = std::max({kBlockLength, 1.5 * course_, perimeter_of(room.outline) / kMostBlocksInACourse});
    mesh_.origin = shell_origin(room);
  }

  void build(std::size_t index) {
    const WallRun& run = runs_[index];
    if (run.kind == WallKind::kPit) return line_pit(run);
    if (heights_[index] == kNotBuilt) return;
    const int courses = static_cast<int>(std::lround(heights_[index] / course_));
    for (int course = 0; course < courses; ++course) {
      const Range<double> height{course * course_, (course + 1) * course_};
      if (run.opening == Opening::kNone) {
        lay_course(index, course, height);
      } else {
        lay_course(index, course, {height.min, std::min(height.max, run.gap.min)});
        lay_course(index, course, {std::max(height.min, run.gap.max + kLintel), height.max});
      }
    }
    if (run.opening != Opening::kNone && heights_[index] > run.gap.max) {
      const Range<double> height{run.gap.max, std::min(run.gap.max + kLintel, heights_[index])};
      lay(index, {0, run.length(), height, true, true, stone_key(run, 99, 0), true});
    }
    if (run.thickness >= kThinnestTop) lay_foundation(run);
    if (run.thickness > 0 && (run.opening == Opening::kDoor || heights_[index] == 0)) lay_threshold(run);
    if (run.kind == WallKind::kColumn && run.start == 0) cap_column(room_.holes[run.hole].outline, heights_[index]);
  }

  PaintedMesh finish() { return std::move(mesh_); }

 private:
  [[nodiscard]] Vec3 point(Vec2 p, double height) const { return at_height(p, room_.floor_at(p) + height); }

  [[nodiscard]] std::uint64_t stone_key(const WallRun& run, int course, std::int64_t number) const {
    return mix(mix(mix(hash_text(room_.id), run.hole * 3 + static_cast<int>(run.kind)), course), number);
  }

  [[nodiscard]] std::vector<Block> blocks_of(const WallRun& run, int course, Range<double> height) const {
    const double size = run.length();
    if (run.kind == WallKind::kColumn && perimeter_of(room_.holes[run.hole].outline) < 5) {
      return {{0, size, height, false, false, stone_key(run, course, 0), course % 7 == 0}};
    }
    const auto joint = [&](std::int64_t number) {
      const double wander = 0.36 * (unit_of(scramble(stone_key(run, course, number))) - 0.5);
      return (static_cast<double>(number) + 0.5 * (course & 1) + wander) * block_length_ - run.start;
    };
    std::vector<Block> blocks;
    for (auto number = static_cast<std::int64_t>(run.start / block_length_) - 2; joint(number) < size; ++number) {
      const double from = joint(number), to = joint(number + 1);
      if (to <= 0) continue;
      blocks.push_back(
          {std::max(from, 0.0), std::min(to, size), height, from >= 0, to <= size, stone_key(run, course, number)});
    }
    return blocks;
  }

  void lay_course(std::size_t index, int course, Range<double> height) {
    if (height.max - height.min < 1e-3) return;
    const WallRun& run = runs_[index];
    const auto frames = [&](const WallRun& other) {
      return run.opening == Opening::kNone && other.opening != Opening::kNone && height.max > other.gap.min + 0.1 &&
             height.min < other.gap.max + 0.1;
    };
    // Jambs of dressed stone, long and short by turns, take the ends of a run beside an opening.
    const double jamb = std::min((course & 1) != 0 ? 0.2 : 0.34, run.length() / 2);
    const double from = frames(runs_[run.previous]) ? jamb : 0,
                 to = run.length() - (frames(runs_[run.next]) ? jamb : 0);
    if (from > 0) lay(index, {0, from, height, true, true, stone_key(run, course, -7), true});
    if (to < run.length()) lay(index, {to, run.length(), height, true, true, stone_key(run, course, -8), true});
    for (Block block : blocks_of(run, course, height)) {
      block.joint_before = block.joint_before || block.from < from;
      block.joint_after = block.joint_after || block.to > to;
      block.from = std::max(block.from, from);
      block.to = std::min(block.to, to);
      if (block.to > block.from) lay(index, block);
    }
  }

  [[nodiscard]] Vec3 color_of(const WallRun& run, const Block& block) const {
    if (block.dressed) return quarry_.dressed_stone(block.stone);
    return quarry_.wall_stone(block.stone, run.inner_at((block.from + block.to) / 2), block.height.min);
  }

  void lay(std::size_t index, Block block) {
    const WallRun& run = runs_[index];
    const bool sill = run.opening == Opening::kWindow && block.height.max == run.gap.min;
    block.topmost = sill || block.height.max > heights_[index] - 1e-6;
    // Each stone has a height of its own, so the tops of walls that run into each other do not flicker.
    if (block.topmost && run.kind == WallKind::kOuter) block.height.max -= 0.012 * unit_of(mix(block.stone, 3));
    const Vec3 color = color_of(run, block);
    constexpr double kRecess = 0.002;  // so that the thinnest poster wins the depth test
    const Vec2 a = run.inner_at(block.from), b = run.inner_at(block.to);
    const Vec2 along = normalized(run.b - run.a);
    const Vec2 past_a = block.from == 0 ? into_corner(run.previous, -along, block) : Vec2{};
    const Vec2 past_b = block.to == run.length() ? into_corner(run.next, along, block) : Vec2{};
    add_face({a + past_a - run.inward * kRecess, b + past_b - run.inward * kRecess}, run.inward, block, color);
    if (run.kind != WallKind::kOuter) return;

    const bool skin = run.thickness < kThinnestTop;
    const Vec2 outer_a = skin ? a - run.inward * kThinnestTop : run.outer_at(block.from);
    const Vec2 outer_b = skin ? b - run.inward * kThinnestTop : run.outer_at(block.to);
    if (block.topmost) add_top({a - run.inward * kRecess, b - run.inward * kRecess}, {outer_a, outer_b}, block);
    if (skin) return;
    add_face({outer_a, outer_b}, -run.inward, block, color * kOutsideShade);
    if (block.from == 0) add_end(run, run.previous, {a, outer_a}, block, color);
    if (block.to == run.length()) add_end(run, run.next, {b, outer_b}, block, color);
  }

  /// How far a face goes on into the wall that it meets in a corner, so that no chink shows between their joints.
  [[nodiscard]] Vec2 into_corner(std::size_t beside, Vec2 toward, const Block& block) const {
    const WallRun& other = runs_[beside];
    const bool solid =
        other.thickness >= kThinnestTop && other.opening == Opening::kNone && heights_[beside] >= block.height.max;
    return solid && dot(other.inward, toward) < -0.5 ? toward * 0.03 : Vec2{};
  }

  void add_stone(const Stone& stone) {
    for_each_facet(stone,
                   [&](std::span<const PaintedPoint> corners, Vec3 normal) { mesh_.add_polygon(corners, normal); });
  }

  /// Sides 1 and 3 of a block's faces are its two ends.
  static unsigned square_ends(const Block& block) {
    return (block.joint_after ? 0U : 2U) | (block.joint_before ? 0U : 8U);
  }

  void add_face(Segment line, Vec2 facing, Block block, Vec3 color) {
    // The lowest bevel goes under the flagstones, or one would look through its groove into the hollow wall.
    if (block.height.min == 0) block.height.min = -2 * Stone::kBevel;
    Stone stone{{point(line.a, block.height.min), point(line.b, block.height.min), point(line.b, block.height.max),
                 point(line.a, block.height.max)}};
    Random random(mix(block.stone, 2));
    stone.normal = at_height(facing, 0);
    stone.color = color;
    stone.lean = at_height(side_of(facing) * random.within(0.04), 0);
    stone.lean.y = random.within(0.04);
    stone.square_sides = square_ends(block) | (block.topmost ? 4U : 0U);
    add_stone(stone);
  }

  void add_top(Segment inner, Segment outer, const Block& block) {
    const double top = block.height.max;
    Stone stone{{point(inner.a, top), point(inner.b, top), point(outer.b, top), point(outer.a, top)}};
    stone.normal = {0, 1, 0};
    stone.color = quarry_.dressed_stone(block.stone) * (block.height.max > 0 ? kTopShade : 0.8);
    stone.square_sides = square_ends(block) | 5U;
    add_stone(stone);
  }

  /// Closes a block where the run `beside` it does not.
  void add_end(const WallRun& run, std::size_t beside, Segment line, const Block& block, Vec3 color) {
    const WallRun& other = runs_[beside];
    const bool joined = length(other.outer_b - run.outer_a) < 1e-6 || length(other.outer_a - run.outer_b) < 1e-6;
    if (joined && other.opening == Opening::kNone && heights_[beside] > block.height.max - 1e-6) return;
    Vec2 facing = side_of(normalized(line.b - line.a));
    if (dot(facing, line.a - (run.a + run.b) * 0.5) < 0) facing = -facing;
    // A free end is set back, so that it hides inside a neighbour's wall that it runs into.
    const Vec2 back = facing * (joined ? 0 : -0.03);
    const double low = block.height.min - 0.015, high = block.height.max;
    Stone stone{
        {point(line.a + back, low), point(line.b + back, low), point(line.b + back, high), point(line.a + back, high)}};
    stone.normal = at_height(facing, 0);
    stone.color = color;
    stone.square_sides = block.topmost ? 0b1111 : 0b1011;
    add_stone(stone);
  }

  void lay_foundation(const WallRun& run) {
    for (const Block& block : blocks_of(run, -1, {-kFoundationDepth, 0})) {
      add_face({run.outer_at(block.from), run.outer_at(block.to)}, -run.inward, block, color_of(run, block) * 0.62);
    }
  }

  void lay_threshold(const WallRun& run) {
    add_top({run.a, run.b}, {run.outer_a, run.outer_b},
            {0, run.length(), {-0.019, -0.019}, false, false, stone_key(run, 98, 0)});
  }

  void fill(const Polygon& outline, double height, Vec3 color) {
    for (const ConvexPiece& piece : convex_pieces(outline)) {
      mesh_.add_polygon(transformed(piece.ring, [&](Vec2 p) { return PaintedPoint{point(p, height), color}; }),
                        {0, 1, 0});
    }
  }

  void cap_column(const Polygon& outline, double height) {
    fill(outline, height, quarry_.dressed_stone(0) * kTopShade);
  }

  void line_pit(const WallRun& run) {
    constexpr double kCourse = kPitDepth / kPitCourses;
    double light = 1.15;
    for (int course = -1; course >= -kPitCourses; --course) {
      for (const Block& block : blocks_of(run, course, {course * kCourse, (course + 1) * kCourse})) {
        add_face({run.inner_at(block.from), run.inner_at(block.to)}, -run.inward, block, color_of(run, block) * light);
      }
      light *= 0.72;
    }
    if (run.start == 0) fill(room_.holes[run.hole].outline, -kPitDepth, {0.05, 0.05, 0.06});
  }

  const Room& room_;
  std::span<const WallRun> runs_;
  std::span<const double> heights_;
  Quarry quarry_;
  double course_, block_length_ = 0;
  PaintedMesh mesh_;
};

}  // namespace

PaintedMesh masonry_mesh(const Room& room, std::span<const WallRun> runs, std::span<const double> heights,
                         WallKind kind) {
  Mason mason(room, runs, heights);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].kind == kind) mason.build(i);
  }
  return mason.finish();
}

}  // namespace furnish
