#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "workflows/full_lint.hpp"
#include "workflows/json_reports.hpp"
#include "workflows/wording.hpp"

namespace furnish {

int lint_command(CommandLine& line) {
  DatabaseSource source;
  bool json = false;
  line.describe(
      "Finds queries that nothing answers, parts that nothing asks for, children too large for their locations, "
      "cycles, parts too tall to hang, missing meshes, stale bounds and more. Ends with status 1 on an error or a "
      "warning; notes do not count.");
  line.argument("DATABASE", source.file, "The database's root file (default: the stock database)").required(false);
  declare_mesh_root(line, source.mesh_root);
  line.flag("--json", json, "Report as JSON");
  line.example("parts.json", "a database and the files that it includes");
  line.parse();

  const Database database = printing_warnings([&](Warnings& warnings) { return open_database(source, warnings); });
  MeshCache meshes;
  const std::vector<Problem> problems = lint_with_meshes(database, meshes);
  const auto count = [&](Severity severity) {
    return static_cast<std::size_t>(std::count_if(
        problems.begin(), problems.end(), [&](const Problem& problem) { return problem.severity == severity; }));
  };
  if (json) {
    write_output(lint_json(problems));
  } else {
    for (const Problem& problem : problems) print_report(describe(problem) + "\n");
    const std::string found = counted(count(Severity::kError), "error") + ", " +
                              counted(count(Severity::kWarning), "warning") + " and " +
                              counted(count(Severity::kNote), "note");
    print_report((problems.empty() ? "No problems" : found) + " in " + counted(database.parts.size(), "part") + ", " +
                 counted(database.vegetation.size(), "plant") + " and " +
                 counted(database.room_types.size(), "room type") + ".\n");
  }
  return problems.size() > count(Severity::kNote) ? kExitFaults : kExitDone;
}

}  // namespace furnish
