#pragma once

// Runs the real `furnish` through a POSIX shell, in a folder of its own.

#include <gmock/gmock.h>

#include "support/paths.hpp"

namespace furnish::test {

struct Outcome {
  int status = 0;
  std::string out, err;
};

/// The folder starts with `parts.json`, a kitchen's database, and `rooms.json`, a layout of kitchens k0 to k11.
class ProgramTest : public testing::Test {
 protected:
  ProgramTest();

  /// `furnish` is on the script's PATH: the build's, or that in the folder which FURNISH_PROGRAMS names.
  Outcome shell(const std::string& script) const;
  Outcome furnish(const std::string& words) const { return shell("furnish " + words); }
  /// `furnish generate` with the two files.
  Outcome generate(const std::string& words) const { return furnish("generate rooms.json -d parts.json " + words); }

  /// Replaces the first `from` in a file of the folder.
  void edit(const std::string& file, const std::string& from, const std::string& to) const;
  /// Sorted, hidden ones included.
  [[nodiscard]] std::vector<std::string> names_in(const std::string& subfolder) const;

  TempFolder folder;
};

/// Ended with `status`, and said `message` on standard error.
testing::AssertionResult failed_with(const Outcome& run, int status, std::string_view message);

}  // namespace furnish::test
