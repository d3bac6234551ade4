#include <gmock/gmock.h>

#include "document/convert.hpp"
#include "document/dressing.hpp"
#include "document/layout_edits.hpp"
#include "document/picking.hpp"
#include "document/samples.hpp"
#include "editor/editor_files.hpp"
#include "formats/paths.hpp"
#include "inspection/audit/audit.hpp"

namespace furnish::editor {
namespace {

struct Previewing : testing::Test {
  Previewing() { settle(session); }

  [[nodiscard]] const Scene& scene() const { return session.preview()->scene; }
  [[nodiscard]] std::size_t entity(const std::string& id) const {
    const auto& entities = scene().rooms[0].entities;
    return std::find_if(entities.begin(), entities.end(), [&](const Entity& own) { return own.id == id; }) -
           entities.begin();
  }
  [[nodiscard]] Findings errors() const {
    Findings found = session.findings();
    std::erase_if(found, [](const Finding& finding) { return finding.severity != Severity::kError; });
    return found;
  }

  EditorFiles files;
  EditSession session{files.open(), files.path("state")};
};

TEST_F(Previewing, EqualsWhatTheSavedFilesGive) {
  const std::uint64_t before = scene().checksum;
  set_part_field(session.document, "barrel", {"margin"}, 0.6);
  session.edit("Seed", [](Snapshot& next) { set_seed(next, 5); });
  settle(session);
  session.save();
  EXPECT_NE(scene().checksum, before);
  EXPECT_EQ(scene().checksum, checksum_on_disk(files.path("db.json"), files.path("rooms.json"), 5));
  session.open(files.open());
  settle(session);
  EXPECT_EQ(scene().seed, 5U) << "the layout keeps it";
}

TEST_F(Previewing, AnEntryThatDidNotChangeFollowsItsFilesDefaultsAndMeshRoot) {
  const std::string kit = files.path("kit/small.json");
  session.edit("Defaults", [&](Snapshot& next) { next.set({kit, {"defaults", "margin"}}, 0.25); });
  settle(session);
  EXPECT_EQ(session.preview()->compiled->look("stool")->margin, 0.25);
  EXPECT_EQ(session.preview()->compiled->look("barrel")->margin, 0);
  session.edit("Root", [&](Snapshot& next) { next.set({kit, {"mesh_root"}}, "art"); });
  settle(session);
  EXPECT_EQ(session.preview()->compiled->model("mug")->mesh, "kit/art/mug.obj");
  session.edit("Root", [&](Snapshot& next) { next.set({next.database, {"mesh_root"}}, "kit"); });
  settle(session);
  EXPECT_EQ(session.preview()->compiled->model("mug")->mesh, "art/mug.obj");
}

TEST_F(Previewing, APartsIdNamesTheVariantThatItListsFirst) {
  const auto variant = [](const char* id, double margin) { return Value::object({{"id", id}, {"margin", margin}}); };
  set_part_field(session.document, "barrel", {"variants"},
                 Value::list({variant("wide", 0.5), variant("narrow", 0.25)}));
  settle(session);
  const Compiled& compiled = *session.preview()->compiled;
  EXPECT_EQ(compiled.look("barrel")->margin, 0.5);
  EXPECT_EQ(compiled.look("barrel:narrow")->margin, 0.25);
  EXPECT_EQ(compiled.model("barrel:tall"), nullptr);
}

TEST_F(Previewing, ListsWhatAStyleLendsOnlyWhileItDoes) {
  const auto lent_types = [&] {
    return std::ranges::count(session.entries(Section::kRoomTypes).all(), true, &Entry::lent);
  };
  session.edit("Style", [](Snapshot& next) { next.set({next.database, {"style"}}, "castle"); });
  EXPECT_EQ(lent_types(), 0);
  settle(session);
  EXPECT_GT(lent_types(), 0);
  session.document.undo();
  EXPECT_GT(lent_types(), 0) << "until the preview follows";
  settle(session);
  EXPECT_EQ(lent_types(), 0);
  EXPECT_EQ(session.entries(Section::kRoomTypes).all().size(), 1U);
}

TEST_F(Previewing, HeedsTheLayoutsContext) {
  set_part_field(session.document, "barrel", {"requires"}, "cellar");
  session.edit("Context", [](Snapshot& next) { next.set({next.layout, {"context"}}, value_of(Tags{"cellar"})); });
  settle(session);
  session.save();
  EXPECT_THAT(scene().rooms[0].room.context, testing::Contains("cellar"));
  EXPECT_EQ(scene().checksum, checksum_on_disk(files.path("db.json"), files.path("rooms.json")));
}

TEST_F(Previewing, BuildsRoomsOfTheDatabasesShellUnlessAskedNotTo) {
  session.edit("Add", [](Snapshot& next) {
    add_entry(next, Section::kShell, next.database, "slab",
              Value::object({{"piece", "wall"}, {"bounds", value_of(Box{{}, {2, 3, 0.3}})}}));
  });
  settle(session);
  EXPECT_THAT(errors(), testing::IsEmpty());
  EXPECT_THAT(scene().rooms[0].shell, testing::Not(testing::IsEmpty()));
  session.request.shell = false;
  settle(session);
  EXPECT_THAT(scene().rooms[0].shell, testing::IsEmpty());
}

TEST_F(Previewing, KnowsTheTypesOfRoomsThatAreNotOnShow) {
  session.request = {PreviewScope::kRoom, "west"};
  settle(session);
  EXPECT_EQ(session.tags_of_room("east"), Tags{"kitchen"});
}

TEST_F(Previewing, EqualsTheCommandsForTheStockDungeon) {
  const std::string database = stock_database_path(), layout = joined_path(folder_of(database), "layouts/demo.json");
  session.open({database, layout});
  Workspace workspace;
  const auto preview = make_preview(session.compiler(), session.document.now(), {}, workspace, false);
  EXPECT_EQ(preview->scene.checksum, checksum_on_disk(database, layout));
}

TEST_F(Previewing, FollowsAStyleWhenARoleIsCorrected) {
  files.folder.write("styled.json", R"({"format": "furnish-database", "style": "castle", "parts": [
    {"id": "top", "tags": ["table"], "bounds": {"min": [0, 0, 0], "max": [1.6, 0.8, 0.9]}},
    {"id": "seat", "tags": ["barrel"], "bounds": {"min": [0, 0, 0], "max": [0.5, 0.9, 0.5]}}]})");
  session.open({files.path("styled.json"), files.path("rooms.json")});
  settle(session);
  const std::uint64_t before = scene().checksum;
  EXPECT_EQ(before, checksum_on_disk(files.path("styled.json"), files.path("rooms.json")));
  set_part_field(session.document, "seat", {"tags"}, "chair");
  settle(session);
  session.save();
  EXPECT_NE(scene().checksum, before);
  EXPECT_EQ(scene().checksum, checksum_on_disk(files.path("styled.json"), files.path("rooms.json")));
  EXPECT_THAT(errors(), testing::IsEmpty());
}

