#pragma once

// Small models made of boxes, at true size, facing +Z, with their pivots at the bottom centre.

#include <string>
#include <vector>

#include "geometry/vec.hpp"

namespace furnish::test {

using Blocks = std::vector<Box>;

Blocks block_model(Vec3 size);
/// 1.6 by 0.9, with its top from 0.72 to 0.78 and a leg near each corner.
Blocks table_model();
/// 0.44 square, with its seat at 0.45 and its back up to 0.95.
Blocks chair_model();
/// 1.2 by 0.36 and 1.9 high, with boards whose tops are at 0.1, 0.55, 1.0 and 1.45.
Blocks bookcase_model();

/// `turn` must be a multiple of 90 degrees about each axis.
Blocks moved(Blocks blocks, const Transform& turn);
std::string obj_text(const Blocks& blocks);

}  // namespace furnish::test
