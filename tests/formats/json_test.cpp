#include "formats/json/json.hpp"

#include <cfenv>
#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/json/json_text.hpp"
#include "geometry/random.hpp"
#include "reading.hpp"

namespace furnish::test {
namespace {

std::string compacted(const std::string& text) { return compact_json(*parse_json(text, "a.json").root); }
std::string prettified(const std::string& text) { return pretty_json(*parse_json(text, "a.json").root); }

std::string widened(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8), low = static_cast<char>(unit & 0xff);
    bytes += {big_endian ? high : low, big_endian ? low : high};
  }
  return bytes;
}

TEST(Json, ReadsEveryEncodingAlike) {
  const std::string clean = "{\"a\":\"\xe5\xae\x9d\xf0\x9f\x97\x9d\"}";
  EXPECT_EQ(compacted("\xef\xbb\xbf" + clean), clean);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(compacted(widened(u"\ufeff{\"a\":\r\n\"\u5b9d\U0001f5dd\"}", big_endian)), clean);
    EXPECT_EQ(compacted(widened(u"{\"a\":\"\u5b9d\U0001f5dd\"}", big_endian)), clean);
  }
  EXPECT_EQ(compacted(std::string("\xff\xfe\0\0[\0\0\0]\0\0\0", 12)), "[]");
  EXPECT_EQ(decode_text("a\r\nb\rc\n", ""), "a\nb\nc\n");
  EXPECT_THAT(refusal_of([] { compacted(widened(u"\ufeff[]", false) + "x"); }), HasSubstr("UTF-16"));
}

TEST(Json, DropsCommentsAndTrailingCommasButNotInStrings) {
  const std::string text = "// head\n{\"a\": [1, 2, /* \" */ ], \"b\": \"//,] \\\" /*\", // tail\n}";
  EXPECT_EQ(compacted(text), R"({"a":[1,2],"b":"//,] \" /*"})");
}

TEST(Json, NamesTheLineAndTheCause) {
  const Refusals cases{
      {"{\n/* a\nb */ \"a\": 1\n\"b\": 2}", "a.json: line 4"},
      {"{\r\n\"a\": 1\r\n\"b\": 2}", "line 3"},
      {R"({"a": 1 "b": 2})", "is a comma missing?"},
      {"{\"a\": 1,\n \"a\": 2}", "line 2, column 4: the key \"a\" appears twice"},
      {"{\"a\": [1,\n\n", "line 1, column 9: the file ends too soon"},
      {"{'a': 1}", "double quotes"},
      {R"({"a": "C:\kit"})", "backslash"},
      {"{\"a\": \"caf\xe9\"}", "save the file as UTF-8"},
      {"[1e999]", "too large"},
      {"[NaN]", "no NaN or Infinity"},
      {"[hall]", "text in double quotes"},
      {"```json\n{}\n```", "remove the ```"},
      {"[,]", "line 1"},
      {"[1,,]", "line 1"},
      {"[1,}", "expected ']'"},
      {"[[1, /* a */ ], // b\n 2 3]", "line 2, column 4"},
      {R"({"\u0061": 1, "a": 2})", "appears twice"},
      {"[] /* open", "never closed"},
      {"{} {}", "more text follows"},
      {std::string("{}  \0{}", 7), "NUL"},
      {" \n", "the file is empty"},
      {std::string(100'000, '['), "deeper than the limit of 100"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT(refusal_of([&] { compacted(each.first); }), HasSubstr(each.second)) << each.first.substr(0, 40);
  }
}

/// Of the same type and the same bits, or refused by both.
void expect_as_nlohmann_reads(const std::string& text) {
  const Json expected = Json::parse(text, nullptr, false);
  if (expected.is_discarded()) {
    EXPECT_THAT(refusal_of([&] { compacted(text); }), AllOf(HasSubstr("line 1"), Not(HasSubstr("not JSON")))) << text;
    return;
  }
  const Json found = *parse_json(text, "a.json").root;
  EXPECT_EQ(found.dump(), expected.dump()) << text;
  EXPECT_EQ(found.type(), expected.type()) << text;
}

TEST(Json, ReadsEveryNumberAsNlohmannDoes) {
  for (const char* text : {"-0", "-0.0", "00", "-", "1.", "-.5", "1e", "1E+2", "1.5.2", "1-2", "18446744073709551615"})
    expect_as_nlohmann_reads(text);
  Random random(1);
  for (int count = 0; count < 3000; ++count) {
    std::string text = std::to_string(random.bits()).substr(0, 1 + random.below(20));
    if (random.percent(80)) text.insert(random.below(text.size()), ".");
    expect_as_nlohmann_reads((random.percent(30) ? "-" : "") + text);
  }
}

TEST(Json, ReadsAndRefusesDamagedTextsAsNlohmannDoes) {
  const std::string whole =
      R"({"k\u00e9y": [true, false, null, -1.5e3, "a\"b", {}], "\t": {"\n\n": [[]], "long name": 10}})";
  constexpr std::string_view kLetters = "\"\\{}[]: 0.-eEux\t\x01\x7f\xc3";
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (at > 0) expect_as_nlohmann_reads(whole.substr(0, at));
    expect_as_nlohmann_reads(std::string(whole).erase(at, 1));
    for (const char letter : kLetters) expect_as_nlohmann_reads(std::string(whole).replace(at, 1, 1, letter));
  }
}

