// nlohmann/json does the parsing. Comments and trailing commas are blanked out before it, in place, so that its
// positions still hold; and the document is built here, so that limits, repeated keys and streaming can be seen to.

#include <nlohmann/json.hpp>
#include <set>

#include "formats/files.hpp"
#include "formats/json/json.hpp"
#include "geometry/float_mode.hpp"
#include "model/origin.hpp"
#include "model/utf8.hpp"

namespace furnish {
namespace {

[[noreturn]] void fail_at_offset(std::string_view file, std::string_view text, std::size_t offset,
                                 std::string_view cause) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto column = character_count(line) + 1;
  const auto number = std::count(before.begin(), before.end(), '\n') + 1;
  throw InputError(
      Origin{file}.diagnostic("line " + std::to_string(number) + ", column " + std::to_string(column), cause));
}

/// Or the end of its line, or of the text.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t i = opening + 1;
  for (; i < text.size(); ++i) {
    if (text[i] > '\\') continue;  // as most letters are
    if (text[i] == '"' || text[i] == '\n') break;
    if (text[i] == '\\') ++i;
  }
  return i;
}

/// Returns the offset of the comment's last character.
std::size_t blank_comment(std::string& text, std::size_t start, std::string_view file) {
  const bool block = text[start + 1] == '*';
  const std::size_t found = text.find(block ? "*/" : "\n", start + 2);
  if (block && found == std::string::npos) fail_at_offset(file, text, start, "this comment is never closed with */");
  const std::size_t end = block ? found + 2 : std::min(found, text.size());
  for (std::size_t i = start; i < end; ++i) text[i] = text[i] == '\n' ? '\n' : ' ';
  return end - 1;
}

void blank_what_json_forbids(std::string& text, std::string_view file) {
  char previous = '[';
  std::size_t comma = std::string::npos;
  const std::string_view letters = text;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const char letter = letters[i];
    if (letter == ' ' || letter == '\n' || letter == '\t') continue;
    if (letter > '/' && letter < ']') {  // digits and colons, mostly
      comma = std::string::npos;
      previous = letter;
      continue;
    }
    if (letter == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
      i = blank_comment(text, i, file);
      continue;
    }
    if (letter == '\xc2' && text[i + 1] == '\xa0') {  // a no-break space, as pasted from a web page
      text[i] = text[i + 1] = ' ';
      continue;
    }
    // The parser would take it for the end of the file, and drop the rest.
    if (letter == '\0') fail_at_offset(file, text, i, "a NUL byte: this is not a JSON text");
    if ((letter == ']' || letter == '}') && comma != std::string::npos) text[comma] = ' ';
    comma = letter == ',' && previous != '[' && previous != '{' && previous != ',' ? i : std::string::npos;
    if (letter == '"') i = closing_quote(letters, i);
    previous = letter;
  }
}

/// The parser's own words, without its echo of raw bytes, and with the likely cause.
std::string syntax_cause(std::string_view what, std::string_view token) {
  const auto says = [&](std::string_view words) { return what.find(words) != std::string_view::npos; };
  what = what.substr(0, what.find("; last read"));
  if (says("number overflow")) return "this number is too large";
  if (says("UTF-8 byte")) return "this text is not UTF-8; save the file as UTF-8";
  if (says("after backslash") || says("must be followed by 4 hex")) {
    return R"(a backslash in a string must be doubled; write paths with "/")";
  }
  if (says("U+000A") || says("missing closing quote")) return "a string is not closed with a double quote";
  if (says("unexpected end of input")) return "the file ends too soon: it is cut short, or a bracket is not closed";
  if (says("expected end of input")) return "more text follows the end of the JSON";
  if (says("invalid literal")) {
    if (token.ends_with('\'') || token.ends_with('\xe2')) return "strings and keys need plain double quotes (\")";
    if (token.ends_with('`')) return "remove the ``` lines round the JSON";
    if (token.ends_with('N') || token.ends_with('I'))
      return "JSON has no NaN or Infinity, and text needs double quotes";
    if (token.ends_with('#')) return "a comment starts with //, not #";
    if (token.ends_with('.') || token.ends_with('+')) return "a number starts with a digit or a minus sign, as in 0.5";
    return "expected a number, true, false, null, or text in double quotes";
  }
  const bool after_item =
      !says("unexpected ']'") && !says("unexpected '}'") && (says("expected ']'") || says("expected '}'"));
  const std::size_t start = what.find(" - ");
  return plain_text(start == std::string_view::npos ? what : what.substr(start + 3)) +
         (after_item ? " (is a comma missing?)" : "");
}

/// Json's destructor guards against deep nesting by moving the contents of each container to a new list, unless it is
/// empty. Documents nest no deeper than the limit.
void empty_from_the_leaves(Json& value) {
  if (auto* items = value.get_ptr<Json::array_t*>()) {
    for (Json& item : *items) empty_from_the_leaves(item);
    items->clear();
  } else if (auto* members = value.get_ptr<Json::object_t*>()) {
    for (auto& member : *members) empty_from_the_leaves(member.second);
    members->clear();
  }
}

