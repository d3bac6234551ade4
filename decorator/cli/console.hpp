#pragma once

// Everything that the program prints: results on standard output, messages on standard error.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"

namespace furnish {

/// Thrown when the reader of standard output has gone, as `head` does. The program then ends without a word.
struct OutputClosed {};

/// Bytes to standard output, as they are. Throws SystemError or OutputClosed.
void write_output(std::string_view bytes);
/// JSON to standard output, in whole characters. Those that would turn a terminal's text become escapes.
void write_json(std::string_view text);
/// A report to standard output, made printable.
void print_report(std::string_view text);
void flush_output();

/// One line to standard error, made printable. Any thread may call these.
void print_message(std::string_view line);
void print_error(std::string_view cause);
void print_warning(std::string_view cause);
void print_warnings(const Warnings& warnings);

/// Replaces the line that progress is shown on, which the next message erases. Empty text only erases it.
void show_status(std::string_view line);
bool messages_go_to_terminal();

/// `text` with control characters other than line ends, those that reorder text, and bytes that are not UTF-8,
/// written as escapes.
std::string printable(std::string_view text);

/// Broken into lines that fit a terminal; those after the first are indented, as the first is taken to be.
std::string wrapped(std::string_view text, std::size_t indent);

struct Row {
  std::string label, text;
};
using Rows = std::vector<Row>;
std::string two_columns(const Rows& rows);

}  // namespace furnish
