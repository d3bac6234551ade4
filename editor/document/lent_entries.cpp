#include "document/lent_entries.hpp"

#include "document/convert.hpp"
#include "document/database_edits.hpp"
#include "document/json_text.hpp"
#include "formats/field_writers.hpp"
#include "model/fields/file_fields.hpp"

namespace furnish {

/// The library writes no databases, so it has no writer for these.
void append_value(std::string& out, const SystemTags& system, const FieldSpec& spec) {
  Tags words;
  const auto add = [&]<class Enum>(Flags<Enum> flags) {
    for (const std::string_view name : names_of(Enum{})) {
      if (flags.has(*named<Enum>(name))) words.emplace_back(name);
    }
  };
  add(system.kinds);
  add(system.positions);
  if (system.major) words.emplace_back("major");
  if (system.common) words.emplace_back("common");
  append_value(out, words, spec);
}

namespace editor {
namespace {

template <class Record>
Value written_value(const Record& record) {
  std::string json;
  append_value(json, record, fields::kUndeclared);
  return parsed(json, "");
}

}  // namespace

void add_lent_entries(Entries& entries, Section section, const Snapshot& snapshot, const Compiled& compiled) {
  const Database& database = compiled.database.database();
  if (database.file != snapshot.database) return;
  if (section == Section::kParts) {
    for (const Part& part : database.parts) {
      if (!snapshot.files.contains(part.file))
        entries.lend(part.id, part.file,
                     Value::object({{"tags", value_of(part.tags)},
                                    {"locations", part.look.is_group() ? Value::list() : Value()}}));
    }
  } else if (section == Section::kRoomTypes) {
    for (const RoomType& type : database.room_types) {
      if (!snapshot.files.contains(type.file))
        entries.lend(type.id, type.file, Value::object({{"kinds", written_value(type.kinds)}}));
    }
  }
}

Value entry_for(const Snapshot& snapshot, const Part& part) {
  // Its variants' looks are whole, and would inherit whatever the part's own said.
  Part plain = part;
  if (!part.variants.empty()) plain.look = {};
  return free_of_defaults(snapshot, snapshot.database, written_value(plain));
}

Address adopt(Snapshot& snapshot, const Compiled& compiled, Section section, const std::string& id) {
  const Entries own(snapshot, section);
  if (const Entry* entry = own.find(id)) return entry->address;
  const Part* part = section == Section::kParts ? compiled.part(id) : nullptr;
  const RoomType* type = section == Section::kRoomTypes ? compiled.room_type(id) : nullptr;
  if (part == nullptr && type == nullptr)
    throw InputError("There is no " + noun_of(section) + " " + in_quotes(id) + ".");
  return snapshot.append({snapshot.database, {std::string(name_of(section))}},
                         part != nullptr ? entry_for(snapshot, *part) : written_value(*type));
}

}  // namespace editor
}  // namespace furnish
