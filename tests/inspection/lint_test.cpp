#include "inspection/lint/lint.hpp"

#include <gmock/gmock.h>

#include "inspection/lint/room_tags.hpp"
#include "model/lists.hpp"
#include "model/part_name.hpp"
#include "support/builders.hpp"

namespace furnish::test {
namespace {

/// A kitchen with a table that takes a cup, which lint has nothing against.
class Lint : public testing::Test {
 protected:
  Lint() {
    database.room_types.push_back({.id = "Kitchen"});
    database.parts = {box_part("table", {2, 1, 1}, {Position::kCenter}, {"kitchen"}),
                      box_part("mug", {0.3, 0.1, 0.1}, {}, {"cup"})};
    table().look.locations.push_back({.position = {0, 1, 0}, .tags = {"cup"}, .size = Vec3{1, 0.5, 0.2}});
  }
  Part& table() { return database.parts[0]; }
  Part& mug() { return database.parts[1]; }
  Location& top() { return table().look.locations[0]; }

  /// Each as `kind id field`, joined by commas.
  [[nodiscard]] std::string problems() const {
    return joined(lint(database), ", ", [](const Problem& problem) {
      return std::string(name_of(problem.kind)) + " " + look_name(problem.id, problem.variant) + " " + problem.field;
    });
  }

