#include "workflows/in_order.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <thread>

namespace furnish {
namespace {

TEST(InOrder, TakesEveryResultInOrderWithFewWaiting) {
  for (const std::size_t threads : {1U, 2U, 7U}) {
    const InOrder order({10, 2009}, threads);
    std::vector<std::uint64_t> slots(order.slots());
    std::atomic<std::size_t> waiting{0};
    std::uint64_t next = 10;
    const auto work = [&](std::uint64_t task, std::size_t slot, std::size_t thread) {
      EXPECT_LT(thread, threads);
      EXPECT_LE(++waiting, slots.size());
      if (task % 7 == 0) std::this_thread::yield();
      slots[slot] = task * task;
    };
    EXPECT_TRUE(order.run(work, [&](std::uint64_t task, std::size_t slot) {
      EXPECT_EQ(task, next++);
      EXPECT_EQ(slots[slot], task * task);
      --waiting;
      return true;
    }));
    EXPECT_EQ(next, 2010U);
  }
}

TEST(InOrder, TheEarliestErrorWinsThoughItComesLater) {
  std::promise<void> second_ran;
  const auto work = [&](std::uint64_t task, std::size_t /*slot*/, std::size_t /*thread*/) {
    if (task == 0) second_ran.get_future().wait();
    if (task == 2) second_ran.set_value();
    throw std::runtime_error("task " + std::to_string(task));
  };
  EXPECT_THAT([&] { std::ignore = InOrder({0, 50}, 2).run(work, [](auto, auto) { return true; }); },
              testing::ThrowsMessage<std::runtime_error>("task 0"));
}

TEST(InOrder, StopsWhenToldAndReachesTheLastSeed) {
  const auto idle = [](auto, auto, auto) {};
  int taken = 0;
  EXPECT_FALSE(InOrder({0, UINT64_MAX}, 3).run(idle, [&](auto, auto) { return ++taken < 5; }));
  EXPECT_EQ(taken, 5);
  EXPECT_TRUE(InOrder({UINT64_MAX - 1, UINT64_MAX}, 3).run(idle, [&](auto, auto) { return ++taken > 0; }));
  EXPECT_EQ(taken, 7);
}

}  // namespace
}  // namespace furnish
