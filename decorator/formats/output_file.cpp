#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "model/origin.hpp"

#if defined(_WIN32)
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace furnish {
namespace {

namespace fs = std::filesystem;

// The few calls that the two kinds of system spell differently. Each sets errno.
#if defined(_WIN32)
int open_to_write(const fs::path& path, int flags) {
  return _wopen(path.c_str(), flags | O_WRONLY | O_BINARY | O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int copy_of_stream(int stream) {
  const int copy = _dup(stream);
  if (copy >= 0) _setmode(copy, O_BINARY);
  return copy;
}
long long write_some(int file, std::string_view bytes) {
  return _write(file, bytes.data(), static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30)));
}
bool sync_to_disk(int file) { return _commit(file) == 0; }
bool close_descriptor(int file) { return _close(file) == 0; }
bool may_write(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }
int process_id() { return _getpid(); }
bool replace_file(const fs::path& from, const fs::path& to) {
  errno = EACCES;
  return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
}
#else
int open_to_write(const fs::path& path, int flags) { return ::open(path.c_str(), flags | O_WRONLY | O_CLOEXEC, 0666); }
int copy_of_stream(int stream) { return ::fcntl(stream, F_DUPFD_CLOEXEC, 0); }
long long write_some(int file, std::string_view bytes) { return ::write(file, bytes.data(), bytes.size()); }
bool sync_to_disk(int file) { return ::fsync(file) == 0 || errno == EINVAL; }
bool close_descriptor(int file) { return ::close(file) == 0; }
bool may_write(const fs::path& path) { return ::access(path.c_str(), W_OK) == 0; }
int process_id() { return ::getpid(); }
bool replace_file(const fs::path& from, const fs::path& to) { return ::rename(from.c_str(), to.c_str()) == 0; }
#endif

/// A file with no name yet, of which a kill leaves nothing; -1 where the system has no such thing.
int open_nameless([[maybe_unused]] const std::string& folder) {
#if defined(O_TMPFILE)
  if (::access("/proc/self/fd", X_OK) == 0) return open_to_write(native_path(folder), O_TMPFILE);
#endif
  return -1;
}

bool give_name([[maybe_unused]] int nameless, [[maybe_unused]] const std::string& path) {
#if defined(O_TMPFILE)
  const std::string handle = "/proc/self/fd/" + std::to_string(nameless);
  return ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
#else
  return false;
#endif
}

std::string last_system_error() { return std::generic_category().message(errno); }

/// Opening these by name would truncate or replace a file that the shell has redirected them to.
int standard_stream(std::string_view path) {
  if (path == "-" || path == "/dev/stdout" || path == "/dev/fd/1") return 1;
  return path == "/dev/stderr" || path == "/dev/fd/2" ? 2 : -1;
}

/// Also where the last link leads to nothing yet.
fs::path end_of_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int i = 0; i < kMostLinks && fs::is_symlink(path, error); ++i) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

}  // namespace

OutputFile::OutputFile(std::string path, Durability durability) : path_(std::move(path)), durability_(durability) {
  std::error_code error;
  const fs::file_status status = fs::status(native_path(path_), error);
  if (const int stream = standard_stream(path_); stream >= 0) {
    std::fflush(stream == 1 ? stdout : stderr);
    descriptor_ = copy_of_stream(stream);
  } else if (fs::is_directory(status)) {
    fail("it is a folder");
  } else if (fs::exists(status) && !fs::is_regular_file(status)) {
    descriptor_ = open_to_write(native_path(path_), 0);
  } else if (error && status.type() != fs::file_type::not_found) {
    fail(error.message());
  } else if (!fs::exists(status) || may_write(native_path(path_))) {
    target_ = path_text(end_of_links(native_path(path_)));
    open_temporary();
  }
  if (descriptor_ < 0) fail(last_system_error());
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close_descriptor(descriptor_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(native_path(temporary_), ignored);
}

void OutputFile::open_temporary() {
  if (target_.empty()) fail("the file's name is empty");
  descriptor_ = open_nameless(folder_of(target_));
  if (descriptor_ < 0) name_temporary();
}

void OutputFile::name_temporary() {
  // The address tells apart the files that one process writes at once.
  const std::string stem = folder_of(target_) + "/.furnish-" + std::to_string(process_id()) + "-" +
                           std::to_string(reinterpret_cast<std::uintptr_t>(this) % 1'000'000) + "-";
  const bool nameless = descriptor_ >= 0;
  for (int attempt = 0;; ++attempt) {
    std::string name = stem + std::to_string(attempt) + ".tmp";
    if (!nameless) descriptor_ = open_to_write(native_path(name), O_CREAT | O_EXCL);
    if (nameless ? give_name(descriptor_, name) : descriptor_ >= 0) {
      temporary_ = std::move(name);
      return;
    }
    if (errno == ENOENT) fail("the folder " + in_quotes(folder_of(target_)) + " does not exist");
    if (errno != EEXIST) fail(last_system_error());
  }
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t kBlock = std::size_t{1} << 16;
  if (pending_.size() + bytes.size() > kBlock) {
    send(pending_);
    pending_.clear();
  }
  if (bytes.size() > kBlock) {
    send(bytes);
  } else {
    pending_ += bytes;
  }
}

void OutputFile::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const long long sent = write_some(descriptor_, bytes);
    if (sent < 0 && errno == EINTR) continue;
    if (sent <= 0) fail(last_system_error());
    bytes.remove_prefix(static_cast<std::size_t>(sent));
  }
}

void OutputFile::commit() {
  send(pending_);
  pending_.clear();
  const bool direct = target_.empty();
  if (!direct && durability_ == Durability::kSynced && !sync_to_disk(descriptor_)) fail(last_system_error());
  const bool nameless = !direct && temporary_.empty();
  // Where there is no old file, it takes its own name at once, and a kill can leave nothing else behind.
  const bool in_place = direct || (nameless && give_name(descriptor_, target_));
  if (nameless && !in_place) name_temporary();
  if (!close_descriptor(std::exchange(descriptor_, -1))) fail(last_system_error());
  if (in_place) return;
  std::error_code ignored;
  const fs::file_status old = fs::status(native_path(target_), ignored);
  if (fs::exists(old)) fs::permissions(native_path(temporary_), old.permissions(), ignored);
  if (!replace_file(native_path(temporary_), native_path(target_))) fail(last_system_error());
  temporary_.clear();
}

void OutputFile::fail(std::string_view cause) const {
  throw SystemError(Origin{path_ == "-" ? "standard output" : path_}
                        .diagnostic("", "cannot be written: " + std::string(cause))
                        .text());
}

void write_file(const std::string& path, std::string_view bytes, Durability durability) {
  OutputFile file(path, durability);
  file.write(bytes);
  file.commit();
}

}  // namespace furnish
