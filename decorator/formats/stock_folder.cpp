#include <array>
#include <cstdlib>

#include "formats/paths.hpp"
#include "model/error.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace furnish {
namespace {

constexpr std::string_view kStockDatabase = "databases/stock.json";

std::filesystem::path running_program() {
  [[maybe_unused]] constexpr std::size_t kLongestPath = 4096;
  [[maybe_unused]] std::error_code ignored;
#if defined(_WIN32)
  std::array<wchar_t, kLongestPath> name{};
  GetModuleFileNameW(nullptr, name.data(), kLongestPath - 1);
  return name.data();
#elif defined(__APPLE__)
  std::array<char, kLongestPath> name{};
  std::uint32_t size = kLongestPath;
  _NSGetExecutablePath(name.data(), &size);
  return std::filesystem::canonical(name.data(), ignored);
#else
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::filesystem::path chosen_stock_folder() {
#if defined(_WIN32)
  const wchar_t* value = _wgetenv(L"FURNISH_DATA");
#else
  const char* value = std::getenv("FURNISH_DATA");
#endif
  return value != nullptr ? std::filesystem::path(value) : std::filesystem::path();
}

bool holds_stock(const std::filesystem::path& folder) { return is_file(path_text(folder / kStockDatabase)); }

}  // namespace

std::string stock_folder() {
  if (const auto chosen = chosen_stock_folder(); !chosen.empty()) return path_text(chosen);
  const std::filesystem::path prefix = running_program().parent_path().parent_path();
  for (const auto& folder : {prefix / "share" / "furnish", prefix.parent_path(), native_path(FURNISH_CHECKOUT)}) {
    if (folder.is_absolute() && holds_stock(folder)) return path_text(folder);
  }
  return {};
}

std::string stock_database_path() {
  const std::string folder = stock_folder();
  if (folder.empty()) {
    throw InputError(
        "the stock database is not in ../share/furnish beside this program; set FURNISH_DATA to the folder that holds "
        "databases/stock.json, or name a database");
  }
  if (!holds_stock(native_path(folder))) {
    throw InputError("FURNISH_DATA is " + in_quotes(folder) + ", which does not hold databases/stock.json");
  }
  return joined_path(folder, kStockDatabase);
}

}  // namespace furnish
