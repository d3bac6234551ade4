// The stock database and the sample layouts, held to what docs/stock.md says of them.

#include <gtest/gtest.h>

#include <numbers>

#include "assets/measure/mesh_check.hpp"
#include "geometry/rect.hpp"
#include "inspection/audit/audit.hpp"
#include "inspection/audit/statistics.hpp"
#include "model/lists.hpp"
#include "placement/generate.hpp"
#include "support/builders.hpp"
#include "support/paths.hpp"
#include "workflows/full_lint.hpp"
#include "workflows/load.hpp"

namespace furnish {
namespace {

constexpr std::array kCharacters{"crypt", "fortress", "temple", "prison"};

/// Preparing it fails unless every model's bounds are stored.
const PreparedDatabase& stock_database() {
  static const PreparedDatabase kStock = [] {
    Warnings warnings;
    return PreparedDatabase(open_database({test::source_path("databases/stock.json").string(), ""}, warnings));
  }();
  return kStock;
}

Layout stock_sample(const std::string& name) {
  Warnings warnings;
  Layout layout = load_layout(test::source_path("databases/layouts/" + name + ".json").string(), {}, warnings);
  EXPECT_TRUE(warnings.empty()) << name;
  return layout;
}

/// Sixty untagged rooms of 20 to 79 square metres, with one to four doors.
Layout plain_stock_rooms() {
  std::vector<Room> rooms;
  for (int i = 0; i < 60; ++i) {
    const double width = 4.5 + 1.5 * (i % 5), depth = 4.5 + 1.5 * (i % 3);
    std::vector<Vec2> doors{{2.25, 0}, {width, 2.25}, {width - 0.75, depth}, {0, depth / 2}};
    doors.resize(static_cast<std::size_t>(i % 4) + 1);
    rooms.push_back(test::rectangular_room("r" + std::to_string(i), width, depth, doors));
    if (doors.size() == 1) rooms.back().kind = RoomKind::kHanare;
  }
  return test::layout_of(std::move(rooms));
}

int entities_of_part(const Scene& scene, std::string_view id) {
  int count = 0;
  for (const FurnishedRoom& room : scene.rooms) {
    for (const Entity& entity : room.entities) count += scene.part(entity.part).part_id() == id ? 1 : 0;
  }
  return count;
}

void expect_lit_and_faultless(const Scene& scene) {
  for (const Fault& fault : audit(scene)) ADD_FAILURE() << describe(fault);
  for (const FurnishedRoom& room : scene.rooms) {
    const auto shines = [&](const Entity& entity) { return scene.part(entity.part).components.light.has_value(); };
    EXPECT_TRUE(std::any_of(room.entities.begin(), room.entities.end(), shines)) << room.room.id << " is dark";
  }
}

TEST(StockDatabase, LintsClean) {
  MeshCache meshes;
  for (const Problem& problem : lint_with_meshes(stock_database().database(), meshes))
    ADD_FAILURE() << describe(problem);
}

TEST(StockDatabase, FillsPlainRoomsRichlyAndTrueToTheTriangles) {
  MeshCache meshes;
  MeshChecker checker(meshes);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    const Scene scene = generate(stock_database(), plain_stock_rooms(), {.seed = seed});
    expect_lit_and_faultless(scene);
    for (const MeshFault& fault : checker.check(scene)) ADD_FAILURE() << fault.entity << " and " << fault.other;
    Statistics figures;
    figures.add(scene);
    EXPECT_GE(figures.entities_per_room(), 50);
    EXPECT_GE(figures.mean_cover(), 0.22);
    EXPECT_GE(figures.part_uses().size(), 80U);
    EXPECT_GE(figures.room_types().size(), 10U);
  }
}

TEST(StockDatabase, RansackedRoomsAreTrueToTheTriangles) {
  Layout layout = plain_stock_rooms();
  layout.context = {"ransacked"};
  const Scene scene = generate(stock_database(), layout);
  expect_lit_and_faultless(scene);
  int toppled_on_tops = 0;
  for (const FurnishedRoom& room : scene.rooms) {
    for (const Entity& entity : room.entities)
      toppled_on_tops +=
          entity.mount == Mount::kSurface && rotate(entity.transform.rotation, {0, 1, 0}).y < 0.5 ? 1 : 0;
  }
  EXPECT_GT(toppled_on_tops, 50);
  MeshCache meshes;
  for (const MeshFault& fault : MeshChecker(meshes).check(scene))
    ADD_FAILURE() << fault.entity << " and " << fault.other;
}

TEST(StockDatabase, LightsACrampedCrossingOfAnyKind) {
  std::vector<Room> rooms;
  for (const std::string_view kind : names_of(RoomKind{})) {
    Room room = test::rectangular_room(std::string(kind), 1.5, 1.5, {{0.75, 0}, {1.5, 0.75}, {0.75, 1.5}, {0, 0.75}});
    room.kind = *named<RoomKind>(kind);
    room.height = 2.2;
    for (Door& door : room.doors) door.width = 1.5;
    rooms.push_back(std::move(room));
  }
  const Layout layout = test::layout_of(std::move(rooms));
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    expect_lit_and_faultless(generate(stock_database(), layout, {.seed = seed}));
}

TEST(StockDatabase, GivesTheDemoOneKeyAndOnePrize) {
  const Layout demo = stock_sample("demo");
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Scene scene = generate(stock_database(), demo, {.seed = seed});
    EXPECT_EQ(entities_of_part(scene, "key"), 1);
    EXPECT_EQ(entities_of_part(scene, "relic"), 1);
    EXPECT_TRUE(scene.unmet.empty());
  }
}

