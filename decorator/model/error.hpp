#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace furnish {

/// The user can mend it: exit status 2. The message names the file, the room or part, the field and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The system failed, as with a full disk: exit status 3.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What was accepted but deserves a look, worded like errors.
using Warnings = std::vector<std::string>;

/// `name` in double quotes, with control characters escaped so that it stays text on a terminal.
std::string in_quotes(std::string_view name);

/// A number as a message shows it: at most four decimals, and a point whatever the locale.
std::string number_text(double value);

/// ` (did you mean "x"?)` for the known name that is nearest to a misspelt one; empty when none is near.
std::string did_you_mean(std::string_view name, const std::vector<std::string_view>& known);

}  // namespace furnish
