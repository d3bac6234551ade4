#include "cli/console.hpp"

#include "cli/terminal.hpp"
#include "model/utf8.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>

namespace furnish {
namespace {

constexpr std::size_t kHelpWidth = 100;

std::mutex message_mutex;
bool status_shown = false;  // guarded by message_mutex

[[noreturn]] void output_failed() {
  if (errno == EPIPE) throw OutputClosed{};
  throw SystemError("standard output: cannot write: " + std::generic_category().message(errno));
}

void write_message(std::string text, bool is_status) {
  const std::lock_guard lock(message_mutex);
  if (status_shown) text.insert(0, "\r\x1b[K");
  status_shown = is_status;
  put_text(stderr, text);
  flush_stream(stderr);
}

}  // namespace

void write_output(std::string_view bytes) {
  if (!bytes.empty() && !put_text(stdout, bytes)) output_failed();
}

void write_json(std::string_view text) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  for (std::string_view rest = text; !rest.empty();) {
    rest.remove_prefix(static_cast<std::size_t>(std::find_if_not(rest.begin(), rest.end(), is_ascii) - rest.begin()));
    if (rest.empty()) break;
    const Utf8Character character = take_character(rest);
    if (!character.valid || !reorders_text(character.code)) continue;
    const std::string escape = in_quotes(character.bytes);
    write_output(text.substr(0, text.size() - rest.size() - character.bytes.size()));
    write_output(std::string_view(escape).substr(1, escape.size() - 2));
    text = rest;
  }
  write_output(text);
}

void print_report(std::string_view text) {
  show_status("");
  write_output(printable(text));
  flush_output();
}

void flush_output() {
  if (!flush_stream(stdout)) output_failed();
}

void print_message(std::string_view line) { write_message(printable(line) + '\n', false); }
void print_error(std::string_view cause) { print_message("furnish: error: " + std::string(cause)); }
void print_warning(std::string_view cause) { print_message("furnish: warning: " + std::string(cause)); }

void print_warnings(const Warnings& warnings) {
  for (const Diagnostic& warning : warnings) print_warning(warning.text());
}

void show_status(std::string_view line) { write_message(printable(line), !line.empty()); }

bool messages_go_to_terminal() {
  const char* terminal = std::getenv("TERM");
  return is_terminal(stderr) && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string printable(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const Utf8Character character = take_character(text);
    if (character.valid && !reorders_text(character.code) && (!character.is_control() || character.code == '\n')) {
      result += character.bytes;
      continue;
    }
    for (const unsigned char byte : character.bytes) result += {'\\', 'x', kDigits[byte >> 4], kDigits[byte & 15]};
  }
  return result;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  std::string result;
  std::size_t column = indent;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (column > indent) {
      const bool fits = column + 1 + word.size() <= kHelpWidth;
      result += fits ? " " : "\n" + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    result += word;
    column += word.size();
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return result;
}

std::string two_columns(const Rows& rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.label.size() + 2);
  std::string result;
  for (const Row& row : rows) {
    result += "  " + row.label + std::string(width - row.label.size(), ' ') + wrapped(row.text, width + 2) + "\n";
  }
  return result;
}

}  // namespace furnish
