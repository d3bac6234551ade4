#include "variant.hpp"

namespace furnish::godot {
namespace {

Variant::Columns columns_of(const furnish_transform& transform) {
  return godot::columns_of(transform.position, transform.rotation, {transform.scale, transform.scale, transform.scale});
}

}  // namespace

Variant::Columns columns_of(furnish_vec3 position, furnish_quat rotation, furnish_vec3 scale) {
  const auto [x, y, z, w] = rotation;
  const double k = 2 / (x * x + y * y + z * z + w * w);
  const auto axis = [](double size, double a, double b, double c) {
    return furnish_vec3{size * a, size * b, size * c};
  };
  return {axis(scale.x, 1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)),
          axis(scale.y, k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)),
          axis(scale.z, k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)), position};
}

Variant::Variant(const furnish_transform& transform) : Variant(columns_of(transform)) {}

Variant Variant::bulk_transforms(std::span<const furnish_transform> transforms) {
  std::vector<float> buffer;
  buffer.reserve(transforms.size() * 12);
  for (const furnish_transform& transform : transforms) {
    const Columns columns = columns_of(transform);
    for (const auto row : {&furnish_vec3::x, &furnish_vec3::y, &furnish_vec3::z}) {
      for (const furnish_vec3& column : columns) buffer.push_back(static_cast<float>(column.*row));
    }
  }
  return floats(buffer);
}

}  // namespace furnish::godot
