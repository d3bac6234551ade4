#include "formats/json/json_faults.hpp"

#include <nlohmann/json.hpp>

#include "formats/json/json.hpp"
#include "model/origin.hpp"
#include "model/utf8.hpp"

namespace furnish {
namespace {

/// nlohmann/json's own words, without its echo of raw bytes, and with the likely cause.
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

/// Listens to nlohmann/json's parser, and keeps nothing.
struct FaultFinder {
  std::string_view file, text;

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(std::int64_t /*value*/) { return true; }
  static bool number_unsigned(std::uint64_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(const std::string& /*value*/) { return true; }
  static bool binary(const Json::binary_t& /*value*/) { return true; }
  static bool start_object(std::size_t /*size*/) { return true; }
  static bool key(const std::string& /*name*/) { return true; }
  static bool end_object() { return true; }
  static bool start_array(std::size_t /*size*/) { return true; }
  static bool end_array() { return true; }
  [[noreturn]] bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) const {
    // A fault at the very end belongs to the last line that has text.
    const std::size_t last = text.find_last_not_of(" \t\n");
    fail_at_offset(file, text, std::min(position - 1, last), syntax_cause(error.what(), token));
  }
};

}  // namespace

void fail_at_offset(std::string_view file, std::string_view text, std::size_t offset, std::string_view cause) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto column = character_count(line) + 1;
  const auto number = std::count(before.begin(), before.end(), '\n') + 1;
  throw InputError(
      Origin{file}.diagnostic("line " + std::to_string(number) + ", column " + std::to_string(column), cause));
}

void refuse_syntax(std::string_view file, std::string_view text, std::size_t near) {
  // The parser would take it for the end of the file.
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
    fail_at_offset(file, text, nul, "a NUL byte: this is not a JSON text");
  FaultFinder finder{file, text};
  Json::sax_parse(text.data(), text.data() + text.size(), &finder);
  fail_at_offset(file, text, near, "this is not JSON");
}

}  // namespace furnish
