#include "workflows/import.hpp"

#include <nlohmann/json.hpp>

#include "assets/load/load_mesh.hpp"
#include "formats/json/json_edits.hpp"
#include "formats/paths.hpp"
#include "formats/style/style.hpp"
#include "kits/import_entries.hpp"
#include "model/lists.hpp"
#include "model/origin.hpp"
#include "workflows/build.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

/// The note in which a database remembers what was ever drafted into it, so that what the user removed stays out.
constexpr const char* kImportedNote = "_imported";

KitVocabulary vocabulary_for(const ImportOptions& options, Warnings& warnings) {
  std::vector<std::string> files{joined_path(folder_of(stock_database_path()), "vocabulary.json")};
  files.insert(files.end(), options.vocabularies.begin(), options.vocabularies.end());
  return read_vocabulary(files, warnings);
}

/// A list field, made if it is absent or is a lone entry.
Json& list_field(Json& object, std::string_view name) {
  const Json* field = find_field(object, name);
  if (field == nullptr || !field->is_array()) {
    set_field(object, name, field == nullptr || field->is_null() ? Json::array() : Json::array({*field}));
  }
  return *find_field(object, name);
}

class Importer {
 public:
  Importer(const ImportOptions& options, MeshCache& meshes) : options_(options), meshes_(meshes) {}

  ImportPlan run() {
    const KitVocabulary vocabulary = vocabulary_for(options_, report_.warnings);
    open();
    const Json before = root_;
    const KitStudy study =
        study_kit(options_.folder, vocabulary, options_.scale ? options_.scale : scale_in_use_, meshes_);
    settle_scale(study.scale);
    settle_style(study.style);
    if (is_new() && !study.colours.empty()) root_["settings"]["context_draws"] = Json::array({Json(study.colours)});
    add_entries(study, vocabulary);
    if (report_.added.empty() && options_.style.empty() && find_field(before, "style") == nullptr)
      erase_field(root_, "style");
    account_for_the_rest(study);
    if (is_new() && report_.added.empty()) {
      throw InputError(options_.folder, "holds nothing to furnish a room with\n" + import_summary(report_));
    }
    if (root_.contains(kImportedNote)) {  // to the end, out of the reader's way
      const Json note = root_[kImportedNote];
      root_.erase(kImportedNote);
      root_[kImportedNote] = note;
    }
    account_for_rooms();
    const bool changed = compact_json(root_) != compact_json(before);
    std::string text = updated_text(options_.database, bytes_, root_, report_.warnings);
    return {std::move(text), changed, std::move(report_)};
  }

 private:
  [[nodiscard]] bool is_new() const { return bytes_.empty(); }

  void open() {
    const FileSource& source = options_.source;
    bytes_ = source ? source(options_.database) : is_file(options_.database) ? read_file(options_.database) : "";
    if (is_new()) return;
    Styling styling;
    const Database database =
        parse_database(bytes_, options_.database, report_.warnings, {.source = source, .styling = &styling});
    const auto is_the_styles = [&](const std::string& file) { return has_tag(styling.style.files, file); };
    root_ = *parse_json(bytes_, options_.database).root;
    std::map<double, int> scales;
    const auto note_model = [&](const std::string& id, const Model& model) {
      const std::string path_in_kit = relative_path(mesh_file(database.mesh_root, model.mesh), options_.folder);
      const bool in_kit =
          !model.mesh.empty() && !path_in_kit.starts_with("../") && !native_path(path_in_kit).is_absolute();
      holds_other_models_ = holds_other_models_ || !in_kit;
      ids_.insert(id);
      if (!in_kit) return;
      owners_[model_key(path_in_kit)] = id;
      ++scales[model.scale.max];
    };
    for (const Part& part : database.parts) {
      if (is_the_styles(part.file)) continue;
      for_each_look(part, [&](const std::string& /*name*/, const Look& look) { note_model(part.id, look); });
    }
    for (const Plant& plant : database.vegetation) note_model(plant.id, plant);
    for (const ShellPiece& piece : database.shell) note_model(piece.id, piece);
    for (const RoomType& type : database.room_types) {
      if (!is_the_styles(type.file)) room_types_.push_back(normal_tag(type.id));
    }
    // The kit's own, which most of its models have. A model that was out of scale has a smaller one.
    for (int most = 0; const auto& [scale, count] : scales) {
      if (count >= most) scale_in_use_ = scale;
      most = std::max(most, count);
    }
  }

