#pragma once

// The errors of a JSON text, each with its line and column.

#include <string_view>

namespace furnish {

[[noreturn]] void fail_at_offset(std::string_view file, std::string_view text, std::size_t offset,
                                 std::string_view cause);

/// Throws InputError for the first place where `text` is not strict JSON, which is at `near` or just after it.
[[noreturn]] void refuse_syntax(std::string_view file, std::string_view text, std::size_t near);

}  // namespace furnish
