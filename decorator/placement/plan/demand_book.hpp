#pragma once

#include "placement/plan/plan.hpp"
#include "placement/plan/tally.hpp"
#include "placement/room/demands.hpp"
#include "placement/room/room_furnisher.hpp"

namespace furnish::placement {

/// Enters demands and shares in a plan, and keeps count of the wide limits.
class DemandBook {
 public:
  /// Counts the layout's pins.
  DemandBook(const Catalog& of_catalog, const Layout& of_layout, Plan& of_plan);

  /// Tries it in the room, and keeps it if it can be met. With `resume`, the call before met one in the same room.
  bool try_demand(std::size_t room, Demand demand, bool resume = false);
  /// Whether the room asks for the part at all.
  bool could_hold(std::size_t room, const CatalogPart& part);
  /// Adds to the room's share of a part.
  void grant(std::size_t room, PartIndex part, int count);
  int& share_of(std::size_t room, PartIndex part);
  /// What the part's wide limits still allow there.
  int left(const CatalogPart& part, std::size_t room);
  /// How many the rooms that a player can reach have been granted.
  const Tally& within_reach(PartIndex part) { return within_reach_[part]; }

  const Catalog& catalog;
  const Layout& layout;
  Plan& plan;

 private:
  /// What a room asks for, kept from one part to the next.
  struct Asked {
    const Room* room = nullptr;
    Tags context;
    RoomRequest request;
    KnownHosts hosts;
  };

  std::map<PartIndex, Tally> used_, within_reach_;
  std::map<std::size_t, Asked> asked_;
  std::unique_ptr<RoomFurnisher> trial_;
};

}  // namespace furnish::placement
