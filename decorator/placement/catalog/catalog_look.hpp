#pragma once

// A look made ready for posing. Its space is upright (up +Y, front +Z), with the origin at the bottom centre of its
// bounds, so that no later step needs to know where the artist put the pivot.

#include "model/scene.hpp"

namespace furnish::placement {

using PartIndex = std::uint32_t;
/// Of a tag that some `requires` or `excludes` names.
using TagId = std::uint32_t;

/// One of 64 bits for each tag, which settles most questions about them at once.
inline std::uint64_t sketch_of(std::span<const TagId> tags) {
  std::uint64_t bits = 0;
  for (const TagId tag : tags) bits |= std::uint64_t{1} << (tag % 64);
  return bits;
}

struct Conditions {
  std::vector<TagId> required, excluded;
  std::uint64_t required_sketch = 0, excluded_sketch = 0;
};

struct CatalogLook;

struct Upright {
  Box bounds;
  Vec3 pivot;  ///< where mesh space has its origin
  Quat turn;   ///< from mesh space
};

Upright upright_of(const Model& model);

/// A location in its parent's upright space.
struct CatalogLocation {
  const Location* source = nullptr;
  Vec3 position;
  Vec2 yaw{0, 1};
  std::optional<Vec3> size;
  const std::vector<PartIndex>* candidates = nullptr;
  std::uint64_t match = 0;                 ///< a hash of the name; 0 for none
  const CatalogLook* only_look = nullptr;  ///< where it names a variant
  Conditions conditions;
  std::vector<TagId> added_context;
};

/// For a location that is already in the space where it is used.
CatalogLocation catalog_location_of(const Location& location);

struct CatalogLook : Upright {
  const Look* source = nullptr;
  PartIndex part = 0;
  std::uint32_t scene_part = 0;
  double weight = 1;
  Box hull;  ///< round all of `boxes` in the plan, and as high as the bounds; never quite flat
  std::vector<Box> boxes;
  double area = 0;  ///< of the floor that it covers at scale 1
  std::uint32_t layer = 0;
  bool solid = true;
  bool has_floor_locations = false, has_required = false, is_group = false;
  Conditions conditions;
  std::vector<CatalogLocation> locations;

  [[nodiscard]] std::span<const Box> boxes_or_hull() const {
    return boxes.empty() ? std::span<const Box>(&hull, 1) : boxes;
  }
};

/// Fills in the geometry; what refers to the rest of the database is the catalog's to add.
CatalogLook catalog_look_of(const Look& source);

}  // namespace furnish::placement
