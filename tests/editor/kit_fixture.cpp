#include "editor/kit_fixture.hpp"

#include "document/convert.hpp"
#include "document/json_text.hpp"
#include "document/layout_edits.hpp"
#include "document/pin_mending.hpp"
#include "inspection/audit/audit.hpp"
#include "model/lists.hpp"

namespace furnish::editor {

KitFixture::KitFixture() {
  // In units of half a metre, with pivots at corners and a chair that faces sideways.
  files.folder.write("kit.json",
                     R"({"format": "furnish-database", "version": 1, "style": "castle", "defaults": {"scale": 0.5},
    "vegetation": [{"id": "moss", "system_tags": ["common"], "density": 0.2, "bounds": {"min": [0, 0, 0], "max": [0.1, 0.02, 0.1]}}],
    "parts": [
    {"id": "board", "tags": ["table"], "bounds": {"min": [0, 0, 0], "max": [3.2, 1.6, 1.8]}},
    {"id": "seat", "tags": ["chair"], "front": "-x", "bounds": {"min": [0, 0, 0], "max": [1, 1.8, 0.9]}},
    {"id": "high_seat", "tags": ["chair"], "bounds": {"min": [0, 0, 0], "max": [1, 2.4, 1]}},
    {"id": "cask", "tags": ["barrel"], "bounds": {"min": [0, 0, 0], "max": [1.3, 1.9, 1.3]}},
    {"id": "jug", "tags": ["bottle"], "bounds": {"min": [0, 0, 0], "max": [0.2, 0.5, 0.2]}},
    {"id": "flag", "tags": ["banner"], "system_tags": ["mounted"], "bounds": {"min": [0, 0, 0], "max": [1.6, 2, 0.1]}}]})");
  Value::List rooms;
  for (int i = 0; i < 5; ++i) {
    const double x = 8.0 * i, depth = i < 4 ? 6 : 16;
    rooms.push_back(Value::object({{"id", "r" + std::to_string(i)},
                                   {"tags", i < 4 ? value_of(Tags{"guardroom"}) : Value()},
                                   {"outline", value_of(Polygon{{x, 0}, {x + 8, 0}, {x + 8, depth}, {x, depth}})},
                                   {"doors", Value::list({Value::object({{"at", value_of(Vec2{x + 4, depth})}})})}}));
  }
  files.folder.write(
      "keep.json",
      printed_file(Value::object({{"format", "furnish-layout"}, {"version", 1}, {"rooms", Value::list(rooms)}})));
  document.emplace(files.path("kit.json"), files.path("keep.json"));
  edit([](Snapshot& /*unchanged*/) {});
}

void KitFixture::edit(const std::function<void(Snapshot&)>& change) {
  Snapshot next = document->now();
  change(next);
  document->apply("Edit", next);
  if (preview && mend_pins(next, compiled(), *compiler.compile(next))) document->amend(next);
  preview = make_preview(compiler, document->now(), {.seed = seed_of(next)}, workspace, false);
  for (const Finding& finding : compiled().findings) ADD_FAILURE() << finding.key << ": " << sentence_of(finding);
}

void KitFixture::dress(std::size_t room, const std::function<void(Dressing&)>& change) {
  edit([&](Snapshot& next) {
    Dressing dressing(*preview, room);
    change(dressing);
    dressing.freeze(next);
  });
}

std::string KitFixture::put(std::size_t room, const std::string& part, Vec2 at) {
  const Clipping clipping = clipping_of(compiled(), part, 0);
  const auto landing =
      landing_under({at_height(at, 9), {0, -1, 0}}, scene(), meshes, clipping, [](auto&, auto&) { return true; }, true);
  std::string id;
  dress(room, [&](Dressing& dressing) {
    const std::size_t added = dressing.add(clipping, landing.value()).front();
    id = dressing.room().entities[added].id;
  });
  return id;
}

std::size_t KitFixture::place_of(std::size_t room, const std::string& id) const {
  const std::vector<Entity>& entities = scene().rooms[room].entities;
  return static_cast<std::size_t>(std::ranges::find(entities, id, &Entity::id) - entities.begin());
}

std::size_t KitFixture::count(std::size_t room, std::string_view part) const {
  return static_cast<std::size_t>(std::ranges::count(
      scene().rooms[room].entities, part, [&](const Entity& own) { return scene().part(own.part).part_id(); }));
}

std::map<std::string, std::string> KitFixture::inventory() const {
  std::map<std::string, std::string> lines;
  for (const FurnishedRoom& furnished : scene().rooms) {
    for (const Entity& own : furnished.entities) {
      lines[own.id] = scene().part(own.part).name + printed(value_of(own.transform.position, 5)) +
                      printed(value_of(own.transform.rotation)) + number_text(own.transform.scale) +
                      (own.parent == kNoParent ? "" : furnished.entities[own.parent].id);
    }
  }
  return lines;
}

Keys KitFixture::changed_since(const std::map<std::string, std::string>& before) const {
  std::vector<std::pair<std::string, std::string>> differing;
  std::ranges::set_symmetric_difference(before, inventory(), std::back_inserter(differing));
  Keys ids;
  for (const auto& [id, line] : differing) add_tags(ids, {id});
  return ids;
}

Keys KitFixture::broken_promises() const {
  return transformed(audit(scene()), [](const Fault& fault) { return describe(fault); });
}

}  // namespace furnish::editor
