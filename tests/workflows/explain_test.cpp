#include "workflows/explain.hpp"

#include <gmock/gmock.h>

#include "small_job.hpp"

namespace furnish {
namespace {

using testing::HasSubstr;

Part crate() { return test::box_part("x", {0.5, 0.5, 0.5}, {Position::kFloor}, {"kitchen"}); }

Job explained_job(std::vector<Part> parts, const JobSpec& spec = {}) {
  for (Part& part : test::kitchen_parts()) parts.push_back(std::move(part));
  return test::job_of(test::database_of(std::move(parts)), test::kitchens(2), spec);
}

std::string sentence_on(std::vector<Part> parts, const std::string& name = "x", const JobSpec& spec = {}) {
  const Job job = explained_job(std::move(parts), spec);
  return part_sentence(job, survey(job, {.seeds = {0, 4}}), name);
}

template <class Change>
std::string sentence_on_crate(Change change) {
  Part part = crate();
  change(part);
  return sentence_on({part});
}

TEST(Survey, MeasuresTheRealRateOnAnyNumberOfThreads) {
  Part rare = crate();
  rare.frequency = 30;
  const Job job = explained_job({rare});
  const Survey one = survey(job, {.seeds = {0, 299}, .threads = 1});
  EXPECT_EQ(one.rooms, 600U);
  EXPECT_EQ(one.parts.at("table").placed, 600U);
  const Appearances& seen = one.parts.at("x");
  EXPECT_NEAR(static_cast<double>(seen.rooms) / 600, 0.3, 0.06);
  EXPECT_NEAR(static_cast<double>(seen.scenes) / 300, 0.51, 0.09);
  EXPECT_EQ(seen.rooms + seen.rejections[static_cast<std::size_t>(RejectReason::kRoll)], 600U);
  EXPECT_TRUE(survey(job, {.seeds = {0, 299}, .threads = 3}).parts == one.parts);
}

TEST(Explain, APartThatAppearsGetsItsRate) {
  EXPECT_EQ(sentence_on({}, "goblet"), R"("goblet" appears with 5 of 5 seeds, in 100% of the rooms, 10 in all.)");
}

TEST(Explain, APartThatNoLocationAsksFor) {
  EXPECT_EQ(sentence_on({test::box_part("x", {0.1, 0.1, 0.1}, {}, {"cup"})}),
            R"("x" never appears in 5 seeds, because it names no position, so only a location can ask for it, and it )"
            R"(lacks "antique" for the nearest: "table" asks for "cup" and "antique" together.)");
  EXPECT_THAT(sentence_on({test::box_part("x", {0.1, 0.1, 0.1}, {}, {"cups"})}),
              HasSubstr(R"(none asks for "cups" (did you mean "cup"?))"));
}

TEST(Explain, APartThatNoRoomAsksFor) {
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.tags = {"kitchin"}; }),
              HasSubstr(R"(no room asks for "kitchin" (did you mean "kitchen"?))"));
}

TEST(Explain, APartThatNoRoomSuits) {
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.system.kinds = {RoomKind::kGoal}; }),
              HasSubstr(R"(suits only the kind "goal")"));
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.look.required = {"wet"}; }), HasSubstr(R"(requires "wet")"));
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.look.excluded = {"hall"}; }), HasSubstr(R"(excludes "hall")"));
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.look.progress = {0.5, 1}; }),
              HasSubstr("progress from 0.5 to 1"));
}

TEST(Explain, ARarePartThatWasUnlucky) {
  Part rare = crate();
  rare.frequency = 1;
  const Job job = explained_job({rare});
  std::vector<std::string> sentences;
  for (const std::uint64_t seed : {0U, 1U, 2U})
    sentences.push_back(part_sentence(job, survey(job, {{seed, seed}}), "x"));
  EXPECT_THAT(sentences, testing::Contains(HasSubstr("because it loses its frequency roll of 1% (roll 2).")));
}

TEST(Explain, APartThatLosesEveryTurn) {
  EXPECT_THAT(sentence_on_crate([](Part& part) { part.look.bounds->max.y = 9; }), HasSubstr("ceiling"));
  EXPECT_THAT(sentence_on({test::box_part("x", {0.1, 0.9, 0.1}, {}, {"cup", "antique"})}), HasSubstr("too large"));
  EXPECT_THAT(sentence_on({crate()}, "x", {.stage = Stage::kGameplay}), HasSubstr("it is decor"));
}

TEST(Explain, TheReasonFollowsAnAbsentParentOrTarget) {
  Part altar = test::box_part("altar", {1, 1, 1}, {Position::kFloor}, {"shrine"});
  altar.look.locations.push_back({.position = {0, 1, 0}, .tags = {"relic"}});
  const std::string absent = R"("altar", which never appears: it is not common, and no room asks for "shrine")";
  EXPECT_THAT(sentence_on({altar, test::box_part("x", {0.1, 0.1, 0.1}, {}, {"relic"})}),
              HasSubstr("asked for only by " + absent));
  Part pew = crate();
  pew.rules.push_back({.kind = RuleKind::kNear, .target = "altar"});
  EXPECT_THAT(sentence_on({altar, pew}), HasSubstr(R"(its rule "near" needs )" + absent));
}

