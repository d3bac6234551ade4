#include "render/masonry/plain_shell.hpp"

#include "model/lists.hpp"
#include "render/masonry/shell.hpp"

namespace furnish {
namespace {

constexpr Vec3 kSkyward{0, 1, 0};

/// Projects along each normal from the world's origin, so that faces in one plane agree from room to room.
void project_uvs(PaintedMesh& mesh) {
  const auto part_of_a_repeat = [](double metres) { return std::fmod(metres, kShellUvMetres); };
  for (PaintedVertex& vertex : mesh.vertices) {
    const Vec3 local{vertex.position[0], vertex.position[1], vertex.position[2]};
    const bool lies = std::abs(vertex.normal[1]) > 0.5F;
    const Vec3 u = lies ? Vec3{1, 0, 0} : at_height(side_of(normalized(Vec2{vertex.normal[0], vertex.normal[2]})), 0);
    const Vec3 v = lies ? Vec3{0, 0, 1} : -kSkyward;
    const auto along = [&](Vec3 axis) {
      return static_cast<float>((part_of_a_repeat(dot(mesh.origin, axis)) + dot(local, axis)) / kShellUvMetres);
    };
    vertex.uv = {along(u), along(v)};
  }
}

bool meets(const WallRun& run, const WallRun& next) { return length(next.outer_a - run.outer_b) < 1e-6; }

bool goes_on(const WallRun& run, const WallRun& next) {
  return meets(run, next) && dot(run.inward, next.inward) > 1 - 1e-9 && run.opening == next.opening &&
         run.gap == next.gap && std::abs(run.thickness - next.thickness) < 1e-6;
}

class Plasterer {
 public:
  Plasterer(const Room& room, const ShellCover& cover) : room_(room), cover_(cover) {
    for (PaintedMesh* mesh : meshes()) mesh->origin = shell_origin(room);
    shell_.terrain = terrain_mesh(room);
    fill(shell_.floor, floor_pieces(room), kStoneTop, 1);
    fill(shell_.ceiling, convex_pieces(room.outline), room.height, -1);
    for (const Hole& hole : room.holes) {
      if (cover.has_hole(&hole - room.holes.data())) continue;
      const bool is_pit = hole.kind == HoleKind::kPit;
      fill(is_pit ? shell_.pits : shell_.columns, convex_pieces(hole.outline), is_pit ? -kPitDepth : room.height, 1);
    }
  }

  void add_run(const WallRun& run, const WallRun& before, const WallRun& after) {
    if (run.kind == WallKind::kPit) return add_upright(shell_.pits, {run.a, run.b}, -run.inward, {-kPitDepth, 0});
    if (run.kind == WallKind::kColumn && cover_.has_hole(run.hole)) return;
    if (run.kind == WallKind::kOuter && cover_.walls) return add_level(shell_.floor, run, kStoneTop, 1);
    if (run.kind == WallKind::kColumn)
      return add_upright(shell_.columns, {run.a, run.b}, run.inward, {kStoneTop, room_.height});
    if (run.opening == Opening::kNone) {
      add_block(run, {-kFoundationDepth, room_.height});
      add_level(shell_.walls, run, room_.height, 1);
    } else {
      const double sill = run.gap.min + kStoneTop;
      add_block(run, {-kFoundationDepth, sill});
      add_level(run.opening == Opening::kDoor ? shell_.floor : shell_.walls, run, sill, 1);
      if (run.gap.max < room_.height) {
        add_block(run, {run.gap.max, room_.height});
        add_level(shell_.walls, run, room_.height, 1);
      }
      add_level(shell_.walls, run, std::min(run.gap.max, room_.height), -1);
    }
    const Vec2 along = normalized(run.b - run.a);
    add_end(run, before, meets(before, run), {run.a, run.outer_a}, -along);
    add_end(run, after, meets(run, after), {run.b, run.outer_b}, along);
  }

