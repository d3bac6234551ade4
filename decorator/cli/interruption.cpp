#include "cli/interruption.hpp"

#include <atomic>
#include <csignal>

namespace furnish {
namespace {

std::atomic<int> noted_signal{0};

void note_signal(int number) {
  noted_signal = number;
  std::signal(number, SIG_DFL);  // a second one is not kept waiting
}

auto start_noting(int number) {
  const auto old = std::signal(number, note_signal);
  if (old == SIG_IGN) std::signal(number, SIG_IGN);  // as in a job that a script started in the background
  return old;
}

}  // namespace

Interruption::Interruption() : old_interrupt_(start_noting(SIGINT)), old_terminate_(start_noting(SIGTERM)) {}

Interruption::~Interruption() {
  std::signal(SIGINT, old_interrupt_);
  std::signal(SIGTERM, old_terminate_);
}

bool Interruption::requested() const { return noted_signal != 0; }

void Interruption::pass_on() const {
  if (requested()) std::raise(noted_signal);
}

}  // namespace furnish
