#pragma once

// Hashes of validated inputs by their meaning. Paths (`file`, `mesh`, `prefab`), spelling, and the order of parts,
// plants, room types and rooms do not count. Measure meshes and load terrain first: bounds and triangles do count.

#include "model/layout.hpp"

namespace furnish {

std::uint64_t input_hash(const Database& database);
std::uint64_t input_hash(const Layout& layout);
std::uint64_t input_hash(const Room& room);

/// Of their values, in which 8.0 is 8: many tools rewrite the one as the other.
std::uint64_t input_hash(const Components& components);

}  // namespace furnish
