#pragma once

// Before a part with required children is posed, the members that stand on the floor are drawn and laid out round it.
// Together they give the one footprint for which a place is sought.

#include "placement/room/pass.hpp"
#include "placement/room/spots.hpp"

namespace furnish::placement {

struct Member {
  const CatalogLocation* location = nullptr;
  int spot = 0;
  DrawnPart drawn;
  const Context* context = nullptr;
  Vec3 at, untucked;  ///< in metres along the parent's axes
};

struct Assembly {
  std::vector<Member> members;
  bool mirrored = false;
  double area = 0;                              ///< of the floor that it covers
  const CatalogLocation* unanswered = nullptr;  ///< a required location that no part can fill here
};

/// Where in a room something is drawn for.
struct Surroundings {
  const Context& context;
  int zone = kNoZone;
  int depth = 0;             ///< levels below the root
  bool is_repeated = false;  ///< one draw serves a whole pattern, so members without a limit come first
};

/// A scale, a spin and, where the look has required children, its assembly.
DrawnPart draw_whole(const Pass& pass, const CatalogLook& look, const Surroundings& where, Random& random,
                     std::optional<double> scale = {});

/// Its counterpart across an axis: turned the other way, and a group with left and right exchanged.
DrawnPart mirror_image_of(DrawnPart drawn);

/// The candidates of a location that take part in the draw that `key` names, in the order in which they are tried.
void run_race(const Pass& pass, const CatalogLocation& location, const Surroundings& where, std::uint64_t key,
              bool is_needed, std::vector<Entrant>& entrants);

/// The one that the location names, or else one that suits the context.
const CatalogLook& look_at(const CatalogLocation& location, const CatalogPart& part, const Context& context,
                           Random& random);

}  // namespace furnish::placement
