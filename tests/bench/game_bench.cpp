// What a game asks while it is played.

#include "bench/inputs.hpp"
#include "runtime/world.hpp"

namespace furnish::bench {
namespace {

constexpr std::size_t kAcross = 10, kRooms = 50;

/// Fifty stock rooms of 9 by 7.5 m in a chain that winds to and fro, so that a walk from end to end crosses them all.
Scene winding_dungeon() {
  constexpr Vec2 kSize{9, 7.5};
  const auto corner_of = [&](std::size_t i) {
    const std::size_t row = i / kAcross, column = row % 2 == 0 ? i % kAcross : kAcross - 1 - i % kAcross;
    return Vec2{static_cast<double>(column) * kSize.x, static_cast<double>(row) * kSize.z};
  };
  Layout layout;
  for (std::size_t i = 0; i < kRooms; ++i) {
    layout.rooms.push_back(
        {.id = "r" + std::to_string(i), .outline = test::rectangle(corner_of(i).x, corner_of(i).z, kSize.x, kSize.z)});
    if (i == 0) continue;
    const Vec2 aside = side_of(normalized(corner_of(i) - corner_of(i - 1))) * (i % 2 == 0 ? 2 : -2);
    for (const std::size_t room : {i - 1, i})
      layout.rooms[room].doors.push_back({(corner_of(i) + corner_of(i - 1) + kSize) * 0.5 + aside});
  }
  return generate(stock(), layout);
}

struct Game {
  Scene scene = winding_dungeon();
  World world{scene};
  Collider walker{world.random_point({.radius = 0.4}, 1, 0).value(), 0.4};
  Vec3 goal = world.random_point(walker, 1, kRooms - 1).value();

  void walk(benchmark::State& state, const World& through) const {
    const std::vector<Vec3> path = through.path(walker, goal);
    if (path.empty()) state.SkipWithError("there is no path");
  }
};

void PathThroughFiftyRooms(benchmark::State& state) {
  const Game game;
  game.walk(state, game.world);
  for ([[maybe_unused]] auto iteration : state) game.walk(state, game.world);
  state.counters["entities"] = static_cast<double>(game.world.entity_count());
}
BENCHMARK(PathThroughFiftyRooms)->Unit(benchmark::kMicrosecond);

void PathThroughFiftyRoomsBetweenNewEnds(benchmark::State& state) {
  Game game;
  const std::vector<Vec3> starts = game.world.random_points(game.walker, 2, 32, 0, 0);
  const std::vector<Vec3> goals = game.world.random_points(game.walker, 2, 32, 0, kRooms - 1);
  game.walk(state, game.world);
  for (std::size_t turn = 0; [[maybe_unused]] auto iteration : state) {
    game.walker.position = starts[++turn % starts.size()];
    game.goal = goals[turn % goals.size()];
    game.walk(state, game.world);
  }
}
BENCHMARK(PathThroughFiftyRoomsBetweenNewEnds)->Unit(benchmark::kMicrosecond);

void PathThroughFiftyRoomsAfterAChange(benchmark::State& state) {
  Game game;
  game.walk(state, game.world);
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Vec2 corner = game.scene.rooms[++turn % kRooms].room.outline[0];
    game.world.block("post", AddedBox{{{}, {0.2, 1, 0.2}}, {at_height(corner + Vec2{4, 0.5}, 0)}});
    game.walk(state, game.world);
  }
}
BENCHMARK(PathThroughFiftyRoomsAfterAChange)->Unit(benchmark::kMicrosecond);

void PathThroughFiftyRoomsTheFirstTime(benchmark::State& state) {
  const Game game;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    const World fresh(game.scene);
    state.ResumeTiming();
    game.walk(state, fresh);
  }
}
BENCHMARK(PathThroughFiftyRoomsTheFirstTime)->Unit(benchmark::kMicrosecond);

void WorldMade(benchmark::State& state) {
  const Game game;
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(World(game.scene).door_count());
}
BENCHMARK(WorldMade)->Unit(benchmark::kMicrosecond);

/// Every entity in turn, with its children.
void WorldEntity(benchmark::State& state, bool moves) {
  Game game;
  const std::vector<EntityRef> all = game.world.with_trait("decor");
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t entity = ++turn % game.world.entity_count();
    const EntityRef other = all[turn % all.size()];
    const Transform& elsewhere = game.scene.rooms[other.room].entities[other.entity].transform;
    game.world.place(entity, moves ? std::optional(elsewhere) : std::nullopt);
    if (entity > 0) continue;
    Warnings none;
    state.PauseTiming();
    game.world.restore({}, none);
    state.ResumeTiming();
  }
}
BENCHMARK_CAPTURE(WorldEntity, moved, true)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(WorldEntity, removed, false)->Unit(benchmark::kMicrosecond);

void WorldBlocker(benchmark::State& state) {
  Game game;
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++turn;
    game.world.block(std::to_string(turn % 64), AddedBox{{{}, {1, 1, 1}}, {{static_cast<double>(turn % 89), 0, 3}}});
  }
}
BENCHMARK(WorldBlocker)->Unit(benchmark::kMicrosecond);

void WorldDoor(benchmark::State& state) {
  Game game;
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t door = ++turn % game.world.door_count();
    game.world.set_open(door, !game.world.is_open(door));
  }
}
BENCHMARK(WorldDoor)->Unit(benchmark::kMicrosecond);

void WorldFourSpawnPoints(benchmark::State& state) {
  const Game game;
  for (std::uint64_t seed = 0; [[maybe_unused]] auto iteration : state) {
    ++seed;
    benchmark::DoNotOptimize(game.world.random_points(game.walker, seed, 4, 1.5, seed % kRooms));
  }
}
BENCHMARK(WorldFourSpawnPoints)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace furnish::bench
