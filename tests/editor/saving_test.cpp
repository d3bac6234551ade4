#include <gmock/gmock.h>

#include "document/convert.hpp"
#include "editor/editor_files.hpp"

namespace furnish::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Saving, ChangesOnlyTheEditedValueOfTheFileThatThePartCameFrom) {
  const EditorFiles files;
  const std::string root = files.folder.read("db.json"), kit = files.folder.read("kit/small.json");
  Document document = files.open();
  set_part_field(document, "mug", {"frequency"}, 40);
  EXPECT_THAT(document.unsaved_paths(), ElementsAre(files.path("kit/small.json")));
  set_part_field(document, "barrel", {"frequency"}, 30);
  EXPECT_FALSE(document.save_risks().any());
  document.save();
  EXPECT_FALSE(document.modified());
  EXPECT_EQ(files.folder.read("kit/small.json"), replaced(kit, "\"frequency\": 100", "\"frequency\": 40"));
  EXPECT_EQ(files.folder.read("db.json"), replaced(root, "\"90%\"", "30"));
}

TEST(Saving, KeepsLineEndsAByteOrderMarkAndLargeSeeds) {
  const EditorFiles files;
  const std::string text =
      "\xEF\xBB\xBF{\"format\": \"furnish-layout\",\r\n \"rooms\": [{\"seed\": 18446744073709551614}]}\r\n";
  files.folder.write("rooms.json", text);
  Document document = files.open();
  Snapshot next = document.now();
  next.set({next.layout, {"rooms", 0U, "seed"}}, Value::whole(18446744073709551615U));
  document.apply("Re-roll", next);
  document.save();
  EXPECT_EQ(files.folder.read("rooms.json"), replaced(text, "614", "615"));
}

TEST(Saving, WarnsBeforeDroppingAComment) {
  const EditorFiles files;
  Document document = files.open();
  Snapshot next = document.now();
  delete_entries(next, Section::kParts, {"barrel"});
  document.apply("Delete", next);
  EXPECT_THAT(document.save_risks().dropping_comments, ElementsAre(files.path("db.json")));
}

TEST(Saving, AFailureLeavesThatFileUnsavedAndWritesTheOthers) {
  const EditorFiles files;
  Document document = files.open();
  set_part_field(document, "mug", {"weight"}, 2);
  set_part_field(document, "table", {"weight"}, 2);
  std::filesystem::remove_all(files.path("kit"));
  files.folder.write("kit", "a file where the folder was");
  EXPECT_THROW(document.save(), SystemError);
  EXPECT_THAT(document.unsaved_paths(), ElementsAre(files.path("kit/small.json")));
  EXPECT_THAT(files.folder.read("db.json"), HasSubstr("\"weight\": 2"));
}

TEST(Saving, ElsewhereKeepsEveryPathTrue) {
  const EditorFiles files;
  Document document = files.open();
  Snapshot next = document.now();
  move_database(next, files.path("far/away/copy.json"));
  move_layout(next, files.path("far/plan.json"));
  document.apply("Move", next);
  document.save();
  EXPECT_THAT(files.folder.read("far/away/kit/small.json"), HasSubstr("\"../../../kit/mug.obj\""));
  EXPECT_EQ(checksum_on_disk(files.path("far/away/copy.json"), files.path("far/plan.json")),
            checksum_on_disk(files.path("db.json"), files.path("rooms.json")));
}

TEST(Opening, AnotherToolsMapIsNeverOverwritten) {
  const EditorFiles files;
  const std::string map = "######\n#....#\n#....+\n#....#\n######\n";
  files.folder.write("cellar.txt", map);
  Document document(files.path("db.json"), files.path("cellar.txt"));
  EXPECT_FALSE(document.modified());
  Snapshot next = document.now();
  next.set({next.layout, {"rooms", 0U, "height"}}, 4);
  document.apply("Raise", next);
  document.save();
  EXPECT_EQ(files.folder.read("cellar.txt"), map);
  EXPECT_THAT(files.folder.read("cellar.layout.json"), HasSubstr("\"height\": 4"));
  EXPECT_EQ(document.earlier_work(), "");

  Document again(files.path("db.json"), files.path("cellar.txt"));
  EXPECT_EQ(again.earlier_work(), files.path("cellar.layout.json"));
  again.open_layout(std::string(again.earlier_work()));
  EXPECT_EQ(again.now(), document.now());
  EXPECT_EQ(again.earlier_work(), "");
}

