#include "workflows/askers.hpp"

#include <map>

#include "model/tag_index.hpp"

namespace furnish {

const Asker* Askers::Query::other_than(const Part& part) const {
  const auto found = std::ranges::find_if(askers, [&](const Asker& asker) { return asker.parent != &part; });
  return found == askers.end() ? nullptr : &*found;
}

Askers::Askers(const Job& job) : parts_(job.database().parts), answered_(parts_.size()) {
  TagIndex tags;
  for (std::uint32_t number = 0; const Part& part : parts_) {
    numbers_.emplace(part.id, number++);
    tags.add(part.tags);
  }
  find_queries(job);
  for (const Query& query : queries_) {
    const Location& location = *query.askers.front().location;
    std::vector<std::uint32_t> answers;
    if (location.part.empty()) {
      tags.append_answers(location.tags, answers);
    } else if (const auto named = numbers_.find(part_id_of(location.part)); named != numbers_.end()) {
      answers.push_back(named->second);
    }
    for (const std::uint32_t part : answers) answered_[part].push_back(&query);
  }
}

void Askers::find_queries(const Job& job) {
  std::map<std::pair<Tags, std::string>, std::size_t> known;
  const auto add = [&](const Part* parent, const std::vector<Location>& locations) {
    for (const Location& location : locations) {
      const auto [query, is_new] = known.try_emplace({location.tags, location.part}, queries_.size());
      if (is_new) queries_.emplace_back();
      queries_[query->second].askers.push_back({parent, &location});
      if (parent != nullptr) added_context_.insert(location.context.begin(), location.context.end());
    }
  };
  for (const Part& parent : parts_)
    for_each_look(parent, [&](const std::string& /*name*/, const Look& look) { add(&parent, look.locations); });
  for (std::size_t i = 0; i < job.room_count(); ++i) add(nullptr, job.layout().rooms[job.first_room() + i].locations);
}

const Part* Askers::part_named(std::string_view id) const {
  const auto found = numbers_.find(id);
  return found == numbers_.end() ? nullptr : &parts_[found->second];
}

}  // namespace furnish
