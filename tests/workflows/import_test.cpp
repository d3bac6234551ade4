#include "workflows/import.hpp"

#include <gmock/gmock.h>

#include "assets/load/load_mesh.hpp"
#include "assets/measure/mesh_check.hpp"
#include "formats/database/database_reader.hpp"
#include "formats/paths.hpp"
#include "formats/style/style.hpp"
#include "geometry/trig.hpp"
#include "inspection/audit/audit.hpp"
#include "kits/kit_vocabulary.hpp"
#include "model/lists.hpp"
#include "placement/generate.hpp"
#include "support/builders.hpp"
#include "support/models.hpp"
#include "support/paths.hpp"
#include "workflows/full_lint.hpp"
#include "workflows/load.hpp"

namespace furnish::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Expects no fault from the audit or from the triangles.
Scene soundly_furnished(const Database& database, const Layout& layout, MeshCache& meshes) {
  Scene scene = generate(PreparedDatabase(database), layout);
  for (const Fault& fault : audit(scene)) ADD_FAILURE() << describe(fault);
  for (const MeshFault& fault : MeshChecker(meshes).check(scene))
    ADD_FAILURE() << fault.entity << " and " << fault.other;
  return scene;
}

class Import : public testing::Test {
 protected:
  void add(const std::string& file, const Blocks& model, const Transform& pose = {}) {
    folder.write(native_path("kit/" + file), obj_text(moved(model, pose)));
  }

  void add_dining_set(const Transform& pose = {}) {
    add("table.obj", table_model(), pose);
    add("chair.obj", chair_model(), pose);
    add("bookcase.obj", bookcase_model(), pose);
    add("mug.obj", block_model({0.1, 0.14, 0.1}), pose);
  }

  void run() {
    meshes.forget_changed();
    plan = plan_import(options, meshes);
    write_file(options.database, plan.text);
    Warnings warnings;
    database = read_database(options.database, warnings);
    EXPECT_THAT(warnings, IsEmpty());
  }

  void edit(const std::string& from, const std::string& to) {
    std::string text = folder.read("kit.json");
    folder.write("kit.json", text.replace(text.find(from), from.size(), to));
  }

  const Part& part(std::string_view id) const {
    if (const Part* found = find_item(database.parts, id, &Part::id)) return *found;
    throw std::runtime_error("no part " + std::string(id) + " in\n" + plan.text);
  }

  [[nodiscard]] Tags room_types() const { return transformed(database.room_types, &RoomType::id); }

  /// A dining hall has a table with chairs all round that face it, and a mug on it.
  void expect_a_laid_table() {
    Room room = rectangular_room("hall", 6, 6, {{3.5, 0}});
    room.tags = {"dining_hall"};
    const Scene scene = soundly_furnished(database, layout_of({room}), meshes);
    const std::vector<Entity>& entities = scene.rooms[0].entities;
    const auto middle_of = [&](const Entity& e) {
      return plan_of(e.transform.apply(scene.part(e.part).bounds.centre()));
    };
    std::map<std::string, int> counts;
    for (const Entity& entity : entities) {
      ++counts[scene.part(entity.part).name];
      if (scene.part(entity.part).name != "chair") continue;
      const Box back = moved(chair_model(), chair_pose)[1];
      const auto is_its_table = [&](const Entity& other) {
        return other.parent == entity.parent && scene.part(other.part).name == "table";
      };
      const auto its_table = std::ranges::find_if(entities, is_its_table);
      ASSERT_NE(its_table, entities.end());
      const Vec2 table = middle_of(*its_table);
      EXPECT_GT(length(plan_of(entity.transform.apply(back.centre())) - table),
                length(middle_of(entity) - table) + 0.1);
    }
    EXPECT_GE(counts["table"], 1);
    EXPECT_GE(counts["chair"], 4 * counts["table"]);
    EXPECT_GE(counts["mug"], counts["table"]);
  }

