#pragma once

#include "model/validate.hpp"
#include "support/builders.hpp"
#include "workflows/job.hpp"

namespace furnish::test {

/// A table that asks for an antique cup, and a goblet that answers.
inline std::vector<Part> kitchen_parts() {
  Part table = box_part("table", {1.6, 0.8, 0.9}, {Position::kCenter}, {"kitchen"});
  table.system.major = true;
  table.limit.room = 1;
  table.look.locations.push_back({.position = {0, 0.8, 0}, .tags = {"cup", "antique"}, .size = Vec3{1.4, 0.5, 0.7}});
  Part goblet = box_part("goblet", {0.1, 0.2, 0.1}, {}, {"cup", "antique"});
  goblet.look.jitter = 100;
  return {table, goblet};
}

/// Kitchens named k0, k1 and so on.
inline Layout kitchens(int count) {
  Layout layout;
  for (int i = 0; i < count; ++i) {
    layout.rooms.push_back(rectangular_room("k" + std::to_string(i), 6 + i % 3, 5, {{3, 0}}));
    layout.rooms.back().tags = {"kitchen"};
    layout.rooms.back().progress = 0.2;
  }
  return layout;
}

inline Job job_of(Database database, Layout layout, const JobSpec& spec = {}) {
  Warnings warnings;
  validate(database, warnings);
  validate(layout, warnings);
  return {spec, PreparedDatabase(std::move(database)), std::move(layout)};
}

}  // namespace furnish::test
