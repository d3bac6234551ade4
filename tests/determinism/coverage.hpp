#pragma once

#include <string>
#include <vector>

namespace furnish::proof {

/// The words of the formats (positions, rules, mounts and so on) that the corpus never uses, and its warnings.
/// It is apart from the rest because it needs the library's own types, whose names are also those of furnish.hpp.
std::vector<std::string> gaps_in_corpus(const std::string& database_json, const std::string& layout_json);

}  // namespace furnish::proof