  TempFolder folder;
  ImportOptions options{path_text(folder.path() / "kit"), path_text(folder.path() / "kit.json")};
  Transform chair_pose;
  MeshCache meshes;
  ImportPlan plan;
  Database database;
};

TEST_F(Import, DraftsADatabaseThatWorksUnedited) {
  add_dining_set();
  run();
  EXPECT_EQ(plan.report.scale, 1);
  EXPECT_THAT(room_types(), testing::IsSupersetOf({"dining_hall", "library", "corridor"}));
  for (const Problem& problem : lint_with_meshes(database, meshes)) ADD_FAILURE() << describe(problem);
  expect_a_laid_table();
}

TEST_F(Import, FindsShelfBoardsWithTheirHeadroom) {
  add_dining_set();
  add("book.obj", block_model({0.2, 0.25, 0.15}));
  run();
  std::vector<double> heights;
  for (const Location& board : part("bookcase").look.locations) {
    heights.push_back(board.position.y);
    EXPECT_NEAR(board.size->x, 1.1, 0.08);
    EXPECT_NEAR(board.size->z, 0.32, 0.03);
    EXPECT_TRUE(board.position.y > 1.8 || (board.size->y > 0.4 && board.size->y <= 0.41)) << board.size->y;
  }
  heights.resize(4);
  EXPECT_THAT(heights, ElementsAre(0.1, 0.55, 1.0, 1.45));
}

TEST_F(Import, CopesWithPivotsAtACornerAtMidHeightAndFarAway) {
  for (const Vec3 shift : {Vec3{0.22, 0, 0.22}, Vec3{0, -0.45, 0}, Vec3{7, 2, -11}}) {
    std::filesystem::remove(native_path(options.database));
    add_dining_set(chair_pose = {shift});
    run();
    expect_a_laid_table();
  }
}

TEST_F(Import, FindsEachFront) {
  for (const auto& [yaw, front] : {std::pair{90, Front::kPlusX}, {180, Front::kMinusZ}, {270, Front::kMinusX}}) {
    std::filesystem::remove(native_path(options.database));
    add_dining_set(chair_pose = {{}, yaw_to(facing_of(yaw))});
    run();
    EXPECT_EQ(part("chair").look.front, front);
    EXPECT_EQ(part("bookcase").look.front, front);
    expect_a_laid_table();
  }
}

TEST_F(Import, StandsUpAKitWithZUp) {
  add_dining_set(chair_pose = {{}, tilt_to({0, 0, 1})});
  run();
  EXPECT_EQ(part("table").look.up, Up::kZ);
  expect_a_laid_table();
}

TEST_F(Import, WorksOutOneScaleUnlessItIsGiven) {
  for (const auto& [size, scale] : {std::pair{100.0, 0.01}, {10.0, 0.1}, {2.0, 0.5}}) {
    std::filesystem::remove(native_path(options.database));
    add_dining_set(chair_pose = {.scale = size});
    run();
    EXPECT_EQ(part("mug").look.scale.max, scale);
    expect_a_laid_table();
  }
  options.scale = 0.45;
  run();
  EXPECT_EQ(part("mug").look.scale.max, 0.45);
}

TEST_F(Import, MendsOneModelThatIsTenTimesTooLarge) {
  add_dining_set();
  add("chair.obj", chair_model(), chair_pose = {.scale = 10});
  run();
  EXPECT_EQ(part("chair").look.scale.max, 0.1);
  EXPECT_THAT(import_summary(plan.report), testing::HasSubstr("in another unit, scale 0.1: chair"));
  expect_a_laid_table();
}

