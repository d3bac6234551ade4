#include <tiny_obj_loader.h>

#include <numeric>
#include <sstream>

#include "assets/load/file_search.hpp"
#include "assets/load/mesh_builder.hpp"
#include "assets/load/readers.hpp"
#include "formats/files.hpp"
#include "model/tags.hpp"

namespace furnish {
namespace {

/// An OBJ or MTL file, mended where tinyobjloader would silently misread it.
struct TidyText {
  std::string text;
  std::vector<std::string> libraries;

  void add_line(std::string_view line) {
    line = trimmed(line);
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t"));
    std::string rest(trimmed(line.substr(keyword.size())));
    if (keyword == "mtllib") {
      libraries.push_back(std::move(rest));
      return;
    }
    if (keyword == "usemtl" || keyword == "newmtl") {
      std::ranges::replace(rest, ' ', '_');
      if (rest.empty()) rest = "_";
    } else if (keyword.starts_with('v') || keyword.starts_with('K') || keyword == "d") {
      std::ranges::replace(rest, ',', rest.find('.') == std::string::npos ? '.' : ' ');
      const bool is_grey = keyword.starts_with('K') && rest.find_first_of(" \t") == std::string::npos;
      if (is_grey) rest += " " + rest + " " + rest;
    } else if (keyword == "f") {
      rest.erase(std::min(rest.find('#'), rest.size()));
    }
    text.append(keyword).append(" ").append(rest).append("\n");
  }

  void add_file(std::string bytes, const std::string& file) {
    std::istringstream lines(decode_text(std::move(bytes), file));
    for (std::string line, more; std::getline(lines, line);) {
      while (line.ends_with('\\') && !line.starts_with('#') && std::getline(lines, more)) {
        line.back() = ' ';
        line += more;
      }
      add_line(line);
    }
  }
};

/// One `mtllib` names several files, or one with spaces in its name, or the model's own before it was renamed.
std::vector<std::string> library_files(const std::string& model, const std::string& names) {
  if (std::string whole = find_companion(model, names); !whole.empty()) return {whole};
  std::vector<std::string> files;
  std::istringstream words(names);
  for (std::string name; words >> name;) {
    if (std::string found = find_companion(model, name); !found.empty()) files.push_back(std::move(found));
  }
  if (!files.empty()) return files;
  const std::string name = model.substr(model.find_last_of("/\\") + 1);
  if (std::string own = find_companion(model, name.substr(0, name.rfind('.')) + ".mtl"); !own.empty()) return {own};
  return {};
}

std::string material_text(const std::string& model, const TidyText& obj, Warnings& warnings) {
  TidyText materials;
  for (const std::string& names : obj.libraries) {
    const std::vector<std::string> files = library_files(model, names);
    if (files.empty())
      warnings.push_back({.file = model, .cause = "the materials " + in_quotes(names) + " were not found"});
    for (const std::string& file : files) materials.add_file(read_file(file), file);
  }
  return materials.text;
}

struct ParsedObj {
  tinyobj::attrib_t attributes;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> materials;
};

ParsedObj parse_obj(const std::string& obj, const std::string& mtl, bool triangulate) {
  std::istringstream obj_stream("mtllib all\n" + obj), mtl_stream(mtl);
  tinyobj::MaterialStreamReader material_reader(mtl_stream);
  ParsedObj parsed;
  std::string warning, error;
  if (!tinyobj::LoadObj(&parsed.attributes, &parsed.shapes, &parsed.materials, &warning, &error, &obj_stream,
                        &material_reader, triangulate)) {
    throw InputError("is damaged: a face or line names vertex 0, or something that is not a number");
  }
  return parsed;
}

/// tinyobjloader counts a face's corners in one byte.
bool lost_count_of_corners(const tinyobj::shape_t& shape) {
  const auto& counts = shape.mesh.num_face_vertices;
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0}) != shape.mesh.indices.size();
}

bool holds_item(const std::vector<tinyobj::real_t>& numbers, int index, std::size_t width) {
  return index >= 0 && static_cast<std::size_t>(index) < numbers.size() / width;
}

