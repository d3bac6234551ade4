#include "workflows/fbx_axes.hpp"

#include <nlohmann/json.hpp>

#include "assets/load/load_mesh.hpp"
#include "formats/json/json_edits.hpp"
#include "model/room_shape.hpp"

namespace furnish {
namespace {

bool is_sideways(Front front) { return front == Front::kPlusX || front == Front::kMinusX; }

Json turned_box(const Box& box, const FileAxes& axes) {
  const Vec3 a = axes.from_file(box.min), b = axes.from_file(box.max);
  return box_json({lowest(a, b), highest(a, b)});
}

/// The `front` and `up` that stand the turned mesh as the model stood; upright as imported where none do.
std::pair<Front, Up> stance_for(const Model& model, const FileAxes& axes) {
  for (const Up up : {Up::kY, Up::kZ}) {
    for (const Front front : {Front::kPlusZ, Front::kMinusZ, Front::kPlusX, Front::kMinusX}) {
      constexpr Vec3 kAskew{1, 2, 3};
      if (upright_point(axes.from_file(kAskew), front, up) == upright_point(kAskew, model.front, model.up))
        return {front, up};
    }
  }
  return {model.front, Up::kY};
}

class EntryTurner {
 public:
  EntryTurner(const std::string& mesh_root, MeshCache& meshes) : mesh_root_(mesh_root), meshes_(meshes) {}

  /// `model` is what `entry` meant before anything was turned. Gives the axes when it turns it.
  std::optional<FileAxes> turn(Json& entry, const Model& model) {
    const std::optional<FileAxes> axes = old_axes_of(model);
    if (!axes) return std::nullopt;
    ++turned;
    const auto [front, up] = stance_for(model, *axes);
    if (up != model.up) set_field(entry, "up", name_of(up));
    if (front != model.front) set_field(entry, "front", name_of(front));
    if (model.bounds) set_field(entry, "bounds", turned_box(*model.bounds, *axes));
    if (!model.mesh_hash.empty()) set_field(entry, "mesh_hash", model.mesh_hash);
    return axes;
  }

  /// `sources` are the entry as it was and what it inherits from, the nearest first.
  void turn_look(Json& entry, const Look& look, std::initializer_list<const Json*> sources) {
    const std::optional<FileAxes> axes = turn(entry, look);
    if (!axes) return;
    const auto own_copy = [&](const char* name) -> Json& {
      for (const Json* source : sources) {
        const Json* value = source != nullptr && source->is_object() ? find_field(*source, name) : nullptr;
        if (value == nullptr || value->is_null()) continue;
        set_field(entry, name, *value);
        break;
      }
      return entry;
    };
    Json boxes = Json::array();
    for (const Box& box : look.boxes) boxes.push_back(turned_box(box, *axes));
    if (!boxes.empty()) set_field(entry, "boxes", std::move(boxes));
    const bool sides_swap = is_sideways(look.front) != is_sideways(stance_for(look, *axes).first);
    const std::vector<Json*> locations = entries_in(own_copy("locations"), "locations");
    for (std::size_t i = 0; i < std::min(locations.size(), look.locations.size()); ++i) {
      const Location& location = look.locations[i];
      if (location.position != Vec3{})
        set_field(*locations[i], "position", vector_json(axes->from_file(location.position)));
      if (const std::optional<Vec3>& size = location.size; size && sides_swap)
        set_field(*locations[i], "size", vector_json({size->z, size->y, size->x}));
    }
    const std::optional<Light>& light = look.components.light;
    if (!light || light->position == Vec3{}) return;
    for (Json* components : entries_in(own_copy("components"), "components")) {
      for (Json* own : entries_in(*components, "light"))
        set_field(*own, "position", vector_json(axes->from_file(light->position)));
    }
  }

  std::size_t turned = 0;

 private:
  std::optional<FileAxes> old_axes_of(const Model& model) {
    if (model_format(model.mesh) != "fbx") return std::nullopt;
    std::shared_ptr<const Mesh> mesh;
    try {
      mesh = meshes_.get(mesh_file(mesh_root_, model.mesh));
    } catch (const InputError&) {
      return std::nullopt;
    }
    const FileAxes& axes = mesh->file_axes;
    if (model.bounds && is_in_file_axes(*mesh, *model.bounds)) return axes;
    // Bounds that are absent, or the same either way, tell nothing; then an `up` that repeats the file's does.
    const Box bounds = model.bounds.value_or(Box{});
    const Vec3 a = axes.from_file(bounds.min), b = axes.from_file(bounds.max);
    const bool tells_nothing = length(lowest(a, b) - bounds.min) + length(highest(a, b) - bounds.max) < 1e-3;
    return tells_nothing && model.up == Up::kZ && axes.y == Vec3{0, 0, 1} ? std::optional(axes) : std::nullopt;
  }

  const std::string& mesh_root_;
  MeshCache& meshes_;
};

}  // namespace

bool may_lie_in_fbx_axes(const Model& model) { return model.up == Up::kZ && model_format(model.mesh) == "fbx"; }

std::size_t turn_fbx_entries(Json& root, const DatabaseFile& file, const std::string& mesh_root, MeshCache& meshes) {
  EntryTurner turner(mesh_root, meshes);
  Warnings repeated;
  const Json* defaults = find_field(root, "defaults");
  for (Json* entry : entries_in(root, "parts")) {
    const Part part = read_part(*entry, defaults, file, repeated);
    const Json before = *entry;
    const std::vector<Json*> variants = entries_in(*entry, "variants");
    // A part with variants is never placed itself, and what it hands down stays as its variants know it.
    if (variants.empty()) turner.turn_look(*entry, part.look, {&before, defaults});
    for (std::size_t i = 0; i < std::min(variants.size(), part.variants.size()); ++i) {
      const Json own = *variants[i];
      turner.turn_look(*variants[i], part.variants[i].look, {&own, &before, defaults});
    }
  }
  for (Json* entry : entries_in(root, "vegetation")) turner.turn(*entry, read_plant(*entry, file, repeated));
  return turner.turned;
}

}  // namespace furnish
