#include <atomic>
#include <cfenv>
#include <thread>

#include "capi/inputs.hpp"

namespace furnish::test {
namespace {

TEST_F(Library, ContentsAreFlatArraysThatIndexEachOther) {
  const Scene scene = furnished();
  ASSERT_EQ(scene.rooms().size(), 3U);
  const std::uint32_t index = scene.find(FURNISH_KEY_ID, "b/table/0").at(0);
  const furnish_entity& table = scene.entities()[index];
  EXPECT_EQ(table.room, 1U);
  EXPECT_EQ(table.parent, FURNISH_NONE);
  EXPECT_STREQ(scene.parts()[table.part]->prefab, "Tables/Oak");
  const std::vector<std::uint32_t> cups = scene.children(table);
  ASSERT_EQ(cups.size(), 2U);
  EXPECT_STREQ(scene.entities()[cups[1]].id, "b/table/0/cup/1");
  EXPECT_EQ(scene.entities()[cups[1]].parent, index);
  EXPECT_EQ(scene.entities()[cups[1]].mount, FURNISH_MOUNT_SURFACE);
  for (const furnish_entity& entity : scene.entities(*scene.rooms()[2])) EXPECT_EQ(entity.id[0], 'c');
  const furnish_planting& grass = scene.plantings()[scene.rooms()[2]->first_planting];
  EXPECT_GT(grass.instance_count, 10U);
  for (const furnish_transform& blade : scene.instances(grass)) EXPECT_GT(blade.position.z, 6);
}

TEST_F(Library, ResultsComeInTheAskedAxes) {
  const Scene gltf = furnished(), unreal = furnished({.axes = FURNISH_AXES_UNREAL});
  EXPECT_EQ(unreal.contents().checksum, gltf.contents().checksum);
  const std::uint32_t cup = gltf.find(FURNISH_KEY_TAG, "cup").at(0);
  EXPECT_NEAR(unreal.entities()[cup].transform.position.z, 80, 1e-9);
  EXPECT_NEAR(furnished({.axes = FURNISH_AXES_UNITY}).entities()[cup].transform.position.x,
              -gltf.entities()[cup].transform.position.x, 1e-9);
  const furnish_part& part = *unreal.parts()[unreal.entities()[cup].part];
  EXPECT_EQ(part.bounds.max.z, 10);
  EXPECT_EQ(part.light->position.z, 2);
  EXPECT_EQ(part.light->range, 300);
  EXPECT_EQ(part.light->color.y, 0.5);
  EXPECT_EQ(unreal.parts()[unreal.plantings()[0].part]->cull_distance, 2000);
  EXPECT_EQ(furnished({.axes = FURNISH_AXES_UNREAL, .walk_width = 150}).contents().checksum,
            furnished({.walk_width = 1.5}).contents().checksum);
}

TEST_F(Library, TheShellComesAsPiecesInTheAskedAxes) {
  const Database kit({.bytes = R"({"format": "furnish-database", "version": 1, "shell": [
    {"id": "gate", "piece": "leaf", "requires": ["open"], "bounds": {"min": [0, 0, 0], "max": [0.6, 1, 0.1]}}]})"});
  const Scene scene = generate(kit, layout, {.axes = FURNISH_AXES_UNREAL});
  ASSERT_EQ(scene.pieces().size(), 2U);
  ASSERT_EQ(scene.rooms()[1]->piece_count, 1U);
  const furnish_piece& leaf = scene.pieces()[scene.rooms()[1]->first_piece];
  EXPECT_EQ(leaf.kind, FURNISH_PIECE_LEAF);
  EXPECT_EQ(leaf.room, 1U);
  EXPECT_STREQ(scene.parts()[leaf.part]->name, "gate");
  EXPECT_EQ(scene.contents().doorways[leaf.doorway]->position.x, 1100);
  EXPECT_EQ(std::tuple(leaf.scale.x, leaf.scale.y, leaf.scale.z), std::tuple(2.0, 1.0, 2.2));
  EXPECT_EQ(std::tuple(leaf.position.x, leaf.position.y, leaf.position.z), std::tuple(1160.0, 605.0, 0.0));
  EXPECT_TRUE(generate(kit, layout, {.no_shell = true}).pieces().empty());
}

TEST_F(Library, RoomsOneByOneJoinIntoTheWholeScene) {
  // The inputs are gone before the first room is made.
  const Generator generator(Database({.bytes = kDatabaseJson}), Layout({.bytes = kLayoutJson}), {.seed = 5});
  std::vector<Scene> pieces{generator.room(2), generator.room(0), generator.room(1)};
  const Scene whole = furnished({.seed = 5});
  EXPECT_EQ(pieces[0].rooms()[0]->checksum, whole.rooms()[2]->checksum);
  EXPECT_EQ(generator.join(pieces).json(), whole.json());
  pieces.push_back(generator.room(0));
  EXPECT_THAT([&] { (void)generator.join(pieces); }, FailsWith(FURNISH_BAD_ARGUMENT, "\"a\" twice"));
  EXPECT_THAT([&] { (void)generator.join({&whole, 1}); }, FailsWith(FURNISH_BAD_ARGUMENT, "not from this generator"));
  EXPECT_THAT([&] { (void)generator.room(3); }, FailsWith(FURNISH_BAD_ARGUMENT, "not in the layout"));
}

TEST_F(Library, AVetoRejectsDecorAndMovesNoGameplay) {
  const auto west = [](const furnish_pose& pose) {
    EXPECT_EQ(pose.part->stage, FURNISH_STAGE_DECOR);
    return pose.transform.position.x < 11;
  };
  const Scene vetoed = furnished({.veto = west}), plain = furnished();
  EXPECT_NE(vetoed.contents().checksum, plain.contents().checksum);
  EXPECT_EQ(vetoed.contents().gameplay_checksum, plain.contents().gameplay_checksum);
  for (const furnish_entity& entity : vetoed.entities()) {
    EXPECT_TRUE(vetoed.parts()[entity.part]->stage == FURNISH_STAGE_GAMEPLAY || entity.transform.position.x >= 11);
  }
  const Scene server = furnished({.last_stage = FURNISH_STAGE_GAMEPLAY});
  EXPECT_EQ(server.entities().size(), 3U);
  EXPECT_EQ(server.contents().gameplay_checksum, plain.contents().gameplay_checksum);
}

TEST_F(Library, CancellingStopsBeforeTheNextRoom) {
  std::vector<std::uint32_t> asked;
  const auto at_second = [&](std::uint32_t started, std::uint32_t count) {
    asked.insert(asked.end(), {started, count});
    return started == 1;
  };
  EXPECT_THAT([&] { (void)furnished({.cancel = at_second}); }, FailsWith(FURNISH_CANCELLED, "cancel"));
  EXPECT_THAT(asked, testing::ElementsAre(0, 3, 1, 3));
}

TEST_F(Library, ACallbacksExceptionReachesTheCallerAndSpoilsNothing) {
  std::atomic<bool> broken = true;
  const auto veto = [&](const furnish_pose&) { return broken ? throw std::domain_error("physics") : false; };
  EXPECT_THROW((void)furnished({.threads = 3, .veto = veto}), std::domain_error);
  const Generator generator(database, layout, {.veto = veto});
  EXPECT_THROW((void)generator.room(0), std::domain_error);
  broken = false;
  EXPECT_EQ(generator.room(0).rooms()[0]->checksum, furnished().rooms()[0]->checksum);
}

TEST_F(Library, ACallbackThatChangesTheRoundingChangesNoResult) {
  const auto meddle = [](const furnish_pose&) {
    EXPECT_EQ(std::fegetround(), FE_TONEAREST);
    return std::fesetround(FE_UPWARD) != 0;
  };
  EXPECT_EQ(furnished({.veto = meddle}).json(), furnished().json());
  EXPECT_EQ(std::fegetround(), FE_TONEAREST);
}

TEST_F(Library, ManyThreadsShareADatabaseAGeneratorAndAScene) {
  constexpr std::uint32_t kThreads = 16;
  const Generator generator(database, layout, {});
  const Scene shared = furnished();
  const auto work = [&](std::uint32_t index) {
    const furnish_vec3 point = shared.random_point(sized<furnish_collider>(), index).value();
    return std::to_string(point.x) + generator.room(index % 3).json() +
           furnished({.seed = index, .threads = 3}).json() +
           generate(Database({.bytes = kDatabaseJson}), layout, {}).json();
  };
  std::vector<std::string> results(kThreads);
  std::vector<std::thread> threads;
  threads.reserve(kThreads);
  for (std::uint32_t i = 0; i < kThreads; ++i) threads.emplace_back([&, i] { results[i] = work(i); });
  for (std::thread& thread : threads) thread.join();
  for (std::uint32_t i = 0; i < kThreads; ++i) EXPECT_EQ(results[i], work(i));
}

}  // namespace
}  // namespace furnish::test
