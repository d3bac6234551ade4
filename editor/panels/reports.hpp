#pragma once

// The panel under the preview: the problems, and why the room looks as it does.

#include "panels/desk.hpp"
#include "workflows/explain.hpp"

namespace furnish::editor {

class ReportsPanel {
 public:
  explicit ReportsPanel(Desk& desk) : desk_(desk), bench_(desk.bench) {}

  void draw();
  [[nodiscard]] bool busy() const { return surveyor_.busy(); }

 private:
  struct Rate {
    std::string id, asked_by, verdict;
    Section section = Section::kParts;
    Appearances seen;
    std::size_t here = 0;  ///< in the seed on show
  };
  struct Rates {
    std::uint64_t seeds = 0;
    std::vector<Rate> rows;
  };

  void draw_problems();
  void draw_explain();
  void draw_rate(const Rate& rate, float height);
  void survey_if_due();
  static Rates measure_rates(const Compiled& compiled, const std::string& room, std::uint64_t seed,
                             const std::atomic<bool>& cancelled);

  Desk& desk_;
  Workbench& bench_;
  bool show_notes_ = false, whole_dungeon_ = false, show_absent_ = false;
  std::tuple<std::shared_ptr<const Compiled>, std::string, std::uint64_t> surveyed_;
  Rates rates_;
  Worker surveyor_{bench_.mailbox, bench_.failure_notice()};
};

}  // namespace furnish::editor