  /// `list` is "room_types", or a folder for its models.
  [[nodiscard]] bool was_drafted(const std::string& list, const std::string& name) const {
    const Json* note = root_.contains(kImportedNote) ? &root_[kImportedNote] : nullptr;
    if (note == nullptr || !note->contains(list)) return false;
    return std::find((*note)[list].begin(), (*note)[list].end(), Json(name)) != (*note)[list].end();
  }

  void note_drafted(const std::string& list, const std::string& name) {
    Json& note = root_[kImportedNote];
    if (!note.is_object()) note = Json::object();
    if (!note[list].is_array()) note[list] = Json::array();
    note[list].push_back(name);
  }

  [[nodiscard]] std::string folder_note() const {
    return recorded_path(joined_path(options_.folder, "*"), options_.database);
  }

  [[nodiscard]] Look file_defaults() const {
    Warnings repeated;
    return read_part({{"id", "any"}, {"mesh", "any.obj"}}, find_field(root_, "defaults"), file(), repeated).look;
  }

  [[nodiscard]] DatabaseFile file() const { return {options_.database, "."}; }

  void settle_scale(const KitScale& scale) {
    report_.scale = scale.scale;
    if (options_.scale || scale_in_use_) {
      report_.scale_basis = options_.scale ? "as given" : "as in the database";
    } else {
      report_.scale_basis = scale.gauges.empty() ? "a guess, as nothing in the kit has a known size"
                                                 : "from the sizes of " + quoted_list(scale.gauges, "and");
    }
    if (scale.gauge_models.size() == 1 || (scale.gauges.empty() && !options_.scale && !scale_in_use_)) {
      report_.doubts[scale.gauges.empty() ? "nothing in the kit has a known size; correct the scale with --scale"
                                          : "one model alone sets the scale; correct it with --scale"] =
          scale.gauge_models;
    }
    // The file's default is the kit's scale, unless that would resize other models.
    if (holds_other_models_ || (scale_in_use_ && !options_.scale)) return;
    const Json* defaults = find_field(root_, "defaults");
    if (defaults == nullptr || defaults->is_null()) set_field(root_, "defaults", Json::object());
    set_field(*find_field(root_, "defaults"), "scale", scale.scale);
  }

  void settle_style(const std::string& spoken_for) {
    const Json* own = find_field(root_, "style");
    if (!options_.style.empty()) {
      const std::string path = style_path(options_.style, {});
      const std::string recorded = recorded_path(path, options_.database);
      report_.style = !names_a_style_file(options_.style) ? options_.style
                      : names_a_style_file(recorded)      ? recorded
                                                          : "./" + recorded;
    } else {
      report_.style =
          own != nullptr && own->is_string() && !own->get<std::string>().empty() ? own->get<std::string>() : spoken_for;
    }
    set_field(root_, "style", report_.style);
    Style style;
    add_style_file(style, style_path(report_.style, options_.database), options_.source, report_.warnings);
    // A part with the id of one of the style's would take its place.
    for (const Part& part : style.parts) ids_.insert(part.id);
    for (const RoleUse& use : style.uses) ids_.insert(use.part.id);
  }

  /// With its style applied.
  [[nodiscard]] Database database_so_far() const {
    Warnings repeated;
    return parse_database(root_.dump(), options_.database, repeated, {options_.source});
  }

  static Tags room_types_of(const Database& database) {
    return transformed(database.room_types, [](const RoomType& type) { return normal_tag(type.id); });
  }

