#pragma once

#include <optional>
#include <string_view>

namespace furnish {

/// The double nearest to a decimal such as "-1.5", ".5" or "+2e-3", times ten to the `shift`, in any locale.
/// Empty for any other text, and for what is too large.
std::optional<double> decimal_value(std::string_view text, int shift = 0);

}  // namespace furnish
