#include <gtest/gtest.h>

#include "document/convert.hpp"
#include "document/fields.hpp"
#include "document/group_edits.hpp"
#include "document/import_review.hpp"
#include "document/json_text.hpp"
#include "document/layout_edits.hpp"
#include "document/lent_entries.hpp"
#include "document/location_edits.hpp"
#include "document/type_edits.hpp"
#include "document/variant_edits.hpp"
#include "editor/editor_files.hpp"
#include "editor/kit_fixture.hpp"
#include "formats/json/json_patch.hpp"
#include "geometry/random.hpp"

namespace furnish::editor {
namespace {

template <class Items>
const auto& any_of_these(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

Value any_value(Random& random) {
  const Value::List choices{Value(),
                            true,
                            random.integer(0, 99),
                            random.unit(),
                            "a \"word\" // 椅子",
                            value_of(Tags{"x", "y"}),
                            Value::list(),
                            Value::object({{"room", 1}})};
  return any_of_these(choices, random);
}

void edit_room_somehow(Snapshot& next, const Entry& room, Random& random) {
  Polygon outline = polygon_of(room.value["outline"]);
  if (outline.size() < 3) return;
  switch (random.below(4)) {
    case 0:
      outline.back().z += random.within(3);
      set_outline(next, room.address, outline);
      break;
    case 1:
      add_opening(next, "doors", point_along(outline, random.between(0, 30)), 0);
      break;
    case 2:
      shift_room(next, room.address, {1, -2});
      break;
    default:
      reroll(next, room.address);
  }
}

/// One edit of any kind that the editor offers, with values that need not be valid.
Snapshot edited_somehow(Snapshot next, Random& random) {
  const Section section = any_of_these(kSections, random);
  const Entries entries(next, section);
  const std::string file = section == Section::kRooms ? next.layout : any_of_these(next.database_files(), random);
  const std::string name = "n" + std::to_string(random.bits());
  const std::size_t kind = entries.all().empty() ? 0 : random.below(10);
  if (kind == 0) {
    section == Section::kRooms ? add_room(next, {{0, 0}, {3, 0}, {0, 3}}, 0, 0)
                               : add_entry(next, section, file, name, {});
    return next;
  }
  const Entry& entry = any_of_these(entries.all(), random);
  if (kind == 1) duplicate_entries(next, section, {entry.key, entries.all().front().key});
  if (kind == 2) delete_entries(next, section, {entry.key});
  if (kind == 3) rename_entry(next, section, entry.key, name);
  if (kind == 4) add_include(next, next.database + name + ".json", false);
  if (kind == 5) add_models(next, Section::kParts, next.database, {next.database + ".obj"});
  if (kind == 6 && section == Section::kRooms) edit_room_somehow(next, entry, random);
  if (kind == 6)
    set_field(next, entry.address, {"locations", random.below(3)}, new_location(entries, {}, Mount::kFloor));
  const Field& field = any_of_these(section == Section::kRooms ? room_fields() : part_fields(), random);
  if (kind > 6 && !field.key.empty()) set_field(next, entry.address, field.key, any_value(random));
  return next;
}

TEST(History, AnyRunOfEditsUndoneRestoresTheDocument) {
  const EditorFiles files;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    Document document = files.open();
    // As text, which shares nothing with the document and so cannot change along with it.
    const auto state = [&] {
      std::string all;
      for (const auto& [path, root] : document.now().files) all += path + printed_file(root);
      return all;
    };
    std::vector<std::string> states{state()};
    for (int step = 0; step < 20; ++step) {
      const std::size_t action = random.below(8);
      if (action == 0 && states.size() > 1) {
        document.undo();
        states.pop_back();
        ASSERT_EQ(state(), states.back());
        continue;
      }
      for (std::size_t i = 0; i < (action < 3 ? 3 : 1); ++i)
        document.drag("Edit", edited_somehow(document.now(), random));
      action == 1 ? document.cancel_drag() : document.end_drag();
      if (std::string now = state(); now != states.back()) states.push_back(std::move(now));
    }
    for (std::size_t i = states.size() - 1; i > 0; --i) {
      document.undo();
      ASSERT_EQ(state(), states[i - 1]);
    }
    EXPECT_FALSE(document.modified());
    EXPECT_EQ(document.undo_label(), "");
    for (std::size_t i = 1; i < states.size(); ++i) document.redo();
    EXPECT_EQ(state(), states.back());
  }
}

/// The edits that are worked out from the preview.
struct HistoryByHand : KitFixture {
  static constexpr std::size_t kHandEdits = 11, kOtherEdits = 19;

  void dress_somehow(Snapshot& next, std::size_t kind, std::size_t room, Random& random) {
    Dressing dressing(*preview, room);
    const std::size_t entity = random.below(dressing.room().entities.size());
    const std::string part = any_of_these(compiled().database.database().parts, random).id;
    const Clipping copy = clipping_of(scene(), scene().rooms[room], {entity});
    if (kind == 0) dressing.move({{entity, {{random.between(0, 40), 0, 2}}}});
    if (kind == 1) dressing.rest_on(entity, kNoParent);
    if (kind == 2) dressing.topple(entity);
    if (kind == 3) dressing.remove({entity});
    if (kind == 4) dressing.add(copy, landing_at(scene(), room, copy, {random.between(0, 40), 2}, true));
    if (kind == 5) dressing.duplicate({entity});
    if (kind == 6) dressing.replace(entity, part);
    if (kind == 7) dressing.keep({entity}, random.percent(50));
    if (kind == 8) dressing.reroll({entity});
    if (kind == 9) dressing.fill_gaps();
    kind == 7 ? dressing.pin(next) : dressing.freeze(next);
  }

