#pragma once

// What stands in the room so far, and the tests that a pose must pass to join it. The promises are kept here: nothing
// gets in but through `objection_to` and then `try_add`, pins aside.

#include "placement/catalog/context.hpp"
#include "placement/fit/passages.hpp"
#include "placement/fit/pose.hpp"
#include "placement/fit/sight.hpp"

namespace furnish::placement {

/// Why an entity was placed.
enum class Cause : std::uint8_t { kPin, kPlan, kRoomCount, kFocus, kMajor, kDraw, kLocation, kStack };

/// What the steps of placement remember about an entity.
struct Provenance {
  Cause cause = Cause::kDraw;
  std::uint64_t key = 0;  ///< for the streams of its locations
  Position position = Position::kFloor;
  const CatalogLocation* location = nullptr;
  int spot = 0;
  int query = 0;  ///< of the trace
  int zone = -1;  ///< whose budgets and counts it draws on
  const Context* context = nullptr;
  bool may_cross_routes = false, mirrored = false;
  bool is_tidy = false;  ///< disorder spares it and its required children
};

struct Placed : PoseProposal {
  Provenance provenance;
  int root = 0, depth = 0;
  int last_child = -1, previous_sibling = -1;
  std::uint64_t serial = 0;     ///< never given again, even after it is rolled back
  double cost = 0;              ///< to its budget
  std::optional<Rect> blocked;  ///< ground round it that the walkway already counts as taken
};

/// Which of a layer's budgets a mount draws on; none for what rests on a parent.
inline std::optional<Surface> surface_of(Mount mount) {
  if (mount == Mount::kFloor) return Surface::kFloor;
  if (mount == Mount::kWall) return Surface::kWall;
  return mount == Mount::kCeiling ? std::optional(Surface::kCeiling) : std::nullopt;
}
/// Square metres of floor, or one part.
double cost_of(const CatalogLook& look, double scale, Mount mount);

class Furnishings {
 public:
  struct Mark {
    std::size_t placed = 0, strips = 0, claims = 0, views = 0, passages = 0;
    Walkway::Mark walkway;
  };

  void reset(const Catalog& catalog, const EmptyRoom& empty_room);
  /// Pins come first, untested; `open_doors` ends them.
  void add_pin(const PoseProposal& pin, const Provenance& provenance);
  void open_doors(const Settings& settings);

  /// Which promise the entity would break, other than that of a way for the walker.
  [[nodiscard]] std::optional<RejectReason> objection_to(const PoseProposal& proposal) const;
  /// Adds an entity to which there is no objection, unless it would close a way.
  std::optional<RejectReason> try_add(const PoseProposal& proposal, const Provenance& provenance);

  /// Solid parts of other families keep out of this view from now on.
  void keep_open(const Sightline& view, int root) { views_.emplace_back(view, root); }
  /// Puts all that stands outside every zone, before the room is cut anew.
  void forget_zones();
  /// Notes that a part has laid its pattern at a place. False when it had before.
  bool claim(PartIndex part, Vec2 place);

  [[nodiscard]] Mark mark() const {
    return {placed_.size(), strips_.size(), claims_.size(), views_.size(), passages_.mark(), walkway_.mark()};
  }
  void roll_back(const Mark& mark);

  [[nodiscard]] std::uint64_t steps() const {
    return index_.visits() + standing_index_.visits() + strip_index_.visits() + walkway_.steps() + passages_.steps();
  }
  [[nodiscard]] int size() const { return static_cast<int>(placed_.size()); }
  /// The reference lasts until the next entity is added.
  [[nodiscard]] const Placed& operator[](int index) const { return placed_[static_cast<std::size_t>(index)]; }
  /// Of an entity or of the room; follow `previous_sibling` from there.
  [[nodiscard]] int last_child(int parent) const {
    return parent == kNoParent ? last_root_ : (*this)[parent].last_child;
  }
  [[nodiscard]] int count(PartIndex part) const { return counts_[part]; }
  /// Only of parts that are counted by zone.
  [[nodiscard]] int count(PartIndex part, int zone) const;
  [[nodiscard]] const std::vector<int>& targets(std::uint32_t target) const { return by_target_[target]; }
  /// The roots that have an `away` rule for a target, which binds what comes later too.
  [[nodiscard]] const std::vector<int>& repellers(std::uint32_t target) const { return repellers_[target]; }
  /// In a zone, or for -1 in the whole room.
  [[nodiscard]] double spent(int zone, std::uint32_t layer, Surface surface) const;

  /// Calls `test(entity)` for those whose footprints may touch `extent`, until one returns true.
  template <class Test>
  bool any_near(const Extent& extent, Test test) const {
    return index_.any(extent, [&](std::size_t i) { return test(placed_[i]); });
  }

  /// The same, of those that stand on the floor.
  template <class Test>
  bool any_standing_near(const Extent& extent, Test test) const {
    return standing_index_.any(extent, [&](std::size_t i) { return test((*this)[standing_[i]]); });
  }

 private:
  struct Ledger {
    std::vector<std::array<double, 3>> spent;  ///< by layer
    std::vector<PartIndex> counted;
  };
  struct Strip {
    Rect plan;
    int root;
  };

  [[nodiscard]] int root_for(const PoseProposal& proposal) const;
  [[nodiscard]] bool clashes(const PoseProposal& proposal, int root, int other) const;
  /// Given that their bodies do.
  [[nodiscard]] bool boxes_overlap(const PoseProposal& a, const PoseProposal& b) const;
  [[nodiscard]] Rect strip_of(const PoseProposal& proposal) const;
  [[nodiscard]] bool strip_is_free(const Rect& strip, int root) const;
  [[nodiscard]] bool must_be_reached(const PoseProposal& proposal) const;
  bool secure_ways(const PoseProposal& proposal, const std::optional<Rect>& strip, std::optional<Rect>& blocked);
  void block_with_pin(const PoseProposal& pin, const Box& box);
  void record(const PoseProposal& proposal, const Provenance& provenance, const std::optional<Rect>& blocked);
  void add_strip(const Rect& strip, int root);
  void enter_in_ledgers(const Placed& entity, double sign);
  void forget_last();
  int& last_child_of(int parent);

  const Catalog* catalog_ = nullptr;
  const EmptyRoom* empty_room_ = nullptr;
  std::vector<Placed> placed_;
  std::vector<int> standing_;
  SpatialIndex index_, standing_index_, strip_index_;
  std::vector<Strip> strips_;
  std::vector<std::pair<PartIndex, Vec2>> claims_;
  Walkway walkway_;
  Passages passages_;
  Fixtures fixtures_;
  int last_root_ = -1;
  std::uint64_t serials_ = 0;
  std::vector<int> counts_;
  std::vector<std::vector<int>> by_target_, repellers_;
  std::vector<Ledger> ledgers_;  ///< of the whole room, of the floor in no zone, then of each zone
  std::vector<std::pair<Sightline, int>> views_;
};

}  // namespace furnish::placement
