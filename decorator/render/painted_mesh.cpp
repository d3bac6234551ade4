#include "render/painted_mesh.hpp"

#include "render/color.hpp"

namespace furnish {

void PaintedMesh::add_polygon(std::span<const PaintedPoint> corners, Vec3 normal, float finish) {
  Vec3 area;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    area = area + cross(corners[i - 1].position - corners[0].position, corners[i].position - corners[0].position);
  }
  if (dot(area, area) < 1e-16) return;
  const bool reversed = dot(area, normal) < 0;
  const auto first = static_cast<std::uint32_t>(vertices.size());
  const Floats3 unit_normal = floats_of(normalized(normal));
  for (const PaintedPoint& corner : corners) {
    vertices.push_back({floats_of(corner.position - origin), unit_normal, {}, rgba_of(corner.color), finish});
  }
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    indices.push_back(first);
    indices.push_back(first + (reversed ? i : i - 1));
    indices.push_back(first + (reversed ? i - 1 : i));
  }
}

}  // namespace furnish