  void teach_somehow(Snapshot& next, std::size_t kind, std::size_t room, Random& random) {
    const Address address{next.layout, {"rooms", room}};
    const Polygon outline = scene().rooms[room].room.outline;
    const Entries parts(next, Section::kParts);
    const Entry& own = any_of_these(parts.all(), random);
    const std::string part = any_of_these(compiled().database.database().parts, random).id,
                      name = "n" + std::to_string(random.bits());
    if (kind == 0) thaw(next, address);
    if (kind == 1) set_seed(next, random.below(100));
    if (kind == 2) set_door(next, compiled().layout, {room, 0}, DoorKind::kGate, {name});
    if (kind == 3) add_zone(next, address, outline, {name});
    if (kind == 4) add_keep_out(next, address, {outline[0], outline[0] + Vec2{1, 0}, outline[0] + Vec2{0, 1}});
    if (kind == 5) remove_area(next, address, "zones", centroid_of(outline));
    if (kind == 6) make_group(next, *preview, room, group_recipe(*preview, room, {0}));
    if (kind == 7) add_room_type(next, next.database, name);
    if (kind == 8) add_to_type(next, compiled(), "guardroom", part);
    if (kind == 9) remove_from_type(next, compiled(), "guardroom", part);
    if (kind == 10) add_zone_type(next, compiled(), "guardroom", name, ZonePlace::kFar);
    if (kind == 11) remove_zone_type(next, compiled(), "guardroom", 0);
    if (kind == 12) merge_as_variants(next, {parts.all()[1].key, parts.all()[2].key});
    if (kind == 13) drop_from_variants(next, parts.all()[1].address, "front");
    if (kind == 14) split_variants(next, parts.all()[1].key);
    if (kind == 17) set_role(next, compiled(), own.key, "crate");
    if (kind == 15) set_height(next, compiled(), "board", random.between(0.5, 1));
    if (kind == 16) take_skipped(next, files.path("kit/mug.obj"), "bottle", 1, meshes);
    if (kind != 18) return;
    const Address group = adopt(next, compiled(), Section::kParts, "board");
    add_member(next, compiled(), group, "flag", {1, 1});
    set_member(next, group, next.at(group / "locations").size() - 1, "flag", "banner");
  }
};

TEST_F(HistoryByHand, EveryEditLeavesFilesThatReadAndIsUndoneWhole) {
  std::set<std::size_t> kinds_that_changed;
  const auto state = [&] {
    return printed_file(document->now().at({document->now().database, {}})) +
           printed_file(document->now().at({document->now().layout, {}}));
  };
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    std::vector<std::string> states{state()};
    for (std::size_t kind = 0; kind < kHandEdits + kOtherEdits; ++kind) {
      SCOPED_TRACE("edit " + std::to_string(kind));
      const std::size_t room = kind >= kHandEdits - 1 ? seed : random.below(scene().rooms.size());
      try {
        edit([&](Snapshot& next) {
          kind < kHandEdits ? dress_somehow(next, kind, room, random)
                            : teach_somehow(next, kind - kHandEdits, room, random);
        });
      } catch (const InputError&) {
        continue;  // refused, which the window says
      }
      if (state() == states.back()) continue;
      states.push_back(state());
      kinds_that_changed.insert(kind);
    }
    for (std::size_t i = states.size() - 1; i > 0; --i) {
      document->undo();
      ASSERT_EQ(state(), states[i - 1]);
    }
    EXPECT_FALSE(document->modified());
    edit([](Snapshot& /*unchanged*/) {});
  }
  EXPECT_EQ(kinds_that_changed.size(), kHandEdits + kOtherEdits) << testing::PrintToString(kinds_that_changed);
}

TEST(History, AnyRunOfEditsIsPatchedIntoTheTextWithoutReprintingIt) {
  const EditorFiles files;
  const Snapshot first = files.open().now();
  const std::string text = files.folder.read("db.json");
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Snapshot last = first;
    for (int step = 0; step < 12; ++step) last = edited_somehow(last, random);
    const Value& wanted = last.files.at(last.database);
    const std::string result = patched_json(text, *json_of(wanted));
    ASSERT_EQ(parsed(result, ""), wanted) << result;
    ASSERT_TRUE(result.starts_with(text.substr(0, text.find("\"include\"")))) << result;
  }
}

TEST(History, ADragIsOneStepAndANullEditIsNone) {
  const EditorFiles files;
  Document document = files.open();
  set_part_field(document, "mug", {"frequency"}, 100);
  EXPECT_EQ(document.undo_label(), "");
  for (int frequency = 90; frequency > 50; --frequency) {
    Snapshot next = document.now();
    next.set(address_of(next, Section::kParts, "mug") / "frequency", frequency);
    document.drag("Slide", next);
  }
  document.end_drag();
  EXPECT_EQ(document.undo_label(), "Slide");
  document.undo();
  EXPECT_FALSE(document.modified());
  EXPECT_EQ(document.undo_label(), "");
}

}  // namespace
}  // namespace furnish::editor
