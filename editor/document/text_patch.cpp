#include "document/text_patch.hpp"

#include <algorithm>
#include <unordered_map>

#include "document/json_text.hpp"
#include "model/error.hpp"

namespace furnish::editor {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::size_t kUnmatched = std::string_view::npos;

/// Steps over the tokens of text that is known to parse.
struct Scanner {
  std::string_view text;
  std::size_t at = 0;
  std::size_t comments = 0;

  [[nodiscard]] char peek() const { return at < text.size() ? text[at] : '\0'; }
  [[nodiscard]] std::string_view since(std::size_t start) const { return text.substr(start, at - start); }
  void move_to(std::size_t place) { at = std::min(place, text.size()); }

  std::string_view skip_space() {
    const std::size_t start = at;
    for (move_to(text.find_first_not_of(kBlanks, at)); peek() == '/'; move_to(text.find_first_not_of(kBlanks, at))) {
      ++comments;
      const bool block = text.substr(at, 2) == "/*";
      move_to(block ? text.find("*/", at + 2) : text.find('\n', at));
      if (block) move_to(at + 2);
    }
    return since(start);
  }

  void skip_token() {
    if (peek() == '"') {
      for (++at; at < text.size() && peek() != '"';) at += peek() == '\\' ? 2 : 1;
      move_to(at + 1);
    } else {
      const bool punctuation = std::string_view("{}[],:").find(peek()) != std::string_view::npos;
      move_to(punctuation ? at + 1 : text.find_first_of(" \t\r\n{}[],:/", at + 1));
    }
  }

  std::string_view skip_value() {
    const std::size_t start = at;
    for (int depth = 0; at < text.size(); skip_space()) {
      depth += peek() == '{' || peek() == '[' ? 1 : 0;
      depth -= peek() == '}' || peek() == ']' ? 1 : 0;
      skip_token();
      if (depth <= 0) break;
    }
    return since(start);
  }
};

/// One item or member, as it is written. `remark` is a comment after its comma, on the same line.
struct Written {
  std::string_view lead, key, value, trail, remark;
};

struct Container {
  std::vector<Written> children;
  std::string_view tail;
  bool trailing_comma = false;
};

bool has_comment(std::string_view space) { return space.find('/') != std::string_view::npos; }

/// Splits off a comment that ends the current line: it speaks of the child before it.
std::string_view take_remark(std::string_view& space) {
  const std::size_t end = space.find('\n');
  const std::string_view line = space.substr(0, end);
  const bool open_block = line.find("/*") != std::string_view::npos && line.find("*/") == std::string_view::npos;
  if (end == std::string_view::npos || !has_comment(line) || open_block) return {};
  space.remove_prefix(end);
  return line;
}

Container container_in(std::string_view text) {
  Container container;
  Scanner scanner{text, 1};
  std::string_view space = scanner.skip_space();
  while (scanner.at + 1 < text.size()) {
    Written child{space};
    if (text.front() == '{') {
      const std::size_t start = scanner.at;
      for (int token = 0; token < 2; ++token) {
        scanner.skip_token();
        scanner.skip_space();
      }
      child.key = scanner.since(start);
    }
    child.value = scanner.skip_value();
    space = scanner.skip_space();
    container.trailing_comma = scanner.peek() == ',';
    if (container.trailing_comma) {
      child.trail = space;
      scanner.skip_token();
      space = scanner.skip_space();
    }
    child.remark = take_remark(space);
    container.children.push_back(child);
  }
  container.tail = space;
  return container;
}

/// For each child of `after`, the child of `before` that it was.
std::vector<std::size_t> origins_of(const Value& before, const Value& after) {
  std::vector<std::size_t> origins(after.size(), kUnmatched);
  std::vector<bool> taken(before.size());
  const auto match_by = [&](auto name_of_child) {
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!taken[i]) places.emplace(name_of_child(before, i), i);
    }
    places.erase("");
    for (std::size_t i = 0; i < after.size(); ++i) {
      const auto found = places.find(name_of_child(after, i));
      if (origins[i] != kUnmatched || found == places.end() || taken[found->second]) continue;
      origins[i] = found->second;
      taken[found->second] = true;
    }
  };
  if (after.is(Value::Kind::kObject)) {
    match_by([](const Value& holder, std::size_t i) { return ":" + holder.keys()[i]; });
    return origins;
  }
  match_by([](const Value& holder, std::size_t i) { return holder[i]["id"].text(); });
  match_by([](const Value& holder, std::size_t i) {
    return std::to_string(reinterpret_cast<std::uintptr_t>(holder[i].identity()));
  });
  for (std::size_t i = 0, next = 0; i < after.size(); ++i) {
    if (origins[i] == kUnmatched && next < before.size() && !taken[next]) {
      origins[i] = next;
      taken[next] = true;
    }
    if (origins[i] != kUnmatched) next = origins[i] + 1;
  }
  return origins;
}

