#include "assets/measure/triangle_tree.hpp"
#include "document/layout_edits.hpp"
#include "document/stance.hpp"
#include "editor/kit_fixture.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct ByHand : KitFixture {
  void clear(std::size_t room) {
    dress(room, [](Dressing& dressing) {
      for (std::size_t i = 0; i < dressing.room().entities.size(); ++i) dressing.remove({i});
    });
  }
  [[nodiscard]] Stance stance(std::size_t room, const std::string& id) const {
    return stance_of(scene().part(entity(room, id).part), entity(room, id).transform);
  }
  /// One that is no group, and carries nothing.
  [[nodiscard]] std::string some_leaf(std::size_t room) const {
    const std::vector<Entity>& entities = scene().rooms[room].entities;
    for (std::size_t i = entities.size(); i-- > 0;) {
      if (entities[i].mount == Mount::kFloor && find_item(entities, static_cast<int>(i), &Entity::parent) == nullptr)
        return entities[i].id;
    }
    throw std::runtime_error("the room is empty");
  }
};

TEST_F(ByHand, FreezingChangesNothingAndThawingTakesItBack) {
  const auto before = inventory();
  for (std::size_t room = 0; room < scene().rooms.size(); ++room) {
    const FurnishedRoom was = scene().rooms[room];
    dress(room, [](Dressing& /*as it is*/) {});
    EXPECT_THAT(changed_since(before), IsEmpty());
    EXPECT_EQ(scene().rooms[room].room.tags, was.room.tags);
    EXPECT_TRUE(scene().rooms[room].vegetation == was.vegetation);
    EXPECT_THAT(was.vegetation, testing::Not(IsEmpty()));
  }
  EXPECT_THAT(broken_promises(), IsEmpty());
  edit([](Snapshot& next) { set_seed(next, 7); });
  EXPECT_THAT(changed_since(before), IsEmpty());
  edit([](Snapshot& next) {
    set_seed(next, 0);
    for (std::size_t room = 0; room < 5; ++room) thaw(next, {next.layout, {"rooms", room}});
  });
  EXPECT_FALSE(document->modified());
}

TEST_F(ByHand, AMoveChangesOneEntityWhichThawingKeeps) {
  const auto before = inventory();
  const std::string id = some_leaf(0);
  Transform moved = entity(0, id).transform;
  moved.position.x += 0.01;
  dress(0, [&](Dressing& room) { room.move({{place_of(0, id), moved}}); });
  EXPECT_THAT(changed_since(before), ElementsAre(id));
  edit([](Snapshot& next) { thaw(next, {next.layout, {"rooms", 0U}}); });
  EXPECT_LT(length(entity(0, id).transform.position - moved.position), 1e-4);
  EXPECT_LT(scene().rooms[0].room.pinned.size(), scene().rooms[0].entities.size());
}

TEST_F(ByHand, WhatIsDeletedStaysGoneAndTheRestStands) {
  const auto before = inventory();
  const std::string id = some_leaf(1);
  dress(1, [&](Dressing& room) { room.remove({place_of(1, id)}); });
  auto after = inventory();
  EXPECT_FALSE(after.contains(id));
  for (const auto& [own, line] : after)
    EXPECT_TRUE(before.at(own).starts_with(line)) << own << " may only lose its group";
  EXPECT_THAT(broken_promises(), testing::Each(testing::Not(testing::HasSubstr("incomplete"))));
}

