#pragma once

#include "render/gl/objects.hpp"

namespace furnish::gl {

inline constexpr std::size_t kLampsAtVertices = 8;
/// How far a lamp's shadow map reaches: 1 would end at its horizon.
inline constexpr double kLampMapReach = 1.5;

/// A pair, since a shader that may discard or that samples a texture costs a software driver much more.
struct SurfacePrograms {
  Program plain, textured;
};

SurfacePrograms surface_programs();  ///< colour, normal and room of each pixel, to be lit later
SurfacePrograms vertex_lit_programs();
SurfacePrograms sun_shadow_programs();
Program lamp_shadow_program();
Program tint_program();

Program occlusion_program();
Program blur_program();
Program lighting_program();
Program overlay_program();
Program resolve_program();

/// GLSL that both ways of lighting share.
std::string light_functions();

}  // namespace furnish::gl