  void add_entries(const KitStudy& study, const KitVocabulary& vocabulary) {
    const std::vector<LookAlikes> groups = group_look_alikes(study);
    add_room_types(vocabulary, groups);
    EntryDrafter drafter(study, {options_.folder, options_.database, file_defaults()});
    // What names its own `rooms` waits until the rest has shown which types there will be.
    for (const LookAlikes& group : groups) {
      if (group.thing->rooms.empty()) add_look_alikes(group, drafter);
    }
    if (std::ranges::any_of(groups, [](const LookAlikes& group) { return !group.thing->rooms.empty(); }))
      drafter.set_room_types(room_types_of(database_so_far()));
    for (const LookAlikes& group : groups) {
      if (!group.thing->rooms.empty()) add_look_alikes(group, drafter);
    }
    for (const KitModel& model : study.models) add_pieces(model, drafter);
    report_.locations = drafter.locations_drafted();
  }

  void add_pieces(const KitModel& model, const EntryDrafter& drafter) {
    if (model.pieces.empty()) return;
    if (owners_.contains(model.source.key) || was_drafted(folder_note(), model.source.key)) {
      ++report_.known;
      return;
    }
    for (const ShellPiece& draft : model.pieces) {
      Json entry = measured("shell", drafter.piece(model, draft, ids_));
      list_field(root_, "shell").push_back(std::move(entry));
      ++report_.pieces;
    }
    note_drafted(folder_note(), model.source.key);
    report_.added["shell " + std::string(name_of(model.pieces.front().piece))].push_back(name_of(model));
    for (const Diagnostic& warning : model.mesh->warnings) add_warning(report_.warnings, warning);
  }

  void account_for_rooms() {
    const Database database = database_so_far();
    report_.room_types = room_types_of(database);
    std::ranges::sort(report_.room_types);
    std::set<std::string> placed_meshes;
    std::set<Tags> queries;
    for (const Part& part : database.parts) {
      for_each_look(part, [&](const std::string& /*name*/, const Look& look) {
        if (!part.system.positions.empty()) placed_meshes.insert(look.mesh);
        for (const Location& location : look.locations) queries.insert(location.tags);
      });
    }
    for (const Part& part : database.parts) {
      const auto asks = [&](const Tags& query) { return !query.empty() && has_all(part.tags, query); };
      if (has_tag(added_parts_, part.id) && part.system.positions.empty() && !placed_meshes.contains(part.look.mesh) &&
          std::ranges::none_of(queries, asks))
        report_.idle.push_back(part.id);
    }
  }

  void add_room_types(const KitVocabulary& vocabulary, const std::vector<LookAlikes>& groups) {
    const Tags things = transformed(groups, [](const LookAlikes& group) { return group.thing->id; });
    for (const RoomRecipe& recipe : vocabulary.room_types) {
      if (!has_any(things, recipe.needs) || has_tag(room_types_, recipe.id)) continue;
      if (was_drafted("room_types", recipe.id)) continue;
      Json entry{{"id", recipe.id}};
      if (recipe.fields) entry.update(*recipe.fields);
      if (!entry.contains("kinds")) entry["kinds"] = {"hall", "hanare", "start", "goal"};
      read_room_type(entry, file(), report_.warnings);
      list_field(root_, "room_types").push_back(entry);
      note_drafted("room_types", recipe.id);
      room_types_.push_back(recipe.id);
    }
  }

  /// The entry of this file that already lists one of the look-alikes among its variants.
  Json* home_of(const LookAlikes& group) {
    for (Json* entry : entries_in(root_, "parts")) {
      const Json* id = find_field(*entry, "id");
      const auto is_there = [&](const KitModel* member) {
        const auto owner = owners_.find(member->source.key);
        return owner != owners_.end() && *id == owner->second;
      };
      const bool has_variants = !entries_in(*entry, "variants").empty();
      if (has_variants && std::ranges::any_of(group.members, is_there)) return entry;
    }
    return nullptr;
  }

