#include "assets/load/mesh_cache.hpp"

#include "assets/load/load_mesh.hpp"
#include "formats/paths.hpp"

namespace furnish {

namespace {

Box bounds_in_file(const Mesh& mesh) {
  const Vec3 a = mesh.file_axes.to_file(mesh.bounds.min), b = mesh.file_axes.to_file(mesh.bounds.max);
  return {lowest(a, b), highest(a, b)};
}

}  // namespace

bool is_in_file_axes(const Mesh& mesh, const Box& bounds) {
  const auto miss = [&](const Box& own) { return length(own.min - bounds.min) + length(own.max - bounds.max); };
  return miss(bounds_in_file(mesh)) < miss(mesh.bounds) / 2 - 1e-4;
}

std::shared_ptr<const Mesh> MeshCache::get(const std::string& file, const Box& bounds) {
  std::shared_ptr<const Mesh> mesh = get(file);
  if (!is_in_file_axes(*mesh, bounds)) return mesh;
  const std::lock_guard lock(mutex_);
  const auto entry = entries_.find(file);
  if (entry != entries_.end() && entry->second->in_file_axes) return entry->second->in_file_axes;
  auto turned = std::make_shared<Mesh>(*mesh);
  for (std::vector<Vec3>* points : {&turned->positions, &turned->normals}) {
    for (Vec3& point : *points) point = mesh->file_axes.to_file(point);
  }
  turned->bounds = bounds_in_file(*mesh);
  turned->file_axes = {};
  if (entry != entries_.end()) entry->second->in_file_axes = turned;
  return turned;
}

std::shared_ptr<const Mesh> MeshCache::get(const std::string& file) {
  std::shared_ptr<Entry> entry;
  {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<Entry>& slot = entries_[file];
    if (!slot) {
      slot = std::make_shared<Entry>();
      slot->stamp = file_stamp(file);
    }
    entry = slot;
  }
  const std::lock_guard lock(entry->loading);
  if (!entry->mesh && !entry->failure) {
    try {
      entry->mesh = std::make_shared<const Mesh>(load_mesh(file));
    } catch (const InputError& error) {
      entry->failure = error.diagnostic();
    }
  }
  if (!entry->mesh) throw InputError(*entry->failure);
  return entry->mesh;
}

bool MeshCache::forget_changed() {
  const std::lock_guard lock(mutex_);
  return std::erase_if(entries_, [](const auto& item) { return item.second->stamp != file_stamp(item.first); }) > 0;
}

}  // namespace furnish
