#pragma once

// Runs the real editor on a display of its own, and works it with xdotool. Where its widgets are, and what state it
// is in, comes from the file that FURNISH_EDITOR_PROBE names. Each step waits for a condition, never for a time.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "support/paths.hpp"

namespace furnish::editor {

/// A program that ends with this object.
class ChildProcess {
 public:
  /// `variables` are NAME=VALUE, laid over the environment. Output and errors go to the file `log`.
  ChildProcess(std::vector<std::string> words, const std::vector<std::string>& variables, const std::string& log);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Its exit status; -1 after a signal.
  int wait();
  bool running();
  void kill_at_once();

 private:
  int id_ = -1, status_ = -1;
};

class WindowDriver {
 public:
  static bool available();

  /// Every function throws std::runtime_error, with the last probe, when what it waits for does not come.
  WindowDriver();

  void start(const std::string& database, const std::string& layout);
  ChildProcess& editor() { return *editor_; }

  std::string fact(const std::string& name);
  void until(const std::string& what, const std::function<bool()>& holds);
  void until_fact(const std::string& name, const std::string& value);
  void point_at(const std::string& widget, int right = 0, int down = 0);
  void click(const std::string& widget);
  /// `button` is 1 for the left, 2 for the middle and 3 for the right.
  void drag(const std::string& widget, int right, int down, int button = 1);
  void drag_to(const std::string& widget, const std::string& target);
  std::pair<int, int> place_of(const std::string& widget);
  /// Clicks a box, and replaces its text.
  void fill(const std::string& widget, const std::string& text);
  void press(const std::string& keys);
  void xdotool(std::vector<std::string> words);

 private:
  /// Until the editor has nothing left to do.
  void settle();

  test::TempFolder folder_;
  std::string display_;
  std::unique_ptr<ChildProcess> server_, editor_;
};

}  // namespace furnish::editor