TEST_F(Import, ReadsNamesHoweverTheyAreSpelt) {
  for (const char* name : {"SM_Barrel01", "barrelOld", "Wine Cask (2)", "woodenbarrel"}) {
    add(std::string(name) + ".obj", block_model({0.7, 0.95, 0.7}));
  }
  add("Book_Case.OBJ", bookcase_model());
  add("TableLamp.obj", block_model({0.3, 0.5, 0.3}));
  add("Wall_Torch.obj", block_model({0.2, 0.6, 0.25}));
  add("Stool/scene.obj", block_model({0.4, 0.45, 0.4}));
  run();
  EXPECT_EQ(plan.report.added["barrel"].size(), 4U);
  EXPECT_THAT(plan.report.added["bookcase"], ElementsAre("book_case"));
  EXPECT_THAT(plan.report.added["stool"], ElementsAre("stool"));
  EXPECT_TRUE(part("table_lamp").look.components.light);
  EXPECT_THAT(plan.report.added["torch"], ElementsAre("wall_torch"));
}

TEST_F(Import, TellsNamelessModelsByTheirShape) {
  add("a1.obj", table_model());
  add("a2.obj", chair_model());
  add("a3.obj", bookcase_model());
  add("a4.obj", block_model({0.1, 0.2, 0.1}));
  add("a5.obj", block_model({4, 3, 0.4}));
  add("a6.obj", {{{-0.3, 0, -0.3}, {0.3, 0.45, 0.3}}, {{-0.05, 0.45, -0.05}, {0.05, 1, 0.05}}});  // a post in a tub
  run();
  for (const auto& [thing, name] :
       {std::pair{"table", "a_1"}, {"chair", "a_2"}, {"shelves", "a_3"}, {"trinket", "a_4"}}) {
    EXPECT_THAT(plan.report.added[thing], ElementsAre(name));
  }
  EXPECT_THAT(plan.report.skipped["pieces of building that fit no place in the shell"], ElementsAre("a_5"));
}

TEST_F(Import, TakesNoPieceOfBuildingAndNoPersonForFurniture) {
  add_dining_set();
  add("wall.obj", block_model({3, 2.6, 0.3}));
  add("wall_shelves.obj", block_model({3, 2.6, 0.5}));
  add("FloorTile2.obj", block_model({2, 0.1, 2}));
  add("stairs_wood.obj", block_model({2, 2, 3}));
  add("Knight.obj", block_model({1.4, 1.8, 0.4}));
  add("chest.obj", block_model({0.9, 0.6, 0.6}));
  add("chest_lid.obj", block_model({0.9, 0.2, 0.6}));
  run();
  EXPECT_THAT(plan.report.added["shell wall"], ElementsAre("wall"));
  EXPECT_THAT(plan.report.added["shell floor"], ElementsAre("floor_tile_2"));
  EXPECT_THAT(plan.report.skipped["pieces of building that fit no place in the shell"], ElementsAre("wall_shelves"));
  EXPECT_THAT(plan.report.skipped["stairs, fences, traps and terrain"], ElementsAre("stairs_wood"));
  EXPECT_THAT(plan.report.skipped["characters"], ElementsAre("knight"));
  EXPECT_THAT(plan.report.skipped["pieces of other models"], ElementsAre("chest_lid"));
}

