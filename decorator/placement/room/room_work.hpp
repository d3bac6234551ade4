#pragma once

// The room in hand. What is known before anything is placed can only be read from here. What changes is all in
// Furnishings, and changes only through `offer`, `claim` and `keep_open`, so `attempt` can undo anything.

#include "model/error.hpp"
#include "placement/fit/wall_gaps.hpp"
#include "placement/generate.hpp"
#include "placement/plan/plan.hpp"
#include "placement/room/pool.hpp"
#include "placement/room/tracer.hpp"
#include "placement/zones/zoning.hpp"

namespace furnish::placement {

/// Decor that is higher does not crowd a door.
inline constexpr double kKneeHeight = 0.45;
/// Furniture that is higher shows best from across the room, and is hidden by a column before it.
inline constexpr double kTallHeight = 1.3;
/// How far before optional decor on a wall nothing tall may stand.
inline constexpr double kWallView = 0.7;
/// Left free before furniture that has its back to a wall, where there are routes.
inline constexpr double kFrontage = 0.8;
/// Others keep out of a group's footprint only up to here, so that things may hang over it.
inline constexpr double kGroupHeight = 0.9;

/// More entities than this are sought by where they stand.
inline constexpr std::size_t kFewEnoughToScan = 12;

/// A candidate that takes part in a draw. The least `time` wins.
struct Entrant {
  double time = 0;
  PartIndex part = 0;
  bool operator<(const Entrant& other) const { return time != other.time ? time < other.time : part < other.part; }
};

/// Memory for filling one location.
struct SpotLists {
  std::vector<Entrant> entrants;
  std::vector<int> taken;
  std::vector<PartIndex> had_turn;
};

class RoomWork {
 public:
  using Veto = std::function<bool(const ProposedPose&)>;

  /// Starts on a room, with its pins in place.
  void reset(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t index, RoomTrace* trace,
             const Veto* veto);

  /// Gives the room another type, for all that is placed from now on.
  void retype(const RoomType* type);

  [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
  [[nodiscard]] const CatalogPart& part(PartIndex index) const { return catalog_->parts[index]; }
  [[nodiscard]] const Room& room() const { return empty_room_.room(); }
  [[nodiscard]] const RoomPlan& plan() const { return *plan_; }
  [[nodiscard]] const RoomKeys& keys() const { return keys_; }
  [[nodiscard]] const RoomRequest& request() const { return zoning_.area(kNoZone).request; }
  /// It has a `route_width`, and with that the habits of docs/composing.md.
  [[nodiscard]] bool is_composed() const { return request().settings().route_width > 0; }
  [[nodiscard]] const Zoning& zoning() const { return zoning_; }
  [[nodiscard]] const EmptyRoom& empty_room() const { return empty_room_; }
  [[nodiscard]] const Furnishings& placed() const { return placed_; }
  /// An entity's, or with kNoParent the room's own.
  [[nodiscard]] std::span<const CatalogLocation> locations_of(int parent) const {
    return parent == kNoParent ? own_locations_ : placed_[parent].look->locations;
  }
  [[nodiscard]] Tracer& trace() { return trace_; }
  [[nodiscard]] WallGaps& wall_gaps() { return wall_gaps_; }
  [[nodiscard]] Pool<SpotLists>::Loan spot_lists() { return Pool<SpotLists>::Loan(spot_lists_); }

  /// What is left of a layer's fill, in square metres, or of its density, in parts.
  [[nodiscard]] double budget(const Area& area, std::uint32_t layer, Surface surface) const {
    return area.budgets[static_cast<std::size_t>(surface)] - placed_.spent(area.zone, layer, surface);
  }

  /// Tests a pose and, if it passes, places it.
  bool offer(const PoseProposal& proposal, const Provenance& provenance) {
    return has_room_for(proposal, provenance) && add(proposal, provenance);
  }
  /// The first half of `offer`: tests a pose, but for what it would do to the ways, and places nothing.
  bool has_room_for(const PoseProposal& proposal, const Provenance& provenance);
  /// The second half. Nothing may have been placed since the first.
  bool add(const PoseProposal& proposal, Provenance provenance);
  /// For a pattern that a part lays only once at a place. False when it has been laid there.
  bool claim(PartIndex part, Vec2 place) { return placed_.claim(part, place); }
  void keep_open(const Sightline& view, int root) { placed_.keep_open(view, root); }
  /// Keeps all that `step` places and claims if it returns true, and none of it otherwise. Attempts nest.
  template <class Step>
  bool attempt(Step step) {
    const Furnishings::Mark before = placed_.mark();
    if (step()) return true;
    placed_.roll_back(before);
    return false;
  }

  /// The context at a location, which lasts as long as the room.
  const Context& context_at(const CatalogLocation& location, const Context* outer);
  /// The room as a scene repeats it.
  [[nodiscard]] Room room_as_used() const;

  /// Counts one step toward the limit that keeps any database from hanging the program.
  void spend_effort() {
    constexpr std::size_t kBetweenChecks = 16;
    if (++effort_ % kBetweenChecks == 0) check_effort();
  }
  /// Throws InputError for the room.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  /// Why a decorator would not put it there, though it may break no promise.
  [[nodiscard]] std::optional<RejectReason> scruple_about(const PoseProposal& proposal,
                                                          const Provenance& provenance) const;
  [[nodiscard]] bool is_in_the_way(const PoseProposal& proposal, const Provenance& provenance) const;
  /// Whether decor on a wall would be behind a column or something tall. Never where there are no routes.
  [[nodiscard]] bool hangs_unseen(const PoseProposal& proposal, const Provenance& provenance) const;
  [[nodiscard]] bool is_a_screened_focus(const PoseProposal& proposal, const Provenance& provenance) const;
  /// Whether it would stand before what has its back to a wall, or be boxed in itself. Never where there are no routes.
  [[nodiscard]] bool boxes_in(const PoseProposal& proposal, const Provenance& provenance) const;
  [[nodiscard]] bool repelled(const PoseProposal& proposal) const;
  [[nodiscard]] bool vetoed(const PoseProposal& proposal) const;
  void check_effort() const;
  void divide(const RoomType* type);

  const Catalog* catalog_ = nullptr;
  const Layout* layout_ = nullptr;
  const Settings* scene_settings_ = nullptr;
  const RoomPlan* plan_ = nullptr;
  const Veto* veto_ = nullptr;
  RoomKeys keys_;
  Zoning zoning_;
  EmptyRoom empty_room_;
  std::vector<CatalogLocation> own_locations_;
  std::vector<std::vector<PartIndex>> own_candidates_;
  std::deque<Context> contexts_;

  Furnishings placed_;
  WallGaps wall_gaps_;
  Pool<SpotLists> spot_lists_;
  Tracer trace_;
  std::size_t effort_ = 0;
};

}  // namespace furnish::placement
