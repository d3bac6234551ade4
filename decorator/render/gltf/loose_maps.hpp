#pragma once

// The maps of formats other than glTF, as glTF takes them.

#include "assets/mesh.hpp"

namespace furnish {

/// Roughness and metal go into the channels of one picture, and a map of heights in the place of normals is left out.
/// A map that cannot be decoded stays, for whoever stores it to warn of.
Finish packed_for_gltf(Finish finish, const std::string& owner, Warnings& warnings);

}  // namespace furnish
