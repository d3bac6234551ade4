#pragma once

// Which parts and plants a room can take. Placement decides by this, and `explain` gives its reasons from it.

#include "model/layout.hpp"

namespace furnish {

/// Why a model does not suit a room, in the order in which it is tested.
enum class Mismatch : std::uint8_t { kRequires, kExcludes, kProgress, kArea };

/// In the context of every room that has four columns or more.
inline constexpr std::string_view kColumnsTag = "@columns";
/// In that of every room whose outline is close to a circle.
inline constexpr std::string_view kRoundTag = "@round";
/// In that of the room that a secret door hides, and of each room on the direct way from the start to the goal.
inline constexpr std::string_view kSecretTag = "@secret", kMainWayTag = "@main_way";

/// `present(tag)` says whether the context holds a tag, in whatever form the caller keeps them.
template <class Tag, class Present>
std::optional<Mismatch> context_mismatch(const std::vector<Tag>& required, const std::vector<Tag>& excluded,
                                         Present present) {
  if (!std::all_of(required.begin(), required.end(), present)) return Mismatch::kRequires;
  return std::any_of(excluded.begin(), excluded.end(), present) ? std::optional(Mismatch::kExcludes) : std::nullopt;
}

inline std::optional<Mismatch> size_or_progress_mismatch(const Look& look, std::optional<double> progress,
                                                         double area) {
  if (progress && !look.progress.holds(*progress)) return Mismatch::kProgress;
  return look.room_area && !look.room_area->holds(area) ? std::optional(Mismatch::kArea) : std::nullopt;
}

struct RoomQuery {
  RoomKind kind = RoomKind::kHall;
  Tags tags, context;
  std::vector<Tags> queries;
  std::optional<double> progress;
  double area = 0;  ///< of the whole room's floor
  bool has_columns = false, is_round = false;
  auto operator<=>(const RoomQuery&) const = default;

  /// Whether something with these tags is a candidate, whether or not it suits the room.
  [[nodiscard]] bool asks_for(const Tags& carried, const SystemTags& system) const;
  /// The room's kind and tags count as context too.
  [[nodiscard]] bool has_context(std::string_view tag) const;
  [[nodiscard]] std::optional<Mismatch> mismatch(const Model& model) const;
  [[nodiscard]] std::optional<Mismatch> mismatch(const Look& look) const;
};

/// `added` joins the room's own context.
RoomQuery query_of(const Room& room, const Tags& added = {});

}  // namespace furnish
