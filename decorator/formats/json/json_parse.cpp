// The structure, and the plain strings and short numbers that files are full of, are read here, at a fraction of what
// nlohmann/json's lexer costs. Any other token is handed to it, and it words the syntax errors: comments and trailing
// commas are blanked out as they are passed, so that it stops at the same place.

#include <deque>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/files.hpp"
#include "formats/json/json.hpp"
#include "formats/json/json_faults.hpp"
#include "geometry/float_mode.hpp"
#include "model/json_string.hpp"
#include "model/origin.hpp"

namespace furnish {
namespace {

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

/// Open containers keep their contents on two stacks, since an ordered object that grows in place copies all its
/// values. The string's closing NUL ends every scan.
class DocumentParser {
 public:
  DocumentParser(std::string& text, std::string_view file, const JsonStream& stream)
      : text_(text), file_(file), stream_(stream), at_(text.data()) {}

  Json parse() {
    if (peek() == '\0' && offset() == text_.size())
      throw InputError(Origin{file_}.diagnostic("line 1", "the file is empty"));
    take_value(0);
    if (peek() != '\0' || offset() != text_.size()) refuse();
    return std::move(values_.back());
  }

 private:
  struct Key {
    std::string_view name;
    std::size_t offset = 0;
  };

  [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(at_ - text_.data()); }
  [[nodiscard]] std::string_view rest() const { return {at_, text_.size() - offset()}; }
  [[noreturn]] void refuse() const { refuse_syntax(file_, text_, offset()); }

  /// Moves to the next token, and returns its first letter.
  char peek() {
    if (*at_ == ' ') ++at_;
    return *at_ > ' ' && *at_ != '/' && *at_ != '\xc2' ? *at_ : peek_past_blanks();
  }

  char peek_past_blanks() {
    do {
      char* at = at_;
      while (*at == ' ' || *at == '\n' || *at == '\t') ++at;
      at_ = at;
    } while ((*at_ == '/' || *at_ == '\xc2') && blank_what_json_forbids());
    return *at_;
  }

  /// A comment, or a no-break space as pasted from a web page.
  bool blank_what_json_forbids() {
    const std::string_view text = rest();
    std::size_t size = text.starts_with("\xc2\xa0") ? 2 : 0;
    if (text.starts_with("//")) size = std::min(text.find('\n'), text.size());
    if (text.starts_with("/*")) {
      const std::size_t close = text.find("*/", 2);
      if (close == std::string_view::npos)
        fail_at_offset(file_, text_, offset(), "this comment is never closed with */");
      size = close + 2;
    }
    for (char& letter : std::span(at_, size)) letter = letter == '\n' ? '\n' : ' ';
    return size > 0;
  }

  /// Pushes it on `values_`.
  void take_value(std::size_t depth) {
    const char first = peek();
    if (first == '"') {
      values_.emplace_back(take_string());
    } else if (first == '[' || first == '{') {
      if (depth == limits::kJsonDepth) {
        fail_at_offset(file_, text_, offset(),
                       "brackets nest deeper than the limit of " + std::to_string(limits::kJsonDepth));
      }
      first == '[' ? take_list(depth + 1) : take_object(depth + 1);
    } else if (first == 't' || first == 'f' || first == 'n') {
      const std::string_view word = first == 't' ? "true" : first == 'f' ? "false" : "null";
      if (!rest().starts_with(word)) refuse();
      at_ += word.size();
      values_.push_back(first == 'n' ? Json() : Json(first == 't'));
    } else if (!take_short_number()) {
      values_.push_back(take_token(rest().find_first_not_of("0123456789+-.eE")));
    }
    if (++held_ > limits::kJsonValues) {
      fail_at_offset(file_, text_, offset() - 1,
                     "holds more values than the limit of " + std::to_string(limits::kJsonValues));
    }
  }

  Json take_token(std::size_t size) {
    const std::string_view token = rest().substr(0, size);
    Json value = Json::parse(token.data(), token.data() + token.size(), nullptr, false);
    if (value.is_discarded()) refuse();
    at_ += token.size();
    return value;
  }

  /// It lasts until the next one.
  std::string_view take_string() {
    const std::string_view text = rest();
    std::size_t end = 1 + plain_json_run(text.substr(1));
    if (at_[end] == '"') {
      at_ += end + 1;
      return text.substr(1, end - 1);
    }
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    return unescaped_ = take_token(end + 1).get<std::string>();
  }

