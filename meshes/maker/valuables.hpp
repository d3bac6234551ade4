#pragma once

// What treasure is made of, alone or in a hoard.

#include "maker/props.hpp"

namespace furnish::meshes {

Shape chest(Paint wood, Paint metal);
Shape open_chest();
Shape gem(Paint paint);
Shape loose_coins(double radius, int count);
Shape gold_heap(double radius, double height);
Shape chalice();
Shape golden_urn();
Shape crown();

}  // namespace furnish::meshes
