#include "model/lists.hpp"
#include "placement/plan/notes.hpp"
#include "placement/plan/room_types.hpp"
#include "placement/plan/type_odds.hpp"

namespace furnish::placement {
namespace {

std::string typed_room_text(const Layout& layout, const Plan& plan, std::size_t room) {
  return "the " + plan.rooms[room].type->id + " " + in_quotes(layout.rooms[room].id);
}

std::string draw_text(const Catalog& catalog, const Room& room, const RoomPlan& plan) {
  const RoomQuery query = query_of(room, plan.context);
  const auto fitting = std::count_if(catalog.room_types.begin(), catalog.room_types.end(),
                                     [&](const RoomType* type) { return weight_in_room(*type, room, query) > 0; });
  if (fitting == 1) return "no other type fits its kind, floor, doors, progress and context";
  std::string text = "it was drawn among " + std::to_string(fitting) + " types that fit, at a weight of " +
                     number_text(plan.type->weight);
  for (const Odds& odds : plan.type->odds) {
    if (query.has_context(odds.context))
      text += ", times " + number_text(odds.times) + " for " + in_quotes(odds.context);
  }
  return text;
}

std::string note_text(const Catalog& catalog, const Room& room, const RoomType* type, std::uint64_t seed) {
  const std::vector<NotedType> noted = types_noted_in(catalog, room, seed);
  return "the note " + in_quotes(room.notes[find_item(noted, type, &NotedType::type)->note]) + " calls for it";
}

std::string planned_reason(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t room) {
  const RoomPlan& own = plan.rooms[room];
  std::string text = own.cause == TypeCause::kNamed     ? "its tags name that type"
                     : own.cause == TypeCause::kAtLeast ? "that type's at_least asks for it"
                     : own.cause == TypeCause::kNoted   ? note_text(catalog, layout.rooms[room], own.type, plan.seed)
                     : own.cause == TypeCause::kWanted  ? typed_room_text(layout, plan, *own.serves) + " wants one near"
                                                        : draw_text(catalog, layout.rooms[room], own);
  const TypeTies& ties = catalog.ties_of(*own.type);
  if (own.served_by) text += "; it is near " + typed_room_text(layout, plan, *own.served_by);
  if (misses_a_neighbour(ties, own.neighbours))
    text += "; no neighbour could be its " + joined(ties.wanted, " or ", &RoomType::id);
  if (share_a_type(ties.shunned, own.neighbours)) text += "; it has a neighbour that it should be away from";
  return text;
}

}  // namespace

std::string type_reason(const Catalog& catalog, const Layout& layout, const Plan& plan, std::size_t room,
                        const RoomType* used) {
  const RoomType* planned = plan.rooms[room].type;
  if (used == nullptr) {
    return std::string("It has no type, because ") +
           (layout.rooms[room].tags.empty() ? "none fits it and has any of its limit left." : "its tags name none.");
  }
  const std::string start = "Its type is " + in_quotes(used->id) + ", because ";
  if (used == planned) return start + planned_reason(catalog, layout, plan, room) + ".";
  return start + "the focus of " + in_quotes(planned->id) + ", which the plan gave it, found no good place there.";
}

}  // namespace furnish::placement
