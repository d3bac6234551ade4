#pragma once

#include <cstdint>
#include <unordered_map>

#include "model/tags.hpp"

namespace furnish {

/// Finds which of many lists of tags answer a query, at no cost for those that do not.
class TagIndex {
 public:
  /// Lists are numbered as they are added. `tags` must outlive the index.
  void add(const Tags& tags);

  /// Rising, like the next.
  [[nodiscard]] const std::vector<std::uint32_t>& carriers_of(std::string_view tag) const;
  /// Appends the lists that hold every tag of `query`.
  void append_answers(const Tags& query, std::vector<std::uint32_t>& found) const;

 private:
  std::vector<std::uint32_t> all_;
  std::unordered_map<std::string_view, std::vector<std::uint32_t>> carriers_;  // only looked up, never walked
};

}  // namespace furnish
