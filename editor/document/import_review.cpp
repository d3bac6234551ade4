#include "document/import_review.hpp"

#include "assets/load/load_mesh.hpp"
#include "document/convert.hpp"
#include "document/database_edits.hpp"
#include "document/group_edits.hpp"
#include "document/stored_file.hpp"
#include "formats/style/standing_model.hpp"
#include "kits/kit_files.hpp"

namespace furnish::editor {

ImportReview review_of(const ImportReport& report, const std::string& folder) {
  ImportReview review{report.scale, import_summary(report)};
  for (const ModelFiles& model : find_kit_models(folder)) {
    const std::string name = joined_words(model.words);
    for (const auto& [why, names] : report.doubts) {
      for (const std::string& file : has_tag(names, name) ? model.files : Words{})
        review.doubts[joined_path(folder, file)] = why;
    }
    for (const auto& [why, names] : report.skipped) {
      if (has_tag(names, name)) review.skipped[joined_path(folder, model.files.front())] = why;
    }
  }
  return review;
}

std::vector<ReviewedModel> models_to_review(const Snapshot& snapshot, const Compiled& compiled,
                                            const ImportReview& review) {
  const Database& database = compiled.database.database();
  std::vector<ReviewedModel> models;
  std::map<std::string, std::string> skipped = review.skipped;
  const auto add = [&](Section section, const std::string& name, const Model& model) {
    if (model.mesh.empty()) return;
    const std::string file = joined_path(database.mesh_root, model.mesh);
    models.push_back({name, file, review.doubts.contains(file) ? review.doubts.at(file) : "", false, section});
    skipped.erase(file);
  };
  for (const Part& part : database.parts) {
    if (snapshot.files.contains(part.file))
      for_each_look(part, [&](const std::string& name, const Look& look) { add(Section::kParts, name, look); });
  }
  for (const Plant& plant : database.vegetation) add(Section::kPlants, plant.id, plant);
  for (const ShellPiece& piece : database.shell) add(Section::kShell, piece.id, piece);
  for (const auto& [file, why] : skipped) models.push_back({file_stem(file), file, "left out: " + why, true});
  // One that was taken after all keeps its place in the list.
  const auto rank = [&](const ReviewedModel& model) {
    const bool was_skipped = review.skipped.contains(model.file);
    return std::pair(was_skipped ? 1 : model.remark.empty() ? 2 : 0, was_skipped ? model.file : "");
  };
  std::ranges::stable_sort(models, {}, rank);
  return models;
}

Address holder_of_look(const Snapshot& snapshot, const std::string& name) {
  for (const Section section : kModelSections) {
    const Entries entries(snapshot, section);
    const Entry* entry = entries.find(std::string(part_id_of(name)));
    if (entry == nullptr) continue;
    for (std::size_t i = 0; i < entry->value["variants"].size(); ++i) {
      if (look_name(entry->key, entry->value["variants"][i]["id"].text()) == name)
        return entry->address / "variants" / i;
    }
    return entry->address;
  }
  throw InputError("No open file has " + in_quotes(name) + ".");
}

void set_role(Snapshot& snapshot, const Compiled& compiled, const std::string& part, const std::string& role) {
  if (compiled.part(part) == nullptr || normal_tag(role).empty()) throw InputError("Choose a role for " + part + ".");
  const Address holder = holder_of_look(snapshot, std::string(part_id_of(part)));
  const std::string old = role_of(compiled, *compiled.part(part));
  Value::List tags = with_tag(with_tag(inherited(snapshot, holder, {"tags"}), old, false), role, false).as_list();
  tags.emplace(tags.begin(), normal_tag(role));
  snapshot.set(holder / "tags", Value::list(std::move(tags)));
}

void set_height(Snapshot& snapshot, const Compiled& compiled, const std::string& look, double metres) {
  const Model* model = compiled.model(look);
  if (model == nullptr || standing_size(*model).y <= 0) throw InputError(look + " has no height to scale.");
  const double factor = metres / standing_size(*model).y;
  const Value least = rounded(model->scale.min * factor, 6), most = rounded(model->scale.max * factor, 6);
  snapshot.set(holder_of_look(snapshot, look) / "scale", least == most ? most : Value::list({least, most}));
}

std::string take_skipped(Snapshot& snapshot, const std::string& file, const std::string& role, double scale,
                         MeshCache& meshes) {
  const std::string& root = snapshot.database;
  const bool has_scale = snapshot.at({root, {"defaults", "scale"}}).number(1) == scale;
  std::string id = add_entry(snapshot, Section::kParts, root, joined_words(words_of(file_stem(file))),
                             Value::object({{"mesh", relative_path(file, snapshot.mesh_folder(root))},
                                            {"tags", value_of(Tags{normal_tag(role)})},
                                            {"scale", has_scale ? Value() : scale}}));
  const std::vector<Diagnostic> failures = measure_meshes(snapshot, Section::kParts, {id}, meshes);
  if (!failures.empty()) throw InputError(failures.front());
  return id;
}

}  // namespace furnish::editor
