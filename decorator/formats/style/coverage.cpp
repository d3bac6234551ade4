#include "formats/style/offer.hpp"
#include "model/lists.hpp"
#include "model/room_query.hpp"

namespace furnish {
namespace {

constexpr Range<double> kEveryArea{0, 100'000};  // square metres

/// Any number of rooms may draw it, wherever they lie.
bool is_general(const RoomType& type) {
  return type.weight > 0 && !type.limit.wider_than_a_room() && type.required.empty() && !type.doors &&
         type.progress == Range<double>{0, 1};
}

bool suits_kind(const RoomType& type, RoomKind kind) { return type.kinds.empty() || type.kinds.has(kind); }
bool is_for_any_hall(const RoomType& type) { return is_general(type) && suits_kind(type, RoomKind::kHall); }
Range<double> areas_of(const RoomType& type) { return type.area.value_or(kEveryArea); }

/// The type above a gap reaches down across it, and the type for the largest rooms takes all larger ones.
void close_gaps_in_area(std::vector<RoomType*> types) {
  std::ranges::stable_sort(types, {}, [](const RoomType* type) { return areas_of(*type).min; });
  RoomType* largest = types.front();
  for (double covered = 0; RoomType * type : types) {
    if (areas_of(*type).min > covered) type->area = {covered, areas_of(*type).max};
    if (areas_of(*type).max >= covered) largest = type;
    covered = std::max(covered, areas_of(*type).max);
  }
  if (areas_of(*largest).max < kEveryArea.max) largest->area = {areas_of(*largest).min, kEveryArea.max};
  // One must take a room that has columns and is wet, and whatever else the others exclude.
  std::erase_if(types, [](const RoomType* type) { return areas_of(*type).max < kEveryArea.max; });
  (*std::ranges::min_element(types, {}, [](const RoomType* type) {
    return std::pair(has_tag(type->excluded, kColumnsTag), type->excluded.size());
  }))->excluded.clear();
}

}  // namespace

void cover_every_room(std::vector<RoomType>& types, const std::string& fallback) {
  const auto is_fallback = [&](const RoomType& type) { return normal_tag(type.id) == fallback; };
  const auto serves = [&](const RoomType& type) {
    return !is_fallback(type) && is_for_any_hall(type) && !type.focus.empty();
  };
  if (std::ranges::any_of(types, serves)) std::erase_if(types, is_fallback);
  std::vector<RoomType*> halls;
  for (RoomType& type : types) {
    if (is_for_any_hall(type)) halls.push_back(&type);
  }
  if (halls.empty()) return;
  close_gaps_in_area(halls);
  for (const RoomKind kind : {RoomKind::kHanare, RoomKind::kStart, RoomKind::kGoal}) {
    const auto has_its_own = [&](const RoomType& type) {
      return is_general(type) && suits_kind(type, kind) && areas_of(type) == kEveryArea && type.excluded.empty();
    };
    if (std::ranges::any_of(types, has_its_own)) continue;
    for (RoomType* type : halls) type->kinds.set(kind, !type->kinds.empty());
  }
}

}  // namespace furnish
