#include "render/gl/headless_context.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)

#include <dlfcn.h>
#include <epoxy/egl.h>

#include <array>
#include <vector>

#include "model/error.hpp"

namespace furnish {
namespace {

[[noreturn]] void refuse_headless(const std::string& cause) {
  throw SystemError("cannot draw without a display: " + cause +
                    " (on Debian, install libegl1, libopengl0 and libgl1-mesa-dri)");
}

/// libepoxy aborts the program when a library is missing, so look first. What is found stays loaded for it.
bool library_opens(const char* name) { return dlopen(name, RTLD_LAZY) != nullptr; }

/// Mesa's surfaceless platform, then each device, which is how NVIDIA's driver goes without a display.
std::vector<EGLDisplay> headless_displays() {
  const auto offers = [](const char* extension) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension); };
  std::vector<EGLDisplay> displays;
  if (!offers("EGL_EXT_platform_base")) return displays;
  if (offers("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  if (offers("EGL_EXT_platform_device") && offers("EGL_EXT_device_enumeration")) {
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i)
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
  }
  return displays;
}

EGLContext current_context_on(EGLDisplay display) {
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return nullptr;
  constexpr std::array<EGLint, 7> kWanted{
      EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  EGLContext context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, kWanted.data());
  if (context == nullptr || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE)
    return context;
  eglDestroyContext(display, context);
  return nullptr;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  if (!library_opens("libEGL.so.1")) refuse_headless("libEGL is not installed");
  if (!library_opens("libOpenGL.so.0") && !library_opens("libGL.so.1")) refuse_headless("OpenGL is not installed");
  for (EGLDisplay display : headless_displays()) {
    display_ = display;
    context_ = current_context_on(display);
    if (context_ != nullptr) return;
  }
  refuse_headless("no EGL driver offers OpenGL 3.3");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace furnish

#endif
