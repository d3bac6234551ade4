#include "model/tags.hpp"

#include <algorithm>
#include <unordered_set>

namespace furnish {
namespace {

/// Up to this many tags are quicker to scan for than to hash.
constexpr std::size_t kFewTags = 16;

/// Whether some tag of `wanted` is among `tags`, or with `is_there` false, whether one is not.
bool some_tag(const Tags& wanted, const Tags& tags, bool is_there) {
  if (std::min(wanted.size(), tags.size()) <= kFewTags)
    return std::ranges::any_of(wanted, [&](const std::string& tag) { return has_tag(tags, tag) == is_there; });
  const std::unordered_set<std::string_view> known(tags.begin(), tags.end());
  return std::ranges::any_of(wanted, [&](const std::string& tag) { return known.contains(tag) == is_there; });
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

std::string normal_tag(std::string_view tag) { return lower_case(trimmed(tag)); }

bool has_tag(const Tags& tags, std::string_view tag) { return std::find(tags.begin(), tags.end(), tag) != tags.end(); }

bool has_all(const Tags& tags, const Tags& query) { return !some_tag(query, tags, false); }

bool has_any(const Tags& tags, const Tags& wanted) { return some_tag(wanted, tags, true); }

void add_tags(Tags& tags, const Tags& more) {
  std::unordered_set<std::string> known;
  const bool are_many = more.size() > kFewTags;
  if (are_many) known.insert(tags.begin(), tags.end());
  for (const std::string& tag : more) {
    if (are_many ? known.insert(tag).second : !has_tag(tags, tag)) tags.push_back(tag);
  }
}

}  // namespace furnish
