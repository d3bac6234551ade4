#include "placement/room/tracer.hpp"

namespace furnish::placement {
namespace {

std::string listed(const Tags& tags) {
  std::string text;
  for (const std::string& tag : tags) text += (text.empty() ? "" : " + ") + tag;
  return text;
}

std::string_view place_phrase(Position position) {
  constexpr Names<7> kPhrases{"near the middle", "against a wall",   "in a corner",       "on the open floor",
                              "on a wall",       "from the ceiling", "in an upper corner"};
  return kPhrases[static_cast<std::size_t>(position)];
}

}  // namespace

void Tracer::reset(const Catalog& catalog, RoomTrace* trace) {
  catalog_ = &catalog;
  trace_ = trace;
  query_ = 0;
  askers_.clear();
  if (trace != nullptr) *trace = {};
}

void Tracer::ask(const void* asker_key, QueryTrace::Source source, std::string asker, const Tags& tags,
                 const std::vector<PartIndex>& candidates) {
  query_ = static_cast<int>(std::find(askers_.begin(), askers_.end(), asker_key) - askers_.begin());
  if (static_cast<std::size_t>(query_) < askers_.size()) return;
  askers_.push_back(asker_key);
  QueryTrace& query = trace_->queries.emplace_back(QueryTrace{std::move(asker), tags, {}, source});
  for (const PartIndex part : candidates) query.candidates.push_back({catalog_->parts[part].part->id});
}

void Tracer::ask_area(const Area& area) {
  const RoomRequest& request = area.request;
  const bool is_room = area.zone == kNoZone;
  ask(&area, is_room ? QueryTrace::kRoom : QueryTrace::kZone, is_room ? "" : "zone " + std::to_string(area.zone), {},
      request.candidates());
  // A room that takes another type asks anew.
  trace_->queries[static_cast<std::size_t>(query_)].tags = request.query().tags;
  const std::size_t index = static_cast<std::size_t>(area.zone) + 1;
  trace_->asked.resize(std::max(trace_->asked.size(), index + 1), request.query());
  trace_->asked[index] = request.query();
  if (!request.focus().empty()) trace_->asked[index].queries.push_back(request.type()->focus);
}

void Tracer::reject_for_member(int query, const PoseProposal& proposal, const CatalogLocation& member) {
  query_ = query;
  if (trace_ == nullptr) return;
  note_rejection(proposal, RejectReason::kMember);
  const std::string wanted = member.source->part.empty() ? listed(member.source->tags) : member.source->part;
  ++entry(query, proposal.look->part)
        .failed_members["location " + std::to_string(&member - proposal.look->locations.data()) + " (" + wanted + ")"];
}

void Tracer::ask_location(const CatalogLook* owner, const CatalogLocation& location, std::size_t index) {
  if (trace_ == nullptr) return;
  const std::string name = owner == nullptr ? "the room" : (*catalog_->scene_parts)[owner->scene_part].name;
  ask(&location, QueryTrace::kLocation, name + ", location " + std::to_string(index),
      location.source->part.empty() ? location.source->tags : Tags{location.source->part}, *location.candidates);
}

CandidateTrace& Tracer::entry(int query, PartIndex part) {
  std::vector<CandidateTrace>& candidates = trace_->queries[static_cast<std::size_t>(query)].candidates;
  const std::string& id = catalog_->parts[part].part->id;
  const auto found = std::lower_bound(
      candidates.begin(), candidates.end(), id,
      [](const CandidateTrace& candidate, const std::string& wanted) { return candidate.part < wanted; });
  return found != candidates.end() && found->part == id ? *found : *candidates.insert(found, {id});
}

void Tracer::note_rejection(const PoseProposal& proposal, RejectReason reason) {
  constexpr std::size_t kMostPosesKept = 20'000;
  reject_part(proposal.look->part, reason);
  if (trace_->rejected.size() < kMostPosesKept) {
    trace_->rejected.push_back({proposal.look->scene_part, transform_of(*proposal.look, proposal.pose), reason});
  }
}

std::string Tracer::reason_for(const Placed& entity) const {
  const Provenance& provenance = entity.provenance;
  if (provenance.cause == Cause::kPin) return "pinned in the layout";
  if (provenance.cause == Cause::kStack) return "stacked on another of its kind";
  std::string text = provenance.cause == Cause::kPlan
                         ? "placed for a key, a note, or an at_least of the level or dungeon"
                     : provenance.cause == Cause::kRoomCount ? "placed to meet an at_least of the room"
                     : provenance.cause == Cause::kFocus     ? "the focus of its room type"
                     : provenance.location != nullptr && provenance.location->source->is_required ? "a required member"
                     : provenance.cause == Cause::kMajor ? "a major part, given the first turn"
                                                         : "drawn by weight";
  const QueryTrace& query = trace_->queries[static_cast<std::size_t>(provenance.query)];
  if (provenance.location != nullptr) return text + " at " + query.asker + ", which asks for " + listed(query.tags);
  const Part& part = *catalog_->parts[entity.look->part].part;
  if (part.system.common) {
    text += ", common to all rooms";
  } else if (!query.tags.empty() && has_all(part.tags, query.tags)) {
    text += ", answering " + listed(query.tags);
  }
  if (!query.asker.empty()) text += " in " + query.asker;
  text += "; ";
  text += place_phrase(provenance.position);
  for (const Rule& rule : part.rules) {
    text += "; rule ";
    text += name_of(rule.kind);
    text += (rule.target.empty() ? "" : " ") + rule.target + (rule.optional ? " (optional)" : "");
  }
  return text;
}

void Tracer::finish(const Furnishings& placed) {
  if (trace_ == nullptr) return;
  for (int i = 0; i < placed.size(); ++i) {
    if (placed[i].provenance.cause != Cause::kPin) ++entry(placed[i].provenance.query, placed[i].look->part).placed;
    trace_->reasons.push_back(reason_for(placed[i]));
  }
}

}  // namespace furnish::placement
