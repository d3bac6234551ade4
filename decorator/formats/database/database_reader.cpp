#include "formats/database/database_reader.hpp"

#include <set>

#include "formats/database/database_entries.hpp"
#include "formats/paths.hpp"
#include "formats/record_readers.hpp"
#include "formats/style/style.hpp"
#include "geometry/float_mode.hpp"

namespace furnish {
namespace {

/// Without asking the disk, since the files may come from elsewhere.
std::string path_named_in(const std::string& file, JsonValue value) {
  const std::string path = read_path(value);
  return path.starts_with(kStockPrefix) ? resolved_path(path, {}) : joined_path(folder_of(file), path);
}

/// The same for every spelling of one path.
std::string identity_of(const std::string& path) { return relative_path(path, "."); }

class DatabaseLoader {
 public:
  DatabaseLoader(Warnings& warnings, const DatabaseOptions& options) : warnings_(warnings), options_(options) {}

  Database load(std::string bytes, const std::string& path) {
    database_.file = path;
    read_one_file(std::move(bytes), path);
    require_unique_ids(database_);
    take_style();
    return std::move(database_);
  }

 private:
  void read_one_file(std::string bytes, const std::string& path) {
    const bool is_root = open_.empty();
    open_.push_back(path);
    seen_.insert(identity_of(path));
    const JsonDocument document = parse_json(std::move(bytes), path);
    const JsonScope scope{*document.root, {path}, warnings_};
    JsonFields root{JsonValue(scope)};
    read_head(root, "database");

    const auto mesh_root = root.find("mesh_root");
    const std::string meshes = mesh_root ? path_named_in(path, *mesh_root) : folder_of(path);
    if (is_root && (mesh_root || !path.empty())) database_.mesh_root = meshes;
    const DatabaseFile file{path, is_root ? "." : relative_path(meshes, database_.mesh_root)};
    if (options_.files != nullptr) options_.files->push_back(file);

    const auto settings = root.find("settings");
    if (settings && is_root) database_.settings = read_settings(settings->json(), path, warnings_);
    for (const JsonValue item : root.items("include")) include(item, path);
    if (const auto style = root.find("style"); style && !style->text().empty()) {
      add_style_file(styling_.style, style_path(read_path(*style), path), options_.source, warnings_);
      styling_.kit_files.push_back(path);
    }
    if (is_root && !styling_.style.settings.empty()) lay_settings_over_the_styles(settings);
    read_entries(root, file);
    root.warn_of_unknown();
    open_.pop_back();
  }

  void lay_settings_over_the_styles(const std::optional<JsonValue>& own) {
    Warnings repeated;
    const auto lay = [&](const Json& given) {
      const JsonScope scope{given, {}, repeated};
      read_record(JsonValue(scope), database_.settings);
    };
    for (const auto& given : styling_.style.settings) lay(*given);
    if (own) lay(own->json());
    validate(database_.settings, repeated, database_.file);
  }

  void take_style() {
    apply_style(database_, styling_);
    if (options_.files != nullptr) {
      for (const std::string& path : styling_.style.files) {
        if (!seen_.contains(identity_of(path))) options_.files->push_back({path, "."});
      }
    }
    if (options_.styling != nullptr) *options_.styling = std::move(styling_);
  }

  void read_entries(JsonFields& root, const DatabaseFile& file) {
    for (std::size_t index = 0; const JsonValue item : root.items("room_types")) {
      database_.room_types.push_back(read_room_type(item.json(), file, warnings_, index++));
    }
    const auto defaults = root.find("defaults");
    PartReader parts(defaults ? &defaults->json() : nullptr, file, warnings_, budget_);
    for (std::size_t index = 0; const JsonValue item : root.items("parts")) {
      database_.parts.push_back(parts.read(item.json(), index++));
    }
    for (std::size_t index = 0; const JsonValue item : root.items("vegetation")) {
      database_.vegetation.push_back(read_plant(item.json(), file, warnings_, index++));
    }
    for (std::size_t index = 0; const JsonValue item : root.items("shell")) {
      database_.shell.push_back(read_shell_piece(item.json(), file, warnings_, index++));
    }
  }

  void include(JsonValue item, const std::string& from) {
    const std::string path = path_named_in(from, item), identity = identity_of(path);
    if (seen_.contains(identity)) return refuse_cycle(item, identity);
    if (open_.size() > limits::kIncludeDepth) {
      item.fail("includes nest deeper than the limit of " + std::to_string(limits::kIncludeDepth));
    }
    if (seen_.size() > limits::kIncludedFiles) {
      item.fail("more files are included than the limit of " + std::to_string(limits::kIncludedFiles));
    }
    std::string bytes;
    try {
      bytes = options_.source ? options_.source(path) : read_file(path);
    } catch (const InputError& error) {
      item.fail(error.what());
    }
    read_one_file(std::move(bytes), path);
  }

  void refuse_cycle(JsonValue item, const std::string& identity) const {
    std::string cycle;
    for (const std::string& path : open_) {
      if (!cycle.empty() || identity_of(path) == identity) cycle += plain_text(path) + " -> ";
    }
    if (!cycle.empty()) item.fail("the includes form a cycle: " + cycle + plain_text(item.text()));
  }

  Warnings& warnings_;
  const DatabaseOptions& options_;
  Database database_;
  Styling styling_;
  std::vector<std::string> open_;
  std::set<std::string> seen_;
  std::size_t budget_ = limits::kDatabaseBytes;
};

}  // namespace

Database parse_database(std::string bytes, const std::string& path, Warnings& warnings,
                        const DatabaseOptions& options) {
  const DefaultFloatMode float_mode;
  return DatabaseLoader(warnings, options).load(std::move(bytes), path);
}

Database read_database(const std::string& path, Warnings& warnings, const DatabaseOptions& options) {
  return parse_database(options.source ? options.source(path) : read_file(path), path, warnings, options);
}

}  // namespace furnish
