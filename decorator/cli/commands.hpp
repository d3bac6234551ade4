#pragma once

// Each command is a file NAME_command.cpp, a line here, and a line in the table of commands.cpp.
// It returns kExitDone or kExitFaults, and throws InputError or SystemError.

#include "cli/command_line.hpp"

namespace furnish {

/// The whole program: `words` are its arguments, and the result is its exit status.
int run_program(std::vector<std::string> words);

int generate_command(CommandLine& line);
int convert_command(CommandLine& line);
int check_command(CommandLine& line);
int explain_command(CommandLine& line);
int lint_command(CommandLine& line);
int build_command(CommandLine& line);
int import_command(CommandLine& line);
int export_command(CommandLine& line);
int render_command(CommandLine& line);

}  // namespace furnish
