#include "document/fields.hpp"

#include "document/json_text.hpp"
#include "formats/field_descriptions.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

using fields::description_of;
using fields::FieldDescription;
using fields::Group;
using fields::Unit;
using fields::ValueKind;

Field heading_of(Group group) {
  const auto heading = [](const char* title, bool folded = false) {
    return Field{.type = FieldType::kHeading, .label = title, .folded = folded};
  };
  constexpr bool kFolded = true;
  switch (group) {
      // clang-format off
    case Group::kNone: break;
    case Group::kWhere: return heading("Where it appears");
    case Group::kWhichRooms: return heading("Which rooms take it");
    case Group::kAsksFor: return heading("What it asks for");
    case Group::kLocations: return heading("Locations");
    case Group::kGrowth: return heading("Growth");
    case Group::kModel: return heading("Model");
    case Group::kPose: return heading("Pose");
    case Group::kRules: return heading("Rules", kFolded);
    case Group::kVariants: return heading("Variants", kFolded);
    case Group::kCounts: return heading("Counts and stage", kFolded);
    case Group::kComponents: return heading("Light and components", kFolded);
    case Group::kBounds: return heading("Bounds", kFolded);
    case Group::kOpenings: return heading("Doors and windows");
    case Group::kPins: return heading("Pins and locations", kFolded);
    case Group::kShape: return heading("Shape", kFolded);
    case Group::kSettings: return heading("Settings", kFolded);
      // clang-format on
  }
  return {};
}

/// "wall_density" gives "Wall density".
std::string label_from(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '_', ' ');
  label.front() = static_cast<char>(label.front() - 'a' + 'A');
  return label;
}

std::string without_backticks(std::string_view help) {
  std::string text(help);
  std::erase(text, '`');
  return text;
}

Value value_from(std::string_view json) { return json.empty() ? Value() : parsed(json, ""); }

FieldType type_of(const FieldDescription& declared) {
  if (declared.holds_tags()) return declared.lists == 1 ? FieldType::kTags : FieldType::kTagLists;
  if (declared.kind == ValueKind::kRecord && !declared.has(fields::kEditedAsJson)) return FieldType::kRecords;
  if (declared.lists > 0) return FieldType::kJson;
  switch (declared.kind) {
    case ValueKind::kFlag:
      return FieldType::kFlag;
    case ValueKind::kNumber:
      return FieldType::kNumber;
    case ValueKind::kBits:
      return FieldType::kSeed;
    case ValueKind::kText:
      if (declared.text == fields::Text::kMesh) return FieldType::kMesh;
      if (declared.text == fields::Text::kPartName) return FieldType::kPartName;
      return declared.text == fields::Text::kTarget ? FieldType::kTarget : FieldType::kText;
    case ValueKind::kChoice:
      return FieldType::kChoice;
    case ValueKind::kChoices:
    case ValueKind::kSystemTags:
      return FieldType::kToggles;
    case ValueKind::kRange:
      return FieldType::kRange;
    case ValueKind::kNumbers:
      return declared.measure.unit == Unit::kColor ? FieldType::kColor : FieldType::kNumbers;
    default:
      return FieldType::kJson;
  }
}

RecordRole role_of(const fields::RecordDescription* record) {
  if (record == &description_of<Location>()) return RecordRole::kLocation;
  if (record == &description_of<Variant>()) return RecordRole::kVariant;
  if (record == &description_of<Rule>()) return RecordRole::kRule;
  if (record == &description_of<Door>() || record == &description_of<Window>()) return RecordRole::kOpening;
  return record == &description_of<Pin>() ? RecordRole::kPin : RecordRole::kPlain;
}

Field row_of(const FieldDescription& declared, const Path& within = {}) {
  return {.type = type_of(declared),
          .key = within / std::string(declared.name),
          .label = declared.label.empty() ? label_from(declared.name) : std::string(declared.label),
          .help = without_backticks(declared.help),
          .fallback = value_from(declared.default_json),
          .sample = value_from(declared.starts_as),
          .measure = declared.measure,
          .whole = declared.whole,
          .traits = declared.traits,
          .choices = {declared.names.begin(), declared.names.end()},
          .along_axes = declared.kind == ValueKind::kNumbers && declared.words.empty()};
}

/// One row for each sort of system tag.
void add_system_tags(Fields& form, const FieldDescription& declared) {
  const auto add = [&](const char* label, const char* help, std::span<const std::string_view> names) {
    Field& row = form.emplace_back(row_of(declared));
    row.label = label;
    row.help = help;
    row.choices.assign(names.begin(), names.end());
  };
  if (declared.words.empty()) {
    add("Position", "Where a room may put it. With none, it appears only at the locations of other parts.",
        names_of(Position{}));
  }
  add("Traits", "A major part gets a turn before the others. What is common suits a room whatever the room's tags.",
      declared.words.empty() ? fields::kPartTraits : declared.words);
  add("Room kinds",
      "The kinds of room that it suits; none means all. A hall is passed through, a hanare is a dead end.",
      names_of(RoomKind{}));
}

/// The rows of its light, which has no values until one is given, and then all of it as JSON.
void add_components(Fields& form, const FieldDescription& declared) {
  auto light = std::make_shared<Fields>();
  for (const FieldDescription& member : declared.members()) {
    light->push_back(row_of(member, {std::string(declared.name), std::string(declared.record->noun)}));
    light->back().fallback = {};
  }
  for (const Field& row : *light) form.emplace_back(row).fields = light;
  form.emplace_back(row_of(declared)).sample = Value::object();
}

Fields form_of(std::vector<FieldDescription> declared, Flags<Group> without_heading = {});

