#include "placement/room/room_work.hpp"

#include "model/limits.hpp"
#include "placement/room/pins.hpp"
#include "placement/zones/honour.hpp"

namespace furnish::placement {
namespace {

/// Gameplay is placed before any decor, and would take the focus's place by chance.
bool yields_to_the_focus(const CatalogPart& part) {
  const auto is_opposite = [](const CatalogRule& rule) { return rule.kind == RuleKind::kOpposite; };
  return part.stage == Stage::kGameplay && std::none_of(part.rules.begin(), part.rules.end(), is_opposite);
}

}  // namespace

void RoomWork::reset(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t index,
                     RoomTrace* trace, const Veto* veto) {
  const Room& room = layout.rooms[index];
  catalog_ = &catalog;
  plan_ = &plan.rooms[index];
  layout_ = &layout;
  veto_ = veto != nullptr && *veto ? veto : nullptr;
  effort_ = 0;
  keys_ = keys_of(room, plan.seed);
  scene_settings_ = &plan.settings;
  contexts_.clear();
  trace_.reset(catalog, trace);
  const RoomType* kept = room.frozen && room.tags.empty() ? catalog.type_named({room.frozen_as}) : nullptr;
  const RoomType* type = kept != nullptr ? kept : plan_->type;
  Settings settings = type != nullptr ? overridden(plan.settings, type->settings) : plan.settings;
  settings = overridden(std::move(settings), room.settings);
  empty_room_.reset(room, settings);
  divide(type);

  own_locations_.clear();
  own_candidates_.assign(room.locations.size(), {});
  for (std::size_t i = 0; i < room.locations.size(); ++i) {
    own_locations_.push_back(catalog_location_of(room.locations[i]));
    catalog.resolve(own_locations_.back(), own_candidates_[i]);
  }
  placed_.reset(catalog, empty_room_);
  place_pins(catalog, layout, empty_room_, zoning_, keys_, placed_);
  const Vec2 span = empty_room_.extent().size() + Vec2{settings.tile, settings.tile};
  if (settings.tile > 0 && span.x * span.z > limits::kTilesPerRoom * settings.tile * settings.tile) {
    refuse("spans more than " + number_text(limits::kTilesPerRoom) + " cells of its `tile`; choose larger ones");
  }
  placed_.open_doors(settings);
}

void RoomWork::divide(const RoomType* type) {
  // What the plan placed here may depend on the context and the zones, so then a re-roll leaves them as they are.
  const std::uint64_t key = plan_->demands.empty() ? keys_.own : keys_.plan;
  zoning_.request().reset(*catalog_, room(), type, plan_->context, *scene_settings_, key);
  zoning_.reset(*catalog_, empty_room_, key, keys_.own);
  wall_gaps_.reset(empty_room_.walls(), placed_, {zoning_.routes(), zoning_.thresholds()},
                   is_composed() ? kFrontage : 0);
  trace_.ask(zoning_.area(kNoZone));
}

void RoomWork::retype(const RoomType* type) {
  placed_.forget_zones();
  divide(type);
}

const Context& RoomWork::context_at(const CatalogLocation& location, const Context* outer) {
  if (location.added_context.empty()) return *outer;
  if (contexts_.empty() || contexts_.back().tags != &location.added_context || contexts_.back().outer != outer) {
    contexts_.push_back({outer->kind, outer->progress, outer->area, &location.added_context, outer,
                         outer->sketch | sketch_of(location.added_context)});
  }
  return contexts_.back();
}

Room RoomWork::room_as_used() const {
  Room used = room();
  const RoomQuery& query = request().query();
  used.tags = query.tags;
  used.context = query.context;
  used.queries = query.queries;
  used.zones = zoning_.listed_zones();
  if (request().type() != nullptr) used.settings = overridden(request().type()->settings, used.settings);
  return used;
}

bool RoomWork::is_in_the_way(const PoseProposal& proposal, const Provenance& provenance) const {
  constexpr double kBroad = 0.5;
  const Body& body = proposal.body;
  if (!provenance.may_cross_routes && proposal.parent == kNoParent && provenance.location == nullptr &&
      provenance.cause != Cause::kFocus && body.low < kHeadHeight && zoning_.on_place_of_honour(body.plan) &&
      yields_to_the_focus(part(proposal.look->part)))
    return true;
  if (!proposal.look->solid) return false;
  // The walker could step over a bedroll, but nobody would lay one across the way.
  const bool is_broad = proposal.mount == Mount::kFloor && 4 * body.plan.half.x * body.plan.half.z > kBroad;
  if (!is_broad && !body.in_walkers_way()) return false;
  if (!provenance.may_cross_routes && zoning_.on_route(body.plan)) return true;
  const bool is_owed = provenance.cause == Cause::kRoomCount || part(proposal.look->part).stage == Stage::kGameplay ||
                       (proposal.parent == kNoParent && provenance.location != nullptr);
  return !is_owed && !proposal.look->is_group && proposal.mount == Mount::kFloor &&
         (is_broad || body.high > kKneeHeight) && zoning_.on_threshold(body.plan);
}

bool RoomWork::hangs_unseen(const PoseProposal& proposal, const Provenance& provenance) const {
  const bool is_optional = provenance.cause == Cause::kDraw ||
                           (provenance.cause == Cause::kLocation && !provenance.location->source->is_required);
  if (proposal.mount != Mount::kWall || !is_optional || !is_composed()) return false;
  const Body& body = proposal.body;
  const Rect before{
      body.plan.at({0, body.plan.half.z + kWallView / 2}), body.plan.facing, {body.plan.half.x / 2, kWallView / 2}};
  const double middle = (body.bottom + body.top) / 2;
  return empty_room_.border_between(body.plan.centre, before.at({0, kWallView}), Borders::kAndColumns) ||
         placed_.any_standing_near(before.extent(), [&](const Placed& other) {
           return !other.look->is_group && other.look->layer == proposal.look->layer && other.body.top > middle &&
                  separation(before, other.body.plan) < -kContact;
         });
}

bool RoomWork::is_a_screened_focus(const PoseProposal& proposal, const Provenance& provenance) const {
  if (provenance.cause != Cause::kFocus || proposal.wall.run < 0 || !is_composed()) return false;
  // A set that takes the bays is framed by the columns, and a pair beside a door by the door.
  const Flags<RuleKind> rules = part(proposal.look->part).rule_kinds;
  return !rules.has(RuleKind::kSpaced) && !rules.has(RuleKind::kFlank) &&
         is_behind_a_column(empty_room_, proposal.wall);
}

bool RoomWork::boxes_in(const PoseProposal& proposal, const Provenance& provenance) const {
  const Body& body = proposal.body;
  if (proposal.mount != Mount::kFloor || !proposal.look->solid || body.high <= kKneeHeight || proposal.strays ||
      !is_composed())
    return false;
  const bool is_free_to_go = provenance.cause == Cause::kDraw || provenance.cause == Cause::kMajor ||
                             (provenance.cause == Cause::kPlan && !provenance.may_cross_routes) ||
                             (provenance.cause == Cause::kLocation && proposal.parent != kNoParent &&
                              !provenance.location->source->is_required);
  if (!is_free_to_go) return false;
  const std::optional<Rect> own = floor_before(proposal, provenance.position, kFrontage);
  if (own && !empty_room_.plain() && !provenance.may_cross_routes) {
    // A column hides what is tall from farther off.
    const double depth = body.high > kTallHeight ? 1.5 * kFrontage : kFrontage;
    if (!empty_room_.holds(*floor_before(proposal, provenance.position, depth))) return true;
  }
  const int root = proposal.parent == kNoParent ? kNoParent : placed_[proposal.parent].root;
  return placed_.any_standing_near(body.plan.extent().grown(kFrontage), [&](const Placed& other) {
    // A huddle of one part is one heap.
    if (!other.look->solid || other.root == root ||
        (other.look->part == proposal.look->part && !other.look->is_group && proposal.look->source->access == 0))
      return false;
    if (own && other.body.high > kKneeHeight && separation(*own, other.body.plan) < -kContact) return true;
    const std::optional<Rect> theirs = floor_before(other, other.provenance.position, kFrontage);
    return theirs && (other.body.high > kKneeHeight || part(other.look->part).stage == Stage::kGameplay) &&
           separation(*theirs, body.plan) < -kContact;
  });
}

bool RoomWork::repelled(const PoseProposal& proposal) const {
  const CatalogPart& own = part(proposal.look->part);
  if (own.repelled_within == 0) return false;
  const int root = proposal.parent == kNoParent ? kNoParent : placed_[proposal.parent].root;
  const auto repels = [&](const Placed& other) {
    if (other.parent != kNoParent || other.root == root) return false;
    const std::vector<CatalogRule>& rules = part(other.look->part).rules;
    return std::any_of(rules.begin(), rules.end(), [&](const CatalogRule& rule) {
      return rule.kind == RuleKind::kAway && !rule.optional && rule.target &&
             std::find(own.targets.begin(), own.targets.end(), *rule.target) != own.targets.end() &&
             nearer_than(proposal.body.plan, other.body.plan, rule.distance);
    });
  };
  for (const std::uint32_t target : own.targets) {
    const std::vector<int>& repellers = placed_.repellers(target);
    if (repellers.size() > kFewEnoughToScan)
      return placed_.any_near(proposal.body.plan.extent().grown(own.repelled_within), repels);
    for (const int other : repellers) {
      if (repels(placed_[other])) return true;
    }
  }
  return false;
}

bool RoomWork::vetoed(const PoseProposal& proposal) const {
  const CatalogLook& look = *proposal.look;
  return veto_ != nullptr && part(look.part).stage == Stage::kDecor &&
         (*veto_)({room(), look.scene_part, proposal.mount, transform_of(look, proposal.pose)});
}

std::optional<RejectReason> RoomWork::scruple_about(const PoseProposal& proposal, const Provenance& provenance) const {
  // What a parent holds is no more in the way than the parent.
  if (surface_of(proposal.mount) || proposal.parent == kNoParent) {
    if (is_in_the_way(proposal, provenance)) return RejectReason::kRoute;
    if (hangs_unseen(proposal, provenance) || is_a_screened_focus(proposal, provenance)) return RejectReason::kView;
    if (boxes_in(proposal, provenance)) return RejectReason::kAccess;
  }
  return repelled(proposal) ? std::optional(RejectReason::kRule) : std::nullopt;
}

bool RoomWork::has_room_for(const PoseProposal& proposal, const Provenance& provenance) {
  spend_effort();
  std::optional<RejectReason> reason = placed_.objection_to(proposal);
  if (!reason) reason = scruple_about(proposal, provenance);
  if (reason) trace_.reject(proposal, *reason);
  return !reason;
}

bool RoomWork::add(const PoseProposal& proposal, Provenance provenance) {
  provenance.query = trace_.query();
  std::optional<RejectReason> reason;
  if (veto_ == nullptr) {
    reason = placed_.try_add(proposal, provenance);
  } else {
    attempt([&] {
      reason = placed_.try_add(proposal, provenance);
      if (!reason && vetoed(proposal)) reason = RejectReason::kVeto;
      return !reason;
    });
  }
  if (reason) {
    trace_.reject(proposal, *reason);
  } else if (static_cast<std::size_t>(placed_.size()) > limits::kEntitiesPerRoom) {
    refuse("more than " + std::to_string(limits::kEntitiesPerRoom) + " entities, the last of them " +
           in_quotes(part(proposal.look->part).part->id) +
           "; lower the fill, a location's count or max_depth, or give the part a limit");
  }
  return !reason;
}

void RoomWork::check_effort() const {
  if (placed_.steps() > limits::kStepsPerRoom) {
    refuse("too crowded to test, with " + std::to_string(placed_.size()) +
           " entities so far; give its smallest parts a limit or a layer other than solid, or lower the fill or a "
           "location's count");
  }
  if (effort_ > limits::kPosesPerRoom) {
    refuse("more than " + std::to_string(limits::kPosesPerRoom) +
           " poses and spots to try; lower the fill, a location's count or max_depth");
  }
}

void RoomWork::refuse(const std::string& cause) const { throw room_error(*layout_, room(), "", cause); }

}  // namespace furnish::placement
