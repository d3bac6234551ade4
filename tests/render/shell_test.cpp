#include "render/masonry/shell.hpp"

#include <gtest/gtest.h>

#include "geometry/convex_pieces.hpp"
#include "geometry/trig.hpp"
#include "model/room_shape.hpp"
#include "render/best_side.hpp"
#include "render/masonry/cutaway.hpp"
#include "render/masonry/laid_shell.hpp"
#include "sketch.hpp"

namespace furnish::test {
namespace {

Vec3 world_vertex(const PaintedMesh& mesh, std::uint32_t index) {
  const Floats3& p = mesh.vertices[index].position;
  return mesh.origin + Vec3{p[0], p[1], p[2]};
}

/// The middle of each triangle.
std::vector<Vec3> middles_of(const PaintedMesh& mesh) {
  std::vector<Vec3> middles;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const Vec3 sum = world_vertex(mesh, mesh.indices[i]) + world_vertex(mesh, mesh.indices[i + 1]);
    middles.push_back((sum + world_vertex(mesh, mesh.indices[i + 2])) * (1.0 / 3));
  }
  return middles;
}

PaintedMesh whole_walls(const Room& room, const std::vector<const Room*>& rooms) {
  const std::vector<WallRun> runs = wall_runs(room, rooms);
  return masonry_mesh(room, runs, std::vector<double>(runs.size(), room.height), WallKind::kOuter);
}

/// The height of the run at a point of the first room's outline.
double cut_height_at(const std::vector<const Room*>& rooms, Vec2 at, double yaw, double pitch, bool with_lamp = false) {
  const std::vector<WallRun> runs = wall_runs(*rooms[0], rooms);
  std::size_t run = 0;
  while (length(nearest_on(Segment{runs.at(run).a, runs.at(run).b}, at) - at) > 1e-6) ++run;
  return cut_heights(*rooms[0], runs, rooms, std::vector<WallHold>(with_lamp ? 1 : 0, {run, 2.3}), yaw, pitch)[run];
}

Polygon ell() { return {{0, 0}, {8, 0}, {8, 3}, {3, 3}, {3, 7}, {0, 7}}; }

TEST(ConvexPieces, CoverTheFloorExactly) {
  const std::vector<Polygon> holes{rectangle(1, 1, 1, 1), circle({1.5, 5}, 0.7, 7)};
  double area = 0;
  for (const ConvexPiece& piece : convex_pieces(ell(), holes)) {
    area += signed_area(piece.ring);
    const Vec2 middle = centroid_of(piece.ring);
    EXPECT_TRUE(contains(ell(), middle) && !contains(holes[0], middle) && !contains(holes[1], middle));
  }
  EXPECT_NEAR(area, 36 - 1 - area_of(holes[1]), 1e-9);
}

TEST(Shell, FlagstonesFollowARampAndLeaveAPitOpen) {
  Room room = room_at("ramp", ell());
  room.floor = 2;
  room.gradient = {0.2, -0.1};
  room.holes.push_back({rectangle(4, 1, 2, 1), HoleKind::kPit});
  const std::vector<Vec3> middles = middles_of(flagstone_mesh(room));
  ASSERT_GT(middles.size(), 500U);
  for (const Vec3 p : middles) {
    ASSERT_TRUE(on_floor(room, plan_of(p)));
    ASSERT_NEAR(p.y - room.floor_at(plan_of(p)), -0.015, 0.015);
  }
}

TEST(Shell, TerrainIsClippedToTheRoomAndHasNoRoof) {
  Room room = rectangular_room("cave", 4, 4);
  TerrainMesh ground{{{-9, 1, -9}, {30, 1, -9}, {-9, 1, 30}, {0, 5, 0}, {4, 5, 0}, {0, 5, 4}}, {{0, 1, 2}, {3, 4, 5}}};
  room.terrain.push_back({.shape = std::make_shared<TerrainMesh>(ground)});
  const std::vector<Vec3> middles = middles_of(terrain_mesh(room));
  EXPECT_EQ(middles.size(), 2U + 4 * 2) << "a square, and a skirt down each side";
  for (const Vec3 p : middles) EXPECT_TRUE(p.y < 1.001 && std::max(std::abs(p.x - 2), std::abs(p.z - 2)) < 2.001);
}

TEST(Shell, WallsStandOnNoFloorWhateverTheGap) {
  for (const double gap : {0.0, 0.2, 0.5, 2.0}) {
    const Room a = room_at("a", ell()), b = room_at("b", rectangle(3 + gap, 3 + gap, 3, 6));
    const Room tower = room_at("c", circle({-2.5 - gap, 3}, 2.5, 20));
    const std::vector<const Room*> rooms{&a, &b, &tower};
    for (const Room* room : rooms) {
      for (const Vec3 p : middles_of(whole_walls(*room, rooms))) {
        for (const Room* other : rooms) {
          // The skin of a wall with no thickness faces away from its neighbour, and is never drawn from there.
          const double allowed = other == room || gap > 0 ? 1e-4 : 0.04;
          ASSERT_FALSE(contains(other->outline, plan_of(p)) &&
                       nearest_on(other->outline, plan_of(p)).distance > allowed)
              << room->id << " into " << other->id << " at " << p.x << ", " << p.z << " with a gap of " << gap;
        }
      }
    }
  }
}

TEST(Shell, WallsShareANarrowGapAndAreMitred) {
  const Room a = rectangular_room("a", 4, 4), b = room_at("b", rectangle(4.5, 0, 4, 4));
  std::vector<Vec2> outer;
  for (const WallRun& run : wall_runs(a, std::vector{&a, &b})) {
    EXPECT_DOUBLE_EQ(run.thickness, run.inward.x < 0 ? 0.25 : kWallThickness);
    outer.push_back(run.outer_a);
  }
  EXPECT_NEAR(area_of(outer), (4.25 + kWallThickness) * (4 + 2 * kWallThickness), 1e-9);
}

TEST(Shell, DoorsAndWindowsAreOpen) {
  Room room = rectangular_room("a", 6, 6, {{2, 0}});
  room.windows.push_back({.at = {4.5, 0}});
  int over_door = 0, under_window = 0;
  for (const Vec3 p : middles_of(whole_walls(room, {&room}))) {
    const bool at_door = p.z < 1 && std::abs(p.x - 2) < 0.59, at_window = p.z < 1 && std::abs(p.x - 4.5) < 0.49;
    EXPECT_FALSE(at_door && p.y > 0.01 && p.y < 2.19);
    EXPECT_FALSE(at_window && p.y > 1.01 && p.y < 2.19);
    over_door += at_door && p.y > 2.2 ? 1 : 0;
    under_window += at_window && p.y > 0 && p.y < 1 ? 1 : 0;
  }
  EXPECT_GT(over_door, 0);
  EXPECT_GT(under_window, 0);
}

TEST(Shell, AHugeRoomCostsABoundedNumberOfTriangles) {
  const Room room = rectangular_room("field", 2000, 2000);
  EXPECT_LT(flagstone_mesh(room).indices.size() / 3, 250'000U);
}

TEST(Cutaway, LowersTheWallsThatHideAFloor) {
  const Room room = rectangular_room("a", 6, 6), behind = room_at("b", rectangle(0, -6, 6, 6));
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {2, 6}, 0, 40), 0.4) << "toward the camera";
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {2, 6}, 180, 40), 3.2) << "away from it";
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {0, 2}, 0, 40), 3.2) << "edge on";
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {2, 6}, 0, 90), 3.2) << "from above";
  const Room with_door = rectangular_room("c", 6, 6, {{2, 6}});
  EXPECT_DOUBLE_EQ(cut_height_at({&with_door}, {2, 6}, 0, 90), 0) << "but for a door's lintel";
  EXPECT_DOUBLE_EQ(cut_height_at({&room, &behind}, {2, 0}, 0, 40), 0.8) << "in front of another room";
  const Room beyond = room_at("d", rectangle(0, -7.5, 6, 6));
  EXPECT_DOUBLE_EQ(cut_height_at({&room, &beyond}, {2, 0}, 0, 40), 2.0) << "less, when that is farther";
  EXPECT_DOUBLE_EQ(cut_height_at({&room, &beyond}, {2, 0}, 0, 40, true), 2.4) << "and raised a little for a torch";
  EXPECT_DOUBLE_EQ(cut_height_at({&room, &behind}, {2, 0}, 0, 40, true), 0.8) << "but not a lot";
}

