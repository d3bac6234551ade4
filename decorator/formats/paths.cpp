#include "formats/paths.hpp"

#include <algorithm>
#include <optional>

#include "model/tags.hpp"

namespace furnish {
namespace {

namespace fs = std::filesystem;

fs::path without_dots(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  if (normal.empty()) return ".";
  return !normal.has_filename() && normal.has_relative_path() ? normal.parent_path() : normal;
}

fs::path absolute_path(std::string_view path) {
  std::error_code error;
  const fs::path given = native_path(path.empty() ? "." : path), full = fs::absolute(given, error);
  return error ? given : full;
}

/// With links followed, since that is how the system reads "..".
fs::path real_path(std::string_view path) {
  std::error_code error;
  const fs::path full = absolute_path(path), real = fs::weakly_canonical(full, error);
  return without_dots(error ? full : real);
}

/// Whether it is names with one "/" between each, on any system, and none of them starts with a dot.
bool is_plain_way(std::string_view path) {
  char previous = '/';
  for (const char letter : path) {
    if (letter == '\\' || letter == ':' || (previous == '/' && (letter == '/' || letter == '.'))) return false;
    previous = letter;
  }
  return previous != '/';
}

/// Joins the paths that databases are full of, at a tenth of the cost of std::filesystem. Nothing for any others.
std::optional<std::string> plainly_joined(std::string_view folder, std::string_view path) {
  constexpr std::string_view kUp = "../";
  if (folder != "." && !is_plain_way(folder.substr(folder.starts_with('/') ? 1 : 0))) return std::nullopt;
  std::string way = folder == "." ? std::string() : std::string(folder) + '/';
  for (; path.starts_with(kUp); path.remove_prefix(kUp.size())) {
    if (way.empty() || way.starts_with(kUp)) {
      way += kUp;
    } else {
      way.resize(way.rfind('/', way.size() - 2) + 1);
    }
  }
  if (!is_plain_way(path)) return std::nullopt;
  return way.append(path);
}

bool share_a_folder(const fs::path& a, const fs::path& b) {
  const fs::path first = a.relative_path(), second = b.relative_path();
  return a.root_path() == b.root_path() && !first.empty() && !second.empty() && *first.begin() == *second.begin();
}

}  // namespace

fs::path native_path(std::string_view utf8) {
#if defined(_WIN32)
  return std::u8string(utf8.begin(), utf8.end());
#else
  return utf8;
#endif
}

std::string path_text(const fs::path& path) {
#if defined(_WIN32)
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
#else
  return path.generic_string();
#endif
}

std::string extension_of(std::string_view file) { return normal_tag(path_text(native_path(file).extension())); }

std::string folder_of(std::string_view file) {
  const fs::path folder = native_path(file).parent_path();
  return folder.empty() ? "." : path_text(folder);
}

std::string joined_path(std::string_view folder, std::string_view path) {
  if (std::optional<std::string> plain = plainly_joined(folder, path)) return std::move(*plain);
  return path_text(without_dots(native_path(folder) / native_path(path)));
}

std::string relative_path(std::string_view path, std::string_view folder) {
  const fs::path full = without_dots(absolute_path(path));
  const fs::path way = full.lexically_relative(without_dots(absolute_path(folder)));
  return path_text(way.empty() ? full : way);
}

bool is_folder(std::string_view path) {
  std::error_code error;
  return fs::is_directory(native_path(path), error);
}

bool is_file(std::string_view path) {
  std::error_code error;
  return fs::is_regular_file(native_path(path), error);
}

bool is_same_file(std::string_view a, std::string_view b) {
  std::error_code error;
  return fs::equivalent(native_path(a), native_path(b), error);
}

std::string file_stamp(std::string_view path) {
  std::error_code error;
  const auto time = fs::last_write_time(native_path(path), error).time_since_epoch().count();
  if (error) return {};
  return std::to_string(static_cast<std::int64_t>(time)) + " " +
         std::to_string(fs::file_size(native_path(path), error));
}

FolderListing list_folder(std::string_view folder) {
  FolderListing listing;
  fs::directory_iterator entry(native_path(folder), listing.error), end;
  for (; !listing.error && entry != end; entry.increment(listing.error))
    listing.paths.push_back(path_text(entry->path()));
  std::ranges::sort(listing.paths);
  return listing;
}

std::string recorded_path(std::string_view path, std::string_view file) {
  // A pipe's real path holds a number that changes from run to run.
  if (path.empty() || path == "/dev/stdin" || path.starts_with("/dev/fd/")) return std::string(path);
  const fs::path real = real_path(path);
  if (const std::string stock = stock_folder(); !stock.empty()) {
    const fs::path way = real.lexically_relative(real_path(stock));
    if (!way.empty() && (*way.begin() == "databases" || *way.begin() == "meshes")) {
      return std::string(kStockPrefix) + path_text(way);
    }
  }
  if (file.empty()) return path_text(real);
  const fs::path folder = real_path(file).parent_path();
  return path_text(share_a_folder(real, folder) ? real.lexically_relative(folder) : real);
}

std::string resolved_path(std::string_view recorded, std::string_view file) {
  if (recorded.empty()) return {};
  if (recorded.starts_with(kStockPrefix)) {
    // Without stock data the prefix stays, so that whoever needs the file can say what is missing.
    const std::string stock = stock_folder();
    return stock.empty() ? std::string(recorded) : joined_path(stock, recorded.substr(kStockPrefix.size()));
  }
  return joined_path(file.empty() ? "." : path_text(real_path(file).parent_path()), recorded);
}

}  // namespace furnish
