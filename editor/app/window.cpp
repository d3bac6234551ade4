#include "app/window.hpp"

#include <epoxy/gl.h>
// After the loader, which must come first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "model/error.hpp"
#include "widgets/frame_notes.hpp"

namespace furnish::editor {
namespace {

[[noreturn]] void fail_to_open(const std::string& lack) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message =
      lack + (cause != nullptr ? " (" + std::string(cause) + ")" : "") +
      ". The furnish command needs no window, and \"furnish render\" makes pictures without one.";
  glfwTerminate();
  throw SystemError(message);
}

MainWindow& owner_of(GLFWwindow* window) { return *static_cast<MainWindow*>(glfwGetWindowUserPointer(window)); }

/// By what is printed on it, so that Ctrl+Z is Ctrl+Z on any keyboard.
int key_by_label(int key, int scancode) {
  const char* name = key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
  return name != nullptr && name[0] >= 'a' && name[0] <= 'z' && name[1] == '\0' ? name[0] - 'a' + 'A' : key;
}

}  // namespace

MainWindow::MainWindow() {
  if (glfwInit() == GLFW_FALSE) fail_to_open("there is no display to open a window on");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_MAXIMIZED, GLFW_TRUE);
  int x = 0, y = 0, width = 1280, height = 800;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
  window_ = glfwCreateWindow(std::max(width, 640), std::max(height, 480), "Furnish", nullptr, nullptr);
  if (window_ == nullptr) fail_to_open("the display offers no OpenGL 3.3; install a graphics driver, such as Mesa's");
  glfwSetWindowSizeLimits(window_, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  listen();

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // blinking would need frames while nothing happens
  io.ConfigDragClickToInputText = true;
  ImGui_ImplGlfw_InitForOpenGL(window_, FURNISH_IMGUI_QUEUES_INPUT);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

MainWindow::~MainWindow() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void MainWindow::listen() {
  using Kind = Input::Kind;
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_,
                           [](GLFWwindow* w, double x, double y) { owner_of(w).hear({Kind::kMove, 0, false, x, y}); });
  glfwSetScrollCallback(window_,
                        [](GLFWwindow* w, double x, double y) { owner_of(w).hear({Kind::kWheel, 0, false, x, y}); });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int /*mods*/) {
    owner_of(w).hear({Kind::kButton, button, action == GLFW_PRESS});
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int scancode, int action, int /*mods*/) {
    owner_of(w).stirred_ = true;
    if (key >= 0 && action != GLFW_REPEAT)
      owner_of(w).hear({Kind::kKey, key_by_label(key, scancode), action == GLFW_PRESS});
  });
  glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned character) {
    frame_notes().fonts.need(static_cast<char32_t>(character));
    owner_of(w).hear({Kind::kCharacter, static_cast<int>(character)});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
    owner_of(w).dropped_.assign(paths, paths + count);
    owner_of(w).stirred_ = true;
  });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { owner_of(w).stirred_ = true; });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) { owner_of(w).stirred_ = true; });
  glfwSetFramebufferSizeCallback(window_,
                                 [](GLFWwindow* w, int /*width*/, int /*height*/) { owner_of(w).stirred_ = true; });
  glfwSetWindowContentScaleCallback(window_,
                                    [](GLFWwindow* w, float /*x*/, float /*y*/) { owner_of(w).stirred_ = true; });
}

void MainWindow::hear(const Input& input) {
  stirred_ = true;
  if (!FURNISH_IMGUI_QUEUES_INPUT) inputs_.push_back(input);
}

/// ImGui 1.86 looks at the keys and buttons once a frame, so on a slow machine it would miss a quick press. Here each
/// frame gets only as many events as it can tell apart, and the rest wait their turn.
void MainWindow::feed_input() {
#if !FURNISH_IMGUI_QUEUES_INPUT
  using Kind = Input::Kind;
  ImGuiIO& io = ImGui::GetIO();
  const auto types = [](const Input& input) { return input.kind == Kind::kKey && input.code < GLFW_KEY_ESCAPE; };
  std::optional<Kind> taken;
  for (; !inputs_.empty(); inputs_.pop_front()) {
    const Input& input = inputs_.front();
    // Enter must not come before the word that it ends.
    if (input.kind == Kind::kKey && !types(input) && frame_notes().frames_until_focus > 0) break;
    // In a text box a letter's key matters only as its character, so a whole word can go in one frame.
    const Kind kind = types(input) && io.WantTextInput && !io.KeyCtrl && !io.KeySuper ? Kind::kCharacter : input.kind;
    const bool own_character = taken == Kind::kKey && input.kind == Kind::kCharacter;
    if (taken && !own_character && (taken != kind || kind == Kind::kKey || kind == Kind::kButton)) break;
    if (!own_character) taken = kind;
    if (input.kind == Kind::kMove) std::tie(mouse_x_, mouse_y_) = std::pair{input.x, input.y};
    if (input.kind == Kind::kButton)
      buttons_ = input.down ? buttons_ | 1U << input.code : buttons_ & ~(1U << input.code);
    if (input.kind == Kind::kWheel) io.MouseWheel += static_cast<float>(input.y);
    if (input.kind == Kind::kKey) io.KeysDown[input.code] = input.down;
    if (input.kind == Kind::kCharacter) io.AddInputCharacter(static_cast<unsigned>(input.code));
  }
  io.MousePos = {mouse_x_, mouse_y_};
  for (int button = 0; button < 3; ++button) io.MouseDown[button] = (buttons_ >> button & 1U) != 0;
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
  io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
  io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT];
#endif
}

bool MainWindow::input_pending() const {
#if FURNISH_IMGUI_QUEUES_INPUT
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
#else
  return !inputs_.empty();
#endif
}

bool MainWindow::wait(double seconds) {
  if (seconds > 0 && !stirred_ && !input_pending()) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  return std::exchange(stirred_, false) || input_pending();
}

void MainWindow::wake() { glfwPostEmptyEvent(); }

void MainWindow::begin_frame(float zoom) {
  int points = 1, pixels = 1, unused = 0;
  float scale = 1, scale_y = 1;
  glfwGetWindowSize(window_, &points, &unused);
  glfwGetFramebufferSize(window_, &pixels, &unused);
  glfwGetWindowContentScale(window_, &scale, &scale_y);
  // Where the system counts in points, as on macOS and Wayland, it has applied that much of the scale itself.
  const float density = points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
  [[maybe_unused]] const bool new_atlas = frame_notes().fonts.refresh(std::max(scale / density, 1.0F) * zoom, density);
  ImGui_ImplOpenGL3_NewFrame();
#if !FURNISH_IMGUI_LOADS_GLYPHS
  // The texture alone: the back end would take remade buffers to be as large as the old ones, and draw nothing.
  if (new_atlas) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
#endif
  ImGui_ImplGlfw_NewFrame();
  feed_input();
  ImGui::NewFrame();
  keep_typing_for_its_box();
}

void MainWindow::end_frame() {
  ImGui::Render();
  int width = 0, height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  glViewport(0, 0, width, height);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  if (frame_notes().probing) probe_fact("gl_error", std::to_string(glGetError()));
  glfwSwapBuffers(window_);
}

void MainWindow::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

bool MainWindow::take_close_request() {
  const bool asked = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return asked;
}

std::vector<std::string> MainWindow::take_dropped() { return std::exchange(dropped_, {}); }

}  // namespace furnish::editor
