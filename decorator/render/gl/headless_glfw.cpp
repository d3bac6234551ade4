// Windows and macOS have no EGL. There the context is that of a window which is never shown.

#include "render/gl/headless_context.hpp"

#if defined(_WIN32) || defined(__APPLE__)

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "model/error.hpp"

namespace furnish {

HeadlessContext::HeadlessContext() {
  glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
  if (glfwInit() == GLFW_TRUE) {
    for (const auto& [hint, value] :
         {std::pair{GLFW_VISIBLE, GLFW_FALSE}, std::pair{GLFW_CONTEXT_VERSION_MAJOR, 3},
          std::pair{GLFW_CONTEXT_VERSION_MINOR, 3}, std::pair{GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE},
          std::pair{GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE}}) {
      glfwWindowHint(hint, value);
    }
    context_ = glfwCreateWindow(1, 1, "furnish", nullptr, nullptr);
  }
  if (context_ == nullptr) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string detail = cause != nullptr ? " (" + std::string(cause) + ")" : "";
    glfwTerminate();
    throw SystemError("cannot draw: no graphics driver offers OpenGL 3.3" + detail);
  }
  glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_));
}

HeadlessContext::~HeadlessContext() { glfwDestroyWindow(static_cast<GLFWwindow*>(context_)); }

}  // namespace furnish

#endif
