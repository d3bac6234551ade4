#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace furnish::test {

std::filesystem::path source_path(std::string_view relative = {});
std::filesystem::path program_path(std::string_view name);
/// A file of the sample kits and maps that lie beside the checkout, which may be absent.
std::filesystem::path shared_path(std::string_view relative = {});

/// A folder of its own for one test, removed afterwards.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;
  [[nodiscard]] std::string read(const std::filesystem::path& name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace furnish::test

#define SKIP_WITHOUT_SHARED()                                                  \
  if (!std::filesystem::exists(furnish::test::shared_path("layouts/watabou"))) \
  GTEST_SKIP() << "the sample kits and maps in ../shared are absent"