TEST_F(Import, FindsTheShellByShape) {
  add_dining_set();
  const auto slab = [](double x0, double y0, double x1, double y1) { return Box{{x0, y0, -0.1}, {x1, y1, 0.1}}; };
  const Transform sideways{{5, 0, 1}, yaw_to({1, 0})};
  add("wall.obj", {slab(0, 0, 3, 3)}, sideways);
  add("wall_cracked.obj", {slab(0, 0, 3, 3)});
  add("wall_broken.obj", {slab(0, 0, 1, 3), slab(1, 0, 3, 1)});
  add("wall_door.obj", {slab(0, 0, 0.5, 3), slab(1.7, 0, 3, 3), slab(0.5, 2.2, 1.7, 3)});
  add("wall_window.obj", {slab(0, 0, 1, 3), slab(2, 0, 3, 3), slab(1, 0, 2, 1), slab(1, 2, 2, 3)});
  add("wall_corner.obj", {slab(0, 0, 1, 3), {{0, 0, 0.1}, {0.2, 3, 0.9}}}, sideways);
  add("door.obj", {slab(0, 0, 1.1, 2.1)});
  add("gate.obj", {slab(0, 0, 0.05, 2), slab(0.5, 0, 0.55, 2), slab(1, 0, 1.05, 2), slab(0, 0.5, 1.05, 0.7)});
  add("pillar.obj", block_model({0.5, 3, 0.5}));
  add("floor.obj", block_model({2, 0.1, 2}));
  add("floor_rocks.obj", {{{0, 0, 0}, {2, 0.1, 2}}, {{1, 0.1, 1}, {1.4, 0.4, 1.4}}});
  run();
  std::map<std::string, std::string_view> kinds;
  for (const ShellPiece& piece : database.shell) kinds[piece.id] = name_of(piece.piece);
  using testing::Pair;
  EXPECT_THAT(kinds, UnorderedElementsAre(Pair("wall", "wall"), Pair("wall_leaf", "leaf"), Pair("wall_cracked", "wall"),
                                          Pair("wall_door", "doorway"), Pair("wall_window", "window"),
                                          Pair("wall_corner", "corner"), Pair("door", "leaf"), Pair("gate", "leaf"),
                                          Pair("pillar", "column"), Pair("floor", "floor")));
  const auto piece = [&](const char* id) { return *find_item(database.shell, id, &ShellPiece::id); };
  EXPECT_EQ(piece("wall").front, Front::kPlusX);
  EXPECT_LT(piece("wall_cracked").weight, 0.2);
  EXPECT_THAT(piece("gate").required, ElementsAre("gate"));
  const Box opening = piece("wall_door").opening.value_or(Box{});
  EXPECT_LT(length(opening.min - Vec3{0.5, 0, -0.1}) + length(opening.max - Vec3{1.7, 2.2, 0.1}), 0.002);
  const Scene scene = soundly_furnished(database, layout_of({rectangular_room("r", 6, 6, {{3, 0}})}), meshes);
  EXPECT_EQ(std::ranges::count(scene.rooms[0].shell, PieceKind::kDoorway, &LaidPiece::piece), 1);
  run();
  EXPECT_FALSE(plan.changed);
}

TEST_F(Import, ARoomKeepsToOneColour) {
  add_dining_set();
  for (const char* name : {"banner_red.obj", "banner_blue.obj", "banner_green.obj"})
    add(name, {{{-0.4, 0, 0}, {0.4, 1.5, 0.05}}});
  run();
  std::vector<Room> rooms;
  for (int i = 0; i < 8; ++i) {
    rooms.push_back(rectangular_room("hall" + std::to_string(i), 8, 7, {{4, 0}}));
    rooms.back().tags = {"dining_hall"};
  }
  const Scene scene = generate(PreparedDatabase(database), layout_of(rooms));
  std::set<std::string> in_all;
  for (const FurnishedRoom& furnished : scene.rooms) {
    std::set<std::string> banners;
    for (const Entity& entity : furnished.entities) {
      if (const std::string& mesh = scene.part(entity.part).mesh; mesh.find("banner") != std::string::npos)
        banners.insert(mesh);
    }
    EXPECT_EQ(banners.size(), 1U);
    in_all.merge(banners);
  }
  EXPECT_GT(in_all.size(), 1U);
}

TEST_F(Import, HangsOnlyTheTorchThatIsMadeForAWall) {
  add_dining_set();
  add("torch.obj", block_model({0.15, 0.6, 0.15}));
  add("torch_mounted.obj", {{{-0.1, 0, 0}, {0.1, 0.6, 0.3}}});
  run();
  EXPECT_THAT(plan.report.added["torch"], ElementsAre("torch_mounted"));
}

