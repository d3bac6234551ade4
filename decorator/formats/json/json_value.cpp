#include "formats/json/json_value.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "model/decimal.hpp"
#include "model/lists.hpp"
#include "model/tags.hpp"

namespace furnish {
namespace {

const Json::object_t& members_of(const Json& object) { return object.get_ref<const Json::object_t&>(); }
const std::string& string_of(const Json& string) { return string.get_ref<const std::string&>(); }

bool is_note(std::string_view key) { return key.starts_with('_') || key.starts_with('$') || key.starts_with("//"); }

/// The letters of a word that same_word compares, one by one. A leading sign counts: "-x" is not "x".
class Letters {
 public:
  static constexpr int kEnd = -1;
  explicit Letters(std::string_view word) : rest_(trimmed(word)) {}

  int next() {
    while (!rest_.empty()) {
      const auto letter = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      if (letter == '_' || letter == ' ' || (letter == '-' && has_begun_)) continue;
      has_begun_ = true;
      return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
    return kEnd;
  }

 private:
  std::string_view rest_;
  bool has_begun_ = false;
};

std::string letters_of(std::string_view word) {
  std::string all;
  Letters letters(word);
  for (int letter = letters.next(); letter != Letters::kEnd; letter = letters.next()) all += static_cast<char>(letter);
  return all;
}

std::uint64_t bit_for_ends(std::string_view letters) {
  return letters.empty() ? 1 : std::uint64_t{1} << ((letters.front() * 11 + letters.back()) & 63);
}

/// The same for all spellings of a word. Nearly all start and end as their `letters_of` do.
inline std::uint64_t bit_for_word(std::string_view word) {
  return !word.empty() && word.front() >= 'a' && word.back() >= 'a' ? bit_for_ends(word)
                                                                    : bit_for_ends(letters_of(word));
}

bool find_path(const Json& from, const Json* target, std::string& path) {
  if (&from == target) return true;
  if (!from.is_structured()) return false;
  std::size_t index = 0;
  for (auto item = from.begin(); item != from.end(); ++item, ++index) {
    if (!find_path(*item, target, path)) continue;
    constexpr std::size_t kLongestKey = 80;
    path.insert(0, from.is_object() ? "." + item.key().substr(0, kLongestKey) : "[" + std::to_string(index) + "]");
    return true;
  }
  return false;
}

/// From a string that ends in "%".
std::optional<double> typed_percent(const Json& json, int shift) {
  if (!json.is_string()) return {};
  const std::string text = normal_tag(string_of(json));
  return text.ends_with('%') ? decimal_value(normal_tag(text.substr(0, text.size() - 1)), shift) : std::nullopt;
}

/// The project's word for one that people and other tools spell otherwise.
std::string usual_word(std::string_view word) {
  std::string letters = letters_of(word);
  constexpr std::string_view kUnit = "degrees";
  if (letters.ends_with(kUnit)) letters.resize(letters.size() - kUnit.size());
  return letters == "centre" ? "center" : letters;
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  if (a == b) return true;
  for (Letters of_a(a), of_b(b);;) {
    const int letter = of_a.next();
    if (letter != of_b.next()) return false;
    if (letter == Letters::kEnd) return true;
  }
}

const Json* find_field(const Json& object, std::string_view name) {
  if (!object.is_object()) return nullptr;
  for (const auto& [key, value] : members_of(object)) {
    if (key == name) return &value;
  }
  for (const auto& [key, value] : members_of(object)) {
    if (!is_note(key) && same_word(key, name)) return &value;
  }
  return nullptr;
}

Json* find_field(Json& object, std::string_view name) {
  return const_cast<Json*>(find_field(std::as_const(object), name));
}

bool JsonValue::is_null() const { return json_->is_null(); }
bool JsonValue::is_list() const { return json_->is_array(); }
bool JsonValue::is_object() const { return json_->is_object(); }
bool JsonValue::is_string() const { return json_->is_string(); }

double JsonValue::number() const {
  if (json_->is_number()) return json_->get<double>() + 0.0;  // which turns -0 into 0
  if (is_string()) {
    std::string text = normal_tag(string_of(*json_));
    if (const auto value = decimal_value(text)) return *value;
    std::erase(text, ',');
    if (decimal_value(text)) fail(shown() + " is ambiguous: write a number with a decimal point and no comma");
  }
  fail("must be a number, not " + shown());
}

double JsonValue::percent() const {
  if (const auto value = typed_percent(*json_, 0)) return *value;
  const double value = number();
  if (value > 0 && value < 1) {
    fail(number_text(value) + " is ambiguous: this is a percentage, out of 100. For " + number_text(value * 100) +
         "%, write " + number_text(value * 100));
  }
  return value;
}

double JsonValue::share() const {
  if (const auto value = typed_percent(*json_, -2)) return *value;
  const double value = number();
  if (value > 1 && value <= 100) {
    fail("is a share from 0 to 1, not " + number_text(value) + ". For " + number_text(value) + "%, write " +
         number_text(value / 100) + " or \"" + number_text(value) + "%\"");
  }
  return value;
}

int JsonValue::integer() const {
  const double value = number();
  if (value != std::floor(value)) fail("must be a whole number, not " + shown());
  if (std::abs(value) > std::numeric_limits<int>::max()) fail(shown() + " is too large");
  return static_cast<int>(value);
}

std::uint64_t JsonValue::unsigned_integer() const {
  if (json_->is_number_unsigned()) return json_->get<std::uint64_t>();
  if (is_string()) {
    const std::string text = normal_tag(string_of(*json_));
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc() && end == text.data() + text.size()) return value;
  } else if (json_->is_number()) {
    // Past 2^53 a double may already have lost digits.
    const double value = number();
    if (value >= 0 && value <= 0x1p53 && value == std::floor(value)) return static_cast<std::uint64_t>(value);
  }
  fail("must be a whole number from 0 to 18446744073709551615, not " + shown());
}

bool JsonValue::boolean() const {
  if (json_->is_boolean()) return json_->get<bool>();
  const std::string word = is_string() ? normal_tag(string_of(*json_)) : shown();
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0") return false;
  fail("must be true or false, not " + shown());
}

std::string JsonValue::text() const {
  if (is_string()) return string_of(*json_);
  if (!json_->is_number_integer()) fail("must be text in double quotes, not " + shown());
  return compact_json(*json_);
}

std::size_t JsonValue::choice(std::span<const std::string_view> names) const {
  const std::string_view word = is_string() ? std::string_view(string_of(*json_)) : std::string_view();
  auto found = std::find(names.begin(), names.end(), word);
  if (found == names.end()) {
    const std::string usual = usual_word(word);
    found = std::ranges::find_if(names, [&](std::string_view name) { return letters_of(name) == usual; });
  }
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fail(shown() + " is not one of " + joined(names) + did_you_mean(word, {names.begin(), names.end()}));
}

std::size_t JsonValue::size() const { return is_list() ? json_->size() : 1; }

JsonValue JsonValue::item(std::size_t index) const {
  if (index >= size()) fail("needs at least " + std::to_string(index + 1) + " items");
  return is_list() ? JsonValue((*json_)[index], *scope_) : *this;
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> all;
  all.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) all.push_back(item(i));
  return all;
}

std::vector<std::pair<std::string_view, JsonValue>> JsonValue::members() const {
  if (!is_object()) fail("must be an object in { }, not " + shown());
  return transformed(members_of(*json_), [this](const auto& member) {
    return std::pair(std::string_view(member.first), JsonValue(member.second, *scope_));
  });
}

std::string JsonValue::shown() const {
  if (is_object()) return "an object";
  if (is_list()) return "a list of " + std::to_string(size());
  return is_string() ? in_short_quotes(string_of(*json_)) : compact_json(*json_);
}

std::string JsonValue::path() const {
  std::string found;
  find_path(scope_->root, json_, found);
  return found.starts_with('.') ? found.substr(1) : found;
}

void JsonValue::fail(std::string_view cause) const { throw InputError(scope_->origin.diagnostic(path(), cause)); }

void JsonValue::warn(std::string_view cause) const {
  if (has_room_for_more(scope_->warnings)) add_warning(scope_->warnings, scope_->origin.diagnostic(path(), cause));
}

JsonFields::JsonFields(JsonValue object) : object_(object) {
  if (!object.is_object()) object.fail("must be an object in { }, not " + object.shown());
  constexpr std::size_t kUsualNames = 60;
  asked_.reserve(kUsualNames);
  fields_.reserve(object.json().size());
  for (const auto& [key, value] : members_of(object.json())) {
    if (!is_note(key)) all_ends_ |= fields_.emplace_back(Field{key, &value, bit_for_word(key)}).ends;
  }
}

std::optional<JsonValue> JsonFields::find(std::string_view name) {
  asked_.push_back(name);
  // Most names that are asked for are absent, and a letter or two shows it.
  const std::uint64_t ends = bit_for_word(name);
  return (all_ends_ & ends) == 0 ? std::nullopt : find_among(name, ends);
}

std::optional<JsonValue> JsonFields::find_among(std::string_view name, std::uint64_t ends) {
  const Field* found = nullptr;
  for (Field& field : fields_) {
    if (field.ends != ends || !same_word(field.key, name)) continue;
    if (found != nullptr)
      object_.fail("has both " + in_quotes(found->key) + " and " + in_quotes(field.key) + "; keep one");
    field.known = true;
    found = &field;
  }
  if (found == nullptr || found->value->is_null()) return {};
  return JsonValue(*found->value, object_.scope());
}

std::vector<JsonValue> JsonFields::items(std::string_view name) {
  const std::optional<JsonValue> list = find(name);
  return list ? list->items() : std::vector<JsonValue>{};
}

JsonValue JsonFields::require(std::string_view name) {
  if (const auto value = find(name)) return *value;
  std::string hint;
  for (const Field& field : fields_) {
    if (!field.known && hint.empty() && !did_you_mean(field.key, {name}).empty()) {
      hint = " (is " + in_short_quotes(field.key) + " a misspelling of it?)";
    }
  }
  object_.fail(in_quotes(name) + " is missing" + hint);
}

void JsonFields::warn_of_unknown() const {
  for (const Field& field : fields_) {
    if (field.known || !has_room_for_more(object_.scope().warnings)) continue;
    JsonValue(*field.value, object_.scope()).warn("unknown field, ignored" + did_you_mean(field.key, asked_));
  }
}

}  // namespace furnish
