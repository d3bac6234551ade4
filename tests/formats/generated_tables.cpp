#include <sstream>

#include "generated_text.hpp"
#include "model/error.hpp"
#include "model/fields/rules.hpp"

namespace furnish::test {
namespace {

using namespace fields;

std::string code(std::string_view text) { return "`" + std::string(text) + "`"; }

std::string code_list(std::span<const std::string_view> words) {
  std::vector<std::string> pieces;
  for (const std::string_view word : words) pieces.push_back(code(word));
  return joined(pieces);
}

/// The unit, and the ends that an author can meet. docs/limits.md has the far ones.
std::string measure_text(const Measure& measure) {
  constexpr double kFar = 1000;
  std::vector<std::string> pieces;
  if (!unit_name(measure.unit).empty()) pieces.emplace_back(unit_name(measure.unit));
  const std::string least = json_text(measure.least);
  if (measure.most < kFar) {
    pieces.push_back(least + " to " + json_text(measure.most));
  } else if (measure.least > -kFar) {
    pieces.push_back(measure.zero == Measure::kAboveZero ? "above 0" : least + " or more");
  }
  if (measure.zero == Measure::kOrZero) pieces.emplace_back("or 0");
  return joined(pieces);
}

std::string shape_text(const FieldDescription& field) {
  switch (field.kind) {
    case ValueKind::kFlag:
      return "true or false";
    case ValueKind::kNumber:
      return field.whole ? "whole number" : unit_name(field.measure.unit).empty() ? "number" : "";
    case ValueKind::kBits:
      return field.measure.unit == Unit::kHash ? "16 hexadecimal digits"
                                               : "whole number below 2^64, or its digits as text";
    case ValueKind::kText:
      if (field.text == Text::kId) return "text without `/` or `:`";
      return field.holds_tags() ? "tags" : field.lists == 0 ? "text" : field.text == Text::kProse ? "texts" : "paths";
    case ValueKind::kChoice:
      return code_list(field.names);
    case ValueKind::kChoices:
      return "any of " + code_list(field.names);
    case ValueKind::kSystemTags:
      return "[system tags](#system-tags)";
    case ValueKind::kRange:
      return field.whole ? "range of whole numbers" : "range";
    case ValueKind::kNumbers:
      if (field.names.front().empty()) return std::to_string(field.names.size()) + " numbers";
      return (field.has(kOneNumber) ? "one number or " : "") + code("[" + joined(field.names) + "]");
    case ValueKind::kComponents:
      return "object";
    case ValueKind::kNamedRecords:
      return std::string(field.record->noun) + " objects by name";
    case ValueKind::kRecord:
      break;
  }
  // The small records have no table of their own.
  if (field.record != &description_of<Counts>() && field.record != &description_of<Box>()) {
    return std::string(field.record->noun) + (field.lists > 0 ? " objects" : " object");
  }
  std::vector<std::string> members;
  for (const FieldDescription& member : field.members()) {
    members.push_back(in_quotes(member.name) + (member.whole ? ": n" : ": [x, y, z]"));
  }
  return code("{" + joined(members) + "}");
}

std::string value_text(const FieldDescription& field) {
  std::string text = shape_text(field);
  for (int depth = field.holds_tags() ? 1 : 0; depth < field.lists; ++depth) {
    text.insert(0, depth + 1 < field.lists || field.holds_tags() ? "lists of " : "list of ");
  }
  const bool numeric = field.kind == ValueKind::kNumber || field.kind == ValueKind::kRange ||
                       (field.kind == ValueKind::kNumbers && !unit_name(field.measure.unit).empty());
  const std::string measure = numeric ? measure_text(field.measure) : "";
  return text + (text.empty() || measure.empty() ? "" : "; ") + measure;
}

std::string default_text(const FieldDescription& field) {
  if (field.has(kRequired)) return "required";
  const std::string& json = field.default_json;
  if (json.empty() || field.measure.unit == Unit::kHash) return "";
  return code(json.front() == '"' ? json.substr(1, json.size() - 2) : json);
}

std::string row_text(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += cell.empty() ? " |" : " " + cell + " |";
  return row + "\n";
}

using Records = std::map<std::string_view, const RecordDescription*>;

void collect_records(const RecordDescription& record, Records& found) {
  found[record.noun] = &record;
  for (const FieldDescription& field : record.fields) {
    if (field.record != nullptr) collect_records(*field.record, found);
  }
}

/// The fields that the records named declare themselves.
std::string fields_table(const std::string& nouns) {
  Records records;
  for (const auto describe : {description_of<Database>, description_of<Layout>, description_of<Scene>,
                              description_of<Model>, description_of<Look>, description_of<Transform>}) {
    collect_records(describe(), records);
  }
  std::string table = "| field | value | default | meaning |\n|---|---|---|---|\n";
  std::istringstream list(nouns);
  for (std::string noun; std::getline(list >> std::ws, noun, ',');) {
    if (!records.contains(noun)) throw std::runtime_error("no table of fields has the noun " + in_quotes(noun));
    for (const FieldDescription& field : records.at(noun)->fields) {
      if (field.is_own)
        table += row_text({code(field.name), value_text(field), default_text(field), std::string(field.help)});
    }
  }
  return table;
}

std::string rules_table() {
  std::string table = "| rule | fields and defaults | landmarks | pattern | what it does |\n|---|---|---|---|---|\n";
  for (const std::string_view name : names_of(RuleKind{})) {
    const RuleSpec& spec = spec_of(*named<RuleKind>(name));
    std::vector<std::string> read;
    for (const FieldDescription& field : description_of<Rule>().fields) {
      const std::optional<std::string> usual = rule_default_json(spec, field.name);
      if (usual) read.push_back(code(field.name) + (usual->empty() ? "" : " " + *usual));
    }
    std::vector<std::string_view> landmarks;
    for (const std::string_view landmark : names_of(Landmark{})) {
      if (spec.landmarks.has(*named<Landmark>(landmark))) landmarks.push_back(landmark);
    }
    table += row_text({code(name), joined(read), code_list(landmarks), spec.pattern == Pattern::kNone ? "" : "yes",
                       std::string(spec.help)});
  }
  return table;
}

}  // namespace

std::string with_fresh_tables(const std::string& page) {
  constexpr std::string_view kOpening = "<!-- fields: ", kClosing = " -->";
  std::istringstream lines(page);
  std::string fresh;
  bool in_old_table = false;
  for (std::string line; std::getline(lines, line);) {
    in_old_table = in_old_table && (line.starts_with('|') || (line.empty() && lines.peek() == '|'));
    if (in_old_table) continue;
    fresh += line + "\n";
    const bool of_fields = line.starts_with(kOpening) && line.ends_with(kClosing);
    in_old_table = of_fields || line == "<!-- rules -->";
    if (!in_old_table) continue;
    fresh +=
        "\n" + (of_fields ? fields_table(line.substr(kOpening.size(), line.size() - kOpening.size() - kClosing.size()))
                          : rules_table());
  }
  return fresh;
}

}  // namespace furnish::test
