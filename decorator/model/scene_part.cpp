#include "model/scene_part.hpp"

#include "model/error.hpp"
#include "model/fields/part_fields.hpp"
#include "model/room_shape.hpp"

namespace furnish {
namespace {

/// Copies those fields that reach the scene and that `source` has.
template <class Source>
void copy_fields(const Source& source, ScenePart& described) {
  fields::for_each_row<ScenePart>([&]<class Row>(const Row& row) {
    if constexpr (requires { source.*row.source; }) {
      const auto& value = source.*row.source;
      if constexpr (fields::kIsOptional<std::remove_cvref_t<decltype(value)>>) {
        if (value) row.of(described) = *value;
      } else {
        row.of(described) = value;
      }
    }
  });
}

template <class Source>
ScenePart describe_model(const std::string& file, const std::string& name, const Source& model) {
  if (!model.bounds && !model.mesh.empty()) {
    throw InputError((file.empty() ? "" : file + ": ") + in_quotes(name) + ": bounds: its mesh " +
                     in_quotes(model.mesh) + " has not been measured; run `furnish build` on the database");
  }
  ScenePart described{name};
  copy_fields(model, described);
  return described;
}

}  // namespace

std::vector<Box> boxes_within_bounds(const Look& look) {
  const Box bounds = look.bounds.value_or(Box{});
  std::vector<Box> boxes;
  for (const Box& box : look.boxes) {
    const Box common{highest(box.min, bounds.min), lowest(box.max, bounds.max)};
    if (lowest(common.min, common.max) == common.min) boxes.push_back(common);
  }
  return boxes;
}

ScenePart scene_part_of(const Part& part, const std::string& name, const Look& look) {
  ScenePart described = describe_model(part.file, name, look);
  copy_fields(part, described);
  described.stage = part.effective_stage();
  described.major = part.system.major;
  described.at_least = {.level = part.at_least.level, .dungeon = part.at_least.dungeon};
  described.boxes = boxes_within_bounds(look);
  for (const Location& location : look.locations) {
    if (location.is_required && location.required.empty() && location.excluded.empty())
      described.required += location.count.min;
  }
  if (look.is_group()) {
    // These hold for the footprint of its members, and a scene knows only the group's own point.
    described.group = true;
    described.overlap_check = false;
    described.margin = described.access = 0;
  }
  return described;
}

std::optional<Box> opening_of(const ShellPiece& piece) {
  const bool is_door = piece.piece == PieceKind::kDoorway, is_pierced = is_door || piece.piece == PieceKind::kWindow;
  if (!piece.bounds || !(is_pierced || (piece.piece == PieceKind::kCorner && piece.opening))) return std::nullopt;
  const Box& bounds = *piece.bounds;
  const auto within = [&](Vec3 p) { return lowest(highest(p, bounds.min), bounds.max); };
  if (piece.opening) return Box{within(piece.opening->min), within(piece.opening->max)};
  const Box upright = upright_box(bounds, piece.front, piece.up);
  const auto at = [&](Vec3 shares) {
    return within(mesh_point(upright.min + multiplied(upright.size(), shares), piece.front, piece.up));
  };
  const Vec3 a = at({0.25, is_door ? 0 : 0.3, 0}), b = at({0.75, 0.7, 1});
  return Box{lowest(a, b), highest(a, b)};
}

ScenePart scene_part_of(const ShellPiece& piece) {
  ScenePart described = describe_model(piece.file, piece.id, piece);
  described.tags = piece.tags;
  const std::optional<Box> opening = opening_of(piece);
  if (!opening) return described;
  // The upward axis comes last, so that the boxes beside the opening are whole in height.
  Box rest = described.bounds;
  const bool z_is_up = piece.up == Up::kZ;
  for (const auto axis : {&Vec3::x, z_is_up ? &Vec3::y : &Vec3::z, z_is_up ? &Vec3::z : &Vec3::y}) {
    Box low = rest, high = rest;
    rest.min.*axis = low.max.*axis = opening->min.*axis;
    rest.max.*axis = high.min.*axis = opening->max.*axis;
    for (const Box& box : {low, high}) {
      if (box.size().*axis > 1e-3 * described.bounds.size().*axis) described.boxes.push_back(box);
    }
  }
  return described;
}

ScenePart scene_part_of(const Plant& plant) {
  ScenePart described = describe_model(plant.file, plant.id, plant);
  described.tags = plant.tags;
  return described;
}

}  // namespace furnish