  Database database;
};

TEST_F(Lint, AMisspeltQuery) {
  EXPECT_EQ(problems(), "");
  top().tags = {"cups"};
  table().file = "db.json";
  ASSERT_EQ(problems(), "unasked_part mug tags, unanswered_query table tags");
  EXPECT_EQ(describe(lint(database)[1]),
            R"(db.json: warning: part "table": locations[0].tags: no part carries "cups" (did you mean "cup"?))");
  top().tags = {"cup", "kitchen"};
  EXPECT_THAT(lint(database)[1].message, testing::HasSubstr("no one part"));
}

TEST_F(Lint, RoomTypesAndThePartsThatTheyAskFor) {
  table().tags = {"kichen"};
  ASSERT_EQ(problems(), "unasked_part table tags, unanswered_query Kitchen id");
  EXPECT_THAT(lint(database)[0].message, testing::HasSubstr("did you mean \"kitchen\""));
  table().tags = {"boss"};
  EXPECT_EQ(lint(database).back().severity, Severity::kNote);
  database.room_types[0].queries = {{"boss"}, {"cup"}};
  EXPECT_EQ(problems(), "unanswered_query Kitchen queries[1]") << "no cup names a position";
  database.room_types.clear();
  EXPECT_EQ(problems(), "");
}

TEST_F(Lint, ChildrenMustFitAtSomeScaleAndAngle) {
  top().yaw = 90;
  EXPECT_EQ(problems(), "child_too_large table size");
  mug().look.rotation = Rotation::kEvery90;
  EXPECT_EQ(problems(), "");
  mug().look.scale = {2.5, 3};
  EXPECT_EQ(problems(), "child_too_large table size");
  table().look.scale = {1, 1.25};
  EXPECT_EQ(problems(), "");
  database.parts.push_back(box_part("vat", {1, 1, 1}, {}, {"cup"}));
  EXPECT_EQ(problems(), "child_too_large vat bounds");
  database.parts.back().look.bounds.reset();
  EXPECT_EQ(problems(), "");
}

TEST_F(Lint, CyclesAndDepth) {
  database.parts.push_back(box_part("spoon", {0.1, 0.1, 0.1}, {}, {"spoon"}));
  mug().look.locations.push_back({.tags = {"spoon"}});
  EXPECT_EQ(problems(), "");
  database.settings.max_depth = 1;
  EXPECT_EQ(problems(), "too_deep spoon tags");
  database.room_types[0].settings.max_depth = 2;
  database.parts[2].look.locations.push_back({.tags = {"cup"}});
  ASSERT_EQ(problems(), "cycle mug tags");
  EXPECT_THAT(lint(database)[0].message, testing::HasSubstr("by way of \"spoon\""));
}

TEST_F(Lint, PartsTooTall) {
  table().system.positions = {Position::kMounted};
  table().look.height = {2.2, 3};
  EXPECT_EQ(problems(), "");
  table().look.height.min = 2.3;
  EXPECT_EQ(problems(), "too_tall table height");
  table().system.positions = {Position::kCeiling};
  table().look.scale = {4, 4};
  EXPECT_EQ(problems(), "too_tall table scale");
}

TEST_F(Lint, LocationsLieOnTheirParent) {
  top().position = {0, 1.1, 0};
  EXPECT_EQ(problems(), "location_above table position");
  top().position = {0, 0.5, 0.6};
  EXPECT_EQ(problems(), "location_off table position");
  top().mount = Mount::kFloor;
  EXPECT_EQ(problems(), "");
  top().mount = Mount::kAttached;
  top().size.reset();
  EXPECT_EQ(problems(), "");
  top().position = {0, -0.2, 0};
  EXPECT_EQ(problems(), "location_off table position");
}

TEST_F(Lint, RuleTargets) {
  for (const char* target : {"cup", "mug", "@door"}) {
    table().rules = {{.target = target}};
    EXPECT_EQ(problems(), "");
  }
  for (const char* target : {"mugg", "table"}) {
    table().rules = {{.target = target}};
    EXPECT_EQ(problems(), "unknown_target table rules[0].target");
  }
  table().rules[0].kind = RuleKind::kAway;
  EXPECT_EQ(problems(), "");
}

TEST_F(Lint, Contradictions) {
  mug().look.required = {"wet", "hall"};
  mug().look.excluded = {"dry", "goal"};
  EXPECT_EQ(problems(), "");
  mug().system.kinds = {RoomKind::kStart};
  EXPECT_EQ(problems(), "contradiction mug excludes");
  mug().system.kinds = {};
  mug().look.excluded = {"wet"};
  EXPECT_EQ(problems(), "contradiction mug excludes");
}

TEST_F(Lint, GameplayAndCounts) {
  mug().at_least.level = 2;
  EXPECT_EQ(problems(), "decor_parents mug stage");
  table().stage = Stage::kGameplay;
  EXPECT_EQ(problems(), "unlimited_gameplay table limit");
  table().limit.room = 1;
  mug().limit.room = 1;
  EXPECT_EQ(problems(), "");
  mug().limit.dungeon = 1;
  EXPECT_EQ(problems(), "above_limit mug at_least.level");
}

TEST_F(Lint, SpacingLimitsDensity) {
  Plant& grass = database.vegetation.emplace_back();
  grass.id = "grass";
  grass.spacing = 0.5;
  grass.density = 2;
  EXPECT_EQ(problems(), "");
  grass.patch_size = 2;
  EXPECT_EQ(problems(), "too_dense grass spacing");
}

TEST_F(Lint, WhatAllVariantsShareIsToldOnce) {
  top().position.y = 2;
  table().variants = {{"oak", 1, table().look}, {"ash", 1, table().look}};
  EXPECT_EQ(problems(), "location_above table position");
  table().variants[0].look.locations[0].position.y = 1;
  EXPECT_EQ(problems(), "location_above table:ash position");
}

TEST_F(Lint, ALongChainNeedsNoDeepStack) {
  for (int i = 0; i < 5000; ++i) {
    database.parts.push_back(box_part("link" + std::to_string(i), {1, 1, 1}, {}, {"t" + std::to_string(i)}));
    database.parts.back().look.locations.push_back({.tags = {"t" + std::to_string((i + 1) % 5000)}});
  }
  EXPECT_EQ(problems(), "cycle link0 tags");
}

TEST_F(Lint, ARequiredChildThatCanNeverCome) {
  const auto cause = [&] {
    for (const Problem& problem : lint(database)) {
      if (problem.kind == ProblemKind::kNeverWhole) return problem.message;
    }
    return std::string();
  };
  top().is_required = true;
  top().count = {2, 2};
  EXPECT_EQ(problems(), "");
  mug().limit.room = 1;
  EXPECT_THAT(cause(), testing::HasSubstr("allow only 1"));
  mug().stage = Stage::kGameplay;
  EXPECT_THAT(cause(), testing::HasSubstr("its parent's stage"));
  top().tags = {"kitchen"};
  EXPECT_THAT(cause(), testing::HasSubstr("within max_depth"));
  top().tags = {"spoon"};
  EXPECT_THAT(cause(), testing::HasSubstr("no part answers"));
}

TEST_F(Lint, AGroupThatCanNeverStand) {
  table().look.bounds.reset();
  table().look.locations = {{.tags = {"cup"}, .mount = Mount::kFloor, .is_required = true},
                            {.position = {1, 0, 0}, .tags = {"cup"}, .mount = Mount::kFloor, .is_required = true}};
  EXPECT_EQ(problems(), "");
  table().look.locations[1].position.x = 0.05;
  ASSERT_EQ(problems(), "never_whole table required");
  EXPECT_THAT(lint(database)[0].message, testing::HasSubstr("would overlap that of the location at x 0, z 0"));
  table().look.locations.pop_back();
  table().system.positions = {Position::kCeiling};
  EXPECT_EQ(problems(), "never_whole table system_tags");
}

TEST_F(Lint, ARuleOfAPartThatIsOnlyEverAChild) {
  mug().rules.push_back({.kind = RuleKind::kStack});
  EXPECT_EQ(problems(), "idle_rule mug rules");
  mug().system.positions = {Position::kFloor};
  EXPECT_EQ(problems(), "");
}

TEST_F(Lint, AMisspeltTagOfARoomOrZone) {
  Layout layout = layout_of({rectangular_room("r", 8, 6)});
  layout.rooms[0].tags = {"kitchen"};
  Warnings warnings;
  warn_of_unknown_room_tags(database, layout, warnings);
  EXPECT_TRUE(warnings.empty());
  layout.rooms[0].tags = {"kitchn"};
  layout.rooms[0].zones.push_back({.outline = rectangle(0, 0, 4, 4), .tags = {"cups"}});
  warn_of_unknown_room_tags(database, layout, warnings);
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_THAT(warnings[0].text(), testing::HasSubstr(R"(did you mean "kitchen")"));
  EXPECT_THAT(warnings[1].text(), testing::HasSubstr("zones[0].tags"));
}

TEST_F(Lint, AMisspeltNeighbour) {
  database.room_types[0].near_types = {"kitchn"};
  ASSERT_EQ(problems(), "unknown_target Kitchen near");
  EXPECT_THAT(lint(database)[0].message, testing::HasSubstr(R"(did you mean "kitchen")"));
}

TEST_F(Lint, KeysAndAnswersToNotesNeedNoQueryAndNoLimit) {
  database.parts.push_back(box_part("key", {0.1, 0.1, 0.1}, {Position::kFloor}));
  database.parts.back().unlocks = kAnyLock;
  database.parts.push_back(box_part("chest", {1, 1, 1}, {Position::kWall}));
  database.parts.back().words = {"chest"};
  EXPECT_EQ(problems(), "unlimited_gameplay chest limit");
  database.parts.back().weight = 0;
  EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace furnish::test
