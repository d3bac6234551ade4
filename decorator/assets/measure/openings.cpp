#include "assets/measure/openings.hpp"

#include "assets/measure/measure.hpp"
#include "model/room_shape.hpp"

namespace furnish {
namespace {

std::vector<Corners> upright_triangles(const Mesh& mesh, Front front, Up up) {
  std::vector<Corners> triangles;
  for (const Triangle& triangle : mesh.triangles) {
    for (Vec3& corner : triangles.emplace_back(mesh.corners(triangle))) corner = upright_point(corner, front, up);
  }
  return triangles;
}

/// Where `is_open` ends on the way from `start` toward `end`, which it may reach.
double open_until(double start, double end, const auto& is_open) {
  constexpr int kSteps = 100, kHalvings = 10;
  double open = start, shut = end;
  for (int step = 1; step < kSteps && shut == end; ++step) {
    const double at = start + (end - start) * step / kSteps;
    (is_open(at) ? open : shut) = at;
  }
  for (int halving = 0; halving < kHalvings; ++halving) {
    const double at = (open + shut) / 2;
    (is_open(at) ? open : shut) = at;
  }
  return shut;
}

std::optional<TriangleTree::Hit> cast_in_shares(const TriangleTree& tree, Vec3 start, Vec3 way) {
  const Box& bounds = tree.bounds();
  const double lead = length(bounds.size()) / 100, depth = std::abs(dot(bounds.size(), way));
  auto hit = tree.cast(bounds.min + multiplied(bounds.size(), start) - way * lead, way);
  if (hit) hit->distance = depth > 0 ? (hit->distance - lead) / depth : 0;
  return hit;
}

}  // namespace

ModuleView::ModuleView(const Mesh& mesh, Front front, Up up)
    : front_(front), up_(up), tree_(upright_triangles(mesh, front, up)) {}

std::optional<TriangleTree::Hit> ModuleView::from_front(double u, double v) const {
  return cast_in_shares(tree_, {u, v, 1}, {0, 0, -1});
}

std::optional<TriangleTree::Hit> ModuleView::from_above(double u, double v) const {
  return cast_in_shares(tree_, {u, 1, v}, {0, -1, 0});
}

std::optional<Box> ModuleView::opening(PieceKind kind) const {
  if (kind == PieceKind::kDoorway) return doorway();
  if (kind == PieceKind::kWindow) return window();
  return kind == PieceKind::kCorner ? notch() : std::nullopt;
}

std::optional<Box> ModuleView::doorway() const {
  constexpr double kWaist = 0.303, kNarrowest = 0.15, kLowest = 0.45, kHighestStep = 0.06;
  for (const double start : {0.501, 0.35, 0.65, 0.2, 0.8}) {
    const auto is_open_at = [&](double u) { return !from_front(u, kWaist); };
    if (!is_open_at(start)) continue;
    const double left = open_until(start, 0, is_open_at), right = open_until(start, 1, is_open_at);
    const auto is_open_over = [&](double v) { return !from_front((left + right) / 2, v); };
    const double foot = open_until(kWaist, 0, is_open_over), head = open_until(kWaist, 1, is_open_over);
    if (left > 0 && right < 1 && right - left > kNarrowest && foot < kHighestStep && head > kLowest && head < 1)
      return Box{{left, 0, 0}, {right, head, 1}};
  }
  return std::nullopt;
}

/// Round all that one can see through, bars and all; failing that, round the glass or the shutters, which lie deeper
/// than the wall at the same height.
std::optional<Box> ModuleView::window() const {
  constexpr int kSide = 48;
  constexpr double kRim = 0.05, kSmallest = 0.1, kDeeper = 0.08;
  std::optional<Box> clear, sunk;
  for_each_sample(kSide, [&](double u, double v) {
    if (std::min({u, v, 1 - u, 1 - v}) < kRim) return;
    const Box cell{{u - 0.5 / kSide, v - 0.5 / kSide, 0}, {u + 0.5 / kSide, v + 0.5 / kSide, 1}};
    const auto hit = from_front(u, v), wall = from_front(kRim / 2, v);
    if (!hit) clear = merged(clear.value_or(cell), cell);
    if (hit && wall && hit->distance > wall->distance + kDeeper) sunk = merged(sunk.value_or(cell), cell);
  });
  for (const std::optional<Box>& found : {clear, sunk}) {
    if (found && std::min(found->size().x, found->size().y) > kSmallest) return found;
  }
  return std::nullopt;
}

std::optional<Box> ModuleView::notch() const {
  constexpr double kFar = 0.9, kBevel = 0.12;
  if (from_above(kFar, kFar)) return std::nullopt;
  const double x = open_until(kFar, 0, [&](double u) { return !from_above(u, kFar); });
  const double z = open_until(kFar, 0, [&](double v) { return !from_above(kFar, v); });
  if (x == 0 || z == 0 || from_above(x + kBevel * (1 - x), z + kBevel * (1 - z)) || !from_above(x * 0.6, z * 0.75))
    return std::nullopt;
  return Box{{x, 0, z}, {1, 1, 1}};
}

Box ModuleView::in_mesh_space(const Box& shares) const {
  const auto point = [&](Vec3 own) {
    return mesh_point(tree_.bounds().min + multiplied(tree_.bounds().size(), own), front_, up_);
  };
  const Vec3 a = point(shares.min), b = point(shares.max);
  return {lowest(a, b), highest(a, b)};
}

std::optional<Box> measured_opening(const Mesh& mesh, const ShellPiece& piece) {
  const ModuleView view(mesh, piece.front, piece.up);
  const std::optional<Box> shares = view.opening(piece.piece);
  return shares ? std::optional(rounded_outward(view.in_mesh_space(*shares))) : std::nullopt;
}

}  // namespace furnish