TEST_F(Import, TellsFormsOfOneThingApart) {
  add_dining_set();
  add("banner_wall.obj", {{{-0.4, -1.6, 0}, {0.4, 0, 0.05}}});
  add("banner.obj", block_model({0.8, 2.2, 0.2}));
  add("chair_broken.obj", chair_model());
  add("pine.obj", block_model({2.4, 4.5, 2.4}));
  add("pine_giant.obj", block_model({8, 14, 8}));
  add("gate.obj", {{{-0.6, 0, 0}, {0.6, 1.6, 0.1}}, {{-0.2, 1.6, 0}, {0.2, 2.2, 0.1}}});
  add("door.obj", block_model({1.2, 2.2, 0.1}));
  run();
  for (const auto& [role, name] : {std::pair{"banner", "banner_wall"},
                                   {"standard", "banner"},
                                   {"wreck", "chair_broken"},
                                   {"tree", "pine"},
                                   {"shell leaf", "door"}})
    EXPECT_THAT(plan.report.added[role], ElementsAre(name));
  EXPECT_LT(part("pine").look.scale.max * 4.5, 3);
}

TEST_F(Import, TakesEachModelOnceAndGoesOnPastADamagedFile) {
  add("OBJ format/table.obj", table_model());
  add("OBJ format/table_LOD1.obj", table_model());
  folder.write("kit/FBX/Table.fbx", "never opened");
  folder.write("kit/glTF/table.gltf.glb", "damaged");
  folder.write("kit/FBX/bed.fbx", "Vertices: *3 {\n a: 0,5,0,25,1,5\n}");
  run();
  EXPECT_EQ(plan.report.parts, 1U);
  EXPECT_EQ(part("table").look.mesh, "kit/OBJ format/table.obj");
  EXPECT_THAT(texts_of(plan.report.failures),
              ElementsAre(testing::ContainsRegex("bed.fbx.*decimal commas"), testing::HasSubstr("table.gltf.glb")));
}

TEST_F(Import, AgainAddsNewModelsAndKeepsEdits) {
  add_dining_set();
  add("barrel_a.obj", block_model({0.7, 0.9, 0.7}));
  add("barrel_b.obj", block_model({0.7, 1, 0.7}));
  run();
  edit(R"("id": "barrel_a",)", R"("id": "my_barrel", "frequency": 7,)");
  edit(R"("scale": 1)", R"("scale": 0.9)");
  edit("kit/mug.obj", "elsewhere/mug.obj");
  run();
  EXPECT_FALSE(plan.changed);

  add("barrel_c.obj", block_model({0.6, 0.8, 0.6}));
  add("bed.obj", block_model({1, 0.6, 2}));
  const Database before = database;
  run();
  EXPECT_EQ(part("my_barrel").frequency, 7);
  EXPECT_EQ(part("heaped_goods").variants.size(), 3U);
  EXPECT_EQ(part("bed").look.scale.max, 0.9);
  EXPECT_EQ(plan.report.parts, 2U);
  EXPECT_THAT(room_types(), testing::Contains("bedroom"));
  for (const Part& old : before.parts) {
    if (old.file == options.database) {
      EXPECT_EQ(old.look, part(old.id).look) << old.id;
    }
  }
}

TEST_F(Import, ChoosesTheStyleThatTheKitSpeaksForUnlessOneIsGiven) {
  add_dining_set();
  add("stove.obj", block_model({0.8, 0.9, 0.7}));
  add("fridge.obj", block_model({0.8, 1.8, 0.7}));
  add("toaster.obj", block_model({0.35, 0.25, 0.2}));
  run();
  EXPECT_EQ(plan.report.style, "house");
  Room room = rectangular_room("room", 5, 5, {{2.5, 0}});
  room.tags = {"kitchen"};
  const Scene scene = soundly_furnished(database, layout_of({room}), meshes);
  const std::vector<Entity>& entities = scene.rooms[0].entities;
  std::set<std::string> meshes_on_the_floor;
  for (const Entity& entity : entities) {
    if (entity.transform.position.y < 0.1) meshes_on_the_floor.insert(file_name(scene.part(entity.part).mesh));
  }
  EXPECT_THAT(meshes_on_the_floor, testing::IsSupersetOf({"stove.obj", "fridge.obj"}));
  EXPECT_FALSE(meshes_on_the_floor.contains("toaster.obj"));

  options.style = path_text(folder.write("mine.json", R"({"format": "furnish-style", "include": "castle"})"));
  run();
  EXPECT_THAT(plan.text, testing::HasSubstr(R"("style": "mine.json")"));
  EXPECT_THAT(room_types(), testing::Contains("guardroom"));
}

