#pragma once

// Fills a RoomTrace when one is asked for, and costs a null check when not.

#include "placement/fit/furnishings.hpp"
#include "placement/zones/area.hpp"

namespace furnish::placement {

class Tracer {
 public:
  void reset(const Catalog& catalog, RoomTrace* trace);

  /// What is reported from now on belongs to the query of the room or zone.
  void ask(const Area& area) {
    if (trace_ != nullptr) ask_area(area);
  }
  /// `owner` is null for a location of the room's own.
  void ask_location(const CatalogLook* owner, const CatalogLocation& location, std::size_t index);
  [[nodiscard]] int query() const { return query_; }

  void reject_part(PartIndex part, RejectReason reason) {
    if (trace_ != nullptr) ++entry(query_, part).rejections[static_cast<std::size_t>(reason)];
  }
  void reject(const PoseProposal& proposal, RejectReason reason) {
    if (trace_ != nullptr) note_rejection(proposal, reason);
  }
  /// Goes back to an earlier query, whose candidate could not be made whole.
  void reject_for_member(int query, const PoseProposal& proposal, const CatalogLocation& member);
  void resume(int query) { query_ = query; }
  /// Counts what stayed, and says why each entity is there.
  void finish(const Furnishings& placed);

 private:
  void ask_area(const Area& area);
  void ask(const void* asker_key, QueryTrace::Source source, std::string asker, const Tags& tags,
           const std::vector<PartIndex>& candidates);
  CandidateTrace& entry(int query, PartIndex part);
  void note_rejection(const PoseProposal& proposal, RejectReason reason);
  [[nodiscard]] std::string reason_for(const Placed& entity) const;

  const Catalog* catalog_ = nullptr;
  RoomTrace* trace_ = nullptr;
  int query_ = 0;
  std::vector<const void*> askers_;  ///< by query
};

}  // namespace furnish::placement
