#include "placement/fit/furnishings.hpp"

#include "model/room_shape.hpp"
#include "placement/fit/waypoints.hpp"

namespace furnish::placement {
namespace {

bool share_heights(const Body& a, const Body& b) {
  return std::min(a.high, b.high) - std::max(a.low, b.low) > kContact;
}

bool bodies_overlap(const Body& a, const Body& b) {
  return share_heights(a, b) && separation(a.plan, b.plan) < -kContact;
}

bool stops_walker(const PoseProposal& proposal) {
  return proposal.look->solid && !proposal.look->is_group && proposal.body.in_walkers_way();
}

std::vector<Vec2> plan_corners(const Box& box, const Pose& pose) {
  std::vector<Vec2> corners(8);
  for (int i = 0; i < 8; ++i) corners[static_cast<std::size_t>(i)] = plan_of(pose.world(box.corner(i)));
  return corners;
}

}  // namespace

double cost_of(const CatalogLook& look, double scale, Mount mount) {
  if (look.is_group) return 0;
  if (mount != Mount::kFloor) return 1;
  // A marker covers nothing, yet drawing markers has to end.
  constexpr double kMarkerArea = 0.25;
  const double area = look.area * scale * scale;
  return area > 1e-6 ? area : kMarkerArea;
}

void Furnishings::reset(const Catalog& catalog, const EmptyRoom& empty_room) {
  // The catalog of the last room may be gone, so nothing here goes through a look.
  catalog_ = &catalog;
  empty_room_ = &empty_room;
  counts_.assign(catalog.parts.size(), 0);
  for (auto* lists : {&by_target_, &repellers_}) {
    lists->resize(catalog.targets.size());
    for (std::vector<int>& entities : *lists) entities.clear();
  }
  for (Ledger& ledger : ledgers_) {
    ledger.spent.assign(catalog.layer_count, {});
    ledger.counted.clear();
  }
  placed_.clear();
  strips_.clear();
  claims_.clear();
  views_.clear();
  fixtures_.pins.clear();
  fixtures_.hollow_pins.clear();
  last_root_ = -1;
  index_.reset(empty_room.extent());
  standing_.clear();
  standing_index_.reset(empty_room.extent());
  strip_index_.reset(empty_room.extent());
}

void Furnishings::block_with_pin(const PoseProposal& pin, const Box& box) {
  // Exactly, not a little large as for other parts: a gap that a pin leaves open must be seen, to be kept open.
  Body body = body_of(box, pin.pose, empty_room_->room());
  body.ground = pin.body.ground;
  constexpr double kGraze = 0.004;  // nor does a pin close the way by the thickness of a rounding
  if (!body.reaches_between(kStepHeight + kGraze, kHeadHeight - kGraze)) return;
  if (!pin.pose.tilted) {
    fixtures_.pins.push_back(body.plan);
    return;
  }
  const Polygon& shadow = fixtures_.hollow_pins.emplace_back(convex_hull(plan_corners(box, pin.pose)));
  for (std::size_t i = 0; i < shadow.size(); ++i) fixtures_.pins.push_back(rect_of(edge_of(shadow, i)));
}

void Furnishings::add_pin(const PoseProposal& pin, const Provenance& provenance) {
  if (pin.look->solid && !pin.look->is_group) {
    for (const Box& box : pin.look->boxes_or_hull()) block_with_pin(pin, box);
  }
  record(pin, provenance, std::nullopt);
}

void Furnishings::open_doors(const Settings& settings) {
  passages_.reset(*empty_room_, fixtures_, settings, walkway_);
  // What a pin needs is kept from now on, where it has it to begin with.
  for (const Placed& pin : placed_) {
    if (pin.look->source->access > 0 && has_ground_ahead(pin.pose.direction({0, 0, 1}))) {
      add_strip(strip_of(pin), pin.root);
      const Rect& strip = strips_.back().plan;
      if (!reach_strip(strip, pin.look->has_floor_locations, walkway_)) reach_if_possible(strip.corners(), 0, walkway_);
    }
    if (must_be_reached(pin)) reach_if_possible(plan_corners(pin.look->bounds, pin.pose), kArmsReach, walkway_);
  }
}

int Furnishings::root_for(const PoseProposal& proposal) const {
  return proposal.parent == kNoParent ? size() : (*this)[proposal.parent].root;
}

bool Furnishings::boxes_overlap(const PoseProposal& a, const PoseProposal& b) const {
  const Room& room = empty_room_->room();
  for (const Box& of_b : b.look->boxes_or_hull()) {
    const Body body = b.look->boxes.empty() ? b.body : body_of(of_b, b.pose, room);
    if (!b.look->boxes.empty() && !bodies_overlap(body, a.body)) continue;
    if (a.look->boxes.empty()) return true;
    for (const Box& of_a : a.look->boxes) {
      const Body own = body_of(of_a, a.pose, room);
      // A box with no thickness still cuts through another.
      if (own.low < body.high - kContact && body.low < own.high - kContact &&
          separation(own.plan, body.plan) < -kContact)
        return true;
    }
  }
  return false;
}

bool Furnishings::clashes(const PoseProposal& proposal, int root, int other_index) const {
  const Placed& other = (*this)[other_index];
  if (!other.look->source->overlap_check) return false;
  const bool same_layer = other.look->layer == proposal.look->layer;
  const auto covers = [this](const CatalogLook& solid, const CatalogLook& covered) {
    return solid.solid && !solid.is_group && !covered.is_group &&
           catalog_->parts[covered.part].stage == Stage::kGameplay;
  };
  if (!same_layer && !covers(*other.look, *proposal.look) && !covers(*proposal.look, *other.look)) return false;
  const Body &own = proposal.body, &theirs = other.body;
  if (other.root != root) {
    const double margin = same_layer ? std::max(proposal.look->source->margin, other.look->source->margin) : 0;
    if (margin <= 0) return bodies_overlap(own, theirs);
    const bool level =
        share_heights(own, theirs) || std::min(own.top, theirs.top) - std::max(own.bottom, theirs.bottom) > kContact;
    return level && nearer_than(own.plan, theirs.plan, margin - kContact);
  }
  if (other.look->is_group || proposal.look->is_group) return false;
  for (int ancestor = proposal.parent; ancestor >= other_index; ancestor = (*this)[ancestor].parent) {
    const bool is_held = !surface_of(proposal.mount);
    if (ancestor == other_index &&
        (is_held || (other.look->boxes.empty() && proposal.mount == Mount::kFloor && !proposal.strays)))
      return false;
  }
  // Only within a family may one part reach into the empty corners of another's hull.
  return bodies_overlap(own, theirs) && boxes_overlap(proposal, other);
}

Rect Furnishings::strip_of(const PoseProposal& proposal) const {
  const Rect bounds = proposal.look->is_group ? proposal.body.plan
                                              : body_of(proposal.look->bounds, proposal.pose, empty_room_->room()).plan;
  const double half_depth = proposal.look->source->access / 2;
  return {bounds.at({0, bounds.half.z + half_depth}), bounds.facing, {bounds.half.x, half_depth}};
}

bool Furnishings::strip_is_free(const Rect& strip, int root) const {
  return empty_room_->holds(strip) && !any_near(strip.extent(), [&](const Placed& other) {
           return other.root != root && stops_walker(other) && separation(strip, other.body.plan) < -kContact;
         });
}

bool Furnishings::must_be_reached(const PoseProposal& proposal) const {
  return catalog_->parts[proposal.look->part].stage == Stage::kGameplay && !proposal.look->is_group &&
         (proposal.parent == kNoParent || surface_of(proposal.mount));
}

bool Furnishings::secure_ways(const PoseProposal& proposal, const std::optional<Rect>& strip,
                              std::optional<Rect>& blocked) {
  const Rect& plan = proposal.body.plan;
  if (proposal.parent != kNoParent) {
    const std::optional<Rect>& under_parent = (*this)[proposal.parent].blocked;
    if (under_parent && under_parent->encloses(plan)) blocked = under_parent;
  }
  const bool blocks = !blocked && stops_walker(proposal);
  if (!blocks && !strip && !must_be_reached(proposal)) return true;
  const Walkway::Mark before = walkway_.mark();
  if (blocks) {
    if (!walkway_.try_block(plan)) return false;
    blocked = plan;
  }
  const bool reached = (!strip || reach_strip(*strip, proposal.look->has_floor_locations, walkway_)) &&
                       (!must_be_reached(proposal) || reach_part(base_of(proposal, empty_room_->room()), walkway_));
  if (reached && (!blocks || passages_.try_block(plan))) return true;
  walkway_.roll_back(before);
  return false;
}

std::optional<RejectReason> Furnishings::objection_to(const PoseProposal& proposal) const {
  if (proposal.flaw) return proposal.flaw;
  const Look& fields = *proposal.look->source;
  const Body& body = proposal.body;
  if (const std::optional<RejectReason> reason = empty_room_->test(
          body, proposal.look->solid, proposal.look->area < 1e-9 && !proposal.look->is_group && !body.in_walkers_way()))
    return reason;

  const int root = root_for(proposal);
  const Extent extent = body.plan.extent();
  if (fields.overlap_check && index_.any(extent.grown(fields.margin), [&](std::size_t other) {
        return clashes(proposal, root, static_cast<int>(other));
      })) {
    return RejectReason::kOverlap;
  }
  const auto hides = [&](const std::pair<Sightline, int>& view) {
    return view.second != root && view.first.is_touched_by(body);
  };
  if (proposal.look->solid && !proposal.look->is_group && std::any_of(views_.begin(), views_.end(), hides))
    return RejectReason::kView;
  const auto in_strip = [&](std::size_t i) {
    return strips_[i].root != root && separation(body.plan, strips_[i].plan) < -kContact;
  };
  if (stops_walker(proposal) && strip_index_.any(extent, in_strip)) return RejectReason::kAccess;
  if (fields.access > 0 && !strip_is_free(strip_of(proposal), root)) return RejectReason::kAccess;
  return std::nullopt;
}

std::optional<RejectReason> Furnishings::try_add(const PoseProposal& proposal, const Provenance& provenance) {
  std::optional<Rect> strip;
  if (proposal.look->source->access > 0) strip = strip_of(proposal);
  std::optional<Rect> blocked;
  if (!secure_ways(proposal, strip, blocked)) return RejectReason::kWalkway;

  if (strip) add_strip(*strip, root_for(proposal));
  record(proposal, provenance, blocked);
  return std::nullopt;
}

bool Furnishings::claim(PartIndex part, Vec2 place) {
  if (std::find(claims_.begin(), claims_.end(), std::pair(part, place)) != claims_.end()) return false;
  claims_.emplace_back(part, place);
  return true;
}

void Furnishings::add_strip(const Rect& strip, int root) {
  strips_.push_back({strip, root});
  strip_index_.add(strip.extent());
}

int& Furnishings::last_child_of(int parent) {
  return parent == kNoParent ? last_root_ : placed_[static_cast<std::size_t>(parent)].last_child;
}

void Furnishings::record(const PoseProposal& proposal, const Provenance& provenance,
                         const std::optional<Rect>& blocked) {
  const int index = size();
  const CatalogLook& look = *proposal.look;
  const int depth = proposal.parent == kNoParent ? 0 : (*this)[proposal.parent].depth + 1;
  const double cost = cost_of(look, proposal.pose.scale, proposal.mount);
  placed_.push_back(
      {proposal, provenance, root_for(proposal), depth, -1, last_child(proposal.parent), ++serials_, cost, blocked});
  last_child_of(proposal.parent) = index;
  const Extent extent = proposal.body.plan.extent().grown(look.source->margin);
  index_.add(extent);
  if (proposal.mount == Mount::kFloor) {
    standing_.push_back(index);
    standing_index_.add(extent);
  }
  ++counts_[look.part];
  for (const std::uint32_t target : catalog_->parts[look.part].targets) by_target_[target].push_back(index);
  if (proposal.parent == kNoParent) {
    for (const std::uint32_t target : catalog_->parts[look.part].shunned) repellers_[target].push_back(index);
  }
  enter_in_ledgers(placed_.back(), 1);
}

void Furnishings::enter_in_ledgers(const Placed& entity, double sign) {
  const auto own = static_cast<std::size_t>(entity.provenance.zone) + 2;
  while (ledgers_.size() <= own) ledgers_.push_back({std::vector<std::array<double, 3>>(catalog_->layer_count)});
  if (const std::optional<Surface> surface = surface_of(entity.mount)) {
    for (const std::size_t ledger : {std::size_t{0}, own})
      ledgers_[ledger].spent[entity.look->layer][static_cast<std::size_t>(*surface)] += sign * entity.cost;
  }
  if (!catalog_->parts[entity.look->part].counted_by_zone) return;
  if (sign > 0) {
    ledgers_[own].counted.push_back(entity.look->part);
  } else {
    ledgers_[own].counted.pop_back();
  }
}

double Furnishings::spent(int zone, std::uint32_t layer, Surface surface) const {
  const std::size_t ledger = zone < 0 ? 0 : static_cast<std::size_t>(zone) + 2;
  return ledger < ledgers_.size() ? ledgers_[ledger].spent[layer][static_cast<std::size_t>(surface)] : 0;
}

int Furnishings::count(PartIndex part, int zone) const {
  const auto ledger = static_cast<std::size_t>(zone) + 2;
  if (ledger >= ledgers_.size()) return 0;
  return static_cast<int>(std::count(ledgers_[ledger].counted.begin(), ledgers_[ledger].counted.end(), part));
}

void Furnishings::forget_zones() {
  ledgers_.clear();
  for (Placed& entity : placed_) {
    entity.provenance.zone = -1;
    enter_in_ledgers(entity, 1);
  }
}

void Furnishings::forget_last() {
  const Placed& last = placed_.back();
  const CatalogLook& look = *last.look;
  last_child_of(last.parent) = last.previous_sibling;
  --counts_[look.part];
  for (const std::uint32_t target : catalog_->parts[look.part].targets) by_target_[target].pop_back();
  if (last.parent == kNoParent) {
    for (const std::uint32_t target : catalog_->parts[look.part].shunned) repellers_[target].pop_back();
  }
  if (last.mount == Mount::kFloor) standing_.pop_back();
  enter_in_ledgers(last, -1);
  placed_.pop_back();
}

void Furnishings::roll_back(const Mark& mark) {
  claims_.resize(mark.claims);
  views_.resize(mark.views);
  // All else comes with an entity.
  if (placed_.size() == mark.placed) return;
  while (placed_.size() > mark.placed) forget_last();
  index_.truncate(mark.placed);
  standing_index_.truncate(standing_.size());
  strips_.resize(mark.strips);
  strip_index_.truncate(mark.strips);
  walkway_.roll_back(mark.walkway);
  passages_.roll_back(mark.passages);
}

}  // namespace furnish::placement