TEST(StockDatabase, ContextsChangeARoom) {
  const auto scene_in = [](const Tags& context) {
    Room room = test::rectangular_room("hall", 8, 7, {{4, 0}});
    room.tags = {"guardroom"};
    room.context = context;
    return generate(stock_database(), test::layout_of({room}));
  };
  const Scene plain = scene_in({});
  EXPECT_EQ(entities_of_part(plain, "rubble") + entities_of_part(plain, "puddle"), 0);
  EXPECT_TRUE(plain.rooms[0].vegetation.empty());
  EXPECT_GT(entities_of_part(scene_in({"ruined"}), "rubble"), 0);
  EXPECT_GT(entities_of_part(scene_in({"wet"}), "puddle"), 0);
  const auto toppled = [](const Scene& scene) {
    const auto is_tilted = [](const Entity& entity) { return std::abs(entity.transform.rotation.x) > 0.01; };
    return std::count_if(scene.rooms[0].entities.begin(), scene.rooms[0].entities.end(), is_tilted);
  };
  EXPECT_EQ(toppled(plain), 0);
  EXPECT_GT(toppled(scene_in({"ransacked"})), toppled(scene_in({"abandoned"})));
  EXPECT_GE(scene_in({"overgrown"}).rooms[0].vegetation.size(), 5U);
}

TEST(StockDatabase, SampleLayoutsShowEveryPartAndPlant) {
  Statistics figures;
  for (const char* name : {"demo", "cave", "showroom", "keep"}) {
    const Layout layout = stock_sample(name);
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
      GenerateOptions options{.seed = seed};
      if (std::string_view(name) == "keep" && seed > 0) options.context = Tags{kCharacters[seed % kCharacters.size()]};
      const Scene scene = generate(stock_database(), layout, options);
      if (seed == 0) expect_lit_and_faultless(scene);
      for (const FurnishedRoom& room : scene.rooms) figures.count(scene, room);
    }
  }
  EXPECT_EQ(figures.never_used(stock_database().database()), std::vector<std::string>{});
  for (const RoomType& type : stock_database().database().room_types)
    EXPECT_TRUE(figures.room_types().contains(type.id)) << type.id;
}

TEST(StockDatabase, PutsThePrizeBesideStairsInTheMiddleOfASmallGoal) {
  Room room = test::rectangular_room("goal", 4.5, 4.5, {{0, 2.25}});
  room.kind = RoomKind::kGoal;
  room.keep_out = {test::rectangle(1.5, 1.5, 1.5, 1.5)};
  room.reach = {{2.25, 2.25}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Scene scene = generate(stock_database(), test::layout_of({room}), {.seed = seed});
    expect_lit_and_faultless(scene);
    EXPECT_EQ(entities_of_part(scene, "relic"), 1) << seed;
  }
}

