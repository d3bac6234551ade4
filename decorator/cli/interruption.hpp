#pragma once

namespace furnish {

/// While it lives, Ctrl-C and a request to terminate are only noted, so that work can stop between files.
class Interruption {
 public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  [[nodiscard]] bool requested() const;
  /// Ends the process by the signal that was noted, as shells and job schedulers expect. Returns if there was none.
  void pass_on() const;

 private:
  using Handler = void (*)(int);
  Handler old_interrupt_, old_terminate_;
};

}  // namespace furnish
