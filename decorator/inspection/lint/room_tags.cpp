#include "inspection/lint/room_tags.hpp"

#include <set>

#include "model/origin.hpp"

namespace furnish {

void warn_of_unknown_room_tags(const Database& database, const Layout& layout, Warnings& warnings) {
  const auto has_tags = [](const Room& room) { return !room.tags.empty() || !room.zones.empty(); };
  if (std::none_of(layout.rooms.begin(), layout.rooms.end(), has_tags)) return;
  std::set<std::string> known;
  const auto learn = [&](const Tags& tags) { known.insert(tags.begin(), tags.end()); };
  for (const RoomType& type : database.room_types) known.insert(normal_tag(type.id));
  for (const Part& part : database.parts) learn(part.tags);
  for (const Plant& plant : database.vegetation) learn(plant.tags);
  for (const ShellPiece& piece : database.shell) learn(piece.tags);
  const std::vector<std::string_view> suggestions(known.begin(), known.end());

  for (const Room& room : layout.rooms) {
    const auto check = [&](const Tags& tags, const std::string& field) {
      for (const std::string& tag : tags) {
        if (!has_room_for_more(warnings) || !known.insert(tag).second) continue;
        add_warning(warnings, {layout.file,
                               {"room", room.id},
                               field,
                               "no room type is called " + in_short_quotes(tag) + ", and no part carries it" +
                                   did_you_mean(tag, suggestions)});
      }
    };
    check(room.tags, "tags");
    for (std::size_t i = 0; i < room.zones.size(); ++i)
      check(room.zones[i].tags, "zones[" + std::to_string(i) + "].tags");
  }
}

void warn_of_idle_context(const Database& database, const Tags& context, Warnings& warnings) {
  std::set<std::string_view> known;
  const auto learn_conditions = [&](const auto& entry) {
    for (const Tags* tags : {&entry.required, &entry.excluded}) known.insert(tags->begin(), tags->end());
  };
  const auto learn_contexts = [&](const auto& entries) {
    for (const auto& entry : entries) known.insert(entry.context);
  };
  learn_contexts(database.settings.context_disorder);
  for (const Plant& plant : database.vegetation) learn_conditions(plant);
  for (const ShellPiece& piece : database.shell) learn_conditions(piece);
  for (const RoomType& type : database.room_types) {
    learn_conditions(type);
    learn_contexts(type.odds);
    if (type.settings.context_disorder) learn_contexts(*type.settings.context_disorder);
  }
  for (const Part& part : database.parts) {
    learn_contexts(part.odds);
    for_each_look(part, [&](const std::string& /*name*/, const Look& look) {
      learn_conditions(look);
      for (const Location& location : look.locations) learn_conditions(location);
    });
  }
  for (const Tags& choices : database.settings.context_draws) known.insert(choices.begin(), choices.end());
  for (const std::string& tag : context) {
    if (known.contains(tag)) continue;
    add_warning(warnings, {.cause = "--context: nothing in the database depends on " + in_short_quotes(tag) +
                                    did_you_mean(tag, {known.begin(), known.end()})});
  }
}

}  // namespace furnish
