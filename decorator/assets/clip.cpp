#include "assets/clip.hpp"

namespace furnish {

Box Fragment::bounds() const {
  Box box = kNoBox;
  for (const Vec3 point : *this) box = merged(box, point);
  return box;
}

Fragment Fragment::within(const Box& box) const {
  Fragment left = *this;
  for (const auto axis : kAxes) left = left.between(axis, box.min.*axis, box.max.*axis);
  return left;
}

void Fragment::add(Vec3 point) {
  if (count_ < points_.size()) points_[count_++] = point;
}

Fragment Fragment::cut(double Vec3::* axis, double at, double side) const {
  Fragment kept;
  for (std::size_t i = 0; i < count_; ++i) {
    const Vec3 from = points_[i], to = points_[i + 1 == count_ ? 0 : i + 1];
    const double start = (from.*axis - at) * side, stop = (to.*axis - at) * side;
    if (start >= 0) kept.add(from);
    if ((start > 0 && stop < 0) || (start < 0 && stop > 0)) {
      Vec3 crossing = from + (to - from) * (start / (start - stop));
      crossing.*axis = at;
      kept.add(crossing);
    }
  }
  return kept;
}

}  // namespace furnish
