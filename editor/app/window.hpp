#pragma once

// The system's window, its OpenGL and ImGui contexts, and its input.

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

struct GLFWwindow;

namespace furnish::editor {

class MainWindow {
 public:
  /// Throws SystemError, saying what is missing, when there is no display or no OpenGL 3.3.
  MainWindow();
  ~MainWindow();
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;

  /// Sleeps until something happens, `wake` is called, or the time is up. True when there is input to draw a frame for.
  bool wait(double seconds);
  /// For any thread.
  static void wake();

  /// `zoom` multiplies the display's own scale.
  void begin_frame(float zoom);
  void end_frame();
  void set_title(const std::string& title);

  [[nodiscard]] bool input_pending() const;
  bool take_close_request();
  std::vector<std::string> take_dropped();

 private:
  /// One change of the mouse or the keyboard.
  struct Input {
    enum class Kind : std::uint8_t { kMove, kButton, kWheel, kKey, kCharacter };
    Kind kind;
    int code = 0;
    bool down = false;
    double x = 0, y = 0;
  };

  void listen();
  void hear(const Input& input);
  void feed_input();

  GLFWwindow* window_ = nullptr;
  std::string title_;
  std::deque<Input> inputs_;
  std::vector<std::string> dropped_;
  bool stirred_ = true;
  float mouse_x_ = -1e6, mouse_y_ = -1e6;
  unsigned buttons_ = 0;
};

}  // namespace furnish::editor
