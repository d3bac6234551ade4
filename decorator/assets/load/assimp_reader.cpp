// Only Assimp's C functions and plain structs are used, since the library may be opened at run time.

#include "assets/load/load_mesh.hpp"
#include "assets/load/readers.hpp"

#if !defined(FURNISH_ASSIMP_LIBRARY) && !defined(FURNISH_ASSIMP_LINKED)

namespace furnish {

bool reads_every_model_format() { return false; }

Mesh read_with_assimp(const std::string& /*file*/, std::string_view /*format*/) {
  throw InputError(
      "this build reads only OBJ and glTF 2.0 models; convert the file, or build Furnish with -DFURNISH_ASSIMP=ON");
}

}  // namespace furnish

#else

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <map>
#include <memory>
#include <mutex>

#include "assets/load/file_search.hpp"
#include "assets/load/mesh_builder.hpp"
#include "assets/load/node_tree.hpp"

#ifdef FURNISH_ASSIMP_LIBRARY
#include <dlfcn.h>
#endif

namespace furnish {
namespace {

class AssimpLibrary {
#ifdef FURNISH_ASSIMP_LINKED
#define FURNISH_ADDRESS(function) function
#else
#define FURNISH_ADDRESS(function) find<decltype(function)>(#function)
  static void* open() {
    void* library = dlopen(FURNISH_ASSIMP_LIBRARY, RTLD_LAZY);
    return library != nullptr ? library : dlopen(FURNISH_ASSIMP_FOLDER "/" FURNISH_ASSIMP_LIBRARY, RTLD_LAZY);
  }
  template <class Function>
  Function* find(const char* name) {
    void* function = library_ != nullptr ? dlsym(library_, name) : nullptr;
    complete = complete && function != nullptr;
    return reinterpret_cast<Function*>(function);
  }
  void* library_ = open();
#endif

 public:
  bool complete = true;
  std::mutex importing;  ///< Assimp keeps its last error in a global
                         // NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is the name being declared.
#define FURNISH_FIND(member, function) decltype(&(function)) member = FURNISH_ADDRESS(function)
  FURNISH_FIND(import, aiImportFile);
  FURNISH_FIND(release, aiReleaseImport);
  FURNISH_FIND(last_error, aiGetErrorString);
  FURNISH_FIND(color, aiGetMaterialColor);
  FURNISH_FIND(numbers, aiGetMaterialFloatArray);
  FURNISH_FIND(text, aiGetMaterialString);
#undef FURNISH_FIND
#undef FURNISH_ADDRESS
};

AssimpLibrary& assimp_library() {
  static AssimpLibrary library;
  return library;
}

Vec3 vec_of(const aiVector3D& v) { return {v.x, v.y, v.z}; }
Vec3 vec_of(const aiColor4D& color) { return {color.r, color.g, color.b}; }

Affine affine_of(const aiMatrix4x4& m) {
  return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

double scene_number(const aiScene& scene, const char* key, double otherwise) {
  if (scene.mMetaData == nullptr) return otherwise;
  double precise = 0;
  float single = 0;
  std::int32_t whole = 0;
  if (scene.mMetaData->Get(key, precise)) return precise;
  if (scene.mMetaData->Get(key, single)) return single;
  return scene.mMetaData->Get(key, whole) ? whole : otherwise;
}

/// The third axis follows from the other two, so that nothing is mirrored.
FileAxes declared_axes(const aiScene& scene) {
  const auto axis = [&](const char* name, const char* sign, double usual) {
    const double number = scene_number(scene, name, usual), way = scene_number(scene, sign, 1) < 0 ? -1 : 1;
    return Vec3{number == 0 ? way : 0, number == 1 ? way : 0, number == 2 ? way : 0};
  };
  const Vec3 up = axis("UpAxis", "UpAxisSign", 1);
  Vec3 front = axis("FrontAxis", "FrontAxisSign", 2);
  if (up == Vec3{}) return {};
  if (cross(up, front) == Vec3{}) front = up.z != 0 ? Vec3{0, -1, 0} : Vec3{0, 0, 1};
  return {cross(up, front), up, front};
}

class SceneFlattener {
 public:
  SceneFlattener(const aiScene& scene, const std::string& file, std::string_view format)
      : scene_(scene), file_(file), format_(format) {}

  Mesh flatten() {
    // Collada's unit and up axis are in the root's transform. Newer versions of Assimp put an FBX's there too, and
    // older ones do not, so that root is worked out here. An FBX counts its unit in centimetres.
    const bool is_fbx = format_ == "fbx";
    const FileAxes axes = is_fbx ? declared_axes(scene_) : FileAxes{};
    const double unit = scene_number(scene_, "UnitScaleFactor", 1) / 100;
    const Affine root =
        is_fbx ? Affine{axes.from_file({unit, 0, 0}), axes.from_file({0, unit, 0}), axes.from_file({0, 0, unit}), {}}
               : affine_of(scene_.mRootNode->mTransformation);
    add_node(*scene_.mRootNode, root, true);
    if (materials_.empty()) add_node(*scene_.mRootNode, root, false);
    Mesh mesh = builder_.finish();
    mesh.rigged = rigged_;
    mesh.file_axes = axes;
    mesh.warnings = std::move(warnings_);
    return mesh;
  }

 private:
  void add_node(const aiNode& node, const Affine& world, bool skip_stand_ins) {
    if (skip_stand_ins && names_an_unseen_node(node.mName.C_Str())) return;
    for (unsigned i = 0; i < node.mNumMeshes; ++i) add_faces(*scene_.mMeshes[node.mMeshes[i]], world);
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
      add_node(*child, world.child(affine_of(child->mTransformation)), skip_stand_ins);
  }

  void add_faces(const aiMesh& mesh, const Affine& world) {
    rigged_ = rigged_ || mesh.HasBones();
    if (!materials_.contains(mesh.mMaterialIndex)) {
      materials_[mesh.mMaterialIndex] = builder_.add_material(material_of(*scene_.mMaterials[mesh.mMaterialIndex]));
    }
    std::vector<MeshVertex> corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      corners.clear();
      for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
        corners.push_back(vertex_of(mesh, index, world));
      }
      if (world.mirrors()) std::ranges::reverse(corners);
      builder_.add_face(corners, materials_[mesh.mMaterialIndex]);
    }
  }

