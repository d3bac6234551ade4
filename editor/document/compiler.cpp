#include "document/compiler.hpp"

#include <set>
#include <utility>

#include "assets/measure/measure.hpp"
#include "document/convert.hpp"
#include "document/document.hpp"
#include "document/json_text.hpp"
#include "formats/layout/layout_file.hpp"
#include "formats/paths.hpp"
#include "model/lists.hpp"
#include "placement/catalog/catalog.hpp"

namespace furnish::editor {
namespace {

ListIndex index_of(const Entry& entry) { return std::get<std::size_t>(entry.address.path.back()); }

/// A mesh that does not load is reported by the checks, which also cover those whose bounds are stored.
void measure(Model& model, const std::string& mesh_root, MeshCache& meshes) {
  try_to_measure(model, mesh_root, meshes);
  if (!model.mesh.empty() && !model.bounds) model.bounds = kStandInBounds;
}

/// Reads what the files hold beside their entries: settings, includes, the style, and fields that the format does not
/// have.
Settings read_headings(const Snapshot& snapshot, Styling& styling, Findings& findings) {
  const Tags own_files = snapshot.database_files();
  const auto heading = [&](const std::string& path) {
    if (!has_tag(own_files, path)) return read_file(path);  // a style, which is not edited here
    return printed_file(snapshot.files.contains(path) ? snapshot.files.at(path) : empty_database());
  };
  Warnings warnings;
  Settings settings;
  try {
    const auto own = json_of(snapshot.at({snapshot.database, {"settings"}}));
    if (Warnings repeated; own) settings = read_settings(*own, snapshot.database, repeated);
    settings = parse_database(heading(snapshot.database), snapshot.database, warnings,
                              {.source = heading, .styling = &styling})
                   .settings;
  } catch (const InputError& error) {
    findings.push_back({Severity::kError, {}, {}, {}, error.what()});
  }
  for (const Diagnostic& warning : warnings) findings.push_back({Severity::kWarning, {}, {}, {}, warning.text()});
  return settings;
}

/// With its seed and its context, and no rooms.
Layout read_layout_heading(const Snapshot& snapshot, Findings& findings) {
  const Value& root = snapshot.at({snapshot.layout, {}});
  Layout layout{snapshot.layout};
  if (!root["seed"].present() && !root["context"].present()) return layout;
  const Value room = Value::object({{"id", "any"}, {"outline", value_of(Polygon{{0, 0}, {1, 0}, {0, 1}})}});
  try {
    Warnings of_other_fields;
    layout = parse_layout(printed_file(root.with("rooms", Value::list({room}))), snapshot.layout, of_other_fields);
  } catch (const InputError& error) {
    findings.push_back({Severity::kError, {}, {}, {}, error.what()});
  }
  return layout;
}

Snapshot without_layout(Snapshot snapshot) {
  snapshot.files.erase(std::exchange(snapshot.layout, {}));
  return snapshot;
}

void drop_unknown_pins(Room& room, const placement::Catalog& catalog, Findings& findings) {
  std::set<std::string> dropped;
  std::erase_if(room.pinned, [&](const Pin& pin) {
    const bool orphan = !pin.parent.empty() && dropped.contains(pin.parent);
    if (catalog.find_look(pin.part) != nullptr && !orphan) return false;
    dropped.insert(pin.id);
    if (!orphan) {
      findings.push_back({Severity::kError,
                          Section::kRooms,
                          room.id,
                          {"pinned"},
                          "it has " + in_quotes(pin.part) + ", which the database lacks"});
    }
    return true;
  });
}

}  // namespace

const Part* Compiled::part(std::string_view name) const {
  const placement::CatalogPart* found = database.catalog().find_part(part_id_of(name));
  return found != nullptr ? found->part : nullptr;
}

const Look* Compiled::look(const std::string& name) const {
  const Part* owner = part(name);
  if (owner != nullptr && owner->id == name && !owner->variants.empty()) return &owner->variants.front().look;
  const placement::CatalogLook* found = database.catalog().find_look(name);
  return found != nullptr ? found->source : nullptr;
}

const Model* Compiled::model(const std::string& name) const {
  if (const Model* found = look(name)) return found;
  if (const Model* found = find_item(database.database().vegetation, name, &Plant::id)) return found;
  return find_item(database.database().shell, name, &ShellPiece::id);
}

const RoomType* Compiled::room_type(const std::string& id) const {
  return find_item(database.database().room_types, normal_tag(id),
                   [](const RoomType& type) { return normal_tag(type.id); });
}

DatabaseFile file_of(const Snapshot& snapshot, const std::string& path) {
  return {path, relative_path(snapshot.mesh_folder(path), snapshot.mesh_folder(snapshot.database))};
}

Part compile_part(const Snapshot& snapshot, const Entry& entry, Warnings& warnings) {
  const auto defaults = json_of(snapshot.at({entry.address.file, {"defaults"}}));
  return read_part(*json_of(entry.value), defaults.get(), file_of(snapshot, entry.address.file), warnings,
                   index_of(entry));
}

Plant compile_plant(const Snapshot& snapshot, const Entry& entry, Warnings& warnings) {
  return read_plant(*json_of(entry.value), file_of(snapshot, entry.address.file), warnings, index_of(entry));
}

template <class Item, class Reader>
std::vector<Item> Compiler::read_section(const Snapshot& snapshot, Section section, Cache<Item>& cache,
                                         Findings& findings, Reader reader) {
  const Entries entries(snapshot, section);
  std::vector<Item> items;
  items.reserve(entries.all().size());
  Cache<Item> kept(entries.all().size());
  FileContext context;
  for (const Entry& entry : entries.all()) {
    if (const std::string& file = entry.address.file; file != context.path) {
      context = {file, snapshot.mesh_folder(file), snapshot.mesh_folder(snapshot.database),
                 snapshot.at({file, {"defaults"}})};
    }
    kept.insert(cache.extract(entry.value.identity()));
    Read<Item>& read = kept[entry.value.identity()];
    if (read.key != entry.key || read.context != context) {
      read = {entry.value, entry.key, context};
      Warnings warnings;
      try {
        Item item = reader(entry, warnings);
        if (entry.key != entry.value["id"].text()) throw InputError("another " + noun_of(section) + " has this id");
        read.item = std::move(item);
      } catch (const InputError& error) {
        read.findings.push_back(finding_from(Severity::kError, section, entry.key, error.diagnostic()));
      }
      for (const Diagnostic& warning : warnings)
        read.findings.push_back(finding_from(Severity::kWarning, section, entry.key, warning));
    }
    if (read.item) items.push_back(*read.item);
    findings.insert(findings.end(), read.findings.begin(), read.findings.end());
  }
  cache = std::move(kept);
  return items;
}

Database Compiler::read_database_of(const Snapshot& snapshot, Findings& findings) {
  Database database{snapshot.database, snapshot.mesh_folder(snapshot.database)};
  Snapshot headings = without_layout(snapshot);
  for (auto& [path, root] : headings.files) {
    root = root.with("vegetation", {}).with("shell", {}).with("room_types", {}).with("parts", Value::list());
  }
  if (!(headings == headings_)) {
    heading_findings_.clear();
    settings_ = read_headings(headings, styling_ = {}, heading_findings_);
    headings_ = std::move(headings);
  }
  database.settings = settings_;
  findings = heading_findings_;
  database.parts = read_section(snapshot, Section::kParts, parts_, findings, [&](const Entry& entry, Warnings& notes) {
    Part part = compile_part(snapshot, entry, notes);
    for_each_look(part, [&](const std::string& /*name*/, Look& look) { measure(look, database.mesh_root, meshes_); });
    return part;
  });
  database.vegetation =
      read_section(snapshot, Section::kPlants, plants_, findings, [&](const Entry& entry, Warnings& notes) {
        Plant plant = compile_plant(snapshot, entry, notes);
        measure(plant, database.mesh_root, meshes_);
        return plant;
      });
  database.shell = read_section(snapshot, Section::kShell, pieces_, findings, [&](const Entry& entry, Warnings& notes) {
    Database alone{.mesh_root = database.mesh_root,
                   .shell = {read_shell_piece(*json_of(entry.value), file_of(snapshot, entry.address.file), notes,
                                              index_of(entry))}};
    measure_missing_bounds(alone, meshes_);
    return alone.shell.front();
  });
  database.room_types =
      read_section(snapshot, Section::kRoomTypes, room_types_, findings, [&](const Entry& entry, Warnings& notes) {
        return read_room_type(*json_of(entry.value), file_of(snapshot, entry.address.file), notes, index_of(entry));
      });
  try {
    require_unique_ids(database);
  } catch (const InputError& error) {
    findings.push_back({Severity::kError, {}, {}, {}, error.what()});
    std::erase_if(database.vegetation,
                  [&](const Plant& plant) { return find_item(database.parts, plant.id, &Part::id) != nullptr; });
    std::erase_if(database.shell, [&](const ShellPiece& piece) {
      return find_item(database.parts, piece.id, &Part::id) != nullptr ||
             find_item(database.vegetation, piece.id, &Plant::id) != nullptr;
    });
  }
  try {
    apply_style(database, styling_);
  } catch (const InputError& error) {
    findings.push_back({Severity::kError, {}, {}, {}, error.what()});
  }
  return database;
}

std::shared_ptr<const Compiled> Compiler::compile(const Snapshot& snapshot) {
  const std::lock_guard lock(mutex_);
  if (last_ && snapshot == last_snapshot_) return last_;
  // An edit to the layout keeps the very database, by which the checks and the pictures know that they still hold.
  const bool is_kept = last_ && without_layout(snapshot) == without_layout(last_snapshot_);
  const PreparedDatabase database =
      is_kept ? last_->database : PreparedDatabase(read_database_of(snapshot, database_findings_));
  Findings findings = database_findings_;
  Layout layout = read_layout_heading(snapshot, findings);
  layout.rooms = read_section(snapshot, Section::kRooms, rooms_, findings, [&](const Entry& entry, Warnings& notes) {
    Layout one{snapshot.layout, {read_room(*json_of(entry.value), snapshot.layout, notes, index_of(entry))}};
    load_terrain(one, meshes_);
    return one.rooms.front();
  });
  for (Room& room : layout.rooms) drop_unknown_pins(room, database.catalog(), findings);
  last_snapshot_ = snapshot;
  return last_ = std::make_shared<const Compiled>(
             Compiled{database, std::move(layout), std::move(findings),
                      transformed(styling_.style.roles, [](const Role& role) { return role.part.id; })});
}

void Compiler::forget() {
  const std::lock_guard lock(mutex_);
  last_ = nullptr;
  parts_.clear();
  plants_.clear();
  pieces_.clear();
  rooms_.clear();
}

}  // namespace furnish::editor