  /// Alone, so that the user's own entries are not touched.
  Json measured(const char* list, const Json& entry) {
    Json scratch{{list, Json::array({entry})}};
    if (const Json* defaults = find_field(root_, "defaults")) scratch["defaults"] = *defaults;
    BuildReport build;
    measure_entries(scratch, file(), folder_of(options_.database), meshes_, build);
    if (!build.failures.empty()) throw InputError(build.failures.front());
    return scratch[list][0];
  }

  void add_variants(const LookAlikes& fresh, Json& home, EntryDrafter& drafter) {
    std::set<std::string> ids;
    for (Json* variant : entries_in(home, "variants")) {
      const Json& id = *find_field(*variant, "id");
      ids.insert(id.is_string() ? id.get<std::string>() : id.dump());
    }
    for (const KitModel* member : fresh.members) {
      const Json holder{{"id", "holder"}, {"variants", Json::array({drafter.variant(*member, ids)})}};
      list_field(home, "variants").push_back(measured("parts", holder)["variants"][0]);
    }
  }

  void add_look_alikes(const LookAlikes& group, EntryDrafter& drafter) {
    LookAlikes fresh = group;
    const std::string folder = folder_note();
    report_.known += std::erase_if(fresh.members, [&](const KitModel* member) {
      return owners_.contains(member->source.key) || was_drafted(folder, member->source.key);
    });
    if (fresh.members.empty()) return;
    if (group.thing->plant) {
      for (const KitModel* member : fresh.members) {
        Json entry = measured("vegetation", drafter.plant(*member, group.members.size(), ids_));
        list_field(root_, "vegetation").push_back(std::move(entry));
        ++report_.plants;
      }
    } else if (Json* home = group.thing->role.empty() ? home_of(group) : nullptr) {
      add_variants(fresh, *home, drafter);
    } else {
      Json entry = measured("parts", drafter.part(fresh, ids_));
      added_parts_.push_back(entry["id"].get<std::string>());
      list_field(root_, "parts").push_back(std::move(entry));
      ++report_.parts;
    }
    for (const KitModel* member : fresh.members) {
      note_drafted(folder, member->source.key);
      account_for_added(*member);
    }
  }

  void account_for_added(const KitModel& model) {
    const std::string name = name_of(model);
    const std::string taken_for = model.role().empty() ? model.thing->id : model.role();
    report_.added[taken_for].push_back(name);
    if (model.by_shape) {
      const std::string why = model.readings.empty() ? "by its shape alone" : "as its shape belies its name";
      report_.doubts["taken for " + taken_for + " " + why].push_back(name);
    }
    if (model.thing->front != FrontCue::kNone && model.front != Front::kPlusZ) {
      report_.guesses["front " + std::string(name_of(model.front))].push_back(name);
    }
    if (model.up == Up::kZ) report_.guesses["up z"].push_back(name);
    if (model.resized) {
      report_.doubts["out of scale with the kit, and shrunk"].push_back(name);
    } else if (model.scale != report_.scale) {
      report_.guesses["in another unit, scale " + number_text(model.scale)].push_back(name);
    }
    for (const Diagnostic& warning : model.mesh->warnings) add_warning(report_.warnings, warning);
  }

  void account_for_the_rest(const KitStudy& study) {
    report_.failures = study.failures;
    report_.spare_files = study.spare_files;
    for (const KitModel& model : study.models) {
      if (model.skip.empty() || !model.pieces.empty() || owners_.contains(model.source.key)) continue;
      report_.skipped[model.skip].push_back(name_of(model));
    }
  }

  const ImportOptions& options_;
  MeshCache& meshes_;
  ImportReport report_;
  Json root_{{"format", "furnish-database"}, {"version", 1}};
  std::string bytes_;  // of the file as it was
  bool holds_other_models_ = false;
  std::optional<double> scale_in_use_;
  std::set<std::string> ids_;
  std::map<std::string, std::string> owners_;  // the part or plant that has each of the kit's models, by its key
  Tags room_types_;                            // the database's own, and not its style's
  Tags added_parts_;
};

}  // namespace

ImportPlan plan_import(const ImportOptions& options, MeshCache& meshes) { return Importer(options, meshes).run(); }

}  // namespace furnish
