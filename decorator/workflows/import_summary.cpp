#include <utility>

#include "workflows/import.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

using NameLists = std::map<std::string, Words>;

std::size_t names_in(const NameLists& lists) {
  std::size_t count = 0;
  for (const auto& [label, names] : lists) count += names.size();
  return count;
}

/// A paragraph that starts with the label, in lines that fit a terminal.
std::string labelled_names(const std::string& label, const Words& names) {
  constexpr std::size_t kColumns = 100;
  std::string text, line = "  " + label + ":";
  for (const std::string& name : names) {
    if (line.size() + name.size() >= kColumns) text += std::exchange(line, "     ") + "\n";
    line += " " + name;
  }
  return text + line + "\n";
}

std::string summary_section(const std::string& heading, const NameLists& lists) {
  if (lists.empty()) return {};
  std::string text = heading + ":\n";
  for (const auto& [label, names] : lists) text += labelled_names(label, names);
  return text;
}

}  // namespace

std::string import_summary(const ImportReport& report) {
  std::string text = summary_section("Doubtful", report.doubts) + summary_section("Taken for", report.added) +
                     summary_section("Guessed", report.guesses) + summary_section("Skipped", report.skipped);
  if (!report.failures.empty()) text += "Skipped, as they did not load:\n";
  for (const Diagnostic& failure : report.failures) text += "  " + failure.text() + "\n";
  if (!report.room_types.empty())
    text += "Style " + report.style + ":\n" + labelled_names("room types", report.room_types);
  if (!report.idle.empty()) text += labelled_names("no room has a place for", report.idle);
  text += "Scale " + number_text(report.scale) + ", " + report.scale_basis + ".\n";
  text += "Added " + counted(names_in(report.added), "model") + " as " + counted(report.parts, "new part") +
          (report.pieces > 0 ? ", " + counted(report.pieces, "shell piece") : "") + " and " +
          counted(report.plants, "plant") + ", with " + counted(report.locations, "location") + "; skipped " +
          grouped(names_in(report.skipped)) + ".\n";
  if (report.known > 0) text += "Left as they are: " + counted(report.known, "model") + " imported before.\n";
  if (report.spare_files > 0) text += "Not needed: " + counted(report.spare_files, "file") + " in other formats.\n";
  return text;
}

}  // namespace furnish
