#include "render/masonry/laid_shell.hpp"

#include "model/lists.hpp"
#include "model/piece_box.hpp"
#include "render/masonry/cutaway.hpp"
#include "render/masonry/shell.hpp"

namespace furnish {
namespace {

LaidPiece stretched(LaidPiece laid, const SceneParts& parts, const PieceBox& box) {
  const ScenePart& part = parts[laid.part];
  stretch_to(box, part.bounds, part.front, part.up, laid);
  return laid;
}

class PieceLowerer {
 public:
  PieceLowerer(const FurnishedRoom& furnished, const SceneParts& parts, std::span<const WallRun> runs,
               std::span<const double> heights)
      : room_(furnished.room),
        parts_(parts),
        runs_(runs),
        heights_(heights),
        wall_(find_item(furnished.shell, PieceKind::kWall, &LaidPiece::piece)) {}

  void add(const LaidPiece& laid) {
    if (laid.piece == PieceKind::kCeiling) return;
    if (laid.piece == PieceKind::kFloor) return shown.push_back(laid);
    const ScenePart& part = parts_[laid.part];
    const PieceBox whole = world_box_of(laid, part, part.bounds);
    if (wall_ == nullptr || part.boxes.empty()) return add_lowered(laid, whole);
    const auto stands = [&](const Box& box) { return height_at(plan_of(laid.apply(box.centre()))) >= room_.height; };
    if (std::ranges::all_of(part.boxes, stands)) return shown.push_back(laid);
    for (const Box& own : part.boxes) {
      PieceBox box = world_box_of(laid, part, own);
      if (laid.piece == PieceKind::kCorner && box.size.z > box.size.x)
        box = {box.centre, box.turn * yaw_to({1, 0}), {box.size.z, box.size.y, box.size.x}};
      add_lowered(*wall_, box);
    }
  }

  std::vector<LaidPiece> shown;

 private:
  [[nodiscard]] double height_at(Vec2 p) const {
    const std::size_t run = nearest_run(runs_, p).run;
    return run == WallHold::kNone ? room_.height : heights_[run];
  }

  /// Of the nearest run that looks the way that the piece does: at a corner, the other wall is as near.
  [[nodiscard]] double height_of_wall_at(Vec2 p, Vec2 front) const {
    double nearest = 1, height = height_at(p);
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      const double distance = length(nearest_on(Segment{runs_[i].a, runs_[i].b}, p) - p);
      if (runs_[i].kind != WallKind::kOuter || dot(runs_[i].inward, front) < 0.7 || distance >= nearest) continue;
      nearest = distance;
      height = heights_[i];
    }
    return height;
  }

  void add_lowered(const LaidPiece& laid, PieceBox box) {
    // The highest run that it spans, so that nothing which hangs there is left in the air.
    double height = 0;
    const Vec3 front = rotate(box.turn, {0, 0, 1});
    const bool is_in_the_room = contains(room_.outline, plan_of(box.centre));
    for (const double share : {-0.35, 0.0, 0.35}) {
      const Vec2 at = plan_of(box.centre + rotate(box.turn, {share * box.size.x, 0, 0}));
      height = std::max(height, is_in_the_room ? height_at(at) : height_of_wall_at(at, plan_of(front)));
    }
    const double bottom = box.centre.y - box.size.y / 2, top = box.centre.y + box.size.y / 2;
    // Its direction keeps its top apart from those of the walls that it meets.
    const double cut = room_.floor_at(plan_of(box.centre)) + height + 0.002 * front.x + 0.005 * front.z;
    if (height < room_.height && cut < top) {
      if (cut < bottom + 0.05) return;
      box.centre.y = (bottom + cut) / 2;
      box.size.y = cut - bottom;
    }
    shown.push_back(stretched(laid, parts_, box));
  }

  const Room& room_;
  const SceneParts& parts_;
  std::span<const WallRun> runs_;
  std::span<const double> heights_;
  const LaidPiece* wall_;
};

}  // namespace

ShellCover cover_of(const FurnishedRoom& furnished, const SceneParts& parts) {
  const std::vector<Hole>& holes = furnished.room.holes;
  ShellCover cover{.holes = std::vector<bool>(holes.size())};
  for (const LaidPiece& laid : furnished.shell) {
    cover.floor |= laid.piece == PieceKind::kFloor;
    cover.ceiling |= laid.piece == PieceKind::kCeiling;
    if (laid.piece != PieceKind::kWall && laid.piece != PieceKind::kColumn) continue;
    const Vec2 middle = plan_of(laid.apply(parts[laid.part].bounds.centre()));
    const auto hole = std::ranges::find_if(
        holes, [&](const Hole& any) { return any.kind == HoleKind::kColumn && contains(any.outline, middle); });
    if (hole != holes.end()) cover.holes[hole - holes.begin()] = true;
    cover.walls |= laid.piece == PieceKind::kWall;
  }
  return cover;
}

std::vector<double> uncovered_heights(const ShellCover& cover, std::span<const WallRun> runs,
                                      std::vector<double> heights) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].kind == WallKind::kOuter && cover.walls) heights[i] = cover.floor ? kNotBuilt : 0;
    if (runs[i].kind == WallKind::kColumn && cover.has_hole(runs[i].hole)) heights[i] = kNotBuilt;
  }
  return heights;
}

std::vector<LaidPiece> drawn_pieces(const FurnishedRoom& furnished, const SceneParts& parts) {
  std::vector<LaidPiece> drawn;
  for (const LaidPiece& laid : furnished.shell) {
    const ScenePart& part = parts[laid.part];
    if (!part.mesh.empty() || part.boxes.empty()) {
      drawn.push_back(laid);
      continue;
    }
    for (const Box& box : part.boxes) {
      drawn.push_back(stretched(laid, parts, world_box_of(laid, part, box)));
    }
  }
  return drawn;
}

std::vector<LaidPiece> lowered_pieces(const FurnishedRoom& furnished, const SceneParts& parts,
                                      std::span<const WallRun> runs, std::span<const double> heights) {
  PieceLowerer lowerer(furnished, parts, runs, heights);
  for (LaidPiece& laid : drawn_pieces(furnished, parts)) {
    if (parts[laid.part].mesh.empty() && !parts[laid.part].boxes.empty()) laid.piece = PieceKind::kWall;
    lowerer.add(laid);
  }
  return std::move(lowerer.shown);
}

}  // namespace furnish
