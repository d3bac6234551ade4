#include "cli/commands.hpp"

int main(int count, char** words) { return furnish::run_program({words + 1, words + count}); }
