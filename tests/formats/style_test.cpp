#include <map>

#include "model/lists.hpp"
#include "reading.hpp"

namespace furnish::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using testing::UnorderedElementsAre;

constexpr const char* kTestStyle = R"({"format": "furnish-style", "version": 1,
  "settings": {"fill": 0.4, "gather": 0.5},
  "fallback": "bare",
  "roles": [{"id": "desk", "holds": "small", "feature": "screen"}, {"id": "chair", "tags": "seat", "weight": 3},
            {"id": "cup", "tags": "small", "rotation": "free", "jitter": 70},
            {"id": "torch", "height": 2, "components": {"light": {"intensity": 6}}, "light_at": [0.5, 1, 1]}],
  "stand_ins": [{"for": "bench", "use": ["stool", "chair"], "row": true}],
  "conditions": [{"for": "cells", "with": "cage"}, {"for": "spare_seats", "without": "desk"}],
  "room_types": [
    {"id": "office", "kinds": "hall", "area": [20, 40], "excludes": ["@columns", "wet"], "focus": "office_focus",
     "near": "dorm", "zones": [{"tags": "beds"}]},
    {"id": "dorm", "kinds": "hall", "focus": "dorm_focus"}, {"id": "cells", "kinds": "hall", "focus": "office_focus"},
    {"id": "bare", "kinds": "hall"}, {"id": "corridor", "kinds": "aisle"}],
  "parts": [
    {"id": "workplace", "tags": "office_focus", "system_tags": "wall", "rules": {"rule": "away", "target": "bed", "optional": true},
     "locations": [{"name": "top", "tags": "desk", "mount": "floor", "position": [0, 0, 0], "required": true},
                   {"tags": "bench", "mount": "floor", "beside": "top", "side": "front", "required": true},
                   {"name": "safe", "tags": "safe", "mount": "floor", "beside": "top", "side": "left"},
                   {"tags": "seat", "mount": "floor", "beside": "safe", "side": "left"},
                   {"tags": "cup", "mount": "floor", "beside": "safe", "side": "front"}]},
    {"id": "berth", "tags": ["dorm_focus", "beds"], "system_tags": "wall",
     "locations": {"tags": "bed", "mount": "floor", "position": [0, 0, 0], "required": true}}],
  "uses": [{"id": "torches", "of": "torch", "tags": "office", "system_tags": "mounted", "margin": 0.2},
           {"id": "spare_seats", "of": "seat", "tags": "bare", "system_tags": "wall"}]})";

std::string model_entry(const std::string& id, const std::string& role, Vec3 size, const std::string& more = "") {
  return R"({"id": ")" + id + R"(", "mesh": ")" + id + R"(.obj", "tags": ")" + role +
         R"(", "bounds": {"min": [0, 0, 0], "max": [)" + number_text(size.x) + "," + number_text(size.y) + "," +
         number_text(size.z) + "]}" + more + "}";
}

class Styles : public testing::Test {
 protected:
  void read(const std::string& fields = "") {
    files["kit.json"] = database_with(R"("style": "mine.json", )" + fields + R"("parts": [)" + joined(models) + "]");
    Warnings warnings;
    database = read_database("kit.json", warnings, {[this](const std::string& path) { return files.at(path); }});
    EXPECT_THAT(warnings, IsEmpty());
  }

  [[nodiscard]] Tags types() const { return transformed(database.room_types, &RoomType::id); }
  [[nodiscard]] Tags parts() const { return transformed(database.parts, &Part::id); }
  [[nodiscard]] const Part& part(const std::string& id) const {
    if (const Part* found = find_item(database.parts, id, &Part::id)) return *found;
    throw std::runtime_error("no part " + id);
  }

  std::map<std::string, std::string> files{{"mine.json", kTestStyle}};
  Tags models{model_entry("d", "desk", {2, 0.8, 1},
                          R"(, "locations": {"position": [1, 0.8, 0.5], "size": [2, 1, 1], "tags": "held"})"),
              model_entry("c", "chair", {0.5, 1, 0.5})};
  Database database;
};

TEST_F(Styles, OfferOnlyTheTypesWhoseFocusTheKitCanFill) {
  read();
  EXPECT_THAT(types(), UnorderedElementsAre("office", "corridor"));
  EXPECT_THAT(parts(), UnorderedElementsAre("d", "c", "workplace"));
  EXPECT_THAT(database.room_types[0].zones, IsEmpty());
  EXPECT_THAT(database.room_types[0].near_types, IsEmpty());
  models.push_back(model_entry("b", "bed", {1, 0.5, 2}));
  models.push_back(model_entry("g", "cage", {1, 2, 1}));
  read();
  EXPECT_THAT(types(), UnorderedElementsAre("office", "dorm", "cells", "corridor"));
  EXPECT_EQ(database.room_types[0].zones.size(), 1U);
}

TEST_F(Styles, LeaveNoRoomWithoutAType) {
  read();
  const RoomType& office = database.room_types[0];
  EXPECT_TRUE(office.area && office.area->holds(1) && office.area->holds(5000));
  EXPECT_THAT(office.excluded, IsEmpty());
  for (const RoomKind kind : {RoomKind::kHanare, RoomKind::kStart, RoomKind::kGoal})
    EXPECT_TRUE(office.kinds.has(kind));
  EXPECT_FALSE(office.kinds.has(RoomKind::kAisle));
  models.erase(models.begin());
  read();
  EXPECT_THAT(types(), UnorderedElementsAre("bare", "corridor"));
  EXPECT_THAT(parts(), UnorderedElementsAre("c", "spare_seats"));
}

