#include "cli/progress_bar.hpp"

#include <algorithm>
#include <cmath>

#include "cli/console.hpp"

namespace furnish {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), enabled_(messages_go_to_terminal()) {}

ProgressBar::~ProgressBar() { show_status(""); }

double ProgressBar::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void ProgressBar::show(double share) {
  constexpr std::size_t kWidth = 30;
  if (!enabled_) return;
  const double now = seconds();
  if (now < next_drawing_ || share <= 0) return;
  next_drawing_ = now + 0.1;
  share = std::min(share, 1.0);
  const auto filled = static_cast<std::size_t>(share * kWidth);
  show_status(label_ + " [" + std::string(filled, '#') + std::string(kWidth - filled, '.') + "] " +
              std::to_string(static_cast<int>(share * 100)) + "%, " + duration_text(std::ceil(now / share - now)) +
              " left");
}

std::string duration_text(double seconds) {
  if (seconds < 1) return number_text(std::ceil(seconds * 1000)) + " ms";
  if (seconds < 120) return number_text(std::round(seconds * 10) / 10) + " s";
  return seconds < 7200 ? number_text(std::round(seconds / 60)) + " min"
                        : number_text(std::round(seconds / 3600)) + " h";
}

}  // namespace furnish
