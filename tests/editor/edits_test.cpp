#include <gmock/gmock.h>

#include <set>

#include "document/convert.hpp"
#include "document/field_walk.hpp"
#include "document/fields.hpp"
#include "document/json_text.hpp"
#include "document/layout_edits.hpp"
#include "document/library_filter.hpp"
#include "document/location_edits.hpp"
#include "editor/editor_files.hpp"
#include "formats/files.hpp"
#include "formats/layout/layout_file.hpp"

namespace furnish::editor {
namespace {

struct Edits : testing::Test {
  [[nodiscard]] Address part(const std::string& id) const { return address_of(now, Section::kParts, id); }
  [[nodiscard]] Address room(const std::string& id) const { return address_of(now, Section::kRooms, id); }
  [[nodiscard]] std::string shown(const Address& address) const { return printed(now.at(address)); }

  EditorFiles files;
  Snapshot now = files.open().now();
};

TEST_F(Edits, RulesAndPinsFollowARename) {
  now.append(room("west") / "pinned", Value::object({{"part", "table"}}));
  now.set(part("table") / "locations" / 0U / "part", "stool");
  now.set(part("mug") / "components", Value::object({{"part", "stool"}, {"tags", "kitchen"}}));
  now.set(address_of(now, Section::kRoomTypes, "kitchen") / "away", value_of(Tags{"kitchen"}));
  rename_entry(now, Section::kParts, "stool", "perch");
  rename_entry(now, Section::kParts, "table", "board");
  EXPECT_EQ(now.at(part("board") / "locations" / 0U / "part").text(), "perch");
  EXPECT_EQ(now.at(part("barrel") / "rules" / 0U / "target").text(), "board");
  EXPECT_EQ(now.at(room("west") / "pinned" / 0U / "part").text(), "board");
  rename_entry(now, Section::kRoomTypes, "kitchen", "galley");
  EXPECT_EQ(shown(part("board") / "tags"), R"(["galley"])");
  EXPECT_EQ(shown(address_of(now, Section::kRoomTypes, "galley") / "away"), R"(["galley"])");
  EXPECT_EQ(shown(part("mug") / "components"), R"({"part": "stool", "tags": "kitchen"})");
  for (const char* refused : {"Mug", "a/b", " "})
    EXPECT_THROW(rename_entry(now, Section::kParts, "board", refused), InputError);
}

TEST_F(Edits, ACopyFollowsItsOriginalInItsFile) {
  EXPECT_EQ(duplicate_entries(now, Section::kParts, {"stool"}), Keys{"stool_2"});
  EXPECT_EQ(part("stool_2"), (Address{files.path("kit/small.json"), {"parts", 1U}}));
  EXPECT_EQ(duplicate_entries(now, Section::kParts, {"stool_2"}), Keys{"stool_3"});
  duplicate_entries(now, Section::kRooms, {"west"});
  EXPECT_EQ(shown(room("west_2") / "doors"), R"([{"at": [24, 3]}])");
}

TEST_F(Edits, AModelsPathIsRelativeToItsFile) {
  add_models(now, Section::kParts, files.path("kit/small.json"), {files.path("art/mug.gltf.glb")});
  EXPECT_EQ(now.at(part("mug_2") / "mesh").text(), "../art/mug.gltf.glb");
}

TEST_F(Edits, PartOfAnInheritedFieldKeepsTheRest) {
  EXPECT_EQ(inherited(now, part("mug"), {"rotation"}).text(), "free");
  set_field(now, part("mug"), {"limit", "level"}, 20);
  EXPECT_EQ(shown(part("mug") / "limit"), R"({"room": 9, "level": 20})");
  const Address variant = now.append(part("table") / "variants", Value::object({{"id", "bare"}}));
  set_field(now, variant, {"locations", 0U}, {});
  EXPECT_EQ(shown(variant / "locations"), "[]");
  set_field(now, part("table"), {"limit", "room"}, {});
  EXPECT_FALSE(now.at(part("table") / "limit").present());
}

TEST_F(Edits, DoorsOpenIntoBothRoomsAndStayOnTheirWalls) {
  EXPECT_EQ(add_opening(now, "doors", {8, 1}, 0), 2);
  EXPECT_EQ(add_opening(now, "doors", {8, 1}, 1), 0);
  shift_room(now, room("east"), {0.4, 0});
  EXPECT_EQ(add_opening(now, "windows", {8, 5}, 0), 2);
  EXPECT_EQ(add_opening(now, "windows", {7.9, 0.0}, 0), 1);
  EXPECT_TRUE(set_outline(now, room("west"), {{0, 0}, {8, 0}, {8, 9}, {0, 9}}));
  EXPECT_EQ(shown(room("west") / "doors" / 0U / "at"), "[8, 3]");
  EXPECT_TRUE(set_outline(now, room("west"), {{0, 0}, {7, 0}, {7, 9}, {0, 9}}));
  EXPECT_EQ(shown(room("west") / "doors" / 0U / "at"), "[7, 3]");
  EXPECT_FALSE(set_outline(now, room("west"), {{0, 0}, {7, 9}, {7, 0}, {0, 9}}));
}

TEST_F(Edits, ADoorsKindAndLockAreSetAndClearedOnBothSides) {
  Warnings warnings;
  const Layout layout = read_layout(files.path("rooms.json"), warnings);
  set_door(now, layout, {0, 0}, DoorKind::kGate, {"iron"});
  EXPECT_EQ(shown(room("east") / "doors" / 0U), R"({"at": [8, 3], "kind": "gate", "lock": "iron"})");
  set_door(now, layout, {1, 0}, DoorKind::kOpen, {});
  EXPECT_EQ(now, files.open().now());
}

TEST_F(Edits, AreasAreDrawnMovedWithTheirRoomAndRemoved) {
  const Polygon corner{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
  add_zone(now, room("west"), corner, {"dais"});
  add_keep_out(now, room("west"), corner);
  EXPECT_THROW(add_keep_out(now, room("east"), corner), InputError);
  shift_room(now, room("west"), {-5, 0});
  for (const char* list : {"zones", "keep_out"}) {
    EXPECT_FALSE(remove_area(now, room("west"), list, {1, 1}));
    EXPECT_TRUE(remove_area(now, room("west"), list, {-4, 1}));
    EXPECT_FALSE(now.at(room("west") / list).present());
  }
}

TEST_F(Edits, ANewLocationAsksForWhatAnImportPutsOnTables) {
  now.set(part("mug") / "tags", {});
  now.append(part("table") / "locations", Value::object({{"tags", "held"}}));
  EXPECT_EQ(printed(new_location(Entries(now, Section::kParts), {}, Mount::kSurface)["tags"]), R"(["tabletop"])");
}

TEST(Findings, AreWordedWithoutPaths) {
  EXPECT_EQ(sentence_of({.field = path_of("variants[1].boxes[0].room_area"), .message = "is at [1, 2]"}),
            "Variant 2, box 1, room area: is at [1, 2]");
  EXPECT_EQ(sentence_of({.field = path_of("queries[2]"), .message = "is empty"}), "Query 3: is empty");
}

TEST_F(Edits, AnotherKindOfRuleDropsWhatItDoesNotRead) {
  set_field(now, part("barrel"), {"rules", 0U, "rule"}, "spaced");
  EXPECT_EQ(shown(part("barrel") / "rules"), R"([{"rule": "spaced", "distance": 0.5}])");
}

TEST_F(Edits, MeasuringStoresBounds) {
  MeshCache meshes;
  EXPECT_EQ(texts_of(measure_meshes(now, Section::kParts, {"mug"}, meshes)), Keys{});
  EXPECT_NEAR(now.at(part("mug") / "bounds" / "max" / 1U).number(), 0.1, 2e-4);
}

TEST_F(Edits, TheLibrarySearchesAndCompletes) {
  const Entries parts(now, Section::kParts);
  EXPECT_THAT(filtered(parts, {"KITCH tab"}), testing::ElementsAre(0));
  EXPECT_THAT(filtered(parts, {"", {"wall"}}), testing::ElementsAre(1));
  EXPECT_THAT(filtered(parts, {"", {}, files.path("kit/small.json")}), testing::ElementsAre(2, 3));
  EXPECT_EQ(completions(known_tags(now), "c"), (Tags{"clutter", "kitchen"}));
}

TEST_F(Edits, AClickOnAShelfSpansItsBoardUpToTheNext) {
  Mesh shelf{.bounds = {{0, 0, 0}, {2, 1.5, 1}}};
  for (const double y : {1.0, 1.5}) {
    const auto first = static_cast<std::uint32_t>(shelf.positions.size());
    shelf.positions.insert(shelf.positions.end(), {{0, y, 0}, {2, y, 0}, {2, y, 1}, {0, y, 1}});
    shelf.triangles.insert(shelf.triangles.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
  }
  Look look;
  look.bounds = shelf.bounds;
  const auto hit = hit_model({{0.4, 2, 2.2}, normalized(Vec3{0, -1, -2})}, &shelf, {}, {});
  ASSERT_TRUE(hit);
  const Entries parts(now, Section::kParts);
  const Value location = location_at(parts, look, &shelf, hit->point, hit->normal);
  EXPECT_LT(length(vec3_of(location["position"]) - Vec3{1, 1, 0.5}), 0.05);
  EXPECT_LT(length(vec3_of(location["size"]) - Vec3{1.8, 0.5, 0.9}), 0.1);
  // The side of a groove between two planks still means the board.
  EXPECT_TRUE(location_at(parts, look, &shelf, {1, 0.99, 0.5}, Vec3{1, 0, 0})["size"].present());
  EXPECT_EQ(location_at(parts, look, &shelf, {2, 0.99, 0.5}, Vec3{1, 0, 0})["mount"].text(), "attached");
  EXPECT_EQ(printed(location_at(parts, look, &shelf, {2.5, 0, 0.5}, {})),
            R"({"position": [2.5, 0, 0.5], "tags": ["seat"], "mount": "floor", "yaw": -90})");
}

void collect_keys(const Fields& fields, std::set<std::string>& keys) {
  for (const Field& field : fields) {
    for (const PathStep& step : field.key) keys.insert(std::get<std::string>(step));
    if (field.fields != nullptr) collect_keys(*field.fields, keys);
    EXPECT_TRUE(field.type == FieldType::kHeading || !field.help.empty()) << field.label;
  }
}

void collect_properties(const Value& schema, std::set<std::string>& names) {
  for (const std::string& name : schema["properties"].keys()) names.insert(name);
  for (const Value& inner : schema.items()) collect_properties(inner, names);
}

TEST(FieldTables, CoverEveryFieldOfTheDatabasesSchema) {
  // These belong to the lists and the file menu, or are written by measuring.
  std::set<std::string> keys{"$schema", "format",     "version",    "include",   "defaults", "settings",
                             "parts",   "vegetation", "room_types", "mesh_hash", "shell"};
  for (const auto table : {part_fields, plant_fields, shell_fields, room_type_fields, setting_fields, file_fields})
    collect_keys(table(), keys);
  std::set<std::string> names;
  collect_properties(parsed(read_file(test::source_path("docs/schemas/database.schema.json").string()), ""), names);
  EXPECT_GT(names.size(), 60U);
  EXPECT_THAT(names, testing::IsSubsetOf(keys));
}

const Field& row_labelled(const Fields& form, const std::string& label) {
  const auto found = std::ranges::find(form, label, &Field::label);
  if (found == form.end()) throw std::runtime_error("the form has no row " + label);
  return *found;
}

TEST_F(Edits, TheReadersAcceptWhateverNumberAFormTakes) {
  const Entry entry{
      "box", {now.database, {"parts", 0U}}, Value::object({{"id", "box"}, {"bounds", value_of(kStandInBounds)}})};
  const auto each_number = [&](const Fields& form, auto compile) {
    for (const Field& field : form) {
      if (field.type != FieldType::kNumber) continue;
      const auto [min, max] = field.typed_range();
      for (const double number : {min, field.whole ? min + 1 : min + 0.005, max}) {
        Entry typed = entry;
        typed.value = typed.value.with(field.key, field.value_for(number));
        Warnings warnings;
        EXPECT_NO_THROW(compile(now, typed, warnings)) << field.label << " " << number;
        EXPECT_THAT(warnings, testing::IsEmpty()) << field.label << " " << number;
      }
    }
  };
  each_number(part_fields(), compile_part);
  each_number(plant_fields(), compile_plant);
  for (const Fields* form :
       {&part_fields(), row_labelled(part_fields(), "Variant").fields.get(), &room_type_fields()}) {
    EXPECT_EQ(row_labelled(*form, "Weight").typed_range().min, 0);
  }
  const Field& jitter = row_labelled(part_fields(), "Jitter");
  EXPECT_EQ(jitter.number_in(jitter.value_for(0.5)), 0.5);
}

TEST(FieldTables, ARulesFormFollowsItsKind) {
  EXPECT_EQ(row_labelled(rule_fields("away"), "Distance").fallback, Value(2));
  EXPECT_EQ(row_labelled(rule_fields("stack"), "Count").fallback, Value::list({1, 3}));
  EXPECT_FALSE(row_labelled(rule_fields("spaced"), "Count").only_when_set);
  EXPECT_TRUE(row_labelled(rule_fields("spaced"), "Gap").only_when_set);
  EXPECT_THAT(row_labelled(rule_fields("flank"), "Target").choices,
              testing::ElementsAre("@door", "@entrance", "@window", "@middle"));
}

TEST_F(Edits, EachDefaultThatAFormShowsIsTheReaders) {
  Entry entry{
      "box", {now.database, {"parts", 0U}}, Value::object({{"id", "box"}, {"bounds", value_of(kStandInBounds)}})};
  Warnings warnings;
  const auto with_defaults = [&](const Fields& fields) {
    Entry spelt = entry;
    for (const Field& field : fields) {
      if (field.fallback.present()) spelt.value = spelt.value.with(field.key, field.fallback);
    }
    return spelt;
  };
  EXPECT_EQ(compile_part(now, with_defaults(part_fields()), warnings), compile_part(now, entry, warnings));
  EXPECT_EQ(compile_plant(now, with_defaults(plant_fields()), warnings), compile_plant(now, entry, warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace furnish::editor
