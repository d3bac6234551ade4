#include "document/worker.hpp"

#include <utility>

namespace furnish::editor {

void Mailbox::post(Delivery delivery) {
  {
    const std::lock_guard lock(mutex_);
    deliveries_.push_back(std::move(delivery));
  }
  if (wake_) wake_();
}

bool Mailbox::collect() {
  std::vector<Delivery> arrived;
  {
    const std::lock_guard lock(mutex_);
    arrived.swap(deliveries_);
  }
  for (const Delivery& delivery : arrived) delivery();
  return !arrived.empty();
}

Worker::Worker(Mailbox& mailbox, Failure on_failure)
    : mailbox_(mailbox), on_failure_(std::move(on_failure)), thread_([this] { run(); }) {}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = cancelled_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Worker::start(Job job) {
  {
    const std::lock_guard lock(mutex_);
    next_ = std::move(job);
    cancelled_ = true;
    ++started_;
  }
  changed_.notify_one();
}

void Worker::run() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || next_; });
    if (closing_) return;
    const Job job = std::exchange(next_, nullptr);
    const std::uint64_t number = started_;
    cancelled_ = false;
    lock.unlock();

    Delivery result;
    try {
      result = job(cancelled_);
    } catch (const std::exception& error) {
      result = [this, message = std::string(error.what())] { on_failure_(message); };
    }
    if (cancelled_) continue;
    mailbox_.post([this, number, result = std::move(result)] {
      delivered_ = number;
      if (result) result();
    });
  }
}

}  // namespace furnish::editor
