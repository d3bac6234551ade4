// Shaders that draw instanced models. Colours are stored as sRGB and squared for lighting, which is near enough.

#include "render/gl/shaders.hpp"

namespace furnish::gl {
namespace {

constexpr const char* kPlacing = R"(
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in float a_finish;
layout(location = 5) in vec4 a_place;
layout(location = 6) in vec4 a_turn;
layout(location = 7) in vec3 a_stretch;
uniform mat4 u_matrix;
uniform vec3 u_room_origin;
invariant gl_Position;

vec3 turned(vec3 v) { return v + 2.0 * cross(a_turn.xyz, cross(a_turn.xyz, v) + a_turn.w * v); }
vec3 placed() { return u_room_origin + a_place.xyz + turned(a_position * a_stretch * a_place.w); }

#ifdef TEXTURED
uniform vec3 u_viewer;
uniform vec3 u_fade;  // where it starts, one over its length, and the opacity that it ends at
out vec3 v_uv_opacity;
void pass_texture() {
  float faded = (distance(u_room_origin + a_place.xyz, u_viewer) - u_fade.x) * u_fade.y;
  v_uv_opacity = vec3(a_uv, a_color.a * mix(1.0, u_fade.z, clamp(faded, 0.0, 1.0)));
}
#else
void pass_texture() {}
#endif
)";

/// Transparency is an ordered dither: it needs no sorting, and four samples a pixel blend it.
constexpr const char* kTexel = R"(
#ifdef TEXTURED
uniform sampler2D u_texture;
in vec3 v_uv_opacity;
vec3 texel() {
  vec4 color = texture(u_texture, v_uv_opacity.xy);
  ivec2 p = ivec2(gl_FragCoord.xy);
  int crossed = p.x ^ p.y;
  int rank = (crossed & 1) * 8 + (p.y & 1) * 4 + (crossed & 2) + (p.y >> 1 & 1);
  if (color.a * v_uv_opacity.z * 16.0 < float(rank) + 0.5) discard;
  return color.rgb;
}
#else
vec3 texel() { return vec3(1.0); }
#endif
)";

constexpr const char* kPlainVertex = R"(
void main() {
  gl_Position = u_matrix * vec4(placed(), 1.0);
  pass_texture();
})";

SurfacePrograms with_and_without_texture(const std::string& vertex, const std::string& fragment) {
  const std::string textured = "#define TEXTURED\n";
  return {{kPlacing + vertex, kTexel + fragment}, {textured + kPlacing + vertex, textured + kTexel + fragment}};
}

}  // namespace

SurfacePrograms surface_programs() {
  return with_and_without_texture(R"(
out vec4 v_color;
out vec3 v_normal;
void main() {
  gl_Position = u_matrix * vec4(placed(), 1.0);
  v_color = vec4(a_color.rgb, (127.0 + 127.0 * a_finish) / 255.0);
  v_normal = turned(normalize(a_normal / a_stretch));
  pass_texture();
})",
                                  R"(
uniform vec3 u_room_code;
in vec4 v_color;
in vec3 v_normal;
layout(location = 0) out vec4 o_color;
layout(location = 1) out vec4 o_normal;
void main() {
  o_color = vec4(v_color.rgb * texel(), v_color.a);
  // The normal goes onto an octahedron, which leaves two bytes for the room.
  vec3 n = v_normal * ((gl_FrontFacing ? 1.0 : -1.0) / dot(abs(v_normal), vec3(1.0)));
  vec2 folded = n.y >= 0.0 ? n.xz : (1.0 - abs(n.zx)) * (step(0.0, n.xz) * 2.0 - 1.0);
  o_normal = vec4((folded + 1.0) * (127.0 / 255.0), u_room_code.xy);
})");
}

SurfacePrograms vertex_lit_programs() {
  return with_and_without_texture("#define LAMPS " + std::to_string(kLampsAtVertices) + light_functions() + R"(
uniform vec4 u_lamps[2 * LAMPS];
uniform vec3 u_forward;
out vec3 v_color;
void main() {
  vec3 p = placed(), n = turned(normalize(a_normal / a_stretch));
  if (dot(n, u_forward) > 0.3) n = -n;
  vec3 lamps = vec3(0.0);
  for (int i = 0; i < LAMPS; ++i) lamps += u_lamps[2 * i + 1].rgb * lamp_reach(u_lamps[2 * i].xyz - p, u_lamps[2 * i].w, n);
  vec3 light = 0.85 * sky_light(n) + 0.9 * sun_light(n) + 0.8 * softened(lamps);
  v_color = displayed(a_color.rgb * a_color.rgb, light, max(a_finish, 0.0));
  gl_Position = u_matrix * vec4(p, 1.0);
  pass_texture();
})",
                                  R"(
in vec3 v_color;
out vec4 o_color;
void main() { o_color = vec4(v_color * texel(), 1.0); })");
}

SurfacePrograms sun_shadow_programs() { return with_and_without_texture(kPlainVertex, "void main() { texel(); }"); }

/// One stereographic view holds all that is below a lamp and a little above it, at a sixth of a cube map's cost.
Program lamp_shadow_program() {
  return {std::string(kPlacing) + R"(
uniform vec4 u_lamp;   // position, and one over its range
uniform vec4 u_owner;  // the place of the part that shines, which casts no shadow; and the map's reach
void main() {
  vec3 v = placed() - u_lamp.xyz;
  float size = length(v), w = (size - v.y) * u_owner.w;
  gl_Position = vec4(v.xz, (2.0 * size * u_lamp.w - 1.0) * w, w);
  gl_ClipDistance[0] = a_place.xyz == u_owner.xyz ? -1.0 : 0.45 - v.y / size;
})",
          "void main() {}"};
}

Program tint_program() {
  return {std::string(kPlacing) + kPlainVertex, R"(
uniform vec4 u_tint;
out vec4 o_color;
void main() { o_color = vec4(u_tint.rgb * u_tint.a, u_tint.a); })"};
}

}  // namespace furnish::gl
