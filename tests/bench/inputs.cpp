#include "bench/inputs.hpp"

#include <malloc.h>

#include <cstdlib>

#include "workflows/load.hpp"

namespace furnish::bench {
namespace {

thread_local bool counting = false;
thread_local std::ptrdiff_t held = 0, most_held = 0;

void count_bytes(void* block, int sign) {
  if (!counting) return;
  held += sign * static_cast<std::ptrdiff_t>(malloc_usable_size(block));
  most_held = std::max(most_held, held);
}

}  // namespace

const PreparedDatabase& stock() {
  Warnings warnings;
  static const PreparedDatabase database(load_database({}, warnings));
  return database;
}

Layout shared_layout(benchmark::State& state, const std::string& name) {
  const std::filesystem::path file = test::shared_path("layouts/" + name);
  if (!std::filesystem::exists(file)) {
    state.SkipWithError("skipped: the sample maps in ../shared are absent");
    return {};
  }
  Warnings warnings;
  return load_layout(file.string(), {}, warnings);
}

Layout repeated(const Layout& layout, std::size_t count) {
  Layout many;
  for (std::size_t i = 0; i < count && !layout.rooms.empty(); ++i) {
    many.rooms.push_back(layout.rooms[i % layout.rooms.size()]);
    many.rooms.back().id = "room-" + std::to_string(i);
  }
  return many;
}

Layout hall_of(double area, const std::string& type) {
  const double side = std::sqrt(area);
  Room room = test::rectangular_room("hall", side, side, {{side / 2, 0}, {side, side / 2}});
  room.tags = {type};
  return test::layout_of({room});
}

void report_rooms(benchmark::State& state, double rooms, double entities) {
  state.counters["rooms"] = {rooms, benchmark::Counter::kIsRate};
  state.counters["entities"] = {entities, benchmark::Counter::kIsRate};
  state.counters["entities_a_room"] = entities / std::max(rooms, 1.0);
}

double peak_heap(const std::function<void()>& work) {
  held = most_held = 0;
  counting = true;
  work();
  counting = false;
  return static_cast<double>(most_held);
}

}  // namespace furnish::bench

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  furnish::bench::count_bytes(block, 1);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  furnish::bench::count_bytes(block, -1);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
