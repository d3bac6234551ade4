#pragma once

#include <optional>

#include "model/error.hpp"

namespace furnish {

/// Where a value came from, for messages such as `crypt.json: part "urn" at parts[3].margin: must not be negative`.
struct Origin {
  std::string_view file;             ///< may be empty, like the rest
  std::string_view noun, id;         ///< "part", "urn"
  std::string_view list;             ///< "parts"
  std::optional<std::size_t> index;  ///< in that list

  /// `field` is a JSON path from the entry, or empty for the entry itself.
  [[nodiscard]] std::string message(std::string_view field, std::string_view cause) const;
};

/// Adds a warning, until there are so many that nobody would read more.
void add_warning(Warnings& warnings, std::string warning);
bool has_room_for_more(const Warnings& warnings);

/// in_quotes, with the end of a very long text left out.
std::string in_short_quotes(std::string_view text);
/// Escaped like in_quotes, without the quotes.
std::string plain_text(std::string_view text);

}  // namespace furnish