TEST_F(Import, OffersNoRoomThatTheKitCannotFill) {
  add("gravestone.obj", block_model({0.8, 1.1, 0.2}));
  add("coffin.obj", block_model({0.8, 0.6, 2}));
  add("pumpkin.obj", block_model({0.5, 0.4, 0.5}));
  add("plate.obj", block_model({0.3, 0.05, 0.3}));
  add("plant.obj", block_model({0.6, 0.8, 0.6}));
  run();
  EXPECT_THAT(room_types(), UnorderedElementsAre("crypt", "graveyard", "hall_of_tombs", "corridor", "doorway"));
  EXPECT_THAT(plan.report.idle, UnorderedElementsAre("plate", "plant"));
}

TEST_F(Import, ChecksNamesByShapeAndLeadsWithItsDoubts) {
  add_dining_set();
  add("pedestal.obj", block_model({1.4, 2, 1.4}));
  add("statue.obj", block_model({1.5, 3.4, 1.5}));
  add("skeleton.obj", block_model({0.8, 1.7, 0.4}));
  add("papertowel.obj", block_model({0.13, 0.3, 0.13}));
  add("trophy.obj", block_model({0.2, 0.3, 0.2}));
  add("table_broken.obj", table_model());
  run();
  EXPECT_EQ(part("table").look.scale.max, 1);
  EXPECT_THAT(plan.report.doubts["out of scale with the kit, and shrunk"], UnorderedElementsAre("pedestal", "statue"));
  EXPECT_LT(part("statue").look.scale.max * 3.4, 3);
  EXPECT_THAT(plan.report.skipped["characters"], ElementsAre("skeleton"));
  for (const auto& [role, name] :
       {std::pair{"display", "pedestal"}, {"bottle", "papertowel"}, {"trinket", "trophy"}, {"wreck", "table_broken"}})
    EXPECT_THAT(plan.report.added[role], ElementsAre(name));
  EXPECT_THAT(import_summary(plan.report), testing::StartsWith("Doubtful:"));
}

TEST_F(Import, KeepsOddLooksApartFromTheRoleThatRoomsRepeat) {
  add_dining_set();
  add("painting_a.obj", block_model({1, 0.8, 0.05}));
  add("painting_b.obj", block_model({0.35, 0.35, 0.05}));
  add("grave.obj", block_model({1, 0.3, 2}));
  add("grave_candles.obj", block_model({1, 0.6, 2}));
  add("tree.obj", block_model({1.5, 2.6, 1.5}));
  add("tree_dead.obj", block_model({1.2, 2.6, 1}));
  run();
  for (const auto& [role, name] : {std::pair{"picture", "painting_a"},
                                   {"small_picture", "painting_b"},
                                   {"grave", "grave"},
                                   {"tended_grave", "grave_candles"},
                                   {"tree", "tree"},
                                   {"dead_tree", "tree_dead"}})
    EXPECT_THAT(plan.report.added[role], ElementsAre(name));
  EXPECT_TRUE(part("grave_candles").look.components.light);
}

TEST_F(Import, SaysWhenOneModelSetsTheScale) {
  add("chair.obj", chair_model(), {.scale = 2});
  run();
  EXPECT_THAT(import_summary(plan.report), testing::HasSubstr("alone sets the scale; correct it with --scale: chair"));
}

