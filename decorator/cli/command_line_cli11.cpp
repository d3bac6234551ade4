// The one file that includes CLI11, which sorts a command's words among its parameters.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/command_line.hpp"

namespace furnish {
namespace {

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  CLI::Option* option = app.add_option(parameter.names, CLI::callback_t{}, "");
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (parameter.kind == Parameter::Kind::kFlag) option->expected(0);
  if (parameter.kind == Parameter::Kind::kArguments) option->expected(1, -1)->allow_extra_args();
  return option;
}

}  // namespace

std::vector<std::vector<std::string>> CommandLine::values_given() const {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.allow_windows_style_options(false);
  std::vector<CLI::Option*> options;
  options.reserve(parameters_.size());
  for (const Parameter& parameter : parameters_) options.push_back(declare(app, parameter));
  try {
    app.parse(std::vector<std::string>(words_.rbegin(), words_.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    // An option takes the next word whatever it is, so only the last can be left without one.
    refuse(words_.back() + " needs a value");
  } catch (const CLI::Error& error) {
    refuse(error.what());
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") refuse_word(word);
  }
  std::vector<std::vector<std::string>> given;
  given.reserve(options.size());
  for (const CLI::Option* option : options) given.push_back(option->results());
  return given;
}

}  // namespace furnish
