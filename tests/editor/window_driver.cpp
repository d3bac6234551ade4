#include "editor/window_driver.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

namespace furnish::editor {

ChildProcess::ChildProcess(std::vector<std::string> words, const std::vector<std::string>& variables,
                           const std::string& log) {
  words.insert(words.begin(), variables.begin(), variables.end());
  words.insert(words.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"});
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start a program");
}

ChildProcess::~ChildProcess() {
  if (running()) kill(id_, SIGTERM);
  wait();
}

bool ChildProcess::running() {
  if (id_ > 0 && waitpid(id_, &status_, WNOHANG) != 0) id_ = -1;
  return id_ > 0;
}

int ChildProcess::wait() {
  if (id_ > 0) waitpid(id_, &status_, 0);
  id_ = -1;
  return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
}

void ChildProcess::kill_at_once() {
  if (running()) kill(id_, SIGKILL);
  wait();
}

bool WindowDriver::available() {
  return ChildProcess({"sh", "-c", "command -v Xvfb && command -v xdotool"}, {}, "/dev/null").wait() == 0;
}

WindowDriver::WindowDriver() {
  // The server picks a free display itself, and prints its number once it is ready.
  server_ = std::make_unique<ChildProcess>(
      std::vector<std::string>{"sh", "-c",
                               "exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null"},
      std::vector<std::string>{}, folder_.path() / "display");
  until("the display", [&] { return folder_.read("display").ends_with('\n'); });
  display_ = "DISPLAY=:" + std::to_string(std::stoi(folder_.read("display")));
}

void WindowDriver::start(const std::string& database, const std::string& layout) {
  const std::string home = folder_.path();
  std::filesystem::remove(home + "/probe");
  folder_.write("furnish/editor.json", R"({"quality": 0})");
  editor_ = std::make_unique<ChildProcess>(
      std::vector<std::string>{test::program_path("furnish-editor"), database, layout},
      std::vector{display_, "XDG_STATE_HOME=" + home, "FURNISH_EDITOR_PROBE=" + home + "/probe"}, home + "/log");
  until_fact("idle", "yes");
}

std::string WindowDriver::fact(const std::string& name) {
  const std::string probe = "\n" + folder_.read("probe");
  const std::size_t line = probe.find("\n" + name + "\t");
  if (line == std::string::npos) return {};
  const std::size_t start = line + name.size() + 2;
  return probe.substr(start, probe.find('\n', start) - start);
}

void WindowDriver::until(const std::string& what, const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline || !server_->running() || (editor_ && !editor_->running())) {
      throw std::runtime_error("gave up waiting for " + what + "\n" + folder_.read("log") + folder_.read("probe"));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void WindowDriver::until_fact(const std::string& name, const std::string& value) {
  until(name + " to be " + value, [&] { return fact(name) == value; });
}

void WindowDriver::settle() {
  until("the editor to rest", [&] { return fact("idle") == "yes" || !editor_->running(); });
}

void WindowDriver::xdotool(std::vector<std::string> words) {
  const std::string frames = fact("frames");
  words.insert(words.begin(), "xdotool");
  if (ChildProcess(words, {display_}, folder_.path() / "xdotool").wait() != 0)
    throw std::runtime_error(folder_.read("xdotool"));
  until("a frame", [&] { return fact("frames") != frames || !editor_->running(); });
}

std::pair<int, int> WindowDriver::place_of(const std::string& widget) {
  until(widget, [&] { return fact("idle") == "yes" && !fact(widget).empty(); });
  int x = 0, y = 0;
  std::istringstream(fact(widget)) >> x >> y;
  return {x, y};
}

void WindowDriver::point_at(const std::string& widget, int right, int down) {
  const auto [x, y] = place_of(widget);
  const std::string place = std::to_string(x + right) + " " + std::to_string(y + down);
  if (fact("mouse") != place) xdotool({"mousemove", std::to_string(x + right), std::to_string(y + down)});
  until_fact("mouse", place);
}

void WindowDriver::click(const std::string& widget) {
  point_at(widget);
  for (const bool down : {true, false}) {
    xdotool({down ? "mousedown" : "mouseup", "1"});
    until("the button", [&] { return fact("button") == (down ? "down" : "up") || !editor_->running(); });
  }
  settle();
}

void WindowDriver::drag(const std::string& widget, int right, int down, int button) {
  point_at(widget);
  xdotool({"mousedown", std::to_string(button)});
  until_fact("button", "down");
  for (int step = 0; step < 3; ++step) point_at("mouse", right / 3, down / 3);
  xdotool({"mouseup", std::to_string(button)});
  until_fact("button", "up");
  settle();
}

void WindowDriver::drag_to(const std::string& widget, const std::string& target) {
  const auto [from, to] = std::pair(place_of(widget), place_of(target));
  drag(widget, to.first - from.first, to.second - from.second);
}

void WindowDriver::fill(const std::string& widget, const std::string& text) {
  click(widget);
  until_fact("typing", "yes");
  xdotool({"type", text + "\r"});
  until_fact("typing", "no");
  settle();
}

void WindowDriver::press(const std::string& keys) { xdotool({"key", keys}); }

}  // namespace furnish::editor
