#include "formats/database/database_entries.hpp"

#include "formats/paths.hpp"
#include "formats/record_readers.hpp"

namespace furnish {
namespace {

std::string mesh_path(JsonValue value, const DatabaseFile& file) {
  const std::string path = read_path(value);
  if (path.empty() || path.starts_with(kStockPrefix)) return resolved_path(path, {});
  return joined_path(file.mesh_folder, path);
}

/// Reads `mesh`, and drops what `look` inherited that a new mesh or new bounds make untrue.
void read_mesh(JsonFields& fields, const DatabaseFile& file, Look& look) {
  bool new_bounds = false;
  if (const auto value = fields.find("mesh")) {
    std::string mesh = mesh_path(*value, file);
    // Typed bounds serve every variant's mesh; measured ones are true of their own file alone.
    new_bounds = mesh != look.mesh && !look.mesh_hash.empty();
    look.mesh = std::move(mesh);
  }
  if (!new_bounds && !fields.find("bounds")) return;
  look.bounds.reset();
  look.mesh_hash.clear();
  look.boxes.clear();
}

/// The names of a part's own fields that have `trait`, or of them all.
std::vector<std::string_view> part_field_names(std::optional<fields::Trait> trait = {}) {
  std::vector<std::string_view> names;
  fields::for_each_row<Part>([&]<class Row>(const Row& row) {
    if constexpr (requires { row.spec; } && !std::is_base_of_v<fields::InnerRow, Row>) {
      if (!trait || row.spec.has(*trait)) names.push_back(row.spec.name);
    }
  });
  return names;
}

Variant variant_of(JsonValue value, const DatabaseFile& file, const Look& base) {
  static const std::vector<std::string_view> kShared = [] {
    std::vector<std::string_view> names = part_field_names();
    fields::for_each_field([&](const FieldSpec& own, const auto& /*value*/) { std::erase(names, own.name); },
                           fields::defaults_of<Variant>());
    return names;
  }();
  JsonFields fields(value);
  Variant variant{.look = base};
  read_mesh(fields, file, variant.look);
  read_fields(fields, variant);
  for (const std::string_view name : kShared) {
    if (const auto shared = fields.find(name)) shared->warn("is ignored: variants share their part's");
  }
  fields.warn_of_unknown();
  return variant;
}

/// The memory that a value holds beyond its own size.
template <class Value>
std::size_t bytes_held_by(const Value& value) {
  std::size_t bytes = 0;
  if constexpr (std::is_same_v<Value, std::string>) {
    bytes = value.size();
  } else if constexpr (std::is_same_v<Value, Components>) {
    bytes = value.json.size() + bytes_held_by(value.names);
  } else if constexpr (fields::kIsList<Value>) {
    for (const auto& item : value) bytes += sizeof item + bytes_held_by(item);
  } else if constexpr (fields::Record<Value>) {
    fields::for_each_field([&](const FieldSpec& /*spec*/, const auto& own) { bytes += bytes_held_by(own); }, value);
  }
  return bytes;
}

void spend(std::size_t& budget, std::size_t bytes, JsonValue on) {
  if (bytes > budget) {
    on.fail("with defaults and variants spelt out, the database passes the limit of " +
            std::to_string(limits::kDatabaseBytes >> 20) + " MB");
  }
  budget -= bytes;
}

template <class Entry>
Entry read_model_entry(const Json& json, const DatabaseFile& file, Warnings& warnings, std::string_view list,
                       ListIndex index) {
  const std::string id = id_for_messages(json);
  const JsonScope scope{json, {file.path, fields::kTable<Entry>.noun, id, list, index}, warnings};
  JsonFields given{JsonValue(scope)};
  Entry entry;
  entry.file = file.path;
  read_fields(given, entry);
  if (const auto mesh = given.find("mesh")) entry.mesh = mesh_path(*mesh, file);
  given.warn_of_unknown();
  validate(entry, warnings, index);
  return entry;
}

}  // namespace

PartReader::PartReader(const Json* defaults, const DatabaseFile& file, Warnings& warnings, std::size_t& budget)
    : file_(file), warnings_(warnings), budget_(budget) {
  defaults_.file = file.path;
  if (defaults == nullptr) return;
  const JsonScope scope{*defaults, {file.path, {}, {}, "defaults"}, warnings};
  if (JsonValue(scope).is_null()) return;
  JsonFields fields{JsonValue(scope)};
  read_mesh(fields, file, defaults_.look);
  read_fields(fields, defaults_);
  for (const std::string_view name : part_field_names(fields::kNoDefault)) {
    if (const auto value = fields.find(name)) value->fail("cannot have a default");
  }
  fields.warn_of_unknown();
}

Part PartReader::read(const Json& json, ListIndex index) {
  const std::string id = id_for_messages(json);
  const JsonScope scope{json, {file_.path, "part", id, "parts", index}, warnings_};
  JsonFields fields{JsonValue(scope)};
  Part part = defaults_;
  part.id = fields.require("id").text();
  read_mesh(fields, file_, part.look);
  read_fields(fields, part);
  spend(budget_, sizeof part + bytes_held_by(part), fields.object());
  for (const JsonValue item : fields.items("variants")) {
    part.variants.push_back(variant_of(item, file_, part.look));
    spend(budget_, sizeof(Variant) + bytes_held_by(part.variants.back()), item);
  }
  fields.warn_of_unknown();
  validate(part, warnings_, index);
  return part;
}

Part read_part(const Json& json, const Json* defaults, const DatabaseFile& file, Warnings& warnings, ListIndex index) {
  std::size_t budget = limits::kDatabaseBytes;
  return PartReader(defaults, file, warnings, budget).read(json, index);
}

Plant read_plant(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index) {
  return read_model_entry<Plant>(json, file, warnings, "vegetation", index);
}

ShellPiece read_shell_piece(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index) {
  return read_model_entry<ShellPiece>(json, file, warnings, "shell", index);
}

RoomType read_room_type(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index) {
  const std::string id = id_for_messages(json);
  const JsonScope scope{json, {file.path, "room type", id, "room_types", index}, warnings};
  RoomType type{.file = file.path};
  read_record(JsonValue(scope), type);
  validate(type, warnings, index);
  return type;
}

Settings read_settings(const Json& json, std::string_view file, Warnings& warnings) {
  const JsonScope scope{json, {file, {}, {}, "settings"}, warnings};
  Settings settings;
  read_record(JsonValue(scope), settings);
  validate(settings, warnings, file);
  return settings;
}

}  // namespace furnish