TEST_F(Import, ASecondKitKeepsItsOwnScale) {
  add_dining_set();
  run();
  folder.write("other/chair.obj", obj_text(moved(chair_model(), {.scale = 100})));
  options.folder = path_text(folder.path() / "other");
  run();
  EXPECT_EQ(part("chair").look.scale.max, 1);
  EXPECT_EQ(part("chair_2").look.scale.max, 0.01);
}

TEST_F(Import, LearnsWordsAndThingsFromTheUser) {
  add("椅子.obj", chair_model());
  add("gong.obj", block_model({1, 1.4, 0.5}));
  options.vocabularies = {path_text(folder.write("words.json", R"({"things": [{"id": "chair", "words": "椅子"},
    {"id": "gong", "words": ["gong"], "size": [1, 1.4], "part": {"system_tags": ["center"], "margin": 0.7}}]})"))};
  run();
  EXPECT_EQ(part("gong").look.margin, 0.7);
  EXPECT_THAT(plan.report.added["chair"], ElementsAre("椅子"));
  EXPECT_FALSE(plan.report.doubts.contains("taken for chair by its shape alone"));
  folder.write("words.json", R"({"things": [{"id": "gong", "size": [1], "skip": "loud"}]})");
  EXPECT_THAT([&] { run(); }, testing::ThrowsMessage<InputError>(testing::ContainsRegex("words.json.*size")));
}

TEST(StockVocabulary, NamesOnlyRolesThatTheStockStylesKnow) {
  Warnings warnings;
  const KitVocabulary vocabulary = read_vocabulary({path_text(source_path("databases/vocabulary.json"))}, warnings);
  for (const char* name : {"castle", "house"}) {
    Style style;
    add_style_file(style, style_path(name, {}), {}, warnings);
    const Tags roles = transformed(style.roles, [](const Role& role) { return role.part.id; });
    for (const Thing& thing : vocabulary.things)
      EXPECT_TRUE(thing.role.empty() || has_tag(roles, thing.role)) << thing.id;
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Import, FurnishesFromARealKit) {
  SKIP_WITHOUT_SHARED();
  options.folder = path_text(shared_path("kits/kaykit-furniture/obj"));
  run();
  Warnings warnings;
  const Layout layout = load_layout(path_text(shared_path("layouts/sixty-rooms.json")), {}, warnings);
  for (const FurnishedRoom& room : soundly_furnished(database, layout, meshes).rooms)
    EXPECT_GE(room.entities.size(), 5U);
}

TEST(KayKitDatabase, GeneratesWithoutTheModels) {
  Warnings warnings;
  const Database database = read_database(path_text(source_path("databases/kaykit.json")), warnings);
  EXPECT_THAT(warnings, IsEmpty());
  for (const Problem& problem : lint(database)) ADD_FAILURE() << describe(problem);
  Layout layout;
  for (const RoomType& type : database.room_types) {
    if (type.kinds.has(RoomKind::kAisle) || type.weight == 0) continue;
    layout.rooms.push_back(rectangular_room(type.id, 7.5, 9, {{2, 0}, {7.5, 6}}));
    layout.rooms.back().tags = {type.id};
  }
  const Scene scene = generate(PreparedDatabase(database), layout);
  for (const Fault& fault : audit(scene)) ADD_FAILURE() << describe(fault);
  for (const FurnishedRoom& room : scene.rooms) EXPECT_GE(room.entities.size(), 12U) << room.room.id;
}

TEST(KayKitDatabase, IsTrueToTheModels) {
  SKIP_WITHOUT_SHARED();
  Warnings warnings;
  MeshCache meshes;
  const Database database =
      open_database({path_text(source_path("databases/kaykit.json")), path_text(shared_path("kits"))}, warnings);
  for (const Problem& problem : lint_with_meshes(database, meshes)) ADD_FAILURE() << describe(problem);
  soundly_furnished(database, load_layout(path_text(shared_path("layouts/sixty-rooms.json")), {}, warnings), meshes);
}

}  // namespace
}  // namespace furnish::test
