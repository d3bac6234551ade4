// Shaders that work on whole pictures, and the light model.

#include "render/gl/shaders.hpp"

namespace furnish::gl {
namespace {

constexpr const char* kScreenTriangle = R"(
out vec2 v_uv;
void main() {
  v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr const char* kSurfaceReading = R"(
uniform sampler2D u_depths, u_normals;
uniform vec4 u_depth_curve;
uniform vec3 u_spread, u_eye, u_right, u_down, u_forward;
in vec2 v_uv;

// Metres right of, below and ahead of the eye.
vec3 seen_at(vec2 uv, float depth) {
  float ahead = (u_depth_curve.x + u_depth_curve.y * depth) / (u_depth_curve.z + u_depth_curve.w * depth);
  return vec3((uv * 2.0 - 1.0) * vec2(u_spread.z, 1.0) * (u_spread.x + u_spread.y * ahead), ahead);
}

vec3 normal_from(vec2 stored) {
  vec2 folded = stored * (255.0 / 127.0) - 1.0;
  float y = 1.0 - abs(folded.x) - abs(folded.y);
  folded -= (step(0.0, folded) * 2.0 - 1.0) * max(-y, 0.0);
  return normalize(vec3(folded.x, y, folded.y));
}
)";

}  // namespace

std::string light_functions() {
  return R"(
uniform vec3 u_sun_direction, u_sun_color, u_sky_color, u_ground_color;

vec3 sky_light(vec3 n) { return mix(u_ground_color, u_sky_color, 0.5 + 0.5 * n.y); }
vec3 sun_light(vec3 n) { return u_sun_color * max(dot(n, u_sun_direction), 0.0); }

// A flame is no point: it wraps a little round what it lights, and does not scorch the wall that it hangs on.
float lamp_reach(vec3 to_lamp, float per_range, vec3 n) {
  float squared = dot(to_lamp, to_lamp);
  float left = max(1.0 - squared * per_range * per_range, 0.0);
  float facing = max(0.8 * dot(n, to_lamp) * inversesqrt(squared + 1e-4) + 0.2, 0.0);
  return facing * left * left / (squared + 0.7);
}

// However many candles a room has, their sum keeps its colour and stays short of white.
vec3 softened(vec3 lamps) { return lamps / (1.0 + 0.11 * max(lamps.r, max(lamps.g, lamps.b))); }

vec3 displayed(vec3 albedo, vec3 light, float glow) {
  vec3 x = albedo * mix(light, vec3(1.0), glow);
  vec3 filmic = x * (2.2 * x + 0.33) / (x * (1.85 * x + 1.05) + 0.42);
  vec3 glowing = (1.5 * albedo + 0.03) * min(0.5 + dot(light, vec3(0.12)), 1.0);
  return sqrt(min(mix(filmic, glowing, glow), 1.0));
}
)";
}

/// Each pixel of a 4 x 4 block looks along other directions, and the blur joins them.
Program occlusion_program() {
  return {kScreenTriangle, std::string(kSurfaceReading) + R"(
uniform float u_radius;
out float o_open;
void main() {
  vec2 size = vec2(textureSize(u_depths, 0));
  ivec2 centre = ivec2(gl_FragCoord.xy) * 2;
  float depth = texelFetch(u_depths, centre, 0).r;
  if (depth == 1.0) discard;
  vec3 p = seen_at((vec2(centre) + 0.5) / size, depth);
  vec3 n = normal_from(texelFetch(u_normals, centre, 0).xy) * mat3(u_right, u_down, u_forward);
  float pixels = min(u_radius * 0.5 / (u_spread.x + u_spread.y * p.z), 0.1) * size.y;
  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  float rank = float((cell.x * 4 + cell.y) * 7 & 15);
  vec2 way = vec2(cos(rank * 0.3927), sin(rank * 0.3927));
  float first = 0.1 + fract(rank * 0.618), closed = 0.0;
  for (int i = 0; i < 6; ++i) {
    float share = (float(i) + first) / 6.0;
    vec2 at = clamp(floor(vec2(centre) + way * (1.5 + pixels * share * (0.5 + 0.5 * share))) + 0.5, vec2(0.5), size - 0.5);
    vec3 v = seen_at(at / size, texelFetch(u_depths, ivec2(at), 0).r) - p;
    float squared = dot(v, v) / (u_radius * u_radius);
    closed += max((dot(v, n) / u_radius - 0.02) * inversesqrt(squared + 1e-4) - 0.05, 0.0) * max(1.0 - 0.4 * squared, 0.0);
    way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
  }
  o_open = 1.0 - closed * 0.42;
})"};
}

Program blur_program() {
  return {kScreenTriangle, R"(
uniform sampler2D u_source;
in vec2 v_uv;
out float o_open;
void main() {
  vec2 texel = 1.0 / vec2(textureSize(u_source, 0));
  vec4 at = v_uv.xyxy + vec4(-1.5, -1.5, 0.5, 0.5) * texel.xyxy;
  o_open = 0.25 * (texture(u_source, at.xy).r + texture(u_source, at.zy).r + texture(u_source, at.xw).r +
                   texture(u_source, at.zw).r);
})"};
}

