#pragma once

#include <chrono>
#include <string>

namespace furnish {

/// A line on standard error, when that is a terminal and the work takes long enough to need one.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// `share` runs from 0 to 1. Cheap enough to call for every room; not for several threads at once.
  void show(double share);
  [[nodiscard]] double seconds() const;

 private:
  std::string label_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_drawing_ = 0.2;  ///< seconds from the start
  bool enabled_;
};

/// "12 ms", "3.4 s", "5 min".
std::string duration_text(double seconds);

}  // namespace furnish