  void add_passage(const Passage& passage) {
    // Each room's own wall lines a shorter one.
    if (length(plan_of(passage.far_left - passage.left)) < kWallThickness + 1e-3) return;
    const Vec3 down = kSkyward * kStoneTop, up = kSkyward * passage.height, across = passage.right - passage.left;
    const auto& [left, right, far_left, far_right, height] = passage;
    add_quad(shell_.floor, {left + down, right + down, far_right + down, far_left + down}, kSkyward);
    add_quad(shell_.walls, {left + up, right + up, far_right + up, far_left + up}, -kSkyward);
    add_quad(shell_.walls, {left + down, far_left + down, far_left + up, left + up}, across);
    add_quad(shell_.walls, {right + down, far_right + down, far_right + up, right + up}, -across);
  }

  PlainShell finish() {
    if (cover_.walls) shell_.walls = {};
    if (cover_.floor) shell_.floor = {};
    if (cover_.ceiling) shell_.ceiling = {};
    for (PaintedMesh* mesh : meshes()) project_uvs(*mesh);
    return std::move(shell_);
  }

 private:
  std::array<PaintedMesh*, 6> meshes() {
    return {&shell_.floor, &shell_.terrain, &shell_.walls, &shell_.columns, &shell_.pits, &shell_.ceiling};
  }

  [[nodiscard]] Vec3 point(Vec2 p, double height) const { return at_height(p, room_.floor_at(p) + height); }
  /// `side` is 1 for up and -1 for down.
  [[nodiscard]] Vec3 level_normal(double side) const { return at_height(-room_.gradient, 1) * side; }

  static void add_quad(PaintedMesh& mesh, const std::array<Vec3, 4>& corners, Vec3 normal) {
    mesh.add_polygon(transformed(corners, [](Vec3 corner) { return PaintedPoint{corner}; }), normal);
  }

  void fill(PaintedMesh& mesh, const std::vector<ConvexPiece>& pieces, double height, double side) const {
    for (const ConvexPiece& piece : pieces) {
      mesh.add_polygon(transformed(piece.ring, [&](Vec2 p) { return PaintedPoint{point(p, height)}; }),
                       level_normal(side));
    }
  }

  void add_upright(PaintedMesh& mesh, Segment line, Vec2 facing, Range<double> height) const {
    add_quad(
        mesh,
        {point(line.a, height.min), point(line.b, height.min), point(line.b, height.max), point(line.a, height.max)},
        at_height(facing, 0));
  }

  void add_level(PaintedMesh& mesh, const WallRun& run, double height, double side) const {
    add_quad(mesh, {point(run.a, height), point(run.b, height), point(run.outer_b, height), point(run.outer_a, height)},
             level_normal(side));
  }

  void add_block(const WallRun& run, Range<double> height) {
    add_upright(shell_.walls, {run.a, run.b}, run.inward, height);
    if (run.thickness > 0) add_upright(shell_.walls, {run.outer_a, run.outer_b}, -run.inward, height);
  }

  /// Closes a solid run where the one `beside` it does not. Faces that so come to lie in another room's wall share its
  /// UVs, and do not flicker.
  void add_end(const WallRun& run, const WallRun& beside, bool joined, Segment line, Vec2 outward) {
    if (run.opening != Opening::kNone || (joined && beside.opening == Opening::kNone)) return;
    const Vec2 square = side_of(normalized(line.b - line.a));
    add_upright(shell_.walls, line, dot(square, outward) < 0 ? -square : square, {-kFoundationDepth, room_.height});
  }

  const Room& room_;
  const ShellCover& cover_;
  PlainShell shell_;
};

}  // namespace

PlainShell plain_shell(const Room& room, std::span<const WallRun> runs, std::span<const Passage> passages,
                       const ShellCover& cover) {
  Plasterer plasterer(room, cover);
  for (std::size_t first = 0, last = 0; first < runs.size(); first = ++last) {
    while (runs[last].next == last + 1 && goes_on(runs[last], runs[last + 1])) ++last;
    WallRun whole = runs[first];
    whole.b = runs[last].b;
    whole.outer_b = runs[last].outer_b;
    plasterer.add_run(whole, runs[runs[first].previous], runs[runs[last].next]);
  }
  for (const Passage& passage : passages) plasterer.add_passage(passage);
  return plasterer.finish();
}

}  // namespace furnish
