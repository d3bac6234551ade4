#include "support/paths.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace furnish::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(FURNISH_SOURCE_DIR) / relative; }
fs::path program_path(std::string_view name) { return fs::path(FURNISH_BINARY_DIR) / "bin" / name; }
fs::path shared_path(std::string_view relative) {
  return fs::path(FURNISH_SOURCE_DIR).parent_path() / "shared" / relative;
}

TempFolder::TempFolder() {
  std::random_device device;
  do {
    path_ = fs::temp_directory_path() / ("furnish-test-" + std::to_string(device()));
  } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view content) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

std::string TempFolder::read(const fs::path& name) const {
  std::ostringstream content;
  content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace furnish::test
