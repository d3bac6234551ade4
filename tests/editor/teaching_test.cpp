// Groups by example, room types, and corrections to a kit.

#include "document/convert.hpp"
#include "document/group_edits.hpp"
#include "document/import_review.hpp"
#include "document/layout_edits.hpp"
#include "document/lent_entries.hpp"
#include "document/stance.hpp"
#include "document/type_edits.hpp"
#include "document/type_survey.hpp"
#include "document/variant_edits.hpp"
#include "editor/kit_fixture.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

struct Teaching : KitFixture {
  /// A table against the west wall with a jug on it, a chair and a flag, alone in the first room.
  GroupRecipe arrange_a_post() {
    dress(0, [](Dressing& room) {
      for (std::size_t i = 0; i < room.room().entities.size(); ++i) room.remove({i});
    });
    put(0, "board", {0.5, 2.5});
    put(0, "jug", {0.5, 2.2});
    put(0, "seat", {1.4, 2.5});
    put(0, "flag", {0.2, 2.5});
    GroupRecipe recipe = group_recipe(*preview, 0, {0, 1, 2, 3});
    recipe.id = "post";
    return recipe;
  }

  [[nodiscard]] const PartRate* rate_in(const std::vector<TypeSource>& sources, TypeSource::Kind kind,
                                        const std::string& part) const {
    const TypeSource* source = find_item(sources, kind, &TypeSource::kind);
    return source != nullptr ? find_item(source->parts, part, &PartRate::part) : nullptr;
  }
};

TEST_F(Teaching, AGroupStandsWholeAsArrangedInEveryRoomOfItsType) {
  const GroupRecipe recipe = arrange_a_post();
  EXPECT_EQ(recipe.place, "guardroom");
  edit([&](Snapshot& next) { make_group(next, *preview, 0, recipe); });
  for (std::size_t room = 0; room < 4; ++room) {
    const std::string post = "r" + std::to_string(room) + "/post/0";
    const std::vector<bool> family = families_of(scene().rooms[room], {place_of(room, post)});
    std::map<std::string, Vec3> feet;
    for (std::size_t i = 0; i < family.size(); ++i) {
      const Entity& member = scene().rooms[room].entities[i];
      const Transform local =
          seen_from({entity(room, post).transform.position, entity(room, post).transform.rotation}, member.transform);
      if (family[i]) feet.emplace(scene().part(member.part).name, stance_of(scene().part(member.part), local).foot);
    }
    EXPECT_NEAR(feet.at("seat").z - feet.at("board").z, 0.95, 0.2) << room;
    EXPECT_NEAR(std::abs(feet.at("jug").x - feet.at("board").x), 0.3, 0.1) << room;
    EXPECT_NEAR(feet.at("jug").y, 0.8, 1e-3) << room;
    EXPECT_NEAR(feet.at("flag").y, compiled().look("flag")->height.min, 1e-3) << room;
  }
  EXPECT_THAT(broken_promises(), testing::IsEmpty());
  EXPECT_EQ(clipping_of(compiled(), "post", 0).entities.size(), 5U) << "from the library too";
}

TEST_F(Teaching, AMemberMayBeAnyOfItsRole) {
  GroupRecipe recipe = arrange_a_post();
  find_item(recipe.members, "seat", &GroupMember::look)->by_role = true;
  edit([&](Snapshot& next) { make_group(next, *preview, 0, recipe); });
  std::set<std::string> chairs;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Clipping post = clipping_of(compiled(), "post", seed);
    for (const Entity& member : post.entities) chairs.insert((*post.parts)[member.part].name);
  }
  EXPECT_THAT(chairs, testing::IsSupersetOf({"seat", "high_seat"}));
}

TEST_F(Teaching, WhatHangsHighInATallRoomDoesNotKeepItsGroupOutOfLowOnes) {
  edit([](Snapshot& next) { next.set({next.layout, {"rooms", 0U, "height"}}, 5); });
  arrange_a_post();
  Transform raised = entity(0, "r0/flag/0").transform;
  raised.position.y = 3.5;
  dress(0, [&](Dressing& room) { room.move({{place_of(0, "r0/flag/0"), raised}}); });
  GroupRecipe recipe = group_recipe(*preview, 0, {0, 1, 2, 3});
  recipe.id = "post";
  edit([&](Snapshot& next) { make_group(next, *preview, 0, recipe); });
  EXPECT_EQ(count(1, "post"), 1U);

  // Required all the same, it is named on the type's page.
  set_part_field(*document, "post", {"locations", 2U, "required"}, true);
  edit([](Snapshot& /*unchanged*/) {});
  const auto sources = survey_type(compiled(), "guardroom", false);
  const PartRate* rate = rate_in(sources, TypeSource::Kind::kFocus, "post");
  ASSERT_NE(rate, nullptr);
  EXPECT_EQ(rate->present, 0);
  EXPECT_THAT(rate->failed_members, testing::Contains(testing::Key(testing::HasSubstr("flag"))));
}