/// A row of u_lamps holds one room's: their counts, then two texels for each, those with shadow maps first.
Program lighting_program() {
  return {kScreenTriangle, kSurfaceReading + light_functions() + R"(
uniform sampler2D u_colors, u_occlusion, u_lamps;
uniform sampler2DShadow u_sun_map, u_lamp_maps;
uniform mat4 u_sun_matrix;
uniform vec3 u_sun_texel;  // its size in metres, in the map, and in depth
uniform vec3 u_tiles;      // lamp maps along the atlas's side, a texel's size in one map, and a map's reach
uniform float u_softness;
out vec4 o_color;

float in_the_sun(vec3 p, vec3 n, vec2 jitter) {
  vec3 at = (u_sun_matrix * vec4(p + n * (2.2 * u_sun_texel.x), 1.0)).xyz * 0.5 + 0.5;
  at.z -= u_sun_texel.z;
  vec2 aside = jitter * (1.3 * u_sun_texel.y);
  return 0.5 * (texture(u_sun_map, at + vec3(aside, 0.0)) + texture(u_sun_map, at + vec3(0.5 * aside.y, -0.5 * aside.x, 0.0)));
}

float in_lamplight(vec3 from_lamp, vec3 n, float per_range, float tile, vec2 jitter) {
  vec3 v = from_lamp + n * (0.02 + 6.0 * u_tiles.y * length(from_lamp));
  float size = length(v);
  vec2 at = v.xz / ((size - v.y) * u_tiles.z + 1e-5);
  float row = floor((tile + 0.5) / u_tiles.x);
  vec2 in_atlas = (vec2(tile - row * u_tiles.x, row) + 0.5 + 0.5 * at + jitter * u_tiles.y) / u_tiles.x;
  float open = texture(u_lamp_maps, vec3(in_atlas, (size - 0.04) * per_range));
  return 1.0 - 0.88 * (1.0 - open) * clamp(6.0 - 6.5 * dot(at, at), 0.0, 1.0);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = texelFetch(u_depths, pixel, 0).r;
  if (depth == 1.0) discard;
  vec4 color = texelFetch(u_colors, pixel, 0), stored = texelFetch(u_normals, pixel, 0);
  vec3 p = u_eye + mat3(u_right, u_down, u_forward) * seen_at(v_uv, depth), n = normal_from(stored.xy);
  float finish = color.a * (255.0 / 127.0) - 1.0;
  vec2 jitter = mat2(0.9, 0.44, -0.44, 0.9) * (vec2(pixel & 1) * 2.0 - 1.0) * u_softness;
  vec3 mirrored = reflect(u_forward, n);

  int room = int(dot(stored.zw, vec2(255.0, 65280.0)) + 0.5);
  ivec2 counts = depth < 1.0 ? ivec2(texelFetch(u_lamps, ivec2(0, room), 0).xy) : ivec2(0);
  vec3 lamps = vec3(0.0), gleam = vec3(0.0);
  for (int i = 0; i < counts.x; ++i) {
    vec4 place = texelFetch(u_lamps, ivec2(2 * i + 1, room), 0), shine = texelFetch(u_lamps, ivec2(2 * i + 2, room), 0);
    vec3 to_lamp = place.xyz - p;
    vec3 light = shine.rgb * (lamp_reach(to_lamp, place.w, n) * in_lamplight(-to_lamp, n, place.w, shine.w, jitter));
    float glint = max(dot(mirrored, normalize(to_lamp)), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    lamps += light;
    gleam += light * glint * glint;
  }
  for (int i = counts.x; i < counts.y; ++i) {
    vec4 place = texelFetch(u_lamps, ivec2(2 * i + 1, room), 0);
    lamps += texelFetch(u_lamps, ivec2(2 * i + 2, room), 0).rgb * lamp_reach(place.xyz - p, place.w, n);
  }

  float open = texture(u_occlusion, v_uv).r;
  open *= open;
  vec3 light = sky_light(n) * (0.12 + 0.88 * open) +
               (sun_light(n) * in_the_sun(p, n, jitter) + softened(lamps + gleam * max(-4.0 * finish, 0.0))) * (0.3 + 0.7 * open);
  o_color = vec4(displayed(color.rgb * color.rgb, light, max(finish, 0.0)), 1.0);
})"};
}

/// Marks and glows. A glow's corners lie one unit from its middle along each axis; a mark's are all at 0.
Program overlay_program() {
  return {R"(
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_corner;
layout(location = 2) in vec4 a_color;
uniform mat4 u_matrix;
out vec4 v_color;
out vec2 v_corner;
void main() {
  gl_Position = u_matrix * vec4(a_position, 1.0);
  v_color = vec4(a_color.rgb * a_color.a, a_color.a);
  v_corner = a_corner;
})",
          R"(
in vec4 v_color;
in vec2 v_corner;
out vec4 o_color;
void main() {
  float squared = dot(v_corner, v_corner);
  o_color = v_color * max(1.0 - squared, 0.0) / (1.0 + 14.0 * squared);
})"};
}

/// One filtered read averages four samples. Until here, colours are multiplied by their alpha.
Program resolve_program() {
  return {kScreenTriangle, R"(
uniform sampler2D u_source;
uniform vec4 u_background;
in vec2 v_uv;
out vec4 o_color;
void main() {
  vec4 color = texture(u_source, v_uv);
  color += vec4(u_background.rgb * u_background.a, u_background.a) * (1.0 - color.a);
  o_color = vec4(color.rgb / max(color.a, 1e-3), color.a);
})"};
}

}  // namespace furnish::gl
