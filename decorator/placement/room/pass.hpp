#pragma once

#include "placement/room/room_work.hpp"

namespace furnish::placement {

/// Above the usual, a turn waives no optional rule, and takes `opposite` the entrance to mean a place of honour.
enum class Standard : std::uint8_t { kUsual, kExacting, kBestPlace };

/// One pass over a room or a zone, which decides the parts that may take part: those of a stage, or those that one of
/// the plan's demands may bring along.
class Pass {
 public:
  Pass(RoomWork& room_work, Stage of_stage)
      : work(room_work), stage(of_stage), area(room_work.zoning().area(kNoZone)) {}
  Pass(RoomWork& room_work, const Demand& demand);
  /// The same pass, over one zone.
  Pass(const Pass& whole, int zone)
      : work(whole.work),
        stage(whole.stage),
        area(work.zoning().area(zone)),
        demand_(whole.demand_),
        had_(whole.had_),
        ceilings_(whole.ceilings_) {}

  /// Then nothing that it places may depend on the room's own seed.
  [[nodiscard]] bool serves_the_plan() const { return ceilings_.has_value(); }
  /// By a query of its room or zone, or by a note.
  [[nodiscard]] bool asks_for(const CatalogPart& part) const;
  /// How many more of a part its limits let the room have, in that zone.
  [[nodiscard]] int allowance(const CatalogPart& part, int zone) const;
  /// Why a candidate takes no part in the draw that `key` names. With `is_needed`, its frequency is not rolled.
  [[nodiscard]] std::optional<RejectReason> roll(const CatalogPart& part, const Context& context, int zone,
                                                 std::uint64_t key, bool is_needed) const;

  RoomWork& work;
  const Stage stage;
  const Area& area;

 private:
  const Demand* demand_ = nullptr;
  int had_ = 0;  ///< of the demand's part, before it
  /// For a demand: the most that the room may hold of each part with a wide limit.
  std::optional<std::vector<Share>> ceilings_;
};

}  // namespace furnish::placement