TEST_F(Previewing, ADragOrAnEditToManyPartsIsOneRegeneration) {
  const std::uint64_t before = session.regenerations();
  for (int step = 1; step < 10; ++step) {
    session.drag("Slide", [&](Snapshot& next) {
      for (const char* id : {"mug", "barrel"}) set_field(next, address_of(next, Section::kParts, id), {"jitter"}, step);
    });
    settle(session);
  }
  session.document.end_drag();
  session.go_to_room("east");
  settle(session);
  EXPECT_EQ(session.regenerations(), before + 1);
  EXPECT_TRUE(session.preview_is_current());
}

TEST_F(Previewing, APartAtFaultIsReportedAndTheRestGoesOn) {
  set_part_field(session.document, "table", {"locations", 0U, "count"}, -1);
  settle(session);
  ASSERT_THAT(errors(), testing::Not(testing::IsEmpty()));
  EXPECT_FALSE(scene().rooms[0].entities.empty());
  session.select(errors().front());
  EXPECT_EQ(session.selection.keys, Keys{"table"});
  EXPECT_EQ(session.selection.location, 0);
}

TEST_F(Previewing, AProblemKnowsItsFieldWhateverTheEntryIsCalled) {
  set_part_field(session.document, "barrel", {"id"}, "keg at rest: old");
  set_part_field(session.document, "table", {"locations", 0U, "count"}, -1);
  settle(session);
  std::map<std::string, Path> fields;
  for (const Finding& finding : errors()) fields[finding.key] = finding.field;
  EXPECT_EQ(fields["keg at rest: old"], Path{"id"});
  EXPECT_EQ(fields["table"], (Path{"locations", 0U, "count"}));
}

TEST_F(Previewing, ARoomThatItsTagLeavesBareIsAProblem) {
  session.edit("Tag", [](Snapshot& next) { next.set({next.layout, {"rooms", 1U, "tags"}}, "kitchn"); });
  settle(session);
  EXPECT_EQ(session.gravest(Section::kRooms, "east"), Severity::kWarning);
  EXPECT_EQ(session.gravest(Section::kRooms, "west"), std::nullopt);
}