TEST(Json, FindsARepeatedKeyInALargeObject) {
  std::string text = "{";
  for (int i = 0; i < 500; ++i) text += "\"k" + std::to_string(i) + "\": 0,";
  EXPECT_NO_THROW(compacted(text + "}"));
  EXPECT_THAT(refusal_of([&] { compacted(text + "\"k7\": 1}"); }), HasSubstr("\"k7\" appears twice"));
}

TEST(Json, StreamsOnlyTheRootsList) {
  std::vector<std::string> items;
  const JsonDocument document = parse_json(R"({"x": {"rooms": [0]}, "Rooms": [1, {"rooms": [2]}], "y": [3]})", "",
                                           {"rooms", [&](const Json& item) { items.push_back(compact_json(item)); }});
  EXPECT_THAT(items, ElementsAre("1", R"({"rooms":[2]})"));
  EXPECT_EQ(compact_json(*document.root), R"({"Rooms":[],"x":{"rooms":[0]},"y":[3]})");
}

TEST(Json, IgnoresTheHostsRoundingMode) {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD}) {
    std::fesetround(mode);
    const Room room = hall_with(R"("height": 3.1, "floor": "0.3")");
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(room.height, 3.1);
    EXPECT_EQ(room.floor, 0.3);
  }
}

TEST(Json, PrintsOneEntryALineInTheFilesOrder) {
  const std::string pretty =
      prettified(R"({"z":1.0,"parts":[{"id":"a","at":[0.0001,2]},{"components":{"k":1.0}}],"a":[]})");
  EXPECT_EQ(pretty, R"({
  "z": 1,
  "parts": [
    {"id": "a", "at": [0.0001, 2]},
    {"components": {"k": 1.0}}
  ],
  "a": []
}
)");
}

TEST(Json, PrettyTextIsNarrowStableAndComplete) {
  std::string points;
  for (int i = 0; i < 100; ++i) points += "[" + std::to_string(i) + ".5, 7],";
  for (const std::string& text : {read_file(version1_file("layout.json")), "{\"outline\": [" + points + "]}"}) {
    const std::string pretty = prettified(text);
    EXPECT_EQ(prettified(pretty), pretty);
    EXPECT_EQ(compacted(pretty), compacted(text));
    for (std::size_t start = 0; start < pretty.size(); start = pretty.find('\n', start) + 1) {
      EXPECT_LE(pretty.find('\n', start) - start, 120U);
    }
  }
}

TEST(Json, EscapesWhatIsNotText) {
  std::string out;
  append_json_string(out, "\"\\\n\x1b\x7f\xc2\x9b\xff\xc3\xa9");
  EXPECT_EQ(out, "\"\\\"\\\\\\n\\u001b\\u007f\\u009b\\ufffd\xc3\xa9\"");
}

TEST(JsonText, EscapesAByteAlikeWhereverItStands) {
  const auto escaped = [](const std::string& text) {
    std::string out;
    append_json_string(out, text);
    return out.substr(1, out.size() - 2);
  };
  for (int byte = 0; byte < 256; ++byte) {
    const std::string alone(1, static_cast<char>(byte));
    for (std::size_t before = 0; before <= 16; ++before) {
      const std::string head(before, 'a'), tail(16 - before, '~');
      EXPECT_EQ(escaped(std::string(head).append(alone).append(tail)),
                std::string(head).append(escaped(alone)).append(tail));
    }
  }
}

TEST(JsonText, WritesTheShortestNumberThatReadsBack) {
  Random random(11);
  for (int round = 0; round < 20000; ++round) {
    const double whole = std::floor(random.within(std::pow(10.0, random.integer(1, 15))));
    const double value = round % 4 == 0 ? whole + random.unit() : whole / std::pow(10.0, random.integer(0, 6));
    std::array<char, 60> shortest{};
    std::to_chars(shortest.data(), &shortest.back(), value + 0.0, std::chars_format::fixed);
    std::string text;
    append_json_number(text, value);
    ASSERT_EQ(text, shortest.data());
  }
}

TEST(Json, ComparesWordsLoosely) {
  EXPECT_TRUE(same_word("SystemTags", "system_tags"));
  EXPECT_TRUE(same_word("keep-out", "keep_out"));
  EXPECT_FALSE(same_word("-x", "x"));
  const JsonDocument document = parse_json(R"({"_weight": 1, "WalkWidth": 2})", "");
  EXPECT_EQ(compact_json(*find_field(*document.root, "walk_width")), "2");
  EXPECT_EQ(find_field(*document.root, "weight"), nullptr);
}

}  // namespace
}  // namespace furnish::test
