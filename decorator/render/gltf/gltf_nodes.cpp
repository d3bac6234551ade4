#include "render/gltf/gltf_nodes.hpp"

#include <sstream>
#include <utility>

#include "model/error.hpp"
#include "model/tags.hpp"
#include "model/utf8.hpp"

namespace furnish {
namespace {

std::string text_of(const Extras& value) { return value.dump(-1, ' ', false, Extras::error_handler_t::replace); }

/// Without the braces round them.
std::string members_of(std::string_view object) { return std::string(object.substr(1, object.rfind('}') - 1)); }

void store_size(std::string& glb, std::size_t at, std::size_t size) {
  if (size > UINT32_MAX) throw InputError("the scene is too large for a .glb file, which holds 4 GB");
  for (std::size_t byte = 0; byte < 4; ++byte) glb[at + byte] = static_cast<char>(size >> (8 * byte) & 0xff);
}

/// Appends a chunk of the type with that name, whose content `write` appends.
template <class Write>
void append_chunk(std::string& glb, std::string_view type, char padding, Write write) {
  const std::size_t size_at = glb.size(), start = glb.append(4, '\0').append(type).size();
  write();
  glb.resize((glb.size() + 3) / 4 * 4, padding);
  store_size(glb, size_at, glb.size() - start);
}

}  // namespace

int GltfNodes::add(int parent, std::string_view name, const Transform& local, Extras extras, int mesh, Vec3 stretch) {
  Extras node{{"name", valid_utf8(name)}};
  if (mesh != kNone) node["mesh"] = mesh;
  if (local.position != Vec3{}) node["translation"] = numbers_of(local.position);
  if (local.rotation != Quat{})
    node["rotation"] = {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w};
  if (const Vec3 scale = stretch * local.scale; scale != Vec3{1, 1, 1}) node["scale"] = numbers_of(scale);
  if (!extras.is_null()) node["extras"] = std::move(extras);
  const int index = static_cast<int>(nodes_.size());
  nodes_.push_back({members_of(text_of(node))});
  if (parent == kNone) return index;
  std::string& siblings = nodes_[parent].children;
  siblings.append(siblings.empty() ? "" : ",").append(std::to_string(index));
  return index;
}

void GltfNodes::extend(int node, const std::string& extension, const Extras& content) {
  nodes_[node].members.append(R"(,"extensions":)").append(text_of({{extension, content}}));
  if (!has_tag(model_.extensionsUsed, extension)) model_.extensionsUsed.push_back(extension);
}

std::string GltfNodes::finish_glb() {
  using namespace std::string_view_literals;
  model_.asset.version = "2.0";
  model_.asset.generator = "Furnish";
  model_.scenes.emplace_back().nodes = {0};
  model_.defaultScene = 0;
  // tinygltf would copy the buffer three times.
  const std::vector<tinygltf::Buffer> buffers = std::exchange(model_.buffers, {});
  const std::size_t buffer_size = buffers.empty() ? 0 : buffers.front().data.size();
  std::ostringstream written;
  if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, written, false, false))
    throw SystemError("cannot encode the glTF");
  model_ = {};
  const std::string rest = members_of(std::move(written).str());

  constexpr std::size_t kRoundANode = 20, kRoundTheFile = 100, kTotalSizeAt = 8;
  std::size_t size = kRoundTheFile + rest.size() + buffer_size;
  for (const Node& node : nodes_) size += kRoundANode + node.members.size() + node.children.size();
  std::string glb("glTF\2\0\0\0\0\0\0\0"sv);
  glb.reserve(size);
  append_chunk(glb, "JSON", ' ', [&] {
    glb.append("{").append(rest);
    if (buffer_size > 0) glb.append(R"(,"buffers":)").append(text_of(Extras::array({{{"byteLength", buffer_size}}})));
    for (const char* before = R"(,"nodes":[{)"; const Node& node : std::exchange(nodes_, {})) {
      glb.append(std::exchange(before, "},{")).append(node.members);
      if (!node.children.empty()) glb.append(R"(,"children":[)").append(node.children).append("]");
    }
    glb.append("}]}");
  });
  if (buffer_size > 0) {
    append_chunk(glb, "BIN\0"sv, '\0',
                 [&] { glb.append(reinterpret_cast<const char*>(buffers.front().data.data()), buffer_size); });
  }
  store_size(glb, kTotalSizeAt, glb.size());
  return glb;
}

}  // namespace furnish