TEST(Cutaway, LowersTheColumnsThatHideAFloor) {
  Room room = rectangular_room("a", 6, 10);
  room.holes = {{rectangle(2, 1, 0.4, 0.4)}, {rectangle(2, 7, 0.4, 0.4)}};
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {2.2, 7}, 0, 40), 0.8);
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {2.2, 1}, 0, 40), 3.2) << "before the far wall";
}

TEST(Cutaway, LowersAllOfARowThatLinesANearWall) {
  Room room = rectangular_room("a", 6, 10);
  room.holes = {{rectangle(4.3, 1.3, 0.4, 0.4)}, {rectangle(1.3, 1.3, 0.4, 0.4)}};
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {4.5, 1.3}, 35, 40), 0.8);
  EXPECT_DOUBLE_EQ(cut_height_at({&room}, {1.5, 1.3}, 35, 40), 3.2);
}

TEST(Cutaway, AWallHoldsWhatHangsOnItAndTheirChildren) {
  Sketch sketch({rectangular_room("a", 6, 6)});
  sketch.add_part("shelf", {1, 0.2, 0.3});
  sketch.place({{2, 1.5, 5.85}, yaw_to({0, -1})}, Mount::kWall);
  sketch.place({{2, 1.7, 5.85}}, Mount::kSurface, 0);
  sketch.place({{2, 0, 5.85}, yaw_to({0, -1})});
  sketch.place({{3, 3, 3}}, Mount::kCeiling);
  sketch.place({{4, 1.5, 5.85}, yaw_to({0, -1})}, Mount::kWall, 2);
  const Room& room = sketch.scene.rooms[0].room;
  const std::vector<WallRun> runs = wall_runs(room, std::vector{&room});
  const std::vector<double> heights = cut_heights(room, runs, std::vector{&room}, {}, 0, 40);
  std::vector<bool> shown;
  for (const WallHold& hold : entity_holds(sketch.scene.rooms[0], *sketch.scene.parts, runs))
    shown.push_back(hold.stands(heights));
  EXPECT_EQ(shown, (std::vector{false, false, true, true, false}));

  const ScenePart& plant = sketch.scene.part(0);
  EXPECT_TRUE(plant_hold(room, runs, plant, {{2, 0, 5.99}})->stands(heights)) << "at the foot of a lowered wall";
  EXPECT_FALSE(plant_hold(room, runs, plant, {{2, 2, 6}, tilt_to({0, 0, -1})})->stands(heights)) << "on it";
  EXPECT_TRUE(plant_hold(room, runs, plant, {{2, 2, 0}, tilt_to({0, 0, 1})})->stands(heights)) << "on the far wall";
  EXPECT_FALSE(plant_hold(room, runs, plant, {{3, 3, 3}})) << "in mid-ceiling";
}

