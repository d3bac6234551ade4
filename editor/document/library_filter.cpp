#include "document/library_filter.hpp"

#include <algorithm>
#include <sstream>

#include "document/convert.hpp"

namespace furnish::editor {

Tags shown_tags(const Value& entry) {
  const bool is_group = !entry["mesh"].present() && !entry["bounds"].present() && entry["locations"].present();
  Tags tags = is_group ? Tags{"group"} : Tags{};
  for (const char* key : {"piece", "tags", "system_tags", "context", "requires", "kind", "kinds"}) {
    for (std::string& tag : tags_of(entry[key])) tags.push_back(std::move(tag));
  }
  return tags;
}

std::vector<std::size_t> filtered(const Entries& entries, const LibraryFilter& filter) {
  Tags words;
  std::istringstream typed(filter.words);
  for (std::string word; typed >> word;) words.push_back(normal_tag(word));
  const auto passes = [&](const Entry& entry) {
    if (!filter.file.empty() && entry.address.file != filter.file) return false;
    if (words.empty() && filter.tags.empty()) return true;
    const Tags tags = shown_tags(entry.value);
    const std::string& mesh = entry.value["mesh"].text();
    std::string text = normal_tag(entry.key + " " + mesh.substr(mesh.rfind('/') + 1));
    for (const std::string& tag : tags) text.append(" ").append(tag);
    return has_all(tags, filter.tags) &&
           std::ranges::all_of(words, [&](const auto& word) { return text.find(word) != std::string::npos; });
  };
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < entries.all().size(); ++i) {
    if (passes(entries.all()[i])) shown.push_back(i);
  }
  // A name is a better match than a tag.
  std::stable_partition(shown.begin(), shown.end(), [&](std::size_t i) {
    return words.empty() || normal_tag(entries.all()[i].key).find(words.front()) != std::string::npos;
  });
  return shown;
}

Tags completions(const Tags& choices, const std::string& typed) {
  const std::string wanted = normal_tag(typed);
  Tags starting, holding;
  for (const std::string& choice : choices) {
    const std::size_t at = normal_tag(choice).find(wanted);
    if (at != std::string::npos) (at == 0 ? starting : holding).push_back(choice);
  }
  starting.insert(starting.end(), holding.begin(), holding.end());
  return starting;
}

}  // namespace furnish::editor
