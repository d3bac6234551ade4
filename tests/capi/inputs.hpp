#pragma once

#include <gmock/gmock.h>

#include "furnish/furnish.hpp"

namespace furnish::test {

inline constexpr std::string_view kDatabaseJson = R"({"format": "furnish-database", "version": 1, "parts": [
  {"id": "table", "tags": ["wood"], "system_tags": ["major", "center"], "limit": {"room": 1}, "prefab": "Tables/Oak",
   "bounds": {"min": [-0.7, 0, -0.4], "max": [0.9, 0.8, 0.5]},
   "locations": [{"position": [0, 0.8, 0], "size": [1.2, 0.5, 0.6], "tags": ["cup"], "count": 2}]},
  {"id": "cup", "tags": ["cup"], "rotation": "free", "bounds": {"min": [-0.05, 0, -0.05], "max": [0.05, 0.1, 0.05]},
   "components": {"light": {"color": [1, 0.5, 0.25], "intensity": 2, "range": 3, "position": [0.01, 0.02, 0.03]}}},
  {"id": "barrel", "system_tags": ["wall"], "limit": {"room": 3},
   "bounds": {"min": [-0.3, 0, -0.3], "max": [0.3, 0.9, 0.3]}},
  {"id": "chest", "stage": "gameplay", "system_tags": ["wall"], "limit": {"room": 1}, "components": {"loot": 5},
   "bounds": {"min": [-0.4, 0, -0.3], "max": [0.4, 0.5, 0.3]}}],
 "vegetation": [{"id": "grass", "system_tags": ["common"], "density": 1, "cull_distance": [10, 20],
                 "bounds": {"min": [-0.1, 0, -0.1], "max": [0.1, 0.2, 0.1]}}]})";

inline constexpr std::string_view kLayoutJson = R"({"format": "furnish-layout", "version": 1, "rooms": [
  {"id": "a", "outline": [[0, 0], [8, 0], [8, 6], [0, 6]], "doors": [{"at": [8, 3]}]},
  {"id": "b", "outline": [[8, 0], [14, 0], [14, 6], [8, 6]], "doors": [{"at": [8, 3]}, {"at": [11, 6]}]},
  {"id": "c", "outline": [[8, 6], [14, 6], [14, 13], [8, 13]], "doors": [{"at": [11, 6]}]}]})";

class Library : public testing::Test {
 protected:
  [[nodiscard]] Scene furnished(Options options = {}) const { return generate(database, layout, std::move(options)); }

  const Database database{{.bytes = kDatabaseJson}};
  const Layout layout{{.bytes = kLayoutJson}};
};

/// Matches a function that throws an Error of this status, whose message holds `words`.
inline auto FailsWith(furnish_status status, const std::string& words) {
  return testing::Throws<Error>(testing::AllOf(testing::Property(&Error::status, status),
                                               testing::Property(&Error::what, testing::HasSubstr(words))));
}

}  // namespace furnish::test