TEST(LaidShell, APieceAtACornerIsLoweredWithItsOwnWall) {
  Sketch sketch({rectangular_room("r", 6, 6)});
  sketch.add_part("wall", {1, 3.2, 0.3}, "wall.obj");
  FurnishedRoom& furnished = sketch.scene.rooms[0];
  furnished.shell = {{0, PieceKind::kWall, {0.15, 0, 6.15}, yaw_to({0, -1})}};
  const std::vector<const Room*> rooms{&furnished.room};
  const std::vector<WallRun> runs = wall_runs(furnished.room, rooms);
  const std::vector<double> heights = cut_heights(furnished.room, runs, rooms, {}, 35, 40);
  EXPECT_LT(lowered_pieces(furnished, *sketch.scene.parts, runs, heights).at(0).scale.y, 0.2);
}

TEST(BestSide, FacesWhatStandsAlongTheWalls) {
  Sketch sketch({rectangular_room("r", 6, 6)});
  const auto best = [&] { return best_yaw_for(sketch.scene.rooms[0], *sketch.scene.parts, 35); };
  sketch.add_part("wardrobe", {1, 2, 0.6}, "wardrobe.obj");
  sketch.place({{3, 0, 3}, yaw_to({0, -1})});
  EXPECT_EQ(best(), 35) << "what stands in the open has no say";
  sketch.place({{3, 0, 5.7}, yaw_to({0, -1})});
  sketch.place({{5.7, 0, 3}, yaw_to({-1, 0})});
  EXPECT_EQ(best(), 215);
}

TEST(LaidShell, ALoweredDoorwayLeavesItsTwoSides) {
  Sketch sketch({rectangular_room("r", 6, 6, {{3, 0}})});
  sketch.add_part("wall", {3, 3.2, 0.3}, "wall.obj");
  sketch.add_part("arch", {3, 3.2, 0.3}, "arch.obj").boxes = {{{-1.5, 0, -0.15}, {-0.6, 3.2, 0.15}},
                                                              {{0.6, 0, -0.15}, {1.5, 3.2, 0.15}},
                                                              {{-0.6, 2.2, -0.15}, {0.6, 3.2, 0.15}}};
  FurnishedRoom& furnished = sketch.scene.rooms[0];
  furnished.shell = {{0, PieceKind::kWall, {3, 0, 6.15}, yaw_to({0, -1})}, {1, PieceKind::kDoorway, {3, 0, -0.15}}};
  const std::vector<const Room*> rooms{&furnished.room};
  const std::vector<WallRun> runs = wall_runs(furnished.room, rooms);
  const auto seen_from = [&](double yaw) {
    return lowered_pieces(furnished, *sketch.scene.parts, runs, cut_heights(furnished.room, runs, rooms, {}, yaw, 40));
  };
  EXPECT_EQ(seen_from(0).at(1), furnished.shell[1]);
  const std::vector<LaidPiece> lowered = seen_from(180);
  ASSERT_EQ(lowered.size(), 3U);
  EXPECT_EQ(lowered[0].scale.y, 1);
  for (const LaidPiece& side : {lowered[1], lowered[2]}) {
    EXPECT_EQ(side.part, 0U);
    EXPECT_NEAR(side.apply({0, 3.2, 0}).y, 0.4, 0.01);
    EXPECT_NEAR(std::abs(side.position.x - 3), 1.05, 1e-6);
  }
}

}  // namespace
}  // namespace furnish::test
