#include "generated_shell.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "vectors.hpp"

namespace furnish::godot {
namespace {

/// Floors lie this far under their plane, and walls reach down to them.
constexpr double kSunk = 0.003;

Scene empty_rooms(const std::string& rooms, const std::string& shell = "") {
  const std::string database = R"({"format": "furnish-database", "version": 1, "shell": [)" + shell + "]}";
  const std::string layout = R"({"format": "furnish-layout", "version": 1, "rooms": [)" + rooms + "]}";
  return generate(Database({.bytes = database}), Layout({.bytes = layout}), {.axes = FURNISH_AXES_GODOT});
}

/// Twice a triangle's area, toward the side from which it is clockwise.
Point front_of(const Corner* first) {
  return cross(first[2].position - first[0].position, first[1].position - first[0].position);
}

double area_of(const Surface& surface) {
  double area = 0;
  for (std::size_t i = 0; i < surface.size(); i += 3) area += length(front_of(&surface[i])) / 2;
  return area;
}

/// The sum of all faces' areas as vectors, which is zero when they close a space and all look into it.
double leak_of(const Scene& scene) {
  Point sum{};
  for (std::uint32_t room = 0; room < scene.rooms().size(); ++room) {
    const GeneratedShell shell = generated_shell(scene, room);
    for (const Surface& surface : {shell.floor, shell.walls, shell.pits, shell.ceiling, shell.passages}) {
      for (std::size_t i = 0; i < surface.size(); i += 3) sum = sum + front_of(&surface[i]);
    }
  }
  return length(sum);
}

TEST(GeneratedShell, CoversAConcaveRoomLessItsHolesAndOpeningsInEitherWinding) {
  for (const std::string outline : {"[[0,0],[8,0],[8,3],[4,3],[4,6],[0,6]]", "[[0,6],[4,6],[4,3],[8,3],[8,0],[0,0]]"}) {
    const Scene scene = empty_rooms(R"({"id": "a", "height": 3, "floor": 2, "outline": )" + outline + R"(,
        "doors": [{"at": [2, 0], "width": 1, "height": 2}], "windows": [{"at": [0, 3], "width": 2, "height": 0.5}],
        "holes": [[[1,1],[2,1],[2,2],[1,2]], {"kind": "pit", "outline": [[6,1],[8,1],[8,2],[6,2]]}]})");
    const GeneratedShell shell = generated_shell(scene, 0);
    EXPECT_NEAR(area_of(shell.ceiling), 36, 1e-9);
    EXPECT_NEAR(area_of(shell.floor), 36 - 1 - 2 + 0.3, 1e-9) << "with the door's sill";
    EXPECT_NEAR(area_of(shell.walls), 28 * (3 + kSunk) - (2 + kSunk) - 1, 1e-9);
    EXPECT_NEAR(area_of(shell.columns), 4 * (3 + kSunk) + 1, 1e-9);
    EXPECT_NEAR(area_of(shell.pits), 6 * (1.4 - kSunk) + 2, 1e-9);
    for (const Surface& surface : {shell.walls, shell.ceiling}) {
      for (std::size_t i = 0; i < surface.size(); i += 3) {
        const Point middle = (surface[i].position + surface[i + 1].position + surface[i + 2].position) * (1.0 / 3);
        EXPECT_NEAR(dot(unit(front_of(&surface[i])), surface[i].normal), 1, 1e-9);
        EXPECT_TRUE(scene.room_at(middle + surface[i].normal * 0.05));
      }
    }
  }
}

TEST(GeneratedShell, TwoRoomsShareTheWayThroughAThickWall) {
  const Scene scene = empty_rooms(R"(
      {"id": "a", "outline": [[0,0],[4,0],[4,4],[0,4]], "doors": [{"at": [4, 2], "width": 1, "height": 2}]},
      {"id": "b", "outline": [[6,0],[9,0],[9,4],[6,4]], "doors": [{"at": [6, 2], "width": 1, "height": 2}]})");
  for (const std::uint32_t room : {0U, 1U}) {
    const GeneratedShell shell = generated_shell(scene, room);
    EXPECT_NEAR(area_of(shell.passages), 1 + 2 * (2 + kSunk), 1e-9);
    EXPECT_NEAR(area_of(shell.floor), (room == 0 ? 16 : 12) + 1, 1e-9);
    for (const Corner& corner : shell.floor) EXPECT_EQ(corner.normal.y, 1);
  }
}

TEST(GeneratedShell, LeavesNoGapWhereDoorsDifferOrFloorsStepOrSlope) {
  for (const std::string x : {"4", "4.7"}) {
    std::string rooms =
        R"({"id": "a", "outline": [[0,0],[4,0],[4,4],[0,4]], "doors": [{"at": [4, 2], "width": 2, "height": 2.6}]},
           {"id": "b", "floor": 0.2, "gradient": [0.1, 0], "outline": [[)";
    rooms.append(x)
        .append(",0],[9,0],[9,4],[")
        .append(x)
        .append(R"(,4]], "doors": [{"width": 1, "height": 2, "at": [)");
    const Scene scene = empty_rooms(rooms.append(x).append(", 2]}]}"));
    EXPECT_NEAR(leak_of(scene), 0, 1e-9) << x;
  }
}

TEST(GeneratedShell, ADoorMayLieAcrossTheOutlinesFirstPoint) {
  const Scene scene = empty_rooms(R"({"id": "a", "height": 3, "outline": [[2,0],[4,0.1],[4,4],[0,4],[0,0.1]],
                                      "doors": [{"at": [2, 0], "width": 1, "height": 2}]})");
  const double perimeter = 2 * std::hypot(2, 0.1) + 2 * 3.9 + 4;
  EXPECT_NEAR(area_of(generated_shell(scene, 0).walls), perimeter * (3 + kSunk) - (2 + kSunk), 1e-9);
}

TEST(GeneratedShell, LeavesOutWhatPiecesTakeThePlaceOf) {
  const auto shell_with = [](const std::string& piece) {
    const Scene scene = empty_rooms(
        R"({"id": "a", "height": 3, "outline": [[0,0],[9,0],[9,9],[0,9]], "doors": [{"at": [2, 0]}],
            "holes": [[[1,1],[2,1],[2,2],[1,2]], [[4,4],[8,4],[8,8],[4,8]]]})",
        R"({"id": "p", "bounds": {"min": [5, 0, 5], "max": [6, 3, 6]}, "piece": ")" + piece + "\"}");
    return generated_shell(scene, 0, scene.pieces());
  };
  EXPECT_NEAR(area_of(shell_with("column").columns), 16 * (3 + kSunk) + 16, 1e-9) << "the large one stays";
  EXPECT_NEAR(area_of(shell_with("column").floor), 81 - 16 + 1.2 * 0.3, 1e-9);
  const GeneratedShell walled = shell_with("wall"), floored = shell_with("floor");
  EXPECT_TRUE(walled.walls.empty() && walled.passages.empty() && walled.columns.empty() && !walled.floor.empty());
  EXPECT_NEAR(area_of(walled.ceiling), 81 + 4 * 9.4 * 0.2, 1e-9) << "it runs on behind the pieces";
  EXPECT_NEAR(std::ranges::min(walled.floor, {}, [](const Corner& at) { return at.position.x; }).position.x, -0.2,
              1e-9);
  EXPECT_TRUE(floored.floor.empty() && !floored.walls.empty() && !floored.ceiling.empty());
  EXPECT_TRUE(shell_with("ceiling").ceiling.empty());
}

TEST(GeneratedShell, TerrainIsCutToTheFloor) {
  const Scene scene = empty_rooms(R"({"id": "a", "outline": [[0,0],[4,0],[4,4],[0,4]], "terrain": [
      {"vertices": [[-9,0.1,-9],[30,0.1,-9],[-9,0.1,30]], "triangles": [[0,1,2]]},
      {"channels": ["water"], "vertices": [[0,0.2,0],[2,0.2,0],[0,0.2,2]], "triangles": [[0,1,2]]}]})");
  const GeneratedShell shell = generated_shell(scene, 0);
  EXPECT_NEAR(area_of(shell.ground), 16, 1e-9);
  EXPECT_NEAR(area_of(shell.water), 2, 1e-9);
  EXPECT_THROW(generated_shell(scene, 1), std::out_of_range);
}

}  // namespace
}  // namespace furnish::godot