TEST(Opening, RefusesWhatIsNoDatabaseAndReportsABrokenInclude) {
  const EditorFiles files;
  EXPECT_THROW(Document(files.path("rooms.json"), files.path("rooms.json")), InputError);
  EXPECT_THROW(Document(files.path("db.json"), files.path("db.json")), InputError);
  const std::string kit = files.folder.read("kit/small.json");
  files.folder.write("kit/small.json", "{\n oops");
  Document document = files.open();
  EXPECT_EQ(document.read_errors().at(0).file, files.path("kit/small.json"));
  EXPECT_THAT(document.read_errors().at(0).field, HasSubstr("line 2"));
  files.folder.write("kit/small.json", kit);
  document.look_at_disk();
  EXPECT_THAT(document.read_errors(), IsEmpty());
  EXPECT_FALSE(document.modified());
}

TEST(ChangeOnDisk, ReloadsAFileThatHasNoEdits) {
  const EditorFiles files;
  Document document = files.open();
  EXPECT_THAT(document.look_at_disk(), IsEmpty());
  files.folder.write("db.json", replaced(files.folder.read("db.json"), "barrel", "keg"));
  EXPECT_THAT(document.look_at_disk(), ElementsAre(files.path("db.json")));
  EXPECT_NO_THROW(address_of(document.now(), Section::kParts, "keg"));
  EXPECT_FALSE(document.modified());
}

TEST(ChangeOnDisk, AsksWhenThereAreEditsAndLosesNeitherSide) {
  const EditorFiles files;
  Document document = files.open();
  set_part_field(document, "table", {"weight"}, 7);
  const Snapshot mine = document.now();
  files.folder.write("db.json", replaced(files.folder.read("db.json"), "barrel", "keg"));
  EXPECT_THAT(document.save_risks().changed_on_disk, ElementsAre(files.path("db.json")));
  EXPECT_THAT(document.look_at_disk(), IsEmpty());
  ASSERT_EQ(document.conflicts().size(), 1U);
  document.resolve(files.path("db.json"), true);
  EXPECT_FALSE(document.modified());
  document.undo();
  EXPECT_EQ(document.now(), mine);
  EXPECT_TRUE(document.modified());
}

TEST(ChangeOnDisk, ARemovedFileCanBeWrittenAgain) {
  const EditorFiles files;
  Document document = files.open();
  std::filesystem::remove(files.path("rooms.json"));
  document.look_at_disk();
  document.resolve(files.path("rooms.json"), false);
  document.save();
  EXPECT_THAT(files.folder.read("rooms.json"), HasSubstr("west"));
}

TEST(Autosave, IsOfferedOnlyOnceItsEditorIsGone) {
  const EditorFiles files;
  Snapshot edited;
  {
    EditSession session(files.open(), files.path("state"));
    set_part_field(session.document, "barrel", {"frequency"}, 30);
    settle(session);
    edited = session.document.now();
    EXPECT_THAT(find_abandoned(files.path("state")), IsEmpty());
  }
  const auto found = find_abandoned(files.path("state"));
  ASSERT_EQ(found.size(), 1U);
  const std::string text = files.folder.read("db.json");
  EditSession session({found[0].work.database, found[0].work.layout, found[0].work.files}, files.path("state"));
  session.adopt_copy(found[0].copy);
  EXPECT_EQ(session.document.now(), edited);
  session.save();
  settle(session);
  EXPECT_EQ(files.folder.read("db.json"), replaced(text, "\"90%\"", "30"));
  EXPECT_TRUE(std::filesystem::is_empty(files.path("state")));
}

TEST(Autosave, RecoveryNoticesThatTheFileChangedSince) {
  const EditorFiles files;
  Document document = files.open();
  set_part_field(document, "barrel", {"frequency"}, 30);
  const UnsavedWork work = unsaved_work(document);
  files.folder.write("db.json", replaced(files.folder.read("db.json"), "barrel", "keg"));
  Document recovered(work.database, work.layout, work.files);
  recovered.look_at_disk();
  EXPECT_EQ(recovered.conflicts().size(), 1U);
}

}  // namespace
}  // namespace furnish::editor
