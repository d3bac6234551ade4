#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "workflows/build.hpp"
#include "workflows/wording.hpp"

namespace furnish {

int build_command(CommandLine& line) {
  DatabaseSource source;
  line.argument("DATABASE", source.file, "The database; the files that it includes are built too");
  declare_mesh_root(line, source.mesh_root);
  line.describe(
      "Stores `bounds`, `boxes` and `mesh_hash` for each part, variant, plant and shell piece that has a mesh, and a "
      "piece's `opening`, so that generating opens no model. Only the files whose measurements change are written.");
  line.example("props.json", "measure after the models have changed");
  line.parse();

  MeshCache meshes;
  const BuildPlan plan = plan_build(source, meshes);
  print_warnings(plan.report.warnings);
  write_changes(plan.changes);
  for (const Diagnostic& failure : plan.report.failures) print_error(failure.text());
  for (const FileChange& change : plan.changes) print_message("wrote " + change.path);
  print_message("measured " + counted(plan.report.measured, "model") + "; " + grouped(plan.report.changed) +
                " changed");
  if (plan.report.failures.empty()) return kExitDone;
  throw InputError(source.file, std::to_string(plan.report.failures.size()) +
                                    " of its meshes could not be measured; --mesh-root says where the models are");
}

}  // namespace furnish