TEST(Explain, PartsThatAnswerOneQueryShareItsAskersButNoneIsItsOwn) {
  Part altar = test::box_part("altar", {1, 1, 1}, {Position::kFloor}, {"shrine"});
  altar.look.locations.push_back({.position = {0, 1, 0}, .tags = {"relic"}});
  Part casket = test::box_part("casket", {0.3, 0.3, 0.3}, {}, {"relic"});
  casket.look.locations = altar.look.locations;
  const Part bone = test::box_part("bone", {0.1, 0.1, 0.1}, {}, {"relic"});
  const Part tooth = test::box_part("tooth", {0.1, 0.1, 0.1}, {}, {"relic"});
  const Job job = test::job_of(test::database_of({altar, bone, casket, tooth}), test::kitchens(1));
  const std::map<std::string, std::string> reasons = why_absent(job, survey(job, {.seeds = {0, 0}}));
  EXPECT_EQ(reasons.at("bone"), R"(it is asked for only by "altar" or "casket", none of which appears)");
  EXPECT_THAT(reasons.at("casket"), HasSubstr(R"(only by "altar", which never appears)"));
  EXPECT_EQ(reasons.at("tooth"), reasons.at("bone"));
}

TEST(Explain, AVariantAndAPlant) {
  Part part = crate();
  part.variants = {{"dry", 1, part.look}, {"rotten", 1, part.look}};
  part.variants[1].look.required = {"wet"};
  EXPECT_THAT(sentence_on({part}, "x:rotten"), HasSubstr(R"(never appears in 5 seeds, because it requires "wet")"));
  Database database = test::database_of({});
  Plant& moss = database.vegetation.emplace_back();
  moss.id = "moss";
  moss.bounds = Box{{0, 0, 0}, {0.1, 0.1, 0.1}};
  moss.system.common = true;
  moss.required = {"overgrown"};
  const Job job = test::job_of(database, test::kitchens(2));
  EXPECT_THAT(why_absent(job, survey(job, {.seeds = {0, 0}})).at("moss"), HasSubstr(R"(requires "overgrown")"));
}

TEST(Explain, AMisspeltPartGetsTheNearestId) {
  EXPECT_THAT([] { sentence_on({}, "gobelt"); },
              testing::ThrowsMessage<InputError>(HasSubstr(R"(did you mean "goblet")")));
}

TEST(Explain, TracingChangesNothingAndTheReportListsEachQuery) {
  const Job job = explained_job({crate()}, {.room = "k1"});
  const ExplainedRoom room = explain_room(job, job.first_room(), 3);
  EXPECT_TRUE(room.furnished == generate(job.prepared(), job.layout(), job.options(3)).rooms[1]);
  const std::string report = room_report(job, room, survey(job, {.seeds = {0, 9}}));
  EXPECT_THAT(report, HasSubstr(R"(Room "k1", seed 3: hall, 35 m², 1 door, tags [kitchen])"));
  EXPECT_THAT(report, HasSubstr("The room asks for [kitchen]\n"));
  EXPECT_THAT(report, testing::ContainsRegex("table, location 0, asks for .cup, antique.\n  goblet +1 +100%\n"));
}

TEST(Explain, ZonesAreNoOtherTypesAndListWhatIsLeftToThem) {
  Part filler = crate();
  filler.limit.zone = 1;
  Database database = test::database_of({filler});
  database.room_types = {{.id = "kitchen", .zones = {{.tags = {"pantry"}, .area = {10, 40}}}}};
  const Job job = test::job_of(std::move(database), test::kitchens(1));
  const std::string report = room_report(job, explain_room(job, 0, 3), survey(job, {.seeds = {0, 9}}));
  EXPECT_THAT(report, testing::ContainsRegex("zone 0, asks for .pantry.\n  x +1 +100%"));
  EXPECT_THAT(report, testing::Not(testing::AnyOf(HasSubstr("different type"), HasSubstr("not drawn"))));
}

TEST(Explain, AGroupNamesTheMemberThatFails) {
  Part group = crate();
  group.look.bounds.reset();
  group.look.locations = {{.tags = {"stool"}, .mount = Mount::kFloor, .is_required = true},
                          {.tags = {"vat"}, .mount = Mount::kFloor, .is_required = true}};
  EXPECT_THAT(sentence_on({group, test::box_part("stool", {0.4, 0.4, 0.4}, {}, {"stool"}),
                           test::box_part("vat", {1, 1, 1}, {}, {"vat"})}),
              testing::ContainsRegex(R"(its required location 1 .vat. is never filled)"));
}

}  // namespace
}  // namespace furnish
