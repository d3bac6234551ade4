#pragma once

// Where the host's text comes from, and where it goes.

#include "capi/boundary.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "model/error.hpp"

namespace furnish::capi {

inline std::string copy_of_bytes(const void* bytes, std::size_t count, const std::string& name) {
  if (count > limits::kFileBytes) {
    throw InputError(name, std::to_string(count) + " bytes are more than a file may hold");
  }
  return {static_cast<const char*>(bytes), count};
}

inline FileSource files_of(const furnish_source& source) {
  return [source](const std::string& path) {
    if (source.read == nullptr) return read_file(path);
    std::size_t count = 0;
    const void* bytes = call_host(source.read, source.user, path.c_str(), &count);
    if (bytes == nullptr) {
      // By the name that it has on a machine without stock data, so that a game's pack serves on both.
      const std::string name = std::string(kStockPrefix) + "databases", folder = resolved_path(name, {});
      if (folder != name && path.starts_with(folder + "/"))
        bytes = call_host(source.read, source.user, (name + path.substr(folder.size())).c_str(), &count);
    }
    if (bytes == nullptr) throw InputError(path, "the host's read callback has no such file");
    return copy_of_bytes(bytes, count, path);
  };
}

/// What `parse(bytes, path, warnings, files)` makes of the source.
template <class Parse>
auto parsed(const furnish_source* given, Parse parse) {
  const furnish_source source = copy_in(given, "source");
  if (source.bytes == nullptr && source.byte_count > 0) refuse_argument("source.bytes", "is NULL, but has a count");
  if (source.bytes == nullptr && source.path == nullptr) refuse_argument("source", "has neither a path nor bytes");
  const std::string path = source.path != nullptr ? source.path : "";
  const FileSource files = files_of(source);
  Warnings warnings;
  auto result = parse(source.bytes != nullptr ? copy_of_bytes(source.bytes, source.byte_count, "source") : files(path),
                      path, warnings, files);
  if (source.warn != nullptr) {
    for (const std::string& warning : texts_of(warnings)) call_host(source.warn, source.user, warning.c_str());
  }
  return result;
}

inline auto sink_of(furnish_write_fn write, void* user) {
  required(write, "write");
  return [write, user](std::string_view piece) {
    if (call_host(write, user, piece.data(), piece.size()) == 0) return;
    throw Refusal(FURNISH_CANCELLED, "the host's write callback stopped the writing");
  };
}

}  // namespace furnish::capi
