#include "kits/kit_vocabulary.hpp"

#include <nlohmann/json.hpp>

#include "formats/field_readers.hpp"
#include "formats/files.hpp"
#include "formats/json/json_value.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

// Each field is read only where it is given, so that a later file changes only what it names.

void read_tags(JsonFields& fields, std::string_view name, Tags& tags) {
  if (const auto value = fields.find(name))
    tags = transformed(value->items(), [](JsonValue item) { return normal_tag(item.text()); });
}

void merge_object(JsonFields& fields, std::string_view name, std::shared_ptr<const Json>& object) {
  const auto value = fields.find(name);
  if (!value) return;
  if (!value->is_object()) value->fail("must be an object");
  Json merged = object ? *object : Json::object();
  merged.merge_patch(value->json());
  object = std::make_shared<const Json>(std::move(merged));
}

/// The entry with this one's id, which is added when it is new.
template <class Entry>
Entry& place_in(std::vector<Entry>& entries, JsonFields& fields) {
  const std::string id = normal_tag(fields.require("id").text());
  Entry* known = find_item(entries, id, &Entry::id);
  return known != nullptr ? *known : entries.emplace_back(Entry{.id = id});
}

void read_thing(JsonFields& fields, Thing& thing) {
  for (const JsonValue item : fields.items("words")) {
    if (thing.phrases.emplace_back(words_of(item.text())).empty()) item.fail("holds no word");
  }
  if (const auto size = fields.find("size")) {
    if (size->size() != 2 || size->item(0).number() <= 0 || size->item(1).number() <= 0) {
      size->fail("must be [length, height], both above 0");
    }
    thing.length = size->item(0).number();
    thing.height = size->item(1).number();
  }
  read_field(fields, "gauge", thing.gauge);
  read_field(fields, "shape", thing.shape);
  read_field(fields, "front", thing.front);
  read_field(fields, "piece", thing.piece);
  read_field(fields, "weak", thing.weak);
  read_field(fields, "lies", thing.lies);
  read_field(fields, "hangs", thing.hangs);
  read_field(fields, "flat", thing.flat);
  read_field(fields, "boxy", thing.boxy);
  read_field(fields, "stacks", thing.stacks);
  read_field(fields, "livery", thing.livery);
  read_field(fields, "role", thing.role);
  read_field(fields, "standing", thing.standing);
  read_field(fields, "style", thing.style);
  read_field(fields, "skip", thing.skip);
  read_tags(fields, "rooms", thing.rooms);
  read_tags(fields, "holds", thing.holds);
  read_tags(fields, "seats", thing.seats);
  read_tags(fields, "under", thing.under);
  merge_object(fields, "part", thing.part);
  merge_object(fields, "plant", thing.plant);
  thing.role = normal_tag(thing.role);
  thing.hangs = thing.hangs || thing.has("mounted");
  if (thing.piece && thing.skip.empty()) thing.skip = "pieces of building that fit no place in the shell";
  if (thing.skip.empty() && (thing.part == nullptr && thing.role.empty()) == (thing.plant == nullptr)) {
    fields.object().fail("needs a `role` or a `part`, or else `plant` or `skip`");
  }
}

Modifier read_modifier(JsonFields& fields) {
  Modifier modifier;
  read_tags(fields, "words", modifier.words);
  read_field(fields, "bare", modifier.bare);
  read_field(fields, "piece", modifier.piece);
  read_field(fields, "role", modifier.role);
  read_field(fields, "skip", modifier.skip);
  merge_object(fields, "look", modifier.look);
  merge_object(fields, "shell", modifier.shell);
  read_field(fields, "colours", modifier.colours);
  read_field(fields, "neutral", modifier.neutral);
  return modifier;
}

void add_vocabulary_file(const std::string& file, bool extends, KitVocabulary& vocabulary, Warnings& warnings) {
  const JsonDocument document = parse_json(read_file(file), file);
  const JsonScope scope{*document.root, {.file = file}, warnings};
  JsonFields root{JsonValue(scope)};
  if (const auto format = root.find("format"); format && format->text() != "furnish-vocabulary") {
    format->fail("must be \"furnish-vocabulary\"");
  }
  if (const auto version = root.find("version"); version && version->integer() != 1) version->fail("must be 1");
  const auto for_each_entry = [&](std::string_view list, const auto& read) {
    for (const JsonValue item : root.items(list)) {
      JsonFields fields(item);
      read(fields);
      fields.warn_of_unknown();
    }
  };
  for_each_entry("things", [&](JsonFields& fields) {
    Thing& thing = place_in(vocabulary.things, fields);
    thing.extends = extends;
    read_thing(fields, thing);
  });
  for_each_entry("modifiers", [&](JsonFields& fields) { vocabulary.modifiers.push_back(read_modifier(fields)); });
  for_each_entry("room_types", [&](JsonFields& fields) {
    RoomRecipe& recipe = place_in(vocabulary.room_types, fields);
    read_tags(fields, "needs", recipe.needs);
    merge_object(fields, "room_type", recipe.fields);
    if (recipe.needs.empty())
      fields.object().warn("`needs` nothing, and is never drafted; a style's types are changed in a style");
  });
  root.warn_of_unknown();
}

}  // namespace

bool Thing::has(std::string_view tag) const {
  if (tag == role) return true;
  if (!part) return false;
  for (const char* name : {"tags", "system_tags"}) {
    const Json* tags = find_field(*part, name);
    if (tags != nullptr && std::find(tags->begin(), tags->end(), Json(tag)) != tags->end()) return true;
  }
  return false;
}

KitVocabulary read_vocabulary(const std::vector<std::string>& files, Warnings& warnings) {
  KitVocabulary vocabulary;
  for (const std::string& file : files) add_vocabulary_file(file, &file != files.data(), vocabulary, warnings);
  return vocabulary;
}

}  // namespace furnish