/// Whether a circle of more than 4 m radius holds nothing solid. It errs toward yes, by half its grid's diagonal.
bool has_a_bare_circle(const Scene& scene, const FurnishedRoom& room) {
  const Polygon& outline = room.room.outline;
  std::vector<Rect> taken;
  taken.reserve(outline.size() + room.entities.size());
  for (std::size_t i = 0; i < outline.size(); ++i) taken.push_back(rect_of(edge_of(outline, i)));
  for (const Entity& entity : room.entities) {
    const ScenePart& part = scene.part(entity.part);
    if (entity.mount != Mount::kFloor || part.layer != "solid" || part.group) continue;
    taken.push_back(rect_round(transformed(entity.transform.corners(part.bounds), plan_of),
                               normalized(plan_of(rotate(entity.transform.rotation, {0, 0, 1})))));
  }
  const std::function<bool(Vec2, double)> is_bare_by = [&](Vec2 middle, double half) {
    const double radius = 4 - half * std::numbers::sqrt2;
    const auto is_near = [&](const Rect& rect) { return rect.squared_distance(middle) < radius * radius; };
    if (radius > 0 && (std::ranges::any_of(taken, is_near) || (half < 1 && !contains(outline, middle)))) return false;
    const auto quarter_is_bare = [&](Vec2 quarter) { return is_bare_by(quarter, half / 2); };
    return half < 0.01 || std::ranges::any_of(Rect{middle, {0, 1}, {half / 2, half / 2}}.corners(), quarter_is_bare);
  };
  return is_bare_by({16, 16}, 16);
}

/// FURNISH_WORLDS asks for more seeds.
TEST(StockDatabase, CoversLargeRoomsOfEveryType) {
  const std::map<std::string, Polygon> outlines{
      {"-200", test::rectangle(0, 0, 16, 12.5)},
      {"-600", test::rectangle(0, 0, 30, 20)},
      {"-200-bent", {{0, 0}, {16, 0}, {16, 8}, {9, 8}, {9, 16}, {0, 16}}},
      {"-600-bent", {{0, 0}, {28, 0}, {28, 15}, {14, 15}, {14, 28}, {0, 28}}}};
  std::vector<Room> rooms;
  for (const RoomType& type : stock_database().database().room_types) {
    for (const auto& [suffix, outline] : outlines) {
      rooms.push_back(test::rectangular_room(type.id + suffix, 16, 16, {{8, 0}, {0, 7}}));
      rooms.back().tags = {type.id};
      rooms.back().outline = outline;
    }
  }
  const Layout layout = test::layout_of(std::move(rooms));
  const char* asked = std::getenv("FURNISH_WORLDS");
  for (std::uint64_t seed = 0; seed < (asked != nullptr ? std::stoull(asked) : 2); ++seed) {
    SCOPED_TRACE(seed);
    const Scene scene = generate(stock_database(), layout, {.seed = seed, .no_shell = true});
    if (seed == 0) expect_lit_and_faultless(scene);
    double sum = 0;
    for (const FurnishedRoom& room : scene.rooms) {
      const double cover = floor_cover(scene, room);
      sum += cover;
      EXPECT_GE(cover, 0.12) << room.room.id;
      EXPECT_TRUE(has_tag(room.room.tags, "boss_room") || !has_a_bare_circle(scene, room)) << room.room.id;
    }
    EXPECT_GE(sum / static_cast<double>(scene.rooms.size()), 0.18);
  }
}

TEST(StockDatabase, ABareCircleWouldBeSeen) {
  const Layout layout = test::layout_of({test::rectangular_room("hall", 20, 8.1, {{8, 0}})});
  const Scene scene = generate(PreparedDatabase(Database{}), layout);
  EXPECT_TRUE(has_a_bare_circle(scene, scene.rooms[0]));
}

