#include "document/pin_mending.hpp"

#include <set>

namespace furnish::editor {
namespace {

/// Empty when the model has gone too.
std::string look_with_model_of(const Snapshot& snapshot, const Compiled& compiled, const Look& wanted) {
  std::string found;
  for (const Part& part : compiled.database.database().parts) {
    for_each_look(part, [&](const std::string& name, const Look& look) {
      if (found.empty() && snapshot.files.contains(part.file) && look.mesh == wanted.mesh &&
          look.bounds == wanted.bounds)
        found = name;
    });
  }
  return found;
}

}  // namespace

bool mend_pins(Snapshot& snapshot, const Compiled& before, const Compiled& after) {
  const Database& database = before.database.database();
  if (&database == &after.database.database() || database.file != snapshot.database) return false;
  const Snapshot unmended = snapshot;
  const Entries rooms(snapshot, Section::kRooms);
  for (const Entry& room : rooms.all()) {
    Value::List pins;
    std::set<std::string> dissolved;
    for (const Value& pin : room.value["pinned"].items()) {
      const std::string& name = pin["part"].text();
      const Look* lost = after.model(name) == nullptr ? before.look(name) : nullptr;
      if (lost == nullptr || snapshot.files.contains(before.part(name)->file)) {
        pins.push_back(pin);
      } else if (lost->is_group()) {
        dissolved.insert(pin["id"].text());
      } else {
        const std::string model = look_with_model_of(snapshot, after, *lost);
        pins.push_back(model.empty() ? pin : pin.with("part", model));
      }
    }
    for (Value& pin : pins) pin = dissolved.contains(pin["parent"].text()) ? pin.with("parent", {}) : pin;
    if (pins != room.value["pinned"].items()) snapshot.set(room.address / "pinned", Value::list(std::move(pins)));
  }
  return snapshot != unmended;
}

}  // namespace furnish::editor
