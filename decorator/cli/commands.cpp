#include "cli/commands.hpp"

#include <new>

#include "cli/console.hpp"
#include "cli/terminal.hpp"
#include "model/scene.hpp"

namespace furnish {
namespace {

struct Command {
  std::string_view name, summary;
  int (*run)(CommandLine&);
};

constexpr Command kCommands[] = {
    {"generate", "Furnish a layout or a map, and write the scene", generate_command},
    {"convert", "Write another tool's map as a layout to annotate", convert_command},
    {"check", "Audit scenes against the promises", check_command},
    {"explain", "Say why a room looks as it does, or why a part never appears", explain_command},
    {"lint", "Find mistakes in a database", lint_command},
    {"build", "Measure a database's meshes and store their bounds", build_command},
    {"import", "Draft a database from a folder of models", import_command},
    {"export", "Write a scene as an SVG plan or a glTF model", export_command},
    {"render", "Draw a 3D picture of a scene, with no display", render_command},
};

std::string program_help() {
  Rows rows;
  for (const Command& command : kCommands) {
    rows.push_back({std::string(command.name), std::string(command.summary)});
  }
  return "Furnish fills dungeon rooms with furniture, clutter and plants.\n\n"
         "Usage: furnish COMMAND [arguments]\n\nCommands:\n" +
         two_columns(rows) + "\nOptions:\n" +
         two_columns({{"-h, --help", "Show this help; after a command, show that command's"},
                      {"    --version", "Show the version"}}) +
         "\nTo start:\n"
         "  furnish generate map.json -o scene.json\n"
         "  furnish render scene.json -o scene.png\n\n"
         "Exit status: 0 done, 1 a check found faults, 2 bad usage or input, 3 the system failed.\n";
}

int run_command(std::vector<std::string> words) {
  if (words.empty()) {
    print_message(program_help());
    return kExitBadInput;
  }
  std::string name = words.front();
  words.erase(words.begin());
  if (name == "--version") {
    write_output("furnish " FURNISH_VERSION " (generator " + std::to_string(kGenerator) + ")\n");
    return kExitDone;
  }
  if (name == "help" || name == "--help" || name == "-h") {
    if (words.empty()) {
      write_output(program_help());
      return kExitDone;
    }
    name = words.front();
    words = {"--help"};
  }
  std::vector<std::string_view> names{"help", "--help", "--version"};
  for (const Command& command : kCommands) {
    names.push_back(command.name);
    if (command.name != name) continue;
    CommandLine line(name, std::string(command.summary), std::move(words));
    try {
      return command.run(line);
    } catch (const HelpShown&) {
      return kExitDone;
    }
  }
  throw InputError("unknown command " + in_quotes(name) + did_you_mean(name, names) + "; see `furnish --help`");
}

}  // namespace

int run_program(std::vector<std::string> words) {
  set_up_streams();
  try {
    const int status = run_command(std::move(words));
    flush_output();
    return status;
  } catch (const InputError& error) {
    print_error(error.what());
    return kExitBadInput;
  } catch (const OutputClosed&) {
    return kExitSystemFailed;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return kExitSystemFailed;
}

}  // namespace furnish
