#include "workflows/replay.hpp"

#include <map>

#include "formats/paths.hpp"
#include "model/checksum.hpp"
#include "model/lists.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

/// A room with the parts that its entities index.
struct RoomView {
  const FurnishedRoom& room;
  const SceneParts& parts;
};

std::string position_text(Vec3 p) {
  return "[" + number_text(p.x) + ", " + number_text(p.y) + ", " + number_text(p.z) + "]";
}

std::string entity_difference(const Entity& old, RoomView stored, const Entity& now, RoomView replayed) {
  const std::string &old_part = stored.parts[old.part].name, &new_part = replayed.parts[now.part].name;
  const Transform a = snapped(old.transform), b = snapped(now.transform);
  if (old_part != new_part) return "is " + in_quotes(old_part) + ", but replays as " + in_quotes(new_part);
  if (a.position != b.position) {
    return "is at " + position_text(a.position) + ", but replays at " + position_text(b.position);
  }
  if (a.rotation != b.rotation) return "is turned another way in the replay";
  return a.scale != b.scale ? "has another scale in the replay" : "";
}

bool have_one_shell(RoomView stored, RoomView replayed) {
  return std::ranges::equal(stored.room.shell, replayed.room.shell, [&](LaidPiece old, const LaidPiece& now) {
    const bool is_same_part = stored.parts[old.part].name == replayed.parts[now.part].name;
    old.part = now.part;
    return is_same_part && old == now;
  });
}

/// Empty when their checksums agree. That of the stored room is worked out anew, since its file may have been edited.
std::string room_difference(RoomView stored, RoomView replayed) {
  const Checksums sums = checksums_of(stored.room, stored.parts);
  if (sums.all == replayed.room.checksum) {
    if (!have_one_shell(stored, replayed)) return "its shell differs";
    return sums.gameplay == replayed.room.gameplay_checksum ? "" : "its gameplay parts have other stages or components";
  }
  std::map<std::string_view, const Entity*> unmatched;
  for (const Entity& entity : replayed.room.entities) unmatched.emplace(entity.id, &entity);
  for (const Entity& entity : stored.room.entities) {
    const auto match = unmatched.find(entity.id);
    if (match == unmatched.end()) return in_quotes(entity.id) + " is not in the replay";
    const std::string difference = entity_difference(entity, stored, *match->second, replayed);
    if (!difference.empty()) return in_quotes(entity.id) + " " + difference;
    unmatched.erase(match);
  }
  if (!unmatched.empty()) return "the replay adds " + in_quotes(unmatched.begin()->first);
  const bool has_plants = !stored.room.vegetation.empty() || !replayed.room.vegetation.empty();
  return has_plants ? "its vegetation differs" : "its entities are in another order";
}

}  // namespace

std::vector<std::string> changed_inputs(const Scene& scene, const Job& job) {
  const SceneInputs &old = scene.inputs, &now = job.inputs();
  std::vector<std::string> changes;
  if (scene.generator != kGenerator) {
    changes.push_back("the generator has changed from " + std::to_string(scene.generator) + " to " +
                      std::to_string(kGenerator));
  }
  const auto compare = [&](const char* name, std::uint64_t was, std::uint64_t is, const std::string& file) {
    if (was != 0 && was != is) changes.push_back("the " + std::string(name) + " " + in_quotes(file) + " has changed");
  };
  compare("database", old.database_hash, now.database_hash, now.database);
  compare("layout", old.layout_hash, now.layout_hash, now.layout);
  if (old.stage != now.stage) changes.emplace_back("the stage has changed");
  if (old.walk_width != now.walk_width) changes.emplace_back("the walk width has changed");
  if (old.context != now.context) changes.emplace_back("the context has changed");
  if (old.room != now.room) changes.emplace_back("the choice of room has changed");
  return changes;
}

void Replayer::load(const Scene& scene, const std::string& file) {
  if (job_ && loaded_for_ == scene.inputs && loaded_mesh_root_ == scene.mesh_root) return;
  const SceneInputs& inputs = scene.inputs;
  JobSpec spec{.database = {overrides_.database.empty() ? inputs.database : overrides_.database},
               .layout = overrides_.layout.empty() ? inputs.layout : overrides_.layout,
               .stage = inputs.stage,
               .walk_width = inputs.walk_width,
               .context = inputs.context,
               .no_shell = inputs.no_shell};
  spec.map = {inputs.cell, inputs.corridor_width, inputs.legend};
  // A scene's mesh root is its database's folder, unless it was overridden.
  if (is_folder(scene.mesh_root) && !is_same_file(scene.mesh_root, folder_of(inputs.database))) {
    spec.database.mesh_root = scene.mesh_root;
  }
  try {
    if (spec.database.file.empty()) throw InputError("it does not record the file of its database");
    if (spec.layout.empty()) throw InputError("it does not record the file of its layout");
    Warnings shown_when_it_was_made;
    Layout layout = load_layout(spec.layout, spec.map, shown_when_it_was_made);
    // A room that has left the layout is a difference, not bad input.
    if (find_item(layout.rooms, inputs.room, &Room::id)) spec.room = inputs.room;
    PreparedDatabase database(load_database(spec.database, shown_when_it_was_made));
    job_ = std::make_unique<Job>(spec, std::move(database), std::move(layout));
  } catch (const InputError& fault) {
    throw InputError(file, std::string("cannot be replayed: ") + fault.what());
  }
  loaded_for_ = inputs;
  loaded_mesh_root_ = scene.mesh_root;
}

Replay Replayer::replay(const Scene& scene, const std::string& file) {
  load(scene, file);
  Replay result{.changes = changed_inputs(scene, *job_)};
  const auto note = [&](std::string_view room, std::string difference) {
    if (difference.empty() || result.rooms_differing++ > 0) return;
    result.first_room = room;
    result.difference = std::move(difference);
  };
  std::map<std::string_view, std::size_t> unmatched;
  for (std::size_t i = job_->first_room(); i < job_->first_room() + job_->room_count(); ++i) {
    unmatched.emplace(job_->layout().rooms[i].id, i);
  }
  const Generator generator = job_->generator(scene.seed);
  for (const FurnishedRoom& stored : scene.rooms) {
    const auto match = unmatched.find(stored.room.id);
    if (match == unmatched.end()) {
      note(stored.room.id, "it is not in the layout");
      continue;
    }
    const FurnishedRoom replayed = generator.furnish(match->second, workspace_);
    note(stored.room.id, room_difference({stored, *scene.parts}, {replayed, *job_->prepared().parts()}));
    unmatched.erase(match);
  }
  if (!scene.inputs.room.empty()) return result;
  for (const auto& [id, index] : unmatched) note(id, "it is in the layout, but not in the scene");
  return result;
}

std::string describe(const Replay& replay) {
  const std::string changes = joined(replay.changes, ", and ");
  if (replay.same()) return "replays the same" + (changes.empty() ? "" : ", though " + changes);
  std::string text = "room " + in_quotes(replay.first_room) + ": replay: " + replay.difference;
  if (replay.rooms_differing > 1) text += " (the first of " + counted(replay.rooms_differing, "room") + " that differ)";
  return text + "; " + (changes.empty() ? "no recorded input has changed, so the file may have been edited" : changes);
}

}  // namespace furnish
