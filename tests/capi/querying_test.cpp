#include "capi/inputs.hpp"

namespace furnish::test {
namespace {

/// An L with a door at its foot's end and one crate: nothing about it is the same after a mirror or a turn.
Scene lopsided_scene(furnish_axes axes) {
  const Database crates({.bytes = R"({"format": "furnish-database", "version": 1, "parts": [
    {"id": "crate", "components": {"loot": 1}, "bounds": {"min": [0, 0, 0], "max": [1, 1, 1]}}]})"});
  const Layout ell({.bytes = R"({"format": "furnish-layout", "version": 1, "rooms": [
    {"id": "ell", "floor": 2, "outline": [[1, 2], [5, 2], [5, 4], [3, 4], [3, 5], [1, 5]], "doors": [{"at": [2, 5]}],
     "pinned": [{"part": "crate", "position": [4, 2, 2]}]}]})"});
  return generate(crates, ell, {.axes = axes});
}

std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows(grid.rows);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    rows[i / grid.columns] += (grid.cells[i] & FURNISH_CELL_SOLID) != 0 ? '#' : '.';
  }
  return rows;
}

TEST(LibraryQueries, AnswerInUnitysAxes) {
  const Scene scene = lopsided_scene(FURNISH_AXES_UNITY);
  auto walker = sized<furnish_collider>();
  walker.position = {-2, 2, 2.5};
  const furnish_contact contact = scene.collide(walker, {-4, 0}).value();
  EXPECT_EQ(contact.blocker, FURNISH_BLOCKER_ENTITY);
  EXPECT_EQ(contact.entity, scene.find(FURNISH_KEY_COMPONENT, "loot").at(0));
  EXPECT_NEAR(contact.normal.x, 1, 1e-9);
  EXPECT_NEAR(scene.move(walker, {-4, 0}).x, -3.7, 1e-9);
  EXPECT_FALSE(scene.collide(walker, {0, 1}));
  EXPECT_EQ(scene.room_at(walker.position), 0U);
  EXPECT_FALSE(scene.room_at({2, 2, 2.5}));
  EXPECT_THAT(rows_of(scene.grid(1)), testing::ElementsAre("#...", "....", "##.."));
  EXPECT_EQ(scene.grid(1).origin.u, -5);
}

TEST(LibraryQueries, AnswerInUnrealsAxes) {
  const Scene scene = lopsided_scene(FURNISH_AXES_UNREAL);
  auto walker = sized<furnish_collider>();
  walker.position = scene.random_point(walker, 1).value();
  EXPECT_EQ(walker.position.z, 200);
  EXPECT_FALSE(scene.collide(walker, {}));
  walker.position = {200, 250, 200};
  EXPECT_NEAR(scene.move(walker, {400, 0}).x, 370, 1e-6);
  const furnish_contact above = scene.sight({200, 250, 300}, {200, 250, 900}).value();
  EXPECT_EQ(above.blocker, FURNISH_BLOCKER_CEILING);
  EXPECT_NEAR(above.position.z, 520, 1e-6);
  EXPECT_NEAR(above.normal.z, -1, 1e-9);
  EXPECT_THAT(rows_of(scene.grid(100)), testing::ElementsAre("...#", "....", "..##"));
  walker.radius = 200;
  EXPECT_FALSE(scene.random_point(walker, 1));
}

TEST(LibraryQueries, AGridInBlendersAxesCountsRowsAlongItsY) {
  EXPECT_THAT(rows_of(lopsided_scene(FURNISH_AXES_BLENDER).grid(1)), testing::ElementsAre("..##", "....", "...#"));
}

}  // namespace
}  // namespace furnish::test