  static MeshVertex vertex_of(const aiMesh& mesh, unsigned index, const Affine& world) {
    if (index >= mesh.mNumVertices) throw InputError("is damaged: a face names a vertex that is not there");
    MeshVertex vertex{world.point(vec_of(mesh.mVertices[index]))};
    if (mesh.HasNormals()) vertex.normal = world.normal(vec_of(mesh.mNormals[index]));
    if (mesh.HasTextureCoords(0)) vertex.uv = {mesh.mTextureCoords[0][index].x, 1 - mesh.mTextureCoords[0][index].y};
    if (mesh.HasVertexColors(0)) vertex.color = vec_of(mesh.mColors[0][index]);
    return vertex;
  }

  Material material_of(const aiMaterial& source) {
    const AssimpLibrary& library = assimp_library();
    Material material;
    aiString text;
    aiColor4D color;
    ai_real opacity = 1;
    if (library.text(&source, AI_MATKEY_NAME, &text) == aiReturn_SUCCESS) material.name = text.C_Str();
    if (library.color(&source, AI_MATKEY_COLOR_DIFFUSE, &color) == aiReturn_SUCCESS) material.color = vec_of(color);
    if (library.color(&source, AI_MATKEY_COLOR_EMISSIVE, &color) == aiReturn_SUCCESS) material.emissive = vec_of(color);
    // Exporters disagree on which end of the scale is opaque, and nobody models what cannot be seen.
    if (library.numbers(&source, AI_MATKEY_OPACITY, &opacity, nullptr) == aiReturn_SUCCESS && opacity > 0) {
      material.opacity = opacity;
    }
    // The colour would light the whole surface, where the texture lights a few spots.
    if (library.text(&source, AI_MATKEY_TEXTURE_EMISSIVE(0), &text) == aiReturn_SUCCESS) material.emissive = {};
    if (library.text(&source, AI_MATKEY_TEXTURE_DIFFUSE(0), &text) == aiReturn_SUCCESS) {
      material.texture = texture_of(text.C_Str());
    }
    const auto map_of = [&](std::initializer_list<aiTextureType> types) {
      for (const aiTextureType type : types) {
        if (library.text(&source, AI_MATKEY_TEXTURE(type, 0), &text) == aiReturn_SUCCESS)
          return texture_of(text.C_Str());
      }
      return Texture{};
    };
    // An FBX has no slot for roughness, and Blender and the engines use that of shininess.
    Texture normal = map_of({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
    Texture roughness = map_of({aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS});
    const bool is_packed = format_ == "gltf" || format_ == "glb";
    material.finish = Finish::of_maps(std::move(normal), std::move(roughness),
                                      is_packed ? Texture{} : map_of({aiTextureType_METALNESS}));
    // Only glTF multiplies the two; elsewhere a texture replaces the colour.
    if (!material.texture.empty() && format_ != "gltf" && format_ != "glb") material.color = {1, 1, 1};
    return material;
  }

  Texture texture_of(const std::string& name) {
    for (unsigned i = 0; i < scene_.mNumTextures; ++i) {
      const aiTexture& texture = *scene_.mTextures[i];
      const bool named = name == "*" + std::to_string(i) || name == texture.mFilename.C_Str();
      if (!named || texture.mHeight != 0) continue;  // with no height, mWidth counts the bytes of an image file
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(texture.pcData);
      return {{}, {bytes, bytes + texture.mWidth}};
    }
    return find_texture(file_, name, warnings_);
  }

  const aiScene& scene_;
  const std::string& file_;
  std::string_view format_;
  MeshBuilder builder_;
  std::map<unsigned, std::size_t> materials_;
  Warnings warnings_;
  bool rigged_ = false;
};

}  // namespace

bool reads_every_model_format() { return assimp_library().complete; }

Mesh read_with_assimp(const std::string& file, std::string_view format) {
  AssimpLibrary& library = assimp_library();
#ifdef FURNISH_ASSIMP_LIBRARY
  if (!library.complete) {
    throw InputError("only OBJ and glTF 2.0 models can be read without Assimp, and " FURNISH_ASSIMP_LIBRARY
                     " is not installed");
  }
#endif
  std::unique_lock lock(library.importing);
  const std::unique_ptr<const aiScene, decltype(library.release)> scene(
      library.import(file.c_str(), aiProcess_ValidateDataStructure), library.release);
  if (!scene) throw InputError("cannot be read as a model: " + in_quotes(library.last_error()));
  lock.unlock();
  if (scene->mRootNode == nullptr || (scene->mFlags & AI_SCENE_FLAGS_INCOMPLETE) != 0) throw InputError("has no faces");
  return SceneFlattener(*scene, file, format).flatten();
}

}  // namespace furnish

#endif