void delete_document(Json* root) {
  empty_from_the_leaves(*root);
  delete root;
}

/// A pointer into the text that lets the builder see how far the parser has read.
struct TrackedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** at;
  reference operator*() const { return **at; }
  TrackedCursor& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const TrackedCursor& other) const { return *at == *other.at; }
};

/// The parser's SAX interface. Open containers keep their contents on two stacks, since an ordered object that grows
/// in place copies all its values.
class DocumentBuilder {
 public:
  DocumentBuilder(std::string_view text, std::string_view file, const JsonStream& stream)
      : text_(text), file_(file), stream_(stream), cursor_(text.data()) {}

  Json parse() {
    const char* end = text_.data() + text_.size();
    Json::sax_parse(TrackedCursor{&cursor_}, TrackedCursor{&end}, this);
    return std::move(values_.back());
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(false); }
  bool start_array(std::size_t /*size*/) {
    const bool in_root_object = open_.size() == 1 && !keys_.empty();
    return open(stream_.take && in_root_object && same_word(keys_.back().name, stream_.list));
  }
  bool key(const std::string& name) {
    keys_.push_back({name, offset()});
    return true;
  }

  bool end_array() {
    const auto first = values_.begin() + static_cast<std::ptrdiff_t>(open_.back().first_value);
    return close(Json::array_t(std::make_move_iterator(first), std::make_move_iterator(values_.end())));
  }

  bool end_object() {
    const std::size_t first_value = open_.back().first_value, size = values_.size() - first_value;
    const std::size_t first_key = keys_.size() - size;
    refuse_repeated_keys(first_key);
    Json object = Json::object();
    auto& members = object.get_ref<Json::object_t&>();
    members.reserve(size);
    for (std::size_t i = 0; i < size; ++i) {
      members.emplace_back(std::move(keys_[first_key + i].name), std::move(values_[first_value + i]));
    }
    keys_.resize(first_key);
    return close(std::move(object));
  }

  [[noreturn]] bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) const {
    // A fault at the very end belongs to the last line that has text.
    const std::size_t last = text_.find_last_not_of(" \t\n");
    fail_at_offset(file_, text_, std::min(position - 1, last), syntax_cause(error.what(), token));
  }

 private:
  struct Key {
    std::string name;
    std::size_t offset = 0;
  };
  struct Container {
    std::size_t first_value, held_before;
    bool streamed;
  };

  [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(cursor_ - text_.data()) - 1; }

  bool open(bool streamed) {
    if (open_.size() == limits::kJsonDepth) {
      fail_at_offset(file_, text_, offset(),
                     "brackets nest deeper than the limit of " + std::to_string(limits::kJsonDepth));
    }
    open_.push_back({values_.size(), held_, streamed});
    return true;
  }

  bool close(Json&& container) {
    values_.resize(open_.back().first_value);
    open_.pop_back();
    return add(std::move(container));
  }

  bool add(Json&& value) {
    if (!open_.empty() && open_.back().streamed) {
      stream_.take(value);
      empty_from_the_leaves(value);
      held_ = open_.back().held_before;
      return true;
    }
    if (++held_ > limits::kJsonValues) {
      fail_at_offset(file_, text_, offset(),
                     "holds more values than the limit of " + std::to_string(limits::kJsonValues));
    }
    values_.push_back(std::move(value));
    return true;
  }

  void refuse_repeated_keys(std::size_t first) const {
    constexpr std::size_t kFew = 24;
    std::set<std::string_view> seen;
    for (std::size_t i = first; i < keys_.size(); ++i) {
      const std::string& name = keys_[i].name;
      bool repeated = keys_.size() - first > kFew && !seen.insert(name).second;
      for (std::size_t j = first; j < i && seen.empty(); ++j) repeated = repeated || keys_[j].name == name;
      if (!repeated) continue;
      fail_at_offset(file_, text_, keys_[i].offset,
                     "the key " + in_short_quotes(name) + " appears twice in one object");
    }
  }

  std::string_view text_, file_;
  const JsonStream& stream_;
  const char* cursor_;
  std::vector<Json> values_;
  std::vector<Key> keys_;
  std::vector<Container> open_;
  std::size_t held_ = 0;
};

}  // namespace

JsonDocument parse_json(std::string bytes, std::string_view file, const JsonStream& stream) {
  const DefaultFloatMode float_mode;  // strtod follows the rounding mode
  std::string text = decode_text(std::move(bytes), file);
  blank_what_json_forbids(text, file);
  if (text.find_first_not_of(" \t\n") == std::string::npos)
    throw InputError(Origin{file}.diagnostic("line 1", "the file is empty"));
  return {std::shared_ptr<Json>(new Json(DocumentBuilder(text, file, stream).parse()), delete_document)};
}

}  // namespace furnish
