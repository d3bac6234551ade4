#pragma once

#include <cfenv>

namespace furnish {

/// Holds the thread to IEEE defaults (round to nearest, subnormals kept, no traps) while it lives, then gives the
/// host's mode back. Engines change these, and results must not follow.
class DefaultFloatMode {
 public:
  DefaultFloatMode();
  ~DefaultFloatMode();
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

 private:
  std::fenv_t host_{};
  unsigned host_vector_mode_ = 0;
};

}  // namespace furnish
