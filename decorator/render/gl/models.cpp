#include "render/gl/models.hpp"

#include "geometry/random.hpp"
#include "render/color.hpp"
#include "render/stand_ins.hpp"

namespace furnish::gl {
namespace {

PaintedVertex painted_vertex(const Mesh& mesh, std::uint32_t index, const Material& material) {
  Vec3 color = mesh.colors.empty() ? material.color : filtered(material.color, mesh.colors[index]);
  // One colour serves both: the more a surface glows, the more of it is the glow's.
  const double brightest = largest_of(material.emissive), glow = std::clamp(brightest, 0.0, 1.0);
  if (glow > 0) color = blend(color, material.emissive * (1 / brightest), std::sqrt(glow));
  return {floats_of(mesh.positions[index]), floats_of(mesh.normals[index]),
          mesh.uvs.empty() ? std::array<float, 2>{} : mesh.uvs[index], rgba_of(srgb_of(color), material.opacity),
          static_cast<float>(glow)};
}

}  // namespace

Instance instance_of(const Transform& transform, Vec3 origin) {
  const Quat q = normalized(transform.rotation);
  return {floats_of(transform.position - origin), static_cast<float>(transform.scale), floats_of({q.x, q.y, q.z}, q.w)};
}

Model::Model(const PaintedMesh& mesh, std::vector<Section> sections, const Box& bounds)
    : sections_(std::move(sections)), triangles_(mesh.indices.size() / 3), bounds_(bounds) {
  if (mesh.indices.empty()) return;
  if (sections_.empty()) sections_.push_back({0, mesh.indices.size()});
  glBindVertexArray(array_.name());
  upload(indices_, mesh.indices, GL_ELEMENT_ARRAY_BUFFER);
  upload(vertices_, mesh.vertices);
  constexpr std::size_t kStride = sizeof(PaintedVertex);
  set_attribute(0, 3, GL_FLOAT, kStride, offsetof(PaintedVertex, position));
  set_attribute(1, 3, GL_FLOAT, kStride, offsetof(PaintedVertex, normal));
  set_attribute(2, 2, GL_FLOAT, kStride, offsetof(PaintedVertex, uv));
  set_attribute(3, 4, GL_UNSIGNED_BYTE, kStride, offsetof(PaintedVertex, color));
  set_attribute(4, 1, GL_FLOAT, kStride, offsetof(PaintedVertex, finish));
  glVertexAttribDivisor(5, 1);
  glVertexAttribDivisor(6, 1);
  glVertexAttribDivisor(7, 1);
  glBindVertexArray(0);
}

void Model::bind(const Buffer& instances, std::size_t first) const {
  glBindVertexArray(array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances.name());
  set_attribute(5, 4, GL_FLOAT, sizeof(Instance), first * sizeof(Instance));
  set_attribute(6, 4, GL_FLOAT, sizeof(Instance), first * sizeof(Instance) + offsetof(Instance, rotation));
  set_attribute(7, 3, GL_FLOAT, sizeof(Instance), first * sizeof(Instance) + offsetof(Instance, stretch));
}

const Model& ModelStore::get(const std::string& file, const Box& bounds) {
  const auto [loaded, is_new_file] = files_.try_emplace(file);
  if (is_new_file) loaded->second = mesh_or_warning(meshes_, file, warnings_);
  if (loaded->second) {
    const auto [entry, is_new] = models_.try_emplace({file, is_in_file_axes(*loaded->second, bounds)});
    if (is_new) entry->second = build(entry->first.second ? *meshes_.get(file, bounds) : *loaded->second, file);
    return entry->second;
  }
  const auto [box, is_new_box] = boxes_.try_emplace({{floats_of(bounds.min), floats_of(bounds.max)}, !file.empty()});
  if (is_new_box) box->second = build(box_mesh(bounds, !file.empty()), file);
  return box->second;
}

void ModelStore::clear() {
  files_.clear();
  models_.clear();
  boxes_.clear();
  textures_.clear();
}

Model ModelStore::build(const Mesh& mesh, const std::string& file) {
  constexpr std::uint32_t kUnseen = UINT32_MAX;
  PaintedMesh painted;
  std::vector<Model::Section> sections;
  std::vector<std::uint32_t> renumbered;
  for (const MeshSection& part : mesh.sections) {
    Model::Section section{painted.indices.size(), std::size_t{part.count} * 3, nullptr, part.material.opacity < 0.99};
    if (!part.material.texture.empty() && !mesh.uvs.empty()) {
      const LoadedTexture& texture = texture_of(part.material.texture, file);
      if (texture.loaded) section.texture = &texture.texture;
      section.see_through = section.see_through || texture.see_through;
    }
    renumbered.assign(mesh.positions.size(), kUnseen);
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(part.first, part.count)) {
      for (const std::uint32_t index : triangle) {
        if (renumbered[index] == kUnseen) {
          renumbered[index] = static_cast<std::uint32_t>(painted.vertices.size());
          painted.vertices.push_back(painted_vertex(mesh, index, part.material));
        }
        painted.indices.push_back(renumbered[index]);
      }
    }
    if (!sections.empty() && sections.back().texture == section.texture &&
        sections.back().see_through == section.see_through) {
      sections.back().count += section.count;
    } else {
      sections.push_back(section);
    }
  }
  return Model(painted, std::move(sections), mesh.bounds);
}

const ModelStore::LoadedTexture& ModelStore::texture_of(const Texture& texture, const std::string& model_file) {
  // A kit embeds the same atlas in each of its models, so embedded images go by their content.
  const std::string_view embedded(reinterpret_cast<const char*>(texture.bytes.data()), texture.bytes.size());
  const auto [entry, is_new] = textures_.try_emplace(texture.file + "#" + std::to_string(hash_text(embedded)));
  LoadedTexture& loaded = entry->second;
  if (!is_new) return loaded;
  try {
    const Image image = decode_image(texture_bytes(texture));
    allocate(loaded.texture.name(), TexelFormat::kColor, image.size, GL_LINEAR, image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    // Smaller levels would smear the swatches of a palette atlas into each other.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, std::max(0, std::ilogb(image.size.width) - 7));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    loaded.loaded = true;
    loaded.see_through = has_holes(image);
  } catch (const InputError& error) {
    warnings_.push_back({.file = model_file, .cause = std::string("drawn without its texture: ") + error.what()});
  }
  return loaded;
}

}  // namespace furnish::gl
