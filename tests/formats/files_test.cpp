#include "formats/files.hpp"

#include "formats/paths.hpp"
#include "reading.hpp"

namespace furnish::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_in(const TempFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST(Files, RefusesWhatCannotBeRead) {
  const TempFolder folder;
  const std::string file = path_text(folder.write("a.json", "12345"));
  EXPECT_EQ(read_file(file, 5), "12345");
  EXPECT_THAT(refusal_of([&] { read_file(file, 4); }), HasSubstr("a.json: is larger than the limit of 4 bytes"));
  EXPECT_THAT(refusal_of([&] { read_file(file + "x"); }), HasSubstr("a.jsonx: cannot be read"));
  EXPECT_THAT(refusal_of([&] { read_file(path_text(folder.path())); }), HasSubstr("is a folder"));
}

TEST(Files, TheOldFileStaysUntilTheCommit) {
  const TempFolder folder;
  const std::string file = path_text(folder.write("a.json", "old")), large(200'000, 'x');
  OutputFile(file).write(large);
  EXPECT_EQ(folder.read("a.json"), "old");
  EXPECT_EQ(files_in(folder), 1);

  OutputFile output(file, Durability::kSynced);
  for (const std::string& piece : {std::string("a\n"), large, std::string("z")}) output.write(piece);
  EXPECT_EQ(folder.read("a.json"), "old");
  output.commit();
  EXPECT_EQ(folder.read("a.json"), "a\n" + large + "z");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(Files, NamesMayBeAnyUtf8) {
  const TempFolder folder;
  const std::string file = joined_path(path_text(folder.path()), "\xe5\xae\x9d \xc3\xa9.json");
  write_file(file, "x");
  EXPECT_EQ(read_file(file), "x");
  EXPECT_TRUE(fs::exists(folder.path() / u8"\u5b9d \u00e9.json"));
}

TEST(Files, SaysWhyItCannotWrite) {
  const TempFolder folder;
  const std::string root = path_text(folder.path());
  EXPECT_THAT(refusal_of<SystemError>([&] { write_file(root + "/no/a.json", ""); }), HasSubstr("does not exist"));
  EXPECT_THAT(refusal_of<SystemError>([&] { write_file(root, ""); }), HasSubstr("is a folder"));
}

#if defined(__linux__)
TEST(Files, DevicesAreWrittenNotReplaced) {
  EXPECT_THAT(refusal_of<SystemError>([] { write_file("/dev/full", "x"); }), HasSubstr("/dev/full: cannot be written"));
  EXPECT_EQ(OutputFile("/dev/null").file(), "");
  EXPECT_THAT(refusal_of([] { read_file("/dev/zero", 1 << 20); }), HasSubstr("limit of 1 MB"));
  testing::internal::CaptureStdout();
  write_file("-", "one ");
  write_file("/dev/stdout", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST(Files, LinksAndPermissionsSurvive) {
  const TempFolder folder;
  const fs::path real = folder.write("deep/real.json", "old"), link = folder.path() / "link.json";
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(real, own);
  fs::create_symlink("deep/real.json", link);
  write_file(link, "new");
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(folder.read("deep/real.json"), "new");
  EXPECT_EQ(fs::status(real).permissions(), own);

  fs::remove(real);
  write_file(link, "again");
  EXPECT_EQ(folder.read("deep/real.json"), "again");
  fs::create_symlink("loop", folder.path() / "loop");
  EXPECT_THROW(write_file(folder.path() / "loop", ""), SystemError);
}

TEST(Paths, StockDataSurvivesAMove) {
  const TempFolder first, second;
  const std::string file = first.write("databases/stock.json", "");
  setenv("FURNISH_DATA", first.path().c_str(), 1);
  EXPECT_EQ(stock_database_path(), file);
  EXPECT_EQ(recorded_path(file, "scene.json"), "stock:databases/stock.json");
  EXPECT_EQ(recorded_path(path_text(first.path() / "mine.json"), path_text(first.path() / "scene.json")), "mine.json");
  setenv("FURNISH_DATA", second.path().c_str(), 1);
  EXPECT_EQ(resolved_path("stock:databases/stock.json", "scene.json"), second.path() / "databases/stock.json");
  EXPECT_THAT(refusal_of(stock_database_path), HasSubstr("FURNISH_DATA"));
  unsetenv("FURNISH_DATA");
}
#endif

TEST(Paths, AreRecordedFromTheFileThatNamesThem) {
  const TempFolder folder;
  const std::string root = path_text(fs::canonical(folder.path()));
  EXPECT_EQ(recorded_path(root + "/kit/", root + "/out/scene.json"), "../kit");
  EXPECT_EQ(recorded_path(root, root + "/scene.json"), ".");
  EXPECT_EQ(recorded_path(root + "/kit", ""), root + "/kit");
  EXPECT_EQ(recorded_path("/dev/stdin", ""), "/dev/stdin");
  EXPECT_EQ(resolved_path("../kit", root + "/out/scene.json"), root + "/kit");
  EXPECT_EQ(joined_path("a/b", "../c/./d.obj"), "a/c/d.obj");
  for (const std::string from : {".", "a", "a/bc", "..", "/a", "a/", "/", "/a/bc", "//a"}) {
    for (const std::string way : {"d.obj", "../d.obj", "../../c/d.obj", "../../../../d.obj", "../", "c/../.d", ""})
      EXPECT_EQ(joined_path(from, way), joined_path(from, "./" + way)) << from << " " << way;
  }
  EXPECT_EQ(folder_of("a.json"), ".");
}

}  // namespace
}  // namespace furnish::test