TEST_F(Teaching, AGroupThatCannotBeIsRefused) {
  GroupRecipe recipe = arrange_a_post();
  EXPECT_THROW(group_recipe(*preview, 0, {place_of(0, "r0/flag/0")}), InputError);
  Snapshot next = document->now();
  for (const char* id : {"board", "a/b", ""}) {
    recipe.id = id;
    EXPECT_THROW(make_group(next = document->now(), *preview, 0, recipe), InputError) << id;
  }
  recipe.id = "post";
  for (GroupMember& member : recipe.members) member.required = false;
  EXPECT_THROW(make_group(next, *preview, 0, recipe), InputError);
}

TEST_F(Teaching, ACopyOfAStylesEntryMeansTheSame) {
  const Database before = compiled().database.database();
  edit([&](Snapshot& next) {
    for (const Part& part : before.parts) adopt(next, compiled(), Section::kParts, part.id);
    for (const RoomType& type : before.room_types) adopt(next, compiled(), Section::kRoomTypes, type.id);
  });
  ASSERT_GT(before.parts.size(), 10U);
  for (Part part : before.parts) {
    part.file = files.path("kit.json");
    if (!part.variants.empty()) part.look = compiled().part(part.id)->look;
    EXPECT_TRUE(part == *compiled().part(part.id)) << part.id;
  }
  for (RoomType type : before.room_types) {
    type.file = files.path("kit.json");
    EXPECT_TRUE(type == *compiled().room_type(type.id)) << type.id;
  }
}

TEST_F(Teaching, AFrozenRoomOutlivesTheGroupsAndUsesOfItsStyle) {
  for (std::size_t room = 0; room < 5; ++room) dress(room, [](Dressing& /*as it is*/) {});
  document->save();
  const auto poses = [](const Scene& shown) {
    std::map<std::string, Transform> all;
    for (const FurnishedRoom& furnished : shown.rooms) {
      for (const Entity& own : furnished.entities) {
        if (!shown.part(own.part).group) all[own.id] = own.transform;
      }
    }
    return all;
  };
  EditSession session({files.path("kit.json"), files.path("keep.json")}, files.path("state"));
  settle(session);
  session.edit("Roles", [&](Snapshot& next) {
    for (const char* part : {"seat", "high_seat", "board"}) set_role(next, compiled(), part, "statue");
  });
  settle(session);
  EXPECT_TRUE(session.document.modified(files.path("keep.json")));
  EXPECT_EQ(poses(session.preview()->scene), poses(scene()));
  session.document.undo();
  EXPECT_FALSE(session.document.modified());
}

TEST_F(Teaching, ANewTypeChangesNothingUntilARoomHasIt) {
  const auto before = inventory();
  edit([](Snapshot& next) { add_room_type(next, next.database, "hall_of_state"); });
  edit([&](Snapshot& next) { add_zone_type(next, compiled(), "hall_of_state", "top_end", ZonePlace::kFar); });
  edit([&](Snapshot& next) { add_zone_type(next, compiled(), "hall_of_state", "low_end", {}); });
  edit([&](Snapshot& next) { add_to_type(next, compiled(), "top_end", "high_seat"); });
  EXPECT_THAT(changed_since(before), testing::IsEmpty());
  edit([](Snapshot& next) { next.set({next.layout, {"rooms", 4U, "tags"}}, "hall_of_state"); });
  ASSERT_GT(count(4, "high_seat"), 0U);
  EXPECT_LT(entity(4, "r4/top_end_high_seat/0").transform.position.z, 6);
}

TEST_F(Teaching, WhatADrawnZoneMustHaveIsNotOwedByTheFloorOutsideIt) {
  edit([&](Snapshot& next) {
    add_zone(next, {next.layout, {"rooms", 4U}}, {{32, 0}, {40, 0}, {40, 5}, {32, 5}}, {"dais"});
    add_to_type(next, compiled(), "dais", "high_seat");
  });
  EXPECT_GT(count(4, "dais_high_seat"), 0U);
  EXPECT_THAT(scene().unmet, testing::IsEmpty());
}

