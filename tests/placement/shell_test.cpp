// The shell is judged by sampling points against the boxes that a scene gives its pieces.

#include <gmock/gmock.h>

#include "formats/scene/scene_reader.hpp"
#include "formats/scene/scene_writer.hpp"
#include "model/piece_box.hpp"
#include "model/room_shape.hpp"
#include "placement/scenes.hpp"

namespace furnish::test {
namespace {

constexpr const char* kMasonry = R"json(
  {"id": "wall", "piece": "wall", BOX(3,3,0.5)},
  {"id": "half", "piece": "wall", "up": "z", "front": "-x", "scale": 0.01,
   "bounds": {"min": [10, 20, 30], "max": [60, 170, 330]}},
  {"id": "doorway", "piece": "doorway", BOX(3,3,0.5), "opening": {"min": [-0.4, 0, -1], "max": [0.8, 2.1, 1]}},
  {"id": "window", "piece": "window", BOX(2,3,0.5)},
  {"id": "corner", "piece": "corner", BOX(1,3,1), "opening": {"min": [0, 0, 0], "max": [1, 3, 1]}},
  {"id": "column", "piece": "column", BOX(0.5,3,0.5)},
  {"id": "floor", "piece": "floor", BOX(2,0.1,2)},
  {"id": "door", "piece": "leaf", BOX(1,2,0.1), "requires": ["door"], "excludes": ["locked"]},
  {"id": "barred", "piece": "leaf", BOX(1,2,0.1), "requires": ["locked"]})json";

Database shell_of(const std::string& pieces) { return database_from(R"("shell": [)" + pieces + "]"); }

bool piece_holds(const Scene& scene, const LaidPiece& laid, Vec3 point) {
  const Vec3 p = multiplied(rotate(inverse(normalized(laid.rotation)), point - laid.position),
                            {1 / laid.scale.x, 1 / laid.scale.y, 1 / laid.scale.z});
  constexpr double kRounding = 2e-5;
  const ScenePart& part = scene.part(laid.part);
  const auto holds = [&](const Box& box) {
    return length(multiplied(lowest(highest(p, box.min), box.max) - p, laid.scale)) < kRounding;
  };
  return holds(part.bounds) && (part.boxes.empty() || std::ranges::any_of(part.boxes, holds));
}

bool is_masonry(const LaidPiece& laid) { return laid.piece <= PieceKind::kColumn; }

bool masonry_at(const Scene& scene, const FurnishedRoom& own, Vec3 point) {
  return std::ranges::any_of(own.shell, [&](const LaidPiece& laid) {
    return is_masonry(laid) && length(plan_of(laid.position - point)) < 5 && piece_holds(scene, laid, point);
  });
}

/// Whether masonry is met by going out through the outline there.
bool is_walled(const Scene& scene, const FurnishedRoom& own, Vec2 at, double height) {
  const Vec2 inward = inward_at(own.room, at, 0.01);
  return std::ranges::any_of(std::array{-0.002, 0.002, 0.02, 0.06, 0.11, 0.2, 0.3}, [&](double depth) {
    return masonry_at(scene, own, at_height(at - inward * depth, own.room.floor_at(at) + height));
  });
}

std::vector<LaidPiece> pieces_of(const Scene& scene, PieceKind kind) {
  std::vector<LaidPiece> found;
  for (const FurnishedRoom& own : scene.rooms)
    std::ranges::copy_if(own.shell, std::back_inserter(found), [&](const LaidPiece& any) { return any.piece == kind; });
  return found;
}

void expect_closed_but_for_openings(const Scene& scene, const FurnishedRoom& own) {
  const Room& room = own.room;
  for (int step = 0; step * 0.173 < perimeter_of(room.outline); ++step) {
    const Vec2 at = point_along(room.outline, 0.011 + step * 0.173);
    const auto is_near = [&](const auto& opening) { return length(opening.at - at) < opening.width / 2 + 0.1; };
    EXPECT_TRUE(is_walled(scene, own, at, room.height - 0.02)) << room.id << " " << at.x << " " << at.z;
    if (std::ranges::any_of(room.doors, is_near) || std::ranges::any_of(room.windows, is_near)) continue;
    EXPECT_TRUE(is_walled(scene, own, at, 1.5)) << room.id << " " << at.x << " " << at.z;
  }
  for (const Door& door : room.doors) {
    for (const double share : {-0.4, 0.0, 0.4}) {
      const Vec2 at = point_along(room.outline, nearest_on(room.outline, door.at).along + share * door.width);
      EXPECT_FALSE(is_walled(scene, own, at, 1.8)) << room.id << " " << at.x << " " << at.z;
    }
  }
}

void expect_floor_paved_and_free(const Scene& scene, const FurnishedRoom& own, Random& random) {
  const Room& room = own.room;
  for (int sample = 0; sample < 300; ++sample) {
    Vec2 at = point_along(room.outline, random.unit() * perimeter_of(room.outline));
    const double reach = sample % 3 == 0 ? 3 : 0.1;
    at.x += random.within(reach);
    at.z += random.within(reach);
    if (!on_floor(room, at) || nearest_on(room.outline, at).distance < 0.005) continue;
    for (const FurnishedRoom& any : scene.rooms)
      EXPECT_FALSE(masonry_at(scene, any, at_height(at, room.floor_at(at) + 1)))
          << any.room.id << " " << at.x << " " << at.z;
    const auto tiles_at = [&](double depth) {
      return std::ranges::count_if(own.shell, [&](const LaidPiece& laid) {
        return laid.piece == PieceKind::kFloor && piece_holds(scene, laid, at_height(at, room.floor_at(at) - depth));
      });
    };
    EXPECT_GE(tiles_at(0.015), 1) << room.id << " " << at.x << " " << at.z;
    EXPECT_LE(tiles_at(0.004), 1) << room.id << " " << at.x << " " << at.z;
    EXPECT_EQ(tiles_at(0), 0);
  }
}

/// Rooms that share a wall, a thin wall and a thick one, each with a door through it.
Layout terrace() {
  std::vector<Room> rooms{rectangular_room("a", 6, 6, {{6, 3}, {3, 6}, {0, 3}}), {.id = "b"}, {.id = "c"}, {.id = "d"}};
  rooms[1].outline = rectangle(6, 1.8, 5, 2.4);
  rooms[1].kind = RoomKind::kAisle;
  rooms[1].doors = {{.at = {6, 3}, .kind = DoorKind::kDoor}};
  rooms[2].outline = rectangle(0, 6.3, 9, 4);
  rooms[2].doors = {{.at = {3, 6.3}, .lock = {"red"}}};
  rooms[3].outline = rectangle(-7, 0, 5, 6);
  rooms[3].doors = {{{-2, 3}}};
  return layout_of(rooms);
}

TEST(Shell, FitsAnyOutline) {
  Random random(14);
  for (int round = 0; round < 2 * kRoomForms; ++round) {
    SCOPED_TRACE(round);
    const Room room = random_room("r", static_cast<RoomForm>(round % kRoomForms), random);
    const Scene scene = furnished(shell_of(kMasonry), layout_of({room}));
    expect_closed_but_for_openings(scene, scene.rooms[0]);
    expect_floor_paved_and_free(scene, scene.rooms[0], random);
  }
}

TEST(Shell, NeighboursShareTheGapBetweenThem) {
  Random random(15);
  const Scene scene = furnished(shell_of(kMasonry), terrace());
  for (const FurnishedRoom& own : scene.rooms) {
    expect_closed_but_for_openings(scene, own);
    expect_floor_paved_and_free(scene, own, random);
  }
  EXPECT_TRUE(masonry_at(scene, scene.rooms[0], {1, 1, 6.14}));
  EXPECT_FALSE(masonry_at(scene, scene.rooms[0], {1, 1, 6.16}));
  EXPECT_TRUE(masonry_at(scene, scene.rooms[2], {1, 1, 6.16}));
  // The way through the thick wall has sides and a roof, up to its middle.
  for (const Vec3 point : {Vec3{-0.9, 1, 3.7}, Vec3{-0.9, 1, 2.3}, Vec3{-0.9, 2.8, 3}})
    EXPECT_TRUE(masonry_at(scene, scene.rooms[0], point));
  EXPECT_FALSE(masonry_at(scene, scene.rooms[0], {-0.9, 1, 3}));
}

TEST(Shell, ARoomsWallStandsInTheMouthOfAnAisle) {
  Room aisle{.id = "aisle", .kind = RoomKind::kAisle};
  aisle.outline = rectangle(6, 2.25, 4, 1.5);
  aisle.doors = {{{6, 3}}};
  Database database = shell_of(kMasonry);
  database.parts = {box_part("torch", {0.1, 0.3, 0.1}, {Position::kMounted, Position::kCeilingCorner})};
  aisle.settings.wall_density = 20;
  const Scene scene = furnished(database, layout_of({rectangular_room("room", 6, 6, {{6, 3}}), aisle}));
  const FurnishedRoom &room = scene.rooms[0], &beyond = scene.rooms[1];
  ASSERT_EQ(room.room.id, "room");
  expect_closed_but_for_openings(scene, room);
  for (const Vec3 point : {Vec3{6.3, 1, 2.3}, Vec3{6.3, 2.9, 3}}) {
    EXPECT_TRUE(masonry_at(scene, room, point));
    EXPECT_FALSE(masonry_at(scene, beyond, point));
  }
  EXPECT_FALSE(masonry_at(scene, beyond, {6.002, 2.9, 3}));
  EXPECT_FALSE(masonry_at(scene, beyond, {6.05, 1, 2.2})) << "its sides end within the room's wall";
  EXPECT_TRUE(masonry_at(scene, beyond, {6.3, 1, 2.2}));
  EXPECT_GT(beyond.entities.size(), 10U);
  for (const Entity& entity : beyond.entities) EXPECT_GT(entity.transform.position.x, 6.4);
}

TEST(Shell, AThinColumnIsASolidPierOfWallWhereThereIsNoOtherPiece) {
  Room room = rectangular_room("r", 6, 6);
  room.holes = {{.outline = rectangle(2.7, 2.7, 0.6, 0.6)}};
  const Scene scene = furnished(shell_of(R"json({"id": "wall", "piece": "wall", BOX(2,3,0.1)})json"), room);
  EXPECT_TRUE(masonry_at(scene, scene.rooms[0], {3, 3, 3}));
  EXPECT_TRUE(masonry_at(scene, scene.rooms[0], {3.29, 1, 2.71}));
  EXPECT_FALSE(masonry_at(scene, scene.rooms[0], {3.31, 1, 3}));
}

TEST(Shell, ADoorNearACornerKeepsItsFrame) {
  const Scene scene = furnished(shell_of(R"json({"id": "wall", "piece": "wall", BOX(3,3,0.5)},
    {"id": "arch", "piece": "doorway", BOX(3,3,0.5)})json"),
                                rectangular_room("r", 6, 6, {{0.75, 0}}));
  EXPECT_EQ(pieces_of(scene, PieceKind::kDoorway).size(), 1U);
}

TEST(Shell, ModulesAreStretchedOnlyALittle) {
  const Scene scene = furnished(shell_of(kMasonry), rectangular_room("r", 13, 9.4, {{6.5, 0}}));
  EXPECT_EQ(pieces_of(scene, PieceKind::kCorner).size(), 4U);
  EXPECT_EQ(pieces_of(scene, PieceKind::kDoorway).size(), 1U);
  for (const LaidPiece& laid : pieces_of(scene, PieceKind::kWall)) {
    const ScenePart& part = scene.part(laid.part);
    EXPECT_NEAR(world_box_of(laid, part, part.bounds).size.x / (part.name == "half" ? 1.5 : 3), 1, 0.5);
  }
}

TEST(Shell, EachClosedDoorHasOneLeaf) {
  Layout layout = terrace();
  layout.rooms[0].doors[1].id = layout.rooms[2].doors[0].id = "vault";
  const Scene scene = furnished(shell_of(kMasonry), layout);
  const std::vector<LaidPiece> leaves = pieces_of(scene, PieceKind::kLeaf);
  ASSERT_EQ(leaves.size(), 2U);
  EXPECT_EQ(scene.part(leaves[0].part).name, "door");
  EXPECT_EQ(leaves[0].door, scene.rooms[1].room.doors[0].id);
  EXPECT_TRUE(piece_holds(scene, leaves[0], {6, 2, 3.55}));
  EXPECT_EQ(scene.part(leaves[1].part).name, "barred");
  EXPECT_EQ(leaves[1].door, "vault");
  const Scene plain = furnished(shell_of(R"json({"id": "any", "piece": "leaf", BOX(1,2,0.1)})json"), layout);
  EXPECT_EQ(pieces_of(plain, PieceKind::kLeaf).size(), 2U) << "an open door has none";
}

TEST(Shell, ASecretDoorThatIsAWallIsAsHighAsTheWall) {
  Room room = rectangular_room("r", 6, 6, {{3, 0}});
  room.doors[0].kind = DoorKind::kSecret;
  const Scene scene = furnished(shell_of(R"json({"id": "wall", "piece": "wall", BOX(3,3,0.5)},
    {"id": "leaf", "piece": "leaf", BOX(3,3,0.5), "requires": ["secret"]})json"),
                                room);
  EXPECT_TRUE(piece_holds(scene, pieces_of(scene, PieceKind::kLeaf).at(0), {3, 3.1, -0.1}));
  EXPECT_FALSE(masonry_at(scene, scene.rooms[0], {3, 3.1, -0.1}));
}

TEST(Shell, ARoomDrawsOneSetAndItsTagsComeFirst) {
  const Database database = shell_of(R"json(
    {"id": "oak", "piece": "floor", "set": "wood", BOX(1,0.1,1)}, {"id": "elm", "piece": "floor", "set": "wood", BOX(1,0.1,1)},
    {"id": "slab", "piece": "floor", "set": "stone", BOX(1,0.1,1)},
    {"id": "mud", "piece": "floor", "requires": ["wet"], BOX(1,0.1,1)},
    {"id": "earth", "piece": "floor", "tags": ["crypt"], BOX(1,0.1,1)})json");
  const auto floors_of = [&](const Room& room) {
    const Scene scene = furnished(database, room, 12);
    std::set<std::set<std::string>> found;
    for (const FurnishedRoom& own : scene.rooms) {
      std::set<std::string> names;
      for (const LaidPiece& laid : own.shell) names.insert(scene.part(laid.part).name);
      found.insert(names);
    }
    return found;
  };
  Room room = rectangular_room("r", 5, 5);
  EXPECT_EQ(floors_of(room), (std::set<std::set<std::string>>{{"elm", "oak"}, {"slab"}}));
  room.tags = {"crypt"};
  EXPECT_EQ(floors_of(room), (std::set<std::set<std::string>>{{"earth"}}));
}

TEST(Shell, MovesNoEntityAndCanBeLeftOut) {
  Database database = shell_of(kMasonry);
  database.parts = {box_part("crate", {0.6, 0.6, 0.6}, {Position::kWall})};
  const Scene with = furnished(database, terrace()), without = furnished(database, terrace(), {.no_shell = true});
  database.shell.clear();
  EXPECT_FALSE(with.rooms[0].entities.empty());
  EXPECT_EQ(with.checksum, furnished(database, terrace()).checksum);
  EXPECT_EQ(with.checksum, without.checksum);
  EXPECT_THAT(without.rooms[0].shell, testing::IsEmpty());
}

TEST(Shell, SurvivesAFileInAnyAxes) {
  Scene scene = furnished(shell_of(kMasonry), terrace());
  for (const Axes axes : {Axes::kGltf, Axes::kUnity, Axes::kUnreal, Axes::kBlender}) {
    scene.axes = axes;
    Warnings warnings;
    const Scene loaded = parse_scene(scene_text(scene), "", warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    ASSERT_EQ(loaded.rooms[0].shell.size(), scene.rooms[0].shell.size());
    for (std::size_t i = 0; LaidPiece laid : loaded.rooms[0].shell) {
      const LaidPiece& own = scene.rooms[0].shell[i++];
      EXPECT_EQ(loaded.part(laid.part).name, scene.part(own.part).name);
      laid.part = own.part;
      EXPECT_EQ(laid, own);
    }
  }
}

TEST(Shell, APieceWithoutASizeIsRefused) {
  const auto refuses = [](const char* piece, const char* words) {
    EXPECT_THAT([&] { shell_of(piece); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(words)));
  };
  refuses(R"({"id": "a", "piece": "wall"})", "bounds");
  refuses(R"json({"id": "a", "piece": "floor", BOX(1,1,0)})json", "needs a width and a depth");
  refuses(R"json({"id": "a", "piece": "roof", BOX(1,1,1)})json", "piece");
}

}  // namespace
}  // namespace furnish::test
