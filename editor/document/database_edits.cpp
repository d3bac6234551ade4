#include "document/database_edits.hpp"

#include <algorithm>
#include <set>

#include "document/convert.hpp"
#include "document/document.hpp"
#include "document/field_walk.hpp"
#include "document/fields.hpp"
#include "document/layout_edits.hpp"
#include "formats/json/json.hpp"
#include "formats/paths.hpp"
#include "formats/style/style.hpp"

namespace furnish::editor {
namespace {

/// In a room, of a model that has just been added.
constexpr int kFirstLimit = 3;

/// Ids that differ only in letter case would be one tag, so they count as the same.
std::set<std::string> ids_in_use(const Snapshot& snapshot, Section section) {
  std::set<std::string> ids;
  for (const Section other : kSections) {
    if (other != section && !(has_models(other) && has_models(section))) continue;
    const Entries entries(snapshot, other);
    for (const Entry& entry : entries.all()) ids.insert(normal_tag(entry.key));
  }
  return ids;
}

std::string claim_id(std::set<std::string>& ids, std::string wanted) {
  std::ranges::replace_if(wanted, [](char c) { return c == '/' || c == ':'; }, '_');
  const std::size_t last = wanted.find_last_not_of("0123456789");
  const bool numbered = last != std::string::npos && wanted[last] == '_';
  const std::string stem = numbered ? wanted.substr(0, last) : wanted;
  for (int n = 2; !ids.insert(normal_tag(wanted)).second; ++n) wanted = stem + "_" + std::to_string(n);
  return wanted;
}

Value named_entry(const std::string& id, const Value& fields) {
  Value entry = Value::object({{"id", id}});
  for (std::size_t i = 0; i < fields.keys().size(); ++i) entry = entry.with(Path{fields.keys()[i]}, fields.items()[i]);
  return entry;
}

bool some_part_carries(const Snapshot& snapshot, const std::string& tag) {
  const Entries parts(snapshot, Section::kParts);
  return std::ranges::any_of(parts.all(),
                             [&](const Entry& part) { return has_tag(tags_of(part.value["tags"]), normal_tag(tag)); });
}

void follow_rename(Snapshot& snapshot, Section section, const std::string& old_id, const std::string& id) {
  // A target that is also a tag still means the parts that carry it.
  const bool is_part = section == Section::kParts, target_follows = is_part && !some_part_carries(snapshot, old_id);
  change_texts(snapshot, [&](const FieldSpec& field, const std::string& text) {
    if (field.text == fields::Text::kPartName)
      return is_part && part_id_of(text) == old_id ? id + text.substr(old_id.size()) : text;
    const bool follows = field.text == fields::Text::kTarget
                             ? target_follows
                             : section == Section::kRoomTypes && field.has(fields::kNamesTypes);
    return follows && normal_tag(text) == normal_tag(old_id) ? id : text;
  });
}

/// `moves` gives the new path of each file that moves.
void move_files(Snapshot& snapshot, const std::map<std::string, std::string>& moves) {
  const auto moved = [&](const std::string& path) { return moves.contains(path) ? moves.at(path) : path; };
  std::map<std::string, Value> files;
  for (const auto& file : snapshot.files) {
    const std::string& from = file.first;
    if (files.contains(from)) continue;
    const bool meshes_start_here = !file.second["mesh_root"].present();
    files[moved(from)] =
        with_texts(file.second, from == snapshot.layout, [&](const FieldSpec& field, const std::string& text) {
          const bool is_path = field.text == fields::Text::kPath ||
                               (field.text == fields::Text::kMesh && meshes_start_here) ||
                               (field.text == fields::Text::kStyle && names_a_style_file(text));
          if (!is_path || text.empty()) return text;
          const std::string target = moved(path_from(folder_of(from), text));
          return path_from(folder_of(moved(from)), text) == target ? text : recorded_path(target, moved(from));
        });
  }
  snapshot = {moved(snapshot.database), moved(snapshot.layout), std::move(files)};
}

/// Drops what was measured from the holder's mesh: all of it, or only what no form shows, such as the mesh's hash.
void forget_measurements(Snapshot& snapshot, const Address& holder, bool all) {
  for (const std::string& key : Keys(snapshot.at(holder).keys())) {
    const FieldSpec& field = part_field_spec(key);
    if (field.has(fields::kMeasured) && (all || field.has(fields::kNotInForms))) snapshot.set(holder / key, {});
  }
}

}  // namespace

std::string unused_id(const Snapshot& snapshot, Section section, const std::string& wanted) {
  auto ids = ids_in_use(snapshot, section);
  return claim_id(ids, wanted);
}

std::string add_entry(Snapshot& snapshot, Section section, const std::string& file, const std::string& id,
                      const Value& fields) {
  std::string unused = unused_id(snapshot, section, id);
  snapshot.append({file, {std::string(name_of(section))}}, named_entry(unused, fields));
  return unused;
}

Keys duplicate_entries(Snapshot& snapshot, Section section, const Keys& keys) {
  const Entries entries(snapshot, section);
  const std::set<std::string> chosen(keys.begin(), keys.end());
  auto ids = ids_in_use(snapshot, section);
  std::map<std::string, Value::List> lists;
  Keys copies;
  for (const Entry& entry : entries.all()) {
    Value::List& list = lists[entry.address.file];
    list.push_back(entry.value);
    if (!chosen.contains(entry.key)) continue;
    copies.push_back(claim_id(ids, entry.key));
    list.push_back(entry.value.with("id", copies.back()));
  }
  for (auto& [file, list] : lists) snapshot.set({file, {std::string(name_of(section))}}, Value::list(std::move(list)));
  if (section == Section::kRooms) set_rooms_apart(snapshot, copies);
  return copies;
}

void delete_entries(Snapshot& snapshot, Section section, const Keys& keys) {
  const Entries entries(snapshot, section);
  const std::set<std::string> chosen(keys.begin(), keys.end());
  std::map<std::string, Value::List> lists;
  for (const Entry& entry : entries.all()) {
    Value::List& list = lists[entry.address.file];
    if (!chosen.contains(entry.key)) list.push_back(entry.value);
  }
  for (auto& [file, list] : lists) snapshot.set({file, {std::string(name_of(section))}}, Value::list(std::move(list)));
}

void rename_entry(Snapshot& snapshot, Section section, const std::string& key, const std::string& id) {
  const Entries entries(snapshot, section);
  const Entry* entry = entries.find(key);
  if (entry == nullptr || id == key) return;
  if (normal_tag(id).empty()) throw InputError("A name cannot be empty.");
  if (id.find_first_of("/:") != std::string::npos) throw InputError("A name cannot hold / or :.");
  if (normal_tag(id) != normal_tag(key) && ids_in_use(snapshot, section).contains(normal_tag(id))) {
    throw InputError("The name " + in_quotes(id) + " is taken.");
  }
  snapshot.set(entry->address / "id", id);
  follow_rename(snapshot, section, key, id);
}

Tags chamber_kinds() {
  Tags kinds;
  for (const std::string_view kind : names_of(RoomKind{})) {
    if (!is_aisle_or_slope(*named<RoomKind>(kind))) kinds.emplace_back(kind);
  }
  return kinds;
}

Value free_of_defaults(const Snapshot& snapshot, const std::string& file, Value part) {
  for (const std::string& key : snapshot.at({file, {"defaults"}}).keys()) {
    if (!part[key].present()) part = part.with(Path{key}, plain_value_of(key));
  }
  return part;
}

Keys add_models(Snapshot& snapshot, Section section, const std::string& file, const std::vector<std::string>& models) {
  // Common, so that the preview shows it at once; but a few to a room, and in no corridor, however small it is.
  const bool parts = section == Section::kParts;
  Tags system_tags = parts ? chamber_kinds() : Tags{};
  add_tags(system_tags, parts ? Tags{"common", "floor"} : Tags{"common"});
  const Value piece = section == Section::kShell ? Value(name_of(PieceKind::kWall)) : Value();
  const Value limit = parts ? Value::object({{"room", kFirstLimit}}) : Value();
  auto ids = ids_in_use(snapshot, section);
  Keys added;
  for (const std::string& model : models) {
    added.push_back(claim_id(ids, file_stem(model)));
    const std::string mesh = relative_path(model, snapshot.mesh_folder(file));
    snapshot.append({file, {std::string(name_of(section))}},
                    Value::object({{"id", added.back()},
                                   {"mesh", mesh},
                                   {"piece", piece},
                                   {"system_tags", piece.present() ? Value() : value_of(system_tags)},
                                   {"limit", limit}}));
  }
  return added;
}

void set_mesh(Snapshot& snapshot, const Address& holder, const std::string& model) {
  const Value mesh = model.empty() ? Value() : relative_path(model, snapshot.mesh_folder(holder.file));
  if (snapshot.at(holder / "mesh") == mesh) return;
  snapshot.set(holder / "mesh", mesh);
  forget_measurements(snapshot, holder, !model.empty());
}

void add_include(Snapshot& snapshot, const std::string& path, bool exists) {
  if (path == snapshot.layout || has_tag(snapshot.database_files(), path)) return;
  snapshot.append({snapshot.database, {"include"}}, relative_path(path, folder_of(snapshot.database)));
  if (!exists) snapshot.files[path] = empty_database();
}

void drop_include(Snapshot& snapshot, const std::string& path) {
  for (const std::string& file : snapshot.database_files()) {
    Value::List names = snapshot.at({file, {"include"}}).as_list();
    if (std::erase_if(names, [&](const Value& name) { return path_from(folder_of(file), name.text()) == path; }) > 0) {
      snapshot.set({file, {"include"}}, names.empty() ? Value() : Value::list(std::move(names)));
    }
  }
}

std::vector<std::string> move_database(Snapshot& snapshot, const std::string& path) {
  const std::string from = folder_of(snapshot.database);
  std::map<std::string, std::string> moves{{snapshot.database, path}};
  std::vector<std::string> paths{path};
  for (const std::string& file : snapshot.database_files()) {
    if (file == snapshot.database || !file.starts_with(from + "/") || !snapshot.files.contains(file)) continue;
    paths.push_back(moves[file] = joined_path(folder_of(path), relative_path(file, from)));
  }
  if (path == snapshot.layout || std::count(paths.begin(), paths.end(), path) > 1) {
    throw InputError(file_name(path) + " is the name of another file that is open.");
  }
  move_files(snapshot, moves);
  return paths;
}

void move_layout(Snapshot& snapshot, const std::string& path) {
  if (path != snapshot.layout && snapshot.files.contains(path)) {
    throw InputError(file_name(path) + " is a file of the database.");
  }
  move_files(snapshot, {{snapshot.layout, path}});
}

const Value& inherited(const Snapshot& snapshot, const Address& holder, const Path& key) {
  const Path& path = holder.path;
  if (key.empty() || snapshot.at(holder / key.front()).present() || path.size() < 2 || path[0] != PathStep{"parts"}) {
    return snapshot.at(holder / key);
  }
  if (path.size() == 2) return snapshot.at({holder.file, Path{"defaults"} / key});
  // What was measured is true of the part's own mesh alone.
  const bool own_mesh =
      snapshot.at(holder / "mesh").present() && snapshot.at({holder.file, {path[0], path[1], "mesh_hash"}}).present();
  const bool from_part = path.size() == 4 && path[2] == PathStep{"variants"} && is_inherited_by_variants(key.front()) &&
                         !(own_mesh && part_field_spec(key.front()).has(fields::kMeasured));
  return from_part ? inherited(snapshot, {holder.file, {path[0], path[1]}}, key) : snapshot.at(holder / key);
}

void set_field(Snapshot& snapshot, const Address& holder, const Path& key, const Value& value) {
  if (key.size() > 1) snapshot.set(holder / key.front(), Value(inherited(snapshot, holder, {key.front()})));
  snapshot.set(holder / key, value);
  const FieldSpec& field = part_field_spec(key.front());
  if (is_kind_of_rule(key)) {
    // What the old kind of rule read, and the new one does not, would only earn a warning.
    const Address rule = holder / Path(key.begin(), key.end() - 1);
    for (const std::string& name : Keys(snapshot.at(rule).keys())) {
      if (!rule_reads(value.text(), name, snapshot.at(rule / name).text())) snapshot.set(rule / name, {});
    }
  }
  // The hash says which file the bounds were measured from, and typed ones were not. Typed boxes are kept anyway.
  if (field.has(fields::kMeasured) && !is_list_of_records(key.front())) forget_measurements(snapshot, holder, false);
}

}  // namespace furnish::editor
