#include "model/tag_index.hpp"

#include "model/lists.hpp"

namespace furnish {

void TagIndex::add(const Tags& tags) {
  const auto number = static_cast<std::uint32_t>(all_.size());
  all_.push_back(number);
  for (const std::string& tag : tags) {
    std::vector<std::uint32_t>& carriers = carriers_[tag];
    if (carriers.empty() || carriers.back() != number) carriers.push_back(number);
  }
}

const std::vector<std::uint32_t>& TagIndex::carriers_of(std::string_view tag) const {
  static const std::vector<std::uint32_t> kNone;
  const auto found = carriers_.find(tag);
  return found == carriers_.end() ? kNone : found->second;
}

void TagIndex::append_answers(const Tags& query, std::vector<std::uint32_t>& found) const {
  if (query.size() < 2) {
    const std::vector<std::uint32_t>& answers = query.empty() ? all_ : carriers_of(query.front());
    found.insert(found.end(), answers.begin(), answers.end());
    return;
  }
  const auto lists = transformed(query, [this](const std::string& tag) { return &carriers_of(tag); });
  for (const std::uint32_t number : *std::ranges::min(lists, {}, [](const auto* list) { return list->size(); })) {
    if (std::ranges::all_of(lists, [&](const auto* list) { return std::ranges::binary_search(*list, number); }))
      found.push_back(number);
  }
}

}  // namespace furnish
