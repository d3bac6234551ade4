#include "assets/load/load_mesh.hpp"
#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/interruption.hpp"
#include "cli/progress_bar.hpp"
#include "formats/paths.hpp"
#include "workflows/batch.hpp"
#include "workflows/json_reports.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

struct GenerateRequest {
  JobSpec spec;
  std::optional<std::uint64_t> seed;
  std::optional<Range<std::uint64_t>> seeds;
  std::string output, summary_file;
  BatchOptions batch;
  bool strict = false;
};

GenerateRequest generate_request(CommandLine& line) {
  GenerateRequest request;
  declare_inputs(line, request.spec);
  line.text("-o,--output", "PATH", request.output,
            "The scene's file (default: standard output); with --seeds, a folder");
  declare_seed(line, request.seed).excludes("--seeds");
  declare_seeds(line, request.seeds, "A scene for each seed from A to B, as SEED.json");
  line.text("--room", "ID", request.spec.room, "Only this room, just as it is in the whole scene");
  line.choice("--axes", "AXES", request.spec.axes, "gltf (the default), godot, unity, unreal or blender");
  declare_job_settings(line, request.spec);
  line.flag("--no-shell", request.spec.no_shell, "Leave out the database's walls, floors, columns and door leaves");
  declare_threads(line, request.batch.threads);
  line.flag("--strict", request.strict, "End with status 1 when an at_least is unmet, or a lock has no key");
  line.flag("--skip-existing", request.batch.skip_existing, "Keep the scenes already written: resumes a batch");
  line.text("--summary", "FILE", request.summary_file, "Write counts, unmet rules and unused parts as JSON");
  line.example("map.json --seed 7 -o scene.json", "a Watabou map, with the stock database");
  line.example("castle.json -d parts.json --axes unity -o castle.scene.json", "your own layout and parts, for Unity");
  line.example("map.json --seeds 1..1000 -o levels --skip-existing", "a thousand scenes; run it again to resume");
  line.parse();

  if (request.output == "-") request.output.clear();
  if (request.output.empty()) {
    if (request.seeds) throw InputError("--seeds needs -o FOLDER for its scenes");
    if (request.batch.skip_existing) throw InputError("--skip-existing needs -o");
    if (request.summary_file == "-") throw InputError("--summary - needs -o, since the scene takes standard output");
  }
  const std::string ending = normal_tag(path_text(native_path(request.output).extension()));
  if (ending == ".png" || ending == ".svg" || ending == ".glb") {
    throw InputError(request.output,
                     std::string("a scene is JSON; write one, then make this file from it with `furnish ") +
                         (ending == ".png" ? "render`" : "export`"));
  }
  return request;
}

bool is_scene_of_batch(const GenerateRequest& request, const std::filesystem::path& file) {
  const std::optional<std::uint64_t> seed = seed_of_file_name(path_text(file.filename()));
  return request.seeds && seed && request.seeds->holds(*seed);
}

/// Looks at the files that are there, since one may be a link to an input, and the seeds may be too many to go through.
void require_safe_batch(const GenerateRequest& request, const std::vector<std::string>& inputs) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(native_path(request.output), error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_scene_of_batch(request, entry->path()) && is_file(path_text(entry->path())))
      require_safe_output(path_text(entry->path()), inputs);
  }
}

void require_safe_outputs(const GenerateRequest& request, const Database& database, std::vector<std::string> inputs) {
  if (request.seeds) require_safe_batch(request, inputs);
  if (is_file(request.output) || is_file(request.summary_file))
    for_each_model(database, [&](const Model& model) { inputs.push_back(mesh_file(database.mesh_root, model.mesh)); });
  if (!request.output.empty() && !request.seeds) require_safe_output(request.output, inputs);
  if (request.summary_file.empty()) return;
  require_safe_output(request.summary_file, inputs);
  if (joined_path(".", request.summary_file) == joined_path(".", request.output)) {
    throw InputError("--summary and --output name the same path");
  }
  make_folders(folder_of(request.summary_file));
  if (is_scene_of_batch(request, native_path(request.summary_file)) &&
      is_same_file(folder_of(request.summary_file), request.output))
    throw InputError(request.summary_file, "is one of the batch's scenes, so it cannot take the summary too");
}

Summary write_files(const GenerateRequest& request, const Job& job, ProgressBar& bar) {
  const Interruption interruption;
  BatchOptions options = request.batch;
  options.progress = [&](double share) {
    bar.show(share);
    return !interruption.requested();
  };
  Summary summary = request.seeds ? write_scene_files(job, *request.seeds, request.output, options)
                                  : write_scene_file(job, job.seed_or_usual(request.seed), request.output, options);
  if (interruption.requested()) {
    print_message(request.seeds ? "Interrupted. The files written are whole, and --skip-existing resumes the batch."
                                : "Interrupted.");
  }
  interruption.pass_on();
  return summary;
}

Summary write_scenes(const GenerateRequest& request, const Job& job, double& seconds) {
  ProgressBar bar("Furnishing");
  Summary summary = request.output.empty()
                        ? stream_scene(job, job.seed_or_usual(request.seed), write_json, request.batch)
                        : write_files(request, job, bar);
  flush_output();
  seconds = bar.seconds();
  return summary;
}

void print_summary(const GenerateRequest& request, const Summary& summary, double seconds) {
  print_warnings(summary.warnings);
  print_warnings(unmet_warnings(summary));
  if (summary.statistics.rooms() > 0 && summary.statistics.entities() + summary.statistics.instances() == 0) {
    print_warning("nothing was placed; `furnish explain` says why");
  }
  if (request.output.empty()) return;
  if (summary.skipped > 0) print_message("Kept " + counted(summary.skipped, "scene") + " that existed already.");
  if (summary.scenes == 0) return;
  const std::string what = request.seeds ? counted(summary.scenes, "scene") + " to " + request.output : request.output;
  print_message("Wrote " + what + " in " + duration_text(seconds) + ": " + counts_text(summary.statistics) + ".");
  if (request.seeds && !summary.never_used.empty()) {
    constexpr std::size_t kMostListed = 20;
    print_message(wrapped("Never used: " + quoted_list(summary.never_used, "and", kMostListed) + ".", 0));
  }
}

}  // namespace

int generate_command(CommandLine& line) {
  GenerateRequest request = generate_request(line);
  std::vector<std::string> inputs{request.spec.layout};
  request.spec.map.linked_files = request.spec.database.files = &inputs;
  const Job job = printing_warnings([&](Warnings& warnings) { return Job(request.spec, warnings); });
  if (!job.map_account().empty()) print_message(request.spec.layout + ": " + job.map_account() + ".");
  require_safe_outputs(request, job.database(), inputs);
  double seconds = 0;
  const Summary summary = write_scenes(request, job, seconds);
  print_summary(request, summary, seconds);
  if (request.summary_file == "-") {
    write_json(summary_json(summary));
  } else if (!request.summary_file.empty()) {
    write_file(request.summary_file, summary_json(summary));
  }
  return request.strict && !summary.unmet.empty() ? kExitFaults : kExitDone;
}

}  // namespace furnish