Vec3 triple_at(const tinyobj::real_t* numbers, std::size_t index = 0) {
  return {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
}

MeshVertex obj_vertex(const tinyobj::attrib_t& attributes, tinyobj::index_t index,
                      const tinyobj::texture_option_t* mapping) {
  if (!holds_item(attributes.vertices, index.vertex_index, 3)) {
    throw InputError("is damaged: a face names a vertex that is not there");
  }
  MeshVertex vertex{triple_at(attributes.vertices.data(), index.vertex_index)};
  if (holds_item(attributes.normals, index.normal_index, 3)) {
    vertex.normal = triple_at(attributes.normals.data(), index.normal_index);
  }
  if (holds_item(attributes.texcoords, index.texcoord_index, 2)) {
    const tinyobj::real_t* uv = &attributes.texcoords[2 * static_cast<std::size_t>(index.texcoord_index)];
    const auto mapped = [&](int axis) {
      return mapping != nullptr ? uv[axis] * mapping->scale[axis] + mapping->origin_offset[axis] : uv[axis];
    };
    vertex.uv = {static_cast<float>(mapped(0)), static_cast<float>(1 - mapped(1))};
  }
  if (holds_item(attributes.colors, index.vertex_index, 3)) {
    const Vec3 color = triple_at(attributes.colors.data(), index.vertex_index);
    vertex.color = std::max({color.x, color.y, color.z}) > 1.5 ? color * (1.0 / 255) : color;
  }
  return vertex;
}

Material obj_material(const tinyobj::material_t& source, const std::string& model, Warnings& warnings) {
  Material material{source.name, triple_at(source.diffuse), source.dissolve, triple_at(source.emission)};
  if (!source.diffuse_texname.empty()) material.texture = find_texture(model, source.diffuse_texname, warnings);
  const auto map_of = [&](const std::string& name, const std::string& older_name) {
    const std::string& given = name.empty() ? older_name : name;
    return given.empty() ? Texture{} : find_texture(model, given, warnings);
  };
  // Blender writes its normal map as `map_Bump` and its roughness as `map_Ns`.
  Texture normal = map_of(source.normal_texname, source.bump_texname);
  Texture roughness = map_of(source.roughness_texname, source.specular_highlight_texname);
  material.finish = Finish::of_maps(std::move(normal), std::move(roughness), map_of(source.metallic_texname, {}));
  // Exporters leave the viewport's grey, or black, beside a texture that replaces it.
  if (!material.texture.empty()) material.color = {1, 1, 1};
  return material;
}

}  // namespace

Mesh read_obj(std::string bytes, const std::string& file) {
  Warnings warnings;
  TidyText obj;
  obj.add_file(std::move(bytes), file);
  const std::string mtl = material_text(file, obj, warnings);
  // tinyobjloader's own triangles overlap on concave faces, so they are only the last resort.
  ParsedObj parsed = parse_obj(obj.text, mtl, false);
  if (std::ranges::any_of(parsed.shapes, lost_count_of_corners)) {
    parsed = parse_obj(obj.text, mtl, true);
  }

  MeshBuilder builder;
  std::map<int, std::size_t> materials;  // only those in use, since a whole kit may share one library
  std::vector<MeshVertex> corners;
  for (const tinyobj::shape_t& shape : parsed.shapes) {
    auto index = shape.mesh.indices.begin();
    for (std::size_t face = 0; face < shape.mesh.num_face_vertices.size(); ++face) {
      const int id = shape.mesh.material_ids[face];
      if (!materials.contains(id)) {
        materials[id] = builder.add_material(id < 0 ? Material{} : obj_material(parsed.materials[id], file, warnings));
      }
      corners.resize(shape.mesh.num_face_vertices[face]);
      const bool is_textured = id >= 0 && !parsed.materials[id].diffuse_texname.empty();
      const tinyobj::texture_option_t* mapping = is_textured ? &parsed.materials[id].diffuse_texopt : nullptr;
      for (MeshVertex& corner : corners) corner = obj_vertex(parsed.attributes, *index++, mapping);
      builder.add_face(corners, materials[id]);
    }
  }
  Mesh mesh = builder.finish();
  mesh.warnings = std::move(warnings);
  return mesh;
}

}  // namespace furnish
