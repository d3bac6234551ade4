// What takes long enough to run on another thread, behind a dialog: importing, measuring and exporting.

#include "assets/load/load_mesh.hpp"
#include "document/json_text.hpp"
#include "formats/paths.hpp"
#include "panels/actions.hpp"
#include "workflows/batch.hpp"
#include "workflows/import.hpp"

namespace furnish::editor {
namespace {

/// The dialog keeps the document as it is until the job is done, so the job's result can replace it.
void run_behind_dialog(UiState& ui, std::string heading, Worker::Job job) {
  ui.long_jobs.start(std::move(job));
  ui.dialogs.show(std::move(heading), 22, [&ui] {
    text("Working…", color::kDim);
    if (dialog_buttons({"Cancel"}) != 0) return !ui.long_jobs.busy();
    ui.long_jobs.start([](const std::atomic<bool>& /*cancelled*/) { return Delivery(); });
    return true;
  });
}

/// A change on disk may have been reloaded meanwhile, which the job's result would silently undo.
bool apply_result(UiState& ui, const std::string& label, const Snapshot& before, const Snapshot& after) {
  if (ui.session.document.now() == before) return ui.session.edit(label, [&](Snapshot& snapshot) { snapshot = after; });
  ui.dialogs.tell(label, "The files changed meanwhile. Please try again.");
  return false;
}

std::string models_folder(const UiState& ui) {
  const Snapshot& now = ui.session.document.now();
  return ui.preferences.models_folder.empty() ? now.mesh_folder(now.database) : ui.preferences.models_folder;
}

bool is_model_name(const std::string& name) { return !model_format(name).empty(); }

using WriteFile = std::function<void(const std::string& path)>;

/// Asks for a path that ends in `extension`, and passes it on once the preview shows the document as it is.
void browse_to_export(UiState& ui, const std::string& heading, const std::string& extension, const WriteFile& write,
                      std::function<void()> options = {}) {
  const Snapshot& now = ui.session.document.now();
  const std::string name = file_stem(now.layout) + "-" + std::to_string(ui.session.request.seed) + extension;
  const auto accept = [&session = ui.session, write](const std::vector<std::string>& paths) {
    if (session.document.now().files.contains(paths.front())) throw InputError("That file is open in the editor.");
    if (!session.preview_is_current()) throw InputError("The rooms are still being furnished. Try again in a moment.");
    write(paths.front());
  };
  ui.dialogs.browse({FileRequest::Mode::kSave, heading, "Export", suggested_path(now.database, name),
                     [extension](const std::string& file) { return file.ends_with(extension); }, accept,
                     std::move(options)});
}

void write_behind_dialog(UiState& ui, const std::string& path, const WriteFile& write) {
  run_behind_dialog(ui, "Exporting", [&session = ui.session, path, write](const std::atomic<bool>& /*cancelled*/) {
    write(path);
    return [&session, path] { session.notice = {"Wrote " + file_name(path) + "."}; };
  });
}

void draw_option(const char* label, bool& value, const char* help, bool first = false) {
  if (!first) continue_line(text_width(label) + em(2), em());
  ImGui::Checkbox(label, &value);
  probe_item(label);
  tooltip(help);
}

/// Those of `furnish export`.
void draw_gltf_options(GltfOptions& options) {
  draw_option("Shells", options.shells, "Floors, walls and terrain.", true);
  draw_option("Stonework", options.stonework, "Floors and walls of single stones, as pictures show them.");
  draw_option("Ceilings", options.ceilings, "A ceiling over each room.");
  draw_option("Colliders", options.colliders, "Invisible meshes to collide with, for shells and solid parts.");
  draw_option("Instancing", options.instancing, "Plants through EXT_mesh_gpu_instancing, in place of a node for each.");
  draw_option("Palette", options.palette, "All plain colours share one material.");
  options.stonework = options.stonework && options.shells;
  bool limited = options.max_lights.has_value();
  draw_option("Most lights in a room", limited, "For engines that can draw only a few at once.", true);
  double lights = options.max_lights.value_or(4);
  ImGui::SameLine();
  limited |= number_box("max lights", lights, {.min = 0, .max = 1e6, .decimals = 0, .unset = !limited}, em(3.5F));
  options.max_lights = limited ? std::optional(static_cast<int>(lights)) : std::nullopt;
  ImGui::SameLine(0, em(1.5F));
  text("Light scale");
  ImGui::SameLine();
  number_box("light scale", options.light_scale, {.unit = fields::Unit::kFactor, .min = 1e-6, .max = 1e6}, em(5));
  tooltip("Multiplies each light's candela: 683 suits Blender.");
}

}  // namespace

void show_report(UiState& ui, std::string heading, std::string report) {
  ui.dialogs.show(std::move(heading), 50, [report = std::move(report)] {
    ImGui::BeginChild("report", {0, std::min(em(22), ImGui::GetIO().DisplaySize.y - em(10))});
    wrapped(report, color::kText);
    ImGui::EndChild();
    return dialog_buttons({"Close"}) == 0;
  });
}

void export_scene(UiState& ui) {
  const auto spec = std::make_shared<JobSpec>();
  const auto write = [&ui, spec](const std::string& chosen) {
    write_behind_dialog(ui, chosen, [preview = ui.session.preview(), spec](const std::string& path) {
      const Compiled& compiled = *preview->compiled;
      spec->database = {compiled.database.database().file};
      spec->layout = compiled.layout.file;
      write_scene_file(Job(*spec, compiled.database, compiled.layout), preview->request.seed, path, {});
    });
  };
  browse_to_export(ui, "Export the whole dungeon as a scene", ".json", write, [spec] {
    constexpr auto kAxes = names_of(Axes{});
    ImGui::AlignTextToFramePadding();
    text("Axes");
    ImGui::SameLine();
    segments({kAxes.begin(), kAxes.end()}, spec->axes);
    bool with_decor = spec->stage == Stage::kDecor;
    draw_option("Decor", with_decor, "Without it, the scene holds only what gameplay needs.");
    spec->stage = with_decor ? Stage::kDecor : Stage::kGameplay;
    bool with_shell = !spec->no_shell;
    draw_option("Shell", with_shell, "The walls, floors and doors that the database has pieces for.");
    spec->no_shell = !with_shell;
  });
}

void export_rooms(UiState& ui, const Exporter& exporter) {
  const std::string heading = std::string("Export the rooms on show as ") + exporter.description;
  const auto options = std::make_shared<ExportOptions>();
  const auto write = [&ui, &exporter, options](const std::string& chosen) {
    const auto preview = ui.session.preview();
    const std::vector<int> levels = levels_of(preview->scene);
    const int level = ui.session.request.level;
    if (exporter.one_storey && std::count(levels.begin(), levels.end(), level) > 0) options->rooms.level = level;
    write_behind_dialog(ui, chosen,
                        [&meshes = ui.session.meshes, &exporter, preview, options](const std::string& path) {
                          Warnings warnings;  // of meshes that do not load, which the problems panel lists
                          write_file(path, exporter.write(preview->scene, meshes, *options, warnings));
                        });
  };
  browse_to_export(ui, heading, exporter.extension, write, [&exporter, options] {
    if (exporter.is_gltf) draw_gltf_options(options->gltf);
  });
}

void export_picture(UiState& ui) {
  if (ui.view_layout == ViewLayout::kPart) ui.view_layout = ViewLayout::kRooms;
  browse_to_export(ui, "Export the view as a picture", ".png",
                   [&ui](const std::string& path) { ui.wants_picture = path; });
}

void browse_for_models(UiState& ui) {
  ui.dialogs.browse({FileRequest::Mode::kOpenMany, "Add models", "Add", models_folder(ui), is_model_name,
                     [&ui](const std::vector<std::string>& paths) { add_model_files(ui, paths); }});
}

void add_model_files(UiState& ui, const std::vector<std::string>& paths) {
  const Section section = has_models(ui.session.selection.section) ? ui.session.selection.section : Section::kParts;
  const std::string file = target_file(ui);
  Keys added;
  ui.session.edit("Add " + counted(paths.size(), "model"),
                  [&](Snapshot& snapshot) { added = add_models(snapshot, section, file, paths); });
  ui.session.select(section, added);
  ui.session.notice = {"Added " + counted(added.size(), noun_of(section)) + " to " + file_name(file) + "."};
  ui.preferences.models_folder = folder_of(paths.front());
}

void browse_for_folder(UiState& ui) {
  const auto scale = std::make_shared<double>(0);
  ui.dialogs.browse(
      {FileRequest::Mode::kFolder, "Import a folder of models", "Import", models_folder(ui), is_model_name,
       [&ui, scale](const std::vector<std::string>& paths) {
         import_models(ui, paths.front(), *scale > 0 ? std::optional(*scale) : std::nullopt);
       },
       [scale] {
         number_box("scale", *scale, {.unit = fields::Unit::kFactor, .min = 0, .decimals = 4, .unset = *scale == 0},
                    em(5));
         ImGui::SameLine();
         text("the kit's scale; left out, it is worked out from things of known size", color::kDim);
       }});
}

void import_models(UiState& ui, const std::string& folder, std::optional<double> scale) {
  ui.preferences.models_folder = folder;
  run_behind_dialog(ui, "Importing " + file_name(folder),
                    [&ui, folder, scale, before = ui.session.document.now()](const std::atomic<bool>& /*cancelled*/) {
                      const auto source = [&](const std::string& path) {
                        if (!before.files.contains(path)) return read_file(path);
                        const Value& root = before.files.at(path);
                        return path == before.database && root == empty_database() ? std::string() : printed_file(root);
                      };
                      const ImportPlan plan =
                          plan_import({.folder = folder, .database = before.database, .scale = scale, .source = source},
                                      ui.session.meshes);
                      Snapshot after = before;
                      if (plan.changed) after.files[after.database] = parsed(plan.text, after.database);
                      return [&ui, before, after, folder, review = review_of(plan.report, folder)] {
                        if (!apply_result(ui, "Import " + file_name(folder), before, after)) return;
                        ui.review = review;
                        ui.view_layout = ViewLayout::kModels;
                      };
                    });
}

void measure(UiState& ui, bool everything) {
  std::map<Section, Keys> keys{{ui.session.selection.section, ui.session.selection.keys}};
  if (everything) {
    keys.clear();
    for (const Section section : kModelSections) {
      for (const Entry& entry : ui.session.entries(section).all()) keys[section].push_back(entry.key);
    }
  }
  run_behind_dialog(
      ui, "Measuring meshes", [&ui, keys, before = ui.session.document.now()](const std::atomic<bool>& /*cancelled*/) {
        Snapshot after = before;
        std::string failures;
        for (const auto& [section, chosen] : keys) {
          for (const Diagnostic& failure : measure_meshes(after, section, chosen, ui.session.meshes))
            failures += failure.text() + "\n";
        }
        return [&ui, before, after, failures] {
          if (!apply_result(ui, "Measure meshes", before, after)) return;
          ui.session.notice = {before == after ? "No measurement changed." : "Stored the bounds and boxes."};
          if (!failures.empty()) show_report(ui, "Some meshes did not load", failures);
        };
      });
}

}  // namespace furnish::editor
