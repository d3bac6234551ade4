#pragma once

// Small pieces of English for reports.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace furnish {

/// "12,345".
std::string grouped(std::uint64_t number);
/// "1 room", "2 rooms", "3 entities".
std::string counted(std::uint64_t number, std::string_view noun);
/// "37%", but "<1%" and ">99%" where rounding would say never or always.
std::string percent_text(std::uint64_t part, std::uint64_t whole);
/// `"a", "b" or "c"`; past `most` names, `"a", "b" and 7 more`.
std::string quoted_list(const std::vector<std::string>& names, std::string_view conjunction, std::size_t most = 6);

}  // namespace furnish
