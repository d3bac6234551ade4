#pragma once

namespace furnish {

/// An OpenGL 3.3 context that shows no window, current on this thread while it lives. Only in builds that define
/// FURNISH_RENDERER. Throws SystemError, saying what to install, when there is no driver.
class HeadlessContext {
 public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  void* display_ = nullptr;  ///< EGL's
  void* context_ = nullptr;
};

}  // namespace furnish