/// The share of the entities that do not stay just where they are when every room gains a 10 cm part in `layer`.
double share_moved_by_a_pebble(const std::string& layer) {
  Database edited = stock_database().database();
  Part pebble = test::box_part("a_pebble", {0.1, 0.1, 0.1}, {Position::kFloor});
  pebble.system.common = true;
  pebble.limit.room = 1;
  pebble.look.layer = layer;
  edited.parts.push_back(pebble);
  const Scene before = generate(stock_database(), plain_stock_rooms());
  const Scene after = generate(PreparedDatabase(std::move(edited)), plain_stock_rooms());
  EXPECT_GT(entities_of_part(after, "a_pebble"), 20);
  double moved = 0, all = 0;
  for (std::size_t room = 0; room < before.rooms.size(); ++room) {
    const std::vector<Entity>& later = after.rooms[room].entities;
    for (const Entity& entity : before.rooms[room].entities) {
      const auto is_same = [&](const Entity& other) {
        return other.transform == entity.transform && after.part(other.part).name == before.part(entity.part).name;
      };
      moved += std::any_of(later.begin(), later.end(), is_same) ? 0 : 1;
      ++all;
    }
  }
  return moved / all;
}

TEST(StockDatabase, ANewPartMovesOnlyWhatItDisplaces) {
  EXPECT_LT(share_moved_by_a_pebble("solid"), 0.1);
  EXPECT_EQ(share_moved_by_a_pebble("dust"), 0);
}

TEST(StockDatabase, ItsStyleNamesNoModel) {
  Warnings warnings;
  const Database style = open_database({test::source_path("databases/styles/castle.json").string(), ""}, warnings);
  EXPECT_EQ(style.room_types.size(), stock_database().database().room_types.size());
  for (const Part& part : style.parts) {
    for_each_look(part, [&](const std::string& name, const Look& look) {
      EXPECT_TRUE(look.is_group()) << name;
      for (const Location& location : look.locations) EXPECT_EQ(location.part, "") << name;
    });
  }
}

TEST(StockDatabase, MakesTheKeepPlayable) {
  const Layout keep = stock_sample("keep");
  std::array<int, 2> enemies{};  // before the middle of the way, and after it
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    const Scene scene = generate(stock_database(), keep, {.seed = seed, .last_stage = Stage::kGameplay});
    for (const Fault& fault : audit(scene)) ADD_FAILURE() << describe(fault);
    EXPECT_TRUE(scene.unmet.empty());
    EXPECT_EQ(entities_of_part(scene, "key"), 3);
    for (const char* part : {"player_start", "boss", "secret_chest"})
      EXPECT_EQ(entities_of_part(scene, part), 1) << part;
    for (const FurnishedRoom& room : scene.rooms) {
      for (const std::string& note : room.room.notes) {
        const auto answers = [&](const Entity& entity) {
          return entity.components.json.find(note) != std::string::npos;
        };
        EXPECT_TRUE(std::ranges::any_of(room.entities, answers)) << note;
      }
      for (const Entity& entity : room.entities)
        enemies[*room.room.progress < 0.5 ? 0 : 1] += has_tag(scene.part(entity.part).tags, "enemy") ? 1 : 0;
    }
  }
  EXPECT_GT(enemies[0], 0);
  EXPECT_GT(enemies[1], enemies[0]);
}

TEST(StockDatabase, EachCharacterIsAnotherPlace) {
  const std::array<Tags, 4> own_types{Tags{"crypt"}, {"barracks", "armoury"}, {"shrine"}, {"prison", "gaol"}};
  const auto rooms_of = [](const Scene& scene, const Tags& types) {
    return std::ranges::count_if(scene.rooms,
                                 [&](const FurnishedRoom& room) { return has_any(room.room.tags, types); });
  };
  const Scene plain = generate(stock_database(), plain_stock_rooms(), {.last_stage = Stage::kGameplay});
  for (std::size_t i = 0; i < kCharacters.size(); ++i) {
    const Scene scene = generate(stock_database(), plain_stock_rooms(),
                                 {.last_stage = Stage::kGameplay, .context = Tags{kCharacters[i]}});
    EXPECT_GE(rooms_of(scene, own_types[i]), std::max<std::ptrdiff_t>(15, 2 * rooms_of(plain, own_types[i])))
        << kCharacters[i];
  }
}

}  // namespace
}  // namespace furnish
