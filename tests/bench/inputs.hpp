#pragma once

#include <benchmark/benchmark.h>

#include "placement/generate.hpp"
#include "support/builders.hpp"
#include "support/paths.hpp"

namespace furnish::bench {

const PreparedDatabase& stock();
/// A layout or map of ../shared/layouts. Where that is absent it skips the benchmark, saying so, and has no rooms.
Layout shared_layout(benchmark::State& state, const std::string& name);
/// The layout's rooms over and over under new ids, until there are `count`.
Layout repeated(const Layout& layout, std::size_t count);
/// A square hall of one stock room type, with a door on two sides.
Layout hall_of(double area, const std::string& type);

void report_rooms(benchmark::State& state, double rooms, double entities);

/// The most bytes that `work` holds from operator new at one time.
double peak_heap(const std::function<void()>& work);

}  // namespace furnish::bench
