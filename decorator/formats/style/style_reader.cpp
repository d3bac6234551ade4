#include <nlohmann/json.hpp>

#include "formats/database/database_entries.hpp"
#include "formats/json/json_edits.hpp"
#include "formats/paths.hpp"
#include "formats/record_readers.hpp"
#include "formats/style/style.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

constexpr std::string_view kStyleEnding = ".style.json";

std::string tag_in(JsonFields& fields, std::string_view name) {
  const auto value = fields.find(name);
  return value ? normal_tag(value->text()) : "";
}

Tags tags_in(JsonFields& fields, std::string_view name) {
  return transformed(fields.items(name), [](JsonValue item) { return normal_tag(item.text()); });
}

/// In the place of the entry with its key, so that a style can change one that it includes.
template <class Entry, class Key>
void put_entry(std::vector<Entry>& entries, Entry entry, Key key) {
  if (Entry* known = find_item(entries, std::invoke(key, entry), key)) {
    *known = std::move(entry);
  } else {
    entries.push_back(std::move(entry));
  }
}

class StyleReader {
 public:
  StyleReader(Style& style, const FileSource& source, Warnings& warnings)
      : style_(style), source_(source), warnings_(warnings) {}

  void read(const std::string& path, std::size_t depth) {
    const auto is_same = [&](const std::string& file) { return relative_path(file, ".") == relative_path(path, "."); };
    if (std::ranges::any_of(style_.files, is_same)) return;
    if (depth > limits::kIncludeDepth || style_.files.size() > limits::kIncludedFiles)
      throw InputError(path, "a style includes too many files, or nests them too deep");
    style_.files.push_back(path);
    const JsonDocument document = parse_json(source_ ? source_(path) : read_file(path), path);
    const JsonScope scope{*document.root, {path}, warnings_};
    JsonFields root{JsonValue(scope)};
    const auto format = root.find("format");
    read_head(root, format && format->json() == "furnish-database" ? "database" : "style");
    for (const JsonValue item : root.items("include")) read(style_path(read_path(item), path), depth + 1);
    if (const auto settings = root.find("settings")) {
      read_settings(settings->json(), path, warnings_);
      style_.settings.push_back(std::make_shared<const Json>(settings->json()));
    }
    if (const auto fallback = root.find("fallback")) style_.fallback = normal_tag(fallback->text());
    read_entries(root, {path, "."});
    read_choices(root);
    root.warn_of_unknown();
  }

 private:
  void read_entries(JsonFields& root, const DatabaseFile& file) {
    const auto defaults = root.find("defaults");
    PartReader reader(defaults ? &defaults->json() : nullptr, file, warnings_, budget_);
    const auto part_in = [&](JsonValue item, std::initializer_list<std::string_view> other_fields) {
      Json entry = item.json();
      for (const std::string_view name : other_fields) erase_field(entry, name);
      Part part = reader.read(entry, {});
      if (!part.look.mesh.empty() || !part.variants.empty()) item.fail("a style names no `mesh` and no `variants`");
      return part;
    };
    for (std::size_t index = 0; const JsonValue item : root.items("room_types"))
      put_entry(style_.room_types, read_room_type(item.json(), file, warnings_, index++), &RoomType::id);
    for (const JsonValue item : root.items("parts")) put_entry(style_.parts, part_in(item, {}), &Part::id);
    for (const JsonValue item : root.items("uses")) {
      RoleUse use{normal_tag(JsonFields(item).require("of").text()), part_in(item, {"of"})};
      put_entry(style_.uses, std::move(use), [](const RoleUse& any) { return any.part.id; });
    }
    for (const JsonValue item : root.items("roles")) {
      JsonFields fields(item);
      Role role{part_in(item, {"holds", "feature", "light_at"}), tag_in(fields, "holds"), tag_in(fields, "feature")};
      role.part.id = normal_tag(role.part.id);
      read_field(fields, "light_at", role.light_at);
      put_entry(style_.roles, std::move(role), [](const Role& any) { return any.part.id; });
    }
  }

  void read_choices(JsonFields& root) {
    for (const JsonValue item : root.items("stand_ins")) {
      JsonFields fields(item);
      StandIn stand_in{normal_tag(fields.require("for").text()), tags_in(fields, "use")};
      read_field(fields, "row", stand_in.row);
      fields.warn_of_unknown();
      put_entry(style_.stand_ins, std::move(stand_in), &StandIn::tag);
    }
    for (const JsonValue item : root.items("conditions")) {
      JsonFields fields(item);
      fields.require("for");
      style_.conditions.push_back({tags_in(fields, "for"), tags_in(fields, "with"), tags_in(fields, "without")});
      fields.warn_of_unknown();
    }
  }

  Style& style_;
  const FileSource& source_;
  Warnings& warnings_;
  std::size_t budget_ = limits::kDatabaseBytes;
};

}  // namespace

std::string style_path(const std::string& written, const std::string& from) {
  if (written.starts_with(kStockPrefix)) return resolved_path(written, {});
  if (names_a_style_file(written)) return joined_path(folder_of(from), written);
  const std::string wanted = normal_tag(written) + std::string(kStyleEnding);
  // A shipped game has no stock folder, but may hold the styles in its own pack.
  if (stock_folder().empty()) return std::string(kStockPrefix) + "databases/styles/" + wanted;
  const std::string folder = joined_path(folder_of(stock_database_path()), "styles");
  std::string path = joined_path(folder, wanted);
  if (is_file(path)) return path;
  Tags names;
  for (const std::string& file : list_folder(folder).paths) {
    const std::string name = file_name(file);
    if (name.ends_with(kStyleEnding)) names.push_back(name.substr(0, name.size() - kStyleEnding.size()));
  }
  throw InputError(from, "no stock style is called " + in_short_quotes(written) + "; give one of " + joined(names) +
                             ", or the path of a file");
}

void add_style_file(Style& style, const std::string& path, const FileSource& source, Warnings& warnings) {
  StyleReader(style, source, warnings).read(path, 0);
}

}  // namespace furnish