TEST_F(ByHand, ADropSnapsToFloorsWallsAndTops) {
  clear(0);
  const std::string table = put(0, "board", {4, 2.5}), jug = put(0, "jug", {4.2, 2.5}),
                    chair = put(0, "seat", {0.3, 3}), flag = put(0, "flag", {7, 2});
  EXPECT_LT(length(stance(0, table).foot - Vec3{4, 0, 2.5}), 1e-3);
  EXPECT_LT(length(stance(0, jug).foot - Vec3{4.2, 0.8, 2.5}), 1e-3);
  EXPECT_EQ(entity(0, jug).parent, static_cast<int>(place_of(0, table)));
  EXPECT_LT(length(stance(0, chair).foot - Vec3{0.25, 0, 3}), 1e-3);
  EXPECT_NEAR(stance(0, chair).yaw(), 90, 0.01);
  EXPECT_EQ(entity(0, flag).mount, Mount::kWall);
  EXPECT_NEAR(stance(0, flag).yaw(), -90, 0.01);
  EXPECT_THAT(broken_promises(), IsEmpty());

  const ViewRay at_the_wall{{2, 1.5, 3}, {0, 0, -1}};
  const Clipping hung = clipping_of(compiled(), "flag", 0);
  const auto landing = landing_under(at_the_wall, scene(), meshes, hung, [](auto&, auto&) { return true; }, true);
  EXPECT_LT(length(landing.value().frame.apply(hung.box.centre()) - Vec3{2, 1.5, 0.025}), 1e-3);
}

TEST_F(ByHand, ADropBetweenTwoPlanksStaysOnTheTable) {
  // In the kit's units of half a metre: a gap of 2 cm, above a foot.
  files.folder.write("planks.obj",
                     "v -1 1.6 -1\nv -1 1.6 1\nv -.02 1.6 1\nv -.02 1.6 -1\nf 1 2 3 4\n"
                     "v .02 1.6 -1\nv .02 1.6 1\nv 1 1.6 1\nv 1 1.6 -1\nf 5 6 7 8\n"
                     "v 1 0 1\nf 7 8 9\n");
  edit([&](Snapshot& next) { add_models(next, Section::kParts, next.database, {files.path("planks.obj")}); });
  clear(0);
  put(0, "planks", {4, 3});
  EXPECT_NEAR(stance(0, put(0, "jug", {4, 3})).foot.y, 0.8, 1e-3);
}

TEST_F(ByHand, ABrokenPromiseNamesItsParts) {
  clear(0);
  put(0, "board", {4, 2.5});
  const std::string cask = put(0, "cask", {4.9, 2.5});
  Findings found;
  add_broken_promises(scene(), scene().rooms[0], found);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].entity, cask);
  EXPECT_THAT(sentence_of(found[0]), testing::StartsWith("cask overlaps board by"));

  clear(0);
  put(0, "cask", {4, 5.5});
  add_broken_promises(scene(), scene().rooms[0], found = {});
  EXPECT_THAT(transformed(found, sentence_of), testing::Contains("cask is in front of door 1"));
}

TEST_F(ByHand, ACopyKeepsWhatItCarriesInAnotherRoomAndADuplicateStandsClear) {
  for (const std::size_t room : {0, 1}) clear(room);
  const std::string table = put(0, "board", {6.5, 2.5});
  put(0, "jug", {6.7, 2.5});
  const Clipping copy = clipping_of(scene(), scene().rooms[0], {place_of(0, table)});
  dress(1, [&](Dressing& room) { room.add(copy, landing_at(scene(), 1, copy, {12, 2}, true)); });
  EXPECT_LT(length(stance(1, "r1/jug/0").foot - Vec3{12.2, 0.8, 2}), 1e-3);
  dress(0, [&](Dressing& room) { room.duplicate({place_of(0, table)}); });
  EXPECT_EQ(count(0, "jug"), 2U);
  EXPECT_THAT(broken_promises(), IsEmpty());
}

TEST_F(ByHand, ASwapKeepsThePlaceTheFacingAndWhatIsOnTop) {
  clear(0);
  const std::string chair = put(0, "seat", {0.3, 3}), table = put(0, "board", {4, 2.5});
  put(0, "jug", {4, 2.5});
  dress(0, [&](Dressing& room) {
    room.replace(place_of(0, chair), "high_seat");
    room.replace(place_of(0, table), "cask");
  });
  EXPECT_EQ(scene().part(entity(0, chair).part).name, "high_seat");
  EXPECT_NEAR(stance(0, chair).yaw(), 90, 0.01);
  EXPECT_NEAR(stance(0, "r0/jug/0").foot.y, 0.95, 1e-3);
  dress(0, [&](Dressing& room) { room.topple(place_of(0, "r0/jug/0")); });
  EXPECT_FALSE(stance(0, "r0/jug/0").is_upright());
  EXPECT_THAT(broken_promises(), IsEmpty());
}

