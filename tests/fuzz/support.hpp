#pragma once

// A fuzz target may refuse its input with an InputError. Anything else that it throws is a finding.

#include <cstdint>

#include "placement/generate.hpp"

namespace furnish::fuzz {

inline std::string text_of(const std::uint8_t* data, std::size_t size) { return {data, data + size}; }

/// Aborts, which libFuzzer reports with the input.
void require(bool holds, std::string_view claim);

/// That the scene's text is accepted, holds the same transforms, and is written again the same.
void require_round_trip(const Scene& scene);

}  // namespace furnish::fuzz
