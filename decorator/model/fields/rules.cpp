#include "model/fields/rules.hpp"

namespace furnish {
namespace {

constexpr Flags<Landmark> kOpenings{Landmark::kDoor, Landmark::kEntrance, Landmark::kWindow};
constexpr Flags<Landmark> kPlaces{Landmark::kDoor, Landmark::kEntrance, Landmark::kWindow, Landmark::kMiddle};
constexpr Flags<Landmark> kAllLandmarks{Landmark::kDoor,   Landmark::kEntrance, Landmark::kWindow,
                                        Landmark::kMiddle, Landmark::kWall,     Landmark::kRoute};

/// In the order of RuleKind.
constexpr std::array kRules{
    RuleSpec{.target = TargetUse::kNeeded,
             .landmarks = kAllLandmarks,
             .distance = 1,
             .help = "Stays within `distance` of a target. With `distance` 0, a part that is not bound to a wall is "
                     "centred on the target and lined up with it: a chandelier over a table, a rug in the middle."},
    RuleSpec{.target = TargetUse::kAvoided,
             .landmarks = kAllLandmarks,
             .distance = 2,
             .help = "Keeps `distance` from every target, also from those placed later."},
    RuleSpec{.target = TargetUse::kNeeded,
             .landmarks = kPlaces,
             .help = "Turns its front to the nearest target: exactly when `rotation` is `free`, else along the nearest "
                     "of the room's axes. A part on a wall takes a wall that looks toward the target."},
    RuleSpec{.target = TargetUse::kNeeded,
             .landmarks = kOpenings,
             .default_target = Landmark::kEntrance,
             .distance = 1,
             .precedence = Precedence::kOnePlace,
             .help = "Goes to the middle of the wall that the target looks at, or as near to it as it can. A part that "
                     "is not bound to a wall stands `distance` in front of that wall."},
    RuleSpec{.target = TargetUse::kNeeded,
             .landmarks = kPlaces,
             .gap = 0.3,
             .pattern = Pattern::kPerTarget,
             .precedence = Precedence::kByTarget,
             .help = "A mirrored pair on the two sides of a door, window or part: both or neither, once for each "
                     "target. With `@middle`, the pair goes wherever the part may, on the two sides of the line "
                     "through the room's focus."},
    RuleSpec{.count = Range<int>{2, 4},
             .gap = 0.05,
             .pattern = Pattern::kGrown,
             .help = "Side by side, along the wall if the part is on one."},
    RuleSpec{.distance = 1,
             .count = kAsManyAsFit,
             .gap = 1,
             .aisle = 0,
             .pattern = Pattern::kRoomWide,
             .precedence = Precedence::kLeftOverFloor,
             .help = "Rows and columns across the floor or ceiling, `distance` from the walls, centred on the room. It "
                     "takes at most two thirds of the fill that is left. A grid that is cut short by that, by `count` "
                     "or by a `limit` spreads out, up to three times its `gap`. The part gets one turn in a room."},
    RuleSpec{.target = TargetUse::kAllowed,
             .landmarks = {Landmark::kRoute, Landmark::kColonnade},
             .distance = 4,
             .distance_above_zero = true,
             .count = kAsManyAsFit,
             .pattern = Pattern::kRoomWide,
             .help = "Evenly along every wall, about `distance` apart and at one height. With the target `@route` it "
                     "follows the ways instead: a flat part down their middle, any other in pairs at their sides. "
                     "With `@colonnade` it takes the bays between columns that line a wall, or that wall behind them. "
                     "The part gets one turn in a room, which may exceed the room's density."},
    RuleSpec{.count = Range<int>{2, 4},
             .gap = 0.03,
             .pattern = Pattern::kGrown,
             .help = "A huddle that grows from the first one."},
    RuleSpec{.count = Range<int>{1, 3},
             .help = "Piles copies on each one placed, as its `surface` children. `count` includes the lowest."},
    RuleSpec{.target = TargetUse::kNeeded,
             .landmarks = kPlaces,
             .default_target = Landmark::kEntrance,
             .help = "In clear view from a target, at the eye's height of 1.6 m. Solid parts that are placed later "
                     "keep that view open."},
    RuleSpec{
        .target = TargetUse::kAvoided,
        .landmarks = kPlaces,
        .default_target = Landmark::kEntrance,
        .precedence = Precedence::kBehindOthers,
        .help = "Out of every target's view, behind walls, columns or solid parts of its own stage or an earlier one."},
    RuleSpec{
        .target = TargetUse::kNeeded,
        .landmarks = {Landmark::kMiddle},
        .distance = 0.5,
        .count = Range<int>{3, 6},
        .pattern = Pattern::kPerTarget,
        .precedence = Precedence::kByTarget,
        .help =
            "`count` of them evenly round a target, at least `distance` from it and facing it, once for each target."},
};
static_assert(kRules.size() == names_of(RuleKind{}).size());

}  // namespace

const RuleSpec& spec_of(RuleKind kind) { return kRules[static_cast<std::size_t>(kind)]; }

bool waits_for_entity(const Rule& rule) {
  return !rule.optional && spec_of(rule.kind).target == TargetUse::kNeeded && !named<Landmark>(rule.target);
}

}  // namespace furnish
