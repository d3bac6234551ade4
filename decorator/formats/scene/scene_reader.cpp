#include "formats/scene/scene_reader.hpp"

#include <map>

#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "formats/record_readers.hpp"
#include "geometry/float_mode.hpp"
#include "model/checksum.hpp"
#include "model/fields/field_axes.hpp"
#include "model/fields/field_checker.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

/// The sums that a file states; one typed by hand may lack them.
struct StatedSums {
  std::optional<std::uint64_t> all, gameplay;
};

StatedSums stated_sums(JsonFields& fields) {
  StatedSums sums;
  if (const auto value = fields.find("checksum")) sums.all = read_hash(*value);
  if (const auto value = fields.find("gameplay_checksum")) sums.gameplay = read_hash(*value);
  return sums;
}

SceneInputs inputs_from(JsonValue value, std::string_view file) {
  SceneInputs inputs;
  read_record(value, inputs);
  FieldChecker(value.scope().origin, value.scope().warnings).within("inputs").record(inputs);
  for (std::string* path : {&inputs.database, &inputs.layout}) *path = resolved_path(*path, file);
  return inputs;
}

Transform instance_from(JsonValue value) {
  std::array<double, 8> n{};
  if (value.size() != n.size()) value.fail("must be 8 numbers (position, rotation, scale), not " + value.shown());
  for (std::size_t i = 0; i < n.size(); ++i) n[i] = value.item(i).number();
  return {{n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, n[7]};
}

void change_to_gltf(FurnishedRoom& furnished, Axes axes) {
  const AxesChange change = AxesChange::from(axes);
  if (change.changes_nothing()) return;
  fields::change_axes(change, furnished);
  for (Entity& entity : furnished.entities) entity.transform = snapped(change.transform(entity.transform));
  for (LaidPiece& laid : furnished.shell) laid = change.piece(std::move(laid));
  for (Planting& planting : furnished.vegetation) {
    for (Transform& instance : planting.instances) instance = snapped(change.transform(instance));
  }
}

/// Rooms arrive before `parts` and `axes` are known, so they are settled in a second pass.
class SceneLoader {
 public:
  SceneLoader(const std::string& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

  Scene load(std::string bytes) {
    read_rooms_and_root(
        std::move(bytes), file_, "scene", warnings_,
        [&](const Json& room, std::size_t index) { take_room(room, index); },
        [&](JsonFields& root) { take_root(root); });
    return std::move(scene_);
  }

 private:
  struct Mention {
    std::uint32_t number;
    std::size_t first_room;
  };

  /// Stands for the part until the scene's list is read.
  std::uint32_t mention(JsonValue name) {
    const Mention next{static_cast<std::uint32_t>(mentions_.size()), scene_.rooms.size()};
    return mentions_.try_emplace(name.text(), next).first->second.number;
  }

  void read_entities(JsonValue list, std::vector<Entity>& entities) {
    std::map<std::string_view, int> by_id;
    entities.resize(list.size());
    for (std::size_t i = 0; i < entities.size(); ++i) {
      JsonFields fields(list.item(i));
      Entity& entity = entities[i];
      entity.id = fields.require("id").text();
      entity.part = mention(fields.require("part"));
      if (const auto parent = fields.find("parent")) {
        const auto found = by_id.find(parent->text());
        if (found == by_id.end()) parent->fail(parent->shown() + " is not an earlier entity of the room");
        entity.parent = found->second;
      }
      by_id[entity.id] = static_cast<int>(i);  // an id used twice is for the audit to report
      read_field(fields, "mount", entity.mount);
      read_field(fields, "pinned", entity.pinned);
      read_fields(fields, entity.transform);
      read_fields(fields, entity);
      fields.warn_of_unknown();
    }
  }

  Planting planting_from(JsonValue value) {
    JsonFields fields(value);
    Planting planting{.part = mention(fields.require("part"))};
    planting.instances = transformed(fields.require("instances").items(), instance_from);
    fields.warn_of_unknown();
    return planting;
  }

  LaidPiece piece_from(JsonValue value) {
    JsonFields fields(value);
    LaidPiece laid{.part = mention(fields.require("part"))};
    read_fields(fields, laid);
    fields.warn_of_unknown();
    return laid;
  }

  void take_room(const Json& json, std::size_t index) {
    const std::string id = id_for_messages(json);
    const JsonScope scope{json, {file_, "room", id, "rooms", index}, warnings_};
    JsonFields fields{JsonValue(scope)};
    FurnishedRoom furnished;
    read_fields(fields, furnished);
    room_sums_.push_back(stated_sums(fields));
    if (const auto entities = fields.find("entities")) read_entities(*entities, furnished.entities);
    for (const JsonValue item : fields.items("vegetation")) furnished.vegetation.push_back(planting_from(item));
    for (const JsonValue item : fields.items("shell")) furnished.shell.push_back(piece_from(item));
    fields.warn_of_unknown();
    scene_.rooms.push_back(std::move(furnished));
  }

  void read_settings_and_parts(JsonFields& root) {
    const AxesChange change = AxesChange::from(scene_.axes);
    fields::change_axes(AxesChange::to(scene_.axes), scene_.settings);
    if (const auto settings = root.find("settings")) read_record(*settings, scene_.settings);
    fields::change_axes(change, scene_.settings);
    validate(scene_.settings, warnings_, file_);
    auto parts = std::make_shared<SceneParts>();
    if (const auto listed = root.find("parts")) {
      for (const auto& [name, value] : listed->members()) {
        ScenePart& part = parts->emplace_back(ScenePart{.name = std::string(name)});
        read_record(value, part);
        fields::change_axes(change, part);
        validate(part, warnings_, file_);
      }
    }
    scene_.parts = std::move(parts);
  }

  /// The index in the scene's parts of each mention's number.
  [[nodiscard]] std::vector<std::uint32_t> resolve_mentions() const {
    std::map<std::string_view, std::uint32_t> listed;
    std::vector<std::string_view> names;
    for (const ScenePart& part : *scene_.parts) {
      listed.emplace(part.name, static_cast<std::uint32_t>(names.size()));
      names.emplace_back(part.name);
    }
    std::vector<std::uint32_t> indices(mentions_.size());
    for (const auto& [name, mention] : mentions_) {
      const auto found = listed.find(name);
      if (found == listed.end()) {
        const Origin origin{file_, "room", scene_.rooms[mention.first_room].room.id, "rooms", mention.first_room};
        throw InputError(origin.diagnostic("", "uses the part " + in_short_quotes(name) +
                                                   ", which \"parts\" does not describe" + did_you_mean(name, names)));
      }
      indices[mention.number] = found->second;
    }
    return indices;
  }

  void settle_rooms() {
    const std::vector<std::uint32_t> indices = resolve_mentions();
    std::map<std::string_view, FurnishedRoom*> by_id;
    for (std::size_t i = 0; i < scene_.rooms.size(); ++i) {
      FurnishedRoom& furnished = scene_.rooms[i];
      for (Entity& entity : furnished.entities) entity.part = indices[entity.part];
      for (Planting& planting : furnished.vegetation) planting.part = indices[planting.part];
      for (LaidPiece& laid : furnished.shell) laid.part = indices[laid.part];
      change_to_gltf(furnished, scene_.axes);
      validate(furnished, *scene_.parts, warnings_, file_, i);
      if (!by_id.emplace(furnished.room.id, &furnished).second) {
        throw InputError(Origin{file_, "room", furnished.room.id, "rooms", i}.diagnostic("id", "is used twice"));
      }
      const auto [all, gameplay] = room_sums_[i];
      const Checksums sums = all && gameplay ? Checksums{} : checksums_of(furnished, *scene_.parts);
      furnished.checksum = all.value_or(sums.all);
      furnished.gameplay_checksum = gameplay.value_or(sums.gameplay);
      account_for(scene_, furnished);
    }
    for (const Unmet& unmet : scene_.unmet) {
      const auto room = by_id.find(unmet.where);
      if (unmet.scope == Scope::kRoom && room != by_id.end()) room->second->unmet.push_back(unmet);
    }
  }

  void take_root(JsonFields& root) {
    read_field(root, "generator", scene_.generator);
    read_field(root, "seed", scene_.seed);
    read_field(root, "axes", scene_.axes);
    if (const auto folder = root.find("mesh_root")) scene_.mesh_root = resolved_path(folder->text(), file_);
    if (const auto inputs = root.find("inputs")) scene_.inputs = inputs_from(*inputs, file_);
    read_settings_and_parts(root);
    const auto names_mesh = [](const ScenePart& part) { return !part.mesh.empty(); };
    if (scene_.mesh_root.empty() && !file_.empty() &&
        std::any_of(scene_.parts->begin(), scene_.parts->end(), names_mesh)) {
      scene_.mesh_root = folder_of(file_);
    }
    read_field(root, "unmet", scene_.unmet);
    settle_rooms();
    const auto [all, gameplay] = stated_sums(root);
    scene_.checksum = all.value_or(scene_.checksum);
    scene_.gameplay_checksum = gameplay.value_or(scene_.gameplay_checksum);
  }

  const std::string& file_;
  Warnings& warnings_;
  Scene scene_;
  std::map<std::string, Mention> mentions_;
  std::vector<StatedSums> room_sums_;
};

}  // namespace

Scene parse_scene(std::string bytes, const std::string& path, Warnings& warnings) {
  const DefaultFloatMode float_mode;
  return SceneLoader(path, warnings).load(std::move(bytes));
}

Scene read_scene(const std::string& path, Warnings& warnings) {
  return parse_scene(read_file(path, limits::kSceneFileBytes), path, warnings);
}

}  // namespace furnish