  /// Up to 15 digits and a power of ten are both exact as doubles, so their quotient is rounded once, as strtod's is.
  bool take_short_number() {
    constexpr std::ptrdiff_t kMostDigits = 15;
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const bool is_negative = *at_ == '-';
    char* const start = at_ + (is_negative ? 1 : 0);
    char* end = start;
    std::uint64_t digits = 0;
    const auto take_digits = [&] {
      for (; is_digit(*end); ++end) digits = 10 * digits + static_cast<std::uint64_t>(*end - '0');
    };
    take_digits();
    char* const point = end;
    if (point == start || (*start == '0' && point > start + 1)) return false;
    if (*point == '.') {
      ++end;
      take_digits();
    }
    if (end == point + 1 || end - start > kMostDigits || *end == 'e' || *end == 'E') return false;
    if (end > point) {
      double divisor = is_negative ? -1 : 1;
      for (const char* place = point + 1; place < end; ++place) divisor *= 10;
      values_.emplace_back(static_cast<double>(digits) / divisor);
    } else if (is_negative) {
      values_.emplace_back(-static_cast<std::int64_t>(digits));
    } else {
      values_.emplace_back(digits);
    }
    at_ = end;
    return true;
  }

  /// From an opening bracket to past `close`.
  template <class TakeItem>
  void take_items(char close, TakeItem take_item) {
    ++at_;
    for (char next = peek(); next != close;) {
      take_item();
      if (peek() == close) break;
      if (*at_ != ',') refuse();
      char& comma = *at_++;
      next = peek();
      if (next == ']' || next == '}') comma = ' ';
    }
    ++at_;
  }

  void take_list(std::size_t depth) {
    const bool is_streamed = stream_.take && depth == 2 && !keys_.empty() && same_word(keys_.back().name, stream_.list);
    const std::size_t first = values_.size(), held_before = held_;
    take_items(']', [&] {
      take_value(depth);
      if (!is_streamed) return;
      stream_.take(values_.back());
      empty_from_the_leaves(values_.back());
      values_.pop_back();
      held_ = held_before;
    });
    Json::array_t items(std::make_move_iterator(values_.begin() + static_cast<std::ptrdiff_t>(first)),
                        std::make_move_iterator(values_.end()));
    values_.resize(first);
    values_.emplace_back(std::move(items));
  }

  void take_object(std::size_t depth) {
    const std::size_t first_key = keys_.size(), first_value = values_.size(), kept_before = unescaped_keys_.size();
    take_items('}', [&] {
      if (*at_ != '"') refuse();
      std::string_view name = take_string();
      if (name.data() == unescaped_.data()) name = unescaped_keys_.emplace_back(name);
      keys_.push_back({name, offset() - 1});
      if (peek() != ':') refuse();
      ++at_;
      take_value(depth);
    });
    refuse_repeated_keys(first_key);
    Json::object_t members;
    members.reserve(keys_.size() - first_key);
    for (std::size_t i = 0; first_key + i < keys_.size(); ++i)
      members.emplace_back(keys_[first_key + i].name, std::move(values_[first_value + i]));
    keys_.resize(first_key);
    unescaped_keys_.resize(kept_before);
    values_.resize(first_value);
    values_.emplace_back(std::move(members));
  }

  void refuse_repeated_keys(std::size_t first) const {
    constexpr std::size_t kFew = 24;
    std::set<std::string_view> seen;
    for (std::size_t i = first; i < keys_.size(); ++i) {
      const std::string_view name = keys_[i].name;
      bool repeated = keys_.size() - first > kFew && !seen.insert(name).second;
      for (std::size_t j = first; j < i && seen.empty(); ++j) repeated = repeated || keys_[j].name == name;
      if (!repeated) continue;
      fail_at_offset(file_, text_, keys_[i].offset,
                     "the key " + in_short_quotes(name) + " appears twice in one object");
    }
  }

  std::string_view text_, file_;
  const JsonStream& stream_;
  char* at_;
  std::vector<Json> values_;
  std::vector<Key> keys_;
  std::string unescaped_;
  std::deque<std::string> unescaped_keys_;
  std::size_t held_ = 0;
};

}  // namespace

JsonDocument parse_json(std::string bytes, std::string_view file, const JsonStream& stream) {
  const DefaultFloatMode float_mode;  // numbers follow the rounding mode
  std::string text = decode_text(std::move(bytes), file);
  return {std::shared_ptr<Json>(new Json(DocumentParser(text, file, stream).parse()), delete_document)};
}

}  // namespace furnish
