#include "placement/arrange/conditions.hpp"

#include "placement/arrange/targets.hpp"

namespace furnish::placement {
namespace {

/// Calls `test(entity)` for the solid entities that may lie in a view, but for two families, until one returns true.
template <class Test>
bool any_in_view(const RoomWork& work, const Sightline& line, int viewer_root, int own_root, Test test) {
  return work.placed().any_near(line.extent(), [&](const Placed& other) {
    return other.look->solid && !other.look->is_group && other.root != viewer_root && other.root != own_root &&
           test(other);
  });
}

bool is_hidden(const Turn& turn, const CatalogRule& rule, const Body& body) {
  const RoomWork& work = turn.work;
  const auto is_blocked = [&](const Sightline& line, int viewer_root) {
    return any_in_view(work, line, viewer_root, -1, [&](const Placed& other) {
      return work.part(other.look->part).stage <= turn.part.stage && line.is_blocked_by(other, work.room());
    });
  };
  // Its corners are drawn in a little, so that the wall that it stands against does not count as hiding them.
  const std::array<Vec2, 4> corners = Rect{body.plan.centre, body.plan.facing, body.plan.half * 0.98}.corners();
  for (std::size_t target = 0; target < target_count(turn.pass, rule); ++target) {
    for (const double across : {0.0, -0.6, 0.6}) {
      const Vec3 eye = eye_at(turn.pass, rule, target, across);
      for (const Vec2 point : {body.plan.centre, corners[0], corners[1], corners[2], corners[3]}) {
        if (work.empty_room().border_between(plan_of(eye), point, Borders::kAndColumns)) continue;
        for (const double height : {body.top, body.bottom + 0.02}) {
          if (!is_blocked({eye, at_height(point, height)}, target_root(work, rule, target))) return false;
        }
      }
    }
  }
  return true;
}

}  // namespace

bool has_cover(const Turn& turn) {
  const RoomWork& work = turn.work;
  if (!work.empty_room().plain() || work.empty_room().sloped() || !work.room().terrain.empty()) return true;
  // A view from the eye to the part's top runs no lower than the lower of the two.
  const double lowest_view = std::min(kEyeHeight, turn.look.hull.max.y * turn.look.source->scale.min);
  for (int i = 0; i < work.placed().size(); ++i) {
    const Placed& other = work.placed()[i];
    if (other.look->solid && !other.look->is_group && other.body.high >= lowest_view - kContact &&
        work.part(other.look->part).stage <= turn.part.stage)
      return true;
  }
  return false;
}

std::optional<Sightline> view_of(const Turn& turn, const CatalogRule& rule, const PoseProposal& proposal,
                                 int own_root) {
  const RoomWork& work = turn.work;
  const Vec3 aim = at_height(proposal.body.plan.centre, (proposal.body.bottom + proposal.body.top) / 2);
  for (std::size_t target = 0; target < target_count(turn.pass, rule); ++target) {
    const Sightline line{eye_at(turn.pass, rule, target, 0), aim};
    const auto spoils = [&](const Placed& other) { return line.is_touched_by(other.body); };
    if (!work.empty_room().border_between(plan_of(line.eye), plan_of(aim), Borders::kAndColumns) &&
        !any_in_view(work, line, target_root(work, rule, target), own_root, spoils))
      return line;
  }
  return std::nullopt;
}

bool obeys(const Turn& turn, const CatalogRule& rule, const PoseProposal& proposal) {
  constexpr double kNearEnough = 1e-3, kRoughlyToward = 0.5;
  const Rect& plan = proposal.body.plan;
  switch (rule.kind) {
    case RuleKind::kNear:
      return target_within(turn.pass, rule, plan, rule.distance + kNearEnough);
    case RuleKind::kAway:
      return !target_within(turn.pass, rule, plan, rule.distance);
    case RuleKind::kFace: {
      const Vec2 toward = nearest_target(turn.pass, rule, plan.centre).centre - plan.centre;
      return dot(proposal.pose.facing, toward) >= kRoughlyToward * length(toward) - kNearEnough ||
             turn.rule(RuleKind::kGrid) != nullptr;
    }
    case RuleKind::kSeen:
      return view_of(turn, rule, proposal, -1).has_value();
    case RuleKind::kHidden:
      return is_hidden(turn, rule, proposal.body);
    default:
      return true;
  }
}

}  // namespace furnish::placement