class Patcher {
 public:
  void copy(std::string_view text) { out_ += text; }
  std::string take() { return std::move(out_); }

  void patch(std::string_view text, const Value& before, const Value& after) {
    if (before == after) return copy(text);
    if (before.kind() != after.kind() || before.size() == 0 || after.size() == 0) return print(after);
    const Container old = container_in(text);
    if (old.children.size() != before.size()) return print(after);

    const std::vector<std::size_t> origins = origins_of(before, after);
    out_ += text.front();
    for (std::size_t i = 0; i < after.size(); ++i) {
      const Written child = origins[i] == kUnmatched ? Written{} : old.children[origins[i]];
      const bool keeps_lead = origins[i] != kUnmatched && (has_comment(child.lead) || (i == 0) == (origins[i] == 0));
      separate(keeps_lead ? std::string(child.lead) : lead_at(old, i));
      if (origins[i] == kUnmatched) {
        if (!after.keys().empty()) out_ += printed(Value(after.keys()[i])) + ": ";
        print(after.items()[i]);
      } else {
        copy(child.key);
        patch(child.value, before.items()[origins[i]], after.items()[i]);
      }
      copy(child.trail);
      if (i + 1 < after.size() || old.trailing_comma) out_ += ',';
      copy(child.remark);
      after_remark_ = !child.remark.empty();
    }
    separate(old.tail);
    out_ += text.back();
  }

 private:
  /// The blanks that the container's children have before them, at that place.
  static std::string lead_at(const Container& old, std::size_t place) {
    const std::string_view lead = (place == 0 ? old.children.front() : old.children.back()).lead;
    const std::size_t line = lead.rfind('\n');
    if (line == std::string_view::npos) return place == 0 ? "" : " ";
    const std::string_view indent = lead.substr(line + 1);
    return "\n" + std::string(indent.substr(0, indent.find_first_not_of(kBlanks)));
  }

  void separate(std::string_view space) {
    // A line comment must not swallow what now follows it.
    if (after_remark_ && !space.starts_with('\n')) out_ += '\n';
    after_remark_ = false;
    copy(space);
  }

  void print(const Value& value) {
    const std::size_t line = out_.rfind('\n') + 1;
    const std::string indent = out_.substr(line, out_.find_first_not_of(" \t", line) - line);
    for (const char c : printed(value)) {
      out_ += c;
      if (c == '\n') out_ += indent;
    }
  }

  std::string out_;
  bool after_remark_ = false;
};

}  // namespace

std::string patched(std::string_view text, const Value& before, const Value& after) {
  Scanner scanner{text};
  Patcher patcher;
  patcher.copy(scanner.skip_space());
  patcher.patch(scanner.skip_value(), before, after);
  patcher.copy(text.substr(scanner.at));
  std::string result = patcher.take();
  // Text that the reader and the scanner see differently, such as a key given twice, is written afresh.
  try {
    if (parsed(result, "") == after) return result;
  } catch (const InputError&) {
    result.clear();
  }
  return printed_file(after);
}

std::size_t count_comments(std::string_view text) {
  Scanner scanner{text};
  for (scanner.skip_space(); scanner.at < text.size(); scanner.skip_space()) scanner.skip_token();
  return scanner.comments;
}

}  // namespace furnish::editor
