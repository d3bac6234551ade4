#pragma once

// One part's turn in a room or a zone: poses are proposed as its positions and rules suggest, until one passes or the
// tries run out. Each turn has a random stream of its own, so what one turn does never shifts another's draws.

#include "placement/room/pass.hpp"

namespace furnish::placement {

/// So that a gap of exactly the margin is not lost to rounding.
inline constexpr double kSpare = 1e-4;

enum class TurnResult : std::uint8_t {
  kPlaced,
  kMissed,   ///< no pose passed this time
  kWaiting,  ///< a rule's target is not in the room yet
  kOver,     ///< another turn would bring nothing: its limit or budget is spent, or its one turn is taken
};

/// With `toward`, what stands in the open is proposed round that point.
TurnResult take_turn(const Pass& pass, const CatalogPart& part, Cause cause, std::uint64_t key, Standard standard,
                     std::optional<Vec2> toward = {});

/// A turn that pays no heed to the budgets, and tries much harder. A pattern aims for `wanted`.
bool insist_on(const Pass& pass, const CatalogPart& part, Cause cause, int wanted, std::uint64_t key);

/// Whether a rule that binds the part aims at something that is not in the room.
bool lacks_target(const Pass& pass, const CatalogPart& part);

Mount mount_of(Position position);
inline bool on_wall(Position position) {
  return position != Position::kCenter && position != Position::kFloor && position != Position::kCeiling;
}

/// What the proposals and the patterns of one turn share.
struct Turn {
  const Pass& pass;
  const CatalogPart& part;
  const CatalogLook& look;
  Cause cause;
  std::uint64_t key;
  Random& random;
  Flags<Position> positions;  ///< those whose budgets are open
  int tries;
  int wanted = 0;        ///< by an `at_least`
  bool relaxed = false;  ///< optional rules are set aside
  bool may_cross_routes = false;
  Standard standard = Standard::kUsual;
  std::optional<Vec2> toward;
  RoomWork& work = pass.work;
  const Area& area = pass.area;

  [[nodiscard]] int allowance() const { return pass.allowance(part, area.zone); }
  /// It is one of the first, and may have the best places.
  [[nodiscard]] bool leads() const { return cause == Cause::kFocus || cause == Cause::kMajor; }
  /// The plan or an `at_least` asks for it.
  [[nodiscard]] bool is_owed() const { return cause == Cause::kPlan || cause == Cause::kRoomCount; }
  [[nodiscard]] bool heeds(const CatalogRule& rule) const;
  /// The part's first rule of a kind that is in force.
  [[nodiscard]] const CatalogRule* rule(RuleKind kind) const {
    return part.rule_kinds.has(kind) ? find_rule(kind) : nullptr;
  }
  [[nodiscard]] const CatalogRule* find_rule(RuleKind kind) const;
  [[nodiscard]] DrawnPart draw(const CatalogLook& variant) const;
  [[nodiscard]] DrawnPart draw() const { return draw(look); }
  /// A group's members are drawn anew a few times, so that a large room is not all one thing. No two are alike.
  [[nodiscard]] std::vector<DrawnPart> draw_kinds() const;
  [[nodiscard]] Position draw_position() const;
  /// Room for one more of a pattern of which `placed` stand.
  [[nodiscard]] bool may_add(const CatalogRule& pattern, int placed, Mount mount) const;
  /// Tests a pose against the rules and the promises, places it whole, and piles its stack on it.
  /// `entity_key` decides what it will hold.
  [[nodiscard]] bool offer(const DrawnPart& drawn, const PoseProposal& proposal, Position position,
                           std::uint64_t entity_key) const;
  [[nodiscard]] bool offer(const DrawnPart& drawn, const PoseProposal& proposal, Position position) const {
    return offer(drawn, proposal, position, random.bits());
  }
  /// Proposes poses until one is placed, and returns what it was made from.
  [[nodiscard]] std::optional<DrawnPart> place_one() const;
};

}  // namespace furnish::placement
