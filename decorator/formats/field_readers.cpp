#include "formats/field_readers.hpp"

#include <charconv>

#include "model/fields/part_fields.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

/// From a list, or from an object with those keys as engines write vectors.
template <std::size_t Count>
std::array<double, Count> numbers_of(JsonValue value, const Names<Count>& names) {
  std::array<double, Count> numbers{};
  if (value.is_object()) {
    JsonFields fields(value);
    for (std::size_t i = 0; i < Count; ++i) numbers[i] = fields.require(names[i]).number();
    fields.warn_of_unknown();
    return numbers;
  }
  if (value.size() != Count) value.fail("must be [" + joined(names) + "], not " + value.shown());
  for (std::size_t i = 0; i < Count; ++i) numbers[i] = value.item(i).number();
  return numbers;
}

Vec3 color_of(JsonValue value) {
  const std::string text = value.is_string() ? normal_tag(value.text()) : std::string();
  constexpr std::string_view kDigits = "0123456789abcdef";
  if (text.size() == 7 && text[0] == '#' && text.find_first_not_of(kDigits, 1) == std::string::npos) {
    const auto channel = [&](std::size_t at) {
      return (kDigits.find(text[at]) * 16 + kDigits.find(text[at + 1])) / 255.0;
    };
    return {channel(1), channel(3), channel(5)};
  }
  const auto [red, green, blue] = numbers_of<3>(value, {"r", "g", "b"});
  return {red, green, blue};
}

bool is_flat_list_of_several(JsonValue value) {
  const std::vector<JsonValue> items = value.items();
  return items.size() > 1 && std::ranges::all_of(items, [](JsonValue item) { return item.is_string(); });
}

}  // namespace

void read_into(JsonValue value, double& out, const FieldSpec& spec) {
  using enum fields::Unit;
  out = spec.measure.unit == kPercent ? value.percent() : spec.measure.unit == kShare ? value.share() : value.number();
}

void read_into(JsonValue value, std::uint64_t& out, const FieldSpec& spec) {
  out = spec.measure.unit == fields::Unit::kHash ? read_hash(value) : value.unsigned_integer();
}

void read_into(JsonValue value, std::string& out, const FieldSpec& spec) {
  out = spec.text == fields::Text::kPath || spec.text == fields::Text::kMesh ? read_path(value) : value.text();
}

void read_into(JsonValue value, Vec2& out, const FieldSpec& spec) {
  if (spec.has(fields::kOneNumber)) {
    if (value.size() != 1 && value.size() != 2) value.fail("must be one number or two, not " + value.shown());
    out = {value.item(0).number(), value.item(value.size() - 1).number()};
    return;
  }
  const auto [x, z] = numbers_of<2>(value, {"x", "z"});
  out = {x, z};
}

void read_into(JsonValue value, Vec3& out, const FieldSpec& spec) {
  if (spec.measure.unit == fields::Unit::kColor) {
    out = color_of(value);
    return;
  }
  const auto [x, y, z] = numbers_of<3>(value, {"x", "y", "z"});
  out = {x, y, z};
}

void read_into(JsonValue value, Quat& out, const FieldSpec& /*spec*/) {
  const auto [x, y, z, w] = numbers_of<4>(value, {"x", "y", "z", "w"});
  out = {x, y, z, w};
}

void read_into(JsonValue value, Tags& out, const FieldSpec& spec) {
  out.clear();
  out.reserve(value.size());
  for (std::size_t i = 0; i < value.size(); ++i) {
    const JsonValue item = value.item(i);
    out.push_back(item.text());
    if (spec.text == fields::Text::kProse || out.back().find(',') == std::string::npos) continue;
    item.warn(item.shown() + R"( is one tag, comma and all; for several, write ["a", "b"])");
  }
}

void read_into(JsonValue value, std::vector<Tags>& out, const FieldSpec& spec) {
  if (is_flat_list_of_several(value)) {
    if (spec.text == fields::Text::kDraws) {
      value.fail(R"(is ambiguous: it is a list of lists, so to draw one of these tags write [["a", "b"]])");
    }
    value.warn(R"(each tag is taken as a query of its own; for one query of them all, write [["a", "b"]])");
  }
  read_into<Tags>(value, out, spec);
}

void read_into(JsonValue value, SystemTags& out, const FieldSpec& /*spec*/) {
  constexpr auto kNames = fields::system_tag_names();
  out = {};
  for (const JsonValue item : value.items()) {
    const std::string_view name = kNames[item.choice(kNames)];
    if (const auto kind = named<RoomKind>(name)) out.kinds.set(*kind);
    if (const auto position = named<Position>(name)) out.positions.set(*position);
    out.major = out.major || name == "major";
    out.common = out.common || name == "common";
  }
}

std::pair<JsonValue, JsonValue> ends_of(JsonValue value) {
  if (value.is_object()) {
    JsonFields fields(value);
    const JsonValue min = fields.require("min"), max = fields.require("max");
    fields.warn_of_unknown();
    return {min, max};
  }
  if (value.size() != 1 && value.size() != 2) value.fail("must be a number or [min, max], not " + value.shown());
  return {value.item(0), value.item(value.size() - 1)};
}

std::string read_path(JsonValue value) {
  std::string path = value.text();
  // "meshes\table.obj" is valid JSON with a tab in it.
  if (std::ranges::any_of(path, [](unsigned char letter) { return letter < ' '; })) {
    value.fail(value.shown() + R"( holds a control character: a lone backslash starts an escape, so write "/")");
  }
  constexpr std::size_t kLongestPath = 4096;
  if (path.size() > kLongestPath) value.fail("is longer than the limit of " + std::to_string(kLongestPath) + " bytes");
  std::ranges::replace(path, '\\', '/');
  return path;
}

std::uint64_t read_hash(JsonValue value) {
  const std::string text = normal_tag(value.text());
  std::uint64_t bits = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits, 16);
  if (error != std::errc() || end != text.data() + text.size())
    value.fail("must be 16 hexadecimal digits, not " + value.shown());
  return bits;
}

}  // namespace furnish
