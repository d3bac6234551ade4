#include "model/room_query.hpp"

#include "geometry/trig.hpp"
#include "model/room_shape.hpp"

namespace furnish {
namespace {

/// An octagon fills 90% of the circle round it, and is not round yet.
bool is_round(const Polygon& outline) {
  constexpr double kLeastShare = 0.92 * kPi;
  if (outline.size() <= 8) return false;
  const Vec2 middle = centroid_of(outline);
  double farthest = 0;
  for (const Vec2 point : outline) farthest = std::max(farthest, dot(point - middle, point - middle));
  return area_of(outline) >= kLeastShare * farthest;
}

}  // namespace

bool RoomQuery::asks_for(const Tags& carried, const SystemTags& system) const {
  const auto answers = [&](const Tags& query) { return has_all(carried, query); };
  return system.common || answers(tags) || std::any_of(queries.begin(), queries.end(), answers);
}

bool RoomQuery::has_context(std::string_view tag) const {
  return has_tag(context, tag) || has_tag(tags, tag) || tag == name_of(kind) || (has_columns && tag == kColumnsTag) ||
         (is_round && tag == kRoundTag);
}

std::optional<Mismatch> RoomQuery::mismatch(const Model& model) const {
  return context_mismatch(model.required, model.excluded, [this](const std::string& tag) { return has_context(tag); });
}

std::optional<Mismatch> RoomQuery::mismatch(const Look& look) const {
  const std::optional<Mismatch> found = mismatch(static_cast<const Model&>(look));
  return found ? found : size_or_progress_mismatch(look, progress, area);
}

RoomQuery query_of(const Room& room, const Tags& added) {
  const auto is_column = [](const Hole& hole) { return hole.kind == HoleKind::kColumn; };
  // Rounded, so that a room of just the size that a range names is in it wherever the room lies.
  const double area = std::floor(floor_area(room) * 1e6 + 0.5) / 1e6;
  Tags context = room.context;
  add_tags(context, added);
  return {room.kind,
          room.tags,
          std::move(context),
          room.queries,
          room.progress,
          area,
          std::count_if(room.holes.begin(), room.holes.end(), is_column) >= 4,
          is_round(room.outline)};
}

}  // namespace furnish