TEST_F(ByHand, ATableGoesOverItsLongSideAndSpillsWhatLayOnIt) {
  clear(0);
  const std::string table = put(0, "board", {4, 3}), jug = put(0, "jug", {4.3, 3});
  dress(0, [&](Dressing& room) { room.topple(place_of(0, table)); });
  const Box fallen = bounds_of(scene().part(entity(0, table).part).bounds, entity(0, table).transform);
  EXPECT_LT(length(fallen.size() - Vec3{1.6, 0.9, 0.8}), 1e-3);
  EXPECT_LT(length(stance(0, jug).foot - Vec3{4.3, 0, 2.05}), 1e-3);
  EXPECT_EQ(entity(0, jug).parent, kNoParent);
  EXPECT_THAT(broken_promises(), IsEmpty());

  dress(0, [&](Dressing& room) { room.topple(place_of(0, table)); });
  EXPECT_LT(length(stance(0, table).foot - Vec3{4, 0, 3}), 1e-3);
  EXPECT_NEAR(stance(0, table).yaw(), 0, 0.01);
}

TEST_F(ByHand, WhatIsKnockedOverLeavesItsSeatsStandingAndKeepsOutOfTheWall) {
  clear(0);
  const std::string table = put(0, "board", {4, 2}), chair = put(0, "seat", {4, 3}), cask = put(0, "cask", {1.5, 2});
  edit([&](Snapshot& next) { next.set({next.layout, {"rooms", 0U, "pinned", 1U, "parent"}}, table); });
  Transform by_the_wall = entity(0, cask).transform;
  by_the_wall.position.x -= 1.5 - 0.33;
  dress(0, [&](Dressing& room) { room.move({{place_of(0, cask), by_the_wall}}); });
  const auto before = inventory();
  dress(0, [&](Dressing& room) {
    for (const std::string& id : {table, cask}) room.topple(place_of(0, id));
  });
  EXPECT_THAT(changed_since(before), ElementsAre(table, cask));
  EXPECT_EQ(entity(0, chair).parent, static_cast<int>(place_of(0, table)));
  EXPECT_THAT(broken_promises(), IsEmpty());
}

TEST_F(ByHand, WhatIsTurnedOnItsWayInKeepsThatFacingBesideAWall) {
  clear(0);
  const Clipping chair = turned_clipping(clipping_of(compiled(), "seat", 0), -90);
  dress(0, [&](Dressing& room) { room.add(chair, landing_at(scene(), 0, chair, {0.4, 3}, true)); });
  EXPECT_NEAR(stance(0, "r0/seat/0").yaw(), -90, 0.01);
  EXPECT_LT(length(stance(0, "r0/seat/0").foot - Vec3{0.4, 0, 3}), 1e-3);
}

TEST_F(ByHand, ARerollAndAFillLeaveAllElseAlone) {
  clear(0);
  put(0, "board", {2, 2.5});
  const std::string cask = put(0, "cask", {7.6, 2});
  auto before = inventory();
  dress(0, [&](Dressing& room) { EXPECT_EQ(room.reroll({place_of(0, cask)}).size(), 1U); });
  EXPECT_FALSE(inventory().contains(cask));
  EXPECT_GT(scene().rooms[0].entities.size(), 1U);
  for (const std::string& id : changed_since(before)) EXPECT_TRUE(id == cask || !before.contains(id)) << id;
  before = inventory();
  dress(0, [](Dressing& room) { EXPECT_THAT(room.fill_gaps(), testing::Not(IsEmpty())); });
  for (const std::string& id : changed_since(before)) EXPECT_TRUE(id.starts_with("r0/") && !before.contains(id)) << id;
  EXPECT_THAT(broken_promises(), IsEmpty());
}

}  // namespace
}  // namespace furnish::editor
