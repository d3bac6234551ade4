#pragma once

#include <string>
#include <string_view>

namespace furnish {

/// How many bytes at the start are printable ASCII that needs no escape.
std::size_t plain_json_run(std::string_view text);

/// With quotes. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& out, std::string_view text);

}  // namespace furnish
