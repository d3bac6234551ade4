#include "document/field_walk.hpp"

#include <set>

#include "document/json_text.hpp"
#include "formats/field_descriptions.hpp"
#include "model/fields/file_fields.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

const fields::FieldDescription* declared_in(const fields::RecordDescription& record, const PathStep& key) {
  const auto* name = std::get_if<std::string>(&key);
  return name == nullptr ? nullptr : find_item(record.fields, lower_case(*name), &FieldSpec::name);
}

Value record_with_texts(const Value& value, const fields::RecordDescription& record, const TextChange& change);

Value field_with_texts(const Value& value, const fields::FieldDescription& field, const TextChange& change) {
  if (value.is(Value::Kind::kList)) {
    const Value changed = Value::list(
        transformed(value.items(), [&](const Value& item) { return field_with_texts(item, field, change); }));
    return changed == value ? value : changed;
  }
  if (field.kind == fields::ValueKind::kRecord) return record_with_texts(value, *field.record, change);
  if (field.kind != fields::ValueKind::kText || !value.is(Value::Kind::kText)) return value;
  const std::string text = change(field, value.text());
  return text == value.text() ? value : text;
}

Value record_with_texts(const Value& value, const fields::RecordDescription& record, const TextChange& change) {
  Value result = value;
  for (std::size_t i = 0; i < value.keys().size(); ++i) {
    if (const fields::FieldDescription* field = declared_in(record, value.keys()[i]))
      result = result.with(Path{value.keys()[i]}, field_with_texts(value.items()[i], *field, change));
  }
  return result;
}

void collect_tags(const Value& value, const fields::FieldDescription& field, std::set<std::string>& found) {
  if (field.holds_tags() && value.is(Value::Kind::kText)) found.insert(normal_tag(value.text()));
  if (!field.holds_tags() && field.kind != fields::ValueKind::kRecord) return;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const fields::FieldDescription* own = value.keys().empty()      ? &field
                                          : field.record != nullptr ? declared_in(*field.record, value.keys()[i])
                                                                    : nullptr;
    if (own != nullptr) collect_tags(value.items()[i], *own, found);
  }
}

const fields::RecordDescription& root_record(bool is_layout) {
  return is_layout ? fields::description_of<Layout>() : fields::description_of<Database>();
}

}  // namespace

Value with_texts(const Value& root, bool is_layout, const TextChange& change) {
  return record_with_texts(root, root_record(is_layout), change);
}

void change_texts(Snapshot& snapshot, const TextChange& change) {
  for (auto& [path, root] : snapshot.files) root = with_texts(root, path == snapshot.layout, change);
}

Tags known_tags(const Snapshot& snapshot) {
  std::set<std::string> found;
  for (const auto& [path, root] : snapshot.files) {
    collect_tags(root, {.kind = fields::ValueKind::kRecord, .record = &root_record(path == snapshot.layout)}, found);
    for (const Value& type : root["room_types"].items()) found.insert(normal_tag(type["id"].text()));
  }
  found.erase("");
  return {found.begin(), found.end()};
}

const FieldSpec& part_field_spec(const PathStep& key) {
  const FieldSpec* field = declared_in(fields::description_of<Part>(), key);
  return field != nullptr ? *field : fields::kUndeclared;
}

Value plain_value_of(const PathStep& key) {
  const fields::FieldDescription* field = declared_in(fields::description_of<Part>(), key);
  if (field == nullptr) return {};
  if (!field->default_json.empty()) return parsed(field->default_json, "");
  if (field->lists > 0 || field->kind == fields::ValueKind::kSystemTags) return Value::list();
  if (field->kind == fields::ValueKind::kText) return "";
  return field->record != nullptr && !field->has(fields::kMeasured) ? Value::object() : Value();
}

bool is_list_of_records(const PathStep& key) {
  const fields::FieldDescription* field = declared_in(fields::description_of<Part>(), key);
  return field != nullptr && field->record != nullptr && field->lists > 0;
}

bool is_kind_of_rule(const Path& key) {
  const fields::FieldDescription* list = declared_in(fields::description_of<Part>(), key.front());
  if (list == nullptr || list->record != &fields::description_of<Rule>()) return false;
  const fields::FieldDescription* field = declared_in(*list->record, key.back());
  return field != nullptr && field->kind == fields::ValueKind::kChoice;
}

std::vector<std::string> variant_keys() {
  return transformed(fields::description_of<Variant>().fields,
                     [](const FieldSpec& field) { return std::string(field.name); });
}

bool is_inherited_by_variants(const PathStep& key) {
  const fields::FieldDescription* field = declared_in(fields::description_of<Variant>(), key);
  return field != nullptr && !field->is_own;
}

}  // namespace furnish::editor
