#include "cli/common_options.hpp"

#include "formats/paths.hpp"
#include "model/utf8.hpp"
#include "model/validate.hpp"

namespace furnish {
namespace {

/// From a list with commas, checked as a layout's context is.
Tags tags_from(std::string_view text) {
  Layout holder;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    holder.context.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  Warnings warnings;
  validate(holder, warnings);
  return holder.context;
}

}  // namespace

void declare_mesh_root(CommandLine& line, std::string& mesh_root) {
  line.text("--mesh-root", "FOLDER", mesh_root,
            "Where the models are, in place of the folder that the database or the scene names");
}

void declare_map_options(CommandLine& line, MapOptions& map) {
  line.number("--cell", "METRES", map.cell, {0.1, 100},
              "The size of one cell of a map's grid (default " + number_text(kDefaultCell) + ")");
  line.number("--corridor-width", "METRES", map.corridor_width, {0, 100},
              "A map's floor up to this wide is corridor (default: told by its shape)");
  const auto add_line = [&map](const std::string& text) {
    map.legend += (map.legend.empty() ? "" : "\n") + valid_utf8(text);
  };
  line.custom("--legend", "LINE", add_line,
              R"(What a map's characters, tiles or names mean, as in "x = wall"; may be repeated)")
      .kind = Parameter::Kind::kOptions;
}

void declare_threads(CommandLine& line, int& threads) {
  line.integer("--threads", "N", threads, {0, 1024}, "How many to use; the result is the same (default 0: one a core)");
}

Parameter& declare_seed(CommandLine& line, std::optional<std::uint64_t>& seed) {
  return line.custom(
      "--seed", "N", [&seed](const std::string& text) { seed = count_from(text); },
      "The seed (default: the layout's, or 0)");
}

Parameter& declare_seeds(CommandLine& line, std::optional<Range<std::uint64_t>>& seeds, std::string help) {
  return line.custom(
      "--seeds", "A..B", [&seeds](const std::string& text) { seeds = seeds_from(text); }, std::move(help));
}

void declare_inputs(CommandLine& line, JobSpec& spec) {
  line.argument("LAYOUT", spec.layout, "A layout, or a map that `furnish convert` reads");
  line.text("-d,--database", "FILE", spec.database.file, "What may be placed (default: the stock database)");
}

void declare_job_settings(CommandLine& line, JobSpec& spec) {
  line.choice("--stage", "STAGE", spec.stage, "The last stage to place: gameplay, or decor (the default)");
  declare_map_options(line, spec.map);
  line.number("--walk-width", "METRES", spec.walk_width, {0, 100}, "The walker's width, in place of the database's");
  line.custom(
      "--context", "TAGS", [&spec](const std::string& text) { spec.context = tags_from(text); },
      "Tags for every room, in place of the layout's: crypt, fortress, temple or prison in the stock");
  declare_mesh_root(line, spec.database.mesh_root);
}

void require_safe_output(const std::string& output, const std::vector<std::string>& inputs) {
  if (output.ends_with('/') || is_folder(output))
    throw InputError(output, "is a folder, where a file's name is needed");
  if (!is_file(output)) return;
  for (const std::string& input : inputs) {
    if (is_same_file(output, input)) throw InputError(output, "is an input, which writing there would destroy");
  }
}

}  // namespace furnish
