#pragma once

#include <cstdint>
#include <stdexcept>

namespace furnish::inspection {

/// Ends the work on one room; its text says why.
class GaveUp : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bounds the work on a room, whatever a file holds. It counts steps, so the verdict is the same on every machine.
class Effort {
 public:
  explicit Effort(std::int64_t steps) : left_(steps) {}

  void spend(std::size_t steps) {
    left_ -= static_cast<std::int64_t>(steps);
    if (left_ < 0) throw GaveUp("the room is too intricate to be judged to the end");
  }

 private:
  std::int64_t left_;
};

}  // namespace furnish::inspection
