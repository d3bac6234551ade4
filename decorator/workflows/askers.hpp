#pragma once

// Which locations ask for which parts, worked out once for all the parts that need explaining.

#include <set>
#include <unordered_map>

#include "workflows/job.hpp"

namespace furnish {

struct Asker {
  const Part* parent = nullptr;  ///< null for a room's own location
  const Location* location = nullptr;
};

/// Of the job's database and rooms, which must outlive it.
class Askers {
 public:
  /// The locations that ask for the same.
  struct Query {
    std::vector<Asker> askers;

    /// The first that is not the part's own; null when there is none.
    [[nodiscard]] const Asker* other_than(const Part& part) const;
  };
  using Queries = std::vector<const Query*>;

  explicit Askers(const Job& job);
  Askers(const Askers&) = delete;
  Askers& operator=(const Askers&) = delete;

  /// In the order of their first askers.
  [[nodiscard]] const std::vector<Query>& queries() const { return queries_; }
  [[nodiscard]] const Queries& answered_by(const Part& part) const { return answered_[numbers_.at(part.id)]; }
  /// Null when there is none.
  [[nodiscard]] const Part* part_named(std::string_view id) const;
  /// Whether some part's location does.
  [[nodiscard]] bool adds_to_context(std::string_view tag) const { return added_context_.contains(tag); }

 private:
  void find_queries(const Job& job);

  const std::vector<Part>& parts_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;  ///< of the parts, by id
  std::vector<Query> queries_;
  std::vector<Queries> answered_;  ///< for each part
  std::set<std::string_view> added_context_;
};

}  // namespace furnish