void add_rows(Fields& form, const FieldDescription& declared) {
  if (declared.kind == ValueKind::kSystemTags) return add_system_tags(form, declared);
  if (declared.kind == ValueKind::kComponents) return add_components(form, declared);
  Field row = row_of(declared);
  if (row.type == FieldType::kRecords && declared.lists == 0) {
    for (const FieldDescription& member : declared.members()) {
      Field& own = form.emplace_back(row_of(member, row.key));
      if (member.label.empty()) own.label = row.label + " " + normal_tag(own.label);
      own.help = row.help + " " + own.help;
    }
    return;
  }
  if (row.type == FieldType::kRecords) {
    row.label = label_from(declared.record->noun);
    row.role = role_of(declared.record);
    // What tells one variant from another shows at once.
    const auto shown = row.role == RecordRole::kVariant ? Flags{Group::kWhere, Group::kModel} : Flags<Group>{};
    row.fields = std::make_shared<Fields>(form_of(declared.members(), shown));
    if (!row.sample.present()) row.sample = Value::object();
  }
  if (row.type == FieldType::kJson && !row.sample.present()) row.sample = Value::list();
  form.push_back(std::move(row));
}

Fields form_of(std::vector<FieldDescription> declared, Flags<Group> without_heading) {
  std::erase_if(declared, [](const FieldDescription& each) { return each.has(fields::kNotInForms); });
  for (FieldDescription& each : declared) {
    if (without_heading.has(each.group)) each.group = Group::kNone;
  }
  std::ranges::stable_sort(declared, {}, &FieldDescription::group);
  Fields form;
  Group group = Group::kNone;
  for (const FieldDescription& each : declared) {
    if (each.group != group) form.push_back(heading_of(group = each.group));
    add_rows(form, each);
  }
  return form;
}

/// Those of the record's fields that are `wanted`.
template <class Record>
Fields form_where(bool (*wanted)(const FieldDescription&)) {
  std::vector<FieldDescription> declared;
  std::ranges::copy_if(description_of<Record>().fields, std::back_inserter(declared), wanted);
  return form_of(std::move(declared));
}

template <class Record>
const Fields& whole_form() {
  static const Fields kForm = form_of(description_of<Record>().fields);
  return kForm;
}

Fields form_for_rule(const RuleSpec& rule) {
  Fields form;
  for (const FieldDescription& declared : description_of<Rule>().fields) {
    Field& row = form.emplace_back(row_of(declared));
    row.only_when_set = !rule.reads(declared.name);
    if (const auto usual = fields::rule_default_json(rule, declared.name)) row.fallback = value_from(*usual);
    if (row.type != FieldType::kTarget) continue;
    for (const std::string_view landmark : names_of(Landmark{})) {
      if (rule.landmarks.has(*named<Landmark>(landmark))) row.choices.emplace_back(landmark);
    }
  }
  return form;
}

}  // namespace

const Fields& part_fields() { return whole_form<Part>(); }
const Fields& plant_fields() { return whole_form<Plant>(); }
const Fields& shell_fields() { return whole_form<ShellPiece>(); }
const Fields& room_type_fields() { return whole_form<RoomType>(); }
const Fields& setting_fields() { return whole_form<Settings>(); }
const Fields& room_fields() { return whole_form<Room>(); }

const Fields& default_fields() {
  // Bounds and lists of records belong to one model, though a file may give them defaults.
  static const Fields kForm = form_where<Part>([](const FieldDescription& each) {
    return !each.has(fields::kNoDefault) && each.group != Group::kBounds && (each.lists == 0 || each.holds_tags());
  });
  return kForm;
}

const Fields& file_fields() {
  static const Fields kForm =
      form_where<Database>([](const FieldDescription& each) { return type_of(each) == FieldType::kText; });
  return kForm;
}

const Fields& rule_fields(std::string_view rule) {
  static const std::vector<Fields> kForms = transformed(
      names_of(RuleKind{}), [](std::string_view name) { return form_for_rule(spec_of(*named<RuleKind>(name))); });
  const auto kind = named<RuleKind>(normal_tag(rule));
  return kind ? kForms[static_cast<std::size_t>(*kind)] : whole_form<Rule>();
}

bool rule_reads(std::string_view rule, std::string_view key, std::string_view text) {
  const auto kind = named<RuleKind>(normal_tag(rule));
  if (!kind) return true;
  const RuleSpec& spec = spec_of(*kind);
  if (key != "target" || spec.target == TargetUse::kNone) return spec.reads(key);
  const auto landmark = named<Landmark>(text);
  return spec.target != TargetUse::kAllowed || (landmark && spec.landmarks.has(*landmark));
}

std::string_view Field::unit_name() const { return fields::unit_name(measure.unit); }

Range<double> Field::typed_range() const {
  constexpr double kSmallestPositive = 0.01, kFarthest = limits::kLargestLimit;
  const double least = measure.zero == fields::Measure::kOrZero      ? 0
                       : measure.zero == fields::Measure::kAboveZero ? kSmallestPositive
                                                                     : measure.least;
  return {std::max(least, -kFarthest), std::min(measure.most, kFarthest)};
}

double Field::number_in(const Value& value) const {
  const bool in_percent = measure.unit == Unit::kShare && value.text().find('%') != std::string::npos;
  return value.number() / (in_percent ? 100 : 1);
}

Value Field::value_for(double number) const {
  if (measure.zero == fields::Measure::kOrZero && number != 0) number = std::max(number, measure.least);
  std::string json;
  append_value(json, number, {.measure = measure});
  return json.starts_with('"') ? value_from(json) : Value(number);
}

}  // namespace furnish::editor
