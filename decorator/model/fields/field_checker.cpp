#include "model/fields/field_checker.hpp"

#include <utility>

#include "model/utf8.hpp"

namespace furnish {

std::string FieldChecker::path_to(std::string_view field) const {
  std::string path = outer_ != nullptr ? outer_->path_to(field_) : std::string();
  if (index_) path += "[" + std::to_string(*index_) + "]";
  return path.append(path.empty() || field.empty() ? "" : ".").append(field);
}

std::string FieldChecker::listed(std::span<const std::string_view> words) {
  std::string list;
  for (const std::string_view word : words) list += (list.empty() ? "" : ", ") + in_quotes(word);
  return list;
}

void FieldChecker::fail(std::string_view field, std::string_view cause) const {
  throw InputError(origin_.diagnostic(path_to(field), cause));
}

void FieldChecker::warn(std::string_view field, std::string_view cause) const {
  if (has_room_for_more(warnings_)) add_warning(warnings_, origin_.diagnostic(path_to(field), cause));
}

void FieldChecker::number_at_the_edge(std::string_view field, double number, const fields::Measure& measure) const {
  const auto [unit, least, most, zero] = measure;
  if (zero == fields::Measure::kAboveZero && number <= 0) fail(field, "must be above 0, not " + number_text(number));
  if (number == least || (number == 0 && zero == fields::Measure::kOrZero)) return;
  if (!std::isfinite(number)) fail(field, "must be a finite number, not " + number_text(number));
  if (least == 0 && number < 0) fail(field, "must not be negative, but is " + number_text(number));
  const std::string lowest_text = least == limits::kSmallestScale ? "0.000001" : number_text(least);
  fail(field, "must be from " + lowest_text + " to " + number_text(most) + ", not " + number_text(number));
}

void FieldChecker::point(std::string_view field, Vec3 p, const fields::Measure& measure) const {
  for (const double along : {p.x, p.y, p.z}) number(field, along, measure);
}

void FieldChecker::in_order(std::string_view field, double min, double max) const {
  if (min > max) fail(field, "its min, " + number_text(min) + ", is above its max, " + number_text(max));
}

void FieldChecker::count(std::string_view field, std::size_t size, std::size_t most) const {
  if (size > most) fail(field, "has " + std::to_string(size) + " items; the limit is " + std::to_string(most));
}

void FieldChecker::text(std::string_view field, std::string_view text) const {
  if (!is_utf8(text)) fail(field, "is not valid UTF-8");
  if (text.find('\0') != std::string_view::npos) fail(field, "must not hold a NUL character");
}

void FieldChecker::name(std::string_view field, std::string_view name) const {
  if (name.empty()) fail(field, "must not be empty");
  if (name.size() > limits::kNameBytes) {
    fail(field,
         "is " + std::to_string(name.size()) + " bytes long; the limit is " + std::to_string(limits::kNameBytes));
  }
  text(field, name);
}

void FieldChecker::id(std::string_view field, std::string_view id) const {
  name(field, id);
  if (id.find_first_of("/:") != std::string_view::npos) {
    fail(field, R"(must not hold "/" or ":", which join ids in a scene)");
  }
}

void FieldChecker::one_of(std::string_view field, std::string_view word, const FieldSpec& spec) const {
  if (std::find(spec.words.begin(), spec.words.end(), word) != spec.words.end()) return;
  fail(field, in_quotes(word) + " is not one of " + listed(spec.words));
}

void FieldChecker::value(std::string_view field, std::string& string, const FieldSpec& spec) const {
  using enum fields::Text;
  if (spec.text == kId) return id(field, string);
  if (spec.text == kWord && !string.empty()) string = normal_tag(string);
  if (string.empty()) {
    if (spec.has(fields::kNotEmpty)) fail(field, "must not be empty");
  } else if (spec.text == kWord) {
    name(field, string);
  } else if (spec.text != kPath && spec.text != kMesh) {  // a file's name need not be UTF-8
    text(field, string);
  }
}

void FieldChecker::value(std::string_view field, Tags& tags, const FieldSpec& spec) const {
  if (tags.empty() && !spec.has(fields::kNotEmpty)) return;
  count(field, tags.size(), spec.most_items);
  if (spec.text == fields::Text::kProse) {
    for (const std::string& sentence : tags) text(field, sentence);
    return;
  }
  for (std::string& tag : tags) tag = normal_tag(tag);
  std::erase(tags, std::string_view());
  if (tags.size() > 1) add_tags(tags, std::exchange(tags, {}));
  for (const std::string& tag : tags) {
    name(field, tag);
    if (is_decomposed(tag))
      warn(field,
           in_quotes(tag) + " is spelt with separate combining marks, so it differs from the same word as typed");
  }
  if (tags.empty() && spec.has(fields::kNotEmpty)) fail(field, "needs at least one tag");
}

void FieldChecker::value(std::string_view field, Quat& q, const FieldSpec& /*spec*/) const {
  const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  if (!(std::abs(size - 1) <= fields::kQuaternionSlack)) {
    fail(field, "must be a quaternion [x, y, z, w] of length 1, but its length is " + number_text(size));
  }
}

void FieldChecker::value(std::string_view field, Box& box, const FieldSpec& /*spec*/) const {
  fields::for_each_field([&](const FieldSpec& corner, Vec3 p) { point(field, p, corner.measure); }, box);
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) in_order(field, box.min.*axis, box.max.*axis);
}

void FieldChecker::value(std::string_view field, Counts& counts, const FieldSpec& spec) const {
  fields::for_each_field(
      [&](const FieldSpec& scope, std::optional<int> given) {
        if (given && !spec.words.empty()) within(field).one_of(scope.name, scope.name, spec);
        if (given) within(field).number(scope.name, *given, spec.measure);
      },
      counts);
}

}  // namespace furnish