TEST_F(Styles, FillAGroupWithStandInsAndCloseTheGapsOfMissingMembers) {
  models.push_back(model_entry("u", "cup", {0.1, 0.1, 0.1}));
  read();
  EXPECT_THAT(part("c").tags, Contains("bench"));
  const std::vector<Location> members = part("workplace").look.locations;
  ASSERT_EQ(members.size(), 3U);
  EXPECT_EQ(members[1].count, (Range<int>{3, 3}));
  EXPECT_EQ(members[2].beside, "top");
  EXPECT_THAT(part("workplace").rules, IsEmpty());
  models.push_back(model_entry("n", "bench", {1.8, 0.4, 0.4}));
  read();
  EXPECT_THAT(part("c").tags, Not(Contains("bench")));
  EXPECT_EQ(part("workplace").look.locations[1].count, (Range<int>{1, 1}));
}

TEST_F(Styles, GiveAModelWhatItLeavesUnsaid) {
  models.push_back(model_entry("u", "cup", {0.1, 0.1, 0.1}, R"(, "jitter": 10)"));
  models.push_back(model_entry("c2", "chair", {0.5, 1, 0.5}));
  read(R"("settings": {"fill": 0.1}, )");
  EXPECT_EQ(part("u").look.rotation, Rotation::kFree);
  EXPECT_EQ(part("u").look.jitter, 10);
  EXPECT_EQ(part("c").weight, 1.5);
  EXPECT_EQ(database.settings.fill, 0.1);
  EXPECT_EQ(database.settings.gather, 0.5);
}

TEST_F(Styles, FollowACorrectedRoleEverywhere) {
  models.push_back(model_entry("t", "cup", {0.2, 1.5, 0.4}, R"(, "front": "-z")"));
  read();
  EXPECT_THAT(parts(), Not(Contains("torches")));
  models.back() = model_entry("t", "torch", {0.2, 1.5, 0.4}, R"(, "front": "-z")");
  read();
  ASSERT_EQ(part("torches").variants.size(), 1U);
  const Look& torch = part("torches").variants[0].look;
  EXPECT_EQ(torch.mesh, "t.obj");
  EXPECT_EQ(torch.margin, 0.2);
  EXPECT_EQ(torch.height.max, 1.55);
  EXPECT_EQ(torch.components.light.value_or(Light{}).position, (Vec3{0.1, 1.5, 0}));
  EXPECT_THAT(torch.components.json, testing::HasSubstr("position"));
}

TEST_F(Styles, LayATopWithWhatFitsOnIt) {
  models.push_back(model_entry("huge", "cup", {3, 0.1, 3}));
  read();
  EXPECT_THAT(part("d").look.locations, IsEmpty());
  models.back() = model_entry("u", "cup", {0.1, 0.1, 0.1});
  models.push_back(model_entry("s", "screen", {0.77, 0.5, 0.2}));
  read();
  const std::vector<Location>& spots = part("d").look.locations;
  EXPECT_THAT(transformed(spots, &Location::tags), ElementsAre(Tags{"screen"}, Tags{"small"}, Tags{"small"}));
  EXPECT_THAT(transformed(spots, [](const Location& spot) { return spot.position.x; }),
              testing::Pointwise(testing::DoubleNear(1e-9), {1.0, 0.3, 1.7}));
}

TEST_F(Styles, TagAModelWhoseTopHasRoomForItsFeature) {
  models.push_back(model_entry("s", "screen", {1.5, 0.5, 0.2}));
  models.push_back(model_entry("narrow", "desk", {1, 0.8, 1},
                               R"(, "locations": {"position": [0.5, 0.8, 0.5], "size": [1, 1, 1], "tags": "held"})"));
  read();
  EXPECT_THAT(part("d").tags, Contains("holds_screen"));
  EXPECT_THAT(part("narrow").tags, Not(Contains("holds_screen")));
}

TEST_F(Styles, YieldToTheDatabaseAndToAStyleThatIncludesThem) {
  files["base.json"] = kTestStyle;
  files["mine.json"] = R"({"format": "furnish-style", "include": ["base.json", "mine.json"],
                           "room_types": {"id": "corridor", "kinds": "aisle", "weight": 7}})";
  read(R"("room_types": {"id": "office", "weight": 5, "focus": "office_focus"}, )");
  EXPECT_THAT(types(), UnorderedElementsAre("office", "corridor"));
  EXPECT_THAT(transformed(database.room_types, &RoomType::weight), ElementsAre(5, 7));
}

TEST_F(Styles, AreRefusedByFileAndField) {
  for (const auto& [fields, message] :
       {std::pair{R"("uses": {"id": "a"})", "mine.json.*\"of\" is missing"},
        {R"("parts": {"id": "a", "mesh": "a.obj"})", "mine.json.*names no `mesh`"},
        {R"("roles": {"id": "a", "jitter": 500})", "mine.json.*jitter"},
        {R"("include": "castel")", "no stock style is called \"castel\"; give one of castle, house"}}) {
    files["mine.json"] = std::string(R"({"format": "furnish-style", )") + fields + "}";
    EXPECT_THAT([&] { read(); }, testing::ThrowsMessage<InputError>(testing::ContainsRegex(message)));
  }
}

}  // namespace
}  // namespace furnish::test