TEST_F(Teaching, ATypesPageFollowsWhatIsAddedAndTakenOut) {
  using Kind = TypeSource::Kind;
  set_part_field(*document, "flag", {"system_tags"}, value_of(Tags{"common", "mounted"}));
  edit([&](Snapshot& next) { add_to_type(next, compiled(), "guardroom", "cask"); });
  const auto sources = survey_type(compiled(), "guardroom", false);
  ASSERT_NE(rate_in(sources, Kind::kRoom, "guardroom_cask"), nullptr);
  EXPECT_EQ(rate_in(sources, Kind::kRoom, "guardroom_cask")->present, kSurveyedRooms);
  ASSERT_NE(rate_in(sources, Kind::kCommon, "flag"), nullptr);
  const std::string focus = find_item(sources, Kind::kFocus, &TypeSource::kind)->parts.at(0).part;
  for (const std::string& part : {std::string("flag"), focus})
    edit([&](Snapshot& next) { remove_from_type(next, compiled(), "guardroom", part); });
  for (std::size_t room = 0; room < 4; ++room) EXPECT_EQ(count(room, "flag") + count(room, focus), 0U);
  EXPECT_EQ(rate_in(survey_type(compiled(), "guardroom", false), Kind::kCommon, "flag"), nullptr);
}

TEST_F(Teaching, PartsMergeAsVariantsAndSplitAgainWithTheirPins) {
  const std::string pinned = put(0, "high_seat", {4, 3});
  const Look seat = *compiled().look("seat"), high = *compiled().look("high_seat");
  edit([](Snapshot& next) { merge_as_variants(next, {"seat", "high_seat"}); });
  EXPECT_TRUE(*compiled().look("seat:seat") == seat && *compiled().look("seat:high_seat") == high);
  EXPECT_EQ(scene().part(entity(0, pinned).part).name, "seat:high_seat");
  edit([](Snapshot& next) { EXPECT_EQ(split_variants(next, "seat"), (Keys{"seat", "seat_high_seat"})); });
  EXPECT_TRUE(*compiled().look("seat") == seat && *compiled().look("seat_high_seat") == high);
  EXPECT_EQ(scene().part(entity(0, pinned).part).name, "seat_high_seat");
}

TEST_F(Teaching, TheReviewListsTheDoubtfulAndTheSkippedFirstAndCorrectsThem) {
  for (const char* name : {"bottle", "floor_tile", "thing"})
    files.folder.write(std::string("art/") + name + ".obj", files.folder.read("kit/mug.obj"));
  edit([&](Snapshot& next) {
    add_models(next, Section::kParts, next.database, {files.path("art/bottle.obj"), files.path("art/thing.obj")});
  });
  const ImportReview review =
      review_of({.doubts = {{"by its shape", {"thing"}}}, .skipped = {{"a floor", {"floor_tile"}}}}, files.path("art"));
  EXPECT_EQ(transformed(models_to_review(document->now(), compiled(), review), &ReviewedModel::name),
            (Keys{"thing", "floor_tile", "bottle"}));
  edit([&](Snapshot& next) {
    set_role(next, compiled(), "cask", "crate");
    set_height(next, compiled(), "cask", 1.9);
    take_skipped(next, files.path("art/floor_tile.obj"), "rug", 1, meshes);
  });
  EXPECT_EQ(role_of(compiled(), *compiled().part("cask")), "crate");
  EXPECT_EQ(compiled().look("cask")->scale.max, 1);
  EXPECT_EQ(compiled().look("floor_tile")->scale.max, 1);
  EXPECT_EQ(std::ranges::count(models_to_review(document->now(), compiled(), review), true, &ReviewedModel::skipped),
            0);
}

TEST_F(Teaching, ANewModelComesInAFewAndInNoCorridor) {
  edit([&](Snapshot& next) {
    next.set({next.layout, {"rooms", 1U}},
             next.at({next.layout, {"rooms", 1U}}).with("kind", "aisle").with("tags", {}));
    add_models(next, Section::kParts, next.database, {files.path("kit/mug.obj")});
  });
  EXPECT_EQ(count(0, "mug"), 3U);
  EXPECT_EQ(count(1, "mug"), 0U);
}

}  // namespace
}  // namespace furnish::editor
