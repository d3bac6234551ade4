#pragma once

// Font files: the system's, the user's, and those that come with the stock data where a system may have none.

#include <initializer_list>
#include <string>
#include <string_view>

namespace furnish {

/// The path of the first of these files that there is, in any letter case; empty when there is none.
std::string first_installed_font(std::initializer_list<std::string_view> names);

/// That of a font for Chinese and Japanese.
std::string installed_wide_font();

}  // namespace furnish
