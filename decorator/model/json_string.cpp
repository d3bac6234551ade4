#include "model/json_string.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "model/utf8.hpp"

namespace furnish {
namespace {

void append_escape(std::string& out, char letter) {
  constexpr std::string_view kShort = "\"\\\n\t\r", kShortNames = "\"\\ntr", kDigits = "0123456789abcdef";
  if (const std::size_t found = kShort.find(letter); found != std::string_view::npos) {
    out += {'\\', kShortNames[found]};
  } else {
    const auto byte = static_cast<unsigned char>(letter);
    out += {'\\', 'u', '0', '0', kDigits[byte >> 4], kDigits[byte & 15]};
  }
}

}  // namespace

std::size_t plain_json_run(std::string_view text) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::size_t run = 0;
  // Eight at a time, the last eight overlapping. Each term sets the top bit of the lowest byte of its sort.
  for (std::uint64_t word = 0; std::endian::native == std::endian::little && text.size() >= sizeof word;
       run = std::min(run + sizeof word, text.size() - sizeof word)) {
    std::memcpy(&word, text.data() + run, sizeof word);
    const std::uint64_t past_ascii = word | (word + kOnes), control = word - ' ' * kOnes,
                        quote = (word ^ '"' * kOnes) - kOnes, backslash = (word ^ '\\' * kOnes) - kOnes;
    if (const std::uint64_t found = (past_ascii | control | quote | backslash) & 0x80 * kOnes; found != 0)
      return run + static_cast<std::size_t>(std::countr_zero(found)) / 8;
    if (run + sizeof word == text.size()) return text.size();
  }
  const auto is_plain = [](char letter) {
    return static_cast<unsigned char>(letter - ' ') < 0x7f - ' ' && letter != '"' && letter != '\\';
  };
  while (run < text.size() && is_plain(text[run])) ++run;
  return run;
}

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const std::size_t run = plain_json_run(text);
    out += text.substr(0, run);
    text.remove_prefix(run);
    if (text.empty()) break;
    const Utf8Character character = take_character(text);
    // A scene may be printed to a terminal, so more is escaped than JSON asks for.
    if (character.is_control() || character.code == '"' || character.code == '\\') {
      append_escape(out, static_cast<char>(character.code));
    } else {
      out += character.valid ? character.bytes : "\\ufffd";
    }
  }
  out += '"';
}

}  // namespace furnish
