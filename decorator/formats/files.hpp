#pragma once

// Files in and out. Paths are UTF-8.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/error.hpp"
#include "model/input_limits.hpp"

namespace furnish {

/// A file's bytes. Throws InputError when it cannot be read or is larger than `limit`.
std::string read_file(const std::string& path, std::size_t limit = limits::kFileBytes);

/// Gives the bytes of the file at a path, or throws InputError: the disk, an archive, or unsaved documents.
using FileSource = std::function<std::string(const std::string& path)>;

/// UTF-8 without a byte-order mark and with LF line ends, from UTF-8, UTF-16 or UTF-32. `file` is for messages.
/// Bytes that are not valid UTF-8 pass through.
std::string decode_text(std::string bytes, std::string_view file);

enum class Durability : std::uint8_t {
  kWhole,   ///< never seen half written, even when the program is killed
  kSynced,  ///< and on the disk before it replaces the old file: slower, for what a person has typed
};

/// A file that appears whole or not at all: it is written elsewhere and renamed by `commit`. Without a commit the old
/// file stays. A link is followed, and a device or pipe is written directly. "-" is standard output, in binary mode.
/// Every failure throws SystemError.
class OutputFile {
 public:
  explicit OutputFile(std::string path, Durability durability = Durability::kWhole);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  void commit();
  /// The path as given; empty for a stream or a device, which has no folder for paths to be relative to.
  [[nodiscard]] std::string file() const { return target_.empty() ? std::string() : path_; }

 private:
  void open_temporary();
  void name_temporary();
  void send(std::string_view bytes);
  [[noreturn]] void fail(std::string_view cause) const;

  std::string path_, target_, temporary_, pending_;
  Durability durability_;
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view bytes, Durability durability = Durability::kWhole);

}  // namespace furnish