TEST_F(Previewing, ABrokenMeshIsABoxAndAProblemUntilItIsMended) {
  const std::string mesh = files.folder.read("kit/mug.obj");
  files.folder.write("kit/mug.obj", "not a model");
  EXPECT_TRUE(session.look_at_disk());
  settle(session);
  EXPECT_EQ(session.preview()->compiled->model("mug")->bounds, kStandInBounds);
  EXPECT_EQ(session.gravest(Section::kParts, "mug"), Severity::kError);
  files.folder.write("kit/mug.obj", mesh);
  EXPECT_TRUE(session.look_at_disk());
  settle(session);
  EXPECT_THAT(errors(), testing::IsEmpty());
}

TEST_F(Previewing, TheRoomArrangesItselfRoundAMovedEntity) {
  const std::size_t table = entity("west/table/0");
  const auto pose = dragged(scene(), scene().rooms[0], table, {-1.5, 0.5});
  ASSERT_TRUE(pose);
  EXPECT_FALSE(dragged(scene(), scene().rooms[0], table, {-15, 0}));
  const std::uint64_t unpinned = scene().checksum;
  session.edit("Move", [&](Snapshot& next) {
    Dressing room(*session.preview(), 0);
    room.move({{table, *pose}});
    room.pin(next);
  });
  settle(session);
  const Entity pinned = scene().rooms[0].entities.at(entity("west/table/0"));
  EXPECT_TRUE(pinned.pinned);
  EXPECT_LT(length(pinned.transform.position - pose->position), 1e-4);
  EXPECT_THAT(audit(scene()), testing::IsEmpty());
  const ViewRay down{pinned.transform.position + Vec3{0, 9, 0}, {0, -1, 0}};
  EXPECT_EQ(entity_hit(down, scene(), session.meshes, [](auto&, auto&) { return true; }).value().entity,
            (EntityRef{0, entity("west/table/0")}));

  session.edit("Unpin", [&](Snapshot& next) {
    Dressing room(*session.preview(), 0);
    room.keep({entity("west/table/0")}, false);
    room.pin(next);
  });
  settle(session);
  EXPECT_EQ(scene().checksum, unpinned);
  EXPECT_FALSE(session.document.modified());
}

TEST_F(Previewing, APinnedChildBringsItsParentAndOutlivesItsPart) {
  session.edit("Pin", [&](Snapshot& next) {
    Dressing room(*session.preview(), 0);
    room.keep({entity("west/table/0/stool/0")}, true);
    room.pin(next);
  });
  settle(session);
  EXPECT_EQ(scene().rooms[0].room.pinned.size(), 2U);
  EXPECT_THAT(audit(scene()), testing::IsEmpty());
  session.edit("Delete", [](Snapshot& next) { delete_entries(next, Section::kParts, {"table"}); });
  settle(session);
  EXPECT_EQ(session.gravest(Section::kRooms, "west"), Severity::kError);
  EXPECT_EQ(scene().rooms.size(), 2U);
}

TEST_F(Previewing, ARerollChangesOneRoom) {
  const Scene before = scene();
  session.edit("Re-roll", [](Snapshot& next) { reroll(next, address_of(next, Section::kRooms, "east")); });
  settle(session);
  EXPECT_EQ(scene().rooms[0].checksum, before.rooms[0].checksum);
  EXPECT_NE(scene().rooms[1].checksum, before.rooms[1].checksum);
}

TEST_F(Previewing, AGridShowsOneRoomUnderSuccessiveSeeds) {
  session.request = {PreviewScope::kRoom, "east"};
  session.edit("Seed", [](Snapshot& next) { set_seed(next, 14); });
  settle(session);
  const std::uint64_t alone = scene().rooms.at(0).checksum;
  session.request = {PreviewScope::kSeeds, "east"};
  session.edit("Seed", [](Snapshot& next) { set_seed(next, 10); });
  settle(session);
  ASSERT_EQ(scene().rooms.size(), 9U);
  EXPECT_EQ(scene().rooms[4].checksum, alone);
  EXPECT_THAT(audit_room(scene(), scene().rooms[4], {.checksums = false}), testing::IsEmpty());
}

TEST_F(Previewing, ASampleIsThePartAndItsChildrenAlone) {
  Workspace workspace;
  const Scene family = sample_with_children(*session.preview()->compiled, "table", 0, workspace);
  ASSERT_EQ(family.rooms.at(0).entities.size(), 2U);
  EXPECT_EQ(family.part(family.rooms[0].entities[1].part).name, "stool");
}

}  // namespace
}  // namespace furnish::editor
