#include "program.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

namespace furnish::test {
namespace {

constexpr std::string_view kKitchenParts = R"({"format": "furnish-database", "version": 1, "parts": [
  {"id": "table", "tags": ["kitchen"], "system_tags": ["major", "center"], "stage": "gameplay", "limit": {"room": 1},
   "bounds": {"min": [-0.8, 0, -0.4], "max": [0.8, 0.75, 0.4]},
   "locations": [{"position": [0, 0.75, 0], "size": [1.4, 0.5, 0.6], "tags": ["cup"], "count": 2}]},
  {"id": "cup", "tags": ["cup"], "jitter": 90, "bounds": {"min": [-0.04, 0, -0.04], "max": [0.04, 0.1, 0.04]}},
  {"id": "crate", "system_tags": ["common", "floor"], "rotation": "free", "limit": {"room": 3},
   "bounds": {"min": [-0.3, 0, -0.3], "max": [0.3, 0.6, 0.3]}}]})";

std::string kitchen_rooms() {
  std::string text = R"({"format": "furnish-layout", "version": 1, "rooms": [)";
  for (int i = 0; i < 12; ++i) {
    text += (i == 0 ? "\n" : ",\n") + (R"({"id": "k)" + std::to_string(i));
    text += R"(", "tags": ["kitchen"], "outline": [[0, 0], [7, 0], [7, 5], [0, 5]], "doors": [{"at": [2, 0]}]})";
  }
  return text + "]}";
}

}  // namespace

ProgramTest::ProgramTest() {
  folder.write("parts.json", kKitchenParts);
  folder.write("rooms.json", kitchen_rooms());
}

Outcome ProgramTest::shell(const std::string& script) const {
  const TempFolder streams;
  const char* others = std::getenv("FURNISH_PROGRAMS");
  const std::string programs = others != nullptr ? others : program_path("").string();
  const std::string start = "cd '" + folder.path().string() + "'\nPATH='" + programs + "':$PATH\n";
  streams.write("script", start + script + "\n");
  const std::string at = "'" + streams.path().string() + "'/";
  const int status = std::system(("sh " + at + "script >" + at + "out 2>" + at + "err </dev/null").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"), streams.read("err")};
}

void ProgramTest::edit(const std::string& file, const std::string& from, const std::string& to) const {
  std::string text = folder.read(file);
  folder.write(file, text.replace(text.find(from), from.size(), to));
}

std::vector<std::string> ProgramTest::names_in(const std::string& subfolder) const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path() / subfolder)) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

testing::AssertionResult failed_with(const Outcome& run, int status, std::string_view message) {
  if (run.status == status && run.err.find(message) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << run.status << ", and on standard error: " << run.err;
}

}  // namespace furnish::test
