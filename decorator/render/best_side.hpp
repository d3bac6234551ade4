#pragma once

#include "model/scene.hpp"

namespace furnish {

/// `yaw`, or that turned by quarters: the camera's that has most of what stands and hangs along the room's walls facing
/// it, as the near walls are lowered and what is on them is lost.
double best_yaw_for(const FurnishedRoom& furnished, const SceneParts& parts, double yaw);

}  // namespace furnish
