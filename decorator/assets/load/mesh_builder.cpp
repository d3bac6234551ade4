#include "assets/load/mesh_builder.hpp"

#include <bit>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "assets/clip.hpp"
#include "geometry/random.hpp"
#include "model/limits.hpp"
#include "model/vocabulary.hpp"

namespace furnish {
namespace {

using Ring = std::vector<std::size_t>;

constexpr Vec3 kUntinted{1, 1, 1};

/// Whether the corner at `ring[at]` is convex and its triangle holds no other corner.
bool is_ear(std::span<const MeshVertex> corners, const Ring& ring, std::size_t at, Vec3 normal) {
  const auto point = [&](std::size_t i) { return corners[ring[i % ring.size()]].position; };
  const auto turn = [&](Vec3 p, Vec3 q, Vec3 r) { return dot(cross(q - p, r - p), normal); };
  const Vec3 a = point(at + ring.size() - 1), b = point(at), c = point(at + 1);
  if (turn(a, b, c) <= 0) return false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec3 p = point(i);
    if (p == a || p == b || p == c) continue;  // the bridge to a hole visits corners twice
    if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
  }
  return true;
}

/// Clips ears while there are any, and fans out what is left of a face that crosses itself.
template <class Emit>
void triangulate(std::span<const MeshVertex> corners, Emit emit) {
  Vec3 normal;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    normal = normal + area_normal({corners[0].position, corners[i - 1].position, corners[i].position});
  }
  Ring ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0);
  for (std::size_t at = 1, misses = 0; ring.size() > 3 && misses < ring.size(); at %= ring.size()) {
    if (is_ear(corners, ring, at, normal)) {
      emit(ring[(at + ring.size() - 1) % ring.size()], ring[at], ring[(at + 1) % ring.size()]);
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
      misses = 0;
    } else {
      ++at;
      ++misses;
    }
  }
  for (std::size_t i = 2; i < ring.size(); ++i) emit(ring[0], ring[i - 1], ring[i]);
}

struct NumbersHash {
  template <std::size_t Count>
  std::size_t operator()(const std::array<double, Count>& numbers) const {
    std::uint64_t hash = 0;
    for (const double number : numbers) hash = mix(hash, std::bit_cast<std::uint64_t>(number + 0.0));  // -0 is 0
    return static_cast<std::size_t>(hash);
  }
};

/// The same for each rotation of the corners, but not for the other winding: that is the back of a leaf or a cloth.
std::array<double, 9> face_key(const Corners& corners) {
  std::array<double, 9> least{};
  for (std::size_t start = 0; start < 3; ++start) {
    std::array<double, 9> key{};
    for (std::size_t i = 0; i < key.size(); ++i) key[i] = corners[(start + i / 3) % 3].*kAxes[i % 3];
    if (start == 0 || key < least) least = key;
  }
  return least;
}

void refuse_absurd(const Corners& corners) {
  for (const Vec3 corner : corners) {
    const double distance = length(corner);
    if (!std::isfinite(distance)) throw InputError("is damaged: a vertex is not a finite number");
    if (distance > limits::kCoordinate) {
      throw InputError("is damaged: a vertex lies " + number_text(std::floor(distance / 1000)) + " km from the origin");
    }
  }
}

/// Long enough that its square has not rounded away, and finite.
bool is_direction(Vec3 v) { return Range<double>{1e-100, 1e100}.holds(length(v)); }

/// Exporters do write NaN, which no engine's importer takes back.
Vec3 sound_color(Vec3 color, Vec3 otherwise) {
  return length(color) <= std::numeric_limits<float>::max() ? color : otherwise;
}

std::array<float, 2> sound_uv(const std::optional<std::array<float, 2>>& uv) {
  return uv && std::isfinite((*uv)[0]) && std::isfinite((*uv)[1]) ? *uv : std::array<float, 2>{};
}

class VertexPool {
 public:
  explicit VertexPool(Mesh& mesh) : mesh_(mesh) {}

  std::uint32_t index_of(const MeshVertex& vertex, Vec3 face_normal) {
    const Vec3 p = vertex.position, n = normalized(is_direction(vertex.normal) ? vertex.normal : face_normal);
    const auto uv = sound_uv(vertex.uv), second = sound_uv(vertex.second_uv);
    const Vec3 color = sound_color(vertex.color.value_or(kUntinted), kUntinted);
    any_uv_ = any_uv_ || vertex.uv;
    any_second_uv_ = any_second_uv_ || vertex.second_uv;
    any_color_ = any_color_ || color != kUntinted;
    const auto [found, added] = known_.try_emplace(
        {p.x, p.y, p.z, n.x, n.y, n.z, uv[0], uv[1], second[0], second[1], color.x, color.y, color.z},
        static_cast<std::uint32_t>(mesh_.positions.size()));
    if (added) {
      mesh_.positions.push_back(p);
      mesh_.normals.push_back(n);
      mesh_.uvs.push_back(uv);
      mesh_.second_uvs.push_back(second);
      mesh_.colors.push_back(color);
    }
    return found->second;
  }

  void drop_unused_attributes() {
    if (!any_uv_) mesh_.uvs = {};
    if (!any_second_uv_) mesh_.second_uvs = {};
    if (!any_color_) mesh_.colors = {};
  }

 private:
  Mesh& mesh_;
  std::unordered_map<std::array<double, 13>, std::uint32_t, NumbersHash> known_;
  bool any_uv_ = false, any_second_uv_ = false, any_color_ = false;
};

}  // namespace

std::size_t MeshBuilder::add_material(Material material) {
  material.color = sound_color(material.color, Material{}.color);
  material.emissive = sound_color(material.emissive, {});
  groups_.push_back({std::move(material), {}});
  return groups_.size() - 1;
}

void MeshBuilder::add_face(std::span<const MeshVertex> corners, std::size_t material) {
  const auto emit = [&](std::size_t a, std::size_t b, std::size_t c) {
    groups_[material].triangles.push_back({corners[a], corners[b], corners[c]});
  };
  if (corners.size() == 3) emit(0, 1, 2);
  if (corners.size() > 3) triangulate(corners, emit);
}

Mesh MeshBuilder::finish() {
  Mesh mesh;
  mesh.bounds = kNoBox;
  VertexPool pool(mesh);
  std::unordered_set<std::array<double, 9>, NumbersHash> seen;
  for (Group& group : groups_) {
    const auto first = static_cast<std::uint32_t>(mesh.triangles.size());
    for (const auto& [a, b, c] : group.triangles) {
      const Corners corners{a.position, b.position, c.position};
      refuse_absurd(corners);
      const Vec3 normal = area_normal(corners);
      if (!is_direction(normal) || !seen.insert(face_key(corners)).second) continue;
      mesh.triangles.push_back({pool.index_of(a, normal), pool.index_of(b, normal), pool.index_of(c, normal)});
      mesh.bounds = merged(mesh.bounds, bounds_of(corners));
    }
    const auto count = static_cast<std::uint32_t>(mesh.triangles.size()) - first;
    if (count > 0) mesh.sections.push_back({first, count, std::move(group.material)});
  }
  if (mesh.triangles.empty()) throw InputError("has no faces");
  pool.drop_unused_attributes();
  return mesh;
}

}  // namespace furnish
