#include "cells/room_label.hpp"

#include "formats/field_readers.hpp"
#include "formats/json/json_text.hpp"
#include "model/fields/room_fields.hpp"

namespace furnish {
namespace {

/// A label can set whatever one word or number says, and lists of tags.
template <class Value>
constexpr bool kFitsLabel =
    std::is_scalar_v<Value> || std::is_same_v<Value, std::string> || std::is_same_v<Value, Tags>;
template <class Value>
constexpr bool kFitsLabel<std::optional<Value>> = std::is_scalar_v<Value>;

/// A map's author who writes "frozen" means ice, and has no pins to keep.
bool is_about_freezing(const FieldSpec& spec) { return spec.name.starts_with("frozen") || spec.name == "plants_grow"; }

template <class AnyRoom, class Visit>
void for_each_label_field(AnyRoom& room, Visit visit) {
  fields::for_each_field(
      [&]<class Value>(const FieldSpec& spec, Value& value) {
        if constexpr (kFitsLabel<std::remove_const_t<Value>>) {
          if (spec.text != fields::Text::kProse && !is_about_freezing(spec)) visit(spec, value);
        }
      },
      room);
}

}  // namespace

const std::vector<std::string_view>& label_fields() {
  static const std::vector<std::string_view> kFields = [] {
    std::vector<std::string_view> names;
    for_each_label_field(fields::defaults_of<Room>(),
                         [&](const FieldSpec& spec, const auto& /*value*/) { names.push_back(spec.name); });
    return names;
  }();
  return kFields;
}

std::vector<std::string_view> items_of(std::string_view list, std::string_view separators) {
  std::vector<std::string_view> items;
  while (!list.empty()) {
    const std::size_t end = std::min(list.find_first_of(separators), list.size());
    if (const std::string_view item = trimmed(list.substr(0, end)); !item.empty()) items.push_back(item);
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return items;
}

void DoorLabel::overlay(const DoorLabel& over) {
  if (over.kind) kind = over.kind;
  is_locked |= over.is_locked;
  if (!over.locks.empty()) locks = over.locks;
}

void DoorLabel::apply_to(Door& side, const std::string& place) const {
  side.kind = kind.value_or(DoorKind::kDoor);
  side.lock = is_locked && locks.empty() ? Tags{"lock_" + place} : locks;
}

std::size_t RoomLabel::bytes() const {
  std::size_t total = 0;
  for (const auto& [name, value] : fields) total += value.size();
  for (const std::string& note : notes) total += note.size();
  for (const std::string& lock : door.locks) total += lock.size();
  return total;
}

void RoomLabel::add_note(std::string_view text) {
  std::string note;
  for (const std::string_view word : items_of(text, " \t\r\n")) note.append(note.empty() ? "" : " ").append(word);
  if (!note.empty()) notes.push_back(std::move(note));
}

bool RoomLabel::set(std::string_view name, std::string_view value) {
  if (same_word(name, "note") || same_word(name, "notes")) {
    add_note(value);
    return true;
  }
  if (same_word(name, "tag")) name = "tags";
  bool known = false;
  for_each_label_field(fields::defaults_of<Room>(), [&]<class Value>(const FieldSpec& spec, const Value& /*usual*/) {
    if (known || !same_word(spec.name, name)) return;
    known = true;
    if (trimmed(value).empty()) return;
    std::string& text = fields[std::string(spec.name)];
    text = std::is_same_v<Value, Tags> ? text.append(",").append(value) : std::string(trimmed(value));
  });
  return known;
}

void RoomLabel::apply_to(Room& room, const std::string& file, Warnings& warnings) const {
  if (fields.empty()) return;
  const std::string place = file + ": " + where;
  for_each_label_field(room, [&]<class Value>(const FieldSpec& spec, Value& member) {
    const auto given = fields.find(std::string(spec.name));
    if (given == fields.end()) return;
    if constexpr (std::is_same_v<Value, Tags>) {
      for (const std::string_view tag : items_of(given->second, ",;\n")) member.emplace_back(tag);
    } else {
      // By way of JSON, so that values are forgiven and refused just as in a layout.
      std::string json = "{\"" + given->first + "\":";
      append_json_string(json, given->second);
      const JsonDocument document = parse_json(json + "}", place);
      const JsonScope scope{*document.root, {place}, warnings};
      read_into(JsonFields(JsonValue(scope)).require(spec.name), member, spec);
    }
  });
}

}  // namespace furnish
