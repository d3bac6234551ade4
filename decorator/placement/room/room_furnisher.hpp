#pragma once

#include "placement/plants/vegetation.hpp"
#include "placement/room/pass.hpp"

namespace furnish::placement {

/// Takes a room through its stages. It keeps its memory from one room to the next, and nothing else.
class RoomFurnisher {
 public:
  FurnishedRoom furnish(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t room,
                        const GenerateOptions& options, RoomTrace* trace);

  /// For the plan: the parts that the room's last demand places; none when it cannot be met. With `resume`, the call
  /// before this one met the demand before it.
  std::vector<PartIndex> try_last_demand(const Catalog& catalog, const Layout& layout, const Plan& plan,
                                         std::size_t room, bool resume);

 private:
  /// Returns the entity that meets it, or -1.
  int meet(const Demand& demand);
  void trace_the_plan(const Layout& layout, const Plan& plan, std::size_t room, RoomTrace& trace) const;
  void furnish_stage(Stage stage);
  [[nodiscard]] bool is_free_of_its_type() const;
  [[nodiscard]] std::vector<const RoomType*> other_types(Standard standard) const;
  bool take_a_type_whose_focus_stands(Standard standard);

  RoomWork work_;
  std::vector<int> demanded_;  ///< the entity that has met each demand
  Gardener gardener_;
};

}  // namespace furnish::placement
